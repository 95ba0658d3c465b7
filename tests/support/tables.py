"""Seeded tables for tests of the rules: generated decks and house rules, and a restless player."""

from msgspec.structs import replace

from fudaba.decks import ATTRIBUTES, EFFECTS, Card, Deck, Yaku, default_deck
from fudaba.engine import Match, Rng
from fudaba.games import GAMES
from fudaba.problems import Problem
from tests.support.inventions import invented_deck, invented_rules

DECK = default_deck()


def card(name):
    return DECK.find(name)


def cards(names):
    return [card(name) for name in names.split()]


def yaku(name):
    return [each.name for each in DECK.yaku].index(name)


def new_match(game, players=None, seed=1, deck=None, **rules):
    return Match(GAMES[game], GAMES[game].setup(players, rules, deck), seed)


def codes(step):
    return [event.code for event in step.events]


def generated_deck(rng):
    size = rng.choice([4, 5, 7, 12, 16, 23, 40, 64])
    numbers = rng.choice([1, 3, 9, 100])
    pictures = [
        Card(
            name=f"札{index}",
            kind=rng.choice(["person"] * 4 + ["group", "heroine"]),
            group=rng.choice(["", "甲", "乙"]),
            attribute=rng.choice(ATTRIBUTES),
            number=rng.below(numbers),
            effect=rng.choice(EFFECTS) if rng.below(4) == 0 else None,
        )
        for index in range(size)
    ]

    def some(least, most):
        return tuple(rng.shuffled(range(size))[: least + rng.below(most - least + 1)])

    listed = [
        Yaku(
            name=f"役{index}",
            points=rng.below(300),
            all_of=some(1, 3),
            one_of=some(0, 3),
            weakness=some(0, 2),
        )
        for index in range(rng.choice([0, 5, 30]))
    ]
    return Deck(tuple(pictures), tuple(listed))


def generated_rules(game, deck, rng):
    rules = {}
    for option in game.options.schema().values():
        if rng.below(3):
            continue
        if option.rule.invents:
            continue
        low, high = option.rule.span
        rules[option.name] = {
            "switch": not option.default,
            "number": min(low + rng.below(12), high) if rng.below(6) else high,
            "choice": rng.choice(option.choices or [""]),
            "card": rng.choice([*option.choices, *(each.name for each in deck.cards[:3])]),
            "text": "<b>夜明け</b>",
        }[option.kind]
    return rules


def generated_setup(game, seed):
    """A workable table with random house rules, every other time a random deck, and every third
    time inventions.
    """
    rng = Rng(seed, "setup")
    while True:
        deck = generated_deck(rng) if seed % 2 else DECK
        rules = generated_rules(game, deck, rng)
        if seed % 3 == 2:
            deck, rules = invented_deck(deck, rng), rules | invented_rules(game, deck, rng)
        for limit, most in (("flip_limit", 40), ("turn_limit", 150)):
            if limit in game.options.schema():
                rules[limit] = min(rules.get(limit, most), most)
        try:
            return game.setup(rng.choice([*game.seats, *list(game.seats[:2]) * 4]), rules, deck)
        except Problem:
            continue


def filled_in(match, action, rng):
    if action.verb == "say":
        return replace(action, text="なんとなく")
    if match.wait.kind == "race":
        return replace(action, ms=rng.below(int(match.wait.seconds * 1000)))
    return action


def any_input(match, rng):
    """Make one random input: mostly an awaited seat's, sometimes another's or the clock's."""
    wait = match.wait
    if not wait.seats or rng.below(12) == 0 or (wait.kind == "race" and rng.below(4)):
        return match.interrupt() if rng.below(10) == 0 else match.expire()
    seat = rng.choice(wait.seats) if rng.below(5) else rng.below(match.setup.players)
    legal = match.legal(seat)
    if not legal:
        return any_input(match, rng)
    verb = rng.choice(sorted({action.verb for action in legal}))
    action = rng.choice([action for action in legal if action.verb == verb])
    return match.play(seat, filled_in(match, action, rng), wait.id)


def played_out(game, setup, seed):
    match, rng = Match(game, setup, seed), Rng(seed, "player")
    while not match.outcome:
        any_input(match, rng)
    return match
