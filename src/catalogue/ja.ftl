### Japanese. Model-translated, and not yet read by a native speaker.
### Deeds and reasons are noun phrases, so that `both` can join any two.

### The board in the browser.

title-analysis = 検討
title-book = 定石集
board-title = { rule } { $width }×{ $height }
player-engine = Fivefold レベル{ $level }
player-number = 対局者{ $number }
games = { $count }局

## Where the game stands.

standing-last-move = { $number }手目、{ $point }。
standing-side-line = 参考手順です。{ $turn }
standing-earlier = 前の局面を表示しています。盤をクリックすると戻ります。
standing-thinking = Fivefoldが考えています…
standing-set-up = 石を並べて局面を作ってください。
winner = { $winner ->
    [black] 黒の勝ち
    [white] 白の勝ち
   *[none] 引き分け
}
standing-result = { winner }です。
standing-result-by = { winner }です{ $manner }。
manner-row = （{ $count ->
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[other] { $count }
}連）
manner = { $cause ->
    [time] （時間切れ）
   *[resignation] （投了）
}
to-move = { side }番
turn-move = { side }の番です。
turn-stone = { side }が{ $stone ->
    [black] 黒石
   *[white] 白石
}を置く番です。
turn-swap = { side }は黒白を交替できます。
turn-swap-or-add = { side }は黒白を交替するか、石を2つ追加できます。
turn-swap-or-offer = { side }は黒白を交替するか、{ fifth-stones }を提示できます。
turn-count = { side }が題数（5手目の候補の数）を指定する番です。
turn-offer = { side }が{ fifth-stones }（5手目の候補）を提示する番です。
turn-keep = { side }が、提示された五珠から残す1つを選ぶ番です。
hint = おすすめは「{ $name }」です。
advice-offers = 提示する石を盤上で選んでください。
advice-empty = 盤をクリックして石を打つか、棋譜ファイルをここにドロップしてください。
advice-set-up = 石をもう一度クリックすると取り除けます。

## The engine and the solver.

outlook = { side } { $chance }
outlook-proved = { side }が{ $count }手で勝ち（証明済み）
effort = 深さ{ $depth } · { $nodes }局面
effort-of-step = { $nodes }局面
worth-win = { $count }手で勝ち
worth-loss = { $count }手で負け
fifth-line = 黒から見た評価：{ $line }
heat = { $attack ->
    [true] { $defend ->
        [true] 攻めと受けのマップ
       *[false] 攻めのマップ
    }
   *[false] { $defend ->
        [true] 受けのマップ
       *[false] マップなし
    }
}
line-count = 候補手 { $count }
task-review = 棋譜を解析しています…
task-solve = 必勝手順を探しています…
means = { $mode ->
    [Vcf] 四追い勝ち
    [Vct] 追い勝ち
   *[Any] 必勝手順
}
solver-question = { means }を{ $all ->
    [true] すべて
   *[false] 1つ
}
solver-win = { side }には{ $point }から始まる{ means }があります。{ $shortest ->
    [true] { moves }で勝ち、この勝ち方ではこれが最短です。
   *[false] { moves }で勝ちますが、もっと短い手順があるかもしれません。
}
solver-none = { side }に{ means }はありません。
solver-unknown = 時間内には{ side }の必勝手順が見つかりませんでした。ないとは限りません。
solver-others = { $count ->
    [0] これ以外の初手では勝てないことを確認しました。
   *[other] ほかに、まだ結論の出ていない初手が{ $count }通りあります。
}
solution-kind = { $kind ->
    [Main] 正解手順
    [Second] 別解
    [Order] 手順前後
    [Idle] むだ手入り
   *[open] これも勝ち
}
trial-defend = { opponent }を持って、好きな場所で受けてみてください。点の印は有力な受けです。
trial-lost = { side }の五連ができました。手を戻すと、別の受けを試せます。

## The book, and lists of games and moves.

