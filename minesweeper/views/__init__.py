"""The pages of the 3BV lab."""
