"""Games in a room: moves, what each seat is sent, bots and hints."""

import json

import pytest

from fudaba.games import GAMES
from fudaba.room import bot_seats
from tests.support.server import play_out, take_turn


def mover(players):
    return next(player for player in players if player.sync().awaited)


def test_a_refused_move_says_why_in_the_senders_language_and_changes_nothing(shell):
    players = shell.party()
    waiting = next(player for player in players if not player.awaited)
    english = shell.connect(waiting.code, token=waiting.token, lang="en")
    head = len(shell.logs[waiting.code])
    refusal = english.move({"verb": "draw"})
    assert (refusal["code"], refusal["text"]) == ("engine-not-your-turn", "It is not your turn.")
    assert not waiting.move({"verb": "draw"})["text"].isascii()
    assert len(shell.logs[waiting.code]) == head
    assert shell.match(waiting.code).steps == []


def test_a_late_tap_never_lands_on_a_later_turn_or_game(shell):
    players = shell.party()
    take_turn(players)
    player = mover(players)
    action = player.update["legal"][0]
    assert player.move(action, wait=player.wait["id"] - 1)["code"] == "engine-stale"
    assert player.move(action, number=2)["code"] == "engine-stale"


def test_a_watcher_sees_what_is_public_and_cannot_move(shell):
    players = shell.party()
    watcher = shell.connect(players[0].code, name="Late")
    action = mover(players).update["legal"][0]
    assert watcher.move(action)["code"] == "engine-no-seat"
    play_out(shell, players)
    watcher.sync()
    assert (watcher.seat, watcher.update["view"]["hand"]) == (None, [])
    assert watcher.events
    assert not [event for event in watcher.events if "only" in event]
    assert {event.get("only", 0) for event in players[0].events} == {0}


@pytest.mark.parametrize("game", GAMES)
def test_no_byte_sent_depends_on_unseen_cards(shell, game):
    """Joining, reconnecting and being refused, before and after the hidden cards are changed."""
    host, *_ = shell.party(game, 3 if game == "rabbit" else 2)
    watcher = shell.connect(host.code, name="Watcher")

    def sent():
        lines = []
        for player in (host, watcher):
            again = shell.connect(host.code, token=player.token)
            again.move({"verb": "play", "cards": [63]})
            again.close()
            lines += [json.dumps(message | {"ack": None}) for message in again.messages]
        return lines

    before, match = sent(), shell.match(host.code)
    hand = match.state.hands[1]
    hand[:] = [(card + 1) % 11 for card in hand]
    getattr(match.state, "stock", []).reverse()
    assert sent() == before
    assert match.seed not in "".join(before)


def test_what_must_be_remembered_is_not_in_the_log_on_reconnecting(shell):
    host, _ = shell.party("setsugetsu")
    assert "turned" in [event["code"] for event in host.events]
    again = shell.connect(host.code, token=host.token)
    assert [event["code"] for event in again.table["log"]] == ["janken"]


def test_words_that_name_a_number_draw_a_caution_that_can_be_overridden(shell):
    players = shell.party("rabbit", 3, "rule.talk=text")
    for _ in players:
        take_turn(players)
    speaker, words = mover(players), {"verb": "say", "number": 1, "text": "I hold the lowest card"}
    steps = len(shell.match(speaker.code).steps)
    assert speaker.move(words)["type"] == "caution"
    assert len(shell.match(speaker.code).steps) == steps
    assert speaker.move(words, sure=True)["events"][0]["args"]["text"] == words["text"]


def test_hints_are_only_for_a_person_alone_with_bots(shell):
    player = mover(shell.party())
    assert not player.room["hints"]
    assert player.ask("hint")["code"] == "server-no-hints"
    assert shell.host(start=True).room["hints"]


