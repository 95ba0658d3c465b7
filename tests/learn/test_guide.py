"""The guide says what this arrangement plays."""

import pytest
from msgspec.structs import replace

from fudaba.decks import Deck
from fudaba.games import GAMES, Arrangement
from fudaba.games.guides import guide
from fudaba.text import LANGUAGES
from tests.support.sheets import large_deck
from tests.support.tables import DECK, card, generated_setup

OPTIONS = [
    (name, option) for name, game in GAMES.items() for option in game.options.schema().values()
]


def steps(written):
    return [step for section in written.sections for step in section.steps]


def examples(written):
    return [example for section in written.sections for example in section.examples]


def written(game, lang="en", players=None, deck=None, **rules):
    return guide(Arrangement.of(game, rules, deck), lang, players)


def other_values(option):
    match option.kind:
        case "switch":
            return [not option.default]
        case "text":
            return ["<b>開国</b>"]
        case "number" if option.name == "sets":
            return [6]
        case "number":
            return [value for value in option.rule.span if value != option.default]
    words = [choice for choice in option.choices if choice != option.default]
    return [*words, "岡田以蔵"] if option.kind == "card" else words


@pytest.mark.parametrize(("game", "option"), OPTIONS, ids=lambda each: getattr(each, "name", each))
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_changed_option_is_a_marked_step_of_the_one_page_core(game, option, lang):
    needs = option.rule.needs
    base = {needs: other_values(GAMES[game].options.schema()[needs])[-1]} if needs else {}
    base = {name: "add" if value == "triple" else value for name, value in base.items()}
    seen = {step.text for step in steps(written(game, lang, **base))}
    for value in other_values(option):
        changed = steps(written(game, lang, **base, **{option.name: value}).core())
        new = [step for step in changed if step.changed and step.text not in seen]
        assert new, value
        assert {step.origin for step in new} <= {option.rule.origin}
        seen |= {step.text for step in new}


@pytest.mark.parametrize("game", GAMES)
def test_the_standard_game_has_rules_and_rulings_and_nothing_changed(game):
    standard = written(game)
    assert {step.origin for step in steps(standard)} == {"source", "ruling"}
    assert not any(step.changed for step in steps(standard))
    assert examples(standard.core())
    assert len(steps(standard.core())) < len(steps(standard))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_rules_and_deck_can_be_described(game):
    for seed in range(40):
        setup = generated_setup(game, seed)
        arrangement = Arrangement(game.name, setup.options, setup.deck)
        told = guide(arrangement, LANGUAGES[seed // 2 % 2], setup.players if seed % 3 else None)
        assert all(section.steps for section in told.sections)
        own = arrangement.manifest.own_cards()
        for row in (row for example in examples(told) for row in example.rows):
            assert set(row.marked) <= set(row.cards) <= set(own.ids if own else setup.deck.sets(1))


def test_a_variation_carries_the_sources_number():
    (step,) = [step for step in steps(written("shichu", "ja", half_steal=True)) if step.changed]
    assert (step.origin, step.label) == ("variation", "原作のアレンジ案 ⑥")


def test_names_come_from_the_deck():
    renamed = [replace(face, name=f"札{n}", english="") for n, face in enumerate(DECK.cards)]
    deck = Deck(tuple(renamed), DECK.yaku)
    for game in ("aien", "kaiko", "setsugetsu", "shichu"):
        told = repr(written(game, "ja", deck=deck))
        assert [face.name for face in DECK.cards if face.name in told] == []
    assert "スキップ（札8）" in repr(written("aien", "ja", deck=deck))


def test_a_moved_effect_is_told_and_drawn_on_its_new_card():
    told = written("aien", skip="岡田以蔵")
    (step,) = [step for step in steps(told) if step.changed]
    assert (step.text.split(":")[0], step.cards) == ("Skip (Okada Izō)", (card("岡田以蔵"),))
    assert told.effects[card("岡田以蔵")] == "skip"
    assert told.effects[card("寺田屋逗留組")] is None


def test_a_table_is_told_only_its_own_rules():
    two, five = (written("setsugetsu", players=players) for players in (2, 5))
    assert [section.diagram for section in two.sections].count("ring") == 1
    assert not any(section.diagram for section in five.sections)
    assert "Hand 5 of your cards" in repr(two) and "Hand 5 of your cards" not in repr(five)
    assert five.facts == ["5 players", "5 sets (80 cards)"]


def test_a_deck_with_no_heroine_has_no_restoration():
    deck = Deck(tuple(face for face in DECK.cards if face.kind != "heroine"))
    assert "no Restoration can happen" in repr(written("setsugetsu", deck=deck))


@pytest.mark.parametrize(
    ("game", "rules", "result"),
    [
        ("kaiko", {}, "Pairs 35, Catchers −10, The Wanted +100 → 125"),
        (
            "kaiko",
            {"group_points": 7, "wanted_points": 30},
            "Pairs 32, Catchers −10, The Wanted +30 → 52",
        ),
        ("aien", {}, "Unless the next player has one too, they take all 4."),
        ("aien", {"stacking": False}, "The next player takes 2, even while holding the same card."),
        ("shichu", {}, "Player B wins, 70 to 0"),
        ("shichu", {"half_steal": True}, "Player A wins at 35 to 35, for having made the yaku"),
        ("rabbit", {}, "0 possible hands fit that"),
    ],
)
def test_examples_are_worked_under_the_rules_in_force(game, rules, result):
    assert any(example.result.startswith(result) for example in examples(written(game, **rules)))


def test_the_first_showdown_uses_the_variations_in_force():
    bonus, first, _ = examples(written("shichu", extras="add", bonus="double"))[0].rows
    assert bonus.cards[0] in first.cards
    assert "cards +20, Bonus card ×2" in first.note


def test_a_large_deck_has_examples_too():
    assert len(examples(written("shichu", deck=large_deck()).core())) == 2


def test_the_cards_said_to_fit_do_fit():
    top, *rows = examples(written("aien", draw4_wild=False))[0].rows
    on = DECK.cards[top.cards[0]]
    for row in rows:
        for face in (DECK.cards[each] for each in row.cards):
            fits = (
                face.attribute == on.attribute or face.number == on.number or face.effect == "wild"
            )
            assert fits == (row.label == "These fit")
