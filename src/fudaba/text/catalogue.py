"""The Fluent catalogues. A message lives in the file that its id starts with.

`aien-no-match` is in `ja/aien.ftl` and `en/aien.ftl`, so only the files in use are parsed.
Browsers get the same messages from `compiled`, which is why they keep to a part of Fluent:
text, variables, selectors, and references to messages in the same file.
"""

from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

Language = Literal["ja", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_FOLDER = Path(__file__).parent


@cache
def topics() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("ja/*.ftl"))


@cache
def resource(lang: Language, topic: str) -> ast.Resource:
    return FluentResource((_FOLDER / lang / f"{topic}.ftl").read_text(encoding="utf-8"))


@cache
def _bundle(lang: Language, topic: str) -> FluentBundle:
    bundle = FluentBundle([lang], use_isolating=False)
    bundle.add_resource(resource(lang, topic))
    return bundle


def has(message_id: str) -> bool:
    topic = message_id.partition("-")[0]
    return topic in topics() and _bundle("ja", topic).has_message(message_id)


def say(lang: Language, message_id: str, /, **variables: Any) -> str:
    """A message as plain text. A missing message or variable is a bug, and raises."""
    bundle = _bundle(lang, message_id.partition("-")[0])
    pattern = bundle.get_message(message_id).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, variables)
    if errors:
        raise LookupError(f"{lang}/{message_id}: {errors[0]}")
    return str(text)


@cache
def compiled(lang: Language, topic: str) -> dict[str, list[Any]]:
    """A topic's messages as JSON. Each is a list of parts, and a part is one of

    `"text"`, `{"var": name}`, `{"ref": id}`, `{"select": name, "cases": {…}, "default": key}`.
    """
    return {
        entry.id.name: _parts(entry.value)
        for entry in resource(lang, topic).body
        if isinstance(entry, ast.Message) and entry.value
    }


def _parts(pattern: ast.Pattern) -> list[Any]:
    return [_part(element) for element in pattern.elements]


def _part(node: ast.SyntaxNode) -> Any:
    match node:
        case ast.TextElement():
            return node.value
        case ast.Placeable():
            return _part(node.expression)
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.VariableReference():
            return {"var": node.id.name}
        case ast.MessageReference():
            return {"ref": node.id.name}
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            return {
                "select": selector.id.name,
                "cases": {_key(case): _parts(case.value) for case in node.variants},
                "default": next(_key(case) for case in node.variants if case.default),
            }
    raise ValueError(f"browsers cannot format a Fluent {type(node).__name__}")


def _key(case: ast.Variant) -> str:
    return case.key.name if isinstance(case.key, ast.Identifier) else case.key.value
