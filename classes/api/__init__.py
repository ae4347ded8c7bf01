"""Classes in the JSON API."""
