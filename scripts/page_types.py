"""Writes the types that the page's scripts are checked against, from the Python ones.

`make lint` runs it before tsc. What it writes is not kept in git, so it cannot go stale.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args, get_type_hints

from msgspec import inspect

from fudaba.games import GAMES
from fudaba.games.shichu.debrief import Move, Tally
from fudaba.room import protocol
from fudaba.web.content.deck_jobs import Report, Upload
from fudaba.web.content.rule_form import RuleForm

PACKAGE = Path(__file__).parents[1] / "src" / "fudaba"
_PLAIN = {
    inspect.AnyType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


class Declarations:
    """One .d.ts file: the structs that it is given, and all that they hold."""

    def __init__(self, sent_by_page: Iterable[type] = ()) -> None:
        self._sent_by_page = set(sent_by_page)
        self._classes: dict[str, type] = {}
        self._lines = ["// Written by scripts/page_types.py."]

    def add(self, *structs: type) -> list[str]:
        return [self._spell(info) for info in inspect.multi_type_info(structs)]

    def add_union(self, name: str, structs: Iterable[type]) -> None:
        self._lines.append(f"export type {name} = {' | '.join(self.add(*structs))};")

    def text(self) -> str:
        return "\n".join(self._lines) + "\n"

    def _spell(self, info: inspect.Type) -> str:
        match info:
            case inspect.StructType():
                return self._declare(info)
            case inspect.LiteralType(values=values):
                return " | ".join(map(json.dumps, values))
            case inspect.UnionType(types=types):
                return " | ".join(dict.fromkeys(map(self._spell, types)))
            case inspect.CollectionType(item_type=item):
                return f"Array<{self._spell(item)}>"
            case inspect.TupleType(item_types=items):
                return f"[{', '.join(map(self._spell, items))}]"
            case inspect.DictType(value_type=value):
                return f"Record<string, {self._spell(value)}>"
            case inspect.TypedDictType(fields=fields):
                spelled = (f"{each.name}?: {self._spell(each.type)}" for each in fields)
                return "{ " + "; ".join(spelled) + " }"
            case inspect.Metadata(type=inner):
                return self._spell(inner)
        return _PLAIN[type(info)]

    def _declare(self, struct: inspect.StructType) -> str:
        name = struct.cls.__name__
        if name not in self._classes:
            self._classes[name] = struct.cls
            tag = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag else []
            fields = tag + [self._field(struct.cls, field) for field in struct.fields]
            body = "".join(f"  {field};\n" for field in fields)
            self._lines.append(f"export interface {name} {{\n{body}}}")
        if self._classes[name] is not struct.cls:
            raise TypeError(f"{struct.cls} and {self._classes[name]} would share a name")
        return name

    def _field(self, owner: Any, field: inspect.Field) -> str:
        omitted = owner.__struct_config__.omit_defaults
        optional = not field.required and (omitted or owner in self._sent_by_page)
        spelled = self._spell(field.type)
        if omitted and field.default is None:
            spelled = f"NonNullable<{spelled}>"
        return f"{field.encode_name}{'?' if optional else ''}: {spelled}"


def main() -> None:
    inbound = get_args(protocol.Inbound)
    messages = Declarations(sent_by_page=[protocol.NewRoom, *inbound])
    messages.add(protocol.NewRoom, protocol.Created)
    messages.add_union("Inbound", inbound)
    messages.add_union("Outbound", protocol.Outbound.__subclasses__())
    (PACKAGE / "web/static/js/lib/protocol.d.ts").write_text(messages.text(), "utf-8")
    form = Declarations()
    form.add(RuleForm)
    (PACKAGE / "web/static/js/rules/rule-form.d.ts").write_text(form.text(), "utf-8")
    answers = Declarations()
    answers.add(Report, Upload)
    (PACKAGE / "web/static/js/deck/answers.d.ts").write_text(answers.text(), "utf-8")
    lessons = Declarations()
    lessons.add(Move, Tally)
    (PACKAGE / "games/shichu/web/lesson.d.ts").write_text(lessons.text(), "utf-8")
    for name, game in GAMES.items():
        view = Declarations()
        view.add(get_type_hints(game.view)["return"])
        (PACKAGE / "games" / name / "web/view.d.ts").write_text(view.text(), "utf-8")


if __name__ == "__main__":
    main()
