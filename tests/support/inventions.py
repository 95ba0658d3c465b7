"""Seeded inventions, from the whole vocabulary."""

from msgspec.structs import replace

from fudaba.decks import Deck, Yaku
from fudaba.decks.patterns import ALL, FIELDS, SHAPES, SUMS, Need, Pick, spelt
from fudaba.decks.steps import AMOUNTS, MOST_STEPS, WHO, Step, clash_in, invented


def any_pick(deck, rng, fields=FIELDS):
    field = rng.choice(fields)
    values = sorted({str(getattr(card, field, "")) for card in deck.cards} - {""})
    chosen = tuple(rng.shuffled(values)[: 1 + rng.below(3)])
    return Pick(field, chosen) if chosen else Pick()


def any_pattern(deck, rng):
    def need():
        shape = rng.choice([*SHAPES, "have", "have"])
        if shape in SUMS:
            count = sum(rng.choice(deck.cards).number for _ in range(3))
        else:
            count = rng.choice([2, 2, 3, ALL, *[1] * 4 * (shape == "have")])
        return Need(shape, count, any_pick(deck, rng) if shape == "have" else Pick())

    return spelt(need() for _ in range(1 + rng.below(2)))


def any_effect(rng):
    while True:
        deeds = [rng.choice(list(WHO)) for _ in range(1 + rng.below(MOST_STEPS))]
        steps = tuple(Step(rng.choice(WHO[d]), d, rng.choice(AMOUNTS[d][:5])) for d in deeds)
        if not clash_in(steps):
            return invented(f"<技:{rng.below(99)}>", steps)


def invented_rules(game, deck, rng):
    def one(kind, nth):
        if kind == "effects":
            return f"{any_pick(deck, rng, ['name', 'attribute'])}|{any_effect(rng)}"
        return f"<賞{nth}>|{rng.below(200) - 50}|{any_pattern(deck, rng)}"

    return {
        option.name: any_pattern(deck, rng)
        if option.kind == "pattern"
        else ";".join(one(option.kind, nth) for nth in range(1 + rng.below(3)))
        for option in game.options.schema().values()
        if option.rule.invents
    }


def invented_deck(deck, rng):
    cards = [replace(c, effect=any_effect(rng)) if not rng.below(6) else c for c in deck.cards]
    own = [
        Yaku(
            name=f"型{index}",
            points=rng.below(300),
            all_of=(rng.below(len(cards)),)[: rng.below(2)],
            pattern=any_pattern(deck, rng),
            weakness_pattern=any_pattern(deck, rng) if rng.below(2) else "",
        )
        for index in range(3)
    ]
    return Deck(tuple(cards), (*deck.yaku, *own))
