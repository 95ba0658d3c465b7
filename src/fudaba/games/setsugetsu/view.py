"""What a seat sees of Setsugetsu Fūka."""

from msgspec import Struct

from fudaba.engine import Action, Observation, Rng
from fudaba.engine.piles import take, unseen
from fudaba.games.setsugetsu.options import Options
from fudaba.games.setsugetsu.rules import SetsugetsuFuka, Settled


class View(Struct, frozen=True):
    counts: list[int]
    pot: int
    dealer: int
    turned: list[int]
    """The card that each seat turned up, only while call cards are being learnt."""
    call_card: int | None
    """Likewise."""
    choices: list[int]
    flipped: list[int]
    """By seat, while a flip is open."""
    pressed: Action | None
    """This seat's own press on the open flip."""
    flips: int
    restored: bool
    restored_for: int
    last: Settled | None


def view(state: SetsugetsuFuka, seat: int | None) -> View:
    learning = state.wait.name == "learn"
    return View(
        counts=list(map(len, state.hands)),
        pot=len(state.pot),
        dealer=state.dealer,
        turned=state.turned[:] if learning else [],
        call_card=state.call_card(seat) if learning and seat is not None else None,
        choices=[] if seat is None else state.choices[seat][:],
        flipped=state.flipped[:],
        pressed=None if seat is None else state.pressed[seat],
        flips=state.flips,
        restored=state.restored,
        restored_for=state.restored_for,
        last=state.last,
    )


def turned_cards(seen: Observation[Options, View]) -> list[int]:
    """The card that each seat turned up, as a perfect memory has them."""
    opening = seen.history[: seen.setup.players + 1]
    return [event.args["card"] for event in opening if event.code == "turned"]


def sample(seen: Observation[Options, View], rng: Rng) -> SetsugetsuFuka:
    state, known = seen.blank(SetsugetsuFuka, rng), seen.view
    state.pot = rng.shuffled(unseen(state.deck.sets(state.options.sets), known.flipped))
    state.hands = [take(state.pot, count) for count in known.counts]
    state.turned, state.flipped = turned_cards(seen), known.flipped[:]
    state.choices = [state.choices_around(state.call_card(seat)) for seat in state.everyone]
    state.choices[seen.seat] = known.choices[:]
    state.pressed = [known.pressed if seat == seen.seat else None for seat in state.everyone]
    state.dealer, state.flips, state.last = known.dealer, known.flips, known.last
    state.restored, state.restored_for = known.restored, known.restored_for
    return state
