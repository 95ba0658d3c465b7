"""Reading a whole line: talk about cards by the grammars, and the rest by its cues."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from fudaba.games.rabbit.hearing.cardtalk import marks_of, understand
from fudaba.games.rabbit.hearing.cues import Cues, cues_of
from fudaba.games.rabbit.hearing.facts import Amount, Numbers
from fudaba.games.rabbit.hearing.folding import fold, is_japanese
from fudaba.games.rabbit.hearing.lexicon import share_known
from fudaba.games.rabbit.hearing.meaning import Claim, Kind, Question, Reading
from fudaba.games.rabbit.hearing.people import NAME, People, with_names_marked
from fudaba.games.rabbit.hearing.verdicts import verdicts_in

_MOST_LETTERS = 300
_MOSTLY = 0.8
_PLAIN_KINDS: tuple[Kind, ...] = (
    *("ask_opinion", "clash", "repeat", "refuse", "unsure", "hurry", "why", "disagree", "agree"),
)
_CALLED = re.compile(rf"^\W*({NAME})(?:[,:.]| (?=[^a-z])|に(?:質問|聞))[,:. ]*|[,. ]+({NAME})(\W*)$")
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
    # Before names are looked for, as someone may be called Max or 大.
    if found := hearer.of_cards(text):
        return found
    text = with_names_marked(text, names)
    if called := _CALLED.search(text):
        people = People(speaker, People.seat_of(called[1] or called[2]))
        rest = f"{text[: called.start()]}{text[called.end() :]}{called[3] or ''}"
        if found := replace(hearer, people=people).of_cards(rest):
            return found
    return hearer.of_people(text)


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
        if {"ME", "YOU"} <= marks:
            return None
        asks = "ME" not in marks and ("ASK" in marks or self.asking)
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
            return next((each for each in question.answers if said == each), None)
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
        readings = verdicts_in(text, cues, self.people) or self._others_cards(text, cues)
        if readings:
            return self._joined(text, readings)
        to = next(self.people.named(text), self.people.to)
        is_of_cards = self._is_of_cards(text, cues)
        for kind in _PLAIN_KINDS:
            if cues.plain[kind].search(text) and (kind in _PLAIN_KINDS[:4] or not is_of_cards):
                return Reading(kind, to=to)
        return self._among_chat(text, cues) if is_of_cards else Reading("chat", to=to)

    def _is_of_cards(self, text: str, cues: Cues) -> bool:
        if cues.cards.search(text):
            return True
        lang = "ja" if is_japanese(text) else "en"
        return bool(cues.maybe_cards.search(text)) and share_known(text, lang) >= _MOSTLY

    def _among_chat(self, text: str, cues: Cues) -> Reading:
        """Whole sentences of greeting may stand beside it. Any other might take it back."""
        sentences = [each for each in _SENTENCE.findall(text) if not cues.courtesy.fullmatch(each)]
        rest = "".join(sentences).strip()
        return (rest != text and self.of_cards(rest)) or Reading("unknown")

    def _others_cards(self, text: str, cues: Cues) -> list[Reading]:
        named = list(dict.fromkeys(self.people.named(text)))
        is_hearsay = cues.hearsay.search(text)
        if len(named) > 1 or not (named or (is_hearsay and cues.you.search(text))):
            return []
        about = named[0] if named else self.people.to
        as_you = re.sub(NAME, cues.as_you, text)
        if found := replace(self, people=People(self.people.speaker, about)).of_cards(as_you):
            return [found]
        if not (is_hearsay and self._is_of_cards(text, cues)) or cues.me.search(text):
            return []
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
