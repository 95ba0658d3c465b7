sums-line = { $terms } → { $points }

## Shichū Kyūkatsu

sums-buta = Buta ({ $added })
sums-buta-steals = Buta (a steal replaces the sum)
sums-bonus = Bonus card
sums-further = Further “any one of” cards
sums-robbed = Stolen by { $card }
sums-stolen = { $card } steals { $yaku }
sums-before = Total so far
sums-total-lost = Total lost to the steal
sums-total-stolen = Opponent’s total stolen
sums-this-game = This game
sums-not-held = { $yaku } is not in this hand.
sums-forced = Every yaku here can be stolen, so the cheapest, { $yaku }, counts as declared.
sums-wins = { $name } wins, { $high } to { $low }
sums-wins-the-tie = { $name } wins at { $high } to { $low }, for having made the yaku
sums-duel = Level at { $points }: a duel decides it
sums-level = Level at { $points }

## Kaikō Sōgū

sums-pairs = Pairs
sums-bonus_pair_points = Bonus pair
sums-every_pair_points = Every-pair bonus
sums-same_attribute_points = Same-attribute bonus
sums-same_group_points = Same-group bonus
sums-catchers = Catchers
sums-wanted = The Wanted
