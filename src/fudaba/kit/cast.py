"""The characters that bots play in a room. Each has one level, in every game.

Their names are in `cast.ftl`, their lines in `LEVEL_remarks.ftl` and their crests in
`art/cast.py`. Rooms store the ids, so none may be dropped or change its level.
"""

from typing import Literal

from msgspec import Struct

from fudaba.text import Language, say

Voice = Literal["polite", "cheerful", "blunt", "old"]
Moment = Literal["call", "steal", "robbed", "win", "loss"]


class Character(Struct, frozen=True):
    id: str
    level: str
    voice: Voice
    """How they speak, in a game that is played by talking."""

    def name(self, lang: Language) -> str:
        return say(lang, f"cast-{self.id}")

    def lines(self, lang: Language, moment: Moment) -> list[str]:
        """As many in each language."""
        return say(lang, f"{self.level}_remarks-{self.id}-{moment}").split("\n")


def _at(level: str, **voices: Voice) -> list[Character]:
    return [Character(name, level, voice) for name, voice in voices.items()]


_IN_ORDER = (
    *_at(
        "random",
        hiyoko="cheerful",
        kurage="cheerful",
        yamane="cheerful",
        batta="blunt",
        manbo="polite",
        semi="blunt",
        namako="cheerful",
        dojo="blunt",
        ahiru="polite",
        chocho="cheerful",
        denden="old",
        fugu="blunt",
    ),
    *_at(
        "easy",
        suzume="cheerful",
        tanuki="old",
        hotaru="polite",
        koinu="cheerful",
        kaeru="polite",
        risu="cheerful",
        nezumi="polite",
        ushi="old",
        kani="blunt",
        medaka="polite",
        mogura="blunt",
        hato="polite",
    ),
    *_at(
        "normal",
        kawauso="blunt",
        uguisu="polite",
        tsubame="cheerful",
        koi="polite",
        shika="polite",
        neko="cheerful",
        saru="cheerful",
        tako="cheerful",
        inoshishi="blunt",
        uma="old",
        kuma="blunt",
        kamome="cheerful",
    ),
    *_at(
        "hard",
        kitsune="polite",
        kame="old",
        tsuru="polite",
        taka="blunt",
        fukuro="polite",
        hebi="polite",
        karasu="old",
        tora="blunt",
        kumo="polite",
        namazu="old",
        kujira="blunt",
        ryu="old",
    ),
)
CAST = {character.id: character for character in _IN_ORDER}
"""Each level can fill the largest table. They sit down in this order, so the first are regulars."""
