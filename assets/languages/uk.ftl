### Ukrainian, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = Українська
language = Мова
language-of-system = Як у системі
language-japanese = Японська
language-chinese = Китайська
language-no-font = { $language }: на комп’ютері немає потрібного шрифту, наприклад Noto, тому гра англійською.
language-not-offered = Мови «{ $code }» немає, тому вибрано мову системи.
language-misnamed = Файл { $file } не використано. Назви його кодом мови, наприклад nl.ftl.
language-faults = { $count ->
    [one] { $file }, { $fault }. Пропущено { $count } повідомлення.
    [few] { $file }, { $fault }. Пропущено { $count } повідомлення.
   *[many] { $file }, { $fault }. Пропущено { $count } повідомлень.
}
language-syntax = рядок { $line }: помилка в синтаксисі Fluent
language-encoding = рядок { $line }: збережи файл в UTF-8
language-unknown-name = рядок { $line }: тут немає `{ $name }`

## coach.ftl

not-known-clearable = Невідомо, чи можна очистити це поле.
hint-cannot-clear = Поле вже не очистити, тож підказка грає на очки.
hint-lost = { $count ->
    [one] Поле вже не очистити. { $count } хід тому ще було можна.
    [few] Поле вже не очистити. { $count } ходи тому ще було можна.
   *[many] Поле вже не очистити. { $count } ходів тому ще було можна.
}
hint-no-way-found = { $count ->
    [one] Тренер не бачить розв’язку. { $count } хід тому він був.
    [few] Тренер не бачить розв’язку. { $count } ходи тому він був.
   *[many] Тренер не бачить розв’язку. { $count } ходів тому він був.
}
rewind = Повернутися
outlook-clearable = Так
outlook-impossible = Ні
outlook-unknown = Невідомо

## common.ftl

back = Назад
select = Вибрати
on = Увімк.
off = Вимк.
blocks = { $count ->
    [one] { $count } блок
    [few] { $count } блоки
   *[many] { $count } блоків
}
mode-classic = Класика
mode-arcade = Аркада
mode-rush = Аврал
mode-caption-classic = КЛАСИКА
mode-caption-arcade = АРКАДА
mode-caption-rush = АВРАЛ

mode-climb = Підйом
mode-caption-climb = ПІДЙОМ
pitch-climb = Бери бонуси, досягай цілей
tier = Щабель { $number }
stage-caption = ЕТАП
clicks-caption = ХОДИ
retries-caption = СПРОБИ
quota-caption = ЦІЛЬ
extra-click-caption = ЗАЙВИЙ ХІД ЗА
twist-caption = ЗАВАДА
next-twist-caption = НАСТУПНИЙ ЕТАП
your-perks-caption = ТВОЇ БОНУСИ
best-click-caption = НАЙКРАЩИЙ ХІД
highest-stage = НАЙВИЩИЙ ЕТАП
tip-quota = Досягни цілі, доки не скінчилися ходи
double-quota = Подвой ціль і матимеш ще один хід на наступному етапі
extra-click = Маєш додатковий хід
stage-passed = Етап пройдено!
quota-missed = Ціль не взято
stage-again = Є ще одна спроба
stage-and-quota = Етап { $stage }: ціль { $quota }
choose-perk = Вибери бонус
give-up-perk = Вибери, який віддати
run-won = Вершину взято
run-over = Підйом завершено
all-stages-passed = Усі етапи пройдено
short-of-quota = До цілі забракло { $points }
perks-opened = Нові бонуси: { $count }
stages-to-open = Етапів до цих бонусів: { $count }
all-perks-open = Усі бонуси відкрито
tier-opened = Щабель { $number } відкрито
win-to-open = Пройди щабель { $number }, щоб відкрити { $next }
dial-stages = Етапи
dial-clicks = Ходи
dial-quota = Перша ціль
dial-quota-growth = Зростання цілі
how-to-climb-1 = Досягни цілі
how-to-climb-1-detail = На етап є десять ходів, без годинника. Великі групи дають більше й лишають заряди.
how-to-climb-2 = Бери бонуси
how-to-climb-2-detail = По одному після етапу, щонайбільше п’ять. Їхні множники перемножуються.
how-to-climb-3 = Вісім етапів
how-to-climb-3-detail = Цілі ростуть, а деякі етапи мають заваду. Один промах пробачається.
twist-stones = З блоками піднімається каміння
twist-dull = Цей колір не дає очок
twist-fewer-clicks = На 2 ходи менше
twist-extra-color = На один колір більше
twist-no-rows = Поле не поповнюється
twist-no-repeats = Повтор кольору не дає очок
perk-favorite = Цей колір дає ×3
perk-even = Парні групи від 6 блоків дають ×4
perk-tall = Групи заввишки від 4 рядів дають ×3
perk-wide = Групи завширшки від 4 стовпців дають ×3
perk-floor = Групи в нижньому ряду дають ×3
perk-finale = Останній хід етапу дає ×7
perk-opener = Перші 3 ходи етапу дають ×3
perk-small = Групи від 2 до 4 отримують +60
perk-large = Групи від 7 блоків дають ×3
perk-overtime = На 5 ходів більше на етап
perk-stocked = Етап починається з 4 бомбами
perk-shrapnel = +8 за кожен блок, знятий зарядом
perk-streak = Тримайся одного кольору: ×2, ×3, ×4 і далі
perk-fuse = Групи рівно з 4 вибухають як хрест
perk-thrift = Групи з 2 чи 3 не витрачають хід, 8 разів за етап
perk-hoard = Збирай заряди: ×2 за один, ×3 за два і далі
perk-stairs = Дедалі більші групи: ×2, ×3, ×4 і далі
perk-magnet = У нових рядах багато прибраного кольору
perk-sooner = Для заряду треба на 2 блоки менше
perk-chain = Підривай заряди: ×2 за один, ×3 за два і далі
perk-twin = Розмір як у минулої групи дає ×4
perk-relay = Вибух заряду лишає новий хрест
perk-variety = Колір не як у трьох минулих ходах дає ×3
perk-echo = Додає найкращі базові очки етапу
perk-bombs = Хрести стають бомбами, а бомби величезні
perk-refund = Заряди не витрачають хід, 8 разів за етап
perk-risk = Усе дає ×3, але ходів на 4 менше
perk-purist = На один колір менше, але й ходів на 4 менше
perk-growth = Кожен новий заряд дає +15 усім ходам надалі
perk-combo = ×3, якщо в ході спрацювали 3 інші бонуси
difficulty-easy = Легко
difficulty-normal = Нормально
difficulty-hard = Складно
difficulty-large = Велике
difficulty-changed = { $name } (змін.)
label-daily = Поле дня
difficulty-monday = Понеділок
difficulty-tuesday = Вівторок
difficulty-wednesday = Середа
difficulty-thursday = Четвер
label-puzzle = Задача
label-coach = Тренер

