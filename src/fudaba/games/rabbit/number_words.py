"""Spotting a number in a player's own words. It draws a warning, so it need not be certain."""

import re
import unicodedata

_KANJI = "一二三四五六七八九十壱弐"
_ENGLISH = "one|two|three|four|five|six|seven|eight|nine|ten|eleven"
_KANA = "じゅういち|じゅう|いち|に|さん|よん|ご|ろく|なな|しち|はち|きゅう"

_NOT_A_CARD = re.compile(
    "|".join(
        (
            rf"[0-9{_KANJI}]+ ?(?:枚|まい|つ|個|人|回|度|分|秒|連続|種類|の倍数)",
            r"\([0-9]+(?:[〜~–-][0-9]+|以[上下]| or \w+)\)",
            r"\((?:up to|from) [0-9]+\)",
            r"(?:\w+ )?multiples? of (?:3|three)\b",
            rf"(?<!the )(?<!a )\b(?:[0-9]+|{_ENGLISH}) (?:cards?|numbers?|odds?|evens?"
            r"|low|middle|high|primes?"
            r"|multiples?|of (?:them|my|your|us|you|the|these|those)|in a row|more|minutes?"
            r"|seconds?|times?|questions?)\b",
            r"\b(?:no|any|every|which|the|this|that|odd|even|low|high|prime) one\b",
            r"\byou two\b",
        )
    )
)
_NUMBER = re.compile(
    "|".join(
        (
            r"最[小大低高]|(?:一番|いちばん|最も|もっとも)(?:小さ|ちいさ|大き|おおき|低|高|上|下)|エース",
            r"\b(?:lowest|highest|smallest|largest|biggest|ace|jack)\b",
            r"[0-9]+",
            # Inside a longer word, such as 一応 or 唯一, a kanji is not a number.
            rf"(?<![唯統同第万])[{_KANJI}]+(?![一-龠])|[{_KANJI}]+(?=持)",
            rf"(?<![a-z])(?:{_ENGLISH})(?![a-z])",
            # These syllables are everywhere, so they count only when they stand as a noun.
            rf"(?:^|(?<=[はがと、。「 ]))(?:{_KANA})(?=[をがと、。」!? ]|です|だ[よねぞ。]|だ$|$)",
        )
    )
)
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def number_named(text: str) -> str | None:
    """The first words that seem to name a card's number. A count, such as 2枚, is not one."""
    folded = _NOT_A_CARD.sub("_", unicodedata.normalize("NFKC", text).casefold())
    found = _NUMBER.search(folded) or _NUMBER.search(folded.translate(_TO_HIRAGANA))
    return folded[found.start() : found.end()] if found else None
