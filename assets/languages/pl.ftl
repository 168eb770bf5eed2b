### Polish, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = Polski
language = Język
language-of-system = Automatycznie
language-japanese = Japoński
language-chinese = Chiński
language-no-font = { $language }: na tym komputerze brakuje czcionki, na przykład Noto, więc gra jest po angielsku.
language-not-offered = Nie ma języka „{ $code }”, więc użyto systemowego.
language-misnamed = Plik { $file } nie jest używany. Nazwij go kodem języka, np. nl.ftl.
language-faults = { $count ->
    [one] { $file }, { $fault }. Pominięto { $count } komunikat.
    [few] { $file }, { $fault }. Pominięto { $count } komunikaty.
   *[many] { $file }, { $fault }. Pominięto { $count } komunikatów.
}
language-syntax = wiersz { $line }: to nie jest poprawny Fluent
language-encoding = wiersz { $line }: zapisz plik jako UTF-8
language-unknown-name = wiersz { $line }: nie ma tu `{ $name }`

## coach.ftl

not-known-clearable = Nie wiadomo, czy tę planszę da się wyczyścić.
hint-cannot-clear = Planszy nie da się już wyczyścić, więc ta podpowiedź gra na punkty.
hint-lost = { $count ->
    [one] Planszy nie da się już wyczyścić. { $count } ruch temu się dało.
    [few] Planszy nie da się już wyczyścić. { $count } ruchy temu się dało.
   *[many] Planszy nie da się już wyczyścić. { $count } ruchów temu się dało.
}
hint-no-way-found = { $count ->
    [one] Trener nie widzi rozwiązania. Miał je { $count } ruch temu.
    [few] Trener nie widzi rozwiązania. Miał je { $count } ruchy temu.
   *[many] Trener nie widzi rozwiązania. Miał je { $count } ruchów temu.
}
rewind = Cofnij tam
outlook-clearable = Tak
outlook-impossible = Nie
outlook-unknown = Nie wiadomo

## common.ftl

back = Wróć
select = Wybierz
on = Wł.
off = Wył.
blocks = { $count ->
    [one] { $count } klocek
    [few] { $count } klocki
   *[many] { $count } klocków
}
mode-classic = Klasyczny
mode-arcade = Arcade
mode-rush = Rush
mode-caption-classic = KLASYCZNY
mode-caption-arcade = ARCADE
mode-caption-rush = RUSH

mode-climb = Wspinaczka
mode-caption-climb = WSPINACZKA
pitch-climb = Bierz atuty, osiągaj cele
tier = Stopień { $number }
stage-caption = ETAP
clicks-caption = RUCHY
retries-caption = POWTÓRKI
quota-caption = CEL
extra-click-caption = PREMIA PRZY
twist-caption = UTRUDNIENIE
next-twist-caption = NASTĘPNY ETAP
your-perks-caption = TWOJE ATUTY
best-click-caption = NAJLEPSZY RUCH
highest-stage = NAJWYŻSZY ETAP
tip-quota = Osiągnij cel, zanim skończą się ruchy
double-quota = Podwój cel, by mieć ruch więcej w następnym etapie
extra-click = Masz dodatkowy ruch
stage-passed = Etap zaliczony!
quota-missed = Cel nieosiągnięty
stage-again = Masz jeszcze jedną próbę
stage-and-quota = Etap { $stage }: cel { $quota }
choose-perk = Wybierz atut
give-up-perk = Wybierz, który oddać
run-won = Szczyt zdobyty
run-over = Koniec wspinaczki
all-stages-passed = Wszystkie etapy zaliczone
short-of-quota = Do celu zabrakło { $points }
perks-opened = Nowe atuty: { $count }
stages-to-open = Etapy do odblokowania tych atutów: { $count }
all-perks-open = Masz wszystkie atuty
tier-opened = Stopień { $number } odblokowany
win-to-open = Wygraj stopień { $number }, by odblokować { $next }
dial-stages = Etapy
dial-clicks = Ruchy
dial-quota = Pierwszy cel
dial-quota-growth = Wzrost celu
how-to-climb-1 = Osiągnij cel
how-to-climb-1-detail = Etap to dziesięć ruchów bez zegara. Duże grupy dają najwięcej i zostawiają ładunki.
how-to-climb-2 = Wybieraj atuty
how-to-climb-2-detail = Po każdym etapie jeden, najwyżej pięć. Ich mnożniki się łączą.
how-to-climb-3 = Osiem etapów
how-to-climb-3-detail = Cele rosną, a niektóre etapy mają utrudnienie. Raz możesz nie osiągnąć celu.
twist-stones = Z klockami wchodzą kamienie
twist-dull = Ten kolor nic nie daje
twist-fewer-clicks = 2 ruchy mniej
twist-extra-color = Jeden kolor więcej
twist-no-rows = Pole się nie uzupełnia
twist-no-repeats = Ten sam kolor z rzędu nic nie daje
perk-favorite = Ten kolor daje ×3
perk-even = Parzyste grupy od 6 wzwyż dają ×4
perk-tall = Grupy na 4 lub więcej rzędów dają ×3
perk-wide = Grupy na 4 lub więcej kolumn dają ×3
perk-floor = Grupy w dolnym rzędzie dają ×3
perk-finale = Ostatni ruch etapu daje ×7
perk-opener = Pierwsze 3 ruchy etapu dają ×3
perk-small = Grupy od 2 do 4 dostają +60
perk-large = Grupy od 7 wzwyż dają ×3
perk-overtime = 5 ruchów więcej w etapie
perk-stocked = Każdy etap zaczyna się z 4 bombami
perk-shrapnel = +8 za klocek zbity ładunkiem
perk-streak = Trzymaj się koloru: ×2, ×3, ×4 itd.
perk-fuse = Grupy równo 4 wybuchają jak krzyż
perk-thrift = Grupy 2 lub 3 są darmowe, 8 razy na etap
perk-hoard = Zachowaj ładunki: ×2 za jeden, ×3 za dwa itd.
perk-stairs = Coraz większe grupy: ×2, ×3, ×4 itd.
perk-magnet = W nowych rzędach jest dużo zbitego koloru
perk-sooner = Na ładunek trzeba 2 klocków mniej
perk-chain = Odpalaj ładunki: ×2 za jeden, ×3 za dwa itd.
perk-twin = Grupa tej wielkości co poprzednia daje ×4
perk-relay = Odpalony ładunek zostawia nowy krzyż
perk-variety = Kolor inny niż trzy ostatnie daje ×3
perk-echo = Dodaje najwyższe punkty bazowe etapu
perk-bombs = Krzyże stają się bombami, a bomby są ogromne
perk-refund = Ładunki są darmowe, 8 razy na etap
perk-risk = Wszystko daje ×3, ale 4 ruchy mniej
perk-purist = Jeden kolor mniej, ale 4 ruchy mniej
perk-growth = Każdy nowy ładunek daje +15 do dalszych ruchów
perk-combo = ×3, gdy naraz działają 3 inne atuty
difficulty-easy = Łatwy
difficulty-normal = Normalny
difficulty-hard = Trudny
difficulty-large = Duży
difficulty-changed = { $name } (zmien.)
label-daily = Dzienna
difficulty-monday = Poniedziałek
difficulty-tuesday = Wtorek
difficulty-wednesday = Środa
difficulty-thursday = Czwartek
label-puzzle = Zagadka
label-coach = Trener

