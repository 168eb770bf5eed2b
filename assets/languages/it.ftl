### Italian, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = Italiano
language = Lingua
language-of-system = Automatica
language-japanese = Giapponese
language-chinese = Cinese
language-no-font = { $language }: su questo computer manca un font adatto, come i Noto, quindi il gioco è in inglese.
language-not-offered = La lingua «{ $code }» non esiste, quindi si usa quella del sistema.
language-misnamed = { $file } non viene usato. Chiamalo con il codice della lingua, come nl.ftl.
language-faults = { $count ->
    [one] { $file }, { $fault }. Il messaggio viene ignorato.
   *[other] { $file }, { $fault }. In tutto vengono ignorati { $count } messaggi.
}
language-syntax = riga { $line }: non è Fluent valido
language-encoding = riga { $line }: salva il file in UTF-8
language-unknown-name = riga { $line }: qui `{ $name }` non esiste

## coach.ftl

not-known-clearable = Non si sa se questo schema si può svuotare.
hint-cannot-clear = Lo schema non si può più svuotare, quindi l’indizio punta al punteggio.
hint-lost = { $count ->
    [one] Non si può più svuotare. { $count } mossa fa si poteva ancora.
   *[other] Non si può più svuotare. { $count } mosse fa si poteva ancora.
}
hint-no-way-found = { $count ->
    [one] Il coach non trova soluzioni. { $count } mossa fa ne aveva una.
   *[other] Il coach non trova soluzioni. { $count } mosse fa ne aveva una.
}
rewind = Riavvolgi
outlook-clearable = Sì
outlook-impossible = No
outlook-unknown = Non si sa

## common.ftl

back = Indietro
select = Seleziona
on = Sì
off = No
blocks = { $count ->
    [one] { $count } blocco
   *[other] { $count } blocchi
}
mode-classic = Classica
mode-arcade = Arcade
mode-rush = Rush
mode-caption-classic = CLASSICA
mode-caption-arcade = ARCADE
mode-caption-rush = RUSH

mode-climb = Scalata
mode-caption-climb = SCALATA
pitch-climb = Scegli bonus, supera le mete
tier = Grado { $number }
stage-caption = TAPPA
clicks-caption = MOSSE
retries-caption = TENTATIVI
quota-caption = META
extra-click-caption = MOSSA EXTRA A
twist-caption = OSTACOLO
next-twist-caption = PROSSIMA TAPPA
your-perks-caption = I TUOI BONUS
best-click-caption = MOSSA MIGLIORE
highest-stage = TAPPA MASSIMA
tip-quota = Raggiungi la meta prima di finire le mosse
double-quota = Raddoppia la meta per una mossa extra nella prossima tappa
extra-click = Hai vinto una mossa extra
stage-passed = Tappa superata!
quota-missed = Meta mancata
stage-again = Hai un altro tentativo
stage-and-quota = Tappa { $stage }: meta { $quota }
choose-perk = Scegli un bonus
give-up-perk = Scegli quale lasciare
run-won = Scalata vinta
run-over = Scalata finita
all-stages-passed = Hai superato tutte le tappe
short-of-quota = A { $points } dalla meta
perks-opened = Nuovi bonus: { $count }
stages-to-open = Tappe da superare per questi bonus: { $count }
all-perks-open = Hai tutti i bonus
tier-opened = Il grado { $number } è aperto
win-to-open = Vinci il grado { $number } per aprire il { $next }
dial-stages = Tappe
dial-clicks = Mosse
dial-quota = Prima meta
dial-quota-growth = Crescita della meta
how-to-climb-1 = Punta alla meta
how-to-climb-1-detail = Dieci mosse per tappa, senza orologio. I gruppi grandi valgono di più e lasciano cariche.
how-to-climb-2 = Scegli i bonus
how-to-climb-2-detail = Uno dopo ogni tappa, fino a cinque. I moltiplicatori si combinano.
how-to-climb-3 = Otto tappe
how-to-climb-3-detail = Le mete crescono e alcune tappe hanno un ostacolo. Puoi mancare una meta.
twist-stones = Con i blocchi salgono pietre
twist-dull = Questo colore non vale nulla
twist-fewer-clicks = 2 mosse in meno
twist-extra-color = Un colore in più
twist-no-rows = Il campo non si riempie
twist-no-repeats = Ripetere un colore non vale nulla
perk-favorite = Questo colore vale ×3
perk-even = I gruppi pari da 6 in su valgono ×4
perk-tall = I gruppi alti almeno 4 righe valgono ×3
perk-wide = I gruppi larghi almeno 4 colonne valgono ×3
perk-floor = I gruppi sulla riga in basso valgono ×3
perk-finale = L’ultima mossa della tappa vale ×7
perk-opener = Le prime 3 mosse della tappa valgono ×3
perk-small = I gruppi da 2 a 4 prendono +60
perk-large = I gruppi da 7 o più valgono ×3
perk-overtime = 5 mosse in più per tappa
perk-stocked = Ogni tappa inizia con 4 bombe
perk-shrapnel = +8 per ogni blocco tolto da una carica
perk-streak = Resta su un colore: ×2, ×3, ×4 ecc.
perk-fuse = I gruppi di 4 esatti esplodono come una croce
perk-thrift = I gruppi di 2 o 3 non costano mosse, 8 volte per tappa
perk-hoard = Conserva le cariche: ×2 con una, ×3 con due ecc.
perk-stairs = Gruppi sempre più grandi: ×2, ×3, ×4 ecc.
perk-magnet = Nelle nuove righe abbonda il colore che togli
perk-sooner = Per le cariche bastano 2 blocchi in meno
perk-chain = Fai esplodere cariche: ×2 con una, ×3 con due ecc.
perk-twin = La stessa grandezza dell’ultimo gruppo vale ×4
perk-relay = Una carica esplosa lascia una nuova croce
perk-variety = Un colore diverso dagli ultimi tre vale ×3
perk-echo = Aggiunge i migliori punti base della tappa
perk-bombs = Le croci diventano bombe, e sono enormi
perk-refund = Le cariche non costano mosse, 8 volte per tappa
perk-risk = Tutto vale ×3, ma con 4 mosse in meno
perk-purist = Un colore in meno, ma con 4 mosse in meno
perk-growth = Ogni nuova carica dà +15 a tutte le mosse seguenti
perk-combo = ×3 se altri 3 bonus agiscono su una mossa
difficulty-easy = Facile
difficulty-normal = Normale
difficulty-hard = Difficile
difficulty-large = Grande
difficulty-changed = { $name } (modif.)
label-daily = Del giorno
difficulty-monday = Lunedì
difficulty-tuesday = Martedì
difficulty-wednesday = Mercoledì
difficulty-thursday = Giovedì
label-puzzle = Puzzle
label-coach = Coach

