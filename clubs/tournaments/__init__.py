"""One game over several ordinary tables, and the director who moves people between them."""
