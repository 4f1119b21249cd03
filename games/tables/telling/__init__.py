"""What each member is sent."""
