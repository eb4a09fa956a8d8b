### Korean. Model-translated, and not yet read by a native speaker.
### No particle depends on a variable. Any may follow `side` or `opponent`, as 흑 and 백 end alike.
### Deeds and reasons are noun phrases, so that `both` can join any two.

### The board in the browser.

title-analysis = 분석
title-book = 정석집
board-title = { rule } { $width }×{ $height }
player-engine = Fivefold 레벨 { $level }
player-number = 대국자 { $number }
games = { $count }판

## Where the game stands.

standing-last-move = { $number }번째 수, { $point }.
standing-side-line = 참고도입니다. { $turn }
standing-earlier = 이전 국면입니다. 판을 클릭하면 돌아갑니다.
standing-thinking = Fivefold가 생각하고 있습니다…
standing-set-up = 돌을 놓아 국면을 만드세요.
winner = { $winner ->
    [black] 흑의 승리
    [white] 백의 승리
   *[none] 무승부
}
standing-result = { winner }입니다.
standing-result-by = { winner }입니다{ $manner }.
manner-row = ({ $count }목 완성)
manner = { $cause ->
    [time] (시간승)
   *[resignation] (기권승)
}
to-move = { side } 차례
turn-move = { side } 차례입니다.
turn-stone = { side }이 { $stone ->
    [black] 흑돌을
   *[white] 백돌을
} 놓을 차례입니다.
turn-swap = { side }은 스왑(흑백 교환)을 할 수 있습니다.
turn-swap-or-add = { side }은 스왑(흑백 교환)을 하거나 돌 2개를 추가할 수 있습니다.
turn-swap-or-offer = { side }은 스왑(흑백 교환)을 하거나 { fifth-stones }를 제시할 수 있습니다.
turn-count = { side }이 5수 후보의 개수를 정할 차례입니다.
turn-offer = { side }이 { fifth-stones }를 제시할 차례입니다.
turn-keep = { side }이 5수 후보 중 남길 하나를 고를 차례입니다.
hint = 추천: { $name }.
advice-offers = 제시할 돌을 판에서 고르세요.
advice-empty = 판을 클릭해 돌을 두거나, 기보 파일을 여기에 끌어다 놓으세요.
advice-set-up = 돌을 다시 클릭하면 없어집니다.

## The engine and the solver.

outlook = { side } { $chance }
outlook-proved = { side } { $count }수 만에 승리(증명됨)
effort = 깊이 { $depth } · 국면 { $nodes }개
effort-of-step = 국면 { $nodes }개
worth-win = { $count }수 뒤 승리
worth-loss = { $count }수 뒤 패배
fifth-line = 흑 기준: { $line }
heat = { $attack ->
    [true] { $defend ->
        [true] 공격·수비 히트맵
       *[false] 공격 히트맵
    }
   *[false] { $defend ->
        [true] 수비 히트맵
       *[false] 히트맵 없음
    }
}
line-count = 추천 수 { $count }개
task-review = 복기하는 중…
task-solve = 필승 수순을 찾는 중…
means = { $mode ->
    [Vcf] 연속 4(VCF)
    [Vct] 연속 공격(VCT)
   *[Any] 필승
}
solver-question = { means } 수순 { $all ->
    [true] 모두
   *[false] 하나
}
solver-win = { side }에게 { $point }에서 시작하는 { means } 수순이 있습니다. { $shortest ->
    [true] { moves } 만에 이기며, 이 방식으로는 가장 짧습니다.
   *[false] { moves } 만에 이기지만, 더 짧은 수순이 있을 수 있습니다.
}
solver-none = { side }에게는 { means } 수순이 없습니다.
solver-unknown = 시간 안에 { side }의 필승 수순을 찾지 못했습니다. 없다는 뜻은 아닙니다.
solver-others = { $count ->
    [0] 그 밖의 첫 수로는 이길 수 없음을 확인했습니다.
   *[other] 아직 결론이 나지 않은 첫 수가 { $count }개 더 있습니다.
}
solution-kind = { $kind ->
    [Main] 정해
    [Second] 다른 해답
    [Order] 수순 바꿈
    [Idle] 군더더기 수 포함
   *[open] 이것도 승리
}
trial-defend = { opponent }을 잡고 원하는 곳에 막아 보세요. 점이 찍힌 곳이 유력한 수비입니다.
trial-lost = { side }이 5목을 만들었습니다. 수를 되돌려 다른 수비를 해 보세요.

## The book, and lists of games and moves.

