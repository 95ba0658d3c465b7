# A remark is KIND-VOICE-TAKE. The kinds are listed in remarks.py.

rabbit_voice-quote = { $whose ->
    [own] こちらの
    [other] { $name }の
   *[none] { "" }
}{ $asked ->
    [none] 『{ $words }』
   *[other] { $asked }への答え『{ $words }』
}
rabbit_voice-and = と

## Answers to a typed question

rabbit_voice-yes = はい。{ $words }
rabbit_voice-no = いいえ。{ $words }
rabbit_voice-unclear = ごめんなさい、質問がわからないので答えられません。
rabbit_voice-number = 数字がわかってしまうので、答えられません。
rabbit_voice-ask_role-polite = 私はラビットです。
rabbit_voice-ask_role-cheerful = もちろんラビットだよ！
rabbit_voice-ask_role-blunt = ラビットだ。
rabbit_voice-ask_role-old = わしはラビットじゃよ。
rabbit_voice-ask_opinion-polite = まだわかりません。討論でお話しします。
rabbit_voice-ask_opinion-cheerful = まだわかんない！ 討論で言うね。
rabbit_voice-ask_opinion-blunt = まだわからない。討論で言う。
rabbit_voice-ask_opinion-old = まだわからんのう。討論で話そう。

## The debate

rabbit_voice-confessed-polite-1 = { $target }さん、ご自分でウルフだと認めましたね。
rabbit_voice-confessed-polite-2 = 自白をいただきました。{ $target }さんで決まりです。
rabbit_voice-confessed-cheerful-1 = えっ、{ $target }さん、自分で言っちゃうの！？
rabbit_voice-confessed-cheerful-2 = { $target }さん、白状したね！じゃあ決まり！
rabbit_voice-confessed-blunt-1 = { $target }、認めたな。
rabbit_voice-confessed-blunt-2 = 自白か。なら{ $target }で決まりだ。
rabbit_voice-confessed-old-1 = ほう、{ $target }どの、白状なさったか。
rabbit_voice-confessed-old-2 = { $target }どの、正直なウルフもおったものじゃ。

rabbit_voice-absurd-polite-1 = { $target }さん、{ $quotes }に当てはまる手札はありませんよ。
rabbit_voice-absurd-polite-2 = { $quotes }とのことですが、{ $target }さん、そんな手札は作れません。
rabbit_voice-absurd-cheerful-1 = { $target }さん、{ $quotes }って、そんな手札ないよ！
rabbit_voice-absurd-cheerful-2 = { $quotes }は無理だよ、{ $target }さん！札を数えてみて！
rabbit_voice-absurd-blunt-1 = { $quotes }だと？{ $target }、そんな手札はない。
rabbit_voice-absurd-blunt-2 = { $target }、{ $quotes }は誰の手札でも無理だ。
rabbit_voice-absurd-old-1 = { $quotes }とな。{ $target }どの、そんな手札はありはせん。
rabbit_voice-absurd-old-2 = { $target }どの、{ $quotes }は札の数からして無理じゃよ。

rabbit_voice-contradiction-polite-1 = { $target }さん、{ $quotes }は同時には成り立ちません。
rabbit_voice-contradiction-polite-2 = { $quotes }。{ $target }さんのお話は、つじつまが合いませんね。
rabbit_voice-contradiction-cheerful-1 = { $target }さん、{ $quotes }って矛盾してるよ！
rabbit_voice-contradiction-cheerful-2 = あれ？{ $quotes }は一緒には無理だよね、{ $target }さん？
rabbit_voice-contradiction-blunt-1 = { $target }、{ $quotes }は矛盾している。
rabbit_voice-contradiction-blunt-2 = { $quotes }。そんな手札はないぞ、{ $target }。
rabbit_voice-contradiction-old-1 = { $target }どの、{ $quotes }では、つじつまが合わんのう。
rabbit_voice-contradiction-old-2 = { $quotes }とな。{ $target }どの、尻尾が出ておるぞ。

