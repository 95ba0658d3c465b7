"""A game as a PettingZoo environment."""

import secrets
from collections.abc import Generator
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from msgspec.structs import replace
from pettingzoo import AECEnv

from fudaba.engine import Action, Game, Observation, Rng, Setup
from fudaba.games import MANIFESTS
from fudaba.lab.encoder import encoder_for
from fudaba.lab.sitting import MOST_WAITS, Sitting
from fudaba.problems import Problem
from fudaba.text import Language, Narrator

_RENDER_MODES = ["ansi", "human"]
_REMADE = ("_encoder", "_sitting", "_asking")
_MOST_DEALS = 1000
_EVENTS_SHOWN = 10


class Environment(AECEnv):  # type: ignore[misc]
    """Agent `player_N` has seat N. A win is worth 1, a loss -1, and a tie of everyone 0."""

    def __init__(
        self, game: Game[Any, Any], setup: Setup[Any], render_mode: str | None, lang: Language
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be None or one of {_RENDER_MODES}")
        self.metadata = {
            "name": f"fudaba_{game.name}_v{game.rules_version}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self._game, self._setup = game, setup
        self._narrator = Narrator(lang, game.name, setup.deck, self.possible_agents)
        self._encoder = encoder_for(game.name, setup)
        self.actions, self.layout = self._encoder.actions, self._encoder.layout
        self._seed, self._deals = secrets.randbits(63), 0
        self._played: list[Action | None] | None = None
        size = max(place.stop for place in self.layout.values())
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal again under the same house rules. A seed also fixes the unseeded resets after it."""
        if seed is not None:
            self._seed, self._deals = seed, 0
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        for _ in range(_MOST_DEALS):  # Some deals are over before anyone has a choice.
            self._deals += 1
            self._deal(f"{self._seed}/{self._deals - 1}")
            if self._asked is not None:
                self.agent_selection = self.agents[self._asked]
                return
        raise Problem("lab-no-choices")

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} cannot take action None")
        move = self._encoder.move(self.seen(agent), action, self._reactions[agent])
        self._cumulative_rewards[agent] = 0.0
        self._play(move)
        if self._asked is None:
            self._end()
        else:
            self.agent_selection = self.possible_agents[self._asked]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        arrays = self._encoder.encode(self.seen(agent))
        if self.possible_agents.index(agent) != self._asked:
            arrays["action_mask"][:] = 0
        return arrays

    def seen(self, agent: str) -> Observation[Any, Any]:
        """What a `Bot` in the agent's seat would be given."""
        seen = self._sitting.observe(self.possible_agents.index(agent))
        return replace(seen, history=tuple(seen.history))

    def action_number(self, agent: str, move: Action | None) -> int:
        """The action that makes a move, such as one that a `Bot` chose."""
        return self._encoder.action_number(self.seen(agent), move)

    def render(self) -> str | None:
        """The latest events, and the hand of the agent to act, as that agent saw them."""
        if self.render_mode is None:
            logger.warn("render() needs a render_mode: pass render_mode='ansi' to env().")
            return None
        seen, narrator = self.seen(self.agent_selection), self._narrator
        lines = [narrator.event(event) for event in seen.history[-_EVENTS_SHOWN:]]
        if hand := getattr(seen.view, "hand", None):
            if (own := MANIFESTS[self._game.name].own_cards()) is None:
                lines.append(narrator.say("lab-render-hand", {"seat": seen.seat, "cards": hand}))
            else:
                cards = [own.label(card, narrator.lang) for card in hand]
                lines.append(narrator.say("lab-render-numbers", {"seat": seen.seat, "all": cards}))
        if self._asked is not None:
            count = int(self._encoder.encode(seen)["action_mask"].sum())
            moves = {"seat": seen.seat, "wait": seen.wait.name, "count": count}
            lines.append(narrator.say("lab-render-asked", moves))
        if self.render_mode == "human":
            print(*lines, "", sep="\n")
            return None
        return "\n".join(lines)

    def close(self) -> None:
        """Nothing is held open."""

    def __getstate__(self) -> dict[str, Any]:
        """A generator cannot be copied, so a copy plays the game again from its deal."""
        return {name: value for name, value in vars(self).items() if name not in _REMADE}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        self.__dict__.update(kept)
        self._encoder = encoder_for(self._game.name, self._setup)
        if (played := self._played) is not None:
            self._deal(self._key)
            self._reactions = kept["_reactions"]
            for move in played:
                self._play(move)

    def _deal(self, key: str) -> None:
        self._key, self._played = key, []
        self._reactions = {agent: Rng(key, f"reactions {agent}") for agent in self.possible_agents}
        self._sitting = Sitting(self._game, self._setup, self._game.deal(self._setup, key, []), key)
        self._asking = self._ask_until_over()
        self._asked = next(self._asking)

    def _play(self, move: Action | None) -> None:
        assert self._played is not None
        self._played.append(move)
        self._asked = self._asking.send(move)

    def _ask_until_over(self) -> Generator[int | None, Action | None, None]:
        for _ in range(MOST_WAITS):
            if self._sitting.state.outcome:
                break
            yield from self._sitting.settle()
        yield None

    def _end(self) -> None:
        outcome = self._sitting.state.outcome
        if outcome is None:
            self.truncations = dict.fromkeys(self.agents, True)
            return
        for agent, rank, score in zip(self.agents, outcome.ranks, outcome.scores, strict=True):
            self.rewards[agent] = 0.0 if max(outcome.ranks) == 1 else 1.0 if rank == 1 else -1.0
            self.terminations[agent] = True
            self.infos[agent] = {"rank": rank, "score": score}
        self._accumulate_rewards()
