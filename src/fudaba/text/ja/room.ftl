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
room-as-screen = テーブルの画面にする
room-door-take-over = 引き継ぐ
room-is-this-you = ご本人ですか？
room-is-this-you-help = この部屋には「{ $name }」さんの席があります。ご本人なら、ホストの確認のあと、席と成績をこの端末に引き継げます。
room-this-is-me = はい、本人です
room-not-me = いいえ、別の人です
room-other-name = 名前を入れ直す
room-you-are-called = この部屋での名前は「{ $name }」になりました。メニューから変えられます。
room-wait = ホストの返事を待っています
room-wait-knock-help = ホストが承認すると、そのまま部屋に入れます。この画面を開いたままお待ちください。
room-wait-claim-help = ホストが確認すると、元の席に戻れます。元の端末が手元にあれば、そのメニューの「別の端末へ移る」からも移れます。
room-wait-host-seat-help = ホストの席を渡せるのは、ホスト本人だけです。元の端末やブラウザでこの部屋を開き、メニューの「別の端末へ移る」を選んでください。
room-wait-offline = ホストはいまオフラインです。ホストが戻るか、ほかの参加者が代行するまで、返事は来ません。ホストに声をかけてみてください。
room-enter-as-another = 別の人として入る
room-stop-waiting = 待つのをやめる

## Keeping the door

room-who-enters = 入室の設定
room-door-open = だれでも
room-door-ask = 承認制
room-door-closed = 締め切る
room-door-open-help = リンクかコードを知っている人は、だれでも入れます。
room-door-ask-help = 新しく来た人は、あなたが承認すると入れます。いまの参加者は自由に戻れます。
room-door-closed-help = 新しい人は入れません。いまの参加者は自由に戻れます。
room-new-code = コードを変える
room-new-code-help = これまでのリンク、QRコード、コードでは、新しい人が入れなくなります。いまの参加者、勝負、成績はそのままです。
room-knocking = 入室待ち{ $count }
room-knocks = 入室を待っている人
room-knock = 「{ $name }」さんが入室を希望しています。
room-knock-screen = テレビかタブレットが、テーブルの画面としての接続を希望しています。
room-claim = 「{ $name }」さんだという人が、別の端末から来ています。席を渡すと、手札と成績もその端末に移ります。
room-claim-online = { $name }さんは、いまも元の端末からつながっています。本人に確かめてください。
room-claim-yours = あなた自身の席です。渡すと、ホストの役もその端末に移ります。
room-claim-absent-host = ホストと同じ名前ですが、代行中はホストの席を渡せません。ご本人なら、別の人として入れてから、ホストを任せられます。
room-admit = 入れる
room-admit-claim = 本人なので席を渡す
room-admit-new = 別の人として入れる
room-turn-away = 断る

## Inviting

room-invite = 招待する
room-code = 部屋のコード
room-invite-help = { $door ->
   *[open] リンクかQRコードで招待できます。
    [ask] 入室にはホストの承認が必要です。
    [closed] いまは参加を締め切っています。
}
room-invite-needs-server = この部屋は、この端末の中にだけあります。ほかの端末から入るには、サーバーが必要です。
room-invite-where = オンラインで遊ぶには
room-invite-link = 招待リンク
room-invite-only-here = このリンクは、このコンピューターでしか開けません。
room-invite-not-owner = このリンクは、このコンピューターでしか開けません。友だちを招くには、札場を起動した画面に出ている「招待する人用のリンク」を、このブラウザで一度開いてください。
room-qr = リンクのQRコード
room-to-screen = テレビやタブレットに映す
room-screens = テーブルの画面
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
room-absent = いまいない人（{ $count }人）
room-absent-help = オフラインの間は、札を配りません。戻ると、次の勝負から入れます。
room-watcher = 観戦中
room-vacant = 空席（ボットが入ります）
room-add-person = この端末で遊ぶ人を加える
room-here = この端末
room-shares = { $name }の端末
room-sharers-go-too = 同じ端末の{ $names }も、いっしょに部屋を出ます。
room-add-bot = ボットを加える
room-you = あなた
room-host = ホスト
room-stand-in = ホスト代行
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
room-benched = ホストがあなたを観戦にしています。席に着くには、ホストに頼んでください。
room-sit-out = 次の勝負から観戦にまわる
room-make-host = ホストを任せる
room-remove = 部屋から外す
room-remove-help = { $name }を部屋から外します。勝負の途中なら、続きはボットが打ちます。{ $door ->
    [open] 勝手に戻れないよう、入室は承認制に変わります。
   *[other] { "" }
}

## The next game

room-next-game = 次の勝負へ
room-change-game = ゲームを変える
room-not-carried-over = そのため、デッキかルールの一部を引き継がずに、ゲームを変えました。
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
room-absent-left-out = オフラインの{ $count }人は入りません
room-waiting-for-host = ホストの{ $name }が始めるのを待っています
room-rematch = もう一勝負
room-next-lineup = 次の顔ぶれ：{ $names }
room-next-without = オフラインのため次は入りません：{ $names }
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
room-result-draw = 引き分け
room-has-left = 退室済み

## During a game

room-caution = このまま進めますか？
room-caution-go = 進める
room-pause = 一時停止
room-resume = 再開する
room-abandon = 勝負を中止
room-abandon-help = いまの勝負を打ち切って、全員で待合室に戻ります。成績には数えません。
room-abandon-go = 中止する
room-leave = 部屋を出る
room-leave-help = 部屋を出ると、席はなくなります。成績は部屋に残ります。勝負の途中なら、続きはボットが打ちます。少し離れるだけなら、このページを閉じても戻ってこられます。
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
room-news-came = { $name }さんが入室しました。
room-you-stand-in = ホストが戻るまで、あなたが代行します。
room-you-are-host = あなたがホストになりました。
room-program = 外部ボット
room-knock-program = 外部ボット「{ $name }」が入室を希望しています。
