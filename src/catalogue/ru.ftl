### Russian. Model-translated, and not yet read by a native speaker.

## The board in the browser.

title-analysis = Анализ
title-book = Книга
board-title = { rule } { $width }×{ $height }
player-engine = Fivefold, уровень { $level }
player-number = Игрок { $number }
games = { $count } { $count ->
    [one] партия
    [few] партии
   *[many] партий
}

## Where the game stands.

standing-last-move = Ход { $number }, { $point }.
standing-side-line = Пробный вариант. { $turn }
standing-earlier = Это одна из прошлых позиций. Нажмите на доску, чтобы вернуться.
standing-thinking = Fivefold думает…
standing-set-up = Расставьте позицию.
winner = { $winner ->
    [black] Чёрные выиграли
    [white] Белые выиграли
   *[none] Ничья
}
standing-result = { winner }.
standing-result-by = { winner } { $manner }.
manner-row = ({ $count ->
    [5] пять
    [6] шесть
    [7] семь
    [8] восемь
    [9] девять
   *[other] { $count }
} в ряд)
manner = { $cause ->
    [time] по времени
   *[resignation] (соперник сдался)
}
to-move = Ход { side-genitive }
turn-move = Ход { side-genitive }.
turn-stone = { side } ставят { $stone ->
    [black] чёрный
   *[white] белый
} камень.
turn-swap = { side } могут сменить цвет.
turn-swap-or-add = { side } могут сменить цвет или добавить два камня.
turn-swap-or-offer = { side } могут сменить цвет или предложить { fifth-stones }.
turn-count = { side } объявляют, сколько будет вариантов пятого хода.
turn-offer = { side } предлагают { fifth-stones }.
turn-keep = { side } оставляют один из вариантов пятого хода.
hint = Совет: { $name }.
advice-offers = Отметьте ходы на доске.
advice-empty = Нажмите на доску, чтобы сделать ход, или перетащите сюда файл партии.
advice-set-up = Чтобы убрать камень, нажмите на него ещё раз.

## The engine and the solver.

outlook = { side } { $chance }
outlook-proved = { side } выигрывают в { moves }, доказано
effort = глубина { $depth } · позиций: { $nodes }
effort-of-step = позиций: { $nodes }
worth-win = Выигрыш в { $count }
worth-loss = Проигрыш в { $count }
fifth-line = за чёрных: { $line }
heat = { $attack ->
    [true] { $defend ->
        [true] Обе карты
       *[false] Карта атаки
    }
   *[false] { $defend ->
        [true] Карта защиты
       *[false] Без карты
    }
}
line-count = { $count } { $count ->
    [one] вариант
    [few] варианта
   *[many] вариантов
}
task-review = Идёт разбор…
task-solve = Поиск форсированного выигрыша…
means = { $mode ->
    [Vcf] на четвёрках
    [Vct] на угрозах
   *[Any] при любой защите
}
solver-question = { $all ->
    [true] Все выигрыши
   *[false] Выигрыш
} { $mode ->
    [Vcf] на четвёрках (VCF)
    [Vct] на угрозах (VCT)
   *[Any] любым путём
}
solver-win = { side } выигрывают { means }, начиная с { $point }. { $shortest ->
    [true] Это займёт { moves }, и более короткого выигрыша такого рода нет.
   *[false] Это займёт { moves }, но может найтись путь короче.
}
solver-none = У { side-genitive } нет { win-genitive }.
win-genitive = { $mode ->
    [Vcf] выигрыша на четвёрках
    [Vct] выигрыша на угрозах
   *[Any] форсированного выигрыша
}
solver-unknown = За отведённое время форсированный выигрыш { side-genitive } не найден. Возможно, он всё же есть.
solver-others = { $count ->
    [0] Все остальные первые ходы исключены.
    [one] Остаётся неясным ещё { $count } первый ход.
    [few] Остаются неясными ещё { $count } первых хода.
   *[many] Остаются неясными ещё { $count } первых ходов.
}
solution-kind = { $kind ->
    [Main] Решение
    [Second] Второе решение
    [Order] Перестановка ходов
    [Idle] С лишним ходом
   *[open] Тоже выигрывает
}
trial-defend = Защищайтесь за { opponent-genitive } любым ходом. Точками отмечены самые вероятные защиты.
trial-lost = { side } построили пятёрку. Вернитесь назад и попробуйте другую защиту.

## The book, and lists of games and moves.

