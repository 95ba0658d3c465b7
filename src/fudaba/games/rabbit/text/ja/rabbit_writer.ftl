rabbit_writer-write-explain = 手札の説明を書く
rabbit_writer-example-explain = 例：小さい数が多め
rabbit_writer-write-question = 質問を書く
rabbit_writer-example-question = 例：奇数は何枚？
rabbit_writer-write-answer = 答えを書く
rabbit_writer-write-debate = 自由に発言
rabbit_writer-say = 発言

## What the referee makes of it

rabbit_writer-reading = 読み取り中…
rabbit_writer-read-as = 読み取り
rabbit_writer-unread = 意味は読み取れませんでしたが、このまま送れます。
rabbit_writer-unread-by-bots = 読み取れません。送れますが、ボットには通じません。
rabbit_writer-no-referee = いまは読み取れませんが、このまま送れます。
rabbit_writer-cost = 情報
rabbit_writer-too-costly = 情報{ $cost }つ分ですが、残りは{ $left }つです。
rabbit_writer-again = よければ、もう一度押すと送ります。
rabbit_writer-say-anyway = このまま言う
