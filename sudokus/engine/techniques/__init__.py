"""The deductions that a person makes. Each yields the steps that it sees in some marks."""
