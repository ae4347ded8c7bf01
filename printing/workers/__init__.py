"""What workers do with an order: share out its parts, carry them out and recover them."""
