"""The API for what a player keeps."""