## custom.ftl

custom = Своя
own-top-ten = Кожен набір значень має свій топ-10.
more-in-config = Решта значень — у файлі налаштувань: див. «Параметри».
play-saves-as = «Грати» збереже значення як «{ $name }».
save = Зберегти
save-as = Як нову
delete = Видалити
delete-question = Видалити цю складність?
discard-question = Відкинути зміни?
discard-detail = Їх не збережено в жодній складності.
discard = Відкинути
name-difficulty = Назви свою складність
name-is-taken = Цю назву зайнято
dial-width = Ширина
dial-height = Висота
dial-colors = Кольори
dial-most-colors = Максимум кольорів
dial-pair-points = Очки за пару
dial-clear-bonus = Бонус за очищення
dial-clearable-deals = Лише з розв’язком
dial-levels-per-color = Рівнів на новий колір
dial-start-level = Перший рівень
dial-column-interval = Час на стовпець
dial-row-interval = Час на ряд
dial-speedup = Прискорення за рівень
dial-strays = Шанс одинака
dial-level-length = Тривалість рівня
dial-attack = Сила атак
dial-warning = Затримка атаки
dial-rounds = Раундів до перемоги
kept-rival = Суперник, вибраний у меню: { $rival }
colors-caption = КОЛЬОРИ
column-every = ІНТЕРВАЛ
row-every = ІНТЕРВАЛ
sample-pop = { $count ->
    [one] { $count } блок дає { $points }
    [few] { $count } блоки дають { $points }
   *[many] { $count } блоків дають { $points }
}
suggested-name = Своя { $number }
deletion = «{ $name }» зникне з меню й файлу налаштувань. Результати та збережена гра лишаться.
difficulty-not-saved = Твої складності не змінено: { $error }
file-settings = Файли
open-config = Відкрити файл налаштувань
about-config = Усі правила й параметри з поясненнями. Прибери # перед значенням, щоб воно діяло.
open-data = Відкрити теку даних
about-data = Результати, збереження й повтори, а також місце для твоїх тем, звуків і задач.
transfer-settings = Обмін
export-progress = Експорт прогресу
about-export = Один файл з усім, що мають гравці, для іншого комп’ютера чи браузера.
import-progress = Імпорт прогресу
about-import = Доповнює те, що є. Перетягни файл у вікно або поклади його в цю теку й натисни тут.

## formats.ftl

thousands-separator = { "\u00A0" }
thousands-from = 1000
decimal-separator = ,
percentage = { $percent }%
seconds = { $seconds } с
first-weekday = 1
weekday = { $weekday ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Нд
}
month-and-year = { $month ->
    [1] Січень
    [2] Лютий
    [3] Березень
    [4] Квітень
    [5] Травень
    [6] Червень
    [7] Липень
    [8] Серпень
    [9] Вересень
    [10] Жовтень
    [11] Листопад
   *[12] Грудень
} { $year }
long-date = { $weekday ->
    [1] Понеділок
    [2] Вівторок
    [3] Середа
    [4] Четвер
    [5] П’ятниця
    [6] Субота
   *[7] Неділя
}, { $day } { $month ->
    [1] січня
    [2] лютого
    [3] березня
    [4] квітня
    [5] травня
    [6] червня
    [7] липня
    [8] серпня
    [9] вересня
    [10] жовтня
    [11] листопада
   *[12] грудня
}
short-date = { $day }.{ $month }.{ $year }

## help.ftl

arcade-scoring = Аркада: очки
rush-charges = Аврал: заряди
how-to-classic-1 = Прибери групу
how-to-classic-1-detail = Вибери два або більше сусідніх блоків одного кольору. Що більша група, то дорожчий кожен блок.
how-to-classic-2 = Решта падає
how-to-classic-2-detail = Блоки падають униз, а порожній стовпець змикається ліворуч. Виникають нові групи.
how-to-classic-3 = Очисти поле
how-to-classic-3-detail = Прибери всі блоки й отримай великий бонус. Глухий кут? Поверни ходи або попроси підказку.
how-to-arcade-1 = Стовпці наступають
how-to-arcade-1-detail = Новий стовпець росте ліворуч, а тоді всувається на поле. «Подати» викликає його одразу.
how-to-arcade-2 = Тримай стовпець вільним
how-to-arcade-2-detail = Прибирай групи, щоб звільнити місце. Якщо час мине, а порожнього стовпця немає, гру закінчено.
how-to-arcade-3 = Протримайся рівень
how-to-arcade-3-detail = Після останнього стовпця кожен порожній дає бонус. Далі — швидше й більше кольорів.
how-to-arcade-scoring-1 = У кольорів своя ціна
how-to-arcade-scoring-1-detail = Кожен колір коштує стільки, скільки показано. Розмір групи й рівень це множать.
how-to-arcade-scoring-2 = Кожен клік платний
how-to-arcade-scoring-2-detail = Влучний чи ні, клік по полю забирає очко. «Подати» — безплатно.
how-to-arcade-scoring-3 = Стережися одинаків
how-to-arcade-scoring-3-detail = Після стовпця може впасти самотній блок. Він може зайняти порожній стовпець, але не останній.
how-to-rush-1 = Ряди піднімаються
how-to-rush-1-detail = Повний стовпець не страшний. Гра закінчується, коли не вміщається цілий ряд. «Підняти» викликає його одразу.
how-to-rush-2 = Здобувай заряди
how-to-rush-2-detail = Велика група лишає заряд на вибраному блоці. Підривай його коли хочеш, навіть без сусідів.
how-to-rush-3 = Будуй ланцюги
how-to-rush-3-detail = Заряд підриває ті, які зачепить, і кожен множить очки. Назбирай кілька.
how-to-rush-charges-1 = Хрест
how-to-rush-charges-1-detail = За велику групу. Очищає свій ряд і стовпець.
how-to-rush-charges-2 = Бомба
how-to-rush-charges-2-detail = За ще більшу групу. Прибирає блоки довкола.
how-to-rush-charges-3 = Нова
how-to-rush-charges-3-detail = За величезну групу. Прибирає свій колір і підриває всі інші заряди.

## keys.ftl

key-up = Угору
key-down = Униз
key-left = Ліворуч
key-right = Праворуч
key-space = Пробіл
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
pad-cross = Хрестик
pad-circle = Коло
pad-square = Квадрат
pad-triangle = Трикутник

## menu.ftl

