kaiko_coach-only = { $card } is all that you can pass.
kaiko_coach-alike = Nothing tells your cards apart yet, so pass { $card } and watch.
kaiko_coach-partnered = Another hand probably holds a partner for { $card }. Keep { $kept_card }, which may be the Wanted.
kaiko_coach-pairing = Pairs pay under these rules, so keep { $kept_card }, whose partner may come, and pass { $card }.
