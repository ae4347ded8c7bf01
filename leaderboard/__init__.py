"""Runs and their verdicts, boards and challenges."""
