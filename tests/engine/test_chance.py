import hashlib
from collections import Counter

from fudaba.engine import Rng
from tests.support.tables import new_match


def test_the_stream_is_shake_128_of_the_seed_name_and_block():
    rng = Rng(7, "deal")
    for block in (0, 1):
        data = hashlib.shake_128(f"7/deal/{block}".encode()).digest(168)
        words = [int.from_bytes(data[i : i + 4], "little") for i in range(0, 168, 4)]
        assert [rng.below(1 << 32) for _ in words] == words[::-1]


def test_the_shuffle_is_pinned():
    assert Rng("札場").shuffled(range(16)) == [15, 12, 3, 13, 4, 2, 7, 10, 1, 11, 0, 8, 5, 14, 6, 9]


def test_every_order_is_about_as_likely():
    rng = Rng(1)
    orders = Counter(tuple(rng.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


def test_a_clone_repeats_without_disturbing_the_original():
    rng = Rng(1)
    rng.random()
    twin = rng.clone()
    assert [twin.below(99) for _ in range(99)] == [rng.below(99) for _ in range(99)]


def test_janken_is_fair_and_won_by_the_stronger_shape():
    events = [new_match("aien", 3, seed).events[0].args for seed in range(600)]
    assert all(160 < n < 240 for n in Counter(event["seat"] for event in events).values())
    beats = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
    for event in events:
        last = dict(event["throws"][-1])
        assert {beats[last.pop(event["seat"])]} == set(last.values())
