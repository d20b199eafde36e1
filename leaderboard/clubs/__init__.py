"""Clubs: the daily among a group of people."""
