"""Rabbit Fool: each rule and ruling, and the three ways to talk."""

import msgspec
import pytest

from fudaba.engine import READY, Action, Rng
from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.number_words import number_named
from fudaba.games.rabbit.rules import DONE, REPEAT, WITHDRAW
from fudaba.problems import Illegal
from tests.support.tables import any_input, codes, new_match


def at(part, **rules):
    """Seat 2 is the wolf, and everyone speaks in seat order."""
    match = new_match("rabbit", **rules)
    match.state.hands = [[1, 3, 5, 7], [2, 4, 6, 8], [0, 9, 10, 11]]
    return advance(match, part)


def advance(match, part):
    while match.wait.name != part:
        match.state.order = [0, 1, 2]
        match.expire()
    return match


def state(phrase):
    return Action("state", choice=phrase, number=phrases.cost(phrase))


def accuse(match, seat, target, confirm=False):
    match.play(seat, Action("accuse", target=target))
    if confirm:
        match.play(seat, Action("confirm", target=target))


def refusal(match, seat, action):
    with pytest.raises(Illegal) as refused:
        match.play(seat, action)
    return refused.value.code


def test_rule_1_four_cards_each():
    match = new_match("rabbit")
    hands = [match.view(seat).hand for seat in range(3)]
    assert [len(hand) for hand in hands] == [4, 4, 4]
    assert sorted(card for hand in hands for card in hand) == list(range(12))


def test_the_order_is_proposed_and_can_be_changed_until_the_part_starts():
    assert len({tuple(new_match("rabbit", seed=n).view(0).order) for n in range(40)}) == 6
    match = new_match("rabbit")
    match.state.order = [0, 1, 2]
    match.play(0, READY)
    match.play(1, Action("order", choice="201"))
    assert match.wait.seats == (0, 1, 2)
    for seat in range(3):
        match.play(seat, READY)
    assert (match.wait.name, match.wait.seats) == ("explain", (2,))
    assert refusal(match, 1, Action("order", choice="012")) == "engine-not-your-turn"


def test_rule_2_three_pieces_of_information_true_or_not():
    match = at("explain")
    match.play(0, state("even-all"))
    assert refusal(match, 0, state("odd-2")) == "rabbit-too-costly"
    assert refusal(match, 0, Action("state", choice="odd-2", number=1)) == "engine-not-allowed"
    match.play(0, state("odd-none"))
    assert match.wait.seats == (1,)


def test_rule_2_wording_sets_the_cost():
    costs = {"even-none": 1, "odd-some": 1, "odd-all": 2, "odd-3": 2, "sum-large": 1}
    assert {phrase: phrases.cost(phrase) for phrase in costs} == costs


def test_a_phrase_that_proves_a_card_is_not_offered():
    offered = set(phrases.statements())
    assert not {"low-all", "middle-3", "high-all", "triple-3", "triple-all"} & offered
    assert {"low-3", "middle-2", "prime-all", "run-none", "sum-middling"} <= offered


def test_what_phrases_mean():
    wolf = [0, 1, 2, 9]
    true = ["odd-2", "even-1", "low-2", "prime-1", "triple-some", "run-some", "sum-small"]
    assert [phrase for phrase in true if not phrases.is_true(phrase, wolf)] == []
    assert not phrases.is_true("run-some", [0, 1, 3, 5])
    assert phrases.is_true("sum-small", [2, 4, 6, 8])
    assert phrases.is_true("sum-middling", [3, 4, 6, 8])
    assert phrases.is_true("sum-large", [4, 6, 8, 10])


def test_rule_3_one_question_each_one_answer_and_two_may_ask_the_same_player():
    match = at("question")
    assert refusal(match, 0, Action("ask", target=0, choice="odd-any")) == "rabbit-not-yourself"
    for asker in (0, 1):
        match.play(asker, Action("ask", target=2, choice="odd-any"))
        match.play(2, Action("answer", choice="odd-none"))
    assert (match.wait.name, match.wait.seats) == ("question", (2,))


def test_rule_3_a_question_may_be_rephrased_until_it_is_answered():
    match = at("question")
    match.play(0, Action("ask", target=2, choice="odd-any"))
    assert refusal(match, 0, Action("ask", target=1, choice="odd-any"))
    match.play(0, Action("ask", target=2, choice="sum-size"))
    assert refusal(match, 2, Action("answer", choice="odd-none"))
    assert [said.phrase for said in match.view(1).said] == ["sum-size"]


def test_rule_3_statements_from_memory_can_be_asked_for_again():
    match = at("explain", remember=True)
    assert match.play(0, state("odd-some")).events[0].fleeting
    assert len(match.view(1).said) == 1
    advance(match, "debate")
    assert match.view(1).said == []
    match.play(1, Action("ask_repeat", target=0))
    assert codes(match.play(0, REPEAT)) == ["repeated", "explain_phrase"]


def test_timers_keep_the_first_two_parts_moving():
    match = at("explain")
    match.play(0, state("odd-some"))
    assert (match.wait.seconds, advance(match, "question").wait.seconds) == (90, 60)
    assert "no_question" in codes(match.expire())
    match.play(1, Action("ask", target=0, choice="run-any"))
    assert match.wait.seconds == 30
    assert "no_answer" in codes(match.expire())
    assert match.view(2).said[0].phrase == "odd-some"


