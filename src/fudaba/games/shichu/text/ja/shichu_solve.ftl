shichu_solve-proof = 両者が最善を尽くすと、親の勝率は{ $low }%以上、{ $high }%以下です。

## Why a table cannot be solved

shichu_solve-cards = 解析できるのは{ $most }枚までのデッキです。このデッキは{ $count }枚あり、手札の組み合わせが多すぎます。
shichu_solve-sets = 2セット以上を使う卓は解析できません。同じ札が重なり、手札の組み合わせが多すぎます。
shichu_solve-deal = 多めに配って5枚を残すルールは解析できません。選ぶ場面が2回ずつになり、局面が多すぎます。
shichu_solve-exchanges = 交換が2回以上のルールは解析できません。交換のたびに、局面が何百倍にも増えます。
shichu_solve-face-up = 札を表向きに配るルールは解析できません。見えている札の組ごとに、別のゲームになります。
shichu_solve-bonus = ボーナスカードのあるルールは解析できません。どの札がボーナスになるかで、{ $count }通りの別のゲームになります。
shichu_solve-carry-over = 点数を持ち越すルールは解析できません。最善の手が、1局の勝ち負けだけでなく、それまでの合計点で変わります。
shichu_solve-stock = この交換枚数では解析できません。山札が尽きて、捨て札がまた配られることがあるためです。{ $count }枚のデッキで解析できるのは、交換が{ $size }枚までのときです。