book-empty = この局面の手は載っていません。
book-ground = { $ground ->
    [proved] 証明済み
    [claimed] 他のソフトの評価
   *[searched] 深さ{ $depth }
}
book-scored = 得点率{ $share }
book-mark = { $mark ->
    [play] 直前の手を必ず打つ (!)
    [x] 直前の手は打たない (x)
    [w] 直前の手で勝ち (w)
    [l] 直前の手で負け (l)
    [d] 直前の手で引き分け (d)
   *[none] 直前の手に印なし
}
explorer-results = 黒勝ち{ $black }、引き分け{ $drawn }、白勝ち{ $white }
games-title = 第{ $number }局（全{ $count }局）
kept-game = { $board } · { $count ->
    [0] 着手なし
   *[other] { moves } · { $start }
}
kept-games = { $name } · { games }
kept-set-up = { $board } · 配置の途中
move-pass = パス
full-stop = 。
move-start = 開始
move-end = 終了
more-variations = ほか{ $count }通り
no-mark = 印なし

## Controls.

button-hint = ヒント
button-pass = パス
button-resign = 投了
button-analyse = 検討
button-review-game = 棋譜を解析
button-play-again = もう一局
button-undo = 元に戻す
button-redo = やり直す
button-swap = { opponent }に交替
button-stay = { side }のまま
button-add-two = 石を2つ追加
button-pick-offers = 五珠を{ $count }題選ぶ
button-offer = 提示（{ $picked }/{ $count }）
button-take-back = 取り消す
button-cancel = キャンセル
button-clear = すべて消す
button-stones = { side }石
button-engine = エンジン
button-solve = 詰み探索
button-go-on = さらに読む
button-stop = 停止
button-defend = 受けてみる
button-add-review = 棋譜に書き込む
button-keep-line = この手順を残す
button-promote = 本譜にする
button-delete = 削除
button-original = 変更前の棋譜を開く
button-previous-game = 前の棋譜
button-next-game = 次の棋譜
menu-heat = ヒートマップ
menu-lines = 表示する候補手の数
menu-solver = 詰み探索で探すもの
menu-mark = 印
menu-book-mark = 定石集の印
menu-to-move = 手番
field-comment = この手へのコメント
field-label = ラベル
field-player = 対局者で絞り込む
field-games = 対局者、大会名、番号で検索

## What has happened, or could not be done.

notice-review-added = 解析結果の印、コメント、変化を棋譜に書き込みました。
notice-no-answer = その受けに対する攻め方は、時間内に見つかりませんでした。
notice-with-changes = { $name }を、前にここで加えた変更とともに開きました。
notice-open-elsewhere = この棋譜は別のプログラムが開いているため、変更はコピーとして保存されます。
notice-kept-as-copy = この棋譜のファイルを別のプログラムが書き換えたため、あなたの変更はコピーとして保存しました。
notice-book-not-written = 定石集に書き込めませんでした：{ $cause }。
notice-library-drops = ライブラリには、ルール、対局者名、結果は保存されません。{ $games ->
    [1] {""}
   *[other] また、保存されるのは開いている棋譜だけです。
}すべて残すにはSGFで保存してください。
locked-title = このアドレスには、盤を開くための秘密の文字列がありません
locked-advice = fivefold board の起動時に表示されたアドレスを開いてください。局面へのリンクなら、そこで開いた盤に貼り付けてください。
trouble-not-kept = 棋譜が自動保存されていません（{ $cause }）。手動で保存してください。
warning-broken-game = 第{ $number }局は読み込みませんでした：{ $cause }
warning-more = ほかに{ $count }件の警告があります。
warning-flags = この画面では、これらの設定は「{ page-open }」の「{ page-how-to-read }」にあります。
refusal-game-over = 対局は終わっています。続けるには「{ button-undo }」を、ほかの手を試すには「{ button-analyse }」を押してください
refusal-in-play = 対局中は変更できません。先に「{ button-analyse }」を押してください
refusal-in-set-up = 先に配置を終えてください
refusal-choose-first = 先にボタンで選択してください
refusal-no-step = ここで選択することはありません
refusal-mirrored-offer = その点は候補{ $letter }と対称なので、同じ手になります
refusal-enough-offers = すでに{ fifth-stones }を選んでいます。取り消すには、その石をクリックしてください
refusal-no-proof = この局面には、受けを試せる証明済みの勝ちがありません
refusal-node-gone = その手はもうないため、次の内容は追加されませんでした：{ $text }
refusal-increment-alone = 持ち時間（分）も入力するか、加算の秒数を空にしてください
refusal-clock = 時間は、0から1日までの範囲の数で入力してください
refusal-board-too-small = その大きさでは盤からはみ出す石があります。先に取り除いてください
refusal-cannot-open = { $name }を開けません：{ $cause }
refusal-cannot-read-text = そのテキストを読み込めません：{ $cause }
refusal-cannot-open-link = リンクを開けません：{ $cause }
refusal-later-version = より新しいバージョンのFivefoldで作られています
refusal-link-field = 「{ $name }」は局面を表す項目ではありません
refusal-open-elsewhere = その棋譜は別のプログラムが開いています
refusal-not-kept = その棋譜はもう保存されていません

