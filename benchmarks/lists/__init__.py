"""The parts of `bench_lists.py` that run inside the site."""
