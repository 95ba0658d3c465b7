home-title = リンクひとつで、札を囲もう。
home-lead = 幕末の札で遊ぶ四つのゲームと、ウルフを探す推理ゲーム。登録もアプリもいりません。
home-join-label = 部屋のコードで入る
home-join-placeholder = コード
home-join = 入る

home-recent = 最近の部屋
home-name-separator = 、
home-just-now = たった今
home-forget = 部屋 { $code } を一覧から消す
home-forgotten = 一覧から消しました。席は残っています。
home-undo = 元に戻す

home-games = ゲーム
home-suggested = まずはこれ
home-players = { $low }〜{ $high }人
home-players-exactly = { $low }人
home-bots = ボットと遊ぶ
home-friends-here = みんなで遊ぶ
home-friends = 友だちと遊ぶ
home-guided = 案内つき練習
home-rules = 遊び方

home-name = あなたの名前
home-bots-title = { $game }をボットと
home-table-size = 人数
home-table-of = { $count }人（あなたとボット{ $bots }人）
home-deal = 始める
home-friends-title = { $game }を友だちと
home-friends-help = 部屋を作ると、招待リンクとQRコードが出ます。ゲームやルールはあとから変えられます。
home-make-room = 部屋を作る
home-devices = 使う端末
home-own-devices = それぞれの端末
home-one-device = この1台
home-people = { $count }人{ $bots ->
    [0] { "" }
   *[other] （とボット{ $bots }人）
}
home-person = { $number }人目の名前

home-more = もっと楽しむ
home-more-board = アレンジを探す
home-more-board-help = 掲示板に投稿されたルールで、すぐに遊べます。
home-more-deck = デッキを作る
home-more-deck-help = 手持ちの札や、自分で考えた役を登録できます。
home-more-online = オンラインで遊ぶ
home-more-online-help = 離れた友だちとの対戦や、掲示板、印刷について。
home-more-print = 印刷する
home-more-print-help = 札もルール表も、コンビニで刷れるPDFに。
home-more-replay = 記録を開く
home-more-replay-help = 保存しておいた勝負を、一手ずつ見返せます。