## The page's own words.

page-code = ja
page-language = 言語
page-as-browser = ブラウザーに合わせる
page-pass = パス
page-menu = メニュー
page-new-game = 新規対局
page-open = 開く
page-save = 保存
page-set-up = 配置
page-settings = 設定とキー操作
page-board = 盤です。矢印キーで点を選び、Enterで石を置きます。
page-black-stones = 黒石
page-white-stones = 白石
page-black = 黒
page-white = 白
page-empty = 石なし
page-steps = 手順の移動
page-first-position = 最初の局面
page-previous-move = 前の手
page-next-move = 次の手
page-last-move = 最後の手
page-back-to-game = 棋譜に戻る
page-moves = 手順
page-close = 閉じる
page-dismiss = 閉じる
page-done = 完了
page-gone = プログラムが終了しました。棋譜は保存されています。続けるには、もう一度 fivefold board を実行してください。
page-elsewhere = 盤は別のタブで開いています。このタブで使うには、ここをクリックしてください。
page-needs-network = このルールは初回のみネットワークが必要です。接続が戻るとエンジンが再開します。
page-not-kept = このブラウザーでは棋譜が自動保存されません。手動で保存してください。
page-too-large = この盤で開ける上限の16 MBを超えています
page-one-file = ファイルは1つずつ開いてください。
page-opponent = 対局相手
page-person = 人（この盤で2人対局）
page-nobody = なし（検討用の盤）
page-level = レベル
page-level-1 = 1：入門
page-level-3 = 3：気軽
page-level-5 = 5：手ごわい
page-level-7 = 7：強い
page-level-10 = 10：全力
page-begin-as = 開始時の自分の色
page-as-black = 黒（先手）
page-as-white = 白（後手）
page-by-lot = ランダム
page-from-here = 盤上の局面から続ける
page-rule = ルール
page-freestyle = フリースタイル：五連以上で勝ち
page-standard = スタンダード：ちょうど五連で勝ち
page-renju = 連珠：黒に禁手あり
page-caro = カロ：ちょうど五連、両端止めは無効
page-caro8 = カロ8：六連以上も勝ち
page-opening-rule = 開局規定
page-no-opening-rule = なし
page-yamaguchi = 題数指定（山口）
page-soosorv = 四珠交替（ソーソロフ-8）
page-taraguchi = 五珠交替（タラグチ-10）
page-swap-after-three = 3手目の後に交替
page-swap-after-one = 1手目の後に交替
page-size = 盤の大きさ
page-size-example = 盤（例：15、20x15）
page-minutes = 持ち時間（分）
page-no-clock = 無制限
page-increment = 1手ごとの加算（秒）
page-start = 開始
page-choose-file = ファイルを選ぶ…
page-formats = SGF、RenLib、Piskvork、renju.netなどに対応しています。盤へのドロップや貼り付けでも開けます。
page-game-text = 棋譜、リンク、または h8 i9 のような手順
page-read = 読み込む
page-how-to-read = 読み込み設定
page-as-file-says = ファイルに従う
page-encoding = 文字コード
page-encoding-example = 例：shift_jis
page-kept = 自分の棋譜
page-forget = この棋譜を削除
page-forget-question = この棋譜を完全に削除しますか？
page-save-and-share = 保存と共有
page-save-sgf = SGF（すべての情報）
page-save-lib = RenLibライブラリ (.lib)
page-save-png = 盤の画像 (.png)
page-link = この局面へのリンク
page-copy-link = リンクをコピー
page-link-copied = リンクをコピーしました。
page-copy-yourself = ブラウザーがリンクをコピーできませんでした。選択してあるので、手動でコピーしてください。
page-this-game = 対局情報
page-event = 大会名
page-date = 日付
page-theme = テーマ
page-as-system = システムに合わせる
page-light = ライト
page-dark = ダーク
page-numbers = 石に手順の番号を表示
page-legend = 青や緑の四角の数字は、その手の勝率（%）です。破線の輪は棋譜の手、紫の輪は定石集の手、青い輪はヒントやより良い手です。赤い×は黒の禁手です。
page-keys-step = 棋譜や参考手順を進める、戻す
page-keys-variation = 別の変化へ移る
page-keys-leave = 参考手順や配置をやめる
page-keys-engine = エンジンのオン・オフ、詰み探索、棋譜解析
page-keys-mistakes = 前のミス、次のミス
page-keys-delete = この手と、それ以降の手を削除
page-keys-undo = 元に戻す、やり直す
page-keys-save = SGFで保存
page-keys-board = Tabで盤に移り、矢印キーで点を選んで、Enterで打つ

