"""The Reassign powers."""

from typing import ClassVar, Literal

import attrs

from ....notation import _, ngettext
from ....terms import COLOURS, PHASES, Phase, WorldColour
from ..phrases import Description, colour_name, limited, one_of, phase_name
from ..protocols import AnyGalaxy
from .base import Power

Target = Literal["explore", "develop", "settle", "produce", "ship", "selected"]


class Reassigning(Power):
    reassigns: ClassVar[bool] = True

    @property
    def label(self) -> str:
        """Its name in an empire's record of the powers used this round."""
        return f"{self.tile}#{self.index}"

    def _workers(self, count: int) -> str:
        """So many workers, of the colours that it takes."""
        barred = [colour for colour in COLOURS if not self.takes(colour)]
        if not barred:
            text = ngettext("{count} worker", "{count} workers", count)
        elif len(barred) == 1:
            text = ngettext("{count} non-{colours} worker", "{count} non-{colours} workers", count)
        else:
            text = ngettext("{count} {colours} worker", "{count} {colours} workers", count)
        named = barred if len(barred) == 1 else dict.fromkeys(self.dice)
        colours = one_of(colour_name(colour, count) for colour in named)
        return text.format(count=count, colours=colours)

    def _terse(self, text: str) -> str:
        barred = [colour for colour in COLOURS if not self.takes(colour)]
        if len(barred) == 1:
            return _("{power} (not {colour})").format(power=text, colour=colour_name(barred[0]))
        return limited(text, self.dice if barred else ())


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Reassign(Reassigning):
    count: int = 1
    from_: Target | None = None
    to: tuple[Target, ...] = ()
    needs_most_worlds: WorldColour | None = None

    def allowance(self, galaxy: AnyGalaxy, seat: int) -> int:
        """How many workers it moves in this round."""
        if self.needs_most_worlds is None:
            return self.count
        counts = [
            sum(face.colour == self.needs_most_worlds for face in galaxy.tableau(other))
            for other in range(galaxy.seats)
        ]
        if counts[seat] < max(counts):
            return 0
        return 2 if counts.count(counts[seat]) == 1 else 1

    def sources(self, selected: Phase) -> tuple[Phase, ...]:
        return _phases((self.from_,) if self.from_ else (), selected)

    def targets(self, selected: Phase) -> tuple[Phase, ...]:
        return _phases(self.to, selected)

    def describe(self) -> Description:
        count = 2 if self.needs_most_worlds else self.count
        workers = self._workers(count)
        if count > 1:
            workers = _("up to {workers}").format(workers=workers)
        if self.from_:
            full = _("Reassign {workers} from {source} to {target}.")
        else:
            full = _("Reassign {workers} to {target}.")
        target = one_of(map(_column, dict.fromkeys(self.to))) or _("any other phase")
        source = _column(self.from_) if self.from_ else ""
        sentences = [full.format(workers=workers, source=source, target=target)]

        terse = self._terse(_("Reassign {count}").format(count=count))
        if self.from_:
            terse = _("{power} from {source}").format(power=terse, source=_brief(self.from_))
        if self.to:
            targets = "/".join(map(_brief, self.to))
            terse = _("{power} to {target}").format(power=terse, target=targets)
        if self.needs_most_worlds:
            colour = colour_name(self.needs_most_worlds, 2)
            condition = _(
                "This needs the most {colour} worlds; if you tie for the most, reassign only 1."
            )
            sentences.append(condition.format(colour=colour))
            terse = _("{power} if most {colour} worlds").format(power=terse, colour=colour)
        return Description(sentences, terse, ("assign",))


def _phases(limit: tuple[Target, ...], selected: Phase) -> tuple[Phase, ...]:
    if not limit:
        return PHASES
    named = [selected if target == "selected" else target for target in limit]
    return tuple([phase for phase in PHASES if phase in named])


def _column(target: Target) -> str:
    return _("your selected phase") if target == "selected" else phase_name(target)


def _brief(target: Target) -> str:
    return _("selected") if target == "selected" else phase_name(target)


class ReassignPair(Reassigning):
    def describe(self) -> Description:
        full = _("Reassign exactly {workers} from one column to your selected phase.")
        terse = self._terse(_("Reassign a pair to selected"))
        return Description([full.format(workers=self._workers(2))], terse, ("assign",))


class DictateAgain(Reassigning):
    def describe(self) -> Description:
        full = _("You may Dictate as often as you like.")
        return Description([full], _("Dictate any number of times"), ("assign",))


@attrs.frozen(kw_only=True, eq=False, repr=False)
class DictateMore(Reassigning):
    count: int

    def describe(self) -> Description:
        count = max(self.count, 1)
        full = ngettext(
            "Each Dictate lets you move {count} worker.",
            "Each Dictate lets you move up to {count} workers.",
            count,
        )
        terse = ngettext("Dictate moves {count} worker", "Dictate moves {count} workers", count)
        return Description([full.format(count=count)], terse.format(count=count), ("assign",))