## custom.ftl

custom = Własny
own-top-ten = Każdy zestaw wartości ma własne top 10.
more-in-config = Więcej wartości jest w pliku konfiguracji: zobacz Ustawienia.
play-saves-as = Graj zapisze te wartości jako „{ $name }”.
save = Zapisz
save-as = Zapisz nowy
delete = Usuń
delete-question = Usunąć tę trudność?
discard-question = Odrzucić zmiany?
discard-detail = Nie zapisano ich w żadnej trudności.
discard = Odrzuć
name-difficulty = Nazwij swoją trudność
name-is-taken = Ta nazwa jest zajęta
dial-width = Szerokość
dial-height = Wysokość
dial-colors = Kolory
dial-most-colors = Najwięcej kolorów
dial-pair-points = Punkty za parę
dial-clear-bonus = Premia za całość
dial-clearable-deals = Tylko rozwiązywalne
dial-levels-per-color = Poziomy na nowy kolor
dial-start-level = Pierwszy poziom
dial-column-interval = Czas na kolumnę
dial-row-interval = Czas na rząd
dial-speedup = Szybciej co poziom o
dial-strays = Szansa na przybłędę
dial-level-length = Długość poziomu
dial-attack = Siła ataków
dial-warning = Ostrzeżenie o ataku
dial-rounds = Rundy do wygranej
kept-rival = Rywal wybrany w menu: { $rival }
colors-caption = KOLORY
column-every = KOLUMNA CO
row-every = RZĄD CO
sample-pop = { $count ->
    [one] { $count } klocek daje { $points }
    [few] { $count } klocki dają { $points }
   *[many] { $count } klocków daje { $points }
}
suggested-name = Własny { $number }
deletion = „{ $name }” zniknie z menu i z pliku konfiguracji. Wyniki i zapisana gra zostaną.
difficulty-not-saved = Nie zmieniono twoich trudności: { $error }
file-settings = Pliki
open-config = Otwórz plik konfiguracji
about-config = Wszystkie zasady i ustawienia, każde z opisem. Usuń # przed wartością, by jej użyć.
open-data = Otwórz folder danych
about-data = Wyniki, zapisy i wyeksportowane powtórki oraz miejsce na własne motywy, dźwięki i zagadki.
transfer-settings = Transfer
export-progress = Eksportuj postępy
about-export = Jeden plik ze wszystkim, co mają gracze, na inny komputer lub przeglądarkę.
import-progress = Importuj postępy
about-import = Dodaje do tego, co masz. Upuść plik na okno albo włóż go do tego folderu i naciśnij tutaj.

## formats.ftl

thousands-separator = { "\u00A0" }
thousands-from = 10000
decimal-separator = ,
percentage = { $percent }%
seconds = { $seconds } s
first-weekday = 1
weekday = { $weekday ->
    [1] pn
    [2] wt
    [3] śr
    [4] cz
    [5] pt
    [6] sb
   *[7] nd
}
month-and-year = { $month ->
    [1] Styczeń
    [2] Luty
    [3] Marzec
    [4] Kwiecień
    [5] Maj
    [6] Czerwiec
    [7] Lipiec
    [8] Sierpień
    [9] Wrzesień
    [10] Październik
    [11] Listopad
   *[12] Grudzień
} { $year }
long-date = { $weekday ->
    [1] Poniedziałek
    [2] Wtorek
    [3] Środa
    [4] Czwartek
    [5] Piątek
    [6] Sobota
   *[7] Niedziela
}, { $day } { $month ->
    [1] stycznia
    [2] lutego
    [3] marca
    [4] kwietnia
    [5] maja
    [6] czerwca
    [7] lipca
    [8] sierpnia
    [9] września
    [10] października
    [11] listopada
   *[12] grudnia
}
short-date = { $day }.{ $month }.{ $year }

## help.ftl

arcade-scoring = Arcade: punkty
rush-charges = Rush: ładunki
how-to-classic-1 = Zbij grupę
how-to-classic-1-detail = Wybierz co najmniej dwa sąsiednie klocki jednego koloru. Im większa grupa, tym więcej wart jest każdy.
how-to-classic-2 = Reszta spada
how-to-classic-2-detail = Klocki spadają w lukę, a pusta kolumna zamyka się w lewo. Powstają nowe grupy.
how-to-classic-3 = Wyczyść planszę
how-to-classic-3-detail = Zbij wszystko, a dostaniesz dużą premię. Nie idzie? Cofnij ruchy albo poproś trenera o podpowiedź.
how-to-arcade-1 = Kolumny napierają
how-to-arcade-1-detail = Następna kolumna rośnie po lewej, a potem się wpycha. „Dorzuć” sprowadza ją od razu.
how-to-arcade-2 = Miej wolną kolumnę
how-to-arcade-2-detail = Zbijaj grupy, by zrobić miejsce. Jeśli czas minie, a nie ma pustej kolumny, gra się kończy.
how-to-arcade-3 = Przetrwaj poziom
how-to-arcade-3-detail = Po ostatniej kolumnie każda pusta daje premię. Potem robi się szybciej i bardziej kolorowo.
how-to-arcade-scoring-1 = Kolory mają wartość
how-to-arcade-scoring-1-detail = Każdy kolor jest wart tyle, ile jego liczba. Wielkość grupy i poziom to mnożą.
how-to-arcade-scoring-2 = Każdy klik kosztuje
how-to-arcade-scoring-2-detail = Celny czy nie, każdy klik na polu odbiera punkt. „Dorzuć” nic nie kosztuje.
how-to-arcade-scoring-3 = Uwaga na przybłędy
how-to-arcade-scoring-3-detail = Po kolumnie może spaść pojedynczy klocek. Może zająć pustą kolumnę, ale nigdy ostatnią.
how-to-rush-1 = Rzędy rosną
how-to-rush-1-detail = Pełna kolumna nie szkodzi. Gra kończy się, gdy cały rząd się nie mieści. „Podnieś” daje go od razu.
how-to-rush-2 = Zdobywaj ładunki
how-to-rush-2-detail = Duża grupa zostawia ładunek na wybranym klocku. Odpal go, kiedy chcesz, nawet samotny.
how-to-rush-3 = Twórz łańcuchy
how-to-rush-3-detail = Ładunek odpala te, w które trafi, a każdy mnoży punkty. Uzbieraj kilka.
how-to-rush-charges-1 = Krzyż
how-to-rush-charges-1-detail = Z dużej grupy. Czyści swój rząd i kolumnę.
how-to-rush-charges-2 = Bomba
how-to-rush-charges-2-detail = Z większej grupy. Niszczy klocki dookoła.
how-to-rush-charges-3 = Nova
how-to-rush-charges-3-detail = Z ogromnej grupy. Niszczy swój kolor i odpala wszystkie inne ładunki.

## keys.ftl

key-up = Góra
key-down = Dół
key-left = Lewo
key-right = Prawo
key-space = Spacja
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
pad-cross = Krzyżyk
pad-circle = Kółko
pad-square = Kwadrat
pad-triangle = Trójkąt

