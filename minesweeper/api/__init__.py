"""The 3BV route of the REST API."""
