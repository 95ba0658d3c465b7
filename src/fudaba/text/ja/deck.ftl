deck-guess = { $guessed ->
    [yes] 「{ $guess }」のことですか？
   *[no] { "" }
}
deck-part = { $part ->
    [cards] カード
   *[yaku] 役
}

## Where a mistake is

deck-mistakes = デッキに直すところが{ $count }件あります。
deck-more-mistakes = ほかに{ $count }件あります。
deck-in = { $file }：{ $problem }
deck-at-row = { $file } { $row }行目：{ $problem }
deck-at-cell = { $file } { $row }行目「{ $column }」列：{ $problem }

## Files

deck-no-such-path = 「{ $path }」というファイルやフォルダーはありません。
deck-no-files = 「{ $path }」には、cards.csv と yaku.csv も、ブック（.xlsx、.ods、.xls）もありません。
deck-cannot-read = 「{ $path }」を読み込めません（{ $cause }）。
deck-cannot-write = 「{ $path }」に書き込めません（{ $cause }）。
deck-file-exists = 「{ $path }」はすでにあります。上書きするには --force を付けてください。
deck-export-as = デッキは2つの表からなるため、「{ $path }」には書き出せません。フォルダー名か、.xlsx で終わる名前を指定してください。
deck-too-many-files = ファイルが{ $high }個を超えています。デッキはブック1つか、CSV 2つにしてください。
deck-too-large = ファイルが上限の{ $megabytes } MBを超えています。画像を貼っている場合は取り除いてください。
deck-unpacks-too-large = ブックの展開後の大きさが上限の{ $megabytes } MBを超えています。2つの表だけを新しいブックに写してください。
deck-too-many-sheets = シートが{ $high }枚を超えています。2つの表だけを新しいブックに写してください。
deck-too-many-cells = 使われているセルが多すぎます。2つの表だけを新しいブックに写してください。
deck-too-many-rows = 行数が上限の{ $high }行を超えています。
deck-far-cell = 表から遠く離れた { $cell } まで値が入っています。消してから保存し直してください。
deck-empty-file = ファイルが空です。
deck-encoding = 文字コードを判別できません。「CSV UTF-8」か .xlsx で保存し直してください。
deck-locked-workbook = パスワード付きか、壊れた古い形式（.xls）のブックです。パスワードなしの .xlsx で保存し直してください。
deck-not-a-workbook = ZIP や Numbers などのファイルはそのままでは読めません。展開するか、.xlsx または CSV で書き出してください。
deck-damaged-workbook = ブックが壊れています。開いて .xlsx で保存し直してください。
deck-open-quote = { $row }行目の引用符（"）が閉じられていません。
deck-parted-by-spaces = 列が空白で区切られていて、空欄の位置が分かりません。タブかカンマで区切ってください。

## Tables

deck-table-absent = { deck-part }の表がありません。見出し（{ $japanese }）のある { $part }.csv かシートが必要です。英語の見出し（{ $english }）も使えます。
deck-table-headless = 見出しの行がありません。{ deck-part }の一覧の上に「{ $japanese }」の行を入れてください。英語の見出し（{ $english }）も使えます。
deck-two-tables = { deck-part }の表が { $first } と { $second } の2か所にあります。どちらか一方にしてください。
deck-missing-column = 「{ $japanese }」（{ $english }）の列がありません。
deck-misspelt-column = 「{ $value }」という見出しは使えません。「{ $japanese }」（{ $english }）のことですか？
deck-doubled-column = 「{ $value }」の列が2つあります。使わないほうの見出しを変えてください。
deck-doubled-role = 2つの列を「{ deck-role }」として読むことはできません。どちらかを変えてください。
deck-two-marks = 印が{ $marks }と使い分けられていますが、違いが分かりません。必須カードは○、いずれか１枚は△、弱点カードは×にしてください。
deck-row-too-long = 見出しは{ $count }列ですが、この行にはそれより多くの値があります。カンマを含む値は引用符（"）で囲んでください。
deck-cards-count = カードは{ $low }〜{ $high }枚にしてください（今は{ $count }枚です）。
deck-yaku-count = 役は{ $high }個までです（今は{ $count }個あります）。