## menu.ftl

play = Graj
continue = Kontynuuj
new-game = Nowa gra
menu = Menu
daily-board = Plansza dnia
daily-invitation = Jedna dla wszystkich
try-next = Wypróbuj
game-number = Numer gry
top-10 = Top 10
how-to-play = Jak grać
settings = Ustawienia
quit = Wyjdź
config-broken = Plik konfiguracji ma błąd, więc nie jest używany w całości
leave-question = Zacząć nową grę?
leave-detail = Trwająca gra przepadnie, gdy wykonasz pierwszy ruch w nowej.
cancel = Anuluj
number-detail = Ten sam numer i trudność zawsze dają tę samą grę.
dealing = Szukam planszy do wyczyszczenia
waiting-for-disk = Czekam na dysk
quit-unsaved = Nie wszystko zapisano
quit-loses = Jeśli teraz wyjdziesz, stracisz to, czego jeszcze nie zapisano.
save-elsewhere = Zapisz gdzie indziej
quit-saved = Zapisano gdzie indziej
saved-elsewhere = Popfall przywróci to przy następnym uruchomieniu. Do tego czasu jest w { $path }
saved-for-now = Zwolnij miejsce i uruchom Popfall ponownie, zanim wyłączysz komputer.
best = Rekord: { $score }
streak = { $days ->
    [one] { $days } dzień z rzędu
    [few] { $days } dni z rzędu
   *[many] { $days } dni z rzędu
}
score-so-far = Wynik: { $score }
pitch-classic = Czyść planszę bez pośpiechu
pitch-arcade = Powstrzymaj kolumny
pitch-rush = Wysadzaj rzędy łańcuchami

## notices.ftl

not-saved = Nie udało się zapisać, ale możesz grać dalej: { $error }
caught-up = Wszystko jest już zapisane.
not-read = Błąd odczytu: { $error }
exported = Zapisano jako { $path }
imported = Zaimportowano: { $gains }
imported-for = Zaimportowano postępy: { $names }.
gain = { $kind ->
    [players] gracze +{ $count }
    [puzzles] rozwiązane zagadki +{ $count }
    [stars] gwiazdki +{ $count }
    [days] plansze dnia +{ $count }
    [games] gry +{ $count }
    [scores] wyniki +{ $count }
    [saves] zapisy +{ $count }
    [packs] zestawy zagadek +{ $count }
   *[difficulties] poziomy trudności +{ $count }
}
nothing-gained = Nic nowego: wszystko już tu jest.
brought-back = Przywrócono: { $names }
player-removed = Usunięto gracza { $name }. Można go przywrócić.
nothing-to-import = Nie ma nic do zaimportowania w { $path }
one-players-folder = to folder jednego gracza i nie wiadomo którego; zaimportuj cały folder danych
not-imported = Nie udało się zaimportować wszystkiego: { $error }
pack-problem = Twoje zagadki: { $problem }
config-warning = W config.toml: { $warning }
config-not-used = Plik konfiguracji ma błąd, więc nie jest używany w całości: { $error }
score-recovered = Twój ostatni wynik ({ $score }) jest w top 10 jako { $name }.
no-such-theme = Nie ma motywu „{ $theme }”, więc użyto wbudowanego.
theme-incomplete = Część motywu „{ $theme }” zastąpiono wbudowaną grafiką. { $faults }
not-resumed-gone = Tej gry już nie ma.
not-resumed-open-elsewhere = Ta gra jest otwarta w innym oknie Popfall. Wyjdź z niej tam, by grać tutaj.

## play.ftl

score-caption = WYNIK
blocks-left = ZOSTAŁO
to-beat = DO POBICIA
your-best-caption = TWÓJ REKORD
time-caption = CZAS
game-caption = GRA
from-file = Z pliku
level-caption = POZIOM
columns-caption = KOLUMNY
next-column = NASTĘPNA ZA
send = Dorzuć
level-ends = KONIEC ZA
clearable = DO ZBICIA?
thinking = Myślę
coach = Trener
pop = Zbij
skip = Pomiń
paused = Pauza
get-ready = Przygotuj się
level-complete = Poziom ukończony!
empty-column-bonus = Premia za puste kolumny
clear-level-bonus = Premia za puste pole
large-pop = Świetnie!
huge-pop = Rewelacja!
new-color = Nowy kolor!
level = Poziom { $number }
game-won = WYGRANA
game-over = KONIEC GRY
no-room = Brak miejsca! Opróżnij kolumnę, zanim minie czas
room-left = { $columns ->
    [one] Jeszcze tylko { $columns } pusta kolumna
    [few] Jeszcze tylko { $columns } puste kolumny
   *[many] Jeszcze tylko { $columns } pustych kolumn
}
ended-cleared = Plansza czysta: +{ $bonus }
ended-stuck = { $count ->
    [one] Został { $count } klocek, brak grup
    [few] Zostały { $count } klocki, brak grup
   *[many] Zostało { $count } klocków, brak grup
}
ended-no-column = Czas minął, brak pustej kolumny
tip-pop = Kliknij grupę co najmniej dwóch klocków jednego koloru
tip-pop-by-touch = Dotknij grupy co najmniej dwóch klocków jednego koloru
tip-pop-by-key = Wskaż co najmniej dwa klocki jednego koloru i naciśnij { $key }
tip-clear-all = Zbij wszystko za +1000. Cel daje trzecią gwiazdkę
tip-think-big = Duże grupy dają dużo więcej: zbieraj jeden kolor
tip-no-points = +0: para nie daje punktów, ale może połączyć inne klocki
tip-take-back = Zmiana planów? Prawy przycisk cofa ruch
tip-take-back-by-key = Zmiana planów? { $key } cofa ruch
tip-hint = Spróbuj zbić wszystko. „Podpowiedź” pyta trenera
tip-hint-by-key = Spróbuj zbić wszystko. { $key } prosi trenera o podpowiedź
tip-keep-room = Kolumn przybywa: zawsze miej jedną pustą
tip-earn = Duża grupa zostawia ładunek na wybranym klocku
tip-jump = Rzędy rosną: nie daj zapełnić pola
tip-jump-by-key = { $key } przeskakuje do największej grupy
tip-chain = Traf ładunkiem w ładunek, by pomnożyć punkty
tip-full-column = Pełna kolumna nie szkodzi: jej klocki spadają na najniższą
tip-send = Nie ma co zbić? Prawy przycisk dorzuca kolumnę
tip-send-by-key = Nie ma co zbić? { $key } dorzuca kolumnę

## puzzle-names.ftl

