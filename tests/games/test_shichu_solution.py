import json
import subprocess
import sys
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from math import comb

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import sparse
from scipy.optimize import linprog

from fudaba.bots import make_bot
from fudaba.decks import Deck
from fudaba.decks.writing import as_workbook
from fudaba.engine import Match, Rng
from fudaba.games import GAMES
from fudaba.games.shichu.lesson import lesson_at
from fudaba.games.shichu.scoring import Scorer
from fudaba.games.shichu.solution import Solution, find
from fudaba.games.shichu.solution.contest import ROBBED, STEALS, WIN_BITS, Contest, mask_of
from fudaba.games.shichu.solution.scope import name_of, why_not
from fudaba.games.shichu.solving import solve
from fudaba.text import explain
from tests.support.cli import run_fudaba
from tests.support.solving import TINY, TINY_RULES
from tests.support.tables import DECK

GAME = GAMES["shichu"]
SETUP = GAME.setup(rules=TINY_RULES, deck=TINY)
HANDS = list(combinations(range(len(TINY.cards)), 5))


@pytest.fixture(scope="module")
def solution():
    return Solution(SETUP, solve(SETUP, 0.0005, 1, lambda share: None))


def exchanges(hand, stock):
    """Each discard, with the hands that it may lead to and the stock that each leaves."""
    yield (), [(hand, stock)]
    for card in hand:
        kept = set(hand) - {card}
        yield (card,), [(tuple(sorted(kept | {new})), stock - {new}) for new in stock]


@cache
def payoffs():
    """The whole game by brute force, from the rules' own scorer and nothing of the solver's.

    By the dealer's (hand, discard) and the second player's (hand, dealer's discard, discard).
    """
    scorer, everything = Scorer(SETUP.options, TINY), set(range(len(TINY.cards)))
    win = cache(lambda *hands: {0: 1, 1: 0, None: 0.5}[scorer.best_showdown(hands).winner])
    found, deals = defaultdict(float), len(HANDS) * comb(len(everything) - 5, 5)
    for first in HANDS:
        for second in combinations(sorted(everything - set(first)), 5):
            for thrown, ends in exchanges(first, everything - {*first, *second}):
                for own, stock in ends:
                    for reply, others in exchanges(second, stock):
                        chance = sum(win(own, other) for other, _ in others) / len(others)
                        found[(first, thrown), (second, thrown, reply)] += (
                            chance / len(ends) / deals
                        )
    return found


def numbered(things):
    return {thing: number for number, thing in enumerate(dict.fromkeys(things))}


def ones(pairs):
    rows, columns = zip(*pairs, strict=True)
    return sparse.coo_array((np.ones(len(rows)), (rows, columns)))


@pytest.mark.slow
def test_a_linear_program_finds_the_same_value_and_the_proof_holds_for_what_is_played(solution):
    game, tables = payoffs(), solution.tables
    plans, replies = numbered(key[0] for key in game), numbered(key[1] for key in game)
    hands, positions = numbered(HANDS), numbered(reply[:2] for reply in replies)
    where = [replies[key[1]] for key in game], [plans[key[0]] for key in game]
    matrix = sparse.coo_array((np.array(list(game.values())) * len(HANDS), where))
    worst = ones((number, positions[reply[:2]]) for reply, number in replies.items())
    mixes = ones((hands[plan[0]], number) for plan, number in plans.items())
    found = linprog(
        [0] * len(plans) + [-1] * len(positions),
        A_ub=sparse.hstack([-matrix, worst]),
        b_ub=np.zeros(len(replies)),
        A_eq=sparse.hstack([mixes, sparse.coo_array((len(hands), len(positions)))]),
        b_eq=np.ones(len(hands)),
        method="highs-ipm",
    )
    value = -found.fun / len(HANDS)
    assert abs(value - 0.5) > 0.005
    assert tables.secures - 1e-6 <= value <= tables.concedes + 1e-6 <= tables.secures + 0.000501

    dealer = [solution.mix(hand, None).get(thrown, 0) for hand, thrown in plans]
    second = [solution.mix(hand, thrown).get(reply, 0) for hand, thrown, reply in replies]
    least, most = defaultdict(list), defaultdict(list)
    for reply, worth in zip(replies, matrix @ dealer / len(HANDS), strict=True):
        least[reply[:2]].append(worth)
    for plan, worth in zip(plans, matrix.T @ second / len(HANDS), strict=True):
        most[plan[0]].append(worth)
    assert sum(map(min, least.values())) == pytest.approx(tables.secures, abs=1e-6)
    assert sum(map(max, most.values())) == pytest.approx(tables.concedes, abs=1e-6)


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"weakness": False},
        {"half_steal": True},
        {"half_steal": True, "buta_keeps_sum": True, "extras": "add"},
        {"silence_escapes": True, "extras": "double"},
    ],
    ids=str,
)
@pytest.mark.parametrize("cheap", [False, True])
def test_the_quick_showdown_ends_as_the_rules_do(rules, cheap):
    # Cheap yaku tie with one another, and lose to a ブタ.
    yaku = tuple(replace(each, points=15 + n % 9) for n, each in enumerate(DECK.yaku))
    setup, rng = GAME.setup(rules=rules, deck=Deck(DECK.cards, yaku) if cheap else DECK), Rng(1)
    contest, scorer = Contest(setup.options, setup.deck), Scorer(setup.options, setup.deck)
    for _ in range(600):
        pile = rng.shuffled(range(16))
        own, other = (contest.holding(mask_of(hand)) for hand in (pile[:5], pile[5:10]))
        [ending], shown = (
            contest.endings(own, [other]),
            scorer.best_showdown([pile[:5], pile[5:10]]),
        )
        assert ending & WIN_BITS == {0: 2, 1: 0, None: 1}[shown.winner]
        robbed = [side.claim.robbed_by is not None for side in shown.sides]
        assert [bool(ending & ROBBED), bool(ending & STEALS)] == robbed