book-empty = Для этой позиции в ней нет ходов.
book-ground = { $ground ->
    [proved] доказано
    [claimed] из другой программы
   *[searched] глубина { $depth }
}
book-scored = { $share } очков
book-mark = { $mark ->
    [play] Всегда играть последний ход (!)
    [x] Никогда не играть последний ход (x)
    [w] Последний ход выигрывает (w)
    [l] Последний ход проигрывает (l)
    [d] Последний ход ведёт к ничьей (d)
   *[none] Последний ход без пометки
}
explorer-results = Побед чёрных: { $black }, ничьих: { $drawn }, побед белых: { $white }
games-title = Партия { $number } из { $count }
kept-game = { $board } · { $count ->
    [0] ходов нет
   *[other] { moves } · { $start }
}
kept-games = { $name } · { games }
kept-set-up = { $board } · незаконченная расстановка
move-pass = пас
full-stop = .
move-start = Начало
move-end = Конец
more-variations = ещё { $count }
no-mark = Без пометки

## Controls.

button-hint = Подсказка
button-pass = Пас
button-resign = Сдаться
button-analyse = Анализ
button-review-game = Разобрать партию
button-play-again = Сыграть ещё
button-undo = Отменить
button-redo = Повторить
button-swap = Сменить на { opponent-lower }
button-stay = Оставить { side-lower }
button-add-two = Добавить два камня
button-pick-offers = Выбрать { moves }
button-offer = Предложить { $picked } из { $count }
button-take-back = Шаг назад
button-cancel = Отмена
button-clear = Очистить
button-stones = { side } камни
button-engine = Движок
button-solve = Решить
button-go-on = Думать ещё
button-stop = Стоп
button-defend = Защищаться
button-add-review = Добавить в партию
button-keep-line = Оставить эти ходы
button-promote = Сделать главным
button-delete = Удалить
button-original = Открыть без них
button-previous-game = Предыдущая
button-next-game = Следующая
menu-heat = Тепловая карта
menu-lines = Сколько лучших ходов показывать
menu-solver = Что ищет кнопка «Решить»
menu-mark = Пометка
menu-book-mark = Пометка в книге
menu-to-move = Чей ход
field-comment = Комментарий к ходу
field-label = Подпись
field-player = Только партии этого игрока
field-games = Найти игрока, турнир или номер

## What has happened, or could not be done.

notice-review-added = Пометки, комментарии и варианты из разбора добавлены в партию.
notice-no-answer = За отведённое время ответ на эту защиту не найден.
notice-with-changes = Это { $name } с изменениями, которые вы внесли здесь раньше.
notice-open-elsewhere = Эта партия открыта в другой программе, поэтому ваши изменения сохранятся в копии.
notice-kept-as-copy = Другая программа изменила файл этой партии, поэтому ваши изменения сохранены в копии.
notice-book-not-written = Не удалось записать это в книгу: { $cause }.
notice-library-drops = В библиотеке не хранятся правила, имена и результат{ $games ->
    [1] {""}
   *[other] , и в неё попадает только открытая партия
}. Чтобы ничего не потерять, сохраните в SGF.
locked-title = В этом адресе нет секретного ключа доски
locked-advice = Откройте адрес, который команда fivefold board вывела при запуске. Если это ссылка на позицию, вставьте её там на доску.
trouble-not-kept = Ваши партии не сохраняются ({ $cause }). Сохраняйте их сами.
warning-broken-game = партия { $number } пропущена: { $cause }
warning-more = Есть ещё { $count } { $count ->
    [one] предупреждение
    [few] предупреждения
   *[many] предупреждений
}.
warning-flags = Здесь эти настройки находятся в окне «Открыть», в разделе «Как читать файл».
refusal-game-over = партия окончена: нажмите «Отменить», чтобы играть дальше, или «Анализ», чтобы попробовать другие ходы
refusal-in-play = во время партии это изменить нельзя: сначала нажмите «Анализ»
refusal-in-set-up = сначала закончите расстановку
refusal-choose-first = сначала сделайте выбор кнопками
refusal-no-step = сейчас выбирать нечего
refusal-mirrored-offer = этот пункт симметричен варианту { $letter }, то есть это тот же ход
refusal-enough-offers = вы уже выбрали { fifth-stones }: нажмите на камень, чтобы убрать его
refusal-no-proof = здесь нет доказанного выигрыша, от которого можно защищаться
refusal-node-gone = этого хода больше нет, поэтому текст не добавлен: { $text }
refusal-increment-alone = укажите и минуты или уберите секунды
refusal-clock = время на часах задаётся числом от 0 до одних суток
refusal-board-too-small = некоторые камни окажутся за краем такой доски: сначала уберите их
refusal-cannot-open = не удалось открыть { $name }: { $cause }
refusal-cannot-read-text = не удалось прочитать этот текст: { $cause }
refusal-cannot-open-link = не удалось открыть ссылку: { $cause }
refusal-later-version = это создано в более новой версии Fivefold
refusal-link-field = «{ $name }» не относится к описанию позиции
refusal-open-elsewhere = эта партия открыта в другой программе
refusal-not-kept = эта партия больше не хранится

