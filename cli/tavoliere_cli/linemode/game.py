"""A game on this computer, at the prompt."""

from tavoliere.session import Session
from tavoliere.session.scheduler import Scheduler
from tavoliere.session.table import Table
from tavoliere.session.visit import Visit

from .conversation import Conversation
from .terminal import Terminal


def visit_at_prompt(session: Session, terminal: Terminal) -> Visit:
    """Everybody at one keyboard."""
    table = Table(session, is_private=True)
    return Visit(table, None, by_moves=True, in_order=not terminal.has_person)


def play_at_prompt(session: Session, terminal: Terminal) -> None:
    """Go on until the game is over. `EOFError` or Ctrl-C leaves it earlier."""
    conversation = Conversation(visit_at_prompt(session, terminal), terminal)
    table = conversation.visit.table
    scheduler = _PromptScheduler(conversation)
    while True:
        scheduler.run_at_once()
        session.save()
        if table.bot_turn:  # saving has found that another program moved
            continue
        conversation.catch_up()
        awaits_return = table.is_deserted and not session.result
        if not (conversation.expects_line or awaits_return):
            return
        conversation.obey(terminal.read(conversation.prompt))


class _PromptScheduler(Scheduler):
    """With nobody to ask, the story is told as it goes."""

    def __init__(self, conversation: Conversation) -> None:
        super().__init__(conversation.visit.table)
        self._conversation = conversation

    async def show(self) -> None:
        session = self.table.session
        if not session.people and not session.refereed:
            self._conversation.tell_news()
