from concurrent.futures import ThreadPoolExecutor

import pytest

from mazesite.caching.fallback import RedisOrLocalCache
from mazesite.caching.local import LocalCache
from tests.system.harness import free_port


@pytest.fixture
def path(tmp_path):
    return str(tmp_path / "new folder" / "cache.sqlite3")


@pytest.fixture(params=["local", "with Redis down"])
def cache(request, path):
    if request.param == "local":
        return LocalCache(path, {})
    return RedisOrLocalCache(f"redis://127.0.0.1:{free_port()}/0", {"FALLBACK_LOCATION": path})


@pytest.mark.parametrize("value", [0, 7, True, 2**70, 1.5, "Ж", b"\0", [1.0], {"a": None}])
def test_values_come_back_as_they_went_in(cache, value):
    cache.set("key", value)
    assert cache.get("key") == value
    assert type(cache.get("key")) is type(value)


def test_add_succeeds_only_while_the_key_is_absent_or_expired(cache):
    assert cache.add("lock", "first")
    assert not cache.add("lock", "second")
    assert cache.touch("lock", 0)
    assert cache.get("lock", "gone") == "gone"
    assert cache.add("lock", "third", None)
    assert cache.get("lock") == "third"
    assert cache.delete("lock")
    assert not cache.delete("lock")


def test_removing_expired_entries_keeps_the_others(cache):
    cache.set("old", 1, 0)
    cache.set("new", 2)
    cache.remove_expired()
    assert cache.get_many(["old", "new"]) == {"new": 2}
    with pytest.raises(ValueError, match="not found"):
        cache.incr("old")


def test_no_count_is_lost_between_connections(path):
    LocalCache(path, {}).set("count", 0)

    def count(_):
        own = LocalCache(path, {})
        return [own.incr("count") for _ in range(50)]

    with ThreadPoolExecutor(4) as pool:
        counts = [number for each in pool.map(count, range(4)) for number in each]
    assert sorted(counts) == list(range(1, 201))


def test_a_cache_whose_file_cannot_be_used_keeps_nothing_and_blocks_nobody(tmp_path):
    cache = LocalCache(str(tmp_path), {})
    cache.set("key", 1)
    assert cache.get("key") is None
    assert cache.add("lock", True)
