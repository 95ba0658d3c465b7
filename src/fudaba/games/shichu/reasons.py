"""Why a choice is good, or why it is worse than the best, as one line of `shichu_coach`."""

from collections.abc import Sequence
from itertools import combinations

from fudaba.decks import Deck
from fudaba.engine import Setup
from fudaba.engine.piles import unseen
from fudaba.games.shichu.options import HAND, Options
from fudaba.games.shichu.prospects import Appraisal, Prospect
from fudaba.games.shichu.scoring import Scorer, held_yaku
from fudaba.kit.bots import Reason

_AIMED_AT = 0.04
"""A yaku that is rarer than this is no aim."""
_NOTABLE = 0.15


def percent(chance: float) -> int:
    """Never 0 or 100 unless it is so."""
    doubt = int(1e-9 < chance < 1 - 1e-9)
    return min(max(round(100 * chance), doubt), 100 - doubt)


def _secured(deck: Deck, kept: Sequence[int], prospect: Prospect) -> list[int]:
    """The yaku that the kept cards hold, unless a draw could spoil a pattern such as a low sum."""
    sure = {yaku for yaku, chance in prospect.makes if percent(chance) == 100}
    held = held_yaku(deck, kept)
    return [
        each for each in held if len(kept) == HAND or each in sure or not deck.yaku[each].pattern
    ]


def aim_of(deck: Deck, kept: Sequence[int], prospect: Prospect) -> int | None:
    """The dearest yaku that the kept cards hold, or else the one that they do most for."""
    held = _secured(deck, kept, prospect)
    aims = [
        (yaku in held, 0 if yaku in held else chance * len(part), deck.yaku[yaku].points, yaku)
        for yaku, chance in prospect.makes
        if chance >= _AIMED_AT and (part := _part(deck, yaku, kept))
    ]
    return max(aims)[-1] if aims else None


def _part(deck: Deck, yaku: int, cards: Sequence[int]) -> list[int]:
    """Those of `cards` that the yaku uses."""
    return deck.yaku[yaku].part_of(cards, deck)


def merit(
    setup: Setup[Options], hand: Sequence[int], appraisal: Appraisal, own: Prospect, read: bool
) -> Reason:
    """What the choice is for. `read` is whether the opponent's cards have given anything away."""
    deck, kept = setup.deck, unseen(list(hand), own.cards)
    aim, thief = aim_of(deck, kept, own), _thief(deck, kept, appraisal)
    steals = thief is not None and own.steals >= _NOTABLE / 2
    if aim is not None and aim in _secured(deck, kept, own):
        return _holding(setup, hand, own, aim, thief if steals else None)
    aiming = {} if aim is None else {"yaku": aim, "cards": _part(deck, aim, kept)}
    stealing = thief if steals and own.steals >= own.yaku - own.robbed else None
    if danger := _danger(deck, hand, appraisal, own):
        if stealing:
            return Reason("break-steal", {**danger, "thief_card": stealing[0]})
        if aim is not None:
            return Reason("break", {**danger, "yaku": aim})
    if stealing:
        args = {"card": stealing[0], "their_yaku": stealing[1], "percent": percent(own.steals)}
        return Reason("steal-read" if read else "steal", args)
    held = sorted({yaku for five in combinations(hand, HAND) for yaku in held_yaku(deck, five)})
    if aim is not None and held:
        given_up = max(held, key=lambda yaku: deck.yaku[yaku].points)
        if deck.yaku[given_up].points < deck.yaku[aim].points:
            return Reason("trade-up", {**aiming, "held_yaku": given_up})
    if aim is None:
        if own.yaku >= _NOTABLE:
            return Reason("open", {"percent": percent(own.yaku)})
        return Reason("buta", {"percent": percent(own.win)})
    if thief and own.steals >= _NOTABLE and thief[0] not in _part(deck, aim, kept):
        return Reason("chase-steal", {**aiming, "thief_card": thief[0], "their_yaku": thief[1]})
    if own.yaku < _NOTABLE:
        return Reason("long-shot", aiming)
    return Reason("chase", {**aiming, "percent": percent(own.yaku)})


