"""Games on the virtual clock, and the figures counted from them."""

import dataclasses
import pickle
import random

import msgspec
import pytest

from fudaba import lab
from fudaba.bots import Bot, make_bot
from fudaba.engine import Action, Match, Rng
from fudaba.games import GAMES, MANIFESTS, Arrangement
from fudaba.kit.manifest import Manifest
from fudaba.lab import headline, table
from fudaba.lab.sitting import Sitting
from fudaba.lab.study import Study
from fudaba.lab.table import Table
from fudaba.problems import Problem
from fudaba.text import LANGUAGES, explain
from tests.support.tables import generated_setup


def metrics(game, **options):
    return lab.simulate(game, **options).as_json()["metrics"]


@pytest.fixture
def own_bot(monkeypatch):
    """Makes `mine:Bot` a bot that chooses with the given function."""

    def install(choose):
        bot = type("Mine", (Bot,), {"choose": staticmethod(choose)})()
        monkeypatch.setattr(table, "load_bot", lambda name: bot)
        return "mine:Bot"

    return install


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", ["random", "easy"])
def test_the_unchecked_path_plays_the_same_game_as_the_checked_one(name, level, own_bot):
    game, bot = GAMES[name], make_bot(name, level)
    checked = own_bot(bot.choose)
    for seed in range(2):
        setup = generated_setup(game, seed) if seed else game.setup()
        fast, slow = (Table(game, setup, [n] * setup.players, 3).play(1) for n in (level, checked))
        assert (fast.outcome, fast.verbs, fast.seconds) == (slow.outcome, slow.verbs, slow.seconds)


@pytest.mark.parametrize("name", GAMES)
def test_the_same_games_are_counted_however_they_are_cut(name):
    study = Study.of([Arrangement.of(name)], bots=["easy", "random"], seed=5)
    whole = study.play(range(5))
    random.seed(9)
    parts = study.play(range(3, 5))
    parts.merge(pickle.loads(pickle.dumps(study)).play(range(3)))
    assert parts == whole
    assert msgspec.structs.replace(study, seed=6).play(range(5)) != whole


@pytest.mark.parametrize("name", GAMES)
def test_every_win_is_shared_out_in_full(name):
    found = lab.simulate(name, games=12, bots=["random"]).as_json()
    by_seat = [rate for key, rate in found["metrics"].items() if key.startswith("seat_win")]
    assert sum(by_seat) == pytest.approx(1)
    assert sum(bot["win_rate"] for bot in found["bots"]) == pytest.approx(1)


def test_seats_rotate_and_a_bot_keeps_its_own_wins(own_bot):
    seats = []

    def never_plays(seen, rng):
        if seats[-1:] != [seen.seat]:
            seats.append(seen.seat)

    bots = [own_bot(never_plays), "easy"]
    found = lab.simulate("aien", players=3, games=6, bots=bots, rules={"turn_limit": 30}).as_json()
    assert seats == [0, 1, 2, 0, 1, 2]
    assert found["bots"][0]["win_rate"] == 0


def test_aiens_figures_without_events_agree_with_its_events(own_bot):
    game = GAMES["aien"]
    told = Table(game, game.setup(2), [own_bot(make_bot("aien", "random").choose)] * 2, 0)
    games = [told.play(number) for number in range(10)]
    drew = [[d["count"] for d in each.told("drew") if d["why"] == "penalty"] for each in games]
    found = metrics("aien", players=2, games=10, bots=["random"])
    assert found["penalties"] == sum(map(len, drew)) / 10
    assert found["largest_penalty"] == sum(max(sizes, default=0) for sizes in drew) / 10
    assert found["stacks"] > 0


def test_shichus_figures_match_the_exact_counts(own_bot):
    def declares_well(seen, rng):
        state = GAMES["shichu"].sample(seen, rng)
        return Action("declare", number=state.scorer.best_declaration(state.hands, seen.seat))

    rules = {"exchanges": 0, "games": 5}
    found = lab.simulate("shichu", games=200, bots=[own_bot(declares_well), "normal"], rules=rules)
    exact = {
        "with_yaku_rate": 2236 / 4368,
        "both_buta_rate": 505_860 / 2_018_016,
        "steal_rate": 588_126 / 2_018_016,
        "duel_rate": 24_722 / 2_018_016,
    }
    for name, share in exact.items():
        [estimate] = found.figures[name].estimates
        assert estimate.value == pytest.approx(share, abs=0.8 * (estimate.high - estimate.low)), (
            name
        )


def test_figures_follow_the_rules_that_they_are_about():
    quick = {"games": 8, "bots": ["random"]}
    assert metrics("kaiko", rules={"wanted_points": 0}, **quick)["wanted_decides_rate"] == 0
    assert metrics("kaiko", rules={"wanted_points": 1000}, **quick)["finder_win_rate"] == 1
    assert metrics("shichu", rules={"weakness": False}, **quick)["steal_rate"] == 0
    assert metrics("shichu", rules={"games": 1}, **quick)["comeback_rate"] is None
    short = metrics("setsugetsu", rules={"flip_limit": 5, "foul_cards": 0}, **quick)
    assert (short["turns"], short["flip_limit_rate"]) == (5, 1)
    rabbit = metrics("rabbit", **quick)
    assert rabbit["rabbit_win_rate"] + rabbit["wrong_doubt_rate"] + rabbit["time_up_rate"] == 1


