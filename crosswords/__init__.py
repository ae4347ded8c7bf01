"""Crosswords from a word list: saved lists, the maker, the game and ipuz export."""
