"""Shichū Kyūkatsu: yaku, ブタ, steals and duels. These count single games, not matches."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar

from fudaba.decks import Deck
from fudaba.games.shichu.rules import ShichuKyukatsu
from fudaba.games.shichu.scoring import held_yaku
from fudaba.kit.figures import Counts, General, Played


@lru_cache(maxsize=16)
def _yaku_rates(deck: Deck) -> list[str]:
    return [f"yaku_rate:{yaku.name}" for yaku in deck.yaku]


class Figures(General[ShichuKyukatsu]):
    thinking_seconds = 10
    headline = ("with_yaku_rate", "steal_rate")
    wishes = ("yaku", "fair", "skill", "comebacks")
    knobs: ClassVar = {
        "exchanges": (0, 1, 2, 3),
        "exchange_size": (1, 2, 3, 4, 5),
        "deal": (5, 6, 7, 8),
        "face_up": (0, 2, 5),
        "games": (1, 3, 5, 7, 9, 13),
        "sets": (0, 2),
        **dict.fromkeys(("weakness", "half_steal", "carry_over"), (True, False)),
        **dict.fromkeys(("bonus", "extras"), ("none", "double")),
    }

    def assumptions(self, bots: Sequence[str]) -> list[tuple[str, dict[str, Any]]]:
        return [("shichu_lab-assume-matches", {})]

    def halfway(self, played: Played[ShichuKyukatsu]) -> list[int]:
        """After the first of three games, or the second of five."""
        state = played.state
        half = state.options.games // 2
        if half and state.options.carry_over:
            return [side.total for side in state.showdowns[half - 1].sides]
        return [state.winners[:half].count(seat) for seat in state.everyone]

    def own(self, played: Played[ShichuKyukatsu]) -> Counts:
        state = played.state
        games = [[side.claim for side in showdown.sides] for showdown in state.showdowns]
        claimed = Counter(claim.yaku for claims in games for claim in claims)
        hands = claimed.total()
        both_buta = sum(all(claim.yaku is None for claim in claims) for claims in games)
        steals = sum(any(claim.robbed_by is not None for claim in claims) for claims in games)
        dealers = {game["game"]: game["seat"] for game in played.told("game")}
        dealer_won = sum(dealers[won["game"]] == won["seat"] for won in played.told("game_won"))
        return {
            "with_yaku_rate": (hands - claimed[None], hands),
            "both_buta_rate": (both_buta, len(games)),
            "steal_rate": (steals, len(games)),
            "duel_rate": (len(played.told("duel")), len(games)),
            "dealer_game_rate": (dealer_won, len(games)),
            "score": (sum(scored["points"] for scored in played.told("scored")), hands),
            **dict.fromkeys(names := _yaku_rates(state.deck), (0, hands)),
            **{names[yaku]: (count, hands) for yaku, count in claimed.items() if yaku is not None},
        }

    def by_yaku(self, played: Played[ShichuKyukatsu]) -> Counts:
        state = played.state
        held, made, stolen, won = (Counter[int | None]() for _ in range(4))
        for showdown in state.showdowns:
            for side, other in (showdown.sides, showdown.sides[::-1]):
                held.update(held_yaku(state.deck, side.hand))
                made[side.claim.yaku] += 1
                stolen[side.claim.yaku] += side.claim.robbed_by is not None
                won[side.claim.yaku] += side.score > other.score
        counts, hands = {}, made.total()
        for yaku in (None, *range(len(state.deck.yaku))):
            counts[f"held_rate:{yaku}"] = (held[yaku], hands)
            counts[f"made_rate:{yaku}"] = (made[yaku], hands)
            counts[f"stolen_rate:{yaku}"] = (stolen[yaku], made[yaku])
            counts[f"won_rate:{yaku}"] = (won[yaku], made[yaku])
        return counts