book-empty = 이 국면에는 등록된 수가 없습니다.
book-ground = { $ground ->
    [proved] 증명됨
    [claimed] 다른 프로그램의 평가
   *[searched] 깊이 { $depth }
}
book-scored = 득점률 { $share }
book-mark = { $mark ->
    [play] 직전 수를 항상 둠 (!)
    [x] 직전 수를 두지 않음 (x)
    [w] 직전 수로 승리 (w)
    [l] 직전 수로 패배 (l)
    [d] 직전 수로 무승부 (d)
   *[none] 직전 수에 표시 없음
}
explorer-results = 흑 승 { $black }, 무승부 { $drawn }, 백 승 { $white }
games-title = 기보 { $number }/{ $count }
kept-game = { $board } · { $count ->
    [0] 둔 수 없음
   *[other] { moves } · { $start }
}
kept-games = { $name } · { games }
kept-set-up = { $board } · 배치 중
move-pass = 패스
full-stop = .
move-start = 시작
move-end = 끝
more-variations = 외 { $count }개
no-mark = 표시 없음

## Controls.

button-hint = 힌트
button-pass = 패스
button-resign = 기권
button-analyse = 분석
button-review-game = 복기하기
button-play-again = 한 판 더
button-undo = 되돌리기
button-redo = 다시 실행
button-swap = { opponent }으로 스왑
button-stay = { side } 유지
button-add-two = 돌 2개 추가
button-pick-offers = 후보 { $count }개 고르기
button-offer = 제시 ({ $picked }/{ $count })
button-take-back = 무르기
button-cancel = 취소
button-clear = 모두 지우기
button-stones = { side }돌
button-engine = 엔진
button-solve = 필승 찾기
button-go-on = 더 분석
button-stop = 중지
button-defend = 막아 보기
button-add-review = 기보에 넣기
button-keep-line = 이 수순 남기기
button-promote = 주 수순으로
button-delete = 삭제
button-original = 원본 열기
button-previous-game = 이전 기보
button-next-game = 다음 기보
menu-heat = 히트맵
menu-lines = 표시할 추천 수의 개수
menu-solver = 필승 찾기의 대상
menu-mark = 표시
menu-book-mark = 정석집의 표시
menu-to-move = 둘 차례
field-comment = 이 수에 대한 메모
field-label = 라벨
field-player = 이 대국자의 기보만
field-games = 대국자, 대회, 번호로 찾기

## What has happened, or could not be done.

notice-review-added = 복기의 표시, 해설, 변화도를 기보에 넣었습니다.
notice-no-answer = 그 수비에 대한 응수를 시간 안에 찾지 못했습니다.
notice-with-changes = { $name } 파일을 전에 여기서 바꾼 내용과 함께 열었습니다.
notice-open-elsewhere = 다른 프로그램이 이 기보를 열고 있어서, 바꾼 내용은 사본으로 저장됩니다.
notice-kept-as-copy = 다른 프로그램이 이 기보의 파일을 바꾸어서, 여기서 바꾼 내용은 사본으로 저장했습니다.
notice-book-not-written = 정석집에 기록하지 못했습니다: { $cause }.
notice-library-drops = 라이브러리에는 룰, 대국자 이름, 결과가 저장되지 { $games ->
    [1] 않습니다
   *[other] 않으며, 지금 열린 기보만 들어갑니다
}. 모두 남기려면 SGF로 저장하세요.
locked-title = 이 주소에는 판을 여는 비밀 키가 없습니다
locked-advice = fivefold board 명령을 실행할 때 출력된 주소를 여세요. 국면 링크라면 그 주소의 판에 붙여 넣으세요.
trouble-not-kept = 기보가 자동으로 저장되지 않고 있습니다({ $cause }). 직접 저장하세요.
warning-broken-game = { $number }번째 기보는 제외했습니다: { $cause }
warning-more = 경고가 { $count }개 더 있습니다.
warning-flags = 이 화면에서는 그 설정이 ‘{ page-open }’의 ‘{ page-how-to-read }’에 있습니다.
refusal-game-over = 대국이 끝났습니다. 계속 두려면 ‘{ button-undo }’ 버튼을, 다른 수를 놓아 보려면 ‘{ button-analyse }’ 버튼을 누르세요
refusal-in-play = 대국 중에는 바꿀 수 없습니다. 먼저 ‘{ button-analyse }’ 버튼을 누르세요
refusal-in-set-up = 먼저 배치를 끝내세요
refusal-choose-first = 먼저 버튼으로 선택하세요
refusal-no-step = 지금은 선택할 것이 없습니다
refusal-mirrored-offer = 그 자리는 { $letter } 후보와 대칭이어서 같은 수입니다
refusal-enough-offers = 이미 { fifth-stones }를 골랐습니다. 취소하려면 그 돌을 클릭하세요
refusal-no-proof = 이 국면에는 막아 볼 필승 수순이 증명되어 있지 않습니다
refusal-node-gone = 그 수가 없어져서 다음 내용을 넣지 못했습니다: { $text }
refusal-increment-alone = 제한 시간(분)도 입력하거나, 추가 시간(초)을 비우세요
refusal-clock = 시간은 0부터 하루까지의 범위에서 숫자로 입력하세요
refusal-board-too-small = 그 크기에서는 판을 벗어나는 돌이 있습니다. 먼저 그 돌을 치우세요
refusal-cannot-open = { $name } 파일을 열 수 없습니다: { $cause }
refusal-cannot-read-text = 그 텍스트를 읽을 수 없습니다: { $cause }
refusal-cannot-open-link = 링크를 열 수 없습니다: { $cause }
refusal-later-version = 더 새로운 버전의 Fivefold에서 만든 것입니다
refusal-link-field = ‘{ $name }’ 항목은 국면 정보가 아닙니다
refusal-open-elsewhere = 다른 프로그램이 그 기보를 열고 있습니다
refusal-not-kept = 그 기보는 더 이상 저장되어 있지 않습니다

