## Figures. A game's own word for one is GAME_lab-figure-NAME.

lab-figure-minutes = 所要時間の目安
lab-figure-minutes-help = 人が遊んだ場合の見積もりです。
lab-figure-turns = 手数
lab-figure-seat_win_rate = { $item ->
    [1] 親
   *[other] { $item }番手
}
lab-figure-seat_win_rate-named = { $item }の勝率
lab-figure-seat_win_rate-help = 最初の親から時計回りに数えた席です。
lab-figure-bot_win_rate = { $item }
lab-figure-bot_win_rate-named = 「{ $item }」の勝率
lab-figure-bot_win_rate-help = ボットごとの勝率です。差が大きいほど、腕前がものを言います。
lab-figure-skill_win_rate = でたらめな相手への勝率
lab-figure-skill_win_rate-help = 「{ $bot }」1人と、でたらめに打つ相手との対戦です。高いほど、腕前がものを言います。
lab-figure-comeback_rate = 逆転勝ち
lab-figure-comeback_rate-help = 折り返しで先頭にいなかった人が勝った割合です。その時点で横並びの対戦と、同点で終わった対戦は除きます。
lab-figure-tie_rate = 同点の1位

## Numbers

lab-range = { $low }〜{ $high }
lab-change-range = { $low }〜{ $high }
lab-unit-percent = { $n }%
lab-unit-points = { $n }pt
lab-unit-turns = { $n }回
lab-unit-minutes = { $n }分

## The report

lab-title-simulate = { $name }の実験結果
lab-title-compare = { $name }のアレンジ比較
lab-scope-simulate = { $count }戦・{ $players }人・ボット：{ $bots }
lab-scope-compare = 同じ配りで{ $count }戦ずつ・{ $players }人・ボット：{ $bots }
lab-headline-basis = 「{ $bot }」のボット{ $players }人による{ $count }戦から
lab-arm-baseline = 変更前
lab-arm-changed = 変更後
lab-arm-only = このルール
lab-rule = { $label }：{ $value }
lab-deck = デッキ
lab-own-deck = 自作（{ $count }種）
lab-default-deck = 標準（{ $count }種）
lab-on-both-sides = どちらも{ $value }
lab-quoted = 「{ $text }」
lab-section-length = 長さ
lab-section-balance = 席順ごとの勝率
lab-section-skill = 腕前の効きめ
lab-section-suspense = 勝負のもつれ
lab-section-own = { $name }ならではの数字
lab-section-yaku = 役ごとの出やすさ
lab-section-changes = 変化 { $count }
lab-column-figure = 項目
lab-column-interval = 95%区間
lab-column-change = 差
lab-column-verdict = 判定
lab-is-changed = 変化あり
lab-is-noise = 誤差の範囲
lab-is-unclear = まだ不明
lab-is-same = 同じ
lab-is-not_comparable = 比較できず
lab-verdict-changed = { $count }項目に、明らかな違いが出ました。
lab-verdict-no_change = 明らかな違いは、ありませんでした。
lab-verdict-too_few_games = { $games }戦では少なすぎて、まだ分かりません。
lab-verdict-unfelt = このルールの違いは、ボットでは測れません。
lab-verdict-identical = 両方とも同じルール・同じデッキなので、違いは出ません。片方のルールを変えてください。
lab-verdict-length = 1戦の長さは、およそ{ $length }です。
lab-finding-up = { $what }：{ $before }から{ $after }に増えました。
lab-finding-down = { $what }：{ $before }から{ $after }に減りました。
lab-finding-level = { $what }：{ $before }と{ $after }で、はっきりした差はありません。
lab-finding-more = ほかにも{ $count }項目が変わりました。下の一覧にあります。
lab-finding-noise = { $count }項目の差は、誤差の範囲です。
lab-finding-all-same = { $count }戦を通して、どの数字もまったく同じでした。この変更が効く場面は、なかったようです。
lab-finding-play-more = 大きな違いがあっても、この対戦数では偶然と見分けられません。対戦を増やしてみてください。
lab-finding-few-games = 対戦数が少ないので、ほかの項目が変わるかどうかは、まだ分かりません。
lab-finding-idle = 「{ $label }」は、今の人数・デッキ・ルールの組み合わせでは効きません。
lab-finding-both-differ = ルールとデッキの両方が違うので、どちらの影響かは区別できません。
lab-unfelt-clock = { $rules }：ボットは考える時間に困らないので、人が感じる忙しさは数字に出ません。実際に遊んで確かめてください。
lab-unfelt-words = { $rules }：ボットは決まった言葉しか使わないので、言い方による違いは数字に出ません。実際に遊んで確かめてください。
lab-unfelt-memory = { $rules }：ボットは忘れたり探すのに迷ったりしないので、人にとっての難しさは数字に出ません。実際に遊んで確かめてください。
lab-finding-nine-in-ten = 10戦のうち9戦は、{ $count }分以内に終わります。
lab-finding-skill = でたらめに打つ相手に、「{ $bot }」は{ $rate }勝ちます。運だけなら{ $even }です。
lab-finding-even = 最初の席の勝率は{ $rate }です。互角の{ $even }との差は、誤差の範囲です。
lab-finding-uneven = 最初の席の勝率は{ $rate }です。互角の{ $even }とは、誤差を超える差があります。
lab-finding-too-few-for-seats = 最初の席の勝率は{ $rate }ですが、互角の{ $even }と違うかどうかを言うには、対戦数が足りません。
lab-assumptions = 前提と調べ方
lab-assume-bots = 対戦したのはボットです。人の打ち方とは違うので、目安としてお読みください。
lab-assume-time = { $thinking ->
    [0] 時間は、ルールで決めたテンポとボットの反応から見積もっています。
   *[other] 時間は、1手に{ $thinking }秒、結果の確認に最大{ $looking }秒、発言や指摘1回に{ $speaking }秒として見積もっています。
}人で測った値ではありません。
lab-assume-seats = ボットは1戦ごとに席を替わります。同点の1位は、勝ちを等分します。
lab-assume-intervals = 数字に添えた幅は、95%信頼区間です。
lab-assume-seed = 乱数のシードは { $seed } です。
lab-assume-paired = 両方とも同じ切り方の札から始めます。項目が多いと偶然の差もまじるため、「変化あり」は厳しめに判定しています（全体で5%のホルム法）。差の区間が0をわずかに外れていても、「誤差の範囲」になることがあります。
lab-playing = 対戦中
lab-took = { $decisions }手を{ $seconds }秒で対戦しました
lab-written = { $path } に書き出しました
lab-again = 同じ結果をもう一度出すには：
lab-chart-lengths = 所要時間のばらつき
lab-chart-key = 棒の先の線と小さな数字は95%信頼区間です。棒を横切る点線は、全員が互角のときの値です。
lab-chart-key-difference = 「差」の点線は0です。区間が点線をまたぐ差は、偶然かもしれません。

