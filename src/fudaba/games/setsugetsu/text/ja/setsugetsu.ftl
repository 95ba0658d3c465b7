setsugetsu-name = 雪月風花
setsugetsu-reading = せつげつふうか
setsugetsu-tagline = 一斉にめくって強さ比べ。あいこなら、宣言カードの早押し勝負。
setsugetsu-call = 雪月風花

## Waits

setsugetsu-wait-learn = 宣言カードを覚えています
setsugetsu-wait-rest = 次の札をめくります
setsugetsu-wait-flip = 札がめくられました
setsugetsu-wait-over = 勝負あり
setsugetsu-reason-pile = 手札が5枚以下になった人が出ました。
setsugetsu-reason-could_not_pay = お手付きの罰を払いきれない人が出ました。
setsugetsu-reason-flip_limit = めくる回数の上限に達したため、手札の多い順で決まりました。

## Events

setsugetsu-event-turned = { $seat }がめくった{ $card }が、{ $target }の宣言カードです。
setsugetsu-event-flipped = { $flip }回目「雪月風花」：{ $cards }
setsugetsu-event-tie = あいこです（{ $seats }）。
setsugetsu-event-pressed = { $seat }（{ $ms }ミリ秒）：{ $verdict ->
    [first] 一番乗りです。
    [late] 一歩及びませんでした。
    [too_close] ほぼ同時でした。
    [wrong] 宣言カードが違います。
    [foul] お手付きです。
    [phrase] 決めゼリフを言いました。
   *[idle_phrase] 大政奉還ではないのに決めゼリフを言いました。
}
setsugetsu-event-won = { $seat }が{ $count }枚取りました。
setsugetsu-event-carried = 場の{ $count }枚は持ち越しです。
setsugetsu-event-foul = { $seat }がお手付きで{ $count }枚渡しました。
setsugetsu-event-restoration = 大政奉還！{ $restored ->
    [yes] 強さが逆になりました。
   *[no] 強さが元に戻りました。
}
setsugetsu-event-restoration_ended = 大政奉還の期限が切れ、強さが元に戻りました。
setsugetsu-event-missed_phrase = { $seat }は決めゼリフを言えず、{ $count }枚を場に出しました。
setsugetsu-event-flip_again = 中断があったので、めくり直します。

## Refusals

setsugetsu-no-flip = 宣言できるのは、札がめくられている間だけです。
setsugetsu-one-press = 宣言は1回のめくりにつき1度だけです。
setsugetsu-needs-restoration = 大政奉還がなしのときは、その条件・期限・決めゼリフは設定できません。
setsugetsu-combination-never = この組み合わせは、{ $count }人が1枚ずつめくっても起こりません。
setsugetsu-combination-always = この組み合わせは、{ $count }人ではほぼ毎回起きてしまい、勝負になりません。
setsugetsu-no-trigger-card = このデッキには{ $kind ->
    [heroine] 小娘
   *[group] グループ
}の札がないため、その条件では大政奉還が起こりません。

## House rules

setsugetsu-option-sets = セット数
setsugetsu-option-sets-help = 使う札のセット数（2以上）です。0（おまかせ）なら1人につき1セットです。
setsugetsu-option-trigger = 大政奉還の条件
setsugetsu-option-trigger-help = どんな札がそろったら大政奉還になるかを決めます。
setsugetsu-option-trigger-standard = グループ札と小娘
setsugetsu-option-trigger-same_picture = 全員が同じ絵柄
setsugetsu-option-trigger-all_heroine = 全員が小娘
setsugetsu-option-trigger-same_group = 全員が同じグループ札
setsugetsu-option-combination = 自作の大政奉還
setsugetsu-option-combination-help = めくった札がこの組み合わせになると、大政奉還が起きます。
setsugetsu-option-restoration = 大政奉還
setsugetsu-option-restoration-help = なしにすると、強さは最後まで逆転しません。
setsugetsu-option-restoration_flips = 大政奉還の期限（回）
setsugetsu-option-restoration_flips-help = この回数めくると強さが元に戻ります。0なら次の大政奉還まで続きます。
setsugetsu-option-phrase_cards = 決めゼリフの罰（枚）
setsugetsu-option-phrase_cards-help = 大政奉還で決めゼリフを言えなかった人が場に出す枚数です。0ならセリフは不要です。
setsugetsu-option-phrase = 決めゼリフ
setsugetsu-option-phrase-help = 大政奉還のときに全員が言うセリフです。
setsugetsu-option-by_number = 2人でも数字で勝負
setsugetsu-option-by_number-help = 属性ではなく、数字の大きさで勝ち負けを決めます。
setsugetsu-option-flip_ms = 宣言できる時間（ミリ秒）
setsugetsu-option-flip_ms-help = めくってから勝敗が決まるまでの時間です。
setsugetsu-option-flip_limit = めくる回数の上限
setsugetsu-option-flip_limit-help = この回数で決着しなければ、手札の多い順で決めます。
setsugetsu-option-rest_ms = 次をめくるまでの間（ミリ秒）
setsugetsu-option-rest_ms-help = 宣言や大政奉還のあとは、この2倍待ちます。
setsugetsu-option-too_close_ms = 同時とみなす差（ミリ秒）
setsugetsu-option-too_close_ms-help = 宣言の差がこれ以下なら、場の札は持ち越しです。
setsugetsu-option-foul_cards = お手付きの罰（2人）
setsugetsu-option-foul_cards-help = 2人のとき、お手付きで相手に渡す枚数です。
setsugetsu-option-foul_cards_each = お手付きの罰（3人以上）
setsugetsu-option-foul_cards_each-help = 3人以上のとき、ほかの全員に渡す枚数です。大人数では1回で負けになることもあります。
setsugetsu-option-learn_seconds = 宣言カードを覚える秒数
setsugetsu-option-learn_seconds-help = この時間が過ぎると勝負が始まります。
setsugetsu-preset-step1 = 入門1：数字でゆっくり
setsugetsu-preset-step1-help = 数字の大小だけで勝負します。大政奉還はありません。
setsugetsu-preset-step2 = 入門2：属性に慣れる
setsugetsu-preset-step2-help = 属性で勝負します。大政奉還はまだありません。
setsugetsu-preset-step3 = 入門3：短い大政奉還
setsugetsu-preset-step3-help = 大政奉還は5回めくると元に戻ります。
setsugetsu-preset-dawn = 日本の夜明け
setsugetsu-preset-dawn-help = 速いテンポで、大政奉還には決めゼリフが必要です。

## On one device

setsugetsu-two-ends = 雪月風花を1台で遊べるのは2人までです。全員が同時に早押しするので端末を回せず、画面の端も2つしかありません。3人目からは、自分の端末で入るか、観戦にまわってください。

## A replay's better moves

setsugetsu-move-call = { $cards }を宣言する
setsugetsu-move-phrase = 決めゼリフを言う