## The page's own words.

page-code = ko
page-language = 언어
page-as-browser = 브라우저 설정대로
page-pass = 패스
page-menu = 메뉴
page-new-game = 새 대국
page-open = 열기
page-save = 저장
page-set-up = 배치
page-settings = 설정과 단축키
page-board = 오목판입니다. 방향키로 자리를 고르고 Enter 키로 돌을 놓습니다.
page-black-stones = 흑돌
page-white-stones = 백돌
page-black = 흑
page-white = 백
page-empty = 빈 자리
page-steps = 수순 이동
page-first-position = 처음 국면
page-previous-move = 이전 수
page-next-move = 다음 수
page-last-move = 마지막 수
page-back-to-game = 기보로 돌아가기
page-moves = 수순
page-close = 닫기
page-dismiss = 닫기
page-done = 완료
page-gone = 프로그램이 종료되었습니다. 기보는 저장되어 있습니다. 계속하려면 fivefold board 명령을 다시 실행하세요.
page-elsewhere = 판이 다른 탭에 열려 있습니다. 이 탭에서 쓰려면 여기를 클릭하세요.
page-needs-network = 이 규칙은 처음 한 번 네트워크가 필요합니다. 연결되면 엔진이 계속합니다.
page-not-kept = 이 브라우저에서는 기보가 자동으로 저장되지 않으니 직접 저장하세요.
page-too-large = 파일이 이 판의 한도인 16 MB보다 큽니다
page-one-file = 파일은 한 번에 하나씩 여세요.
page-opponent = 상대
page-person = 사람 (이 판에서 둘이 두기)
page-nobody = 없음 (분석용 판)
page-level = 레벨
page-level-1 = 1: 입문
page-level-3 = 3: 가볍게
page-level-5 = 5: 날카롭게
page-level-7 = 7: 강하게
page-level-10 = 10: 최강
page-begin-as = 시작할 때 내 돌
page-as-black = 흑 (선공)
page-as-white = 백 (후공)
page-by-lot = 무작위
page-from-here = 지금 국면에서 이어 두기
page-rule = 룰
page-freestyle = 자유룰: 5목 이상이면 승리
page-standard = 표준룰: 정확히 5목이면 승리
page-renju = 렌주룰: 흑에게 금수 있음
page-caro = 카로: 정확히 5목, 양끝이 막히면 무효
page-caro8 = 카로 8: 6목 이상도 승리
page-opening-rule = 오프닝 룰
page-no-opening-rule = 없음
page-yamaguchi = 야마구치
page-soosorv = 소시로프-8
page-taraguchi = 타라구치-10
page-swap-after-three = 3수 후 스왑
page-swap-after-one = 1수 후 스왑
page-size = 판 크기
page-size-example = 크기 (예: 15, 20x15)
page-minutes = 제한 시간(분)
page-no-clock = 무제한
page-increment = 한 수마다 추가(초)
page-start = 시작
page-choose-file = 파일 선택…
page-formats = SGF, RenLib, Piskvork, renju.net 등을 읽습니다. 판에 끌어다 놓거나 붙여 넣어도 됩니다.
page-game-text = 기보, 링크 또는 h8 i9 같은 수순
page-read = 읽기
page-how-to-read = 읽기 설정
page-as-file-says = 파일에 적힌 대로
page-encoding = 인코딩
page-encoding-example = 예: euc-kr
page-kept = 내 기보
page-forget = 이 기보 삭제
page-forget-question = 이 기보를 완전히 삭제할까요?
page-save-and-share = 저장과 공유
page-save-sgf = SGF (모든 정보)
page-save-lib = RenLib 라이브러리 (.lib)
page-save-png = 판 이미지 (.png)
page-link = 이 국면의 링크
page-copy-link = 링크 복사
page-link-copied = 링크를 복사했습니다.
page-copy-yourself = 브라우저가 링크를 복사하지 못했습니다. 선택해 두었으니 직접 복사하세요.
page-this-game = 대국 정보
page-event = 대회
page-date = 날짜
page-theme = 테마
page-as-system = 시스템 설정대로
page-light = 밝게
page-dark = 어둡게
page-numbers = 돌에 수순 번호 표시
page-legend = 파란색이나 초록색 네모 안의 숫자는 그 수의 승률(%)입니다. 점선 고리는 기보의 수, 보라색 고리는 정석집의 수, 파란색 고리는 힌트나 더 좋은 수입니다. 빨간 ×는 흑의 금수입니다.
page-keys-step = 기보나 참고도의 수순 이동
page-keys-variation = 다른 변화도로 이동
page-keys-leave = 참고도나 배치에서 나가기
page-keys-engine = 엔진 켜기·끄기, 필승 찾기, 복기
page-keys-mistakes = 이전 실수, 다음 실수
page-keys-delete = 이 수와 그 뒤의 수를 모두 삭제
page-keys-undo = 되돌리기, 다시 실행
page-keys-save = SGF로 저장
page-keys-board = Tab 키로 판에 가서 방향키로 자리를 고르고 Enter 키로 두기

