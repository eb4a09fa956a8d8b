### Vietnamese. Model-translated, and not yet read by a native speaker.

## The board in the browser.

title-analysis = Phân tích
title-book = Sách khai cuộc
board-title = { rule } { $width }×{ $height }
player-engine = Fivefold, cấp { $level }
player-number = Người chơi { $number }
games = { $count } ván

## Where the game stands.

standing-last-move = Nước { $number }, { $point }.
standing-side-line = Đang xem biến thử. { $turn }
standing-earlier = Đây là một thế cờ trước đó. Nhấn vào bàn cờ để quay lại.
standing-thinking = Fivefold đang nghĩ…
standing-set-up = Hãy xếp một thế cờ.
winner = { $winner ->
    [black] Đen thắng
    [white] Trắng thắng
   *[none] Ván cờ hòa
}
standing-result = { winner }.
standing-result-by = { winner } { $manner }.
manner-row = với { $count ->
    [5] năm
    [6] sáu
    [7] bảy
    [8] tám
    [9] chín
   *[other] { $count }
} quân liền hàng
manner = { $cause ->
    [time] do đối thủ hết giờ
   *[resignation] do đối thủ xin thua
}
to-move = Lượt { side }
turn-move = Đến lượt { side }.
turn-stone = Đến lượt { side } đặt một quân { $stone ->
    [black] đen
   *[white] trắng
}.
turn-swap = { side } có thể đổi màu.
turn-swap-or-add = { side } có thể đổi màu hoặc đặt thêm hai quân.
turn-swap-or-offer = { side } có thể đổi màu hoặc đưa ra { fifth-stones }.
turn-count = Đến lượt { side } nêu số phương án cho nước thứ năm.
turn-offer = Đến lượt { side } đưa ra { fifth-stones }.
turn-keep = Đến lượt { side } giữ lại một phương án cho nước thứ năm.
hint = Hãy thử { $name }.
advice-offers = Hãy chọn các nước trên bàn cờ.
advice-empty = Nhấn vào bàn cờ để đi, hoặc thả tệp ván cờ vào đây.
advice-set-up = Nhấn lại vào một quân để bỏ quân đó ra.

## The engine and the solver.

outlook = { side } { $chance }
outlook-proved = { side } thắng sau { moves }, đã chứng minh
effort = độ sâu { $depth } · { $nodes } thế cờ
effort-of-step = { $nodes } thế cờ
worth-win = Thắng sau { $count }
worth-loss = Thua sau { $count }
fifth-line = cho Đen: { $line }
heat = { $attack ->
    [true] { $defend ->
        [true] Cả hai bản đồ
       *[false] Bản đồ tấn công
    }
   *[false] { $defend ->
        [true] Bản đồ phòng thủ
       *[false] Tắt bản đồ nhiệt
    }
}
line-count = { $count } biến
task-review = Đang đánh giá…
task-solve = Đang tìm đường thắng…
means = { $mode ->
    [Vcf] bằng chuỗi nước bốn
    [Vct] bằng chuỗi nước dọa
   *[Any] chắc chắn
}
solver-question = { $all ->
    [true] Mọi đường thắng
   *[false] Một đường thắng
} { $mode ->
    [Vcf] VCF (nước bốn)
    [Vct] VCT (nước dọa)
   *[Any] chắc chắn
}
solver-win = { side } thắng { means }, bắt đầu từ { $point }. { $shortest ->
    [true] Cần { moves }, và không có đường thắng nào cùng loại ngắn hơn.
   *[false] Cần { moves }, và có thể còn đường ngắn hơn.
}
solver-none = { side } không có đường thắng { means }.
solver-unknown = Chưa tìm ra đường thắng chắc chắn cho { side } trong thời gian cho phép. Có thể vẫn có.
solver-others = { $count ->
    [0] Mọi nước đầu tiên khác đều đã bị loại.
   *[other] Còn { $count } nước đầu tiên khác chưa có kết luận.
}
solution-kind = { $kind ->
    [Main] Lời giải chính
    [Second] Lời giải thứ hai
    [Order] Đổi thứ tự
    [Idle] Thêm một nước thừa
   *[open] Cũng thắng
}
trial-defend = Hãy cầm quân { opponent } và đỡ ở bất cứ đâu. Các dấu chấm là những nước đáng thử nhất.
trial-lost = { side } đã có hàng năm quân. Hãy lùi lại để thử cách đỡ khác.

## The book, and lists of games and moves.

