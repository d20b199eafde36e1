"""The `klondike` command with a movable clock and seeded deals. The first argument is the clock's file."""

import sys

if __name__ == "__main__":
    from game import solver
    from game.core import clock
    from klondike_site.cli import main
    from tests.support.clock import SharedClock
    from tests.support.deals import DealSeries

    shared = SharedClock(sys.argv.pop(1))
    clock.time = shared.time
    solver.find_winnable = DealSeries(shared.path.with_name("deals"))
    main()