chapter-fall = Spadanie
lesson-fall = Zbij grupę, a klocki z góry spadną do nowych sąsiadów.
puzzle-fall-1 = Pierwszy krok
puzzle-fall-2 = Łatki
puzzle-fall-3 = Trzy wieżyczki
puzzle-fall-4 = Zapadnia
puzzle-fall-5 = Żołądź
puzzle-fall-6 = Skocznia
puzzle-fall-7 = Klosz
puzzle-fall-8 = Świeca
puzzle-fall-9 = Pod górę
puzzle-fall-10 = Totem
puzzle-fall-11 = Osuwisko
puzzle-fall-12 = Ul
chapter-close = Zwarte szyki
lesson-close = Opróżnij kolumnę, a luka się zamknie i połączy obie strony.
puzzle-close-1 = Podpórki
puzzle-close-2 = Kanapka
puzzle-close-3 = Suwak
puzzle-close-4 = Uścisk dłoni
puzzle-close-5 = Kretowisko
puzzle-close-6 = Hamak
puzzle-close-7 = Rozsuwanka
puzzle-close-8 = Bramka
puzzle-close-9 = Namiot
puzzle-close-10 = Akordeon
puzzle-close-11 = Prycze
puzzle-close-12 = Ścisk
chapter-picture = Obrazki
lesson-picture = Nagroda. Najpierw podziwiaj, potem zbijaj.
puzzle-picture-1 = Dom
puzzle-picture-2 = Serce
puzzle-picture-3 = Grzyb
puzzle-picture-4 = Truskawka
puzzle-picture-5 = Duch
puzzle-picture-6 = Kot
puzzle-picture-7 = Bałwan
puzzle-picture-8 = Żaglówka
puzzle-picture-9 = Tort
puzzle-picture-10 = Rakieta
puzzle-picture-11 = Kwiat
puzzle-picture-12 = Kaczka
chapter-order = Ty pierwszy
lesson-order = Kolejność ma znaczenie: zły ruch może być dobry chwilę później.
puzzle-order-1 = Jeszcze nie
puzzle-order-2 = Kolejka
puzzle-order-3 = Wjazd
puzzle-order-4 = Próg
puzzle-order-5 = Latarnia
puzzle-order-6 = Domino
puzzle-order-7 = Nogi stołu
puzzle-order-8 = Żabi skok
puzzle-order-9 = Igloo
puzzle-order-10 = Mechanizm
puzzle-order-11 = Stóg siana
puzzle-order-12 = Parada
chapter-strand = Nie do pary
lesson-strand = Nigdy nie zostawiaj jednego klocka danego koloru: nic go nie zbije.
puzzle-strand-1 = Rozbitek
puzzle-strand-2 = Dwa łuki
puzzle-strand-3 = Maruder
puzzle-strand-4 = Ostatni kurs
puzzle-strand-5 = Butelka
puzzle-strand-6 = Skarpetka
puzzle-strand-7 = Szalupa
puzzle-strand-8 = Żywopłot
puzzle-strand-9 = Iglica
puzzle-strand-10 = Owieczka
puzzle-strand-11 = Ogonek
puzzle-strand-12 = Most
chapter-wait = Cierpliwość
lesson-wait = Największa grupa trzyma wszystko na miejscu. Zostaw ją na później.
puzzle-wait-1 = Chwileczkę
puzzle-wait-2 = Kołyska
puzzle-wait-3 = Rusztowanie
puzzle-wait-4 = Bigos
puzzle-wait-5 = Zwornik
puzzle-wait-6 = Zaskórniak
puzzle-wait-7 = Strażnica
puzzle-wait-8 = Wolny ogień
puzzle-wait-9 = Żółw
puzzle-wait-10 = Dolina
puzzle-wait-11 = Kamerton
puzzle-wait-12 = Lodowiec
chapter-save = Skarbonka
lesson-save = Zbieraj jeden kolor, aż cały się połączy, i zbij go naraz.
puzzle-save-1 = Kieszonkowe
puzzle-save-2 = Zapas
puzzle-save-3 = Śnieżka
puzzle-save-4 = Skarb
puzzle-save-5 = Żniwa
puzzle-save-6 = Żyła złota
puzzle-save-7 = Szkatuła
puzzle-save-8 = Sroka
puzzle-save-9 = Miodek
puzzle-save-10 = Zbiornik
puzzle-save-11 = Odsetki
puzzle-save-12 = Kumulacja
chapter-meet = Daleko od siebie
lesson-meet = Jeden kolor ma tylko dwa klocki, na przeciwnych brzegach. Połącz je.
puzzle-meet-1 = Listy
puzzle-meet-2 = Dwie wieże
puzzle-meet-3 = Na odległość
puzzle-meet-4 = Balkon
puzzle-meet-5 = Randka
puzzle-meet-6 = Kolej
puzzle-meet-7 = Fosa
puzzle-meet-8 = Prom
puzzle-meet-9 = Wici
puzzle-meet-10 = Obóz
puzzle-meet-11 = Szańce
puzzle-meet-12 = Za górką
chapter-break = Rozstanie
lesson-break = Największej grupy nie zbijaj w całości. Zbij coś pod nią, by ją rozdzielić.
puzzle-break-1 = Rysa
puzzle-break-2 = Widełki
puzzle-break-3 = Uskok
puzzle-break-4 = Lawina
puzzle-break-5 = Łupina
puzzle-break-6 = Podkowa
puzzle-break-7 = Akwedukt
puzzle-break-8 = Układanka
puzzle-break-9 = Wstrząs
puzzle-break-10 = Lodołamacz
puzzle-break-11 = Ruiny
puzzle-break-12 = Kanion
chapter-key = Jedno wejście
lesson-key = Działa tylko jeden pierwszy ruch. Znajdź go, zanim zaczniesz.
puzzle-key-1 = Piwnica
puzzle-key-2 = Skrzynka
puzzle-key-3 = Piramida
puzzle-key-4 = Kłódka
puzzle-key-5 = Tylne schody
puzzle-key-6 = Drabinka
puzzle-key-7 = Wulkan
puzzle-key-8 = Nora
puzzle-key-9 = Cytadela
puzzle-key-10 = Hasło
puzzle-key-11 = Skarbiec
puzzle-key-12 = Luneta
chapter-master = Mistrzowie
lesson-master = Wyczyścić to połowa sukcesu. Droga do celu jest dobrze ukryta.
puzzle-master-1 = Serpentyna
puzzle-master-2 = Labirynt
puzzle-master-3 = Gambit
puzzle-master-4 = Koloseum
puzzle-master-5 = Obelisk
puzzle-master-6 = Mozaika
puzzle-master-7 = Twierdza
puzzle-master-8 = Katedra
puzzle-master-9 = Zikkurat
puzzle-master-10 = Gobelin
puzzle-master-11 = Dwa ognie
puzzle-master-12 = Szczyt

## puzzles.ftl