## The page

lab-page-title = 実験室
lab-page-lead = ルールやデッキを変えると何がどう変わるか、ボットが同じ配りで遊びくらべます。
lab-page-setup = 実験の条件
lab-page-rules = アレンジを変える
lab-page-players = 人数
lab-page-player-count = { $count }人
lab-page-bots = ボットの強さ
lab-page-effort = かける時間
lab-page-effort-quick = 数秒
lab-page-effort-thorough = 1分まで
lab-page-compare = 標準ルールとくらべる
lab-page-compare-chosen = くらべる
lab-page-baseline = くらべる相手
lab-page-baseline-standard = 標準ルール
lab-page-baseline-rules = 同じデッキの標準ルール
lab-page-baseline-deck = 同じルールの標準デッキ
lab-page-baseline-both = 標準ルールと標準デッキ
lab-page-baseline-default-deck = 標準デッキ
lab-page-baseline-preset = 「{ $name }」のルール
lab-page-measure = 標準ルールを測る
lab-page-play = このルールで遊ぶ・共有する
lab-page-cancel = 中止
lab-page-waiting = 順番待ちです（{ $place }番目）。順番が来ると自動で始まります。
lab-page-running = ボットが対戦しています…
lab-page-cancelled = 中止しました。
lab-page-stale = 条件を変えました。下の結果は、変える前のものです。
lab-page-failed = 結果が届く前に通信が切れました。もう一度お試しください。
lab-page-download-html = レポート
lab-page-download-csv = CSV
lab-page-download-json = JSON

## An environment's text

lab-render-hand = { $seat } の手札：{ $cards }
lab-render-numbers = { $seat } の手札：{ $all }
lab-render-asked = { $seat } の番です（{ $wait }、選べる手は{ $count }通り）

## Problems

lab-no-choices = このルールとデッキでは、誰も何も選ばないうちに対戦が終わってしまいます。
lab-not-positive = 「{ $name }」には1以上を指定してください。
lab-no-bots = ボットを1つ以上指定してください（例：normal、hard,normal）。
lab-too-many-bots = ボットが{ $count }つ指定されていますが、席は{ $players }つです。
lab-bot-raised = { $bot } が{ $game }戦目の「{ $wait }」で例外を出しました：{ $cause }（{ $place }）
lab-bot-illegal = { $bot } が{ $game }戦目の「{ $wait }」で反則の手を返しました：{ $move }。{ $why }
lab-bot-no-action = { $bot } が{ $game }戦目の「{ $wait }」で { $move } を返しました。seen.legal のどれかか、None を返してください。
lab-endless = { $game }戦目が{ $waits }手を過ぎても終わりません。このボットとルールでは、決着がつかないようです。
lab-too-slow = この条件は時間がかかりすぎます。人数を減らすかボットを弱くするか、`fudaba compare` をお使いください。
lab-worker-died = 作業用のプロセスが異常終了しました。--jobs 1 で実行すると、原因を確かめられます。
lab-needs-extra = 追加のパッケージが必要です：pip install "fudaba[{ $extra }]"
lab-no-scheduler = { $address } の Dask スケジューラーに接続できません：{ $cause }
lab-no-workers = { $address } の Dask クラスターにワーカーがいません。
lab-cluster-failed = { $address } の Dask クラスターで処理を終えられませんでした。クラスターが動いていて、すべてのワーカーに同じ版の fudaba が入っているか確かめてください。（{ $cause }）
lab-not-a-file-name = { $path } には書き出せません。すでにあるフォルダーの中のファイル名を指定してください。
lab-cannot-write = { $path } に書き出せません：{ $cause }

