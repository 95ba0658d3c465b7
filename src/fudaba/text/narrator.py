"""Events and problems as sentences. A variable's name says what its value stands for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fudaba.decks import Card, Deck, Yaku, default_deck
from fudaba.decks.steps import invented_name
from fudaba.engine import Event
from fudaba.problems import Problem
from fudaba.text.catalogue import Language, has, say


def name_of(named: Card | Yaku, lang: Language) -> str:
    return named.english if lang == "en" and named.english else named.name


@dataclass(frozen=True)
class Narrator:
    """Tells one table's events. The browser's `narrator.js` follows the same conventions."""

    lang: Language
    game: str = ""
    deck: Deck = field(default_factory=default_deck)
    names: Sequence[str] = ()

    def event(self, event: Event) -> str:
        """The game's own `GAME-event-CODE`, or else the `engine-event-CODE` that games share."""
        own = f"{self.game}-event-{event.code}"
        return self.say(own if has(own) else f"engine-event-{event.code}", event.args)

    def say(self, message_id: str, args: Mapping[str, Any]) -> str:
        words = {name: self._word(name, args[name]) for name in args if name != "quotes"}
        if "remark" in args:
            quotes = (self._quote(each, args["seat"]) for each in args["quotes"])
            words["quotes"] = say(self.lang, f"{self.game}_voice-and").join(quotes)
            words["remark"] = say(self.lang, f"{self.game}_voice-{args['remark']}", **words)
        return say(self.lang, message_id, **words)

    def _quote(self, quote: Mapping[str, Any], speaker: int) -> str:
        seat = quote.get("seat")
        return say(
            self.lang,
            f"{self.game}_voice-quote",
            words=(quote.get("text") or self._word("phrase", quote["phrase"])).rstrip("。."),
            asked=self._quote(quote["asked"], speaker) if "asked" in quote else "none",
            whose="none" if seat is None else "own" if seat == speaker else "other",
            name="" if seat is None else self.names[seat],
        )

    def _word(self, name: str, value: Any) -> Any:
        if value is None:
            return "none"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, list | tuple):
            words = (str(self._word(name.removesuffix("s"), item)) for item in value)
            return say(self.lang, "engine-list-separator").join(words)
        match name:
            case "seat" | "target":
                return self.names[value]
            case "card":
                return name_of(self.deck.cards[value], self.lang)
            case "yaku":
                return name_of(self.deck.yaku[value], self.lang)
            case "effect" if invented_name(value):
                return invented_name(value)
            case "attribute" | "effect":
                return say(self.lang, f"card-{name}-{value}")
            case "phrase":
                return say(self.lang, f"{self.game}-phrase-{value}")
        return value


def explain(problem: Problem, lang: Language) -> str:
    """A problem in words. A detail may be a problem too, and `problems` lists more, a line each.

    Details never name a seat, card or yaku by id, since no table comes with them.
    """
    details: dict[str, Any] = {
        name: explain(value, lang) if isinstance(value, Problem) else value
        for name, value in problem.details.items()
    }
    listed = [explain(each, lang) for each in details.pop("problems", ())]
    return "\n".join([Narrator(lang).say(problem.code, details), *listed])