## Cells

deck-empty-cell = 入力が必要です。
deck-cell-error = 表計算ソフトのエラー（{ $value }）が入っています。
deck-cell-unsaved = 数式（{ $value }）の計算結果が保存されていません。表計算ソフトで開いて保存し直すか、値を直接入力してください。
deck-cell-date = 表計算ソフトが入力を日付や時刻（{ $value }）に変えています。セルの書式を「文字列」にして入力し直してください。
deck-not-a-mark = 「{ $value }」という印は使えません。必須カードは○、いずれか１枚は△、弱点カードは×にしてください。
deck-or-among-needed = 「{ $value }」とありますが、この欄のカードはすべて必要になります。どれか1枚でよいカードは「いずれか１枚」の列に書いてください。
deck-lost-character = 「{ $value }」が文字化けしています。入力し直してください。
deck-too-long = { $high }文字までにしてください（今は{ $count }文字です）。
deck-not-a-choice = 「{ $value }」は使えません。{ $japanese }（{ $english }）のどれかにしてください。{ deck-guess }
deck-not-a-number = 「{ $value }」は使えません。0〜{ $high }の整数にしてください。
deck-dotted-number = 「{ $value }」は{ $whole }とも{ $plain }とも読めます。ピリオドを使わずに書いてください。
deck-same-name = 「{ $value }」は{ $row }行目と同じ名前です。
deck-no-such-card = 「{ $value }」というカードはありません。{ deck-guess }
deck-no-cards-in-yaku = 役にはカードが1枚以上必要です。
deck-list-too-long = 1つの欄に並べられるカードは{ $high }枚までです。

## How a deck was read

deck-role = { $role ->
    [name] { $part ->
        [cards] 名前
       *[yaku] 役名
    }
    [reading] よみ
    [english] 英語名
    [kind] 種類
    [group] グループ
    [attribute] 属性
    [number] 数字
    [effect] 効果
    [image] 画像
    [framed] 枠つき
    [points] 点数
    [all_of] 必須カード
    [one_of] いずれか１枚
    [weakness] 弱点カード
    [pattern] 役のパターン
    [weakness_pattern] 弱点のパターン
    [marks] このカードの印（○△×）
   *[none] 使わない
}
deck-column = { $headed ->
    [yes] { $letter }列「{ $heading }」
   *[no] 見出しのない{ $letter }列
}
deck-column-guessed = { deck-column }は「{ deck-role }」として読みました。
deck-column-of-cards = { deck-column }にはカード名がありますが、役の条件には入れていません。入れるには、「必須カード」「いずれか１枚」「弱点カード」のどれかの列にしてください。
deck-serial-as-number = 「{ $serial }」をカードの数字として読みました。これが通し番号で、{ deck-column }が数字なら、その見出しを「数字」にしてください。
deck-marks-read = { $role ->
    [none] 印の{ $marks }は「使わないカード」として読みました。
   *[other] 印の{ $marks }は「{ deck-role }」として読みました。
}
deck-read-as-either = { $role ->
    [weakness] 「{ $value }」は、どれか1枚あれば役を奪える、と読みました。そろったときだけ効く弱点は「弱点のパターン」に書きます。
   *[one_of] 「{ $value }」は、どれか1枚あればよい、と読みました。すべて必要なら「必須カード」の列に書いてください。
}
deck-row-goes-on = 役名がないので、「{ $name }」の続きとして読みました。
deck-struck-cells = 取り消し線のある文字（セル { $cell } など{ $count }か所）も読みました。使わないものは消してください。
deck-hidden-rows = 非表示の行（{ $row }行目など{ $count }行）も読みました。
deck-unused-column = { deck-column }（「{ $sample }」など{ $count }件）は使っていません。
deck-unused-cell = セル { $cell } の「{ $value }」は使っていません。
deck-unused-cells = ほかに、{ $first } から { $last } までの{ $count }個のセルも使っていません。
deck-unused-far = 表から遠く離れたセル（{ $cell } など{ $count }個）は読んでいません。
deck-unused-sheet = カードや役の見出しがないので、使っていません（値のあるセルは{ $count }個）。
deck-unused-hidden-sheet = 非表示のシートなので、読んでいません。
deck-unused-file = ほかのファイルに表があったので、読んでいません。

