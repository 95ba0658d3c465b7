"""A score's arithmetic in words, for the rule page and the score pad."""

from fudaba.games.kaiko.scoring import OWN, Tally
from fudaba.kit.sums import Term, plain, signed
from fudaba.text import Language, say


def tally_terms(tally: Tally, lang: Language) -> list[Term]:
    """In the order in which it is counted."""
    others = {**tally.bonuses, "catchers": tally.catchers, "wanted": tally.wanted}

    def label(name: str) -> str:
        return name[1:] if name.startswith(OWN) else say(lang, f"kaiko_guide-sum-{name}")

    terms = [Term(label(name), signed(points)) for name, points in others.items() if points]
    return [Term(say(lang, "kaiko_guide-sum-pairs"), plain(tally.pairs)), *terms]
