solve-working = Solving
solve-kept = Solved in { $seconds } s, and kept as { $path }
solve-not-this-game = { $name } has too many positions to solve. These can be solved: { $choices }
solve-bad-gap = --gap must be a number from { $low } to { $high }.
solve-cannot-keep = The solution cannot be kept in { $path } ({ $cause }).
