from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from fudaba.bots import LEVELS, hint, make_bot
from fudaba.engine import Action, Event, Rng
from fudaba.games.rabbit.bots import COACH
from fudaba.games.rabbit.bots.belief import Belief
from fudaba.games.rabbit.bots.hands import NO_STORY, Told, explanation, hand_of, phrased
from fudaba.games.rabbit.phrases import JOKER, NUMBERS, cost, is_true
from fudaba.games.rabbit.rules import DONE, REPEAT
from tests.support.bots import deal, play

HARD = make_bot("rabbit", "hard")
BOT = 0


def story(*statements):
    return NO_STORY.union(*map(phrased, statements))


def said_by(match, seat):
    parts = ("explain", "answer")
    return [said.phrase for said in match.state.said if said.seat == seat and said.part in parts]


def debate(hand, first, second):
    """The bot holds `hand`, and seats 1 and 2 have made these statements."""
    match = deal("rabbit")
    rest = [card for card in (JOKER, *NUMBERS) if card not in hand]
    match.state.hands = [hand, rest[:4], rest[4:]]
    while match.wait.name != "debate":
        match.expire()
    for seat, statements in ((1, first), (2, second)):
        match.events += [Event("answer_phrase", {"seat": seat, "phrase": s}) for s in statements]
    return match


def reactions(match):
    """All that the bot does before it comes to rest."""
    done = []
    while action := HARD.choose(match.observe(BOT), Rng(len(done))):
        match.play(BOT, action)
        done.append(action)
        assert len(done) < 8
    return done


def line(name, target=None):
    return Action("line", (), target, name)


def accuse(target):
    return Action("accuse", target=target)


def undecided():
    """Both others claim the same cards, and the bot has had to pick one."""
    claim = ["high-3", "middle-1"]
    match = debate([1, 2, 3, 4], claim, claim)
    assert reactions(match)[0] == line("clash")
    suspect = match.state.accusing[BOT]
    return match, suspect, 3 - suspect


def rabbits_wins(rabbit, wolf, games):
    reasons = Counter()
    for seed in range(games):
        match = deal("rabbit", seed)
        bots = [wolf if seat == match.state.wolf else rabbit for seat in range(3)]
        reasons[play(match, bots).outcome.reason] += 1
    assert reasons["time_up"] <= games / 50
    return reasons["wolf_doubted"] / games


def test_random_bots_doubt_the_wolf_a_third_of_the_time():
    bot = make_bot("rabbit", "random")
    assert rabbits_wins(bot, bot, 400) == pytest.approx(1 / 3, abs=0.07)


def test_a_wolf_gains_nothing_by_claiming_a_random_hand():
    assert rabbits_wins(HARD, replace(HARD, keeps=0), 40) > 0.6


def test_hard_rabbits_tell_the_truth_and_the_wolf_keeps_to_one_imagined_card():
    lied = 0
    for seed in range(40):
        match = play(deal("rabbit", seed), [HARD] * 3, lambda match: match.wait.name == "debate")
        for seat, hand in enumerate(match.state.hands):
            said = said_by(match, seat)
            hands = [[*hand, n] for n in NUMBERS if n not in hand] if JOKER in hand else [hand]
            assert said
            assert any(all(is_true(statement, each) for statement in said) for each in hands)
            lied += not all(is_true(statement, hand) for statement in said)
    assert lied > 20


def test_what_the_wolf_imagines_cannot_be_worked_out_from_its_cards():
    match = deal("rabbit")
    play(match, [HARD] * 3, lambda m: m.wait.name == "explain" and m.wait.seats == (m.state.wolf,))
    seen = match.observe(match.state.wolf)
    assert len({HARD.choose(seen, Rng(n)) for n in range(30)}) > 1


def test_an_explanation_is_true_affordable_and_proves_no_card():
    for cards in list(combinations(NUMBERS, 4))[::7]:
        said = explanation(hand_of(cards), 1)
        fits = [set(h) for h in combinations(NUMBERS, 4) if all(is_true(s, h) for s in said)]
        assert set(cards) in fits
        assert 1 <= sum(map(cost, said)) <= 3
        assert not set.intersection(*fits)


def test_a_wolf_with_an_imagined_card_cannot_be_told_from_its_owner():
    only = [1 << hand_of(cards) for cards in ([5, 6, 7, 8], [8, 9, 10, 11])]
    exact = (NO_STORY, *(frozenset({Told(hands, hands)}) for hands in only))
    assert Belief(0, hand_of([1, 2, 3, 4]), exact).wolf[1] == pytest.approx(0.5, abs=0.03)


def test_even_two_impossible_stories_leave_a_belief():
    nonsense = story("odd-none", "even-none")
    assert Belief(0, 0, (NO_STORY, nonsense, nonsense)).wolf[1] == pytest.approx(0.5)


