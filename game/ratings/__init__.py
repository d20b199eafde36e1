"""Ratings from races, one for each draw."""
