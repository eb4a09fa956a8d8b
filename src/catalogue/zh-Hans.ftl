### Simplified Chinese. Model-translated, and not yet read by a native speaker.

### The board in the browser.

title-analysis = 分析
title-book = 开局库
board-title = { rule } { $width }×{ $height }
player-engine = Fivefold（等级 { $level }）
player-number = 棋手 { $number }
games = { $count } 局

## Where the game stands.

standing-last-move = 第 { $number } 手，{ $point }。
standing-side-line = 这是参考变化。{ $turn }
standing-earlier = 这是之前的局面。点击棋盘即可返回。
standing-thinking = Fivefold 正在思考…
standing-set-up = 请摆出一个局面。
winner = { $winner ->
    [black] 黑方获胜
    [white] 白方获胜
   *[none] 和棋
}
standing-result = { winner }。
standing-result-by = { winner }{ $manner }。
manner-row = （{ $count ->
    [5] 五连
    [6] 六连
    [7] 七连
    [8] 八连
    [9] 九连
   *[other] { $count } 子相连
}）
manner = （{ $cause ->
    [time] 对方超时
   *[resignation] 对方认输
}）
to-move = 轮到{ side }
turn-move = 轮到{ side }落子。
turn-stone = 请{ side }摆一颗{ $stone ->
    [black] 黑子
   *[white] 白子
}。
turn-swap = { side }可以交换黑白。
turn-swap-or-add = { side }可以交换黑白，或再摆两子。
turn-swap-or-offer = { side }可以交换黑白，或给出 { fifth-stones }。
turn-count = 请{ side }声明第五手的打点数量。
turn-offer = 请{ side }为第五手给出 { fifth-stones }。
turn-keep = 请{ side }保留一个打点，作为第五手。
hint = 建议：{ $name }。
advice-offers = 请在棋盘上选择打点。
advice-empty = 点击棋盘落子，或把棋谱文件拖到这里。
advice-set-up = 再点一次棋子，即可把它拿掉。

## The engine and the solver.

outlook = { side } { $chance }
outlook-proved = { side } { $count } 步胜，已证明
effort = 深度 { $depth } · { $nodes } 个局面
effort-of-step = { $nodes } 个局面
worth-win = { $count } 步胜
worth-loss = { $count } 步负
fifth-line = 从黑方看：{ $line }
heat = { $attack ->
    [true] { $defend ->
        [true] 攻防热力图
       *[false] 进攻热力图
    }
   *[false] { $defend ->
        [true] 防守热力图
       *[false] 无热力图
    }
}
line-count = { $count } 路变化
task-review = 正在复盘…
task-solve = 正在寻找必胜下法…
means = { $mode ->
    [Vcf] 连续冲四胜法（VCF）
    [Vct] 连续攻击胜法（VCT）
   *[Any] 必胜下法
}
solver-question = { $all ->
    [true] 全部
   *[false] 一种
}{ means }
solver-win = { side }有{ means }，从 { $point } 开始。{ $shortest ->
    [true] 共需 { $count } 步，同类胜法中没有更短的。
   *[false] 共需 { $count } 步，也许还有更短的胜法。
}
solver-none = { side }没有{ means }。
solver-unknown = 在限定时间内没有找到{ side }的必胜下法，但仍有可能存在。
solver-others = { $count ->
    [0] 第一步的其他下法都已排除。
   *[other] 第一步还有 { $count } 种下法尚无结论。
}
solution-kind = { $kind ->
    [Main] 正解
    [Second] 另解
    [Order] 另一种次序
    [Idle] 先走一步闲着
   *[open] 也能获胜
}
trial-defend = 请替{ opponent }防守，下在哪里都可以。圆点是最值得一试的防点。
trial-lost = { side }已经连五。请退回去，试试别的防法。

## The book, and lists of games and moves.

