"""The signs for dice and tiles in a line of text, and what they mean."""

from collections.abc import Collection

from ..notation import _
from ..state.tiles.phrases import colour_name, initial
from ..terms import COLOURS, Colour, in_order

# What stands on either side of a die's letter.
PLAIN = "[]"
SELECTING = "«»"
HELD = "►◄"
LENT = "()"
PLACED_WILD = "{}"
SELECTING_WILD = "{»"


def die_sign(colour: Colour, sides: str = PLAIN) -> str:
    return f"{sides[0]}{initial(colour)}{sides[1]}"


def sides_of(face: str, *, selects: bool) -> str:
    """The sides of a die in a draft, by the face that it rolled."""
    if face == "wild":
        return SELECTING_WILD if selects else PLACED_WILD
    return SELECTING if selects else PLAIN


def dice_signs(dice: Collection[Colour]) -> str:
    return "".join(map(die_sign, in_order(dice)))


def legend() -> list[tuple[str, str, tuple[str, ...]]]:
    """Each sign, what it means, and the same in brief where a picture has room for that."""
    colours = ", ".join(f"{initial(colour)} {colour_name(colour)}" for colour in COLOURS)
    states = " ".join(die_sign("home", sides) for sides in (SELECTING, HELD, LENT, PLACED_WILD))
    return [
        (die_sign("home"), _("A die: {colours}").format(colours=colours) + ".", ()),
        (f"2{initial('home')}{initial('military')}", _("Two home dice and a military die."), ()),
        (states, _("The selecting die; one that you hold; a lent die; a wild one."), ()),
        ("✓ 2/5", _("A selected phase; two dice on a tile that needs five."), ()),
        (
            f"◆3 {initial('rare')}3 ○3",
            _("A development, a rare world and a grey world, of cost 3."),
            (_("◆ development"), _("○ grey world")),
        ),
        ("$4 ★2", _("Credits, and victory chips."), (_("★ chips"),)),
        (
            "• → +1",
            _("An opponent's good; the tile they build; the tiles below it."),
            (_("• goods"), _("→ building")),
        ),
        (
            f"{die_sign('rare')}$4/★2",
            _("A good: $4 if traded, or 2 chips if consumed."),
            (_("$/★ trade/consume"),),
        ),
    ]