rabbit_voice-against_mine-polite-1 = { $quotes }は両立しません。私は本当のことを言ったので、嘘は{ $target }さんです。
rabbit_voice-against_mine-polite-2 = { $quotes }では札が足りません。私でなければ、嘘は{ $target }さんです。
rabbit_voice-against_mine-cheerful-1 = { $quotes }じゃ札が足りないよ！こっちは本当だから、嘘は{ $target }さん！
rabbit_voice-against_mine-cheerful-2 = { $quotes }はぶつかるよね。ってことは{ $target }さんが嘘つき！
rabbit_voice-against_mine-blunt-1 = { $quotes }は両立しない。嘘は{ $target }のほうだ。
rabbit_voice-against_mine-blunt-2 = { $quotes }では札が足りない。{ $target }、嘘をついたな。
rabbit_voice-against_mine-old-1 = { $quotes }では札が足りん。わしは正直じゃから、嘘は{ $target }どのじゃ。
rabbit_voice-against_mine-old-2 = { $quotes }は並び立たん。{ $target }どの、嘘はいかんのう。

rabbit_voice-impossible-polite-1 = 私の手札からすると、{ $target }さんのお話はあり得ません。
rabbit_voice-impossible-polite-2 = { $target }さん、そのお話は私の手札と合いません。
rabbit_voice-impossible-polite-3 = 残念ですが、私の手札を見るかぎり{ $target }さんは嘘をついています。
rabbit_voice-impossible-cheerful-1 = この手札からすると、{ $target }さんの話は絶対ムリ！
rabbit_voice-impossible-cheerful-2 = { $target }さん、嘘でしょ！こっちの手札と合わないもん。
rabbit_voice-impossible-cheerful-3 = 見つけた！手札と比べたら、{ $target }さんの話はあり得ないよ。
rabbit_voice-impossible-blunt-1 = こちらの手札からして、{ $target }の話はあり得ない。
rabbit_voice-impossible-blunt-2 = { $target }、嘘だな。手札を見ればわかる。
rabbit_voice-impossible-blunt-3 = { $target }の話は、この手札と合わない。
rabbit_voice-impossible-old-1 = わしの手札からすると、{ $target }どのの話はあり得んのじゃ。
rabbit_voice-impossible-old-2 = { $target }どの、わしの手札はごまかせんぞ。
rabbit_voice-impossible-old-3 = はて、{ $target }どのの話は、わしの手札と合わんのう。

rabbit_voice-unlikely-polite-1 = 私の手札からすると、{ $target }さんのお話は苦しいですね。
rabbit_voice-unlikely-polite-2 = あり得なくはありませんが、{ $target }さんのお話はできすぎです。
rabbit_voice-unlikely-polite-3 = 手札と見比べると、{ $target }さんのほうが疑わしいです。
rabbit_voice-unlikely-cheerful-1 = 手札と比べると、{ $target }さんの話、ちょっと苦しくない？
rabbit_voice-unlikely-cheerful-2 = うーん、{ $target }さんの話はできすぎな気がする！
rabbit_voice-unlikely-cheerful-3 = この手札から見ると、怪しいのは{ $target }さんかな！
rabbit_voice-unlikely-blunt-1 = こちらの手札からすると、{ $target }の話は苦しい。
rabbit_voice-unlikely-blunt-2 = { $target }の話はできすぎだ。
rabbit_voice-unlikely-blunt-3 = 手札と照らせば、疑わしいのは{ $target }だ。
rabbit_voice-unlikely-old-1 = わしの手札からすると、{ $target }どのの話はちと苦しいのう。
rabbit_voice-unlikely-old-2 = { $target }どのの話は、どうもできすぎじゃ。
rabbit_voice-unlikely-old-3 = 手札と見比べるに、怪しいのは{ $target }どのじゃな。

rabbit_voice-silent-polite-1 = { $target }さんの手札のことは、何もわからないままです。
rabbit_voice-silent-polite-2 = { $target }さんからは、手がかりを何もいただいていません。
rabbit_voice-silent-cheerful-1 = { $target }さんの手札、結局なんにもわかんない！怪しい！
rabbit_voice-silent-cheerful-2 = { $target }さんだけ手がかりゼロだよ？
rabbit_voice-silent-blunt-1 = { $target }は手がかりを何も出していない。
rabbit_voice-silent-blunt-2 = { $target }の手札だけ何もわからない。怪しい。
rabbit_voice-silent-old-1 = { $target }どのの手札は、さっぱりわからんままじゃ。
rabbit_voice-silent-old-2 = 手がかりを出さぬとは、{ $target }どの、怪しいのう。

