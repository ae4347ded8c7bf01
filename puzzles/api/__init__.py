"""The API for puzzles of any kind."""
