"""How each game is introduced, for pages that offer all of them."""

from functools import cache

from fudaba.games import GAMES
from fudaba.text import Language, say
from fudaba.text.catalogue import has


@cache
def game_words(lang: Language) -> dict[str, dict[str, str]]:
    return {
        name: {
            **{part: say(lang, f"{name}-{part}") for part in ("name", "reading", "tagline")},
            "about_levels": say(lang, note) if has(note := f"{name}-about-levels") else "",
            "players": say(
                lang,
                "home-players" if len(game.seats) > 1 else "home-players-exactly",
                low=game.seats[0],
                high=game.seats[-1],
            ),
        }
        for name, game in GAMES.items()
    }