### The words of the game, which the board, the reviews and `play` share.

side = { $color ->
    [black] 흑
   *[white] 백
}
opponent = { $color ->
    [black] 백
   *[white] 흑
}
moves = { $count }수
fifth-stones = 5수 후보 { $count }개
rule = { $rule ->
   *[freestyle] 자유룰
    [standard] 표준룰
    [renju] 렌주룰
    [caro] 카로
    [caro8] 카로 8
}
foul = { $foul ->
   *[double-three] 3-3
    [double-four] 4-4
    [overline] 장목
}
pairing = { $black } – { $white }
engine-at-level = Fivefold(레벨 { $level })

## What a player does at a step of an opening rule. It follows their name.

deed-swap = 스왑
deed-stay = 스왑 안 함
deed-add = 돌 2개 추가
deed-count = { fifth-stones } 지정
deed-offer = { $points } 제시
deed-keep = { $point } 선택
deed-place = { $points } 착수
both = { $first }, { $second }
deeds = { $player }: { $deeds }.

## Why something cannot be done.

refusal-no-point = '{ $text }': 좌표가 아닙니다. h8 또는 7,7처럼 입력하세요
refusal-off-board = { $text } 자리는 { $size } 판 밖입니다
refusal-occupied = { $point } 자리에는 이미 돌이 있습니다
refusal-forbidden = { $point } 자리는 흑의 금수({ foul })입니다
refusal-no-move-asked = 오프닝 룰에 따라 지금은 일반 착수가 아니라 { $step } 차례입니다
refusal-only-pass = 둘 수 있는 자리가 없습니다. 패스하세요
refusal-pass-in-opening = 오프닝 중에는 패스할 수 없습니다
refusal-no-opening-rule = 이 대국에는 오프닝 룰이 없습니다
refusal-nothing-to-undo = 되돌릴 것이 없습니다
refusal-nothing-to-redo = 다시 실행할 것이 없습니다
refusal-no-reply = 옮겨 놓을 엔진의 수가 없습니다

## How good a hint is.

hint-wins-now = 바로 이깁니다
hint-wins-by = 늦어도 { $number }번째 수에 이깁니다
hint-lost = 가장 오래 버티는 수이지만 { side }이 집니다
hint-chances = { side }의 승률은 { $chance }입니다

## Names.

opening-name = { $code ->
   *[D1] 한성
    [D2] 계월
    [D3] 소성
    [D4] 화월
    [D5] 잔월
    [D6] 우월
    [D7] 금성
    [D8] 송월
    [D9] 구월
    [D10] 신월
    [D11] 서성
    [D12] 산월
    [D13] 유성
    [I1] 장성
    [I2] 협월
    [I3] 항성
    [I4] 수월
    [I5] 유성
    [I6] 운월
    [I7] 포월
    [I8] 람월
    [I9] 은월
    [I10] 명성
    [I11] 사월
    [I12] 명월
    [I13] 혜성
}({ $code })
opening-rule = { $rule ->
    [rif] RIF
    [yamaguchi] 야마구치
    [soosorv] 소시로프-{ $number }
    [taraguchi] 타라구치-{ $number }
    [swap2] Swap2
    [three] 3수 후 스왑
    [one] 1수 후 스왑
   *[free] 자유 오프닝
}
choice = { $kind ->
    [swap] 스왑
    [stay] 스왑 안 함
    [add] 돌 2개 추가
    [count] 후보 { $what }개
    [offer] 제시 { $what }
   *[keep] 선택 { $what }
}
cause = { $reason ->
    [five] 5목
    [foul] 금수
    [resignation] 기권
    [time] 시간 초과
    [full-board] 판이 가득 참
    [two-passes] 양쪽 모두 패스
    [agreement] 합의
   *[other] { $reason }
}
thousands = { $higher },{ $lower }

