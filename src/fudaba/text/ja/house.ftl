house-heading = { $game }のハウスルール
house-presets = おすすめの設定
house-allowed = 指定できる値：{ $values }
house-any-card = カードの名前
house-any-text = { $high }文字までの言葉
