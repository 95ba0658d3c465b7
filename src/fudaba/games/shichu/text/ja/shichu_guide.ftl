shichu_guide-goal = 5枚の手札で役を作って点数を競う、2人の読み合いです。

shichu_guide-sets = 札は{ $sets }セット（{ $total }枚）を使います。
shichu_guide-bonus-draw = 配る前に1枚めくって、その局のボーナスカードを決めます。2人で確かめたら戻して切り直します。
shichu_guide-deal = じゃんけんで親を決め、{ $deal }枚ずつ配って、残りを山札にします。{ $spare ->
    [0] { "" }
   *[other] 親から順に{ $spare }枚を表向きに捨てて、手札を5枚にします。
}
shichu_guide-face-up = 配る札のうち{ $face_up }枚は表向きにして、相手にも見せます。

shichu_guide-section-exchange = 交換
shichu_guide-exchange = 親、子の順に、いらない札を{ $exchange_size }枚まで表向きに捨て、同じ枚数を山札から補います。{ $exchanges ->
    [1] 交換は一度きりで、見送ってもかまいません。
   *[other] これを交互に{ $exchanges }回ずつ行います。見送ってもかまいません。
}
shichu_guide-read-discards = 相手の捨て札は、相手が狙っている役を読む手がかりになります。
shichu_guide-refill = 山札が足りなくなったら、それまでの捨て札を切って山札の下に足します。
shichu_guide-no-exchange = 交換はありません。配られた札で勝負します。

shichu_guide-section-showdown = 役を宣言する
shichu_guide-show = 「死中求活」を合図に、2人同時に手札を開きます。
shichu_guide-declare = 役があれば、{ $declare_seconds }秒以内にその名前を言います。いくつできていても、数えるのは言った1つだけです。
shichu_guide-yaku = 役は全部で{ $count }種類。決まった札をすべてそろえ、「いずれか1枚」のある役では、その中からもう1枚が必要です。
shichu_guide-sealed = 宣言は互いに伏せて行い、言い直しはできません。
shichu_guide-score = 宣言した役の点数が得点です。役のない手は「ブタ」で、5枚の数字を足したものが得点になります。
shichu_guide-extras = 「いずれか1枚」の札を2種類以上持っていると、{ $extras ->
    [double] その役の点数が2倍になります。何種類あっても2倍までです。
    [triple] その役の点数が3倍になります。何種類あっても3倍までです。
   *[add] 2種類目から1つごとに{ $extra_points }点が役に加わります。
}
shichu_guide-bonus = ボーナスカードが手札にあると、{ $bonus ->
    [double] 役の点数が2倍になります。
    [triple] 役の点数が3倍になります。
   *[add] 役にもブタの合計にも{ $bonus_points }点が加わります。
}
shichu_guide-add-then-double = 加点をすべて済ませてから、倍にします。

shichu_guide-section-steal = 弱点カード
shichu_guide-weakness = { $weakness ->
    [yes] 役には弱点カードがあります。相手がそれを持っていると役を奪われ、その点数は相手の役に上乗せされます。互いに奪い合うこともあります。
   *[no] 弱点カードは使いません。宣言した役が奪われることはありません。
}
shichu_guide-robbed = { $half_steal ->
    [yes] 奪われるのは点数の半分（端数切り捨て）で、残りは手元に残ります。奪った側がブタで同点になったら、役を作った側の勝ちです。
   *[no] 奪われた役は0点で、数字の合計ももらえません。
}
shichu_guide-buta-steals = { $buta_keeps_sum ->
    [yes] ブタで役を奪ったときは、奪った点数に数字の合計も足します。
   *[no] ブタで役を奪ったときは、数字の合計の代わりに、奪った点数が得点になります。
}
shichu_guide-silence = { $silence_escapes ->
    [yes] 黙っていたり、ない役を言ったりすればブタです。奪われそうな役は、言わずに逃げられます。
   *[no] 黙っていたり、ない役を言ったりすればブタです。ただし持っている役がどれも奪われるなら、いちばん安い役を言ったものとします。
}

shichu_guide-win = { $carry_over ->
    [yes] 得点は次の局へ持ち越して、合計していきます。
   *[no] 得点の高いほうがその局の勝ちです。得点は局ごとに0に戻します。
}
shichu_guide-steal-total = 役を奪うと、相手の前の局までの合計点も{ $half_steal ->
    [yes] 半分
   *[no] すべて
}奪います。
shichu_guide-duel = { $carried ->
    [yes] 最後の合計が
   *[no] { "" }
}同点なら「一騎討ち」。全部の札を切って2人に伏せて分け、「いざ、勝負！」で1枚ずつめくり、数字の大きいほうが勝ちます。
shichu_guide-duel-again = 一騎討ちで数字が同じなら次の札をめくり、なくなれば配り直します。
shichu_guide-match = { $games ->
    [1] 1局勝負です。
   *[other] その局の勝者が次の親になり、{ $games }局戦って、{ $carried ->
        [yes] 合計点の高い
       *[no] 勝ち数の多い
    }ほうが勝者です。
}
shichu_guide-stop = { $stop_when_decided ->
    [yes] 逆転できない差がついたら、残りの局は行いません。
   *[no] 勝者が決まっても、最後の局まで行います。
}

shichu_guide-declare-from = { $declare_from ->
    [list] 宣言する役は、すべての役の一覧から自分で探します。
   *[held] 宣言する役は、手札にできている役の中から選びます。
}
shichu_guide-clock = 捨てる札は{ $exchange_seconds }秒以内に決めます。過ぎると交換なしになります。

## Examples

shichu_guide-you = あなた
shichu_guide-opponent = 相手
shichu_guide-bonus-card = ボーナスカード
shichu_guide-example-plain = 役とブタ
shichu_guide-example-steal = 役を奪われる
shichu_guide-example-dodge = 高い役が奪われるなら、安くても無事な役を言う
shichu_guide-dodged = 「{ $yaku }」（{ $points }点）もできていますが、言えば相手の{ $card }に奪われます。

## At the foot of a printed sheet

shichu_guide-credit = { -bakukoi-credit }

## A score, line by line

shichu_guide-sum-buta = ブタ（{ $added }）
shichu_guide-sum-buta-steals = ブタ（奪ったので数字は数えない）
shichu_guide-sum-bonus = ボーナスカード
shichu_guide-sum-further = 「いずれか1枚」の2枚目以降
shichu_guide-sum-robbed = { $card }に奪われる
shichu_guide-sum-stolen = { $card }で「{ $yaku }」を奪う
shichu_guide-sum-before = これまでの合計
shichu_guide-sum-total-lost = 合計点を奪われる
shichu_guide-sum-total-stolen = 合計点を奪う
shichu_guide-sum-this-game = この局の得点
shichu_guide-sum-not-held = 「{ $yaku }」は手札にありません。
shichu_guide-sum-forced = 奪われる役しかないため、いちばん安い「{ $yaku }」を宣言した扱いになります。
shichu_guide-sum-wins = { $high }対{ $low }で{ $name }の勝ち
shichu_guide-sum-wins-the-tie = { $high }対{ $low }の同点ですが、役を作った{ $name }の勝ち
shichu_guide-sum-duel = { $points }点どうしの同点。一騎討ちで決めます
shichu_guide-sum-level = { $points }点どうしの同点
