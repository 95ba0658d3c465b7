"""What each level of Shichū Kyūkatsu gives away in an exchange: `make bench-exchanges`.

Every level faces the same deals, against an opponent who plays the solution. A loss is the best
exchange's chance of winning less that of the one made, both worked out exactly.
"""

import argparse
from statistics import fmean, stdev

from fudaba.bots import LEVELS, make_bot
from fudaba.engine import Match, Rng
from fudaba.games import find_game
from fudaba.games.shichu.bots import Searcher
from fudaba.games.shichu.solution import find, position_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    game, rng = find_game("shichu"), Rng(args.seed)
    setup = game.setup()
    solution = find(setup)
    assert solution
    bots = {level: make_bot("shichu", level) for level in LEVELS} | {"search": Searcher()}
    losses: dict[str, tuple[list[float], list[float]]] = {name: ([], []) for name in bots}
    for deal in range(args.deals):
        match = Match(game, setup, f"{args.seed}/{deal}")
        for turn in (0, 1):
            seen = match.observe(match.wait.seats[0])
            wins = {
                each.cards: each.win for each in solution.appraise(*position_of(seen)).prospects
            }
            for name, bot in bots.items():
                made = tuple(sorted(bot.choose(seen, rng).cards))
                losses[name][turn].append(100 * (max(wins.values()) - wins[made]))
            match.play(seen.seat, bots["hard"].choose(seen, rng))
    print(f"Points of winning chance given away, over {args.deals} deals, with 95% intervals")
    for name, seats in losses.items():
        dealer, second = (
            f"{fmean(each):6.2f} ± {1.96 * stdev(each) / len(each) ** 0.5:.2f}" for each in seats
        )
        print(f"{name:7} dealer {dealer}   second {second}")
    low, high = 100 * solution.tables.secures, 100 * solution.tables.concedes
    print(f"Against the best replies to `hard`, the dealer wins {low:.3f}% and {high:.3f}%")


if __name__ == "__main__":
    main()
