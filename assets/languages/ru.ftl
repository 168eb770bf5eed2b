### Russian, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = Русский
language = Язык
language-of-system = Как в системе
language-japanese = Японский
language-chinese = Китайский
language-no-font = { $language }: на компьютере нет нужного шрифта, например Noto, поэтому игра на английском.
language-not-offered = Языка «{ $code }» нет, поэтому выбран язык системы.
language-misnamed = Файл { $file } не используется. Назови его кодом языка, например nl.ftl.
language-faults = { $count ->
    [one] { $file }, { $fault }. Пропущено { $count } сообщение.
    [few] { $file }, { $fault }. Пропущено { $count } сообщения.
   *[many] { $file }, { $fault }. Пропущено { $count } сообщений.
}
language-syntax = строка { $line }: ошибка в синтаксисе Fluent
language-encoding = строка { $line }: сохрани файл в UTF-8
language-unknown-name = строка { $line }: здесь нет `{ $name }`

## coach.ftl

not-known-clearable = Неизвестно, можно ли очистить это поле.
hint-cannot-clear = Поле уже не очистить, поэтому подсказка играет на очки.
hint-lost = { $count ->
    [one] Поле уже не очистить. { $count } ход назад ещё было можно.
    [few] Поле уже не очистить. { $count } хода назад ещё было можно.
   *[many] Поле уже не очистить. { $count } ходов назад ещё было можно.
}
hint-no-way-found = { $count ->
    [one] Тренер не видит решения. { $count } ход назад оно было.
    [few] Тренер не видит решения. { $count } хода назад оно было.
   *[many] Тренер не видит решения. { $count } ходов назад оно было.
}
rewind = Вернуться
outlook-clearable = Да
outlook-impossible = Нет
outlook-unknown = Неизвестно

## common.ftl

back = Назад
select = Выбрать
on = Вкл.
off = Выкл.
blocks = { $count ->
    [one] { $count } блок
    [few] { $count } блока
   *[many] { $count } блоков
}
mode-classic = Классика
mode-arcade = Аркада
mode-rush = Аврал
mode-caption-classic = КЛАССИКА
mode-caption-arcade = АРКАДА
mode-caption-rush = АВРАЛ

mode-climb = Подъём
mode-caption-climb = ПОДЪЁМ
pitch-climb = Бери бонусы, достигай целей
tier = Ступень { $number }
stage-caption = ЭТАП
clicks-caption = ХОДЫ
retries-caption = ПОПЫТКИ
quota-caption = ЦЕЛЬ
extra-click-caption = ЛИШНИЙ ХОД ЗА
twist-caption = ПОМЕХА
next-twist-caption = СЛЕДУЮЩИЙ ЭТАП
your-perks-caption = ТВОИ БОНУСЫ
best-click-caption = ЛУЧШИЙ ХОД
highest-stage = ВЫСШИЙ ЭТАП
tip-quota = Достигни цели, пока не кончились ходы
double-quota = Удвой цель и получи лишний ход на следующем этапе
extra-click = У тебя лишний ход
stage-passed = Этап пройден!
quota-missed = Цель не взята
stage-again = Есть ещё попытка
stage-and-quota = Этап { $stage }: цель { $quota }
choose-perk = Выбери бонус
give-up-perk = Выбери, какой отдать
run-won = Вершина взята
run-over = Подъём окончен
all-stages-passed = Все этапы пройдены
short-of-quota = До цели не хватило { $points }
perks-opened = Новые бонусы: { $count }
stages-to-open = Этапов до этих бонусов: { $count }
all-perks-open = Все бонусы открыты
tier-opened = Ступень { $number } открыта
win-to-open = Пройди ступень { $number }, чтобы открыть { $next }
dial-stages = Этапы
dial-clicks = Ходы
dial-quota = Первая цель
dial-quota-growth = Рост цели
how-to-climb-1 = Достигни цели
how-to-climb-1-detail = На этап даётся десять ходов, часов нет. Большие группы дают больше и оставляют заряды.
how-to-climb-2 = Бери бонусы
how-to-climb-2-detail = По одному после этапа, не больше пяти. Их множители перемножаются.
how-to-climb-3 = Восемь этапов
how-to-climb-3-detail = Цели растут, а на некоторых этапах есть помеха. Один промах прощается.
twist-stones = С блоками поднимаются камни
twist-dull = Этот цвет не даёт очков
twist-fewer-clicks = На 2 хода меньше
twist-extra-color = На один цвет больше
twist-no-rows = Поле не пополняется
twist-no-repeats = Повтор цвета не даёт очков
perk-favorite = Этот цвет даёт ×3
perk-even = Чётные группы от 6 блоков дают ×4
perk-tall = Группы высотой от 4 рядов дают ×3
perk-wide = Группы шириной от 4 столбцов дают ×3
perk-floor = Группы в нижнем ряду дают ×3
perk-finale = Последний ход этапа даёт ×7
perk-opener = Первые 3 хода этапа дают ×3
perk-small = Группы от 2 до 4 получают +60
perk-large = Группы от 7 блоков дают ×3
perk-overtime = На 5 ходов больше на этап
perk-stocked = Этап начинается с 4 бомбами
perk-shrapnel = +8 за каждый блок, снятый зарядом
perk-streak = Держись одного цвета: ×2, ×3, ×4 и далее
perk-fuse = Группы ровно из 4 взрываются как крест
perk-thrift = Группы из 2 или 3 не тратят ход, 8 раз за этап
perk-hoard = Копи заряды: ×2 за один, ×3 за два и далее
perk-stairs = Группы всё крупнее: ×2, ×3, ×4 и далее
perk-magnet = В новых рядах много убранного цвета
perk-sooner = Для заряда нужно на 2 блока меньше
perk-chain = Взрывай заряды: ×2 за один, ×3 за два и далее
perk-twin = Размер как у прошлой группы даёт ×4
perk-relay = Взрыв заряда оставляет новый крест
perk-variety = Цвет не как в трёх прошлых ходах даёт ×3
perk-echo = Добавляет лучшие базовые очки этапа
perk-bombs = Кресты становятся бомбами, а бомбы огромны
perk-refund = Заряды не тратят ход, 8 раз за этап
perk-risk = Всё даёт ×3, но ходов на 4 меньше
perk-purist = На один цвет меньше, но и ходов на 4 меньше
perk-growth = Каждый новый заряд даёт +15 всем новым ходам
perk-combo = ×3, если в ходе сработали 3 других бонуса
difficulty-easy = Легко
difficulty-normal = Нормально
difficulty-hard = Сложно
difficulty-large = Большое
difficulty-changed = { $name } (изм.)
label-daily = Поле дня
difficulty-monday = Понедельник
difficulty-tuesday = Вторник
difficulty-wednesday = Среда
difficulty-thursday = Четверг
label-puzzle = Задача
label-coach = Тренер

