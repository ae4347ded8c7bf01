"""Mazes: their pages, mice and exports."""
