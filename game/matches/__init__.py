"""Race now: the queue that makes rated races."""
