progress-lead = 一段ずつ覚えて、腕前を確かめましょう。記録はこの端末に残ります。登録はいりません。
progress-course = 入門コース
progress-course-of = { $game }の入門コース
progress-course-help = 1回勝てば合格です。どの段から始めてもかまいません。
progress-course-done = 修了しました。おめでとうございます！
progress-count = 合格 { $count } / { $total }
progress-standard = 本番のルール
progress-standard-help = 原作どおりのルールで勝負します。
progress-against = 相手：{ $level }
progress-passed = 合格
progress-start = 挑戦する
progress-again = もう一度
progress-practice = 毎日の稽古

## On the home page, and under a match's result

progress-next = 次の一歩
progress-onward = 合格！ コースの続きへ
progress-back = コースに戻る