book-empty = 开局库里没有这个局面的着法。
book-ground = { $ground ->
    [proved] 已证明
    [claimed] 来自其他程序
   *[searched] 深度 { $depth }
}
book-scored = 得分率 { $share }
book-mark = { $mark ->
    [play] 总是走刚才这一手（!）
    [x] 从不走刚才这一手（x）
    [w] 刚才这一手必胜（w）
    [l] 刚才这一手必败（l）
    [d] 刚才这一手成和（d）
   *[none] 不标记刚才这一手
}
explorer-results = 黑胜 { $black }，和棋 { $drawn }，白胜 { $white }
games-title = 第 { $number } 局，共 { $count } 局
kept-game = { $board } · { $count ->
    [0] 尚未落子
   *[other] { moves } · { $start }
}
kept-games = { $name } · { games }
kept-set-up = { $board } · 尚未摆完的局面
move-pass = 停一手
full-stop = 。
move-start = 开始
move-end = 结束
more-variations = 另有 { $count } 个
no-mark = 无标记

## Controls.

button-hint = 提示
button-pass = 停一手
button-resign = 认输
button-analyse = 分析
button-review-game = 复盘
button-play-again = 再来一局
button-undo = 撤销
button-redo = 重做
button-swap = 交换，改执{ other-color }
button-stay = 不交换，仍执{ own-color }
button-add-two = 再摆两子
button-pick-offers = 选 { $count } 个打点
button-offer = 给出打点（{ $picked }/{ $count }）
button-take-back = 撤回
button-cancel = 取消
button-clear = 清空
button-stones = { own-color }子
button-engine = 引擎
button-solve = 求解
button-go-on = 继续计算
button-stop = 停止
button-defend = 试着防守
button-add-review = 写入棋谱
button-keep-line = 保留这些着法
button-promote = 设为主线
button-delete = 删除
button-original = 打开未修改的版本
button-previous-game = 上一局
button-next-game = 下一局
menu-heat = 热力图
menu-lines = 显示几个最佳着法
menu-solver = 求解的目标
menu-mark = 标记
menu-book-mark = 开局库标记
menu-to-move = 轮到哪方
field-comment = 这一手的注释
field-label = 标签
field-player = 只看这位棋手的对局
field-games = 查找棋手、赛事或编号

## What has happened, or could not be done.

notice-review-added = 复盘的标记、注释和变化已写入棋谱。
notice-no-answer = 求解器没能在限定时间内找到破解这种防法的下法。
notice-with-changes = 这是 { $name }，其中带有你之前在这里做的修改。
notice-open-elsewhere = 另一个程序正在使用这局棋，你的修改将另存为副本。
notice-kept-as-copy = 另一个程序改动了这局棋的文件，你的修改已另存为副本。
notice-book-not-written = 未能写入开局库：{ $cause }。
notice-library-drops = 棋谱库不保存规则、姓名和结果{ $games ->
    [1] {""}
   *[other] ，而且只包含当前这一局
}。要保留全部内容，请保存为 SGF。
locked-title = 这个地址缺少棋盘的密钥
locked-advice = 请打开 fivefold board 启动时显示的地址。如果这是某个局面的链接，请把它粘贴到那边的棋盘上。
trouble-not-kept = 你的对局无法自动保存（{ $cause }），请自行保存。
warning-broken-game = 已跳过第 { $number } 局：{ $cause }
warning-more = 另有 { $count } 条警告。
warning-flags = 在这里，这些设置位于“打开”里的“读取方式”。
refusal-game-over = 对局已结束：按“撤销”可以接着下，按“分析”可以试试别的下法
refusal-in-play = 对局中不能修改这一项：请先按“分析”
refusal-in-set-up = 请先完成摆棋
refusal-choose-first = 请先用按钮做出选择
refusal-no-step = 这里不需要做选择
refusal-mirrored-offer = 这个点与打点 { $letter } 对称，算同一种下法
refusal-enough-offers = 你已经选了 { fifth-stones }：点击其中一个可以撤回
refusal-no-proof = 这里还没有已证明的胜法，无从防守
refusal-node-gone = 那一手已不存在，以下内容未能添加：{ $text }
refusal-increment-alone = 请同时填写分钟数，或者不填加秒
refusal-clock = 用时必须是数字，最少为 0，最多为一天
refusal-board-too-small = 有些棋子会落在新棋盘之外：请先把它们拿掉
refusal-cannot-open = 无法打开 { $name }：{ $cause }
refusal-cannot-read-text = 无法读取这段文字：{ $cause }
refusal-cannot-open-link = 无法打开链接：{ $cause }
refusal-later-version = 它来自更新版本的 Fivefold
refusal-link-field = “{ $name }”不是局面的一部分
refusal-open-elsewhere = 另一个程序正在使用那局棋
refusal-not-kept = 那局棋的记录已不存在

