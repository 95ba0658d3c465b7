"""Sweeps, wishes and the balance of a yaku list."""

import json
from itertools import product

import pytest
from msgspec.structs import replace

from fudaba import lab
from fudaba.decks import Deck, Yaku
from fudaba.decks.odds import count_hands
from fudaba.decks.pricing import suggested_points
from fudaba.decks.review import review
from fudaba.games import GAMES, Arrangement
from fudaba.lab.balance import Balance, Sheet
from fudaba.lab.figures import figures_of
from fudaba.lab.offers import Offers, examples, word_wish
from fudaba.lab.pieces import Effort, play_piece
from fudaba.lab.searching import Search
from fudaba.lab.study import Study
from fudaba.lab.wishes import Wish, read_wishes
from fudaba.problems import Problem
from tests.support.cli import run_fudaba
from tests.support.tables import DECK, cards


def carried_out(rounds, seen=None):
    tallies = None
    try:
        while True:
            this = rounds.send(tallies)
            numbers = range(this.first, this.first + this.effort.games)
            tallies, _ = play_piece(this.studies, numbers)
            if seen is not None:
                seen.append((len(this.studies), numbers))
    except StopIteration as end:
        return end.value()


def test_a_sweep_gives_each_combination_what_simulate_would(capsys, tmp_path):
    tries = ["--try", "stacking=on,off", "--try", "hand=３、7", "--rule", "multiples=on"]
    files = ["--csv", tmp_path / "s.csv", "--html", tmp_path / "s.html"]
    _, out, _ = run_fudaba(
        capsys, "sweep", "aien", *tries, "--games", "12", "--jobs", "1", "--json", *files
    )
    settings = json.loads(out)["settings"]
    expected = [
        {"multiples": True, "stacking": stacking, "hand": hand}
        for stacking, hand in product((True, False), (3, 7))
    ]
    assert [each["rules"] for each in settings] == expected
    for each in settings:
        assert (
            each["metrics"]
            == lab.simulate("aien", rules=each["rules"], games=12).as_json()["metrics"]
        )
    assert "false,7,minutes,12," in (tmp_path / "s.csv").read_text("utf-8-sig")
    assert (tmp_path / "s.html").read_text("utf-8").count("<circle") >= 4 * 4