def test_the_shipped_solution_brackets_the_reference_value():
    solution = find(GAME.setup())
    tables = solution.tables
    assert tables.concedes - 0.001 <= tables.secures <= 0.44008 < 0.44013 <= tables.concedes
    sizes = Counter()
    for hand in combinations(range(16), 5):
        for cards, chance in solution.mix(hand, None).items():
            sizes[len(cards)] += chance / comb(16, 5)
    assert [sizes[n] for n in range(4)] == pytest.approx([0.12, 0.23, 0.31, 0.33], abs=0.015)


def test_hard_mixes_as_the_solution_does():
    solution, rng = find(GAME.setup()), Rng(1)
    matches = (Match(GAME, GAME.setup(), seed) for seed in range(500))
    views = (match.observe(match.wait.seats[0]) for match in matches)
    seen = next(each for each in views if max(solution.mix(each.view.hand, None).values()) < 0.6)
    made = Counter(make_bot("shichu", "hard").choose(seen, rng).cards for _ in range(2000))
    for cards, chance in solution.mix(seen.view.hand, None).items():
        assert made[cards] / 2000 == pytest.approx(chance, abs=0.04)


def test_playing_from_a_solution_needs_no_numpy():
    code = """
import sys
from fudaba.games import GAMES
from fudaba.games.shichu.lesson import lesson_at
assert lesson_at(GAMES["shichu"].setup(), range(5), [5, 6]).exact and "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"sets": 2}, "sets"),
        ({"deal": 6}, "deal"),
        ({"exchanges": 2}, "exchanges"),
        ({"face_up": 1}, "face-up"),
        ({"bonus": "add"}, "bonus"),
        ({"carry_over": True}, "carry-over"),
        ({"exchange_size": 4}, "stock"),
    ],
)
def test_rules_that_make_the_game_larger_are_declined_with_the_reason(rules, reason, capsys):
    problem = why_not(GAME.setup(rules=rules))
    assert problem.code == f"shichu_solve-{reason}"
    flags = [f"--rule={name}={value}" for name, value in rules.items()]
    status, _, said = run_fudaba(capsys, "solve", "shichu", *flags, "--lang=en")
    assert status
    assert explain(problem, "en") in said


def test_a_solution_is_kept_by_what_decides_a_showdown():
    renamed = Deck((replace(DECK.cards[0], name="別名"), *DECK.cards[1:]), DECK.yaku)
    dearer = Deck(DECK.cards, (replace(DECK.yaku[0], points=41), *DECK.yaku[1:]))
    assert find(GAME.setup(rules={"games": 5, "declare_from": "list"}, deck=renamed))
    others = [{"weakness": False}, {"half_steal": True}, {"exchange_size": 2}, {"extras": "add"}]
    setups = [GAME.setup(deck=dearer), *(GAME.setup(rules=rules) for rules in others)]
    assert len({name_of(setup) for setup in setups}) == len(setups)
    assert not any(map(find, setups))


def test_the_command_keeps_a_solution_that_the_coach_then_uses(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("FUDABA_DATA", str(tmp_path))
    (deck := tmp_path / "tiny.xlsx").write_bytes(as_workbook(TINY, in_japanese=True))
    assert not lesson_at(SETUP, range(5), None).exact
    flags = "--deck", deck, "--rule=exchange_size=1", "--json"
    low, high = json.loads(run_fudaba(capsys, "solve", "shichu", *flags)[1])["dealer_win_rate"]
    assert 0 <= high - low <= 0.001
    assert lesson_at(SETUP, range(5), None).exact
    [kept] = (tmp_path / "solutions").iterdir()
    kept.write_bytes(kept.read_bytes()[:100])
    assert not lesson_at(SETUP, range(5), None).exact


@pytest.mark.parametrize(
    ("deck", "rules"), [(Deck(TINY.cards, ()), TINY_RULES), (TINY, {"exchanges": 0})]
)
def test_a_game_with_no_yaku_or_no_exchange_is_solved_too(deck, rules):
    tables = solve(GAME.setup(rules=rules, deck=deck), 0.001, 1, lambda share: None)
    assert -1e-6 <= tables.concedes - tables.secures <= 0.001
    assert tables.secures == pytest.approx(0.5, abs=0.1 if deck.yaku == () else 1e-6)
