"""Aien Kien: each rule, ruling and variation."""

from statistics import median

import pytest

from fudaba.decks import ATTRIBUTES
from fudaba.engine import Action, Rng
from fudaba.games.aien.rules import ACCEPT, CATCH, DRAW, KEEP
from fudaba.problems import Illegal, Problem
from tests.support.tables import DECK, card, cards, codes, new_match

SPARE = "武市半平太 土方歳三 沖田総司"


def table(top, *hands, stock="高杉晋作 " * 20, **rules):
    """Seat 0 is to play on `top`."""
    match = new_match("aien", len(hands), **rules)
    state = match.state
    state.hands, state.discards, state.stock = [cards(h) for h in hands], cards(top), cards(stock)
    state.turn = 0
    state.await_only((0,))
    return match


def play(match, seat, names, call=False):
    return match.play(seat, Action("play", tuple(cards(names)), choice="call" if call else ""))


def refusal(match, seat, action):
    with pytest.raises(Illegal) as refused:
        match.play(seat, Action("play", tuple(cards(action))) if type(action) is str else action)
    return refused.value.code


def counts(match):
    return match.view(None).counts


def test_rule_1_five_cards_each_and_the_dealer_plays_first():
    match = new_match("aien", 3)
    view = match.view(0)
    assert view.counts == [5, 5, 5]
    assert view.stock + len(view.discards) == 3 * 16 - 15
    assert match.wait.seats == (view.dealer,) == (match.events[0].args["seat"],)


def test_a_special_first_card_is_covered_by_another():
    views = [new_match("aien", 2, seed).view(0) for seed in range(30)]
    assert all(DECK.cards[view.discards[-1]].kind == "person" for view in views)
    assert any(len(view.discards) > 1 for view in views)


def test_rule_2_attribute_or_number():
    match = table("桂小五郎", "岡田以蔵 中岡慎太郎 土方歳三", SPARE)
    assert match.legal(0) == [Action("play", (c,)) for c in cards("岡田以蔵 中岡慎太郎")]
    assert refusal(match, 0, "土方歳三") == "aien-no-match"
    assert refusal(match, 0, "大久保利通") == "engine-not-in-hand"
    assert refusal(match, 1, "土方歳三") == "engine-not-your-turn"


def test_rule_2_draw_one_which_waits_until_the_next_turn():
    match = table("桂小五郎", SPARE, SPARE, stock="岡田以蔵")
    assert match.legal(0) == [DRAW]
    match.play(0, DRAW)
    assert (counts(match), match.wait.seats) == ([4, 3], (1,))


def test_no_draw_while_you_can_play_unless_the_table_allows_it():
    hands = ("桂小五郎", f"岡田以蔵 {SPARE}", SPARE)
    assert refusal(table(*hands), 0, DRAW) == "aien-must-play"
    assert DRAW in table(*hands, free_draw=True).legal(0)


@pytest.mark.parametrize(("drawn", "plays"), [("岡田以蔵", 1), ("高杉晋作", 0)])
def test_play_drawn_asks_whether_or_not_the_card_fits(drawn, plays):
    match = table("桂小五郎", SPARE, SPARE, stock=drawn, play_drawn=True)
    match.play(0, DRAW)
    assert (match.wait.name, len(match.legal(0)), match.legal(0)[-1]) == ("drawn", plays + 1, KEEP)
    assert match.view(1).drawn is None


def test_rule_3_skip():
    match = table("乾退助", f"寺田屋逗留組 {SPARE}", SPARE, SPARE)
    play(match, 0, "寺田屋逗留組")
    assert match.wait.seats == (2,)


@pytest.mark.parametrize(
    ("others", "rules", "next_seat"),
    [(3, {}, 3), (1, {}, 1), (1, {"reverse_skips": True}, 0), (3, {"reverse_skips": True}, 3)],
)
def test_rule_3_reverse(others, rules, next_seat):
    match = table("藤堂平助", f"長州藩 {SPARE}", *[SPARE] * others, **rules)
    play(match, 0, "長州藩")
    assert match.wait.seats == (next_seat,)


def test_rule_3_wild_names_the_attribute_that_must_follow():
    match = table("高杉晋作", f"新選組 {SPARE}", "寺田屋逗留組 岡田以蔵 土方歳三")
    play(match, 0, "新選組")
    match.play(0, Action("name", choice="moon"))
    assert match.legal(1) == [Action("play", (card("土方歳三"),))]
    assert refusal(match, 1, "寺田屋逗留組") == "aien-not-named"


def stacked(**rules):
    hand = f"大久保＆乾 小娘 {SPARE}"
    match = table("高杉晋作", hand, hand, hand, **rules)
    play(match, 0, "大久保＆乾")
    return match


