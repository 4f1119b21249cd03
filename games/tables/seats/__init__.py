"""Who comes, sits, hosts and goes."""
