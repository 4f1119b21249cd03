"""The computer players. docs/bots.md says how they think."""
