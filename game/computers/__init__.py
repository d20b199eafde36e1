"""Computer players: their levels, and how they play. Imports only the engine and the standard library."""