## custom.ftl

custom = Su misura
own-top-ten = Ogni combinazione ha la sua top 10.
more-in-config = Altri valori sono nel file di configurazione: vedi Opzioni.
play-saves-as = Gioca salva questi valori come «{ $name }».
save = Salva
save-as = Salva nuova
delete = Elimina
delete-question = Eliminare questa difficoltà?
discard-question = Scartare le modifiche?
discard-detail = Non sono salvate in nessuna difficoltà.
discard = Scarta
name-difficulty = Dai un nome alla difficoltà
name-is-taken = Nome già in uso
dial-width = Larghezza
dial-height = Altezza
dial-colors = Colori
dial-most-colors = Colori al massimo
dial-pair-points = Punti per una coppia
dial-clear-bonus = Bonus schema vuoto
dial-clearable-deals = Solo risolvibili
dial-levels-per-color = Livelli per nuovo colore
dial-start-level = Livello iniziale
dial-column-interval = Tempo per colonna
dial-row-interval = Tempo per riga
dial-speedup = Accelerazione a livello
dial-strays = Prob. blocco vagante
dial-level-length = Durata del livello
dial-attack = Forza degli attacchi
dial-warning = Preavviso d’attacco
dial-rounds = Round per vincere
kept-rival = Rivale scelto nel menu: { $rival }
colors-caption = COLORI
column-every = INTERVALLO
row-every = INTERVALLO
sample-pop = { $count ->
    [one] { $count } blocco vale { $points }
   *[other] { $count } blocchi valgono { $points }
}
suggested-name = Su misura { $number }
deletion = «{ $name }» sparisce dal menu e dal file di configurazione. Punteggi e partita salvata restano.
difficulty-not-saved = Le tue difficoltà non sono state modificate: { $error }
file-settings = File
open-config = Apri il file di configurazione
about-config = Tutte le regole e le opzioni, ognuna con una nota. Togli il # davanti a un valore per usarlo.
open-data = Apri la cartella dei dati
about-data = Punteggi, salvataggi e replay esportati, e il posto per i tuoi temi, suoni e puzzle.
transfer-settings = Trasferisci
export-progress = Esporta i progressi
about-export = Un file con tutto di ogni giocatore, da portare su un altro computer o browser.
import-progress = Importa i progressi
about-import = Si aggiunge a ciò che c’è. Trascina il file sulla finestra, o mettilo in questa cartella e premi qui.

## formats.ftl

thousands-separator = .
thousands-from = 10000
decimal-separator = ,
percentage = { $percent }%
seconds = { $seconds } s
first-weekday = 1
weekday = { $weekday ->
    [1] lun
    [2] mar
    [3] mer
    [4] gio
    [5] ven
    [6] sab
   *[7] dom
}
month-and-year = { $month ->
    [1] Gennaio
    [2] Febbraio
    [3] Marzo
    [4] Aprile
    [5] Maggio
    [6] Giugno
    [7] Luglio
    [8] Agosto
    [9] Settembre
    [10] Ottobre
    [11] Novembre
   *[12] Dicembre
} { $year }
long-date = { $weekday ->
    [1] Lunedì
    [2] Martedì
    [3] Mercoledì
    [4] Giovedì
    [5] Venerdì
    [6] Sabato
   *[7] Domenica
} { $day } { $month ->
    [1] gennaio
    [2] febbraio
    [3] marzo
    [4] aprile
    [5] maggio
    [6] giugno
    [7] luglio
    [8] agosto
    [9] settembre
    [10] ottobre
    [11] novembre
   *[12] dicembre
}
short-date = { $day }/{ $month }/{ $year }

## help.ftl

arcade-scoring = Arcade: punti
rush-charges = Rush: cariche
how-to-classic-1 = Elimina un gruppo
how-to-classic-1-detail = Scegli due o più blocchi vicini dello stesso colore. Più grande è il gruppo, più vale ogni blocco.
how-to-classic-2 = Il resto cade
how-to-classic-2-detail = I blocchi cadono nel vuoto e le colonne vuote si chiudono a sinistra. Nascono nuovi gruppi.
how-to-classic-3 = Svuota lo schema
how-to-classic-3-detail = Non lasciare blocchi per un gran bonus. In difficoltà? Annulla le mosse o chiedi un indizio al coach.
how-to-arcade-1 = Arrivano colonne
how-to-arcade-1-detail = La prossima colonna si forma a sinistra, poi entra spingendo. «Manda» la fa arrivare subito.
how-to-arcade-2 = Tieni una colonna libera
how-to-arcade-2-detail = Elimina gruppi per fare spazio. Se il tempo scade senza colonne vuote, la partita finisce.
how-to-arcade-3 = Resisti al livello
how-to-arcade-3-detail = Dopo l’ultima colonna, ognuna vuota dà un bonus. Poi aumentano velocità e colori.
how-to-arcade-scoring-1 = Ogni colore ha un valore
how-to-arcade-scoring-1-detail = Ogni colore vale il numero indicato. Grandezza e livello lo moltiplicano.
how-to-arcade-scoring-2 = Ogni clic costa
how-to-arcade-scoring-2-detail = A segno o no, ogni clic sul campo toglie un punto. «Manda» è gratis.
how-to-arcade-scoring-3 = Occhio ai blocchi vaganti
how-to-arcade-scoring-3-detail = Dopo una colonna può cadere un blocco isolato. Può occupare una colonna vuota, ma mai l’ultima.
how-to-rush-1 = Le righe salgono
how-to-rush-1-detail = Una colonna piena non è un problema. Perdi quando una riga intera non entra. «Alza» ne porta subito una.
how-to-rush-2 = Ottieni cariche
how-to-rush-2-detail = Un gruppo grande lascia una carica sul blocco scelto. Attivala quando vuoi, anche da sola.
how-to-rush-3 = Crea catene
how-to-rush-3-detail = Una carica attiva quelle che colpisce, e ognuna moltiplica i punti. Mettine da parte.
how-to-rush-charges-1 = Croce
how-to-rush-charges-1-detail = Da un gruppo grande. Svuota la sua riga e la sua colonna.
how-to-rush-charges-2 = Bomba
how-to-rush-charges-2-detail = Da un gruppo più grande. Elimina i blocchi tutt’intorno.
how-to-rush-charges-3 = Nova
how-to-rush-charges-3-detail = Da un gruppo enorme. Elimina il suo colore e attiva tutte le altre cariche.

## keys.ftl