rabbit_voice-dodged-polite-1 = { $target }さんは、質問に答えてくださいませんでしたね。
rabbit_voice-dodged-polite-2 = 質問をかわした{ $target }さんが気になります。
rabbit_voice-dodged-cheerful-1 = { $target }さん、さっき質問に答えなかったよね？
rabbit_voice-dodged-cheerful-2 = 質問から逃げた{ $target }さん、怪しいなあ！
rabbit_voice-dodged-blunt-1 = { $target }は質問に答えなかった。
rabbit_voice-dodged-blunt-2 = { $target }、なぜ質問をかわした。
rabbit_voice-dodged-old-1 = { $target }どのは、問いに答えなんだのう。
rabbit_voice-dodged-old-2 = 問いをかわすとは、{ $target }どの、何を隠しておる。

rabbit_voice-suspect-polite-1 = お話を総合すると、{ $target }さんだと思います。
rabbit_voice-suspect-polite-2 = 私は{ $target }さんを疑っています。
rabbit_voice-suspect-cheerful-1 = ぜんぶ合わせて考えると、{ $target }さんだと思う！
rabbit_voice-suspect-cheerful-2 = やっぱり{ $target }さんが怪しいよ！
rabbit_voice-suspect-blunt-1 = 話を合わせれば、{ $target }だ。
rabbit_voice-suspect-blunt-2 = 疑っているのは{ $target }だ。
rabbit_voice-suspect-old-1 = 話を合わせてみるに、{ $target }どのじゃろう。
rabbit_voice-suspect-old-2 = わしは{ $target }どのとにらんでおる。

rabbit_voice-hunch-polite-1 = 決め手はありませんが、強いて言えば{ $target }さんです。
rabbit_voice-hunch-polite-2 = 迷いますが、いまのところは{ $target }さんでしょうか。
rabbit_voice-hunch-polite-3 = ほとんど勘ですが、{ $target }さんが気になります。
rabbit_voice-hunch-cheerful-1 = 決め手はないけど、なんとなく{ $target }さん！
rabbit_voice-hunch-cheerful-2 = 迷うなあ。いまは{ $target }さんかな？
rabbit_voice-hunch-cheerful-3 = ほぼ勘だけど、{ $target }さんな気がする！
rabbit_voice-hunch-blunt-1 = 決め手はない。選ぶなら{ $target }だ。
rabbit_voice-hunch-blunt-2 = 五分に近いが、いまは{ $target }だ。
rabbit_voice-hunch-blunt-3 = 勘だが、{ $target }だな。
rabbit_voice-hunch-old-1 = 決め手はないが、強いて言えば{ $target }どのかのう。
rabbit_voice-hunch-old-2 = 迷うところじゃが、いまは{ $target }どのじゃ。
rabbit_voice-hunch-old-3 = 年寄りの勘では、{ $target }どのじゃな。

rabbit_voice-clash-polite-1 = { $quotes }は両立しません。お二人のどちらかが嘘です。
rabbit_voice-clash-polite-2 = { $quotes }では札が足りません。どちらかがウルフですね。
rabbit_voice-clash-cheerful-1 = { $quotes }じゃ札が足りないよ！どっちかが嘘！
rabbit_voice-clash-cheerful-2 = { $quotes }って、ぶつかってるよね？嘘はどっち？
rabbit_voice-clash-blunt-1 = { $quotes }は両立しない。どちらかが嘘だ。
rabbit_voice-clash-blunt-2 = { $quotes }では札が足りない。嘘はどっちだ。
rabbit_voice-clash-old-1 = { $quotes }では札が足りん。どちらかが嘘じゃな。
rabbit_voice-clash-old-2 = { $quotes }は並び立たんのう。さて、どちらが嘘か。

