"""Who is best: weekly points, and a rating for each kind."""
