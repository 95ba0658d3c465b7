guide_aien-goal = 属性か数字をつないで札を出し、誰よりも早く手札をなくします。

guide_aien-sets = 札は1人につき1セット以上。{ $players }人なら{ $sets }セット（{ $total }枚）を混ぜます。
guide_aien-deal = じゃんけんで親を決め、{ $count }枚ずつ配ります。残りは山札にして、1枚めくったものを最初の場札にします。
guide_aien-first-card = めくった札が特殊札なら、普通の札が出るまで続けてめくります。

guide_aien-section-turn = 自分の番にすること
guide_aien-order = 親から時計回りに進みます。
guide_aien-match = 場札と属性か数字のどちらかが合う札を、1枚重ねます。
guide_aien-multiples = 同じ絵柄は何枚でもまとめて出せます。スキップ・リバース・札を引かせる効果は、枚数分はたらきます。
guide_aien-draw = { $draw_until_playable ->
    [yes] 出せる札がなければ、出せる札が来るまで山札から引き続けます。
   *[no] 出せる札がなければ、山札から1枚引きます。
}
guide_aien-drawn = { $play_drawn ->
    [yes] 引いた札が出せる札なら、その場で出してもかまいません。
   *[no] 引いたら番は終わりです。その札を出せるのは次の番からです。
}
guide_aien-must-play = { $free_draw ->
    [yes] 出せる札があっても、出さずに引くことができます。
   *[no] 出せる札があるのに引くことはできません。ただし、ドローの効果はいつでも受けてかまいません。
}
guide_aien-stock = 山札が尽きたら、いちばん上の場札を残して切り直します。それでも足りなければ、あるだけ引きます。

guide_aien-section-effects = 特殊札
guide_aien-effect = { $effect }（{ $who }）：{ $does }
guide_aien-by-lot = 毎回くじで選ぶ札
guide_aien-no-effect = 「{ $effect }」の効果は使いません。
guide_aien-no-effects = このルールとデッキには、効果のある札がありません。
guide_aien-does-skip = 次の人は1回休みです。
guide_aien-does-reverse = 回る向きが逆になります。
guide_aien-does-wild = どの場札にも出せて、次に出す属性を指定します。
guide_aien-does-draw2 = 次の人に2枚引かせます。
guide_aien-does-draw4 = 次の人に4枚引かせます。
guide_aien-does-swap = 好きな相手と手札をそっくり取り替えます。
guide_aien-does-rotate = 全員が、手札をまるごと次の人へ渡します。
guide_aien-does-all_draw = ほかの全員に1枚ずつ引かせます。
guide_aien-does-again = 続けてもう一度、自分の番になります。
guide_aien-draw4-wild = { $draw4_wild ->
    [yes] ドロー4もどの場札にも出せて、属性を指定します。
   *[no] ドロー4も、属性か数字が合わなければ出せません。属性の指定もしません。
}
guide_aien-stacking = { $stacking ->
    [yes] ドローを出された人は、同じドローを重ねれば引かずに済みます。枚数は足されて次の人へ回ります。
   *[no] ドローは重ねて返せません。出されたら必ず引きます。
}
guide_aien-penalty = { $penalty_ends_turn ->
    [yes] ドローの効果で引いた人は、そのまま番を終えます。
   *[no] ドローの効果で引いた人も、続けて自分の番を行います。
}
guide_aien-mix = { $mix_penalties ->
    [yes] ドロー2とドロー4は、互いに重ねられます。
   *[no] ドロー2にドロー4を重ねることも、その逆もできません。数えるのは、いま続いている分だけです。
}
guide_aien-reverse-for-two = { $reverse_skips ->
    [yes] 2人のときは、リバースがスキップと同じはたらきをします。
   *[no] 2人のときは、リバースを出しても順番は変わりません。
}
guide_aien-no-call-on-swap = 手札の交換や手札回しで残り1枚になったときは、宣言しなくてかまいません。

guide_aien-section-end = 上がり
guide_aien-call = 手札が残り1枚になる札は、「御用改めである！」と言いながら出します。
guide_aien-missed-call = { $missed_call_cards ->
    [0] 言い忘れても罰はありません。
   *[other] 言い忘れを次の一手までに指摘されたら、{ $missed_call_cards }枚引きます。
}
guide_aien-last = 特殊札（{ $names }）では上がれません。それだけが残ったら、出さずに山札から引きます。
guide_aien-last-effect = 効果のある札では上がれません。それだけが残ったら、出さずに山札から引きます。
guide_aien-win = 最初に手札を出し切った人の勝ちです。
guide_aien-ranks = { $play_on ->
    [yes] 残った人は最後の1人になるまで続け、上がった順に順位をつけます。
   *[no] 2位以下は、残った手札の少ない順です。
}
guide_aien-blocked = 全員が出すことも引くこともできずに一巡したら、手札のいちばん少ない人の勝ちです。

guide_aien-clock = 持ち時間は1手{ $turn_seconds }秒です。過ぎると1枚引きます。ドローを出されていればそれを受け、属性の指定はその札の属性になります。
guide_aien-catch-time = 言い忘れがあると、指摘できるように{ $catch_seconds }秒の間があきます。
guide_aien-turn-limit = { $turn_limit }手で終わらなければ打ち切り、手札の少ない順に順位をつけます。

## Examples

guide_aien-example-match = どの札が出せる？
guide_aien-top = 場札
guide_aien-top-note = { $attribute }の{ $number }
guide_aien-fits = { $fits ->
    [yes] 出せる
   *[no] 出せない
}
guide_aien-shares-attribute = 属性が同じ「{ $attribute }」
guide_aien-shares-number = 数字が同じ「{ $number }」
guide_aien-shares-wild = どの場札にも出せる札
guide_aien-shares-nothing = 「{ $attribute }」でも「{ $number }」でもない
guide_aien-lots-aside = くじで決まる効果は、この例には入れていません。
guide_aien-example-stack = ドローを出されたら
guide_aien-nth-player = { $nth }人目
guide_aien-owed = 次の人が引くのは{ $count }枚
guide_aien-stack-result = { $stacking ->
    [yes] 次の人が返せなければ、まとめて{ $count }枚引きます。
   *[no] 次の人は、同じ札を持っていても{ $count }枚引きます。
}