def test_a_rematch_takes_the_rules_that_the_outcome_sets(shell):
    shell.new_seed = lambda: "same"
    players = shell.party("kaiko")
    wanted = shell.match(players[0].code).state.hidden[0]
    name = players[0].table["deck"]["cards"][wanted]["name"]
    players = shell.party("kaiko", query=f"rule.reverse_on_wanted={name}")
    play_out(shell, players)
    assert players[0].room["rules"] == {"reverse_on_wanted": name, "direction": "right"}
    shell.restart()
    host = shell.connect(players[0].code, token=players[0].token)
    host.do("start")
    assert (host.table["number"], host.table["options"]["direction"]) == (2, "right")


# Bots' pace.


def bot_move_times(shell, host, count):
    match, times = shell.match(host.code), []
    while len(times) < count and not match.outcome:
        if not take_turn([host]):
            steps, before = len(match.steps), shell.clock.now()
            while len(match.steps) == steps:
                shell.advance(shell.clock.next_in())
            times.append(round(shell.clock.now() - before, 6))
    return times


def test_bots_play_slowly_enough_to_follow(shell):
    times = bot_move_times(shell, shell.host(start=True, level="easy"), 10)
    assert len(times) == 10
    assert 1 <= min(times) <= max(times) < 5


def test_when_a_bot_speaks_does_not_depend_on_its_role(shell):
    shell.new_seed = lambda: "same"
    times = []
    for turns in range(3):
        host = shell.host("rabbit", start=True, level="easy")
        hands = shell.match(host.code).state.hands
        hands[:] = hands[turns:] + hands[:turns]  # Each seat is the wolf once.
        times.append(bot_move_times(shell, host, 3))
    assert times[0] == times[1] == times[2]


def test_a_bot_repeats_its_explanation_out_of_turn_when_asked(shell):
    host = shell.host("rabbit", start=True, level="easy", query="rule.remember=true")
    while not (host.sync().wait["name"] == "question" and host.awaited):
        if not take_turn([host]):
            shell.advance(1)
    host.move({"verb": "ask_repeat", "target": 2})
    shell.advance(2)
    assert {"code": "repeated", "args": {"seat": 2}} in host.sync().events
    assert shell.clock.next_in() == float("inf")


def test_bots_talk_in_a_debate_at_a_pace_that_can_be_read(shell):
    host = shell.host("rabbit", start=True, level="normal")
    while host.sync().wait["name"] != "debate":
        if not take_turn([host]):
            shell.advance(shell.clock.next_in())
    match = shell.match(host.code)
    steps = len(match.steps)
    shell.advance(2)
    assert len(match.steps) == steps
    shell.advance(13)
    assert 2 <= len(match.steps) - steps <= 10


def test_people_are_heard_before_bots_confirm_a_doubt_but_cannot_stall_it(shell, monkeypatch):
    host = shell.host("rabbit", start=True, level="easy")
    while host.sync().wait["name"] != "debate":
        if not take_turn([host]):
            shell.advance(shell.clock.next_in())

    def gang_up(_level, seen, _rng):
        verbs = ("confirm", "accuse")
        return next((a for a in seen.legal if a.verb in verbs and a.target == 0), None)

    monkeypatch.setattr(bot_seats, "think", gang_up)
    match, seconds = shell.match(host.code), 0
    while match.state.accusing[1:] != [0, 0]:
        shell.advance(0.1)
    while not match.outcome:
        host.move({"verb": "say", "text": "Wait!"})
        shell.advance(1)
        seconds += 1
        assert seconds > 20 or not any(match.state.confirmed)
    assert 20 < seconds < 32


def test_bots_leave_people_time_to_catch_a_missed_call(shell):
    shell.new_seed = lambda: "same"
    host = shell.host(start=True, players=3, level="hard")
    while not host.sync().awaited:
        shell.advance(1)
    state = shell.match(host.code).state
    plain = next(card for card in state.playable() if card not in state.matching.special)
    state.hands[0][:], state.penalty = [plain, plain], 0
    host.move({"verb": "play", "cards": [plain]})
    assert host.wait["name"] == "catch"
    shell.advance(host.wait["seconds"] / 2)
    assert host.sync().wait["name"] == "catch"
    shell.advance(host.wait["seconds"] / 2)
    assert host.sync().wait["name"] != "catch"