play = Грати
continue = Продовжити
new-game = Нова гра
menu = Меню
daily-board = Поле дня
daily-invitation = Одне на всіх
try-next = Спробуй
game-number = Номер гри
top-10 = Топ-10
how-to-play = Як грати
settings = Параметри
quit = Вийти
config-broken = У файлі налаштувань помилка, тому його використано не повністю
leave-question = Почати нову гру?
leave-detail = Поточна гра зникне, щойно ти зробиш перший хід у новій.
cancel = Скасувати
number-detail = Той самий номер і складність завжди дають ту саму гру.
dealing = Шукаємо поле, яке можна очистити
waiting-for-disk = Очікування диска
quit-unsaved = Збережено не все
quit-loses = Якщо вийти зараз, незбережене буде втрачено.
save-elsewhere = В іншу папку
quit-saved = Збережено в іншій папці
saved-elsewhere = Popfall поверне все під час наступного запуску. Доти дані лежать у { $path }
saved-for-now = Звільни місце й знову запусти Popfall, перш ніж вимикати комп’ютер.
best = Рекорд: { $score }
streak = { $days ->
    [one] { $days } день поспіль
    [few] { $days } дні поспіль
   *[many] { $days } днів поспіль
}
score-so-far = Рахунок: { $score }
pitch-classic = Очисти поле без поспіху
pitch-arcade = Стримай натиск стовпців
pitch-rush = Підривай ряди ланцюгами

## notices.ftl

not-saved = Не вдалося зберегти, але можна грати далі: { $error }
caught-up = Тепер усе збережено.
not-read = Помилка читання: { $error }
exported = Збережено: { $path }
imported = Імпортовано: { $gains }
imported-for = Прогрес імпортовано: { $names }.
gain = { $kind ->
    [players] гравці +{ $count }
    [puzzles] розв’язані задачі +{ $count }
    [stars] зірки +{ $count }
    [days] поля дня +{ $count }
    [games] ігри +{ $count }
    [scores] результати +{ $count }
    [saves] збереження +{ $count }
    [packs] набори задач +{ $count }
   *[difficulties] складності +{ $count }
}
nothing-gained = Нічого нового: усе це вже є.
brought-back = Повернуто: { $names }
player-removed = Гравця { $name } видалено. Його можна повернути.
nothing-to-import = У { $path } немає чого імпортувати
one-players-folder = це тека одного гравця, і невідомо якого; потрібна вся тека даних
not-imported = Не вдалося імпортувати все: { $error }
pack-problem = Твої задачі: { $problem }
config-warning = У config.toml: { $warning }
config-not-used = У файлі налаштувань помилка, тому його використано не повністю: { $error }
score-recovered = Твій останній результат ({ $score }) потрапив у топ-10 під іменем { $name }.
no-such-theme = Теми «{ $theme }» немає, тому показано вбудовану.
theme-incomplete = Частину теми «{ $theme }» замінено вбудованою графікою. { $faults }
not-resumed-gone = Цієї гри більше немає.
not-resumed-open-elsewhere = Ця гра відкрита в іншому вікні Popfall. Вийди з неї там, щоб продовжити тут.

## play.ftl

score-caption = РАХУНОК
blocks-left = ЛИШИЛОСЯ
to-beat = ТРЕБА ПОБИТИ
your-best-caption = ТВІЙ РЕКОРД
time-caption = ЧАС
game-caption = ГРА
from-file = З файлу
level-caption = РІВЕНЬ
columns-caption = СТОВПЦІ
next-column = НАСТУПНИЙ
send = Подати
level-ends = ДО КІНЦЯ
clearable = Є РОЗВ’ЯЗОК?
thinking = Думаю
coach = Тренер
pop = Прибрати
skip = Пропустити
paused = Пауза
get-ready = Приготуйся
level-complete = Рівень пройдено!
empty-column-bonus = Бонус за порожні стовпці
clear-level-bonus = Бонус за чисте поле
large-pop = Чудово!
huge-pop = Блискуче!
new-color = Новий колір!
level = Рівень { $number }
game-won = ПЕРЕМОГА
game-over = КІНЕЦЬ ГРИ
no-room = Немає місця! Звільни стовпець, поки є час
room-left = { $columns ->
    [one] Лише { $columns } порожній стовпець
    [few] Лише { $columns } порожні стовпці
   *[many] Лише { $columns } порожніх стовпців
}
ended-cleared = Поле очищено: +{ $bonus }
ended-stuck = { $count ->
    [one] Лишився { $count } блок, груп немає
    [few] Лишилося { $count } блоки, груп немає
   *[many] Лишилося { $count } блоків, груп немає
}
ended-no-column = Час минув, порожніх стовпців немає
tip-pop = Натисни на групу з двох чи більше блоків одного кольору
tip-pop-by-touch = Торкнися групи з двох чи більше блоків одного кольору
tip-pop-by-key = Наведи на два чи більше блоків одного кольору й натисни { $key }
tip-clear-all = Прибери всі блоки: +1 000. Досягни цілі: третя зірка
tip-think-big = Великі групи дають значно більше: збирай один колір
tip-no-points = +0: пара не дає очок, але може з’єднати інші блоки
tip-take-back = Не той хід? Права кнопка миші його поверне
tip-take-back-by-key = Не той хід? { $key } його поверне
tip-hint = Спробуй прибрати все. «Підказка» спитає тренера
tip-hint-by-key = Спробуй прибрати все. { $key } — підказка тренера
tip-keep-room = Стовпці все прибувають: завжди тримай один порожнім
tip-earn = Велика група лишає заряд на вибраному блоці
tip-jump = Ряди піднімаються: не дай полю заповнитися
tip-jump-by-key = { $key } — перехід до найбільшої групи
tip-chain = Зачепи один заряд іншим, щоб помножити очки
tip-full-column = Повний стовпець не страшний: його блоки падають на найнижчий
tip-send = Нічого прибирати? Права кнопка подасть новий стовпець
tip-send-by-key = Нічого прибирати? { $key } подасть новий стовпець

## puzzle-names.ftl

