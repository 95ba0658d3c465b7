"""How to play Shichū Kyūkatsu."""

from collections.abc import Iterator
from itertools import islice, product

from fudaba.engine import Rng
from fudaba.games.shichu.accounts import accounts, verdict
from fudaba.games.shichu.hands import cards_for, deal_around
from fudaba.games.shichu.options import HAND, Options
from fudaba.games.shichu.scoring import Scorer, Showdown
from fudaba.kit.guide import Row
from fudaba.kit.sums import in_one_line
from fudaba.kit.writer import Writer

_EFFORT = 3000
"""Deals tried times yaku in the deck, so that the largest deck's page is quick too."""
_DEALS_A_YAKU = 6


def write(w: Writer[Options]) -> None:
    options = w.options

    w.section("setup")
    w.sets()
    w.variation("bonus-draw", "bonus")
    w.rule("deal", "deal", spare=options.deal - HAND)
    w.variation("face-up", "face_up")

    w.section("exchange")
    if options.exchanges:
        w.rule("exchange", "exchange_size", "exchanges")
        w.rule("read-discards", detail=True)
        w.ruling("refill")
    else:
        w.variation("no-exchange", "exchanges")

    w.section("showdown", page="yaku")
    w.rule("show")
    w.rule("declare", "declare_seconds")
    w.rule("yaku", count=len(w.deck.yaku))
    w.ruling("sealed")
    w.rule("score")
    w.variation("extras", "extras", "extra_points")
    w.variation("bonus", "bonus", "bonus_points")
    if options.bonus != "none" and options.extras != "none":
        w.ruling("add-then-double", detail=False)
    _against_buta(w, robbed=False)

    w.section("steal")
    w.rule("weakness", "weakness")
    if options.weakness:
        w.rule("robbed", "half_steal")
        w.ruling("buta-steals", "buta_keeps_sum", detail=False)
        w.ruling("silence", "silence_escapes", detail=False)
        _against_buta(w, robbed=True)
        _dodge(w)

    w.section("end")
    w.rule("win", "carry_over")
    w.variation("steal-total", "steal_total", "half_steal")
    w.rule("duel", carried=options.carry_over)
    w.ruling("duel-again")
    w.rule("match", "games", carried=options.carry_over)
    if not options.carry_over and options.games > 1:
        w.ruling("stop", "stop_when_decided")

    w.section("screen")
    w.ruling("declare-from", "declare_from")
    w.ruling("clock", "exchange_seconds")


def _against_buta(w: Writer[Options], robbed: bool) -> None:
    for yaku, scorer, showdown in _showdowns(w, robbed):
        first, second = (side.claim for side in showdown.sides)
        if first.yaku == yaku and second.yaku is None and bool(first.lost) == robbed:
            _example(w, "steal" if robbed else "plain", scorer, showdown)
            return


def _dodge(w: Writer[Options]) -> None:
    """A hand whose dearer yaku would be stolen."""
    for yaku, scorer, showdown in _showdowns(w, robbed=True):
        first, second = showdown.sides
        dearer = scorer.claim(first.hand, second.hand, yaku)
        if 0 < first.kept == first.claim.value < dearer.value and second.claim.yaku is None:
            why = w.word("dodged", yaku=yaku, points=dearer.value, card=dearer.robbed_by)
            _example(w, "dodge", scorer, showdown, why)
            return


def _example(
    w: Writer[Options], key: str, scorer: Scorer, showdown: Showdown, why: str = ""
) -> None:
    names = [w.word("you"), w.word("opponent")]
    rows = [
        Row(name, tuple(a.hand), tuple(a.counted), in_one_line(a.terms, a.score, w.lang))
        for name, a in zip(names, accounts(scorer, showdown, w.lang), strict=True)
    ]
    if scorer.bonus_card is not None:
        rows.insert(0, Row(w.word("bonus-card"), (scorer.bonus_card,)))
    result = why or verdict(scorer, showdown, names, w.lang)
    w.example(f"example-{key}", rows, result, detail=bool(why))


def _showdowns(w: Writer[Options], robbed: bool) -> Iterator[tuple[int, Scorer, Showdown]]:
    """Deals in which the first hand holds a given yaku, and whatever would raise its value."""
    options, deck, rng = w.options, w.deck, Rng("guide")
    # Those with a choice of cards teach the most.
    ordered = sorted(enumerate(deck.yaku), key=lambda entry: len(entry[1].one_of) < 2)
    deals = _EFFORT // max(len(ordered), 1)
    for (index, yaku), _ in islice(product(ordered, range(_DEALS_A_YAKU)), deals):
        cards = cards_for(deck, yaku, rng, further=options.extras != "none")
        thief = list(yaku.weakness[:1]) if robbed else []
        if robbed and yaku.weakness_pattern and not thief:
            thief = yaku.thieves_in(
                deck.pattern(yaku.weakness_pattern).example(HAND, 1) or [], deck
            )
        if hands := deal_around([cards, thief], deck.sets(options.sets), rng):
            scorer = Scorer(options, deck, None if options.bonus == "none" else hands[0][-1])
            yield index, scorer, scorer.best_showdown(hands)
