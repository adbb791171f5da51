"""What happens in Lichen: L1 to L5."""

from tavoliere import N_, Move, Rules, Step, Steps
from tavoliere_damabianca import Cell, border, placing, the_deck

from .wall import Wall

rules = Rules(__name__)
GROW = rules.move("grow {cell}", "L3", N_("Grow onto {cell}"), cell=Cell)
SOW = rules.move("sow {cell}", "L4", N_("Let the spore settle on {cell}"), cell=Cell)
STARTED = rules.event("started", "L2", N_("{player} starts on {cell}."))
BLOWN = rules.event("blown", "L4", N_("The wind takes a spore from {player} to {cell}."))
WINTER = rules.ending("winter", "L5", N_("The last season is over."))


@rules.step
def weather(wall: Wall, seat: None) -> Steps:
    return [crack()] * wall.options.cracks


@placing(rules, "L1", N_("Draw a card for a crack."))
def crack(wall: Wall, seat: None, cell: Cell) -> None:
    wall.cracks.add(cell)


def on_edge(wall: Wall, cell: Cell) -> bool:
    return wall.options.board.depth(cell) == 0


@placing(rules, "L2", N_("Draw a card for the first lichen."), free=on_edge)
def take_root(wall: Wall, seat: int, cell: Cell) -> None:
    wall.lichen[seat].add(cell)
    wall.emit(STARTED, seat, cell=cell)


@rules.step
def season(wall: Wall, seat: int) -> Steps:
    return [blow() if wall.deck else spread(None)]


@rules.luck(the_deck, "L4", N_("Draw a card for the wind."))
def blow(wall: Wall, seat: int, cell: Cell) -> Steps:
    wall.emit(BLOWN, seat, cell=cell)
    return [spread(cell)]


@rules.choice("L3", N_("Where does your lichen spread?"))
def spread(wall: Wall, seat: int, spore: Cell | None) -> list[Move]:
    edge = border(wall.options.board, wall.lichen[seat])
    moves = [GROW[cell] for cell in edge if wall.is_bare(cell)]
    if spore and spore not in edge and wall.is_bare(spore):
        moves.append(SOW[spore])
    return moves


@rules.on(spread, GROW, SOW)
def cover(wall: Wall, seat: int, spore: Cell | None, cell: Cell) -> None:
    wall.lichen[seat].add(cell)


def winter(wall: Wall) -> Step[[]] | None:
    return WINTER if wall.round >= wall.options.seasons else None
