"""Kaikō Sōgū: each rule, ruling and variation."""

from collections import Counter

import pytest

from fudaba.decks import Deck
from fudaba.engine import Action
from fudaba.games.kaiko.options import Options
from fudaba.games.kaiko.scoring import tally
from fudaba.problems import Illegal, Problem
from tests.support.tables import DECK, card, cards, codes, new_match

HIDDEN = "坂本龍馬 土方歳三 沖田総司"  # The Wanted, then two Catchers.


def table(*hands, hidden=HIDDEN, **rules):
    match = new_match("kaiko", len(hands), **rules)
    state = match.state
    state.hands, state.hidden = [cards(hand) for hand in hands], cards(hidden)
    state.pairs, state.direction = [[] for _ in hands], -1 if "direction" in rules else 1
    state.await_only(tuple(state.playing))
    return match


def send(match, names):
    for seat, name in zip(match.wait.seats, names.split(), strict=True):
        step = match.play(seat, Action("pass", (card(name),)))
    return step


def hand(match, seat):
    return {DECK.cards[each].name for each in match.view(seat).hand}


def total(pairs, **rules):
    return tally(Options(**{"sets": 4, **rules}), DECK, cards(pairs), [], []).total


@pytest.mark.parametrize(("players", "sets"), [(2, 2), (3, 4), (6, 6), (11, 12)])
def test_rule_1_the_wanted_and_a_catcher_a_set_come_from_one_set(players, sets):
    match = new_match("kaiko", players)
    assert match.setup.options.sets == sets
    assert len(set(match.state.hidden)) == match.view(0).face_down == sets + 1
    assert match.view(0).reveal is None


def test_rule_2_cards_left_over_go_one_each():
    match = new_match("kaiko", 3)  # 59 cards
    sizes = [len(event.args["cards"]) for event in match.events if event.code == "dealt"]
    losers = next(event for event in match.events if event.code == "left_over").args["seats"]
    assert sorted(sizes) == [19, 20, 20]
    assert [sizes[seat] for seat in losers] == [20, 20]


