"""What this process has done, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

ACTIONS = Counter("klondike_actions", "Actions committed")
GAMES_STARTED = Counter("klondike_games_started", "Games dealt", ["kind"])
GAMES_WON = Counter("klondike_games_won", "Games won", ["kind"])
REFUSALS = Counter("klondike_refusals", "Requests and socket messages refused", ["code"])
SOCKETS = Gauge("klondike_sockets", "Open WebSockets")
COMMIT_SECONDS = Histogram("klondike_commit_seconds", "Time that a group commit takes")