### The words of the game, which the board, the reviews and `play` share.

side = { $color ->
    [black] 黒
   *[white] 白
}
opponent = { $color ->
    [black] 白
   *[white] 黒
}
moves = { $count }手
fifth-stones = 五珠{ $count }題
rule = { $rule ->
   *[freestyle] フリースタイル
    [standard] スタンダード
    [renju] 連珠
    [caro] カロ
    [caro8] カロ8
}
foul = { $foul ->
   *[double-three] 三々
    [double-four] 四々
    [overline] 長連
}
pairing = { $black } – { $white }
engine-at-level = Fivefold（レベル{ $level }）

## What a player does at a step of an opening rule. It follows their name.

deed-swap = 黒白を交替
deed-stay = 交替なし
deed-add = 石を2つ追加
deed-count = { fifth-stones }を指定
deed-offer = { $points }を提示
deed-keep = { $point }を選択
deed-place = { $points }に着手
both = { $first }、{ $second }
deeds = { $player }：{ $deeds }。

## Why something cannot be done.

refusal-no-point = 「{ $text }」は座標ではありません。h8 または 7,7 のように入力してください
refusal-off-board = { $text }は{ $size }の盤の外です
refusal-occupied = { $point }にはすでに石があります
refusal-forbidden = { $point }は黒の禁手（{ foul }）です
refusal-no-move-asked = 開局規定により、今は通常の着手ではなく、{ $step }番です
refusal-only-pass = 打てる場所がありません。パスしてください
refusal-pass-in-opening = 開局の途中ではパスできません
refusal-no-opening-rule = この対局に開局規定はありません
refusal-nothing-to-undo = 元に戻せる操作はありません
refusal-nothing-to-redo = やり直せる操作はありません
refusal-no-reply = 置き直せるエンジンの手がありません

## How good a hint is.

hint-wins-now = これで勝ちです
hint-wins-by = { $number }手目までに勝てます
hint-lost = いちばん長く粘れますが、{ side }の負けです
hint-chances = { side }の勝率は{ $chance }です

## Names.

opening-name = { $code ->
   *[D1] 寒星
    [D2] 渓月
    [D3] 疎星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 雲月
    [I7] 浦月
    [I8] 嵐月
    [I9] 銀月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
    [I13] 彗星
}（{ $code }）
opening-rule = { $rule ->
    [rif] RIF
    [yamaguchi] 題数指定打ち（山口）
    [soosorv] 四珠交替打ち（ソーソロフ-{ $number }）
    [taraguchi] 五珠交替打ち（タラグチ-{ $number }）
    [swap2] Swap2
    [three] 3手目の後に交替
    [one] 1手目の後に交替
   *[free] 自由打ち
}
choice = { $kind ->
    [swap] 交替
    [stay] 交替なし
    [add] 石を2つ追加
    [count] 題数 { $what }
    [offer] 提示 { $what }
   *[keep] 選択 { $what }
}
cause = { $reason ->
    [five] 五連
    [foul] 禁手
    [resignation] 投了
    [time] 時間切れ
    [full-board] 満局
    [two-passes] 双方のパス
    [agreement] 合意
   *[other] { $reason }
}
thousands = { $higher },{ $lower }

