"""Everything that the product says, in Japanese and English."""

from fudaba.text.catalogue import LANGUAGES, Language, say
from fudaba.text.narrator import Narrator, explain

__all__ = ["LANGUAGES", "Language", "Narrator", "explain", "say"]