## The page's own words.

page-code = ru
page-language = Язык
page-as-browser = Как в браузере
page-pass = пас
page-menu = Меню
page-new-game = Игра
page-open = Открыть
page-save = Скачать
page-set-up = Позиция
page-settings = Настройки и клавиши
page-board = Доска. Стрелки выбирают пункт, Enter ставит камень.
page-black-stones = Чёрные камни
page-white-stones = Белые камни
page-black = Чёрные
page-white = Белые
page-empty = Пусто
page-steps = Переход по ходам
page-first-position = Начальная позиция
page-previous-move = Предыдущий ход
page-next-move = Следующий ход
page-last-move = Последний ход
page-back-to-game = К партии
page-moves = Ходы
page-close = Закрыть
page-dismiss = Скрыть
page-done = Готово
page-gone = Программа завершила работу. Ваши партии сохранены: чтобы продолжить, снова запустите fivefold board.
page-elsewhere = Доска открыта в другой вкладке. Нажмите здесь, чтобы перенести её в эту.
page-needs-network = Для этих правил в первый раз нужна сеть. Движок продолжит, когда она появится.
page-not-kept = Этот браузер не хранит ваши партии, поэтому сохраняйте их сами.
page-too-large = файл слишком велик: доска принимает не больше 16 МБ
page-one-file = Открывайте файлы по одному.
page-opponent = Соперник
page-person = Человек за этой же доской
page-nobody = Никто: доска для анализа
page-level = Уровень
page-level-1 = 1: новичок
page-level-3 = 3: любитель
page-level-5 = 5: опытный
page-level-7 = 7: сильный
page-level-10 = 10: в полную силу
page-begin-as = Вы начинаете
page-as-black = Чёрными, первым
page-as-white = Белыми, вторым
page-by-lot = По жребию
page-from-here = Продолжить с позиции на доске
page-rule = Правила
page-freestyle = Фристайл: пять и больше
page-standard = Стандарт: ровно пять
page-renju = Рэндзю: у чёрных есть фолы
page-caro = Каро: ровно пять, не запертые с двух сторон
page-caro8 = Каро 8: также шесть и больше
page-opening-rule = Дебютный регламент
page-no-opening-rule = Нет
page-yamaguchi = Ямагучи
page-soosorv = Соосырв-8
page-taraguchi = Тарагучи-10
page-swap-after-three = Смена после 3-го хода
page-swap-after-one = Смена после 1-го хода
page-size = Размер
page-size-example = Размер: 15 или 20x15
page-minutes = Минут каждому
page-no-clock = Без часов
page-increment = Плюс секунд за ход
page-start = Начать
page-choose-file = Выбрать файл…
page-formats = SGF, RenLib, Piskvork, renju.net и другие. Можно также перетащить или вставить партию прямо на доску.
page-game-text = Партия, ссылка или ходы, например h8 i9
page-read = Прочитать
page-how-to-read = Как читать файл
page-as-file-says = Как в файле
page-encoding = Кодировка
page-encoding-example = Например, gbk
page-kept = Ваши партии
page-forget = Удалить эту партию
page-forget-question = Удалить эту партию навсегда?
page-save-and-share = Сохранить и поделиться
page-save-sgf = SGF, со всеми данными
page-save-lib = Библиотека RenLib (.lib)
page-save-png = Изображение доски (.png)
page-link = Ссылка на эту позицию
page-copy-link = Копировать
page-link-copied = Ссылка скопирована.
page-copy-yourself = Браузер не дал скопировать ссылку. Она выделена, скопируйте её сами.
page-this-game = Эта партия
page-event = Турнир
page-date = Дата
page-theme = Тема
page-as-system = Как в системе
page-light = Светлая
page-dark = Тёмная
page-numbers = Номера ходов на камнях
page-legend = Число в синем или зелёном квадрате — шансы на победу после этого хода, в процентах. Пунктирное кольцо — ход из партии, фиолетовое — ход из книги, синее — подсказка или более сильный ход. Красный крестик — пункт, запрещённый для чёрных.
page-keys-step = Листать партию или пробный вариант
page-keys-variation = Другой вариант
page-keys-leave = Выйти из пробного варианта или расстановки
page-keys-engine = Включить или выключить движок, решить, разобрать
page-keys-mistakes = Предыдущая и следующая ошибка
page-keys-delete = Удалить ход и все ходы после него
page-keys-undo = Отменить и повторить
page-keys-save = Сохранить в SGF
page-keys-board = Перейти к доске: стрелки выбирают пункт, Enter делает ход

