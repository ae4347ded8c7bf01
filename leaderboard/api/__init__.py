"""The API for runs and boards."""
