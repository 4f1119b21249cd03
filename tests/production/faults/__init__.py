"""Plays real games on real processes while breaking them, and then checks that nothing was lost."""
