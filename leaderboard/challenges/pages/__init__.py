"""The pages about challenges that have no game on them."""
