"""What lasts longer than a table: clubs, their seasons, and tournaments."""
