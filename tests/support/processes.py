"""Child processes that listen on a port."""

import signal
import socket
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what="the condition", timeout=60):
    """The first true value that `condition()` gives."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what}.")
        time.sleep(0.02)
    return value


class Service:
    """Starts, stops and starts again on the same port. Subclasses give `command()` and `is_ready()`."""

    stop_signal = signal.SIGTERM

    def __init__(self, folder, port=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = port or free_port()
        self.process = None
        self.log_path = self.folder / f"{type(self).__name__.lower()}-{self.port}.log"
        self.popen_options = {}

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def start(self):
        if self.running:
            return self
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(), stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self.popen_options
            )
        try:
            wait_until(lambda: not self.running or self.is_ready(), f"{self.log_path}", timeout=90)
        except BaseException:
            self.kill()
            raise
        if not self.running:
            raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log}")
        return self

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        """Ask it to end, and return its exit status."""
        if self.running:
            self.process.send_signal(self.stop_signal)
            try:
                self.process.wait(20)
            except subprocess.TimeoutExpired:
                self.kill()
        return self.process and self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
