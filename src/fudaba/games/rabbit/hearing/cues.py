"""The turns of phrase that show what a line is doing, from `languages/LANG.cues`."""

import re
from functools import cache
from typing import get_args

from fudaba.games.rabbit.hearing.folding import language_of
from fudaba.games.rabbit.hearing.lexicon import definitions
from fudaba.games.rabbit.hearing.meaning import Kind, Reason
from fudaba.games.rabbit.hearing.people import NAME
from fudaba.text import Language

_CHARGES = ("wolf", "rabbit", "lied", "suspected", "trusted", "pointing")


class Cues:
    """The files say what each is for."""

    def __init__(self, lang: Language) -> None:
        given = {"<name>": NAME}
        for name, pattern in definitions(f"{lang}.cues"):
            pattern = re.sub(r"<\w+>", lambda each: given[each[0]], pattern)
            pattern = re.sub(r"\((?!\?)", "(?:", pattern)
            earlier = f"{given[key]}|" if (key := f"<{name}>") in given else ""
            given[key] = f"(?:{earlier}{pattern})"

        def cue(name: str) -> re.Pattern[str]:
            return re.compile(given[f"<{name}>"])

        self.verb_last = lang == "ja"
        self.as_me, self.as_you = ("私", "あなた") if lang == "ja" else ("i", "you")
        self.more = "{}が多い" if lang == "ja" else "more {}"
        self.me, self.you, self.aside = cue("me"), cue("you"), cue("aside")
        self.own, self.what_was_it = cue("own"), cue("what_was_it")
        self.yes, self.no, self.echo = cue("yes"), cue("no"), cue("echo")
        self.cards, self.small_talk = cue("cards"), cue("small_talk")
        self.weighty, self.unsettling = cue("weighty"), cue("unsettling")
        self.courtesy, self.hearsay = cue("courtesy"), cue("hearsay")
        self.clause_end, self.negation = cue("clause_end"), cue("negation")
        self.asking, self.leading = cue("asking"), cue("leading")
        self.supposing, self.by_others = cue("supposing"), cue("by_others")
        self.owning_up, self.bare = cue("owning_up"), cue("bare")
        self.transitive, self.urging = cue("transitive"), cue("urging")
        self.charges = {name: cue(name) for name in _CHARGES}
        self.reasons: dict[Reason, re.Pattern[str]] = {
            name: cue(f"for_{name}") for name in get_args(Reason)
        }
        self.plain = {kind: cue(kind) for kind in get_args(Kind) if f"<{kind}>" in given}


_loaded = cache(Cues)


def cues_of(text: str) -> Cues:
    return _loaded(language_of(text))
