"""Patterns, as people type them into a deck's files."""

import pytest

from fudaba.decks import default_deck
from fudaba.decks.inventing import read_pattern
from fudaba.decks.reading import read
from fudaba.decks.writing import as_csv
from fudaba.problems import Problem


def reading_of(*rows):
    yaku = "\n".join(["name,points,weakness,pattern,weakness_pattern", *rows]).encode()
    cards = as_csv(default_deck(), "cards", in_japanese=False)
    return read([("cards.csv", cards), ("yaku.csv", yaku)])


def test_a_patterns_unquoted_comma_does_not_make_its_second_half_a_weakness():
    reading = reading_of("A,50,,run:2:any,", "B,60,,sum_from:15:any,run:3:any,")
    assert [(p.details["row"], p.details["problem"].code) for p in reading.layout] == [
        (3, "deck-row-too-long")
    ]


def test_a_comma_at_the_end_of_every_row_is_no_mistake():
    deck = reading_of("A,50,,run:2:any,,", "B,60,,sum_from:15:any,run:3:any,").deck()
    assert deck.yaku[1].weakness_pattern == "run:3:any"


def test_a_value_that_cannot_be_seen_picks_nothing():
    with pytest.raises(Problem, match="invent-nothing-picked"):
        read_pattern("have:1:group=\u200b", default_deck().cards)
