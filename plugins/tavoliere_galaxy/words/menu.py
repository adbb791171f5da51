"""A seat's choice in words: the question, each move with what it gives, and short labels."""

from functools import cached_property
from string import ascii_lowercase

from tavoliere import Game, Move, Prompt
from tavoliere.display import Scene
from tavoliere.lists import all_of

from .. import notation
from ..notation import _, ngettext
from ..rules.build import may_keep_fewer
from ..rules.tariff import shown_tariff
from ..state.options import GalaxyOptions
from ..state.tiles.phrases import colour_name, gain, phase_name, place_name, stack_name, tally
from ..terms import TILES_OF
from .gaps import by_power, gaps_of
from .prospects import Prospects
from .tiles import heading, tile_texts

# With more groups of reassignments than this, each worker has one, and a letter names each power.
_MOST_SPELT_OUT = 11
_SHIPPING = (notation.TRADE, notation.TRADE_AND_BUY, notation.CONSUME)
_REASSIGNING = (notation.REASSIGN, notation.REASSIGN_PAIR)


class Menu:
    """Made from what one seat sees. Each method gives `None` for what is not this game's own."""

    def __init__(self, game: Game, options: GalaxyOptions, scene: Scene, seat: int) -> None:
        self._options, self._scene = options, scene
        self._faces = options.tile_set.faces
        self._own = scene.view["players"][seat]
        self._tariff = shown_tariff(options, self._own)
        self._texts = tile_texts(game, options)

    def question(self, prompt: Prompt) -> str | None:
        own = self._own
        phase = self._scene.phase
        powers = self._tariff.empire.powers
        crew = own["workers"].get(phase, []) + own["lent"]
        match prompt.name:
            case "roll_cup":
                text = _("Roll the cup, and give the faces in this order: {dice}.")
                return text.format(dice=tally(own["cup"]))
            case "place_wilds":
                count = len(own["workers"]["wild"])
                text = ngettext(
                    "Choose a column for your wild die.",
                    "Choose a column for one of your {count} wild dice.",
                    count,
                )
            case "reassign" | "move_dictated" if letters := self._letters:
                legend = (
                    f"{letter} = {by_power(power, self._faces)}"
                    for power, letter in letters.items()
                )
                return f"{_(prompt.text)} {', '.join(legend)}."
            case "reassign" if selection := own.get("selection"):
                prospects = Prospects(own, self._options, lambda dice: f"({tally(dice)})")
                return f"{_(prompt.text)} {prospects.told(selection['phase'], own['workers'])}"
            case "explore" if count := prompt.args["abandoned"]:
                text = _("Scout now, for {count} tiles, or abandon another tile first.")
                count += self._tariff.scout_tiles()
            case "explore":
                count = len(crew)
                text = ngettext(
                    "Stock or Scout with your last explorer.",
                    "Stock or Scout: {count} explorers left.",
                    count,
                )
            case "place_tile":
                count = own["hand_size"]
                text = ngettext(
                    "Place your tile, either side up.",
                    "Place one of your {count} tiles, either side up.",
                    count,
                )
            case "spend":
                count = prompt.args["owed"]
                text = ngettext(
                    "Choose the last die to pay for {tile}.",
                    "Choose a die to pay for {tile}: {count} still to pay.",
                    count,
                )
                top = own[TILES_OF[prompt.args["stack"]]][0]
                return text.format(count=count, tile=self._faces[top].name)
            case "keep" if prompt.args["count"] > 1 and may_keep_fewer(self._options, powers):
                count = min(prompt.args["count"], len(own["paid"]))
                text = _("Choose a paid die to keep in your cup. You may keep up to {count}.")
            case "produce":
                count = len(crew)
                text = ngettext(
                    "Put your last producer on a world, as a good.",
                    "Put a producer on a world, as a good: {count} producers left.",
                    count,
                )
            case "ship":
                count = len(crew)
                text = ngettext(
                    "Trade or consume a good, with your last shipper.",
                    "Trade or consume a good: {count} shippers left.",
                    count,
                )
            case "pick_recruit":
                count = own["credits"]
                text = ngettext(
                    "Choose a die to recruit: you can pay for only {count} more.",
                    "Choose a die to recruit: you can pay for only {count} more.",
                    count,
                )
            case "recall" if not own["cup"]:
                return _("Your cup is empty, so you must recall a die.")
            case _other:
                return None
        return text.format(count=count)

    def gaps(self, move: Move) -> dict[str, str]:
        """What fills the gaps in a move's own template."""
        gaps = gaps_of(move, self._faces)
        if "tile" in gaps:
            face = self._faces[move.fields["tile"]]
            gaps["tile"] = heading(face, self._tariff.cost(face))
        return gaps

    def outcome(self, move: Move) -> str:
        """What a move gives, in a few words, if that is not plain from the move."""
        if move.kind in (notation.PLACE, notation.PLACE_TOP, notation.ABANDON):
            does = self._texts.describe(self._faces[move.args[0]]).terse
            return "; ".join(filter(None, [does, self._paired(move)]))
        if move.kind is notation.STOCK:
            return gain(self._held(self._tariff.stock_pay(move.args[0])))
        if move.kind is notation.SCOUT and self._tariff.scout_tiles() != 1:
            return self._drawn()
        if move.kind not in _SHIPPING:
            return ""
        key, good, shipper = move.args
        world = self._faces[key]
        if move.kind is notation.CONSUME:
            pay = self._tariff.consume_pay(world, good, shipper)
        else:
            pay = self._tariff.trade_pay(world, good)
        bought = 1 if move.kind is notation.TRADE_AND_BUY else 0  # chips, at $1 each
        return gain(self._held(pay.credits) - bought, pay.chips + bought)

    def listed(self) -> list[Move]:
        """The moves in their own order, unless only bringing a worker's together makes them fit."""
        moves = self._scene.moves
        if not self._letters:
            return list(moves)
        by_title: dict[str, list[Move]] = {}
        for move in moves:
            if move.kind is not notation.DONE:
                title, _label = self.place(move) or (move, "")
                by_title.setdefault(title, []).append(move)
        done = [move for move in moves if move.kind is notation.DONE]
        return [move for group in by_title.values() for move in group] + done

    def place(self, move: Move) -> tuple[str, str] | None:
        """The title of a move's group, and its label there."""
        kind = move.kind
        fields = move.fields
        faces = self._faces
        colour = colour_name(fields["die"]) if "die" in fields else ""
        worker = f"{colour} ({phase_name(fields['column'])})" if "column" in fields else ""
        if kind is notation.WILD:
            return _("Wild {colour} die to").format(colour=colour), phase_name(fields["phase"])
        if kind is notation.SELECT:
            return worker, phase_name(fields["phase"])
        if kind is notation.DICTATE:
            return _("Dictate, returning"), worker
        if kind in _REASSIGNING:
            return self._place_reassignment(move)
        if kind in _SHIPPING:
            verb = _("Consume") if kind is notation.CONSUME else _("Trade")
            if kind is notation.TRADE_AND_BUY:
                verb = _("Trade and buy")
            title = f"{verb}: {faces[fields['world']].name} ({colour_name(fields['good'])})"
            shipper = colour_name(fields["shipper"])
            if kind is notation.CONSUME:
                return title, f"{shipper} {self.outcome(move)}"
            return f"{title} {self.outcome(move)}", shipper
        if kind is notation.PRODUCE:
            world = faces[fields["world"]]
            return f"{world.name} ({colour_name(world.colour or '')})", colour
        if kind in (notation.REMOVE, notation.RECALL):
            return place_name(fields["place"], faces), colour
        titles = {
            notation.STOCK: _("Stock"),
            notation.SCOUT: _("Scout"),
            notation.ABANDON: _("Abandon"),
            notation.PLACE: _("Place"),
            notation.PLACE_TOP: _("Place on top"),
            notation.SPEND: _("Pay with"),
            notation.KEEP: _("Keep"),
            notation.RECRUIT: _("Recruit"),
        }
        if kind not in titles:
            return None
        if "tile" in fields:
            face = faces[fields["tile"]]
            sort = colour_name(face.colour) if face.colour else stack_name(face.stack).lower()
            cost = str(face.cost)
            if self._tariff.base_cost(face) != face.cost:
                cost += f"→{self._tariff.cost(face)}"
            return titles[kind], f"{face.name} ({sort}, {cost})"
        return titles[kind], f"{colour} {self.outcome(move)}".strip()

    def _place_reassignment(self, move: Move) -> tuple[str, str]:
        to = phase_name(move.fields["to"])
        power = move.fields["power"]
        if letters := self._letters:
            return _movers(move), f"{to if len(to) <= 4 else to[:3]}/{letters[power]}"
        name = by_power(power, self._faces)
        if len(self._targets[power]) == 1:
            return _("To {phase} ({power})").format(phase=to, power=name), _movers(move)
        if list(self._targets) == [notation.BY_DICTATE]:
            return _movers(move), to
        return f"{_movers(move)} ({name})", to

    @cached_property
    def _targets(self) -> dict[str, set[str]]:
        """Each power that can move a worker now, and the columns that it can move one to."""
        targets: dict[str, set[str]] = {}
        for move in self._scene.moves:
            if move.kind in _REASSIGNING:
                targets.setdefault(move.fields["power"], set()).add(move.fields["to"])
        return targets

    @cached_property
    def _letters(self) -> dict[str, str]:
        targets = self._targets
        groups = set()
        for move in self._scene.moves:
            if move.kind in _REASSIGNING:
                power = move.fields["power"]
                groups.add((power, _movers(move) if len(targets[power]) > 1 else ""))
        if len(groups) <= _MOST_SPELT_OUT or not 1 < len(targets) <= len(ascii_lowercase):
            return {}
        return dict(zip(targets, ascii_lowercase, strict=False))

    def _drawn(self) -> str:
        """The tiles that a Scout would draw now."""
        prompt = self._scene.prompt
        count = self._tariff.scout_tiles() + (prompt.args.get("abandoned", 0) if prompt else 0)
        return ngettext("{count} tile", "{count} tiles", count).format(count=count)

    def _held(self, credits: int) -> int:  # G4
        return min(credits, self._options.max_credits - int(self._own["credits"]))

    def _paired(self, move: Move) -> str:
        """At set-up, the face that starts the other stack."""
        if self._scene.phase != "setup":
            return ""
        tiles, face = self._options.tile_set, self._faces[move.args[0]]
        others = (
            tiles.faces[tiles.side(tile, "development" if face.colour else "world")].name
            for tile in self._own.get("hand", ())
            if tile != tiles.tile_of[face.key]
        )
        return all_of(_("goes with {tile}").format(tile=other) for other in others)


def _movers(move: Move) -> str:
    """The worker, or the two, that a reassignment moves."""
    fields = move.fields
    colours = all_of(colour_name(fields[gap]) for gap in ("die", "other") if gap in fields)
    column = phase_name(fields["column"])
    return _("{colours} from {column}").format(colours=colours, column=column)
