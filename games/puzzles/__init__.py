"""Puzzles on the site: posing one, marking an answer, ratings, and a review's mistakes."""