chapter-fall = Вільне падіння
lesson-fall = Прибери групу — блоки згори впадуть до нових сусідів.
puzzle-fall-1 = Перший крок
puzzle-fall-2 = Клаптики
puzzle-fall-3 = Три вежі
puzzle-fall-4 = Люк
puzzle-fall-5 = Жолудь
puzzle-fall-6 = Трамплін
puzzle-fall-7 = Ковпак
puzzle-fall-8 = Свічка
puzzle-fall-9 = Угору
puzzle-fall-10 = Тотем
puzzle-fall-11 = Зсув
puzzle-fall-12 = Вулик
chapter-close = Зімкнути лави
lesson-close = Очисти стовпець — проміжок зімкнеться і з’єднає блоки з боків.
puzzle-close-1 = Підпірки
puzzle-close-2 = Канапка
puzzle-close-3 = Блискавка
puzzle-close-4 = Потиск рук
puzzle-close-5 = Кротовина
puzzle-close-6 = Гамак
puzzle-close-7 = Купе
puzzle-close-8 = Ворота
puzzle-close-9 = Намет
puzzle-close-10 = Гармошка
puzzle-close-11 = Два яруси
puzzle-close-12 = Лещата
chapter-picture = Малюнки
lesson-picture = Це для душі. Помилуйся — і прибирай.
puzzle-picture-1 = Хатка
puzzle-picture-2 = Серце
puzzle-picture-3 = Гриб
puzzle-picture-4 = Полуниця
puzzle-picture-5 = Привид
puzzle-picture-6 = Кіт
puzzle-picture-7 = Сніговик
puzzle-picture-8 = Вітрильник
puzzle-picture-9 = Торт
puzzle-picture-10 = Ракета
puzzle-picture-11 = Квітка
puzzle-picture-12 = Качка
chapter-order = Тільки після вас
lesson-order = Порядок важливий: програшний хід може стати правильним трохи згодом.
puzzle-order-1 = Ще рано
puzzle-order-2 = Черга
puzzle-order-3 = В’їзд
puzzle-order-4 = Поріг
puzzle-order-5 = Ліхтар
puzzle-order-6 = Доміно
puzzle-order-7 = Ніжки столу
puzzle-order-8 = Чехарда
puzzle-order-9 = Іглу
puzzle-order-10 = Механізм
puzzle-order-11 = Копиця
puzzle-order-12 = Парад
chapter-strand = Третій зайвий
lesson-strand = Не лишай єдиний блок кольору: його вже не прибрати.
puzzle-strand-1 = Робінзон
puzzle-strand-2 = Дві арки
puzzle-strand-3 = Відсталий
puzzle-strand-4 = Пізній рейс
puzzle-strand-5 = Пляшка
puzzle-strand-6 = Шкарпетка
puzzle-strand-7 = Шлюпка
puzzle-strand-8 = Живопліт
puzzle-strand-9 = Шпиль
puzzle-strand-10 = Овечка
puzzle-strand-11 = Хвостик
puzzle-strand-12 = Міст
chapter-wait = Терпіння
lesson-wait = Найбільша група все тримає. Залиш її на потім.
puzzle-wait-1 = Зачекай
puzzle-wait-2 = Колиска
puzzle-wait-3 = Риштування
puzzle-wait-4 = Горщик
puzzle-wait-5 = Опора
puzzle-wait-6 = Заначка
puzzle-wait-7 = Сторожа
puzzle-wait-8 = Тихий вогонь
puzzle-wait-9 = Черепаха
puzzle-wait-10 = Долина
puzzle-wait-11 = Камертон
puzzle-wait-12 = Льодовик
chapter-save = Скарбничка
lesson-save = Збирай один колір, доки він увесь не з’єднається, і прибери разом.
puzzle-save-1 = Дрібняки
puzzle-save-2 = Чорний день
puzzle-save-3 = Снігова куля
puzzle-save-4 = Скарб
puzzle-save-5 = Урожай
puzzle-save-6 = Копальня
puzzle-save-7 = Скриня
puzzle-save-8 = Сорока
puzzle-save-9 = Діжка меду
puzzle-save-10 = Загата
puzzle-save-11 = Відсотки
puzzle-save-12 = Джекпот
chapter-meet = У розлуці
lesson-meet = Один колір має лише два блоки, з різних країв. Зведи їх разом.
puzzle-meet-1 = Листування
puzzle-meet-2 = Дві вежі
puzzle-meet-3 = На відстані
puzzle-meet-4 = Балкон
puzzle-meet-5 = Побачення
puzzle-meet-6 = Залізниця
puzzle-meet-7 = Рів
puzzle-meet-8 = Пором
puzzle-meet-9 = Багаття
puzzle-meet-10 = Табір
puzzle-meet-11 = Вали
puzzle-meet-12 = За пагорбом
chapter-break = Розкол
lesson-break = Найбільшу групу не можна прибирати цілою. Розколи її знизу.
puzzle-break-1 = Тріщинка
puzzle-break-2 = Рогатка
puzzle-break-3 = Розлом
puzzle-break-4 = Лавина
puzzle-break-5 = Лускунчик
puzzle-break-6 = Підкова
puzzle-break-7 = Акведук
puzzle-break-8 = Пазл
puzzle-break-9 = Землетрус
puzzle-break-10 = Криголам
puzzle-break-11 = Руїни
puzzle-break-12 = Каньйон
chapter-key = Один вхід
lesson-key = Правильний лише один перший хід. Спершу знайди його.
puzzle-key-1 = Льох
puzzle-key-2 = Пошта
puzzle-key-3 = Піраміда
puzzle-key-4 = Замок
puzzle-key-5 = Чорний хід
puzzle-key-6 = Драбина
puzzle-key-7 = Вулкан
puzzle-key-8 = Нора
puzzle-key-9 = Цитадель
puzzle-key-10 = Пароль
puzzle-key-11 = Сейф
puzzle-key-12 = Телескоп
chapter-master = Майстри
lesson-master = Очистити поле — пів справи. Шлях до цілі добре сховано.
puzzle-master-1 = Серпантин
puzzle-master-2 = Лабіринт
puzzle-master-3 = Гамбіт
puzzle-master-4 = Колізей
puzzle-master-5 = Обеліск
puzzle-master-6 = Мозаїка
puzzle-master-7 = Фортеця
puzzle-master-8 = Собор
puzzle-master-9 = Зикурат
puzzle-master-10 = Гобелен
puzzle-master-11 = Між двох вогнів
puzzle-master-12 = Вершина

## puzzles.ftl

