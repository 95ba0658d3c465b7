## ひとこと。複数あるときは1行に1つ。どのゲームにも合い、手札には触れないこと。

normal_remarks-kawauso-call =
    さあ、舟を出すぜ！
    流れが来た。乗るぜ！
    しっかりつかまってな！
normal_remarks-kawauso-steal =
    へへっ、渡し賃はもらったぜ。
    おっと、大物がかかった！
    ちょいとすくわせてもらうよ。
normal_remarks-kawauso-robbed =
    てやんでえ、やりやがったな！
    おっと、水が入ってきた！
    足もとをすくわれたぜ。
normal_remarks-kawauso-win =
    向こう岸に一番乗りよ！
    今夜はうなぎで一杯だ！
    川のことなら任せときな。
normal_remarks-kawauso-loss =
    まいった！水に流してくんな。
    流れを読みちがえたぜ。
    もうひと往復、どうだい？

normal_remarks-uguisu-call =
    さあ、聞かせどころですよ。
    ひと声、まいります。
normal_remarks-uguisu-steal =
    よい間で、いただきました。
    あら、いい音色ですこと。
normal_remarks-uguisu-robbed =
    ホー……ケキョッ！？
    あら、調子が狂いました。
normal_remarks-uguisu-win =
    ひと足お先に、春でございます。
    ご清聴、ありがとう存じます。
normal_remarks-uguisu-loss =
    お稽古が足りませんでしたね。
    今日は聞き役にまわります。

normal_remarks-tsubame-call =
    飛ばすよ、ついてきて！
    急ぎの便、いくよ！
normal_remarks-tsubame-steal =
    はい、たしかに受け取った！
    すれちがいざまに、もらい！
normal_remarks-tsubame-robbed =
    わっ、荷物を落とした！
    えっ、先回りされた？
normal_remarks-tsubame-win =
    一着でお届け！じゃ、次！
    待ちくたびれちゃったよ。
normal_remarks-tsubame-loss =
    急がば回れ、かあ。
    すぐ次やろう、すぐ！

normal_remarks-koi-call = この滝、登ってみせます！
normal_remarks-koi-steal = 押忍！いただきます！
normal_remarks-koi-robbed = くっ、これも修行です！
normal_remarks-koi-win = 竜に一歩、近づきました！
normal_remarks-koi-loss = まな板の上です。お好きに！

normal_remarks-shika-call = 一礼して、まいります。
normal_remarks-shika-steal = おせんべい、頂戴いたします。
normal_remarks-shika-robbed = これは、角を折られました。
normal_remarks-shika-win = またのお越しをお待ちします。
normal_remarks-shika-loss = 頭が下がるばかりです。

normal_remarks-neko-call = ちょっとだけ本気、出そうかな。
normal_remarks-neko-steal = これ、前からあたしのだけど？
normal_remarks-neko-robbed = しゃーっ！しっぽ踏んだね！
normal_remarks-neko-win = 当然でしょ。じゃ、寝るね。
normal_remarks-neko-loss = べつに、勝つ気なかったし。

normal_remarks-saru-call = さあさあ、お立ち会い！
normal_remarks-saru-steal = はい、消えた！こっちでした！
normal_remarks-saru-robbed = うきっ！木から落ちた！
normal_remarks-saru-win = 拍手とおひねりは、こちら！
normal_remarks-saru-loss = はい、反省のポーズ。

normal_remarks-tako-call = ほな、勝負といこか！
normal_remarks-tako-steal = まいど！もろとくで。
normal_remarks-tako-robbed = あかん、そら殺生やで！
normal_remarks-tako-win = もうかりまっせ、おおきに！
normal_remarks-tako-loss = 八本あっても手が足りんわ。

normal_remarks-inoshishi-call = どけどけ、まっすぐ行くぜ！
normal_remarks-inoshishi-steal = 一番まとい、もらったあ！
normal_remarks-inoshishi-robbed = あちち！尻に火がついた！
normal_remarks-inoshishi-win = これにて鎮火だ！
normal_remarks-inoshishi-loss = 止まれなかったんだよ！

normal_remarks-uma-call = いざ、尋常に勝負！
normal_remarks-uma-steal = その一手、頂戴つかまつる。
normal_remarks-uma-robbed = むっ、不覚！
normal_remarks-uma-win = かたじけない。よき戦でござった。
normal_remarks-uma-loss = 見事。かぶとを脱ぎ申す。

normal_remarks-kuma-call = 待ったなし。どすこい！
normal_remarks-kuma-steal = ごっつぁんです！
normal_remarks-kuma-robbed = うおっ、肩すかしか！
normal_remarks-kuma-win = 白星だ。ちゃんこにするぞ！
normal_remarks-kuma-loss = 土がついた。四股から出直しだ。

normal_remarks-kamome-call = いい風だ。レッツ・ゴー！
normal_remarks-kamome-steal = サンキュー、いただくよ。
normal_remarks-kamome-robbed = オー・ノー！大しけだ！
normal_remarks-kamome-win = これが世界の腕前さ。
normal_remarks-kamome-loss = 外国とはルールが違ってね。
