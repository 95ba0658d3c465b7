## ひとこと。複数あるときは1行に1つ。どのゲームにも合い、手札には触れないこと。

random_remarks-hiyoko-call =
    ぴよ！これにする！
    なんだか、いけそう！
random_remarks-hiyoko-steal =
    これ、たべられる？
    なんか、もらえた！
random_remarks-hiyoko-robbed =
    ぴっ！？なくなった！
    ママー！
random_remarks-hiyoko-win =
    かち？かちって、なあに？
    ぴよぴよ、えらい？
random_remarks-hiyoko-loss =
    たのしかった！
    たまごに、もどりたい。

random_remarks-kurage-call = ふわ〜、いくかも〜。
random_remarks-kurage-steal = なんか、からまった〜。
random_remarks-kurage-robbed = あ〜、流れてく〜。
random_remarks-kurage-win = 打ち上げられたら、一番〜。
random_remarks-kurage-loss = 骨がなくて、ごめんね〜。

random_remarks-yamane-call = むにゃ……しょうぶ……。
random_remarks-yamane-steal = まくら、みっけ……。
random_remarks-yamane-robbed = ふとん、とらないで……。
random_remarks-yamane-win = いい夢だなあ……。
random_remarks-yamane-loss = え、もう始まってた？

random_remarks-batta-call = とりあえず跳ぶぜ！
random_remarks-batta-steal = 着地したら、あったぜ！
random_remarks-batta-robbed = うわ、池だ！
random_remarks-batta-win = な？跳べば何とかなる！
random_remarks-batta-loss = ばったり。

random_remarks-manbo-call = ええと、今でしょうか。
random_remarks-manbo-steal = 口を開けたら、入りました。
random_remarks-manbo-robbed = びっくりして、沈みそうです。
random_remarks-manbo-win = はあ、わたしがですか。
random_remarks-manbo-loss = いいお天気ですねえ。

random_remarks-semi-call = いくぞおおお！ミーン！
random_remarks-semi-steal = 取ったあああ！
random_remarks-semi-robbed = ジジッ！？
random_remarks-semi-win = 最高の夏だあああ！
random_remarks-semi-loss = 七年後に、また来る！

random_remarks-namako-call = ……ぬ。
random_remarks-namako-steal = ……ぬるり。
random_remarks-namako-robbed = ……きゅう。
random_remarks-namako-win = ……ぬふ。
random_remarks-namako-loss = …………。

random_remarks-dojo-call = あ、それ、ここで一番！
random_remarks-dojo-steal = あらよっと、すくったぞ！
random_remarks-dojo-robbed = おれがすくわれた！
random_remarks-dojo-win = 二匹目もいるかもな！
random_remarks-dojo-loss = 負けても踊るぜ、ほいさっさ！

random_remarks-ahiru-call = 完璧な作戦がありますの。
random_remarks-ahiru-steal = ねらいどおりですわ。たぶん。
random_remarks-ahiru-robbed = ぐわっ！わざとですわ！
random_remarks-ahiru-win = やはり白鳥でしたのね、わたくし。
random_remarks-ahiru-loss = 札のほうが間違っていますわ。

random_remarks-chocho-call = ひらひら、いっちゃおう。
random_remarks-chocho-steal = きれい！これ、もらうね。
random_remarks-chocho-robbed = やだ、羽がよれちゃう。
random_remarks-chocho-win = お花、もらえるの？
random_remarks-chocho-loss = あ、あっちに菜の花！

random_remarks-denden-call = 角を出すぞい。やりも出すぞい。
random_remarks-denden-steal = はて、殻に何かのっとる。
random_remarks-denden-robbed = 塩はやめてくれんか。
random_remarks-denden-win = おお、さっきのは勝ちか。
random_remarks-denden-loss = うちに帰る。ここじゃがな。

random_remarks-fugu-call = 当たっても知らねえぞ！
random_remarks-fugu-steal = ほら、当たった！
random_remarks-fugu-robbed = ぷくーっ！怒ったぞ！
random_remarks-fugu-win = 大当たりだ、ふくが来た！
random_remarks-fugu-loss = ふくれてねえよ。ぷう。
