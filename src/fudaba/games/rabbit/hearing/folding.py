"""One spelling for the many in which a line may be typed."""

import re
import unicodedata

from fudaba.text import Language

_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_MARKS = str.maketrans(
    "ぁぃぅぇぉ、。!;…・()「」『』“”—–〜\n", 'あいうえお,...,,[]"""""",~~.', "'’`"
)
_JAPANESE = re.compile("[ぁ-ヶ一-龠ｦ-ﾟ]")
_RESPELT = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=[0-9枚]) ?[-ー−~] ?(?=[0-9])", "~"),
        (r"(?<=[0-9])\+", " or more "),
        (r"ね[ー~]+", "ねえ"),
        (r"ー|(?<![0-9枚一二三四五六七八九十])~|~(?![0-9一二三四五六七八九十])", ""),
        (r" -+ |\.{2,}", ","),
        (r"(?<=[a-z0-9])-(?=[a-z])", " "),
        (r"\[(?:笑|汗|泣|苦笑|震え声)\]|(?<![a-z])w+(?![a-z])|[笑草](?![いうっえわ顔])", ","),
        (r"(?<![a-z0-9])[:.]-?[\[\]dp](?![a-z0-9])|\^_*\^|\[[^\wぁ-ヶ]*[ωд][^\]]*\]", ","),
        (r"\s+", " "),
    )
]


def kana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def fold(text: str) -> str:
    """In small letters and hiragana, with plain punctuation, and a comma for a laugh or emoji."""
    text = kana(unicodedata.normalize("NFKC", text).casefold()).translate(_MARKS)
    for pattern, replacement in _RESPELT:
        text = pattern.sub(replacement, text)
    return "".join(map(_plain, text)).strip()


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Mn", "Cf", "Cc", "Co", "Cs"):
        return ""
    # A cross or a thumb down may be the whole meaning, so it stays, as an unknown word.
    return "," if category in ("So", "Sk") and character not in "❌✖✕✗❎🚫🙅👎" else character


def language_of(text: str) -> Language:
    return "ja" if _JAPANESE.search(text) else "en"