def test_a_telling_question_is_one_whose_answer_is_not_known():
    stories = (NO_STORY, story("high-2"), story("high-2"))
    worth = Belief(0, hand_of([1, 2, 3, 4]), stories).telling_questions()
    assert worth[1, "low-count"] > 0.1 > 0.05 > worth[1, "high-count"]


@pytest.mark.parametrize(
    ("claim", "reason"),
    [(["low-some"], "impossible"), (["odd-none", "prime-3"], "contradiction")],
)
def test_a_rabbit_gives_its_reason_accuses_and_confirms_once_joined(claim, reason):
    match = debate([1, 2, 3, 4], ["high-2"], claim)
    assert reactions(match) == [line(reason, 2), accuse(2), line("join", 2)]
    match.play(1, accuse(2))
    assert reactions(match) == [Action("confirm", target=2)]


def test_a_sound_accusation_sways_an_undecided_rabbit():
    match, suspect, other = undecided()
    match.play(suspect, accuse(other))
    assert reactions(match) == []
    match.play(suspect, line("impossible", other))
    assert reactions(match) == [
        line("trust", suspect),
        accuse(other),
        Action("confirm", target=other),
    ]


def test_an_accusation_that_is_plainly_false_sways_nobody():
    match, suspect, other = undecided()
    match.play(suspect, line("contradiction", other))
    assert reactions(match) == []


def test_whoever_calls_a_true_story_impossible_is_suspected():
    match, _, other = undecided()
    match.events.append(Event("answer_phrase", {"seat": BOT, "phrase": "low-3"}))
    match.events.append(Event("answer_phrase", {"seat": BOT, "phrase": "high-none"}))
    match.play(other, line("impossible", BOT))
    reactions(match)
    assert match.state.accusing[BOT] == other


def test_no_argument_moves_a_rabbit_who_has_caught_a_lie():
    match = debate([1, 2, 3, 4], ["high-2"], ["low-some"])
    reactions(match)
    for action in (line("impossible", 1), Action("say", text="信じて"), accuse(1)):
        match.play(2, action)
    assert reactions(match) == []


def test_an_undecided_rabbit_gives_way_rather_than_let_time_run_out():
    match, suspect, other = undecided()
    match.play(suspect, accuse(other))
    match.play(other, accuse(BOT))
    assert reactions(match) == [line("innocent"), accuse(other), Action("confirm", target=other)]


def test_accusing_against_the_evidence_is_marked():
    seen = debate([1, 2, 3, 4], ["high-2"], ["low-some"]).observe(BOT)
    better = COACH.improve(seen, accuse(1), Rng(1))
    assert (better.action, better.unit) == (accuse(2), "wolf")
    assert better.gain > 80
    assert COACH.improve(seen, accuse(2), Rng(1)) is None
    assert hint(seen, Rng(1)) == line("impossible", 2)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [{}, {"remember": True}, {"talk": "text"}, {"talk": "aloud"}])
def test_bots_reach_a_doubt_and_never_repeat_a_line(level, rules):
    for seed in range(4):
        match = play(deal("rabbit", seed, rules=rules), [make_bot("rabbit", level)] * 3)
        lines = [(step.seat, step.action) for step in match.steps if step.action.verb == "line"]
        assert len(set(lines)) == len(lines)
        assert match.state.doubted is not None


def about_to_ask(**rules):
    match = play(deal("rabbit", rules=rules), [HARD] * 3, lambda m: m.wait.name == "question")
    asker = match.wait.seats[0]
    target = next(seat for seat in range(3) if seat not in (asker, match.state.wolf))
    match.state.hands[target] = [1, 3, 5, 8]
    return match, asker, target


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How many odd numbers do you have?", "I have exactly three odd numbers."),
        ("奇数は何枚ですか？", "奇数"),
    ],
)
def test_a_typed_question_is_answered_in_its_language(question, answer):
    match, asker, target = about_to_ask(talk="text")
    match.play(asker, Action("say", target=target, text=question))
    action = HARD.choose(match.observe(target), Rng(1))
    match.play(target, action)
    assert answer in action.text


def test_a_question_asked_aloud_does_not_hold_up_the_table():
    match, asker, target = about_to_ask(talk="aloud")
    match.play(asker, Action("ask", target=target))
    assert HARD.choose(match.observe(target), Rng(1)) == DONE


def test_a_bot_repeats_its_explanation_when_asked():
    match, asker, target = about_to_ask(remember=True)
    assert HARD.choose(match.observe(target), Rng(1)) is None
    match.play(asker, Action("ask_repeat", target=target))
    assert HARD.choose(match.observe(target), Rng(1)) == REPEAT


@pytest.mark.parametrize(("words", "agrees"), [("7を持ってる？", True), ("元気？", False)])
def test_a_bot_agrees_to_void_the_deal_only_over_a_named_number(words, agrees):
    match, asker, target = about_to_ask(talk="text")
    match.play(asker, Action("say", target=target, text=words))
    match.play(target, Action("void", target=asker))
    action = HARD.choose(match.observe(3 - asker - target), Rng(1))
    assert action == (Action("void", target=asker) if agrees else None)
