### German, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = Deutsch
language = Sprache
language-of-system = Automatisch
language-japanese = Japanisch
language-chinese = Chinesisch
language-no-font = { $language } braucht eine Schrift, die auf diesem Computer fehlt, etwa eine Noto-Schrift. Das Spiel ist daher auf Englisch.
language-not-offered = Die Sprache „{ $code }“ gibt es nicht, daher gilt die des Systems.
language-misnamed = { $file } wird nicht verwendet. Benenne die Datei nach ihrem Sprachcode, etwa nl.ftl.
language-faults = { $count ->
    [one] { $file }, { $fault }. Dieser Text wird ausgelassen.
   *[other] { $file }, { $fault }. Insgesamt werden { $count } Texte ausgelassen.
}
language-syntax = Zeile { $line }: kein gültiges Fluent
language-encoding = Zeile { $line }: Speichere die Datei als UTF-8
language-unknown-name = Zeile { $line }: `{ $name }` gibt es hier nicht

## coach.ftl

not-known-clearable = Ob sich dieses Brett abräumen lässt, ist nicht bekannt.
hint-cannot-clear = Von hier lässt sich das Brett nicht abräumen, also spielt dieser Tipp auf Punkte.
hint-lost = { $count ->
    [one] Das Brett ist nicht mehr lösbar. Vor { $count } Zug war es das noch.
   *[other] Das Brett ist nicht mehr lösbar. Vor { $count } Zügen war es das noch.
}
hint-no-way-found = { $count ->
    [one] Der Coach findet keine Lösung. Vor { $count } Zug hatte er eine.
   *[other] Der Coach findet keine Lösung. Vor { $count } Zügen hatte er eine.
}
rewind = Zurückspulen
outlook-clearable = Ja
outlook-impossible = Nein
outlook-unknown = Unklar

## common.ftl

back = Zurück
select = Auswählen
on = An
off = Aus
blocks = { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
}
mode-classic = Klassisch
mode-arcade = Arcade
mode-rush = Rush
mode-caption-classic = KLASSISCH
mode-caption-arcade = ARCADE
mode-caption-rush = RUSH

mode-climb = Aufstieg
mode-caption-climb = AUFSTIEG
pitch-climb = Wähl Boni, schaff die Ziele
tier = Stufe { $number }
stage-caption = ETAPPE
clicks-caption = ZÜGE
retries-caption = VERSUCHE
quota-caption = ZIEL
extra-click-caption = EXTRAZUG BEI
twist-caption = HÜRDE
next-twist-caption = NÄCHSTE ETAPPE
your-perks-caption = DEINE BONI
best-click-caption = BESTER ZUG
highest-stage = HÖCHSTE ETAPPE
tip-quota = Erreiche das Ziel, bevor die Züge ausgehen
double-quota = Das doppelte Ziel bringt einen Extrazug in der nächsten Etappe
extra-click = Du bekommst einen Extrazug
stage-passed = Etappe geschafft!
quota-missed = Ziel verfehlt
stage-again = Du hast noch einen Versuch
stage-and-quota = Etappe { $stage }: Ziel { $quota }
choose-perk = Wähl einen Bonus
give-up-perk = Gib einen dafür ab
run-won = Lauf gewonnen
run-over = Lauf beendet
all-stages-passed = Du hast alle Etappen geschafft
short-of-quota = Zum Ziel fehlten { $points }
perks-opened = Neue Boni: { $count }
stages-to-open = Etappen bis zu diesen Boni: { $count }
all-perks-open = Alle Boni sind frei
tier-opened = Stufe { $number } ist frei
win-to-open = Gewinne Stufe { $number } für Stufe { $next }
dial-stages = Etappen
dial-clicks = Züge
dial-quota = Erstes Ziel
dial-quota-growth = Zielanstieg
how-to-climb-1 = Erreiche das Ziel
how-to-climb-1-detail = Pro Etappe hast du zehn Züge und keine Uhr. Große Gruppen bringen am meisten, dazu Ladungen.
how-to-climb-2 = Wähl Boni
how-to-climb-2-detail = Nimm nach jeder Etappe einen, bis zu fünf. Ihre Faktoren multiplizieren sich.
how-to-climb-3 = Acht Etappen
how-to-climb-3-detail = Die Ziele steigen, manche Etappen haben eine Hürde. Ein Ziel darfst du verfehlen.
twist-stones = Felsen steigen mit auf
twist-dull = Diese Farbe bringt nichts
twist-fewer-clicks = 2 Züge weniger
twist-extra-color = Eine Farbe mehr
twist-no-rows = Das Feld füllt sich nicht auf
twist-no-repeats = Zweimal dieselbe Farbe bringt nichts
perk-favorite = Diese Farbe zählt ×3
perk-even = Gerade Gruppen ab 6 zählen ×4
perk-tall = Gruppen ab 4 Reihen Höhe zählen ×3
perk-wide = Gruppen ab 4 Spalten Breite zählen ×3
perk-floor = Gruppen in der untersten Reihe zählen ×3
perk-finale = Der letzte Zug einer Etappe zählt ×7
perk-opener = Die ersten 3 Züge einer Etappe zählen ×3
perk-small = Gruppen von 2 bis 4 bekommen +60
perk-large = Gruppen ab 7 zählen ×3
perk-overtime = 5 Züge mehr pro Etappe
perk-stocked = Jede Etappe beginnt mit 4 Bomben
perk-shrapnel = +8 pro Stein, den eine Ladung abräumt
perk-streak = Bleib bei einer Farbe: ×2, ×3, ×4 usw.
perk-fuse = Vierergruppen zünden wie ein Kreuz
perk-thrift = Gruppen von 2 oder 3 kosten keinen Zug, 8-mal pro Etappe
perk-hoard = Spar Ladungen auf: ×2 für eine, ×3 für zwei usw.
perk-stairs = Immer größere Gruppen: ×2, ×3, ×4 usw.
perk-magnet = Neue Reihen haben viel von der geklickten Farbe
perk-sooner = Ladungen brauchen 2 Steine weniger
perk-chain = Zünde Ladungen: ×2 für eine, ×3 für zwei usw.
perk-twin = Gleiche Größe wie die letzte Gruppe zählt ×4
perk-relay = Eine Zündung hinterlässt ein neues Kreuz
perk-variety = Eine andere Farbe als die letzten drei zählt ×3
perk-echo = Addiert die besten Grundpunkte der Etappe
perk-bombs = Kreuze werden Bomben, und Bomben sind riesig
perk-refund = Ladungen kosten keinen Zug, 8-mal pro Etappe
perk-risk = Alles zählt ×3, aber 4 Züge weniger
perk-purist = Eine Farbe weniger, aber 4 Züge weniger
perk-growth = Jede neue Ladung gibt allen weiteren Zügen +15
perk-combo = ×3, wenn 3 andere Boni bei einem Zug wirken
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
difficulty-large = Groß
difficulty-changed = { $name } (geändert)
label-daily = Täglich
difficulty-monday = Montag
difficulty-tuesday = Dienstag
difficulty-wednesday = Mittwoch
difficulty-thursday = Donnerstag
label-puzzle = Rätsel
label-coach = Coach