@pytest.mark.parametrize(
    ("tried", "said"),
    [
        ("hand=", "at least one value"),
        ("hnad=3", "hand"),
        ("sets=0,1", "sets=1"),
        ("hand=99", "12"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_game(capsys, tried, said):
    code, _, err = run_fudaba(
        capsys, "sweep", "aien", "--try", tried, "--games", "1000000000", "--lang", "en"
    )
    assert code == 1 and said in err


@pytest.mark.parametrize(
    ("typed", "wishes"),
    [
        ("about ten minutes", [Wish("minutes", minutes=10)]),
        ("１５分くらいで、逆転が多いゲーム", [Wish("minutes", minutes=15), Wish("comebacks")]),
        ("十分で終わって実力が出るように", [Wish("minutes", minutes=10), Wish("skill")]),
        ("役がもっと出てほしい", [Wish("yaku")]),
        ("ブタを減らしたい", [Wish("yaku")]),
        ("less luck and fewer comebacks", [Wish("skill"), Wish("comebacks", -1)]),
        ("親が有利すぎる", [Wish("fair")]),
        ("Shorter, half an hour", [Wish("minutes", minutes=30)]),
        ("二十五分", [Wish("minutes", minutes=25)]),
        ("twenty-five minutes", [Wish("minutes", minutes=25)]),
        ("one eleven-minute game", [Wish("minutes", minutes=11)]),
        ("一時間半", [Wish("minutes", minutes=90)]),
        ("1時間15分", [Wish("minutes", minutes=75)]),
        ("1.25 hours", [Wish("minutes", minutes=75)]),
        ("even shorter", [Wish("shorter")]),
        ("はやく終わる", [Wish("shorter")]),
        ("too short, too much luck", [Wish("longer"), Wish("skill")]),
        ("not too long, not too much luck", [Wish("shorter"), Wish("skill")]),
        ("too few comebacks", [Wish("comebacks")]),
        ("長すぎる、逆転が少なすぎる", [Wish("shorter"), Wish("comebacks")]),
        ("役が出なさすぎる", [Wish("yaku")]),
        ("役が出にくすぎる、逆転が難しすぎる", [Wish("yaku"), Wish("comebacks")]),
    ],
)
def test_a_wish_is_read(typed, wishes):
    assert list(read_wishes(typed, "shichu")) == wishes


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_the_labs_own_words_for_a_wish_read_back(lang):
    for wish in [Wish(s, w) for s in ("yaku", "skill", "comebacks") for w in (1, -1)] + [
        Wish(subject) for subject in ("fair", "shorter", "longer")
    ]:
        assert read_wishes(word_wish(wish, lang), "shichu") == (wish,)
    for game in GAMES:
        assert len(read_wishes(", ".join(examples(game, lang)), game)) == len(examples(game, lang))


@pytest.mark.parametrize(
    ("typed", "code"),
    [("", "unknown"), ("more skill, more dragons", "unknown"), ("yaku more often", "not-here")],
)
def test_a_wish_that_cannot_be_granted_is_refused(typed, code):
    with pytest.raises(Problem) as refused:
        read_wishes(typed, "aien")
    assert refused.value.code == f"lab-wish-{code}"


@pytest.mark.parametrize("game", GAMES)
def test_every_knob_is_a_rule_that_bots_feel(game):
    for name, values in figures_of(game).knobs.items():
        option = GAMES[game].options.option(name)
        assert not option.rule.unfelt and option.default in values
        assert [option.read(value, DECK) for value in values] == list(values)


@pytest.mark.slow
def test_on_a_space_that_can_be_enumerated_the_search_finds_the_true_best():
    space = {"exchanges": (0, 1, 2), "games": (1, 3, 5), "deal": (5, 7), "face_up": (0, 5)}
    study = Study.of([Arrangement.of("shichu")], bots=["easy"], seed=1)
    search, seen = Search(study, (Wish("yaku"), Wish("minutes", minutes=4))), []
    found = carried_out(search.rounds(Effort(150, 1e9), space), seen)

    def truth(arm):
        tally = replace(study, arms=(arm,), seed=2).play(range(400))
        return search.loss(arm, tally, None, 0)

    every = (dict(zip(space, values, strict=True)) for values in product(*space.values()))
    arms = [Arrangement.of("shichu", rules) for rules in every]
    assert found.study.arms[found.best[0]].rules == min(arms, key=truth).rules
    assert found.searched < 400 * len(arms) / 5
    *heats, (_, fresh) = seen
    assert [count for count, _ in heats] == [36, 18, 9]
    assert all(numbers.stop <= fresh.start for _, numbers in heats)


def test_skill_cannot_be_wished_of_random_bots():
    study = Study.of([Arrangement.of("aien")], None, ["random"], 0)
    with pytest.raises(Problem, match="lab-wish-needs-skill"):
        next(Search(study, (Wish("skill"),)).rounds(Effort(10, 10)))


def test_in_a_large_space_changes_are_combined_and_offered_with_their_costs():
    study = Study.of([Arrangement.of("shichu")], bots=["easy"])
    found = carried_out(Search(study, (Wish("yaku"),)).rounds(Effort(40, 1e9)))
    offers = Offers.of(found, "en").offers
    assert len(offers) == 3
    assert len(offers[0].settings) > 1
    assert all(offer.gains[0].way == "up" for offer in offers)
    assert any("Average score of a hand: up" in cost for offer in offers for cost in offer.costs)


def upside_down():
    held = count_hands(DECK).per_yaku
    points = {held.index(max(held)): 900, held.index(min(held)): 45}
    yaku = [replace(each, points=points.get(at, each.points)) for at, each in enumerate(DECK.yaku)]
    return Deck(DECK.cards, tuple(yaku)), *points


def test_the_commonest_yaku_at_900_and_the_rarest_at_45_draw_a_remark_and_better_points():
    deck, commonest, rarest = upside_down()
    assert [(c.problem.code, c.yaku) for c in review(deck)] == [("deck-warn-misfit", commonest)]
    points = suggested_points(deck)
    assert points[rarest] > points[commonest]
    mended = Deck(
        deck.cards, tuple(replace(y, points=p) for y, p in zip(deck.yaku, points, strict=True))
    )
    assert not review(mended)
    assert suggested_points(mended) == points


def test_balance_counts_each_yaku_and_names_those_never_worth_chasing():
    def own(name, points, names, **more):
        return Yaku(name=name, points=points, all_of=tuple(cards(names)), **more)

    listed = (
        own("上", 100, "小娘"),
        own("陰", 50, "小娘 長州藩"),
        own("双", 70, "新選組 新選組"),
        own("奪", 60, "桂小五郎", weakness=tuple(range(16))),
    )
    study = Study.of([Arrangement.of("shichu", deck=Deck(DECK.cards, listed))])
    weighed = carried_out(Balance.of(study).rounds(Effort(150, 1e9)))
    assert [weighed.futility(at) for at in range(3)] == ["", "outshone", "impossible"]
    assert (weighed.share("stolen", 0).value, weighed.share("won", 0).value) == (0, 1)
    assert weighed.share("stolen", 3).value == 1
    made = lab.simulate("shichu", deck=study.arms[0].deck, games=150).figures["yaku_rate:上"]
    assert weighed.share("made", 0) == made.estimates[0]
    assert "never worth chasing" in Sheet.of(weighed, "en").verdict
