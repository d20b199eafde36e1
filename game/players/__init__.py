"""Guests, accounts, names and tokens: who is asking, and who may be shown."""
