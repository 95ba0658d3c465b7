## Remarks, one to a line. Each must fit any game, and say nothing about a hand.

easy_remarks-suzume-call =
    Here I go! Watch me, watch me!
    This is it. Cheep!
    Ooh, my heart's all aflutter!
easy_remarks-suzume-steal =
    One grain for me!
    Ooh, I got it, I got it!
    Finders keepers!
easy_remarks-suzume-robbed =
    Hey, that's my rice!
    Cheep… that was mean.
    Wait, what just happened?
easy_remarks-suzume-win =
    I won! I'm telling everyone!
    Red-bean rice tonight!
    Did you see? Did you see?
easy_remarks-suzume-loss =
    I lost! One more, please?
    Maybe I chatted too much.
    Just you wait till next time!

easy_remarks-tanuki-call =
    Now for one of my little tricks.
    I feel it in my belly. Pom!
easy_remarks-tanuki-steal =
    Ho ho, that'll pay for the tea.
    Do you take payment in leaves?
easy_remarks-tanuki-robbed =
    Oh dear, was my tail showing?
    I'm meant to do the tricking!
easy_remarks-tanuki-win =
    This calls for a belly drum!
    Dumplings are on the house.
easy_remarks-tanuki-loss =
    I counted my pelts too soon.
    Ah well. Time for tea.

easy_remarks-hotaru-call =
    Um… here I go.
    I-I'll be brave.
easy_remarks-hotaru-steal =
    S-sorry. I'll take that.
    Oh… I seem to have got it.
easy_remarks-hotaru-robbed =
    Oh… my light's going out.
    Oh no, you noticed me…
easy_remarks-hotaru-win =
    I'm so happy I'm glowing.
    M-me? Are you sure?
easy_remarks-hotaru-loss =
    I'll be behind the reeds…
    It was still lovely, though.

easy_remarks-koinu-call = Here I come! Woof!
easy_remarks-koinu-steal = I fetched it! Am I good?
easy_remarks-koinu-robbed = Aww, my bone…
easy_remarks-koinu-win = My tail won't stop!
easy_remarks-koinu-loss = Play again! Please, please!

easy_remarks-kaeru-call = Old pond. I leap. Now.
easy_remarks-kaeru-steal = Spring noon. One flick. Mine.
easy_remarks-kaeru-robbed = Outdone, a tree frog blinks.
easy_remarks-kaeru-win = All the paddies sing my name.
easy_remarks-kaeru-loss = Dusk. A beaten frog hops home.

easy_remarks-risu-call = Time to dig up my best one!
easy_remarks-risu-steal = Into my cheek it goes.
easy_remarks-risu-robbed = Huh? I buried it right here!
easy_remarks-risu-win = That'll see me through winter!
easy_remarks-risu-loss = Er, what was my plan again?

easy_remarks-nezumi-call = Clear the beads, and here we go!
easy_remarks-nezumi-steal = Thank you for your custom.
easy_remarks-nezumi-robbed = Th-this puts us in the red!
easy_remarks-nezumi-win = The books balance perfectly.
easy_remarks-nezumi-loss = Please don't tell the manager…

easy_remarks-ushi-call = I suppose… it's time.
easy_remarks-ushi-steal = Heave ho. Onto the cart.
easy_remarks-ushi-robbed = Moo… my load feels lighter.
easy_remarks-ushi-win = Oh. Are we there already?
easy_remarks-ushi-loss = I'll chew this over a while.

easy_remarks-kani-call = Now for the finishing snip!
easy_remarks-kani-steal = Snip! That's mine.
easy_remarks-kani-robbed = That's got me in a lather!
easy_remarks-kani-win = There, neat and tidy!
easy_remarks-kani-loss = Guess I went a bit sideways.

easy_remarks-medaka-call = Me, me! I know this one!
easy_remarks-medaka-steal = Just like in the lesson!
easy_remarks-medaka-robbed = We haven't covered that yet!
easy_remarks-medaka-win = Do I get a gold star?
easy_remarks-medaka-loss = I'll go home and revise.

easy_remarks-mogura-call = Time I came up for air.
easy_remarks-mogura-steal = Oho, struck something.
easy_remarks-mogura-robbed = Ow! Quit whacking me!
easy_remarks-mogura-win = My day in the sun. Too bright.
easy_remarks-mogura-loss = I need a hole. I'll dig one.

easy_remarks-hato-call = Peacefully now, here I come.
easy_remarks-hato-steal = Just one bean, if I may.
easy_remarks-hato-robbed = Coo! Was that a peashooter?
easy_remarks-hato-win = And we're all still friends.
easy_remarks-hato-loss = So long as everyone's happy.
