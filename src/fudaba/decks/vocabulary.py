"""What people call the columns and values of a deck, and how their typing is tidied."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Literal

from fudaba.decks.model import MAX_NAME

Part = Literal["cards", "yaku"]
Words = Mapping[str, str]
"""Each English word with its other spellings. The first of those is what we write in Japanese."""

_READING = "よみ 読み 読み方 よみかた よみがな 読み仮名 ふりがな かな ルビ kana yomi furigana"
_ENGLISH = "英語名 英語 英名 英語表記 ローマ字 englishname nameen romaji"
PARTS: Words = {"cards": "カード 札 カード一覧 card", "yaku": "役 役一覧 yakus"}
COLUMNS: Mapping[Part, Words] = {
    "cards": {
        "name": "名前 カード名 札名 名称 なまえ 氏名 人物名 cardname カード 札 card",
        "reading": _READING,
        "english": _ENGLISH,
        "kind": "種類 種別 区分 分類 タイプ カード種類 カードの種類 type cardtype category",
        "group": "グループ 所属 グループ名 所属グループ 陣営 groupname faction",
        "attribute": "属性 雪月風花 attr suit element",
        "number": "数字 数値 数 ナンバー num rank value 番号 no",
        "effect": "効果 特殊効果 能力 effects action",
        "image": "画像 画像ファイル 写真 picture photo imagefile",
        "framed": "枠つき 枠付き",
    },
    "yaku": {
        "name": "役名 役の名前 yakuname 名前 名称 なまえ 役 yaku",
        "reading": _READING,
        "english": _ENGLISH,
        "points": "点数 得点 点 ポイント point score pts value",
        "all_of": "必須カード 必須 必須札 必要カード 必要なカード 必要な札 構成カード 組み合わせ "
        "required requiredcards カード 札 cards card",
        "one_of": "いずれか１枚 いずれか一枚 いずれか どれか１枚 どれか一枚 anyof anyoneof any",
        "weakness": "弱点カード 弱点 弱点札 weaknesses weaknesscard weaknesscards weak",
        "pattern": "役のパターン",
        "weakness_pattern": "弱点のパターン",
    },
}
PATTERNS = ("pattern", "weakness_pattern")
LATER = frozenset({*PATTERNS, "image", "framed"})
"""Columns that are written only for a deck that uses them."""
OPTIONAL = frozenset({"reading", "english", "group", "effect", "one_of", *LATER})
LIKELY: Mapping[Part, Words] = {
    "cards": {
        "number": "強さ ランク パワー 値 strength power",
        "attribute": "スート マーク",
        "effect": "特殊能力 アクション スキル ability",
    },
    "yaku": {
        "points": "配点 スコア",
        "all_of": "構成 必要 条件 needs",
        "one_of": "どれか どちらか どちらか１枚 選択 either choice",
        "weakness": "天敵 stolenby",
    },
}
"""Headings that count only where none of `COLUMNS` claims the column."""
LISTS = ("all_of", "one_of", "weakness")
VALUES: Mapping[str, Words] = {
    "kind": {
        "person": "個別 人物 個人 個別カード 人物カード individual character",
        "group": "グループ グループカード 団体 組 groupcard",
        "heroine": "小娘 小娘カード ヒロイン girl thegirl",
    },
    "attribute": {
        "snow": "雪 ゆき yuki",
        "moon": "月 つき tsuki",
        "wind": "風 かぜ kaze",
        "flower": "花 はな hana flowers",
    },
    "effect": {
        "skip": "スキップ 飛ばし",
        "reverse": "リバース 逆回り",
        "wild": "ワイルド",
        "draw2": "ドロー２ ドローツー drawtwo +2",
        "draw4": "ドロー４ ドローフォー drawfour +4",
        "swap": "手札交換 swaphands",
        "rotate": "手札回し passhands",
        "all_draw": "全員ドロー",
        "again": "もう一度 playagain",
    },
}
MARKS: Words = {
    "all_of": "○ 〇 ◯ ● ◎ ⭕ ✓ ✔ ☑ ✅ レ o 1 true yes 必須 必",
    "one_of": "△ ▲ いずれか どれか",
    "weakness": "× ✕ ✖ ✗ ❌ x 弱点 弱",
}
"""What stands under a card's name, in a table of yaku that has a column for each card."""

_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_NOTHING = frozenset({"", "なし", "無し", "無", "none", "na", "ー", "―", "—", "–", "−", "×"})
_UNSEEN = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_BREAKS = re.compile(r"[\t\n\v\f\r\u2028\u2029]+")
# NFC joins the accents that macOS splits, but would also turn 神 (U+FA19) into another kanji.
# It takes quadratic time on a long pile of accents, so it is given short runs.
_COMPOSABLE = re.compile(r"[^\uf900-\ufaff\U0002f800-\U0002fa1f]{1,250}")
_BRACKETED = re.compile(r"[【［\[]([^【】［］\[\]]+)[】］\]]")


def tidy(text: str) -> str:
    """Text as typed, on one line, without what cannot be seen."""
    line = _BREAKS.sub(" ", _UNSEEN.sub("", text)).strip()
    return _COMPOSABLE.sub(lambda run: unicodedata.normalize("NFC", run[0]), line)


def shown(name: object) -> str:
    """The name of a file or a sheet, fit for a message."""
    return tidy(str(name))[-200:]


def unbracketed(name: str) -> str:
    """The sources write group cards as 【新選組】, and people copy that."""
    found = _BRACKETED.fullmatch(name)
    return found[1].strip() if found else name


def fold(text: str) -> str:
    """Text without its width or case, and with katakana as hiragana."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_HIRAGANA)


def word_key(word: str) -> str:
    return re.sub(r"[\s_\-./:*・【】\[\]「」]", "", fold(tidy(word[:MAX_NAME])))


def says_nothing(cell: str) -> bool:
    """Whether a cell is empty, or holds one of the ways of writing so."""
    return len(cell) < MAX_NAME and word_key(cell) in _NOTHING


def spellings(words: Words) -> dict[str, str]:
    """Every spelling's key with the word that it means, the likelier spellings first."""
    return {word_key(s): word for word, others in words.items() for s in (word, *others.split())}


def meaning(column: str, text: str) -> str | None:
    """The kind, attribute or effect that a cell names."""
    return _MEANINGS[column].get(word_key(text))


def japanese(words: Words, word: str) -> str:
    return words[word].split()[0]


def guess(typed: str, names: Iterable[str], cutoff: float = 0.5) -> dict[str, str]:
    """A problem's details on the name that was probably meant."""
    folded = {fold(name): name for name in names}
    close = get_close_matches(fold(typed[:MAX_NAME]), folded, n=1, cutoff=cutoff)
    return (
        {"guessed": "yes", "guess": folded[close[0]]} if close else {"guessed": "no", "guess": ""}
    )


_MEANINGS = {column: spellings(words) for column, words in VALUES.items()}
