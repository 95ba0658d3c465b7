"""What people invent does what its sentence says."""

from collections import Counter

import pytest

from fudaba.decks import Deck, Yaku
from fudaba.decks.inventing import MOST_LETTERS, read_bonuses, read_hand_pattern
from fudaba.engine import Match, Rng
from fudaba.games import GAMES, Arrangement
from fudaba.games.aien.encoding import Arrays
from fudaba.games.guides import guide
from fudaba.games.kaiko.scoring import tally
from fudaba.games.setsugetsu.strength import is_restoration
from fudaba.games.shichu.options import Options
from fudaba.games.shichu.scoring import Scorer, held_yaku
from fudaba.problems import Problem
from fudaba.text import say
from fudaba.text.inventions import word_invention
from tests.games.test_aien import SPARE, counts, play, table
from tests.support.tables import DECK, any_input, card, cards

HAND = "岡田以蔵 藤堂平助 高杉晋作 沖田総司"


def after(steps, *others, mine=HAND):
    """Seat 0 has played 岡田以蔵, who has these steps."""
    match = table("岡田以蔵", mine, *(others or [SPARE] * 3), effects=f"岡田以蔵|技|{steps}")
    play(match, 0, "岡田以蔵")
    return match


def test_draw_three():
    match = after("next:draw:3")
    assert (counts(match), match.wait.seats) == ([3, 6, 3, 3], (1,))


def test_skip_two():
    assert after("次の人:飛ばす:2人").wait.seats == (3,)


def test_a_hand_that_is_looked_at_reaches_the_peeker_alone():
    match = after("chosen:look")
    match.play(0, next(move for move in match.legal(0) if move.target == 2))
    assert [(p.target, list(p.cards)) for p in match.view(0).peeks] == [(2, sorted(cards(SPARE)))]
    for seat in (1, 2, 3, None):
        assert not match.view(seat).peeks
        assert "saw" not in [event.code for event in match.history(seat)]
    assert "saw" in [event.code for event in match.history(0)]


def test_a_hand_that_is_looked_at_twice_is_shown_once():
    assert [peek.target for peek in after("next:look,others:look").view(0).peeks] == [1, 2, 3]


def test_cards_that_are_seen_twice_stay_within_the_arrays_bounds():
    match = after("next:look,all:rotate,previous:look", "小娘 小娘 小娘", SPARE)
    assert max(Arrays(match.setup).features(match.observe(0))["peeked"]) == 1


def test_the_guide_has_the_rulings_for_an_invented_reverse_and_swap():
    rules = {"reverse": "none", "effects": "岡田以蔵|技|all:reverse,next:swap"}
    sections = guide(Arrangement.of("aien", rules), "en", 2).sections
    steps = [step.text for section in sections for step in section.steps]
    assert say("en", "aien_guide-no-call-on-swap") in steps
    assert say("en", "aien_guide-reverse-for-two", reverse_skips="no") in steps


def test_hands_that_need_more_sets_than_a_record_may_name_are_refused():
    assert Arrangement.of("aien", {"hand": 12}, Deck(DECK.cards[:4])).table_sizes()[-1] == 11


@pytest.mark.parametrize(
    ("steps", "is_owed"), [("chosen:look", True), ("all:discard", True), ("chosen:take", False)]
)
def test_a_missed_call_outlasts_an_effect_that_leaves_one_card(steps, is_owed):
    match = after(steps, mine="岡田以蔵 高杉晋作")
    if match.wait.name == "choose":
        match.play(0, match.legal(0)[0])
    assert (match.wait.name == "catch") == is_owed


def test_what_would_be_too_long_to_read_again_is_refused():
    names = "/".join(each.name for each in DECK.cards[:7])
    typed = ";".join(f"賞{n}|5|" + ",".join([f"ある:1:{names}"] * 4) for n in range(8))
    assert len(typed) <= MOST_LETTERS
    with pytest.raises(Problem, match="invent-too-long"):
        read_bonuses(typed, DECK.cards)


