"""`fudaba rules`: a game's house rules and presets."""

import shlex
from collections.abc import Mapping

import typer

from fudaba.cli.common import GameArgument
from fudaba.engine.options import MAX_PHRASE, Option, Value, as_typed
from fudaba.games import Arrangement
from fudaba.kit.commands import JsonOption, LangOption, print_json, terminal_language
from fudaba.kit.house_rules import describe
from fudaba.text import Language, say


def register(app: typer.Typer) -> None:
    app.command()(rules)


def rules(game: GameArgument, lang: LangOption = None, json: JsonOption = False) -> None:
    """List a game's house rules and presets, as --rule takes them."""
    lang = lang or terminal_language()
    standard = Arrangement.of(game)
    if json:
        print_json(_listing(standard, lang))
    else:
        _print(standard, lang)


def _listing(standard: Arrangement, lang: Language) -> dict[str, object]:
    game = standard.game
    options = [
        {
            "name": option.name,
            "default": option.default,
            "origin": option.rule.origin,
            "variation": option.rule.variation or None,
            "kind": option.kind,
            "choices": option.choices,
            "range": option.rule.span if option.kind == "number" else None,
            "needs": option.rule.needs or None,
            "label": words.label,
            "help": words.help,
        }
        for option, words in zip(
            game.options.schema().values(), describe(standard, lang), strict=True
        )
    ]
    presets = [
        {"name": name, "label": say(lang, f"{game.name}-preset-{name}"), "rules": rules}
        for name, rules in game.presets.items()
    ]
    return {"game": game.name, "options": options, "presets": presets}


def _print(standard: Arrangement, lang: Language) -> None:
    from rich.console import Console
    from rich.padding import Padding
    from rich.text import Text

    console = Console(markup=False, emoji=False, highlight=False)
    game = standard.game
    console.print(say(lang, "house-heading", game=say(lang, f"{game.name}-name")), style="bold")
    for words in describe(standard, lang):
        option = game.options.schema()[words.name]
        setting = f"{option.name}={as_typed(option.default)}"
        console.print()
        console.print(Text.assemble((setting, "bold cyan"), f"  {words.label}  [{words.origin}]"))
        for line in (words.help, say(lang, "house-allowed", values=_allowed(option, lang))):
            console.print(Padding.indent(line, 4))
    console.print()
    console.print(say(lang, "house-presets"), style="bold")
    for name, changes in game.presets.items():
        console.print()
        console.print(say(lang, f"{game.name}-preset-{name}"), style="bold cyan")
        console.print(Padding.indent(say(lang, f"{game.name}-preset-{name}-help"), 4))
        console.print(f"    {_flags(changes)}", soft_wrap=True)


def _allowed(option: Option, lang: Language) -> str:
    match option.kind:
        case "switch":
            return "true | false"
        case "number":
            return "{} … {}".format(*option.rule.span)
        case "text":
            return say(lang, "house-any-text", high=MAX_PHRASE)
        case "card":
            return " | ".join((*option.choices, say(lang, "house-any-card")))
        case "pattern" | "effects" | "bonuses":
            return say(lang, "invent-syntax")
        case "choice":
            return " | ".join(option.choices)


def _flags(changes: Mapping[str, Value]) -> str:
    return " ".join(f"--rule {shlex.quote(f'{k}={as_typed(v)}')}" for k, v in changes.items())
