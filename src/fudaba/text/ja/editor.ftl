editor-title = デッキを作る
editor-lead = お手持ちのカードを写すことも、新しく考えることもできます。作ったデッキは、四つのゲームと役の稽古にそのまま使えます。
editor-blank = 白紙から作る
editor-upload = Excel等を開く
editor-paste = 貼り付け
editor-download = 書き出す
editor-restore = 変更を捨てる
editor-use = このデッキを使う
editor-cards = カード
editor-yaku = 役
editor-cards-help = カードをタップすると書き換えられます。何セット使う場合でも、入力は1セット分だけです。
editor-yaku-help = 役を使うのは{ -yaku-game }だけです。
editor-add-cards = カードを追加
editor-add-yaku = 役を追加
editor-kept = 自動保存済み
editor-kept-new = 新しいデッキの下書き
editor-saving = 保存しています…
editor-blank-question = 白紙から作り直しますか？
editor-restore-question = 変更を捨てますか？
editor-discard-help = まだ保存していない入力が消えます。消したあとでも、「元に戻す」で取り戻せます。
editor-outdated = これは「{ $name }」の以前の版です。
editor-open-current = 最新の版を開く
editor-unchanged = 変更はありません

## Remarks

editor-mistake = 要修正
editor-warning = 注意
editor-mistakes = 直すところが{ $count }件
editor-warnings = 気になる点が{ $count }件
editor-where = { $part ->
    [cards] カード
   *[yaku] 役
}{ $number }「{ $name }」の{ $column }：
editor-mend-first = 先に、一覧にあるところを直してください。
editor-file-problems = ファイルに読み取れないところがありました。
editor-unplayable = { $game }は、標準ルールのままでは遊べません。{ $cause }
editor-odds = { $percent }（{ $hands }通り中{ $held }通り）

## One entry

editor-edit-cards = カードの入力
editor-edit-yaku = 役の入力
editor-unnamed = 名前なし
editor-column-name = 名前
editor-column-reading = よみ（任意）
editor-column-english = 英語名（任意）
editor-column-kind = 種類
editor-column-group = 所属（任意）
editor-column-attribute = 属性
editor-column-number = 数字
editor-column-effect = { -effect-game }の効果
editor-column-points = 点数
editor-column-all_of = 必須
editor-column-one_of = いずれか1枚
editor-column-weakness = 弱点
editor-mark-all_of = 必須
editor-mark-one_of = いずれか
editor-mark-weakness = 弱点
editor-hint-all_of = この役に必ず要るカードをタップします。
editor-hint-one_of = どれか1枚あればよいカードをタップします。
editor-hint-weakness = 相手が持つと役を奪われるカードをタップします。
editor-no-effect = なし
editor-points = { $points }点
editor-card-count = { $count }枚
editor-swap = 「{ $guess }」に直す
editor-drop = 「{ $name }」を外す
editor-copies = 同じカードが2枚以上要る役
editor-another-copy = { $name }をもう1枚
editor-previous = 前へ
editor-next = 次へ
editor-add-next = 次を追加
editor-done = 完了
editor-remove = 削除

## Files and saving

editor-read-cards-yaku = カードと役を読み込みました。
editor-read-cards = カードを読み込みました。役は元のままです。
editor-read-yaku = 役を読み込みました。カードは元のままです。
editor-download-help = Excel のブックには、カードと役の両方が入っています。2つの CSV も内容は同じです。
editor-saved = デッキを保存しました
editor-saved-help = この端末では、どのページもこのデッキになります。遊ぶゲームを選んでください。
editor-replaced = 前の版と置き換えました。
editor-keep-both = 前の版も残す
editor-paste-title = 表を貼り付ける
editor-paste-label = 表計算ソフトでコピーしたセル
editor-paste-help = 見出しの行も一緒にコピーしてください。カードの表と役の表は、片方ずつでも構いません。
editor-accept = 読み込む
editor-replaces = { $parts ->
    [cards] 入力中のカード
    [yaku] 入力中の役
   *[cards-yaku] 入力中のカードと役
}は置き換わります。

## My decks

editor-my-decks = マイデッキ
editor-my-decks-help = 選んだデッキは、この端末のどのページでも使われます。人からもらったリンクは、そのリンクのデッキで開きます。
editor-deck-name = デッキの名前
editor-rename-deck = 「{ $name }」の名前を変える
editor-remove-deck = 「{ $name }」を削除
editor-remove-deck-help = この端末の一覧から、下書きごと消えます。このデッキを使っている部屋やリンクは、そのまま使えます。
editor-open = デッキを編集する
editor-own-effect = 自分で作る
editor-new-effect = 新しい効果
editor-patterns = パターンで決める（同じ属性、連番、合計など）
editor-column-pattern = 役のパターン
editor-column-weakness_pattern = 弱点のパターン
editor-says-pattern = { $words }と、役になります。
editor-says-weakness_pattern = 相手の手札で、{ $words }と、奪われます。

editor-balance = 役のバランス
editor-balance-help = { $count ->
    [0] そろいにくい役ほど点数が高く、つり合いが取れています。
   *[other] そろいにくい役ほど高くなるように点数を並べ替えると、{ $count }個の役が変わります。
}
editor-balance-apply = おすすめの点数にする
editor-balance-applied = { $count }個の役の点数を変えました。「元に戻す」で取り消せます。
editor-balance-measure = ボットの対戦で調べる

## Pictures

editor-column-image = 画像
editor-column-framed = 枠つき
editor-image-add = 写真・画像を付ける
editor-image-change = 画像を変える
editor-image-remove = 画像を外す
editor-image-framed = 枠と名前を重ねる
editor-back-add = 裏面の画像を選ぶ
editor-back-change = 裏面を変える
editor-images = カードの画像
editor-images-help = 1枚ずつなら、カードをタップして撮影するか選びます。まとめて付けるには、ファイル名をカードの名前（裏面は「裏面」）にしてください。
editor-images-add = 画像をまとめて選ぶ
editor-images-left = 残り{ $count }枚…
editor-images-taken = { $count }枚の画像を付けました。
editor-images-unused = 使えなかったファイル
editor-image-failed = { $name }：{ $cause }
editor-image-no-card = この名前のカードがありません。
editor-image-too-large = ファイルが大きすぎます。{ $megabytes }MBまでにしてください。
editor-image-too-many-pixels = 画素数が多すぎます。{ $megapixels }メガピクセルまでに縮小してください。
editor-image-unreadable = 画像として読めません。JPEGかPNGのファイルを使ってください。
editor-crop = 画像の切り抜き
editor-crop-help = 画像を動かして、カードに合わせてください。
editor-zoom = 拡大
editor-tilt = 傾き
editor-turn = 90度回す
editor-crop-done = これにする
editor-download-zip = 画像も一緒に持ち出せるのは deck.zip です。
