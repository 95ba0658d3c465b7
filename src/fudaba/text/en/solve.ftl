solve-working = Solving
solve-kept = Solved in { $seconds } s, and kept as { $path }
solve-not-this-game = { $name } has too many positions to solve. These can be solved: { $choices }
solve-bad-gap = --gap must be a number from { $low } to { $high }.
solve-cannot-keep = The solution cannot be kept in { $path } ({ $cause }).

## On the deck page

solve-title = Solve { $game }
solve-title-rules = Solve { $game } with these house rules
solve-about = On a solved deck the hard bot plays perfectly, and the chances in a hint are exact, not estimates. Renaming cards or yaku keeps the solution.
solve-start = Start solving
solve-not-yet = Not solved yet. It takes a few minutes.
solve-going-on = Solving. It goes on if you close this page.
solve-in-line = Waiting, number { $place } in line. It goes on if you close this page.
solve-stopped = Solving stopped midway. The server needs about 1 GB of free memory.
solve-full = This server has no room for more solutions.
solve-no-solver = This game cannot be solved.
solve-shipped = The default deck is solved.
solve-needs-install = A browser alone cannot solve a deck. Fudaba installed on a computer can.