## What a step of an opening rule asks for. It comes before 차례입니다.

step = { $kind ->
    [anywhere] 원하는 곳에 돌을 놓을
    [centre] 천원(한가운데)에 돌을 놓을
    [within] 중앙 { $count }×{ $count } 안에 돌을 놓을
    [swap] 스왑 여부를 정할
    [add] 스왑, 스왑 안 함, 돌 2개 추가 중 하나를 고를
    [swap-or-offer] 스왑, 스왑 안 함, { fifth-stones } 제시 중 하나를 고를
    [count] 5수 후보의 개수를 1개에서 { $count }개 사이로 정할
    [offer] { fifth-stones }를 제시할
   *[keep] 제시된 돌 중 남길 하나를 고를
}
step-at-hand = { side }이 { $step } 차례입니다
opening-broken = 이 대국은 { $rule } 규칙을 따르지 않습니다: { $cause }
opening-from-set-up = 배치한 국면에서 시작합니다
refusal-step = 지금은 { side }이 { $step } 차례입니다
refusal-opening-over = 오프닝이 끝났습니다
refusal-offer-count = 흑은 { $given }개가 아니라 { fifth-stones }를 제시해야 합니다
refusal-twin-offers = { $first }, { $second } 두 후보는 { $same ->
    [true] 같은 자리입니다
   *[false] 서로 대칭입니다
}
refusal-small-board = { $rule } 룰에는 { $side }×{ $side } 이상의 판이 필요합니다
refusal-finished = 대국이 끝났습니다

### The dialogue of `fivefold play`.

play-help =
    h8 또는 7,7  돌 두기(판의 좌표, 또는 왼쪽 위를 0으로 하는 x,y)
    undo, redo   내 마지막 수 무르기, 무른 수 다시 두기
    place h8     엔진의 마지막 돌을 그 자리로 옮기기
    pass         차례 넘기기
    moves        지금까지의 수순 보기
    hint         추천 수 보기
    map          좋은 자리와 그 이유 보기
    review       지금까지의 실수 찾기
    board        판 다시 그리기
    resign       기권하기
    new [색]     새로 시작하기(색은 black, white, both, none 중 하나)
    save [파일]  기보를 파일에 저장하기
    load 파일    파일의 기보에서 이어 두기
    help         이 목록 보기
    quit         끝내기

    오프닝 룰에서는 swap, stay, add, 개수 또는 여러 자리를 입력할 때가 있습니다.
    new, load, quit 명령은 끝나지 않은 대국을 먼저 저장합니다.
    색이 없는 화면에서는 X가 흑, O가 백입니다. 마지막 수는 괄호로 표시합니다.
play-welcome = d3처럼 둘 자리를 입력하세요. 도움말은 help입니다.
play-title-with-opening = { rule }({ $opening })
play-introduction = { $title }, { $size } 판입니다. { $seats ->
   *[person] { side }을 잡고 둡니다. 상대는 { $engine }입니다.
    [both] 두 사람이 둡니다.
    [none] { $engine } 혼자 양쪽을 둡니다.
}
play-you = 나
play-prompt = { $number }. { side }>{" "}
play-prompt-paused = { $number }. { side } (Enter 키로 계속)>{" "}
play-prompt-over = 새 대국을 시작할까요? (y/n){" "}
play-thinking = 생각 중
play-forbidden = 흑의 금수: { $points }.
play-clocks = 남은 시간: 흑 { $black }, 백 { $white }.
play-no-moves = 아직 둔 수가 없습니다.
play-moved = { side }이 { $point }에 두었습니다.
play-passed = { side }은 둘 곳이 없어 패스합니다.
play-new-color = 이제 { side }을 잡고 둡니다.
play-hint = { $point }에 두어 보세요. { $remark }.
play-opening-hint = 추천: { $choices }. 내 승률은 { $chance }%입니다.
play-hands-back = 선택권을 상대에게 넘김
play-type-swap = swap(스왑), stay(스왑 안 함) 중 하나를 입력하세요.
play-type-swap-or-add = swap(스왑), stay(스왑 안 함), add(돌 2개 추가) 중 하나를 입력하세요.
play-type-swap-or-offer = swap(스왑), stay(스왑 안 함) 중 하나를 입력하거나, offer(제시) 뒤에 자리들을 입력하세요.
play-type-count = 개수를 숫자로 입력하세요.
play-type-offer = 제시할 자리들을 한 줄에 입력하세요.

