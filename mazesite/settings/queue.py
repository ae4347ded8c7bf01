"""The task queue."""
