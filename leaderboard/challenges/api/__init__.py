"""Challenges, dailies and leagues in the API."""
