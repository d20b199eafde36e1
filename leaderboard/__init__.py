import game  # noqa: F401 (makes this package's old module paths importable)
