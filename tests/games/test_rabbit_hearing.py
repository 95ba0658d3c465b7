import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.hearing import lines, mark, mask_of, reading_of
from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.bots.answers import allowed
from fudaba.games.rabbit.hearing import phrase_claim, phrase_question, read, word_claim
from fudaba.games.rabbit.number_words import number_named
from fudaba.games.rabbit.referee import referee
from fudaba.text import LANGUAGES, say
from tests.support.cli import run_fudaba

NAMES = ("あおい", "はると", "Mio")


@pytest.mark.slow
def test_the_lines_that_it_was_tuned_on_are_still_read():
    marks = Counter(map(mark, lines("tuning")))
    assert marks["right"] >= 0.93 * marks.total()
    assert marks["misread"] <= 0.01 * marks.total()


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_suggested_answer_is_read_as_what_it_means(lang):
    questions = {
        reading_of(line).question for line in lines("tuning") if line["kind"] == "question"
    }
    answers = {allowed(q, each) for q in questions - {None} for each in q.answers if each.hands}
    worded = {word_claim(each, lang): each for each in answers - {None}}
    assert len(worded) > 100
    heard = {words: read(words).claim for words in worded}
    assert [w for w, claim in heard.items() if claim and claim.hands != worded[w].hands] == []
    assert sum(claim is None for claim in heard.values()) < len(worded) / 10


@pytest.mark.parametrize("lang", LANGUAGES)
def test_our_own_phrases_are_read_as_themselves_at_their_cost_and_draw_no_warning(lang):
    for statement in phrases.statements():
        text = say(lang, f"rabbit-phrase-{statement}")
        ruling = referee(text, lang=lang)
        assert ruling.reading.claim.hands == phrase_claim(statement).hands, text
        assert (ruling.cost, ruling.warnings) == (phrases.cost(statement), ()), text
        assert not number_named(text), text
    for question in phrases.questions():
        ruling = referee(text := say(lang, f"rabbit-phrase-{question}"), lang=lang, part="question")
        assert ruling.reading.question == phrase_question(question), text
        assert not ruling.warnings, text


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        ("偶数は持っていません", 1),
        ("奇数を持っています。4枚です", 2),
        ("4枚とも奇数です", 2),
        ("私はかなり低い数字を持っています", 1),
        ("I have two odds and no run", 3),
    ],
)
def test_wording_sets_the_cost_as_in_the_source(text, cost):
    ruling = referee(text, lang="ja")
    assert (ruling.cost, ruling.warnings) == (cost, ())


@pytest.mark.parametrize(
    "text",
    [
        *("I have the 7 card", "七持ってます", "いちばんちいさい札を持ってます"),
        *("二桁の奇数がある", "真ん中が3枚", "合計は10", "7は持ってない"),
    ],
)
def test_a_number_is_caught_by_meaning(text):
    assert referee(text, lang="ja").names_a_number


def test_only_new_information_draws_a_warning_in_the_debate():
    told = phrase_claim("odd-3").hands
    rulings = (
        referee(text, lang="ja", part="debate", told=told) for text in ("偶数は1枚", "連番ある")
    )
    assert [ruling.tells_more for ruling in rulings] == [False, True]


@pytest.mark.parametrize(
    ("text", "kind", "about"),
    [
        ("はるとは奇数2枚って言ってた", "quote", 1),
        ("はるとがウルフじゃないわけがない", "accuse", 1),
        ("はるとはウルフじゃないと思う", "trust", 1),
        ("Mio's story is impossible", "accuse", 2),
        ("ごめん、私がウルフです", "confess", None),
        ("私はウルフじゃないよ", "deny", None),
        ("もし私がウルフなら黙ってるよ", "unknown", None),
        ("私がウルフだと思ってるの？", "unknown", None),
        ("奇数3枚だったらよかったのに", "unknown", None),
        ("奇数が2枚、なんちゃって", "unknown", None),
        ("I have two cats", "chat", None),
        ("お腹すいた", "chat", None),
    ],
)
def test_what_a_line_does(text, kind, about):
    reading = read(text, names=NAMES, speaker=0)
    assert (reading.kind, reading.about) == (kind, about)


@pytest.mark.parametrize(
    ("asked", "text", "fits"),
    [
        ("奇数は2枚以上ある？", "あるよ", "sum(x % 2 for x in h) >= 2"),
        ("奇数は2枚以上ある？", "いや、1枚だけ", "sum(x % 2 for x in h) == 1"),
        ("any evens?", "nope", "all(x % 2 for x in h)"),
        ("大きいの何枚？", "えーと2つかな", "sum(x >= 8 for x in h) == 2"),
        ("奇数と偶数どっちが多い？", "偶数", "sum(x % 2 for x in h) < 2"),
    ],
)
def test_a_short_answer_is_read_against_its_question(asked, text, fits):
    assert read(text, pending=read(asked, asking=True).question).claim.hands == mask_of(fits)


_PIECES = [
    "奇数",
    "合計",
    "連番",
    "2",
    "枚",
    "99",
    "以上",
    "ない",
    "だけ",
    "より",
    "と",
    "か",
    "、",
    "？",
]
_PIECES += [*NAMES, "全部", "残り", "大きい", " odd ", " all ", " but ", " not ", " sum ", "\ue000"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(_PIECES), max_size=7).map("".join) | st.text(), st.booleans())
def test_any_line_gets_a_ruling(text, asking):
    ruling = referee(
        text, lang="ja", part="question" if asking else "debate", names=NAMES, speaker=0
    )
    assert bool(ruling.understood) == (ruling.reading.kind != "unknown")


def test_the_command_referees_a_real_table(capsys):
    _, said, _ = run_fudaba(capsys, "referee", "奇数ふたつ", "七持ってます", "--lang=ja")
    assert said.splitlines()[0] == "奇数は2枚です。 [情報2つ分]"
    assert "7を持っている" in said
    flags = "--part=debate", "--said=all odd", "--json"
    said = run_fudaba(capsys, "referee", "just one prime", "hello", *flags)[1]
    claim, chat = json.loads(said)["statements"]
    assert (claim["text"], claim["cost"], claim["tells_more"]) == ("just one prime", 2, True)
    assert [1, 2, 4, 6] in claim["fits"]
    assert (chat["fits"], chat["names_a_number"]) == (None, False)
