"""What every feature uses: the clock, refusals, limits, input, live updates and threads."""
