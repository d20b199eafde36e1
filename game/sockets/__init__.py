"""What every WebSocket under /ws/v1/ does. Each feature has its own socket on top of this."""
