"""What happens in Mudflats: M1 to M9."""

from tavoliere import N_, Deck, Dice, Move, Rules, Step, Steps, ask
from tavoliere_damabianca import shortest_path

from .flats import FULL, Battle, Flats

rules = Rules(__name__)
ROUTE = {"source": int, "target": int, "armies": int}
MUSTER = rules.move(
    "muster {cell} {armies}", "M4", N_("Muster {armies} on {cell}"), cell=int, armies=int
)
MARCH = rules.move(
    "march {source} {target} {armies}",
    "M5",
    N_("March from {source} to {target} with {armies}"),
    **ROUTE,
)
ATTACK = rules.move(
    "attack {source} {target} {armies}",
    "M6",
    N_("Attack from {source} to {target} with {armies}"),
    **ROUTE,
)
REST = rules.move("rest", "M5", N_("End the turn"))
STAND = rules.move("stand", "M7", N_("Stand and roll"))
SLUICE = rules.move("sluice", "M7", N_("Open the sluice on both armies"))
WITHDRAW = rules.move("withdraw {cell}", "M7", N_("Withdraw to {cell}"), cell=int)
ROLLED = rules.event("rolled", "M6", N_("{player} rolls {total}."))
HELD = rules.event("held", "M7", N_("{player} holds {cell} with {armies}."))
TAKEN = rules.event("taken", "M7", N_("{player} takes {cell} with {armies}."))
OUT = rules.event("out", "M3", N_("{player} has no bank left, and is out."))


def water(flats: Flats, seat: None) -> Deck[int]:
    return Deck(cell for cell in flats.options.board.cells if cell not in flats.owners)


@rules.step
def ebb(flats: Flats, seat: None) -> Steps:
    return [surface()] * flats.options.banks


@rules.luck(water, "M1", N_("Draw a card that names a cell of water."))
def surface(flats: Flats, seat: None, card: int) -> None:
    path = shortest_path(flats.options.board, card, flats.owners)
    flats.armies[path[-2] if path else card] = 2
    # Dealing again each time leaves no bank without an owner.
    banks = sorted(flats.armies)
    flats.owners = {cell: place % flats.seats for place, cell in enumerate(banks)}


@rules.step
def plot(flats: Flats, seat: int) -> Steps:
    return [covet()] * (flats.options.mission - flats.seats)


@rules.luck(Flats.mission_cards, "M2", N_("Draw a card that names a rival's bank."))
def covet(flats: Flats, seat: int, cell: int) -> None:
    flats.players[seat].mission = sorted([*flats.players[seat].mission, cell])


def largest_first(flats: Flats) -> list[int]:
    return sorted(range(flats.seats), key=lambda seat: -len(flats.held(seat)))


def is_out(flats: Flats, seat: int) -> bool:
    return seat not in flats.owners.values()


@rules.step
def turn(flats: Flats, seat: int) -> Steps:
    opens_the_game = flats.round == 1 and seat == 0
    return [muster(3 if opens_the_game else 2 + len(flats.held(seat)) // 4), command()]


@rules.choice("M4", N_("Armies to muster: {left}."))
def muster(flats: Flats, seat: int, left: int) -> list[Move]:
    return [
        MUSTER[cell, armies]
        for cell in flats.held(seat)
        for armies in range(1, min(left, FULL - flats.armies[cell]) + 1)
    ]


@rules.on(muster, MUSTER)
def enlist(flats: Flats, seat: int, left: int, cell: int, armies: int) -> Steps:
    flats.armies[cell] += armies
    return [muster(left - armies)]


@rules.choice("M5", N_("Do you attack? A march ends your turn."))
def command(flats: Flats, seat: int) -> list[Move]:
    attacks = []
    marches = []
    for source in flats.held(seat):
        for target in flats.touching(source):
            for armies in range(1, flats.armies[source]):
                if flats.owners[target] != seat:
                    attacks.append(ATTACK[source, target, armies])
                elif flats.armies[target] + armies <= FULL:
                    marches.append(MARCH[source, target, armies])
    return [*attacks, *marches, REST[()]]


rules.decline(command, REST)


@rules.on(command, MARCH)
def march(flats: Flats, seat: int, source: int, target: int, armies: int) -> None:
    flats.armies[source] -= armies
    flats.armies[target] += armies


@rules.on(command, ATTACK)
def attack(flats: Flats, seat: int, source: int, target: int, armies: int) -> Steps:
    flats.armies[source] -= armies
    return [charge(armies, source, target), press_on(target)]


@rules.step
def press_on(flats: Flats, seat: int, target: int) -> Steps:
    flats.battle = None
    return [command()] if flats.owners[target] == seat else []


def a_die_each(flats: Flats, seat: int, armies: int, *route: int) -> Dice:
    return Dice.numbered(armies)


@rules.luck(a_die_each, "M6", N_("Roll for the attack."))
def charge(
    flats: Flats, seat: int, faces: list[int], armies: int, source: int, target: int
) -> Steps:
    flats.battle = Battle(source, target, armies, sum(faces))
    flats.emit(ROLLED, seat, total=sum(faces))
    return [ask(flats.owners[target], defend(target, sum(faces)))]


@rules.choice("M7", N_("How do you defend {target} against a roll of {total}?"))
def defend(flats: Flats, seat: int, target: int, total: int) -> list[Move]:
    room = FULL - flats.armies[target]
    own = [cell for cell in flats.touching(target) if flats.owners[cell] == seat]
    return [STAND[()], SLUICE[()], *(WITHDRAW[cell] for cell in own if flats.armies[cell] <= room)]


@rules.on(defend, STAND)
def stand(flats: Flats, seat: int, target: int, total: int) -> Steps:
    return [resist(flats.armies[target], target)]


@rules.luck(a_die_each, "M7", N_("Roll for the defence."))
def resist(flats: Flats, seat: int, faces: list[int], armies: int, target: int) -> None:
    assert flats.battle
    flats.emit(ROLLED, seat, total=sum(faces))
    if sum(faces) < flats.battle.total:
        fall(flats, seat, losses=armies // 2)
    else:
        flats.armies[target] = max(1, armies - flats.battle.armies // 2)
        flats.emit(HELD, seat, cell=target, armies=flats.armies[target])


@rules.on(defend, SLUICE)
def open_sluice(flats: Flats, seat: int, target: int, total: int) -> None:
    fall(flats, seat, losses=flats.armies[target])


@rules.on(defend, WITHDRAW)
def withdraw(flats: Flats, seat: int, target: int, total: int, cell: int) -> None:
    flats.armies[cell] += flats.armies[target]
    fall(flats, seat, losses=0)


def fall(flats: Flats, defender: int, losses: int) -> None:
    """The attackers take the bank, less their losses."""
    battle = flats.battle
    assert battle
    attacker = flats.owners[battle.source]
    survivors = max(1, battle.armies - losses)
    flats.owners[battle.target] = attacker
    flats.armies[battle.target] = survivors
    flats.emit(TAKEN, attacker, cell=battle.target, armies=survivors)
    if is_out(flats, defender):
        flats.emit(OUT, defender)


def accomplished(flats: Flats) -> list[int]:
    """The seats that hold every bank of their missions."""
    return [
        seat
        for seat, player in enumerate(flats.players)
        if {flats.owners[cell] for cell in player.mission} == {seat}
    ]


MISSION = rules.ending("mission", "M8", N_("A mission is accomplished."), winners=accomplished)
TIDE = rules.ending("tide", "M9", N_("The tide has returned."))


def verdict(flats: Flats) -> Step[[]] | None:
    if accomplished(flats):
        return MISSION
    return TIDE if flats.round >= flats.options.tide else None
