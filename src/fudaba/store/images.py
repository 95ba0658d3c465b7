"""Cards' images, by content. One that the operator removed leaves an empty row, and stays out."""

from sqlalchemy import Connection, func, select

from fudaba.decks.images import id_of
from fudaba.problems import Problem
from fudaba.store.database import upsert
from fudaba.store.tables import images


def save_image(connection: Connection, image: bytes, limit: int) -> None:
    stored = _body(connection, id_of(image))
    if stored == b"":
        raise Problem("server-image-removed")
    if stored is None:
        if connection.execute(select(func.count()).select_from(images)).scalar_one() >= limit:
            raise Problem("server-too-many-images")
        row = upsert(connection, images).values(id=id_of(image), body=image)
        connection.execute(row.on_conflict_do_nothing())


def find_image(connection: Connection, image_id: str) -> bytes | None:
    return _body(connection, image_id) or None


def remove_image(connection: Connection, image_id: str) -> None:
    connection.execute(images.update().where(images.c.id == image_id).values(body=b""))


def _body(connection: Connection, image_id: str) -> bytes | None:
    body = connection.scalar(select(images.c.body).where(images.c.id == image_id))
    return None if body is None else bytes(body)
