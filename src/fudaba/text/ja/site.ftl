site-name = 札場
site-description = リンクひとつで友だちと遊べる、五つのカードゲーム。登録もアプリもいりません。
site-skip = 本文へ移動
site-menu = メニュー
site-theme = 画面の明暗を切り替える
site-other-language = English
site-close = 閉じる
site-credits = { -credits }
site-cancel = やめる
site-deck = デッキ
site-deck-here = このページのデッキ
site-deck-change = 変更
site-deck-standard = 標準デッキ
site-deck-linked = リンクで指定されたデッキ
site-deck-earlier = { $name }（以前の版）

## Navigation

site-nav-main = 主なページ
site-nav-all = すべてのページ
site-games = ゲーム
site-section-play = 遊ぶ・覚える
site-section-make = 工夫する
site-section-real = 本物の札で
site-nav-home = 遊ぶ
site-nav-home-note = 部屋を作る、部屋に入る
site-nav-rules = 遊び方
site-nav-rules-note = 五つのゲームのルール
site-nav-progress = 入門と戦績
site-nav-progress-note = 入門コースと、これまでの記録
site-nav-board = 掲示板
site-nav-board-note = みんなのアレンジルール
site-nav-deck = デッキ
site-nav-deck-note = 自分の札と役を作る
site-nav-lab = 実験室
site-nav-lab-note = ルールの効き目をボットで測る
site-nav-online = オンラインで遊ぶ
site-nav-online-note = 離れた友だち・掲示板・印刷
site-nav-print = 印刷
site-nav-print-note = ルール表・役一覧・札のPDF

## Cards, as a screen reader says them

site-card = { $name }（{ $attribute }の{ $number }）
site-card-with-effect = { $card }、{ $effect }

## When something goes wrong

site-needs-scripts = このページには JavaScript が必要です。ブラウザの設定で有効にしてください。
site-scripts-failed = ページをうまく読み込めませんでした。通信状態を確かめて、再読み込みしてください。直らないときは、新しい Safari か Chrome でお試しください。
site-other-tab = 別のタブでの変更を読み込みました。確かめてから、もう一度操作してください。
site-in-line = LINEの中で開いています。席や下書きは、ふだんのブラウザには引き継がれません。
site-in-line-leave = ブラウザで開く
site-working = この端末で計算しています…
site-waiting = サーバーの応答を待っています…
site-waiting-busy = 混み合っています。空いたら自動で続けます…
site-unreachable = サーバーにつながりませんでした。入力した内容は残っています。
site-go-back = 前のページへ
site-go-home = トップへ
site-error-missing = ページが見つかりません
site-error-refused = 受け付けられませんでした
site-error-busy = 混み合っています
site-error-broken = 問題が起きました
