art-beats = 勝つ
art-ties = あいこ