## What a step of an opening rule asks for. It comes before 番です.

step = { $kind ->
    [anywhere] 好きな場所に石を置く
    [centre] 天元（中央）に石を置く
    [within] 中央の{ $count }×{ $count }の範囲に石を置く
    [swap] 交替するかどうかを選ぶ
    [add] 交替する、交替しない、石を2つ追加する、のどれかを選ぶ
    [swap-or-offer] 交替する、交替しない、{ fifth-stones }を提示する、のどれかを選ぶ
    [count] 五珠の題数を1から{ $count }の間で指定する
    [offer] { fifth-stones }を提示する
   *[keep] 提示された石から残す1つを選ぶ
}
step-at-hand = { side }が{ $step }番です
opening-broken = この対局は{ $rule }に従っていません：{ $cause }
opening-from-set-up = 配置した局面から始まっています
refusal-step = 今は{ side }が{ $step }番です
refusal-opening-over = 開局の手順は終わっています
refusal-offer-count = 黒が提示するのは{ fifth-stones }です。{ $given }題ではありません
refusal-twin-offers = 候補の{ $first }と{ $second }は{ $same ->
    [true] 同じ点です
   *[false] 対称です
}
refusal-small-board = 「{ $rule }」には{ $side }×{ $side }以上の盤が必要です
refusal-finished = 対局は終わっています

### The dialogue of `fivefold play`.

play-help =
    h8 または 7,7    石を打つ（盤の座標か、左上を0とする x,y で指定）
    undo, redo       自分の直前の手を戻す、戻した手をもう一度打つ
    place h8         エンジンの直前の石をそこへ置き直す
    pass             パスする
    moves            ここまでの手順を表示する
    hint             おすすめの手を表示する
    map              有力な点と、その理由を表示する
    review           ここまでのミスを調べる
    board            盤をもう一度表示する
    resign           投了する
    new [色]         新しく始める（色は black、white、both、none のどれか）
    save [ファイル]  棋譜をファイルに保存する
    load ファイル    ファイルの棋譜の続きから打つ
    help             この一覧を表示する
    quit             終了する

    開局規定があるときは、swap、stay、add、題数、複数の点を入力する場面があります。
    new、load、quit は、終わっていない対局を先に保存します。
    色のない表示では X が黒、O が白です。直前の手は括弧で囲まれます。
play-welcome = d3 のように手を入力してください。使い方は help で表示できます。
play-title-with-opening = { rule }・{ $opening }
play-introduction = { $title }、盤は{ $size }です。{ $seats ->
   *[person] あなたは{ side }で、相手は{ $engine }です。
    [both] 2人で対局します。
    [none] { $engine }どうしで対局します。
}
play-you = あなた
play-prompt = { $number }. { side }>{" "}
play-prompt-paused = { $number }. { side }（Enterで続行）>{" "}
play-prompt-over = 新しい対局を始めますか？ (y/n){" "}
play-thinking = 考え中
play-forbidden = 黒の禁手：{ $points }。
play-clocks = 残り時間：黒 { $black }、白 { $white }。
play-no-moves = まだ1手も打たれていません。
play-moved = { side }が{ $point }に打ちました。
play-passed = { side }は打てる場所がないため、パスしました。
play-new-color = あなたは{ side }になりました。
play-hint = おすすめは{ $point }です。{ $remark }。
play-opening-hint = おすすめは「{ $choices }」です。あなたの勝率は{ $chance }%です。
play-hands-back = 色の選択を相手に一任
play-type-swap = swap（交替）か stay（交替なし）を入力してください。
play-type-swap-or-add = swap（交替）、stay（交替なし）、add（石を2つ追加）のどれかを入力してください。
play-type-swap-or-offer = swap（交替）か stay（交替なし）を入力するか、offer（提示）に続けて点を入力してください。
play-type-count = 題数を数字で入力してください。
play-type-offer = 提示する点を1行にまとめて入力してください。