## The end of a game.

play-result = { $winner ->
    [black] 흑의 승리
    [white] 백의 승리
   *[none] 무승부
}입니다({ $manner }).
play-with-row = { $points }
play-on-full-board = 판이 가득 참
play-on-time = 시간 초과
play-by = { cause }
play-score = 전적: { $black } { $blackwins }승, { $white } { $whitewins }승, 무승부 { $draws }판.

## Files.

play-replace = { $file } 파일을 덮어쓸까요? (y/n){" "}
play-saved = { $file } 파일에 저장했습니다.
play-set-aside = 끝나지 않은 대국을 { $file } 파일에 저장했습니다.
play-rescued =
    대국을 저장했습니다. 이어 두려면 다음을 실행하세요:
    { $command }
play-not-saved = 기보를 저장하지 않았습니다
play-save-first = 먼저 이 대국을 저장하거나 기권하세요
play-read-only = { $file } 파일은 읽기 전용입니다. 다른 이름을 쓰세요
play-cannot-write = { $file } 파일에 쓸 수 없습니다

## What cannot be obeyed.

play-over = 대국이 끝났습니다. new, undo, review, save, quit 중 하나를 입력하세요
play-nothing-to-review = 아직 둔 수가 없어 복기할 수 없습니다
play-no-step = 지금은 오프닝에서 선택할 것이 없습니다
play-name-file = 불러올 파일을 지정하세요
play-name-point = 엔진의 마지막 돌을 옮길 자리를 지정하세요
play-unknown = ‘{ $text }’: 둘 자리도 명령도 아닙니다. help 명령을 입력해 보세요
play-nothing-after = { $word } 뒤에는 아무것도 붙이지 말고 입력하세요
play-not-a-side = ‘{ $text }’: 고를 수 없는 색입니다. black, white, both, none 중에서 고르세요

### What a review says, in its table, its comments, its page and on the board.

mark = { $mark ->
   *[inaccuracy] 의문수
    [mistake] 악수
    [blunder] 대악수
}
verdict-lost = { mark }(패착)
verdict-lost-unmarked = 패착
verdict-only-move = 유일한 수비
verdict-with-reason = { $verdict }: { $reason }
verdict-opening = 오프닝 수

## Why a move is marked.

way = { $way ->
    [Five] 5목
    [OpenFour] 열린 4
    [DoubleFour] 4-4
    [FourThree] 4-3
    [DoubleThree] 3-3
    [Fours] 연속 4(VCF) 승리
    [Threats] 연속 공격(VCT) 승리
   *[Unclear] 필승
}
shape = { $shape ->
    [closed-two] 닫힌 2
    [open-two] 열린 2
    [closed-three] 닫힌 3
    [open-three] 열린 3
    [four] 4
    [open-four] 열린 4
    [five] 5목
   *[foul] 금수
}
reason-foul = 금수({ foul })
reason-misses = { way } 기회를 놓침
reason-allows = { $way ->
    [Five] 상대의 4를 막지 않음
    [OpenFour] 상대의 열린 3을 막지 않음
    [Fours] 상대에게 { way } 수순을 남김
    [Threats] 상대에게 { way } 수순을 남김
    [Unclear] 상대에게 { way } 수순을 남김
   *[other] 상대에게 { way } 허용
}
reason-with-trap = { $reason }(막을 자리가 { foul } 금수: { $point })
reason-wastes-four = 4를 낭비함
reason-wastes-three = 3을 낭비함
reason-yields = 급소인 { $point } 자리를 { opponent }에게 내줌
reason-initiative = { opponent }에게 선수를 내줌
reason-passes-up = { $point }에서 { shape } 모양을 만들 기회를 놓침
reason-leaves-room = { opponent }이 { $point }에서 { shape } 모양을 만들 여지를 남김
reason-worse-side = 불리한 쪽을 고름
reason-better-side = 유리한 쪽을 포기함
reason-weak-offer = 백이 약한 5수 후보를 고를 수 있게 함
reason-weak-fifth = 흑은 더 강한 5수 후보를 제시할 수 있었음
reason-strong-fifth = 백은 더 약한 5수 후보를 고를 수 있었음
reason-not-level = 균형이 맞지 않아 상대가 유리한 쪽을 가져감
reason-many-fifths = 흑에게 좋은 5수 후보를 너무 많이 남김

## What was better, and what follows. A line of moves comes after each.

