"""The pages that games declare."""

from dataclasses import replace

from fudaba.decks import Deck, Yaku, default_deck
from tests.support.server import ROOMY


def test_a_page_that_needs_a_worker_counts_against_its_visitor(servers):
    server = servers(limits=replace(ROOMY, checks_a_minute=1))
    own = Yaku(name="型", points=40, all_of=(), pattern="same_number:2:any")
    digest = server.run(server.services.decks.save(Deck(default_deck().cards, (own,))))
    paths = ["/yaku", *[f"/yaku?deck={digest}"] * 2, "/yaku"]
    assert [server.http.get(path).status_code for path in paths] == [200, 200, 429, 200]
