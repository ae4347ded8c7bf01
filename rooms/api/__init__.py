"""The API for rooms."""
