"""The part of `bench_ratings.py` that runs inside a site."""
