"""Inventions read back as sentences. `js/invent/wording.js` words patterns in the same way."""

from typing import Literal

from fudaba.decks import Deck
from fudaba.decks.patterns import ALL, SUMS, Bonus, Need, Pick, bonuses_in, needs_in
from fudaba.decks.steps import invented_name, placed_in, steps_of
from fudaba.text.catalogue import Language, say
from fudaba.text.narrator import name_of

Unit = Literal["card", "pair"]


def effect_name(effect: str, lang: Language) -> str:
    return invented_name(effect) or say(lang, f"card-effect-{effect}")


def word_pick(pick: Pick, deck: Deck, lang: Language) -> str:
    def word(value: str) -> str:
        if pick.field in ("kind", "attribute"):
            return say(lang, f"card-{pick.field}-{value}")
        named = (name_of(card, lang) for card in deck.cards if card.name == value)
        return value if pick.field == "number" else next(named, value)

    values = say(lang, "invent-or").join(map(word, pick.values))
    return say(lang, f"invent-pick-{pick.field}", values=values)


def word_pattern(text: str, deck: Deck, lang: Language, unit: Unit = "card") -> str:
    needs = needs_in(text)
    singles = all(
        (each.shape, each.count, len(each.pick.values)) == ("have", 1, 1) for each in needs
    )
    if singles and len(needs) > 1:
        cards = say(lang, "invent-with").join(word_pick(each.pick, deck, lang) for each in needs)
        return say(lang, "invent-together", cards=cards, unit=unit)
    return say(lang, "invent-and").join(_need(each, deck, lang, unit) for each in needs)


def _need(need: Need, deck: Deck, lang: Language, unit: Unit) -> str:
    cards = word_pick(need.pick, deck, lang)
    among = say(lang, "invent-among", cards=cards) if need.pick.values else ""
    is_all = need.count == ALL and need.shape not in SUMS
    counted = say(lang, f"invent-{'all' if is_all else 'so-many'}", count=need.count, unit=unit)
    if need.shape == "have" and need.pick.values:
        code = "all-are" if is_all else "have-one" if need.count == 1 else "have-some"
        return say(lang, f"invent-need-{code}", cards=cards, counted=counted, unit=unit)
    return say(lang, f"invent-need-{need.shape}", among=among, counted=counted, count=need.count)


def word_steps(effect: str, lang: Language) -> str:
    said = []
    for step in steps_of(effect):
        who = say(lang, f"invent-who-{step.who}")
        amount = (
            say(lang, f"invent-amount-{step.amount}") if step.does == "discard" else step.amount
        )
        words = {"who": who, "own": "yes" if step.who == "self" else "no"}
        sentence = say(lang, f"invent-step-{step.does}", amount=_counted(amount), **words)
        said.append(sentence[0].upper() + sentence[1:])
    return say(lang, "invent-then").join(said)


def _counted(amount: str) -> int | str:
    return int(amount) if amount.isdecimal() else amount


def word_invention(kind: str, text: str, deck: Deck, lang: Language) -> str:
    """The value of a house rule."""
    if not text:
        return say(lang, "invent-none")
    if kind == "pattern":
        return word_pattern(text, deck, lang)
    if kind == "effects":
        each = [
            say(
                lang,
                "invent-effect",
                name=effect_name(placed.effect, lang),
                cards=word_pick(placed.pick, deck, lang),
                does=word_steps(placed.effect, lang),
            )
            for placed in placed_in(text)
        ]
    else:
        each = [word_bonus(one, deck, lang) for one in bonuses_in(text)]
    return " ".join(each)


def word_bonus(bonus: Bonus, deck: Deck, lang: Language) -> str:
    words = word_pattern(bonus.pattern, deck, lang, "pair")
    signed = f"{bonus.points:+}".replace("-", "−")
    often = "once" if any(need.counts_once for need in needs_in(bonus.pattern)) else "each"
    return say(lang, "invent-bonus", name=bonus.name, points=signed, pattern=words, often=often)
