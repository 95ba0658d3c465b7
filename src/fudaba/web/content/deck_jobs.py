"""The deck editor's work. It runs in a worker process, and its answers are already worded."""

from msgspec import Struct

from fudaba.decks import Card, Deck, Yaku
from fudaba.decks.columns import ROLES, Column
from fudaba.decks.drafts import Draft, draft_from, read_draft
from fudaba.decks.entries import Entries
from fudaba.decks.model import MIN_PICTURES
from fudaba.decks.odds import count_hands, percent
from fudaba.decks.pricing import suggested_points
from fudaba.decks.reading import MAX_LISTED, File, all_at_once, read
from fudaba.decks.review import review
from fudaba.decks.tables import Table
from fudaba.decks.vocabulary import Part
from fudaba.games import GAMES, Arrangement
from fudaba.problems import Problem
from fudaba.text import Language, explain, say
from fudaba.text.inventions import word_pattern

_UNFINISHED = Card(name="…", kind="person", attribute="snow", number=0)


class Remark(Struct, frozen=True, omit_defaults=True):
    text: str
    part: Part | None = None
    """With `index`, the row that it is about, unless it is about the whole deck."""
    index: int | None = None
    column: str = ""
    is_unfilled: bool = False
    """Nothing is wrong but that it has not been typed yet."""
    typed: str = ""
    guess: str = ""
    """What `typed` was probably meant to be."""


class Report(Struct):
    cards: list[Card | None]
    """Each card that is complete enough to draw."""
    odds: list[str]
    """For each yaku, or empty while it has a mistake."""
    mistakes: list[Remark]
    warnings: list[Remark] = []
    overall: str = ""
    suggested: list[int] = []
    """Points for each yaku, once there is no mistake, if any would change."""


class Wishes(Struct):
    """What comes with the files of an upload."""

    corrections: dict[str, str] = {}
    """The owner's own choice of role, by a column's id."""
    card_names: list[str] = []
    """Those in the editor, for a table of yaku that comes alone."""


class Understood(Struct):
    """How one table was read."""

    part: Part
    label: str
    count: int
    columns: list[Column]
    roles: dict[str, str]
    """What a column can be read as, with the words for it."""
    is_headless: bool
    """Its rows are not read until its owner has confirmed or corrected a column."""


class Upload(Struct):
    rows: Draft
    tables: list[Understood]
    notes: list[str]
    """What was guessed or left unused, which keeps no deck from being played."""
    layout: list[str]
    """What is wrong with the files themselves, which the editor cannot show in a cell."""
    mistakes: list[str] = []
    digest: str | None = None
    """Set if the files are a whole deck with no mistake."""


def read_upload(
    files: list[File], wishes: Wishes, lang: Language
) -> tuple[Upload, Deck | None, list[bytes]]:
    """With the images that came."""

    def worded(problems: list[Problem]) -> list[str]:
        return [explain(problem, lang) for problem in problems]

    reading = read(files, wishes.corrections, wishes.card_names)
    rows = draft_from(reading.tables, reading.album.back)
    tables = [_understood(table, lang) for table in reading.tables.values()]
    upload = Upload(rows, tables, worded(reading.notes), worded(reading.layout[:MAX_LISTED]))
    images = list(reading.album.images.values())
    try:
        return upload, reading.deck(), images
    except Problem as refusal:
        upload.mistakes = worded(refusal.details["problems"])
    if not reading.tables or reading.tables.keys() - rows.keys():
        upload.layout = upload.mistakes
    return upload, None, images


def _understood(table: Table, lang: Language) -> Understood:
    part = table.part
    roles = {role: say(lang, "deck-role", part=part, role=role or "none") for role in ROLES[part]}
    is_headless = bool(table.columns) and not table.headings
    return Understood(part, table.label, len(table.rows), table.columns, roles, is_headless)


def finished_deck(draft: Draft) -> Deck:
    entries = read_draft(draft)
    if problems := entries.problems + [mistake.problem for mistake in entries.mistakes]:
        raise all_at_once(problems)
    return entries.deck()


def report_on(draft: Draft, lang: Language) -> Report:
    """Every mistake, and the odds and warnings of as much as is right so far."""
    entries = read_draft(draft)
    cards = [entries.card(index) for index in range(len(entries.cards))]
    report = Report(cards, [""] * len(entries.yaku), _mistakes(entries, lang))
    for doubt in entries.doubts:
        if doubt.column == "image":
            report.warnings.append(Remark(explain(doubt.problem, lang), "cards", doubt.index))
    if len(cards) < MIN_PICTURES:
        return report
    broken = {m.index for m in entries.mistakes if m.table.part == "yaku"}
    sound = [index for index in range(len(entries.yaku)) if index not in broken]
    if not any(cards):
        sound = []
    yaku = tuple(Yaku(**{"all_of": (), **entries.yaku[index]}) for index in sound)
    deck = Deck(tuple(card or _UNFINISHED for card in cards), yaku)
    odds = count_hands(deck)
    for index, held in zip(sound, odds.per_yaku, strict=True):
        share = percent(held, odds.hands)
        report.odds[index] = say(lang, "editor-odds", held=held, hands=odds.hands, percent=share)
    for index, each in zip(sound, yaku, strict=True):
        parts = {"pattern": each.pattern, "weakness_pattern": each.weakness_pattern}
        for column, text in reversed(parts.items()):
            if text:
                words = say(lang, f"editor-says-{column}", words=word_pattern(text, deck, lang))
                report.odds[index] = f"{words} {report.odds[index]}"
    for caution in review(deck):
        text = explain(caution.problem, lang)
        if caution.yaku is not None:
            report.warnings.append(Remark(text, "yaku", sound[caution.yaku]))
        elif not report.mistakes:
            report.warnings.append(Remark(text))
    if not report.mistakes:
        report.warnings += _unplayable(deck, lang)
        if (points := suggested_points(deck)) != [each.points for each in yaku]:
            report.suggested = points
    if yaku:
        share = percent(odds.with_yaku, odds.hands)
        held = odds.with_yaku
        report.overall = say(lang, "deck-with-yaku", held=held, hands=odds.hands, percent=share)
    return report


def _mistakes(entries: Entries, lang: Language) -> list[Remark]:
    return [Remark(explain(problem, lang)) for problem in entries.problems] + [
        Remark(
            explain(mistake.problem, lang),
            mistake.table.part,
            mistake.index,
            mistake.column,
            mistake.problem.code in ("deck-empty-cell", "deck-no-cards-in-yaku"),
            mistake.problem.details.get("value", ""),
            mistake.problem.details.get("guess", "")
            if mistake.problem.code == "deck-no-such-card"
            else "",
        )
        for mistake in entries.mistakes[:MAX_LISTED]
    ]


def _unplayable(deck: Deck, lang: Language) -> list[Remark]:
    remarks = []
    for game in GAMES:
        try:
            Arrangement.of(game, deck=deck)
        except Problem as problem:
            name, cause = say(lang, f"{game}-name"), explain(problem, lang)
            remarks.append(Remark(say(lang, "editor-unplayable", game=name, cause=cause)))
    return remarks
