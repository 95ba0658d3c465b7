import pytest
from msgspec.structs import replace

from fudaba.bots import LEVELS, hint, make_bot
from fudaba.decks import Deck, Yaku
from fudaba.engine import Action, Match, Rng
from fudaba.engine.piles import unseen
from fudaba.games import GAMES
from fudaba.games.shichu.bots import Searcher
from fudaba.games.shichu.bots.goals import goals_of
from fudaba.games.shichu.bots.showdowns import Showdowns, scorer_of
from fudaba.games.shichu.coach import COACH
from fudaba.games.shichu.scoring import held_yaku
from fudaba.games.shichu.solution import find, position_of
from tests.support.bots import play
from tests.support.tables import DECK, card, cards, generated_setup, new_match, yaku


def dealt(first, second, **rules):
    """Seat 0 deals."""
    match = new_match("shichu", **rules)
    state = match.state
    state.hands = [cards(first), cards(second)]
    state.stock, state.dealer = unseen(DECK.sets(1), *state.hands), 0
    state.face_up = [hand[: match.setup.options.face_up] for hand in state.hands]
    if match.wait.name == "exchange":
        state.await_only((0,))
    return match


def choice(level, match, seat=0):
    return make_bot("shichu", level).choose(match.observe(seat), Rng(1))


@pytest.mark.slow
def test_each_level_gives_away_less_than_the_one_below_and_hard_next_to_nothing():
    solution, rng, deals = find(GAMES["shichu"].setup()), Rng(1), 40
    bots = [*(make_bot("shichu", level) for level in LEVELS[:3]), Searcher()]
    bots.append(make_bot("shichu", "hard"))
    losses = [[0] * len(bots), [0] * len(bots)]
    for seed in range(deals):
        match = Match(GAMES["shichu"], GAMES["shichu"].setup(), seed)
        for of_seat in losses:
            seen = match.observe(match.wait.seats[0])
            wins = {
                each.cards: each.win for each in solution.appraise(*position_of(seen)).prospects
            }
            for place, bot in enumerate(bots):
                action = bot.choose(seen, rng)
                of_seat[place] += 100 * (max(wins.values()) - wins[action.cards]) / deals
            match.play(seen.seat, action)
    for of_seat in losses:
        assert of_seat == sorted(of_seat, reverse=True)
        assert of_seat[-1] <= 0.1


def test_easy_stands_on_any_yaku_where_normal_guards_it_and_draws():
    match = dealt(
        "坂本龍馬 中岡慎太郎 新選組 寺田屋逗留組 大久保＆乾",
        "小娘 岡田以蔵 桂小五郎 乾退助 沖田総司",
    )
    assert choice("easy", match).cards == ()
    thrown = set(choice("normal", match).cards)
    assert thrown
    assert thrown.isdisjoint(cards("坂本龍馬 中岡慎太郎 新選組"))


def test_hard_gives_up_a_yaku_that_it_can_see_will_be_stolen():
    match = dealt(
        "坂本龍馬 中岡慎太郎 長州藩 藤堂平助 寺田屋逗留組",
        "新選組 岡田以蔵 桂小五郎 乾退助 高杉晋作",
        face_up=5,
    )
    match.state.dealer = match.state.exchanged = 1  # The opponent has kept their hand.
    omiya = set(cards("坂本龍馬 中岡慎太郎"))
    assert not omiya & set(choice("normal", match).cards)
    assert omiya & set(choice("hard", match).cards)


def test_hard_holds_on_to_the_card_that_steals():
    match = dealt(
        "大久保＆乾 長州藩 岡田以蔵 土方歳三 沖田総司",
        "坂本龍馬 桂小五郎 武市半平太 藤堂平助 寺田屋逗留組",
        face_up=5,
    )
    assert card("大久保＆乾") in choice("normal", match).cards
    assert card("大久保＆乾") not in choice("hard", match).cards


def test_the_opponents_discards_say_what_they_kept():
    match = dealt(
        "坂本龍馬 中岡慎太郎 長州藩 藤堂平助 寺田屋逗留組",
        "新選組 岡田以蔵 桂小五郎 乾退助 高杉晋作",
    )
    match.play(0, choice("easy", match))
    seen = match.observe(1)

    def yaku_rate(deals):
        return sum(deals.deal() or bool(deals.theirs.yaku) for _ in range(1500)) / 1500

    blind = Showdowns(replace(seen, history=[]), Rng(1))
    assert yaku_rate(Showdowns(seen, Rng(1))) > yaku_rate(blind) + 0.05


def test_only_easy_declares_into_a_weakness_card_and_the_mark_counts_the_cost():
    match = dealt(
        "桂小五郎 大久保利通 坂本龍馬 武市半平太 藤堂平助",
        "大久保＆乾 長州藩 岡田以蔵 沖田総司 中岡慎太郎",
        exchanges=0,
    )
    robbed, safe = (Action("declare", number=yaku(name)) for name in ("江戸三大道場", "薩長同盟"))
    assert choice("easy", match) == robbed
    assert choice("normal", match) == choice("hard", match) == safe
    assert hint(match.observe(0), Rng(1)) == safe
    better = COACH.improve(match.observe(0), robbed, Rng(1))
    assert (better.action, better.gain, better.unit) == (safe, (130 - 19) + 160, "points")
    assert COACH.improve(match.observe(0), safe, Rng(1)) is None


def test_masks_agree_with_the_deck_when_a_yaku_needs_copies():
    twins = Yaku(name="双子", points=1, all_of=(0, 0))
    again = Yaku(name="再び", points=1, all_of=(1,), one_of=(1, 2))
    deck, rng = Deck(DECK.cards[:4], (twins, again)), Rng(1)
    goals = goals_of(deck, 3)
    for _ in range(200):
        hand = rng.shuffled(deck.sets(3))[:5]
        assert tuple(goal.yaku for goal in goals.held(goals.mask(hand))) == held_yaku(deck, hand)


@pytest.mark.parametrize("seed", range(40))
def test_the_search_scores_as_the_rules_do(seed):
    setup, rng = generated_setup(GAMES["shichu"], seed), Rng(seed)
    match = Match(GAMES["shichu"], setup, seed)
    last = min(setup.options.games, 3)
    play(match, [make_bot("shichu", "normal")] * 2, lambda match: match.state.game == last)
    seen = match.observe(0)
    scorer, quick = scorer_of(seen), Showdowns(seen, rng)

    def sound(hand, against):
        claims = [scorer.claim(hand, against, each) for each in held_yaku(setup.deck, hand)]
        safe = [claim for claim in claims if claim.robbed_by is None]
        return max(safe, key=lambda claim: claim.value).yaku if safe else None

    for _ in range(60):
        pile = rng.shuffled(setup.deck.sets(setup.options.sets))
        hands = pile[:5], pile[5:10]
        mine, theirs = scorer.showdown(hands, [sound(*hands), sound(*hands[::-1])]).sides
        assert quick.lead(*map(quick.holding, hands)) == mine.total - theirs.total
