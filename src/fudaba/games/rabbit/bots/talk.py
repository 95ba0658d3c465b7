"""What has been said at the table, read from a seat's history."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from fudaba.engine import Event, Observation
from fudaba.games.rabbit.bots.answers import own_answers
from fudaba.games.rabbit.bots.hands import (
    NO_STORY,
    Story,
    can_both_be_true,
    fitting,
    phrased,
    story_of,
)
from fudaba.games.rabbit.hearing import (
    Claim,
    Question,
    Reading,
    phrase_claim,
    phrase_question,
    read,
)
from fudaba.games.rabbit.options import Options
from fudaba.games.rabbit.speech import Part
from fudaba.games.rabbit.view import View

Seen = Observation[Options, View]
Line = tuple[int, str, int | None]
"""Who said which stock line, or words to that effect, about whom."""

_READ_AT_EACH_END = 30
"""Of a debate's typed lines. A flood of them must not keep a bot thinking."""
_MOST_FACTS = 16
_AS_TYPED = {
    "impossible": Reading("accuse", reason="impossible"),
    "unlikely": Reading("accuse", reason="unlikely"),
    "contradiction": Reading("accuse", reason="contradiction"),
    "suspect": Reading("accuse"),
    "join": Reading("accuse", urges=True),
    "trust": Reading("trust"),
    "clash": Reading("clash"),
    "innocent": Reading("deny"),
    "unsure": Reading("unsure"),
    "hurry": Reading("hurry"),
}
_read = lru_cache(maxsize=1024)(read)


class Statement(NamedTuple):
    place: int
    """By which a remark quotes it."""
    seat: int
    story: Story


class Turn(NamedTuple):
    """A line of the debate: a bot's remark, or else what someone's words meant."""

    seat: int
    readings: tuple[Reading, ...] = ()
    remark: str = ""
    target: int | None = None
    tells_more: bool = False

    @property
    def kind(self) -> str:
        return self.remark.partition("-")[0]