puzzles = Zagadki
puzzles-pitch = Małe plansze do wyczyszczenia
map = Mapa
par-caption = CEL
stars-caption = GWIAZDKI
puzzles-cleared = ROZWIĄZANE
at-par = CEL OSIĄGNIĘTY
next-puzzle = Następna
try-again = Jeszcze raz
chapter = Rozdział
all-stars = Masz wszystkie gwiazdki
puzzle-lost = Stąd nie da się wyczyścić. Cofnij lub zacznij od nowa.
puzzle-stranded = Został jeden klocek tego koloru. Cofnij lub zacznij od nowa.
puzzle-hinted = Z podpowiedzią ta próba daje jedną gwiazdkę.
reading-packs = Sprawdzam twoje zagadki
stars-of = { $all ->
    [one] { $earned } z { $all } gwiazdki
    [few] { $earned } z { $all } gwiazdek
   *[many] { $earned } z { $all } gwiazdek
}
start-here = Pierwszy raz? Zacznij tu
puzzle-title = { $chapter } { $number }: { $name }
to-unlock = Rozwiąż jeszcze { $more } w rozdziale „{ $before }”, by otworzyć ten.
chapter-opened = Nowy rozdział otwarty: { $name }
solved-above-par = Powyżej celu!
solved-at-par = Idealnie!
solved = Rozwiązane!
solved-with-hint = Bez podpowiedzi zdobędziesz więcej gwiazdek
short-of-par = Brakuje { $short } do celu i trzeciej gwiazdki
solved-with-no-hint = { $score ->
    [one] { $score } punkt, bez podpowiedzi
    [few] { $score } punkty, bez podpowiedzi
   *[many] { $score } punktów, bez podpowiedzi
}
how-to-puzzles-1 = Wyczyść planszę
how-to-puzzles-1-detail = Każdą zagadkę da się rozwiązać, a każdy rozdział uczy jednej rzeczy. Nie ma zegara.
how-to-puzzles-2 = Próbuj
how-to-puzzles-2-detail = Od razu wiesz, gdy planszy nie da się już wyczyścić. Cofanie i restart nic nie kosztują.
how-to-puzzles-3 = Zdobądź trzy gwiazdki
how-to-puzzles-3-detail = Jedna za rozwiązanie, dwie bez podpowiedzi, trzy za cel: najlepszy wynik przy czystej planszy.

## results.ftl

play-again = Jeszcze raz
new-best = Nowy rekord!
coach-is-playing = Trener gra na tej planszy
hints-bar-medal = Z podpowiedzią bez medalu
calendar = Kalendarz
copied = Skopiowano. Niczego nie zdradza, więc wklej, gdzie chcesz.
not-copied = Nie skopiowano. Spróbuj ponownie myszą lub klawiaturą.
not-played = Jeszcze nierozegrana
in-progress = W trakcie
past-day = Dawna plansza nie liczy się do serii.
todays-day = Zacznij ją dziś, by liczyła się do serii.
played-late = Rozegrana później
with-hints = Z podpowiedziami
records = Rekordy
no-records = Ukończ grę, a pojawią się tu twoje rekordy.
other-records = Następna strona
games-caption = GRY
time-played = CZAS GRY
best-score = NAJLEPSZY WYNIK
recent-average = ŚREDNIA Z 10 GIER
boards-cleared = CZYSTE PLANSZE
medals-caption = MEDALE
highest-level = NAJWYŻSZY POZIOM
longest-streak = NAJDŁUŻSZA SERIA
recent-scores = OSTATNIE WYNIKI
coach-scored = Wynik trenera: { $score }
first-try = Pierwsza próba: { $score }
share-of-coach = { $percent }% wyniku trenera ({ $coach })
shared-heading = Popfall: plansza dnia { $date }
largest-pop = Największa grupa: { $count }
days = { $count ->
    [one] { $count } dzień
    [few] { $count } dni
   *[many] { $count } dni
}
medal-bronze = Brąz
medal-silver = Srebro
medal-gold = Złoto
short-of-bronze = Do brązu brakuje { $short }
short-of-silver = Do srebra brakuje { $short }
short-of-gold = Do złota brakuje { $short }
bronze-caption = BRĄZ
silver-caption = SREBRO
gold-caption = ZŁOTO

## review.ftl

review = Analiza
review-as-hint = Analiza (podpowiedź)
nothing-to-review = Ta gra nie ma ruchów do analizy.
you = Ty
you-and-coach = Ty { $you } · Trener { $coach }
with-more-study = Po analizie: { $score }
move-of = Ruch { $number } z { $moves }
play-on = Graj od tego miejsca
watch-coach = Obejrzyj trenera
try-it = Spróbuj teraz ty
next-costly = Następny błąd
look-deeper = Szukaj głębiej
look-changed = Głębsza analiza zmieniła ocenę tego ruchu.
look-unchanged = Głębsza analiza nie znalazła nic nowego.
best-found = NAJLEPSZY ZNALEZIONY WYNIK
found-after-move = NAJLEPSZY WYNIK ZNALEZIONY PO RUCHU
plot-clearing-bonus = Premia za całość
studying = Analizuję
grade-unknown = Trudno ocenić
grade-best = Najlepszy znaleziony
grade-fair = Niezły ruch
grade-costly = Kosztowny ruch
grade-doubtful = Zapewne przegrywa
grade-losing = Ruch przegrywający
prospect-clearable = Do zbicia
prospect-impossible = Nie do zbicia
prospect-unknown = Nie wiadomo
comment-unstudied = Trener analizuje twoją grę.
comment-unknown = Trener mógł coś przeoczyć, więc to nie liczy się jako błąd. Spróbuj szukać głębiej.
comment-best = Trener nie widzi nic lepszego.
comment-figures = Najlepszy wynik, jaki widzi trener, spada z { $before } do { $after }.
comment-doubtful = Przed tym ruchem planszę dało się wyczyścić. Po nim trener nie widzi sposobu.
comment-losing = Przed tym ruchem planszę dało się wyczyścić. Po nim zawsze zostają klocki.
why-stranded = Został jeden klocek koloru { $color }, którego nic nie zbije.
why-stuck = { $left ->
    [one] Został { $left } klocek i żadnej grupy.
    [few] Zostały { $left } klocki i żadnej grupy.
   *[many] Zostało { $left } klocków i żadnej grupy.
}
why-trapped = { $count ->
    [one] Po tym ruchu nie da się już zbić { $count } przekreślonego klocka.
    [few] Po tym ruchu nie da się już zbić { $count } przekreślonych klocków.
   *[many] Po tym ruchu nie da się już zbić { $count } przekreślonych klocków.
}
why-split = To podzieliło grupę { $size } klocków koloru { $color } na { $larger } i { $smaller }.
why-too-soon = { $popped ->
    [one] Zbito { $popped } klocek koloru { $color }, które trener zbiera do grupy { $size }.
    [few] Zbito { $popped } klocki koloru { $color }, które trener zbiera do grupy { $size }.
   *[many] Zbito { $popped } klocków koloru { $color }, które trener zbiera do grupy { $size }.
}
why-smaller-pop = { $before ->
    [one] Trener zbiera { $before } klocek koloru { $color } w jedną grupę; po tym ruchu tylko { $after }.
    [few] Trener zbiera { $before } klocki koloru { $color } w jedną grupę; po tym ruchu tylko { $after }.
   *[many] Trener zbiera { $before } klocków koloru { $color } w jedną grupę; po tym ruchu tylko { $after }.
}
color-red = czerwonego
color-yellow = żółtego
color-blue = niebieskiego
color-green = zielonego
color-purple = fioletowego
color-orange = pomarańczowego
color-cyan = błękitnego
color-pink = różowego
color-white = białego
color-brown = brązowego

## rush.ftl

