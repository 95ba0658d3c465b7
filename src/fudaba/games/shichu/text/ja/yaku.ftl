yaku-title = 役図鑑
yaku-note = 役の一覧と、作った役・奪った役
yaku-lead = 必要な札をそろえると役になります。相手が弱点カードを持っていると、その役は奪われます。
yaku-no-weakness = このルールでは、弱点カードは使いません。
yaku-search = 名前で探す
yaku-search-hint = 役や札の名前、よみ、英語名
yaku-by-card = 札で絞り込む
yaku-role-uses = この札を使う役
yaku-role-weakness = この札で奪える役
yaku-chosen = { $count }枚
yaku-found = { $total ->
    [0] このデッキには役がありません。
   *[other] { $count ->
        [0] 当てはまる役はありません。
       *[other] { $total }役のうち{ $count }役
    }
}
yaku-clear = 条件を消す
yaku-points = { $points }点
yaku-chance = 配られる確率 { $percent }
yaku-chance-note = 確率は、{ $sets }セットの山から{ $deal }枚配られたとき、交換の前にその役ができている割合です。
yaku-all_of = 必要な札
yaku-one_of = ＋ いずれか1枚
yaku-weakness = 弱点
yaku-pdf = 役一覧のPDF（A3）

## The collection

yaku-collection = 集めた役
yaku-collection-help = 勝負を終えると、作った役と奪った役に判が押されます。
yaku-count-made = 作った役 { $count } / { $total }
yaku-count-stolen = 奪った役 { $count } / { $total }
yaku-made = 作った
yaku-stolen = 奪った
yaku-not-made = まだ作っていない
yaku-not-stolen = まだ奪っていない

## The sheet

yaku-sheet = 役一覧
yaku-sheet-note = { $count }の役を、札の絵・点数・弱点つきで。死中求活で使います。
yaku-key-all = 並んだ札を手札にすべてそろえると、役になります。
yaku-key-one = 「いずれか1枚」がある役は、その中からもう1枚必要です。
yaku-key-weakness = 相手の手札に「弱点」の札があると、役を横取りされます。
yaku-word-points = 点
yaku-word-one-of = いずれか1枚
yaku-word-weakness = 弱点
