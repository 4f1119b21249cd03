"""What a finished game pays."""
