"""The admin's forms. Each does one thing to the object on the page, for a stated reason."""