## custom.ftl

custom = Своя
own-top-ten = У каждого набора значений свой топ-10.
more-in-config = Остальные значения — в файле настроек: см. «Настройки».
play-saves-as = «Играть» сохранит значения как «{ $name }».
save = Сохранить
save-as = Как новую
delete = Удалить
delete-question = Удалить эту сложность?
discard-question = Сбросить изменения?
discard-detail = Они не сохранены ни в одной сложности.
discard = Сбросить
name-difficulty = Назови свою сложность
name-is-taken = Это имя занято
dial-width = Ширина
dial-height = Высота
dial-colors = Цвета
dial-most-colors = Максимум цветов
dial-pair-points = Очки за пару
dial-clear-bonus = Бонус за очистку
dial-clearable-deals = Только решаемые поля
dial-levels-per-color = Уровней на новый цвет
dial-start-level = Первый уровень
dial-column-interval = Время на столбец
dial-row-interval = Время на ряд
dial-speedup = Ускорение за уровень
dial-strays = Шанс одиночки
dial-level-length = Длина уровня
dial-attack = Сила атак
dial-warning = Задержка атаки
dial-rounds = Раундов до победы
kept-rival = Соперник, выбранный в меню: { $rival }
colors-caption = ЦВЕТА
column-every = ИНТЕРВАЛ
row-every = ИНТЕРВАЛ
sample-pop = { $count ->
    [one] { $count } блок даёт { $points }
    [few] { $count } блока дают { $points }
   *[many] { $count } блоков дают { $points }
}
suggested-name = Своя { $number }
deletion = «{ $name }» исчезнет из меню и файла настроек. Результаты и сохранённая игра останутся.
difficulty-not-saved = Твои сложности не изменены: { $error }
file-settings = Файлы
open-config = Открыть файл настроек
about-config = Все правила и настройки с пояснениями. Убери # перед значением, чтобы оно действовало.
open-data = Открыть папку данных
about-data = Результаты, сохранения и повторы, а также место для твоих тем, звуков и задач.
transfer-settings = Перенос
export-progress = Экспорт прогресса
about-export = Один файл со всем, что есть у игроков, для другого компьютера или браузера.
import-progress = Импорт прогресса
about-import = Дополняет то, что есть. Перетащи файл в окно или положи его в эту папку и нажми здесь.

## formats.ftl