book-empty = Sách không có nước nào ở thế cờ này.
book-ground = { $ground ->
    [proved] đã chứng minh
    [claimed] từ chương trình khác
   *[searched] độ sâu { $depth }
}
book-scored = đạt { $share } số điểm
book-mark = { $mark ->
    [play] Luôn chọn nước vừa đi (!)
    [x] Không bao giờ chọn nước vừa đi (x)
    [w] Nước vừa đi thắng (w)
    [l] Nước vừa đi thua (l)
    [d] Nước vừa đi hòa (d)
   *[none] Không đánh dấu nước vừa đi
}
explorer-results = Đen thắng { $black }, hòa { $drawn }, Trắng thắng { $white }
games-title = Ván { $number }/{ $count }
kept-game = { $board } · { $count ->
    [0] chưa có nước nào
   *[other] { moves } · { $start }
}
kept-games = { $name } · { games }
kept-set-up = { $board } · thế cờ chưa xếp xong
move-pass = bỏ lượt
full-stop = .
move-start = Đầu ván
move-end = Cuối ván
more-variations = còn { $count } biến
no-mark = Không đánh dấu

## Controls.

button-hint = Gợi ý
button-pass = Bỏ lượt
button-resign = Xin thua
button-analyse = Phân tích
button-review-game = Đánh giá ván cờ
button-play-again = Chơi lại
button-undo = Hoàn tác
button-redo = Làm lại
button-swap = Đổi sang { opponent }
button-stay = Giữ { side }
button-add-two = Thêm hai quân
button-pick-offers = Chọn { $count } nước
button-offer = Đưa ra { $picked }/{ $count }
button-take-back = Rút lại
button-cancel = Hủy
button-clear = Xóa hết
button-stones = Quân { side }
button-engine = Máy
button-solve = Giải
button-go-on = Tính tiếp
button-stop = Dừng
button-defend = Thử đỡ
button-add-review = Thêm vào ván
button-keep-line = Giữ các nước này
button-promote = Đặt làm biến chính
button-delete = Xóa
button-original = Mở bản gốc
button-previous-game = Ván trước
button-next-game = Ván sau
menu-heat = Bản đồ nhiệt
menu-lines = Số nước tốt nhất được hiện
menu-solver = Nút Giải sẽ tìm gì
menu-mark = Đánh dấu
menu-book-mark = Dấu trong sách
menu-to-move = Bên đi
field-comment = Bình luận về nước này
field-label = Nhãn
field-player = Chỉ các ván của kỳ thủ này
field-games = Tìm kỳ thủ, giải đấu hoặc số ván

## What has happened, or could not be done.

notice-review-added = Các dấu, bình luận và biến của bản đánh giá đã được thêm vào ván cờ.
notice-no-answer = Máy không kịp tìm ra cách đáp lại nước đỡ đó.
notice-with-changes = Đây là { $name } cùng những thay đổi bạn đã thực hiện ở đây trước đó.
notice-open-elsewhere = Một chương trình khác đang mở ván này, nên các thay đổi của bạn sẽ được lưu thành bản sao.
notice-kept-as-copy = Một chương trình khác đã sửa tệp của ván này, nên các thay đổi của bạn được lưu thành bản sao.
notice-book-not-written = Không ghi được vào sách: { $cause }.
notice-library-drops = Thư viện không lưu luật, tên hay kết quả{ $games ->
    [1] {""}
   *[other] , và chỉ chứa ván đang mở
}. Hãy lưu dạng SGF để giữ lại tất cả.
locked-title = Địa chỉ này thiếu mã bí mật của bàn cờ
locked-advice = Hãy mở địa chỉ mà lệnh fivefold board in ra khi khởi động. Nếu đây là liên kết đến một thế cờ, hãy dán nó vào bàn cờ ở đó.
trouble-not-kept = Các ván của bạn không được tự động lưu ({ $cause }). Hãy tự lưu lại.
warning-broken-game = ván { $number } bị bỏ qua: { $cause }
warning-more = Còn { $count } cảnh báo nữa.
warning-flags = Ở đây, các thiết lập đó nằm trong Mở, mục “Cách đọc tệp”.
refusal-game-over = ván cờ đã kết thúc: nhấn Hoàn tác để chơi tiếp, hoặc Phân tích để thử các nước khác
refusal-in-play = không thể đổi mục này khi đang chơi: hãy nhấn Phân tích trước
refusal-in-set-up = hãy xếp xong thế cờ trước
refusal-choose-first = hãy chọn bằng các nút trước
refusal-no-step = lúc này không có gì để chọn
refusal-mirrored-offer = điểm đó đối xứng với phương án { $letter }, nên vẫn là cùng một nước
refusal-enough-offers = bạn đã chọn đủ { fifth-stones }: nhấn vào một quân để rút lại
refusal-no-proof = ở đây chưa có đường thắng nào được chứng minh để thử đỡ
refusal-node-gone = nước đó không còn nữa, nên nội dung này chưa được thêm: { $text }
refusal-increment-alone = hãy nhập cả số phút, hoặc bỏ số giây
refusal-clock = thời gian trên đồng hồ phải là số từ 0 đến tối đa một ngày
refusal-board-too-small = một số quân sẽ nằm ngoài bàn cờ đó: hãy bỏ chúng ra trước
refusal-cannot-open = không mở được { $name }: { $cause }
refusal-cannot-read-text = không đọc được văn bản đó: { $cause }
refusal-cannot-open-link = không mở được liên kết: { $cause }
refusal-later-version = nội dung này do một phiên bản Fivefold mới hơn tạo ra
refusal-link-field = “{ $name }” không phải là thành phần của một thế cờ
refusal-open-elsewhere = một chương trình khác đang mở ván đó
refusal-not-kept = ván đó không còn được lưu nữa

