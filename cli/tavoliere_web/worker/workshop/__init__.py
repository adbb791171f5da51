"""The Python of `workshop.html`, where a variant is made, played and measured."""
