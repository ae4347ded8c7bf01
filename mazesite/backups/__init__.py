"""Backups that do not depend on the database or the file store that they came from."""