## The page's own words.

page-code = vi
page-language = Ngôn ngữ
page-as-browser = Theo trình duyệt
page-pass = bỏ lượt
page-menu = Trình đơn
page-new-game = Ván mới
page-open = Mở
page-save = Lưu
page-set-up = Xếp cờ
page-settings = Cài đặt và phím tắt
page-board = Bàn cờ. Dùng các phím mũi tên để chọn điểm và Enter để đặt quân.
page-black-stones = Quân đen
page-white-stones = Quân trắng
page-black = Đen
page-white = Trắng
page-empty = Trống
page-steps = Chuyển nước
page-first-position = Thế cờ ban đầu
page-previous-move = Nước trước
page-next-move = Nước sau
page-last-move = Nước cuối
page-back-to-game = Về ván cờ
page-moves = Các nước đi
page-close = Đóng
page-dismiss = Ẩn
page-done = Xong
page-gone = Chương trình đã dừng. Các ván của bạn vẫn được lưu: hãy chạy lại fivefold board để tiếp tục.
page-elsewhere = Bàn cờ đang mở ở một thẻ khác. Nhấn vào đây để dùng ở thẻ này.
page-needs-network = Luật này cần mạng trong lần dùng đầu tiên. Máy sẽ tiếp tục khi có mạng trở lại.
page-not-kept = Trình duyệt này không lưu các ván của bạn, nên hãy tự lưu lại.
page-too-large = tệp vượt quá giới hạn 16 MB của bàn cờ
page-one-file = Mỗi lần chỉ mở một tệp.
page-opponent = Đối thủ
page-person = Người chơi cùng máy
page-nobody = Không có: bàn phân tích
page-level = Cấp độ
page-level-1 = 1: mới chơi
page-level-3 = 3: chơi vui
page-level-5 = 5: khá
page-level-7 = 7: mạnh
page-level-10 = 10: mạnh nhất
page-begin-as = Lúc đầu bạn cầm
page-as-black = Đen, đi trước
page-as-white = Trắng, đi sau
page-by-lot = Ngẫu nhiên
page-from-here = Chơi tiếp từ thế cờ trên bàn
page-rule = Luật
page-freestyle = Tự do: năm quân trở lên
page-standard = Tiêu chuẩn: đúng năm quân
page-renju = Renju: Đen có nước cấm
page-caro = Caro: đúng năm, không bị chặn hai đầu
page-caro8 = Caro 8: tính cả sáu quân trở lên
page-opening-rule = Luật khai cuộc
page-no-opening-rule = Không
page-yamaguchi = Yamaguchi
page-soosorv = Soosõrv-8
page-taraguchi = Taraguchi-10
page-swap-after-three = Đổi màu sau 3 nước
page-swap-after-one = Đổi màu sau 1 nước
page-size = Cỡ bàn
page-size-example = Cỡ bàn, như 15 hay 20x15
page-minutes = Số phút mỗi bên
page-no-clock = Không tính giờ
page-increment = Giây cộng mỗi nước
page-start = Bắt đầu
page-choose-file = Chọn tệp…
page-formats = SGF, RenLib, Piskvork, renju.net và các định dạng khác. Bạn cũng có thể thả hoặc dán vào bàn cờ.
page-game-text = Ván cờ, liên kết, hoặc các nước như h8 i9
page-read = Đọc
page-how-to-read = Cách đọc tệp
page-as-file-says = Theo tệp
page-encoding = Bảng mã
page-encoding-example = Ví dụ gbk
page-kept = Các ván của bạn
page-forget = Xóa ván này
page-forget-question = Xóa vĩnh viễn ván này?
page-save-and-share = Lưu và chia sẻ
page-save-sgf = SGF, đầy đủ nội dung
page-save-lib = Thư viện RenLib (.lib)
page-save-png = Ảnh bàn cờ (.png)
page-link = Liên kết đến thế cờ này
page-copy-link = Chép liên kết
page-link-copied = Đã sao chép liên kết.
page-copy-yourself = Trình duyệt không cho sao chép liên kết. Liên kết đã được bôi đen, bạn hãy tự sao chép.
page-this-game = Ván này
page-event = Giải đấu
page-date = Ngày
page-theme = Giao diện
page-as-system = Theo hệ thống
page-light = Sáng
page-dark = Tối
page-numbers = Hiện số thứ tự nước đi trên quân
page-legend = Số trên ô xanh dương hoặc xanh lá là cơ hội thắng của nước đó, tính theo phần trăm. Vòng nét đứt là nước trong ván, vòng tím là nước trong sách, còn vòng xanh dương là gợi ý hoặc nước tốt hơn. Dấu chéo đỏ là điểm Đen bị cấm đi.
page-keys-step = Xem từng nước của ván cờ hoặc biến thử
page-keys-variation = Biến khác
page-keys-leave = Thoát biến thử hoặc chế độ xếp cờ
page-keys-engine = Bật hoặc tắt máy phân tích, giải, đánh giá
page-keys-mistakes = Lỗi trước và lỗi sau
page-keys-delete = Xóa nước này và mọi nước sau đó
page-keys-undo = Hoàn tác và làm lại
page-keys-save = Lưu dạng SGF
page-keys-board = Chuyển đến bàn cờ: phím mũi tên chọn điểm, Enter đặt quân