thousands-separator = { "\u00A0" }
thousands-from = 1000
decimal-separator = ,
percentage = { $percent } %
seconds = { $seconds } с
first-weekday = 1
weekday = { $weekday ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Вс
}
month-and-year = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
} { $year }
long-date = { $weekday ->
    [1] Понедельник
    [2] Вторник
    [3] Среда
    [4] Четверг
    [5] Пятница
    [6] Суббота
   *[7] Воскресенье
}, { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
short-date = { $day }.{ $month }.{ $year }

## help.ftl

arcade-scoring = Аркада: очки
rush-charges = Аврал: заряды
how-to-classic-1 = Убери группу
how-to-classic-1-detail = Выбери два или больше соседних блоков одного цвета. Чем больше группа, тем дороже каждый блок.
how-to-classic-2 = Остальные падают
how-to-classic-2-detail = Блоки падают вниз, а пустой столбец смыкается влево. Возникают новые группы.
how-to-classic-3 = Очисти поле
how-to-classic-3-detail = Убери все блоки и получи большой бонус. Тупик? Верни ходы или попроси у тренера подсказку.
how-to-arcade-1 = Столбцы наступают
how-to-arcade-1-detail = Новый столбец растёт слева, а затем вдвигается на поле. «Подать» вызывает его сразу.
how-to-arcade-2 = Держи столбец пустым
how-to-arcade-2-detail = Убирай группы, чтобы освободить место. Если время выйдет, а пустого столбца нет, игра окончена.
how-to-arcade-3 = Продержись уровень
how-to-arcade-3-detail = После последнего столбца каждый пустой даёт бонус. Дальше — быстрее и больше цветов.
how-to-arcade-scoring-1 = У цветов своя цена
how-to-arcade-scoring-1-detail = Каждый цвет стоит столько, сколько показано. Размер группы и уровень это умножают.
how-to-arcade-scoring-2 = Каждый клик платный
how-to-arcade-scoring-2-detail = Удачный или нет, клик по полю отнимает очко. «Подать» — бесплатно.
how-to-arcade-scoring-3 = Берегись одиночек
how-to-arcade-scoring-3-detail = После столбца может упасть одиночный блок. Он может занять пустой столбец, но не последний.
how-to-rush-1 = Ряды поднимаются
how-to-rush-1-detail = Полный столбец не страшен. Игра кончается, когда не помещается целый ряд. «Поднять» вызывает его сразу.
how-to-rush-2 = Получай заряды
how-to-rush-2-detail = Большая группа оставляет заряд на выбранном блоке. Взрывай его когда хочешь, даже без соседей.
how-to-rush-3 = Строй цепи
how-to-rush-3-detail = Заряд взрывает те, что заденет, и каждый умножает очки. Накопи несколько.
how-to-rush-charges-1 = Крест
how-to-rush-charges-1-detail = За большую группу. Очищает свой ряд и столбец.
how-to-rush-charges-2 = Бомба
how-to-rush-charges-2-detail = За группу побольше. Убирает блоки вокруг себя.
how-to-rush-charges-3 = Нова
how-to-rush-charges-3-detail = За огромную группу. Убирает свой цвет и взрывает все остальные заряды.

## keys.ftl

key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо
key-space = Пробел
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-ctrl = Ctrl
key-shift = Shift
pad-cross = Крест
pad-circle = Круг
pad-square = Квадрат
pad-triangle = Треугольник

## menu.ftl

play = Играть
continue = Продолжить
new-game = Новая игра
menu = Меню
daily-board = Поле дня
daily-invitation = Одно на всех
try-next = Попробуй
game-number = Номер игры
top-10 = Топ-10
how-to-play = Как играть
settings = Настройки
quit = Выход
config-broken = В файле настроек ошибка, поэтому он используется не весь
leave-question = Начать новую игру?
leave-detail = Текущая игра пропадёт, как только ты сделаешь первый ход в новой.
cancel = Отмена
number-detail = Тот же номер и сложность всегда дают ту же игру.
dealing = Ищем поле, которое можно очистить
waiting-for-disk = Ожидание диска
quit-unsaved = Сохранено не всё
quit-loses = Если выйти сейчас, несохранённое пропадёт.
save-elsewhere = В другую папку
quit-saved = Сохранено в другой папке
saved-elsewhere = Popfall вернёт всё при следующем запуске. До тех пор данные лежат в { $path }
saved-for-now = Освободи место и снова запусти Popfall, прежде чем выключать компьютер.
best = Рекорд: { $score }
streak = { $days ->
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[many] { $days } дней подряд
}
score-so-far = Счёт: { $score }
pitch-classic = Очисти поле не спеша
pitch-arcade = Сдержи натиск столбцов
pitch-rush = Взрывай ряды цепями

## notices.ftl

not-saved = Не удалось сохранить, но можно играть дальше: { $error }
caught-up = Теперь всё сохранено.
not-read = Ошибка чтения: { $error }
exported = Сохранено: { $path }
imported = Импортировано: { $gains }
imported-for = Прогресс импортирован: { $names }.
gain = { $kind ->
    [players] игроки +{ $count }
    [puzzles] решённые задачи +{ $count }
    [stars] звёзды +{ $count }
    [days] поля дня +{ $count }
    [games] игры +{ $count }
    [scores] результаты +{ $count }
    [saves] сохранения +{ $count }
    [packs] наборы задач +{ $count }
   *[difficulties] сложности +{ $count }
}
nothing-gained = Ничего нового: всё это уже есть.
brought-back = Возвращены: { $names }
player-removed = Игрок { $name } удалён. Его можно вернуть.
nothing-to-import = В { $path } нечего импортировать
one-players-folder = это папка одного игрока, и неизвестно какого; нужна вся папка данных
not-imported = Не удалось импортировать всё: { $error }
pack-problem = Твои задачи: { $problem }
config-warning = В config.toml: { $warning }
config-not-used = В файле настроек ошибка, поэтому он используется не весь: { $error }
score-recovered = Твой последний результат ({ $score }) попал в топ-10 под именем { $name }.
no-such-theme = Темы «{ $theme }» нет, поэтому показана встроенная.
theme-incomplete = Часть темы «{ $theme }» заменена встроенной графикой. { $faults }
not-resumed-gone = Этой игры больше нет.
not-resumed-open-elsewhere = Эта игра открыта в другом окне Popfall. Выйди из неё там, чтобы продолжить здесь.

## play.ftl

score-caption = СЧЁТ
blocks-left = ОСТАЛОСЬ
to-beat = НУЖНО ПОБИТЬ
your-best-caption = ТВОЙ РЕКОРД
time-caption = ВРЕМЯ
game-caption = ИГРА
from-file = Из файла
level-caption = УРОВЕНЬ
columns-caption = СТОЛБЦЫ
next-column = СЛЕДУЮЩИЙ
send = Подать
level-ends = ДО КОНЦА
clearable = РЕШАЕМО?
thinking = Думаю
coach = Тренер
pop = Убрать
skip = Пропустить
paused = Пауза
get-ready = Приготовься
level-complete = Уровень пройден!
empty-column-bonus = Бонус за пустые столбцы
clear-level-bonus = Бонус за чистое поле
large-pop = Отлично!
huge-pop = Блестяще!
new-color = Новый цвет!
level = Уровень { $number }
game-won = ПОБЕДА
game-over = ИГРА ОКОНЧЕНА
no-room = Нет места! Освободи столбец, пока есть время
room-left = { $columns ->
    [one] Всего { $columns } пустой столбец
    [few] Всего { $columns } пустых столбца
   *[many] Всего { $columns } пустых столбцов
}
ended-cleared = Поле очищено: +{ $bonus }
ended-stuck = { $count ->
    [one] Остался { $count } блок, групп нет
    [few] Осталось { $count } блока, групп нет
   *[many] Осталось { $count } блоков, групп нет
}
ended-no-column = Время вышло, пустых столбцов нет
tip-pop = Нажми на группу из двух или более блоков одного цвета
tip-pop-by-touch = Коснись группы из двух или более блоков одного цвета
tip-pop-by-key = Наведи на два или более блока одного цвета и нажми { $key }
tip-clear-all = Убери все блоки: +1 000. Достигни цели: третья звезда
tip-think-big = Большие группы дают куда больше: копи один цвет
tip-no-points = +0: пара не даёт очков, но может соединить другие блоки
tip-take-back = Не тот ход? Правая кнопка мыши его вернёт
tip-take-back-by-key = Не тот ход? { $key } его вернёт
tip-hint = Постарайся убрать всё. «Подсказка» спросит тренера
tip-hint-by-key = Постарайся убрать всё. { $key } — подсказка тренера
tip-keep-room = Столбцы всё прибывают: всегда держи один пустым
tip-earn = Большая группа оставляет заряд на выбранном блоке
tip-jump = Ряды поднимаются: не дай полю заполниться
tip-jump-by-key = { $key } — переход к самой большой группе
tip-chain = Задень один заряд другим, чтобы умножить очки
tip-full-column = Полный столбец не страшен: его блоки падают на самый низкий
tip-send = Нечего убирать? Правая кнопка подаст новый столбец
tip-send-by-key = Нечего убирать? { $key } подаст новый столбец

## puzzle-names.ftl

chapter-fall = Свободное падение
lesson-fall = Убери группу — блоки сверху упадут к новым соседям.
puzzle-fall-1 = Первый шаг
puzzle-fall-2 = Лоскутки
puzzle-fall-3 = Три башенки
puzzle-fall-4 = Люк
puzzle-fall-5 = Жёлудь
puzzle-fall-6 = Трамплин
puzzle-fall-7 = Колпак
puzzle-fall-8 = Свеча
puzzle-fall-9 = В гору
puzzle-fall-10 = Тотем
puzzle-fall-11 = Оползень
puzzle-fall-12 = Улей
chapter-close = Сомкнуть ряды
lesson-close = Очисти столбец — пустота сомкнётся и соединит блоки по бокам.
puzzle-close-1 = Подпорки
puzzle-close-2 = Бутерброд
puzzle-close-3 = Молния
puzzle-close-4 = Рукопожатие
puzzle-close-5 = Кротовина
puzzle-close-6 = Гамак
puzzle-close-7 = Купе
puzzle-close-8 = Ворота
puzzle-close-9 = Палатка
puzzle-close-10 = Гармошка
puzzle-close-11 = Два яруса
puzzle-close-12 = Тиски
chapter-picture = Картинки
lesson-picture = Это для души. Полюбуйся — и убирай.
puzzle-picture-1 = Домик
puzzle-picture-2 = Сердце
puzzle-picture-3 = Гриб
puzzle-picture-4 = Клубника
puzzle-picture-5 = Призрак
puzzle-picture-6 = Кот
puzzle-picture-7 = Снеговик
puzzle-picture-8 = Парусник
puzzle-picture-9 = Торт
puzzle-picture-10 = Ракета
puzzle-picture-11 = Цветок
puzzle-picture-12 = Утка
chapter-order = Только после вас
lesson-order = Порядок важен: проигрышный ход может стать верным ходом позже.
puzzle-order-1 = Ещё рано
puzzle-order-2 = Очередь
puzzle-order-3 = Въезд
puzzle-order-4 = Порог
puzzle-order-5 = Фонарь
puzzle-order-6 = Домино
puzzle-order-7 = Ножки стола
puzzle-order-8 = Чехарда
puzzle-order-9 = Иглу
puzzle-order-10 = Механизм
puzzle-order-11 = Стог сена
puzzle-order-12 = Парад
chapter-strand = Третий лишний
lesson-strand = Не оставляй единственный блок цвета: его уже не убрать.
puzzle-strand-1 = Робинзон
puzzle-strand-2 = Две арки
puzzle-strand-3 = Отставший
puzzle-strand-4 = Поздний рейс
puzzle-strand-5 = Бутылка
puzzle-strand-6 = Носок
puzzle-strand-7 = Шлюпка
puzzle-strand-8 = Изгородь
puzzle-strand-9 = Шпиль
puzzle-strand-10 = Овечка
puzzle-strand-11 = Хвостик
puzzle-strand-12 = Мост
chapter-wait = Терпение
lesson-wait = Самая большая группа всё держит. Оставь её на потом.
puzzle-wait-1 = Погоди
puzzle-wait-2 = Колыбель
puzzle-wait-3 = Подмостки
puzzle-wait-4 = Горшочек
puzzle-wait-5 = Опора
puzzle-wait-6 = Заначка
puzzle-wait-7 = Вышка
puzzle-wait-8 = Тихий огонь
puzzle-wait-9 = Черепаха
puzzle-wait-10 = Долина
puzzle-wait-11 = Камертон
puzzle-wait-12 = Ледник
chapter-save = Копилка
lesson-save = Копи один цвет, пока он весь не соединится, и убери разом.
puzzle-save-1 = Мелочь
puzzle-save-2 = Чёрный день
puzzle-save-3 = Снежный ком
puzzle-save-4 = Клад
puzzle-save-5 = Урожай
puzzle-save-6 = Прииск
puzzle-save-7 = Сундук
puzzle-save-8 = Сорока
puzzle-save-9 = Бочка мёда
puzzle-save-10 = Запруда
puzzle-save-11 = Проценты
puzzle-save-12 = Джекпот
chapter-meet = В разлуке
lesson-meet = У одного цвета всего два блока, по разным краям. Сведи их вместе.
puzzle-meet-1 = Переписка
puzzle-meet-2 = Две башни
puzzle-meet-3 = Межгород
puzzle-meet-4 = Балкон
puzzle-meet-5 = Свидание
puzzle-meet-6 = Рельсы
puzzle-meet-7 = Ров
puzzle-meet-8 = Паром
puzzle-meet-9 = Костры
puzzle-meet-10 = Лагерь
puzzle-meet-11 = Валы
puzzle-meet-12 = За холмом
chapter-break = Раскол
lesson-break = Самую большую группу нельзя убирать целиком. Расколи её снизу.
puzzle-break-1 = Трещинка
puzzle-break-2 = Рогатка
puzzle-break-3 = Разлом
puzzle-break-4 = Лавина
puzzle-break-5 = Щелкунчик
puzzle-break-6 = Подкова
puzzle-break-7 = Акведук
puzzle-break-8 = Пазл
puzzle-break-9 = Толчок
puzzle-break-10 = Ледокол
puzzle-break-11 = Руины
puzzle-break-12 = Каньон
chapter-key = Один вход
lesson-key = Верен только один первый ход. Сначала найди его.
puzzle-key-1 = Погреб
puzzle-key-2 = Почта
puzzle-key-3 = Пирамида
puzzle-key-4 = Замок
puzzle-key-5 = Чёрный ход
puzzle-key-6 = Лестница
puzzle-key-7 = Вулкан
puzzle-key-8 = Нора
puzzle-key-9 = Цитадель
puzzle-key-10 = Пароль
puzzle-key-11 = Сейф
puzzle-key-12 = Телескоп
chapter-master = Мастера
lesson-master = Очистить поле — полдела. Путь к цели хорошо спрятан.
puzzle-master-1 = Серпантин
puzzle-master-2 = Лабиринт
puzzle-master-3 = Гамбит
puzzle-master-4 = Колизей
puzzle-master-5 = Обелиск
puzzle-master-6 = Мозаика
puzzle-master-7 = Крепость
puzzle-master-8 = Собор
puzzle-master-9 = Зиккурат
puzzle-master-10 = Гобелен
puzzle-master-11 = Меж двух огней
puzzle-master-12 = Вершина

## puzzles.ftl

puzzles = Задачи
puzzles-pitch = Маленькие поля на смекалку
map = Карта
par-caption = ЦЕЛЬ
stars-caption = ЗВЁЗДЫ
puzzles-cleared = РЕШЕНО
at-par = ЦЕЛЬ ВЗЯТА
next-puzzle = Следующая
try-again = Ещё раз
chapter = Глава
all-stars = Все звёзды твои
puzzle-lost = Отсюда поле не очистить. Верни ход или начни заново.
puzzle-stranded = Остался один блок этого цвета. Верни ход или начни заново.
puzzle-hinted = С подсказкой за эту попытку — одна звезда.
reading-packs = Проверяем твои задачи
stars-of = { $all ->
    [one] { $earned } из { $all } звезды
    [few] { $earned } из { $all } звёзд
   *[many] { $earned } из { $all } звёзд
}
start-here = Впервые? Начни здесь
puzzle-title = { $chapter } { $number }: { $name }
to-unlock = Реши ещё { $more } в главе «{ $before }», чтобы открыть эту.
chapter-opened = Открыта новая глава: { $name }
solved-above-par = Выше цели!
solved-at-par = Идеально!
solved = Решено!
solved-with-hint = Реши без подсказок — будет больше звёзд
short-of-par = До цели и третьей звезды — ещё { $short }
solved-with-no-hint = { $score ->
    [one] { $score } очко, без подсказок
    [few] { $score } очка, без подсказок
   *[many] { $score } очков, без подсказок
}
how-to-puzzles-1 = Очисти поле
how-to-puzzles-1-detail = У каждой задачи есть решение, а каждая глава учит одному приёму. Время не ограничено.
how-to-puzzles-2 = Пробуй
how-to-puzzles-2-detail = Если поле уже не очистить, ты сразу узнаешь. Возвращать ходы и начинать заново можно без штрафа.
how-to-puzzles-3 = Получи три звезды
how-to-puzzles-3-detail = Одна за решение, две без подсказок, три за цель — лучший счёт, возможный при очистке поля.

## results.ftl

play-again = Ещё раз
new-best = Новый рекорд!
coach-is-playing = Тренер играет это поле
hints-bar-medal = С подсказкой медали нет
calendar = Календарь
copied = Скопировано. Спойлеров нет — вставляй куда угодно.
not-copied = Не скопировано. Попробуй ещё раз мышью или с клавиатуры.
not-played = Ещё не сыграно
in-progress = Идёт игра
past-day = Поле прошлого дня не идёт в серию.
todays-day = Начни сегодня, чтобы продлить серию.
played-late = Сыграно позже
with-hints = С подсказками
records = Рекорды
no-records = Доиграй партию, и здесь появятся твои рекорды.
other-records = Следующая страница
games-caption = ИГРЫ
time-played = ВРЕМЯ В ИГРЕ
best-score = ЛУЧШИЙ СЧЁТ
recent-average = СРЕДНЕЕ ЗА 10 ИГР
boards-cleared = ОЧИЩЕНО ПОЛЕЙ
medals-caption = МЕДАЛИ
highest-level = ЛУЧШИЙ УРОВЕНЬ
longest-streak = ЛУЧШАЯ СЕРИЯ
recent-scores = ПОСЛЕДНИЕ РЕЗУЛЬТАТЫ
coach-scored = Счёт тренера: { $score }
first-try = Первая попытка: { $score }
share-of-coach = { $percent } % от счёта тренера ({ $coach })
shared-heading = Popfall: поле дня { $date }
largest-pop = Лучшая группа: { $count }
days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
short-of-bronze = До бронзы не хватило { $short }
short-of-silver = До серебра не хватило { $short }
short-of-gold = До золота не хватило { $short }
bronze-caption = БРОНЗА
silver-caption = СЕРЕБРО
gold-caption = ЗОЛОТО

## review.ftl

review = Разбор
review-as-hint = Разбор (подсказка)
nothing-to-review = В этой игре нет ходов для разбора.
you = Ты
you-and-coach = Ты { $you } · Тренер { $coach }
with-more-study = После разбора: { $score }
move-of = Ход { $number } из { $moves }
play-on = Играть отсюда
watch-coach = Игра тренера
try-it = Попробовать
next-costly = След. ошибка
look-deeper = Искать глубже
look-changed = Глубокий поиск изменил оценку этого хода.
look-unchanged = Глубокий поиск не нашёл ничего нового.
best-found = ЛУЧШИЙ НАЙДЕННЫЙ СЧЁТ
found-after-move = ЛУЧШИЙ СЧЁТ, НАЙДЕННЫЙ ПОСЛЕ ХОДА
plot-clearing-bonus = Бонус за очистку
studying = Изучаю
grade-unknown = Трудно сказать
grade-best = Лучший из найденных
grade-fair = Неплохой ход
grade-costly = Потеря очков
grade-doubtful = Похоже, роковой ход
grade-losing = Роковой ход
prospect-clearable = Решаемо
prospect-impossible = Нерешаемо
prospect-unknown = Неизвестно
comment-unstudied = Тренер изучает твою игру.
comment-unknown = Тренер мог что-то упустить, поэтому это не ошибка. Попробуй искать глубже.
comment-best = Тренер не нашёл ничего лучше.
comment-figures = Лучший счёт, который видит тренер, падает с { $before } до { $after }.
comment-doubtful = До этого хода поле можно было очистить. После него тренер не видит способа.
comment-losing = До этого хода поле можно было очистить. После него блоки останутся в любом случае.
why-stranded = Остался один блок { $color } цвета, и его уже не убрать.
why-stuck = { $left ->
    [one] Остался { $left } блок и ни одной группы.
    [few] Осталось { $left } блока и ни одной группы.
   *[many] Осталось { $left } блоков и ни одной группы.
}
why-trapped = { $count ->
    [one] После этого { $count } зачёркнутый блок уже не убрать.
    [few] После этого { $count } зачёркнутых блока уже не убрать.
   *[many] После этого { $count } зачёркнутых блоков уже не убрать.
}
why-split = { $size ->
    [one] Группа из { $size } блока { $color } цвета распалась на { $larger } и { $smaller }.
    [few] Группа из { $size } блоков { $color } цвета распалась на { $larger } и { $smaller }.
   *[many] Группа из { $size } блоков { $color } цвета распалась на { $larger } и { $smaller }.
}
why-too-soon = { $popped ->
    [one] Ход убрал { $popped } блок { $color } цвета, а тренер копит их для группы из { $size }.
    [few] Ход убрал { $popped } блока { $color } цвета, а тренер копит их для группы из { $size }.
   *[many] Ход убрал { $popped } блоков { $color } цвета, а тренер копит их для группы из { $size }.
}
why-smaller-pop = { $before ->
    [one] Тренер собирает в группу { $before } блок { $color } цвета, а после этого хода — лишь { $after }.
    [few] Тренер собирает в группу { $before } блока { $color } цвета, а после этого хода — лишь { $after }.
   *[many] Тренер собирает в группу { $before } блоков { $color } цвета, а после этого хода — лишь { $after }.
}
color-red = красного
color-yellow = жёлтого
color-blue = синего
color-green = зелёного
color-purple = фиолетового
color-orange = оранжевого
color-cyan = голубого
color-pink = розового
color-white = белого
color-brown = коричневого

## rush.ftl

room-caption = ЗАПАС
full-in-caption = ДО ЗАПОЛНЕНИЯ
best-chain-caption = ЛУЧШАЯ ЦЕПЬ
field-full = Нет места для нового ряда
rank-caption = РАНГ
next-rank = ЦЕЛЬ: { $rank }
new-rank = Новый ранг!
short-of-rank = Ещё { $short } до ранга «{ $rank }»
highest-rank = Высший ранг
rank-rookie = Новичок
rank-apprentice = Ученик
rank-contender = Знаток
rank-pro = Профи
rank-expert = Эксперт
rank-ace = Ас
rank-master = Мастер
rank-legend = Легенда
pop-at-least = { $size } и больше
chain = Цепь ×{ $charges }
best-chain = Лучшая цепь ×{ $charges }
full = Полно!
rows = { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
   *[many] { $count } рядов
}
full-with-charge = Поле полно! Скорее взорви заряд
full-with-no-charge = Поле полно! Освободи место до нового ряда
rows-left-with-charge = { $rows ->
    [one] Места всего на { $rows } ряд: взорви заряд
    [few] Места всего на { $rows } ряда: взорви заряд
   *[many] Места всего на { $rows } рядов: взорви заряд
}
rows-left = { $rows ->
    [one] Места всего на { $rows } ряд
    [few] Места всего на { $rows } ряда
   *[many] Места всего на { $rows } рядов
}
charge-cross = Крест
charge-bomb = Бомба
charge-nova = Нова
set-off-cross = Крест! Взрывай когда хочешь
set-off-bomb = Бомба! Взрывай когда хочешь
set-off-nova = Нова! Взрывай когда хочешь
effect-cross = Очищает свой ряд и столбец
effect-bomb = Убирает блоки вокруг себя
effect-nova = Убирает свой цвет и взрывает заряды

## scores.ftl

your-name = Введи своё имя
unnamed-player = Игрок
players = Игроки
who-is-playing = Кто играет?
add-player = Новый игрок
bring-back = Вернуть
own-progress = У каждого свои звёзды и игры
removal-keeps = Удалённого игрока можно вернуть
done = Готово
space = Пробел
erase = Стереть
name-caption = ИМЯ
best-move = МАКС. ХОД
left-caption = ОСТАТОК
play-daily-first = Сначала поле дня
no-scores = Результатов пока нет. Первый — за тобой.
not-cleared = Не очищено
cleared = Очищено
cleared-unaided = Без помощи
pick-a-row = Выбери строку, чтобы увидеть повтор, или карандаш, чтобы изменить её
rename-entry = Переименовать запись
remove = Удалить
remove-question = Удалить эту запись?
edit = Изменить
watch = Смотреть
last-game = Смотреть повтор
same-board = То же поле
play-this = Сыграть
export = Экспорт
step = Шаг
no-replay = Повтора этой игры нет.
other-rules = { $name } (другие правила)
placed-best = { $score }: новый рекорд!
placed = { $score }: { $rank }-е место в топ-10
removal = Результат { $score } ({ $name }) исчезнет из топ-10 вместе с повтором.
game = Игра { $number }
take-backs-used = { $count ->
    [one] { $count } возврат
    [few] { $count } возврата
   *[many] { $count } возвратов
}
hints-used = { $count ->
    [one] { $count } подсказка
    [few] { $count } подсказки
   *[many] { $count } подсказок
}

## settings.ftl

general-settings = Общие
board-settings = Поле
more-settings = Ещё настройки
fullscreen = Полный экран
sound = Звук
volume = Громкость
music = Музыка
theme = Тема
grid = Сетка
reduced-motion = Меньше анимации
rumble = Вибрация
indicator = Показывать, решаемо ли поле (это помощь)
auto-send = Аркада: подавать, если нечего убирать
controls = Управление
keyboard = КЛАВИАТУРА
gamepad = ГЕЙМПАД
press-now = Нажми
pick-a-binding = Выбери клавишу или кнопку, чтобы изменить её.
defaults = По умолчанию
sound-on = Звук включён
sound-off = Звук выключен
awaiting-key = Нажми клавишу для «{ $action }» или подожди для отмены.
awaiting-button = Нажми кнопку для «{ $action }» или подожди для отмены.
binding-needed = Это нужно игре для «{ $action }». Сначала назначь туда что-то другое.
theme-glossy = Глянец
theme-balls = Шарики
theme-contrast = Контрастная
action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-next-group = След. группа
action-previous-group = Пред. группа
action-confirm = Убрать, ОК
action-take-back = Ход назад
action-redo = Ход вперёд
action-restart = Заново
action-send = Подать / Поднять
action-hint = Подсказка
action-pause = Пауза
action-mute = Без звука

## sharing.ftl

take-it-on = Принять вызов
first-try-detail = Это поле дня ещё не сыграно. Эта игра станет твоей первой попыткой.
show-file = Показать файл
game-of = Играет { $name }
game-of-nobody = Присланная игра
score-to-beat = Нужно побить: { $score }
beat-friend = { $name } отстаёт от тебя на { $points }!
beat-replay = Ты опережаешь повтор на { $points }!
tied-friend = Ты и { $name }: ничья
tied-replay = Ничья с повтором
behind-friend = { $name } впереди на { $points }
behind-replay = Повтор впереди на { $points }
drop-unknown = Это не повтор, не поле и не набор задач: { $error }
drop-unusable = Не удалось открыть: { $error }
pack-added = Набор «{ $name }» добавлен к твоим задачам.
board-doubt = Об этом поле: { $detail }
not-opened = Не удалось открыть { $path }: { $error }

## versus.ftl

mode-versus = Дуэль
mode-caption-versus = ДУЭЛЬ
pitch-versus = Сразись с другом или компьютером
two-players = Вдвоём
player-you = Ты
player-number = Игрок { $number }
rivals = Турнир
beat-first = Сначала победи: { $name }
next-up = Дальше: { $name }
rival-pip = Пип
habit-pip = Убирает то, что ближе. Атакуй большими группами.
line-pip = Ой, а этот что делает?
rival-buzz = Базз
habit-buzz = Шлёт блоки понемногу. Отбивай их и готовь большую атаку.
line-buzz = Есть минутка? А сейчас?
rival-moss = Мосс
habit-moss = Сначала разбивает твои камни. Пошли сразу много.
line-moss = Обожаю копать.
rival-bruno = Бруно
habit-bruno = Берёт самую большую группу и не копит. Собери цепь.
line-bruno = Большая — моя!
rival-hazel = Хейзел
habit-hazel = Копит четыре заряда и взрывает. Атакуй до четвёртого.
line-hazel = Ещё один про запас.
rival-dash = Дэш
habit-dash = Поднимает поле ради больших групп. Атакуй, пока оно высоко.
line-dash = Выше! Быстрее!
rival-echo = Эхо
habit-echo = Копит заряды для ответа. Атакуй слабо, а потом сильно.
line-echo = Только после тебя.
rival-rex = Рекс
habit-rex = Копит заряды, пока твоё поле не вырастет. Держи его низко.
line-rex = Мне хватит одной ошибки.
match-wins = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
}
press-to-join = Нажми, чтобы играть
join-with-mouse = Играть мышью
join-to-go-on = Матч продолжится, когда будут оба игрока
choose-side = Нажми на геймпаде влево или вправо, чтобы выбрать сторону
device-gamepad = Геймпад
device-keyboard = Клавиатура
device-mouse = Мышь
handicap-caption = ФОРА
handicap-none = Нет
handicap-steps = Помощь +{ $steps }
handicap-offer = Помоги тому, кто слабее
handicap-effect = Ряды медленнее, атаки сильнее
ready = Готово
press-when-ready = Нажми { $key } для старта
round-caption = РАУНД
attacks-caption = АТАКИ
round-number = Раунд { $number }
final-round = Решающий раунд
match-point = Матчбол
attack-tip = Убери { $size } или больше, чтобы атаковать
cancel-tip = Атакуй, чтобы отбить блоки над тобой
stone-tip = Убирай блоки рядом с камнями, чтобы их разбить
raise = Поднять
blocks-cancelled = Отбито: { $count }
round-won = Победа!
round-lost = Завалило
round-drawn = Ничья
match-won = Победа за тобой!
match-lost = Побеждает { $name }
match-won-by = Побеждает { $name }!
wins-between = Победы: { $left } – { $right }
match-drawn = Ничья
blocks-sent-caption = ОТПРАВЛЕНО
best-attack-caption = ЛУЧШАЯ АТАКА
largest-pop-caption = МАКС. ХОД
record-against = Побед над этим соперником: { $wins } из { $played }
rematch = Реванш
next-rival = Новый соперник
watch-match = Смотреть
couch-matches-caption = МАТЧИ ВДВОЁМ
matches-won = Побед: { $wins } из { $played }
how-to-versus-1 = Шли блоки
how-to-versus-1-detail = Ряды у обоих одинаковые. Большие группы и заряды шлют сопернику блоки, а цепи — больше всего.
how-to-versus-2 = Отбивай чужие
how-to-versus-2-detail = Блоки ждут и падают камнями. Камень разбивает только группа рядом. Атакуй, чтобы их отбить.
how-to-versus-3 = Выиграй два раунда
how-to-versus-3-detail = Полное поле проигрывает. Атаки со временем сильнее. «Поднять» добавляет ряд на твоё поле.