room-caption = MIEJSCE
full-in-caption = DO ZAPEŁNIENIA
best-chain-caption = ŁAŃCUCH
field-full = Brak miejsca na kolejny rząd
rank-caption = RANGA
next-rank = CEL: { $rank }
new-rank = Nowa ranga!
short-of-rank = Do rangi { $rank } brakuje { $short }
highest-rank = Najwyższa ranga
rank-rookie = Nowicjusz
rank-apprentice = Uczeń
rank-contender = Talent
rank-pro = Zawodowiec
rank-expert = Ekspert
rank-ace = As
rank-master = Mistrz
rank-legend = Legenda
pop-at-least = { $size } lub więcej
chain = Łańcuch ×{ $charges }
best-chain = Łańcuch ×{ $charges }
full = Pełno!
rows = { $count ->
    [one] { $count } rząd
    [few] { $count } rzędy
   *[many] { $count } rzędów
}
full-with-charge = Pełno! Odpal ładunek, szybko
full-with-no-charge = Pełno! Zrób miejsce przed kolejnym rzędem
rows-left-with-charge = { $rows ->
    [one] Miejsce tylko na { $rows } rząd: odpal ładunek
    [few] Miejsce tylko na { $rows } rzędy: odpal ładunek
   *[many] Miejsce tylko na { $rows } rzędów: odpal ładunek
}
rows-left = { $rows ->
    [one] Miejsce tylko na { $rows } rząd
    [few] Miejsce tylko na { $rows } rzędy
   *[many] Miejsce tylko na { $rows } rzędów
}
charge-cross = Krzyż
charge-bomb = Bomba
charge-nova = Nova
set-off-cross = Krzyż! Odpal, kiedy chcesz
set-off-bomb = Bomba! Odpal, kiedy chcesz
set-off-nova = Nova! Odpal, kiedy chcesz
effect-cross = Czyści swój rząd i kolumnę
effect-bomb = Niszczy klocki dookoła
effect-nova = Niszczy swój kolor i odpala ładunki

## scores.ftl

your-name = Wpisz swoje imię
unnamed-player = Gracz
players = Gracze
who-is-playing = Kto gra?
add-player = Dodaj gracza
bring-back = Przywróć
own-progress = Każdy ma własne gwiazdki i gry
removal-keeps = Usuniętego gracza można przywrócić
done = Gotowe
space = Spacja
erase = Skasuj
name-caption = IMIĘ
best-move = MAKS. GRUPA
left-caption = RESZTA
play-daily-first = Najpierw plansza dnia
no-scores = Nie ma jeszcze wyników. Pierwszy może być twój.
not-cleared = Niewyczyszczona
cleared = Wyczyszczona
cleared-unaided = Bez pomocy
pick-a-row = Wybierz wiersz, by obejrzeć powtórkę, lub ołówek, by zmienić imię albo usunąć
rename-entry = Zmień imię we wpisie
remove = Usuń
remove-question = Usunąć ten wpis?
edit = Zmień lub usuń
watch = Obejrzyj
last-game = Obejrzyj ostatnią
same-board = Ta sama plansza
play-this = Zagraj na niej
export = Eksportuj
step = Krok
no-replay = Brakuje powtórki tej gry.
other-rules = { $name } (inne zasady)
placed-best = { $score }: nowy rekord!
placed = { $score }: { $rank }. miejsce w top 10
removal = Wynik { $score } ({ $name }) zniknie z top 10, razem z powtórką.
game = Gra { $number }
take-backs-used = { $count ->
    [one] { $count } cofnięcie
    [few] { $count } cofnięcia
   *[many] { $count } cofnięć
}
hints-used = { $count ->
    [one] { $count } podpowiedź
    [few] { $count } podpowiedzi
   *[many] { $count } podpowiedzi
}

## settings.ftl

general-settings = Ogólne
board-settings = Plansza
more-settings = Więcej ustawień
fullscreen = Pełny ekran
sound = Dźwięk
volume = Głośność
music = Muzyka
theme = Motyw
grid = Siatka
reduced-motion = Mniej animacji
rumble = Wibracje
indicator = Pokazuj, czy da się wyczyścić (to pomoc)
auto-send = Arcade: dorzucaj, gdy nie ma co zbić
controls = Sterowanie
keyboard = KLAWIATURA
gamepad = PAD
press-now = Naciśnij
pick-a-binding = Wybierz klawisz lub przycisk, by go zmienić.
defaults = Przywróć domyślne
sound-on = Dźwięk włączony
sound-off = Dźwięk wyłączony
awaiting-key = Naciśnij klawisz dla „{ $action }” albo poczekaj, by anulować.
awaiting-button = Naciśnij przycisk dla „{ $action }” albo poczekaj, by anulować.
binding-needed = Gra potrzebuje tego do „{ $action }”. Najpierw przypisz tam coś innego.
theme-glossy = Błyszczący
theme-balls = Kulki
theme-contrast = Wysoki kontrast
action-up = Góra
action-down = Dół
action-left = Lewo
action-right = Prawo
action-next-group = Następna grupa
action-previous-group = Poprz. grupa
action-confirm = Zbij, zatwierdź
action-take-back = Cofnij
action-redo = Ponów
action-restart = Od nowa
action-send = Dorzuć / Podnieś
action-hint = Podpowiedź
action-pause = Pauza
action-mute = Wycisz

## sharing.ftl

take-it-on = Podejmij wyzwanie
first-try-detail = To plansza dnia, której jeszcze nie rozegrano. Ta gra będzie twoją pierwszą próbą.
show-file = Pokaż plik
game-of = Gra: { $name }
game-of-nobody = Udostępniona gra
score-to-beat = Do pobicia: { $score }
beat-friend = { $name } przegrywa z tobą o { $points }!
beat-replay = Pokonujesz powtórkę o { $points }!
tied-friend = Ty i { $name }: remis
tied-replay = Remis z powtórką
behind-friend = { $name } prowadzi o { $points }
behind-replay = Powtórka prowadzi o { $points }
drop-unknown = To nie powtórka, plansza ani zestaw zagadek: { $error }
drop-unusable = Nie udało się otworzyć: { $error }
pack-added = Zestaw „{ $name }” jest już wśród twoich zagadek.
board-doubt = O tej planszy: { $detail }
not-opened = Nie udało się otworzyć { $path }: { $error }

## versus.ftl

