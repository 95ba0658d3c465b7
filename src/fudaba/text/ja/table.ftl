table-sound = 効果音
table-vibration = 振動
table-sound-on-silent = 消音モードでも鳴らす（再生中の音楽は止まります）
table-remarks = ボットのひとこと
table-hide-hand = 手札を隠す
table-show-hand = 手札を表に戻す
table-peek = タップで5秒見る

## The prompt

table-your-move = あなたの番
table-move-of = { $seats }の番
table-waiting-for = { $count ->
    [1] { $seats }を待っています
   *[other] あと{ $count }人を待っています
}
table-seconds-left = 残り{ $count }秒
table-paused = 一時停止中
table-hint = ヒントをもらう
table-hinted = おすすめ
table-hint-more = くわしく
table-hint-close = ヒントを閉じる
table-hint-wait = 今は様子を見るのがよさそうです。

## Seats and cards

table-you = あなた
table-bot = ボット
table-away = 代打中
table-offline = 切断中
table-awaited = 考え中
table-dealer = 親
table-dealer-seal = 親
table-you-deal = あなたが親
table-cards = { $count }枚
table-points = { $count }点
table-hand = 手札{ $count }枚
table-playable = （選べます）
table-open-hands = 全員の手札

## Janken

table-janken = じゃんけん、ぽん
table-rock = グー
table-scissors = チョキ
table-paper = パー
table-dealer-is = 親は{ $name }

## The result

table-result = 結果
table-result-seal = 勝負
table-you-win = あなたの勝ち！
table-winners = { $seats }の勝ち
table-drawn = 引き分け
table-rank = { $rank }位
table-see-result = 結果を見る
table-see-table = 結果を閉じて場を見る

## A first game

table-guide = 手ほどき
table-guide-seal = 指南
table-begin = はじめる
table-end-guide = 手ほどきを終える
