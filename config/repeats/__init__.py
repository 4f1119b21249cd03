"""A request that is sent twice is done once. docs/protocol.md says which count as the same."""
