"""What a link or a command asks to have printed."""

from dataclasses import dataclass, field

from fudaba.decks.images import Images
from fudaba.games import Arrangement
from fudaba.paper.card_sheet import card_sheet, sets_needed
from fudaba.paper.own_sheets import OWN_SHEETS, own_sheet
from fudaba.paper.press import Paper, Sheet
from fudaba.paper.rules_sheet import rules_sheet
from fudaba.text import Language

SHEETS = ("rules", *OWN_SHEETS, "cards")


@dataclass(frozen=True)
class Order:
    """Equal orders give equal sheets."""

    name: str
    arrangements: tuple[Arrangement, ...]
    """Only the rules can have more than one."""
    lang: Language
    paper: Paper
    public_url: str | None = None
    sets: int | None = None
    """None is as many as the game needs."""
    backs: bool = False
    images: Images = field(default_factory=dict)

    def sheet(self) -> Sheet:
        first, page = self.arrangements[0], (self.lang, self.paper)
        match self.name:
            case "rules":
                return rules_sheet(self.arrangements, *page, self.public_url, self.images)
            case "cards":
                sets = sets_needed(first) if self.sets is None else self.sets
                return card_sheet(first, *page, sets, self.backs, self.images)
        return own_sheet(self.name, first, *page, self.public_url, self.images)

    def pdf(self) -> bytes:
        return self.sheet().pdf

    def preview(self) -> bytes:
        return self.sheet().preview()
