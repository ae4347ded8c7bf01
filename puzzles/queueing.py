"""The name under which release 1.0 offered `background.queueing.enqueue`."""

from background.queueing import enqueue

__all__ = ["enqueue"]