key-up = Su
key-down = Giù
key-left = Sinistra
key-right = Destra
key-space = Spazio
key-enter = Invio
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-insert = Ins
key-delete = Canc
key-home = Home
key-end = Fine
key-page-up = PagSu
key-page-down = PagGiù
key-ctrl = Ctrl
key-shift = Maiusc
pad-cross = Croce
pad-circle = Cerchio
pad-square = Quadrato
pad-triangle = Triangolo

## menu.ftl

play = Gioca
continue = Continua
new-game = Nuova partita
menu = Menu
daily-board = Schema del giorno
daily-invitation = Lo stesso per tutti
try-next = Da provare
game-number = N. partita
top-10 = Top 10
how-to-play = Come si gioca
settings = Opzioni
quit = Esci
config-broken = Il file di configurazione ha un errore e non viene usato per intero
leave-question = Iniziare una nuova partita?
leave-detail = La partita in corso andrà persa alla tua prima mossa in quella nuova.
cancel = Annulla
number-detail = Stesso numero e stessa difficoltà danno sempre la stessa partita.
dealing = Cerco uno schema risolvibile
waiting-for-disk = In attesa del disco
quit-unsaved = Non è tutto salvato
quit-loses = Se esci ora, perdi ciò che non è ancora salvato.
save-elsewhere = Salva altrove
quit-saved = Salvato altrove
saved-elsewhere = Popfall lo recupera al prossimo avvio. Fino ad allora si trova in { $path }
saved-for-now = Libera spazio e riavvia Popfall prima di spegnere il computer.
best = Record: { $score }
streak = { $days ->
    [one] Serie di { $days } giorno
   *[other] Serie di { $days } giorni
}
score-so-far = Punti: { $score }
pitch-classic = Svuota lo schema con calma
pitch-arcade = Respingi le colonne
pitch-rush = Scatena esplosioni a catena

## notices.ftl

not-saved = Salvataggio non riuscito, ma puoi continuare: { $error }
caught-up = Ora è tutto salvato.
not-read = Lettura non riuscita: { $error }
exported = Salvato come { $path }
imported = Importato: { $gains }
imported-for = Importati i progressi di { $names }.
gain = { $kind ->
    [players] giocatori +{ $count }
    [puzzles] puzzle risolti +{ $count }
    [stars] stelle +{ $count }
    [days] schemi del giorno +{ $count }
    [games] partite +{ $count }
    [scores] punteggi +{ $count }
    [saves] salvataggi +{ $count }
    [packs] pacchetti di puzzle +{ $count }
   *[difficulties] difficoltà +{ $count }
}
nothing-gained = Niente di nuovo: c’è già tutto.
brought-back = Di nuovo qui: { $names }
player-removed = Giocatore rimosso: { $name }. Si può ripristinare.
nothing-to-import = Niente da importare in { $path }
one-players-folder = è la cartella di un giocatore e non dice quale; importa tutta la cartella dei dati
not-imported = Impossibile importare tutto: { $error }
pack-problem = I tuoi puzzle: { $problem }
config-warning = In config.toml, { $warning }
config-not-used = Il file di configurazione ha un errore e non viene usato per intero: { $error }
score-recovered = Il tuo ultimo punteggio ({ $score }) è nella top 10, a nome di { $name }.
no-such-theme = Il tema «{ $theme }» non esiste, quindi vedi quello originale.
theme-incomplete = Parte di «{ $theme }» usa la grafica originale. { $faults }
not-resumed-gone = Quella partita non c’è più.
not-resumed-open-elsewhere = Quella partita è aperta in un’altra finestra di Popfall. Chiudila lì per continuarla qui.

## play.ftl

score-caption = PUNTI
blocks-left = BLOCCHI RIMASTI
to-beat = DA BATTERE
your-best-caption = IL TUO RECORD
time-caption = TEMPO
game-caption = PARTITA
from-file = Da file
level-caption = LIVELLO
columns-caption = COLONNE
next-column = PROSSIMA TRA
send = Manda
level-ends = FINE LIVELLO
clearable = RISOLVIBILE?
thinking = Ci penso
coach = Coach
pop = Elimina
skip = Salta
paused = In pausa
get-ready = Preparati
level-complete = Livello superato!
empty-column-bonus = Bonus colonne vuote
clear-level-bonus = Bonus campo vuoto
large-pop = Grande!
huge-pop = Fantastico!
new-color = Nuovo colore!
level = Livello { $number }
game-won = VITTORIA
game-over = PARTITA FINITA
no-room = Niente spazio! Svuota una colonna prima che scada il tempo
room-left = { $columns ->
    [one] Solo { $columns } colonna vuota
   *[other] Solo { $columns } colonne vuote
}
ended-cleared = Schema svuotato: +{ $bonus }
ended-stuck = { $count ->
    [one] Resta { $count } blocco e nessun gruppo
   *[other] Restano { $count } blocchi e nessun gruppo
}
ended-no-column = Tempo scaduto senza colonne vuote
tip-pop = Clicca un gruppo di due o più blocchi dello stesso colore
tip-pop-by-touch = Tocca un gruppo di due o più blocchi dello stesso colore
tip-pop-by-key = Mira a due o più blocchi dello stesso colore e premi { $key }
tip-clear-all = Eliminare tutto dà +1000, l’obiettivo la terza stella
tip-think-big = I gruppi grandi valgono molto di più: conserva un colore
tip-no-points = +0: una coppia non dà punti, ma può unire altri blocchi
tip-take-back = Hai cambiato idea? Il clic destro annulla una mossa
tip-take-back-by-key = Hai cambiato idea? { $key } annulla una mossa
tip-hint = Cerca di non lasciare blocchi. «Indizio» chiede al coach
tip-hint-by-key = Cerca di non lasciare blocchi. { $key } chiede un indizio al coach
tip-keep-room = Le colonne continuano ad arrivare: tienine sempre una vuota
tip-earn = Un gruppo grande lascia una carica sul blocco scelto
tip-jump = Le righe salgono: non far riempire il campo
tip-jump-by-key = { $key } salta al gruppo più grande
tip-chain = Colpisci una carica con un’altra per moltiplicare i punti
tip-full-column = Una colonna piena non fa danni: i blocchi vanno sulla più bassa
tip-send = Niente da eliminare? Il clic destro manda un’altra colonna
tip-send-by-key = Niente da eliminare? { $key } manda un’altra colonna

## puzzle-names.ftl