def test_rule_3_three_alike_make_one_pair_and_four_make_two():
    match, most = new_match("kaiko", 2, sets=6), set()
    for seat, event in enumerate(event for event in match.events if event.code == "dealt"):
        dealt, view = Counter(event.args["cards"]), match.view(seat)
        assert Counter(view.pairs[seat]) == +Counter({c: n // 2 for c, n in dealt.items()})
        assert view.hand == sorted(c for c, n in dealt.items() if n % 2)
        most |= set(dealt.values())
    assert {3, 4} <= most


def test_rule_4_all_pass_left_at_once_and_lay_the_new_pair():
    match = table("小娘 乾退助 坂本龍馬", "小娘 土方歳三", "長州藩 沖田総司")
    before = match.view(1)
    assert match.play(0, Action("pass", (card("小娘"),))).events == []
    assert match.view(1) == before
    with pytest.raises(Illegal, match="kaiko-already-chosen"):
        match.play(0, Action("pass", (card("乾退助"),)))
    send(match, "土方歳三 長州藩")
    assert (hand(match, 1), hand(match, 2)) == (set(), {"沖田総司", "土方歳三"})
    assert match.view(None).pairs[1] == [card("小娘")]
    assert [event.code for event in match.history(None)].count("received") == 0


def test_rule_5_a_finished_seat_keeps_its_points_and_is_skipped():
    match = table("小娘 乾退助 坂本龍馬", "小娘 土方歳三", "長州藩 沖田総司")
    assert "finished" in codes(send(match, "小娘 土方歳三 長州藩"))
    send(match, "乾退助 沖田総司")
    assert (hand(match, 2), match.view(0).tallies[1].total) == ({"乾退助", "土方歳三"}, 20)


def test_passing_your_last_card_does_not_finish_you():
    match = table("小娘", "乾退助 坂本龍馬 土方歳三")
    send(match, "小娘 乾退助")
    assert match.wait.seats == (0, 1)


def test_rule_5_and_variation_1_what_pairs_are_worth():
    assert [total(name) for name in ("乾退助", "長州藩", "小娘")] == [5, 10, 20]
    assert total("乾退助 長州藩 小娘", person_points=1, group_points=20, heroine_points=300) == 321


@pytest.mark.parametrize(
    ("rules", "scores"), [({}, (80, 5)), ({"wanted_points": 7, "catcher_points": -3}, (1, 5))]
)
def test_rule_6_catchers_then_the_wanted(rules, scores):
    match = table("乾退助 坂本龍馬 土方歳三", "乾退助 沖田総司", **rules)
    told = codes(send(match, "乾退助 沖田総司"))
    assert told.index("catchers") < told.index("wanted")
    assert (match.outcome.scores, match.outcome.reason) == (scores, "stop")


def test_the_stop_is_checked_after_the_opening_pairs():
    small = Deck(DECK.cards[:4])
    matches = [new_match("kaiko", 2, seed, small) for seed in range(20)]
    assert any(match.outcome and not match.steps for match in matches)
    assert all(match.outcome or sum(match.view(0).counts) > 3 for match in matches)


@pytest.mark.parametrize(("rules", "rounds"), [({}, 6), ({"patience": 0}, 4)])
def test_a_pair_kept_apart_is_passed_blind_until_it_meets(rules, rounds):
    match = table("乾退助 坂本龍馬 土方歳三", "乾退助 沖田総司", **rules)
    for _ in range(rounds):
        step = send(match, "乾退助 乾退助")
    assert ("going_blind" in codes(step), match.wait.seats, match.legal(0)) == (True, (), [])
    while not match.outcome:
        assert match.wait.name == "blind"
        match.expire()


def test_the_game_ends_when_everyone_holds_one_card_and_every_copy_scores():
    match = table("乾退助", "乾退助 坂本龍馬 長州藩", "坂本龍馬", "土方歳三", "土方歳三")
    send(match, "乾退助 長州藩 坂本龍馬 土方歳三 土方歳三")
    assert (match.outcome.reason, match.outcome.scores) == ("one_each", (-10, 105, 0, 100, -10))


def test_a_timeout_passes_a_random_card_for_the_silent_only():
    match = table("乾退助 坂本龍馬 小娘", "長州藩 沖田総司")
    match.play(0, Action("pass", (card("小娘"),)))
    assert match.wait.seconds == 20
    assert match.expire().events[0].args == {"seats": [1]}
    assert ("小娘" in hand(match, 1), match.view(0).counts) == (True, [3, 2])


def test_variation_2_bonuses():
    assert total("乾退助 乾退助", bonus_pair="乾退助") == 70
    assert total("乾退助 乾退助 沖田総司", every_pair_points=50) == 65
    assert total("乾退助 乾退助", every_pair_points=50, sets=6) == 10
    assert total("乾退助 沖田総司 坂本龍馬", same_attribute_points=100) == 115
    assert total("乾退助 沖田総司", same_attribute_points=100) == 10
    assert total("新選組 沖田総司 土方歳三", same_group_points=100) == 120
    assert total("小娘 小娘 小娘", same_group_points=100, sets=6) == 60


def test_variation_3_passing_right():
    assert new_match("kaiko", direction="right").view(0).direction == -1
    match = table("小娘 乾退助", "長州藩 土方歳三", "新選組 沖田総司", direction="right")
    send(match, "小娘 長州藩 新選組")
    assert "小娘" in hand(match, 2)


def test_variation_3_a_chosen_pair_reverses_at_most_once_a_round():
    hands = ["小娘 乾退助 新選組", "小娘 長州藩 土方歳三"] * 2
    match = table(*hands, reverse_on_pair="小娘")
    assert codes(send(match, "小娘 長州藩 小娘 長州藩")).count("reversed") == 1
    assert match.view(0).direction == -1


@pytest.mark.parametrize(("name", "rules"), [("坂本龍馬", {"direction": "right"}), ("小娘", {})])
def test_variation_3_the_wanted_reverses_the_next_game(name, rules):
    match = table("乾退助 坂本龍馬 土方歳三", "乾退助 沖田総司", reverse_on_wanted=name)
    send(match, "乾退助 沖田総司")
    assert match.outcome.next_rules == rules


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ({"sets": 3}, "kaiko-odd-sets"),
        ({"sets": 16}, "kaiko-too-many-sets"),
        ({"sets": 2, "every_pair_points": 10}, "kaiko-every-pair-needs-four"),
    ],
)
def test_unworkable_rules_are_refused(rules, code):
    with pytest.raises(Problem, match=code):
        new_match("kaiko", **rules)


def test_the_default_deck_allows_fourteen_sets():
    assert new_match("kaiko", sets=14).view(0).face_down == 15