puzzles = Задачі
puzzles-pitch = Маленькі поля на кмітливість
map = Мапа
par-caption = ЦІЛЬ
stars-caption = ЗІРКИ
puzzles-cleared = РОЗВ’ЯЗАНО
at-par = ЦІЛЬ ВЗЯТО
next-puzzle = Наступна
try-again = Ще раз
chapter = Розділ
all-stars = Усі зірки твої
puzzle-lost = Звідси поле не очистити. Поверни хід або почни знову.
puzzle-stranded = Лишився один блок цього кольору. Поверни хід або почни знову.
puzzle-hinted = З підказкою за цю спробу — одна зірка.
reading-packs = Перевіряємо твої задачі
stars-of = { $all ->
    [one] { $earned } із { $all } зірки
    [few] { $earned } із { $all } зірок
   *[many] { $earned } із { $all } зірок
}
start-here = Уперше? Почни тут
puzzle-title = { $chapter } { $number }: { $name }
to-unlock = Розв’яжи ще { $more } у розділі «{ $before }», щоб відкрити цей.
chapter-opened = Відкрито новий розділ: { $name }
solved-above-par = Вище за ціль!
solved-at-par = Ідеально!
solved = Розв’язано!
solved-with-hint = Розв’яжи без підказок — буде більше зірок
short-of-par = До цілі й третьої зірки — ще { $short }
solved-with-no-hint = { $score ->
    [one] { $score } очко, без підказок
    [few] { $score } очки, без підказок
   *[many] { $score } очок, без підказок
}
how-to-puzzles-1 = Очисти поле
how-to-puzzles-1-detail = Кожна задача має розв’язок, а кожен розділ навчає одного прийому. Час не обмежено.
how-to-puzzles-2 = Пробуй
how-to-puzzles-2-detail = Якщо поле вже не очистити, ти одразу дізнаєшся. Повертати ходи й починати знову можна без штрафу.
how-to-puzzles-3 = Здобудь три зірки
how-to-puzzles-3-detail = Одна за розв’язок, дві без підказок, три за ціль — найкращий рахунок за очищеного поля.

## results.ftl

play-again = Ще раз
new-best = Новий рекорд!
coach-is-playing = Тренер грає це поле
hints-bar-medal = З підказкою медалі немає
calendar = Календар
copied = Скопійовано. Спойлерів немає — вставляй будь-куди.
not-copied = Не скопійовано. Спробуй ще раз мишею або з клавіатури.
not-played = Ще не зіграно
in-progress = Гра триває
past-day = Поле минулого дня не йде в серію.
todays-day = Почни сьогодні, щоб продовжити серію.
played-late = Зіграно пізніше
with-hints = З підказками
records = Рекорди
no-records = Дограй партію, і тут з’являться твої рекорди.
other-records = Наступна сторінка
games-caption = ІГРИ
time-played = ЧАС У ГРІ
best-score = РЕКОРД
recent-average = СЕРЕДНЄ ЗА 10 ІГОР
boards-cleared = ОЧИЩЕНО ПОЛІВ
medals-caption = МЕДАЛІ
highest-level = НАЙВИЩИЙ РІВЕНЬ
longest-streak = НАЙДОВША СЕРІЯ
recent-scores = ОСТАННІ РЕЗУЛЬТАТИ
coach-scored = Рахунок тренера: { $score }
first-try = Перша спроба: { $score }
share-of-coach = { $percent }% від рахунку тренера ({ $coach })
shared-heading = Popfall: поле дня { $date }
largest-pop = Найбільша група: { $count }
days = { $count ->
    [one] { $count } день
    [few] { $count } дні
   *[many] { $count } днів
}
medal-bronze = Бронза
medal-silver = Срібло
medal-gold = Золото
short-of-bronze = До бронзи забракло { $short }
short-of-silver = До срібла забракло { $short }
short-of-gold = До золота забракло { $short }
bronze-caption = БРОНЗА
silver-caption = СРІБЛО
gold-caption = ЗОЛОТО

## review.ftl

review = Розбір
review-as-hint = Розбір (підказка)
nothing-to-review = У цій грі немає ходів для розбору.
you = Ти
you-and-coach = Ти { $you } · Тренер { $coach }
with-more-study = Після розбору: { $score }
move-of = Хід { $number } із { $moves }
play-on = Грати звідси
watch-coach = Гра тренера
try-it = Спробувати
next-costly = Наступна помилка
look-deeper = Шукати глибше
look-changed = Глибший пошук змінив оцінку цього ходу.
look-unchanged = Глибший пошук не знайшов нічого нового.
best-found = ЗНАЙДЕНИЙ МАКСИМУМ
found-after-move = НАЙКРАЩЕ, ЗНАЙДЕНЕ ПІСЛЯ ХОДУ
plot-clearing-bonus = Бонус за очищення
studying = Вивчаю
grade-unknown = Важко сказати
grade-best = Найкращий знайдений
grade-fair = Непоганий хід
grade-costly = Втрата очок
grade-doubtful = Схоже, фатальний хід
grade-losing = Фатальний хід
prospect-clearable = Є розв’язок
prospect-impossible = Без розв’язку
prospect-unknown = Невідомо
comment-unstudied = Тренер вивчає твою гру.
comment-unknown = Тренер міг щось проґавити, тому це не помилка. Спробуй шукати глибше.
comment-best = Тренер не знайшов нічого кращого.
comment-figures = Найкращий рахунок, який бачить тренер, падає з { $before } до { $after }.
comment-doubtful = До цього ходу поле можна було очистити. Після нього тренер не бачить способу.
comment-losing = До цього ходу поле можна було очистити. Після нього блоки лишаться за будь-якої гри.
why-stranded = Лишився один блок { $color } кольору, і його вже не прибрати.
why-stuck = { $left ->
    [one] Лишився { $left } блок і жодної групи.
    [few] Лишилося { $left } блоки і жодної групи.
   *[many] Лишилося { $left } блоків і жодної групи.
}
why-trapped = { $count ->
    [one] Після цього { $count } закреслений блок уже не прибрати.
    [few] Після цього { $count } закреслені блоки уже не прибрати.
   *[many] Після цього { $count } закреслених блоків уже не прибрати.
}
why-split = { $size ->
    [one] Група з { $size } блока { $color } кольору розпалася на { $larger } і { $smaller }.
    [few] Група з { $size } блоків { $color } кольору розпалася на { $larger } і { $smaller }.
   *[many] Група з { $size } блоків { $color } кольору розпалася на { $larger } і { $smaller }.
}
why-too-soon = { $popped ->
    [one] Хід прибрав { $popped } блок { $color } кольору, а тренер збирає їх для групи з { $size }.
    [few] Хід прибрав { $popped } блоки { $color } кольору, а тренер збирає їх для групи з { $size }.
   *[many] Хід прибрав { $popped } блоків { $color } кольору, а тренер збирає їх для групи з { $size }.
}
why-smaller-pop = { $before ->
    [one] Тренер збирає в групу { $before } блок { $color } кольору, а після цього ходу — лише { $after }.
    [few] Тренер збирає в групу { $before } блоки { $color } кольору, а після цього ходу — лише { $after }.
   *[many] Тренер збирає в групу { $before } блоків { $color } кольору, а після цього ходу — лише { $after }.
}
color-red = червоного
color-yellow = жовтого
color-blue = синього
color-green = зеленого
color-purple = фіолетового
color-orange = помаранчевого
color-cyan = блакитного
color-pink = рожевого
color-white = білого
color-brown = коричневого