## custom.ftl

custom = Eigene
own-top-ten = Jede Kombination hat ihre eigene Top 10.
more-in-config = Mehr Werte stehen in der Konfigurationsdatei: siehe Einstellungen.
play-saves-as = Spielen speichert die Werte als „{ $name }“.
save = Speichern
save-as = Als neu speichern
delete = Löschen
delete-question = Schwierigkeit löschen?
discard-question = Änderungen verwerfen?
discard-detail = Sie sind in keiner Schwierigkeit gespeichert.
discard = Verwerfen
name-difficulty = Benenne die Schwierigkeit
name-is-taken = Der Name ist vergeben
dial-width = Breite
dial-height = Höhe
dial-colors = Farben
dial-most-colors = Farben höchstens
dial-pair-points = Punkte für ein Paar
dial-clear-bonus = Abräumbonus
dial-clearable-deals = Nur lösbare Bretter
dial-levels-per-color = Level je neue Farbe
dial-start-level = Startlevel
dial-column-interval = Zeit je Spalte
dial-row-interval = Zeit je Reihe
dial-speedup = Je Level schneller um
dial-strays = Chance auf Irrläufer
dial-level-length = Länge eines Levels
dial-attack = Angriffsstärke
dial-warning = Vorwarnzeit
dial-rounds = Runden zum Sieg
kept-rival = Gegner wie im Menü gewählt: { $rival }
colors-caption = FARBEN
column-every = SPALTE ALLE
row-every = REIHE ALLE
sample-pop = { $count ->
    [one] { $count } Stein bringt { $points }
   *[other] { $count } Steine bringen { $points }
}
suggested-name = Eigene { $number }
deletion = „{ $name }“ verschwindet aus dem Menü und der Konfigurationsdatei. Ergebnisse und Spielstand bleiben.
difficulty-not-saved = Deine Schwierigkeiten wurden nicht geändert: { $error }
file-settings = Dateien
open-config = Konfigurationsdatei öffnen
about-config = Alle Regeln und Einstellungen, jeweils mit einer Notiz. Entferne das # vor einem Wert, um ihn zu nutzen.
open-data = Datenordner öffnen
about-data = Ergebnisse, Spielstände und exportierte Replays, und der Ort für eigene Designs, Töne und Rätsel.
transfer-settings = Umzug
export-progress = Fortschritt exportieren
about-export = Eine Datei mit allem von allen Spielern, für einen anderen Computer oder Browser.
import-progress = Fortschritt importieren
about-import = Ergänzt, was hier ist. Zieh die Datei ins Fenster, oder leg sie in diesen Ordner und drück hier.

## formats.ftl

