"""What every game must do, at every table size and under generated rules, decks and inventions."""

import os
import subprocess
import sys
from collections import Counter
from itertools import islice, permutations

import msgspec
import pytest

from fudaba.engine import Action, Match, Record, Rng
from fudaba.engine.match import replay
from fudaba.games import GAMES
from fudaba.problems import Illegal
from tests.support.tables import any_input, filled_in, generated_setup, played_out

GENERATED = int(os.environ.get("FUDABA_TEST_TABLES", "24"))
TABLES = [
    *(
        pytest.param(game, game.setup(players), players, id=f"{game.name}-{players}-players")
        for game in GAMES.values()
        for players in game.seats
    ),
    *(
        pytest.param(game, game.setup(rules=rules), 0, id=f"{game.name}-{preset}")
        for game in GAMES.values()
        for preset, rules in game.presets.items()
    ),
    *(
        pytest.param(game, generated_setup(game, seed), seed, id=f"{game.name}-generated-{seed}")
        for game in GAMES.values()
        for seed in range(GENERATED)
    ),
]
every_table = pytest.mark.parametrize(("game", "setup", "seed"), TABLES)


def moments(game, setup, seed, share=1):
    """The match at its start, and then at about one in `share` of its positions."""
    match, rng, picker = Match(game, setup, seed), Rng(seed, "player"), Rng(seed, "picker")
    while not match.outcome:
        assert len(match.steps) < 20_000, "the game does not end"
        if not match.steps or picker.below(share) == 0:
            yield match
        any_input(match, rng)
    yield match


def snapshot(state):
    twin = state.clone()
    fields = [name for name in state.__dataclass_fields__ if name not in ("rng", "events")]
    return [getattr(twin, name) for name in fields], twin.rng.below(1 << 30)


def sent_to(game, state, seat):
    legal = [] if seat is None else state.legal(seat)
    return msgspec.json.encode([game.view(state, seat), legal, state.wait])


@every_table
def test_it_ends_with_every_card_and_replays_the_same(game, setup, seed):
    dealt = None
    for match in moments(game, setup, seed):
        dealt = dealt or Counter(match.state.all_cards())
        assert Counter(match.state.all_cards()) == dealt
        assert all(match.legal(seat) for seat in match.wait.seats)
    if game.uses_deck:
        assert dealt == Counter(setup.deck.sets(setup.options.sets))
    assert min(match.outcome.ranks) == 1
    assert len(match.outcome.ranks) == len(match.outcome.scores) == setup.players
    record = Record.decode(match.record().encode())
    assert record == match.record()
    *_, again = replay(game, record)
    assert snapshot(again.state) == snapshot(match.state)


@every_table
def test_every_legal_action_applies_and_leaves_the_original_alone(game, setup, seed):
    rng = Rng(seed, "test")
    for match in islice(moments(game, setup, seed, share=8), 15):
        before, cards = snapshot(match.state), sorted(match.state.all_cards())
        for seat in range(setup.players):
            legal = match.legal(seat)
            assert len(legal) == len(set(legal))
            for action in legal:
                twin, move = match.state.clone(), filled_in(match, action, rng)
                match.check(seat, move, match.wait.id)
                twin.apply(seat, move)
                assert sorted(twin.all_cards()) == cards
        assert snapshot(match.state) == before


@every_table
def test_a_refused_action_changes_nothing(game, setup, seed):
    rng = Rng(seed, "test")
    tried = [Action("dance"), Action("timeout"), Action("play", (-1,)), Action("play", (999, 999))]
    for match in islice(moments(game, setup, seed, share=8), 15):
        before, logged = snapshot(match.state), (len(match.steps), len(match.events))
        for seat in (-1, *range(setup.players), setup.players):
            legal = match.legal(seat)
            tried += rng.shuffled(legal)[:2]
            for action in rng.shuffled(tried)[:8]:
                stale = action in legal
                with pytest.raises(Illegal):
                    match.play(seat, action, match.wait.id - 1 if stale else None)
        assert snapshot(match.state) == before
        assert (len(match.steps), len(match.events)) == logged


