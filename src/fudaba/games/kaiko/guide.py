"""How to play Kaikō Sōgū."""

from fudaba.decks.patterns import bonuses_in
from fudaba.games.kaiko.accounts import tally_terms
from fudaba.games.kaiko.options import Options
from fudaba.games.kaiko.scoring import pair_points, tally
from fudaba.kit.guide import Row
from fudaba.kit.sums import in_one_line, plain, signed
from fudaba.kit.writer import Writer
from fudaba.text.inventions import word_bonus

_KINDS = ("person", "group", "heroine")


def write(w: Writer[Options]) -> None:
    options = w.options

    def naming(key: str, option: str, *others: str) -> None:
        if (card := options.card(option, w.deck)) is not None:
            w.variation(key, option, *others, pictured=[card], card=card)

    w.section("setup")
    w.sets()
    w.rule("hide", "sets", players=w.setup.players)
    w.rule("deal")
    w.rule("pairs")

    w.section("passing")
    w.rule("pass", "direction")
    w.rule("found")
    naming("reverse-on-pair", "reverse_on_pair")
    w.rule("finished")
    w.ruling("last-card")
    w.ruling("blind", "patience", detail=False)

    w.section("end")
    w.rule("stop")
    w.ruling("one-each", detail=False)
    w.rule("reveal")
    naming("reverse-on-wanted", "reverse_on_wanted")

    w.section("points")
    for kind in _KINDS:
        if cards := w.of_kind(kind):
            points = plain(pair_points(options, w.deck, cards[0]))
            args = {"names": w.names(cards), "points": points}
            w.rule(f"pair-{kind}", f"{kind}_points", pictured=cards[-1:] * 2, **args)
    w.rule("catchers", "catcher_points", points=signed(options.catcher_points))
    w.rule("wanted", "wanted_points", points=signed(options.wanted_points))
    naming("bonus-pair", "bonus_pair", "bonus_pair_points")
    w.variation("every-pair", "every_pair_points")
    w.variation("same-attribute", "same_attribute_points")
    w.variation("same-group", "same_group_points")
    for bonus in bonuses_in(options.bonuses):
        words = word_bonus(bonus, w.deck, w.lang)
        w.variation("invented", "bonuses", words=words)
    w.rule("win")
    _count_up(w)

    w.section("screen")
    w.ruling("automatic")
    w.ruling("clock", "pass_seconds")


def _count_up(w: Writer[Options]) -> None:
    """A pair of each kind, one Catcher and the Wanted."""
    options, pictures = w.options, len(w.deck.cards)
    named = options.card("bonus_pair", w.deck)
    wishes = [named, *(cards[-1] for kind in _KINDS if (cards := w.of_kind(kind)))]
    pairs = [card for card in dict.fromkeys(wishes) if card is not None]
    del pairs[pictures - 1 - options.sets :]
    others = [card for card in w.of_kind("person") + w.deck.sets(1) if card not in pairs]
    hidden = list(dict.fromkeys(others))[: 1 + options.sets]
    hand = hidden[:2]
    result = tally(options, w.deck, pairs, hand, hidden)
    each = " + ".join(plain(pair_points(options, w.deck, card)) for card in pairs)
    rows = [
        Row(w.word("your-pairs"), tuple(card for card in pairs for _ in range(2)), note=each),
        Row(w.word("your-hand"), tuple(hand), tuple(hand)),
        Row(w.word("the-catchers"), tuple(hidden[1:]), (hand[1],), signed(result.catchers)),
        Row(w.word("the-wanted"), (hand[0],), (hand[0],), signed(result.wanted)),
    ]
    line = in_one_line(tally_terms(result, w.lang), result.total, w.lang)
    w.example("example-count", [row for row in rows if row.cards], line)
