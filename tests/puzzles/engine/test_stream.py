import hashlib
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from puzzles.engine.stream import Stream


def test_the_stream_starts_with_the_published_shake_256_of_the_empty_string():
    assert Stream("").take(8).hex() == "46b9dd2b0ba88d13"
    assert Stream("").words(1) == (0x2BDDB946,)
    assert Stream("").below(1000) == 0x2BDDB946 % 1000


@given(st.lists(st.integers(0, 3000), max_size=8))
def test_the_bytes_do_not_depend_on_how_they_are_taken(counts):
    stream = Stream("key")

    taken = b"".join(stream.take(count) for count in counts)

    assert taken == hashlib.shake_256(b"key").digest(sum(counts))


def test_a_shuffle_gives_every_order_about_equally():
    orders = Counter()
    for seed in range(6000):
        items = ["a", "b", "c"]
        Stream(str(seed)).shuffle(items)
        orders["".join(items)] += 1

    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
