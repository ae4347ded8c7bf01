"""Cache backends that every process shares, and that outlast a Redis outage."""
