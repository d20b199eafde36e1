"""Games: starting them, refereeing and storing their actions, and their results."""
