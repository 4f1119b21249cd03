"""Word to a player who is not looking, by web push or email. See docs/alerts.md."""
