aien_table-you-turn = 出す札をタップ
aien_table-you-stack = 返すか、引き受けるか
aien_table-you-drawn = 引いた札を出しますか？
aien_table-you-attribute = 次の属性を選んでください
aien_table-you-swap = 誰と手札を交換しますか？
aien_table-you-choose = 効果の相手を選ぶ
aien_table-you-give = 渡す札を選ぶ
aien_table-catch-now = { $seat }が宣言を忘れました。今なら指摘できます！
aien_table-missed = { $seat }が宣言を忘れました
aien_table-stuck = 出せる札がありません
aien_table-how-many = 何枚出しますか？

## Controls

aien_table-draw = 山札から引く
aien_table-accept = { $count }枚引き受ける
aien_table-keep = 出さずに終える
aien_table-catch = 言い忘れを指摘
aien_table-play-count = { $count }枚出す
aien_table-call-early = 残り1枚になる札を出す前に押してください。

## On the table

aien_table-stock = 山札（残り{ $count }枚）
aien_table-discards = 場の札
aien_table-direction = { $direction ->
    [1] ↻ 時計回り
   *[other] ↺ 反時計回り
}
aien_table-pending = ドロー{ $count }枚
aien_table-named = 指定
aien_table-or = か
aien_table-drawn = 引いた札
aien_table-peeked = 見たときの{ $target }の手札
aien_table-last-card = あと1枚
aien_table-silent = 言い忘れ
aien_table-out = { $rank }着
aien_table-left = { $count ->
    [0] 上がり
   *[other] 残り{ $count }枚
}

## Ceremony

aien_table-caught = 言い忘れ！
aien_table-caught-by = { $seat }が{ $target }を指摘
aien_table-reversed = 逆回り
aien_table-swapped = 手札交換
aien_table-rotated = 手札回し
aien_table-looked-at = 見られた
aien_table-passed = パス
aien_table-went-out = 上がり！

## A first game. The introduction is the goal, then one step a line.

aien_table-intro =
    手札を最初に出し切った人の勝ちです。
    場の札と、属性（雪・月・風・花）か数字が同じ札を出します。
    出せる札は金色に光ります。なければ山札から1枚引きます。
    残り1枚になるときは、出す前に「御用改めである！」を押します。
aien_table-tip-play = 「{ $attribute }」か数字の{ $number }なら出せます。光っている札をタップしましょう。
aien_table-tip-named = 「{ $attribute }」が指定されています。光っている札をタップしましょう。
aien_table-tip-draw = 出せる札がないときは1枚引きます。効果つきの札は、最後の1枚には出せません。
aien_table-tip-call = 次で残り1枚です。先に「御用改めである！」を押してから、札を出しましょう。
aien_table-tip-called = 準備できました。札を出すと同時に宣言します。
aien_table-tip-stack = ドローを出されました。同じ札で返せなければ、その枚数を引きます。
aien_table-tip-drawn = 引いた札が光っていれば、すぐに出せます。
aien_table-tip-attribute = 手札に多い属性を選ぶと、次の番で出しやすくなります。
aien_table-tip-swap = 手札の少ない相手と交換すると有利です。
aien_table-tip-catch = 相手が宣言を忘れました。指摘すれば、罰の札を引かせられます。
aien_table-tip-watch = 相手の残り枚数に注目。スキップやドローは、上がりそうな人に使うと効果的です。
aien_table-tip-choose = 効果の相手を選びます。上がりの近い人が狙い目です。
aien_table-tip-give = 渡す札をタップします。
