"""Consulting a game's referee: drafts before they are sent, and the account afterwards."""

import msgspec

from fudaba.server.settings import Limits
from tests.support.server import play_out, take_turn


def explaining(shell):
    players = shell.party("rabbit", 3, "rule.talk=text")
    for _ in players:
        take_turn(players)
    return sorted(players, key=lambda player: not player.sync().awaited)


def test_a_draft_is_read_for_its_writer_alone_and_changes_nothing(shell):
    writer, *others = explaining(shell)
    match = shell.match(writer.code)
    heard, steps = [len(other.messages) for other in others], len(match.steps)
    answer = writer.do("draft", text="奇数は2枚です。")["answer"]
    assert (answer["kind"], answer["cost"], answer["warnings"]) == ("claim", 2, [])
    assert "奇数" in answer["understood"]
    assert writer.do("draft", text="7を持っています")["answer"]["warnings"]
    assert len(match.steps) == steps
    for other, count in zip(others, heard, strict=True):
        assert [message["type"] for message in other.sync().messages[count:]] == ["ack"]


def test_the_referee_says_the_same_whatever_the_writer_holds(shell):
    writer, *_ = explaining(shell)
    match, answers = shell.match(writer.code), set()
    for hand in ([1, 3, 5, 7], [2, 4, 6, 8], [0, 9, 10, 11]):
        match.state.hands[writer.seat] = hand
        answers.add(msgspec.json.encode(writer.do("draft", text="4枚とも奇数です。")["answer"]))
    assert len(answers) == 1


def test_there_is_no_account_until_the_end_and_no_draft_after_it(shell):
    players = explaining(shell)
    watcher = shell.connect(players[0].code, name="W")
    assert players[0].ask("recap")["code"] == "engine-not-allowed"
    assert players[0].ask("draft", text="はい", target=3)["code"] == "engine-not-allowed"
    assert watcher.ask("draft", text="はい")["code"] == "engine-no-seat"
    play_out(shell, players)
    assert players[0].ask("draft", text="はい")["code"] == "engine-not-allowed"
    assert all(watcher.do("recap")["answer"]["statements"])


def test_a_game_without_a_referee_refuses(shell):
    assert shell.host(start=True).ask("draft", text="はい")["code"] == "engine-not-allowed"


def test_drafts_are_bounded_in_length_and_number_and_never_cost_a_move(servers):
    server = servers(limits=Limits(changes_a_minute=5))
    writer, *_ = explaining(server)
    assert writer.ask("draft", text="あ" * 201)["type"] == "refused"
    answers = [writer.ask("draft", text="奇数") for _ in range(8)]
    assert answers[0]["type"] == "consulted"
    assert answers[-1]["code"] == "server-too-fast"
    assert writer.move({"verb": "say", "number": 1, "text": "奇数"})["type"] == "update"