## rush.ftl

room-caption = ЗАПАС
full-in-caption = ДО ЗАПОВНЕННЯ
best-chain-caption = ЛАНЦЮГ
field-full = Немає місця для нового ряду
rank-caption = РАНГ
next-rank = МЕТА: { $rank }
new-rank = Новий ранг!
short-of-rank = Ще { $short } до рангу «{ $rank }»
highest-rank = Найвищий ранг
rank-rookie = Новачок
rank-apprentice = Учень
rank-contender = Знавець
rank-pro = Профі
rank-expert = Експерт
rank-ace = Ас
rank-master = Майстер
rank-legend = Легенда
pop-at-least = { $size } і більше
chain = Ланцюг ×{ $charges }
best-chain = Ланцюг ×{ $charges }
full = Повно!
rows = { $count ->
    [one] { $count } ряд
    [few] { $count } ряди
   *[many] { $count } рядів
}
full-with-charge = Поле повне! Мерщій підірви заряд
full-with-no-charge = Поле повне! Звільни місце до нового ряду
rows-left-with-charge = { $rows ->
    [one] Місця лише на { $rows } ряд: підірви заряд
    [few] Місця лише на { $rows } ряди: підірви заряд
   *[many] Місця лише на { $rows } рядів: підірви заряд
}
rows-left = { $rows ->
    [one] Місця лише на { $rows } ряд
    [few] Місця лише на { $rows } ряди
   *[many] Місця лише на { $rows } рядів
}
charge-cross = Хрест
charge-bomb = Бомба
charge-nova = Нова
set-off-cross = Хрест! Підривай коли хочеш
set-off-bomb = Бомба! Підривай коли хочеш
set-off-nova = Нова! Підривай коли хочеш
effect-cross = Очищає свій ряд і стовпець
effect-bomb = Прибирає блоки довкола
effect-nova = Прибирає свій колір і підриває заряди

## scores.ftl

your-name = Введи своє ім’я
unnamed-player = Гравець
players = Гравці
who-is-playing = Хто грає?
add-player = Новий гравець
bring-back = Повернути
own-progress = У кожного свої зірки та ігри
removal-keeps = Видаленого гравця можна повернути
done = Готово
space = Пробіл
erase = Стерти
name-caption = ІМ’Я
best-move = МАКС. ХІД
left-caption = РЕШТА
play-daily-first = Спершу поле дня
no-scores = Результатів поки немає. Перший — за тобою.
not-cleared = Не очищено
cleared = Очищено
cleared-unaided = Без допомоги
pick-a-row = Вибери рядок, щоб побачити повтор, або олівець, щоб змінити його
rename-entry = Перейменувати запис
remove = Видалити
remove-question = Видалити цей запис?
edit = Змінити
watch = Дивитися
last-game = Дивитися повтор
same-board = Те саме поле
play-this = Зіграти
export = Експорт
step = Крок
no-replay = Повтору цієї гри немає.
other-rules = { $name } (інші правила)
placed-best = { $score }: новий рекорд!
placed = { $score }: місце { $rank } у топ-10
removal = Результат { $score } ({ $name }) зникне з топ-10 разом із повтором.
game = Гра { $number }
take-backs-used = { $count ->
    [one] { $count } повернення
    [few] { $count } повернення
   *[many] { $count } повернень
}
hints-used = { $count ->
    [one] { $count } підказка
    [few] { $count } підказки
   *[many] { $count } підказок
}

## settings.ftl

general-settings = Загальні
board-settings = Поле
more-settings = Інші параметри
fullscreen = Повний екран
sound = Звук
volume = Гучність
music = Музика
theme = Тема
grid = Сітка
reduced-motion = Менше анімації
rumble = Вібрація
indicator = Показувати, чи є розв’язок (це допомога)
auto-send = Аркада: подавати, якщо нічого прибирати
controls = Керування
keyboard = КЛАВІАТУРА
gamepad = ҐЕЙМПАД
press-now = Натисни
pick-a-binding = Вибери клавішу або кнопку, щоб змінити її.
defaults = Скинути
sound-on = Звук увімкнено
sound-off = Звук вимкнено
awaiting-key = Натисни клавішу для «{ $action }» або зачекай, щоб скасувати.
awaiting-button = Натисни кнопку для «{ $action }» або зачекай, щоб скасувати.
binding-needed = Це потрібно грі для «{ $action }». Спершу признач туди щось інше.
theme-glossy = Глянець
theme-balls = Кульки
theme-contrast = Контрастна
action-up = Угору
action-down = Униз
action-left = Ліворуч
action-right = Праворуч
action-next-group = Наступна група
action-previous-group = Попер. група
action-confirm = Прибрати, ОК
action-take-back = Хід назад
action-redo = Хід уперед
action-restart = Спочатку
action-send = Подати / Підняти
action-hint = Підказка
action-pause = Пауза
action-mute = Без звуку

## sharing.ftl

take-it-on = Прийняти виклик
first-try-detail = Це поле дня ще не зіграно. Ця гра стане твоєю першою спробою.
show-file = Показати файл
game-of = Грає { $name }
game-of-nobody = Надіслана гра
score-to-beat = Треба побити: { $score }
beat-friend = { $name } відстає від тебе на { $points }!
beat-replay = Ти випереджаєш повтор на { $points }!
tied-friend = Ти і { $name }: нічия
tied-replay = Нічия з повтором
behind-friend = { $name } попереду на { $points }
behind-replay = Повтор попереду на { $points }
drop-unknown = Це не повтор, не поле й не набір задач: { $error }
drop-unusable = Не вдалося відкрити: { $error }
pack-added = Набір «{ $name }» додано до твоїх задач.
board-doubt = Про це поле: { $detail }
not-opened = Не вдалося відкрити { $path }: { $error }

## versus.ftl

