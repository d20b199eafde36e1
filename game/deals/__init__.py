"""Proven deals: the dailies, and the shelves that races, challenges and free play take from."""
