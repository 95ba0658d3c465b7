"""A program in a room is never its host, and nothing waits for it to be one."""

import pytest

from fudaba.room.presence import ABSENCE_SECONDS


def test_a_person_is_let_in_ahead_of_a_program_when_the_last_host_leaves(shell):
    host = shell.host()
    host.do("setdoor", door="ask")
    shell.connect(host.code, name="Robo", program=True)
    person = shell.connect(host.code, name="Aki")
    host.ask("remove", member=host.member)
    assert person.sync().room["host"] == person.member
    assert [knock["name"] for knock in person.room["knocks"]] == ["Robo"]


@pytest.mark.parametrize("has_left", [False, True])
def test_a_program_left_alone_adds_nothing_to_the_log(shell, has_left):
    host = shell.host()
    host.do("addbot")
    shell.connect(host.code, name="Robo", program=True)
    if has_left:
        host.ask("remove", member=host.member)
    shell.hang_up(host)
    entries = len(shell.logs[host.code])
    shell.advance(10 * ABSENCE_SECONDS)
    assert len(shell.logs[host.code]) == entries
    person = shell.connect(host.code)
    shell.advance(ABSENCE_SECONDS)
    assert person.sync().room["host"] == person.member


def test_a_person_and_a_program_cannot_claim_each_others_place(shell):
    host = shell.host(name="Aki")
    shell.connect(host.code, name="Robo", program=True)
    shell.connect(host.code, name="Robo", same_name="ask")
    shell.connect(host.code, name="Aki", same_name="me", program=True)
    members = [(each["name"], each["program"]) for each in host.sync().room["members"]]
    assert members[2:] == [("Robo 2", False), ("Aki 2", True)]