## The words of the game, which the board, the reviews and `play` share.

side = { $color ->
    [black] Đen
   *[white] Trắng
}
opponent = { $color ->
    [black] Trắng
   *[white] Đen
}
moves = { $count } nước
fifth-stones = { $count } phương án cho nước thứ năm
rule = { $rule ->
   *[freestyle] Tự do
    [standard] Tiêu chuẩn
    [renju] Renju
    [caro] Caro
    [caro8] Caro 8
}
foul = { $foul ->
   *[double-three] nước đôi 3-3
    [double-four] nước đôi 4-4
    [overline] hàng quá năm quân
}
pairing = { $black } – { $white }
engine-at-level = Fivefold cấp { $level }

## What a player does at a step of an opening rule. It follows their name.

deed-swap = đổi màu
deed-stay = giữ màu
deed-add = đặt thêm hai quân
deed-count = nêu số lượng là { fifth-stones }
deed-offer = đưa ra { $points }
deed-keep = giữ lại { $point }
deed-place = đặt quân ở { $points }
both = { $first } và { $second }
deeds = { $player } { $deeds }.

## Why something cannot be done.

refusal-no-point = '{ $text }' không phải là một điểm: hãy viết h8 hoặc 7,7
refusal-off-board = { $text } nằm ngoài bàn cờ { $size }
refusal-occupied = { $point } đã có quân
refusal-forbidden = { $point } là nước cấm đối với Đen: { foul }
refusal-no-move-asked = theo luật khai cuộc, lúc này không đi quân mà phải { $step }
refusal-only-pass = không còn điểm nào đi được: hãy bỏ lượt
refusal-pass-in-opening = không được bỏ lượt trong khai cuộc
refusal-no-opening-rule = ván này không có luật khai cuộc
refusal-nothing-to-undo = không có gì để hoàn tác
refusal-nothing-to-redo = không có gì để làm lại
refusal-no-reply = máy chưa đáp nước nào để thay

## How good a hint is.

hint-wins-now = nước này thắng ngay
hint-wins-by = sẽ thắng chậm nhất ở nước { $number }
hint-lost = nước này cầm cự lâu nhất, nhưng { side } vẫn thua
hint-chances = cơ hội thắng của { side } là { $chance }

## Names.

opening-name = { $code ->
   *[D1] Hàn Tinh
    [D2] Khê Nguyệt
    [D3] Sơ Tinh
    [D4] Hoa Nguyệt
    [D5] Tàn Nguyệt
    [D6] Vũ Nguyệt
    [D7] Kim Tinh
    [D8] Tùng Nguyệt
    [D9] Khâu Nguyệt
    [D10] Tân Nguyệt
    [D11] Thụy Tinh
    [D12] Sơn Nguyệt
    [D13] Du Tinh
    [I1] Trường Tinh
    [I2] Hiệp Nguyệt
    [I3] Hằng Tinh
    [I4] Thủy Nguyệt
    [I5] Lưu Tinh
    [I6] Vân Nguyệt
    [I7] Phố Nguyệt
    [I8] Lam Nguyệt
    [I9] Ngân Nguyệt
    [I10] Minh Tinh
    [I11] Tà Nguyệt
    [I12] Danh Nguyệt
    [I13] Tuệ Tinh
} ({ $code })
opening-rule = { $rule ->
    [rif] RIF
    [yamaguchi] Yamaguchi
    [soosorv] Soosõrv-{ $number }
    [taraguchi] Taraguchi-{ $number }
    [swap2] Swap2
    [three] Đổi màu sau 3 nước
    [one] Đổi màu sau 1 nước
   *[free] khai cuộc tự do
}
choice = { $kind ->
    [swap] đổi màu
    [stay] giữ màu
    [add] thêm hai quân
    [count] nêu số { $what }
    [offer] đưa ra { $what }
   *[keep] giữ lại { $what }
}
cause = { $reason ->
    [five] có năm quân liền hàng
    [foul] đối thủ phạm nước cấm
    [resignation] đối thủ xin thua
    [time] hết giờ
    [full-board] bàn cờ đã kín
    [two-passes] hai bên cùng bỏ lượt
    [agreement] thỏa thuận
    [move-cap] chạm giới hạn số nước
    [crash] chương trình gặp sự cố
    [illegal-move] nước đi không hợp lệ
    [no-start] chương trình không khởi động
    [protocol] lỗi giao thức
    [memory] vượt giới hạn bộ nhớ
    [forfeit] đối thủ bị xử thua
   *[other] { $reason }
}
thousands = { $higher }.{ $lower }

