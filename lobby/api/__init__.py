"""The JSON routes. docs/protocol.md describes them."""
