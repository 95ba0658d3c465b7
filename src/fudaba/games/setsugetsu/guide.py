"""How to play Setsugetsu Fūka."""

from fudaba.engine import Rng
from fudaba.games.setsugetsu.options import LOSING_PILE, Options
from fudaba.games.setsugetsu.rules import CHOICES
from fudaba.games.setsugetsu.strength import is_restoration, strongest
from fudaba.kit.guide import Row
from fudaba.kit.writer import Writer
from fudaba.text.inventions import word_pattern

_TRIES = 200


def write(w: Writer[Options]) -> None:
    options = w.options
    # Three stands for any larger table. Each step says whom it is for if the guide covers both.
    tables = sorted({min(size, 3) for size in w.sizes})
    both = len(tables) == 2
    by_attribute = 2 in tables and not options.by_number

    w.section("setup")
    w.sets()
    w.rule("call-card")
    w.rule("deal")
    w.ruling("remainder")

    w.section("flip", "ring" if by_attribute else "")
    w.rule("flip")
    if 2 in tables:
        w.rule("two", "by_number", both=both)
    if 3 in tables:
        w.rule("many", both=both)
    w.rule("take")
    w.ruling("under")
    for players in tables:
        _flips(w, players, detail=players != tables[0])

    w.section("tie")
    w.rule("race")
    w.rule("carry")
    w.ruling("wrong-name")
    if 2 in tables:
        w.rule("foul-two", "foul_cards", both=both)
    if 3 in tables:
        w.rule("foul-many", "foul_cards_each", both=both)
        w.ruling("outsider")
    w.ruling("foul-order")

    w.section("restoration")
    _restoration(w, tables)

    w.section("end")
    w.rule("lose", count=LOSING_PILE)
    w.ruling("when-lost")
    w.ruling("flip-limit", "flip_limit")

    w.section("screen")
    w.ruling("pick", count=min(CHOICES, len(w.deck.cards)))
    w.ruling("learn-time", "learn_seconds")
    w.ruling(
        "tempo", "flip_ms", "rest_ms", flip=options.flip_ms / 1000, rest=options.rest_ms / 1000
    )
    w.ruling("too-close", "too_close_ms")


def _restoration(w: Writer[Options], tables: list[int]) -> None:
    options = w.options
    if not options.restoration:
        w.variation("no-restoration", "restoration")
        return
    triggers = {players: _restoring_flip(w, players) for players in tables}
    if not (options.combination or any(triggers.values())):
        w.ruling("no-trigger-card", detail=False)
        return
    names = w.names(w.of_kind("heroine"))
    if options.combination:
        words = word_pattern(options.combination, w.deck, w.lang)
        w.variation("combination", "combination", pictured=triggers[tables[-1]], words=words)
    elif options.trigger == "standard":
        for players, flip in triggers.items():
            w.rule(f"trigger-{players}", pictured=flip, names=names, both=len(tables) == 2)
    else:
        w.variation(
            f"trigger-{options.trigger}", "trigger", pictured=triggers[tables[0]], names=names
        )
    w.rule("reversed", "restoration_flips")
    w.rule("no-winner")
    w.variation("phrase", "phrase_cards", "phrase", words=options.phrase)
    w.ruling("before-a-tie")


def _restoring_flip(w: Writer[Options], players: int) -> list[int]:
    if w.options.combination:
        return w.deck.pattern(w.options.combination).example(players, w.options.sets) or []
    groups, heroines = w.of_kind("group"), w.of_kind("heroine")
    candidates = [(groups * 2)[: players - 1] + heroines[:1]]
    candidates += [[card] * players for card in (*w.of_kind("person"), *groups, *heroines)]
    whole = (flip for flip in candidates if len(flip) == players)
    return next((flip for flip in whole if is_restoration(w.options, w.deck, flip)), [])


def _flips(w: Writer[Options], players: int, detail: bool) -> None:
    """A win, a tie, and the same win again once strength is reversed."""
    options, deck, rng = w.options, w.deck, Rng("guide")
    win: list[int] = []
    tie: list[int] = []
    for attempt in range(_TRIES):
        # Different pictures teach more, but in some decks only copies can tie.
        flip = rng.shuffled(deck.sets(1 if attempt < _TRIES // 4 else 2))[:players]
        if is_restoration(options, deck, flip):
            continue
        if len(strongest(options, deck, flip, False)) > 1:
            tie = tie or flip
        elif len(strongest(options, deck, flip, True)) == 1:
            win = win or flip
        if win and tie:
            break

    def row(key: str, flip: list[int], restored: bool = False) -> Row:
        best = tuple([flip[seat] for seat in strongest(options, deck, flip, restored)])
        face, other = deck.cards[best[0]], deck.cards[flip[flip[0] == best[0]]]
        by = "attribute" if players == 2 and not options.by_number else "number"
        note = w.word(
            f"{key}-by-{by}",
            attribute=face.attribute,
            other=w.word("attribute", attribute=other.attribute),
            number=face.number,
        )
        return Row(w.word(f"label-{key}"), tuple(flip), best, note)

    rows = [row("win", win)] if win else []
    if tie:
        rows.append(row("tie", tie))
    if win and _restoring_flip(w, players):
        rows.append(row("restored", win, restored=True))
    if rows:
        w.example(f"example-{players}", rows, detail=detail)
