"""Testing and measuring games by playing them."""
