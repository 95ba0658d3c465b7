aien_coach-out = { $card }を出せば上がりです。
aien_coach-call = { $card }を出すと残り1枚。「御用改めである！」を忘れずに。
aien_coach-answer = { $card }を重ねれば、{ $count }枚を引かずに次の人へ回せます。
aien_coach-only = 出せる札は{ $card }だけです。
aien_coach-new-hand = もっと手札の少ない人がいるので、{ $card }で手札を入れ替えます。
aien_coach-stop = { $target }は残り{ $count }枚。{ $card }で足止めします。
aien_coach-shed = 特殊な札では上がれないので、{ $card }は今のうちに出します。
aien_coach-wild = { $card }で、自分の手札に合う属性に変えられます。
aien_coach-attack = { $card }で、{ $target }の上がりを遅らせます。
aien_coach-stuck = { $card }を出すと、{ $target }は約{ $percent }%の確率で続けられません。
aien_coach-run = { $card }を出しておけば、次に{ $next_cards }をつなげやすくなります。
aien_coach-loner = { $card }はほかの手札とつながらないので、出せるうちに出します。
aien_coach-name = { $count ->
    [0] 手札に頼れる属性がないので、「{ $attribute }」で様子を見ます。
   *[other] 「{ $attribute }」の札が、手札に{ $count }枚あります。
}
aien_coach-swap = 手札がいちばん少ないのは、{ $count }枚の{ $target }です。
aien_coach-accept = 返せる札がないので、{ $count }枚を引き受けます。
aien_coach-draw = 出せる札がないので、山札から引きます。
aien_coach-keep = 引いた札は出せないので、手元に残します。
aien_coach-catch = 残り1枚なのに「御用改めである！」を言っていない人がいます。
aien_coach-choose = 上がりにいちばん近いのは{ $target }です。
aien_coach-give = { $card }は、ほかの手札といちばんつながりにくい札です。