thousands-separator = .
thousands-from = 1000
decimal-separator = ,
percentage = { $percent } %
seconds = { $seconds } s
first-weekday = 1
weekday = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
month-and-year = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
long-date = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}, { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
short-date = { $day }.{ $month }.{ $year }

## help.ftl

arcade-scoring = Arcade: Punkte
rush-charges = Rush: Ladungen
how-to-classic-1 = Spreng eine Gruppe
how-to-classic-1-detail = Wähle zwei oder mehr Steine einer Farbe, die sich berühren. Je größer die Gruppe, desto mehr zählt jeder.
how-to-classic-2 = Der Rest fällt
how-to-classic-2-detail = Steine fallen in die Lücke, und leere Spalten schließen sich nach links. Neue Gruppen entstehen.
how-to-classic-3 = Räum das Brett ab
how-to-classic-3-detail = Bleibt kein Stein, gibt es einen großen Bonus. Du steckst fest? Nimm Züge zurück oder frag den Coach.
how-to-arcade-1 = Spalten rücken nach
how-to-arcade-1-detail = Die nächste Spalte wächst links und schiebt sich dann hinein. „Nachschub“ holt sie sofort.
how-to-arcade-2 = Halt eine Spalte frei
how-to-arcade-2-detail = Spreng Gruppen, um Platz zu schaffen. Läuft die Zeit ohne leere Spalte ab, ist das Spiel aus.
how-to-arcade-3 = Übersteh das Level
how-to-arcade-3-detail = Nach der letzten Spalte bringt jede leere einen Bonus. Dann wird es schneller und bunter.
how-to-arcade-scoring-1 = Jede Farbe zählt anders
how-to-arcade-scoring-1-detail = Jede Farbe zählt so viel wie ihre Zahl. Größe und Level vervielfachen das.
how-to-arcade-scoring-2 = Jeder Klick kostet
how-to-arcade-scoring-2-detail = Treffer oder nicht: Jeder Klick ins Feld kostet einen Punkt. „Nachschub“ ist gratis.
how-to-arcade-scoring-3 = Achte auf Irrläufer
how-to-arcade-scoring-3-detail = Nach einer Spalte kann ein Einzelstein fallen. Er kann eine leere Spalte belegen, aber nie die letzte.
how-to-rush-1 = Reihen steigen
how-to-rush-1-detail = Eine volle Spalte schadet nicht. Schluss ist, wenn keine ganze Reihe mehr passt. „Heben“ holt sofort eine.
how-to-rush-2 = Verdien Ladungen
how-to-rush-2-detail = Eine große Gruppe hinterlässt eine Ladung auf dem gewählten Stein. Zünde sie, wann du willst, auch allein.
how-to-rush-3 = Bilde Ketten
how-to-rush-3-detail = Eine Ladung zündet alle, die sie trifft, und jede vervielfacht die Punkte. Spar dir welche auf.
how-to-rush-charges-1 = Kreuz
how-to-rush-charges-1-detail = Aus einer großen Gruppe. Räumt seine Reihe und seine Spalte ab.
how-to-rush-charges-2 = Bombe
how-to-rush-charges-2-detail = Aus einer größeren Gruppe. Räumt alle Steine ringsum ab.
how-to-rush-charges-3 = Nova
how-to-rush-charges-3-detail = Aus einer riesigen Gruppe. Räumt ihre Farbe ab und zündet alle anderen Ladungen.

## keys.ftl

key-up = Hoch
key-down = Runter
key-left = Links
key-right = Rechts
key-space = Leertaste
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Rücktaste
key-insert = Einfg
key-delete = Entf
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-ctrl = Strg
key-shift = Shift
pad-cross = Kreuz
pad-circle = Kreis
pad-square = Quadrat
pad-triangle = Dreieck

## menu.ftl

play = Spielen
continue = Weiter
new-game = Neues Spiel
menu = Menü
daily-board = Tagesbrett
daily-invitation = Ein Brett für alle
try-next = Probier mal
game-number = Spielnummer
top-10 = Top 10
how-to-play = Anleitung
settings = Einstellungen
quit = Beenden
config-broken = Die Konfigurationsdatei hat einen Fehler und gilt nicht vollständig
leave-question = Neues Spiel starten?
leave-detail = Mit deinem ersten Zug im neuen Spiel gibst du das laufende auf.
cancel = Abbrechen
number-detail = Gleiche Nummer und Schwierigkeit ergeben immer dasselbe Spiel.
dealing = Suche ein lösbares Brett
waiting-for-disk = Warte auf den Datenträger
quit-unsaved = Nicht alles ist gespeichert
quit-loses = Wenn du jetzt beendest, geht verloren, was noch nicht gespeichert ist.
save-elsewhere = Woanders speichern
quit-saved = Woanders gespeichert
saved-elsewhere = Popfall holt es beim nächsten Start zurück. Bis dahin liegt es in { $path }
saved-for-now = Schaffe Platz und starte Popfall neu, bevor du den Computer ausschaltest.
best = Rekord { $score }
streak = { $days ->
    [one] { $days } Tag in Folge
   *[other] { $days } Tage in Folge
}
score-so-far = Punkte: { $score }
pitch-classic = Räum in Ruhe das Brett ab
pitch-arcade = Halt die Spalten auf
pitch-rush = Spreng Reihen mit Ketten

## notices.ftl

not-saved = Speichern fehlgeschlagen, aber du kannst weiterspielen: { $error }
caught-up = Jetzt ist alles gespeichert.
not-read = Lesen fehlgeschlagen: { $error }
exported = Gespeichert als { $path }
imported = Importiert: { $gains }
imported-for = Fortschritt von { $names } importiert.
gain = { $kind ->
    [players] Spieler +{ $count }
    [puzzles] gelöste Rätsel +{ $count }
    [stars] Sterne +{ $count }
    [days] Tagesbretter +{ $count }
    [games] Spiele +{ $count }
    [scores] Top-10-Einträge +{ $count }
    [saves] Spielstände +{ $count }
    [packs] Rätselpakete +{ $count }
   *[difficulties] Schwierigkeiten +{ $count }
}
nothing-gained = Nichts Neues: Das ist alles schon hier.
brought-back = Zurückgeholt: { $names }
player-removed = { $name } ist entfernt und lässt sich zurückholen.
nothing-to-import = Nichts zu importieren in { $path }
one-players-folder = der Ordner gehört einem Spieler und sagt nicht, welchem; importiere den ganzen Datenordner
not-imported = Nicht alles wurde importiert: { $error }
pack-problem = Deine Rätsel: { $problem }
config-warning = In config.toml: { $warning }
config-not-used = Die Konfigurationsdatei hat einen Fehler und gilt nicht vollständig: { $error }
score-recovered = Dein letztes Ergebnis ({ $score }) steht unter { $name } in den Top 10.
no-such-theme = Das Design „{ $theme }“ gibt es nicht, daher siehst du das eingebaute.
theme-incomplete = Eingebaute Grafik ersetzt einen Teil von „{ $theme }“. { $faults }
not-resumed-gone = Dieses Spiel ist nicht mehr da.
not-resumed-open-elsewhere = Dieses Spiel ist in einem anderen Popfall-Fenster offen. Verlass es dort, um hier weiterzuspielen.

## play.ftl

score-caption = PUNKTE
blocks-left = STEINE ÜBRIG
to-beat = ZU SCHLAGEN
your-best-caption = DEIN REKORD
time-caption = ZEIT
game-caption = SPIEL
from-file = Aus Datei
level-caption = LEVEL
columns-caption = SPALTEN
next-column = NÄCHSTE IN
send = Nachschub
level-ends = LEVELENDE
clearable = LÖSBAR?
thinking = Überlege
coach = Coach
pop = Sprengen
skip = Weiter
paused = Pause
get-ready = Mach dich bereit
level-complete = Level geschafft!
empty-column-bonus = Bonus für leere Spalten
clear-level-bonus = Bonus für leeres Feld
large-pop = Super!
huge-pop = Wahnsinn!
new-color = Neue Farbe!
level = Level { $number }
game-won = GEWONNEN
game-over = SPIEL VORBEI
no-room = Kein Platz! Leer eine Spalte, bevor die Zeit abläuft
room-left = { $columns ->
    [one] Nur noch { $columns } leere Spalte
   *[other] Nur noch { $columns } leere Spalten
}
ended-cleared = Brett abgeräumt: +{ $bonus }
ended-stuck = { $count ->
    [one] { $count } Stein übrig, keine Gruppe
   *[other] { $count } Steine übrig, keine Gruppe
}
ended-no-column = Zeit um, keine Spalte frei
tip-pop = Klick auf zwei oder mehr Steine einer Farbe
tip-pop-by-touch = Tipp auf zwei oder mehr Steine einer Farbe
tip-pop-by-key = Ziel auf zwei oder mehr Steine einer Farbe und drück { $key }
tip-clear-all = Alles abräumen bringt +1.000, das Ziel den dritten Stern
tip-think-big = Große Gruppen bringen viel mehr: Spar eine Farbe auf
tip-no-points = +0: Ein Paar bringt nichts, kann aber andere verbinden
tip-take-back = Anders überlegt? Rechtsklick nimmt einen Zug zurück
tip-take-back-by-key = Anders überlegt? { $key } nimmt einen Zug zurück
tip-hint = Lass möglichst keinen Stein übrig. „Tipp“ fragt den Coach
tip-hint-by-key = Lass möglichst keinen Stein übrig. { $key } fragt den Coach
tip-keep-room = Es kommen immer mehr Spalten: Halt stets eine frei
tip-earn = Eine große Gruppe hinterlässt eine Ladung auf dem gewählten Stein
tip-jump = Die Reihen steigen: Lass das Feld nicht volllaufen
tip-jump-by-key = { $key } springt zur größten Gruppe
tip-chain = Triff eine Ladung mit einer anderen: Das vervielfacht die Punkte
tip-full-column = Eine volle Spalte schadet nicht: Ihre Blöcke fallen auf die niedrigste
tip-send = Nichts zu sprengen? Rechtsklick holt die nächste Spalte
tip-send-by-key = Nichts zu sprengen? { $key } holt die nächste Spalte

## puzzle-names.ftl

chapter-fall = Freier Fall
lesson-fall = Spreng eine Gruppe: Die Steine darüber fallen und treffen neue Nachbarn.
puzzle-fall-1 = Erster Fall
puzzle-fall-2 = Flickwerk
puzzle-fall-3 = Drei Türmchen
puzzle-fall-4 = Falltür
puzzle-fall-5 = Eichel
puzzle-fall-6 = Schanze
puzzle-fall-7 = Glasglocke
puzzle-fall-8 = Kerze
puzzle-fall-9 = Bergauf
puzzle-fall-10 = Totem
puzzle-fall-11 = Erdrutsch
puzzle-fall-12 = Bienenstock
chapter-close = Aufrücken
lesson-close = Leer eine Spalte: Die Lücke schließt sich und verbindet beide Seiten.
puzzle-close-1 = Buchstützen
puzzle-close-2 = Sandwich
puzzle-close-3 = Reißverschluss
puzzle-close-4 = Handschlag
puzzle-close-5 = Maulwurf
puzzle-close-6 = Hängematte
puzzle-close-7 = Schiebetür
puzzle-close-8 = Torpfosten
puzzle-close-9 = Zelt
puzzle-close-10 = Akkordeon
puzzle-close-11 = Etagenbett
puzzle-close-12 = Gedränge
chapter-picture = Bilderbuch
lesson-picture = Zur Belohnung: erst bewundern, dann sprengen.
puzzle-picture-1 = Haus
puzzle-picture-2 = Herz
puzzle-picture-3 = Pilz
puzzle-picture-4 = Erdbeere
puzzle-picture-5 = Gespenst
puzzle-picture-6 = Katze
puzzle-picture-7 = Schneemann
puzzle-picture-8 = Segelboot
puzzle-picture-9 = Torte
puzzle-picture-10 = Rakete
puzzle-picture-11 = Blume
puzzle-picture-12 = Ente
chapter-order = Nach dir
lesson-order = Die Reihenfolge zählt: Was jetzt verliert, kann einen Zug später stimmen.
puzzle-order-1 = Noch nicht
puzzle-order-2 = Schlange
puzzle-order-3 = Auffahrt
puzzle-order-4 = Türschwelle
puzzle-order-5 = Laterne
puzzle-order-6 = Domino
puzzle-order-7 = Tischbeine
puzzle-order-8 = Bockspringen
puzzle-order-9 = Iglu
puzzle-order-10 = Uhrwerk
puzzle-order-11 = Heuhaufen
puzzle-order-12 = Parade
chapter-strand = Einzelgänger
lesson-strand = Lass nie nur einen Stein einer Farbe übrig: Nichts kann ihn sprengen.
puzzle-strand-1 = Gestrandet
puzzle-strand-2 = Doppelbogen
puzzle-strand-3 = Nachzügler
puzzle-strand-4 = Letzter Bus
puzzle-strand-5 = Milchflasche
puzzle-strand-6 = Einzelsocke
puzzle-strand-7 = Rettungsboot
puzzle-strand-8 = Irrgarten
puzzle-strand-9 = Turmspitze
puzzle-strand-10 = Verirrtes Schaf
puzzle-strand-11 = Schlusslicht
puzzle-strand-12 = Zugbrücke
chapter-wait = Geduld
lesson-wait = Die größte Gruppe hält alles an seinem Platz. Heb sie für später auf.
puzzle-wait-1 = Moment mal
puzzle-wait-2 = Wiege
puzzle-wait-3 = Gerüst
puzzle-wait-4 = Schmortopf
puzzle-wait-5 = Schlussstein
puzzle-wait-6 = Notgroschen
puzzle-wait-7 = Wachturm
puzzle-wait-8 = Köcheln
puzzle-wait-9 = Schildkröte
puzzle-wait-10 = Tiefes Tal
puzzle-wait-11 = Stimmgabel
puzzle-wait-12 = Gletscher
chapter-save = Sparschwein
lesson-save = Spar eine Farbe auf, bis alles verbunden ist, und nimm sie auf einmal.
puzzle-save-1 = Taschengeld
puzzle-save-2 = Rücklage
puzzle-save-3 = Schneeball
puzzle-save-4 = Hort
puzzle-save-5 = Ernte
puzzle-save-6 = Goldmine
puzzle-save-7 = Kassette
puzzle-save-8 = Elster
puzzle-save-9 = Honigtopf
puzzle-save-10 = Stausee
puzzle-save-11 = Zinsen
puzzle-save-12 = Jackpot
chapter-meet = Weit entfernt
lesson-meet = Eine Farbe hat nur zwei Steine, an beiden Rändern. Bring sie zusammen.
puzzle-meet-1 = Brieffreunde
puzzle-meet-2 = Zwei Türme
puzzle-meet-3 = Ferngespräch
puzzle-meet-4 = Balkon
puzzle-meet-5 = Rendezvous
puzzle-meet-6 = Eisenbahn
puzzle-meet-7 = Burggraben
puzzle-meet-8 = Fähre
puzzle-meet-9 = Leuchtfeuer
puzzle-meet-10 = Basislager
puzzle-meet-11 = Wälle
puzzle-meet-12 = Über den Berg
chapter-break = Trennung
lesson-break = Die größte Gruppe darf nicht am Stück weg. Spreng darunter, um sie zu teilen.
puzzle-break-1 = Haarriss
puzzle-break-2 = Astgabel
puzzle-break-3 = Verwerfung
puzzle-break-4 = Lawine
puzzle-break-5 = Nussknacker
puzzle-break-6 = Hufeisen
puzzle-break-7 = Aquädukt
puzzle-break-8 = Puzzleteil
puzzle-break-9 = Erdbeben
puzzle-break-10 = Eisbrecher
puzzle-break-11 = Alte Ruinen
puzzle-break-12 = Schlucht
chapter-key = Nur ein Weg
lesson-key = Nur ein erster Zug führt zum Ziel. Finde ihn, bevor du sprengst.
puzzle-key-1 = Kellertür
puzzle-key-2 = Briefkasten
puzzle-key-3 = Pyramide
puzzle-key-4 = Schloss
puzzle-key-5 = Hintertreppe
puzzle-key-6 = Feuerleiter
puzzle-key-7 = Vulkan
puzzle-key-8 = Fuchsbau
puzzle-key-9 = Zitadelle
puzzle-key-10 = Passwort
puzzle-key-11 = Tresor
puzzle-key-12 = Sternwarte
chapter-master = Meisterklasse
lesson-master = Abräumen ist nur die Hälfte. Der Weg zum Ziel ist gut versteckt.
puzzle-master-1 = Serpentine
puzzle-master-2 = Labyrinth
puzzle-master-3 = Gambit
puzzle-master-4 = Kolosseum
puzzle-master-5 = Obelisk
puzzle-master-6 = Mosaik
puzzle-master-7 = Festung
puzzle-master-8 = Kathedrale
puzzle-master-9 = Zikkurat
puzzle-master-10 = Gobelin
puzzle-master-11 = Kreuzfeuer
puzzle-master-12 = Gipfel

## puzzles.ftl

puzzles = Rätsel
puzzles-pitch = Kleine Bretter zum Knobeln
map = Karte
par-caption = ZIEL
stars-caption = STERNE
puzzles-cleared = GELÖST
at-par = ZIEL ERREICHT
next-puzzle = Nächstes Rätsel
try-again = Noch mal
chapter = Kapitel
all-stars = Alle Sterne sind dein
puzzle-lost = Von hier nicht mehr lösbar. Nimm Züge zurück oder starte neu.
puzzle-stranded = Ein Stein seiner Farbe bleibt allein. Nimm zurück oder starte neu.
puzzle-hinted = Mit Tipp bringt dieser Versuch einen Stern.
reading-packs = Prüfe deine Rätsel
stars-of = { $all ->
    [one] { $earned } von { $all } Stern
   *[other] { $earned } von { $all } Sternen
}
start-here = Neu? Fang hier an
puzzle-title = { $chapter } { $number }: { $name }
to-unlock = Löse noch { $more } in „{ $before }“, um dieses Kapitel zu öffnen.
chapter-opened = Ein neues Kapitel ist offen: { $name }
solved-above-par = Ziel übertroffen!
solved-at-par = Perfekt!
solved = Gelöst!
solved-with-hint = Löse es ohne Tipp für mehr Sterne
short-of-par = Noch { $short } bis zum Ziel und zum dritten Stern
solved-with-no-hint = { $score ->
    [one] { $score } Punkt, ohne Tipp
   *[other] { $score } Punkte, ohne Tipp
}
how-to-puzzles-1 = Räum das Brett ab
how-to-puzzles-1-detail = Jedes Rätsel ist lösbar, und jedes Kapitel lehrt eine Idee. Es läuft keine Uhr.
how-to-puzzles-2 = Probier es aus
how-to-puzzles-2-detail = Du erfährst sofort, wenn das Brett nicht mehr lösbar ist. Rückgängig und Neustart kosten nichts.
how-to-puzzles-3 = Hol drei Sterne
how-to-puzzles-3-detail = Einen fürs Lösen, zwei ohne Tipp, drei fürs Ziel: die höchste Punktzahl einer Lösung.

## results.ftl

play-again = Noch mal
new-best = Neuer Rekord!
coach-is-playing = Der Coach spielt dieses Brett
hints-bar-medal = Mit Tipp keine Medaille
calendar = Kalender
copied = Kopiert. Es verrät nichts, also teil es ruhig.
not-copied = Nicht kopiert. Versuch es noch einmal, mit Maus oder Tastatur.
not-played = Noch nicht gespielt
in-progress = Läuft noch
past-day = Ein früheres Brett zählt nicht für die Serie.
todays-day = Beginne es heute, damit es für die Serie zählt.
played-late = Später gespielt
with-hints = Mit Tipps
records = Statistik
no-records = Beende ein Spiel, dann beginnt hier deine Statistik.
other-records = Nächste Seite
games-caption = SPIELE
time-played = SPIELZEIT
best-score = REKORD
recent-average = SCHNITT DER LETZTEN 10
boards-cleared = ABGERÄUMT
medals-caption = MEDAILLEN
highest-level = HÖCHSTES LEVEL
longest-streak = LÄNGSTE SERIE
recent-scores = LETZTE ERGEBNISSE
coach-scored = Der Coach schaffte { $score }
first-try = Erster Versuch: { $score }
share-of-coach = { $percent } % vom Coach ({ $coach })
shared-heading = Popfall-Tagesbrett { $date }
largest-pop = Größte Gruppe: { $count }
days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
short-of-bronze = Noch { $short } bis zu Bronze
short-of-silver = Noch { $short } bis zu Silber
short-of-gold = Noch { $short } bis zu Gold
bronze-caption = BRONZE
silver-caption = SILBER
gold-caption = GOLD

## review.ftl

review = Analyse
review-as-hint = Analyse (als Tipp)
nothing-to-review = Dieses Spiel hat keinen Zug zum Analysieren.
you = Du
you-and-coach = Du { $you } · Coach { $coach }
with-more-study = Mit mehr Analyse: { $score }
move-of = Zug { $number } von { $moves }
play-on = Ab hier spielen
watch-coach = Coach zusehen
try-it = Selbst spielen
next-costly = Nächster Fehler
look-deeper = Tiefer suchen
look-changed = Die tiefere Suche hat die Bewertung dieses Zugs geändert.
look-unchanged = Die tiefere Suche fand zu diesem Zug nichts Neues.
best-found = BESTES GEFUNDENES ERGEBNIS
found-after-move = BESTES GEFUNDENES ERGEBNIS NACH DEM ZUG
plot-clearing-bonus = Abräumbonus
studying = Analysiere
grade-unknown = Schwer zu sagen
grade-best = Bester gefundener Zug
grade-fair = Solider Zug
grade-costly = Teurer Zug
grade-doubtful = Wohl der Verlustzug
grade-losing = Verlustzug
prospect-clearable = Lösbar
prospect-impossible = Unlösbar
prospect-unknown = Unklar
comment-unstudied = Der Coach sieht sich dein Spiel an.
comment-unknown = Der Coach hat vielleicht etwas übersehen, der Zug zählt also nicht gegen dich. Such tiefer.
comment-best = Der Coach findet nichts Besseres.
comment-figures = Das beste Ergebnis, das der Coach findet, sinkt von { $before } auf { $after }.
comment-doubtful = Vor diesem Zug war das Brett lösbar. Danach findet der Coach keinen Weg.
comment-losing = Vor diesem Zug war das Brett lösbar. Danach bleiben immer Steine übrig.
why-stranded = So bleibt ein einzelner Stein in { $color }, den nichts sprengen kann.
why-stuck = { $left ->
    [one] So bleibt { $left } Stein und keine Gruppe.
   *[other] So bleiben { $left } Steine und keine Gruppe.
}
why-trapped = { $count ->
    [one] Danach lässt sich der markierte Stein nie mehr sprengen.
   *[other] Danach lassen sich die { $count } markierten Steine nie mehr sprengen.
}
why-split = Das teilt eine Gruppe aus { $size } Steinen in { $color } in { $larger } und { $smaller }.
why-too-soon = Das sprengt { $popped } Steine in { $color }, die der Coach für eine Gruppe aus { $size } aufspart.
why-smaller-pop = Der Coach sammelt { $before } Steine in { $color } für einen Zug; nach diesem sind es höchstens { $after }.
color-red = Rot
color-yellow = Gelb
color-blue = Blau
color-green = Grün
color-purple = Lila
color-orange = Orange
color-cyan = Türkis
color-pink = Rosa
color-white = Weiß
color-brown = Braun

## rush.ftl

room-caption = PLATZ
full-in-caption = VOLL NACH
best-chain-caption = BESTE KETTE
field-full = Kein Platz für eine weitere Reihe
rank-caption = RANG
next-rank = ZIEL: { $rank }
new-rank = Neuer Rang!
short-of-rank = Noch { $short } bis zum Rang { $rank }
highest-rank = Der höchste Rang
rank-rookie = Neuling
rank-apprentice = Lehrling
rank-contender = Talent
rank-pro = Profi
rank-expert = Experte
rank-ace = Ass
rank-master = Meister
rank-legend = Legende
pop-at-least = Ab { $size } Steinen
chain = Kette ×{ $charges }
best-chain = Beste Kette ×{ $charges }
full = Voll!
rows = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
}
full-with-charge = Voll! Zünde sofort eine Ladung
full-with-no-charge = Voll! Schaff Platz vor der nächsten Reihe
rows-left-with-charge = { $rows ->
    [one] Nur noch Platz für { $rows } Reihe: Zünde eine Ladung
   *[other] Nur noch Platz für { $rows } Reihen: Zünde eine Ladung
}
rows-left = { $rows ->
    [one] Nur noch Platz für { $rows } Reihe
   *[other] Nur noch Platz für { $rows } Reihen
}
charge-cross = Kreuz
charge-bomb = Bombe
charge-nova = Nova
set-off-cross = Ein Kreuz! Zünde es jederzeit
set-off-bomb = Eine Bombe! Zünde sie jederzeit
set-off-nova = Eine Nova! Zünde sie jederzeit
effect-cross = Räumt Reihe und Spalte ab
effect-bomb = Räumt alle Steine ringsum ab
effect-nova = Räumt ihre Farbe ab, zündet alle Ladungen

