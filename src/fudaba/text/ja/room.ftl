room-title = 部屋 { $code }
room-description = カードゲームの部屋に招待されています。名前を入れるだけで参加できます。
room-entering = 部屋につないでいます…
room-loading = 読み込んでいます…
room-not-loaded = 読み込めませんでした。通信状態を確かめて、もう一度お試しください。
room-reload = 再読み込み

## The way in

room-name = あなたの名前
room-door-title = 札場へようこそ
room-door-help = この部屋の人に表示されます。あとで変えられます。
room-door-enter = 部屋に入る
room-door-return = この画面で続ける
room-door-handoff = 別の端末から席を引き継ぐ
room-door-take-over = 引き継ぐ

## Inviting

room-invite = 招待する
room-code = 部屋のコード
room-invite-help = リンクかQRコードで招待できます。
room-invite-link = 招待リンク
room-invite-only-here = このリンクは、このコンピューターでしか開けません。ほかの端末を招くには、fudaba serve --lan で起動してください。
room-qr = リンクのQRコード
room-copy = リンクをコピー
room-copied = コピーしました
room-copy-by-hand = リンクを選択しました。長押しか Ctrl+C でコピーしてください。
room-share = 送る
room-handoff = 別の端末へ移る
room-handoff-help = 移りたい端末でQRコードかリンクを開くと、手札も成績もそのまま引き継げます。部屋 { $room } の入口でコードを入力してもかまいません。
room-handoff-code = 引き継ぎコード
room-handoff-limit = { $minutes }分以内に一度だけ使えます。人には教えないでください。
room-handoff-link = 引き継ぎリンク

## People

room-people = 参加者
room-seated = 対戦する人（{ $count }人）
room-watching = 観戦する人（{ $count }人）
room-watching-help = 観戦中は、場に出ている札だけが見えます。席が足りないときは、一戦ごとに交代します。
room-watcher = 観戦中
room-vacant = 空席（ボットが入ります）
room-add-bot = ボットを加える
room-you = あなた
room-host = ホスト
room-offline = オフライン
room-away = ボットが代打中
room-sitting-out = お休み
room-manage = { $name }の設定
room-yourself = 名前と席
room-rename = 変更
room-level = ボットの強さ
room-level-random = でたらめ
room-level-easy = やさしい
room-level-normal = ふつう
room-level-hard = つよい
room-seat = 次の勝負から席に着く
room-sit-out = 次の勝負から観戦にまわる
room-make-host = ホストを任せる
room-remove = 部屋から外す
room-remove-help = { $name }を部屋から外します。勝負の途中なら、続きはボットが打ちます。

## The next game

room-next-game = 次の勝負へ
room-change-game = ゲームを変える
room-rules = 遊び方
room-rules-of = { $game }の遊び方
room-rules-page = 別のタブで開く
room-your-move-return = あなたの番です。卓に戻る
room-house-rules = ルール設定
room-edit-rules = ルールやデッキを変える
room-edit-rules-done = 完了
room-link-lab = 実験室で測る
room-link-print = 印刷
room-link-arrangement = このルールのリンク
room-start = 始める
room-table-size = { $size }人で対戦{ $bots ->
    [0] { "" }
   *[other] （うちボット{ $bots }人）
}
room-you-watch = あなたは観戦です
room-waiting-for-host = ホストの{ $name }が始めるのを待っています
room-rematch = もう一勝負
room-next-lineup = 次の顔ぶれ：{ $names }
room-to-lobby = 待合室へ
room-replay = リプレイ

## Standings

room-standings = 通算成績
room-standings-none = 勝負が終わると、ここに成績が並びます。
room-standings-help = 一戦ごとに、自分より下の順位の人数が点になります。
room-standings-rank = 順位
room-standings-name = 名前
room-standings-games = 対戦
room-standings-wins = 勝ち
room-standings-points = 点
room-results = これまでの勝負
room-result-winners = 勝ち：{ $names }

## During a game

room-caution = このまま進めますか？
room-caution-go = 進める
room-pause = 一時停止
room-resume = 再開する
room-abandon = 勝負を中止
room-abandon-help = いまの勝負を打ち切って、全員で待合室に戻ります。成績には数えません。
room-abandon-go = 中止する
room-leave = 部屋を出る
room-leave-help = 部屋を出ると、席と成績はなくなります。勝負の途中なら、続きはボットが打ちます。少し離れるだけなら、このページを閉じても戻ってこられます。
room-leave-go = 部屋を出る
room-banner-offline = 接続が切れました。つなぎ直しています…
room-retry = 再接続
room-banner-paused = 一時停止中です
room-banner-away = ボットが代わりに打っています
room-back = 席に戻る
room-title-your-move = ▶ あなたの番
room-title-their-move = { $name }の番
room-title-paused = 一時停止中
room-title-over = 勝負あり

## The log and the chat

room-side = 経過とチャット
room-log = 経過
room-chat = チャット
room-chat-unread = チャット（未読{ $count }件）
room-chat-empty = まだ発言はありません。
room-chat-text = メッセージ
room-chat-send = 送信
room-chat-sending = 送信中…
room-said = { $name }：{ $text }
room-quick-hello = よろしく
room-quick-nice = お見事！
room-quick-wait = 待って
room-quick-thanks = ありがとう
room-news-came = { $name }が入室しました
room-news-left = { $name }が退室しました
room-news-host = { $name }がホストになりました
room-you-are-host = あなたがホストになりました。
