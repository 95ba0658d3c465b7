table-sound = 効果音
table-vibration = 振動
table-hide-hand = 手札を隠す
