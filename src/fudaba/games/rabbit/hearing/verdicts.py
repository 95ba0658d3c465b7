"""What a line says of who is the wolf: accusations, trust, confessions and denials."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from fudaba.games.rabbit.hearing.cues import Cues
from fudaba.games.rabbit.hearing.meaning import Reading
from fudaba.games.rabbit.hearing.people import NAME, People

Subject = int | Literal["me", "you"] | None
_FIRST_OF_ALL = ("confess", "accuse", "ask_role", "deny", "trust")


def verdicts_in(text: str, cues: Cues, people: People) -> list[Reading]:
    """The weightiest first."""
    clauses = [each.strip() for each in cues.clause_end.split(text) if each.strip(" ?")]
    called = (each for each in clauses if re.fullmatch(rf"(?:hey |ねえ|おい)?{NAME}\W*", each))
    alone = next(people.named("".join(called)), None)
    found: list[Reading] = []
    for at, clause in enumerate(clauses):
        found += _verdicts(clause, " ".join(clauses[:at]), text, cues, people, alone)
    named = {each.kind for each in found if each.about is not None}
    found = [each for each in found if each.about is not None or each.kind not in named]
    readings = sorted(dict.fromkeys(found), key=lambda each: _FIRST_OF_ALL.index(each.kind))
    if any(each.kind == "confess" for each in readings):
        readings = [each for each in readings if each.kind != "accuse" or each.about is not None]
    accused = {each.about for each in readings if each.kind == "accuse"}
    if len(accused) > 1 or (accused and readings[0].kind == "confess"):
        return [Reading("unknown")]
    others = set(people.named(text)) - {each.about for each in readings}
    if others and readings and readings[0].kind == "trust":
        return [Reading("unknown")]  # What is said of the other may matter more.
    reason = next((name for name, cue in cues.reasons.items() if cue.search(text)), None)
    urges = bool(cues.urging.search(text))
    return [
        replace(each, reason=reason, urges=urges, to=None if alone == each.about else alone)
        if each.kind == "accuse"
        else each
        for each in readings
    ]


def _verdicts(
    clause: str, before: str, text: str, cues: Cues, people: People, alone: int | None
) -> Iterator[Reading]:
    if cues.supposing.search(clause) or cues.plain["ask_opinion"].search(clause):
        return
    if cues.plain["clash"].search(clause):
        return
    charges = [
        (found.start(), found, kind)
        for kind, cue in cues.charges.items()
        if (found := cue.search(clause))
    ]
    if cues.hearsay.search(text):
        charges = [each for each in charges if each[2] != "pointing"]
    if not charges:
        return
    # A role outweighs a mere "it is X".
    charges = [each for each in charges if each[2] != "pointing"] or charges
    _, cue, kind = min(charges, key=lambda each: each[0])
    scope = clause[cue.end() :] if cues.verb_last else clause[: cue.start()]
    if kind == "pointing" and not cues.verb_last:
        scope = clause
    is_guilty = (kind not in ("rabbit", "trusted")) ^ len(cues.negation.findall(scope)) % 2
    asks = bool(cues.asking.search(clause))
    subject = _subject(clause, cue, kind, cues)
    if subject is None and kind in ("wolf", "rabbit") and cues.owning_up.search(clause):
        subject = "you" if alone is not None or asks else "me"
    if subject is None and kind != "pointing" and not cues.me.search(before):
        named = [*people.named(before)] or [*people.named(text)]
        subject = named[-1] if len(set(named)) == 1 else None
    if subject == "me":
        if is_guilty and not asks and not cues.by_others.search(scope):
            yield from [Reading("confess")] * (kind in ("wolf", "rabbit", "pointing", "lied"))
        elif not is_guilty:
            yield Reading("deny")
        return
    if subject is None and (kind in ("wolf", "rabbit", "pointing") or not cues.bare.search(clause)):
        return
    named = list(set(people.named(text)))
    you = alone if alone is not None else named[0] if len(named) == 1 else people.to
    about = subject if isinstance(subject, int) else you
    if asks and kind in ("wolf", "rabbit") and not cues.leading.search(clause):
        yield Reading("ask_role", to=about)
    else:
        yield Reading("accuse" if is_guilty else "trust", about=about)


def _subject(clause: str, cue: re.Match[str], kind: str, cues: Cues) -> Subject:
    """The person nearest before the cue, or else after it. Some cues look the other way first."""
    mentions: list[tuple[int, Subject]] = []
    for name in re.finditer(NAME, clause):
        if not cues.aside.match(clause, name.end()):
            mentions.append((name.start(), People.seat_of(name[0])))
    for who, pronoun in (("you", cues.you), ("me", cues.me)):
        for found in pronoun.finditer(clause):
            if not cues.aside.match(clause, found.end()):
                mentions.append((found.start(), "you" if who == "you" else "me"))
    mentions.sort(key=lambda each: each[0])
    earlier = [who for at, who in mentions if at < cue.end()][::-1]
    later = [who for at, who in mentions if at >= cue.end()]
    takes_object = kind in ("suspected", "trusted") and cues.transitive.fullmatch(cue[0])
    order = later + earlier if takes_object and not cues.verb_last else earlier + later
    if kind in ("suspected", "trusted", "lied") and any(who != "me" for who in order):
        order = [who for who in order if who != "me"]
    if not cues.verb_last and re.search(r"\bs?hes?\b", clause[: cue.end()]):
        return next((who for who in order if isinstance(who, int)), None)
    if cues.verb_last and kind == "wolf" and later and re.match("[はがって]", clause[cue.end() :]):
        order = later  # 「狼はみおだ」
    named = [who for who in order if isinstance(who, int)]
    if order[:1] == ["you"] and len(named) == 1 and not takes_object:
        return named[0]
    return order[0] if order else None
