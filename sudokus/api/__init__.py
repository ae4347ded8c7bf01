"""The API for analysing grids."""
