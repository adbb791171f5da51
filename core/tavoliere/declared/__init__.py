"""What follows from the types of a state's fields: its views, re-deals, positions and checks."""
