solve-working = 解析しています
solve-kept = { $seconds }秒で解析し、{ $path } に保存しました。
solve-not-this-game = { $name } は局面が多すぎて解析できません。解析できるゲーム: { $choices }
solve-bad-gap = --gap には { $low } から { $high } までの数を指定してください。
solve-cannot-keep = 解析の結果を { $path } に保存できません（{ $cause }）。

## On the deck page

solve-title = { $game }を解析する
solve-title-rules = このハウスルールの{ $game }を解析する
solve-about = 解析したデッキでは、「つよい」ボットが最善の手を打ち、ヒントの確率が推定から厳密解に変わります。カードや役の名前を変えても、解析し直す必要はありません。
solve-start = 解析を始める
solve-not-yet = まだ解析していません。数分かかります。
solve-going-on = 解析しています。このページを閉じても続きます。
solve-in-line = 順番を待っています（{ $place }番目）。このページを閉じても続きます。
solve-stopped = 解析が途中で止まりました。サーバーのメモリに、1 GBほどの空きが必要です。
solve-full = このサーバーには、これ以上解析の結果を保存できません。
solve-no-solver = このゲームは解析できません。
solve-shipped = 標準デッキは解析済みです。
solve-needs-install = ブラウザだけでは解析できません。パソコンに札場を入れると、このデッキも解析できます。
