"""Yaku by pattern in Shichū Kyūkatsu's coach, hints, trainer and solver."""

from fudaba.decks import Deck, Yaku
from fudaba.engine import Match, Rng
from fudaba.games.shichu import GAME
from fudaba.games.shichu.drills import DRILLS
from fudaba.games.shichu.lesson import lesson_at
from fudaba.games.shichu.scoring import Scorer
from fudaba.games.shichu.solution.contest import ROBBED, STEALS, Contest, mask_of
from tests.support.inventions import invented_deck
from tests.support.tables import DECK


def deck_with(pattern, **cards):
    return Deck(
        DECK.cards, (Yaku(name="型", points=90, pattern=pattern, **{"all_of": ()} | cards),)
    )


def test_the_coach_calls_a_yaku_made_only_if_no_draw_can_spoil_it():
    setup = GAME.setup(None, {}, deck_with("sum_to:18:any"))
    assert lesson_at(setup, [5, 8, 10, 11, 14], None).choices[0].reason.code == "chase"
    assert lesson_at(setup, [0, 8, 9, 11, 14], None).choices[0].reason.code == "hold"


def test_a_hint_for_a_larger_deal_counts_only_five_cards():
    def is_made(pattern):
        match = Match(GAME, GAME.setup(None, {"deal": 7}, deck_with(pattern)), 0)
        match.state.hands[0] = [0, 1, 2, 3, 4, 5, 6]  # 1, 4, 5, 8, 2, 3 and 6.
        return any(not near.needs_pattern for near in match.view(0).near)

    assert is_made("sum_to:15:any")
    assert not is_made("sum_from:27:any")


def test_the_trainer_has_a_question_where_a_pattern_rules_out_some_of_the_choices():
    deck = deck_with("have:0:attribute=snow/moon", one_of=(0, 8, 12))
    for seed in range(8):
        assert deck.yaku[0].held_by(DRILLS["name"](deck, 0, Rng(seed)).cards, deck)


def test_the_solver_settles_invented_showdowns_as_the_rules_do():
    for rng in map(Rng, range(4)):
        setup = GAME.setup(None, {"extras": "triple"}, invented_deck(DECK, rng))
        contest, scorer = Contest(setup.options, setup.deck), Scorer(setup.options, setup.deck)
        for _ in range(50):
            stock = rng.shuffled(range(16))
            hands = stock[:5], stock[5:10]
            mine, theirs = (contest.holding(mask_of(hand)) for hand in hands)
            showdown = scorer.best_showdown(hands)
            robbed, steals = (side.claim.robbed_by is not None for side in showdown.sides)
            halves = {0: 2, None: 1, 1: 0}[showdown.winner]
            assert contest.endings(mine, [theirs]) == [halves | ROBBED * robbed | STEALS * steals]