rabbit_voice-join-polite-1 = 一緒に{ $target }さんを糾弾しませんか。
rabbit_voice-join-polite-2 = { $target }さんの糾弾に、力を貸してください。
rabbit_voice-join-polite-3 = 私は{ $target }さんに決めました。乗っていただけますか。
rabbit_voice-join-cheerful-1 = 一緒に{ $target }さんを糾弾しようよ！
rabbit_voice-join-cheerful-2 = ねえ、{ $target }さんでいかない？
rabbit_voice-join-cheerful-3 = { $target }さんに決めた！乗ってくれる？
rabbit_voice-join-blunt-1 = { $target }を糾弾する。乗れ。
rabbit_voice-join-blunt-2 = { $target }でいく。手を貸せ。
rabbit_voice-join-blunt-3 = あと1人だ。{ $target }を糾弾しろ。
rabbit_voice-join-old-1 = ともに{ $target }どのを糾弾せんか。
rabbit_voice-join-old-2 = { $target }どのでいこう。手を貸してくれんか。
rabbit_voice-join-old-3 = わしは{ $target }どのに決めた。乗らんかね。

rabbit_voice-trust-polite-1 = { $target }さんは信じてよさそうです。
rabbit_voice-trust-polite-2 = いまは、{ $target }さんがラビットだと思っています。
rabbit_voice-trust-cheerful-1 = { $target }さんは信じてよさそう！
rabbit_voice-trust-cheerful-2 = { $target }さんはラビットだと思うよ！
rabbit_voice-trust-blunt-1 = { $target }は信じていい。
rabbit_voice-trust-blunt-2 = { $target }はラビットだと見ている。
rabbit_voice-trust-old-1 = { $target }どのは信じてよかろう。
rabbit_voice-trust-old-2 = { $target }どのはラビットじゃろうな。

rabbit_voice-persuaded-polite-1 = なるほど、{ $target }さんのおっしゃるとおりです。考えを改めます。
rabbit_voice-persuaded-polite-2 = { $target }さんの言い分には筋が通っています。信じましょう。
rabbit_voice-persuaded-cheerful-1 = あ、たしかに！{ $target }さんを信じる！
rabbit_voice-persuaded-cheerful-2 = そっか、{ $target }さんの言うとおりかも。乗り換えるね！
rabbit_voice-persuaded-blunt-1 = 一理ある。{ $target }を信じよう。
rabbit_voice-persuaded-blunt-2 = わかった。{ $target }の言い分に乗る。
rabbit_voice-persuaded-old-1 = なるほどのう。{ $target }どのの言うとおりじゃ。
rabbit_voice-persuaded-old-2 = ふむ、筋は通っておる。{ $target }どのを信じよう。

rabbit_voice-give_way-polite-1 = 割れたままではウルフの勝ちです。私も{ $target }さんを糾弾します。
rabbit_voice-give_way-polite-2 = 迷いは残りますが、時間切れよりは{ $target }さんに賭けます。
rabbit_voice-give_way-cheerful-1 = バラバラじゃ負けちゃう！{ $target }さんでいいよ！
rabbit_voice-give_way-cheerful-2 = 時間切れはやだから、{ $target }さんに賭ける！
rabbit_voice-give_way-blunt-1 = 割れたままでは負ける。{ $target }に変える。
rabbit_voice-give_way-blunt-2 = 時間切れよりましだ。{ $target }に賭ける。
rabbit_voice-give_way-old-1 = 割れたままでは負けじゃ。{ $target }どのに賭けよう。
rabbit_voice-give_way-old-2 = ここはわしが折れよう。{ $target }どのでいく。

rabbit_voice-circle-polite-1 = 三すくみのままではウルフの勝ちです。私は譲れません。
rabbit_voice-circle-polite-2 = このままでは時間切れです。どうか考え直してください。
rabbit_voice-circle-cheerful-1 = 三すくみだよ！でもこっちは譲れないからね！
rabbit_voice-circle-cheerful-2 = このままじゃ時間切れ！考え直してよ！
rabbit_voice-circle-blunt-1 = 三すくみだ。だが譲る気はない。
rabbit_voice-circle-blunt-2 = このままでは時間切れだ。考え直せ。
rabbit_voice-circle-old-1 = 三すくみじゃな。じゃが、わしは譲れん。
rabbit_voice-circle-old-2 = このままでは時間切れじゃ。考え直さんか。

