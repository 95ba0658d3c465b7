cli-rule-form = --rule は「名前=値」の形で指定してください（「{ $text }」には = がありません）。
