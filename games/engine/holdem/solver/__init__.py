"""Works out both players' play for a round of betting, from their ranges."""