@every_table
def test_a_timeout_always_makes_progress(game, setup, seed):
    for match in moments(game, setup, seed, share=2):
        if not match.outcome:
            twin = match.state.clone()
            twin.timeout()
            assert twin.wait.id > match.wait.id
    abandoned = Match(game, setup, seed)
    while not abandoned.outcome:
        assert len(abandoned.steps) < 20_000, "timeouts alone do not end the game"
        abandoned.expire()


def all_at_once(game, setup, seed):
    return (m for m in moments(game, setup, seed) if m.wait.kind in ("sealed", "race"))


SEALING = {name for name, game in GAMES.items() if any(all_at_once(game, game.setup(), 0))}
assert {"shichu", "kaiko", "setsugetsu"} <= SEALING


@pytest.mark.parametrize(
    ("game", "setup", "seed"), [table for table in TABLES if table.values[0].name in SEALING]
)
def test_the_arrival_order_of_sealed_choices_does_not_matter(game, setup, seed):
    rng = Rng(seed, "test")
    for match in islice(all_at_once(game, setup, seed), 6):
        choices = [(s, filled_in(match, rng.choice(match.legal(s)), rng)) for s in match.wait.seats]
        results = []
        for order in [*islice(permutations(choices), 2), choices[::-1], rng.shuffled(choices)]:
            twin = match.state.clone()
            twin.events = []
            for seat, action in order:
                twin.apply(seat, action)
            results.append((snapshot(twin), twin.events))
        assert all(result == results[0] for result in results)


@every_table
def test_changing_only_unseen_cards_changes_nothing_that_a_seat_is_sent(game, setup, seed):
    rng = Rng(seed, "test")
    for match in islice(moments(game, setup, seed, share=4), 30):
        if match.outcome:
            break
        seat = rng.below(setup.players)
        other = game.sample(match.observe(seat), rng)
        assert sorted(other.all_cards()) == sorted(match.state.all_cards())
        for watcher in (seat, None):
            assert sent_to(game, other, watcher) == sent_to(game, match.state, watcher)
        while not other.outcome and rng.below(10):
            other.timeout()  # A sampled state plays on.


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_sample_really_deals_the_unseen_cards_again(game):
    match = Match(game, game.setup(), 1)
    deals = {str(game.sample(match.observe(0), Rng(seed)).hands[1]) for seed in range(20)}
    assert len(deals) > 5


@every_table
def test_events_tell_no_more_than_the_table_shows(game, setup, seed):
    """Where time runs out on two deals and a spectator sees no difference, none is told."""
    rng = Rng(seed, "test")
    for match in islice(moments(game, setup, seed, share=4), 20):
        if match.outcome:
            break
        shown, told = [], []
        for state in (match.state.clone(), game.sample(match.observe(0), rng)):
            state.events = []
            state.timeout()
            shown.append(sent_to(game, state, None))
            told.append([event for event in state.events if event.seen_by(None)])
        assert shown[0] != shown[1] or told[0] == told[1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_public_events_of_the_deal_name_no_hidden_card(game):
    """Deals that look the same on the table must be told the same way to a spectator."""
    for seed in range(20):
        match = Match(game, game.setup(), seed)
        view = msgspec.to_builtins(match.view(None))
        on_show = [*view.get("discards", []), *view.get("turned", [])]
        on_show += [card for pairs in view.get("pairs", []) for card in pairs]
        assert not view.get("hand")
        for event in match.history(None):
            named = [*event.args.get("cards", []), *event.args.get("numbers", [])]
            named += [event.args["card"]] if "card" in event.args else []
            assert all(card in on_show for card in named), event


def test_records_replay_under_another_hash_seed(tmp_path):
    for game in GAMES.values():
        for seed in range(4):
            record = played_out(game, generated_setup(game, seed), seed).record()
            (tmp_path / f"{game.name}-{seed}.json").write_bytes(record.encode())
    program = """
import pathlib, random, sys
from fudaba.engine.match import Record, replay
from fudaba.games import GAMES
paths = list(pathlib.Path(sys.argv[1]).iterdir())
for path in paths:
    record = Record.decode(path.read_bytes())
    for _ in replay(GAMES[record.game], record):
        random.random()
print(len(paths))
"""
    for hash_seed in ("1", "2"):
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        done = subprocess.run(
            [sys.executable, "-c", program, tmp_path], env=env, capture_output=True, text=True
        )
        assert (done.stdout.strip(), done.stderr) == (str(4 * len(GAMES)), "")
