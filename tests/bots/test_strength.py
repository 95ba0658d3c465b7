"""Small seeded ladders, to catch a bot that has lost its wits. The benchmark measures properly."""

from statistics import fmean

import pytest
from msgspec.structs import replace

from fudaba.bots import make_bot
from fudaba.engine import Rng
from fudaba.games import GAMES
from fudaba.kit import search
from tests.support.bots import deal, play


def win_rate(game, stronger, weaker, deals):
    bots, wins = [make_bot(game, stronger), make_bot(game, weaker)], 0
    for seed in range(deals):
        for seat in (0, 1):
            ranks = play(deal(game, seed, 2), bots[::-1] if seat else bots).outcome.ranks
            wins += (ranks[seat] == 1) / ranks.count(1)
    return wins / (2 * deals)


@pytest.mark.parametrize(
    ("game", "stronger", "weaker", "deals", "least"),
    [
        ("aien", "easy", "random", 60, 0.53),
        ("aien", "normal", "easy", 60, 0.6),
        ("kaiko", "easy", "random", 150, 0.53),
        ("kaiko", "normal", "easy", 150, 0.53),
        ("kaiko", "hard", "random", 60, 0.6),
        ("setsugetsu", "easy", "random", 10, 0.8),
        ("setsugetsu", "normal", "easy", 10, 0.8),
        ("setsugetsu", "hard", "normal", 10, 0.8),
        ("shichu", "easy", "random", 80, 0.55),
        ("shichu", "normal", "easy", 80, 0.55),
    ],
)
def test_a_level_beats_a_lower_one(game, stronger, weaker, deals, least):
    assert win_rate(game, stronger, weaker, deals) > least


def test_aiens_hard_bot_beats_normal_by_counting_alone(monkeypatch):
    """What its search adds is too little for a short ladder to show. The next test weighs it."""
    monkeypatch.setattr(search, "THOUGHT", 0)
    assert win_rate("aien", "hard", "normal", 200) > 0.53


def positions(game):
    """What a seat saw and chose, all through one game after another."""
    for seed in range(100):
        choices = []
        bots = [make_bot(game, "normal")] * 2
        play(deal(game, seed, 2), bots, watch=lambda *choice, to=choices: to.append(choice))
        yield from choices


def wins_after(seen, action, deals=100):
    """How often it wins by the rules themselves, with none of the search's own playouts."""
    game, bot, wins = GAMES[seen.game], make_bot(seen.game, "normal"), 0
    for number in range(deals):
        rng = Rng(number, "judge")
        state = game.sample(seen, rng)
        state.apply(seen.seat, action)
        while not state.outcome:
            seat = state.wait.seats[0]
            view, legal = game.view(state, seat), state.legal(seat)
            state.apply(seat, bot.choose(replace(seen, view=view, legal=legal), rng))
        wins += (state.outcome.ranks[seen.seat] == 1) / state.outcome.ranks.count(1)
    return wins / deals


@pytest.mark.slow
def test_aiens_hard_bot_wins_more_where_its_search_overrules_its_counting(monkeypatch):
    hard, gains = make_bot("aien", "hard"), []
    for seen, _ in positions("aien"):
        searched = hard.choose(seen, Rng(1))
        with monkeypatch.context() as patch:
            patch.setattr(search, "THOUGHT", 0)
            counted = hard.choose(seen, Rng(1))
        if searched != counted:
            gains.append(wins_after(seen, searched) - wins_after(seen, counted))
        if len(gains) == 6:
            break
    assert len(gains) == 6
    assert fmean(gains) > 0.03


def wins_after_passing(state, action, deals=60):
    """The first seat's, on the hands as they really lie, if the rest is passed at random."""
    wins = 0
    for number in range(deals):
        trial = state.clone()
        trial.rng = Rng(number, "judge")
        trial.rng.shuffle(trial.hidden)
        trial.apply(0, action)
        while not trial.outcome:
            trial.timeout()
        wins += (trial.outcome.ranks[0] == 1) / trial.outcome.ranks.count(1)
    return wins / deals


@pytest.mark.slow
def test_a_pass_that_kaikos_search_marks_as_better_wins_more():
    hard, bots, gains = make_bot("kaiko", "hard"), [make_bot("kaiko", "random")] * 2, []
    for seed in range(50):
        match = play(deal("kaiko", seed, 2), bots, lambda m: len(m.steps) > 8 and m.legal(0))
        seen = match.observe(0)
        if seen.wait.name == "pass" and (better := hard.improve(seen, seen.legal[0], Rng(1))):
            gain = wins_after_passing(match.state, better.action)
            gains.append(gain - wins_after_passing(match.state, seen.legal[0]))
    assert len(gains) >= 5
    assert fmean(gains) > 0.03
