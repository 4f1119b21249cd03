"""What the coach makes of a turn. `bots.advice` puts it together."""
