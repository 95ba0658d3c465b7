guide_kaiko-goal = Pass cards round to collect pairs, and try to be left with the twin of a face-down card: the Wanted.

guide_kaiko-sets = Use an even number of sets, about one for each player. For { $players }, that is { $sets } sets: { $total } cards.
guide_kaiko-hide = Shuffle a single set. Without looking, put one card in the middle as the Wanted, and one Catcher for each set in play ({ $sets } for { $sets } sets).
guide_kaiko-deal = Shuffle all the other cards and deal them out. Any that don’t go round are taken, one each, by the losers at janken (rock, paper, scissors).
guide_kaiko-pairs = Wherever you hold two of a picture, say “Hakken!” (“Found!”) and put them face up in front of you. Three copies give one pair, and four give two.
guide_kaiko-automatic = On screen, your pairs are put down for you.

guide_kaiko-section-passing = Passing
guide_kaiko-pass = Pick a card. At the call “Kaikō Sōgū!”, everyone slides theirs face down to the player on their { $direction ->
    [right] right
   *[left] left
}.
guide_kaiko-found = If the card that reaches you makes a pair, put it down with a “Hakken!”. Then pass again.
guide_kaiko-reverse-on-pair = A pair of { $card } turns the direction round. Pairs from the deal count too, and it turns only once for each pass.
guide_kaiko-finished = Once your whole hand has become pairs, you drop out with the points that you have.
guide_kaiko-last-card = Giving away your only card does not put you out, since another arrives. Cards go past anyone who is out.
guide_kaiko-blind = When nobody has paired for twice as many passes as there are players still in, plus { $patience }, cards are passed at random until somebody does.

guide_kaiko-section-end = The reveal
guide_kaiko-stop = Stop when the cards in all hands are down to the number lying in the middle.
guide_kaiko-one-each = Stop as well if everyone still in is down to one card. Players holding the same picture then score alike.
guide_kaiko-reveal = Turn over the Catchers, then the Wanted, and compare them with what is left in your hand.
guide_kaiko-reverse-on-wanted = If the Wanted turns out to be { $card }, the next game passes the other way.

guide_kaiko-section-points = Points
guide_kaiko-pair-person = Each pair of a person: { $points }.
guide_kaiko-pair-group = Each pair of a group card: { $points }.
guide_kaiko-pair-heroine = Each pair of { $names }: { $points }.
guide_kaiko-catchers = Each card in your hand that matches a Catcher: { $points }.
guide_kaiko-wanted = The card that matches the Wanted: { $points }.
guide_kaiko-bonus-pair = Each pair of { $card } earns { $bonus_pair_points } more.
guide_kaiko-every-pair = Each picture whose every copy is among your pairs earns { $every_pair_points } more.
guide_kaiko-same-attribute = Three pairs or more, with every pair of one attribute, earn { $same_attribute_points } more.
guide_kaiko-same-group = Three pairs or more, with every pair from one group, earn { $same_group_points } more.
guide_kaiko-win = Add it all up. Most points wins.

guide_kaiko-clock = You have { $pass_seconds } seconds to pick a card. After that, one is picked for you at random.

## Examples

guide_kaiko-example-count = Counting up
guide_kaiko-your-pairs = Your pairs
guide_kaiko-your-hand = Left in hand
guide_kaiko-the-catchers = Catchers
guide_kaiko-the-wanted = The Wanted
