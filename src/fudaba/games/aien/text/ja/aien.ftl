aien-name = 合縁奇縁
aien-reading = あいえんきえん
aien-tagline = 属性か数字を合わせて、手札をいち早く出し切ろう。
aien-call = 御用改めである！

## Waits

aien-wait-turn = 出す札を選んでいます
aien-wait-stack = 返すか、引き受けるかを決めています
aien-wait-drawn = 引いた札を出すか決めています
aien-wait-attribute = 属性を選んでいます
aien-wait-swap = 交換する相手を選んでいます
aien-wait-catch = 言い忘れがありました
aien-wait-over = 勝負あり
aien-reason-went_out = 手札を出し切りました。
aien-reason-blocked = 誰も出せず、引く札もないため、手札の少ない順で決まりました。
aien-reason-turn_limit = 手数の上限に達したため、手札の少ない順で決まりました。

## Events

aien-event-turned_up = 山札から{ $card }がめくられました。
aien-event-played = { $seat }が{ $card }を{ $count ->
    [1] { "" }
   *[other] { $count }枚
}出しました。
aien-event-called = { $seat }「御用改めである！」
aien-event-drew = { $why ->
    [penalty] { $seat }が引き受けて{ $count }枚引きました。
    [caught] { $seat }が罰として{ $count }枚引きました。
   *[turn] { $seat }が{ $count }枚引きました。
}
aien-event-passed = 引く札がないため、{ $seat }はパスしました。
aien-event-skipped = { $seats }の番が飛ばされました。
aien-event-reversed = 順番が{ $direction ->
    [1] 時計回り
   *[other] 反時計回り
}になりました。
aien-event-named = { $seat }が「{ $attribute }」を指定しました。
aien-event-again = { $seat }がもう一度出します。
aien-event-swapped = { $seat }が{ $target }と手札を交換しました。
aien-event-rotated = 全員の手札が次の人へ回りました。
aien-event-new_hand = 新しい手札：{ $cards }
aien-event-caught = { $seat }が{ $target }の言い忘れを指摘しました。
aien-event-went_out = { $seat }が{ $rank }番目に上がりました。
aien-event-refilled = 捨て札を切り直して山札にしました。

## Refusals

aien-no-match = 出せるのは「{ $attribute }」の札か、数字が{ $number }の札です。
aien-not-named = 「{ $attribute }」が指定されています。
aien-cannot-answer = その札では返せません。返せる札がなければ、{ $count }枚引き受けてください。
aien-special-last = 特殊な札では上がれません。山札から1枚引いてください。
aien-must-play = 出せる札があるうちは引けません。
aien-only-drawn = 今出せるのは、引いたばかりの札だけです。
aien-nobody-to-catch = 今、指摘できる言い忘れはありません。
aien-two-effects = 「{ $name }」に効果が2つ指定されています。1枚の札につけられる効果は1つです。
aien-no-plain-card = 特殊な札しか残らないため、誰も上がれません。効果のない人物の札を1種類以上残してください。
aien-deck-too-small = このデッキでは、{ $count }人に{ $hand }枚ずつ配る札が足りません。
aien-mix-needs-stacking = ドロー2とドロー4を混ぜて返すには、「重ね返し」をありにしてください。

## House rules

