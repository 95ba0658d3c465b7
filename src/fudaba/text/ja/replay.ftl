replay-title-of = { $game }のリプレイ
replay-description = 終わった勝負を、一手ずつ見返せます。
replay-open = 記録を開く
replay-open-help = リプレイの画面で保存した記録ファイルを選んでください。ファイルがサーバーに残ることはありません。
replay-file = 記録ファイル（.json）

## Stepping through

replay-previous = 一つ戻る
replay-next = 一つ進む
replay-play = 再生
replay-pause = 停止
replay-position = 再生位置
replay-side = 視点・振り返り・経過
replay-notes = 視点と振り返り
replay-seat = 視点
replay-all-open = 全員の手札を見る
replay-line-separator = { "" }
replay-share = 共有と保存
replay-share-help = いま見ている場面へのリンクです。リンクを知っている人は、部屋にも入れます。
replay-link = リプレイのリンク
replay-download = 記録を保存する
replay-download-help = 部屋がなくなったあとも、トップの「記録を開く」から見返せます。

## Better moves

replay-reviewing = もっとよい手を探しています… { $percent }%
replay-reviewed = { $count ->
    [0] はっきりした悪手は見つかりませんでした。
   *[other] もっとよい手が{ $count }か所で見つかりました。その席から見えていた情報だけで、ボットが見積もっています。
}
replay-no-debrief = このゲームには、くわしい振り返りがありません。
replay-frame = 場面 { $number }
replay-mark = 次の手は、「{ $made }」より「{ $better }」がよさそうです。{ $gain }。
replay-move-none = 何もしない
replay-move-other = 別の手

## A record as text

replay-private = （{ $seat }）{ $line }
replay-rank = { $rank }位　{ $seat }
replay-unfinished = この記録は、勝負の途中で終わっています。
replay-checked = 全{ $steps }手が、現在のルールどおりに再現できました。
replay-other-rules = 別の版のルールで遊ばれた勝負なので、記録に残っている経過をそのまま表示しています。
replay-altered = この記録は、壊れているか書き換えられています。書かれている経過をそのまま表示しています。
replay-unreadable = { $path } を読み込めません（{ $cause }）
replay-no-such-seat = この勝負の席は{ $high }人分です。
replay-too-long = 記録が長すぎて、この画面では開けません（上限は{ $high }手）。fudaba replay なら文章で読めます。
