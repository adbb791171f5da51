"""The deck, the dice and a hand as trays, for the page and for a terminal."""

from collections.abc import Sequence

from tavoliere import Dice
from tavoliere.components.kinds import LikeDice
from tavoliere.display import Glyph, Piece, Scene, Tray
from tavoliere.display.tabletop.cards import back_piece
from tavoliere.display.tabletop.dice import die_piece
from tavoliere.display.tabletop.small_pieces import chips_piece
from tavoliere_damabianca.card_pieces import card_piece

from .notation import ROLLED, _, ngettext
from .state.options import AlligatorsOptions
from .words.hand import Likeness, knows_cards, likenesses, nearness, option_for
from .words.legend import die_sign

IN_A_SET = "bold #000000 on #ffd75f"


def deck_tray(scene: Scene, options: AlligatorsOptions) -> Tray:
    """A variant may draw its numbers from a bag, and have no cards."""
    size = scene.view["deck_size"]
    if options.draws_from_bag:
        title, piece = _("Bag"), chips_piece(size, "brown")
    else:
        name = ngettext("{count} card", "{count} cards", size).format(count=size)
        title, piece = _("Deck"), back_piece(size, name, is_large=False)
    assert piece.glyph is not None
    # Beside its title, the bare count will do.
    piece = piece._replace(glyph=piece.glyph._replace(text=str(size)))
    return Tray(title, [piece], snug=True)


def roll_tray(scene: Scene, options: AlligatorsOptions) -> Tray | None:
    """The dice as they were last rolled, unless that was long ago."""
    rolls = [event for event in scene.recent if event.kind == ROLLED.name]
    if not rolls:
        return None
    faces = rolls[-1].data["faces"]
    sides = option_for(scene, options, rolls[-1].seat or 0, "sides")
    kind = LikeDice(Dice.numbered(1, max(sides, *faces))[0])  # a rule may have changed it since
    dice = [die_piece(kind, face, str(face)) for face in faces]
    return Tray(_("Roll") if scene.view["steps"] else _("Last roll"), dice, snug=True)


def die_pictures(options: AlligatorsOptions) -> dict[str, Piece]:
    """What the page shows for each `die_sign`."""
    kind = LikeDice(Dice.numbered(1, options.sides)[0])
    faces = range(1, options.sides + 1)
    return {die_sign(face): die_piece(kind, face, str(face)) for face in faces}


def hand_tray(scene: Scene, options: AlligatorsOptions, seat: int) -> Tray:
    """What the cards have in common stands out, and the remark says how near a set is."""
    hand = scene.view["players"][seat]["hand"]
    if not knows_cards(scene, options):
        return Tray("", [_bare_number(card, options) for card in hand])
    set_size = option_for(scene, options, seat, "set_size")
    groups = likenesses(hand, options, set_size)
    near = ", ".join(nearness(group, set_size) for group in groups)
    text = _("Towards a set: {groups}.").format(groups=near) if near else ""
    return Tray("", [_card(card, groups, options, set_size) for card in hand], text=text)


def _bare_number(card: int, options: AlligatorsOptions) -> Piece:
    return card_piece(options.deck, card)._replace(glyph=Glyph(str(card)))


def _card(
    card: int, groups: Sequence[Likeness], options: AlligatorsOptions, set_size: int
) -> Piece:
    own_groups = [group for group in groups if card in group.cards]
    piece = card_piece(options.deck, card, [group.trait for group in own_groups])
    assert piece.glyph is not None
    if any(len(group.cards) >= set_size for group in own_groups):
        return piece._replace(glyph=piece.glyph._replace(text=f"[{card}]", style=IN_A_SET))
    return piece
