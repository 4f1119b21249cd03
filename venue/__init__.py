"""What the owner has made of this site: its name and looks, its games, and its door."""