def test_give_a_card_of_your_choice():
    match = after("previous:give:1")
    match.play(0, next(move for move in match.legal(0) if move.cards == (card("高杉晋作"),)))
    assert counts(match) == [2, 3, 3, 4]
    assert card("高杉晋作") in match.view(3).hand


def test_take_a_card():
    assert counts(after("next:take:1")) == [4, 2, 3, 3]


def test_discard_all_of_an_attribute_but_never_a_last_card():
    match = after("all:discard:snow", "岡田以蔵 岡田以蔵 高杉晋作", "岡田以蔵 岡田以蔵")
    assert counts(match) == [3, 1, 1]
    assert match.view(None).discards[-1] == card("岡田以蔵")


def test_another_cards_effect_on_two_pictures_and_seven_cards():
    setup = GAMES["aien"].setup(
        3, {"effects": "名前=岡田以蔵/高杉晋作|足止め|次の人:飛ばす", "hand": 7}
    )
    view = Match(GAMES["aien"], setup, 1).view(0)
    assert view.counts == [7, 7, 7]
    assert {view.effects[c] for c in cards("岡田以蔵 高杉晋作")} == {"足止め|next:skip:1"}


@pytest.mark.parametrize("seed", range(12))
def test_in_any_invented_game_only_the_peeker_is_told_what_they_saw(seed):
    game = GAMES["aien"]
    effects = "attribute=snow|覗|others:look,next:take:1;number=3|見|chosen:look"
    match, rng = Match(game, game.setup(3, {"effects": effects, "turn_limit": 60}), seed), Rng(seed)
    while not match.outcome:
        any_input(match, rng)
        for seat in (0, 1, 2, None):
            assert all(peek.seat == seat for peek in match.view(seat).peeks)
    for seat in (0, 1, 2, None):
        told = match.history(seat)
        looks = [e for e in told if e.code == "looked" and e.args["seat"] == seat]
        assert len(looks) == len([e for e in told if e.code == "saw"])


def with_yaku(pattern, weakness=""):
    typed = [text and read_hand_pattern(text, DECK.cards, 5) for text in (pattern, weakness)]
    own = Yaku(name="型", points=40, all_of=(), pattern=typed[0], weakness_pattern=typed[1])
    return Deck(DECK.cards, (own,))


def numbers(faces):
    return {face.number for face in faces}


@pytest.mark.parametrize(
    ("pattern", "truth"),
    [
        ("同じ属性:3", lambda faces: max(Counter(f.attribute for f in faces).values()) > 2),
        ("run:3", lambda faces: any({n + 1, n + 2} <= numbers(faces) for n in numbers(faces))),
        (
            "have:2:小娘/新選組/長州藩",
            lambda faces: sum(f.name in "小娘新選組長州藩" for f in faces) > 1,
        ),
        ("合計以上:30", lambda faces: sum(f.number for f in faces) >= 30),
        ("sum_to:15", lambda faces: sum(f.number for f in faces) <= 15),
    ],
)
def test_yaku_by_pattern(pattern, truth):
    deck, rng = with_yaku(pattern), Rng(pattern)
    hands = [rng.shuffled(range(16))[:5] for _ in range(300)]
    held = [bool(held_yaku(deck, hand)) for hand in hands]
    assert held == [truth([DECK.cards[each] for each in hand]) for hand in hands]
    assert set(held) == {True, False}


def test_a_weakness_of_two_cards_together_and_a_bonus_that_triples():
    deck = with_yaku("have:1:小娘", "have:1:土方歳三,have:1:沖田総司")
    scorer = Scorer(Options(bonus="triple"), deck, card("小娘"), (0, 0))
    mine = cards("小娘 坂本龍馬 中岡慎太郎 長州藩 桂小五郎")

    def scores(theirs):
        other = cards(f"{theirs} 岡田以蔵 高杉晋作 乾退助")
        return [side.score for side in scorer.showdown([mine, other], [0, None]).sides]

    assert scores("土方歳三 藤堂平助")[0] == 120
    assert scores("土方歳三 沖田総司")[0] == 0