mode-versus = Pojedynek
mode-caption-versus = POJEDYNEK
pitch-versus = Zagraj z kimś lub z komputerem
two-players = 2 graczy
player-you = Ty
player-number = Gracz { $number }
rivals = Rywale
beat-first = Najpierw do pokonania: { $name }
next-up = Dalej: { $name }
rival-pip = Pip
habit-pip = Zbija to, co najbliżej. Atakuj dużymi grupami.
line-pip = O, a co robi ten?
rival-buzz = Buzz
habit-buzz = Wysyła po kilka klocków. Kasuj je i szykuj duży atak.
line-buzz = Masz chwilę? A teraz?
rival-moss = Moss
habit-moss = Najpierw rozbija twoje kamienie. Wyślij ich za dużo naraz.
line-moss = Uwielbiam kopać.
rival-bruno = Bruno
habit-bruno = Bierze największą grupę i nic nie odkłada. Zbuduj łańcuch.
line-bruno = Ta duża jest moja!
rival-hazel = Hazel
habit-hazel = Zbiera cztery ładunki i odpala. Atakuj przed czwartym.
line-hazel = Jeszcze jeden na później.
rival-dash = Dash
habit-dash = Podnosi pole dla większych grup. Atakuj, gdy jest wysoko.
line-dash = Wyżej! Szybciej!
rival-echo = Echo
habit-echo = Trzyma ładunki na kontrę. Atakuj słabo, a potem mocno.
line-echo = Ty zaczynasz. Nalegam.
rival-rex = Rex
habit-rex = Trzyma ładunki, aż twoje pole urośnie. Trzymaj je nisko.
line-rex = Wystarczy mi jeden błąd.
match-wins = { $count ->
    [one] { $count } wygrana
    [few] { $count } wygrane
   *[many] { $count } wygranych
}
press-to-join = Naciśnij, by dołączyć
join-with-mouse = Dołącz myszą
join-to-go-on = Mecz ruszy, gdy obie strony będą miały gracza
choose-side = Na padzie naciśnij w lewo lub w prawo, by wybrać stronę
device-gamepad = Pad
device-keyboard = Klawiatura
device-mouse = Mysz
handicap-caption = FORY
handicap-none = Brak
handicap-steps = Pomoc +{ $steps }
handicap-offer = Pomóż słabszemu graczowi
handicap-effect = Wolniejsze rzędy, silniejsze ataki
ready = Gotowe
press-when-ready = Naciśnij { $key }, by zacząć
round-caption = RUNDA
attacks-caption = ATAKI
round-number = Runda { $number }
final-round = Ostatnia runda
match-point = Runda meczowa
attack-tip = Zbij { $size } lub więcej, by wysłać klocki
cancel-tip = Atakuj, by skasować klocki nad sobą
stone-tip = Zbijaj obok kamieni, by je rozbić
raise = Podnieś
blocks-cancelled = Skasowano { $count }
round-won = Wygrana!
round-lost = Pełno
round-drawn = Remis
match-won = Wygrywasz!
match-lost = Wygrywa { $name }
match-won-by = Wygrywa { $name }!
wins-between = Wygrane: { $left } – { $right }
match-drawn = Remis
blocks-sent-caption = WYSŁANE
best-attack-caption = MAKS. ATAK
largest-pop-caption = MAKS. GRUPA
record-against = Wygrane z tym rywalem: { $wins } z { $played }
rematch = Rewanż
next-rival = Następny rywal
watch-match = Obejrzyj
couch-matches-caption = MECZE WE DWOJE
matches-won = Wygrane: { $wins } z { $played }
how-to-versus-1 = Wysyłaj klocki
how-to-versus-1-detail = Oba pola dostają te same rzędy. Duże grupy i ładunki wysyłają rywalowi klocki, a łańcuchy najwięcej.
how-to-versus-2 = Kasuj cudze
how-to-versus-2-detail = Klocki czekają i spadają jako kamienie, które rozbija tylko zbicie obok. Atakuj, by je skasować.
how-to-versus-3 = Wygraj dwie rundy
how-to-versus-3-detail = Pełne pole przegrywa. Ataki z czasem rosną w siłę. „Podnieś” dodaje rząd na twoje własne pole.

## errors.ftl

