"""Refusing rules that would let a secret score change what the other players see."""

from ..errors import BadData
from ..language import _
from ..rules.game import Game


def refuse_secret_scores(game: Game) -> None:
    """No game says whether its running scores are public, so a few moments of one are tried."""
    written = game.written_rules
    if written is None:
        return
    from ..match.start import scores_can_be_secret
    from ..rules.written.general import SCORE_FACTS

    for rule in written.writing.all_rules():
        facts = [fact.name for fact in rule.facts if fact.name in SCORE_FACTS]
        if facts and scores_can_be_secret(game.base):
            cause = _(
                "In {rule}: A player's {fact} can depend on a secret in this game, so no rule may "
                "depend on it."
            )
            raise BadData("rules", cause.format(rule=rule.number, fact=facts[0]))
