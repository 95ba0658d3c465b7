setsugetsu_coach-phrase = { $cards } make a Restoration, so give the phrase.
setsugetsu_coach-call = { $cards } tie, so be first to name your call card, { $card }.
setsugetsu_coach-silent = You are not in a tie, so a call would be a foul.
