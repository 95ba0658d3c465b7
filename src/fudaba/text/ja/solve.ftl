solve-working = 解析しています
solve-kept = { $seconds }秒で解析し、{ $path } に保存しました。
solve-not-this-game = { $name } は局面が多すぎて解析できません。解析できるゲーム: { $choices }
solve-bad-gap = --gap には { $low } から { $high } までの数を指定してください。
solve-cannot-keep = 解析の結果を { $path } に保存できません（{ $cause }）。