## The page's own words.

page-code = zh-Hans
page-language = 语言
page-as-browser = 跟随浏览器
page-pass = 停一手
page-menu = 菜单
page-new-game = 新对局
page-open = 打开
page-save = 保存
page-set-up = 摆棋
page-settings = 设置与快捷键
page-board = 棋盘。用方向键选点，按 Enter 落子。
page-black-stones = 黑子
page-white-stones = 白子
page-black = 黑方
page-white = 白方
page-empty = 空点
page-steps = 前进与后退
page-first-position = 初始局面
page-previous-move = 上一手
page-next-move = 下一手
page-last-move = 最后一手
page-back-to-game = 回到对局
page-moves = 着法
page-close = 关闭
page-dismiss = 知道了
page-done = 完成
page-gone = 程序已退出。你的对局都已保存：再次运行 fivefold board 即可继续。
page-elsewhere = 棋盘已在另一个标签页中打开。点击这里，改在本页使用。
page-needs-network = 首次使用这一规则需要联网。网络恢复后，引擎会继续。
page-not-kept = 这个浏览器无法自动保存你的对局，请自行保存。
page-too-large = 文件超过了棋盘的 16 MB 上限
page-one-file = 一次只能打开一个文件。
page-opponent = 对手
page-person = 身边的人：双人对弈
page-nobody = 无对手：分析棋盘
page-level = 等级
page-level-1 = 1：入门
page-level-3 = 3：休闲
page-level-5 = 5：进阶
page-level-7 = 7：高手
page-level-10 = 10：全力
page-begin-as = 开局时你执
page-as-black = 黑棋，先手
page-as-white = 白棋，后手
page-by-lot = 随机决定
page-from-here = 从棋盘上的局面接着下
page-rule = 规则
page-freestyle = 无禁手：五连或长连都算胜
page-standard = 标准：恰好五连才算胜
page-renju = 连珠：黑方有禁手
page-caro = Caro：恰好五连，两端都被堵不算
page-caro8 = Caro 8：长连也算胜
page-opening-rule = 开局规则
page-no-opening-rule = 无
page-yamaguchi = 山口规则
page-soosorv = 索索夫-8
page-taraguchi = 塔拉山口-10
page-swap-after-three = 三手交换
page-swap-after-one = 一手交换
page-size = 棋盘大小
page-size-example = 棋盘大小，如 15 或 20x15
page-minutes = 每方用时（分钟）
page-no-clock = 不计时
page-increment = 每手加秒
page-start = 开始
page-choose-file = 选择文件…
page-formats = 支持 SGF、RenLib、Piskvork、renju.net 等格式。也可以直接拖到或粘贴到棋盘上。
page-game-text = 棋谱、链接，或 h8 i9 这样的着法
page-read = 读取
page-how-to-read = 读取方式
page-as-file-says = 以文件为准
page-encoding = 文字编码
page-encoding-example = 如 gbk
page-kept = 你的对局
page-forget = 删除这局棋
page-forget-question = 要永久删除这局棋吗？
page-save-and-share = 保存与分享
page-save-sgf = SGF，包含全部内容
page-save-lib = RenLib 棋谱库（.lib）
page-save-png = 棋盘图片（.png）
page-link = 当前局面的链接
page-copy-link = 复制链接
page-link-copied = 链接已复制。
page-copy-yourself = 浏览器不允许自动复制。链接已选中，请自行复制。
page-this-game = 对局信息
page-event = 赛事
page-date = 日期
page-theme = 主题
page-as-system = 跟随系统
page-light = 浅色
page-dark = 深色
page-numbers = 在棋子上显示手数
page-legend = 蓝色或绿色方块上的数字，是下在该点的胜率（百分比）。虚线圈是棋谱中的着法，紫圈是开局库中的着法，蓝圈是提示或更好的着法。红叉是黑方的禁手点。
page-keys-step = 逐手查看对局或参考变化
page-keys-variation = 切换分支
page-keys-leave = 退出参考变化或摆棋
page-keys-engine = 开关引擎、求解、复盘
page-keys-mistakes = 上一处、下一处失误
page-keys-delete = 删除这一手及之后的所有着法
page-keys-undo = 撤销、重做
page-keys-save = 保存为 SGF
page-keys-board = 按 Tab 移到棋盘：用方向键选点，按 Enter 落子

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
fifth-stones = { $count } 个打点
rule = { $rule ->
   *[freestyle] 无禁手
    [standard] 标准五子棋
    [renju] 连珠
    [caro] Caro
    [caro8] Caro 8
}
foul = { $foul ->
   *[double-three] 三三
    [double-four] 四四
    [overline] 长连
}
pairing = { $black } – { $white }
engine-at-level = Fivefold（等级 { $level }）