## The end of a game.

play-result = { $winner ->
    [black] 黒の勝ち
    [white] 白の勝ち
   *[none] 引き分け
}です（{ $manner }）。
play-with-row = { $points }
play-on-full-board = 満局
play-on-time = 時間切れ
play-by = { cause }
play-score = 成績：{ $black } { $blackwins }勝、{ $white } { $whitewins }勝、引き分け{ $draws }。

## Files.

play-replace = { $file } を上書きしますか？ (y/n){" "}
play-saved = { $file } に保存しました。
play-set-aside = 途中の対局を { $file } に保存しました。
play-rescued =
    対局を保存しました。続きを打つには、次を実行してください：
    { $command }
play-not-saved = 棋譜は保存されませんでした
play-save-first = 先にこの対局を保存するか、投了してください
play-read-only = { $file } は読み取り専用です。別の名前にしてください
play-cannot-write = { $file } に書き込めません

## What cannot be obeyed.

play-over = 対局は終わっています。new、undo、review、save、quit のどれかを入力してください
play-nothing-to-review = 解析できる手がまだありません
play-no-step = 今は開局規定で選ぶことはありません
play-name-file = 読み込むファイルを指定してください
play-name-point = エンジンの直前の石を置き直す点を指定してください
play-unknown = 「{ $text }」は手でもコマンドでもありません。help と入力してください
play-nothing-after = { $word } の後には何も付けずに入力してください
play-not-a-side = 「{ $text }」は色の指定に使えません。black、white、both、none から選んでください

### What a review says, in its table, its comments, its page and on the board.

mark = { $mark ->
   *[inaccuracy] 疑問手
    [mistake] 悪手
    [blunder] 大悪手
}
verdict-lost = { mark }（敗着）
verdict-lost-unmarked = 敗着
verdict-only-move = 唯一の受け
verdict-with-reason = { $verdict }：{ $reason }
verdict-opening = 開局の手

## Why a move is marked.

way = { $way ->
    [Five] 五連
    [OpenFour] 達四
    [DoubleFour] 四々
    [FourThree] 四三
    [DoubleThree] 三々
    [Fours] 四追い勝ち
    [Threats] 追い勝ち
   *[Unclear] 必勝手順
}
shape = { $shape ->
    [closed-two] 片側の止まった二
    [open-two] 活二
    [closed-three] 剣先
    [open-three] 活三
    [four] 四
    [open-four] 達四
    [five] 五連
   *[foul] 禁手
}
reason-foul = 禁手（{ foul }）
reason-misses = { way }の見逃し
reason-allows = { $way ->
    [Five] 相手の四を止めていない手
    [OpenFour] 相手の活三を止めていない手
    [Fours] 相手に{ way }を残す手
    [Threats] 相手に{ way }を残す手
    [Unclear] 相手に{ way }を残す手
   *[other] 相手に{ way }を許す手
}
reason-with-trap = { $reason }（{ $point }に止めると{ foul }の禁手になるため）
reason-wastes-four = 四のむだ打ち
reason-wastes-three = 三のむだ打ち
reason-yields = 急所の{ $point }を{ opponent }に譲る手
reason-initiative = { opponent }に先に攻めさせる手
reason-passes-up = { $point }で{ shape }を作る機会を逃す手
reason-leaves-room = { opponent }が{ $point }で{ shape }を作る余地を残す手
reason-worse-side = 不利な側を持つ選択
reason-better-side = 有利な側を手放す選択
reason-weak-offer = 白に弱い五珠を選ばれてしまう提示
reason-weak-fifth = 黒はもっと強い五珠を提示できたところ
reason-strong-fifth = 白はもっと弱い五珠を選べたところ
reason-not-level = 互角でないため、相手に有利な側を取られる形
reason-many-fifths = 黒に良い五珠が多く残りすぎる形

## What was better, and what follows. A line of moves comes after each.