rabbit_voice-last_words-polite-1 = { $target }さん、決める前に、言い分があればどうぞ。
rabbit_voice-last_words-polite-2 = { $target }さん、反論があれば、いまのうちにお願いします。
rabbit_voice-last_words-cheerful-1 = { $target }さん、言い訳するなら今のうちだよ！
rabbit_voice-last_words-cheerful-2 = 決めちゃうよ？{ $target }さん、何かある？
rabbit_voice-last_words-blunt-1 = { $target }、言い分があれば聞く。
rabbit_voice-last_words-blunt-2 = { $target }、反論するなら今だ。
rabbit_voice-last_words-old-1 = { $target }どの、言い残すことはあるかね。
rabbit_voice-last_words-old-2 = 決める前に、{ $target }どのの言い分も聞こうかの。

rabbit_voice-your_call-polite-1 = { $target }さんはどう思いますか？ 決めるのは、あなたの糾弾です。
rabbit_voice-your_call-polite-2 = { $target }さん、お考えを聞かせてください。時間切れはウルフの勝ちです。
rabbit_voice-your_call-cheerful-1 = ねえ、{ $target }さんはどう思う？
rabbit_voice-your_call-cheerful-2 = { $target }さんが決めないと、時間切れになっちゃうよ！
rabbit_voice-your_call-blunt-1 = { $target }、お前はどう見る。
rabbit_voice-your_call-blunt-2 = { $target }、決めろ。時間切れは負けだ。
rabbit_voice-your_call-old-1 = { $target }どのは、どうお考えかの。
rabbit_voice-your_call-old-2 = あとは{ $target }どのしだいじゃ。

rabbit_voice-ready-polite-1 = 私は決めました。{ $target }さん、最終判断をお願いします。
rabbit_voice-ready-polite-2 = あとは{ $target }さんの最終判断だけです。
rabbit_voice-ready-cheerful-1 = こっちは決めたよ！{ $target }さんも最終判断して！
rabbit_voice-ready-cheerful-2 = あとは{ $target }さんの最終判断だけ！
rabbit_voice-ready-blunt-1 = 決めた。{ $target }、最終判断を。
rabbit_voice-ready-blunt-2 = あとは{ $target }の最終判断だけだ。
rabbit_voice-ready-old-1 = わしは決めたぞ。{ $target }どの、最終判断を。
rabbit_voice-ready-old-2 = あとは{ $target }どのの最終判断だけじゃ。

rabbit_voice-innocent-polite-1 = 私はラビットです。信じてください。
rabbit_voice-innocent-polite-2 = 私はウルフではありません。
rabbit_voice-innocent-polite-3 = 私をダウトすると、ウルフの勝ちになりますよ。
rabbit_voice-innocent-cheerful-1 = ちがうちがう、ラビットだよ！
rabbit_voice-innocent-cheerful-2 = ウルフじゃないってば！
rabbit_voice-innocent-cheerful-3 = こっちをダウトしたら、ウルフの勝ちだよ！
rabbit_voice-innocent-blunt-1 = ラビットだ。
rabbit_voice-innocent-blunt-2 = ウルフではない。見当違いだ。
rabbit_voice-innocent-blunt-3 = こちらをダウトすれば、ウルフが勝つぞ。
rabbit_voice-innocent-old-1 = わしはラビットじゃよ。
rabbit_voice-innocent-old-2 = わしがウルフなものか。
rabbit_voice-innocent-old-3 = わしをダウトすれば、ウルフが笑うだけじゃ。

rabbit_voice-stand_by-polite-1 = 私が言ったのは{ $quotes }。嘘はありません。
rabbit_voice-stand_by-polite-2 = { $quotes }。このとおりの手札です。私はラビットですよ。
rabbit_voice-stand_by-cheerful-1 = 言ったのは{ $quotes }。ほんとのことだよ！
rabbit_voice-stand_by-cheerful-2 = { $quotes }で合ってるってば！ラビットだよ！
rabbit_voice-stand_by-blunt-1 = 言ったのは{ $quotes }。嘘はない。
rabbit_voice-stand_by-blunt-2 = { $quotes }。そのとおりの手札だ。
rabbit_voice-stand_by-old-1 = わしが言うたのは{ $quotes }。嘘はないぞ。
rabbit_voice-stand_by-old-2 = { $quotes }。このとおりの手札じゃよ。