## What a step of an opening rule asks for. It follows "Đen phải".

step = { $kind ->
    [anywhere] đặt một quân ở bất cứ đâu
    [centre] đặt một quân ở tâm bàn cờ
    [within] đặt một quân trong vùng { $count }x{ $count } ở giữa bàn
    [swap] đổi màu hoặc giữ màu
    [add] đổi màu, giữ màu hoặc đặt thêm hai quân
    [swap-or-offer] đổi màu, giữ màu hoặc đưa ra { fifth-stones }
    [count] nêu số phương án cho nước thứ năm, từ 1 đến { $count }
    [offer] đưa ra { fifth-stones }
   *[keep] giữ lại một trong các phương án đã đưa ra
}
step-at-hand = đến lượt { side } { $step }
opening-broken = ván này không theo luật { $rule }: { $cause }
opening-from-set-up = ván bắt đầu từ một thế xếp sẵn
refusal-step = { side } phải { $step }
refusal-opening-over = phần khai cuộc đã xong
refusal-offer-count = Đen phải đưa ra { fifth-stones }, không phải { $given }
refusal-twin-offers = hai phương án { $first } và { $second } { $same ->
    [true] trùng nhau
   *[false] đối xứng nhau
}
refusal-small-board = luật { $rule } cần bàn cờ từ { $side }x{ $side } trở lên
refusal-finished = ván cờ đã kết thúc

## The dialogue of `fivefold play`.

play-help =
    h8 hoặc 7,7  đặt quân, theo tọa độ trên bàn hoặc x,y tính từ 0 ở góc trên bên trái
    undo, redo   rút lại nước vừa đi của bạn, hoặc đi lại nước đó
    place h8     chuyển quân máy vừa đi đến điểm đó
    pass         bỏ lượt
    moves        liệt kê các nước đã đi
    hint         gợi ý một nước
    map          hiện các điểm tốt nhất và lý do
    review       tìm lỗi trong các nước đã đi
    board        vẽ lại bàn cờ
    resign       xin thua
    new [BÊN]    chơi ván mới; có thể chọn black, white, both hoặc none
    save [TỆP]   ghi ván cờ ra tệp
    load TỆP     chơi tiếp từ một tệp
    help         hiện danh sách này
    quit         thoát

    Khi có luật khai cuộc, bạn có thể phải gõ swap, stay, add, một con số hoặc nhiều điểm.
    Các lệnh new, load và quit sẽ lưu ván đang dở trước.
    Khi không có màu, X là Đen và O là Trắng. Nước vừa đi nằm trong ngoặc.
play-welcome = Hãy gõ một nước đi, ví dụ d3, hoặc help để xem hướng dẫn.
play-title-with-opening = { rule } ({ $opening })
play-introduction = { $title }, bàn { $size }. { $seats ->
   *[person] Bạn cầm quân { side }, đấu với { $engine }.
    [both] Hai người chơi với nhau.
    [none] { $engine } tự đấu với mình.
}
play-you = Bạn
play-prompt = { $number }. { side }>{" "}
play-prompt-paused = { $number }. { side } (Enter để chơi tiếp)>{" "}
play-prompt-over = Chơi ván mới? (y/n){" "}
play-thinking = đang nghĩ
play-forbidden = Đen bị cấm đi: { $points }.
play-clocks = Đồng hồ: Đen { $black }, Trắng { $white }.
play-no-moves = Chưa có nước đi nào.
play-moved = { side } đi { $point }.
play-passed = { side } không có nước đi nên bỏ lượt.
play-new-color = Bây giờ bạn cầm quân { side }.
play-hint = Hãy thử { $point }: { $remark }.
play-opening-hint = Hãy thử { $choices }: cơ hội thắng của bạn là { $chance }%.
play-hands-back = trả lại quyền chọn màu
play-type-swap = Gõ swap (đổi màu) hoặc stay (giữ màu).
play-type-swap-or-add = Gõ swap (đổi màu), stay (giữ màu) hoặc add (thêm hai quân).
play-type-swap-or-offer = Gõ swap (đổi màu), stay (giữ màu), hoặc offer kèm các điểm muốn đưa ra.
play-type-count = Hãy gõ con số.
play-type-offer = Hãy gõ các điểm trên cùng một dòng.

