## Read back

invent-none = なし
invent-or = か
invent-with = と
invent-and = 、さらに
invent-then = { "" }
invent-pick-any = どの札でも
invent-pick-name = { $values }
invent-pick-kind = { $values }の札
invent-pick-group = { $values }に属する札
invent-pick-attribute = 「{ $values }」の札
invent-pick-number = 数字が{ $values }の札
invent-among = { $cards }の中で、
invent-all = { $unit ->
    [pair] すべてのペア
   *[card] すべての札
}
invent-so-many = { $count }{ $unit ->
    [pair] 組
   *[card] 枚
}
invent-of-pairs = { $unit ->
    [pair] のペア
   *[card] { "" }
}
invent-together = { $cards }{ invent-of-pairs }がそろう
invent-need-have-one = { $cards }{ invent-of-pairs }がある
invent-need-have-some = { $cards }{ invent-of-pairs }が{ $counted }ある
invent-need-all-are = { $counted }が{ $cards }になる
invent-need-have = どの札でも{ $counted }ある
invent-need-same_attribute = { $among }{ $counted }の属性がそろう
invent-need-same_number = { $among }{ $counted }の数字がそろう
invent-need-same_group = { $among }{ $counted }のグループがそろう
invent-need-same_name = { $among }{ $counted }の絵柄がそろう
invent-need-run = { $among }{ $counted }の数字が続く
invent-need-sum_from = { $among }数字の合計が{ $count }以上になる
invent-need-sum_to = { $among }数字の合計が{ $count }以下になる
invent-effect = 「{ $name }」（{ $cards }）：{ $does }
invent-bonus = 「{ $name }」：{ $pattern }{ $often ->
    [each] たびに
   *[once] と
}{ $points }点。
invent-who-self = 自分
invent-who-next = 次の人
invent-who-previous = 前の人
invent-who-chosen = 選んだ人
invent-who-others = ほかの全員
invent-who-all = 全員
invent-amount-same = この札と同じ属性
invent-amount-snow = 雪
invent-amount-moon = 月
invent-amount-wind = 風
invent-amount-flower = 花
invent-step-draw = { $own ->
    [yes] 自分が{ $amount }枚引きます。
   *[no] { $who }が{ $amount }枚引きます。
}
invent-step-penalty = 次の人に{ $amount }枚のドローを押しつけます。
invent-step-skip = 次の{ $amount }人の番を飛ばします。
invent-step-look = { $who }の手札を、自分だけが見ます。
invent-step-give = { $who }に、手札を{ $amount }枚選んで渡します。
invent-step-take = { $who }の手札から、見ずに{ $amount }枚もらいます。
invent-step-discard = { $own ->
    [yes] 自分の手札から、{ $amount }の札をすべて捨てます。
   *[no] { $who }が、{ $amount }の札をすべて捨てます。
}
invent-step-swap = { $who }と手札を交換します。
invent-step-rotate = 全員の手札を次の人へ回します。
invent-step-reverse = 順番を逆回りにします。
invent-step-name = いつでも出せて、次の属性を指定します。
invent-step-again = 続けてもう一度、自分の番になります。

## Menus

invent-field-any = どの札でも
invent-field-name = 名前で選ぶ
invent-field-kind = 種類で選ぶ
invent-field-group = グループで選ぶ
invent-field-attribute = 属性で選ぶ
invent-field-number = 数字で選ぶ
invent-shape-have = ある
invent-shape-same_attribute = 属性がそろう
invent-shape-same_number = 数字がそろう
invent-shape-same_group = グループがそろう
invent-shape-same_name = 絵柄がそろう
invent-shape-run = 数字が続く
invent-shape-sum_from = 合計がこれ以上
invent-shape-sum_to = 合計がこれ以下
invent-does-draw = 札を引く
invent-does-penalty = ドロー（返せる）
invent-does-skip = 番を飛ばす
invent-does-look = 手札を見る
invent-does-give = 札を渡す
invent-does-take = 札をもらう
invent-does-discard = 札をすべて捨てる
invent-does-swap = 手札を交換する
invent-does-rotate = 手札を回す
invent-does-reverse = 逆回りにする
invent-does-name = 属性を指定する
invent-does-again = もう一度出す
invent-people = { $count }人
invent-label-cards = どの札
invent-label-shape = どうなる
invent-label-count = いくつ
invent-label-who = だれ
invent-label-does = なにを
invent-label-name = 名前
invent-label-points = 点数
invent-add-value = ＋ 選ぶ
invent-add-need = 条件を足す
invent-add-step = 手順を足す
invent-add-effects = 効果を作る
invent-add-bonuses = ボーナスを作る
invent-add-pattern = 組み合わせを作る
invent-like = ほかの効果をまねる
invent-remove = 取り除く
invent-drop = { $name }を外す
invent-new-effects = 新しい効果
invent-new-bonuses = ボーナス{ $number }

## Refusals

invent-too-long = 長すぎます。{ $high }文字までにしてください。
invent-part-count = 並べられるのは1〜{ $high }個です。
invent-form-effect = 「{ $value }」は読めません。「奇襲|次の人:引く:3」のように書いてください。
invent-form-effects = 「{ $value }」は読めません。「坂本龍馬|奇襲|次の人:引く:3」のように書いてください。
invent-form-bonuses = 「{ $value }」は読めません。「雪見|30|持つ:1:属性=雪」のように書いてください。
invent-bad-name = 名前は1〜{ $high }文字にしてください。
invent-same-name = 「{ $name }」という名前が2つあります。
invent-bad-number = 「{ $value }」は使えません。{ $low }〜{ $high }の整数にしてください。
invent-no-amount = 「{ $deed }」に数は指定できません。
invent-nothing-picked = 札を1つ以上選んでください。
invent-no-such-card = 「{ $value }」に当てはまる札は、このデッキにありません。{ $guessed ->
    [yes] 「{ $guess }」のことですか？
   *[no] { "" }
}
invent-steps-clash = 「{ $name }」は、「{ $first }」のあとに「{ $second }」があり、次がだれの番か決まりません。
invent-no-hand = この組み合わせは、{ $count }枚の手札では作れません。
invent-too-many-patterns = パターンは、1つのデッキに{ $high }個までです。
invent-estimated = 札の種類が多いため、パターンの役の確率は、試しに配って見積もっています。
invent-syntax = 自作のルール（書き方は docs/house-rules.ja.md）
