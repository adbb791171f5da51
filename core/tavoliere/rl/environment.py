"""A match behind PettingZoo's agent-environment cycle."""

import json
from collections.abc import Mapping, Sequence
from itertools import chain
from os import PathLike
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ..bots import Bot
from ..display import Scene, Screen
from ..errors import BadData, IllegalMove, TavoliereError
from ..language import _
from ..match.machine import UNFINISHED
from ..match.start import start
from ..rules.events import PUBLIC
from ..rules.game import Game
from ..rules.options import as_data
from ..text import quoted
from .actions import Actions, Draft
from .declared import DeclaredEncoding
from .encoding import Encoding

_RENDER_MODES = ["ansi"]


class Environment(AECEnv):  # type: ignore[misc]
    """One game for a fixed number of players. In a simultaneous phase, the lowest seat goes first.

    Attributes:
        match: The match since the last `reset`, with every secret.
        action_names: What each action means.
        blocks: The slice of an observation that each named block fills.
    """

    def __init__(
        self,
        game: str | PathLike[str] | Game,
        players: int | None,
        options: Mapping[str, Any] | None,
        render_mode: str | None,
    ) -> None:
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise BadData.not_among("render_mode", render_mode, _RENDER_MODES)
        self.match = start(game, players=players, options=options)
        game = self.match.game
        if game.encoding is None and not game.table.schema.is_declared:
            message = _("{game} has no encoding, so learning agents cannot play it.")
            raise TavoliereError(message.format(game=game.name))
        self.metadata = {"name": game.id, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(len(self.match.players))]

        self._encode(taken=())
        self._random = np.random.default_rng()
        self.action_names = self._actions.names
        self.blocks = dict[str, slice]()
        size = 0
        for name, block in self._observed(0, self._draft).items():
            self.blocks[name] = slice(size, size + len(block))
            size = size + len(block)
        count = len(self.action_names)
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-np.inf, np.inf, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def _encode(self, taken: Sequence[int]) -> None:
        """Build what follows from the match, with the actions taken towards its next move."""
        match = self.match
        self._encoding: Encoding = DeclaredEncoding.of(match.game, match.options)
        self._actions = Actions(self._encoding)
        self._kinds = Encoding.places(match.game.table.moves)
        self._draft = Draft(self._actions, match.moves(min(match.to_move, default=0)))
        while len(self._draft.taken) < len(taken):
            self._draft.take(taken[len(self._draft.taken)])

    def __getstate__(self) -> tuple[dict[str, Any], Sequence[int]]:
        built = ("_encoding", "_actions", "_kinds", "_draft")
        return {
            key: value for key, value in vars(self).items() if key not in built
        }, self._draft.taken

    def __setstate__(self, state: tuple[dict[str, Any], Sequence[int]]) -> None:
        self.__dict__ |= state[0]
        self._encode(state[1])

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        """Start the match of this seed, or else the next one that the last seed leads to."""
        if seed is None:
            seed = int(self._random.integers(1 << 48))
        else:
            self._random = np.random.default_rng(abs(seed))
        agents = self.possible_agents.copy()
        self.agents = agents
        self.match = start(
            self.match.game,
            players=len(agents),
            seed=int(seed),
            options=as_data(self.match.options),
        )
        self._bot_seed = int(self._random.integers(1 << 48))
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        self._skip_agent_selection = None
        self._move_on(may_end=False)

    def observe(self, agent: str) -> dict[str, Any]:
        draft = self._draft if agent == self.agent_selection else Draft(self._actions, ())
        blocks = self._observed(self.possible_agents.index(agent), draft)
        mask = np.zeros(len(self.action_names), np.int8)
        mask[list(self._legal if agent == self.agent_selection else ())] = 1
        numbers = np.fromiter(chain.from_iterable(blocks.values()), np.float32)
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: Any) -> None:
        """Take an action. One outside the mask raises `IllegalMove`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        if not isinstance(action, int | np.integer) or action not in self._legal:
            message = _("The action {action} is not in the mask of {agent}.")
            raise IllegalMove(message.format(action=quoted(action), agent=agent))
        if self.match.result:
            self._move_on()
        elif move := self._draft.take(int(action)):
            self.match.play(self.possible_agents.index(agent), move)
            self._move_on()

    def suggest(self, bot: str | Bot = "smart") -> int | None:
        """The action that a bot would take for the agent in turn; `None` once the game is over."""
        if self.match.result:
            return next(iter(self._legal), None)
        move = self.match.suggest(self.match.to_move[0], bot, self._bot_seed)
        left = self._draft.left  # the agent may have begun another move
        return left.get(move, next(iter(left.values())))[len(self._draft.taken)]

    def render(self) -> str | None:
        """The position as an onlooker sees it."""
        if self.render_mode is None:
            return None
        scene = Scene.of(self.match, PUBLIC)
        picture = Screen.of(self.match.game, self.match.options).picture(scene, 100, 30)
        return getattr(picture, "plain", None) or json.dumps(scene.view)

    def close(self) -> None:
        """There is nothing to release."""

    def _observed(self, seat: int, draft: Draft) -> dict[str, Sequence[float]]:
        taken = [0.0] * len(self.action_names)
        for action in draft.taken:
            taken[action] += 1
        return {
            **self._encoding.observe(self.match.view(seat), seat),
            "own_seat": [float(other == seat) for other in range(len(self.possible_agents))],
            "kinds_of_move": Encoding.counts({move.kind for move in draft.left}, self._kinds),
            "actions_taken": taken,
        }

    @property
    def _legal(self) -> set[int]:
        """PettingZoo ends no game at `reset`, so one that is over already takes action 0 to end."""
        agent = self.agent_selection
        ended = agent not in self.agents or self.terminations[agent] or self.truncations[agent]
        return {0} if self.match.result and not ended else self._draft.legal

    def _move_on(self, *, may_end: bool = True) -> None:
        result = self.match.result
        seat = 0 if result else self.match.to_move[0]
        self.agent_selection = self.possible_agents[seat]
        self._draft = Draft(self._actions, self.match.moves(seat))
        self._bot_seed += 1
        if result is None or not may_end:
            return
        cut_short = result.reason == UNFINISHED
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 0.0 if cut_short else 1.0 if seat in result.winners else -1.0
            self.terminations[agent] = not cut_short
            self.truncations[agent] = cut_short
            self.infos[agent] = {"score": result.scores[seat], "reason": result.reason}
        self._accumulate_rewards()