## The words of the game, which the board, the reviews and `play` share.

side = { $color ->
    [black] Чёрные
   *[white] Белые
}
side-lower = { $color ->
    [black] чёрные
   *[white] белые
}
side-genitive = { $color ->
    [black] чёрных
   *[white] белых
}
side-instrumental = { $color ->
    [black] чёрными
   *[white] белыми
}
opponent = { $color ->
    [black] Белые
   *[white] Чёрные
}
opponent-lower = { $color ->
    [black] белые
   *[white] чёрные
}
opponent-genitive = { $color ->
    [black] белых
   *[white] чёрных
}
opponent-dative = { $color ->
    [black] белым
   *[white] чёрным
}
moves = { $count } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
}
fifth-stones = { line-count } пятого хода
rule = { $rule ->
   *[freestyle] Фристайл
    [standard] Стандарт
    [renju] Рэндзю
    [caro] Каро
    [caro8] Каро 8
}
foul = { $foul ->
   *[double-three] вилка 3×3
    [double-four] вилка 4×4
    [overline] длинный ряд
}
pairing = { $black } – { $white }
engine-at-level = Fivefold (уровень { $level })

## What a player does at a step of an opening rule. These are nouns, as no verb agrees with both
## "Fivefold" and the plural "Чёрные".

deed-swap = смена цвета
deed-stay = отказ от смены цвета
deed-add = ещё два камня
deed-count = заявка на { fifth-stones }
deed-offer = на выбор { $points }
deed-keep = выбор хода { $point }
deed-place = постановка { $points }
both = { $first } и { $second }
deeds = { $player }: { $deeds }.

## Why something cannot be done.

refusal-no-point = «{ $text }» — не пункт доски: пишите h8 или 7,7
refusal-off-board = пункт { $text } лежит вне доски { $size }
refusal-occupied = пункт { $point } занят
refusal-forbidden = ход { $point } запрещён чёрным: { foul }
refusal-no-move-asked = по дебютному регламенту сейчас нужно не ходить, а { $step }
refusal-only-pass = ходить некуда: пасуйте
refusal-pass-in-opening = в дебюте пасовать нельзя
refusal-no-opening-rule = в этой партии нет дебютного регламента
refusal-nothing-to-undo = отменять нечего
refusal-nothing-to-redo = повторять нечего
refusal-no-reply = движок ещё не сделал хода, который можно заменить

## How good a hint is.

hint-wins-now = это победа
hint-wins-by = это выигрыш не позже { $number }-го хода
hint-lost = это самая упорная защита, но позиция { side-genitive } проиграна
hint-chances = шансы { side-genitive } — { $chance }

## Names.

