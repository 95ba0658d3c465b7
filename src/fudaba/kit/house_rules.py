"""An arrangement's house rules in words, for the lobby, the rule page, the board and paper."""

from msgspec import Struct

from fudaba.engine.options import Option, Value
from fudaba.kit.arranged import Arranged
from fudaba.text.catalogue import Language, has, say
from fudaba.text.inventions import word_invention
from fudaba.text.narrator import name_of

_CIRCLED = "①②③④⑤⑥⑦⑧⑨"


class Described(Struct, frozen=True):
    name: str
    label: str
    help: str
    value: str
    standard: str
    """The value in the standard game."""
    origin: str
    """The source's rule, its numbered variation, or our ruling."""
    changed: bool


def describe(arrangement: Arranged, lang: Language) -> list[Described]:
    """Every option, in the schema's order."""
    options = arrangement.options
    return [_described(arrangement, option, lang) for option in options.schema().values()]


def differences(arrangement: Arranged, lang: Language) -> list[Described]:
    """The options that differ from the standard game."""
    schema = arrangement.options.schema()
    return [_described(arrangement, schema[name], lang) for name in arrangement.rules]


def value_in_words(
    arrangement: Arranged, name: str, lang: Language, value: Value | None = None
) -> str:
    """An option's value in this arrangement, or another value that it could have."""
    option = arrangement.options.schema()[name]
    if value is None:
        value = getattr(arrangement.options, name)
    if option.rule.invents:
        return word_invention(option.kind, str(value), arrangement.deck, lang)
    if option.kind == "text":
        return str(value)
    if option.kind == "card" and value not in option.choices:
        card = arrangement.deck.find(str(value))
        return str(value) if card is None else name_of(arrangement.deck.cards[card], lang)
    word = str(value).lower()
    if has(own := f"{arrangement.game_name}-option-{name}-{word}"):
        return say(lang, own)
    if name == "sets" and not value:
        return say(lang, "engine-value-automatic")
    return word if option.kind == "number" else say(lang, f"engine-value-{word}")


def _described(arrangement: Arranged, option: Option, lang: Language) -> Described:
    text = f"{arrangement.game_name}-option-{option.name}"
    origin = say(lang, f"engine-origin-{option.rule.origin}")
    number = option.rule.variation
    return Described(
        name=option.name,
        label=say(lang, text),
        help=say(lang, f"{text}-help"),
        value=value_in_words(arrangement, option.name, lang),
        standard=value_in_words(arrangement, option.name, lang, option.default),
        origin=f"{origin} {_CIRCLED[number - 1]}" if number else origin,
        changed=getattr(arrangement.options, option.name) != option.default,
    )
