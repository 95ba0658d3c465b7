"""The bots' characters: who sits down, and what they say."""

from itertools import pairwise
from typing import get_args
from xml.etree import ElementTree

import msgspec
import pytest

from fudaba.art.cast import crest
from fudaba.engine import Rng
from fudaba.games import GAMES, MANIFESTS
from fudaba.kit.cast import CAST, Moment
from fudaba.room import remarks
from fudaba.room.names import name_key
from fudaba.room.protocol import Level
from fudaba.room.remarks import remark_on
from fudaba.text import LANGUAGES, say
from tests.support.server import play_out

LARGEST = max(max(game.seats) for game in GAMES.values())
QUICK = {"aien": "rule.turn_limit=60", "setsugetsu": "rule.flip_limit=25", "kaiko": "rule.sets=2"}


def bots_in(host):
    return [(m["character"], m["bot"]) for m in host.sync().room["members"] if m["bot"]]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_everyone_has_a_name_and_lines_of_their_own_that_fit_a_phone(lang):
    assert len({name_key(each.name(lang)) for each in CAST.values()}) == len(CAST)
    said = []
    for each in CAST.values():
        assert say(lang, f"cast-{each.id}-about")
        for moment in get_args(Moment):
            lines = each.lines(lang, moment)
            assert len(lines) == len(each.lines("ja", moment))
            said += lines
    assert len(set(said)) == len(said)
    assert max(map(len, said)) <= {"ja": 20, "en": 36}[lang]


def test_everyone_has_a_crest_of_their_own():
    crests = {crest(each) for each in CAST}
    assert len(crests) == len(CAST)
    assert all(ElementTree.fromstring(each).tag.endswith("svg") for each in crests)


@pytest.mark.parametrize("level", get_args(Level))
def test_each_level_fills_the_largest_table_with_the_same_company_every_time(shell, level):
    host = shell.host("aien", level=level)
    host.do("seat", member=host.member, seated=False)
    host.do("addbot", level=level)
    host.do("start", players=LARGEST)
    company = bots_in(host)
    assert len(set(company)) == LARGEST
    assert all(CAST[character].level == bot == level for character, bot in company)
    assert bots_in(shell.host("shichu", level=level, start=True)) == company[:1]
    host.do("lobby")
    host.do("addbot", level=level)
    assert bots_in(host)[-1] == (None, level)


def test_a_change_of_level_brings_another_character_who_is_silent_until_dealt_in(shell):
    host = shell.host("shichu", level="easy", start=True)
    assert bots_in(host) == [("suzume", "easy")]
    host.do("setlevel", member=2, level="hard")
    assert bots_in(host) == [("kitsune", "hard")]
    play_out(shell, [host])
    assert not [message for message in host.messages if message.get("remarks")]
    host.do("start")
    assert host.table["names"][1] == "きつね"


def test_a_character_gives_way_to_a_namesake_and_returns_to_their_standing(shell):
    host = shell.host("shichu", name="すずめ", level="easy", start=True)
    assert bots_in(host) == [("tanuki", "easy")]
    play_out(shell, [host])
    host.do("remove", member=2)
    host.do("start")
    assert bots_in(host) == [("tanuki", "easy")]
    assert (host.info(2)["games"], host.room["former"]) == (1, [])


def against_bots(shell, game, **wish):
    """In Rabbit Fool it takes two bots who agree for anyone to call, which easy ones seldom do."""
    level = "hard" if game == "rabbit" else "easy"
    return shell.host(game, query=QUICK.get(game, ""), level=level, start=True, **wish)


def overhear(shell, host):
    """Play a game out. Gives the time, the update and the remark of each one made in play."""
    heard, line = [], host.socket
    deliver = line.deliver

    def note(message):
        if getattr(message, "remarks", None) and not message.outcome:
            heard.extend((shell.now(), message, each) for each in message.remarks)
        deliver(message)

    line.deliver = note
    play_out(shell, [host])
    return heard


@pytest.mark.parametrize("game", GAMES)
def test_remarks_are_few_never_repeated_and_never_made_against_the_clock(shell, game):
    made, players = 0, min(max(GAMES[game].seats), 6)
    for _ in range(3):
        host = against_bots(shell, game, players=players)
        heard = overhear(shell, host)
        made += len(heard)
        assert len({remark for _, _, remark in heard}) == len(heard)
        assert all(b[0] - a[0] >= remarks.QUIET_BEFORE_A_RARE_ONE for a, b in pairwise(heard))
        rare = {cue.event for cue in MANIFESTS[game].cues if cue.rare}
        usual = [u for _, u, _ in heard if rare.isdisjoint(event.code for event in u.events)]
        assert len(usual) <= remarks.MOST_A_GAME
        assert not {update.wait.name for _, update, _ in heard} & {"flip", "declare", "catch"}
        assert all(remark.seat != host.seat for _, _, remark in heard)
    assert made


def test_last_words_fit_the_result_and_are_the_same_after_a_restart_in_any_language(shell):
    host = shell.host("shichu", level="hard", start=True)
    moment = "win" if play_out(shell, [host])["ranks"][1] == 1 else "loss"
    [remark] = host.update["remarks"]
    line = CAST["kitsune"].lines("ja", moment).index(remark["text"])
    shell.restart()
    again = shell.connect(host.code, token=host.token, lang="en")
    assert again.update["remarks"] == [
        {"seat": 1, "text": CAST["kitsune"].lines("en", moment)[line]}
    ]


def test_the_thief_gloats_and_the_robbed_laments(shell):
    heard = set()
    for _ in range(12):
        for _, update, remark in overhear(shell, shell.host("shichu", level="easy", start=True)):
            if thieves := [event.args["seat"] for event in update.events if event.code == "stole"]:
                moment = "steal" if remark.seat in thieves else "robbed"
                assert remark.text in CAST["suzume"].lines("ja", moment)
                heard.add(moment)
    assert heard == {"steal", "robbed"}


@pytest.mark.parametrize("game", GAMES)
def test_no_remark_depends_on_hidden_cards_the_wolf_or_the_seed(shell, monkeypatch, game):
    """At every update, a twin room whose secrets are all different must say the same."""
    compared = []

    def and_with_other_secrets(room, live, events, now):
        twin, state = msgspec.structs.replace(room), live.match.state
        spoken = remark_on(room, live, events, now)
        seen, deal = live.match.observe(0), live.deal
        other = GAMES[game].sample(seen, Rng(len(live.match.steps)))
        if spoken and GAMES[game].view(other, None) == live.match.view(None):
            compared.append(other.hands != state.hands)
        live.match.state, live.deal = other, msgspec.structs.replace(deal, seed="other")
        public = [event for event in events if event.only is None]
        if not state.outcome:
            assert remark_on(twin, live, public, now) == spoken
        live.match.state, live.deal = state, deal
        return spoken

    monkeypatch.setattr("fudaba.room.showing.remark_on", and_with_other_secrets)
    for _ in range(3):
        play_out(shell, [against_bots(shell, game)])
    assert any(compared)
