rabbit-name = ラビット・フール
rabbit-reading = らびっと・ふーる
rabbit-tagline = 3人のうち1人はウルフ。手札の説明から嘘を見抜こう。
rabbit-call = ダウト！

## Waits

rabbit-wait-explain_order = 説明の順番を決めています
rabbit-wait-explain = 手札を説明しています
rabbit-wait-question_order = 質問の順番を決めています
rabbit-wait-question = 質問を考えています
rabbit-wait-answer = 質問に答えています
rabbit-wait-debate = 討論しています
rabbit-wait-over = 勝負あり
rabbit-reason-wolf_doubted = ウルフをダウトしました。ラビットの勝ちです。
rabbit-reason-rabbit_doubted = ダウトされたのはラビットでした。ウルフの勝ちです。
rabbit-reason-time_up = 時間切れです。ウルフの勝ちです。

## Events

rabbit-event-dealt = 配られた手札：{ $numbers }{ $wolf ->
    [yes] 、ジョーカー（ウルフ）
   *[no] （ラビット）
}
rabbit-event-explain_order = 説明の順番の案：{ $seats }
rabbit-event-question_order = 質問の順番の案：{ $seats }
rabbit-event-reordered = { $seat }が順番を変えました：{ $seats }
rabbit-event-explain_phrase = { $seat }「{ $phrase }」（情報{ $cost }）
rabbit-event-explain_text = { $seat }「{ $text }」（情報{ $cost }）
rabbit-event-explained = { $seat }の説明が終わりました。
rabbit-event-question_phrase = { $seat }から{ $target }へ「{ $phrase }」
rabbit-event-question_text = { $seat }から{ $target }へ「{ $text }」
rabbit-event-question_aloud = { $seat }が{ $target }に口頭で質問します。
rabbit-event-rephrased = { $seat }が質問を言い直します。
rabbit-event-asked_to_reword = { $seat }「{ $why ->
    [number] それは数字を尋ねる質問なので、答えられません。
   *[unclear] 質問の意味がわかりませんでした。
}{ $target }さん、言い直してください」
rabbit-event-answer_phrase = { $seat }の答え「{ $phrase }」
rabbit-event-answer_text = { $seat }の答え「{ $text }」
rabbit-event-answer_aloud = { $seat }が答え終わりました。
rabbit-event-no_question = { $seat }は質問しませんでした。
rabbit-event-no_answer = { $seat }は答えませんでした。
rabbit-event-asked_to_repeat = { $seat }が{ $target }に、説明をもう一度頼みました。
rabbit-event-repeated = { $seat }が説明を繰り返します。
rabbit-event-void_proposed = { $seat }が、{ $target }の発言は反則だとして配り直しを求めました。
rabbit-event-voided = 2人が同意したので、配り直します。
rabbit-event-debate = 討論を始めます。
rabbit-event-debate_line = { $seat }「{ $line ->
    [impossible] { rabbit-line-impossible }
    [unlikely] { rabbit-line-unlikely }
    [contradiction] { rabbit-line-contradiction }
    [suspect] { rabbit-line-suspect }
    [trust] { rabbit-line-trust }
    [join] { rabbit-line-join }
    [clash] { rabbit-line-clash }
    [innocent] { rabbit-line-innocent }
    [unsure] { rabbit-line-unsure }
   *[hurry] { rabbit-line-hurry }
}」
rabbit-event-debate_remark = { $seat }「{ $remark }」
rabbit-event-debate_text = { $seat }「{ $text }」
rabbit-event-accused = { $seat }が{ $target }を糾弾しました。
rabbit-event-withdrew = { $seat }が糾弾を取り下げました。
rabbit-event-confirmed = { $seat }が、{ $target }への糾弾を最終判断としました。
rabbit-event-doubt = 「ダウト！」{ $target }が手札を見せます。
rabbit-event-shown = { $seat }の手札：{ $numbers }{ $wolf ->
    [yes] 、ジョーカー（ウルフ）
   *[no] （ラビット）
}

## Refusals and warnings

rabbit-not-yourself = 自分自身は選べません。
rabbit-confirm-needs-two = 最終判断ができるのは、2人が同じ相手を糾弾しているときだけです。
rabbit-no-more-about-cards = 討論では、自分の手札についてこれ以上話せません。
rabbit-too-costly = 伝えられる情報は、あと{ $count }つです。
rabbit-names-a-number = 「{ $words }」は具体的な数字を指していませんか？数字を伝えたり尋ねたりするのは反則です。

## Phrases

