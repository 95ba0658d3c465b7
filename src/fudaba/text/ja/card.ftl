card-attribute-snow = 雪
card-attribute-moon = 月
card-attribute-wind = 風
card-attribute-flower = 花

card-kind-person = 人物
card-kind-group = グループ
card-kind-heroine = 小娘

card-effect-skip = スキップ
card-effect-reverse = リバース
card-effect-wild = ワイルド
card-effect-draw2 = ドロー2
card-effect-draw4 = ドロー4
card-effect-swap = 手札交換
card-effect-rotate = 手札回し
card-effect-all_draw = 全員ドロー
card-effect-again = もう一度

card-joker = ジョーカー
card-face-down = 伏せた札
card-reconstruction = 標準デッキの人物・数字・属性・役は、幕末の史実をもとに札場が再構成したものです。実物のカードとは異なります。
