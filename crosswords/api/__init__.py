"""The API for word lists and ipuz export."""
