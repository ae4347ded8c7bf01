"""The book builder's saved drafts: an order's fields, and the puzzles that were made for it."""
