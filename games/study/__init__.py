"""Looking back at a game, only ever through one reader's eyes: replay, coach and proofs."""