rabbit-phrase-odd-some = 奇数があります。
rabbit-phrase-odd-none = 奇数はありません。
rabbit-phrase-odd-1 = 奇数は1枚です。
rabbit-phrase-odd-2 = 奇数は2枚です。
rabbit-phrase-odd-3 = 奇数は3枚です。
rabbit-phrase-odd-all = 4枚とも奇数です。
rabbit-phrase-even-some = 偶数があります。
rabbit-phrase-even-none = 偶数はありません。
rabbit-phrase-even-1 = 偶数は1枚です。
rabbit-phrase-even-2 = 偶数は2枚です。
rabbit-phrase-even-3 = 偶数は3枚です。
rabbit-phrase-even-all = 4枚とも偶数です。
rabbit-phrase-low-some = 小さい数（1〜4）があります。
rabbit-phrase-low-none = 小さい数（1〜4）はありません。
rabbit-phrase-low-1 = 小さい数（1〜4）は1枚です。
rabbit-phrase-low-2 = 小さい数（1〜4）は2枚です。
rabbit-phrase-low-3 = 小さい数（1〜4）は3枚です。
rabbit-phrase-middle-some = 中くらいの数（5〜7）があります。
rabbit-phrase-middle-none = 中くらいの数（5〜7）はありません。
rabbit-phrase-middle-1 = 中くらいの数（5〜7）は1枚です。
rabbit-phrase-middle-2 = 中くらいの数（5〜7）は2枚です。
rabbit-phrase-high-some = 大きい数（8〜11）があります。
rabbit-phrase-high-none = 大きい数（8〜11）はありません。
rabbit-phrase-high-1 = 大きい数（8〜11）は1枚です。
rabbit-phrase-high-2 = 大きい数（8〜11）は2枚です。
rabbit-phrase-high-3 = 大きい数（8〜11）は3枚です。
rabbit-phrase-prime-some = 素数があります。
rabbit-phrase-prime-none = 素数はありません。
rabbit-phrase-prime-1 = 素数は1枚です。
rabbit-phrase-prime-2 = 素数は2枚です。
rabbit-phrase-prime-3 = 素数は3枚です。
rabbit-phrase-prime-all = 4枚とも素数です。
rabbit-phrase-triple-some = 3の倍数があります。
rabbit-phrase-triple-none = 3の倍数はありません。
rabbit-phrase-triple-1 = 3の倍数は1枚です。
rabbit-phrase-triple-2 = 3の倍数は2枚です。
rabbit-phrase-odd-any = 奇数はありますか？
rabbit-phrase-odd-count = 奇数は何枚ですか？
rabbit-phrase-even-any = 偶数はありますか？
rabbit-phrase-even-count = 偶数は何枚ですか？
rabbit-phrase-low-any = 小さい数（1〜4）はありますか？
rabbit-phrase-low-count = 小さい数（1〜4）は何枚ですか？
rabbit-phrase-middle-any = 中くらいの数（5〜7）はありますか？
rabbit-phrase-middle-count = 中くらいの数（5〜7）は何枚ですか？
rabbit-phrase-high-any = 大きい数（8〜11）はありますか？
rabbit-phrase-high-count = 大きい数（8〜11）は何枚ですか？
rabbit-phrase-prime-any = 素数はありますか？
rabbit-phrase-prime-count = 素数は何枚ですか？
rabbit-phrase-triple-any = 3の倍数はありますか？
rabbit-phrase-triple-count = 3の倍数は何枚ですか？
rabbit-phrase-run-some = 連続する2つの数があります。
rabbit-phrase-run-none = 連続する数はありません。
rabbit-phrase-run-any = 連続する2つの数はありますか？
rabbit-phrase-sum-small = 合計は小さめ（20以下）です。
rabbit-phrase-sum-middling = 合計は中くらい（21〜27）です。
rabbit-phrase-sum-large = 合計は大きめ（28以上）です。
rabbit-phrase-sum-size = 合計はどのくらいですか？

## Stock lines of the debate

rabbit-line-impossible = 私の手札からすると、{ $target }さんの話はあり得ません。
rabbit-line-unlikely = 私の手札からすると、{ $target }さんの話は苦しいですね。
rabbit-line-contradiction = { $target }さんの話は、つじつまが合いません。
rabbit-line-suspect = { $target }さんが怪しいと思います。
rabbit-line-trust = { $target }さんは信じてよさそうです。
rabbit-line-join = 一緒に{ $target }さんを糾弾しましょう。
rabbit-line-clash = お二人の話は両立しません。どちらかが嘘です。
rabbit-line-innocent = 私はラビットです。信じてください。
rabbit-line-unsure = まだ決め手がありません。
rabbit-line-hurry = 時間がありません。そろそろ決めましょう。

## House rules

rabbit-option-talk = 話し方
rabbit-option-talk-help = 定型文を選ぶか、自由に入力するか、声に出して話すかを決めます。ボットに声は届きません。
rabbit-option-talk-phrases = 定型文
rabbit-option-talk-text = 自由入力
rabbit-option-talk-aloud = 声で話す
rabbit-option-remember = 発言を残さない
rabbit-option-remember-help = 説明や答えは画面から消えます。忘れたら、もう一度頼んでください。
rabbit-option-debate_seconds = 討論の時間（秒）
rabbit-option-debate_seconds-help = 時間内にダウトできなければ、ウルフの勝ちです。
rabbit-option-explain_seconds = 説明の持ち時間（秒）
rabbit-option-explain_seconds-help = 時間切れになると、そこまでの説明で次へ進みます。
rabbit-option-question_seconds = 質問の持ち時間（秒）
rabbit-option-question_seconds-help = 時間切れになると、質問なしで次へ進みます。
rabbit-option-answer_seconds = 答える持ち時間（秒）
rabbit-option-answer_seconds-help = 時間切れになると、無回答になります。
rabbit-option-order_seconds = 順番を決める秒数
rabbit-option-order_seconds-help = この時間が過ぎると、そのときの案で始まります。
rabbit-preset-quick = 短期決戦
rabbit-preset-quick-help = 討論は90秒です。
rabbit-preset-own_words = 自分の言葉で
rabbit-preset-own_words-help = 説明も質問も自由に入力します。
rabbit-preset-same_room = 同じ部屋で
rabbit-preset-same_room-help = 会話は声で。札場は配札と進行だけを受け持ちます。
rabbit-preset-from_memory = 記憶勝負
rabbit-preset-from_memory-help = 発言は画面に残りません。

## A replay's better moves

rabbit-move-accuse = { $target }を糾弾する
rabbit-move-confirm = { $target }への糾弾を最終判断とする
rabbit-move-withdraw = 糾弾を取り下げる
rabbit-gain-wolf = 狼を当てる見込みが約{ $gain }ポイント上がります

## Its cards

rabbit-card = ウサギの{ $number }