opening-name = { $code ->
   *[D1] 1-й вертикальный, Кансэй
    [D2] 2-й вертикальный, Кэйгэцу
    [D3] 3-й вертикальный, Сосэй
    [D4] 4-й вертикальный, Кагэцу
    [D5] 5-й вертикальный, Дзангэцу
    [D6] 6-й вертикальный, Угэцу
    [D7] 7-й вертикальный, Кинсэй
    [D8] 8-й вертикальный, Сёгэцу
    [D9] 9-й вертикальный, Кюгэцу
    [D10] 10-й вертикальный, Сингэцу
    [D11] 11-й вертикальный, Дзуйсэй
    [D12] 12-й вертикальный, Сангэцу
    [D13] 13-й вертикальный, Юсэй
    [I1] 1-й диагональный, Тёсэй
    [I2] 2-й диагональный, Кёгэцу
    [I3] 3-й диагональный, Косэй
    [I4] 4-й диагональный, Суйгэцу
    [I5] 5-й диагональный, Рюсэй
    [I6] 6-й диагональный, Унгэцу
    [I7] 7-й диагональный, Хогэцу
    [I8] 8-й диагональный, Рангэцу
    [I9] 9-й диагональный, Гингэцу
    [I10] 10-й диагональный, Мёдзё
    [I11] 11-й диагональный, Сягэцу
    [I12] 12-й диагональный, Мэйгэцу
    [I13] 13-й диагональный, Суйсэй
} ({ $code })
opening-rule = { $rule ->
    [rif] RIF
    [yamaguchi] Ямагучи
    [soosorv] Соосырв-{ $number }
    [taraguchi] Тарагучи-{ $number }
    [swap2] Swap2
    [three] Смена после 3-го хода
    [one] Смена после 1-го хода
   *[free] свободный дебют
}
choice = { $kind ->
    [swap] сменить цвет
    [stay] не менять цвет
    [add] добавить два камня
    [count] заявить { $what }
    [offer] предложить { $what }
   *[keep] оставить { $what }
}
cause = { $reason ->
    [five] пятёрка
    [foul] фол
    [resignation] соперник сдался
    [time] время истекло
    [full-board] доска заполнена
    [two-passes] два паса подряд
    [agreement] по соглашению
    [move-cap] предел числа ходов
    [crash] сбой программы
    [illegal-move] недопустимый ход
    [no-start] программа не запустилась
    [protocol] нарушение протокола
    [memory] превышен лимит памяти
    [forfeit] техническое поражение соперника
   *[other] { $reason }
}
# A no-break space.
thousands = { $higher } { $lower }

## What a step of an opening rule asks for. It follows "Чёрные должны".

step = { $kind ->
    [anywhere] поставить камень в любой пункт
    [centre] поставить камень в центр
    [within] поставить камень в центральном квадрате { $count }x{ $count }
    [swap] сменить или оставить цвет
    [add] сменить цвет, оставить его или добавить два камня
    [swap-or-offer] сменить цвет, оставить его или предложить { fifth-stones }
    [count] назвать число вариантов пятого хода, от 1 до { $count }
    [offer] предложить { fifth-stones }
   *[keep] оставить один из предложенных ходов
}
step-at-hand = { side } должны { $step }
opening-broken = партия не соответствует регламенту «{ $rule }»: { $cause }
opening-from-set-up = она начинается с расстановки
refusal-step = { side } должны { $step }
refusal-opening-over = дебют уже разыгран
refusal-offer-count = чёрные должны предложить { fifth-stones }, а не { $given }
refusal-twin-offers = варианты { $first } и { $second } { $same ->
    [true] совпадают
   *[false] симметричны
}
refusal-small-board = для регламента «{ $rule }» нужна доска не меньше { $side }x{ $side }
refusal-finished = партия окончена

## The dialogue of `fivefold play`.

play-help =
    h8 или 7,7   поставить камень: по разметке доски или как x,y от 0, считая слева сверху
    undo, redo   взять назад свой последний ход или повторить его
    place h8     переставить туда последний камень движка
    pass         пропустить ход
    moves        показать сделанные ходы
    hint         подсказать ход
    map          показать лучшие пункты и чем они хороши
    review       найти ошибки в сделанных ходах
    board        снова нарисовать доску
    resign       сдаться
    new [ЦВЕТ]   начать заново; можно указать black, white, both или none
    save [ФАЙЛ]  записать партию в файл
    load ФАЙЛ    продолжить партию из файла
    help         показать этот список
    quit         выйти

    По дебютному регламенту может понадобиться ввести swap, stay, add, число или несколько пунктов.
    Команды new, load и quit сначала сохраняют незаконченную партию.
    На доске без цвета X — чёрные, O — белые. Последний ход стоит в скобках.
play-welcome = Введите ход, например d3, или help для справки.
play-title-with-opening = { rule } ({ $opening })
play-introduction = { $title } на доске { $size }. { $seats ->
   *[person] Вы играете { side-instrumental }, ваш соперник — { $engine }.
    [both] Играют два человека.
    [none] { $engine } играет сам с собой.
}
play-you = Вы
play-prompt = { $number }. { side }>{" "}
play-prompt-paused = { $number }. { side } (Enter — играть дальше)>{" "}
play-prompt-over = Новая партия? (y/n){" "}
play-thinking = думает
play-forbidden = Чёрным запрещено: { $points }.
play-clocks = Часы: чёрные { $black }, белые { $white }.
play-no-moves = Ходов пока нет.
play-moved = { side } ходят { $point }.
play-passed = У { side-genitive } нет хода, и они пасуют.
play-new-color = Теперь вы играете { side-instrumental }.
play-hint = Попробуйте { $point }: { $remark }.
play-opening-hint = Попробуйте { $choices }: ваши шансы — { $chance }%.
play-hands-back = передача выбора сопернику
play-type-swap = Введите swap (сменить цвет) или stay (оставить).
play-type-swap-or-add = Введите swap (сменить цвет), stay (оставить) или add (добавить два камня).
play-type-swap-or-offer = Введите swap (сменить цвет), stay (оставить) или offer и пункты (предложить их).
play-type-count = Введите число.
play-type-offer = Введите пункты в одной строке.