## The end of a game.

play-result = { winner } { $manner }.
play-with-row = với hàng { $points }
play-on-full-board = khi bàn cờ đã kín
play-on-time = do đối thủ hết giờ
play-by = do { cause }
play-score = Tỉ số: { $black } { $blackwins }, { $white } { $whitewins }, hòa { $draws }.

## Files.

play-replace = Ghi đè { $file }? (y/n){" "}
play-saved = Đã lưu vào { $file }.
play-set-aside = Ván đang dở đã được lưu vào { $file }.
play-rescued =
    Ván cờ đã được lưu. Để chơi tiếp:
    { $command }
play-not-saved = ván cờ chưa được lưu
play-save-first = hãy lưu ván này hoặc xin thua trước
play-read-only = { $file } là tệp chỉ đọc: hãy chọn tên khác
play-cannot-write = không ghi được { $file }

## What cannot be obeyed.

play-over = ván cờ đã kết thúc: hãy gõ new, undo, review, save hoặc quit
play-nothing-to-review = chưa có nước nào để đánh giá
play-no-step = lúc này không có bước khai cuộc nào cần làm
play-name-file = hãy nêu tên tệp cần mở
play-name-point = hãy nêu điểm để đặt lại quân máy vừa đi
play-unknown = “{ $text }” không phải nước đi hay lệnh: hãy gõ help
play-nothing-after = hãy gõ { $word } mà không kèm gì phía sau
play-not-a-side = “{ $text }” không phải là một bên: hãy chọn black, white, both hoặc none

## What a review says, in its table, its comments, its page and on the board.

mark = { $mark ->
   *[inaccuracy] thiếu chính xác
    [mistake] sai lầm
    [blunder] sai lầm nặng
}
verdict-lost = { mark }, dẫn đến thua ván
verdict-lost-unmarked = dẫn đến thua ván
verdict-only-move = nước duy nhất đỡ được
verdict-with-reason = { $verdict }: { $reason }
verdict-opening = nước khai cuộc

## Why a move is marked.

way = { $way ->
    [Five] hàng năm quân
    [OpenFour] nước bốn mở
    [DoubleFour] nước đôi 4-4
    [FourThree] nước đôi 4-3
    [DoubleThree] nước đôi 3-3
    [Fours] đường thắng bằng chuỗi nước bốn
    [Threats] đường thắng bằng chuỗi nước dọa
   *[Unclear] đường thắng chắc chắn
}
shape = { $shape ->
    [closed-two] nước hai bị chặn
    [open-two] nước hai mở
    [closed-three] nước ba bị chặn
    [open-three] nước ba mở
    [four] nước bốn
    [open-four] nước bốn mở
    [five] hàng năm quân
   *[foul] nước cấm
}
reason-foul = là nước cấm ({ foul })
reason-misses = bỏ lỡ { way }
reason-allows = { $way ->
    [Five] không chặn nước bốn
    [OpenFour] không chặn nước ba mở
    [Fours] để đối thủ có { way }
    [Threats] để đối thủ có { way }
    [Unclear] để đối thủ có { way }
   *[other] để đối thủ tạo { way }
}
reason-with-trap = { $reason }, vì chặn ở { $point } là nước cấm ({ foul })
reason-wastes-four = phí một nước bốn
reason-wastes-three = phí một nước ba
reason-yields = nhường cho { opponent } điểm then chốt { $point }
reason-initiative = để { opponent } tấn công trước
reason-passes-up = bỏ qua { shape } ở { $point }
reason-leaves-room = để { opponent } có chỗ tạo { shape } ở { $point }
reason-worse-side = chọn bên kém thế hơn
reason-better-side = bỏ mất bên có lợi hơn
reason-weak-offer = để Trắng giữ lại một nước thứ năm yếu
reason-weak-fifth = Đen lẽ ra có thể đưa ra nước mạnh hơn
reason-strong-fifth = Trắng lẽ ra có thể giữ lại nước yếu hơn
reason-not-level = thế cờ không cân bằng, nên đối thủ chọn được bên có lợi hơn
reason-many-fifths = để Đen có quá nhiều nước thứ năm tốt

## What was better, and what follows. A line of moves comes after each.