## scores.ftl

your-name = Gib deinen Namen ein
unnamed-player = Spieler
players = Spieler
who-is-playing = Wer spielt?
add-player = Neuer Spieler
bring-back = Zurückholen
own-progress = Alle haben eigene Sterne und Spiele
removal-keeps = Entfernte Spieler lassen sich zurückholen
done = Fertig
space = Leerzeichen
erase = Löschen
name-caption = NAME
best-move = MAX. GRUPPE
left-caption = ÜBRIG
play-daily-first = Erst das Tagesbrett spielen
no-scores = Noch keine Ergebnisse. Das erste gehört dir.
not-cleared = Nicht abgeräumt
cleared = Abgeräumt
cleared-unaided = Ohne Hilfe
pick-a-row = Wähle eine Zeile für ihr Replay oder den Stift zum Umbenennen oder Entfernen
rename-entry = Eintrag umbenennen
remove = Entfernen
remove-question = Eintrag entfernen?
edit = Bearbeiten
watch = Ansehen
last-game = Letztes Spiel ansehen
same-board = Selbes Brett
play-this = Selbst spielen
export = Exportieren
step = Schritt
no-replay = Das Replay dieses Spiels fehlt.
other-rules = { $name } (andere Regeln)
placed-best = { $score }: neuer Rekord!
placed = { $score }: Platz { $rank } in den Top 10
removal = Das Ergebnis von { $name } ({ $score }) verschwindet samt Replay aus den Top 10.
game = Spiel { $number }
take-backs-used = { $count ->
    [one] { $count } Rücknahme
   *[other] { $count } Rücknahmen
}
hints-used = { $count ->
    [one] { $count } Tipp
   *[other] { $count } Tipps
}

