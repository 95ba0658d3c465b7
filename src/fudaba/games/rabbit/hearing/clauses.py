"""What the grammars make of a line: clauses, each with a few parts in no language."""

from dataclasses import dataclass, field

from fudaba.games.rabbit.hearing.facts import Numbers


class Unclear(Exception):
    """It could mean more than one thing, or nothing."""


@dataclass(frozen=True)
class Cards:
    """A kind of card. Said of a sum, it is a kind of number, so it goes past the highest card."""

    numbers: Numbers
    loosely: Numbers
    traits: int = 1
    size: str = ""
    """Low, middle or high, if that is all that it says."""
    degree: str = ""
    negated: bool = False
    run: int = 0
    """For "in a row": the length, or 1 if none is given."""
    bound: tuple[int, str] | None = None
    """The figure and how it bounds, if that is all that it says."""
    refers: str = ""
    """THOSE or REST."""
    listed: tuple["Cards", ...] = ()
    """Joined by "and"."""
    choices: tuple["Cards", ...] = ()
    """Joined by "or"."""


@dataclass(frozen=True)
class Count:
    word: str
    """A vague word, "exact" for a bare number, or "bound" for any other figure."""
    values: Numbers = frozenset()


@dataclass
class Clause:
    form: str = "tally"
    """Or "fragment", "compared", "measured" or "product"."""
    subject: Cards | None = None
    predicate: Cards | None = None
    count: Count | None = None
    every: Count | None = None
    held: int | None = None
    """The three of "my three high cards"."""
    but: int | None = None
    scale: str = ""
    words: dict[str, str] = field(default_factory=dict)
    """The small words that remain, by kind."""
    negations: int = 0
    denials: int = 0
    """Negations of the whole, as in "it is not that"."""
    alternative: bool = False
    """It follows an "or"."""
