"""Speed and quality targets, each measured against a peer or baseline in the same run."""
