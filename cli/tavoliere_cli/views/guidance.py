"""A lesson's words, for both of the terminal's front ends."""

from rich.text import Text

from tavoliere.session.guide.session import Guidance
from tavoliere.text import plain


def guidance_text(guidance: Guidance) -> Text:
    cited = f" ({', '.join(guidance.rules)})" if guidance.rules else ""
    place = f"{guidance.step}/{guidance.steps}"
    return Text.assemble((place, "bold"), " ", plain(guidance.text), (plain(cited), "dim"))