## The end of a game.

play-result = { winner } { $manner }.
play-with-row = (ряд { $points })
play-on-full-board = (доска заполнена)
play-on-time = по времени
play-by = ({ cause })
play-score = Счёт: { $black } — { $blackwins }, { $white } — { $whitewins }, ничьих — { $draws }.

## Files.

play-replace = Заменить { $file }? (y/n){" "}
play-saved = Сохранено в { $file }.
play-set-aside = Незаконченная партия сохранена в { $file }.
play-rescued =
    Партия сохранена. Чтобы продолжить её:
    { $command }
play-not-saved = партия не сохранена
play-save-first = сначала сохраните эту партию или сдайтесь
play-read-only = файл { $file } доступен только для чтения: выберите другое имя
play-cannot-write = не удалось записать { $file }

## What cannot be obeyed.

play-over = партия окончена: введите new, undo, review, save или quit
play-nothing-to-review = ходов для разбора пока нет
play-no-step = сейчас нет дебютного выбора
play-name-file = укажите, какой файл загрузить
play-name-point = укажите пункт для последнего камня движка
play-unknown = «{ $text }» — не ход и не команда: введите help
play-nothing-after = после { $word } ничего вводить не нужно
play-not-a-side = «{ $text }» — не цвет: выберите black, white, both или none

## What a review says, in its table, its comments, its page and on the board.

mark = { $mark ->
   *[inaccuracy] неточность
    [mistake] ошибка
    [blunder] грубая ошибка
}
verdict-lost = { mark }, стоившая партии
verdict-lost-unmarked = проигрывающий ход
verdict-only-move = единственная защита
verdict-with-reason = { $verdict }: { $reason }
verdict-opening = дебютный ход

## Why a move is marked. Ways and shapes are in the accusative.

way = { $way ->
    [Five] пятёрку
    [OpenFour] открытую четвёрку
    [DoubleFour] вилку 4×4
    [FourThree] вилку 4×3
    [DoubleThree] вилку 3×3
    [Fours] выигрыш на четвёрках
    [Threats] выигрыш на угрозах
   *[Unclear] форсированный выигрыш
}
shape = { $shape ->
    [closed-two] закрытую двойку
    [open-two] открытую двойку
    [closed-three] закрытую тройку
    [open-three] открытую тройку
    [four] четвёрку
    [open-four] открытую четвёрку
    [five] пятёрку
   *[foul] фол
}
reason-foul = ход запрещён ({ foul })
reason-misses = упускает { way }
reason-allows = { $way ->
    [Five] не закрывает четвёрку
    [OpenFour] не закрывает открытую тройку
    [Fours] оставляет сопернику { way }
    [Threats] оставляет сопернику { way }
    [Unclear] оставляет сопернику { way }
   *[other] допускает { way }
}
reason-with-trap = { $reason }, так как защита в { $point } запрещена ({ foul })
reason-wastes-four = зря тратит четвёрку
reason-wastes-three = зря тратит тройку
reason-yields = отдаёт { opponent-dative } ключевой пункт { $point }
reason-initiative = позволяет { opponent-dative } атаковать первыми
reason-passes-up = упускает { shape } в { $point }
reason-leaves-room = оставляет { opponent-dative } место под { shape } в { $point }
reason-worse-side = достаётся худший цвет
reason-better-side = упускает лучший цвет
reason-weak-offer = позволяет белым оставить слабый пятый ход
reason-weak-fifth = чёрные могли предложить ход сильнее
reason-strong-fifth = белые могли оставить ход слабее
reason-not-level = позиция неравная, и соперник берёт лучший цвет
reason-many-fifths = оставляет чёрным слишком много хороших пятых ходов

## What was better, and what follows. A line of moves comes after each.

