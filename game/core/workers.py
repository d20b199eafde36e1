"""Processes for searches, so that no search competes with moves for the server's interpreter."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def make_pool(size: int) -> ProcessPoolExecutor:
    # A forked child would inherit the server's sockets and database connections.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), initializer=init_worker)


def kill_workers(pool: ProcessPoolExecutor) -> None:
    """Shutting a pool down waits for its workers, and one that is frozen never ends."""
    for process in list(pool._processes.values()):
        process.kill()


def init_worker() -> None:
    """Lowers this worker's priority, and ends it with the server even if that is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
