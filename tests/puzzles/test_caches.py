from puzzles.engine.caches import SizedCache


def test_what_was_used_longest_ago_goes_once_the_sizes_pass_the_limit():
    cache, made = SizedCache(10), []

    def use(word):
        return cache.get(word, lambda: made.append(word) or word, len)

    for word in (
        "four",
        "five",
        "four",
        "three",
        "four",
        "five",
        "a word too long",
        "a word too long",
    ):
        assert use(word) == word
    assert made == ["four", "five", "three", "five", "a word too long"]
    assert cache.size == len("a word too long")
