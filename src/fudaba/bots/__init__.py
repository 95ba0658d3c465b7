"""Players that are programs. They see what their seat sees, and nothing else."""

from fudaba.bots.base import Bot
from fudaba.bots.levels import LEVELS, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