rabbit_voice-counter-polite-1 = 私の話は本当です。それを疑う{ $target }さんこそ怪しいですね。
rabbit_voice-counter-polite-2 = 私は正直に話しました。合わないなら、嘘は{ $target }さんのほうです。
rabbit_voice-counter-cheerful-1 = ほんとのことしか言ってないよ！{ $target }さんこそ怪しい！
rabbit_voice-counter-cheerful-2 = 合わないなら、嘘ついてるのは{ $target }さんでしょ！
rabbit_voice-counter-blunt-1 = こちらの話は本当だ。嘘は{ $target }のほうだ。
rabbit_voice-counter-blunt-2 = 合わないなら、{ $target }が嘘をついている。
rabbit_voice-counter-old-1 = わしの話はまことじゃ。{ $target }どのこそ怪しいのう。
rabbit_voice-counter-old-2 = 合わぬなら、嘘は{ $target }どののほうじゃろう。

rabbit_voice-recap-polite-1 = 私が申し上げたのは、{ $quotes }です。
rabbit_voice-recap-polite-2 = 先ほどの{ $quotes }のとおりです。
rabbit_voice-recap-cheerful-1 = 言ったのは{ $quotes }だよ！
rabbit_voice-recap-cheerful-2 = さっきの{ $quotes }のとおり！
rabbit_voice-recap-blunt-1 = 言ったのは{ $quotes }だ。
rabbit_voice-recap-blunt-2 = { $quotes }。そう言ったはずだ。
rabbit_voice-recap-old-1 = わしが言うたのは{ $quotes }じゃ。
rabbit_voice-recap-old-2 = さきほどの{ $quotes }のとおりじゃよ。

rabbit_voice-no_more-polite-1 = 討論では、手札のことはもうお話しできません。
rabbit_voice-no_more-polite-2 = それは新しい情報になるので、お答えできません。
rabbit_voice-no_more-cheerful-1 = 討論中は、手札のことはもう言えないんだ！
rabbit_voice-no_more-cheerful-2 = それ言ったら反則になっちゃう！
rabbit_voice-no_more-blunt-1 = 手札の話はもうできない。決まりだ。
rabbit_voice-no_more-blunt-2 = それは言えない。反則になる。
rabbit_voice-no_more-old-1 = 討論では、手札のことはもう話せんのじゃ。
rabbit_voice-no_more-old-2 = それを言うては反則になるでのう。

rabbit_voice-agreed-polite-1 = 同感です。私も{ $target }さんだと思います。
rabbit_voice-agreed-polite-2 = ええ、{ $target }さんで間違いないでしょう。
rabbit_voice-agreed-cheerful-1 = だよね！{ $target }さんだと思う！
rabbit_voice-agreed-cheerful-2 = うんうん、やっぱり{ $target }さんだよね！
rabbit_voice-agreed-blunt-1 = 同感だ。{ $target }だろう。
rabbit_voice-agreed-blunt-2 = ああ、{ $target }だ。
rabbit_voice-agreed-old-1 = 同感じゃ。{ $target }どのじゃろう。
rabbit_voice-agreed-old-2 = うむ、わしも{ $target }どのと見ておる。

rabbit_voice-unmoved-polite-1 = お話はわかりますが、私は{ $target }さんのほうを疑っています。
rabbit_voice-unmoved-polite-2 = ごめんなさい、それでも{ $target }さんへの疑いは消えません。
rabbit_voice-unmoved-cheerful-1 = うーん、でも怪しいのは{ $target }さんのほうだよ！
rabbit_voice-unmoved-cheerful-2 = その手には乗らないよ、{ $target }さん！
rabbit_voice-unmoved-blunt-1 = 聞いた。だが疑わしいのは{ $target }のほうだ。
rabbit_voice-unmoved-blunt-2 = その手には乗らないぞ、{ $target }。
rabbit_voice-unmoved-old-1 = 言い分はわかるが、怪しいのは{ $target }どののほうじゃ。
rabbit_voice-unmoved-old-2 = その手は食わんよ、{ $target }どの。

