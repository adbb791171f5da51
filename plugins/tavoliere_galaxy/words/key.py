"""What the letters and signs in the terminal's picture mean."""

from ..notation import _
from ..state.tiles.phrases import colour_name, initial
from ..terms import COLOURS


def key() -> list[tuple[str, str]]:
    home, novelty, rare = initial("home"), initial("novelty"), initial("rare")
    colours = ", ".join(f"{initial(it)} {colour_name(it)}" for it in COLOURS)
    return [
        (f"[{home}]", _("A die: {colours}").format(colours=colours)),
        (f"3{home}{rare}", _("Three home dice and a rare one")),
        (f"«{home}» ({home})", _("The die that selects a phase; a lent die")),
        (
            f"◆3 {novelty}2 ○1",
            _("A development, a novelty world and a grey world, with their costs"),
        ),
        ("→◆3 1/3", _("A tile being built, with 1 of the 3 dice that it needs")),
        ("$ ★ •", _("Credits; victory chips; a world that has a good")),
        (f"[{rare}]$4/★2", _("A good that pays $4 if traded, or 2 chips if consumed")),
    ]
