house-heading = { $game }のハウスルール
house-presets = おすすめの設定
house-allowed = 指定できる値：{ $values }
house-any-card = カードの名前
house-any-text = { $high }文字までの言葉

## The form

house-standard = 標準
house-standard-help = 原作どおりのルールで遊びます。
house-options = ルールをひとつずつ変える
house-rare = 細かい取り決め
house-changed = { $count }件変更
house-was = 標準：{ $standard }
house-idle = 今は効果なし
house-undo = 元に戻す
house-leave-out = この指定を外す
house-retry = もう一度試す

## The summary

house-summary = この卓のルール
house-differs = 標準ルールとの違い
house-no-changes = 標準ルールのままです。
house-size = { $low }人用
house-sizes = { $low }〜{ $high }人用

## The deck

house-deck = デッキ
house-deck-yours = 自作
house-deck-mine = マイデッキ
house-deck-own = 自作デッキ（カード{ $pictures }枚・役{ $count }個）
house-deck-label = { $name }ほか（{ $pictures }枚・役{ $count }個）
house-deck-upload = Excel・CSVを読み込む
house-deck-paste = 表を貼り付ける
house-deck-paste-help = 見出しの行も一緒にコピーして、カードの表の下に役の表を続けて貼り付けてください。
house-deck-edit = デッキを編集する
house-deck-reading = 読み込んでいます…
house-deck-read = デッキを読み込みました。
house-deck-mistakes = このままではデッキとして使えません。{ $lacks ->
    [file] CSV は2つのファイルをまとめて選んでください。
    [cells] カードの表と役の表を、続けて貼り付けてください。
   *[nothing] 次のところを直してください。
}
house-deck-mend = 編集画面で直す

## The arrangement's page

house-lead = おすすめから選んでも、ひとつずつ変えてもかまいません。このページのリンクを開けば、いつでも同じルールで遊べます。
house-play = ボットと遊ぶ
house-together = みんなで遊ぶ
house-invite = 友だちと遊ぶ
house-rule-page = 遊び方
house-lab = 効き目を測る
house-print = 印刷する
house-copy = リンクをコピー
house-copied = リンクをコピーしました。
house-copy-by-hand = リンクを長押ししてコピーしてください。
house-post = 掲示板に投稿する
house-update-post = このルールで投稿を更新する
house-invent = 作る