## settings.ftl

general-settings = Allgemein
board-settings = Brett
more-settings = Mehr Einstellungen
fullscreen = Vollbild
sound = Ton
volume = Lautstärke
music = Musik
theme = Design
grid = Gitter
reduced-motion = Weniger Bewegung
rumble = Vibration
indicator = Zeigen, ob das Brett lösbar ist (gilt als Hilfe)
auto-send = Arcade: Nachschub, wenn nichts geht
controls = Steuerung
keyboard = TASTATUR
gamepad = PAD
press-now = Drücken
pick-a-binding = Wähle eine Taste, um sie zu ändern.
defaults = Zurücksetzen
sound-on = Ton an
sound-off = Ton aus
awaiting-key = Drück eine Taste für „{ $action }“ oder warte, um abzubrechen.
awaiting-button = Drück einen Knopf für „{ $action }“ oder warte, um abzubrechen.
binding-needed = Das braucht das Spiel für „{ $action }“. Gib „{ $action }“ zuerst eine andere Taste.
theme-glossy = Glänzend
theme-balls = Kugeln
theme-contrast = Hoher Kontrast
action-up = Hoch
action-down = Runter
action-left = Links
action-right = Rechts
action-next-group = Nächste Gruppe
action-previous-group = Vorige Gruppe
action-confirm = Sprengen, OK
action-take-back = Rückgängig
action-redo = Wiederholen
action-restart = Neustart
action-send = Nachschub / Heben
action-hint = Tipp
action-pause = Pause
action-mute = Stumm

