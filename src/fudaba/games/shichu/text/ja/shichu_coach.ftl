## Why an exchange is good

shichu_coach-hold = { $cards }で「{ $yaku }」ができているので、崩さずに勝負すれば{ $percent }%勝てます。
shichu_coach-hold-safe = { $cards }で「{ $yaku }」ができていて、奪われる心配もありません。
shichu_coach-hold-risk = { $cards }の「{ $yaku }」は{ $percent }%の確率で奪われますが、それでも残すのが得です。
shichu_coach-hold-steal = { $cards }の「{ $yaku }」を守りつつ、相手の「{ $their_yaku }」を奪える{ $thief_card }も残します。
shichu_coach-break = 「{ $held_yaku }」は{ $percent }%の確率で{ $card }に奪われるので、崩して「{ $yaku }」を狙います。
shichu_coach-break-steal = 「{ $held_yaku }」は{ $percent }%の確率で{ $card }に奪われるので、崩して{ $thief_card }で奪う側に回ります。
shichu_coach-trade-up = 「{ $held_yaku }」は手放して、{ $cards }でもっと高い「{ $yaku }」を狙います。
shichu_coach-steal = 「{ $their_yaku }」などの弱点になる{ $card }を残せば、{ $percent }%の確率で相手の役を奪えます。
shichu_coach-steal-read = 相手は「{ $their_yaku }」かもしれないので、弱点の{ $card }を残せば、{ $percent }%の確率で役を奪えます。
shichu_coach-chase = { $cards }を残して「{ $yaku }」を狙えば、{ $percent }%の確率で何かの役ができます。
shichu_coach-chase-steal = { $cards }で「{ $yaku }」を狙いつつ、相手の「{ $their_yaku }」を奪える{ $thief_card }も残します。
shichu_coach-long-shot = 役は遠いので、ブタの点を大事にしながら、{ $cards }で「{ $yaku }」を待ちます。
shichu_coach-open = 狙いを1つに絞らなくても、{ $percent }%の確率で何かの役ができます。
shichu_coach-buta = 役は遠いので、ブタの点で勝負するのが一番で、{ $percent }%勝てます。

## Why it is worse than the best

shichu_coach-worse-robbed = 役を奪われる確率が{ $percent }%あります（最善手なら{ $best }%）。
shichu_coach-worse-steals = 相手の役を奪える確率が{ $percent }%に下がります（最善手なら{ $best }%）。
shichu_coach-worse-yaku = 役ができる確率が{ $percent }%に下がります（最善手なら{ $best }%）。
shichu_coach-worse-points = 最善手に比べて、点比べで負けやすくなります。

## Declaring

shichu_coach-declare-safe = 「{ $yaku }」の弱点は相手の手札にないので、{ $points }点がそのまま入ります。
shichu_coach-declare-dearest = できている役では、{ $points }点の「{ $yaku }」が一番高い役です。
shichu_coach-declare-around = 「{ $lost_yaku }」は相手の{ $card }に奪われるので、安全な「{ $yaku }」を宣言します。
shichu_coach-declare-robbed = 相手の{ $card }に奪われるのは避けられないので、損が一番小さい「{ $yaku }」を宣言します。
shichu_coach-declare-silent = 「{ $lost_yaku }」は相手の{ $card }に奪われるので、宣言せずにブタで通します。
shichu_coach-declare-sum = 「{ $yaku }」より、ブタにして数字を合計するほうが高い点になります。
shichu_coach-declare-steal = 役はありませんが、{ $card }で相手の「{ $their_yaku }」を奪えます。
shichu_coach-declare-buta = 役がないので、ブタの{ $points }点で勝負します。

## The ranking

shichu_coach-title = 交換の順位
shichu_coach-exact = 厳密解
shichu_coach-exact-note = 相手も最善を尽くすとしたときの確率です。引き分けは半分の勝ちと数えます。
shichu_coach-estimate = 推定
shichu_coach-estimate-note = このデッキとルールには厳密解がないので、試しに何度も配って見積もっています。誤差の範囲の差は、最善と同じに扱います。
shichu_coach-of-match = 勝率は、持ち点で決まる勝負全体のものです。
shichu_coach-throw = 捨てる札
shichu_coach-win = 勝率
shichu_coach-yaku = 役あり
shichu_coach-robbed = 奪われる
shichu_coach-steals = 奪う
shichu_coach-percent = { $percent }%
shichu_coach-stand = 交換しない
shichu_coach-aim = 狙い：{ $yaku }
shichu_coach-played = 選んだ手
shichu_coach-grade-best = 最善
shichu_coach-grade-close = 惜しい
shichu_coach-grade-mistake = 悪手
shichu_coach-show-all = 全{ $count }通りを見る
shichu_coach-reading = 相手の手札を読む
shichu_coach-reading-none = 相手はまだ交換していないので、手がかりがありません。
shichu_coach-reading-cards = 持っていそうな札
shichu_coach-reading-yaku = できていそうな役
shichu_coach-reading-no-yaku = 役はできていなさそうです。
shichu_coach-weakness = 弱点

## A position, and trying it

shichu_coach-hand = 手札
shichu_coach-first = あなたが先に捨てます。
shichu_coach-stood = 相手は交換しませんでした。
shichu_coach-thrown = 相手の捨て札
shichu_coach-shown = 相手の公開札
shichu_coach-ask-up-to = 捨てる札を{ $count }枚まで選んでください。
shichu_coach-ask-exactly = 捨てる札を{ $count }枚選んでください。
shichu_coach-picked = 捨てる
shichu_coach-answer = { $count ->
    [0] 交換しない
   *[other] { $count }枚を捨てる
}
shichu_coach-verdict-best = お見事、最善の一手です。
shichu_coach-verdict-close = 惜しい！　最善手との勝率の差は{ $loss }ポイントです。
shichu_coach-verdict-mistake = 最善手より、勝率が{ $loss }ポイント下がります。
shichu_coach-best-is = 最善手
shichu_coach-no-such-position = このデッキとルールでは、その局面になりません。

## After a match

shichu_coach-debrief = 振り返り
shichu_coach-look-back = 振り返る
shichu_coach-working = 交換を採点しています…
shichu_coach-retry = もう一度読み込む
shichu_coach-accuracy = 交換の正確さ
shichu_coach-accuracy-note = すべて最善なら100%、でたらめに捨てるのと変わらなければ0%です。
shichu_coach-mistakes = { $count ->
    [0] 悪手なし
   *[other] 悪手{ $count }回
}
shichu_coach-luck-and-skill = 運と実力
shichu_coach-even = 五分五分なら
shichu_coach-deal = 運：配られた手札
shichu_coach-draws = 運：引いた札と相手の出方
shichu_coach-exchanges = 実力：交換での損
shichu_coach-declarations = 実力：宣言での損
shichu_coach-won = 結果
shichu_coach-wins = { $wins }勝
shichu_coach-game = 第{ $game }局
shichu_coach-try-again = もう一度考える
shichu_coach-see-ranking = 順位を見る
