"""What the games offer to a player who comes back: courses, and practice of their own."""

from urllib.parse import urlencode

from fudaba.decks import Deck, default_deck
from fudaba.engine.options import as_typed
from fudaba.games import MANIFESTS
from fudaba.kit.arranged import RULE_PREFIX
from fudaba.kit.manifest import Manifest, Step
from fudaba.text import Language, say


def offers(deck: Deck, lang: Language) -> dict[str, object]:
    """As `Offers` in js/lib/practice.js."""
    digest = "" if deck == default_deck() else deck.digest()
    longest_first = sorted(MANIFESTS.values(), key=lambda manifest: -len(manifest.course))
    return {
        "deck": digest,
        "courses": {
            manifest.game.name: [_step(manifest, step, digest, lang) for step in manifest.course]
            for manifest in longest_first
            if manifest.course
        },
        "practice": [name for name, manifest in MANIFESTS.items() if manifest.has_practice],
    }


def _step(manifest: Manifest, step: Step, deck: str, lang: Language) -> dict[str, str]:
    game, is_standard = manifest.game, step.preset == "standard"
    rules = {} if is_standard else game.presets[step.preset]
    query = {RULE_PREFIX + name: as_typed(value) for name, value in rules.items()}
    words = "progress-standard" if is_standard else f"{game.name}-preset-{step.preset}"
    return {
        "game": game.name,
        "preset": step.preset,
        "level": step.level,
        "query": urlencode(query | {"deck": deck}),
        "title": say(lang, words),
        "help": say(lang, f"{words}-help"),
    }
