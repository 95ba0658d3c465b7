## Requests

server-no-such-page = このアドレスのページはありません。
server-bad-request = このアドレスでは、その操作は受け付けていません。
server-malformed = 送られた内容を読み取れませんでした（{ $cause }）
server-too-large = データが大きすぎます。上限は { $kilobytes } KB です。
server-too-fast = 短い間に操作が続きました。少し待ってから、もう一度お試しください。
server-busy = サーバーが混み合っています。少し待ってから、もう一度お試しください。
server-will-retry = このままお待ちください。数秒ごとに自動で開き直します。
server-bad-host = アドレスのホスト名が正しくありません。
server-cross-site = ほかのサイトからの操作は受け付けていません。札場のページを開いて、やり直してください。
server-fault = サーバーで問題が起きました。もう一度お試しください。
server-store-down = いまサーバーに保存できないため、この操作は反映されていません。少し待ってから、もう一度お試しください。
server-no-such-deck = そのデッキはこのサーバーにありません。リンクが途中で切れていないか確かめてください。
server-too-many-decks = このサーバーには、これ以上デッキを保存できません。管理者にお知らせください。
server-no-such-record = その記録はありません。記録は勝負が終わってから見られます。

## Coming and going

server-no-such-room = 部屋が見つかりません。コードを確かめてください。長く使われていない部屋は削除されます。
server-room-damaged = この部屋の保存データを読み取れません。新しい部屋を作ってください。
server-room-full = この部屋は満員です（ボットを含めて{ $high }人まで）。
server-unknown-token = この端末の席はもうありません。名前を入れて、入り直してください。
server-bad-handoff = 引き継ぎコードが違うか、使用済みか、期限切れです。元の端末でもう一度発行してください。
server-hello-first = 最初のメッセージは「hello」にしてください。
server-removed = ホストの操作により、部屋から退出しました。
server-left = 部屋を出ました。
server-moved = 席を別の端末に引き継ぎました。
server-too-many-tabs = この部屋を開いているタブが多いため、このタブの接続を切りました。
server-too-many-connections = 接続が混み合っています。まもなくつなぎ直します。
server-silent = 応答が途絶えました。つなぎ直しています。
server-reconnect = 部屋につなぎ直しています。
server-screen-name = テーブルの画面
server-screen-only-shows = テーブルの画面からは、操作も発言もできません。
server-too-many-screens = 一つの部屋につなげる画面は{ $high }台までです。
server-door-closed = この部屋は、新しい参加を締め切っています。
server-turned-away = ホストが入室を見送りました。
server-not-admitted = まだこの部屋に入っていません。
server-name-taken = この部屋には、もう「{ $name }」さんがいます。
server-no-such-knock = その人はもう入室を待っていません。
server-new-code = 部屋のコードが変わりました。新しいコードに移ります。
server-code-changed = この部屋のコードは変わりました。ホストから新しい招待をもらってください。

## What has happened in a room

server-news-left = { $name }さんが部屋を出ました。
server-news-removed = ホストが{ $name }さんを退出させました。
server-news-screen-came = テーブルの画面がつながりました。
server-news-screen-left = テーブルの画面が表示をやめました。
server-news-screen-removed = ホストがテーブルの画面を外しました。
server-news-renamed = { $old }さんが名前を「{ $name }」に変えました。
server-news-benched = ホストが{ $name }さんを観戦にしました。
server-news-host = { $name }さんがホストになりました。
server-news-stand-in = { $absent }さんがオフラインのため、{ $name }さんがホストを代行します。
server-news-host-back = { $name }さんが戻り、ホストに復帰しました。
server-news-game-ended = { $name }さんが勝負を中止しました。成績には数えません。
server-news-door-open = 招待を知っている人は、だれでも入れるようになりました。
server-news-door-ask = 新しく入るには、ホストの承認が必要になりました。
server-news-door-closed = 新しい参加を締め切りました。
server-news-new-code = 部屋のコードが変わりました。前の招待は使えません。

