sums-line = { $terms } → { $points }点

## Shichū Kyūkatsu

sums-buta = ブタ（{ $added }）
sums-buta-steals = ブタ（奪ったので数字は数えない）
sums-bonus = ボーナスカード
sums-further = 「いずれか1枚」の2枚目以降
sums-robbed = { $card }に奪われる
sums-stolen = { $card }で「{ $yaku }」を奪う
sums-before = これまでの合計
sums-total-lost = 合計点を奪われる
sums-total-stolen = 合計点を奪う
sums-this-game = この局の得点
sums-not-held = 「{ $yaku }」は手札にありません。
sums-forced = 奪われる役しかないため、いちばん安い「{ $yaku }」を宣言した扱いになります。
sums-wins = { $high }対{ $low }で{ $name }の勝ち
sums-wins-the-tie = { $high }対{ $low }の同点ですが、役を作った{ $name }の勝ち
sums-duel = { $points }点どうしの同点。一騎討ちで決めます
sums-level = { $points }点どうしの同点

## Kaikō Sōgū

sums-pairs = ペア
sums-bonus_pair_points = ボーナスのペア
sums-every_pair_points = 独り占めボーナス
sums-same_attribute_points = 同じ属性ボーナス
sums-same_group_points = 同じグループボーナス
sums-catchers = 捕り手
sums-wanted = 尋ね人
