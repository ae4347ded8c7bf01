"""Sheets, PDF rendering, print orders and their tasks."""