mode-versus = Дуель
mode-caption-versus = ДУЕЛЬ
pitch-versus = Грай проти друга чи комп’ютера
two-players = Удвох
player-you = Ти
player-number = Гравець { $number }
rivals = Турнір
beat-first = Спершу переможи: { $name }
next-up = Далі: { $name }
rival-pip = Піп
habit-pip = Прибирає те, що ближче. Атакуй великими групами.
line-pip = Ой, а цей що робить?
rival-buzz = Базз
habit-buzz = Шле блоки потроху. Відбивай їх і готуй велику атаку.
line-buzz = Маєш хвилинку? А зараз?
rival-moss = Мосс
habit-moss = Спершу розбиває твої камені. Надішли одразу багато.
line-moss = Обожнюю копати.
rival-bruno = Бруно
habit-bruno = Бере найбільшу групу й не відкладає. Збери ланцюг.
line-bruno = Велика — моя!
rival-hazel = Гейзел
habit-hazel = Збирає чотири заряди й підриває. Атакуй до четвертого.
line-hazel = Ще один про запас.
rival-dash = Деш
habit-dash = Піднімає поле заради великих груп. Атакуй, поки воно високо.
line-dash = Вище! Швидше!
rival-echo = Ехо
habit-echo = Береже заряди для відповіді. Атакуй слабко, а потім сильно.
line-echo = Тільки після тебе.
rival-rex = Рекс
habit-rex = Береже заряди, доки твоє поле не виросте. Тримай його низько.
line-rex = Мені досить однієї помилки.
match-wins = { $count ->
    [one] { $count } перемога
    [few] { $count } перемоги
   *[many] { $count } перемог
}
press-to-join = Натисни, щоб грати
join-with-mouse = Грати мишею
join-to-go-on = Матч триватиме, коли будуть обидва гравці
choose-side = Натисни на геймпаді ліворуч або праворуч, щоб обрати бік
device-gamepad = Ґеймпад
device-keyboard = Клавіатура
device-mouse = Миша
handicap-caption = ФОРА
handicap-none = Немає
handicap-steps = Допомога +{ $steps }
handicap-offer = Допоможи слабшому гравцеві
handicap-effect = Ряди повільніші, атаки сильніші
ready = Готово
press-when-ready = Натисни { $key } для старту
round-caption = РАУНД
attacks-caption = АТАКИ
round-number = Раунд { $number }
final-round = Вирішальний раунд
match-point = Матчбол
attack-tip = Прибери { $size } або більше, щоб атакувати
cancel-tip = Атакуй, щоб відбити блоки над тобою
stone-tip = Прибирай блоки біля каменів, щоб їх розбити
raise = Підняти
blocks-cancelled = Відбито: { $count }
round-won = Перемога!
round-lost = Завалило
round-drawn = Нічия
match-won = Перемога твоя!
match-lost = Перемагає { $name }
match-won-by = Перемагає { $name }!
wins-between = Перемоги: { $left } – { $right }
match-drawn = Нічия
blocks-sent-caption = НАДІСЛАНО
best-attack-caption = МАКС. АТАКА
largest-pop-caption = МАКС. ХІД
record-against = Перемог над цим суперником: { $wins } із { $played }
rematch = Реванш
next-rival = Новий суперник
watch-match = Дивитися
couch-matches-caption = МАТЧІ ВДВОХ
matches-won = Перемог: { $wins } із { $played }
how-to-versus-1 = Надсилай блоки
how-to-versus-1-detail = Ряди в обох однакові. Великі групи й заряди шлють суперникові блоки, а ланцюги — найбільше.
how-to-versus-2 = Відбивай чужі
how-to-versus-2-detail = Блоки чекають і падають каменями. Камінь розбиває лише група поруч. Атакуй, щоб їх відбити.
how-to-versus-3 = Виграй два раунди
how-to-versus-3-detail = Повне поле програє. Атаки з часом сильнішають. «Підняти» додає ряд на твоє поле.

## errors.ftl

