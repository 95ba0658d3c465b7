## Remarks, one to a line. Each must fit any game, and say nothing about a hand.

hard_remarks-kitsune-call =
    Well then, shall we?
    Do watch closely, dear.
    Are you quite ready?
hard_remarks-kitsune-steal =
    How kind. A gift for me?
    Oh, you shouldn't have.
    You look quite bewitched, dear.
hard_remarks-kitsune-robbed =
    My, aren't you clever.
    Oh, you wicked thing.
    Heh. I shall remember that.
hard_remarks-kitsune-win =
    I trust you enjoyed the dream.
    Do call again, dear.
    Pure luck, of course. Heh.
hard_remarks-kitsune-loss =
    Goodness, is that the time?
    You may have this one, dear.
    I have eight tails left.

hard_remarks-kame-call =
    Now, to the endgame.
    This was worth the wait.
hard_remarks-kame-steal =
    Age has its uses.
    I saw that one a century ago.
hard_remarks-kame-robbed =
    Hm. I felt that through my shell.
    One lives and learns.
hard_remarks-kame-win =
    Slow and steady, young one.
    Come back in a thousand years.
hard_remarks-kame-loss =
    You have promise, young one.
    My first loss in 300 years.

hard_remarks-tsuru-call =
    The last threads. Do not look.
    Now the pattern appears.
hard_remarks-tsuru-steal =
    I shall use that thread.
    I will repay you, one day.
hard_remarks-tsuru-robbed =
    …You looked, didn't you?
    You have plucked a feather.
hard_remarks-tsuru-win =
    Woven just as I planned.
    Not a stitch out of place.
hard_remarks-tsuru-loss =
    Now I must fly away.
    Somewhere, I dropped a stitch.

hard_remarks-taka-call = …I draw.
hard_remarks-taka-steal = An opening.
hard_remarks-taka-robbed = …Not bad.
hard_remarks-taka-win = It is done.
hard_remarks-taka-loss = Tell me your name.

hard_remarks-fukuro-call = My calculations are complete.
hard_remarks-fukuro-steal = Hoo. Just as theory predicts.
hard_remarks-fukuro-robbed = Hoo? A fascinating error.
hard_remarks-fukuro-win = Which was to be proved.
hard_remarks-fukuro-loss = The sample is far too small.

hard_remarks-hebi-call = It should be taking effect.
hard_remarks-hebi-steal = Ssswallowed whole.
hard_remarks-hebi-robbed = Bitter. It must be good for me.
hard_remarks-hebi-win = Do get well sssoon.
hard_remarks-hebi-loss = I'll shed this and start afresh.

hard_remarks-karasu-call = Behold my secret art.
hard_remarks-karasu-steal = It is already up my sleeve.
hard_remarks-karasu-robbed = What? I am discovered!
hard_remarks-karasu-win = Mission complete. Farewell!
hard_remarks-karasu-loss = You beat only my decoy.

hard_remarks-tora-call = Brace yourselves, kittens!
hard_remarks-tora-steal = I'll be taking that, sunshine.
hard_remarks-tora-robbed = You just trod on a tiger's tail.
hard_remarks-tora-win = Tonight's on me, you lot!
hard_remarks-tora-loss = I like you. Join my gang!

hard_remarks-kumo-call = The web is ready.
hard_remarks-kumo-steal = And there you are, caught.
hard_remarks-kumo-robbed = Oh? You tore my web.
hard_remarks-kumo-win = It was so from the first move.
hard_remarks-kumo-loss = Tangled in my own threads.

hard_remarks-namazu-call = Katsu! Let the ground shake.
hard_remarks-namazu-steal = It was never anyone's to keep.
hard_remarks-namazu-robbed = Letting go is practice too.
hard_remarks-namazu-win = What is winning? Pleasant.
hard_remarks-namazu-loss = Loss is illusion. It stings.

hard_remarks-kujira-call = Here comes the swell! Ha ha!
hard_remarks-kujira-steal = Down in one gulp!
hard_remarks-kujira-robbed = Ha! A fine harpoon!
hard_remarks-kujira-win = What a haul! Run up the flags!
hard_remarks-kujira-loss = And I took you for a dinghy!

hard_remarks-ryu-call = Clouds, gather.
hard_remarks-ryu-steal = Your offering is accepted.
hard_remarks-ryu-robbed = You touched the wrong scale.
hard_remarks-ryu-win = A pleasing diversion.
hard_remarks-ryu-loss = Splendid. You shall have sun.
