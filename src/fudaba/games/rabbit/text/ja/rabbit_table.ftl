rabbit_table-you-explain_order = 説明の順番（タップで入れ替え）
rabbit_table-you-question_order = 質問の順番（タップで入れ替え）
rabbit_table-you-explain = 手札を説明。嘘も自由です
rabbit_table-you-question = 相手を選んで、1つ質問
rabbit_table-you-debate = 2人の最終判断がそろうとダウト
rabbit_table-explain-aloud = 声に出して説明してください
rabbit_table-order = 順番：{ $seats }
rabbit_table-asks = { $seat }の質問「{ $words }」

## The board

rabbit_table-part-explain = 説明
rabbit_table-part-question = 質問
rabbit_table-part-debate = 討論
rabbit_table-claims = それぞれの説明と答え
rabbit_table-more = { $names }の発言
rabbit_table-asked = { $seat }「{ $words }」
rabbit_table-unanswered = 答えなし
rabbit_table-to-reword = 言い直し待ち
rabbit_table-left = 残り
rabbit_table-cost = 情報{ $count }つ
rabbit_table-to = { $target }へ
rabbit_table-aloud = （口頭）
rabbit_table-accuses = { $target }を糾弾中
rabbit_table-confirmed = { $target }で最終判断
rabbit_table-wolf = ウルフ
rabbit_table-rabbit = ラビット

## What a phrase can be about

rabbit_table-trait-odd = 奇数
rabbit_table-trait-even = 偶数
rabbit_table-trait-low = 小さい数
rabbit_table-trait-middle = 中くらい
rabbit_table-trait-high = 大きい数
rabbit_table-trait-prime = 素数
rabbit_table-trait-triple = 3の倍数
rabbit_table-trait-run = 連続
rabbit_table-trait-sum = 合計
rabbit_table-members-odd = 1 3 5 7 9 11
rabbit_table-members-even = 2 4 6 8 10
rabbit_table-members-low = 1〜4
rabbit_table-members-middle = 5〜7
rabbit_table-members-high = 8〜11
rabbit_table-members-prime = 2 3 5 7 11
rabbit_table-members-triple = 3 6 9
rabbit_table-members-run = 4と5など
rabbit_table-members-sum = 小・中・大

## Controls

rabbit_table-ready = この順で開始
rabbit_table-move-earlier = （1つ前へ動かす）
rabbit_table-move-last = （最後へ動かす）
rabbit_table-back = 選び直す
rabbit_table-end-explanation = 説明を終える
rabbit_table-ask-whom = { $seat }に聞く
rabbit_table-ask-aloud = 口頭で質問する
rabbit_table-no-question = 質問しない
rabbit_table-rephrase = 質問を言い直す
rabbit_table-answered = 答え終えた
rabbit_table-asked-nothing = 質問なし
rabbit_table-no-answer = 答えない
rabbit_table-accuse = { $seat }を糾弾
rabbit_table-withdraw = 糾弾を取り下げる
rabbit_table-confirm = 最終判断
rabbit_table-doubt = { $target }をダウト
rabbit_table-menu-line = 定型文
rabbit_table-menu-ask_repeat = 聞き直す
rabbit_table-menu-void = 反則
rabbit_table-ask_repeat = { $target }に説明をもう一度頼む
rabbit_table-void = { $target }の反則として、配り直しを求める
rabbit_table-repeat = 説明を繰り返す
rabbit_table-second-void = 配り直しに同意

## Round one screen

rabbit_table-dealt-in-secret = 手札を配りました
rabbit_table-for-your-eyes = 覚えたら、伏せてください
rabbit_table-you-are = あなたは{ $role }です
rabbit_table-look = 手札を見る
rabbit_table-everyone = 戻る
rabbit_table-accuse-them = を糾弾

## Ceremony

rabbit_table-accused-by = { $seat }が糾弾！
rabbit_table-again-please = { $target }さん、もう一度
rabbit_table-foul = { $target }さん、反則では？
rabbit_table-voided = 配り直し

## A first game. The introduction is the goal, then one step a line.

rabbit_table-intro =
    ジョーカーを持つ1人がウルフ。残る2人のラビットは、話の嘘からウルフを探します。
    札は1〜11とジョーカーが1枚ずつ。自分の札は、ほかの誰も持っていません。
    順に手札を説明し、1つずつ質問します。嘘をついてもかまいません。
    討論で2人が同じ相手を糾弾するとダウト。ウルフなら、ラビットの勝ちです。外すか時間切れなら、ウルフの勝ちです。
rabbit_table-tip-explain_order = 手札にジョーカーがあれば、あなたがウルフ。なければラビットです。
rabbit_table-tip-explain = 話せるのは●3つ分。ラビットは正直に、ウルフはジョーカーを別の数のつもりで。
rabbit_table-tip-question_order = 次は、1人1つずつ質問します。
rabbit_table-tip-question = 自分が多く持っている種類の枚数を聞くと、嘘が見つかりやすくなります。
rabbit_table-tip-answer = 答えが、先の説明と食い違っていないか確かめましょう。
rabbit_table-tip-debate = 3人分の枚数を足してみましょう。奇数は6枚、偶数は5枚しかありません。