remark = { $text }: { $line }
remark-proved = 증명된 필승 수순
remark-sees-win = 수읽기로는 { moves } 만에 승리
remark-only-defence = 유일한 수비는 { $point }(승률 { $chance })
remark-better = 더 좋은 수(승률 { $chance })
remark-now-wins = 이제 { opponent }이 { moves } 만에 승리
remark-as-played = 실전의 수는 승률 { $chance }, { opponent }의 응수
remark-better-choice = 선택한 쪽의 승률은 { $played }. 더 좋은 선택(승률 { $best }): { $choices }
remark-choice = { side }: { $deed }
remark-faulty-choice = { side }: { $deed }{ $sign }  { mark }: { $reason }
remark-chance = 흑의 승률: { $chance }
remark-chances = { side }의 승률: { $before } → { $after }

## The game as a whole.

review-game = { $number }번째 기보
review-file-and-game = { $file }, { $number }번째 기보
review-opening = 주형: { $name }.
review-opening-rule = 오프닝 룰: { $rule }.
review-opening-and-rule = 주형: { $name }, 오프닝 룰: { $rule }.
review-free-opening = 처음 몇 수는 오프닝 룰 없이 둔 것으로 평가합니다. 이유: { $cause }.
review-untraced = 기보에 스왑 기록이 없어 오프닝의 표시 { $count }개는 집계할 수 없습니다.
review-tally = { side }: 의문수 { $inaccuracies }번, 악수 { $mistakes }번, 대악수 { $blunders }번, 놓친 승리 { $missed }번.
review-lost-at = { side }의 패착은 { $number }번째 수, { $point }입니다.
review-stopped = 복기를 도중에 멈추어 마지막 { moves }만 평가했습니다.
review-columns = {"   "}#  차례   착수      점수  흑의 승률
review-side = { $color ->
    [black] 흑
   *[white] 백
}{"   "}
review-win = 승 { $count }
review-loss = 패 { $count }
review-in-opening = 오프닝
review-title = 복기: { $title }
review-title-of-many = { $count }판 복기
review-versus = { $black } 대 { $white }
review-summary = { rule } { $size }, { moves }, { $state ->
    [won] { side } 승
    [drawn] 무승부
   *[open] { side } 차례
}

## The review's page, and its card on the board.

page-review = 복기
page-blacks-chance = 흑의 승률
page-earlier-mistake = ‹ 실수
page-later-mistake = 실수 ›
page-previous-mistake = 이전 실수
page-next-mistake = 다음 실수
page-opening = 오프닝
page-not-reviewed = 복기 안 함
page-no-verdict = 복기한 수로 이동하거나 그래프를 누르세요.
page-game = 기보
page-review-keys = ← → 이동 · ↑ ↓ 실수 · B 더 좋은 수순 · R 응수 · Esc 돌아가기
page-needs-javascript = 이 페이지에서 판을 그리려면 JavaScript가 필요합니다.

### Getting better: problems, worksheets, one's own mistakes, the coach, drills and summaries.

## Problems.

problem-win = { side } 차례, { $count }수 만에 이기세요{ only-by }.
only-by = { $mode ->
    [Vcf] (연속 4, VCF)
    [Vct] (연속 공격, VCT)
   *[Any] {""}
}
problem-defend = { side } 차례. 연속 공격(VCT)을 막는 수는 하나뿐입니다.
problem-source = { $game }, { $number }번째 수
problem-about = { rule } · 레벨 { $level }
theme = { $theme ->
   *[win] 승리
    [defence] 수비
    [foul] 금수
}
level = 레벨 { $level }
unsound-none = { side }에게는 { means } 수순이 없습니다
unsound-unknown = 한도 안에서 { side }의 { means } 수순을 찾지 못했습니다
unsound-defence = { side }의 수비가 하나뿐인지 확인하지 못했습니다
doubt-several = { moves } 만에 이기는 답이 여러 개입니다: { $points }
doubt-key = 적혀 있는 정답 { $stated }보다 { $point } 자리가 더 좋아서 정답을 바꿉니다
doubt-open = 적혀 있는 정답 { $stated } 자리는 확인하지 못해서 { $point } 자리로 바꿉니다
worksheet-title = 문제
worksheet-answers = 정답

## Solving them on the board.