def test_rule_4_five_minutes_with_nothing_more_about_your_cards():
    match = at("debate")
    wait = match.wait
    assert (wait.seconds, wait.strict) == (300, True)
    assert refusal(match, 0, state("odd-some")) == "rabbit-no-more-about-cards"
    match.play(0, Action("line", target=2, choice="impossible"))
    match.play(1, Action("say", text="なんか疲れた"))
    assert match.wait == wait


@pytest.mark.parametrize(
    ("accusers", "target", "ranks"), [("01", 2, (1, 1, 3)), ("02", 1, (2, 2, 1))]
)
def test_rules_5_and_6_a_doubt_needs_both_to_confirm(accusers, target, ranks):
    first, second = map(int, accusers)
    match = at("debate")
    accuse(match, first, target)
    assert refusal(match, first, Action("confirm", target=target)) == "rabbit-confirm-needs-two"
    accuse(match, second, target, confirm=True)
    assert (match.outcome, match.view(None).shown) == (None, [])
    match.play(first, Action("confirm", target=target))
    assert (match.outcome.ranks, match.view(None).shown) == (ranks, match.state.hands)


@pytest.mark.parametrize("change", [WITHDRAW, Action("accuse", target=1)])
def test_a_change_of_target_clears_both_confirmations(change):
    match = at("debate")
    accuse(match, 0, 2)
    accuse(match, 1, 2, confirm=True)
    match.play(0, change)
    assert match.view(0).confirmed == [False] * 3


def test_the_accused_cannot_hold_up_a_doubt():
    match = at("debate")
    accuse(match, 0, 2)
    accuse(match, 1, 2, confirm=True)
    assert refusal(match, 2, Action("accuse", target=2)) == "rabbit-not-yourself"
    accuse(match, 2, 0)
    match.play(2, WITHDRAW)
    match.play(0, Action("confirm", target=2))
    assert match.outcome.reason == "wolf_doubted"


def test_rule_6_the_wolf_wins_when_time_runs_out():
    match = at("debate")
    match.expire()
    assert (match.outcome.ranks, match.outcome.reason) == ((2, 2, 1), "time_up")


@pytest.mark.parametrize("talk", ["phrases", "text"])
def test_nothing_but_the_cards_differs_for_the_wolf(talk):
    one, other = at("explain", talk=talk), at("explain", talk=talk)
    other.state.hands.reverse()
    rng = Rng(1)
    while True:
        assert one.wait == other.wait
        assert [one.legal(seat) for seat in range(3)] == [other.legal(seat) for seat in range(3)]
        assert msgspec.json.encode(one.view(None)) == msgspec.json.encode(other.view(None))
        step = any_input(one, rng)
        if one.outcome:
            break
        assert other.redo(step.seat, step.action).events == step.events


def test_free_text_has_a_stated_cost_and_the_other_two_can_void_the_deal():
    assert refusal(at("explain"), 0, Action("say", number=1, text="低め")) == "engine-not-allowed"
    match = at("explain", talk="text")
    assert refusal(match, 0, Action("say", number=1, text=" ")) == "engine-text-length"
    words = Action("say", number=2, text="1を持っています")
    assert match.state.caution(words).code == "rabbit-names-a-number"
    match.play(0, words)
    assert match.view(1).spent == [2, 0, 0]
    assert codes(match.play(1, Action("void", target=0))) == ["void_proposed"]
    assert "dealt" in codes(match.play(2, Action("void", target=0)))
    assert (match.wait.name, match.view(0).said) == ("explain_order", [])


def test_aloud_keeps_only_the_order():
    match = at("explain", talk="aloud")
    match.play(0, DONE)
    advance(match, "question").play(0, Action("ask", target=1))
    assert codes(match.play(1, DONE)) == ["answer_aloud"]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "1を持っています",
            "１があります",
            "一があります",
            "十一を持ってる",
            "いちを持っています",
        ),
        *("私はナナを持っています", "最低の数字です", "一番小さい札がある", "奇数が2枚と、7"),
        *("I hold a one", "I have the LOWEST card", "Eleven!", "do you have 10?"),
    ],
)
def test_naming_a_number_is_spotted(text):
    assert number_named(text)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "奇数が2枚あります",
            "偶数は二枚",
            "３の倍数が一つ",
            "かなり低い数字です",
            "一応ラビットです",
        ),
        *("田中さんが怪しい", "手札にはない", "一緒に糾弾しよう", "唯一の手がかり", "ごめん"),
        *("I have two odd cards", "someone lies", "no one is honest", "3 of them are low"),
        *("two numbers in a row", "I have multiples of 3", "I hold a rather low card"),
    ],
)
def test_a_count_or_a_common_word_is_not(text):
    assert number_named(text) is None


def test_a_voided_deal_gives_the_rephrasings_back():
    match = at("question", talk="aloud")
    for _ in range(3):
        match.play(0, Action("ask", target=1))
    for seat in (1, 2):
        match.play(seat, Action("void", target=0))
    assert match.view(0).rephrased == 0
