## Remarks, one to a line. Each must fit any game, and say nothing about a hand.

random_remarks-hiyoko-call =
    Peep! This one!
    I've got a feeling!
random_remarks-hiyoko-steal =
    Can I eat this?
    I got a thing!
random_remarks-hiyoko-robbed =
    Peep?! It's gone!
    Mama!
random_remarks-hiyoko-win =
    I won? What's “won”?
    Peep peep! Am I clever?
random_remarks-hiyoko-loss =
    That was fun!
    I want my egg back.

random_remarks-kurage-call = Here I go… maybe…
random_remarks-kurage-steal = Something's stuck to me…
random_remarks-kurage-robbed = There it floats…
random_remarks-kurage-win = I washed up in first place…
random_remarks-kurage-loss = No backbone, you see…

random_remarks-yamane-call = Mmf… your doom… zzz…
random_remarks-yamane-steal = Found a pillow… zzz…
random_remarks-yamane-robbed = Don't take my blanket…
random_remarks-yamane-win = What a nice dream…
random_remarks-yamane-loss = Oh, have we started?

random_remarks-batta-call = Jumping! Don't ask where!
random_remarks-batta-steal = Landed right on it!
random_remarks-batta-robbed = Yikes, a pond!
random_remarks-batta-win = See? Just jump!
random_remarks-batta-loss = Splat.

random_remarks-manbo-call = Um, is it now?
random_remarks-manbo-steal = My mouth was open. In it went.
random_remarks-manbo-robbed = I may sink from the shock.
random_remarks-manbo-win = Oh. Me, was it?
random_remarks-manbo-loss = Lovely weather, isn't it?

random_remarks-semi-call = HERE I GO! BZZZ!
random_remarks-semi-steal = GOT IIIT!
random_remarks-semi-robbed = BZZT?!
random_remarks-semi-win = BEST SUMMER EVER!
random_remarks-semi-loss = SEE YOU IN SEVEN YEARS!

random_remarks-namako-call = …Mm.
random_remarks-namako-steal = …Slurp.
random_remarks-namako-robbed = …Squish.
random_remarks-namako-win = …Mm-heh.
random_remarks-namako-loss = …………

random_remarks-dojo-call = Hey-ho, and here's my number!
random_remarks-dojo-steal = Alley-oop, scooped it!
random_remarks-dojo-robbed = Now I'm the one in the basket!
random_remarks-dojo-win = Think that'll work twice?
random_remarks-dojo-loss = Lose or not, I'm dancing!

random_remarks-ahiru-call = I have a flawless plan.
random_remarks-ahiru-steal = Just as I intended. Probably.
random_remarks-ahiru-robbed = Quack! I meant to do that!
random_remarks-ahiru-win = I knew I was a swan.
random_remarks-ahiru-loss = The cards were mistaken.

random_remarks-chocho-call = Flitter, flutter, off I go.
random_remarks-chocho-steal = Pretty! I'll keep it.
random_remarks-chocho-robbed = Careful, you'll crease my wings!
random_remarks-chocho-win = Do I get flowers?
random_remarks-chocho-loss = Ooh, look, buttercups!

random_remarks-denden-call = Out come the horns. Slowly.
random_remarks-denden-steal = What's this on my shell?
random_remarks-denden-robbed = Not the salt, if you please.
random_remarks-denden-win = Ah, did I win the last one?
random_remarks-denden-loss = I'm going home. I am home.

random_remarks-fugu-call = Don't say I didn't warn you!
random_remarks-fugu-steal = Told you I was deadly!
random_remarks-fugu-robbed = Pfff! Now I'm cross!
random_remarks-fugu-win = Look at me, puffed with pride!
random_remarks-fugu-loss = I am not sulking. Pff.
