"""A class's pages."""
