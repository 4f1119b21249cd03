"""What a request passes on its way to a view. The guard against repeats is in config/repeats/."""
