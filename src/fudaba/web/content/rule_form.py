"""All that the house-rule form shows, worded, and derived from a game's schema and presets."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from fudaba.decks import Deck
from fudaba.decks.inventing import MENUS
from fudaba.engine import Game
from fudaba.engine.options import MAX_PHRASE, Option, OptionKind, Origin, Value
from fudaba.games import Arrangement
from fudaba.kit.house_rules import Described, describe, differences, value_in_words
from fudaba.problems import Problem
from fudaba.text import Language, explain, say


class Field(Struct, frozen=True):
    words: Described
    kind: OptionKind
    origin: Origin
    default: Value
    span: tuple[int, int]
    choices: list[tuple[Value, str]]
    """Each value that can be picked, with its words. Empty if the value is typed."""
    needs: str
    rare: bool


class Preset(Struct, frozen=True):
    label: str
    help: str
    rules: Mapping[str, Value]


class RuleForm(Struct):
    fields: list[Field]
    presets: list[Preset]
    deck: Deck | None
    """None for a game with cards of its own. Only the cards are sent."""
    yaku: int
    rules: dict[str, Value]
    """What differs from the standard game. A value that was refused is kept as typed."""
    idle: list[str] = []
    """The options that have no effect under the others."""
    idle_at: dict[str, list[str]] = {}
    """By number of players, those that have none at that table. They stay in the link."""
    query: str = ""
    """With a refusal, it holds as much of what was typed as can be played."""
    changes: list[Described] = []
    sizes: list[int] = []
    refusal: str | None = None
    menus: Mapping[str, Any] = {}
    """What inventions are built from."""
    refused: str | None = None
    """The option at fault, if it is one alone."""


_MOST_PICKED = 37
"""A longer range of numbers is typed."""


def rule_form(
    game: Game[Any, Any],
    typed: Mapping[str, str],
    deck: Deck,
    players: int | None,
    lang: Language,
    *,
    edited: bool = False,
) -> RuleForm:
    """The form for rules as typed. If they cannot work, it says why and still holds them.

    A link is taken at its word. Once it is `edited`, what has lost its effect is left out.
    """
    standard = Arrangement(game.name, game.options(), deck)
    schema = game.options.schema()
    form = RuleForm(
        fields=[
            _field(standard, schema[words.name], words, lang) for words in describe(standard, lang)
        ],
        presets=_presets(game, lang),
        deck=Deck(deck.cards, back=deck.back) if game.uses_deck else None,
        yaku=len(deck.yaku),
        rules={},
        menus=MENUS,
    )
    rules: dict[str, Value] = {}
    unread: dict[str, Problem] = {}
    for name, value in typed.items():
        try:
            rules |= game.options.read({name: value}, deck).changed()
        except Problem as problem:
            unread[name] = problem
    options = game.options.read(rules, deck)
    idle = options.idle(deck)
    if edited:
        # Two rules that contradict each other are refused, and the person chooses between them.
        rules = _without(rules, {name for name in idle if schema[name].rule.needs})
        if not _objection(standard, rules, players):
            rules = _without(rules, idle)
        unread = {name: fault for name, fault in unread.items() if name not in idle}
    form.rules = rules | {name: typed[name] for name in unread}
    form.idle = sorted(idle)
    form.idle_at = {str(size): sorted(options.idle_at(size)) for size in game.seats}
    if objection := _objection(standard, rules, players):
        form.refusal, rules = explain(objection, lang), _playable_part(standard, rules, players)
    for name, fault in unread.items():
        form.refused, form.refusal = name, explain(_labelled(fault, form), lang)
    arrangement = Arrangement(game.name, game.options.read(rules, deck), deck)
    form.query, form.sizes = arrangement.query(), arrangement.table_sizes()
    if not form.sizes:
        form.query = ""  # The deck itself is at fault.
    form.changes = [] if form.refusal else differences(arrangement, lang)
    return form


def _without(rules: dict[str, Value], names: set[str]) -> dict[str, Value]:
    return {name: value for name, value in rules.items() if name not in names}


def _objection(
    standard: Arrangement, rules: dict[str, Value], players: int | None
) -> Problem | None:
    try:
        arrangement = Arrangement.of(standard.game_name, rules, standard.deck)
        if players in standard.game.seats:
            arrangement.setup(players)
    except Problem as problem:
        return problem
    return None


def _playable_part(
    standard: Arrangement, rules: dict[str, Value], players: int | None
) -> dict[str, Value]:
    """Of rules that clash, the one that the form lists first is kept."""
    kept: dict[str, Value] = {}
    for name in standard.options.schema():
        if name in rules and not _objection(standard, kept | {name: rules[name]}, players):
            kept[name] = rules[name]
    return kept


def _labelled(problem: Problem, form: RuleForm) -> Problem:
    """With the option called what the form calls it, and not what `--rule` does."""
    labels = {field.words.name: field.words.label for field in form.fields}
    if problem.code.startswith("engine-") and (
        label := labels.get(problem.details.get("name", ""))
    ):
        return Problem(problem.code, **{**problem.details, "name": label})
    return problem


def _field(standard: Arrangement, option: Option, words: Described, lang: Language) -> Field:
    low, high = (1, MAX_PHRASE) if option.kind == "text" else option.rule.span
    values: list[Value] = list(option.choices)
    if option.kind == "card":
        values += [card.name for card in standard.deck.cards]
    elif option.kind == "number" and high - low < _MOST_PICKED:
        values += range(low, high + 1)
    return Field(
        words=words,
        kind=option.kind,
        origin=option.rule.origin,
        default=option.default,
        span=(low, high),
        choices=[(value, value_in_words(standard, option.name, lang, value)) for value in values],
        needs=option.rule.needs,
        rare=option.rule.rare,
    )


def _presets(game: Game[Any, Any], lang: Language) -> list[Preset]:
    texts: dict[str, Mapping[str, Value]] = {"house-standard": {}}
    texts |= {f"{game.name}-preset-{n}": r for n, r in game.presets.items()}
    return [Preset(say(lang, text), say(lang, f"{text}-help"), r) for text, r in texts.items()]
