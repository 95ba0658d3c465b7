"""When a table's bots are asked for their moves, and when those land: at a human pace."""

from dataclasses import dataclass
from typing import Any

from fudaba.bots import make_bot
from fudaba.engine import READY, Action, Observation, Rng
from fudaba.room import pace
from fudaba.room.live_game import Countdown, LiveGame
from fudaba.room.signals import Think
from fudaba.room.state import Room


def think(level: str, seen: Observation[Any, Any], rng: Rng) -> Action | None:
    return make_bot(seen.game, level).choose(seen, rng)


@dataclass(slots=True, eq=False)
class Plan:
    """One seat's next move."""

    seat: int
    due: float
    aside: bool
    """The seat is not awaited."""
    next_at: float | None
    """When to ask the bot, or once it has decided, to land its move. None is to do nothing."""
    decided: bool = False
    action: Action | None = None
    settled: bool = False
    """What is said no longer brings it forward."""
    thinking: bool = False
    again: bool = False
    """It replaces a plan that someone's words overtook."""

    def decide(self, action: Action | None) -> None:
        self.decided, self.action, self.next_at = True, action, self.due


class BotSeats:
    __slots__ = ("_asks", "_hearings", "_nudged", "_steps", "_wait", "plans")

    def __init__(self) -> None:
        self.plans: dict[int, Plan] = {}
        self._wait = (0, 0)
        self._steps = 0
        self._asks: dict[int, int] = {}
        self._nudged: set[int] = set()
        self._hearings: dict[Action, float] = {}
        """By final word, until when it is held back."""

    @property
    def thinking(self) -> bool:
        return bool(self.plans) and any(plan.thinking for plan in self.plans.values())

    def nudge(self, room: Room) -> None:
        """Ask every bot once, awaited or not: a person may want something said again."""
        self._nudged = set(room.bots)

    def plan(self, room: Room, game: LiveGame, now: float) -> None:
        """Bring the plans into line with the table."""
        wait = game.match.wait
        if self._wait != (game.deal.number, wait.id):
            self._wait, self._asks, self._hearings = (game.deal.number, wait.id), {}, {}
            self.plans.clear()
        steps = game.match.steps
        spoken_to = self._steps != len(steps) and bool(steps) and steps[-1].seat not in room.bots
        self._steps = len(steps)
        awaited = [seat for seat in wait.seats if seat in room.bots]
        self._nudged.intersection_update(room.bots)
        asides = sorted(self._nudged.difference(awaited))
        for seat, held in list(self.plans.items()):
            if seat not in (asides if held.aside else awaited):
                del self.plans[seat]
        for seat in asides:
            if seat not in self.plans:
                self._schedule(game, seat, now + pace.ASIDE)
        for seat in awaited:
            plan = self.plans.get(seat)
            if plan is None:
                delay = pace.delay(
                    game,
                    self._rng(game, "pace", seat),
                    guided=room.roster.guided,
                    watched_only=len(awaited) == len(wait.seats),
                )
                self._schedule(game, seat, now + delay)
            elif spoken_to and pace.is_talk(game) and not plan.settled:
                sooner = now + pace.reply_delay(self._rng(game, "reply", seat))
                if self._apart(seat, sooner) < plan.due:
                    self._schedule(game, seat, sooner)
            elif spoken_to and pace.is_talk(game) and not plan.again:
                # Or it would seem to answer those words. Only once, so that it cannot be stalled.
                self._schedule(game, seat, now + pace.reply_delay(self._rng(game, "reply", seat)))
                self.plans[seat].again = True

    def _rng(self, game: LiveGame, stream: str, seat: int) -> Rng:
        asks = self._asks.get(seat, 0)
        return Rng(game.deal.seed, f"{stream}/{seat}/{game.match.wait.id}/{asks}")

    def _apart(self, seat: int, due: float) -> float:
        for taken in sorted(plan.due for plan in self.plans.values() if plan.seat != seat):
            if abs(due - taken) < pace.BETWEEN_LINES:
                due = taken + pace.BETWEEN_LINES
        return due

    def _schedule(self, game: LiveGame, seat: int, due: float) -> None:
        wait = game.match.wait
        due = self._apart(seat, due) if pace.is_talk(game) else due
        plan = self.plans[seat] = Plan(seat, due, seat not in wait.seats, due - pace.THINKING)
        if wait.kind == "pause" and not plan.aside:
            plan.decide(READY)

    def ask(self, room: Room, game: LiveGame, plan: Plan) -> list[Think]:
        seat, plan.next_at = plan.seat, None
        if not game.match.legal(seat):
            self._nudged.discard(seat)
            return []
        character = room.characters.get(seat)
        seen = game.observe(seat, character.voice if character else "polite")
        question = (room.bots[seat], seen, self._rng(game, "bot", seat))
        self._asks[seat] = self._asks.get(seat, 0) + 1
        plan.settled = plan.thinking = True
        return [Think(plan, think, question)]

    def hear(
        self,
        room: Room,
        countdown: Countdown,
        now: float,
        plan: Plan,
        action: Action | None,
        failed: bool,
    ) -> None:
        """Take a bot's answer, unless the table has moved on meanwhile."""
        plan.thinking = False
        if not (game := room.game) or self.plans.get(plan.seat) is not plan:
            return
        wait = game.match.wait
        people = set(wait.seats).difference(room.bots)
        if action and pace.needs_hearing(game, action, people, countdown.left(now)):
            # Only once, or talking on and on would keep the bot from ever deciding.
            until = self._hearings.setdefault(action, now + pace.HEARING)
            if now + pace.THINKING < until:
                self._schedule(game, plan.seat, until + pace.THINKING)
                return
        if action and wait.kind == "race":
            plan.due = now - countdown.elapsed(wait, now) + action.ms / 1000
        if action or plan.aside or pace.is_talk(game):
            plan.decide(action)
        elif failed and wait.kind != "race":
            del self.plans[plan.seat]

    def land(self, game: LiveGame, plan: Plan) -> Action | None:
        """The move to make now."""
        plan.next_at = None
        if plan.action != READY:
            self._nudged.discard(plan.seat)
        if game.match.wait.kind in ("turn", "sealed") or pace.is_talk(game):
            del self.plans[plan.seat]  # If the seat is still awaited, it is asked again.
        return plan.action