remark = { $text }：{ $line }
remark-proved = 証明済みの勝ち
remark-sees-win = 読みでは{ moves }で勝ち
remark-only-defence = 受けは{ $point }だけ（勝率{ $chance }）
remark-better = より良い手（勝率{ $chance }）
remark-now-wins = これで{ opponent }が{ moves }で勝ち
remark-as-played = 実戦の手は勝率{ $chance }。{ opponent }の応手
remark-better-choice = 選んだ側の勝率は{ $played }。より良い選択（勝率{ $best }）：{ $choices }
remark-choice = { side }：{ $deed }
remark-faulty-choice = { side }：{ $deed }{ $sign }  { mark }：{ $reason }
remark-chance = 黒の勝率：{ $chance }
remark-chances = { side }の勝率：{ $before } → { $after }

## The game as a whole.

review-game = 第{ $number }局
review-file-and-game = { $file } 第{ $number }局
review-opening = 珠型：{ $name }。
review-opening-rule = 開局規定：{ $rule }。
review-opening-and-rule = 珠型：{ $name }、開局規定：{ $rule }。
review-free-opening = 最初の数手は自由打ちとして評価します。理由：{ $cause }。
review-untraced = 棋譜に交替の記録がないため、開局中の印{ $count }個は集計できません。
review-tally = { side }：疑問手{ $inaccuracies }回、悪手{ $mistakes }回、大悪手{ $blunders }回、勝ちの見逃し{ $missed }回。
review-lost-at = { side }の敗着は{ $number }手目の{ $point }です。
review-stopped = 解析を途中で止めたため、結果は最後の{ moves }の分だけです。
review-columns = {"   "}#  手番   着手    評価値  黒の勝率
review-side = { $color ->
    [black] 黒
   *[white] 白
}{"   "}
review-win = 勝 { $count }
review-loss = 負 { $count }
review-in-opening = 開局
review-title = 棋譜解析：{ $title }
review-title-of-many = { $count }局の棋譜解析
review-versus = { $black } 対 { $white }
review-summary = { rule } { $size }、{ moves }、{ $state ->
    [won] { side }の勝ち
    [drawn] 引き分け
   *[open] { side }番
}

## The review's page, and its card on the board.

page-review = 棋譜解析
page-blacks-chance = 黒の勝率
page-earlier-mistake = ‹ ミス
page-later-mistake = ミス ›
page-previous-mistake = 前のミス
page-next-mistake = 次のミス
page-opening = 開局
page-not-reviewed = 未解析
page-no-verdict = 解析済みの手に移動するか、グラフをタップしてください。
page-game = 棋譜
page-review-keys = ← → 移動 · ↑ ↓ ミス · B より良い手順 · R 応手 · Esc 戻る
page-needs-javascript = このページで盤を表示するにはJavaScriptが必要です。

### Getting better: problems, worksheets, one's own mistakes, the coach, drills and summaries.

## Problems.

problem-win = { side }先、{ side }の{ $count }手で勝ち{ only-by }。
only-by = { $mode ->
    [Vcf] （四追い）
    [Vct] （追い勝ち）
   *[Any] {""}
}
problem-defend = { side }先。追い勝ちを防ぐ手は1つだけです。
problem-source = { $game }、{ $number }手目
problem-about = { rule } · レベル{ $level }
theme = { $theme ->
   *[win] 勝ち
    [defence] 受け
    [foul] 禁手
}
level = レベル{ $level }
unsound-none = { side }に{ means }はありません
unsound-unknown = 制限内では{ side }の{ means }が見つかりませんでした
unsound-defence = { side }の受けが1つだけであることを確認できませんでした
doubt-several = { moves }で勝つ解が複数あります：{ $points }
doubt-key = 記載された正解{ $stated }より{ $point }のほうが良いため、こちらを正解とします
doubt-open = 記載された正解{ $stated }は確認できなかったため、{ $point }を正解とします
worksheet-title = 問題
worksheet-answers = 解答

## Solving them on the board.

