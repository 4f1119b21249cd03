"""What pages of the lower layers show of clubs."""
