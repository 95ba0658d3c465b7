guide_shichu-goal = A battle of wits for two: build a scoring combination, a yaku, from five cards.

guide_shichu-sets = { $sets ->
    [one] Take one set
   *[other] Take { $sets } sets
}: { $total } cards.
guide_shichu-bonus-draw = Before each deal, turn up a card as the bonus card. Both look at it, then shuffle it back in.
guide_shichu-deal = Janken (rock, paper, scissors) picks the dealer, who gives each player { $deal } cards and leaves the others as a stock.{ $spare ->
    [0] { "" }
   *[other] { " " }Starting with the dealer, throw away { $spare } face up to leave five.
}
guide_shichu-face-up = Deal { $face_up } of each hand face up, for both to see.

guide_shichu-section-exchange = The exchange
guide_shichu-exchange = The dealer, then the other player, may throw away up to { $exchange_size } { $exchange_size ->
    [one] card
   *[other] cards
}, face up, and refill from the stock. { $exchanges ->
    [one] You get one chance, and can let it go.
   *[other] Take turns until each has had { $exchanges } chances.
}
guide_shichu-read-discards = What your opponent throws away hints at the yaku that they are after.
guide_shichu-refill = If the stock runs short, shuffle the cards thrown away so far and put them under it.
guide_shichu-no-exchange = There is no exchange: you play the cards that you were dealt.

guide_shichu-section-showdown = Declaring
guide_shichu-show = At the call “Shichū Kyūkatsu!”, lay both hands face up.
guide_shichu-declare = You have { $declare_seconds } seconds to name a yaku in your hand. However many you hold, you score just the one that you name.
guide_shichu-yaku = This deck has { $count } yaku. Each needs all of its cards and, where it lists “any one of”, one more from that list.
guide_shichu-sealed = Neither player hears the other’s choice first, and there is no second try.
guide_shichu-score = Your yaku gives you its points. A hand without one is a buta (“pig”), worth its five numbers added together.
guide_shichu-extras = Holding more than one of a yaku’s “any one of” pictures { $extras ->
    [double] doubles it, once only.
   *[add] adds { $extra_points } for each after the first.
}
guide_shichu-bonus = Holding the bonus card { $bonus ->
    [double] doubles your yaku.
   *[add] adds { $bonus_points } to your yaku, or to a buta’s sum.
}
guide_shichu-add-then-double = Do any adding before any doubling.

guide_shichu-section-steal = Weakness cards
guide_shichu-weakness = { $weakness ->
    [yes] Every yaku has a weakness card. An opponent who holds it steals your yaku, and adds its points to their own. You can each steal from the other.
   *[no] Weakness cards are not used: nobody can steal your yaku.
}
guide_shichu-robbed = { $half_steal ->
    [yes] A steal takes half of the points, rounded down, and leaves you the rest. If that leaves you level with a buta, you win.
   *[no] A stolen yaku is worth nothing to you, and you don’t get your numbers instead.
}
guide_shichu-buta-steals = { $buta_keeps_sum ->
    [yes] A buta that steals scores the stolen points and its numbers as well.
   *[no] A buta that steals scores only the stolen points, not its numbers.
}
guide_shichu-silence = { $silence_escapes ->
    [yes] Say nothing, or name a yaku that you lack, and you are a buta. So you can duck a steal by keeping quiet.
   *[no] Say nothing, or name a yaku that you lack, and you are a buta. But if all the yaku that you hold would be stolen, your cheapest is declared for you.
}

guide_shichu-win = { $carry_over ->
    [yes] Points are kept from game to game, as a running total.
   *[no] More points takes the game. Each game starts again from zero.
}
guide_shichu-steal-total = Stealing a yaku also takes { $half_steal ->
    [yes] half
   *[no] all
} of its owner’s total from earlier games.
guide_shichu-duel = { $carried ->
    [yes] Level totals at the end
   *[no] Level scores
} mean a duel. Shuffle every card and split them face down. At “Iza, shōbu!” (“Have at you!”), flip one each: the bigger number wins.
guide_shichu-duel-again = If the numbers match, flip again, and deal afresh when the cards are gone.
guide_shichu-match = { $games ->
    [one] One game decides the match.
   *[other] Whoever won a game deals the next. After { $games } games, the match goes to { $carried ->
        [yes] the bigger total
       *[no] the player who won more
    }.
}
guide_shichu-stop = { $stop_when_decided ->
    [yes] The match stops as soon as one player cannot be caught.
   *[no] Every game is played, even once the match is decided.
}

guide_shichu-declare-from = { $declare_from ->
    [list] You must find your yaku yourself, in the full list.
   *[held] You choose your declaration from the yaku that your hand holds.
}
guide_shichu-clock = You have { $exchange_seconds } seconds to choose what to throw away. After that, you keep your hand.

## Examples

guide_shichu-you = Player A
guide_shichu-opponent = Player B
guide_shichu-bonus-card = Bonus card
guide_shichu-example-plain = A yaku against a buta
guide_shichu-example-steal = A steal
guide_shichu-example-dodge = Naming a cheaper yaku, as the dearer one would be stolen
guide_shichu-dodged = Player A also holds { $yaku }, worth { $points }, but Player B’s { $card } would steal it.
