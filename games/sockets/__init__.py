"""The WebSocket side of a table."""