exercise-title = 第{ $number }問（全{ $count }問） · { rule }
exercise-title-of-mistake = ミス{ $number }（全{ $count }件）
exercise-progress = 正解{ $solved }問 · 要復習{ $failed }問
exercise-preparing = 問題を準備しています…
exercise-unsound = この問題は出題しません。{ $cause }
exercise-mistake = 実戦では、{ side }は{ $number }手目に{ $point }と打ちました。もっと良い手を見つけてください。
exercise-judging = 確認しています…
exercise-go-on = その手で合っています。あと{ moves }で勝ってください。
exercise-solved = 正解です！
exercise-solved-late = そのとおりです。この問題は後でもう一度出るので、今度は自力で解きましょう。
exercise-good-enough = はい、良い手です。
exercise-slower = その手でも勝てますが、{ moves }での勝ち{ only-by }にはなりません。もっと早い手順を探しましょう。
exercise-wrong = その手では{ moves }での勝ち{ only-by }になりません。{ opponent }は{ $point }と応じます。
exercise-loses = その手は負けです。{ opponent }の勝ち方を盤に示します。
exercise-fails = その手ではありません。
exercise-undecided = その手で勝てるかどうか時間内に判定できなかったため、不正解には数えません。
exercise-same-move = それは実戦で打たれた手です。
exercise-not-enough = もっと良い手があります。{ $verdict }
exercise-all-solved = すべての問題を解きました。
exercise-hint = { $shape ->
    [five] すぐに五連を作れます。
    [four] 四を作る手です。
    [three] 活三を作る手です。
    [defence] もしパスしたら、どう負けるでしょうか？
   *[quiet] 四も活三も作らない手です。
}
exercise-hint-area = 正解は点の印のどれかです。
exercise-hint-point = { $point }に打ってください。
band = { $band ->
   *[0] 入門
    [1] 初級
    [2] 中級
    [3] 上級
    [4] 最上級
}
button-try-again = もう一度
button-next-problem = 次へ
button-solve-set = 問題として解く
button-my-mistakes = { side }のミスを復習
menu-band = 難易度
refusal-no-problems = ここには問題がありません
refusal-in-exercise = 先に問題を閉じてください
refusal-clock-runs = あなたの時計が動いています。先に対局を終えるか、「{ button-analyse }」を押してください
page-problems = 問題

## The coach, and drills.

standing-paused = 待ったをするか、このまま続けるかを選んでください。
coach-remark = { $point }は考え直してみましょう。{ $verdict }
coach-threat = 盤上の数字は、この後に考えられる手順です。
drill-left = その手は定石集から外れます。定石集では「{ $choice }」です。
notice-drill-ends = 定石集はここまでです。この先はFivefoldが自分で考えて打ちます。
button-take-it-back = 待った
button-play-on = 続ける
refusal-tutor-clock = コーチ付きの対局や定石練習では、持ち時間を設定できません
refusal-no-book = 定石練習には定石集が必要です。--book を付けて盤を起動してください
page-tutor = サポート
page-no-tutor = なし
page-coach = コーチ（悪い手を打つと教えてくれます）
page-drill = 定石練習（定石集の手順を覚えます）

## A player's summary.

summary-title = { $player }の成績（{ games }）
summary-as = { side }番
summary-openings = 珠型別
summary-opening = { $name }、{ side }番
summary-other-opening = その他の序盤
summary-tally = { $what }：{ $won }勝{ $lost }敗{ $drawn }分{ $unfinished ->
    [0] {""}
   *[other] 、未終局{ $unfinished }局
}
summary-mistakes = ミス（多い順）
habit = { $kind ->
    [foul] 禁手を打った
    [missed-short-win] 五連、達四、両狙いを見逃した
    [missed-fours] 四追い勝ちを見逃した
    [missed-threats] 追い勝ちを見逃した
    [unblocked] 四や活三を止めなかった
    [trapped] 禁手に追い込まれた
    [allowed-fork] 両狙いを許した
    [allowed-fours] 四追い勝ちを許した
    [allowed-threats] 追い勝ちを許した
    [wasted-threat] 三や四をむだに打った
    [too-slow] 相手に先に攻めさせた
    [key-point] 急所を相手に譲った
    [opening] 開局での選択を誤った
   *[other] その他のミス
}
summary-habit = { habit }：{ $count }回{ $lost ->
    [0] {""}
   *[other] 、うち{ $lost }局で敗着
}（例：{ $place }、{ $number }手目）
