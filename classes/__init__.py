"""A class that its teacher owns: pupils, their cards, tasks and results."""
