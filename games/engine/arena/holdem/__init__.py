"""The measures that only hold'em has. docs/arena.md describes them."""
