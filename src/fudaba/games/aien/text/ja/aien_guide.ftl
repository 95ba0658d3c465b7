aien_guide-goal = 属性か数字をつないで札を出し、誰よりも早く手札をなくします。

aien_guide-sets = 札は1人につき1セット以上。{ $players }人なら{ $sets }セット（{ $total }枚）を混ぜます。
aien_guide-deal = じゃんけんで親を決め、{ $count }枚ずつ配ります。残りは山札にして、1枚めくったものを最初の場札にします。
aien_guide-first-card = めくった札が特殊札なら、普通の札が出るまで続けてめくります。

aien_guide-section-turn = 自分の番にすること
aien_guide-order = 親から時計回りに進みます。
aien_guide-match = 場札と属性か数字のどちらかが合う札を、1枚重ねます。
aien_guide-multiples = 同じ絵柄は何枚でもまとめて出せます。スキップ・リバース・札を引かせる効果は、枚数分はたらきます。
aien_guide-draw = { $draw_until_playable ->
    [yes] 出せる札がなければ、出せる札が来るまで山札から引き続けます。
   *[no] 出せる札がなければ、山札から1枚引きます。
}
aien_guide-drawn = { $play_drawn ->
    [yes] 引いた札が出せる札なら、その場で出してもかまいません。
   *[no] 引いたら番は終わりです。その札を出せるのは次の番からです。
}
aien_guide-must-play = { $free_draw ->
    [yes] 出せる札があっても、出さずに引くことができます。
   *[no] 出せる札があるのに引くことはできません。ただし、ドローの効果はいつでも受けてかまいません。
}
aien_guide-stock = 山札が尽きたら、いちばん上の場札を残して切り直します。それでも足りなければ、あるだけ引きます。

aien_guide-section-effects = 特殊札
aien_guide-effect = { $effect }（{ $who }）：{ $does }
aien_guide-by-lot = 毎回くじで選ぶ札
aien_guide-no-effect = 「{ $effect }」の効果は使いません。
aien_guide-no-effects = このルールとデッキには、効果のある札がありません。
aien_guide-does-skip = 次の人は1回休みです。
aien_guide-does-reverse = 回る向きが逆になります。
aien_guide-does-wild = どの場札にも出せて、次に出す属性を指定します。
aien_guide-does-draw2 = 次の人に2枚引かせます。
aien_guide-does-draw4 = 次の人に4枚引かせます。
aien_guide-does-swap = 好きな相手と手札をそっくり取り替えます。
aien_guide-does-rotate = 全員が、手札をまるごと次の人へ渡します。
aien_guide-does-all_draw = ほかの全員に1枚ずつ引かせます。
aien_guide-does-again = 続けてもう一度、自分の番になります。
aien_guide-draw4-wild = { $draw4_wild ->
    [yes] ドロー4もどの場札にも出せて、属性を指定します。
   *[no] ドロー4も、属性か数字が合わなければ出せません。属性の指定もしません。
}
aien_guide-stacking = { $stacking ->
    [yes] ドローを出された人は、同じドローを重ねれば引かずに済みます。枚数は足されて次の人へ回ります。
   *[no] ドローは重ねて返せません。出されたら必ず引きます。
}
aien_guide-penalty = { $penalty_ends_turn ->
    [yes] ドローの効果で引いた人は、そのまま番を終えます。
   *[no] ドローの効果で引いた人も、続けて自分の番を行います。
}
aien_guide-mix = { $mix_penalties ->
    [yes] ドロー2とドロー4は、互いに重ねられます。
   *[no] ドロー2にドロー4を重ねることも、その逆もできません。数えるのは、いま続いている分だけです。
}
aien_guide-reverse-for-two = { $reverse_skips ->
    [yes] 2人のときは、リバースがスキップと同じはたらきをします。
   *[no] 2人のときは、リバースを出しても順番は変わりません。
}
aien_guide-no-call-on-swap = 手札の交換や手札回しで残り1枚になったときは、宣言しなくてかまいません。
aien_guide-last-card-stays = 渡す・もらう・捨てる効果では、だれの手札も最後の1枚は残ります。

aien_guide-section-end = 上がり
aien_guide-call = 手札が残り1枚になる札は、「御用改めである！」と言いながら出します。
aien_guide-missed-call = { $missed_call_cards ->
    [0] 言い忘れても罰はありません。
   *[other] 言い忘れを次の一手までに指摘されたら、{ $missed_call_cards }枚引きます。
}
aien_guide-last = 特殊札（{ $names }）では上がれません。それだけが残ったら、出さずに山札から引きます。
aien_guide-last-effect = 効果のある札では上がれません。それだけが残ったら、出さずに山札から引きます。
aien_guide-win = 最初に手札を出し切った人の勝ちです。
aien_guide-ranks = { $play_on ->
    [yes] 残った人は最後の1人になるまで続け、上がった順に順位をつけます。
   *[no] 2位以下は、残った手札の少ない順です。
}
aien_guide-blocked = 全員が出すことも引くこともできずに一巡したら、手札のいちばん少ない人の勝ちです。

aien_guide-clock = 持ち時間は1手{ $turn_seconds }秒です。過ぎると1枚引きます。ドローを出されていればそれを受け、属性の指定はその札の属性になります。
aien_guide-catch-time = 言い忘れがあると、指摘できるように{ $catch_seconds }秒の間があきます。
aien_guide-turn-limit = { $turn_limit }手で終わらなければ打ち切り、手札の少ない順に順位をつけます。

## Examples

aien_guide-example-match = どの札が出せる？
aien_guide-top = 場札
aien_guide-top-note = { $attribute }の{ $number }
aien_guide-fits = { $fits ->
    [yes] 出せる
   *[no] 出せない
}
aien_guide-shares-attribute = 属性が同じ「{ $attribute }」
aien_guide-shares-number = 数字が同じ「{ $number }」
aien_guide-shares-wild = どの場札にも出せる札
aien_guide-shares-nothing = 「{ $attribute }」でも「{ $number }」でもない
aien_guide-lots-aside = くじで決まる効果は、この例には入れていません。
aien_guide-example-stack = ドローを出されたら
aien_guide-nth-player = { $nth }人目
aien_guide-owed = 次の人が引くのは{ $count }枚
aien_guide-stack-result = { $stacking ->
    [yes] 次の人が返せなければ、まとめて{ $count }枚引きます。
   *[no] 次の人は、同じ札を持っていても{ $count }枚引きます。
}

## At the foot of a printed sheet

aien_guide-credit = { -bakukoi-credit }
