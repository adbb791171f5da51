"""What the signs in the picture mean: in brief under it, and in full in the help."""

from rich.text import Text

from ..notation import _
from ..state.tiles.phrases import colour_name
from ..terms import COLOURS
from .pieces import HELD, LENT, SELECTING, dice, die, priced


def legend() -> list[Text]:
    colours = [Text.assemble(die(it)[1:2], " ", (colour_name(it), "dim")) for it in COLOURS]
    others = (
        _("◆ development"),
        _("○ grey world"),
        _("★ chips"),
        _("• goods"),
        _("→ building"),
        _("$/★ trade/consume"),
    )
    return colours + [Text(sign, "dim") for sign in others]


def signs() -> list[tuple[Text, str]]:
    colours = ", ".join(colour_name(it) for it in COLOURS)
    states = (die("home", sides=it) for it in (SELECTING, HELD, LENT))
    tiles = (priced(it, 3) for it in (None, "rare", "gray"))
    return [
        (dice(COLOURS, tight=True), _("Dice: {colours}.").format(colours=colours)),
        (dice(["home", "home", "military"], tight=True), _("Two home dice and a military die.")),
        (Text(" ").join(states), _("The selecting die; the die that you hold; a lent die.")),
        (Text("✓"), _("A phase that is selected.")),
        (Text("$4 ★2"), _("Credits, and victory chips.")),
        (Text(" ").join(tiles), _("A development, a rare world and a grey world, of cost 3.")),
        (Text("2/5"), _("Two dice are on a tile that needs five.")),
        (die("rare").append("$4/★2"), _("A good: $4 if traded, or 2 chips if consumed.")),
        (Text("•"), _("An opponent's world that has a good.")),
        (Text("→ +1"), _("What an opponent is building, and how many tiles lie below.")),
    ]
