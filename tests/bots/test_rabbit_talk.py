"""Rabbit Fool's bots, against someone who types."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from benchmarks.talk import Chancer, Deal
from fudaba.bots import make_bot
from fudaba.engine import Action, Match, Rng
from fudaba.games.rabbit import GAME
from fudaba.games.rabbit.account import account
from fudaba.games.rabbit.remarks import VOICES
from fudaba.games.rabbit.rules import DONE
from fudaba.kit.referee import Proceedings
from fudaba.text import Narrator

HARD = make_bot("rabbit", "hard")
NAMES = ("あおい", "はると", "みお")
HANDS = [[0, 2, 4, 6], [1, 8, 9, 11], [3, 5, 7, 10]]


class Table:
    """Seat 0 is the person, and the wolf."""

    def __init__(self, *explanation, question=None):
        self.match, self.rng = Match(GAME, GAME.setup(rules={"talk": "text"}), 1), Rng(1)
        self.match.state.hands = [hand[:] for hand in HANDS]
        said = [Action("say", number=1, text=text) for text in explanation]
        asked = [Action("say", target=1, text=question)] if question else []
        while (wait := self.match.wait).name != "debate":
            if wait.kind == "pause":
                self.match.expire()
            elif seat := wait.seats[0]:
                self.match.play(seat, self.choice(seat))
            else:
                own = {"explain": said, "question": asked}.get(wait.name)
                self.match.play(0, own.pop(0) if own else DONE)

    def choice(self, seat):
        seen = replace(self.match.observe(seat), names=NAMES, voice=VOICES[seat])
        return HARD.choose(seen, self.rng)

    def debate(self, text=None):
        """What the bots then say, until they have nothing more to do."""
        if text:
            self.match.play(0, Action("say", text=text))
        start = len(self.match.events)
        while moves := [s for s in (1, 2) if not self.match.outcome and self.choice(s)]:
            for seat in moves:
                if not self.match.outcome and (action := self.choice(seat)):
                    self.match.play(seat, action)
        narrator = Narrator("ja", "rabbit", names=NAMES)
        return [narrator.event(e) for e in self.match.events[start:] if e.code == "debate_remark"]

    def answers(self):
        return [event.args["text"] for event in self.match.events if event.code == "answer_text"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("その大きいの3枚って、全部奇数？", "いいえ。"),
        ("二桁は何枚あるん？", "2桁の数は1枚です。"),
        ("what do they add up to?", "The sum is 29."),
    ],
)
def test_a_bot_answers_the_question_that_was_asked(question, answer):
    assert Table(question=question).answers()[0].startswith(answer)


@pytest.mark.parametrize(("question", "why"), [("むにゃ？", "unclear"), ("7持ってる？", "number")])
def test_a_bot_hands_back_a_question_that_it_cannot_answer(question, why):
    events = Table(question=question).match.events
    assert [event.args["why"] for event in events if event.code == "asked_to_reword"] == [why]


def test_bots_quote_the_two_statements_that_clash_and_doubt_their_speaker():
    table = Table("偶数しかないよ", "奇数もあるで")
    assert any("『偶数しかないよ』と『奇数もあるで』" in line for line in table.debate())
    assert table.match.state.doubted == 0


def test_a_confession_is_acted_on_and_what_was_not_understood_is_asked_again():
    table = Table("ぬるぬるした数")
    assert sum("『ぬるぬるした数』" in line for line in table.debate()) == 1
    table = Table("小さめの数が多い")
    table.debate("ごめん、私がウルフです")
    assert table.match.state.doubted == 0


def test_a_bot_tells_no_more_of_its_cards_and_never_says_a_line_twice_running():
    table = Table("小さめの数が多い")
    said = table.debate("はると、3の倍数は何枚？")
    assert any(
        e.args.get("remark", "").startswith(("no_more", "recap")) for e in table.match.events
    )
    for _ in range(30):
        if not table.match.outcome:
            said += table.debate("なんで？")
    assert all(first != second for first, second in pairwise(said))
    assert not [step for step in table.match.steps if step.seat and step.action.verb == "say"]


@pytest.mark.slow
def test_a_typed_story_that_contradicts_itself_loses():
    assert sum(Deal(seed, Chancer(True), lang="ja").rabbits_win() for seed in range(30)) >= 28


def test_the_account_marks_what_only_the_joker_made_true_as_a_lie():
    table = Table("偶数あるよ", "奇数もあるで", "ぬるぬるした数")
    match = table.match
    match.expire()
    found = account(Proceedings(match.history(None), NAMES, match.wait, "ja"))
    assert [each.verdict for each in found.statements[0]] == ["true", "lie", "unread"]
    assert {each.verdict for each in found.statements[1]} == {"true"}
    assert all(found.findings)