## Warnings

deck-warn-no-yaku = 役が1つもないので、{ -yaku-game }ではどの手札もブタになります。
deck-warn-numbers-never-cross = 属性をまたぐ数字がありません。{ -effect-game }ではワイルドでしか属性が変わらず、勝負が長引きます。
deck-warn-attribute-apart = { $attributes }の数字は、ほかの属性にありません。{ -effect-game }ではワイルドでしか行き来できません。
deck-warn-lost-character = 「{ $value }」に「?」が含まれています。Excel の通常の CSV では珍しい文字が「?」に変わるので、「CSV UTF-8」か .xlsx で保存してください。
deck-warn-date = 「{ $value }」は日付のようです。Excel は「1-2」などの名前を日付に変えるので、そうであれば入力し直してください。
deck-warn-too-many-cards = 「{ $name }」は作れません。{ $count }枚必要ですが、手札は{ $high }枚です。
deck-warn-needs-copies = 「{ $name }」は1セットでは作れません。同じカードが2枚必要か、デッキが手札より少ないためです。
deck-warn-below-buta = 「{ $name }」は{ $points }点で、ブタの最高点（{ $buta }点）より低くなっています。
deck-warn-own-weakness = 「{ $name }」は弱点カードが必須カードに入っているため、1セットでは奪われることがありません。

## The commands

deck-size = カード{ $pictures }枚、役{ $count }個
deck-with-yaku = 5枚の手札{ $hands }通りのうち、役ができるのは{ $held }通り（{ $percent }）です。
deck-best-buta = ブタの最高点は{ $points }点です。
deck-heading-yaku = 役
deck-heading-points = 点数
deck-heading-hands = 通り
deck-heading-chance = 確率
deck-heading-one-in = 何回に1回
deck-heading-column = 列
deck-heading-heading = 見出し
deck-heading-read-as = 読み取り
deck-heading-samples = 例
deck-table-title = { deck-part }の表：{ $file }
deck-role-guessed = { deck-role }（推測）
deck-how-to-correct = 読み取りが違う列は、見出しを「{ $japanese }」のどれかに変えてください。英語（{ $english }）でもかまいません。
deck-warning = 注意：{ $text }
deck-no-warnings = 気になる点はありません。
deck-written = { $path } に書き出しました。

deck-warn-misfit = 役「{ $name }」（{ $points }点）は「{ $rare }」（{ $less }点）の{ $times }倍そろいやすいのに、点数がずっと高くなっています。

deck-image-too-large = 画像が大きすぎます。{ $megabytes }MBまでにしてください。
deck-image-too-many-pixels = 画像の画素数が多すぎます。{ $megapixels }メガピクセルまでに縮小してください。
deck-image-unreadable = 画像として読めません。JPEG・PNG・WebP・GIF・BMPのファイルを使ってください。
deck-image-needs-cropping = この画像は、デッキの編集ページの「画像をまとめて選ぶ」から追加してください。
deck-several-backs = 裏面の画像が複数あります。「{ $file }」を使いました。
deck-image-missing = 画像「{ $value }」がまだありません。届くまでは、札場の絵柄を使います。
deck-bad-zip = zipファイルとして開けません。壊れているか、パスワードが付いています。
