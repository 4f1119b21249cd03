"""What players are told, what the audit log says, and what the admin calls things."""
