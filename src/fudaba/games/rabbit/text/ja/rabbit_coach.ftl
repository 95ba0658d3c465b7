rabbit_coach-state = { $wolf ->
    [yes] ジョーカーを1枚の数に見立てた話です。合う手札は330通り中{ $count }通り。
   *[no] 本当のことを詳しく話すほど、仲間が嘘に気づけます。合う手札は330通り中{ $count }通り。
}
rabbit_coach-enough = これ以上は、新しい情報にならないか、数字がわかってしまいます。
rabbit_coach-ask = { $wolf ->
    [yes] ラビットなら{ $target }にこう尋ねます。同じようにふるまいましょう。
   *[no] { $target }がウルフかどうかで、答えがいちばん変わりそうな質問です。
}
rabbit_coach-answer = { $wolf ->
    [yes] ここまでの自分の話と、食い違わない答えです。
   *[no] ラビットは正直に。嘘をつくと、仲間に疑われます。
}
rabbit_coach-reword-unclear = 何を尋ねているのか、はっきりしない質問です。
rabbit_coach-reword-number = 答えると数字がわかってしまう質問です。
rabbit_coach-repeat = 説明をもう一度、と頼まれています。
rabbit_coach-void = 反則かどうか確かめられない、または数字を指す発言がありました。
rabbit_coach-wait = 言うべきことは言いました。2人の出方を待ちましょう。
rabbit_coach-innocent = 糾弾されています。2人そろう前に反論しましょう。
rabbit_coach-clash = 2人の話がどちらも本当なら、札が足りません。
rabbit_coach-hurry = 三すくみのまま時間が切れると、ウルフの勝ちです。
rabbit_coach-wolf = 話したとおりの手札のラビットなら、{ $target }を疑う場面です。
rabbit_coach-wolf-confirm = { $target }がダウトされれば、ウルフの勝ちです。
rabbit_coach-give_way = 時間切れは負けです。2人そろう{ $target }に賭けましょう。
rabbit_coach-confessed = { $target }は自分がウルフだと言いました。
rabbit_coach-contradiction = { $target }の話に合う手札は、1通りもありません。
rabbit_coach-impossible = { $target }の話が本当なら、あなたの札が相手の手にもあることになります。
rabbit_coach-likely = ここまでの話から、{ $target }がウルフの見込みは約{ $percent }%です。
rabbit_coach-close = 決め手はありません。{ $target }がウルフの見込みは約{ $percent }%です。