rabbit_voice-consistent-polite-1 = { $target }さんのお話に、矛盾は見当たりませんよ。
rabbit_voice-consistent-polite-2 = 確かめましたが、{ $target }さんのお話どおりの手札はあり得ます。
rabbit_voice-consistent-cheerful-1 = え、{ $target }さんの話、矛盾はしてないよ？
rabbit_voice-consistent-cheerful-2 = { $target }さんの言うとおりの手札、ちゃんと作れるよ！
rabbit_voice-consistent-blunt-1 = { $target }の話に矛盾はない。
rabbit_voice-consistent-blunt-2 = 確かめた。{ $target }の話どおりの手札はある。
rabbit_voice-consistent-old-1 = はて、{ $target }どのの話に矛盾はないがのう。
rabbit_voice-consistent-old-2 = { $target }どのの言うとおりの手札は、ちゃんとあるぞ。

rabbit_voice-reason_please-polite-1 = { $target }さん、そう思う理由を聞かせてください。
rabbit_voice-reason_please-polite-2 = { $target }さん、根拠を教えていただければ、考え直します。
rabbit_voice-reason_please-cheerful-1 = { $target }さん、なんでそう思うの？
rabbit_voice-reason_please-cheerful-2 = { $target }さん、根拠は？ 教えて教えて！
rabbit_voice-reason_please-blunt-1 = { $target }、根拠は。
rabbit_voice-reason_please-blunt-2 = { $target }、理由を言え。聞いてやる。
rabbit_voice-reason_please-old-1 = { $target }どの、なにゆえそう思う。
rabbit_voice-reason_please-old-2 = { $target }どの、わけを聞かせてくれんか。

rabbit_voice-anyone_says-polite-1 = { $target }さん、ウルフでも同じことを言いますよ。
rabbit_voice-anyone_says-polite-2 = そうおっしゃるだけでは、{ $target }さんを信じられません。
rabbit_voice-anyone_says-cheerful-1 = { $target }さん、ウルフもそう言うんだよね！
rabbit_voice-anyone_says-cheerful-2 = 口だけじゃ信じないよ、{ $target }さん！
rabbit_voice-anyone_says-blunt-1 = ウルフもそう言うぞ、{ $target }。
rabbit_voice-anyone_says-blunt-2 = { $target }、口だけでは信じられない。
rabbit_voice-anyone_says-old-1 = { $target }どの、ウルフもみなそう言うのじゃ。
rabbit_voice-anyone_says-old-2 = 言葉だけでは信じられんのう、{ $target }どの。

rabbit_voice-retracted-polite-1 = { $target }さん、さっきの自白は取り消しですか。疑いは残りますよ。
rabbit_voice-retracted-polite-2 = 一度ウルフだと言った以上、{ $target }さんをすぐには信じられません。
rabbit_voice-retracted-cheerful-1 = { $target }さん、さっきウルフって言ったじゃん！
rabbit_voice-retracted-cheerful-2 = いまさら取り消しても怪しいよ、{ $target }さん！
rabbit_voice-retracted-blunt-1 = { $target }、さっきの自白は忘れないぞ。
rabbit_voice-retracted-blunt-2 = いまさら取り消しか、{ $target }。疑いは残る。
rabbit_voice-retracted-old-1 = { $target }どの、一度出た言葉は戻らんぞ。
rabbit_voice-retracted-old-2 = さっきの白状は戯れかね、{ $target }どの。疑いは残るのう。

rabbit_voice-thanks-polite-1 = 信じてくださって、ありがとうございます。
rabbit_voice-thanks-polite-2 = そう言っていただけると助かります。
rabbit_voice-thanks-cheerful-1 = 信じてくれてありがと！
rabbit_voice-thanks-cheerful-2 = でしょ！わかってるね！
rabbit_voice-thanks-blunt-1 = 助かる。
rabbit_voice-thanks-blunt-2 = それでいい。
rabbit_voice-thanks-old-1 = 信じてくれるか。ありがたいのう。
rabbit_voice-thanks-old-2 = うむ、見る目があるのう。