remark = { $text }: { $line }
remark-proved = Đường thắng đã được chứng minh
remark-sees-win = Máy thấy đường thắng sau { moves }
remark-only-defence = Chỉ { $point } mới đỡ được, với cơ hội { $chance }
remark-better = Tốt hơn, với cơ hội { $chance }
remark-now-wins = Giờ { opponent } thắng sau { moves }
remark-as-played = Với nước đã đi, cơ hội là { $chance }; { opponent } đáp
remark-better-choice = Chọn như vậy thì cơ hội còn { $played }. Tốt hơn, với cơ hội { $best }: { $choices }
remark-choice = { side } { $deed }
remark-faulty-choice = { side } { $deed }{ $sign }  { mark }: { $reason }
remark-chance = Cơ hội của Đen: { $chance }
remark-chances = Cơ hội của { side }: { $before } → { $after }

## The game as a whole.

review-game = ván { $number }
review-file-and-game = { $file }, ván { $number }
review-opening = Khai cuộc: { $name }.
review-opening-rule = Khai cuộc: theo luật { $rule }.
review-opening-and-rule = Khai cuộc: { $name }, theo luật { $rule }.
review-free-opening = Các nước đầu được đánh giá như khai cuộc tự do, vì { $cause }.
review-untraced = Không thể tính { $count } lỗi trong khai cuộc: biên bản không ghi các lần đổi màu.
review-tally = { side }: { $inaccuracies } nước thiếu chính xác, { $mistakes } sai lầm, { $blunders } sai lầm nặng, { $missed } lần bỏ lỡ đường thắng.
review-lost-at = { side } thua ván này từ nước { $number }, { $point }.
review-stopped = Việc đánh giá đã dừng giữa chừng và chỉ gồm { moves } cuối.
review-columns = {"   "}#  bên    nước      điểm  cơ hội của Đen
review-side = { $color ->
    [black] đen{"  "}
   *[white] trắng
}
review-win = thắng { $count }
review-loss = thua { $count }
review-in-opening = khai cuộc
review-title = Đánh giá: { $title }
review-title-of-many = Đánh giá { $count } ván
review-versus = { $black } đấu với { $white }
review-summary = { rule } { $size }, { moves }, { $state ->
    [won] { side } thắng
    [drawn] hòa
   *[open] đến lượt { side }
}

## The review's page, and its card on the board.

page-review = Đánh giá
page-blacks-chance = Cơ hội thắng của Đen
page-earlier-mistake = ‹ Lỗi
page-later-mistake = Lỗi ›
page-previous-mistake = Lỗi trước
page-next-mistake = Lỗi sau
page-opening = khai cuộc
page-not-reviewed = chưa đánh giá
page-no-verdict = Hãy chuyển đến một nước đã được đánh giá, hoặc nhấn vào biểu đồ.
page-game = Ván
page-review-keys = ← → từng nước · ↑ ↓ các lỗi · B biến tốt hơn · R nước đáp · Esc quay lại
page-needs-javascript = Trang này cần JavaScript để vẽ bàn cờ.

## Problems.

problem-win = { side } đi trước và thắng trong { moves }{ only-by }.
only-by = { $mode ->
    [Vcf] {" "}bằng chuỗi nước bốn
    [Vct] {" "}bằng chuỗi nước dọa
   *[Any] {""}
}
problem-defend = { side } đi trước. Chỉ có một nước đỡ được chuỗi nước dọa.
problem-source = { $game }, nước { $number }
problem-about = { rule } · cấp { $level }
theme = { $theme ->
   *[win] tìm đường thắng
    [defence] phòng thủ
    [foul] nước cấm
}
level = cấp { $level }
unsound-none = { side } không có đường thắng { means }
unsound-unknown = không tìm ra đường thắng { means } cho { side } trong giới hạn cho phép
unsound-defence = chưa chứng minh được { side } có đúng một nước đỡ
doubt-several = bài này có nhiều lời giải trong { moves }: { $points }
doubt-key = đáp án ghi sẵn là { $stated } không tốt bằng { $point }, nên đã được thay bằng nước này
doubt-open = không xác nhận được đáp án ghi sẵn là { $stated }, nên đã thay bằng { $point }
worksheet-title = Bài tập
worksheet-answers = Đáp án

## Solving them on the board.