## sharing.ftl

take-it-on = Antreten
first-try-detail = Dieses Tagesbrett hast du noch nicht gespielt. Das Spiel zählt als dein erster Versuch.
show-file = Datei zeigen
game-of = Spiel von { $name }
game-of-nobody = Ein geteiltes Spiel
score-to-beat = Zu schlagen: { $score }
beat-friend = Du schlägst { $name } um { $points }!
beat-replay = Du schlägst das Replay um { $points }!
tied-friend = Gleichstand mit { $name }
tied-replay = Gleichstand mit dem Replay
behind-friend = { $name } führt mit { $points }
behind-replay = Das Replay führt mit { $points }
drop-unknown = Das ist kein Replay, Brett oder Rätselpaket: { $error }
drop-unusable = Das ließ sich nicht öffnen: { $error }
pack-added = „{ $name }“ gehört jetzt zu deinen Rätseln.
board-doubt = Zu diesem Brett: { $detail }
not-opened = { $path } ließ sich nicht öffnen: { $error }

## versus.ftl

mode-versus = Duell
mode-caption-versus = DUELL
pitch-versus = Gegen Freunde oder den Computer
two-players = Zu zweit
player-you = Du
player-number = Spieler { $number }
rivals = Gegner
beat-first = Besiege zuerst { $name }
next-up = Als Nächstes: { $name }
rival-pip = Pip
habit-pip = Sprengt, was am nächsten liegt. Greif mit großen Gruppen an.
line-pip = Oh, was macht der hier?
rival-buzz = Buzz
habit-buzz = Schickt ständig ein paar Steine. Wehr sie ab und spar für einen großen Angriff.
line-buzz = Hast du kurz Zeit? Und jetzt?
rival-moss = Moss
habit-moss = Bricht zuerst deine Felsen. Schick zu viele auf einmal.
line-moss = Ich buddle so gern.
rival-bruno = Bruno
habit-bruno = Nimmt die größte Gruppe und spart nichts. Bau eine Kette.
line-bruno = Die große gehört mir!
rival-hazel = Hazel
habit-hazel = Hortet vier Ladungen und zündet dann. Greif vor der vierten an.
line-hazel = Nur noch eine für später.
rival-dash = Dash
habit-dash = Hebt das Feld für größere Gruppen. Greif an, wenn es hoch steht.
line-dash = Höher! Schneller!
rival-echo = Echo
habit-echo = Spart Ladungen für den Konter. Greif erst klein an, dann groß.
line-echo = Nach dir. Bitte sehr.
rival-rex = Rex
habit-rex = Spart Ladungen, bis dein Feld hoch steht. Halt es niedrig.
line-rex = Ein Fehler genügt mir.
match-wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
press-to-join = Drück zum Mitspielen
join-with-mouse = Mit der Maus spielen
join-to-go-on = Es geht weiter, sobald beide Seiten besetzt sind
choose-side = Drück am Gamepad links oder rechts für deine Seite
device-gamepad = Gamepad
device-keyboard = Tastatur
device-mouse = Maus
handicap-caption = VORGABE
handicap-none = Keine
handicap-steps = Hilfe +{ $steps }
handicap-offer = Hilf der schwächeren Seite
handicap-effect = Langsamere Reihen, stärkere Angriffe
ready = Bereit
press-when-ready = Bereit? Drück { $key }
round-caption = RUNDE
attacks-caption = ANGRIFFE
round-number = Runde { $number }
final-round = Letzte Runde
match-point = Matchball
attack-tip = Spreng { $size } oder mehr, um Steine zu schicken
cancel-tip = Greif an, um die Steine über dir abzuwehren
stone-tip = Spreng neben Felsen, um sie zu brechen
raise = Heben
blocks-cancelled = { $count } abgewehrt
round-won = Sieg!
round-lost = Voll
round-drawn = Remis
match-won = Du gewinnst!
match-lost = { $name } gewinnt
match-won-by = { $name } gewinnt!
wins-between = Siege: { $left } – { $right }
match-drawn = Unentschieden
blocks-sent-caption = GESCHICKT
best-attack-caption = BESTER ANGRIFF
largest-pop-caption = MAX. GRUPPE
record-against = Gegen diesen Gegner: { $wins } von { $played } gewonnen
rematch = Revanche
next-rival = Nächster Gegner
watch-match = Ansehen
couch-matches-caption = DUELLE ZU ZWEIT
matches-won = { $wins } von { $played } gewonnen
how-to-versus-1 = Schick Steine
how-to-versus-1-detail = Beide bekommen dieselben Reihen. Große Gruppen und Ladungen schicken dem Gegner Steine, Ketten am meisten.
how-to-versus-2 = Wehr sie ab
how-to-versus-2-detail = Steine warten und landen dann als Felsen, die nur eine Gruppe daneben bricht. Wehr sie mit Angriffen ab.
how-to-versus-3 = Gewinn zwei Runden
how-to-versus-3-detail = Ein volles Feld verliert. Angriffe werden mit der Zeit stärker. „Heben“ gibt dir selbst eine Reihe.

