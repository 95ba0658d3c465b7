setsugetsu_guide-goal = 一斉にめくって強い札が総取り。あいこは早い者勝ちです。手札を減らされないよう、瞬時に見分けます。

setsugetsu_guide-for-two = { $both ->
    [yes] 2人のとき：
   *[no] { "" }
}
setsugetsu_guide-for-many = { $both ->
    [yes] 3人以上のとき：
   *[no] { "" }
}

setsugetsu_guide-sets = 札は2セット以上で、1人1セットが目安です。{ $players }人なら{ $sets }セット（{ $total }枚）を使います。
setsugetsu_guide-call-card = 伏せて広げた1セットから、1人1枚ずつめくって見せます。右隣の人（2人なら相手）がめくった札が、あなたの「宣言カード」です。覚えておきましょう。
setsugetsu_guide-deal = 札をすべて混ぜて配り切ります。手札は見ずに、伏せたまま重ねて持ちます。
setsugetsu_guide-remainder = 割り切れずに余った札は場に置き、最初の勝者が取ります。

setsugetsu_guide-section-flip = めくって比べる
setsugetsu_guide-flip = 「雪月風花」を合図に、全員がいちばん上の札を表にします。
setsugetsu_guide-two = { setsugetsu_guide-for-two }{ $by_number ->
    [yes] 数字の大きいほうが勝ち、同じ数字ならあいこです。
   *[no] 属性で比べます。強さは「雪→月→風→花→雪」の輪になっていて、矢印の先の属性に勝ちます。同じ属性どうしと、輪の向かい合わせはあいこです。
}
setsugetsu_guide-many = { setsugetsu_guide-for-many }数字のいちばん大きい人が勝ちます。その数字を2人以上が出したら、その人たちのあいこです。
setsugetsu_guide-take = 勝った人は、場にある札をすべて自分の手札に加えます。
setsugetsu_guide-under = 取った札は、切ってから手札の下に入れます。

setsugetsu_guide-section-tie = あいことお手付き
setsugetsu_guide-race = あいこになった人は、自分の宣言カードの名前を叫びます。先に言えた人が場の札を取ります。
setsugetsu_guide-carry = 誰も言わなかったときや、ほぼ同時だったときは、札を場に残して次をめくります。たまった札は、次に勝った人のものです。
setsugetsu_guide-wrong-name = あいこで違う札の名前を言ったら、その回はもう宣言できません。
setsugetsu_guide-foul-two = { setsugetsu_guide-for-two }あいこでないのに宣言するとお手付き{ $foul_cards ->
    [0] ですが、罰はありません。
   *[other] で、相手に{ $foul_cards }枚渡します。
}
setsugetsu_guide-foul-many = { setsugetsu_guide-for-many }あいこでないのに宣言するとお手付き{ $foul_cards_each ->
    [0] ですが、罰はありません。
   *[other] で、ほかの全員に{ $foul_cards_each }枚ずつ渡します。
}
setsugetsu_guide-outsider = ほかの人どうしのあいこで宣言しても、お手付きです。
setsugetsu_guide-foul-order = お手付きがあっても、その回の勝ち負けは有効です。場の札を取ったあとで、時計回りに1枚ずつ払います。払い切れなければ最下位で終了です。

setsugetsu_guide-section-restoration = 大政奉還
setsugetsu_guide-no-restoration = 大政奉還は起こりません。強さは最後まで変わりません。
setsugetsu_guide-no-trigger-card = このデッキにはグループか小娘の札がないため、大政奉還は起こりません。
setsugetsu_guide-trigger-2 = { setsugetsu_guide-for-two }グループ札と{ $names }が同時に出たら、大政奉還です。
setsugetsu_guide-trigger-3 = { setsugetsu_guide-for-many }めくった中にグループ札が2枚以上と{ $names }があれば、大政奉還です。
setsugetsu_guide-trigger-same_picture = 全員が同じ絵柄を出したら、大政奉還です。
setsugetsu_guide-trigger-all_heroine = 全員が{ $names }を出したら、大政奉還です。
setsugetsu_guide-trigger-same_group = 全員が同じグループ札（同じ絵柄）を出したら、大政奉還です。
setsugetsu_guide-combination = めくった札で、{ $words }と、大政奉還です。
setsugetsu_guide-reversed = 次の回から、強い・弱いがそっくり入れ替わります。{ $restoration_flips ->
    [0] 元に戻るのは、もう一度大政奉還が起きたときです。
   *[other] { $restoration_flips }回めくるか、もう一度大政奉還が起きると元に戻ります。
}
setsugetsu_guide-no-winner = 大政奉還の回は勝ち負けがなく、札は場に残ります。
setsugetsu_guide-phrase = 大政奉還では、全員が「{ $words }」と言います。言いそびれた人は、手札を{ $phrase_cards }枚場に出します。
setsugetsu_guide-before-a-tie = 大政奉還はあいこより優先します。この回に宣言カードを言うとお手付きです。

setsugetsu_guide-lose = 手札が{ $count }枚以下になった人が出たら終了です。その人の負けで、手札の多い順に順位が決まります。
setsugetsu_guide-when-lost = 枚数は、毎回の札の受け渡しが済んでから数えます。札が場に残った回も同じです。
setsugetsu_guide-flip-limit = { $flip_limit }回めくっても終わらなければ、その時点の枚数で順位を決めます。

setsugetsu_guide-pick = 宣言は、{ $count }枚の候補から自分の宣言カードを押して行います。並び順は毎回変わり、押せるのは1回につき一度だけです。
setsugetsu_guide-learn-time = 宣言カードを覚える時間は{ $learn_seconds }秒です。
setsugetsu_guide-tempo = めくってから{ $flip }秒まで宣言できます。そのあと{ $rest }秒おいて、次をめくります。
setsugetsu_guide-too-close = 反応時間の差が{ $too_close_ms }ミリ秒以内なら、同時とみなします。

## Examples

setsugetsu_guide-example-2 = 2人でめくると
setsugetsu_guide-example-3 = 3人以上でめくると
setsugetsu_guide-label-win = 勝ち負けがつく
setsugetsu_guide-label-tie = あいこ
setsugetsu_guide-label-restored = 大政奉還の間
setsugetsu_guide-win-by-attribute = { $attribute }が{ $other }に勝ちます。宣言はしません。
setsugetsu_guide-win-by-number = いちばん大きい{ $number }の勝ち。宣言はしません。
setsugetsu_guide-tie-by-attribute = { $attribute }と{ $other }はあいこ。宣言カードを言いましょう！
setsugetsu_guide-tie-by-number = { $number }が並びました。その人たちは宣言カードを言いましょう！
setsugetsu_guide-restored-by-attribute = 同じ札でも、今度は{ $attribute }が{ $other }に勝ちます。
setsugetsu_guide-restored-by-number = 同じ札でも、今度はいちばん小さい{ $number }の勝ち。

## At the foot of a printed sheet

setsugetsu_guide-credit = { -bakukoi-credit }

## The ring

setsugetsu_guide-ring-beats = 勝つ
setsugetsu_guide-ring-ties = あいこ
setsugetsu_guide-diagram-ring = 属性の輪。雪は月に、月は風に、風は花に、花は雪に勝ちます。
