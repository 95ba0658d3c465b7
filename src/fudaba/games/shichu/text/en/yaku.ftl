yaku-title = Yaku album
yaku-note = Every yaku, and those you have made or stolen
yaku-lead = The cards that make each yaku, and the weakness card that steals it.
yaku-no-weakness = These house rules do not use weakness cards.
yaku-search = Search by name
yaku-search-hint = A yaku or card, in English or Japanese
yaku-by-card = Filter by card
yaku-role-uses = Yaku that use it
yaku-role-weakness = Yaku that it steals
yaku-chosen = { $count } chosen
yaku-found = { $total ->
    [0] This deck has no yaku.
   *[other] { $count ->
        [0] No yaku fits.
       *[other] { $count } of { $total } yaku
    }
}
yaku-clear = Clear filters
yaku-points = { $points } pts
yaku-chance = { $percent } of deals
yaku-chance-note = Chances are for { $deal } cards dealt from { $sets ->
    [one] one set
   *[other] { $sets } sets
}, before any exchange.
yaku-all_of = All of
yaku-one_of = + any one of
yaku-weakness = Weakness
yaku-pdf = Yaku sheet (A3 PDF)

## The collection

yaku-collection = Your collection
yaku-collection-help = When you finish a match, the yaku that you made or stole are stamped here.
yaku-count-made = Made { $count } of { $total }
yaku-count-stolen = Stolen { $count } of { $total }
yaku-made = Made
yaku-stolen = Stolen
yaku-not-made = Not made yet
yaku-not-stolen = Not stolen yet

## The sheet

yaku-sheet = Yaku
yaku-sheet-note = { $count ->
    [one] The one yaku
   *[other] All { $count } yaku
} with pictures, points and weakness cards, for Shichū Kyūkatsu.
yaku-key-all = Hold all the cards shown to make a yaku.
yaku-key-one = “Any one” means one more card, from those under it.
yaku-key-weakness = An opponent who holds its weakness card steals it.
yaku-word-points = pts
yaku-word-one-of = Any one
yaku-word-weakness = Weakness