@pytest.mark.parametrize("exchanges", [0, 2])
def test_a_shichu_comeback_is_winning_after_losing_the_first_game(exchanges):
    rules = {"exchanges": exchanges}
    assert metrics("shichu", rules=rules, bots=["random"], games=150)["comeback_rate"] == (
        pytest.approx(0.25, abs=0.1)
    )


def test_silence_runs_every_clock_out(own_bot):
    found = lab.simulate("rabbit", games=1, bots=[own_bot(lambda seen, rng: None)])
    assert found.decisions == 0
    assert found.as_json()["metrics"]["minutes"] * 60 == 2 * 5 + 3 * 90 + 3 * 60 + 300


def test_nobody_sees_that_another_has_answered_a_race_or_a_sealed_choice(own_bot):
    awaited = set()

    def looks(seen, rng):
        awaited.add((seen.wait.name, len(seen.wait.seats)))
        return seen.legal[0]

    for name in ("setsugetsu", "shichu"):
        lab.simulate(name, games=1, bots=[own_bot(looks), "mine:Bot"])
    assert awaited == {("flip", 2), ("exchange", 1), ("declare", 2)}


def test_a_sitting_shows_a_seat_what_a_match_would():
    game = GAMES["kaiko"]
    match, rng = Match(game, game.setup(), 1), Rng(1)
    sitting = Sitting(game, match.setup, match.state, "1")
    for _ in range(20):
        seat = match.wait.seats[0]
        assert sitting.observe(seat) == match.observe(seat)
        match.play(seat, rng.choice(match.legal(seat)))


@pytest.mark.parametrize(
    ("choose", "code", "words"),
    [
        (lambda seen, rng: Action("accept"), "lab-bot-illegal", "accept"),
        (lambda seen, rng: 3, "lab-bot-no-action", "seen.legal"),
        (lambda seen, rng: Action("play", 3), "lab-bot-no-action", "cards=3"),
        (lambda seen, rng: 1 / 0, "lab-bot-raised", "test_playing.py"),
    ],
)
def test_a_faulty_bot_stops_the_run_with_the_cause(choose, code, words, own_bot):
    with pytest.raises(Problem, match=code) as raised:
        lab.simulate("aien", games=1, bots=[own_bot(choose), "random"])
    assert all(words in explain(raised.value, lang) for lang in LANGUAGES)


def test_an_endless_game_is_an_error(own_bot, monkeypatch):
    monkeypatch.setattr(table, "MOST_WAITS", 200)
    voids = own_bot(
        lambda seen, rng: next(a for a in seen.legal[::-1] if a.verb in ("void", "done"))
    )
    with pytest.raises(Problem, match="lab-endless"):
        lab.simulate("rabbit", games=1, bots=[voids], rules={"talk": "aloud"})


def test_thinking_past_the_allowance_is_an_error():
    with pytest.raises(Problem, match="lab-too-slow"):
        Study.of([Arrangement.of("aien")]).play(range(1000), cpu_seconds=1e-9)


def test_a_new_game_needs_no_figures_of_its_own(monkeypatch):
    class Sixth(type(MANIFESTS["kaiko"])):
        figures = Manifest.figures

    monkeypatch.setitem(GAMES, "sixth", dataclasses.replace(GAMES["kaiko"], name="sixth"))
    monkeypatch.setitem(MANIFESTS, "sixth", Sixth())
    found = metrics("sixth", games=3, players=2, bots=["random"])
    assert set(found) == {"minutes", "turns", "tie_rate", "seat_win_rate:1", "seat_win_rate:2"}


@pytest.mark.parametrize("name", GAMES)
def test_a_headline_is_bounded_and_can_be_stored_and_worded(name, monkeypatch):
    monkeypatch.setattr(headline, "_MOST_DECISIONS", 100)
    found = headline.headline(Arrangement.of(name))
    stored = msgspec.json.decode(msgspec.json.encode(found), type=headline.Headline)
    assert stored == found and found.games < 20
    for lang in LANGUAGES:
        assert not any("_" in label for label, _, _ in stored.in_words(lang))
        assert str(found.games) in stored.basis(lang)


class Plain(Bot):
    """`normal`, by way of what its seat sees."""

    def choose(self, seen, rng):
        return make_bot(seen.game, "normal").choose(seen, rng)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_quick_way_of_playing_normal_makes_the_same_moves(game, seed):
    setup = generated_setup(game, seed) if seed > 2 else game.setup()
    tables = [
        table.Table(game, setup, [bot] * setup.players, seed)
        for bot in ("normal", f"{__name__}:Plain")
    ]
    for number in range(3):
        quick, plain = (each.play(number) for each in tables)
        assert (quick.verbs, quick.outcome, quick.seconds) == (
            plain.verbs,
            plain.outcome,
            plain.seconds,
        )
        assert quick.state.hands == plain.state.hands
        assert quick.events in ([], plain.events)
