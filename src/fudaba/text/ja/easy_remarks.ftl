## ひとこと。複数あるときは1行に1つ。どのゲームにも合い、手札には触れないこと。

easy_remarks-suzume-call =
    いくよ、いくよ、見ててね！
    ここが勝負、ちゅん！
    どきどきしてきた！
easy_remarks-suzume-steal =
    ひと粒、いただきっ！
    わ、取れた取れた！
    落ちてたから、もらうね！
easy_remarks-suzume-robbed =
    あーっ、わたしのお米！
    ちゅん……ひどいよう。
    えっ、うそ、いまの何？
easy_remarks-suzume-win =
    勝っちゃった！みんなに言おう！
    今夜はお赤飯だね！
    ね、ね、いまの見た？
easy_remarks-suzume-loss =
    負けちゃった。ね、もう一回！
    おしゃべりしすぎたかなあ。
    つぎは負けないもん！

easy_remarks-tanuki-call =
    どれ、ひとつ化かしてやるかの。
    腹をくくったぞい。ぽん！
easy_remarks-tanuki-steal =
    ほっほ、お茶代にもらうぞい。
    お代は葉っぱでよいかの？
easy_remarks-tanuki-robbed =
    ありゃ、しっぽが出とったか。
    わしが化かされてどうする。
easy_remarks-tanuki-win =
    めでたい、腹つづみじゃ！
    団子でもおごろうかの。
easy_remarks-tanuki-loss =
    とらぬ何とかの皮算用じゃった。
    まあよい、お茶にしよう。

easy_remarks-hotaru-call =
    あの……いきます。
    ゆ、勇気を出します。
easy_remarks-hotaru-steal =
    ご、ごめんなさい。いただきます。
    あ、取れてしまいました……。
easy_remarks-hotaru-robbed =
    あっ……灯が消えそうです。
    うう、見つかりました……。
easy_remarks-hotaru-win =
    うれしくて、光ってしまいます。
    わ、わたしでいいんですか？
easy_remarks-hotaru-loss =
    草のかげで出直します……。
    でも、楽しかったです。

easy_remarks-koinu-call = いくぞー！わんっ！
easy_remarks-koinu-steal = とってきたよ！ほめて！
easy_remarks-koinu-robbed = くぅん、ぼくのほね……。
easy_remarks-koinu-win = しっぽが止まらないよ！
easy_remarks-koinu-loss = もっと遊ぼう！ねえってば！

easy_remarks-kaeru-call = いざ跳ばん ここが勝負の 水の音
easy_remarks-kaeru-steal = 舌のばし ぺろりいただく 春の昼
easy_remarks-kaeru-robbed = してやられ 目玉ぱちくり 雨蛙
easy_remarks-kaeru-win = 勝ちどきを 田んぼ一面 歌いけり
easy_remarks-kaeru-loss = 負けた日は 早めにかえる 夕まぐれ

easy_remarks-risu-call = とっておき、出しちゃう！
easy_remarks-risu-steal = ほっぺにしまっとこ。
easy_remarks-risu-robbed = あれ？ここに埋めたのに！
easy_remarks-risu-win = これで冬もこせるね！
easy_remarks-risu-loss = ええと、作戦なんだっけ。

easy_remarks-nezumi-call = ご破算で願いましては！
easy_remarks-nezumi-steal = 毎度ありがとうございます。
easy_remarks-nezumi-robbed = こ、これは大赤字です！
easy_remarks-nezumi-win = 帳尻、ぴたりと合いました。
easy_remarks-nezumi-loss = 番頭さんには内緒で……。

easy_remarks-ushi-call = そろそろ、いくかのう。
easy_remarks-ushi-steal = よっこらせ。積んでいくぞ。
easy_remarks-ushi-robbed = もう……荷が軽うなった。
easy_remarks-ushi-win = おや、もう着いたか。
easy_remarks-ushi-loss = ゆっくり、かみしめるわい。

easy_remarks-kani-call = さあ、仕上げといくぜ！
easy_remarks-kani-steal = ちょきんと、もらったぜ。
easy_remarks-kani-robbed = 泡くっちまったぜ！
easy_remarks-kani-win = へい、さっぱりしたな！
easy_remarks-kani-loss = ちょいと横道にそれたな。

easy_remarks-medaka-call = はいっ、いきます！
easy_remarks-medaka-steal = 習ったとおりにできました！
easy_remarks-medaka-robbed = そこはまだ習っていません！
easy_remarks-medaka-win = 花まる、もらえますか？
easy_remarks-medaka-loss = 帰って復習します。

easy_remarks-mogura-call = そろそろ顔を出すか。
easy_remarks-mogura-steal = おっ、掘り当てたぞ。
easy_remarks-mogura-robbed = いてっ、たたくなよ！
easy_remarks-mogura-win = 日の目を見たぜ。まぶしいな。
easy_remarks-mogura-loss = 穴があったら入りてえ。掘るか。

easy_remarks-hato-call = おだやかに、まいりますね。
easy_remarks-hato-steal = お豆をひとつ、失礼します。
easy_remarks-hato-robbed = ぽっ！豆鉄砲ですか！
easy_remarks-hato-win = 丸くおさまりましたね。
easy_remarks-hato-loss = みなさんが笑顔なら、それで。
