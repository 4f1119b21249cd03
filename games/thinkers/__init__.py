"""Child processes for whatever computes for long, so that no socket waits for Python's lock."""
