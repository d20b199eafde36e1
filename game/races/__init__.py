"""Rooms, and the live races in them."""
