setsugetsu_coach-phrase = { $cards }で大政奉還です。決めゼリフを言います。
setsugetsu_coach-call = { $cards }はあいこなので、自分の宣言カード{ $card }の名前を先に言います。
setsugetsu_coach-silent = あなたはあいこに入っていません。ここで言うとお手付きです。