chapter-fall = Caduta libera
lesson-fall = Elimina un gruppo: i blocchi sopra cadono e trovano nuovi vicini.
puzzle-fall-1 = Prima caduta
puzzle-fall-2 = Toppe
puzzle-fall-3 = Tre torrette
puzzle-fall-4 = Botola
puzzle-fall-5 = Ghianda
puzzle-fall-6 = Trampolino
puzzle-fall-7 = Campana
puzzle-fall-8 = Candela
puzzle-fall-9 = In salita
puzzle-fall-10 = Totem
puzzle-fall-11 = Frana
puzzle-fall-12 = Alveare
chapter-close = Serrare i ranghi
lesson-close = Svuota una colonna: il vuoto si chiude e unisce i due lati.
puzzle-close-1 = Fermalibri
puzzle-close-2 = Panino
puzzle-close-3 = Cerniera
puzzle-close-4 = Stretta di mano
puzzle-close-5 = Talpa
puzzle-close-6 = Amaca
puzzle-close-7 = Scorrevole
puzzle-close-8 = Pali
puzzle-close-9 = Tenda
puzzle-close-10 = Fisarmonica
puzzle-close-11 = Letto a castello
puzzle-close-12 = Morsa
chapter-picture = Figurine
lesson-picture = Un premio. Ammiralo, poi fallo sparire.
puzzle-picture-1 = Casa
puzzle-picture-2 = Cuore
puzzle-picture-3 = Fungo
puzzle-picture-4 = Fragola
puzzle-picture-5 = Fantasma
puzzle-picture-6 = Gatto
puzzle-picture-7 = Pupazzo
puzzle-picture-8 = Barca a vela
puzzle-picture-9 = Torta
puzzle-picture-10 = Razzo
puzzle-picture-11 = Fiore
puzzle-picture-12 = Papera
chapter-order = Prima tu
lesson-order = L’ordine conta: una mossa che ora perde può essere giusta subito dopo.
puzzle-order-1 = Non ancora
puzzle-order-2 = In coda
puzzle-order-3 = Rampa
puzzle-order-4 = Soglia
puzzle-order-5 = Lanterna
puzzle-order-6 = Domino
puzzle-order-7 = Tavolino
puzzle-order-8 = Cavallina
puzzle-order-9 = Igloo
puzzle-order-10 = Ingranaggi
puzzle-order-11 = Pagliaio
puzzle-order-12 = Parata
chapter-strand = L’intruso
lesson-strand = Non lasciare mai un solo blocco di un colore: non potrai eliminarlo.
puzzle-strand-1 = Naufrago
puzzle-strand-2 = Due archi
puzzle-strand-3 = Ritardatario
puzzle-strand-4 = Ultimo bus
puzzle-strand-5 = Bottiglia
puzzle-strand-6 = Calzino
puzzle-strand-7 = Scialuppa
puzzle-strand-8 = Siepi
puzzle-strand-9 = Guglia
puzzle-strand-10 = Pecorella
puzzle-strand-11 = Fanalino
puzzle-strand-12 = Ponte levatoio
chapter-wait = Pazienza
lesson-wait = Il gruppo più grande tiene tutto al suo posto. Lascialo per dopo.
puzzle-wait-1 = Aspetta
puzzle-wait-2 = Culla
puzzle-wait-3 = Impalcatura
puzzle-wait-4 = Stufato
puzzle-wait-5 = Chiave di volta
puzzle-wait-6 = Gruzzolo
puzzle-wait-7 = Vedetta
puzzle-wait-8 = Fuoco lento
puzzle-wait-9 = Tartaruga
puzzle-wait-10 = Vallata
puzzle-wait-11 = Diapason
puzzle-wait-12 = Ghiacciaio
chapter-save = Salvadanaio
lesson-save = Conserva un colore finché è tutto unito, poi eliminalo in un colpo.
puzzle-save-1 = Paghetta
puzzle-save-2 = Scorta
puzzle-save-3 = Palla di neve
puzzle-save-4 = Tesoro
puzzle-save-5 = Raccolto
puzzle-save-6 = Miniera d’oro
puzzle-save-7 = Forziere
puzzle-save-8 = Gazza
puzzle-save-9 = Miele
puzzle-save-10 = Serbatoio
puzzle-save-11 = Interessi
puzzle-save-12 = Jackpot
chapter-meet = Lontani
lesson-meet = Un colore ha solo due blocchi, ai lati opposti. Falli incontrare.
puzzle-meet-1 = Amici di penna
puzzle-meet-2 = Due torri
puzzle-meet-3 = A distanza
puzzle-meet-4 = Balcone
puzzle-meet-5 = Incontro
puzzle-meet-6 = Ferrovia
puzzle-meet-7 = Fossato
puzzle-meet-8 = Traghetto
puzzle-meet-9 = Falò
puzzle-meet-10 = Campo base
puzzle-meet-11 = Bastioni
puzzle-meet-12 = Oltre il colle
chapter-break = Separazione
lesson-break = Il gruppo più grande non va tolto intero. Elimina sotto per dividerlo.
puzzle-break-1 = Crepa
puzzle-break-2 = Forcella
puzzle-break-3 = Faglia
puzzle-break-4 = Valanga
puzzle-break-5 = Schiaccianoci
puzzle-break-6 = Zoccolo
puzzle-break-7 = Acquedotto
puzzle-break-8 = Incastro
puzzle-break-9 = Terremoto
puzzle-break-10 = Rompighiaccio
puzzle-break-11 = Rovine
puzzle-break-12 = Canyon
chapter-key = Una sola via
lesson-key = Solo una prima mossa funziona. Trovala prima di iniziare.
puzzle-key-1 = Cantina
puzzle-key-2 = Buca
puzzle-key-3 = Piramide
puzzle-key-4 = Lucchetto
puzzle-key-5 = Scaletta
puzzle-key-6 = Via di fuga
puzzle-key-7 = Vulcano
puzzle-key-8 = Tana
puzzle-key-9 = Cittadella
puzzle-key-10 = Password
puzzle-key-11 = Caveau
puzzle-key-12 = Osservatorio
chapter-master = Maestri
lesson-master = Svuotare è solo metà dell’opera. La via per l’obiettivo è ben nascosta.
puzzle-master-1 = Tornante
puzzle-master-2 = Labirinto
puzzle-master-3 = Gambetto
puzzle-master-4 = Colosseo
puzzle-master-5 = Obelisco
puzzle-master-6 = Mosaico
puzzle-master-7 = Fortezza
puzzle-master-8 = Cattedrale
puzzle-master-9 = Ziggurat
puzzle-master-10 = Arazzo
puzzle-master-11 = Tiro incrociato
puzzle-master-12 = Vetta

## puzzles.ftl

