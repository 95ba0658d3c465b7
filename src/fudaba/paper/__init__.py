"""Printed sheets as PDFs: a game's rules, a deck's yaku, and cards to cut out."""

from fudaba.paper.card_sheet import MAX_SETS, card_sheet
from fudaba.paper.fonts import font_warning
from fudaba.paper.press import PAPERS, Paper, Sheet
from fudaba.paper.rules_sheet import rules_sheet
from fudaba.paper.yaku_sheet import YAKU_GAME, yaku_sheet

__all__ = [
    "MAX_SETS",
    "PAPERS",
    "YAKU_GAME",
    "Paper",
    "Sheet",
    "card_sheet",
    "font_warning",
    "rules_sheet",
    "yaku_sheet",
]