def _danger(
    deck: Deck, hand: Sequence[int], appraisal: Appraisal, own: Prospect
) -> dict[str, int] | None:
    """The yaku that is given up, if it is given up for fear of a weakness card."""
    for other in appraisal.prospects:
        if held := _secured(deck, unseen(list(hand), other.cards), other):
            if other.robbed < own.robbed + _NOTABLE:
                return None
            yaku = max(held, key=lambda yaku: deck.yaku[yaku].points)
            if threats := [card for card in deck.yaku[yaku].weakness if appraisal.holds[card]]:
                card = max(threats, key=lambda card: appraisal.holds[card])
                return {"held_yaku": yaku, "card": card, "percent": percent(other.robbed)}
    return None


def _holding(
    setup: Setup[Options],
    hand: Sequence[int],
    own: Prospect,
    yaku: int,
    thief: tuple[int, int] | None,
) -> Reason:
    deck = setup.deck
    part = _part(deck, yaku, unseen(list(hand), own.cards))
    args = {"yaku": yaku, "cards": part}
    weakness = deck.yaku[yaku].weakness if setup.options.weakness else ()
    if thief and thief[0] not in part:
        return Reason("hold-steal", {**args, "thief_card": thief[0], "their_yaku": thief[1]})
    if weakness and not own.robbed:
        return Reason("hold-safe", args)
    if own.cards and own.robbed >= _NOTABLE:
        return Reason("hold-risk", {**args, "percent": percent(own.robbed)})
    return Reason("hold", {**args, "percent": percent(own.win)})


def _thief(deck: Deck, kept: Sequence[int], appraisal: Appraisal) -> tuple[int, int] | None:
    """The kept card that threatens the most, and the likeliest yaku that it would steal."""
    threats: dict[int, list[tuple[float, int]]] = {}
    for yaku, chance in appraisal.holds_yaku:
        for card in set(deck.yaku[yaku].weakness).intersection(kept):
            threats.setdefault(card, []).append((chance, yaku))
    if not threats:
        return None
    card = max(sorted(threats), key=lambda card: sum(chance for chance, _ in threats[card]))
    return card, max(threats[card])[1]


def flaw(own: Prospect, best: Prospect) -> Reason:
    """Where the choice falls furthest short of the best."""
    shortfalls = [
        (own.robbed - best.robbed, "robbed", own.robbed, best.robbed),
        (best.steals - own.steals, "steals", own.steals, best.steals),
        # A yaku that is stolen is no gain.
        (best.yaku - own.yaku - max(best.robbed - own.robbed, 0), "yaku", own.yaku, best.yaku),
    ]
    gap, code, ours, theirs = max(shortfalls)
    if gap < max((best.win - own.win) / 3, 0.015):
        return Reason("worse-points")
    return Reason(f"worse-{code}", {"percent": percent(ours), "best": percent(theirs)})


def declaration(scorer: Scorer, hands: Sequence[Sequence[int]], seat: int) -> Reason:
    """Why the best declaration is."""
    sides = scorer.best_showdown(hands).sides
    own, theirs, hand = sides[seat].claim, sides[1 - seat].claim, hands[seat]
    claims = [scorer.claim(hand, hands[1 - seat], yaku) for yaku in held_yaku(scorer.deck, hand)]
    dearest = max(claims, key=lambda claim: claim.value, default=None)
    if own.robbed_by is not None:
        return Reason("declare-robbed", {"yaku": own.yaku, "card": own.robbed_by})
    if dearest and dearest.robbed_by is not None:
        avoided = {"lost_yaku": dearest.yaku, "card": dearest.robbed_by}
        if own.yaku is None:
            return Reason("declare-silent", avoided)
        return Reason("declare-around", {**avoided, "yaku": own.yaku})
    if own.yaku is not None:
        code = "declare-safe" if scorer.options.weakness else "declare-dearest"
        return Reason(code, {"yaku": own.yaku, "points": own.value})
    if dearest:
        return Reason("declare-sum", {"yaku": dearest.yaku})
    if theirs.robbed_by is not None:
        return Reason("declare-steal", {"their_yaku": theirs.yaku, "card": theirs.robbed_by})
    return Reason("declare-buta", {"points": sides[seat].score})
