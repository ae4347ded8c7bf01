"""The pages for printing one puzzle, ordering a batch and following orders."""