## In a room

server-default-name = 旅人
server-name-length = 名前は{ $high }文字までです。
server-host-only = この操作はホストだけができます。
server-host-will-return = ホストの代行中は、元のホストを退出させたり、その席をほかの端末に渡したりできません。
server-benched = ホストがあなたを観戦にしています。席に着くには、ホストに頼んでください。
server-no-such-member = その人はもう部屋にいません。
server-not-a-bot = その人はボットではありません。
server-bot-cannot-host = ボットはホストになれません。
server-game-on = まだ勝負の途中です。終わるのを待つか、中止してからにしてください。
server-no-game = いまは勝負をしていません。
server-game-too-long = この勝負は手数の上限に達しました。ホストが中止すれば、新しく始められます。
server-paused = 一時停止中です。
server-nobody-seated = 始めるには、だれか一人は席についてください。
server-no-hints = ヒントは、相手が全員ボットのとき、自分の番に使えます。
server-game-lost = データの破損かサーバーの不具合のため、前の勝負を再開できませんでした。成績には数えません。
server-rules-reset = 設定されていたルールやデッキが使えなくなったため、標準のルールに戻しました。

## Running a server

server-serving = 札場を開きました：{ $url }
server-serving-lan = 同じネットワークの人は、ここから入れます：{ $url }
server-serving-public = 招待に使うアドレス：{ $url }
server-serving-stop = Ctrl+C で終了します。途中の勝負は、次の起動時に続きから遊べます。
server-no-lan = ネットワークのアドレスが見つかりません。このコンピューターからだけ接続できます。
server-cannot-listen = ポート { $port } を使えません（{ $cause }）。--port で別の番号を指定してください。
server-bad-public-url = --public-url には https://cards.example.com のような、パスのないアドレスを指定してください。「{ $value }」は使えません。
server-no-such-limit = 「{ $name }」という上限はありません。{ $guessed ->
    [yes] 「{ $guess }」のことですか？
   *[no] { "" }
}
server-bad-limit = 上限 { $name } には 1 以上の整数を指定してください。「{ $value }」は使えません。
server-store-url = --database には postgresql://user@host/name や sqlite:///path/fudaba.db の形で指定してください。
server-store-driver = PostgreSQL を使うには、追加のインストールが必要です：pip install 'fudaba[postgres]'
server-store-unopened = データベース { $url } を開けません（{ $cause }）
server-store-in-use = { $path } は別の札場サーバーが使用中です。そちらを止めるか、--data で別の場所を指定してください。
server-store-newer = このデータベースのスキーマは { $found } ですが、この札場が扱えるのは { $known } までです。中身には手を付けていません。札場を更新してください。
server-store-cause = { $fault ->
    [foreign] データベースのファイルではありません
    [damaged] ファイルが壊れています
    [busy] ほかのプログラムが使っています
    [full] ディスクに空きがありません
    [readonly] 書き込みができません
    [unopened] ファイルの場所と権限を確かめてください
    [disk] ディスクの読み書きに失敗しました
    [password] ユーザー名かパスワードが違います
    [missing] その名前のデータベースはありません
    [denied] 権限がありません
    [version] サーバーと同じか、より新しい版の pg_dump が必要です
    [host] ホスト名が見つかりません
    [silent] データベースのサーバーにつながりません
   *[other] データベースがエラーを返しました
}。原文：{ $said }
server-backup-done = { $path } にバックアップしました。
server-backup-no-store = { $path } にデータベースがありません。
server-backup-exists = { $path } はすでにあります。別の名前を指定してください。
server-backup-no-pg-dump = PostgreSQL のバックアップには pg_dump が必要ですが、見つかりません。
server-backup-unwritten = { $path } に書き込めません（{ $cause }）
server-backup-failed = バックアップに失敗しました（{ $cause }）

server-image-removed = この画像は、サーバーの管理者が削除したため使えません。
server-too-many-images = このサーバーには、これ以上画像を保存できません。