## Sweeps

lab-title-sweep = { $name }のルールの振りくらべ
lab-sweep-verdict = { $count }通りを試しました。横軸は「{ $rule }」です。
lab-sweep-key = 縦の線は95%区間です。
lab-nothing-to-try = 試すルールと、その値を1つ以上指定してください。
lab-too-many-settings = 組み合わせが{ $count }通りあります。{ $high }通りまでに減らしてください。
lab-bad-setting = 「{ $setting }」は遊べません。{ $cause }
lab-play = このルールで遊ぶ
lab-play-short = 遊ぶ

## Wishes

lab-wish-yaku = { $way ->
    [1] 役をできやすく
   *[other] 役をできにくく
}
lab-wish-skill = { $way ->
    [1] もっと実力勝負に
   *[other] もっと運まかせに
}
lab-wish-comebacks = { $way ->
    [1] 逆転を多く
   *[other] 逆転を少なく
}
lab-wish-fair = 席順を公平に
lab-wish-minutes = { $minutes }分くらい
lab-wish-shorter = もっと短く
lab-wish-longer = もっと長く
lab-wish-unknown = 「{ $text }」は読み取れませんでした。長さ・役の出やすさ・席順の公平さ・実力・逆転について、「10分くらい」「逆転を多く」のように書いてください。
lab-wish-not-here = 「{ $wish }」は、このゲームでは測れません。
lab-wish-needs-skill = 実力は、でたらめな相手とくらべて測ります。もっと強いボットを選んでください。
lab-wish-no-room = 今の人数とデッキでは、試せるルールがありません。
lab-wish-verdict = { $count ->
    [0] 今のルールより希望に近いものは、見つかりませんでした。
   *[other] 希望に近づくルールが、{ $count }つ見つかりました。
}
lab-wish-scope = { $tried }通りを計{ $searched }戦で絞り込み、新しい配りで確かめました。
lab-wish-offer = 案{ $number }
lab-wish-unclear = 差が小さく、偶然の可能性が残ります。
lab-wish-far = 希望の長さには届きませんが、試した中では近いほうです。
lab-wish-costs = { $count ->
    [0] ほかの数字に、はっきりした変化はありません。
   *[other] そのかわり
}
lab-wish-more = くわしく見る

## Balancing yaku

lab-no-yaku = このゲームとデッキには、調べる役がありません。
lab-balance-verdict = { $count ->
    [0] 狙う価値のない役は、見つかりませんでした。
   *[other] 狙う価値のない役が、{ $count }個あります。
}
lab-balance-impossible = このルールではそろいません
lab-balance-outshone = そろっても、いつも別の役が上です
lab-balance-loses = ブタよりも勝てません
lab-balance-moved = { $count ->
    [0] 点数は、そろいにくさの順に並んでいます。
   *[other] そろいにくい役ほど高くなるように並べ替えると、{ $count }個の点数が変わります。
}
lab-balance-without = ブタの手が勝つ割合は{ $rate }です。
lab-balance-apply = おすすめの点数にする
lab-balance-column-yaku = 役
lab-balance-column-made = 成立
lab-balance-column-stolen = 奪われ
lab-balance-column-won = 勝ち
lab-balance-column-points = 点数
lab-balance-key = 「成立」はすべての手のうち、その役で勝負した割合です。「奪われ」と「勝ち」はそのうちの割合で、20回に満たない役には出しません。

lab-page-ask-compare = くらべる
lab-page-ask-wish = 希望で探す
lab-page-ask-sweep = 値を振る
lab-page-ask-balance = 役の点検
lab-page-about-wish = どんなゲームにしたいかを書くと、合うルールを探して3つまで提案します。1分ほどかかります。
lab-page-about-sweep = いくつかの値をすべて同じ配りで試し、グラフにします。
lab-page-about-balance = 役ごとに、できる・奪われる・勝つ割合を調べ、点数を提案します。
lab-page-start-wish = ルールを探す
lab-page-start-sweep = すべて試す
lab-page-start-balance = 役を調べる
lab-page-wish = 希望
lab-page-rule = 試すルール
lab-page-values = 試す値（コンマで区切る）
lab-page-add-rule = ルールを足す
lab-page-remove = このルールを外す
lab-scope-sweep = 同じ配りで{ $count }戦ずつ・{ $players }人・ボット：{ $bots }