## errors.ftl

cannot-read = { $path } lässt sich nicht lesen: { $cause }
cannot-write = { $path } lässt sich nicht schreiben: { $cause }
cannot-write-in = in { $path } lässt sich nicht schreiben: { $cause }
cannot-remove = { $path } lässt sich nicht löschen: { $cause }
cannot-set-aside = die beschädigte Datei { $path } lässt sich nicht beiseitelegen: { $cause }
cannot-use = { $path } ist nicht verwendbar: { $cause }
io-not-found = nicht vorhanden
io-denied = Zugriff verweigert
io-full = der Datenträger ist voll
io-other = vom System abgelehnt (Fehler { $code })
replay-unplayable = die Züge lassen sich nicht nachspielen
foreign-file = { $kind ->
    [export] das ist weder ein Popfall-Export noch ein Datenordner
    [replay] das ist keine Popfall-Replaydatei
    [score] das ist keine Popfall-Ergebnisdatei
   *[record] das ist keine Popfall-Statistikdatei
}
restored = { $kind ->
    [score] die letzten intakten Ergebnisse wurden wiederhergestellt
   *[record] die letzte intakte Statistik wurde wiederhergestellt
}
not-a-file = { $path } ist ein Ordner, eine Pipe oder ein Gerät, keine Datei
too-large = { $path } ist zu groß: erlaubt sind { $limit }
newer-file = { $path } stammt aus einer neueren Popfall-Version und bleibt unverändert
locked-file = ein anderes Popfall gibt { $path } nicht frei
open-elsewhere = dieses Spiel ist in einem anderen Fenster offen
settings-not-saved = Einstellungen werden erst gespeichert, wenn die Konfiguration korrigiert ist: { $error }
cut-short = die Datei ist unvollständig
extra-bytes = am Ende stehen überzählige Bytes
bad-checksum = die Datei ist beschädigt: Die Prüfsumme stimmt nicht
bad-contents = der Inhalt ist ungültig
broken-link = das ist ein Link auf eine fehlende Datei
read-only = schreibgeschützt oder keine Datei
file-in-the-way = an der Stelle des Ordners liegt eine Datei
no-place-for-save = alle Speicherplätze sind belegt
program-failed = { $program } ist fehlgeschlagen
program-not-run = { $program } lässt sich nicht starten
set-aside = { $cause }; sie wurde als { $name } beiseitegelegt
at-line = { $file }, Zeile { $line }: { $message }
on-line = Zeile { $line }: { $message }
not-utf-8 = Speichere die Datei als UTF-8
not-toml = eine Zeile muss wie `key = value` oder `[table]` aussehen oder mit # beginnen
table-twice = diese Tabelle steht schon weiter oben; trag die Schlüssel dort ein
key-twice = dieser Schlüssel ist weiter oben schon gesetzt
curly-quotes = Anführungszeichen müssen gerade sein, "so"
name-needs-quotes = ein Name mit Leerzeichen oder Umlaut braucht Anführungszeichen: `{ $fixed }`
heading-is-comment = `{ $text }` steht unter `{ $heading }`, einem Kommentar; entferne das # oder, falls der Schlüssel zur Tabelle darüber gehört, die ganze Zeile
unreadable-line = `{ $text }` ist nicht lesbar: { $reason }
set-twice = { $key } ist doppelt gesetzt
found-table = eine Tabelle
found-list = eine Liste
must-be = { $key } ist { $found }, erwartet wird: { $wanted }
unknown-table = unbekannte Tabelle `{ $name }`; { $hint }
unknown-table-in = unbekannte Tabelle `{ $name }` in [{ $table }]; { $hint }
unknown-key = unbekannter Schlüssel `{ $name }`; { $hint }
unknown-key-in = unbekannter Schlüssel `{ $name }` in [{ $table }]; { $hint }
wanted-table = eine Tabelle, geschrieben [{ $table }]
wanted-milliseconds = eine ganze Zahl von { $least } bis { $most } Millisekunden
wanted-number = eine ganze Zahl von { $least } bis { $most }
wanted-no-dot = { $wanted }, ohne Punkt
wanted-switch = true oder false
wanted-text = Text in Anführungszeichen
did-you-mean = meinst du `{ $nearest }`?
the-choices = möglich sind { $choices }
wanted-theme = { $themes } oder der Name eines Ordners in themes/
wanted-language = auto oder ein Sprachcode wie de oder pt-BR
belongs-under = `{ $key }` gehört unter { $tables }
one-or-other = { $one } oder { $other }
cannot-hold-settings = { $path } kann die neuen Einstellungen nicht aufnehmen
not-a-button = ist kein Gamepad-Knopf; { $hint }
not-a-key = ist keine Taste; { $hint }
unknown-modifier = hat eine unbekannte Zusatztaste; möglich sind Ctrl, Cmd, Alt, Shift
difficulty-name = die Schwierigkeit `{ $name }` braucht einen Namen aus 1 bis { $most } normalen Zeichen
too-many-difficulties = ein Modus kann höchstens { $most } Schwierigkeiten haben
level-unnamed = { $table } braucht eine Zeile `level = N`, die das Level nennt
too-many-levels = { $table } kann höchstens { $most } Level ändern
level-twice = { $table } ändert Level { $level } zweimal
difficulty-exists = { $path } hat schon eine Schwierigkeit `{ $name }`
cannot-edit-difficulty = { $path } ist so geschrieben, dass Popfall `{ $name }` nicht ändern kann
binding-restored = { $key }: Das Spiel braucht eine Belegung, die funktioniert, daher gilt { $given }
binding-taken = { $key }: { $first } ist schon von einer anderen Aktion belegt
pack-empty = hier gibt es kein [[puzzle]]
too-many-puzzles = ein Paket kann höchstens { $most } Rätsel haben
puzzle-without-board = dieses Rätsel hat kein `board`
unnamed-puzzle = Rätsel { $number }
board-empty = dieses Brett hat keine Steine
wanted-label = höchstens { $most } normale Zeichen
too-many-packs = nur { $most } Pakete werden gelesen, { $path } und die folgenden also nicht
packs-full = { $path } hat schon { $most } Pakete, mehr werden nicht gelesen
nothing-playable = für kein Rätsel in { $file } wurde eine Lösung gefunden
same-board-as = es hat dasselbe Brett wie `{ $name }` und wird ausgelassen
not-clearable = es ist nicht lösbar und wird ausgelassen
no-line-found = keine Lösung gefunden, daher wird es ausgelassen; kennst du eine, gib ihre `moves` an
par-is = sein Ziel ist { $par }, nicht { $stated }
par-is-at-least = sein Ziel ist mindestens { $par }, nicht { $stated }
par-not-found = kein Weg zu { $stated } gefunden, daher ist sein Ziel { $par }; kennst du einen, gib seine `moves` an
moves-do-not-clear = diese `moves` räumen das Brett nicht ab
bad-board = das ist kein Brett mit Seiten von 2 bis 64
not-text = { $file } ist keine Textdatei
several-boards = { $file } enthält { $count } Bretter
first-of-several = { $several }, dies ist das erste
no-board = hier gibt es kein Brett
row-after-gap = diese Reihe kann ein neues Brett beginnen oder das obere fortsetzen; entferne die Lücke oder behalte nur ein Brett
too-many-rows = das Brett hat { $rows } Reihen, erlaubt sind 2 bis 64
block-floats = der Stein in Zelle { $cell } schwebt über einer leeren Zelle
upside-down = { $floats }; die oberste Reihe kommt zuerst
numbered-columns = diese Reihe kann Steine oder Spaltennummern enthalten; entferne Nummern, oder setz bei Steinen eine Zeile `{ $size }` über das Brett
numbered-rows = die erste Spalte kann Steine oder Reihennummern enthalten; entferne Nummern, oder setz bei Steinen eine Zeile `{ $size }` über das Brett
not-a-cell = `{ $text }` ist keine Zelle: Nimm 1 bis 10 oder einen Buchstaben, oder . für leer
ragged-row = diese Reihe ist { $found } breit, die in Zeile { $other } aber { $expected }
ambiguous-zero = mehrdeutig: 0 kann leer oder eine Farbe sein; schreib leere Zellen als . oder zähl Farben ab 1
colors-end-at-9 = ab 0 gezählte Farben enden bei 9, aber diese Reihe hat 10 oder A
eleventh-color = diese Reihe bringt eine elfte Farbe, erlaubt sind 10
letter-among-numbers = diese Reihe hat einen Buchstaben nach A, die anderen Farben sind aber Zahlen
number-among-letters = diese Reihe hat eine Zahl, die anderen Farben sind aber Buchstaben
size-or-row = diese Zeile kann die Größe oder die oberste Reihe sein; schreib die Größe als `{ $below }`, oder setz über eine Reihe die Zeile `{ $whole }`
not-the-size = { $mistake }; es ist auch nicht die Größe des Bretts darunter ({ $width }×{ $height }, Farben: { $colors })
id-is-seed = das ist ein Zufallsstartwert, den nur Tathams Programm nutzen kann; kopier dort die ID aus Game > Specific
id-length = die Spiel-ID hat { $found } Werte, aber { $width }x{ $height } braucht { $needed }
id-color = die Spiel-ID enthält `{ $value }`, ihre Farben gehen aber von 1 bis { $colors }
id-floats = in der Spiel-ID schwebt ein Stein über einer leeren Zelle
id-start = die Spiel-ID beginnt mit `{ $text }`, erwartet wird etwa `8x12c5s2:`
id-range = in der Spiel-ID ist { $key } { $value }, erlaubt ist { $least } bis { $most }
save-lacks-line = diesem Spielstand fehlt die Zeile { $key }
save-of-other-game = das ist ein Spielstand von { $game }, nicht von Same Game
save-lacks-moves = diesem Spielstand fehlen Züge
save-bad-move = `{ $text }` ist auf diesem Brett kein Zug
save-after-move = das ist das Brett nach Zug { $number } des Spielstands, ohne Punkte
png-unreadable = kein lesbares PNG
picture-missing = fehlt
not-png = das ist { $format }, nicht PNG
picture-too-large = eine Seite hat mehr als { $most } Pixel
sound-rate = die Rate von { $rate } Hz liegt nicht zwischen { $least } und { $most }
sound-channels = die Datei hat { $channels } Kanäle statt 1 bis { $most }
sound-too-long = die Datei ist länger als { $most } Sekunden
sound-empty = die Datei ist leer
sound-unreadable = die Datei ist beschädigt oder weder WAV noch Ogg Vorbis
sound-changes = Rate oder Kanäle wechseln mittendrin
sound-damaged = ein Teil ist beschädigt oder fehlt