## errors.ftl

cannot-read = не удаётся прочитать { $path }: { $cause }
cannot-write = не удаётся записать { $path }: { $cause }
cannot-write-in = не удаётся писать в { $path }: { $cause }
cannot-remove = не удаётся удалить { $path }: { $cause }
cannot-set-aside = не удаётся отложить повреждённый файл { $path }: { $cause }
cannot-use = нельзя использовать { $path }: { $cause }
io-not-found = не найдено
io-denied = доступ запрещён
io-full = диск заполнен
io-other = отказ системы (ошибка { $code })
replay-unplayable = ходы не воспроизводятся
foreign-file = { $kind ->
    [export] это не экспорт и не папка данных Popfall
    [replay] это не файл повтора Popfall
    [score] это не файл результатов Popfall
   *[record] это не файл рекордов Popfall
}
restored = { $kind ->
    [score] восстановлены последние целые результаты
   *[record] восстановлены последние целые рекорды
}
not-a-file = { $path } — папка, канал или устройство, а не файл
too-large = файл { $path } слишком велик: предел — { $limit }
newer-file = файл { $path } создан более новой версией Popfall и оставлен как есть
locked-file = другая копия Popfall не освободила { $path }
open-elsewhere = эта игра открыта в другом окне
settings-not-saved = настройки не сохраняются, пока не исправлен их файл: { $error }
cut-short = файл обрезан
extra-bytes = в конце файла лишние байты
bad-checksum = файл повреждён: контрольная сумма не совпадает
bad-contents = содержимое неверно
broken-link = это ссылка на несуществующий файл
read-only = он только для чтения или это не файл
file-in-the-way = на месте папки находится файл
no-place-for-save = все места для сохранений заняты
program-failed = сбой программы { $program }
program-not-run = не удаётся запустить { $program }
set-aside = { $cause }; он отложен как { $name }
at-line = { $file }, строка { $line }: { $message }
on-line = строка { $line }: { $message }
not-utf-8 = сохрани файл в UTF-8
not-toml = строка должна иметь вид `key = value` или `[table]` либо начинаться с #
table-twice = эта таблица уже есть выше; перенеси ключи туда
key-twice = этот ключ уже задан выше
curly-quotes = кавычки должны быть прямыми, "вот так"
name-needs-quotes = имя с пробелом или нелатинскими буквами пишется в кавычках: `{ $fixed }`
heading-is-comment = `{ $text }` стоит под `{ $heading }`, а это комментарий; убери # или всю ту строку, если ключ относится к таблице выше
unreadable-line = не удаётся прочитать `{ $text }`: { $reason }
set-twice = { $key } задан дважды
found-table = таблица
found-list = список
must-be = { $key } — { $found }, а нужно: { $wanted }
unknown-table = неизвестная таблица `{ $name }`; { $hint }
unknown-table-in = неизвестная таблица `{ $name }` в [{ $table }]; { $hint }
unknown-key = неизвестный ключ `{ $name }`; { $hint }
unknown-key-in = неизвестный ключ `{ $name }` в [{ $table }]; { $hint }
wanted-table = таблица вида [{ $table }]
wanted-milliseconds = целое число миллисекунд от { $least } до { $most }
wanted-number = целое число от { $least } до { $most }
wanted-no-dot = { $wanted }, без точки
wanted-switch = true или false
wanted-text = текст в кавычках
did-you-mean = может быть, `{ $nearest }`?
the-choices = варианты: { $choices }
wanted-theme = { $themes } или имя папки в themes/
wanted-language = auto или код языка, например de или pt-BR
belongs-under = `{ $key }` должен стоять под { $tables }
one-or-other = { $one } или { $other }
cannot-hold-settings = в { $path } нельзя записать новые настройки
not-a-button = — не кнопка геймпада; { $hint }
not-a-key = — не клавиша; { $hint }
unknown-modifier = содержит неизвестный модификатор; варианты: Ctrl, Cmd, Alt, Shift
difficulty-name = имя сложности `{ $name }` должно быть длиной от 1 до { $most } обычных символов
too-many-difficulties = сложностей в режиме может быть не больше { $most }
level-unnamed = в { $table } нужна строка `level = N` с номером уровня
too-many-levels = уровней в { $table } может быть не больше { $most }
level-twice = { $table } меняет уровень { $level } дважды
difficulty-exists = в { $path } уже есть сложность `{ $name }`
cannot-edit-difficulty = файл { $path } записан так, что Popfall не может изменить `{ $name }`
binding-restored = { $key }: игре нужна рабочая кнопка, поэтому назначена { $given }
binding-taken = { $key }: { $first } занята другим действием
pack-empty = здесь нет ни одного [[puzzle]]
too-many-puzzles = задач в наборе может быть не больше { $most }
puzzle-without-board = у этой задачи нет `board`
unnamed-puzzle = Задача { $number }
board-empty = на этом поле нет блоков
wanted-label = обычные символы, не больше { $most }
too-many-packs = наборов читается не больше { $most }, поэтому { $path } и следующие пропущены
packs-full = в { $path } достигнут предел наборов ({ $most })
nothing-playable = ни для одной задачи в { $file } не найдено решение
same-board-as = поле то же, что у `{ $name }`, задача пропущена
not-clearable = решения нет, задача пропущена
no-line-found = решение не найдено, задача пропущена; если знаешь его, укажи `moves`
par-is = её цель — { $par }, а не { $stated }
par-is-at-least = её цель — не меньше { $par }, а не { $stated }
par-not-found = способ набрать { $stated } не найден, поэтому её цель — { $par }; если знаешь его, укажи `moves`
moves-do-not-clear = эти `moves` не очищают поле
bad-board = это не поле со сторонами от 2 до 64
not-text = { $file } — не текстовый файл
several-boards = в { $file } несколько полей ({ $count })
first-of-several = { $several }, это первое
no-board = здесь нет поля
row-after-gap = этот ряд может начинать новое поле или продолжать прежнее; убери пропуск или оставь одно поле
too-many-rows = рядов на поле — { $rows }, а стороны бывают от 2 до 64
block-floats = блок в клетке { $cell } висит над пустой клеткой
upside-down = { $floats }; верхний ряд пишется первым
numbered-columns = этот ряд — блоки или номера столбцов; номера удали, а если это блоки, поставь над полем строку `{ $size }`
numbered-rows = первый столбец — блоки или номера рядов; номера удали, а если это блоки, поставь над полем строку `{ $size }`
not-a-cell = `{ $text }` — не клетка: пиши от 1 до 10 или букву, а для пустой — точку
ragged-row = ширина этого ряда — { $found }, а ряда в строке { $other } — { $expected }
ambiguous-zero = неясно, 0 — пустая клетка или цвет; пиши пустые точкой или считай цвета с 1
colors-end-at-9 = цвета при счёте с 0 кончаются на 9, а в этом ряду есть 10 или A
eleventh-color = в этом ряду одиннадцатый цвет, а их может быть 10
letter-among-numbers = в этом ряду буква после A, а остальные цвета — числа
number-among-letters = в этом ряду число, а остальные цвета — буквы
size-or-row = эта строка — размер или верхний ряд; размер запиши как `{ $below }`, а если это ряд, поставь над ним строку `{ $whole }`
not-the-size = { $mistake }; и это не размер поля ниже ({ $width }×{ $height }, цветов: { $colors })
id-is-seed = это случайное зерно, понятное только программе Тэтхема; скопируй ID из её меню Game > Specific
id-length = значений в ID — { $found }, а для { $width }x{ $height } нужно { $needed }
id-color = в ID есть `{ $value }`, а цвета идут от 1 до { $colors }
id-floats = в ID блок висит над пустой клеткой
id-start = ID начинается с `{ $text }`, а должен — как `8x12c5s2:`
id-range = в ID { $key } — { $value }, а нужно от { $least } до { $most }
save-lacks-line = в этом сохранении нет строки { $key }
save-of-other-game = это сохранение { $game }, а не Same Game
save-lacks-moves = в этом сохранении не хватает ходов
save-bad-move = `{ $text }` — не ход на этом поле
save-after-move = это поле после хода { $number } из сохранения, без очков
png-unreadable = PNG не читается
picture-missing = файла нет
not-png = это { $format }, а не PNG
picture-too-large = сторона больше { $most } пикс.
sound-rate = частота { $rate } Гц вне диапазона от { $least } до { $most }
sound-channels = каналов — { $channels }, а нужно от 1 до { $most }
sound-too-long = звук длиннее { $most } с
sound-empty = файл пуст
sound-unreadable = файл повреждён или это не WAV и не Ogg Vorbis
sound-changes = частота или каналы меняются по ходу
sound-damaged = часть файла повреждена или отсутствует

