"""The debate with people: reply when spoken to, and say each stock line in the bot's own voice.

What to believe and whom to accuse stay with the `Debater`. Which wording is used depends only on
what everyone has heard, so it tells nothing of a hand.
"""

from fudaba.engine import Action, Rng
from fudaba.games.rabbit.bots import evidence
from fudaba.games.rabbit.bots.debate import FAIRLY_SURE, Debater
from fudaba.games.rabbit.bots.evidence import Places
from fudaba.games.rabbit.bots.hands import fitting
from fudaba.games.rabbit.bots.talk import Turn
from fudaba.games.rabbit.hearing import Reading
from fudaba.games.rabbit.remarks import KINDS, REMARK
from fudaba.games.rabbit.rules import CONFIRM

_MOST_REMARKS = 24
"""In one debate. After that a bot only acts."""
_LAST_REPLIES = 3
"""Once it could confirm, so that nobody can talk a Doubt away."""
_FOR_EVERYONE = ("confess", "ask_opinion")


class Conversation:
    def __init__(self, debater: Debater) -> None:
        self.debater, self.seen, self.talk = debater, debater.seen, debater.talk
        self.seat, self.accusing = self.seen.seat, self.seen.view.accusing
        self.own = [turn for turn in self.talk.turns if turn.seat == self.seat]
        self.move = debater.act()
        accused = self.accusing[self.seat]
        if self.move and self.move.verb == "accuse":
            accused = self.move.target
        elif accused is None or (self.move and self.move.choice == "trust"):
            accused = debater.suspect
        assert accused is not None
        self.choice = accused
        """Whom it accuses, or is about to."""

    def act(self) -> Action | None:
        move = self.move
        if len(self.own) >= _MOST_REMARKS:
            return move
        if reply := self._reply() or self._ask_for_rewording():
            return reply
        if move and move.verb == "line":
            # The line must be heard to have been said, or the debater would come back to it.
            return self._in_own_voice(move) or move
        return self._before(move) or move

    # Its own moves, in words.

    def _in_own_voice(self, line: Action) -> Action | None:
        match line.choice:
            case "clash":
                places = evidence.clash(self.talk, *self.debater.chances)
                return self._say("clash", None, places)
            case "unsure":
                return self._say("hunch", self.choice)
            case "hurry":
                return self._say("circle")
            case "trust" if line.target is not None and self._argued(line.target, self.choice):
                return self._say("persuaded", line.target)
            case "innocent" | "join" | "trust":
                return self._say(line.choice, line.target)
        assert line.target is not None
        return self._grounds(line.target, line.choice)

    def _argued(self, speaker: int, against: int) -> bool:
        reasons = ("impossible", "unlikely", "contradiction")
        said = any((speaker, reason, against) in self.talk.lines for reason in reasons)
        return said and not self.talk.confessed.get(against)

    def _grounds(self, target: int, line: str = "") -> Action | None:
        match line or self.debater.grounds(target):
            case "contradiction":
                places = evidence.contradiction(self.talk, target)
                return self._say("contradiction" if places[1:] else "absurd", target, places)
            case "impossible":
                # Only a clash that all can see. Any other quotation would tell of its own cards.
                places = evidence.clash(self.talk, self.seat, target)
                return self._say("against_mine" if places else "impossible", target, places)
            case "unlikely":
                return self._say("unlikely", target)
        is_sure = self.debater.chances[target] >= FAIRLY_SURE
        kind = self.debater.conduct(target) or ("suspect" if is_sure else "hunch")
        return self._say(kind, target)

    def _before(self, move: Action | None) -> Action | None:
        """A word on what it is about to do, or is waiting for."""
        choice, third = self.choice, 3 - self.seat - self.choice
        if move and move.verb == "accuse" and choice != self.debater.suspect:
            return self._say("give_way", choice, times=1)
        if move and move.verb == CONFIRM and self._is_person(choice):
            heard_out = self.talk.confessed.get(choice) or self.seen.view.confirmed[third]
            return None if heard_out else self._first_to_say("last_words", choice)
        if not move and self._is_person(third) and self.seen.view.confirmed[self.seat]:
            return self._say("ready", third, times=1)
        # The bots disagree, so it is up to the person, who may not have noticed.
        people = [seat for seat in range(3) if seat != self.seat and self._is_person(seat)]
        if not move and len(people) == 1 and self.accusing[people[0]] is None:
            return self._first_to_say("your_call", people[0])
        return None

    def _ask_for_rewording(self) -> Action | None:
        for seat, place in self.talk.unread.items():
            if seat != self.seat and not self.talk.confessed.get(seat):
                return self._first_to_say("reword", seat, (place,))
        return None

    def _is_person(self, seat: int) -> bool:
        return not any(turn.seat == seat and turn.remark for turn in self.talk.turns)

    # Replies.

    def _reply(self) -> Action | None:
        """To the latest line that calls for one, of those since it last spoke."""
        turns = self.talk.turns
        if self.move and self.move.verb == CONFIRM and self._replies_left() <= 0:
            return None
        for at in range(len(turns) - 1, -1, -1):
            if turns[at].seat == self.seat:
                break
            for reading in turns[at].readings:
                if self._is_addressed(at, reading) and (reply := self._to(turns[at], reading)):
                    return reply
        return None

    def _replies_left(self) -> int:
        since = self.talk.turns[self.talk.joined_after :]
        return _LAST_REPLIES - sum(turn.seat == self.seat for turn in since)

    def _is_addressed(self, at: int, reading: Reading) -> bool:
        turns, speaker = self.talk.turns, self.talk.turns[at].seat
        third = 3 - self.seat - speaker
        if self.seat in (reading.to, reading.about):
            return True
        if third in (reading.to, reading.about) and (
            reading.about != third or reading.kind == "quote"
        ):
            return False
        # An argument against the third player is for this one to judge.
        if reading.about == third or reading.kind in _FOR_EVERYONE:
            return True
        if reading.kind in ("why", "agree", "disagree") and not self._is_person(third):
            return self.talk.last_speaker(speaker, at) == self.seat
        return not any(turn.seat == third and turn.remark for turn in turns[at:])

    def _to(self, turn: Turn, reading: Reading) -> Action | None:
        speaker, is_suspect = turn.seat, turn.seat == self.choice
        match reading.kind:
            case "confess":
                return self._say("confessed", speaker)
            case "deny" if speaker in self.talk.confessed:
                return self._say("retracted", speaker)
            case "deny":
                return self._say("anyone_says" if is_suspect else "trust", speaker)
            case "accuse" if reading.about == self.seat:
                return self._defend(speaker, reading)
            case "accuse" if reading.about not in (None, speaker):
                return self._judge(speaker, reading)
            case "trust" if reading.about == self.seat:
                return self._say("thanks")
            case "trust" if reading.about not in (None, self.choice):
                return self._say("trust", reading.about)
            case "ask_role":
                return self._say("innocent")
            case "trust" | "why" | "ask_opinion" | "unsure":
                return self._grounds(self.choice) or self._say("suspect", self.choice)
            case "clash":
                return self._defend(speaker, reading)
            case "claim":
                return self._weigh(turn)
            case "question" | "repeat" | "quote":
                return self._recall(reading)
            case "agree" | "hurry" if not is_suspect and self.accusing[speaker] != self.choice:
                return self._say("join", self.choice)
            case "hurry":
                return self._say("suspect", self.choice)
            case "disagree":
                return self._say("anyone_says" if is_suspect else "reason_please", speaker)
            case "chat" | "unknown":
                return self._say("chat" if reading.kind == "chat" else "unclear")
        return None

    def _defend(self, speaker: int, reading: Reading) -> Action | None:
        by_cards = reading.reason in ("impossible", "unlikely", "clash")
        counter = self._say("counter", speaker) if by_cards and speaker == self.choice else None
        told = evidence.everything(self.talk, self.seat)
        return counter or self._say("stand_by", None, told, times=1) or self._say("innocent")

    def _judge(self, speaker: int, reading: Reading) -> Action | None:
        """An accusation of the third player."""
        third = 3 - self.seat - speaker
        if self.choice == third:
            # If it has yet to say so, its own next line is the reply.
            return self._say("agreed", third) if self.accusing[self.seat] == third else None
        if (
            reading.reason == "contradiction"
            and (speaker, "contradiction", third) in self.talk.lines
        ):
            return self._say("consistent", third) if fitting(self.talk.stories[third]) else None
        gave_one = reading.reason or self._argued(speaker, third)
        if not gave_one and self.debater.chances[speaker] < FAIRLY_SURE:
            return self._say("reason_please", speaker) or self._say("unmoved", speaker)
        return self._say("unmoved", speaker)

    def _weigh(self, turn: Turn) -> Action | None:
        if turn.tells_more:
            return self._say("foul", turn.seat)
        if self.debater.grounds(turn.seat) in ("contradiction", "impossible"):
            return self._grounds(turn.seat)
        return self._say("noted")

    def _recall(self, reading: Reading) -> Action | None:
        """It says again what it has said, and no more."""
        if reading.kind == "quote" and reading.about != self.seat:
            return self._say("noted")
        if reading.question:
            answers = [answer.hands for answer in reading.question.answers]
            places = evidence.settling(self.talk, self.seat, answers)
            return self._say("recap", None, places) or self._say("no_more")
        return self._say("recap", None, evidence.everything(self.talk, self.seat))

    # Wording.

    def _first_to_say(self, kind: str, target: int, places: Places = ()) -> Action | None:
        said = any((turn.kind, turn.target) == (kind, target) for turn in self.talk.turns)
        return None if said else self._say(kind, target, places)

    def _say(
        self, kind: str, target: int | None = None, places: Places = (), times: int = 3
    ) -> Action | None:
        """None if it has been said that many times, or there is nothing to quote."""
        said = sum((turn.kind, turn.target) == (kind, target) for turn in self.own)
        if said >= times or KINDS[kind].quotes != bool(places):
            return None
        stem = f"{kind}-{self.seen.voice}-"
        takes = [f"{stem}{take + 1}" for take in range(KINDS[kind].takes)]
        used = [turn.remark for turn in self.talk.turns if turn.remark in takes]
        if used:
            take = takes[(takes.index(used[-1]) + 1) % len(takes)]
        else:
            take = Rng(str([hex(fitting(s)) for s in self.talk.opening]), stem).choice(takes)
        return Action(REMARK, places, target, take)
