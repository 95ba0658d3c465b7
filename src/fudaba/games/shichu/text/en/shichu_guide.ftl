shichu_guide-goal = A battle of wits for two: build a scoring combination, a yaku, from five cards.

shichu_guide-sets = { $sets ->
    [one] Take one set
   *[other] Take { $sets } sets
}: { $total } cards.
shichu_guide-bonus-draw = Before each deal, turn up a card as the bonus card. Both look at it, then shuffle it back in.
shichu_guide-deal = Janken (rock, paper, scissors) picks the dealer, who gives each player { $deal } cards and leaves the others as a stock.{ $spare ->
    [0] { "" }
   *[other] { " " }Starting with the dealer, throw away { $spare } face up to leave five.
}
shichu_guide-face-up = Deal { $face_up } of each hand face up, for both to see.

shichu_guide-section-exchange = The exchange
shichu_guide-exchange = The dealer, then the other player, may throw away up to { $exchange_size } { $exchange_size ->
    [one] card
   *[other] cards
}, face up, and refill from the stock. { $exchanges ->
    [one] You get one chance, and can let it go.
   *[other] Take turns until each has had { $exchanges } chances.
}
shichu_guide-read-discards = What your opponent throws away hints at the yaku that they are after.
shichu_guide-refill = If the stock runs short, shuffle the cards thrown away so far and put them under it.
shichu_guide-no-exchange = There is no exchange: you play the cards that you were dealt.

shichu_guide-section-showdown = Declaring
shichu_guide-show = At the call “Shichū Kyūkatsu!”, lay both hands face up.
shichu_guide-declare = You have { $declare_seconds } seconds to name a yaku in your hand. However many you hold, you score just the one that you name.
shichu_guide-yaku = This deck has { $count } yaku. Each needs all of its cards and, where it lists “any one of”, one more from that list.
shichu_guide-sealed = Neither player hears the other’s choice first, and there is no second try.
shichu_guide-score = Your yaku gives you its points. A hand without one is a buta (“pig”), worth its five numbers added together.
shichu_guide-extras = Holding more than one of a yaku’s “any one of” pictures { $extras ->
    [double] doubles it, once only.
    [triple] triples it, once only.
   *[add] adds { $extra_points } for each after the first.
}
shichu_guide-bonus = Holding the bonus card { $bonus ->
    [double] doubles your yaku.
    [triple] triples your yaku.
   *[add] adds { $bonus_points } to your yaku, or to a buta’s sum.
}
shichu_guide-add-then-double = Do any adding before any multiplying.

shichu_guide-section-steal = Weakness cards
shichu_guide-weakness = { $weakness ->
    [yes] Every yaku has a weakness card. An opponent who holds it steals your yaku, and adds its points to their own. You can each steal from the other.
   *[no] Weakness cards are not used: nobody can steal your yaku.
}
shichu_guide-robbed = { $half_steal ->
    [yes] A steal takes half of the points, rounded down, and leaves you the rest. If that leaves you level with a buta, you win.
   *[no] A stolen yaku is worth nothing to you, and you don’t get your numbers instead.
}
shichu_guide-buta-steals = { $buta_keeps_sum ->
    [yes] A buta that steals scores the stolen points and its numbers as well.
   *[no] A buta that steals scores only the stolen points, not its numbers.
}
shichu_guide-silence = { $silence_escapes ->
    [yes] Say nothing, or name a yaku that you lack, and you are a buta. So you can duck a steal by keeping quiet.
   *[no] Say nothing, or name a yaku that you lack, and you are a buta. But if all the yaku that you hold would be stolen, your cheapest is declared for you.
}

shichu_guide-win = { $carry_over ->
    [yes] Points are kept from game to game, as a running total.
   *[no] More points takes the game. Each game starts again from zero.
}
shichu_guide-steal-total = Stealing a yaku also takes { $half_steal ->
    [yes] half
   *[no] all
} of its owner’s total from earlier games.
shichu_guide-duel = { $carried ->
    [yes] Level totals at the end
   *[no] Level scores
} mean a duel. Shuffle every card and split them face down. At “Iza, shōbu!” (“Have at you!”), flip one each: the bigger number wins.
shichu_guide-duel-again = If the numbers match, flip again, and deal afresh when the cards are gone.
shichu_guide-match = { $games ->
    [one] One game decides the match.
   *[other] Whoever won a game deals the next. After { $games } games, the match goes to { $carried ->
        [yes] the bigger total
       *[no] the player who won more
    }.
}
shichu_guide-stop = { $stop_when_decided ->
    [yes] The match stops as soon as one player cannot be caught.
   *[no] Every game is played, even once the match is decided.
}

shichu_guide-declare-from = { $declare_from ->
    [list] You must find your yaku yourself, in the full list.
   *[held] You choose your declaration from the yaku that your hand holds.
}
shichu_guide-clock = You have { $exchange_seconds } seconds to choose what to throw away. After that, you keep your hand.

## Examples

shichu_guide-you = Player A
shichu_guide-opponent = Player B
shichu_guide-bonus-card = Bonus card
shichu_guide-example-plain = A yaku against a buta
shichu_guide-example-steal = A steal
shichu_guide-example-dodge = Naming a cheaper yaku, as the dearer one would be stolen
shichu_guide-dodged = Player A also holds { $yaku }, worth { $points }, but Player B’s { $card } would steal it.

## At the foot of a printed sheet

shichu_guide-credit = { -bakukoi-credit }

## A score, line by line

shichu_guide-sum-buta = Buta ({ $added })
shichu_guide-sum-buta-steals = Buta (a steal replaces the sum)
shichu_guide-sum-bonus = Bonus card
shichu_guide-sum-further = Further “any one of” cards
shichu_guide-sum-robbed = Stolen by { $card }
shichu_guide-sum-stolen = { $card } steals { $yaku }
shichu_guide-sum-before = Total so far
shichu_guide-sum-total-lost = Total lost to the steal
shichu_guide-sum-total-stolen = Opponent’s total stolen
shichu_guide-sum-this-game = This game
shichu_guide-sum-not-held = { $yaku } is not in this hand.
shichu_guide-sum-forced = Every yaku here can be stolen, so the cheapest, { $yaku }, counts as declared.
shichu_guide-sum-wins = { $name } wins, { $high } to { $low }
shichu_guide-sum-wins-the-tie = { $name } wins at { $high } to { $low }, for having made the yaku
shichu_guide-sum-duel = Level at { $points }: a duel decides it
shichu_guide-sum-level = Level at { $points }
