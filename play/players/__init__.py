"""What joins a player up across the apps: their profile, their data, and its deletion."""
