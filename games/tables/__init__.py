"""Tables: who sits where, whose turn is due, and storing each move before it is shown."""