## Links and the page

page-not-fetched = Не удалось загрузить язык или шрифт. Проверьте соединение.
page-not-stored = Этот браузер не сохраняет прогресс: хранилище заполнено или отключено. Играть можно дальше.
standing = Счёт: { $score }. Блоков: { $count }.
block-name = Цвет { $color }, группа из { $size }, столбец { $column }, ряд { $row }
stone-name = Камень, столбец { $column }, ряд { $row }
previous = Предыдущий
next-one = Следующий
open-file = Открыть файл
about-file = Повтор, поле или набор задач. Файл можно и перетащить на страницу.
about-import-on-page = Добавляет файл экспорта к тому, что есть.
download = Скачать
share = Поделиться
shared-dare = Сможете больше?
name-to-share = Это имя увидят друзья
unconfirmed = { $what } (не подтверждено)
link-refused = Не удалось открыть ссылку: { $error }
not-shared = Не удалось создать ссылку: { $error }
link-none = в этом тексте нет ссылки Popfall
link-damaged = она обрезана или изменена. Попросите прислать снова
link-newer = она из более новой версии Popfall
link-unknown = { $link } не указывает на игру
link-too-long = она слишком длинная
link-no-score = в матче нет счёта, который можно побить
link-future = это поле дня ещё не вышло
wanted-address = веб-адрес без # или ""