@dataclass
class Talk:
    names: tuple[str, ...]
    stories: list[Story] = field(default_factory=lambda: [NO_STORY] * 3)
    statements: list[Statement] = field(default_factory=list)
    opening: tuple[Story, ...] = ()
    """The stories when the debate began."""
    explanations: list[list[str]] = field(default_factory=lambda: [[], [], []])
    """Of phrases only."""
    topics: dict[int, Claim] = field(default_factory=dict)
    """By seat, its latest claim, which is what "those" would mean."""
    questions: dict[int, Reading] = field(default_factory=dict)
    """By asker."""
    typed: list[tuple[int, Part, str]] = field(default_factory=list)
    unread: dict[int, int] = field(default_factory=dict)
    """By seat, the place of a statement that was not understood, and is yet to be reworded."""
    dodged: set[int] = field(default_factory=set)
    confessed: dict[int, bool] = field(default_factory=dict)
    """By seat that has confessed, whether it has let that stand."""
    lines: list[Line] = field(default_factory=list)
    """Each once, in the order in which they were first said."""
    turns: list[Turn] = field(default_factory=list)
    accused_after: list[int] = field(default_factory=lambda: [0, 0, 0])
    """By seat, how many lines had been said at its latest accusation."""
    joined_after: int = 0
    """How many turns had been taken at anyone's latest accusation."""
    spoken: int = 0
    """How many things have been said, but for questions."""

    def hear(self, code: str, args: dict[str, Any]) -> None:
        seat = args["seat"]
        match code:
            case "explain_phrase" | "answer_phrase":
                self._add(seat, phrased(args["phrase"]))
                self.topics[seat] = phrase_claim(args["phrase"])
                if code == "explain_phrase":
                    self.explanations[seat].append(args["phrase"])
            case "explain_text":
                self._statement(seat, "explain", args["text"], None)
            case "answer_text":
                self._statement(seat, "answer", args["text"], args["target"])
            case "debate_text":
                self._argument(seat, args["text"])
            case "debate_line":
                self._line(seat, args["line"], args["target"])
                self.turns.append(Turn(seat, _stock(args["line"], args["target"])))
            case "debate_remark":
                if args["line"]:
                    self._line(seat, args["line"], args["target"])
                self.turns.append(Turn(seat, (), args["remark"], args["target"]))
        self.spoken += 1

    def hear_question(self, seat: int, target: int, text: str) -> None:
        topic = self.topics.get(target)
        self.typed.append((seat, "question", text))
        self.questions[seat] = _read(
            text, names=self.names, speaker=seat, to=target, asking=True, topic=topic
        )

    def _add(self, seat: int, story: Story) -> None:
        if len(self.stories[seat]) < _MOST_FACTS:
            self.stories[seat] |= story
            self.statements.append(Statement(self.spoken, seat, story))

    def _line(self, seat: int, line: str, target: int | None) -> None:
        if (seat, line, target) not in self.lines:
            self.lines.append((seat, line, target))

    def _readings(
        self, seat: int, part: Part, text: str, to: int | None, pending: Question | None = None
    ) -> tuple[Reading, ...]:
        self.typed.append((seat, part, text))
        topic = self.topics.get(seat)
        first = _read(text, names=self.names, speaker=seat, to=to, pending=pending, topic=topic)
        readings = (first, *first.also)
        for reading in readings:
            if reading.kind == "confess" or (reading.kind == "deny" and seat in self.confessed):
                self.confessed[seat] = reading.kind == "confess"
        return readings

    def _statement(self, seat: int, part: Part, text: str, asker: int | None) -> None:
        asked = None if asker is None else self.questions.get(asker)
        pending = asked.question if asked else None
        if pending and (own := own_answers(pending).get(text)):
            readings: tuple[Reading, ...] = (Reading("claim", own),)
        else:
            readings = self._readings(seat, part, text, asker, pending)
        claims = [each.claim for each in readings if each.kind == "claim" and each.claim]
        for claim in claims:
            self._add(seat, story_of(claim))
            self.topics[seat] = claim
        if claims or (asked and not pending):
            return
        if readings[0].kind == "unknown" or (readings[0].kind == "chat" and not pending):
            self.unread[seat] = self.spoken
        elif pending:
            self.dodged.add(seat)

    def _argument(self, seat: int, text: str) -> None:
        readings, tells_more = [], False
        for reading in self._readings(seat, "debate", text, None):
            if reading.kind in ("accuse", "trust", "quote") and reading.about is None:
                reading = replace(reading, about=self._meant(seat, reading))
            if reading.kind == "claim" and reading.claim:
                tells_more |= not self._restated(seat, story_of(reading.claim))
            elif reading.about not in (None, seat) and (line := self._in_effect(seat, reading)):
                self._line(seat, line, reading.about)
            readings.append(reading)
        self.turns.append(Turn(seat, tuple(readings), tells_more=tells_more))

    def _restated(self, seat: int, story: Story) -> bool:
        """Weigh a claim in the debate, unless it tells more, from which nobody may gain."""
        before, said = fitting(self.stories[seat]), fitting(story)
        if before & said and before & ~said and seat not in self.unread:
            return False
        self.unread.pop(seat, None)
        if before & ~said:
            self._add(seat, story)
        return True

    def _meant(self, seat: int, reading: Reading) -> int | None:
        """Whom a line without a name is about: whoever said those words, or else spoke last."""
        if reading.to is not None:
            return reading.to
        if reading.claim:
            told = story_of(reading.claim)
            said_it = {s.seat for s in self.statements if s.seat != seat and s.story & told}
            if len(said_it) == 1:
                return said_it.pop()
        return self.last_speaker(seat, len(self.turns))

    def last_speaker(self, seat: int, before: int) -> int | None:
        return next((t.seat for t in reversed(self.turns[:before]) if t.seat != seat), None)

    def _in_effect(self, seat: int, reading: Reading) -> str | None:
        """The stock line that an argument amounts to."""
        if reading.kind != "accuse" or reading.about is None:
            return "trust" if reading.kind == "trust" else None
        if reading.reason in ("impossible", "unlikely"):
            return reading.reason
        if reading.reason in (None, "manner") and not reading.claim:
            return "suspect"
        # People say "contradiction" of any clash, so take it for the one that there is.
        theirs = self.stories[reading.about]
        if fitting(theirs) and not can_both_be_true(self.stories[seat], theirs):
            return "impossible"
        return "contradiction" if reading.reason == "contradiction" else "suspect"


@lru_cache(maxsize=64)
def _stock(line: str, target: int | None) -> tuple[Reading, ...]:
    return (replace(_AS_TYPED[line], about=target),)


@lru_cache(maxsize=64)
def _stock_question(question: str) -> Reading:
    return Reading("question", question=phrase_question(question))


_SPEECH = frozenset(
    f"{part}_{form}"
    for part in ("explain", "answer", "debate")
    for form in ("phrase", "text", "aloud", "line", "remark")
)


def listen(seen: Seen) -> Talk:
    return listen_on(Talk(tuple(seen.names)), seen.history)


def listen_on(talk: Talk, events: Sequence[Event]) -> Talk:
    skipped = None
    for at, event in enumerate(events):
        code, args = event.code, event.args
        if code == "debate_text":
            skipped = _middle_of_a_flood(events) if skipped is None else skipped
            if at in skipped:
                talk.spoken += 1
                continue
        if code in _SPEECH:
            if not args.get("again"):
                talk.hear(code, args)
        elif code == "question_phrase":
            talk.questions[args["seat"]] = _stock_question(args["phrase"])
        elif code == "question_text":
            talk.hear_question(args["seat"], args["target"], args["text"])
        elif code == "no_answer":
            talk.dodged.add(args["seat"])
        elif code == "debate":
            talk.opening = tuple(talk.stories)
        elif code == "accused":
            talk.accused_after[args["seat"]] = len(talk.lines)
            talk.joined_after = len(talk.turns)
        elif code == "voided":
            talk = Talk(talk.names)
    return talk


def _middle_of_a_flood(history: Sequence[Event]) -> set[int]:
    typed = [at for at, event in enumerate(history) if event.code == "debate_text"]
    return set(typed[_READ_AT_EACH_END:-_READ_AT_EACH_END])