cannot-read = не вдається прочитати { $path }: { $cause }
cannot-write = не вдається записати { $path }: { $cause }
cannot-write-in = не вдається писати в { $path }: { $cause }
cannot-remove = не вдається видалити { $path }: { $cause }
cannot-set-aside = не вдається відкласти пошкоджений файл { $path }: { $cause }
cannot-use = не можна використати { $path }: { $cause }
io-not-found = не знайдено
io-denied = доступ заборонено
io-full = диск заповнено
io-other = відмова системи (помилка { $code })
replay-unplayable = ходи не відтворюються
foreign-file = { $kind ->
    [export] це не експорт і не тека даних Popfall
    [replay] це не файл повтору Popfall
    [score] це не файл результатів Popfall
   *[record] це не файл рекордів Popfall
}
restored = { $kind ->
    [score] відновлено останні цілі результати
   *[record] відновлено останні цілі рекорди
}
not-a-file = { $path } — тека, канал або пристрій, а не файл
too-large = файл { $path } завеликий: межа — { $limit }
newer-file = файл { $path } створено новішою версією Popfall, його не змінено
locked-file = інша копія Popfall не звільнила { $path }
open-elsewhere = ця гра відкрита в іншому вікні
settings-not-saved = параметри не зберігаються, доки не виправлено їхній файл: { $error }
cut-short = файл обрізано
extra-bytes = у кінці файлу зайві байти
bad-checksum = файл пошкоджено: контрольна сума не збігається
bad-contents = вміст недійсний
broken-link = це посилання на файл, якого немає
read-only = він лише для читання або це не файл
file-in-the-way = на місці теки є файл
no-place-for-save = усі місця для збережень зайнято
program-failed = збій програми { $program }
program-not-run = не вдається запустити { $program }
set-aside = { $cause }; його відкладено як { $name }
at-line = { $file }, рядок { $line }: { $message }
on-line = рядок { $line }: { $message }
not-utf-8 = збережи файл в UTF-8
not-toml = рядок має бути як `key = value` чи `[table]` або починатися з #
table-twice = ця таблиця вже є вище; перенеси ключі туди
key-twice = цей ключ уже задано вище
curly-quotes = лапки мають бути прямими, "ось так"
name-needs-quotes = назву з пробілом чи нелатинськими літерами треба взяти в лапки: `{ $fixed }`
heading-is-comment = `{ $text }` стоїть під `{ $heading }`, а це коментар; прибери # або весь той рядок, якщо ключ належить до таблиці вище
unreadable-line = не вдається прочитати `{ $text }`: { $reason }
set-twice = { $key } задано двічі
found-table = таблиця
found-list = список
must-be = { $key } — { $found }, а потрібно: { $wanted }
unknown-table = невідома таблиця `{ $name }`; { $hint }
unknown-table-in = невідома таблиця `{ $name }` у [{ $table }]; { $hint }
unknown-key = невідомий ключ `{ $name }`; { $hint }
unknown-key-in = невідомий ключ `{ $name }` у [{ $table }]; { $hint }
wanted-table = таблиця у вигляді [{ $table }]
wanted-milliseconds = ціле число мілісекунд від { $least } до { $most }
wanted-number = ціле число від { $least } до { $most }
wanted-no-dot = { $wanted }, без крапки
wanted-switch = true або false
wanted-text = текст у лапках
did-you-mean = можливо, `{ $nearest }`?
the-choices = варіанти: { $choices }
wanted-theme = { $themes } або назва теки в themes/
wanted-language = auto або код мови, наприклад de чи pt-BR
belongs-under = `{ $key }` має стояти під { $tables }
one-or-other = { $one } або { $other }
cannot-hold-settings = у { $path } не можна записати нові параметри
not-a-button = — не кнопка ґеймпада; { $hint }
not-a-key = — не клавіша; { $hint }
unknown-modifier = містить невідомий модифікатор; варіанти: Ctrl, Cmd, Alt, Shift
difficulty-name = назва складності `{ $name }` має містити від 1 до { $most } звичайних символів
too-many-difficulties = складностей у режимі може бути не більше ніж { $most }
level-unnamed = у { $table } потрібен рядок `level = N` з номером рівня
too-many-levels = рівнів у { $table } може бути не більше ніж { $most }
level-twice = { $table } змінює рівень { $level } двічі
difficulty-exists = у { $path } вже є складність `{ $name }`
cannot-edit-difficulty = файл { $path } записано так, що Popfall не може змінити `{ $name }`
binding-restored = { $key }: грі потрібна робоча кнопка, тому призначено { $given }
binding-taken = { $key }: { $first } зайнято іншою дією
pack-empty = тут немає жодного [[puzzle]]
too-many-puzzles = задач у наборі може бути не більше ніж { $most }
puzzle-without-board = ця задача не має `board`
unnamed-puzzle = Задача { $number }
board-empty = на цьому полі немає блоків
wanted-label = звичайні символи, не більше ніж { $most }
too-many-packs = наборів читається не більше ніж { $most }, тому { $path } і наступні пропущено
packs-full = у { $path } досягнуто межі наборів ({ $most })
nothing-playable = для жодної задачі в { $file } не знайдено розв’язку
same-board-as = поле те саме, що в `{ $name }`, задачу пропущено
not-clearable = розв’язку немає, задачу пропущено
no-line-found = розв’язку не знайдено, задачу пропущено; якщо знаєш його, вкажи `moves`
par-is = її ціль — { $par }, а не { $stated }
par-is-at-least = її ціль — щонайменше { $par }, а не { $stated }
par-not-found = способу набрати { $stated } не знайдено, тому її ціль — { $par }; якщо знаєш його, вкажи `moves`
moves-do-not-clear = ці `moves` не очищають поле
bad-board = це не поле зі сторонами від 2 до 64
not-text = { $file } — не текстовий файл
several-boards = у { $file } кілька полів ({ $count })
first-of-several = { $several }, це перше
no-board = тут немає поля
row-after-gap = цей ряд може починати нове поле або продовжувати попереднє; прибери пропуск або залиш одне поле
too-many-rows = рядів на полі — { $rows }, а сторони бувають від 2 до 64
block-floats = блок у клітинці { $cell } висить над порожньою клітинкою
upside-down = { $floats }; верхній ряд пишеться першим
numbered-columns = цей ряд — блоки або номери стовпців; номери видали, а якщо це блоки, постав над полем рядок `{ $size }`
numbered-rows = перший стовпець — блоки або номери рядів; номери видали, а якщо це блоки, постав над полем рядок `{ $size }`
not-a-cell = `{ $text }` — не клітинка: пиши від 1 до 10 або літеру, а для порожньої — крапку
ragged-row = ширина цього ряду — { $found }, а ряду в рядку { $other } — { $expected }
ambiguous-zero = незрозуміло, 0 — порожня клітинка чи колір; пиши порожні крапкою або рахуй кольори з 1
colors-end-at-9 = кольори за відліку з 0 закінчуються на 9, а в цьому ряду є 10 або A
eleventh-color = у цьому ряду одинадцятий колір, а їх може бути 10
letter-among-numbers = у цьому ряду літера після A, а решта кольорів — числа
number-among-letters = у цьому ряду число, а решта кольорів — літери
size-or-row = цей рядок — розмір або верхній ряд; розмір запиши як `{ $below }`, а якщо це ряд, постав над ним рядок `{ $whole }`
not-the-size = { $mistake }; і це не розмір поля нижче ({ $width }×{ $height }, кольорів: { $colors })
id-is-seed = це випадкове зерно, зрозуміле лише програмі Тетема; скопіюй ID з її меню Game > Specific
id-length = значень в ID — { $found }, а для { $width }x{ $height } потрібно { $needed }
id-color = в ID є `{ $value }`, а кольори йдуть від 1 до { $colors }
id-floats = в ID блок висить над порожньою клітинкою
id-start = ID починається з `{ $text }`, а має — як `8x12c5s2:`
id-range = в ID { $key } — { $value }, а потрібно від { $least } до { $most }
save-lacks-line = у цьому збереженні немає рядка { $key }
save-of-other-game = це збереження { $game }, а не Same Game
save-lacks-moves = у цьому збереженні бракує ходів
save-bad-move = `{ $text }` — не хід на цьому полі
save-after-move = це поле після ходу { $number } зі збереження, без очок
png-unreadable = PNG не читається
picture-missing = файлу немає
not-png = це { $format }, а не PNG
picture-too-large = сторона більша за { $most } пікс.
sound-rate = частота { $rate } Гц поза межами від { $least } до { $most }
sound-channels = каналів — { $channels }, а потрібно від 1 до { $most }
sound-too-long = звук довший за { $most } с
sound-empty = файл порожній
sound-unreadable = файл пошкоджено або це не WAV і не Ogg Vorbis
sound-changes = частота або канали змінюються посередині
sound-damaged = частину файлу пошкоджено або втрачено

## Links and the page

page-not-fetched = Не вдалося завантажити мову або шрифт. Перевірте з’єднання.
page-not-stored = Цей браузер не зберігає поступ: сховище заповнене або вимкнене. Грати можна далі.
standing = Рахунок: { $score }. Блоків: { $count }.
block-name = Колір { $color }, група з { $size }, стовпець { $column }, ряд { $row }
stone-name = Камінь, стовпець { $column }, ряд { $row }
previous = Попередній
next-one = Наступний
open-file = Відкрити файл
about-file = Повтор, поле або набір задач. Файл можна й перетягнути на сторінку.
about-import-on-page = Додає файл експорту до того, що є.
download = Зберегти
share = Поділитися
shared-dare = Зможете більше?
name-to-share = Це ім’я побачать друзі
unconfirmed = { $what } (не підтверджено)
link-refused = Не вдалося відкрити посилання: { $error }
not-shared = Не вдалося створити посилання: { $error }
link-none = у цьому тексті немає посилання Popfall
link-damaged = воно обрізане або змінене. Попросіть надіслати знову
link-newer = воно з новішої версії Popfall
link-unknown = { $link } не вказує на гру
link-too-long = воно задовге
link-no-score = у матчі немає рахунку, який можна побити
link-future = це поле дня ще не вийшло
wanted-address = вебадреса без # або ""
