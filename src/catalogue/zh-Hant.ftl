### Traditional Chinese, as used in Taiwan. Model-translated, and not yet read by a native speaker.

### The board in the browser.

title-analysis = 分析
title-book = 開局庫
board-title = { rule } { $width }×{ $height }
player-engine = Fivefold（等級 { $level }）
player-number = 棋手 { $number }
games = { $count } 局

## Where the game stands.

standing-last-move = 第 { $number } 手，{ $point }。
standing-side-line = 這是參考變化。{ $turn }
standing-earlier = 這是之前的局面。點選棋盤即可返回。
standing-thinking = Fivefold 正在思考…
standing-set-up = 請擺出一個局面。
winner = { $winner ->
    [black] 黑方獲勝
    [white] 白方獲勝
   *[none] 和棋
}
standing-result = { winner }。
standing-result-by = { winner }{ $manner }。
manner-row = （{ $count ->
    [5] 五連
    [6] 六連
    [7] 七連
    [8] 八連
    [9] 九連
   *[other] { $count } 子相連
}）
manner = （{ $cause ->
    [time] 對方超時
   *[resignation] 對方認輸
}）
to-move = 輪到{ side }
turn-move = 輪到{ side }落子。
turn-stone = 請{ side }擺一顆{ $stone ->
    [black] 黑子
   *[white] 白子
}。
turn-swap = { side }可以交換黑白。
turn-swap-or-add = { side }可以交換黑白，或再擺兩子。
turn-swap-or-offer = { side }可以交換黑白，或提出 { fifth-stones }。
turn-count = 請{ side }指定第五手的打點數量。
turn-offer = 請{ side }為第五手提出 { fifth-stones }。
turn-keep = 請{ side }保留一個打點，作為第五手。
hint = 建議：{ $name }。
advice-offers = 請在棋盤上選擇打點。
advice-empty = 點選棋盤落子，或把棋譜檔案拖到這裡。
advice-set-up = 再點一次棋子，即可把它拿掉。

## The engine and the solver.

outlook = { side } { $chance }
outlook-proved = { side } { $count } 步勝，已證明
effort = 深度 { $depth } · { $nodes } 個局面
effort-of-step = { $nodes } 個局面
worth-win = { $count } 步勝
worth-loss = { $count } 步負
fifth-line = 從黑方看：{ $line }
heat = { $attack ->
    [true] { $defend ->
        [true] 攻防熱度圖
       *[false] 進攻熱度圖
    }
   *[false] { $defend ->
        [true] 防守熱度圖
       *[false] 無熱度圖
    }
}
line-count = { $count } 路變化
task-review = 正在覆盤…
task-solve = 正在尋找必勝下法…
means = { $mode ->
    [Vcf] 追四勝法（VCF）
    [Vct] 連續攻擊勝法（VCT）
   *[Any] 必勝下法
}
solver-question = { $all ->
    [true] 全部
   *[false] 一種
}{ means }
solver-win = { side }有{ means }，從 { $point } 開始。{ $shortest ->
    [true] 共需 { $count } 步，同類勝法中沒有更短的。
   *[false] 共需 { $count } 步，也許還有更短的勝法。
}
solver-none = { side }沒有{ means }。
solver-unknown = 在限定時間內沒有找到{ side }的必勝下法，但仍有可能存在。
solver-others = { $count ->
    [0] 第一步的其他下法都已排除。
   *[other] 第一步還有 { $count } 種下法尚無結論。
}
solution-kind = { $kind ->
    [Main] 正解
    [Second] 另解
    [Order] 另一種次序
    [Idle] 先走一步閒著
   *[open] 也能獲勝
}
trial-defend = 請替{ opponent }防守，下在哪裡都可以。圓點是最值得一試的防點。
trial-lost = { side }已經連五。請退回去，試試別的防法。

## The book, and lists of games and moves.

