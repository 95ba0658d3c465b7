"""How to play Aien Kien."""

from fudaba.decks import EFFECTS, Effect
from fudaba.engine import Action, Rng
from fudaba.engine.options import Origin
from fudaba.games.aien.matching import Matching, matching
from fudaba.games.aien.options import HAND, Options, fixed_effects, random_effects
from fudaba.games.aien.rules import AienKien
from fudaba.kit.guide import Row
from fudaba.kit.writer import Writer
from fudaba.text.inventions import word_steps

_SOURCE_EFFECTS = EFFECTS[:5]


def write(w: Writer[Options]) -> None:
    w.effects = fixed_effects(w.options, w.deck)
    known = matching(w.options, w.deck, tuple(w.effects))
    drawn_by_lot = random_effects(w.options)
    in_play = {*w.effects, *drawn_by_lot}

    w.section("setup")
    w.sets()
    w.rule("deal", "hand", count=w.options.hand)
    w.ruling("first-card")

    w.section("turn")
    w.rule("order")
    w.rule("match")
    w.variation("multiples", "multiples")
    w.rule("draw", "draw_until_playable")
    w.ruling("drawn", "play_drawn", detail=False)
    w.ruling("must-play", "free_draw")
    w.ruling("stock")
    _what_goes_on(w, known, bool(drawn_by_lot))

    w.section("effects")
    for effect in EFFECTS:
        _effect(w, effect)
    invented = [each for each in dict.fromkeys(w.effects) if each and each not in EFFECTS]
    for own in invented:
        cards = [card for card, placed in enumerate(w.effects) if placed == own]
        who, does = w.names(cards), word_steps(own, w.lang)
        w.step("variation", "effect", "effects", pictured=cards, effect=own, who=who, does=does)
    deeds = {step.does for steps in known.steps for step in steps}
    if deeds & {"give", "take", "discard"}:
        w.ruling("last-card-stays", detail=False)
    if "draw4" in in_play:
        w.ruling("draw4-wild", "draw4_wild", detail=False)
    if "penalty" in deeds or in_play & {"draw2", "draw4"}:
        w.rule("stacking", "stacking")
        w.ruling("penalty", "penalty_ends_turn")
        if w.options.stacking:
            w.ruling("mix", "mix_penalties")
        _stack(w, known)
    if "reverse" in in_play | deeds and (w.sizes[0] == 2 or w.options.play_on):
        w.ruling("reverse-for-two", "reverse_skips")
    if (in_play | deeds) & {"swap", "rotate"}:
        w.ruling("no-call-on-swap")
    if len(in_play) == 1:
        w.ruling("no-effects", detail=False)

    w.section("end")
    w.rule("call")
    w.ruling("missed-call", "missed_call_cards", detail=False)
    if drawn_by_lot or w.options.moves_effects:
        w.rule("last-effect")
    elif known.special:
        w.rule("last", names=w.names(sorted(known.special)))
    w.rule("win")
    w.ruling("ranks", "play_on")
    w.ruling("blocked")

    w.section("screen")
    w.ruling("clock", "turn_seconds")
    if w.options.missed_call_cards:
        w.ruling("catch-time", "catch_seconds")
    w.ruling("turn-limit", "turn_limit")


def _effect(w: Writer[Options], effect: Effect) -> None:
    cards = [card for card, placed in enumerate(w.effects) if placed == effect]
    place = getattr(w.options, effect)
    if cards or place == "random":
        who = w.names(cards) if cards else w.word("by-lot")
        does = w.word(f"does-{effect}")
        origin: Origin = "source" if effect in _SOURCE_EFFECTS else "variation"
        w.step(origin, "effect", effect, pictured=cards, effect=effect, who=who, does=does)
    else:
        w.variation("no-effect", effect, effect=effect)


def _what_goes_on(w: Writer[Options], known: Matching, by_lot: bool) -> None:
    """One card for each reason that a card can be played, and two that cannot."""
    faces = w.deck.cards
    plain = [card for card in range(len(faces)) if card not in known.special]

    def reasons(top: int) -> dict[str, list[int]]:
        fits = [card for card in sorted(known.goes_on[top] - known.wild) if card != top]
        found = {
            "attribute": [card for card in fits if faces[card].attribute == faces[top].attribute],
            "number": [card for card in fits if faces[card].attribute != faces[top].attribute],
            "wild": sorted(known.wild),
            "nothing": [card for card in plain if card not in known.goes_on[top]],
        }
        return {reason: cards[-2:] for reason, cards in found.items() if cards}

    top = max(reversed(plain), key=lambda card: len(reasons(card)))
    args = {"attribute": faces[top].attribute, "number": faces[top].number}
    rows = [Row(w.word("top"), (top,), note=w.word("top-note", **args))]
    for reason, cards in reasons(top).items():
        fits = reason != "nothing"
        label, note = w.word("fits", fits=fits), w.word(f"shares-{reason}", **args)
        rows.append(Row(label, tuple(cards), tuple(cards) if fits else (), note))
    w.example("example-match", rows, w.word("lots-aside") if by_lot else "")


def _stack(w: Writer[Options], known: Matching) -> None:
    """Two players hold the same penalty card, and the rules play it out."""
    card = next((card for card, effect in enumerate(w.effects) if effect == "draw2"), None)
    if card is None:
        return
    state = AienKien(w.options, w.deck, 3, Rng(0), matching=known, discards=[card])
    state.hands = [[card] * HAND for _ in state.everyone]
    play, rows = Action("play", (card,)), []
    for seat in (0, 1):
        if seat == 0 or play in state.legal(seat):
            state.apply(seat, play)
            label = w.word("nth-player", nth=seat + 1)
            rows.append(Row(label, (card,), note=w.word("owed", count=state.penalty)))
    result = w.word("stack-result", count=state.penalty, stacking=w.options.stacking)
    w.example("example-stack", rows, result, detail=True)