def test_rule_4_a_stack_passes_the_sum_on_and_a_penalty_ends_the_turn():
    match = stacked()
    assert match.legal(1) == [Action("play", (card("大久保＆乾"),)), ACCEPT]
    assert refusal(match, 1, "小娘") == "aien-cannot-answer"
    play(match, 1, "大久保＆乾")
    match.play(2, ACCEPT)
    assert (counts(match), match.wait.seats) == ([4, 4, 9], (0,))


def test_a_stack_counts_the_current_chain_only():
    match = stacked()
    match.play(1, ACCEPT)
    play(match, 2, "大久保＆乾")
    assert match.view(0).penalty == 2


def test_rule_4_draw_four_is_wild_and_stacks():
    match = table("桂小五郎", f"小娘 {SPARE}", f"小娘 {SPARE}")
    for seat in (0, 1):
        play(match, seat, "小娘")
        match.play(seat, Action("name", choice="wind"))
    match.play(0, ACCEPT)
    assert (counts(match), match.view(0).named) == ([11, 3], "wind")


def test_draw_four_need_not_be_wild():
    assert table("桂小五郎", f"小娘 {SPARE}", SPARE, draw4_wild=False).legal(0) == [DRAW]
    match = table("岡田以蔵", f"小娘 {SPARE}", SPARE, draw4_wild=False)
    play(match, 0, "小娘")
    assert (match.wait.name, match.view(0).penalty) == ("stack", 4)


def test_mixed_penalties_add_up():
    match = stacked(mix_penalties=True)
    play(match, 1, "小娘")
    assert match.view(0).penalty == 6


def test_no_stacking():
    assert stacked(stacking=False).legal(1) == [ACCEPT]


def test_a_penalty_need_not_end_the_turn():
    match = stacked(penalty_ends_turn=False)
    match.play(1, ACCEPT)
    assert (match.wait.name, match.wait.seats) == ("turn", (1,))


def down_to_one(call=False, **rules):
    match = table("桂小五郎", "岡田以蔵 乾退助", SPARE, SPARE, **rules)
    play(match, 0, "岡田以蔵", call)
    return match


def test_rule_5_a_call_cannot_be_caught():
    match = down_to_one(call=True)
    assert match.events[-1].code == "called"
    assert refusal(match, 2, CATCH) == "aien-nobody-to-catch"


@pytest.mark.parametrize(("rules", "left"), [({}, 3), ({"missed_call_cards": 5}, 6)])
def test_a_missed_call_leaves_time_to_be_caught(rules, left):
    match = down_to_one(**rules)
    assert (match.wait.name, match.wait.seconds, match.legal(0)) == ("catch", 3, [])
    match.play(2, CATCH)
    assert (counts(match)[0], match.wait.seats) == (left, (1,))


def test_a_missed_call_can_be_caught_until_the_next_move():
    match = down_to_one()
    match.expire()
    turn = match.wait
    match.play(2, CATCH)
    assert (counts(match)[0], match.wait) == (3, turn)
    match = down_to_one()
    match.expire()
    match.play(1, DRAW)
    assert CATCH not in match.legal(2)


def test_a_missed_call_can_be_free():
    assert down_to_one(missed_call_cards=0).wait.name == "turn"


def test_rule_6_the_first_empty_hand_wins_and_the_rest_rank_by_cards():
    match = table("桂小五郎", "岡田以蔵", SPARE, "乾退助 沖田総司", SPARE)
    play(match, 0, "岡田以蔵")
    assert match.outcome.ranks == (1, 3, 2, 3)


def test_playing_on_skips_those_who_are_out():
    match = table("桂小五郎", "岡田以蔵", SPARE, "大久保利通", play_on=True)
    play(match, 0, "岡田以蔵")
    match.play(1, DRAW)
    play(match, 2, "大久保利通")
    assert match.outcome.ranks == (1, 3, 2)


@pytest.mark.parametrize("last", ["新選組", "小娘", "大久保＆乾"])
def test_rule_6_a_special_card_cannot_be_last(last):
    match = table("高杉晋作", last, SPARE)
    assert refusal(match, 0, last) == "aien-special-last"
    match.play(0, DRAW)
    assert card(last) in match.view(0).hand


def test_a_lone_special_card_cannot_answer_a_stack():
    match = table("高杉晋作", f"大久保＆乾 {SPARE}", "大久保＆乾")
    play(match, 0, "大久保＆乾")
    assert match.legal(1) == [ACCEPT]


