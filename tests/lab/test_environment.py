import pickle
from copy import deepcopy

import pytest

from fudaba import lab
from fudaba.engine import Rng
from fudaba.games import GAMES
from fudaba.text import LANGUAGES
from tests.support.tables import generated_setup

conformance = pytest.importorskip("pettingzoo.test")
pytestmark = pytest.mark.parametrize("name", GAMES)


def steps(env, seed, most=60):
    """Plays at random, yielding each agent and its observation before it acts."""
    env.reset(seed=seed)
    rng = Rng(seed)
    for agent in env.agent_iter(most):
        observation, _, over, _, _ = env.last()
        yield agent, observation
        env.step(None if over else rng.choice(observation["action_mask"].nonzero()[0]))


@pytest.mark.filterwarnings("error")
def test_pettingzoos_own_tests(name):
    conformance.api_test(lab.env(name, render_mode="ansi"), num_cycles=150)
    conformance.seed_test(lambda: lab.env(name), num_cycles=30)


def test_under_any_rules_the_mask_holds_each_legal_move_once(name):
    for seed in range(6):
        setup = generated_setup(GAMES[name], seed)
        env = lab.env(name, setup.players, setup.options.values(), setup.deck)
        for agent, observation in steps(env, seed):
            seen = env.seen(agent)
            assert seen.setup == setup
            assert env.observation_space(agent).contains(observation)
            # Talk with no phrase in it is for people.
            moves = [a for a in seen.legal if a.verb not in ("say", "ask") or a.choice]
            numbers = [env.action_number(agent, move) for move in moves]
            numbers += [0] * (seen.wait.kind in ("race", "floor"))
            assert sorted(numbers) == observation["action_mask"].nonzero()[0].tolist()


def test_cards_out_of_sight_leave_an_observation_and_its_text_alone(name):
    env, differed = lab.env(name, render_mode="ansi"), False
    for agent, observation in steps(env, 2, most=12):
        sitting, text = env._sitting, env.render()
        true = sitting.state
        sitting.state = GAMES[name].sample(env.seen(agent), Rng(1))
        sitting.state.events = true.events
        differed |= sitting.state.hands != true.hands
        assert env.observe(agent)["observation"].tolist() == observation["observation"].tolist()
        assert env.render() == text
        sitting.state = true
    assert differed


def test_a_masked_action_is_refused_and_changes_nothing(name):
    env = lab.env(name)
    agent, observation = next(steps(env, 1))
    for action in (observation["action_mask"].argmin(), -1, None):
        with pytest.raises(ValueError, match="cannot take action"):
            env.step(action)
    assert env.observe(agent)["observation"].tolist() == observation["observation"].tolist()


def test_a_seed_fixes_the_games_after_it_and_they_differ(name):
    def openings(env):
        for seed in (4, None, None):
            env.reset(seed=seed)
            yield env.render()

    first, second = (list(openings(lab.env(name, render_mode="ansi"))) for _ in range(2))
    assert first == second and len(set(first)) == 3


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_game_is_told_to_its_end_and_rewards_its_winners(name, lang, capsys):
    rules = {"turn_limit": 20} if name == "aien" else {}
    env = lab.env(name, rules=rules, render_mode="human", lang=lang)
    results = {
        a: (env.last()[1], env.infos[a]) for a, _ in steps(env, 3, 5000) if env.terminations[a]
    }
    assert not env.agents and len(results) == len(env.possible_agents)
    assert all(reward == (1 if info["rank"] == 1 else -1) for reward, info in results.values())
    assert ("Game over" in capsys.readouterr().out) == (lang == "en")


@pytest.mark.parametrize("copied", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_original_does_and_leaves_it_alone(name, copied):
    env = copied(lab.env(name))
    for _ in steps(env, 3, most=9):
        pass

    def rest(each):
        rng, seen = Rng(1), []
        for agent in each.agent_iter(40):
            observation, reward, over, _, _ = each.last()
            seen.append((agent, observation["observation"].tolist(), reward, each.seen(agent)))
            each.step(None if over else rng.choice(observation["action_mask"].nonzero()[0]))
        return seen

    assert rest(copied(env)) == rest(env) != []


def test_the_encoder_gives_a_bot_the_arrays_of_the_environment_and_takes_its_actions(name):
    env = lab.env(name)
    for agent, observation in steps(env, 1):
        if not env.terminations[agent]:
            seen = env.seen(agent)
            encoder = lab.encoder_for(seen)
            assert all(
                (encoder.encode(seen)[key] == array).all() for key, array in observation.items()
            )
            for action in observation["action_mask"].nonzero()[0]:
                assert encoder.action_number(seen, encoder.move(seen, action, Rng(0))) == action
            with pytest.raises(ValueError, match="cannot take"):
                encoder.move(seen, len(encoder.actions), Rng(0))
