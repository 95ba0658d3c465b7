aien_coach-out = Play { $card } and you are out.
aien_coach-call = { $card } leaves you one card, so remember the call.
aien_coach-answer = Stack { $card }, and the { $count } cards pass on to the next player.
aien_coach-only = { $card } is the only card that goes.
aien_coach-new-hand = Someone has fewer cards than you, so change hands with { $card }.
aien_coach-stop = { $target } is down to { $count }, and { $card } holds them up.
aien_coach-shed = A special card cannot be your last, so play { $card } while you can.
aien_coach-wild = { $card } lets you name an attribute that suits your hand.
aien_coach-attack = { $card } slows { $target } down.
aien_coach-stuck = After { $card }, { $target } is stuck about { $percent }% of the time.
aien_coach-run = { $card } leaves a pile that suits your { $next_cards }.
aien_coach-loner = { $card } goes with nothing else in your hand, so play it while you can.
aien_coach-name = { $count ->
    [0] No attribute helps your hand, so { $attribute } is as good as any.
   *[other] You hold { $count } of { $attribute }.
}
aien_coach-swap = { $target } has the fewest cards: { $count }.
aien_coach-accept = You cannot answer it, so take the { $count } cards.
aien_coach-draw = Nothing goes, so draw.
aien_coach-keep = The drawn card does not go, so keep it.
aien_coach-catch = Someone is down to one card and did not call.
aien_coach-choose = { $target } is the nearest to going out.
aien_coach-give = { $card } goes worst with the rest of your hand.