aien-option-sets = セット数
aien-option-sets-help = 使う札のセット数です。0（おまかせ）なら1人につき1セットです。
aien-option-stacking = 重ね返し
aien-option-stacking-help = ドロー札に同じ札を重ねて、合計枚数を次の人に回せます。
aien-option-draw_until_playable = 出せるまで引く
aien-option-draw_until_playable-help = 1枚だけでなく、出せる札が来るまで引き続けます。
aien-option-multiples = 同じ札のまとめ出し
aien-option-multiples-help = 同じ絵柄の札を一度に何枚でも出せます。効果は枚数分重なります。
aien-option-skip = 「スキップ」の札
aien-option-skip-help = 次の人の番を飛ばす札です。
aien-option-skip-deck = デッキのまま
aien-option-skip-none = なし
aien-option-skip-random = 毎回ランダム
aien-option-reverse = 「リバース」の札
aien-option-reverse-help = 順番を逆回りにする札です。
aien-option-reverse-deck = デッキのまま
aien-option-reverse-none = なし
aien-option-reverse-random = 毎回ランダム
aien-option-wild = 「ワイルド」の札
aien-option-wild-help = いつでも出せて、次の属性を指定できる札です。
aien-option-wild-deck = デッキのまま
aien-option-wild-none = なし
aien-option-wild-random = 毎回ランダム
aien-option-draw2 = 「ドロー2」の札
aien-option-draw2-help = 次の人に2枚引かせる札です。
aien-option-draw2-deck = デッキのまま
aien-option-draw2-none = なし
aien-option-draw2-random = 毎回ランダム
aien-option-draw4 = 「ドロー4」の札
aien-option-draw4-help = 次の人に4枚引かせる札です。
aien-option-draw4-deck = デッキのまま
aien-option-draw4-none = なし
aien-option-draw4-random = 毎回ランダム
aien-option-swap = 「手札交換」の札
aien-option-swap-help = 好きな相手と手札をまるごと交換する札です。
aien-option-swap-deck = デッキのまま
aien-option-swap-none = なし
aien-option-swap-random = 毎回ランダム
aien-option-rotate = 「手札回し」の札
aien-option-rotate-help = 全員の手札を次の人へ回す札です。
aien-option-rotate-deck = デッキのまま
aien-option-rotate-none = なし
aien-option-rotate-random = 毎回ランダム
aien-option-all_draw = 「全員ドロー」の札
aien-option-all_draw-help = ほかの全員に1枚ずつ引かせる札です。
aien-option-all_draw-deck = デッキのまま
aien-option-all_draw-none = なし
aien-option-all_draw-random = 毎回ランダム
aien-option-again = 「もう一度」の札
aien-option-again-help = 続けてもう一度自分の番になる札です。
aien-option-again-deck = デッキのまま
aien-option-again-none = なし
aien-option-again-random = 毎回ランダム
aien-option-play_drawn = 引いた札をすぐ出せる
aien-option-play_drawn-help = 引いた札が出せるなら、次の番を待たずに出せます。
aien-option-play_on = 最後まで続ける
aien-option-play_on-help = 1人が上がったあとも続けて、上がった順で順位を決めます。
aien-option-draw4_wild = ドロー4はワイルド
aien-option-draw4_wild-help = ドロー4の札はいつでも出せて、属性も指定できます。
aien-option-free_draw = 出せても引ける
aien-option-free_draw-help = 出せる札があっても、あえて引くことができます。
aien-option-penalty_ends_turn = 引き受けたら番は終わり
aien-option-penalty_ends_turn-help = なしにすると、ドロー札の分を引いたあとに札を出せます。
aien-option-mix_penalties = ドロー2と4を混ぜて返せる
aien-option-mix_penalties-help = どちらのドロー札でも重ね返しができます。
aien-option-reverse_skips = 2人のリバースはスキップ
aien-option-reverse_skips-help = 残りが2人のとき、リバースは相手の番を飛ばします。
aien-option-missed_call_cards = 言い忘れの罰
aien-option-missed_call_cards-help = 「御用改めである！」の言い忘れを指摘されたときに引く枚数です。0なら罰はありません。
aien-option-catch_seconds = 指摘を待つ秒数
aien-option-catch_seconds-help = 言い忘れがあったとき、次の番の前にこの秒数だけ待ちます。
aien-option-turn_seconds = 持ち時間（秒）
aien-option-turn_seconds-help = 時間切れになると1枚引きます。
aien-option-turn_limit = 手数の上限
aien-option-turn_limit-help = この手数で決着しなければ、手札の少ない順で決めます。
aien-preset-first_game = はじめての一局
aien-preset-first_game-help = 重ね返しも言い忘れの罰もなし。引いた札はすぐ出せます。
aien-preset-regional = ローカルルール全部入り
aien-preset-regional-help = まとめ出しも混ぜ返しもあり。最後の1人まで続けます。
aien-preset-shuffled = 効果シャッフル
aien-preset-shuffled-help = 5つの効果が、毎回ちがう札につきます。
aien-preset-upheaval = 幕末動乱
aien-preset-upheaval-help = 手札交換など4つの新しい効果が加わります。

## A replay's better moves

aien-move-play = { $choice ->
    [call] 「御用改めである！」と言って{ $cards }を出す
   *[other] { $cards }を出す
}
aien-move-draw = 山札から引く
aien-move-accept = ドローを引き受ける
aien-move-keep = 引いた札を手元に残す
aien-move-catch = 言い忘れを指摘する
aien-move-name = { $attribute }を指定する
aien-move-swap = { $target }と手札を交換する

## Inventions

aien-option-hand = 最初の手札
aien-option-hand-help = はじめに配る枚数です。
aien-option-effects = 自作の効果
aien-option-effects-help = 好きな札に、名前と手順を決めた効果をつけます。
aien-wait-choose = 効果の相手を選んでいます
aien-wait-give = 渡す札を選んでいます
aien-event-chose = { $seat }が{ $target }を選びました。
aien-event-looked = { $seat }が{ $target }の手札を見ました。
aien-event-saw = { $target }の手札：{ $cards }
aien-event-handed = { $why ->
    [take] { $target }が{ $seat }から{ $count }枚もらいました。
   *[give] { $seat }が{ $target }に{ $count }枚渡しました。
}
aien-event-gave = { $target }の手に渡った札：{ $cards }
aien-event-received = { $seat }から来た札：{ $cards }
aien-event-shed = { $seat }が{ $cards }を捨てました。
aien-move-choose = { $target }を選ぶ
aien-move-give = { $cards }を渡す