book-empty = 開局庫裡沒有這個局面的棋步。
book-ground = { $ground ->
    [proved] 已證明
    [claimed] 來自其他程式
   *[searched] 深度 { $depth }
}
book-scored = 得分率 { $share }
book-mark = { $mark ->
    [play] 總是走剛才這一手（!）
    [x] 從不走剛才這一手（x）
    [w] 剛才這一手必勝（w）
    [l] 剛才這一手必敗（l）
    [d] 剛才這一手成和（d）
   *[none] 不標記剛才這一手
}
explorer-results = 黑勝 { $black }，和棋 { $drawn }，白勝 { $white }
games-title = 第 { $number } 局，共 { $count } 局
kept-game = { $board } · { $count ->
    [0] 尚未落子
   *[other] { moves } · { $start }
}
kept-games = { $name } · { games }
kept-set-up = { $board } · 尚未擺完的局面
move-pass = 虛手
full-stop = 。
move-start = 開始
move-end = 結束
more-variations = 另有 { $count } 個
no-mark = 無標記

## Controls.

button-hint = 提示
button-pass = 虛手
button-resign = 認輸
button-analyse = 分析
button-review-game = 覆盤
button-play-again = 再來一局
button-undo = 復原
button-redo = 重做
button-swap = 交換，改執{ other-color }
button-stay = 不交換，仍執{ own-color }
button-add-two = 再擺兩子
button-pick-offers = 選 { $count } 個打點
button-offer = 提出打點（{ $picked }/{ $count }）
button-take-back = 撤回
button-cancel = 取消
button-clear = 清空
button-stones = { own-color }子
button-engine = 引擎
button-solve = 求解
button-go-on = 繼續計算
button-stop = 停止
button-defend = 試著防守
button-add-review = 寫入棋譜
button-keep-line = 保留這些棋步
button-promote = 設為主線
button-delete = 刪除
button-original = 開啟未修改的版本
button-previous-game = 上一局
button-next-game = 下一局
menu-heat = 熱度圖
menu-lines = 顯示幾個最佳棋步
menu-solver = 求解的目標
menu-mark = 標記
menu-book-mark = 開局庫標記
menu-to-move = 輪到哪方
field-comment = 這一手的註解
field-label = 標籤
field-player = 只看這位棋手的對局
field-games = 搜尋棋手、賽事或編號

## What has happened, or could not be done.

notice-review-added = 覆盤的標記、註解和變化已寫入棋譜。
notice-no-answer = 求解器沒能在限定時間內找到破解這種防法的下法。
notice-with-changes = 這是 { $name }，其中帶有你之前在這裡做的修改。
notice-open-elsewhere = 另一個程式正在使用這局棋，你的修改將另存為副本。
notice-kept-as-copy = 另一個程式改動了這局棋的檔案，你的修改已另存為副本。
notice-book-not-written = 未能寫入開局庫：{ $cause }。
notice-library-drops = 棋譜庫不儲存規則、姓名和結果{ $games ->
    [1] {""}
   *[other] ，而且只包含目前這一局
}。要保留全部內容，請儲存為 SGF。
locked-title = 這個網址缺少棋盤的金鑰
locked-advice = 請開啟 fivefold board 啟動時顯示的網址。如果這是某個局面的連結，請把它貼到那邊的棋盤上。
trouble-not-kept = 你的對局無法自動儲存（{ $cause }），請自行儲存。
warning-broken-game = 已略過第 { $number } 局：{ $cause }
warning-more = 另有 { $count } 則警告。
warning-flags = 在這裡，這些設定位於「開啟」裡的「讀取方式」。
refusal-game-over = 對局已結束：按「復原」可以接著下，按「分析」可以試試別的下法
refusal-in-play = 對局中不能修改這一項：請先按「分析」
refusal-in-set-up = 請先完成擺棋
refusal-choose-first = 請先用按鈕做出選擇
refusal-no-step = 這裡不需要做選擇
refusal-mirrored-offer = 這個點與打點 { $letter } 對稱，算同一種下法
refusal-enough-offers = 你已經選了 { fifth-stones }：點選其中一個可以撤回
refusal-no-proof = 這裡還沒有已證明的勝法，無從防守
refusal-node-gone = 那一手已不存在，以下內容未能加入：{ $text }
refusal-increment-alone = 請同時填寫分鐘數，或者不填加秒
refusal-clock = 時間必須是數字，最少為 0，最多為一天
refusal-board-too-small = 有些棋子會落在新棋盤之外：請先把它們拿掉
refusal-cannot-open = 無法開啟 { $name }：{ $cause }
refusal-cannot-read-text = 無法讀取這段文字：{ $cause }
refusal-cannot-open-link = 無法開啟連結：{ $cause }
refusal-later-version = 它來自更新版本的 Fivefold
refusal-link-field = 「{ $name }」不是局面的一部分
refusal-open-elsewhere = 另一個程式正在使用那局棋
refusal-not-kept = 那局棋的紀錄已不存在

