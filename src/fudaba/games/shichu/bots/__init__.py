"""Shichū Kyūkatsu's bots."""

from fudaba.decks import Deck
from fudaba.engine import Action, Rng
from fudaba.games.shichu.bots.goals import goals_of
from fudaba.games.shichu.bots.habits import hopeful, weighed
from fudaba.games.shichu.bots.showdowns import Seen, Showdowns, scorer_of
from fudaba.games.shichu.options import HAND, Options
from fudaba.games.shichu.rules import BUTA, ShichuKyukatsu
from fudaba.games.shichu.scoring import held_yaku
from fudaba.games.shichu.solution import find, position_of
from fudaba.kit.bots import Bot, Mover, RandomBot
from fudaba.kit.search import best


class Normal(Bot):
    """Plays its own hand sensibly, and declares for the best margin."""

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        if not seen.legal or seen.wait.kind == "pause":
            return None
        if seen.wait.name == "declare":
            return self.declare(seen)
        return self.keep(seen, rng) if seen.wait.name == "keep" else self.exchange(seen, rng)

    def keep(self, seen: Seen, rng: Rng) -> Action:
        return _keep(
            seen.setup.options, seen.setup.deck, seen.view.hand, seen.view.discards[seen.seat]
        )

    def exchange(self, seen: Seen, rng: Rng) -> Action:
        return _exchange(seen.setup.options, seen.setup.deck, seen.view.hand, seen.view.discards)

    def declare(self, seen: Seen) -> Action:
        yaku = scorer_of(seen).best_declaration(seen.view.shown, seen.seat)
        return Action("declare", number=yaku)


def _keep(options: Options, deck: Deck, hand: list[int], gone: list[int]) -> Action:
    draws = options.exchange_size * bool(options.exchanges)
    _, order = goals_of(deck, options.sets).rank(hand, gone, draws)
    return Action("discard", tuple(sorted(order[:-HAND])))


def _exchange(options: Options, deck: Deck, hand: list[int], discards: list[list[int]]) -> Action:
    goals, gone = goals_of(deck, options.sets), tuple(sorted(discards[0] + discards[1]))
    stake = options.weakness / (2 if options.half_steal else 1)
    return Action("exchange", weighed(goals, tuple(hand), gone, options.exchange_size, stake))


def quick(state: ShichuKyukatsu) -> Mover:
    def move(seat: int, rng: Rng) -> Action | None:
        if state.wait.name == "declare":
            return Action("declare", number=state.scorer.best_declaration(state.hands, seat))
        hand = sorted(state.hands[seat])
        if state.wait.name == "keep":
            return _keep(state.options, state.deck, hand, state.discards[seat])
        return _exchange(state.options, state.deck, hand, state.discards)

    return move


class Easy(Normal):
    """Stands on any yaku, is drawn to dear ones, and never thinks of weakness cards."""

    def exchange(self, seen: Seen, rng: Rng) -> Action:
        options = seen.setup.options
        goals = goals_of(seen.setup.deck, options.sets)
        return Action("exchange", hopeful(goals, tuple(seen.view.hand), options.exchange_size))

    def declare(self, seen: Seen) -> Action:
        deck = seen.setup.deck
        if held := held_yaku(deck, seen.view.hand):
            return Action("declare", number=max(held, key=lambda yaku: deck.yaku[yaku].points))
        return BUTA


class Searcher(Normal):
    """Plays every exchange out to the showdown, against hands that fit the opponent's discards."""

    def keep(self, seen: Seen, rng: Rng) -> Action:
        return best(seen.legal, Showdowns(seen, rng)) or super().keep(seen, rng)

    def exchange(self, seen: Seen, rng: Rng) -> Action:
        return best(seen.legal, Showdowns(seen, rng)) or super().exchange(seen, rng)


class Hard(Searcher):
    """Plays the solution where there is one."""

    def exchange(self, seen: Seen, rng: Rng) -> Action:
        if (solution := find(seen.setup)) is None:
            return super().exchange(seen, rng)
        left = rng.random()
        for cards, chance in solution.mix(*position_of(seen)).items():  # noqa: B007
            if (left := left - chance) < 0:
                break
        return Action("exchange", cards)


BOTS: dict[str, Bot] = {"random": RandomBot(), "easy": Easy(), "normal": Normal(), "hard": Hard()}
