guide_kaiko-goal = 札を隣へ回してペアを集め、伏せられた「尋ね人」と同じ絵柄を最後まで持っていた人が大きく得点します。

guide_kaiko-sets = 札は偶数セットで、1人1セットが目安です。{ $players }人なら{ $sets }セット（{ $total }枚）を使います。
guide_kaiko-hide = 1セットだけをよく切り、誰も見ないまま、「尋ね人」を1枚と「捕り手」をセットの数だけ（{ $sets }セットなら{ $sets }枚）中央に伏せます。
guide_kaiko-deal = ほかの札を全部混ぜて配り切ります。端数は、じゃんけんに負けた人が1枚ずつ引き取ります。
guide_kaiko-pairs = 同じ絵柄が2枚そろっていたら、「発見」と言って表向きに並べます。3枚なら1組、4枚なら2組です。
guide_kaiko-automatic = 画面では、そろったペアは自動で場に出ます。

guide_kaiko-section-passing = 札を送る
guide_kaiko-pass = 手札から1枚選び、「邂逅相遇」を合図に、全員そろって{ $direction ->
    [right] 右隣
   *[left] 左隣
}へ伏せたまま送ります。
guide_kaiko-found = 届いた札でペアができたら、「発見」と言って並べます。これを繰り返します。
guide_kaiko-reverse-on-pair = { $card }のペアが出ると、送る向きが逆になります。配った直後のペアも数え、1回の送りで変わるのは一度だけです。
guide_kaiko-finished = 手札がすべてペアになった人は抜けます。得点はそのまま残ります。
guide_kaiko-last-card = 最後の1枚を送っても、1枚届くので抜けたことにはなりません。抜けた人の席は飛ばして送ります。
guide_kaiko-blind = ペアの出ない送りが「残っている人数の2倍＋{ $patience }」回続いたら、次のペアが出るまでは札を選ばず、でたらめに送ります。

guide_kaiko-section-end = 伏せ札をめくる
guide_kaiko-stop = 全員の手札の合計が、中央の伏せ札と同じ枚数まで減ったら、送るのをやめます。
guide_kaiko-one-each = 残っている人が全員1枚ずつになったときも、そこでやめます。同じ絵柄を持つ人が複数いれば、全員が同じ扱いです。
guide_kaiko-reveal = 捕り手、尋ね人の順にめくり、手元に残った札と見比べます。
guide_kaiko-reverse-on-wanted = 尋ね人が{ $card }だったら、次のゲームは送る向きを逆にします。

guide_kaiko-section-points = 得点
guide_kaiko-pair-person = 人物のペアは、1組{ $points }点。
guide_kaiko-pair-group = グループのペアは、1組{ $points }点。
guide_kaiko-pair-heroine = { $names }のペアは、1組{ $points }点。
guide_kaiko-catchers = 捕り手と同じ絵柄が手元にあれば、1枚ごとに{ $points }点。
guide_kaiko-wanted = 尋ね人と同じ絵柄が手元にあれば、{ $points }点。
guide_kaiko-bonus-pair = { $card }のペアには、1組ごとに{ $bonus_pair_points }点を足します。
guide_kaiko-every-pair = ある絵柄の札を残らず1人でペアにしたら、絵柄ごとに{ $every_pair_points }点を足します。
guide_kaiko-same-attribute = ペアが3組以上あり、すべて同じ属性なら、{ $same_attribute_points }点を足します。
guide_kaiko-same-group = ペアが3組以上あり、すべて同じグループなら、{ $same_group_points }点を足します。
guide_kaiko-win = 合計点のいちばん高い人の勝ちです。

guide_kaiko-clock = 送る札は{ $pass_seconds }秒以内に選びます。過ぎると、手札のどれか1枚が自動で送られます。

## Examples

guide_kaiko-example-count = 得点を数えてみる
guide_kaiko-your-pairs = 見つけたペア
guide_kaiko-your-hand = 残った手札
guide_kaiko-the-catchers = 捕り手
guide_kaiko-the-wanted = 尋ね人