remark = { $text }: { $line }
remark-proved = Доказанный выигрыш
remark-sees-win = Движок видит выигрыш в { moves }
remark-only-defence = Спасал только ход { $point }, с шансами { $chance }
remark-better = Лучше, с шансами { $chance }
remark-now-wins = Теперь { opponent-lower } выигрывают в { moves }
remark-as-played = После сделанного хода шансы { $chance }; { opponent-lower } отвечают
remark-better-choice = После такого выбора шансы игрока — { $played }. Лучше, с шансами { $best }: { $choices }
remark-choice = { side }: { $deed }
remark-faulty-choice = { side }: { $deed }{ $sign }  { mark }: { $reason }
remark-chance = Шансы чёрных: { $chance }
remark-chances = Шансы { side-genitive }: { $before } → { $after }

## The game as a whole.

review-game = партия { $number }
review-file-and-game = { $file }, партия { $number }
review-opening = Дебют: { $name }.
review-opening-rule = Дебютный регламент: { $rule }.
review-opening-and-rule = Дебют: { $name }. Регламент: { $rule }.
review-free-opening = Первые ходы оценены без учёта регламента, так как { $cause }.
review-untraced = В дебюте нельзя учесть { $count } { $count ->
    [one] пометку
    [few] пометки
   *[many] пометок
}: в записи не указаны смены цвета.
review-tally = { side }: { $inaccuracies } { $inaccuracies ->
    [one] неточность
    [few] неточности
   *[many] неточностей
}, { $mistakes } { $mistakes ->
    [one] ошибка
    [few] ошибки
   *[many] ошибок
}, { $blunders } { $blunders ->
    [one] грубая ошибка
    [few] грубые ошибки
   *[many] грубых ошибок
}, { $missed } { $missed ->
    [one] упущенный выигрыш
    [few] упущенных выигрыша
   *[many] упущенных выигрышей
}.
review-lost-at = { side } проиграли партию на { $number }-м ходу, { $point }.
review-stopped = Разбор остановлен и охватывает только { moves } с конца партии.
review-columns = {"   "}№  цвет    ход     оценка  шансы чёрных
review-side = { $color ->
    [black] чёрные
   *[white] белые{" "}
}
review-win = поб. { $count }
review-loss = пор. { $count }
review-in-opening = дебют
review-title = Разбор: { $title }
review-title-of-many = Разбор: { games }
review-versus = { $black } – { $white }
review-summary = { rule } { $size }, { moves }, { $state ->
    [won] победа { side-genitive }
    [drawn] ничья
   *[open] ход { side-genitive }
}

## The review's page, and its card on the board.

page-review = Разбор
page-blacks-chance = Шансы чёрных на победу
page-earlier-mistake = ‹ Ошибка
page-later-mistake = Ошибка ›
page-previous-mistake = Предыдущая ошибка
page-next-mistake = Следующая ошибка
page-opening = дебют
page-not-reviewed = не разобрано
page-no-verdict = Перейдите к разобранному ходу или нажмите на график.
page-game = Партия
page-review-keys = ← → ходы · ↑ ↓ ошибки · B лучший вариант · R ответ · Esc назад
page-needs-javascript = Чтобы показать доску, этой странице нужен JavaScript.

## Problems.

problem-win = { side } начинают и выигрывают в { moves }{ only-by }.
only-by = { $mode ->
    [Vcf] {" "}на четвёрках
    [Vct] {" "}на угрозах
   *[Any] {""}
}
problem-defend = Ход { side-genitive }. От выигрыша на угрозах спасает только один ход.
problem-source = { $game }, ход { $number }
problem-about = { rule } · уровень { $level }
theme = { $theme ->
   *[win] выигрыш
    [defence] защита
    [foul] фол
}
level = уровень { $level }
unsound-none = у { side-genitive } нет { win-genitive }
unsound-unknown = в заданных пределах у { side-genitive } не найдено { win-genitive }
unsound-defence = не доказано, что у { side-genitive } ровно одна защита
doubt-several = у задачи несколько решений в { moves }: { $points }
doubt-key = указанный ответ { $stated } хуже хода { $point } и заменён им
doubt-open = указанный ответ { $stated } не удалось подтвердить, и он заменён ходом { $point }
worksheet-title = Задачи
worksheet-answers = Ответы

## Solving them on the board.

