"""After the Doubt: which statements were lies, and what each rabbit could have known."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal

from msgspec import Struct

from fudaba.games.rabbit.hearing import EVERY_HAND, HANDS, Claim, listed, word_claim
from fudaba.games.rabbit.hearing.facts import hands_where
from fudaba.games.rabbit.minutes import Minutes, minutes
from fudaba.games.rabbit.phrases import HAND, NUMBERS
from fudaba.games.rabbit.speech import Said
from fudaba.kit.referee import Proceedings
from fudaba.text import Language, say

Verdict = Literal["true", "stretch", "lie", "unread"]

_MOST_QUOTED = 3


class Statement(Struct, frozen=True):
    words: str
    understood: str
    """Empty if the words are our own, or were not read."""
    verdict: Verdict


class Account(Struct, frozen=True):
    statements: list[list[Statement]]
    """By seat."""
    findings: list[list[str]]
    """By seat: what a rabbit's cards showed of the others, and what the wolf's joker stood for."""


def account(heard: Proceedings) -> Account:
    shown = {e.args["seat"]: e.args["numbers"] for e in heard.events if e.code == "shown"}
    taken, seats, lang = minutes(heard.events, heard.names), sorted(shown), heard.lang
    statements = [
        [
            _judged(said, reading.own_claim, shown[seat], lang)
            for said, reading in taken.entries
            if said.seat == seat and (reading.own_claim or _is_unread(said, reading.kind))
        ]
        for seat in seats
    ]
    [wolf] = [seat for seat in seats if len(shown[seat]) < HAND]
    findings = [
        _pretence(taken.claims(wolf), shown[wolf], lang)
        if seat == wolf
        else _knowledge(taken, shown[seat], wolf, sum(seats) - seat - wolf, lang)
        for seat in seats
    ]
    return Account(statements, findings)


def _is_unread(said: Said, kind: str) -> bool:
    return kind in ("unknown", "chat") and said.part in ("explain", "answer")


def _judged(said: Said, claim: Claim | None, numbers: list[int], lang: Language) -> Statement:
    words = said.text or say(lang, f"rabbit-phrase-{said.phrase}")
    if not claim:
        return Statement(words, "", "unread")
    understood = word_claim(claim, lang) if said.text else ""
    is_near = claim.loosely != claim.hands and any(
        0 < claim.degree(hand) < 1 for hand in HANDS if set(numbers) <= set(hand)
    )
    verdict: Verdict = "true" if claim.is_true_of(numbers) else "stretch" if is_near else "lie"
    return Statement(words, "" if understood == words else understood, verdict)


def _fitting(claims: Sequence[Claim], hands: int) -> int:
    """Vague words get the benefit of the doubt."""
    for claim in claims:
        hands &= claim.loosely
    return hands


def _clash(claims: list[Claim], hands: int) -> Sequence[Claim]:
    """The fewest of these claims that none of the hands fits. Some such must exist."""
    claims = list(dict.fromkeys(claims))
    for size in range(1, _MOST_QUOTED + 1):
        for some in combinations(claims, size):
            if not _fitting(some, hands):
                return some
    return claims


def _pretence(claims: list[Claim], numbers: list[int], lang: Language) -> list[str]:
    if not claims:
        return []
    fitting = listed(_fitting(claims, hands_where(lambda hand: set(numbers) <= set(hand))))
    cards = [card for hand in fitting for card in hand if card not in numbers]
    if len(cards) == len(NUMBERS) - len(numbers):
        return []
    words = say(lang, "rabbit_account-separator").join(map(str, sorted(cards)))
    return [say(lang, f"rabbit_account-{'joker-as' if cards else 'joker-as-none'}", cards=words)]


def _knowledge(
    taken: Minutes, numbers: list[int], wolf: int, rabbit: int, lang: Language
) -> list[str]:
    """Only from the rabbit's own cards and what all have heard."""
    if not (taken.claims(wolf) or taken.claims(rabbit)):
        return []
    unseen = hands_where(lambda hand: not set(numbers) & set(hand))
    fits = {seat: _fitting(taken.claims(seat), unseen).bit_count() for seat in (wolf, rabbit)}
    names = {"wolf": taken.names[wolf], "rabbit": taken.names[rabbit]}
    if all(fits.values()):
        counts = {"as_wolf": fits[wolf], "as_rabbit": fits[rabbit], "hands": unseen.bit_count()}
        return [say(lang, "rabbit_account-open", **names, **counts)]
    outcome = "misled" if fits[wolf] else "caught" if fits[rabbit] else "both"
    liars = [seat for seat, count in fits.items() if not count]
    return [
        say(lang, f"rabbit_account-{outcome}", **names),
        *(_exposure(taken, seat, unseen, lang) for seat in liars),
    ]


def _exposure(taken: Minutes, seat: int, unseen: int, lang: Language) -> str:
    claims = taken.claims(seat)
    is_plain = not _fitting(claims, EVERY_HAND)
    clash = _clash(claims, EVERY_HAND if is_plain else unseen)
    quotes = [
        say(lang, "rabbit_account-quoted", words=word_claim(claim, lang).rstrip("。."))
        for claim in clash
    ]
    return say(
        lang,
        f"rabbit_account-{'contradiction' if is_plain else 'impossible'}",
        name=taken.names[seat],
        quotes=say(lang, "rabbit_account-and").join(quotes),
        count=len(quotes),
    )
