"""What a bot says in the debate when people are listening.

A remark is `KIND-VOICE-TAKE`, such as `join-blunt-2`, and `rabbit_voice.ftl` words it in each
viewer's language. It may quote what was said before.
"""

from functools import cache
from typing import NamedTuple

from msgspec import Struct

REMARK = "remark"
"""The verb. Its `cards` are the places of the words quoted, among all said but the questions."""
VOICES = ("polite", "cheerful", "blunt", "old")
MOST_QUOTES = 4
_QUOTED_LETTERS = 40


class Kind(NamedTuple):
    line: str = ""
    """The stock line that it amounts to, if any."""
    aimed: bool = True
    quotes: bool = False
    takes: int = 2


KINDS = {
    # Grounds for suspicion.
    "confessed": Kind("suspect"),
    "absurd": Kind("contradiction", quotes=True),
    "contradiction": Kind("contradiction", quotes=True),
    "against_mine": Kind("impossible", quotes=True),
    "impossible": Kind("impossible", takes=3),
    "unlikely": Kind("unlikely", takes=3),
    "silent": Kind("suspect"),
    "dodged": Kind("suspect"),
    "suspect": Kind("suspect"),
    "hunch": Kind("suspect", takes=3),
    "clash": Kind("clash", aimed=False, quotes=True),
    # Coming to a Doubt.
    "join": Kind("join", takes=3),
    "trust": Kind("trust"),
    "persuaded": Kind("trust"),
    "give_way": Kind(),
    "circle": Kind("hurry", aimed=False),
    "last_words": Kind(),
    "ready": Kind(),
    "your_call": Kind(),
    # Defence.
    "innocent": Kind("innocent", aimed=False, takes=3),
    "stand_by": Kind("innocent", aimed=False, quotes=True),
    "counter": Kind("innocent"),
    "recap": Kind(aimed=False, quotes=True),
    "no_more": Kind(aimed=False),
    # Replies.
    "agreed": Kind(),
    "unmoved": Kind(),
    "consistent": Kind(),
    "reason_please": Kind(),
    "anyone_says": Kind(),
    "retracted": Kind(),
    "thanks": Kind(aimed=False),
    "noted": Kind(aimed=False),
    "foul": Kind(),
    "chat": Kind(aimed=False),
    "unclear": Kind(aimed=False),
    "reword": Kind(quotes=True),
}


class Quote(Struct, frozen=True, omit_defaults=True):
    phrase: str = ""
    text: str = ""
    asked: "Quote | None" = None
    """The question, without which a typed "yes" would say nothing."""
    seat: int | None = None
    """Whose words they are, where several players are quoted."""

    @property
    def letters(self) -> int:
        return len(self.phrase) + len(self.text) + (self.asked.letters if self.asked else 0)


def quote(phrase: str, text: str, asked: Quote | None = None) -> Quote:
    short = text if len(text) <= _QUOTED_LETTERS else f"{text[:_QUOTED_LETTERS]}…"
    return Quote(phrase, short, asked)


@cache
def remarks() -> dict[str, Kind]:
    return {
        f"{name}-{voice}-{take + 1}": kind
        for name, kind in KINDS.items()
        for voice in VOICES
        for take in range(kind.takes)
    }