## Links and the page

page-not-fetched = Eine Sprache oder Schrift konnte nicht geladen werden. Prüfe die Verbindung.
page-not-stored = Dieser Browser speichert deinen Fortschritt nicht: Sein Speicher ist voll oder aus. Du kannst weiterspielen.
standing = Punkte: { $score }. Blöcke: { $count }.
block-name = Farbe { $color }, Gruppe von { $size }, Spalte { $column }, Reihe { $row }
stone-name = Fels, Spalte { $column }, Reihe { $row }
previous = Vorheriges
next-one = Nächstes
open-file = Datei öffnen
about-file = Ein Replay, ein Brett oder ein Rätselpaket. Du kannst die Datei auch auf die Seite ziehen.
about-import-on-page = Ergänzt, was hier ist, um eine exportierte Datei.
download = Download
share = Teilen
shared-dare = Schaffst du mehr?
name-to-share = Diesen Namen sehen die anderen
unconfirmed = { $what } (unbestätigt)
link-refused = Der Link ließ sich nicht öffnen: { $error }
not-shared = Kein Link möglich: { $error }
link-none = der Text enthält keinen Popfall-Link
link-damaged = er ist gekürzt oder verändert. Lass ihn dir neu schicken
link-newer = er stammt von einem neueren Popfall
link-unknown = { $link } nennt kein Spiel
link-too-long = er ist zu lang
link-no-score = ein Duell hat keine Punktzahl
link-future = dieses Tagesbrett gibt es noch nicht
wanted-address = eine Webadresse ohne # oder ""
