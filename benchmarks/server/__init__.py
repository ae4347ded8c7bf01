"""The site as the server benchmark runs it: with a bare view to compare against, and data."""
