"""`fudaba referee`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from fudaba.games.rabbit.hearing import EVERY_HAND, listed, read
from fudaba.games.rabbit.referee import Ruling
from fudaba.games.rabbit.referee import referee as rule_on
from fudaba.kit.commands import JsonOption, LangOption, print_json, terminal_language
from fudaba.text import Language, say


class _Part(StrEnum):
    explain = "explain"
    question = "question"
    debate = "debate"


def referee(
    lines: Annotated[
        list[str] | None, typer.Argument(help="With none, each line of the input is read.")
    ] = None,
    part: Annotated[_Part, typer.Option(help="When it is said.")] = _Part.explain,
    said: Annotated[
        list[str] | None, typer.Option(help="For the debate: what the speaker has said before.")
    ] = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Say how a line of Rabbit Fool is understood, what it costs, and whether it is a foul."""
    lang, told = lang or terminal_language(), EVERY_HAND
    for earlier in said or ():
        if claim := read(earlier).own_claim:
            told &= claim.hands
        else:
            print(f"--said {earlier}: {say(lang, 'rabbit_hearing-declined')}", file=sys.stderr)
    texts = lines or filter(None, map(str.strip, sys.stdin))
    rulings = ((text, rule_on(text, lang=lang, part=part.value, told=told)) for text in texts)
    if json:
        print_json({"statements": [_as_json(text, ruling) for text, ruling in rulings]})
        return
    for _, ruling in rulings:
        print(_in_words(ruling, lang), flush=True)


def _in_words(ruling: Ruling, lang: Language) -> str:
    cost = f" [{say(lang, 'rabbit_hearing-cost', cost=ruling.cost)}]" if ruling.cost else ""
    understood = ruling.understood or say(lang, "rabbit_hearing-declined")
    return "\n! ".join([understood + cost, *ruling.warnings])


def _as_json(text: str, ruling: Ruling) -> dict[str, object]:
    claim = ruling.reading.own_claim
    return {
        "text": text,
        "kind": ruling.reading.kind,
        "understood": ruling.understood,
        "cost": ruling.cost,
        "fits": listed(claim.hands) if claim else None,
        "names_a_number": ruling.names_a_number,
        "tells_more": ruling.tells_more,
    }
