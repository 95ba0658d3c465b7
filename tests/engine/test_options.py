import pickle
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fudaba.decks import default_deck
from fudaba.games import GAMES, Arrangement
from fudaba.problems import Problem
from fudaba.text import LANGUAGES, explain
from tests.support.tables import generated_setup


def test_rules_are_read_as_people_type_them():
    typed = {
        "Turn-Seconds": " ４５ ",
        "stacking": "OFF",
        "skip": "【坂本 龍馬】",
        "swap": "okita sōji",
    }
    assert Arrangement.of("aien", typed).rules == {
        "turn_seconds": 45,
        "stacking": False,
        "skip": "坂本龍馬",
        "swap": "沖田総司",
    }


@pytest.mark.parametrize(
    ("game", "rules", "words"),
    [
        ("uno", {}, "no game “uno”"),
        ("aien", {"stackin": "no"}, "Did you mean “stacking”?"),
        ("aien", {"stacking": "maybe"}, "true or false, not “maybe”"),
        ("aien", {"sets": "9" * 5000}, "from 0 to 36"),
        ("aien", {"skip": "坂本竜馬"}, "Did you mean “坂本龍馬”?"),
        ("kaiko", {"direction": "up"}, "one of left, right"),
        ("kaiko", {"sets": 3}, "even number of sets"),
        ("setsugetsu", {"phrase": "a\nb"}, "on one line"),
    ],
)
def test_a_mistake_is_named(game, rules, words):
    with pytest.raises(Problem) as refused:
        Arrangement.of(game, rules)
    assert words in explain(pickle.loads(pickle.dumps(refused.value)), "en")


def test_an_arrangement_knows_which_tables_it_fits():
    assert Arrangement.of("aien", {"sets": 3}).table_sizes() == [2, 3]
    with pytest.raises(Problem, match="engine-exact-players"):
        Arrangement.of("rabbit").setup(4)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_link_reads_back_the_same(game):
    for seed in range(20):
        setup = generated_setup(game, seed)
        made = Arrangement.of(game.name, setup.options.values(), setup.deck)
        query = dict(parse_qsl(made.query()))
        assert Arrangement.from_query(game.name, query, setup.deck) == made
        assert ("deck" in query) == (setup.deck != default_deck())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@settings(derandomize=True, deadline=None, max_examples=60)
@given(data=st.data())
def test_any_link_is_read_or_refused_in_words(game, data):
    names = st.sampled_from([f"rule.{name}" for name in game.options.schema()]) | st.text()
    values = st.text() | st.integers(-5, 40).map(str) | st.sampled_from(["true", "false", "小娘"])
    try:
        arrangement = Arrangement.from_query(
            game.name, data.draw(st.dictionaries(names, values, max_size=3)), None
        )
    except Problem as problem:
        assert all(explain(problem, lang) for lang in LANGUAGES)
    else:
        assert arrangement.setup(arrangement.table_sizes()[0])
