"""Reading a whole line: talk about cards by the grammars, and the rest by its cues."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from fudaba.games.rabbit.hearing.cardtalk import marks_of, seems_of_cards, understand
from fudaba.games.rabbit.hearing.cues import Cues, cues_of
from fudaba.games.rabbit.hearing.facts import Amount, Numbers
from fudaba.games.rabbit.hearing.folding import fold
from fudaba.games.rabbit.hearing.meaning import Claim, Kind, Question, Reading
from fudaba.games.rabbit.hearing.people import NAME, People, with_names_marked
from fudaba.games.rabbit.hearing.verdicts import verdicts_in

_MOST_LETTERS = 300
_PLAIN_KINDS: tuple[Kind, ...] = (
    *("ask_opinion", "clash", "repeat", "refuse", "unsure", "hurry", "why", "disagree", "agree"),
)
_CALLED = re.compile(
    rf"(?:^|(?<=[,. ])|(?<=じゃあ)|(?<=では))({NAME})(?:[,:.]|へ|に(?=質問|聞))[,:. ]*"
    rf"|[,.? ]+({NAME})(\W*)$"
)
_CLAUSE = re.compile(r"[^,.?]+[,.?]*")
_SENTENCE = re.compile(r"[^.?]+[.?]*")


def read(
    text: str,
    *,
    names: Sequence[str] = (),
    speaker: int | None = None,
    to: int | None = None,
    asking: bool = False,
    pending: Question | None = None,
    topic: Claim | None = None,
) -> Reading:
    """The line shows its own language.

    `names` are by seat. `to` is who "you" is, unless the line says. `asking` is for a turn to ask,
    `pending` is the question being answered, and `topic` is the claim that "those" would mean.
    """
    if len(text := fold(text)) > _MOST_LETTERS:
        return Reading("unknown")
    last = pending.of if pending else getattr(topic.facts[-1], "of", None) if topic else None
    hearer = _Hearer(People(speaker, to), asking, pending, last)
    marked = with_names_marked(text, names)
    # Someone may be called Max or 大, so their name may be a word like any other.
    if marked != text and "UNKNOWN" not in marks_of(text) and (found := hearer.of_cards(text)):
        return found
    if speaker is not None:
        marked = marked.replace(People.mark_of(speaker), cues_of(marked).as_me)
    rest, people, cues = marked, hearer.people, cues_of(marked)
    if re.search(NAME, marked) and cues.hearsay.search(marked) and not cues.own.search(marked):
        return hearer.of_people(marked)
    if called := _CALLED.search(marked):
        people = People(speaker, People.seat_of(called[1] or called[2]))
        rest = f"{marked[: called.start()]} {marked[called.end() :]}{called[3] or ''}".strip()
    return replace(hearer, people=people).of_cards(rest) or hearer.of_people(marked)


@dataclass(frozen=True)
class _Hearer:
    people: People
    asking: bool
    pending: Question | None
    last: Numbers | str | None

    def of_cards(self, text: str) -> Reading | None:
        if self.pending and (answer := self._short_answer(text, self.pending)):
            return Reading("claim", answer)
        marks, to = marks_of(text), self.people.to
        asks = ("ME" not in marks or "YOU" in marks) and ("ASK" in marks or self.asking)
        if {"ME", "YOU"} <= marks and not asks:
            return None
        match understand(text, asks, self.last):
            case Question() as question:
                return Reading("question", question=question, to=to)
            case Claim() as claim if "YOU" in marks:
                return Reading("quote", claim, about=to, to=to)
            case Claim() as claim if not ("ASK" in marks and "?" in text):
                return Reading("claim", claim, to=to)
        return None

    def _short_answer(self, text: str, question: Question) -> Claim | None:
        cues, first = cues_of(text), question.answers[0]
        if question.kind == "which":
            said = understand(cues.more.format(text.strip(" ,.")), False, None)
            hands = said.hands if isinstance(said, Claim) else None
            return next((each for each in question.answers if each.hands == hands), None)
        is_negative = any(isinstance(fact, Amount) and fact.values == {0} for fact in first.facts)
        for place, cue in enumerate((cues.yes, cues.no)):
            if not (found := cue.match(text)):
                continue
            rest = text[found.end() :].strip(" ,.")
            if rest and not cues.echo.fullmatch(rest):
                said = understand(rest, False, self.last)
                return said if isinstance(said, Claim) else None
            # To "you have none?", people say both yes and no for the same thing.
            if question.kind == "whether" and not is_negative:
                return question.answers[place]
        return None

    def of_people(self, text: str) -> Reading:
        cues = cues_of(text)
        verdicts = verdicts_in(text, cues, self.people)
        # What someone is said to have said is not the speaker's own verdict.
        if not any(each.kind == "accuse" for each in verdicts):
            verdicts = self._others_cards(text, cues) or verdicts
        if verdicts:
            return self._joined(text, verdicts)
        to = next(self.people.named(text), None)
        is_of_cards = bool(cues.cards.search(text)) or seems_of_cards(text)
        for kind in _PLAIN_KINDS:
            if cues.plain[kind].search(text) and (kind in _PLAIN_KINDS[:2] or not is_of_cards):
                return Reading(kind, to=self.people.to if to is None else to)
        if is_of_cards:
            return self._among_chat(text, cues)
        # What is said of a player is seldom idle.
        is_idle = to is None or cues.small_talk.search(text)
        return Reading("chat" if is_idle else "unknown", to=to)

    def _among_chat(self, text: str, cues: Cues) -> Reading:
        """Whole clauses of courtesy may stand beside it. Any other might take it back."""
        clauses = [each for each in _CLAUSE.findall(text) if not cues.courtesy.fullmatch(each)]
        rest = "".join(clauses).strip()
        return (rest != text and self.of_cards(rest)) or Reading("unknown")

    def _others_cards(self, text: str, cues: Cues) -> list[Reading]:
        named = list(dict.fromkeys(self.people.named(text)))
        is_hearsay = cues.hearsay.search(text)
        if not (named or (is_hearsay and cues.you.search(text))):
            return []
        about = named[0] if named else self.people.to
        if len(named) == 1 and not is_hearsay and cues.cards.search(text):
            hearer = replace(self, people=People(self.people.speaker, about))
            return [*filter(None, [hearer.of_cards(re.sub(NAME, cues.as_you, text))])]
        if not is_hearsay or not (cues.cards.search(text) or cues.charges["rabbit"].search(text)):
            return []
        if cues.what_was_it.search(text):
            return [Reading("repeat", to=about)]
        words = cues.hearsay.sub(",", re.sub(rf"{NAME}[はがのも]?", "", text)).replace("?", "")
        claim = understand(words.strip(" ,.:"), False, None)
        return [Reading("quote", claim if isinstance(claim, Claim) else None, about=about)]

    def _joined(self, text: str, readings: list[Reading]) -> Reading:
        """With any whole sentence beside them that is a claim."""
        heard = (self.of_cards(each.strip()) for each in _SENTENCE.findall(text))
        claims = [each for each in heard if each and each.kind == "claim"]
        # An accusation may repeat the other's words, which would look like a claim.
        also = claims if readings[0].kind in ("deny", "confess") else []
        return replace(readings[0], also=(*readings[1:], *also))