def test_the_stock_is_refilled_from_under_the_top_card_as_far_as_it_goes():
    match = table("高杉晋作", f"小娘 {SPARE}", SPARE, stock="乾退助")
    play(match, 0, "小娘")
    match.expire()
    assert "refilled" in codes(match.play(1, ACCEPT))
    assert (counts(match), match.view(0).discards) == ([3, 5], [card("小娘")])


def test_a_round_that_can_neither_play_nor_draw_goes_to_the_fewest_cards():
    match = table("桂小五郎", SPARE, "乾退助 沖田総司", stock="")
    match.play(0, DRAW)
    match.play(1, DRAW)
    assert (match.outcome.ranks, match.outcome.reason) == ((2, 1), "blocked")


def test_the_turn_limit():
    match = new_match("aien", 2, turn_limit=20)
    for _ in range(20):
        match.expire()
    assert match.outcome.reason == "turn_limit"


def test_timeouts_draw_one_accept_and_name_the_cards_own_attribute():
    match = table("桂小五郎", f"小娘 {SPARE}", f"小娘 {SPARE}", draw_until_playable=True)
    assert match.wait.seconds == 30
    match.expire()
    assert counts(match) == [5, 4]
    play(match, 1, "小娘")
    match.expire()
    assert match.view(0).named == "flower"
    match.expire()
    assert counts(match) == [9, 3]


def test_variation_1_an_effect_on_a_chosen_card_makes_it_the_special_one():
    assert table("桂小五郎", "岡田以蔵", SPARE, skip="岡田以蔵").legal(0) == [DRAW]
    match = table("乾退助", "寺田屋逗留組", SPARE, skip="岡田以蔵")
    play(match, 0, "寺田屋逗留組")
    assert match.outcome.ranks == (1, 2)


def test_variation_1_random_effects_move_each_game():
    seen = [new_match("aien", seed=n, skip="random", wild="none").view(0).effects for n in range(9)]
    assert all(effects.count("skip") == 1 and "wild" not in effects for effects in seen)
    assert len(set(seen)) > 3


def new_effect(effect):
    match = table("桂小五郎", "岡田以蔵 乾退助 坂本龍馬", "小娘", SPARE, **{effect: "岡田以蔵"})
    play(match, 0, "岡田以蔵")
    return match


def test_variation_1_new_effects():
    swapped = new_effect("swap")
    swapped.play(0, Action("swap", target=2))
    assert (counts(swapped), swapped.view(2).hand) == ([3, 1, 2], cards("乾退助 坂本龍馬"))
    assert counts(new_effect("rotate")) == [3, 2, 1]
    assert counts(new_effect("all_draw")) == [2, 2, 4]
    assert new_effect("again").wait.seats == (0,)


def test_draw_until_playable():
    stock = "乾退助 岡田以蔵 高杉晋作 高杉晋作"
    match = table("桂小五郎", SPARE, SPARE, stock=stock, draw_until_playable=True)
    match.play(0, DRAW)
    assert (counts(match), match.view(0).stock) == ([6, 3], 1)


def test_several_identical_cards_at_once():
    hands = ("高杉晋作", f"大久保＆乾 大久保＆乾 {SPARE}", SPARE)
    assert refusal(table(*hands), 0, "大久保＆乾 大久保＆乾") == "engine-not-allowed"
    match = table(*hands, multiples=True)
    play(match, 0, "大久保＆乾 大久保＆乾")
    assert match.view(0).penalty == 4
    last = table("高杉晋作", "小娘 小娘", SPARE, multiples=True)
    assert refusal(last, 0, "小娘 小娘") == "aien-special-last"


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ({"sets": 3}, "engine-too-few-sets"),
        ({"skip": "乾退助", "swap": "いぬいたいすけ"}, "aien-two-effects"),
        ({"stacking": False, "mix_penalties": True}, "aien-mix-needs-stacking"),
    ],
)
def test_unworkable_rules_are_refused(rules, code):
    with pytest.raises(Problem, match=code):
        new_match("aien", 4, **rules)


def test_reference_two_plain_players_take_a_median_of_about_38_turns():
    rng, lengths = Rng(1), []
    for seed in range(600):
        state = new_match("aien", 2, seed, missed_call_cards=0).state
        while not state.outcome:
            seat = state.wait.seats[0]
            legal = state.legal(seat)
            held = [DECK.cards[each].attribute for each in state.hands[seat]]
            if state.wait.name == "attribute":
                legal = [Action("name", choice=max(ATTRIBUTES, key=held.count))]
            state.apply(seat, rng.choice([a for a in legal if a != ACCEPT] or legal))
        lengths.append(state.turns)
    assert 33 <= median(lengths) <= 43
