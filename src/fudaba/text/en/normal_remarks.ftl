## Remarks, one to a line. Each must fit any game, and say nothing about a hand.

normal_remarks-kawauso-call =
    Casting off!
    There's my current. Let's ride!
    Hold on tight, now!
normal_remarks-kawauso-steal =
    Heh, that's your fare paid.
    Whoa, hooked a big one!
    I'll just scoop that up.
normal_remarks-kawauso-robbed =
    Why, you crafty bilge rat!
    Whoa, we're taking water!
    Swept clean off my feet.
normal_remarks-kawauso-win =
    First to the far bank!
    Eel for supper tonight!
    Nobody knows this river like me.
normal_remarks-kawauso-loss =
    You win! Water under the bridge.
    I read the current wrong.
    Fancy another crossing?

normal_remarks-uguisu-call =
    Now for the high note.
    One breath, and I begin.
normal_remarks-uguisu-steal =
    Taken right on the beat.
    My, what a pretty sound.
normal_remarks-uguisu-robbed =
    La, la… squawk?!
    Oh! You've put me off key.
normal_remarks-uguisu-win =
    Spring has come early for me.
    Thank you all for listening.
normal_remarks-uguisu-loss =
    I should have practised more.
    Today I shall be the audience.

normal_remarks-tsubame-call =
    Full speed. Keep up!
    Express, coming through!
normal_remarks-tsubame-steal =
    Signed for, thanks!
    Snatched on the wing!
normal_remarks-tsubame-robbed =
    Whoa, dropped my parcel!
    Huh? You got there first?
normal_remarks-tsubame-win =
    Delivered first! Next!
    What kept you all?
normal_remarks-tsubame-loss =
    More haste, less speed, huh.
    Again. Now. Right now!

normal_remarks-koi-call = I will climb this waterfall!
normal_remarks-koi-steal = Hah! Taken, with respect!
normal_remarks-koi-robbed = Ngh! It's all good training!
normal_remarks-koi-win = One leap closer to a dragon!
normal_remarks-koi-loss = I'm on the block. Do your worst!

normal_remarks-shika-call = A bow, and then I begin.
normal_remarks-shika-steal = I humbly accept this cracker.
normal_remarks-shika-robbed = Well, there goes an antler.
normal_remarks-shika-win = We do hope you'll come again.
normal_remarks-shika-loss = I can only bow lower.

normal_remarks-neko-call = I might try. Just a little.
normal_remarks-neko-steal = This was always mine, actually.
normal_remarks-neko-robbed = Hsss! That was my tail!
normal_remarks-neko-win = Naturally. Nap time.
normal_remarks-neko-loss = I wasn't trying anyway.

normal_remarks-saru-call = Roll up, roll up!
normal_remarks-saru-steal = Now you see it, now it's mine!
normal_remarks-saru-robbed = Eek! Fell out of my tree!
normal_remarks-saru-win = Applause and coins this way!
normal_remarks-saru-loss = And now, my famous sad face.

normal_remarks-tako-call = Right then, let's do business!
normal_remarks-tako-steal = Cheers, pal! I'll have that.
normal_remarks-tako-robbed = Oi, that's daylight robbery!
normal_remarks-tako-win = Lovely profit. Ta very much!
normal_remarks-tako-loss = Eight arms, and still short-handed.

normal_remarks-inoshishi-call = Gangway! Straight through!
normal_remarks-inoshishi-steal = First on the roof! Mine!
normal_remarks-inoshishi-robbed = Yow! My tail's on fire!
normal_remarks-inoshishi-win = And the fire is out!
normal_remarks-inoshishi-loss = I couldn't stop, all right?

normal_remarks-uma-call = Have at you, fair and square!
normal_remarks-uma-steal = I claim this, by your leave.
normal_remarks-uma-robbed = Zounds! Unhorsed!
normal_remarks-uma-win = My thanks. A noble contest.
normal_remarks-uma-loss = Well fought. I doff my helm.

normal_remarks-kuma-call = No false starts. Dosukoi!
normal_remarks-kuma-steal = Much obliged. Tasty!
normal_remarks-kuma-robbed = Oof! Sidestepped!
normal_remarks-kuma-win = A win! Hotpot for everyone!
normal_remarks-kuma-loss = Down in the sand. Back to drills.

normal_remarks-kamome-call = A fair wind. Allons-y!
normal_remarks-kamome-steal = Merci, I'll take that.
normal_remarks-kamome-robbed = Mon dieu, what a squall!
normal_remarks-kamome-win = That's how it's done overseas.
normal_remarks-kamome-loss = The rules differ abroad, you see.
