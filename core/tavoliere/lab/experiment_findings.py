"""What the gifts and the bots' ladder show, in plain words."""

from collections.abc import Iterator, Sequence

from ..language import _
from ..lists import all_of
from ..text import plain
from .figures import GiftEffect, Rung
from .numbers import number

# Of a longer ranking, only the two ends get a sentence.
_MOST_GIFTS_TOLD = 3


def gift_findings(gifts: Sequence[GiftEffect]) -> Iterator[str]:
    for gift in gifts:
        if gift.error:
            message = _("Some games with {name} broke, and are left out. {cause}")
            yield plain(message.format(name=gift.title, cause=gift.error))
    judged = [gift for gift in gifts if gift.games]
    if len(judged) > _MOST_GIFTS_TOLD:
        judged = [judged[0], judged[-1]]
    yield from map(_gift_sentence, judged)


def _gift_sentence(gift: GiftEffect) -> str:
    assert gift.wins and gift.score
    message = _("Holding {name} from the start makes no difference that these games can show.")
    if gift.significant:
        message = _(
            "Holding {name} from the start changes a player's wins by {wins} games in 100, "
            "and their score by {score}."
        )
    wins = number(100 * gift.wins.mean, places=0, signed=True)
    score = number(gift.score.mean, signed=True)
    return plain(message.format(name=gift.title, wins=wins, score=score))


def skill_findings(rungs: Sequence[Rung]) -> Iterator[str]:
    for rung in rungs:
        if rung.error:
            message = _("Some games of {bot} broke, and are left out. {cause}")
            yield message.format(bot=rung.stronger, cause=rung.error)
    if not rungs:
        return
    clear = [_beats(rung) for rung in rungs if rung.significant]
    if len(clear) == len(rungs):
        yield _("Skill tells all the way up: each bot clearly does better than the one below it.")
    elif clear:
        message = _("Skill tells in part: {clear}, but these games show no other step.")
        yield message.format(clear=all_of(clear))
    else:
        yield _("No skill shows in these games: no bot clearly does better than the one below it.")


def _beats(rung: Rung) -> str:
    return _("{stronger} does better than {weaker}").format(
        stronger=rung.stronger, weaker=rung.weaker
    )