cannot-read = nie można odczytać { $path }: { $cause }
cannot-write = nie można zapisać { $path }: { $cause }
cannot-write-in = nie można zapisywać w { $path }: { $cause }
cannot-remove = nie można usunąć { $path }: { $cause }
cannot-set-aside = nie można odłożyć uszkodzonego pliku { $path }: { $cause }
cannot-use = nie można użyć { $path }: { $cause }
io-not-found = nie istnieje
io-denied = odmowa dostępu
io-full = dysk jest pełny
io-other = system odmówił (błąd { $code })
replay-unplayable = ruchów nie da się odtworzyć
foreign-file = { $kind ->
    [export] to nie jest eksport ani folder danych Popfall
    [replay] to nie jest plik powtórki Popfall
    [score] to nie jest plik wyników Popfall
   *[record] to nie jest plik rekordów Popfall
}
restored = { $kind ->
    [score] przywrócono ostatnie poprawne wyniki
   *[record] przywrócono ostatnie poprawne rekordy
}
not-a-file = { $path } to folder, potok lub urządzenie, a nie plik
too-large = plik { $path } jest za duży: limit to { $limit }
newer-file = plik { $path } pochodzi z nowszej wersji Popfall i pozostaje nietknięty
locked-file = inna kopia Popfall nie zwolniła { $path }
open-elsewhere = ta gra jest otwarta w innym oknie
settings-not-saved = ustawienia nie będą zapisywane do czasu naprawy konfiguracji: { $error }
cut-short = jest ucięty
extra-bytes = ma nadmiarowe bajty na końcu
bad-checksum = jest uszkodzony: suma kontrolna się nie zgadza
bad-contents = zawartość jest nieprawidłowa
broken-link = to dowiązanie do pliku, którego nie ma
read-only = jest tylko do odczytu lub nie jest plikiem
file-in-the-way = w miejscu folderu jest plik
no-place-for-save = wszystkie miejsca zapisu są zajęte
program-failed = błąd programu { $program }
program-not-run = nie można uruchomić { $program }
set-aside = { $cause }; odłożono go jako { $name }
at-line = { $file }, wiersz { $line }: { $message }
on-line = wiersz { $line }: { $message }
not-utf-8 = zapisz plik jako UTF-8
not-toml = wiersz musi mieć postać `key = value` lub `[table]` albo zaczynać się od #
table-twice = ta tabela jest już wyżej; przenieś tam jej klucze
key-twice = ten klucz jest już ustawiony wyżej
curly-quotes = cudzysłowy muszą być proste, "takie"
name-needs-quotes = nazwa ze spacją lub polską literą wymaga cudzysłowu: `{ $fixed }`
heading-is-comment = `{ $text }` jest pod `{ $heading }`, a to komentarz; usuń # albo cały ten wiersz, jeśli klucz należy do tabeli wyżej
unreadable-line = nie można odczytać `{ $text }`: { $reason }
set-twice = { $key } ustawiono dwa razy
found-table = tabela
found-list = lista
must-be = { $key } to { $found }, a oczekiwano: { $wanted }
unknown-table = nieznana tabela `{ $name }`; { $hint }
unknown-table-in = nieznana tabela `{ $name }` w [{ $table }]; { $hint }
unknown-key = nieznany klucz `{ $name }`; { $hint }
unknown-key-in = nieznany klucz `{ $name }` w [{ $table }]; { $hint }
wanted-table = tabela zapisana jako [{ $table }]
wanted-milliseconds = całkowita liczba milisekund od { $least } do { $most }
wanted-number = liczba całkowita od { $least } do { $most }
wanted-no-dot = { $wanted }, bez kropki
wanted-switch = true lub false
wanted-text = tekst w cudzysłowie
did-you-mean = czy chodziło o `{ $nearest }`?
the-choices = do wyboru: { $choices }
wanted-theme = { $themes } lub nazwa folderu w themes/
wanted-language = auto lub kod języka, np. de albo pt-BR
belongs-under = `{ $key }` powinno być pod { $tables }
one-or-other = { $one } lub { $other }
cannot-hold-settings = w { $path } nie da się zapisać nowych ustawień
not-a-button = nie jest przyciskiem pada; { $hint }
not-a-key = nie jest klawiszem; { $hint }
unknown-modifier = ma nieznany modyfikator; do wyboru: Ctrl, Cmd, Alt, Shift
difficulty-name = trudność `{ $name }` musi mieć nazwę od 1 do { $most } zwykłych znaków
too-many-difficulties = limit poziomów trudności w trybie to { $most }
level-unnamed = { $table } wymaga wiersza `level = N` wskazującego poziom
too-many-levels = limit poziomów w { $table } to { $most }
level-twice = { $table } zmienia poziom { $level } dwa razy
difficulty-exists = w { $path } jest już trudność `{ $name }`
cannot-edit-difficulty = zapis w { $path } nie pozwala Popfall zmienić `{ $name }`
binding-restored = { $key }: gra potrzebuje działającego przypisania, więc użyto { $given }
binding-taken = { $key }: { $first } zajmuje już inna akcja
pack-empty = nie ma tu żadnego [[puzzle]]
too-many-puzzles = limit zagadek w zestawie to { $most }
puzzle-without-board = ta zagadka nie ma `board`
unnamed-puzzle = Zagadka { $number }
board-empty = ta plansza nie ma klocków
wanted-label = zwykłe znaki, najwyżej { $most }
too-many-packs = limit zestawów to { $most }, więc pominięto { $path } i kolejne
packs-full = w { $path } osiągnięto limit zestawów ({ $most })
nothing-playable = nie znaleziono rozwiązania żadnej zagadki w { $file }
same-board-as = ma tę samą planszę co `{ $name }`, więc ją pominięto
not-clearable = nie ma rozwiązania, więc ją pominięto
no-line-found = nie znaleziono rozwiązania, więc ją pominięto; jeśli je znasz, podaj `moves`
par-is = jej cel to { $par }, a nie { $stated }
par-is-at-least = jej cel to co najmniej { $par }, a nie { $stated }
par-not-found = nie znaleziono sposobu na { $stated }, więc jej cel to { $par }; jeśli go znasz, podaj `moves`
moves-do-not-clear = te `moves` nie czyszczą planszy
bad-board = to nie jest plansza o bokach od 2 do 64
not-text = { $file } nie jest plikiem tekstowym
several-boards = { $file } zawiera więcej plansz ({ $count })
first-of-several = { $several }, a ta jest pierwsza
no-board = nie ma tu planszy
row-after-gap = ten rząd może zaczynać nową planszę albo należeć do poprzedniej; usuń przerwę lub zostaw jedną planszę
too-many-rows = liczba rzędów to { $rows }, a boki mają od 2 do 64
block-floats = klocek w komórce { $cell } wisi nad pustą komórką
upside-down = { $floats }; górny rząd ma być pierwszy
numbered-columns = ten rząd to klocki albo numery kolumn; numery usuń, a jeśli to klocki, dodaj nad planszą wiersz `{ $size }`
numbered-rows = pierwsza kolumna to klocki albo numery rzędów; numery usuń, a jeśli to klocki, dodaj nad planszą wiersz `{ $size }`
not-a-cell = `{ $text }` nie jest komórką: użyj 1–10 lub litery, a . dla pustej
ragged-row = ten rząd ma szerokość { $found }, a ten w wierszu { $other } ma { $expected }
ambiguous-zero = niejasne: 0 to pusta komórka albo kolor; oznacz puste przez . lub licz kolory od 1
colors-end-at-9 = kolory liczone od 0 kończą się na 9, a ten rząd ma 10 lub A
eleventh-color = ten rząd dodaje jedenasty kolor, a limit to 10
letter-among-numbers = ten rząd ma literę dalszą niż A, a inne kolory to liczby
number-among-letters = ten rząd ma liczbę, a inne kolory to litery
size-or-row = ten wiersz to rozmiar albo górny rząd; rozmiar zapisz jako `{ $below }`, a jeśli to rząd, dodaj nad nim wiersz `{ $whole }`
not-the-size = { $mistake }; nie jest to też rozmiar planszy poniżej ({ $width }×{ $height }, kolory: { $colors })
id-is-seed = to ziarno losowe, które zna tylko program Tathama; skopiuj ID z jego Game > Specific
id-length = liczba wartości w ID to { $found }, a { $width }x{ $height } wymaga { $needed }
id-color = ID zawiera `{ $value }`, a kolory są od 1 do { $colors }
id-floats = w ID klocek wisi nad pustą komórką
id-start = ID zaczyna się od `{ $text }`, a powinno jak `8x12c5s2:`
id-range = w ID { $key } to { $value }, a ma być od { $least } do { $most }
save-lacks-line = w tym zapisie brakuje wiersza { $key }
save-of-other-game = to zapis gry { $game }, a nie Same Game
save-lacks-moves = w tym zapisie brakuje części ruchów
save-bad-move = `{ $text }` nie jest ruchem na tej planszy
save-after-move = to plansza po ruchu { $number } z zapisu, bez punktów
png-unreadable = to nie jest czytelny PNG
picture-missing = brak pliku
not-png = to { $format }, a nie PNG
picture-too-large = bok przekracza { $most } px
sound-rate = częstotliwość { $rate } Hz nie mieści się między { $least } a { $most }
sound-channels = liczba kanałów to { $channels }, a nie od 1 do { $most }
sound-too-long = trwa dłużej niż { $most } s
sound-empty = jest pusty
sound-unreadable = jest uszkodzony albo to nie WAV ani Ogg Vorbis
sound-changes = częstotliwość lub kanały zmieniają się w trakcie
sound-damaged = część jest uszkodzona lub jej brakuje

## Links and the page

page-not-fetched = Nie udało się pobrać języka lub czcionki. Sprawdź połączenie.
page-not-stored = Ta przeglądarka nie zapisuje postępów: jej pamięć jest pełna lub wyłączona. Możesz grać dalej.
standing = Wynik: { $score }. Klocki: { $count }.
block-name = Kolor { $color }, grupa: { $size }, kolumna { $column }, rząd { $row }
stone-name = Kamień, kolumna { $column }, rząd { $row }
previous = Poprzedni
next-one = Następny
open-file = Otwórz plik
about-file = Powtórka, plansza lub zestaw zagadek. Możesz też upuścić plik na stronę.
about-import-on-page = Dodaje wyeksportowany plik do tego, co masz.
download = Pobierz
share = Udostępnij
shared-dare = Pobijesz ten wynik?
name-to-share = To imię zobaczą inni
unconfirmed = { $what } (bez potwierdzenia)
link-refused = Nie udało się otworzyć linku: { $error }
not-shared = Nie udało się utworzyć linku: { $error }
link-none = w tym tekście nie ma linku do gry Popfall
link-damaged = jest ucięty lub zmieniony. Poproś o niego ponownie
link-newer = pochodzi z nowszej wersji gry
link-unknown = { $link } nie wskazuje żadnej gry
link-too-long = jest za długi
link-no-score = mecz nie ma wyniku do pobicia
link-future = tej planszy dnia jeszcze nie ma
wanted-address = adres internetowy bez # albo ""
