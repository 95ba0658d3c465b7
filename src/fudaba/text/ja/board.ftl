board-title = 遊び方掲示板
board-lead = みんなが見つけたアレンジルールと自作デッキです。そのまま遊ぶことも、写して手を加えることもできます。
board-all-games = すべて
board-search = 掲示板を検索
board-search-hint = 題名・ルール・カード・役
board-order = 並び順
board-order-new = 新着順
board-order-played = 人気順
board-write = アレンジを投稿する
board-found = { $count }件
board-empty = まだ投稿がありません。ルールを変えて遊んでみて、面白かったらここで教えてください。
board-no-match = 「{ $words }」に当てはまる投稿はありません。
board-show-all = すべての投稿を見る
board-presets = 札場のおすすめ
board-ours = 札場製
board-pages = ページ
board-earlier = 前へ
board-later = 次へ
board-page = { $page } / { $pages } ページ

## A post

board-anonymous = 名無しの志士
board-yours = あなたの投稿
board-played = { $count ->
    [0] まだ遊ばれていません
   *[other] { $count }回遊ばれました
}
board-more-changes = ほか{ $count }件
board-own-deck = 自作デッキ
board-change = 写してアレンジ
board-back = 掲示板に戻る
board-figures = ボットで測った目安
board-figures-waiting = ただいま測定中です。少したってから開き直してください。
board-figures-none = このルールは1回の勝負が長すぎるため、測定できませんでした。
board-figures-more = 標準ルールと比べる
board-sheets = 印刷用のPDF
board-sheet-rules = ルール表
board-sheet-cards = カード
board-sheet-more = 用紙を選ぶ
board-see-yaku = このデッキの役を見る

## Writing

board-compose = 掲示板に投稿する
board-edit-heading = 投稿を編集する
board-field-title = 題名
board-field-description = どんなアレンジか、遊んでみた感想
board-field-author = お名前（任意）
board-description-example = 例：初めての人がいるときに。すぐ決着がつき、最後まで逆転があります。
board-public = 投稿は、このサイトを開ける人なら誰でも読めます。編集と削除はこのブラウザからできます。
board-draft-back = 書きかけの続きです。
board-draft-other = 以前の書きかけ「{ $title }」があります。
board-draft-take = これを使う
board-draft-discard = 書きかけを捨てる
board-draft-discard-help = 入力した文章は元に戻せません。
board-send = 投稿する
board-save = 保存する
board-edit = 文章を直す
board-edit-rules = ルールを直す
board-remove = 投稿を削除する
board-remove-sure = 削除すると元に戻せません。ルールへのリンクは引き続き使えます。
board-author-link = 編集用リンクをコピー
board-author-link-help = 編集用リンクを開いた人は、この投稿を編集・削除できます。Safariは、7日ほど開かなかったサイトの記録を消します。リンクを控えておき、ほかの人には教えないでください。

## Refusals

board-no-such-post = この投稿は見つかりません。削除された可能性があります。
board-not-yours = この投稿を変更できるのは、投稿した本人だけです。
board-closed = 現在、投稿と編集の受け付けを停止しています。
board-full = 投稿が上限の{ $high }件に達しています。
board-needs-title = 題名を入力してください。
board-too-long = 「{ $field }」は{ $high }文字までです（今は{ $count }文字です）。

## The commands

board-removed = { $id } を削除しました。
board-no-such-id = 「{ $id }」という投稿がないため、何も削除しませんでした。
board-now-open = 投稿を受け付けています。
board-now-closed = 投稿と編集の受け付けを停止しています。閲覧と、本人による削除はできます。
board-no-store = { $path } にデータベースがありません。サーバーと同じ --data か --database を指定してください。

board-may-share = カードの画像も載せる（公開してよい画像です）
board-may-share-help = ほかの人の絵や市販のカードの写真は、許可がなければ載せないでください。チェックしなければ、画像を外したデッキを投稿します。
board-no-such-image = 画像「{ $id }」はありません。