puzzles = Puzzle
puzzles-pitch = Piccoli schemi da svuotare
map = Mappa
par-caption = OBIETTIVO
stars-caption = STELLE
puzzles-cleared = RISOLTI
at-par = PERFETTI
next-puzzle = Prossimo puzzle
try-again = Riprova
chapter = Capitolo
all-stars = Hai tutte le stelle
puzzle-lost = Da qui non si può svuotare. Annulla o ricomincia.
puzzle-stranded = È rimasto un solo blocco di quel colore. Annulla o ricomincia.
puzzle-hinted = Con un indizio, questo tentativo vale una stella.
reading-packs = Controllo i tuoi puzzle
stars-of = { $earned ->
    [one] { $earned } stella su { $all }
   *[other] { $earned } stelle su { $all }
}
start-here = Prima volta? Inizia qui
puzzle-title = { $chapter } { $number }: { $name }
to-unlock = Risolvine ancora { $more } in «{ $before }» per aprire questo capitolo.
chapter-opened = Nuovo capitolo aperto: { $name }
solved-above-par = Obiettivo superato!
solved-at-par = Perfetto!
solved = Risolto!
solved-with-hint = Risolvilo senza indizi per altre stelle
short-of-par = A { $short } dall’obiettivo e dalla terza stella
solved-with-no-hint = { $score ->
    [one] { $score } punto, senza indizi
   *[other] { $score } punti, senza indizi
}
how-to-puzzles-1 = Svuota lo schema
how-to-puzzles-1-detail = Ogni puzzle ha una soluzione e ogni capitolo insegna un’idea. Non c’è limite di tempo.
how-to-puzzles-2 = Sperimenta
how-to-puzzles-2-detail = Se lo schema non si può più svuotare lo sai subito. Annullare e ricominciare è gratis.
how-to-puzzles-3 = Ottieni tre stelle
how-to-puzzles-3-detail = Una se lo risolvi, due senza indizi, tre per l’obiettivo: il punteggio massimo svuotando tutto.

## results.ftl

play-again = Rigioca
new-best = Nuovo record!
coach-is-playing = Il coach gioca questo schema
hints-bar-medal = Niente medaglia con gli indizi
calendar = Calendario
copied = Copiato. Non svela nulla: incollalo dove vuoi.
not-copied = Non copiato. Riprova con il mouse o la tastiera.
not-played = Non ancora giocato
in-progress = In corso
past-day = Uno schema passato non conta per la serie.
todays-day = Inizialo oggi perché conti per la serie.
played-late = Giocato in ritardo
with-hints = Con indizi
records = Record
no-records = Finisci una partita e qui inizieranno i tuoi record.
other-records = Pagina successiva
games-caption = PARTITE
time-played = TEMPO DI GIOCO
best-score = RECORD
recent-average = MEDIA ULTIME 10
boards-cleared = SCHEMI SVUOTATI
medals-caption = MEDAGLIE
highest-level = LIVELLO MASSIMO
longest-streak = SERIE PIÙ LUNGA
recent-scores = ULTIMI PUNTEGGI
coach-scored = Il coach ha fatto { $score }
first-try = Primo tentativo: { $score }
share-of-coach = { $percent }% del coach ({ $coach })
shared-heading = Popfall del giorno { $date }
largest-pop = Gruppo più grande: { $count }
days = { $count ->
    [one] { $count } giorno
   *[other] { $count } giorni
}
medal-bronze = Bronzo
medal-silver = Argento
medal-gold = Oro
short-of-bronze = Ancora { $short } per il bronzo
short-of-silver = Ancora { $short } per l’argento
short-of-gold = Ancora { $short } per l’oro
bronze-caption = BRONZO
silver-caption = ARGENTO
gold-caption = ORO

## review.ftl

review = Analisi
review-as-hint = Analisi (indizio)
nothing-to-review = Questa partita non ha mosse da analizzare.
you = Tu
you-and-coach = Tu { $you } · Coach { $coach }
with-more-study = Dopo l’analisi: { $score }
move-of = Mossa { $number } di { $moves }
play-on = Gioca da qui
watch-coach = Guarda il coach
try-it = Provaci tu
next-costly = Prossimo errore
look-deeper = Cerca ancora
look-changed = La ricerca ha cambiato l’analisi di questa mossa.
look-unchanged = La ricerca non ha trovato nulla di nuovo su questa mossa.
best-found = MASSIMO TROVATO
found-after-move = MASSIMO TROVATO DOPO LA MOSSA
plot-clearing-bonus = Bonus schema vuoto
studying = Analizzo
grade-unknown = Difficile dirlo
grade-best = La migliore trovata
grade-fair = Buona mossa
grade-costly = Mossa costosa
grade-doubtful = Mossa forse fatale
grade-losing = Mossa perdente
prospect-clearable = Risolvibile
prospect-impossible = Irrisolvibile
prospect-unknown = Non si sa
comment-unstudied = Il coach sta studiando la tua partita.
comment-unknown = Al coach può essere sfuggito qualcosa, quindi non conta contro di te. Prova a cercare ancora.
comment-best = Il coach non trova di meglio.
comment-figures = Il miglior punteggio trovato dal coach scende da { $before } a { $after }.
comment-doubtful = Prima di questa mossa si poteva svuotare. Dopo, il coach non trova il modo.
comment-losing = Prima di questa mossa si poteva svuotare. Dopo, restano sempre dei blocchi.
why-stranded = Resta un solo blocco di colore { $color }, impossibile da eliminare.
why-stuck = { $left ->
    [one] Resta { $left } blocco e nessun gruppo.
   *[other] Restano { $left } blocchi e nessun gruppo.
}
why-trapped = { $count ->
    [one] Dopo, il blocco barrato non si può più eliminare.
   *[other] Dopo, i { $count } blocchi barrati non si possono più eliminare.
}
why-split = Questo divide un gruppo di { $size } blocchi di colore { $color } in { $larger } e { $smaller }.
why-too-soon = Questo elimina { $popped } blocchi di colore { $color } che il coach tiene per un gruppo da { $size }.
why-smaller-pop = Il coach riunisce { $before } blocchi di colore { $color } in un gruppo; dopo questa mossa, solo { $after }.
color-red = rosso
color-yellow = giallo
color-blue = blu
color-green = verde
color-purple = viola
color-orange = arancione
color-cyan = azzurro
color-pink = rosa
color-white = bianco
color-brown = marrone

## rush.ftl

