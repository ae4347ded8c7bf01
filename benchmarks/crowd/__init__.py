"""Many players at once, as the crowd benchmark plays them."""