## The page's own words.

page-code = zh-Hant
page-language = 語言
page-as-browser = 依瀏覽器設定
page-pass = 虛手
page-menu = 選單
page-new-game = 新對局
page-open = 開啟
page-save = 儲存
page-set-up = 擺棋
page-settings = 設定與快速鍵
page-board = 棋盤。用方向鍵選點，按 Enter 落子。
page-black-stones = 黑子
page-white-stones = 白子
page-black = 黑方
page-white = 白方
page-empty = 空點
page-steps = 前進與後退
page-first-position = 初始局面
page-previous-move = 上一手
page-next-move = 下一手
page-last-move = 最後一手
page-back-to-game = 回到對局
page-moves = 棋步
page-close = 關閉
page-dismiss = 知道了
page-done = 完成
page-gone = 程式已結束。你的對局都已儲存：再次執行 fivefold board 即可繼續。
page-elsewhere = 棋盤已在另一個分頁中開啟。點選這裡，改在本頁使用。
page-needs-network = 首次使用這項規則需要連上網路。網路恢復後，引擎會繼續。
page-not-kept = 這個瀏覽器無法自動儲存你的對局，請自行儲存。
page-too-large = 檔案超過了棋盤的 16 MB 上限
page-one-file = 一次只能開啟一個檔案。
page-opponent = 對手
page-person = 身邊的人：雙人對弈
page-nobody = 無對手：分析棋盤
page-level = 等級
page-level-1 = 1：入門
page-level-3 = 3：休閒
page-level-5 = 5：進階
page-level-7 = 7：高手
page-level-10 = 10：全力
page-begin-as = 開局時你執
page-as-black = 黑棋，先手
page-as-white = 白棋，後手
page-by-lot = 隨機決定
page-from-here = 從棋盤上的局面接著下
page-rule = 規則
page-freestyle = 無禁手：五連或長連都算勝
page-standard = 標準：恰好五連才算勝
page-renju = 連珠：黑方有禁手
page-caro = Caro：恰好五連，兩端都被擋住不算
page-caro8 = Caro 8：長連也算勝
page-opening-rule = 開局規則
page-no-opening-rule = 無
page-yamaguchi = 山口規則
page-soosorv = 索索夫-8
page-taraguchi = 塔拉山口-10
page-swap-after-three = 三手交換
page-swap-after-one = 一手交換
page-size = 棋盤大小
page-size-example = 棋盤大小，如 15 或 20x15
page-minutes = 每方時間（分鐘）
page-no-clock = 不計時
page-increment = 每手加秒
page-start = 開始
page-choose-file = 選擇檔案…
page-formats = 支援 SGF、RenLib、Piskvork、renju.net 等格式。也可以直接拖曳或貼到棋盤上。
page-game-text = 棋譜、連結，或 h8 i9 這樣的棋步
page-read = 讀取
page-how-to-read = 讀取方式
page-as-file-says = 以檔案為準
page-encoding = 文字編碼
page-encoding-example = 如 big5
page-kept = 你的對局
page-forget = 刪除這局棋
page-forget-question = 要永久刪除這局棋嗎？
page-save-and-share = 儲存與分享
page-save-sgf = SGF，包含全部內容
page-save-lib = RenLib 棋譜庫（.lib）
page-save-png = 棋盤圖片（.png）
page-link = 目前局面的連結
page-copy-link = 複製連結
page-link-copied = 連結已複製。
page-copy-yourself = 瀏覽器不允許自動複製。連結已選取，請自行複製。
page-this-game = 對局資訊
page-event = 賽事
page-date = 日期
page-theme = 主題
page-as-system = 依系統設定
page-light = 淺色
page-dark = 深色
page-numbers = 在棋子上顯示手數
page-legend = 藍色或綠色方塊上的數字，是下在該點的勝率（百分比）。虛線圈是棋譜中的棋步，紫圈是開局庫中的棋步，藍圈是提示或更好的棋步。紅色叉號是黑方的禁手點。
page-keys-step = 逐手查看對局或參考變化
page-keys-variation = 切換分支
page-keys-leave = 離開參考變化或擺棋
page-keys-engine = 開關引擎、求解、覆盤
page-keys-mistakes = 上一處、下一處失誤
page-keys-delete = 刪除這一手及之後的所有棋步
page-keys-undo = 復原、重做
page-keys-save = 儲存為 SGF
page-keys-board = 按 Tab 移到棋盤：用方向鍵選點，按 Enter 落子