rabbit_voice-noted-polite-1 = はい、そのお話は頭に入れてあります。
rabbit_voice-noted-polite-2 = わかりました。それも含めて考えます。
rabbit_voice-noted-cheerful-1 = うん、それは覚えとく！
rabbit_voice-noted-cheerful-2 = おっけー、それも入れて考えるね！
rabbit_voice-noted-blunt-1 = わかった。覚えておく。
rabbit_voice-noted-blunt-2 = それも勘定に入れてある。
rabbit_voice-noted-old-1 = うむ、覚えておこう。
rabbit_voice-noted-old-2 = それも含めて考えるとしよう。

rabbit_voice-foul-polite-1 = { $target }さん、討論で手札の新しい話はできません。聞かなかったことにします。
rabbit_voice-foul-polite-2 = それは新しい情報ですね、{ $target }さん。考えには入れません。
rabbit_voice-foul-cheerful-1 = { $target }さん、手札の新しい話はもうダメだよ！聞かなかったことにするね。
rabbit_voice-foul-cheerful-2 = あっ、それ後出しだよ、{ $target }さん！ノーカウント！
rabbit_voice-foul-blunt-1 = { $target }、手札の新しい話は禁止だ。聞かなかったことにする。
rabbit_voice-foul-blunt-2 = 後出しは数に入れないぞ、{ $target }。
rabbit_voice-foul-old-1 = { $target }どの、手札の新しい話はご法度じゃ。聞かなんだことにしよう。
rabbit_voice-foul-old-2 = 後出しはいかんのう、{ $target }どの。勘定には入れんぞ。

rabbit_voice-chat-polite-1 = ふふ。さて、ウルフを探しましょう。
rabbit_voice-chat-polite-2 = おしゃべりも楽しいですが、どなたが怪しいと思いますか？
rabbit_voice-chat-cheerful-1 = あはは！で、誰がウルフだと思う？
rabbit_voice-chat-cheerful-2 = おしゃべりもいいけど、ウルフ探そ！
rabbit_voice-chat-blunt-1 = それより、ウルフは誰だ。
rabbit_voice-chat-blunt-2 = 雑談はあとだ。
rabbit_voice-chat-old-1 = ほっほ。さて、ウルフは誰かのう。
rabbit_voice-chat-old-2 = 世間話もよいが、まずはウルフじゃ。

rabbit_voice-unclear-polite-1 = すみません、いまのはわかりませんでした。言い換えていただけますか。
rabbit_voice-unclear-polite-2 = うまく聞き取れませんでした。誰が、なぜ怪しいのかを教えてください。
rabbit_voice-unclear-cheerful-1 = ごめん、いまのわかんなかった！言い換えて？
rabbit_voice-unclear-cheerful-2 = えっと、どういうこと？誰がなんで怪しいか教えて！
rabbit_voice-unclear-blunt-1 = 意味がわからない。言い直してくれ。
rabbit_voice-unclear-blunt-2 = わからん。誰が、なぜ怪しい。
rabbit_voice-unclear-old-1 = すまん、いまのはわからなんだ。言い換えてくれんか。
rabbit_voice-unclear-old-2 = 耳が遠くてのう。誰が、なぜ怪しいのじゃ。

rabbit_voice-reword-polite-1 = { $target }さん、{ $quotes }がわかりませんでした。同じことを別の言葉でお願いします。
rabbit_voice-reword-polite-2 = { $quotes }とは、どういう意味でしょう。{ $target }さん、言い換えていただけますか。
rabbit_voice-reword-cheerful-1 = { $target }さん、{ $quotes }ってどういう意味？言い換えて！
rabbit_voice-reword-cheerful-2 = { $quotes }がわかんなかった！{ $target }さん、別の言い方でお願い！
rabbit_voice-reword-blunt-1 = { $target }、{ $quotes }の意味がわからない。言い換えてくれ。
rabbit_voice-reword-blunt-2 = { $quotes }とはどういう意味だ、{ $target }。
rabbit_voice-reword-old-1 = { $target }どの、{ $quotes }とはどういう意味かのう。言い換えてくれんか。
rabbit_voice-reword-old-2 = { $quotes }がわからなんだ。{ $target }どの、別の言葉で頼む。
