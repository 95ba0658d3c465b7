kaiko_coach-only = 送れる札は{ $card }だけです。
kaiko_coach-alike = どの札も見込みは同じくらいなので、{ $card }を送って様子を見ます。
kaiko_coach-partnered = { $card }は相方がほかの人の手にありそうです。尋ね人かもしれない{ $kept_card }を残します。
kaiko_coach-pairing = このルールはペアが得なので、相方が回ってきそうな{ $kept_card }を残し、{ $card }を送ります。
