guide_setsugetsu-goal = 一斉にめくって強い札が総取り。あいこは早い者勝ちです。手札を減らされないよう、瞬時に見分けます。

guide_setsugetsu-for-two = { $both ->
    [yes] 2人のとき：
   *[no] { "" }
}
guide_setsugetsu-for-many = { $both ->
    [yes] 3人以上のとき：
   *[no] { "" }
}

guide_setsugetsu-sets = 札は2セット以上で、1人1セットが目安です。{ $players }人なら{ $sets }セット（{ $total }枚）を使います。
guide_setsugetsu-call-card = 伏せて広げた1セットから、1人1枚ずつめくって見せます。右隣の人（2人なら相手）がめくった札が、あなたの「宣言カード」です。覚えておきましょう。
guide_setsugetsu-deal = 札をすべて混ぜて配り切ります。手札は見ずに、伏せたまま重ねて持ちます。
guide_setsugetsu-remainder = 割り切れずに余った札は場に置き、最初の勝者が取ります。

guide_setsugetsu-section-flip = めくって比べる
guide_setsugetsu-flip = 「雪月風花」を合図に、全員がいちばん上の札を表にします。
guide_setsugetsu-two = { guide_setsugetsu-for-two }{ $by_number ->
    [yes] 数字の大きいほうが勝ち、同じ数字ならあいこです。
   *[no] 属性で比べます。強さは「雪→月→風→花→雪」の輪になっていて、矢印の先の属性に勝ちます。同じ属性どうしと、輪の向かい合わせはあいこです。
}
guide_setsugetsu-many = { guide_setsugetsu-for-many }数字のいちばん大きい人が勝ちます。その数字を2人以上が出したら、その人たちのあいこです。
guide_setsugetsu-take = 勝った人は、場にある札をすべて自分の手札に加えます。
guide_setsugetsu-under = 取った札は、切ってから手札の下に入れます。

guide_setsugetsu-section-tie = あいことお手付き
guide_setsugetsu-race = あいこになった人は、自分の宣言カードの名前を叫びます。先に言えた人が場の札を取ります。
guide_setsugetsu-carry = 誰も言わなかったときや、ほぼ同時だったときは、札を場に残して次をめくります。たまった札は、次に勝った人のものです。
guide_setsugetsu-wrong-name = あいこで違う札の名前を言ったら、その回はもう宣言できません。
guide_setsugetsu-foul-two = { guide_setsugetsu-for-two }あいこでないのに宣言するとお手付き{ $foul_cards ->
    [0] ですが、罰はありません。
   *[other] で、相手に{ $foul_cards }枚渡します。
}
guide_setsugetsu-foul-many = { guide_setsugetsu-for-many }あいこでないのに宣言するとお手付き{ $foul_cards_each ->
    [0] ですが、罰はありません。
   *[other] で、ほかの全員に{ $foul_cards_each }枚ずつ渡します。
}
guide_setsugetsu-outsider = ほかの人どうしのあいこで宣言しても、お手付きです。
guide_setsugetsu-foul-order = お手付きがあっても、その回の勝ち負けは有効です。場の札を取ったあとで、時計回りに1枚ずつ払います。払い切れなければ最下位で終了です。

guide_setsugetsu-section-restoration = 大政奉還
guide_setsugetsu-no-restoration = 大政奉還は起こりません。強さは最後まで変わりません。
guide_setsugetsu-no-trigger-card = このデッキにはグループか小娘の札がないため、大政奉還は起こりません。
guide_setsugetsu-trigger-2 = { guide_setsugetsu-for-two }グループ札と{ $names }が同時に出たら、大政奉還です。
guide_setsugetsu-trigger-3 = { guide_setsugetsu-for-many }めくった中にグループ札が2枚以上と{ $names }があれば、大政奉還です。
guide_setsugetsu-trigger-same_picture = 全員が同じ絵柄を出したら、大政奉還です。
guide_setsugetsu-trigger-all_heroine = 全員が{ $names }を出したら、大政奉還です。
guide_setsugetsu-trigger-same_group = 全員が同じグループ札（同じ絵柄）を出したら、大政奉還です。
guide_setsugetsu-reversed = 次の回から、強い・弱いがそっくり入れ替わります。{ $restoration_flips ->
    [0] 元に戻るのは、もう一度大政奉還が起きたときです。
   *[other] { $restoration_flips }回めくるか、もう一度大政奉還が起きると元に戻ります。
}
guide_setsugetsu-no-winner = 大政奉還の回は勝ち負けがなく、札は場に残ります。
guide_setsugetsu-phrase = 大政奉還では、全員が「{ $words }」と言います。言いそびれた人は、手札を{ $phrase_cards }枚場に出します。
guide_setsugetsu-before-a-tie = 大政奉還はあいこより優先します。この回に宣言カードを言うとお手付きです。

guide_setsugetsu-lose = 手札が{ $count }枚以下になった人が出たら終了です。その人の負けで、手札の多い順に順位が決まります。
guide_setsugetsu-when-lost = 枚数は、毎回の札の受け渡しが済んでから数えます。札が場に残った回も同じです。
guide_setsugetsu-flip-limit = { $flip_limit }回めくっても終わらなければ、その時点の枚数で順位を決めます。

guide_setsugetsu-pick = 宣言は、{ $count }枚の候補から自分の宣言カードを押して行います。並び順は毎回変わり、押せるのは1回につき一度だけです。
guide_setsugetsu-learn-time = 宣言カードを覚える時間は{ $learn_seconds }秒です。
guide_setsugetsu-tempo = めくってから{ $flip }秒まで宣言できます。そのあと{ $rest }秒おいて、次をめくります。
guide_setsugetsu-too-close = 反応時間の差が{ $too_close_ms }ミリ秒以内なら、同時とみなします。

## Examples

guide_setsugetsu-example-2 = 2人でめくると
guide_setsugetsu-example-3 = 3人以上でめくると
guide_setsugetsu-label-win = 勝ち負けがつく
guide_setsugetsu-label-tie = あいこ
guide_setsugetsu-label-restored = 大政奉還の間
guide_setsugetsu-win-by-attribute = { $attribute }が{ $other }に勝ちます。宣言はしません。
guide_setsugetsu-win-by-number = いちばん大きい{ $number }の勝ち。宣言はしません。
guide_setsugetsu-tie-by-attribute = { $attribute }と{ $other }はあいこ。宣言カードを言いましょう！
guide_setsugetsu-tie-by-number = { $number }が並びました。その人たちは宣言カードを言いましょう！
guide_setsugetsu-restored-by-attribute = 同じ札でも、今度は{ $attribute }が{ $other }に勝ちます。
guide_setsugetsu-restored-by-number = 同じ札でも、今度はいちばん小さい{ $number }の勝ち。
