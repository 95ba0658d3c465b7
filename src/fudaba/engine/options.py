"""House rules: one typed schema a game, from which forms, flags, links and sheets are derived."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, Self, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from fudaba.decks import Deck
from fudaba.decks.inventing import READERS
from fudaba.decks.vocabulary import guess
from fudaba.problems import Problem

Value = bool | int | str
Origin = Literal["source", "variation", "ruling"]
Unfelt = Literal["clock", "words", "memory"]
OptionKind = Literal["switch", "number", "choice", "card", "text", "pattern", "effects", "bonuses"]

MAX_PHRASE = 40
_SWITCH = {
    **dict.fromkeys(("true", "on", "yes", "1", "あり", "はい"), True),
    **dict.fromkeys(("false", "off", "no", "0", "なし", "いいえ"), False),
}
# A minus sign is whatever a keyboard, an IME or a ledger makes of one.
_NUMBER = re.compile(
    r"(?:(?P<minus>[-‐‒–—―−ー▲△]|マイナス)|\+)? ?"
    r"(?P<digits>[0-9]{1,9}|[1-9][0-9]{0,2}([,、][0-9]{3}){1,2})"
)


def whole_number(typed: str) -> int | None:
    """A number as people write it, such as "1,000" or "−20". None if it is unclear."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", typed).strip())
    if not found:
        return None
    number = int(re.sub("[,、]", "", found["digits"]))
    return -number if found["minus"] else number


def as_typed(value: Value) -> str:
    """A value as a link or `--rule` spells it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Rule:
    """What a field of `HouseRules` is annotated with."""

    origin: Origin
    variation: int = 0
    """The source's own number for it: 1 for ①."""
    span: tuple[int, int] = (0, 0)
    """The least and greatest value of a number."""
    card_or: tuple[str, ...] = ()
    """The value is a card's name or one of these words."""
    needs: str = ""
    """It matters only once this other option has been changed."""
    rare: bool = False
    """Kept out of a newcomer's way."""
    invents: Literal["pattern", "effects", "bonuses"] | None = None
    """The value is an invention of this kind, or empty."""
    unfelt: Unfelt | None = None
    """Why bots cannot feel it as people do: they never hurry, speak freely or forget."""


@dataclass(frozen=True)
class Option:
    """One house rule, as a form or a listing needs it."""

    name: str
    kind: OptionKind
    default: Value
    choices: tuple[str, ...]
    rule: Rule

    def read(self, typed: Value, deck: Deck) -> Value:
        """The value that a person meant, or a `Problem` that says what is allowed."""
        text = str(typed).strip()
        word = unicodedata.normalize("NFKC", text).casefold()
        shown = {"name": self.name, "value": text[:MAX_PHRASE]}
        if word in self.choices:
            return word
        match self.kind:
            case "pattern" | "effects" | "bonuses":
                return READERS[self.kind](text, deck.cards) if text else ""
            case "switch":
                if word in _SWITCH:
                    return _SWITCH[word]
                raise Problem("engine-not-a-switch", **shown)
            case "number":
                low, high = self.rule.span
                number = whole_number(word)
                if number is not None and low <= number <= high:
                    return number
                raise Problem("engine-not-in-range", low=low, high=high, **shown)
            case "choice":
                raise Problem("engine-not-a-choice", choices=list(self.choices), **shown)
            case "card":
                if (card := deck.find(text)) is not None:
                    return deck.cards[card].name
                names = [card.name for card in deck.cards]
                raise Problem("engine-no-such-card", **shown, **guess(text, names))
            case "text":
                if 0 < len(text) <= MAX_PHRASE and text.replace("\u3000", " ").isprintable():
                    return text
                raise Problem("engine-bad-phrase", name=self.name, high=MAX_PHRASE)


class HouseRules(Struct, frozen=True, cache_hash=True):
    """A game's options. Links store only what differs, so a released default never changes."""

    @classmethod
    def schema(cls) -> Mapping[str, Option]:
        return _schema(cls)

    @classmethod
    def option(cls, typed: str) -> Option:
        name = unicodedata.normalize("NFKC", typed).strip().lower().replace("-", "_")
        if name not in (schema := cls.schema()):
            raise Problem("engine-no-such-option", name=typed[:MAX_PHRASE], **guess(name, schema))
        return schema[name]

    @classmethod
    def read(cls, typed: Mapping[str, Value], deck: Deck) -> Self:
        options = ((cls.option(name), value) for name, value in typed.items())
        return cls(**{option.name: option.read(value, deck) for option, value in options})

    def values(self) -> dict[str, Value]:
        return structs.asdict(self)

    def changed(self) -> dict[str, Value]:
        """What differs from the standard game."""
        schema = self.schema()
        return {name: v for name, v in self.values().items() if v != schema[name].default}

    def idle(self, deck: Deck) -> set[str]:
        """The options that make no difference to the game while the others are as they are."""
        changed = self.changed()
        needs = {name: option.rule.needs for name, option in self.schema().items()}
        unmet = {name for name, needed in needs.items() if needed and needed not in changed}
        return unmet | {name for name, matters in self.matters(deck).items() if not matters}

    def matters(self, deck: Deck) -> Mapping[str, bool]:
        """For each option that depends on more than its `needs`, whether it has an effect now."""
        return {}

    def idle_at(self, players: int) -> set[str]:
        """The options that make no difference at a table of this size, but would at another."""
        return set()


@cache
def _schema(options: type[HouseRules]) -> Mapping[str, Option]:
    hints = get_type_hints(options, include_extras=True)
    schema = {}
    for field in structs.fields(options):
        base, rule = get_args(hints[field.name])
        kind: OptionKind
        if get_origin(base) is Literal:
            kind, choices = "choice", get_args(base)
        elif base is str:
            kind, choices = rule.invents or ("card" if rule.card_or else "text"), rule.card_or
        else:
            kind, choices = ("switch" if base is bool else "number"), ()
        schema[field.name] = Option(field.name, kind, field.default, choices, rule)
    return schema
