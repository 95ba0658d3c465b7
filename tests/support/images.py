"""Photos as a phone takes them, and a deck that has some."""

import io

from msgspec.structs import replace
from PIL import Image

from fudaba.decks import Deck, default_deck
from fudaba.decks.images import id_of, prepared
from fudaba.decks.writing import as_bundle

RED, BLUE = (1, 0, 0), (0, 0, 1)
_ORIENTATION, _DESCRIPTION = 0x112, 0x10E


def photo(size=(600, 800), sideways=False, top="red"):
    """Seen upright, it is red above and blue below."""
    picture = Image.new("RGB", size, "blue")
    picture.paste(top, (0, 0, size[0], size[1] // 2))
    exif = Image.Exif()
    exif.update({_DESCRIPTION: "1 Secret Street", _ORIENTATION: 6 if sideways else 1})
    out = io.BytesIO()
    (picture.rotate(90, expand=True) if sideways else picture).save(out, "JPEG", exif=exif)
    return out.getvalue()


def colour_at(image, across, down):
    opened = Image.open(io.BytesIO(image)).convert("RGB")
    pixel = opened.getpixel((int(across * opened.width), int(down * opened.height)))
    return tuple(round(channel / 255) for channel in pixel)


def pictured_deck():
    """The default deck with a back, and an image on each card, of which every other is framed."""
    plain = default_deck()
    made = [prepared(photo(top=(255, 6 * nth, 0))) for nth in range(len(plain.cards) + 1)]
    cards = [replace(c, image=id_of(made[n]), framed=n % 2 == 1) for n, c in enumerate(plain.cards)]
    return Deck(tuple(cards), plain.yaku, id_of(made[-1])), {id_of(each): each for each in made}


def stored(server):
    """That deck, brought to a server as one file. Returns it."""
    deck, images = pictured_deck()
    files = {"files": ("deck.zip", as_bundle(deck, images, in_japanese=True))}
    assert server.http.post("/deck/upload?bundle", files=files).json()["digest"] == deck.digest()
    return deck
