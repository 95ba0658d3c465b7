"""How well typed lines of Rabbit Fool are read: `make bench-hearing`.

The lines in `benchmarks/lines/` were written and labelled by a model that never saw the grammar.
Tune on `tuning` alone. Once anyone has looked at `held-out`'s mistakes, it measures nothing.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any, Literal

from fudaba.games.rabbit.hearing import HANDS, Claim, Reading, read

NAMES = {"ja": ("あおい", "はると", "みお"), "en": ("Aoi", "Haruto", "Mio")}
_SMALL_TALK = ("chat", "unsure", "hurry", "why", "agree", "disagree", "refuse", "repeat")
_SMALL_TALK += ("ask_opinion",)
"""The labels call all of these small talk."""

Mark = Literal["right", "declined", "misread"]


def lines(half: str) -> list[dict[str, Any]]:
    path = Path(__file__).with_name("lines") / f"{half}.jsonl"
    return [json.loads(row) for row in path.read_text(encoding="utf-8").splitlines()]


def reading_of(line: dict[str, Any]) -> Reading:
    """With no hint of whether it is a turn to ask."""
    return read(line["text"], names=NAMES[line["lang"]], speaker=0)


def _values(label: str) -> list[Any]:
    code = compile(label, "<label>", "eval")
    return [eval(code, {"h": hand}) for hand in HANDS]


def mask_of(label: str) -> int:
    return sum(bool(value) << at for at, value in enumerate(_values(label)))


def _agrees(claim: Claim, line: dict[str, Any]) -> bool:
    """An exact line must be read as the very same hands. For a vague one, all that it surely covers
    must have some degree, and nothing beyond what it might cover may be wholly true.
    """
    if exact := line.get("fits") or line.get("asks"):
        return claim.hands == mask_of(exact)
    if "surely" not in line:
        return False
    return not (
        mask_of(line["surely"]) & ~claim.loosely or claim.hands & ~mask_of(line["possibly"])
    )


def _is_right(reading: Reading, line: dict[str, Any]) -> bool:
    kind, question = line["kind"], reading.question
    if kind == "chat" or reading.kind != kind:
        return kind == "chat" and reading.kind in _SMALL_TALK
    if question and "counts" in line:
        values = _values(line["counts"])
        parts = {sum((each == one) << at for at, each in enumerate(values)) for one in set(values)}
        return {answer.hands for answer in question.answers} == parts
    if question:
        return question.kind != "count" and _agrees(question.answers[0], line)
    if kind == "claim":
        return bool(reading.claim and _agrees(reading.claim, line))
    return kind == "confess" or reading.about == NAMES["ja"].index(line["about"])


def mark(line: dict[str, Any]) -> Mark:
    reading = reading_of(line)
    if reading.kind == "unknown":
        return "declined"
    return "right" if _is_right(reading, line) else "misread"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("half", choices=["tuning", "held-out"], nargs="?", default="tuning")
    half = parser.parse_args().half
    tallies: dict[str, Counter[Mark]] = {}
    for line in lines(half):
        given = mark(line)
        for group in ("all", line["lang"], line["kind"]):
            tallies.setdefault(group, Counter())[given] += 1
        if half == "tuning" and given != "right":
            print(f"{given:9}{line['kind']:9}{line['text']}")
    for group, tally in tallies.items():
        shares = (f"{name} {tally[name] / tally.total():6.1%}" for name in Mark.__args__)
        print(f"{group:9}{tally.total():4} lines ", *shares)


if __name__ == "__main__":
    main()
