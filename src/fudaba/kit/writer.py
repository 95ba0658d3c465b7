"""What a game's guide is written with."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic

from fudaba.engine import Setup
from fudaba.engine.options import Origin
from fudaba.engine.state import OptionsT
from fudaba.kit.arranged import Arranged
from fudaba.kit.guide import Example, Guide, Row, Section, Step
from fudaba.kit.house_rules import differences
from fudaba.text.catalogue import Language, has, say
from fudaba.text.narrator import Narrator

_MOST_NAMED = 5


class Writer(Generic[OptionsT]):
    """Steps name the options that they depend on.

    Their switches, numbers and choices become the message's variables, and if one of them
    differs from the standard game the step is marked as changed, with that option's origin.
    """

    def __init__(self, arrangement: Arranged, lang: Language, players: int | None) -> None:
        self.game, self.deck, self.lang = arrangement.game, arrangement.deck, lang
        self.sizes = arrangement.table_sizes() if players is None else [players]
        self.setup: Setup[OptionsT] = arrangement.setup(players or arrangement.usual_size())
        """The table at which the examples are played."""
        self.options = self.setup.options
        self.effects: list[str | None] = [None] * len(self.deck.cards)
        self._changed = {each.name: each.origin for each in differences(arrangement, lang)}
        self._narrator = Narrator(lang, self.game.name, self.deck)
        self._sections: list[Section] = []

    def word(self, key: str, /, **args: Any) -> str:
        """The game's own `GAME_guide-KEY`, or else the `guide-KEY` that games share."""
        own = f"{self.game.name}_guide-{key}"
        return self._narrator.say(own if has(own) else f"guide-{key}", args)

    def names(self, cards: Iterable[int]) -> str:
        listed = list(cards)
        return self.word("names", cards=listed[:_MOST_NAMED], more=len(listed) > _MOST_NAMED)

    def of_kind(self, kind: str) -> list[int]:
        return [card for card, face in enumerate(self.deck.cards) if face.kind == kind]

    def section(self, name: str, diagram: str = "", page: str = "") -> None:
        self._sections.append(Section(name, self.word(f"section-{name}"), diagram, page, [], []))

    def rule(self, key: str, /, *options: str, **args: Any) -> None:
        """One of the source's rules."""
        self.step("source", key, *options, **args)

    def ruling(self, key: str, /, *options: str, detail: bool = True, **args: Any) -> None:
        """What we decided where the source is silent."""
        self.step("ruling", key, *options, detail=detail, **args)

    def variation(self, key: str, /, *options: str, **args: Any) -> None:
        """A step that exists only once the first of its options has been changed."""
        if options[0] in self._changed:
            self.step("variation", key, *options, **args)

    def step(
        self,
        origin: Origin,
        key: str,
        /,
        *options: str,
        detail: bool = False,
        pictured: Sequence[int] = (),
        **args: Any,
    ) -> None:
        schema = self.options.schema()
        values = {
            name: getattr(self.options, name)
            for name in options
            if schema[name].kind in ("switch", "number", "choice")
        }
        label = say(self.lang, f"engine-origin-{origin}")
        changed = next((name for name in options if name in self._changed), None)
        if changed:
            origin, label, detail = schema[changed].rule.origin, self._changed[changed], False
        text = self.word(key, **values, **args)
        step = Step(text, origin, label, bool(changed), tuple(pictured[:_MOST_NAMED]), detail)
        self._sections[-1].steps.append(step)

    def sets(self) -> None:
        """How many sets to take."""
        key = "sets-agreed" if "sets" in self._changed else "sets"
        self.rule(key, "sets", **self._table())

    def example(self, key: str, rows: list[Row], result: str = "", detail: bool = False) -> None:
        self._sections[-1].examples.append(Example(self.word(key), rows, result, detail))

    def _table(self) -> dict[str, int]:
        total = getattr(self.options, "sets", 0) * len(self.deck.cards)
        return {"players": self.setup.players, "total": total}

    def finished(self) -> Guide:
        low, high = self.sizes[0], self.sizes[-1]
        players = self.word("players" if low < high else "exact-players", low=low, high=high)
        sets = getattr(self.options, "sets", 0)
        varies = low < high and "sets" not in self._changed
        cards = self.word("cards", sets=sets, varies=varies, **self._table())
        return Guide(self.word("goal"), [players, cards], self._sections, self.effects)
