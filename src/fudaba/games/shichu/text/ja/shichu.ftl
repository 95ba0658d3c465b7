shichu-name = 死中求活
shichu-reading = しちゅうきゅうかつ
shichu-tagline = 5枚で役を作るか、弱点カードで相手の役を奪うか。
shichu-call = 死中求活

## Waits

shichu-wait-keep = 残す5枚を選んでいます
shichu-wait-exchange = 交換する札を選んでいます
shichu-wait-declare = 宣言する役を選んでいます
shichu-wait-duel = 一騎討ち
shichu-wait-result = この局の結果
shichu-wait-over = 勝負あり
shichu-reason-wins = 勝った局の数で決まりました。
shichu-reason-total = 合計点で決まりました。
shichu-reason-duel = 合計点が並び、一騎討ちで決まりました。

## Events

shichu-event-game = 第{ $game }局。親は{ $seat }です。
shichu-event-bonus_card = ボーナスカードは{ $card }です。
shichu-event-face_up = { $seat }の表向きの札：{ $cards }
shichu-event-kept = { $seat }が{ $cards }を捨てて5枚にしました。
shichu-event-exchanged = { $count ->
    [0] { $seat }は交換しませんでした。
   *[other] { $seat }が{ $cards }を捨てて{ $count }枚引きました。
}
shichu-event-refilled = 捨て札を切り直して山札に戻しました。
shichu-event-call = 「死中求活」
shichu-event-shown = { $seat }の手札：{ $cards }
shichu-event-not_held = { $seat }は「{ $yaku }」を宣言しましたが、そろっていません。
shichu-event-buta = { $seat }はブタです。
shichu-event-declared = { $seat }が「{ $yaku }」（{ $points }点）を宣言しました。
shichu-event-forced = { $seat }の役はどれも奪われるため、一番安い「{ $yaku }」（{ $points }点）を宣言した扱いになります。
shichu-event-stole = { $seat }が弱点カードの{ $card }で「{ $yaku }」を奪いました（{ $points }点）。
shichu-event-stole_total = { $seat }が相手の持ち点から{ $points }点を奪いました。
shichu-event-scored = { $seat }：{ $points }点
shichu-event-duel = 同点のため、一騎討ちです。
shichu-event-duel_turned = 「いざ、勝負！」{ $cards }（数字は{ $numbers }）
shichu-event-game_won = 第{ $game }局は{ $seat }の勝ちです。
shichu-event-game_drawn = 第{ $game }局は引き分けです。

## Refusals

shichu-too-many = 交換できるのは{ $count }枚までです。
shichu-keep-five = 5枚残るように、ちょうど{ $count }枚選んでください。
shichu-one-attempt = 宣言は1度だけです。
shichu-steal-needs-weakness = 弱点カードがなしのときは役を奪えないため、奪い方のルールは設定できません。
shichu-total-needs-carry-over = 持ち点まで奪うには、「得点の持ち越し」をありにしてください。
shichu-totals-play-to-the-end = 得点を持ち越すときは最後の局まで勝敗が決まらないため、途中で打ち切れません。

## House rules

shichu-option-weakness = 弱点カード
shichu-option-weakness-help = なしにすると役は奪われません。役作りの練習に向いています。
shichu-option-sets = セット数
shichu-option-sets-help = 使う札のセット数です。0（おまかせ）なら、配るのに足りる最小の数（ふつうは1）です。
shichu-option-exchange_size = 交換できる枚数
shichu-option-exchange_size-help = 1回の交換で捨てられる枚数の上限です。
shichu-option-exchanges = 交換の回数
shichu-option-exchanges-help = 1局でそれぞれが交換できる回数です。
shichu-option-deal = 配る枚数
shichu-option-deal-help = 6枚以上なら、余りを表向きに捨てて5枚にしてから始めます。
shichu-option-face_up = 表向きに配る枚数
shichu-option-face_up-help = 手札のうち、この枚数は相手にも見えます。
shichu-option-carry_over = 得点の持ち越し
shichu-option-carry_over-help = 勝った局の数ではなく、合計点で勝敗を決めます。
shichu-option-steal_total = 持ち点ごと奪う
shichu-option-steal_total-help = 役を奪うと、相手のそれまでの合計点も奪えます。
shichu-option-bonus = ボーナスカード
shichu-option-bonus-help = 局の前に1枚めくり、その札が手札にあると得をします。
shichu-option-bonus-none = なし
shichu-option-bonus-add = 点を加える
shichu-option-bonus-double = 役の点が2倍
shichu-option-bonus-triple = 役の点が3倍
shichu-option-bonus_points = ボーナスカードの点
shichu-option-bonus_points-help = 「点を加える」のときに加える点数です。
shichu-option-extras = 「いずれか1枚」の2枚目から
shichu-option-extras-help = 「いずれか1枚」の札を余分に持っていると得をします。
shichu-option-extras-none = なし
shichu-option-extras-add = 1枚ごとに点を加える
shichu-option-extras-double = 役の点が2倍
shichu-option-extras-triple = 役の点が3倍
shichu-option-extra_points = 余分な1枚の点
shichu-option-extra_points-help = 「点を加える」のときに1枚ごとに加える点数です。
shichu-option-half_steal = 奪えるのは半分
shichu-option-half_steal-help = 奪われても、役の点の半分は手元に残ります。
shichu-option-games = 局数
shichu-option-games-help = 1回の勝負で行う局の数です。
shichu-option-declare_from = 役の宣言のしかた
shichu-option-declare_from-help = できている役から選ぶか、役の一覧から自分で探すかを決めます。
shichu-option-declare_from-held = できている役から選ぶ
shichu-option-declare_from-list = 一覧から探す（ヒントなし）
shichu-option-stop_when_decided = 決着したら打ち切る
shichu-option-stop_when_decided-help = 残りの局で逆転できなくなったら、そこで終わります。
shichu-option-buta_keeps_sum = ブタは奪っても合計点が残る
shichu-option-buta_keeps_sum-help = 役を奪ったブタは、奪った点に数字の合計も足せます。
shichu-option-silence_escapes = 宣言しなければブタ
shichu-option-silence_escapes-help = 奪われる役しかないとき、宣言せずにブタで勝負できます。
shichu-option-exchange_seconds = 交換の持ち時間（秒）
shichu-option-exchange_seconds-help = 時間切れになると、交換せずに進みます。
shichu-option-declare_seconds = 宣言の持ち時間（秒）
shichu-option-declare_seconds-help = 手札を見せ合ってから宣言するまでの時間です。
shichu-preset-step1 = 入門1：役を作る
shichu-preset-step1-help = 弱点カードなし。2セットから7枚配り、交換は2回できます。
shichu-preset-step2 = 入門2：本来の配り方
shichu-preset-step2-help = 配り方と交換は本来のままで、弱点カードはありません。
shichu-preset-step3 = 入門3：弱点に慣れる
shichu-preset-step3-help = 弱点カードが入りますが、奪われるのは半分だけです。
shichu-preset-expert = 免許皆伝
shichu-preset-expert-help = ヒントなし。10秒以内に一覧から役を探します。
shichu-preset-all_or_nothing = 一か八か
shichu-preset-all_or_nothing-help = 5局の合計点で勝負し、役を奪えば持ち点も総取りです。

## A replay's better moves

shichu-move-discard = { $cards }を捨てる
shichu-move-exchange = { $count ->
    [0] 交換しない
   *[other] { $cards }を交換する
}
shichu-move-declare = { $yaku ->
    [none] ブタを宣言する
   *[other] { $yaku }を宣言する
}