def test_any_combination_as_the_restoration():
    setup = GAMES["setsugetsu"].setup(3, {"combination": "have:1:坂本龍馬,have:1:中岡慎太郎"})
    assert is_restoration(setup.options, DECK, cards("中岡慎太郎 岡田以蔵 坂本龍馬"))
    assert not is_restoration(setup.options, DECK, cards("坂本龍馬 坂本龍馬 岡田以蔵"))
    assert not is_restoration(setup.options, DECK, cards("小娘 長州藩 新選組"))


def test_several_bonuses_for_pairs():
    bonuses = "盟友|50|have:1:坂本龍馬,have:1:中岡慎太郎;雪見|-5|have:1:属性=雪"
    options = GAMES["kaiko"].setup(4, {"bonuses": bonuses}).options
    pairs = cards("坂本龍馬 中岡慎太郎 岡田以蔵 岡田以蔵")
    snow = sum(DECK.cards[each].attribute == "snow" for each in pairs)
    assert tally(options, DECK, pairs, [], []).bonuses == {"+盟友": 50, "+雪見": -5 * snow}
    assert tally(options, DECK, cards("高杉晋作"), [], []).bonuses == {}


@pytest.mark.parametrize(
    ("game", "rules", "code"),
    [
        ("aien", {"effects": "any|技|next:draw:1"}, "aien-no-plain-card"),
        ("aien", {"effects": "小娘|技|self:again,next:skip"}, "invent-steps-clash"),
        ("aien", {"effects": "小娘|技|next:penalty:2,next:skip"}, "invent-steps-clash"),
        ("aien", {"effects": "小娘|技|next:penalty:2,all:reverse"}, "invent-steps-clash"),
        ("aien", {"effects": "小娘|技|self:look"}, "deck-not-a-choice"),
        ("aien", {"effects": "小娘|技|next:draw:99"}, "invent-bad-number"),
        ("aien", {"effects": "小娘|甲|next:draw;小娘|乙|next:skip"}, "aien-two-effects"),
        ("aien", {"effects": "誰か|技|next:draw"}, "invent-no-such-card"),
        ("aien", {"effects": "小娘|next:draw"}, "invent-form-effects"),
        ("setsugetsu", {"combination": "run:5"}, "setsugetsu-combination-never"),
        ("setsugetsu", {"combination": "have:1:any"}, "setsugetsu-combination-always"),
        ("kaiko", {"bonuses": "賞|10|have:9:小娘"}, "kaiko-bonus-never"),
        ("kaiko", {"bonuses": "賞|10|run:2;賞|5|run:3"}, "invent-same-name"),
    ],
)
def test_one_that_cannot_work_is_refused_with_the_reason(game, rules, code):
    with pytest.raises(Problem) as refused:
        GAMES[game].setup(2, rules)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("kind", "text", "japanese", "english"),
    [
        ("pattern", "same_attribute:3:any", "3枚の属性がそろう", "3 cards share an attribute"),
        (
            "pattern",
            "have:1:name=坂本龍馬,have:1:name=中岡慎太郎",
            "坂本龍馬と中岡慎太郎がそろう",
            "Sakamoto Ryōma and Nakaoka Shintarō are shown together",
        ),
        (
            "effects",
            "name=小娘|密書|next:take:1",
            "「密書」（小娘）：次の人の手札から、見ずに1枚もらいます。",
            "“密書” (on The Girl): Take 1 card, unseen, from the next player.",
        ),
        (
            "bonuses",
            "雪見|20|have:2:attribute=snow",
            "「雪見」：「雪」の札のペアが2組あるたびに+20点。",
            "“雪見”: +20 each time that 2 pairs are each of a Snow card.",
        ),
    ],
)
def test_it_is_read_back_as_a_sentence(kind, text, japanese, english):
    assert [word_invention(kind, text, DECK, lang) for lang in ("ja", "en")] == [japanese, english]