### The words of the game, which the board, the reviews and `play` share.

side = { own-color }方
opponent = { other-color }方
own-color = { $color ->
    [black] 黑
   *[white] 白
}
other-color = { $color ->
    [black] 白
   *[white] 黑
}
moves = { $count } 手
fifth-stones = { $count } 個打點
rule = { $rule ->
   *[freestyle] 無禁手
    [standard] 標準五子棋
    [renju] 連珠
    [caro] Caro
    [caro8] Caro 8
}
foul = { $foul ->
   *[double-three] 三三
    [double-four] 四四
    [overline] 長連
}
pairing = { $black } – { $white }
engine-at-level = Fivefold（等級 { $level }）

## What a player does at a step of an opening rule. It follows their name.

deed-swap = 選擇交換
deed-stay = 選擇不交換
deed-add = 再擺兩子
deed-count = 指定 { fifth-stones }
deed-offer = 提出打點 { $points }
deed-keep = 保留 { $point }
deed-place = 下在 { $points }
both = { $first }，{ $second }
deeds = { $player ->
    [Fivefold] Fivefold{" "}
   *[other] { $player }
}{ $deeds }。

## Why something cannot be done.

refusal-no-point = 「{ $text }」不是座標：請寫成 h8 或 7,7
refusal-off-board = { $text } 在 { $size } 棋盤之外
refusal-occupied = { $point } 已有棋子
refusal-forbidden = { $point } 是黑方的{ foul }禁手
refusal-no-move-asked = 按照開局規則，現在不是落子的時候，應當{ $step }
refusal-only-pass = 已經沒有可下的點：請虛手
refusal-pass-in-opening = 開局階段不能虛手
refusal-no-opening-rule = 這局棋沒有開局規則
refusal-nothing-to-undo = 沒有可復原的操作
refusal-nothing-to-redo = 沒有可重做的操作
refusal-no-reply = 引擎還沒有應手，無法替換

## How good a hint is.

hint-wins-now = 直接獲勝
hint-wins-by = 最遲在第 { $number } 手獲勝
hint-lost = 這樣能撐得最久，但{ side }已經必敗
hint-chances = { side }勝率為 { $chance }

## Names.

