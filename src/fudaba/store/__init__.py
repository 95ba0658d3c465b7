"""What outlasts the process: rooms' logs, finished games, decks, images and the board."""

from fudaba.store.database import Store, StoreDown, database_url

__all__ = ["Store", "StoreDown", "database_url"]
