"""Cards' own images: cleaning them, and carrying them with a deck."""

import io
import struct
import zipfile
import zlib
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from fudaba.decks import Deck, default_deck, images, read_deck
from fudaba.decks.images import MOST_BYTES, SIZE, id_of, prepared
from fudaba.decks.reading import read, read_path
from fudaba.decks.writing import as_csv, write_deck
from fudaba.engine import Rng
from fudaba.problems import Problem
from tests.support.images import BLUE, RED, colour_at, photo, pictured_deck
from tests.support.inventions import invented_deck


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    given = photo(sideways=True)
    assert b"Secret Street" in given
    image = prepared(given + b"<script>")
    opened = Image.open(io.BytesIO(image))
    assert (opened.format, opened.size, dict(opened.getexif())) == ("JPEG", SIZE, {})
    assert b"Secret" not in image and b"script" not in image
    assert (colour_at(image, 0.5, 0.1), colour_at(image, 0.5, 0.9)) == (RED, BLUE)


def test_noise_fits_the_limit_and_what_is_see_through_becomes_white():
    noise = Image.frombytes("RGB", SIZE, Random(1).randbytes(756 * 1056 * 3))
    for picture in (noise, Image.new("RGBA", (9, 9))):
        picture.save(given := io.BytesIO(), "PNG")
        assert len(image := prepared(given.getvalue())) <= MOST_BYTES
    assert colour_at(image, 0.5, 0.5) == (1, 1, 1)


def png_head(side):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", b"")


@pytest.mark.parametrize(
    ("given", "code"),
    [
        (b"", "unreadable"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "unreadable"),
        (photo()[:2000], "unreadable"),
        (png_head(8000), "too-many-pixels"),
        (png_head(10_000), "too-many-pixels"),
        (png_head(100_000), "too-many-pixels"),
        (bytes(16_000_001), "too-large"),
    ],
    ids=range(7),
)
def test_a_false_or_huge_image_is_refused(given, code):
    with pytest.raises(Problem) as refused:
        prepared(given)
    assert refused.value.code == f"deck-image-{code}"


def test_without_pillow_only_a_cropped_jpeg_is_taken_and_stripped(monkeypatch):
    cropped, whole = photo(SIZE), photo()
    monkeypatch.setattr(images, "find_spec", lambda name: None)
    image = prepared(cropped + b"<script>")
    assert b"Secret" not in image and b"script" not in image
    assert colour_at(image, 0.5, 0.1) == RED
    for bad in (whole, cropped[:900], b"\xff\xd8"):
        with pytest.raises(Problem, match="needs-cropping"):
            prepared(bad)


@pytest.mark.parametrize("name", ["deck.zip", "deck.xlsx", "folder"])
@pytest.mark.parametrize("in_japanese", [True, False])
def test_a_deck_with_pictures_and_inventions_comes_back_the_same(tmp_path, name, in_japanese):
    deck, own = pictured_deck()
    invented = invented_deck(deck, Rng(1))
    deck = Deck(invented.cards, invented.yaku, deck.back)
    written = write_deck(deck, tmp_path / name, in_japanese=in_japanese, images=own)
    reading = read_path(tmp_path / name)
    assert (reading.deck(), reading.album.images, reading.notes) == (deck, own, [])
    assert (len(written) == 1) == (name == "deck.zip")


@pytest.mark.parametrize("name", ["deck.xlsx", "folder"])
def test_a_deck_whose_only_picture_is_its_back_keeps_it(tmp_path, name):
    back, plain = prepared(photo()), default_deck()
    deck = Deck(plain.cards, plain.yaku, id_of(back))
    write_deck(deck, tmp_path / name, in_japanese=True, images={deck.back: back})
    assert read_deck(tmp_path / name) == deck


def test_of_two_backs_the_one_that_is_used_is_named():
    sheet = as_csv(default_deck(), "cards", in_japanese=False)
    files = [("cards.csv", sheet), ("back.jpg", photo()), ("裏面.jpg", photo(sideways=True))]
    assert "deck-several-backs" in str(read(files).album.notes)


def test_a_scan_in_16_bit_grey_keeps_its_shades():
    Image.new("I;16", (9, 9), 0x4000).save(given := io.BytesIO(), "PNG")
    assert Image.open(io.BytesIO(prepared(given.getvalue()))).getpixel((9, 9)) == (64, 64, 64)


def test_an_old_deck_keeps_its_digest_beside_images_and_under_a_column_of_remarks(tmp_path):
    deck = default_deck()
    write_deck(deck, tmp_path, in_japanese=True)
    (tmp_path / f"{deck.cards[0].name}.jpg").write_bytes(photo())
    assert read_deck(tmp_path) == deck
    head, *rows = (tmp_path / "cards.csv").read_text("utf-8").splitlines()
    (tmp_path / "cards.csv").write_text("\n".join([f"{head},画像", *(f"{r},未定" for r in rows)]))
    reading = read_path(tmp_path)
    assert reading.deck() == deck
    assert {note.details["problem"].code for note in reading.notes} == {"deck-image-missing"}
    assert pictured_deck()[0].without_images().digest() == deck.digest()


def test_a_zip_gives_images_by_the_column_and_by_name_and_says_which_it_could_not():
    deck = default_deck()
    head, first, *rows = as_csv(deck, "cards", in_japanese=True).decode().splitlines()
    with zipfile.ZipFile(bundle := io.BytesIO(), "w") as files:
        files.writestr(
            "札/cards.csv", "\n".join([f"{head},画像", f"{first},C:\\写真\\IMG_1.JPG", *rows])
        )
        files.writestr("札/yaku.csv", as_csv(deck, "yaku", in_japanese=True))
        for name in ("img_1.jpg", f"{deck.cards[1].english}.jpeg", "裏面.jpg"):
            files.writestr(f"札/写真/{name}", photo())
        files.writestr(f"{deck.cards[2].name}.png", b"no picture")
    reading, image = read([("札.zip", bundle.getvalue())]), id_of(prepared(photo()))
    cards = [replace(card, image=image * (at < 2)) for at, card in enumerate(deck.cards)]
    assert reading.deck() == Deck(tuple(cards), deck.yaku, image)
    assert [note.details["problem"].code for note in reading.notes] == ["deck-image-unreadable"]


def test_a_zip_that_is_damaged_or_swells_is_refused():
    with zipfile.ZipFile(bundle := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as files:
        files.writestr("a.jpg", bytes(65_000_000))
    for data, code in ((bundle.getvalue(), "deck-too-large"), (b"PK\x03\x04", "deck-bad-zip")):
        assert [p.details["problem"].code for p in read([("a.zip", data)]).unread] == [code]
