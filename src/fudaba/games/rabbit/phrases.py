"""The vocabulary of statements, questions and stock lines.

A statement is `TRAIT-QUANTITY`, such as `odd-some`, `low-none`, `prime-2`, `even-all`, `run-some`
or `sum-large`. A question is `TRAIT-any`, `TRAIT-count` or `sum-size`.
"""

from collections.abc import Collection
from functools import cache
from itertools import combinations

JOKER = 0
NUMBERS = tuple(range(1, 12))
HAND = 4

TRAITS: dict[str, frozenset[int]] = {
    "odd": frozenset(NUMBERS[::2]),
    "even": frozenset(NUMBERS[1::2]),
    "low": frozenset(range(1, 5)),
    "middle": frozenset(range(5, 8)),
    "high": frozenset(range(8, 12)),
    "prime": frozenset({2, 3, 5, 7, 11}),
    "triple": frozenset({3, 6, 9}),
}
_COUNTS = {"1": 1, "2": 2, "3": 3, "all": HAND}
_SUMS = ("sum-small", "sum-middling", "sum-large")

LINES_ABOUT = ("impossible", "unlikely", "contradiction", "suspect", "trust", "join")
"""Stock lines of the debate that have a target."""
LINES = ("clash", "innocent", "unsure", "hurry")


def is_true(statement: str, hand: Collection[int]) -> bool:
    """For bots and for reasoning. The rules themselves never ask."""
    trait, quantity = statement.split("-")
    numbers = [card for card in hand if card != JOKER]
    if trait == "sum":
        total = sum(numbers)
        return quantity == ("small" if total <= 20 else "large" if total >= 28 else "middling")
    if trait == "run":
        count = sum([number + 1 in numbers for number in numbers])
    else:
        count = len(TRAITS[trait].intersection(numbers))
    if quantity in _COUNTS:
        return count == _COUNTS[quantity]
    return bool(count) == (quantity == "some")


def cost(statement: str) -> int:
    return 2 if statement.split("-")[1] in _COUNTS else 1


@cache
def statements() -> tuple[str, ...]:
    """Every statement that some hand could make without proving one particular card."""
    candidates = [
        *(f"{trait}-{quantity}" for trait in TRAITS for quantity in ("some", "none", *_COUNTS)),
        *("run-some", "run-none", *_SUMS),
    ]
    offered = []
    for statement in candidates:
        hands = [set(hand) for hand in combinations(NUMBERS, HAND) if is_true(statement, hand)]
        if hands and not set.intersection(*hands):
            offered.append(statement)
    return tuple(offered)


@cache
def questions() -> dict[str, tuple[str, ...]]:
    """Each question, and the statements that answer it."""
    asked: dict[str, tuple[str, ...]] = {}
    for trait, numbers in TRAITS.items():
        asked[f"{trait}-any"] = (f"{trait}-some", f"{trait}-none")
        possible = [f"{trait}-{word}" for word, n in _COUNTS.items() if n <= len(numbers)]
        counts = [statement for statement in possible if statement in statements()]
        # A count that would prove a card is not offered, so its holder needs another true answer.
        vague = [f"{trait}-some"] if counts != possible else []
        asked[f"{trait}-count"] = (f"{trait}-none", *counts, *vague)
    return {**asked, "run-any": ("run-some", "run-none"), "sum-size": _SUMS}
