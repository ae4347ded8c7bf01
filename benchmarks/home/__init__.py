"""The part of `bench_home.py` that runs inside a site."""