exercise-title = Задача { $number } из { $count } · { rule }
exercise-title-of-mistake = Ошибка { $number } из { $count }
exercise-progress = решено: { $solved } · на повтор: { $failed }
exercise-preparing = Задача готовится…
exercise-unsound = Эта задача пропущена. { $cause }
exercise-mistake = Здесь, на { $number }-м ходу, { side-lower } сыграли { $point }. Найдите ход лучше.
exercise-judging = Проверка…
exercise-go-on = Верно. Теперь выиграйте в { moves }.
exercise-solved = Решено!
exercise-solved-late = Верно. Эта задача ещё вернётся, чтобы вы решили её без помощи.
exercise-good-enough = Да, это хороший ход.
exercise-slower = Это тоже выигрывает, но нужен выигрыш в { moves }{ only-by }. Поищите путь короче.
exercise-wrong = Так не выиграть в { moves }{ only-by }. { opponent } отвечают { $point }.
exercise-loses = Этот ход проигрывает. На доске показано, как выигрывают { opponent-lower }.
exercise-fails = Не тот ход.
exercise-undecided = Не удалось определить, выигрывает ли этот ход достаточно быстро, поэтому ошибкой он не считается.
exercise-same-move = Именно этот ход и был сделан в партии.
exercise-not-enough = Есть ход лучше. { $verdict }
exercise-all-solved = Вы решили все задачи.
exercise-hint = { $shape ->
    [five] Можно сразу построить пятёрку.
    [four] Этот ход строит четвёрку.
    [three] Этот ход строит открытую тройку.
    [defence] Представьте, что вы пропустили ход. Как бы вы проиграли?
   *[quiet] Этот ход не строит ни четвёрки, ни открытой тройки.
}
exercise-hint-area = Он среди отмеченных точек.
exercise-hint-point = Сыграйте { $point }.
band = { $band ->
   *[0] Для новичков
    [1] Лёгкие
    [2] Средние
    [3] Трудные
    [4] Для мастеров
}
button-try-again = Ещё раз
button-next-problem = Дальше
button-solve-set = Решать эти задачи
button-my-mistakes = Исправить ошибки { side-genitive }
menu-band = Сложность
refusal-no-problems = здесь нет задач
refusal-in-exercise = сначала закройте задачу
refusal-clock-runs = ваши часы идут: сначала доиграйте партию или нажмите «Анализ»
page-problems = Задачи

## The coach, and drills.

standing-paused = Возьмите ход назад или играйте дальше.
coach-remark = Подумайте ещё раз над ходом { $point }. { $verdict }
coach-threat = Числа на доске показывают, что может последовать.
drill-left = Это отход от книги: в ней здесь { $choice }.
notice-drill-ends = Книга здесь кончается, дальше Fivefold играет сам.
button-take-it-back = Взять назад
button-play-on = Играть дальше
refusal-tutor-clock = партия с тренером или отработкой дебютов играется без часов
refusal-no-book = для отработки дебютов нужна книга: запустите доску с флагом --book
page-tutor = Помощь
page-no-tutor = Нет
page-coach = Тренер: предупредит о плохом ходе
page-drill = Отработка дебютов из книги

## A player's summary.

summary-title = { $player }: { games }
summary-as = { $color ->
    [black] Чёрными
   *[white] Белыми
}
summary-openings = По дебютам
summary-opening = { $name }, { side-instrumental }
summary-other-opening = Другие дебюты
summary-tally = { $what }: побед — { $won }, ничьих — { $drawn }, поражений — { $lost }{ $unfinished ->
    [0] {""}
   *[other] , не доиграно — { $unfinished }
}
summary-mistakes = Ошибки, начиная с самых частых
habit = { $kind ->
    [foul] Сделан фол
    [missed-short-win] Упущена пятёрка, открытая четвёрка или вилка
    [missed-fours] Упущен выигрыш на четвёрках
    [missed-threats] Упущен выигрыш на угрозах
    [unblocked] Не закрыта четвёрка или открытая тройка
    [trapped] Соперник поймал на фол
    [allowed-fork] Допущена вилка
    [allowed-fours] Допущен выигрыш соперника на четвёрках
    [allowed-threats] Допущен выигрыш соперника на угрозах
    [wasted-threat] Зря потрачена тройка или четвёрка
    [too-slow] Сопернику отдана инициатива
    [key-point] Сопернику отдан ключевой пункт
    [opening] Неудачный выбор в дебюте
   *[other] Другой промах
}
summary-habit = { habit }: { $count } { $count ->
    [few] раза
   *[other] раз
}{ $lost ->
    [0] {""}
    [one] , из-за этого проиграна { $lost } партия
    [few] , из-за этого проиграны { $lost } партии
   *[many] , из-за этого проиграно { $lost } партий
} (см.: { $place }, ход { $number })
