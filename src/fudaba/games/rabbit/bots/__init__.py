"""Rabbit Fool's bots. A wolf imagines a rabbit's hand, and then acts just as that rabbit would."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from fudaba.engine import Action, Observation, Rng, Setup
from fudaba.games.rabbit import phrases
from fudaba.games.rabbit.bots.answers import allowed, worded
from fudaba.games.rabbit.bots.belief import believe
from fudaba.games.rabbit.bots.conversation import Conversation
from fudaba.games.rabbit.bots.debate import Debater
from fudaba.games.rabbit.bots.hands import (
    Story,
    cards_of,
    explanation,
    fitting,
    hand_of,
    lies,
    phrased,
    sharing,
    true_answers,
)
from fudaba.games.rabbit.bots.reasons import reason_for
from fudaba.games.rabbit.bots.talk import Seen, Talk, listen, listen_on
from fudaba.games.rabbit.hearing import HANDS, Question, language_of, phrase_claim
from fudaba.games.rabbit.referee import referee
from fudaba.games.rabbit.remarks import VOICES
from fudaba.games.rabbit.rules import CONFIRM, DONE, REPEAT, REWORD, RabbitFool
from fudaba.games.rabbit.speech import Part
from fudaba.games.rabbit.view import view
from fudaba.kit.bots import Better, Bot, Coach, Mover, Reason
from fudaba.text import say

_WORTH_MARKING = 0.2


class Random(Bot):
    """Says anything and accuses anyone. It changes only to break a circle of accusations."""

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        if REPEAT in seen.legal:
            return REPEAT
        if seen.seat not in seen.wait.seats or seen.wait.kind == "pause":
            return None
        if seen.wait.name != "debate":
            verbs = ("state", "ask", "answer")
            return rng.choice([a for a in seen.legal if a.verb in verbs and a.choice] or [DONE])
        accusing = seen.view.accusing
        if accusing[seen.seat] is None or set(accusing) == {0, 1, 2}:
            return rng.choice([action for action in seen.legal if action.verb == "accuse"])
        return next((action for action in seen.legal if action.verb == CONFIRM), None)


@dataclass(frozen=True)
class Player(Coach):
    keeps: int
    """How many of its three real numbers a wolf keeps in the hand that it imagines."""
    vagueness: int
    """Each statement is one of this many that would tell most."""
    whim: float
    """How far a hunch can move the odds on who is the wolf, in doublings."""
    asks_well: bool

    def choose(self, seen: Seen, rng: Rng) -> Action | None:
        return self.having_heard(seen, listen(seen), rng)

    def having_heard(self, seen: Seen, talk: Talk, rng: Rng) -> Action | None:
        if seen.view.asked_to_repeat and REPEAT in seen.legal:
            return REPEAT
        if vote := _second_void(seen, talk):
            return vote
        if seen.seat not in seen.wait.seats:
            return None
        match seen.wait.name:
            case "explain":
                return self._explain(seen, talk, self._hand(seen, talk, rng))
            case "question":
                return self._ask(seen, talk, self._hand(seen, talk, rng), rng)
            case "answer":
                return _answer(seen, talk, self._hand(seen, talk, rng))
            case "debate":
                debater = self._debater(seen, talk)
                return Conversation(debater).act() if seen.voice else debater.act()
        return None

    def _hand(self, seen: Seen, talk: Talk, rng: Rng) -> int:
        """A rabbit's own hand. A wolf draws one again from those that explain all it has said.

        That plays just as if it had kept its first draw in mind, and lets it take over a seat.
        """
        if phrases.JOKER not in seen.view.hand:
            return hand_of(seen.view.hand)
        story, said = talk.stories[seen.seat], tuple(talk.explanations[seen.seat])
        return rng.choice(
            _imaginable(cards_of(seen.view.hand), self.keeps, self.vagueness, story, said)
        )

    def _explain(self, seen: Seen, talk: Talk, hand: int) -> Action:
        for statement in explanation(hand, self.vagueness):
            action = Action("state", choice=statement, number=phrases.cost(statement))
            if not phrased(statement) <= talk.stories[seen.seat] and action in seen.legal:
                return action
        return DONE

    def _ask(self, seen: Seen, talk: Talk, hand: int, rng: Rng) -> Action:
        asks = rng.shuffled([a for a in seen.legal if a.verb == "ask" and a.choice])
        fresh = (ask for ask in asks if not _is_known(talk, ask))
        if self.asks_well:
            worth = believe(seen.seat, hand, tuple(talk.stories)).telling_questions()
            return max(fresh, key=lambda ask: worth[ask.target or 0, ask.choice], default=asks[0])
        return next((ask for ask in fresh if not ask.choice.endswith("any")), asks[0])

    def _debater(self, seen: Seen, talk: Talk) -> Debater:
        # This gives the same hand and hunch all through the debate.
        hunch, drawn = _hunch(tuple(seen.view.hand), talk.opening)
        rng = drawn.clone()
        return Debater(seen, talk, self._hand(seen, talk, rng), self.whim * hunch)

    def explain(self, seen: Seen, action: Action | None) -> Reason | None:
        talk = listen(seen)
        debater = self._debater(seen, talk) if seen.wait.name == "debate" else None
        return reason_for(seen, talk, debater, action)

    def improve(self, seen: Seen, played: Action, rng: Rng) -> Better | None:
        if played.verb not in ("accuse", CONFIRM) or phrases.JOKER in seen.view.hand:
            return None
        assert played.target is not None
        other, wolf = 3 - seen.seat - played.target, self._debater(seen, listen(seen)).chances
        gain = wolf[other] - wolf[played.target]
        if gain < _WORTH_MARKING:
            return None
        better = Action("accuse", target=other)
        return Better(better if better in seen.legal else None, 100 * gain, "wolf")


@lru_cache(maxsize=16)
def _hunch(hand: tuple[int, ...], opening: tuple[Story, ...]) -> tuple[float, Rng]:
    rng = Rng(f"{list(hand)}{[hex(fitting(each)) for each in opening]}", "debate")
    return 2 * rng.random() - 1, rng


def _is_known(talk: Talk, ask: Action) -> bool:
    """Whether what they have said already answers it."""
    hands = fitting(talk.stories[ask.target or 0])
    exact = (phrase_claim(said).hands for said in phrases.questions()[ask.choice])
    return next((not hands & ~each for each in exact if hands & each), True)


def _least_false(story: Story, hands: tuple[int, ...]) -> tuple[int, ...]:
    fewest = min(lies(story, hand) for hand in hands)
    return tuple([hand for hand in hands if lies(story, hand) == fewest])


def _answer(seen: Seen, talk: Talk, hand: int) -> Action:
    asked = seen.view.question
    assert asked is not None
    if asked.phrase:
        return Action("answer", choice=true_answers(asked.phrase)[hand])
    if not asked.text:
        return DONE
    lang, reading = language_of(asked.text), talk.questions[asked.seat]
    question, voice = reading.question, seen.voice or VOICES[0]
    if reading.kind in ("ask_role", "ask_opinion"):
        return Action("say", text=say(lang, f"rabbit_voice-{reading.kind}-{voice}"))
    if question and _is_fair(question):
        answer = allowed(question, question.answer(HANDS[hand]))
        assert answer
        return Action("say", text=worded(question, answer, lang))
    why = "number" if question or _names_a_number("question", asked.text) else "unclear"
    reword = Action(REWORD, choice=why)
    return reword if reword in seen.legal else Action("say", text=say(lang, f"rabbit_voice-{why}"))


def _is_fair(question: Question) -> bool:
    """For every hand, since refusing only with some would be an answer."""
    return all(allowed(question, answer) for answer in question.answers)


def _names_a_number(part: Part, text: str) -> bool:
    return referee(text, lang="en", part=part).names_a_number


def _second_void(seen: Seen, talk: Talk) -> Action | None:
    """Agree to void the deal over words that name a number, or that a bot could not hear."""
    for _, target in seen.view.void_votes:
        unheard = seen.setup.options.talk == "aloud" and not talk.explanations[target]
        fouls = (_names_a_number(part, text) for seat, part, text in talk.typed if seat == target)
        vote = Action("void", target=target)
        if vote in seen.legal and (unheard or any(fouls)):
            return vote
    return None


COACH = Player(keeps=3, vagueness=1, whim=0.01, asks_well=True)
BOTS: dict[str, Bot] = {
    "random": Random(),
    "easy": Player(keeps=0, vagueness=8, whim=3.0, asks_well=False),
    "normal": Player(keeps=2, vagueness=3, whim=1.0, asks_well=False),
    "hard": COACH,
}


@lru_cache(maxsize=64)
def _imaginable(
    cards: int, keeps: int, vagueness: int, story: Story, said: tuple[str, ...]
) -> Sequence[int]:
    """The hands that a wolf with these cards may have been imagining."""
    hands = sharing(cards, keeps)
    if not story:
        return hands
    fits = fitting(story)
    hands = tuple([h for h in hands if fits >> h & 1]) or _least_false(story, hands)
    return [h for h in hands if explanation(h, vagueness)[: len(said)] == said] or hands


def quick(state: RabbitFool) -> Mover:
    """All that is said is public, so the three seats listen once between them."""
    player, setup = cast(Player, BOTS["normal"]), Setup(state.options, state.deck, state.players)
    events, read, talk = state.events or [], 0, Talk(())

    def move(seat: int, rng: Rng) -> Action | None:
        nonlocal read, talk
        read, talk = len(events), listen_on(talk, events[read:])
        seen = Observation(
            "rabbit", setup, seat, state.wait, view(state, seat), state.legal(seat), ()
        )
        return player.having_heard(seen, talk, rng)

    return move
