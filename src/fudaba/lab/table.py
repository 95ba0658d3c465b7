"""A table of bots."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from fudaba.bots import LEVELS, Bot, ReflexBot, load_bot, make_bot
from fudaba.bots.levels import bot_raised
from fudaba.engine import Action, Game, Match, Observation, Rng, Setup
from fudaba.games import MANIFESTS
from fudaba.kit.figures import Played
from fudaba.lab.figures import figures_of
from fudaba.lab.sitting import MOST_WAITS, Sitting
from fudaba.problems import Illegal, Problem


def find_bot(game: str, name: str) -> Bot:
    """A level, or an author's own `module:Class`."""
    return load_bot(name) if ":" in name or "." in name else make_bot(game, name)


class Table:
    """Plays games one after another. Game `number` is the same wherever and whenever it is played.

    Built-in bots take the unchecked path. Every move of anyone else's bot is checked first.
    """

    _match: Match[Any, Any]

    def __init__(
        self,
        game: Game[Any, Any],
        setup: Setup[Any],
        names: Sequence[str],
        seed: int,
        cpu_seconds: float | None = None,
    ) -> None:
        self._deadline = cpu_seconds and time.process_time() + cpu_seconds
        self._game, self._setup, self._names, self._seed = game, setup, names, seed
        self._figures = figures_of(game.name)
        self._bots = [find_bot(game.name, name) for name in names]
        self._checked = [name not in LEVELS for name in names]
        # These need no view and no history, which are most of the cost of a move.
        self._picks = [bot.pick if isinstance(bot, ReflexBot) else None for bot in self._bots]
        is_built_in = not any(self._checked)
        self._quick = (
            MANIFESTS[game.name].bots().quick if is_built_in and "normal" in names else None
        )
        # Events cost as much as the rules do, and only a history or the figures need them.
        self._has_events = self._figures.needs_events or not all(
            isinstance(bot, ReflexBot) or (self._quick and name == "normal")
            for bot, name in zip(self._bots, names, strict=True)
        )

    def play(self, number: int) -> Played[Any]:
        """Bot `b` sits in seat `(b + number) % players`."""
        sitting, figures = self._deal(number), self._figures
        state, movers, rngs = sitting.state, self._movers, self._rngs
        order, standings, notes = figures.order(state), [], []
        every, watched, verbs = figures.standing_every, figures.watched, sitting.verbs
        reactions: list[Rng] = []
        for waits in range(MOST_WAITS):
            if not waits % every:
                standings.append(figures.standing(state))
            wait = state.wait
            if wait.kind == "turn":  # As `Sitting.settle` would, which costs a third more.
                seat = wait.seats[0]
                action = movers[seat](seat, rngs[seat])
                if wait.name == watched:
                    notes.append(figures.note(state, action))
                if action is None:
                    sitting.expire()
                else:
                    state.apply(seat, action)
                    verbs.append(action.verb)
                    sitting.thoughts += 1
            elif wait.kind == "pause":
                sitting.look()
            elif wait.kind == "floor":
                self._open_floor(sitting)
            elif outcome := state.outcome:
                seconds = sitting.seconds + sitting.thoughts * figures.thinking_seconds
                events = state.events or []
                return Played(state, outcome, order, standings, events, verbs, notes, seconds)
            else:
                if wait.kind == "race" and not reactions:
                    reactions = [sitting.stream(f"reactions {bot}") for bot in self._seated]
                chance = reactions if wait.kind == "race" else rngs
                sitting.take([movers[seat](seat, chance[seat]) for seat in wait.seats])
        raise Problem("lab-endless", game=number + 1, waits=MOST_WAITS)

    def _deal(self, number: int) -> Sitting:
        self._number, key = number, f"{self._seed}/{number}"
        self._check_time()
        if any(self._checked):
            self._match = Match(self._game, self._setup, key)
            state = self._match.state
        else:
            state = self._game.deal(self._setup, key, [] if self._has_events else None)
        sitting = Sitting(self._game, self._setup, state, key)
        seated = [(seat - number) % state.players for seat in state.everyone]
        quick = self._quick and self._quick(state)
        self._rngs = [Rng(key, f"bot {bot}") for bot in seated]
        self._seated = seated
        self._movers = [
            quick if quick and self._names[bot] == "normal" else partial(self._ask, sitting, bot)
            for bot in seated
        ]
        return sitting

    def _open_floor(self, sitting: Sitting) -> None:
        asking = sitting.settle()
        seat = next(asking, None)
        while seat is not None:
            action = self._movers[seat](seat, self._rngs[seat])
            try:
                seat = asking.send(action)
            except StopIteration:
                return

    def _check_time(self) -> None:
        if self._deadline and time.process_time() > self._deadline:
            raise Problem("lab-too-slow")

    def _ask(self, sitting: Sitting, bot: int, seat: int, rng: Rng) -> Action | None:
        player, state = self._bots[bot], sitting.state
        if self._checked[bot]:
            seen = sitting.observe(seat)
            return self._ask_and_check(bot, replace(seen, history=tuple(seen.history)), rng)
        if pick := self._picks[bot]:
            return pick(state.wait, legal, rng) if (legal := state.legal(seat)) else None
        self._check_time()
        return player.choose(sitting.observe(seat), rng)

    def _ask_and_check(self, bot: int, seen: Observation[Any, Any], rng: Rng) -> Action | None:
        where = {"bot": self._names[bot], "game": self._number + 1, "wait": seen.wait.name}
        try:
            action = self._bots[bot].choose(seen, rng)
        except (Exception, SystemExit) as error:
            raise bot_raised(error, **where) from error
        if action is None:
            return None
        try:
            if not isinstance(action, Action):
                raise TypeError
            self._match.check(seen.seat, action)
        except Illegal as why:
            raise Problem("lab-bot-illegal", move=repr(action)[:200], why=why, **where) from why
        except (TypeError, AttributeError):  # Nothing has checked the types of its fields.
            raise Problem("lab-bot-no-action", move=repr(action)[:200], **where) from None
        return replace(action, cards=tuple(sorted(action.cards)))