exercise-title = Bài { $number }/{ $count } · { rule }
exercise-title-of-mistake = Lỗi { $number }/{ $count }
exercise-progress = đã giải { $solved } · cần làm lại { $failed }
exercise-preparing = Đang chuẩn bị bài…
exercise-unsound = Bài này bị bỏ qua. { $cause }
exercise-mistake = Ở đây, tại nước { $number }, { side } đã đi { $point }. Hãy tìm nước tốt hơn.
exercise-judging = Đang kiểm tra…
exercise-go-on = Đúng. Giờ hãy thắng trong { moves }.
exercise-solved = Đã giải xong!
exercise-solved-late = Đúng rồi. Bài này sẽ quay lại để bạn tự giải mà không cần trợ giúp.
exercise-good-enough = Đúng, đó là một nước tốt.
exercise-slower = Nước đó cũng thắng, nhưng không phải trong { moves }{ only-by }. Hãy tìm cách nhanh hơn.
exercise-wrong = Nước đó không thắng được trong { moves }{ only-by }. { opponent } đáp ở { $point }.
exercise-loses = Nước đó thua. Bàn cờ cho thấy { opponent } thắng thế nào.
exercise-fails = Chưa đúng.
exercise-undecided = Máy không xác định được nước đó có thắng kịp hay không, nên bạn không bị tính là sai.
exercise-same-move = Đó chính là nước đã đi trong ván.
exercise-not-enough = Chưa đủ tốt. { $verdict }
exercise-all-solved = Bạn đã giải hết các bài.
exercise-hint = { $shape ->
    [five] Bạn có thể tạo hàng năm quân ngay.
    [four] Nước cần tìm là một nước bốn.
    [three] Nước cần tìm là một nước ba mở.
    [defence] Thử hình dung bạn bỏ lượt. Bạn sẽ thua thế nào?
   *[quiet] Nước cần tìm không phải nước bốn, cũng không phải nước ba mở.
}
exercise-hint-area = Nước đó nằm trong số các dấu chấm.
exercise-hint-point = Hãy đi { $point }.
band = { $band ->
   *[0] Nhập môn
    [1] Dễ
    [2] Vừa
    [3] Khó
    [4] Cao thủ
}
button-try-again = Thử lại
button-next-problem = Bài tiếp
button-solve-set = Giải các bài này
button-my-mistakes = Sửa các lỗi của { side }
menu-band = Độ khó
refusal-no-problems = ở đây không có bài tập nào
refusal-in-exercise = hãy đóng bài tập trước
refusal-clock-runs = đồng hồ của bạn đang chạy: hãy chơi xong ván trước, hoặc nhấn Phân tích
page-problems = Bài tập

## The coach, and drills.

standing-paused = Hãy rút lại nước vừa đi, hoặc chơi tiếp.
coach-remark = Hãy nghĩ lại về nước { $point }. { $verdict }
coach-threat = Các số trên bàn cờ cho thấy điều có thể xảy ra tiếp theo.
drill-left = Nước đó đi lệch sách: ở đây sách chọn { $choice }.
notice-drill-ends = Sách dừng ở đây, và Fivefold sẽ tự chơi tiếp.
button-take-it-back = Rút lại
button-play-on = Chơi tiếp
refusal-tutor-clock = ván có huấn luyện viên hoặc ván luyện khai cuộc không tính giờ
refusal-no-book = cần có sách để luyện khai cuộc: hãy khởi động bàn cờ với --book
page-tutor = Trợ giúp
page-no-tutor = Không
page-coach = Huấn luyện viên, nhắc khi bạn đi sai
page-drill = Luyện các khai cuộc trong sách

## A player's summary.

summary-title = { $player }, qua { games }
summary-as = Cầm quân { side }
summary-openings = Theo khai cuộc
summary-opening = { $name }, cầm quân { side }
summary-other-opening = Các khai cuộc khác
summary-tally = { $what }: { $won } thắng, { $drawn } hòa, { $lost } thua{ $unfinished ->
    [0] {""}
   *[other] , { $unfinished } chưa xong
}
summary-mistakes = Các lỗi, từ lỗi hay mắc nhất
habit = { $kind ->
    [foul] Đi nước cấm
    [missed-short-win] Bỏ lỡ hàng năm quân, nước bốn mở hoặc nước đôi
    [missed-fours] Bỏ lỡ đường thắng bằng chuỗi nước bốn
    [missed-threats] Bỏ lỡ đường thắng bằng chuỗi nước dọa
    [unblocked] Không chặn nước bốn hoặc nước ba mở
    [trapped] Bị ép vào nước cấm
    [allowed-fork] Để đối thủ tạo nước đôi
    [allowed-fours] Để đối thủ có đường thắng bằng chuỗi nước bốn
    [allowed-threats] Để đối thủ có đường thắng bằng chuỗi nước dọa
    [wasted-threat] Phí một nước ba hoặc nước bốn
    [too-slow] Để đối thủ tấn công trước
    [key-point] Nhường cho đối thủ điểm then chốt
    [opening] Chọn sai trong khai cuộc
   *[other] Mắc lỗi khác
}
summary-habit = { habit }: { $count } lần{ $lost ->
    [0] {""}
   *[other] , làm thua { $lost } ván
} (xem { $place }, nước { $number })
