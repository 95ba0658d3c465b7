import random
from itertools import combinations
from math import comb

import pytest
from msgspec.structs import replace

from fudaba.decks import ATTRIBUTES, Card, Deck, Yaku, default_deck
from fudaba.decks.odds import count_hands, percent
from fudaba.decks.review import review
from fudaba.text import LANGUAGES, explain


def plain_cards(numbers):
    return tuple(
        Card(name=f"c{at}", kind="person", attribute=ATTRIBUTES[at % 4], number=number)
        for at, number in enumerate(numbers)
    )


def test_the_reference_counts():
    deck = default_deck()
    odds = count_hands(deck)
    per_yaku = {yaku.name: hands for yaku, hands in zip(deck.yaku, odds.per_yaku, strict=True)}
    named = ["近江屋", "寺田屋の夜", "屯所の客", "薩長同盟", "大阪会議", "誠", "日本の夜明け"]
    assert [per_yaku[name] for name in named] == [364, 244, 199, 144, 78, 12, 1]
    assert (odds.with_yaku, odds.hands, odds.best_buta) == (2236, 4368, 36)


@pytest.mark.parametrize("seed", range(60))
def test_counting_agrees_with_looking_at_every_hand(seed):
    rng = random.Random(seed)
    pictures = range(rng.randint(4, 12))
    yaku = tuple(
        Yaku(
            name=f"y{n}",
            points=50,
            all_of=tuple(rng.choices(pictures, k=rng.randint(0, 6))),
            one_of=tuple(rng.sample(pictures, rng.choice([0, 0, 1, 3]))),
        )
        for n in range(rng.randint(0, 6))
    )
    deck = Deck(plain_cards(rng.randint(0, 9) for _ in pictures), yaku)
    hands = list(combinations(pictures, 5))
    butas = [hand for hand in hands if not any(y.held_by(hand) for y in yaku)]
    odds = count_hands(deck)
    assert odds.per_yaku == tuple(sum(map(y.held_by, hands)) for y in yaku)
    assert odds.with_yaku == len(hands) - len(butas)
    sums = (sum(deck.cards[card].number for card in hand) for hand in butas)
    assert odds.best_buta == max(sums, default=None)


def test_the_largest_deck():
    # Any two of the first 32 cards make a yaku, so a buta holds at most one of them.
    pairs = combinations(range(32), 2)
    yaku = tuple(Yaku(name=str(pair), points=1, all_of=pair) for pair in pairs)
    odds = count_hands(Deck(plain_cards(range(64)), yaku))
    assert odds.hands == 7_624_512
    assert odds.hands - odds.with_yaku == comb(32, 5) + 32 * comb(32, 4)


def test_a_rare_yaku_does_not_round_to_nothing():
    assert [percent(n, 7_624_512) for n in (0, 1, 7_624_512)] == ["0%", "0.0000131%", "100%"]


def warnings(deck):
    cautions = review(deck)
    assert all(explain(caution.problem, lang) for caution in cautions for lang in LANGUAGES)
    return [caution.problem.code.removeprefix("deck-warn-") for caution in cautions]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        ({"points": 36}, []),
        ({"points": 35}, ["below-buta"]),
        ({"all_of": (0, 1, 2, 3, 4), "one_of": (5,)}, ["too-many-cards"]),
        ({"all_of": (0, 0)}, ["needs-copies"]),
        ({"all_of": (0, 1), "one_of": (1,)}, ["needs-copies"]),
        ({"all_of": (0, 1), "weakness": (1,)}, ["own-weakness"]),
        ({"english": "Ch?sh?"}, ["lost-character"]),
    ],
)
def test_warnings_on_a_yaku(change, expected):
    deck = default_deck()
    assert warnings(Deck(deck.cards, (replace(deck.yaku[0], **change), *deck.yaku[1:]))) == expected


def test_warnings_on_the_numbers():
    assert warnings(Deck(plain_cards(range(16)))) == ["no-yaku", "numbers-never-cross"]
    assert warnings(Deck(plain_cards([1, 1, 1, 2]))) == ["no-yaku", "attribute-apart"]