## What a player does at a step of an opening rule. It follows their name.

deed-swap = 选择交换
deed-stay = 选择不交换
deed-add = 再摆两子
deed-count = 声明 { fifth-stones }
deed-offer = 给出打点 { $points }
deed-keep = 保留 { $point }
deed-place = 下在 { $points }
both = { $first }，{ $second }
deeds = { $player ->
    [Fivefold] Fivefold{" "}
   *[other] { $player }
}{ $deeds }。

## Why something cannot be done.

refusal-no-point = “{ $text }”不是坐标：请写成 h8 或 7,7
refusal-off-board = { $text } 在 { $size } 棋盘之外
refusal-occupied = { $point } 已有棋子
refusal-forbidden = { $point } 是黑方的{ foul }禁手
refusal-no-move-asked = 按照开局规则，现在不是落子的时候，应当{ $step }
refusal-only-pass = 已经没有可下的点：请停一手
refusal-pass-in-opening = 开局阶段不能停一手
refusal-no-opening-rule = 这局棋没有开局规则
refusal-nothing-to-undo = 没有可撤销的操作
refusal-nothing-to-redo = 没有可重做的操作
refusal-no-reply = 引擎还没有应手，无法替换

## How good a hint is.

hint-wins-now = 直接获胜
hint-wins-by = 最迟在第 { $number } 手获胜
hint-lost = 这样能撑得最久，但{ side }已经必败
hint-chances = { side }胜率为 { $chance }

## Names.

