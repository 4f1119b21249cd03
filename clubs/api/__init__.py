"""The HTTP routes of docs/protocol.md that answer in JSON."""
