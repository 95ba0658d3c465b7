"""A showdown's arithmetic in words, for the rule page, the helper and `fudaba score`."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from fudaba.games.shichu.options import TIMES
from fudaba.games.shichu.scoring import Scorer, Showdown, Side
from fudaba.kit.sums import Term, plain, signed
from fudaba.text.catalogue import Language, say
from fudaba.text.narrator import Narrator, name_of


class Account(Struct, frozen=True):
    """How one side of a showdown came by its score."""

    hand: list[int]
    counted: list[int]
    """The cards of its yaku, and the one with which it steals."""
    remark: str
    terms: list[Term]
    score: int
    carried: list[Term]
    """From the old total to the new one, where scores carry over."""
    total: int


def accounts(scorer: Scorer, showdown: Showdown, lang: Language) -> list[Account]:
    return [_account(scorer, showdown, seat, lang) for seat in (0, 1)]


def verdict(scorer: Scorer, showdown: Showdown, names: Sequence[str], lang: Language) -> str:
    low, high = sorted(side.score for side in showdown.sides)
    if showdown.winner is None:
        return say(
            lang,
            "shichu_guide-sum-level" if scorer.options.carry_over else "shichu_guide-sum-duel",
            points=high,
        )
    code = "shichu_guide-sum-wins" if high > low else "shichu_guide-sum-wins-the-tie"
    return say(lang, code, name=names[showdown.winner], high=high, low=low)


def _account(scorer: Scorer, showdown: Showdown, seat: int, lang: Language) -> Account:
    side, other = showdown.sides[seat], showdown.sides[1 - seat]
    narrator = Narrator(lang, deck=scorer.deck)

    def term(code: str, amount: str, **args: Any) -> Term:
        return Term(narrator.say(f"shichu_guide-sum-{code}", args), amount)

    claim, counted = side.claim, []
    if claim.yaku is None:
        numbers = [scorer.deck.cards[card].number for card in side.hand]
        if side.number_sum or other.claim.robbed_by is None:
            terms = [term("buta", plain(side.number_sum), added="+".join(map(str, numbers)))]
        else:
            terms = [term("buta-steals", "0")]
        if side.bonus:
            terms.append(term("bonus", signed(side.bonus)))
    else:
        yaku = scorer.deck.yaku[claim.yaku]
        part = yaku.part_of(side.hand, scorer.deck)
        counted = [card for card in side.hand if card in part or card in yaku.one_of]
        terms = [Term(name_of(yaku, lang), plain(yaku.points))]
        terms += [term(code, amount) for code, amount in _raises(scorer, side)]
        if claim.robbed_by is not None:
            terms.append(term("robbed", f"−{claim.lost:,}", card=claim.robbed_by))
    if (thief := other.claim.robbed_by) is not None:
        stolen = scorer.deck.yaku[other.claim.yaku or 0]
        counted += (
            [thief] if thief in stolen.weakness else stolen.thieves_in(side.hand, scorer.deck)
        )
        terms.append(term("stolen", signed(side.stolen), card=thief, yaku=other.claim.yaku))

    carried = []
    if scorer.options.carry_over:
        carried = [term("before", plain(scorer.totals[seat]))]
        if other.total_stolen:
            carried.append(term("total-lost", signed(-other.total_stolen)))
        if side.total_stolen:
            carried.append(term("total-stolen", signed(side.total_stolen)))
        carried.append(term("this-game", signed(side.score)))

    remarks = []
    if side.declared not in (None, claim.yaku):
        remarks.append(narrator.say("shichu_guide-sum-not-held", {"yaku": side.declared}))
    if claim.forced:
        remarks.append(narrator.say("shichu_guide-sum-forced", {"yaku": claim.yaku}))
    return Account(side.hand, counted, " ".join(remarks), terms, side.score, carried, side.total)


def _raises(scorer: Scorer, side: Side) -> list[tuple[str, str]]:
    """What a claim's `added` and `multiplier` owe to the bonus card, and what to further cards."""
    options, claim = scorer.options, side.claim
    bonus = options.bonus if scorer.bonus_card in side.hand else "none"
    by_bonus = options.bonus_points if bonus == "add" else 0
    times = TIMES.get(bonus, 1)
    raises = {
        ("further", signed(claim.added - by_bonus)): claim.added > by_bonus,
        ("bonus", signed(by_bonus)): bonus == "add",
        ("further", f"×{claim.multiplier // times}"): claim.multiplier > times,
        ("bonus", f"×{times}"): times > 1,
    }
    return [line for line, applies in raises.items() if applies]