opening-name = { $code ->
   *[D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 游星
    [I1] 长星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 云月
    [I7] 浦月
    [I8] 岚月
    [I9] 银月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
    [I13] 彗星
}（{ $code }）
opening-rule = { $rule ->
    [rif] RIF
    [yamaguchi] 山口规则
    [soosorv] 索索夫-{ $number }
    [taraguchi] 塔拉山口-{ $number }
    [swap2] Swap2
    [three] 三手交换
    [one] 一手交换
   *[free] 自由开局
}
choice = { $kind ->
    [swap] 交换
    [stay] 不交换
    [add] 再摆两子
    [count] 声明 { $what } 打
    [offer] 打点 { $what }
   *[keep] 保留 { $what }
}
cause = { $reason ->
    [five] 连五
    [foul] 黑方禁手
    [resignation] 对方认输
    [time] 对方超时
    [full-board] 棋盘已满
    [two-passes] 双方连续停一手
    [agreement] 双方同意
   *[other] { $reason }
}
thousands = { $higher },{ $lower }

## What a step of an opening rule asks for. It follows "Black must".

step = { $kind ->
    [anywhere] 在任意位置落子
    [centre] 在天元落子
    [within] 在中央 { $count }×{ $count } 的范围内落子
    [swap] 选择是否交换
    [add] 选择交换、不交换或再摆两子
    [swap-or-offer] 选择交换、不交换或给出 { fifth-stones }
    [count] 声明第五手的打点数量（1 到 { $count }）
    [offer] 给出 { fifth-stones }
   *[keep] 从给出的打点中保留一个
}
step-at-hand = 轮到{ side }{ $step }
opening-broken = 这局棋不符合{ $rule }：{ $cause }
opening-from-set-up = 它从摆出的局面开始
refusal-step = { side }必须{ $step }
refusal-opening-over = 开局阶段已结束
refusal-offer-count = 黑方必须给出 { fifth-stones }，而不是 { $given } 个
refusal-twin-offers = 打点 { $first } 和 { $second } { $same ->
    [true] 是同一个点
   *[false] 互相对称
}
refusal-small-board = 使用“{ $rule }”时，棋盘不能小于 { $side }×{ $side }
refusal-finished = 对局已结束

### The dialogue of `fivefold play`.

play-help =
    h8 或 7,7    落子：用棋盘上的坐标，或用 x,y（左上角从 0 算起）
    undo, redo   悔一步棋，或恢复悔掉的那一步
    place h8     把引擎刚下的棋子改放到这里
    pass         停一手
    moves        列出至今的着法
    hint         提示一手
    map          显示最好的几个点，以及好在哪里
    review       复盘，找出至今的失误
    board        重新显示棋盘
    resign       认输
    new [执子]   重新开始，可指定 black（黑）、white（白）、both（双方）或 none（旁观）
    save [文件]  把对局保存到文件
    load 文件    读取文件，接着下
    help         显示这份说明
    quit         退出

    使用开局规则时，可能需要输入 swap（交换）、stay（不交换）、add（再摆两子）、打点数量或几个点。
    new、load 和 quit 会先保存没下完的对局。
    不显示颜色时，X 是黑子，O 是白子。括号标出的是最后一手。
play-welcome = 请输入着法（如 d3），或输入 help 查看说明。
play-title-with-opening = { rule }（{ $opening }）
play-introduction = { $title }，{ $size } 棋盘。{ $seats ->
   *[person] 你执{ own-color }，对手是 { $engine }。
    [both] 双人对弈。
    [none] { $engine }自己和自己下。
}
play-you = 你
play-prompt = { $number }. { side }>{" "}
play-prompt-paused = { $number }. { side }（按 Enter 继续）>{" "}
play-prompt-over = 再来一局？(y/n){" "}
play-thinking = 思考中
play-forbidden = 黑方的禁手点：{ $points }。
play-clocks = 剩余时间：黑方 { $black }，白方 { $white }。
play-no-moves = 还没有落子。
play-moved = { side }下在 { $point }。
play-passed = { side }无处可下，停一手。
play-new-color = 你现在执{ own-color }。
play-hint = 试试 { $point }：{ $remark }。
play-opening-hint = 试试 { $choices }：你的胜率为 { $chance }%。
play-hands-back = 把选择权交还给对方
play-type-swap = 请输入 swap（交换）或 stay（不交换）。
play-type-swap-or-add = 请输入 swap（交换）、stay（不交换）或 add（再摆两子）。
play-type-swap-or-offer = 请输入 swap（交换）、stay（不交换），或输入 offer 再加上各个打点。
play-type-count = 请输入数量。
play-type-offer = 请在同一行输入所有打点。

## The end of a game.

play-result = { $winner ->
    [black] 黑方获胜
    [white] 白方获胜
   *[none] 和棋
}（{ $manner }）。
play-with-row = { $points } 连成一线
play-on-full-board = 棋盘已满
play-on-time = 对方超时
play-by = { cause }
play-score = 比分：{ $black } { $blackwins } 胜，{ $white } { $whitewins } 胜，和棋 { $draws } 局。

## Files.

play-replace = 要覆盖 { $file } 吗？(y/n){" "}
play-saved = 已保存为 { $file }。
play-set-aside = 没下完的对局已保存为 { $file }。
play-rescued =
    对局已保存。要接着下，请运行：
    { $command }
play-not-saved = 对局没有保存
play-save-first = 请先保存这局棋，或者认输
play-read-only = { $file } 是只读文件：请换一个名称
play-cannot-write = 无法写入 { $file }

## What cannot be obeyed.

play-over = 对局已结束：请输入 new、undo、review、save 或 quit
play-nothing-to-review = 还没有落子，无法复盘
play-no-step = 现在没有需要完成的开局步骤
play-name-file = 请指定要读取的文件
play-name-point = 请指定要把引擎刚下的棋子改放到哪个点
play-unknown = “{ $text }”既不是着法，也不是命令：请输入 help 查看说明
play-nothing-after = 请只输入 { $word }，后面不要加别的内容
play-not-a-side = “{ $text }”不是可选的一方：请选择 black、white、both 或 none

### What a review says, in its table, its comments, its page and on the board.

mark = { $mark ->
   *[inaccuracy] 疑问手
    [mistake] 失误
    [blunder] 严重失误
}
verdict-lost = { mark }，本局败着
verdict-lost-unmarked = 本局败着
verdict-only-move = 唯一能防住的一手
verdict-with-reason = { $verdict }：{ $reason }
verdict-opening = 开局着法

## Why a move is marked.

way = { $way ->
    [Five] 连五
    [OpenFour] 活四
    [DoubleFour] 双四
    [FourThree] 四三
    [DoubleThree] 双活三
    [Fours] 连续冲四胜（VCF）
    [Threats] 连续攻击胜（VCT）
   *[Unclear] 必胜
}
shape = { $shape ->
    [closed-two] 眠二
    [open-two] 活二
    [closed-three] 眠三
    [open-three] 活三
    [four] 冲四
    [open-four] 活四
    [five] 五连
   *[foul] 禁手
}
reason-foul = 这是{ foul }禁手
reason-misses = 错过了{ way }的机会
reason-allows = { $way ->
    [Five] 没有挡住对方的四
    [OpenFour] 没有挡住对方的活三
    [Fours] 给对方留下了{ way }的机会
    [Threats] 给对方留下了{ way }的机会
    [Unclear] 给对方留下了{ way }的机会
   *[other] 让对方可以走出{ way }
}
reason-with-trap = { $reason }，因为防点 { $point } 是{ foul }禁手
reason-wastes-four = 浪费了一个冲四
reason-wastes-three = 浪费了一个活三
reason-yields = 把要点 { $point } 让给了{ opponent }
reason-initiative = 让{ opponent }抢先进攻
reason-passes-up = 放过了在 { $point } 形成{ shape }的机会
reason-leaves-room = 让{ opponent }有机会在 { $point } 形成{ shape }
reason-worse-side = 选了不利的一方
reason-better-side = 放弃了有利的一方
reason-weak-offer = 让白方可以保留一个较弱的打点
reason-weak-fifth = 黑方本可以给出更强的打点
reason-strong-fifth = 白方本可以保留更弱的打点
reason-not-level = 局面不平衡，对手会选走有利的一方
reason-many-fifths = 给黑方留下了太多好的打点

## What was better, and what follows. A line of moves comes after each.

remark = { $text }：{ $line }
remark-proved = 已证明的胜法
remark-sees-win = 引擎算出 { $count } 步可胜
remark-only-defence = 只有 { $point } 能防住，胜率 { $chance }
remark-better = 更好的下法，胜率 { $chance }
remark-now-wins = 此后{ opponent } { $count } 步可胜
remark-as-played = 实战下法的胜率为 { $chance }；{ opponent }的应对
remark-better-choice = 这样选，己方胜率为 { $played }。更好的选择，胜率 { $best }：{ $choices }
remark-choice = { side }{ $deed }
remark-faulty-choice = { side }{ $deed }{ $sign }  { mark }：{ $reason }
remark-chance = 黑方胜率：{ $chance }
remark-chances = { side }胜率：{ $before } → { $after }

## The game as a whole.

review-game = 第 { $number } 局
review-file-and-game = { $file }，第 { $number } 局
review-opening = 开局：{ $name }。
review-opening-rule = 开局规则：{ $rule }。
review-opening-and-rule = 开局：{ $name }；开局规则：{ $rule }。
review-free-opening = 开头几手按自由开局评判，原因是：{ $cause }。
review-untraced = 开局阶段有 { $count } 处标记无法计入统计：棋谱没有记录交换的情况。
review-tally = { side }：疑问手 { $inaccuracies } 次，失误 { $mistakes } 次，严重失误 { $blunders } 次，错失胜机 { $missed } 次。
review-lost-at = { side }的败着是第 { $number } 手 { $point }。
review-stopped = 复盘已中止，只包含最后 { moves }。
review-columns = {"   "}#  执子  着法      评分  黑方胜率
review-side = { $color ->
    [black] 黑方
   *[white] 白方
}
review-win = 胜 { $count }
review-loss = 负 { $count }
review-in-opening = 开局
review-title = 复盘：{ $title }
review-title-of-many = { $count } 局棋的复盘
review-versus = { $black } 对 { $white }
review-summary = { rule } { $size }，共 { moves }，{ $state ->
    [won] { side }获胜
    [drawn] 和棋
   *[open] 轮到{ side }
}

## The review's page, and its card on the board.

page-review = 复盘
page-blacks-chance = 黑方胜率
page-earlier-mistake = ‹ 失误
page-later-mistake = 失误 ›
page-previous-mistake = 上一处失误
page-next-mistake = 下一处失误
page-opening = 开局
page-not-reviewed = 未复盘
page-no-verdict = 请移到已复盘的某一手，或点击曲线图。
page-game = 对局
page-review-keys = ← → 逐手查看 · ↑ ↓ 失误 · B 更好的下法 · R 对方的应对 · Esc 返回
page-needs-javascript = 本页需要 JavaScript 才能显示棋盘。

### Getting better: problems, worksheets, one's own mistakes, the coach, drills and summaries.

## Problems.

problem-win = { own-color }先，{ $count } 步胜{ only-by }。
only-by = { $mode ->
    [Vcf] （限用连续冲四，VCF）
    [Vct] （限用连续攻击，VCT）
   *[Any] {""}
}
problem-defend = { own-color }先，只有一手能防住连续攻击（VCT）。
problem-source = { $game }，第 { $number } 手
problem-about = { rule } · 等级 { $level }
theme = { $theme ->
   *[win] 取胜
    [defence] 防守
    [foul] 抓禁
}
level = 等级 { $level }
unsound-none = { side }没有{ means }
unsound-unknown = 在限定的计算量内没有找到{ side }的{ means }
unsound-defence = 未能证明{ side }恰好只有一种防法
doubt-several = 有多个 { $count } 步取胜的解：{ $points }
doubt-key = 原答案 { $stated } 不如 { $point }，已改用后者
doubt-open = 原答案 { $stated } 未能证实，已改用 { $point }
worksheet-title = 习题
worksheet-answers = 答案

## Solving them on the board.

exercise-title = 第 { $number } 题，共 { $count } 题 · { rule }
exercise-title-of-mistake = 第 { $number } 处失误，共 { $count } 处
exercise-progress = 已解出 { $solved } 题 · 待重做 { $failed } 题
exercise-preparing = 正在计算这道题…
exercise-unsound = 已跳过这道题。{ $cause }
exercise-mistake = 实战第 { $number } 手，{ side }下在了 { $point }。请找出更好的一手。
exercise-judging = 正在检查…
exercise-go-on = 正确。请再用 { $count } 步取胜。
exercise-solved = 解出来了！
exercise-solved-late = 这就对了。这道题之后还会出现，到时请独立解出。
exercise-good-enough = 没错，这是一手好棋。
exercise-slower = 这样也能赢，但做不到 { $count } 步胜{ only-by }。请找找更快的下法。
exercise-wrong = 这样做不到 { $count } 步胜{ only-by }。{ opponent }会应在 { $point }。
exercise-loses = 这样会输。棋盘上显示了{ opponent }的胜法。
exercise-fails = 这一手不对。
exercise-undecided = 求解器没能判断这样下能否及时取胜，所以不算你错。
exercise-same-move = 这就是实战下的那一手。
exercise-not-enough = 还不够好。{ $verdict }
exercise-all-solved = 你已经解出了所有题目。
exercise-hint = { $shape ->
    [five] 你可以直接连五。
    [four] 这一手会形成冲四或活四。
    [three] 这一手会形成活三。
    [defence] 假如你停一手，对方会怎么赢？
   *[quiet] 这一手既不成四，也不成活三。
}
exercise-hint-area = 答案就在这些圆点之中。
exercise-hint-point = 请下在 { $point }。
band = { $band ->
   *[0] 入门
    [1] 简单
    [2] 中等
    [3] 困难
    [4] 专家
}
button-try-again = 再试一次
button-next-problem = 下一题
button-solve-set = 做这些题
button-my-mistakes = 重下{ side }的失误
menu-band = 难度
refusal-no-problems = 这里没有习题
refusal-in-exercise = 请先关闭这道题
refusal-clock-runs = 你的棋钟还在走：请先下完这局，或按“分析”
page-problems = 习题

## The coach, and drills.

standing-paused = 你可以悔棋，也可以接着下。
coach-remark = { $point } 这一手，请再想想。{ $verdict }
coach-threat = 棋盘上的数字是接下来可能出现的变化。
drill-left = 这一手脱谱了，开局库在这里的下法是：{ $choice }。
notice-drill-ends = 开局库到此为止，接下来由 Fivefold 自己思考。
button-take-it-back = 悔棋
button-play-on = 接着下
refusal-tutor-clock = 使用教练或定式练习时不能计时
refusal-no-book = 定式练习需要开局库：请在启动棋盘时加上 --book
page-tutor = 辅导
page-no-tutor = 无
page-coach = 教练：下错时提醒你
page-drill = 练习开局库中的定式

## A player's summary.

summary-title = { $player }，共 { games }
summary-as = 执{ own-color }
summary-openings = 按开局统计
summary-opening = { $name }，执{ own-color }
summary-other-opening = 其他开局
summary-tally = { $what }：{ $won } 胜，{ $drawn } 和，{ $lost } 负{ $unfinished ->
    [0] {""}
   *[other] ，{ $unfinished } 局未下完
}
summary-mistakes = 失误（按次数从多到少）
habit = { $kind ->
    [foul] 下了禁手
    [missed-short-win] 错过连五、活四或双重威胁
    [missed-fours] 错过连续冲四胜（VCF）
    [missed-threats] 错过连续攻击胜（VCT）
    [unblocked] 没有挡住对方的四或活三
    [trapped] 被对方抓禁手
    [allowed-fork] 让对方走出双重威胁
    [allowed-fours] 让对方有连续冲四胜（VCF）
    [allowed-threats] 让对方有连续攻击胜（VCT）
    [wasted-threat] 浪费活三或冲四
    [too-slow] 让对方抢先进攻
    [key-point] 把要点让给对方
    [opening] 开局选择不当
   *[other] 其他失误
}
summary-habit = { habit }：{ $count } 次{ $lost ->
    [0] {""}
   *[other] ，因此输了 { $lost } 局
}（见 { $place }，第 { $number } 手）