room-caption = SPAZIO
full-in-caption = PIENO TRA
best-chain-caption = CATENA MAX
field-full = Non c’è spazio per un’altra riga
rank-caption = GRADO
next-rank = META: { $rank }
new-rank = Nuovo grado!
short-of-rank = Ancora { $short } per il grado { $rank }
highest-rank = Il grado più alto
rank-rookie = Recluta
rank-apprentice = Allievo
rank-contender = Sfidante
rank-pro = Pro
rank-expert = Esperto
rank-ace = Asso
rank-master = Maestro
rank-legend = Leggenda
pop-at-least = { $size } o più
chain = Catena ×{ $charges }
best-chain = Catena max ×{ $charges }
full = Pieno!
rows = { $count ->
    [one] { $count } riga
   *[other] { $count } righe
}
full-with-charge = Pieno! Attiva subito una carica
full-with-no-charge = Pieno! Fai spazio prima della prossima riga
rows-left-with-charge = { $rows ->
    [one] Spazio solo per { $rows } riga: attiva una carica
   *[other] Spazio solo per { $rows } righe: attiva una carica
}
rows-left = { $rows ->
    [one] Spazio solo per { $rows } riga
   *[other] Spazio solo per { $rows } righe
}
charge-cross = Croce
charge-bomb = Bomba
charge-nova = Nova
set-off-cross = Una croce! Attivala quando vuoi
set-off-bomb = Una bomba! Attivala quando vuoi
set-off-nova = Una nova! Attivala quando vuoi
effect-cross = Svuota la sua riga e colonna
effect-bomb = Elimina i blocchi tutt’intorno
effect-nova = Elimina il suo colore e attiva le cariche

## scores.ftl

your-name = Inserisci il tuo nome
unnamed-player = Giocatore
players = Giocatori
who-is-playing = Chi gioca?
add-player = Nuovo giocatore
bring-back = Ripristina
own-progress = A ognuno le sue stelle e le sue partite
removal-keeps = Un giocatore rimosso si può ripristinare
done = Fatto
space = Spazio
erase = Cancella
name-caption = NOME
best-move = GRUPPO MAX
left-caption = RESTO
play-daily-first = Prima lo schema del giorno
no-scores = Ancora nessun punteggio. Il primo può essere tuo.
not-cleared = Non svuotato
cleared = Svuotato
cleared-unaided = Svuotato senza aiuti
pick-a-row = Scegli una riga per il replay, o la matita per rinominarla o rimuoverla
rename-entry = Rinomina la voce
remove = Rimuovi
remove-question = Rimuovere questa voce?
edit = Rinomina o rimuovi
watch = Guarda
last-game = Rivedi la partita
same-board = Stesso schema
play-this = Gioca questo
export = Esporta
step = Passo
no-replay = Il replay di quella partita non c’è.
other-rules = { $name } (altre regole)
placed-best = { $score }: nuovo record!
placed = { $score }: { $rank }º posto nella top 10
removal = Il punteggio di { $name } ({ $score }) lascia la top 10, insieme al replay.
game = Partita { $number }
take-backs-used = { $count ->
    [one] { $count } mossa annullata
   *[other] { $count } mosse annullate
}
hints-used = { $count ->
    [one] { $count } indizio
   *[other] { $count } indizi
}

## settings.ftl

general-settings = Generali
board-settings = Schema
more-settings = Altre opzioni
fullscreen = Schermo intero
sound = Audio
volume = Volume
music = Musica
theme = Tema
grid = Griglia
reduced-motion = Animazioni ridotte
rumble = Vibrazione
indicator = Mostra se è risolvibile (conta come aiuto)
auto-send = Arcade: manda se non ci sono gruppi
controls = Comandi
keyboard = TASTIERA
gamepad = PAD
press-now = Premi
pick-a-binding = Scegli un tasto o un pulsante da cambiare.
defaults = Ripristina
sound-on = Audio attivo
sound-off = Audio disattivato
awaiting-key = Premi un tasto per «{ $action }» o attendi per annullare.
awaiting-button = Premi un pulsante per «{ $action }» o attendi per annullare.
binding-needed = Serve al gioco per «{ $action }». Prima assegnane un altro a «{ $action }».
theme-glossy = Lucido
theme-balls = Sfere
theme-contrast = Alto contrasto
action-up = Su
action-down = Giù
action-left = Sinistra
action-right = Destra
action-next-group = Gruppo succ.
action-previous-group = Gruppo prec.
action-confirm = Elimina, OK
action-take-back = Annulla
action-redo = Ripeti
action-restart = Ricomincia
action-send = Manda / Alza
action-hint = Indizio
action-pause = Pausa
action-mute = Muto

## sharing.ftl

take-it-on = Accetta la sfida
first-try-detail = È uno schema del giorno che non hai ancora giocato. Questa partita conterà come primo tentativo.
show-file = Mostra file
game-of = Partita di { $name }
game-of-nobody = Una partita condivisa
score-to-beat = Da battere: { $score }
beat-friend = Batti { $name } di { $points }!
beat-replay = Batti il replay di { $points }!
tied-friend = Pareggio con { $name }
tied-replay = Pareggio con il replay
behind-friend = { $name } è avanti di { $points }
behind-replay = Il replay è avanti di { $points }
drop-unknown = Non è un replay, uno schema né una raccolta di puzzle: { $error }
drop-unusable = Impossibile aprirlo: { $error }
pack-added = «{ $name }» ora è tra i tuoi puzzle.
board-doubt = Su questo schema: { $detail }
not-opened = Impossibile aprire { $path }: { $error }

## versus.ftl

