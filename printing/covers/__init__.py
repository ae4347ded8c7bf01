"""Paperback covers: the maker’s pictures, and making a book’s cover."""