exercise-title = 문제 { $number }/{ $count } · { rule }
exercise-title-of-mistake = 실수 { $number }/{ $count }
exercise-progress = 푼 문제 { $solved }개 · 다시 풀 문제 { $failed }개
exercise-preparing = 문제를 준비하는 중…
exercise-unsound = 이 문제는 제외합니다. { $cause }
exercise-mistake = 실전에서 { side }은 { $number }번째 수를 { $point }에 두었습니다. 더 좋은 수를 찾아보세요.
exercise-judging = 확인하는 중…
exercise-go-on = 맞습니다. 이제 { moves } 만에 끝내세요.
exercise-solved = 정답입니다!
exercise-solved-late = 맞습니다. 이 문제는 나중에 다시 나오니 그때는 도움 없이 풀어 보세요.
exercise-good-enough = 네, 좋은 수입니다.
exercise-slower = 그 수로도 이기지만 { moves } 만에 이기지는 못합니다{ only-by }. 더 빠른 수순을 찾아보세요.
exercise-wrong = 그 수로는 { moves } 만에 이길 수 없습니다{ only-by }. { opponent }이 { $point }에 응수합니다.
exercise-loses = 그 수는 집니다. { opponent }이 이기는 수순을 판에 표시했습니다.
exercise-fails = 그 수가 아닙니다.
exercise-undecided = 그 수로 이기는지 시간 안에 판정하지 못해서 오답으로 치지 않습니다.
exercise-same-move = 실전에서 둔 바로 그 수입니다.
exercise-not-enough = 더 좋은 수가 있습니다. { $verdict }
exercise-all-solved = 문제를 모두 풀었습니다.
exercise-hint = { $shape ->
    [five] 바로 5목을 만들 수 있습니다.
    [four] 4를 만드는 수입니다.
    [three] 열린 3을 만드는 수입니다.
    [defence] 한 수 쉰다고 생각해 보세요. 어떻게 지게 될까요?
   *[quiet] 4도 열린 3도 만들지 않는 수입니다.
}
exercise-hint-area = 정답은 점이 찍힌 곳 중에 있습니다.
exercise-hint-point = { $point }에 두세요.
band = { $band ->
   *[0] 입문
    [1] 초급
    [2] 중급
    [3] 고급
    [4] 최고급
}
button-try-again = 다시 풀기
button-next-problem = 다음
button-solve-set = 문제로 풀기
button-my-mistakes = { side }의 실수 다시 풀기
menu-band = 난이도
refusal-no-problems = 여기에는 풀 문제가 없습니다
refusal-in-exercise = 먼저 문제를 닫으세요
refusal-clock-runs = 내 시간이 흐르고 있습니다. 먼저 대국을 끝내거나 ‘{ button-analyse }’ 버튼을 누르세요
page-problems = 문제

## The coach, and drills.

standing-paused = 수를 무르거나 그대로 계속 두세요.
coach-remark = { $point } 자리는 다시 생각해 보세요. { $verdict }
coach-threat = 판 위의 숫자는 이어질 수 있는 수순입니다.
drill-left = 정석집을 벗어난 수입니다. 정석집의 수: { $choice }.
notice-drill-ends = 정석집은 여기까지입니다. 이제부터는 Fivefold가 스스로 생각해서 둡니다.
button-take-it-back = 무르기
button-play-on = 계속 두기
refusal-tutor-clock = 코치 대국이나 정석 연습에는 제한 시간을 둘 수 없습니다
refusal-no-book = 정석 연습에는 정석집이 필요합니다. --book 옵션을 붙여 판을 실행하세요
page-tutor = 도움
page-no-tutor = 없음
page-coach = 코치 (나쁜 수를 두면 알려 줍니다)
page-drill = 정석 연습 (정석집의 수순을 익힙니다)

## A player's summary.

summary-title = { $player }의 전적({ games })
summary-as = { side }일 때
summary-openings = 주형별
summary-opening = { $name }, { side }일 때
summary-other-opening = 그 밖의 오프닝
summary-tally = { $what }: { $won }승 { $drawn }무 { $lost }패{ $unfinished ->
    [0] {""}
   *[other] , 미완료 { $unfinished }판
}
summary-mistakes = 실수(잦은 순)
habit = { $kind ->
    [foul] 금수를 둠
    [missed-short-win] 5목, 열린 4, 양수겸장을 놓침
    [missed-fours] 연속 4(VCF) 승리를 놓침
    [missed-threats] 연속 공격(VCT) 승리를 놓침
    [unblocked] 4나 열린 3을 막지 않음
    [trapped] 금수 유도에 걸림
    [allowed-fork] 양수겸장을 허용함
    [allowed-fours] 연속 4(VCF) 승리를 허용함
    [allowed-threats] 연속 공격(VCT) 승리를 허용함
    [wasted-threat] 3이나 4를 낭비함
    [too-slow] 상대에게 선수를 내줌
    [key-point] 상대에게 급소를 내줌
    [opening] 오프닝에서 잘못 선택함
   *[other] 그 밖의 실수
}
summary-habit = { habit }: { $count }번{ $lost ->
    [0] {""}
   *[other] , 이 때문에 { $lost }판 패배
} (예: { $place }, { $number }번째 수)
