"""The colours that a mark may name."""

INK = "#2b2620"
COLOURS = {
    "red": "#c0392b",
    "orange": "#b85c00",
    "yellow": "#f0c330",
    "green": "#2e7040",
    "cyan": "#0b7a8a",
    "blue": "#1f5fb8",
    "violet": "#7444b0",
    "purple": "#7444b0",
    "pink": "#bd3480",
    "magenta": "#bd3480",
    "brown": "#7a5230",
    "grey": "#6b6b6b",
    "black": INK,
    "white": "#ffffff",
}