mode-versus = Sfida
mode-caption-versus = SFIDA
pitch-versus = Sfida un amico o il computer
two-players = 2 giocatori
player-you = Tu
player-number = Giocatore { $number }
rivals = Rivali
beat-first = Prima batti { $name }
next-up = Ora tocca a { $name }
rival-pip = Pip
habit-pip = Elimina ciò che ha più vicino. Attacca con gruppi grandi.
line-pip = Oh, e questo cosa fa?
rival-buzz = Buzz
habit-buzz = Invia pochi blocchi alla volta. Annullali e prepara un grande attacco.
line-buzz = Hai un minuto? E adesso?
rival-moss = Moss
habit-moss = Rompe prima le tue pietre. Mandane troppe insieme.
line-moss = Adoro scavare.
rival-bruno = Bruno
habit-bruno = Prende il gruppo più grande e non conserva nulla. Prepara una catena.
line-bruno = Quello grosso è mio!
rival-hazel = Hazel
habit-hazel = Accumula quattro cariche, poi spara. Attacca prima della quarta.
line-hazel = Ancora una per dopo.
rival-dash = Dash
habit-dash = Alza il campo per avere gruppi più grandi. Attacca quando è alto.
line-dash = Più su! Più veloce!
rival-echo = Echo
habit-echo = Tiene le cariche per rispondere. Attacca piano, poi forte.
line-echo = Prima tu. Insisto.
rival-rex = Rex
habit-rex = Tiene le cariche finché il tuo campo sale. Tienilo basso.
line-rex = Mi basta un errore.
match-wins = { $count ->
    [one] { $count } vittoria
   *[other] { $count } vittorie
}
press-to-join = Premi per unirti
join-with-mouse = Gioca col mouse
join-to-go-on = La sfida riprende quando ogni lato ha un giocatore
choose-side = Sul gamepad, premi sinistra o destra per scegliere il lato
device-gamepad = Pad
device-keyboard = Tastiera
device-mouse = Mouse
handicap-caption = VANTAGGIO
handicap-none = Nessuno
handicap-steps = Aiuto +{ $steps }
handicap-offer = Aiuta chi è meno esperto
handicap-effect = Righe più lente, attacchi più forti
ready = Pronto
press-when-ready = Premi { $key } per iniziare
round-caption = ROUND
attacks-caption = ATTACCHI
round-number = Round { $number }
final-round = Round finale
match-point = Match point
attack-tip = Eliminane { $size } o più per attaccare
cancel-tip = Attacca per annullare i blocchi in arrivo
stone-tip = Elimina accanto alle pietre per romperle
raise = Alza
blocks-cancelled = { $count ->
    [one] { $count } annullato
   *[other] { $count } annullati
}
round-won = Vittoria!
round-lost = Pieno
round-drawn = Pareggio
match-won = Hai vinto!
match-lost = Vince { $name }
match-won-by = Vince { $name }!
wins-between = Vittorie: { $left } – { $right }
match-drawn = Pareggio
blocks-sent-caption = BLOCCHI INVIATI
best-attack-caption = ATTACCO MAX
largest-pop-caption = GRUPPO MAX
record-against = { $wins ->
    [one] Hai vinto { $wins } sfida su { $played } contro questo rivale
   *[other] Hai vinto { $wins } sfide su { $played } contro questo rivale
}
rematch = Rivincita
next-rival = Prossimo rivale
watch-match = Guarda
couch-matches-caption = SFIDE IN DUE
matches-won = { $wins ->
    [one] { $wins } vinta su { $played }
   *[other] { $wins } vinte su { $played }
}
how-to-versus-1 = Invia blocchi
how-to-versus-1-detail = Le righe sono uguali per entrambi. Gruppi grandi e cariche inviano blocchi al rivale, le catene di più.
how-to-versus-2 = Annulla i suoi
how-to-versus-2-detail = I blocchi aspettano, poi cadono come pietre: le rompe solo un gruppo accanto. Attacca per annullarli.
how-to-versus-3 = Vinci due round
how-to-versus-3-detail = Il campo pieno perde. Gli attacchi crescono col tempo. «Alza» aggiunge una riga al tuo campo.

## errors.ftl

