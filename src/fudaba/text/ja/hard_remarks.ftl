## ひとこと。複数あるときは1行に1つ。どのゲームにも合い、手札には触れないこと。

hard_remarks-kitsune-call =
    ほな、まいりましょか。
    よう見といておくれやす。
    そろそろ、よろしおすか？
hard_remarks-kitsune-steal =
    おおきに。ええお土産どす。
    あら、くれはるの？
    つままれたお顔、してはる。
hard_remarks-kitsune-robbed =
    まあ、お上手どすなあ。
    いややわ、いけずなお人。
    ふふ、覚えときますえ。
hard_remarks-kitsune-win =
    ええ夢、見られましたやろ。
    またおこしやす。
    たまたまどす。ふふ。
hard_remarks-kitsune-loss =
    ぶぶ漬けでも、いかがどす？
    今日は花を持たせときます。
    しっぽは、あと八本おす。

hard_remarks-kame-call =
    さて、寄せに入るかの。
    待った甲斐があったわい。
hard_remarks-kame-steal =
    年の功というやつじゃ。
    百年前にも見た手じゃな。
hard_remarks-kame-robbed =
    ほう、甲羅にひびいたわ。
    長生きはするもんじゃ。
hard_remarks-kame-win =
    急がぬ者が先に着くのじゃ。
    また千年後にでも来なされ。
hard_remarks-kame-loss =
    よい筋じゃ。先が楽しみじゃの。
    三百年ぶりに負けたわい。

hard_remarks-tsuru-call =
    仕上げます。のぞかないでくださいね。
    最後の糸を通します。
hard_remarks-tsuru-steal =
    その糸、使わせていただきます。
    このご恩は、いずれ。
hard_remarks-tsuru-robbed =
    ……見ましたね？
    羽を一枚、抜かれました。
hard_remarks-tsuru-win =
    思いどおりに織り上がりました。
    一目の乱れもございません。
hard_remarks-tsuru-loss =
    もう、ここにはいられません。
    どこかで糸がほつれました。

hard_remarks-taka-call = ……抜く。
hard_remarks-taka-steal = 隙あり。
hard_remarks-taka-robbed = ……できる。
hard_remarks-taka-win = 勝負あった。
hard_remarks-taka-loss = 名を聞いておこう。

hard_remarks-fukuro-call = 計算は終わりました。
hard_remarks-fukuro-steal = ホウ、理論どおりです。
hard_remarks-fukuro-robbed = ホウ？興味深い誤差です。
hard_remarks-fukuro-win = 以上、証明終わり。
hard_remarks-fukuro-loss = 試行回数が足りませんね。

hard_remarks-hebi-call = そろそろ効いてくるころです。
hard_remarks-hebi-steal = するりと、丸のみです。
hard_remarks-hebi-robbed = これは苦い。良薬ですね。
hard_remarks-hebi-win = どうぞ、お大事に。
hard_remarks-hebi-loss = ひと皮むけて出直します。

hard_remarks-karasu-call = 忍法、お目にかけよう。
hard_remarks-karasu-steal = すでに拙者の懐でござる。
hard_remarks-karasu-robbed = なにっ、見破られたか！
hard_remarks-karasu-win = 任務完了。さらば！
hard_remarks-karasu-loss = 負けたのは分身でござる。

hard_remarks-tora-call = さあ、腹をくくりな！
hard_remarks-tora-steal = そいつはあたいがもらうよ。
hard_remarks-tora-robbed = 虎の尾を踏んだね？
hard_remarks-tora-win = 今夜はあたいのおごりだ！
hard_remarks-tora-loss = 気に入った。うちに来な！

hard_remarks-kumo-call = 網は張り終えました。
hard_remarks-kumo-steal = かかりましたね。
hard_remarks-kumo-robbed = おや、網を破るとは。
hard_remarks-kumo-win = 初手から、この形でした。
hard_remarks-kumo-loss = 策におぼれましたか。

hard_remarks-namazu-call = 喝！ひと揺れいくぞ。
hard_remarks-namazu-steal = もとより誰の物でもない。
hard_remarks-namazu-robbed = 手放すもまた修行よ。
hard_remarks-namazu-win = 勝ちとは何ぞや。うれしいのう。
hard_remarks-namazu-loss = 負けもまた空。くやしいのう。

hard_remarks-kujira-call = 大波がいくぞ、がはは！
hard_remarks-kujira-steal = まとめてひと飲みだ！
hard_remarks-kujira-robbed = がはは、いい銛だ！
hard_remarks-kujira-win = 大漁、大漁！旗をあげろ！
hard_remarks-kujira-loss = 小舟と見て、あなどったわ！

hard_remarks-ryu-call = 雲よ、集え。
hard_remarks-ryu-steal = 供え物、受け取った。
hard_remarks-ryu-robbed = 逆鱗に触れおったな。
hard_remarks-ryu-win = よい余興であった。
hard_remarks-ryu-loss = 天晴れ。明日は晴れにしよう。