opening-name = { $code ->
   *[D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 殘月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峽月
    [I3] 恆星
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
    [yamaguchi] 山口規則
    [soosorv] 索索夫-{ $number }
    [taraguchi] 塔拉山口-{ $number }
    [swap2] Swap2
    [three] 三手交換
    [one] 一手交換
   *[free] 自由開局
}
choice = { $kind ->
    [swap] 交換
    [stay] 不交換
    [add] 再擺兩子
    [count] 指定 { $what } 打
    [offer] 打點 { $what }
   *[keep] 保留 { $what }
}
cause = { $reason ->
    [five] 連五
    [foul] 黑方禁手
    [resignation] 對方認輸
    [time] 對方超時
    [full-board] 棋盤已滿
    [two-passes] 雙方連續虛手
    [agreement] 雙方同意
   *[other] { $reason }
}
thousands = { $higher },{ $lower }

## What a step of an opening rule asks for. It follows "Black must".

step = { $kind ->
    [anywhere] 在任意位置落子
    [centre] 在天元落子
    [within] 在中央 { $count }×{ $count } 的範圍內落子
    [swap] 選擇是否交換
    [add] 選擇交換、不交換或再擺兩子
    [swap-or-offer] 選擇交換、不交換或提出 { fifth-stones }
    [count] 指定第五手的打點數量（1 到 { $count }）
    [offer] 提出 { fifth-stones }
   *[keep] 從提出的打點中保留一個
}
step-at-hand = 輪到{ side }{ $step }
opening-broken = 這局棋不符合{ $rule }：{ $cause }
opening-from-set-up = 它從擺出的局面開始
refusal-step = { side }必須{ $step }
refusal-opening-over = 開局階段已結束
refusal-offer-count = 黑方必須提出 { fifth-stones }，而不是 { $given } 個
refusal-twin-offers = 打點 { $first } 和 { $second } { $same ->
    [true] 是同一個點
   *[false] 互相對稱
}
refusal-small-board = 使用「{ $rule }」時，棋盤不能小於 { $side }×{ $side }
refusal-finished = 對局已結束

### The dialogue of `fivefold play`.

play-help =
    h8 或 7,7    落子：用棋盤上的座標，或用 x,y（左上角從 0 算起）
    undo, redo   悔一步棋，或恢復悔掉的那一步
    place h8     把引擎剛下的棋子改放到這裡
    pass         虛手，這一手不下
    moves        列出至今的棋步
    hint         提示一手
    map          顯示最好的幾個點，以及好在哪裡
    review       覆盤，找出至今的失誤
    board        重新顯示棋盤
    resign       認輸
    new [執子]   重新開始，可指定 black（黑）、white（白）、both（雙方）或 none（旁觀）
    save [檔案]  把對局儲存到檔案
    load 檔案    讀取檔案，接著下
    help         顯示這份說明
    quit         離開

    使用開局規則時，可能需要輸入 swap（交換）、stay（不交換）、add（再擺兩子）、打點數量或幾個點。
    new、load 和 quit 會先儲存沒下完的對局。
    不顯示顏色時，X 是黑子，O 是白子。括號標出的是最後一手。
play-welcome = 請輸入棋步（如 d3），或輸入 help 查看說明。
play-title-with-opening = { rule }（{ $opening }）
play-introduction = { $title }，{ $size } 棋盤。{ $seats ->
   *[person] 你執{ own-color }，對手是 { $engine }。
    [both] 雙人對弈。
    [none] { $engine }自己和自己下。
}
play-you = 你
play-prompt = { $number }. { side }>{" "}
play-prompt-paused = { $number }. { side }（按 Enter 繼續）>{" "}
play-prompt-over = 再來一局？(y/n){" "}
play-thinking = 思考中
play-forbidden = 黑方的禁手點：{ $points }。
play-clocks = 剩餘時間：黑方 { $black }，白方 { $white }。
play-no-moves = 還沒有落子。
play-moved = { side }下在 { $point }。
play-passed = { side }無處可下，只能虛手。
play-new-color = 你現在執{ own-color }。
play-hint = 試試 { $point }：{ $remark }。
play-opening-hint = 試試 { $choices }：你的勝率為 { $chance }%。
play-hands-back = 把選擇權交還給對方
play-type-swap = 請輸入 swap（交換）或 stay（不交換）。
play-type-swap-or-add = 請輸入 swap（交換）、stay（不交換）或 add（再擺兩子）。
play-type-swap-or-offer = 請輸入 swap（交換）、stay（不交換），或輸入 offer 再加上各個打點。
play-type-count = 請輸入數量。
play-type-offer = 請在同一行輸入所有打點。

## The end of a game.

play-result = { $winner ->
    [black] 黑方獲勝
    [white] 白方獲勝
   *[none] 和棋
}（{ $manner }）。
play-with-row = { $points } 連成一線
play-on-full-board = 棋盤已滿
play-on-time = 對方超時
play-by = { cause }
play-score = 比分：{ $black } { $blackwins } 勝，{ $white } { $whitewins } 勝，和棋 { $draws } 局。

## Files.

play-replace = 要覆寫 { $file } 嗎？(y/n){" "}
play-saved = 已儲存為 { $file }。
play-set-aside = 沒下完的對局已儲存為 { $file }。
play-rescued =
    對局已儲存。要接著下，請執行：
    { $command }
play-not-saved = 對局沒有儲存
play-save-first = 請先儲存這局棋，或者認輸
play-read-only = { $file } 是唯讀檔案：請換一個名稱
play-cannot-write = 無法寫入 { $file }

## What cannot be obeyed.

play-over = 對局已結束：請輸入 new、undo、review、save 或 quit
play-nothing-to-review = 還沒有落子，無法覆盤
play-no-step = 現在沒有需要完成的開局步驟
play-name-file = 請指定要讀取的檔案
play-name-point = 請指定要把引擎剛下的棋子改放到哪個點
play-unknown = 「{ $text }」既不是棋步，也不是指令：請輸入 help 查看說明
play-nothing-after = 請只輸入 { $word }，後面不要加別的內容
play-not-a-side = 「{ $text }」不是可選的一方：請選擇 black、white、both 或 none

### What a review says, in its table, its comments, its page and on the board.

mark = { $mark ->
   *[inaccuracy] 疑問手
    [mistake] 失誤
    [blunder] 嚴重失誤
}
verdict-lost = { mark }，本局敗著
verdict-lost-unmarked = 本局敗著
verdict-only-move = 唯一能防住的一手
verdict-with-reason = { $verdict }：{ $reason }
verdict-opening = 開局棋步

## Why a move is marked.

way = { $way ->
    [Five] 連五
    [OpenFour] 活四
    [DoubleFour] 雙四
    [FourThree] 四三
    [DoubleThree] 雙活三
    [Fours] 追四勝（VCF）
    [Threats] 連續攻擊勝（VCT）
   *[Unclear] 必勝
}
shape = { $shape ->
    [closed-two] 死二
    [open-two] 活二
    [closed-three] 死三
    [open-three] 活三
    [four] 衝四
    [open-four] 活四
    [five] 五連
   *[foul] 禁手
}
reason-foul = 這是{ foul }禁手
reason-misses = 錯過了{ way }的機會
reason-allows = { $way ->
    [Five] 沒有擋住對方的四
    [OpenFour] 沒有擋住對方的活三
    [Fours] 給對方留下了{ way }的機會
    [Threats] 給對方留下了{ way }的機會
    [Unclear] 給對方留下了{ way }的機會
   *[other] 讓對方可以走出{ way }
}
reason-with-trap = { $reason }，因為防點 { $point } 是{ foul }禁手
reason-wastes-four = 浪費了一個衝四
reason-wastes-three = 浪費了一個活三
reason-yields = 把要點 { $point } 讓給了{ opponent }
reason-initiative = 讓{ opponent }搶先進攻
reason-passes-up = 放過了在 { $point } 形成{ shape }的機會
reason-leaves-room = 讓{ opponent }有機會在 { $point } 形成{ shape }
reason-worse-side = 選了不利的一方
reason-better-side = 放棄了有利的一方
reason-weak-offer = 讓白方可以保留一個較弱的打點
reason-weak-fifth = 黑方本可以提出更強的打點
reason-strong-fifth = 白方本可以保留更弱的打點
reason-not-level = 局面不平衡，對手會選走有利的一方
reason-many-fifths = 給黑方留下了太多好的打點

## What was better, and what follows. A line of moves comes after each.

remark = { $text }：{ $line }
remark-proved = 已證明的勝法
remark-sees-win = 引擎算出 { $count } 步可勝
remark-only-defence = 只有 { $point } 能防住，勝率 { $chance }
remark-better = 更好的下法，勝率 { $chance }
remark-now-wins = 此後{ opponent } { $count } 步可勝
remark-as-played = 實戰下法的勝率為 { $chance }；{ opponent }的應對
remark-better-choice = 這樣選，己方勝率為 { $played }。更好的選擇，勝率 { $best }：{ $choices }
remark-choice = { side }{ $deed }
remark-faulty-choice = { side }{ $deed }{ $sign }  { mark }：{ $reason }
remark-chance = 黑方勝率：{ $chance }
remark-chances = { side }勝率：{ $before } → { $after }

## The game as a whole.

review-game = 第 { $number } 局
review-file-and-game = { $file }，第 { $number } 局
review-opening = 開局：{ $name }。
review-opening-rule = 開局規則：{ $rule }。
review-opening-and-rule = 開局：{ $name }；開局規則：{ $rule }。
review-free-opening = 開頭幾手依自由開局評判，原因是：{ $cause }。
review-untraced = 開局階段有 { $count } 處標記無法計入統計：棋譜沒有記錄交換的情況。
review-tally = { side }：疑問手 { $inaccuracies } 次，失誤 { $mistakes } 次，嚴重失誤 { $blunders } 次，錯失勝機 { $missed } 次。
review-lost-at = { side }的敗著是第 { $number } 手 { $point }。
review-stopped = 覆盤已中止，只包含最後 { moves }。
review-columns = {"   "}#  執子  棋步      評分  黑方勝率
review-side = { $color ->
    [black] 黑方
   *[white] 白方
}
review-win = 勝 { $count }
review-loss = 負 { $count }
review-in-opening = 開局
review-title = 覆盤：{ $title }
review-title-of-many = { $count } 局棋的覆盤
review-versus = { $black } 對 { $white }
review-summary = { rule } { $size }，共 { moves }，{ $state ->
    [won] { side }獲勝
    [drawn] 和棋
   *[open] 輪到{ side }
}

## The review's page, and its card on the board.

page-review = 覆盤
page-blacks-chance = 黑方勝率
page-earlier-mistake = ‹ 失誤
page-later-mistake = 失誤 ›
page-previous-mistake = 上一處失誤
page-next-mistake = 下一處失誤
page-opening = 開局
page-not-reviewed = 未覆盤
page-no-verdict = 請移到已覆盤的某一手，或點選曲線圖。
page-game = 對局
page-review-keys = ← → 逐手查看 · ↑ ↓ 失誤 · B 更好的下法 · R 對方的應對 · Esc 返回
page-needs-javascript = 本頁需要 JavaScript 才能顯示棋盤。

### Getting better: problems, worksheets, one's own mistakes, the coach, drills and summaries.

## Problems.

problem-win = { own-color }先，{ $count } 步勝{ only-by }。
only-by = { $mode ->
    [Vcf] （限用追四，VCF）
    [Vct] （限用連續攻擊，VCT）
   *[Any] {""}
}
problem-defend = { own-color }先，只有一手能防住連續攻擊（VCT）。
problem-source = { $game }，第 { $number } 手
problem-about = { rule } · 等級 { $level }
theme = { $theme ->
   *[win] 取勝
    [defence] 防守
    [foul] 抓禁
}
level = 等級 { $level }
unsound-none = { side }沒有{ means }
unsound-unknown = 在限定的計算量內沒有找到{ side }的{ means }
unsound-defence = 未能證明{ side }恰好只有一種防法
doubt-several = 有多個 { $count } 步取勝的解：{ $points }
doubt-key = 原答案 { $stated } 不如 { $point }，已改用後者
doubt-open = 原答案 { $stated } 未能證實，已改用 { $point }
worksheet-title = 練習題
worksheet-answers = 答案

## Solving them on the board.

exercise-title = 第 { $number } 題，共 { $count } 題 · { rule }
exercise-title-of-mistake = 第 { $number } 處失誤，共 { $count } 處
exercise-progress = 已解出 { $solved } 題 · 待重試 { $failed } 題
exercise-preparing = 正在計算這一題…
exercise-unsound = 已略過這一題。{ $cause }
exercise-mistake = 實戰第 { $number } 手，{ side }下在 { $point }。請找出更好的一手。
exercise-judging = 正在檢查…
exercise-go-on = 正確。請再用 { $count } 步取勝。
exercise-solved = 解出來了！
exercise-solved-late = 這就對了。這一題之後還會出現，到時請獨立解出。
exercise-good-enough = 沒錯，這是一手好棋。
exercise-slower = 這樣也能贏，但做不到 { $count } 步勝{ only-by }。請找找更快的下法。
exercise-wrong = 這樣做不到 { $count } 步勝{ only-by }。{ opponent }會應在 { $point }。
exercise-loses = 這樣會輸。棋盤上顯示了{ opponent }的勝法。
exercise-fails = 這一手不對。
exercise-undecided = 求解器沒能判斷這樣下能否及時取勝，所以不算你錯。
exercise-same-move = 這就是實戰下的那一手。
exercise-not-enough = 還不夠好。{ $verdict }
exercise-all-solved = 你已經解出了所有題目。
exercise-hint = { $shape ->
    [five] 你可以直接連五。
    [four] 這一手會形成衝四或活四。
    [three] 這一手會形成活三。
    [defence] 假如你這一手不下，對方會怎麼贏？
   *[quiet] 這一手既不成四，也不成活三。
}
exercise-hint-area = 答案就在這些圓點之中。
exercise-hint-point = 請下在 { $point }。
band = { $band ->
   *[0] 入門
    [1] 簡單
    [2] 中等
    [3] 困難
    [4] 專家
}
button-try-again = 再試一次
button-next-problem = 下一題
button-solve-set = 練習這些題目
button-my-mistakes = 重下{ side }的失誤
menu-band = 難度
refusal-no-problems = 這裡沒有題目
refusal-in-exercise = 請先關閉這一題
refusal-clock-runs = 你的棋鐘還在走：請先下完這局，或按「分析」
page-problems = 題庫

## The coach, and drills.

standing-paused = 你可以悔棋，也可以接著下。
coach-remark = { $point } 這一手，請再想想。{ $verdict }
coach-threat = 棋盤上的數字是接下來可能出現的變化。
drill-left = 這一手脫譜了，開局庫在這裡的下法是：{ $choice }。
notice-drill-ends = 開局庫到此為止，接下來由 Fivefold 自己思考。
button-take-it-back = 悔棋
button-play-on = 接著下
refusal-tutor-clock = 使用教練或定石練習時不能計時
refusal-no-book = 定石練習需要開局庫：請在啟動棋盤時加上 --book
page-tutor = 輔導
page-no-tutor = 無
page-coach = 教練：下錯時提醒你
page-drill = 練習開局庫中的定石

## A player's summary.

summary-title = { $player }，共 { games }
summary-as = 執{ own-color }
summary-openings = 依開局統計
summary-opening = { $name }，執{ own-color }
summary-other-opening = 其他開局
summary-tally = { $what }：{ $won } 勝，{ $drawn } 和，{ $lost } 負{ $unfinished ->
    [0] {""}
   *[other] ，{ $unfinished } 局未下完
}
summary-mistakes = 失誤（依次數從多到少）
habit = { $kind ->
    [foul] 下了禁手
    [missed-short-win] 錯過連五、活四或雙重威脅
    [missed-fours] 錯過追四勝（VCF）
    [missed-threats] 錯過連續攻擊勝（VCT）
    [unblocked] 沒有擋住對方的四或活三
    [trapped] 被對方抓禁手
    [allowed-fork] 讓對方走出雙重威脅
    [allowed-fours] 讓對方有追四勝（VCF）
    [allowed-threats] 讓對方有連續攻擊勝（VCT）
    [wasted-threat] 浪費活三或衝四
    [too-slow] 讓對方搶先進攻
    [key-point] 把要點讓給對方
    [opening] 開局選擇不當
   *[other] 其他失誤
}
summary-habit = { habit }：{ $count } 次{ $lost ->
    [0] {""}
   *[other] ，因此輸了 { $lost } 局
}（見 { $place }，第 { $number } 手）