cannot-read = impossibile leggere { $path }: { $cause }
cannot-write = impossibile scrivere { $path }: { $cause }
cannot-write-in = impossibile scrivere in { $path }: { $cause }
cannot-remove = impossibile eliminare { $path }: { $cause }
cannot-set-aside = impossibile mettere da parte il file danneggiato { $path }: { $cause }
cannot-use = impossibile usare { $path }: { $cause }
io-not-found = non esiste
io-denied = accesso negato
io-full = il disco è pieno
io-other = rifiutato dal sistema (errore { $code })
replay-unplayable = le sue mosse non si possono riprodurre
foreign-file = { $kind ->
    [export] non è un’esportazione né una cartella dei dati di Popfall
    [replay] non è un file di replay di Popfall
    [score] non è un file di punteggi di Popfall
   *[record] non è un file di record di Popfall
}
restored = { $kind ->
    [score] sono stati ripristinati gli ultimi punteggi validi
   *[record] sono stati ripristinati gli ultimi record validi
}
not-a-file = { $path } è una cartella, una pipe o un dispositivo, non un file
too-large = { $path } è troppo grande: il limite è { $limit }
newer-file = { $path } è di una versione più recente di Popfall e resta intatto
locked-file = un’altra copia di Popfall non ha rilasciato { $path }
open-elsewhere = quella partita è aperta in un’altra finestra
settings-not-saved = le opzioni non vengono salvate finché non correggi la configurazione: { $error }
cut-short = è incompleto
extra-bytes = ha byte in più alla fine
bad-checksum = è danneggiato: il checksum non corrisponde
bad-contents = il contenuto non è valido
broken-link = è un collegamento a un file che non esiste
read-only = è di sola lettura o non è un file
file-in-the-way = c’è un file al posto della sua cartella
no-place-for-save = tutti gli slot di salvataggio sono occupati
program-failed = { $program } non è riuscito
program-not-run = impossibile avviare { $program }
set-aside = { $cause }; è stato messo da parte come { $name }
at-line = { $file }, riga { $line }: { $message }
on-line = riga { $line }: { $message }
not-utf-8 = salva il file in UTF-8
not-toml = una riga deve essere come `key = value` o `[table]`, o iniziare con #
table-twice = questa tabella c’è già sopra; metti lì le sue chiavi
key-twice = questa chiave è già impostata sopra
curly-quotes = le virgolette devono essere dritte, "così"
name-needs-quotes = un nome con spazi o accenti va tra virgolette: `{ $fixed }`
heading-is-comment = `{ $text }` è sotto `{ $heading }`, che è un commento; togli il #, o tutta quella riga se la chiave è della tabella sopra
unreadable-line = impossibile leggere `{ $text }`: { $reason }
set-twice = { $key } è impostato due volte
found-table = una tabella
found-list = un elenco
must-be = { $key } è { $found }, ma deve essere { $wanted }
unknown-table = tabella sconosciuta `{ $name }`; { $hint }
unknown-table-in = tabella sconosciuta `{ $name }` in [{ $table }]; { $hint }
unknown-key = chiave sconosciuta `{ $name }`; { $hint }
unknown-key-in = chiave sconosciuta `{ $name }` in [{ $table }]; { $hint }
wanted-table = una tabella, scritta [{ $table }]
wanted-milliseconds = un numero intero di millisecondi da { $least } a { $most }
wanted-number = un numero intero da { $least } a { $most }
wanted-no-dot = { $wanted }, senza punto
wanted-switch = true o false
wanted-text = un testo tra virgolette
did-you-mean = intendevi `{ $nearest }`?
the-choices = le scelte sono { $choices }
wanted-theme = { $themes } o il nome di una cartella in themes/
wanted-language = auto o un codice di lingua come de o pt-BR
belongs-under = `{ $key }` va sotto { $tables }
one-or-other = { $one } o { $other }
cannot-hold-settings = { $path } non può contenere le nuove opzioni
not-a-button = non è un pulsante del pad; { $hint }
not-a-key = non è un tasto; { $hint }
unknown-modifier = ha un modificatore sconosciuto; le scelte sono Ctrl, Cmd, Alt, Shift
difficulty-name = la difficoltà `{ $name }` deve avere un nome da 1 a { $most } caratteri normali
too-many-difficulties = una modalità può avere al massimo { $most } difficoltà
level-unnamed = { $table } richiede una riga `level = N` che indichi il livello
too-many-levels = { $table } può cambiare al massimo { $most } livelli
level-twice = { $table } cambia due volte il livello { $level }
difficulty-exists = { $path } ha già una difficoltà `{ $name }`
cannot-edit-difficulty = { $path } è scritto in un modo che impedisce a Popfall di modificare `{ $name }`
binding-restored = { $key }: al gioco ne serve uno che funzioni, quindi si usa { $given }
binding-taken = { $key }: { $first } è già usato da un’altra azione
pack-empty = qui non c’è nessun [[puzzle]]
too-many-puzzles = una raccolta può avere al massimo { $most } puzzle
puzzle-without-board = questo puzzle non ha `board`
unnamed-puzzle = Puzzle { $number }
board-empty = questo schema non ha blocchi
wanted-label = di al massimo { $most } caratteri normali
too-many-packs = vengono lette solo { $most } raccolte, quindi { $path } e le successive no
packs-full = { $path } ha già { $most } raccolte e non ne vengono lette altre
nothing-playable = nessuna soluzione trovata per i puzzle di { $file }
same-board-as = ha lo stesso schema di `{ $name }` e viene ignorato
not-clearable = non ha soluzione e viene ignorato
no-line-found = nessuna soluzione trovata, quindi viene ignorato; se ne conosci una, indica le sue `moves`
par-is = il suo obiettivo è { $par }, non { $stated }
par-is-at-least = il suo obiettivo è almeno { $par }, non { $stated }
par-not-found = nessun modo trovato per fare { $stated }, quindi il suo obiettivo è { $par }; se ne conosci uno, indica le sue `moves`
moves-do-not-clear = queste `moves` non svuotano lo schema
bad-board = non è uno schema con lati da 2 a 64
not-text = { $file } non è un file di testo
several-boards = { $file } contiene { $count } schemi
first-of-several = { $several }, e questo è il primo
no-board = qui non c’è nessuno schema
row-after-gap = questa riga può iniziare un altro schema o continuare quello sopra; togli lo stacco, o tieni un solo schema
too-many-rows = lo schema ha { $rows } righe, ma i lati vanno da 2 a 64
block-floats = il blocco nella cella { $cell } è sospeso su una cella vuota
upside-down = { $floats }; la riga in alto va per prima
numbered-columns = questa riga può essere blocchi o numeri di colonna; se sono numeri, toglila, e se sono blocchi, metti una riga `{ $size }` sopra lo schema
numbered-rows = la prima colonna può essere blocchi o numeri di riga; se sono numeri, toglila, e se sono blocchi, metti una riga `{ $size }` sopra lo schema
not-a-cell = `{ $text }` non è una cella: usa da 1 a 10 o una lettera, o . per il vuoto
ragged-row = questa riga è larga { $found }, ma la riga { $other } è larga { $expected }
ambiguous-zero = ambiguo: 0 può essere vuoto o un colore; scrivi i vuoti come . o conta i colori da 1
colors-end-at-9 = i colori contati da 0 finiscono a 9, ma questa riga ha 10 o A
eleventh-color = questa riga aggiunge un undicesimo colore, ma il massimo è 10
letter-among-numbers = questa riga ha una lettera dopo la A, ma gli altri colori sono numeri
number-among-letters = questa riga ha un numero, ma gli altri colori sono lettere
size-or-row = questa riga può dare le dimensioni o essere la riga in alto; nel primo caso scrivi `{ $below }`, nel secondo mettici sopra una riga `{ $whole }`
not-the-size = { $mistake }; non sono nemmeno le dimensioni dello schema sotto ({ $width }×{ $height }, colori: { $colors })
id-is-seed = è un seme casuale, che solo il programma di Tatham sa usare; copia l’ID da Game > Specific
id-length = l’ID ha { $found } valori, ma { $width }x{ $height } ne richiede { $needed }
id-color = l’ID contiene `{ $value }`, ma i suoi colori vanno da 1 a { $colors }
id-floats = nell’ID un blocco è sospeso su una cella vuota
id-start = l’ID inizia con `{ $text }`, ma dovrebbe iniziare come `8x12c5s2:`
id-range = nell’ID { $key } è { $value }, ma deve andare da { $least } a { $most }
save-lacks-line = a questo salvataggio manca la riga { $key }
save-of-other-game = è un salvataggio di { $game }, non di Same Game
save-lacks-moves = a questo salvataggio mancano delle mosse
save-bad-move = `{ $text }` non è una mossa su questo schema
save-after-move = è lo schema dopo la mossa { $number } del salvataggio, senza punti
png-unreadable = non è un PNG leggibile
picture-missing = manca
not-png = è { $format }, non PNG
picture-too-large = supera i { $most } pixel per lato
sound-rate = la frequenza, { $rate } Hz, non è tra { $least } e { $most }
sound-channels = ha { $channels } canali, non da 1 a { $most }
sound-too-long = dura più di { $most } secondi
sound-empty = è vuoto
sound-unreadable = è danneggiato o non è WAV né Ogg Vorbis
sound-changes = la frequenza o i canali cambiano a metà
sound-damaged = una parte è danneggiata o manca

## Links and the page

page-not-fetched = Impossibile scaricare una lingua o un carattere. Controlla la connessione.
page-not-stored = Questo browser non conserva i tuoi progressi: la memoria è piena o disattivata. Puoi continuare a giocare.
standing = Punti: { $score }. Blocchi: { $count }.
block-name = Colore { $color }, gruppo di { $size }, colonna { $column }, riga { $row }
stone-name = Pietra, colonna { $column }, riga { $row }
previous = Precedente
next-one = Successivo
open-file = Apri un file
about-file = Un replay, uno schema o una raccolta di puzzle. Puoi anche trascinarlo sulla pagina.
about-import-on-page = Aggiunge un file esportato a ciò che c’è.
download = Scarica
share = Condividi
shared-dare = Riesci a batterlo?
name-to-share = Gli altri vedranno questo nome
unconfirmed = { $what } (non confermato)
link-refused = Impossibile aprire il link: { $error }
not-shared = Impossibile creare un link: { $error }
link-none = quel testo non contiene link di Popfall
link-damaged = è troncato o alterato. Chiedilo di nuovo
link-newer = viene da un Popfall più recente
link-unknown = { $link } non indica nessuna partita
link-too-long = è troppo lungo
link-no-score = una sfida non ha un punteggio da battere
link-future = quello schema del giorno non è ancora uscito
wanted-address = un indirizzo web senza #, oppure ""
