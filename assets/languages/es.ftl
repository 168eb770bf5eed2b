### Spanish, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = Español
language = Idioma
language-of-system = Automático
language-japanese = Japonés
language-chinese = Chino
language-no-font = { $language }: falta una fuente en este equipo, como las Noto, así que el juego está en inglés.
language-not-offered = No existe el idioma «{ $code }», así que se usa el del sistema.
language-misnamed = { $file } no se usa. Ponle el código de su idioma, como nl.ftl.
language-faults = { $count ->
    [one] { $file }, { $fault }. Se omite ese mensaje.
   *[other] { $file }, { $fault }. En total se omiten { $count } mensajes.
}
language-syntax = línea { $line }: no es Fluent válido
language-encoding = línea { $line }: guarda el archivo como UTF-8
language-unknown-name = línea { $line }: aquí no existe `{ $name }`

## coach.ftl

not-known-clearable = No se sabe si este tablero se puede vaciar.
hint-cannot-clear = Ya no se puede vaciar el tablero, así que esta pista busca puntos.
hint-lost = { $count ->
    [one] Ya no se puede vaciar. Hace { $count } jugada aún se podía.
   *[other] Ya no se puede vaciar. Hace { $count } jugadas aún se podía.
}
hint-no-way-found = { $count ->
    [one] El entrenador no ve solución. Hace { $count } jugada tenía una.
   *[other] El entrenador no ve solución. Hace { $count } jugadas tenía una.
}
rewind = Retroceder
outlook-clearable = Sí
outlook-impossible = No
outlook-unknown = No se sabe

## common.ftl

back = Atrás
select = Elegir
on = Sí
off = No
blocks = { $count ->
    [one] { $count } bloque
   *[other] { $count } bloques
}
mode-classic = Clásico
mode-arcade = Arcade
mode-rush = Rush
mode-caption-classic = CLÁSICO
mode-caption-arcade = ARCADE
mode-caption-rush = RUSH

mode-climb = Ascenso
mode-caption-climb = ASCENSO
pitch-climb = Elige mejoras, supera metas
tier = Rango { $number }
stage-caption = ETAPA
clicks-caption = JUGADAS
retries-caption = REINTENTOS
quota-caption = META
extra-click-caption = JUGADA EXTRA CON
twist-caption = TRABA
next-twist-caption = PRÓXIMA ETAPA
your-perks-caption = TUS MEJORAS
best-click-caption = MEJOR JUGADA
highest-stage = MEJOR ETAPA
tip-quota = Llega a la meta antes de quedarte sin jugadas
double-quota = Dobla la meta y tendrás una jugada extra en la próxima etapa
extra-click = Has ganado una jugada extra
stage-passed = ¡Etapa superada!
quota-missed = Meta fallada
stage-again = Tienes otro intento
stage-and-quota = Etapa { $stage }: meta { $quota }
choose-perk = Elige una mejora
give-up-perk = Elige cuál dejas
run-won = Ascenso logrado
run-over = Fin del ascenso
all-stages-passed = Has superado todas las etapas
short-of-quota = A { $points } de la meta
perks-opened = Mejoras nuevas: { $count }
stages-to-open = Etapas para abrir estas mejoras: { $count }
all-perks-open = Tienes todas las mejoras
tier-opened = Rango { $number } abierto
win-to-open = Gana el rango { $number } para abrir el { $next }
dial-stages = Etapas
dial-clicks = Jugadas
dial-quota = Primera meta
dial-quota-growth = Subida de meta
how-to-climb-1 = Llega a la meta
how-to-climb-1-detail = Cada etapa da diez jugadas, sin reloj. Los grupos grandes valen más y dejan cargas.
how-to-climb-2 = Elige mejoras
how-to-climb-2-detail = Toma una tras cada etapa, hasta cinco. Sus multiplicadores se acumulan.
how-to-climb-3 = Ocho etapas
how-to-climb-3-detail = Las metas suben y algunas etapas tienen una traba. Puedes fallar una meta.
twist-stones = Suben piedras con los bloques
twist-dull = Este color no puntúa
twist-fewer-clicks = 2 jugadas menos
twist-extra-color = Un color más
twist-no-rows = El campo no se rellena
twist-no-repeats = Repetir color no puntúa
perk-favorite = Este color vale ×3
perk-even = Los grupos pares de 6 o más valen ×4
perk-tall = Los grupos de 4 o más filas valen ×3
perk-wide = Los grupos de 4 o más columnas valen ×3
perk-floor = Los grupos en la fila de abajo valen ×3
perk-finale = La última jugada de la etapa vale ×7
perk-opener = Las 3 primeras jugadas de la etapa valen ×3
perk-small = Los grupos de 2 a 4 suman +60
perk-large = Los grupos de 7 o más valen ×3
perk-overtime = 5 jugadas más por etapa
perk-stocked = Cada etapa empieza con 4 bombas
perk-shrapnel = +8 por cada bloque que quita una carga
perk-streak = Sigue con un color: ×2, ×3, ×4, etc.
perk-fuse = Los grupos de justo 4 estallan como una cruz
perk-thrift = Los grupos de 2 o 3 no gastan jugada, 8 veces por etapa
perk-hoard = Guarda cargas: ×2 con una, ×3 con dos, etc.
perk-stairs = Grupos cada vez mayores: ×2, ×3, ×4, etc.
perk-magnet = En las filas nuevas abunda el color que quitas
perk-sooner = Las cargas piden 2 bloques menos
perk-chain = Detona cargas: ×2 con una, ×3 con dos, etc.
perk-twin = Repetir el tamaño del último grupo vale ×4
perk-relay = Detonar una carga deja una cruz nueva
perk-variety = Un color distinto de los tres últimos vale ×3
perk-echo = Suma los mejores puntos base de la etapa
perk-bombs = Las cruces pasan a ser bombas, y son enormes
perk-refund = Las cargas no gastan jugada, 8 veces por etapa
perk-risk = Todo vale ×3, pero con 4 jugadas menos
perk-purist = Un color menos, pero con 4 jugadas menos
perk-growth = Cada carga ganada da +15 a las jugadas siguientes
perk-combo = ×3 si otras 3 mejoras actúan en una jugada
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-large = Grande
difficulty-changed = { $name } (modif.)
label-daily = Diario
difficulty-monday = Lunes
difficulty-tuesday = Martes
difficulty-wednesday = Miércoles
difficulty-thursday = Jueves
label-puzzle = Puzle
label-coach = Entrenador

## custom.ftl

custom = A medida
own-top-ten = Cada combinación tiene su propio top 10.
more-in-config = Hay más valores en el archivo de configuración: mira en Ajustes.
play-saves-as = Jugar guarda estos valores como «{ $name }».
save = Guardar
save-as = Guardar nueva
delete = Borrar
delete-question = ¿Borrar esta dificultad?
discard-question = ¿Descartar los cambios?
discard-detail = No están guardados en ninguna dificultad.
discard = Descartar
name-difficulty = Nombra tu dificultad
name-is-taken = Ese nombre ya existe
dial-width = Ancho
dial-height = Alto
dial-colors = Colores
dial-most-colors = Máximo de colores
dial-pair-points = Puntos por pareja
dial-clear-bonus = Bonus por vaciar
dial-clearable-deals = Solo con solución
dial-levels-per-color = Niveles por color nuevo
dial-start-level = Nivel inicial
dial-column-interval = Tiempo por columna
dial-row-interval = Tiempo por fila
dial-speedup = Aceleración por nivel
dial-strays = Prob. de bloque suelto
dial-level-length = Duración del nivel
dial-attack = Fuerza de ataque
dial-warning = Aviso de ataque
dial-rounds = Rondas para ganar
kept-rival = Rival elegido en el menú: { $rival }
colors-caption = COLORES
column-every = INTERVALO
row-every = INTERVALO
sample-pop = { $count ->
    [one] { $count } bloque da { $points }
   *[other] { $count } bloques dan { $points }
}
suggested-name = A medida { $number }
deletion = «{ $name }» sale del menú y del archivo de configuración. Sus puntuaciones y su partida guardada se conservan.
difficulty-not-saved = Tus dificultades no se cambiaron: { $error }
file-settings = Archivos
open-config = Abrir la configuración
about-config = Todas las reglas y ajustes, cada uno con una nota. Quita el # delante de un valor para usarlo.
open-data = Abrir la carpeta de datos
about-data = Puntuaciones, partidas y repeticiones exportadas, y el sitio para tus temas, sonidos y puzles.
transfer-settings = Traspaso
export-progress = Exportar el progreso
about-export = Un archivo con todo lo de cada jugador, para llevarlo a otro equipo o navegador.
import-progress = Importar el progreso
about-import = Se suma a lo que hay. Suelta el archivo en la ventana, o ponlo en esta carpeta y pulsa aquí.

## formats.ftl

thousands-separator = .
thousands-from = 10000
decimal-separator = ,
percentage = { $percent } %
seconds = { $seconds } s
first-weekday = 1
weekday = { $weekday ->
    [1] lu
    [2] ma
    [3] mi
    [4] ju
    [5] vi
    [6] sá
   *[7] do
}
month-and-year = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
} de { $year }
long-date = { $weekday ->
    [1] Lunes
    [2] Martes
    [3] Miércoles
    [4] Jueves
    [5] Viernes
    [6] Sábado
   *[7] Domingo
}, { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
short-date = { $day }/{ $month }/{ $year }

## help.ftl

arcade-scoring = Arcade: puntos
rush-charges = Rush: cargas
how-to-classic-1 = Revienta un grupo
how-to-classic-1-detail = Elige dos o más bloques de un color que se toquen. Cuanto mayor es el grupo, más vale cada uno.
how-to-classic-2 = El resto cae
how-to-classic-2-detail = Los bloques caen al hueco y las columnas vacías se cierran hacia la izquierda. Surgen grupos nuevos.
how-to-classic-3 = Vacía el tablero
how-to-classic-3-detail = No dejes ningún bloque y gana un gran bonus. ¿Sin salida? Deshaz jugadas o pide una pista.
how-to-arcade-1 = Entran columnas
how-to-arcade-1-detail = La siguiente columna se forma a la izquierda y entra empujando. «Traer» la mete al instante.
how-to-arcade-2 = Deja una columna libre
how-to-arcade-2-detail = Revienta grupos para hacer sitio. Si el tiempo se agota sin una columna vacía, pierdes.
how-to-arcade-3 = Aguanta el nivel
how-to-arcade-3-detail = Tras la última columna, cada una vacía da un bonus. Luego hay más velocidad y más colores.
how-to-arcade-scoring-1 = Cada color, un valor
how-to-arcade-scoring-1-detail = Cada color vale el número que ves. El tamaño y el nivel lo multiplican.
how-to-arcade-scoring-2 = Cada clic cuesta
how-to-arcade-scoring-2-detail = Aciertes o no, cada clic en el campo te resta un punto. «Traer» es gratis.
how-to-arcade-scoring-3 = Ojo con los sueltos
how-to-arcade-scoring-3-detail = Tras una columna puede caer un bloque suelto. Puede ocupar una columna vacía, pero nunca la última.
how-to-rush-1 = Las filas suben
how-to-rush-1-detail = Una columna llena no es grave. Pierdes cuando no cabe una fila entera. «Subir» mete una al instante.
how-to-rush-2 = Gana cargas
how-to-rush-2-detail = Un grupo grande deja una carga en el bloque que eliges. Detónala cuando quieras, aunque esté sola.
how-to-rush-3 = Haz cadenas
how-to-rush-3-detail = Una carga detona las que alcanza, y cada una multiplica los puntos. Guarda unas cuantas.
how-to-rush-charges-1 = Cruz
how-to-rush-charges-1-detail = De un grupo grande. Vacía su fila y su columna.
how-to-rush-charges-2 = Bomba
how-to-rush-charges-2-detail = De un grupo mayor. Elimina los bloques que la rodean.
how-to-rush-charges-3 = Nova
how-to-rush-charges-3-detail = De un grupo enorme. Elimina su color y detona todas las demás cargas.

## keys.ftl

key-up = Arriba
key-down = Abajo
key-left = Izq.
key-right = Der.
key-space = Espacio
key-enter = Intro
key-escape = Esc
key-tab = Tab
key-backspace = Retroceso
key-insert = Insert
key-delete = Supr
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
key-ctrl = Ctrl
key-shift = Mayús
pad-cross = Equis
pad-circle = Círculo
pad-square = Cuadrado
pad-triangle = Triángulo

## menu.ftl

play = Jugar
continue = Continuar
new-game = Nueva partida
menu = Menú
daily-board = Tablero diario
daily-invitation = El mismo para todos
try-next = Prueba esto
game-number = N.º de partida
top-10 = Top 10
how-to-play = Cómo jugar
settings = Ajustes
quit = Salir
config-broken = El archivo de configuración tiene un error y no se usa entero
leave-question = ¿Empezar otra partida?
leave-detail = La partida en curso se pierde con tu primera jugada en la nueva.
cancel = Cancelar
number-detail = El mismo número y dificultad dan siempre la misma partida.
dealing = Buscando un tablero con solución
waiting-for-disk = Esperando al disco
quit-unsaved = No está todo guardado
quit-loses = Si sales ahora, perderás lo que aún no se ha guardado.
save-elsewhere = Guardar en otro sitio
quit-saved = Guardado en otro sitio
saved-elsewhere = Popfall lo recuperará al volver a abrirse. Hasta entonces está en { $path }
saved-for-now = Libera espacio y vuelve a abrir Popfall antes de apagar el ordenador.
best = Récord: { $score }
streak = { $days ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
}
score-so-far = Puntos: { $score }
pitch-classic = Vacía el tablero sin prisa
pitch-arcade = Frena las columnas
pitch-rush = Vuela filas con cadenas

## notices.ftl

not-saved = No se pudo guardar, pero puedes seguir jugando: { $error }
caught-up = Ya está todo guardado.
not-read = No se pudo leer: { $error }
exported = Guardado como { $path }
imported = Importado: { $gains }
imported-for = Se importó el progreso de { $names }.
gain = { $kind ->
    [players] jugadores +{ $count }
    [puzzles] puzles resueltos +{ $count }
    [stars] estrellas +{ $count }
    [days] tableros diarios +{ $count }
    [games] partidas +{ $count }
    [scores] puntuaciones +{ $count }
    [saves] partidas guardadas +{ $count }
    [packs] paquetes de puzles +{ $count }
   *[difficulties] dificultades +{ $count }
}
nothing-gained = Nada nuevo: todo eso ya está aquí.
brought-back = Se recupera a: { $names }
player-removed = Se ha quitado a { $name }. Se puede recuperar.
nothing-to-import = Nada que importar en { $path }
one-players-folder = es la carpeta de un jugador y no dice de cuál; importa toda la carpeta de datos
not-imported = No se pudo importar todo: { $error }
pack-problem = Tus puzles: { $problem }
config-warning = En config.toml, { $warning }
config-not-used = El archivo de configuración tiene un error y no se usa entero: { $error }
score-recovered = Tu última puntuación ({ $score }) está en el top 10, a nombre de { $name }.
no-such-theme = No existe el tema «{ $theme }», así que se muestra el original.
theme-incomplete = Parte de «{ $theme }» usa los gráficos originales. { $faults }
not-resumed-gone = Esa partida ya no está.
not-resumed-open-elsewhere = Esa partida está abierta en otra ventana de Popfall. Sal de ella allí para seguir aquí.

## play.ftl

score-caption = PUNTOS
blocks-left = QUEDAN
to-beat = A SUPERAR
your-best-caption = TU RÉCORD
time-caption = TIEMPO
game-caption = PARTIDA
from-file = De un archivo
level-caption = NIVEL
columns-caption = COLUMNAS
next-column = SIGUIENTE EN
send = Traer
level-ends = FIN DEL NIVEL
clearable = ¿SOLUCIÓN?
thinking = Pensando
coach = Entrenador
pop = Reventar
skip = Saltar
paused = En pausa
get-ready = Prepárate
level-complete = ¡Nivel superado!
empty-column-bonus = Bonus por columnas vacías
clear-level-bonus = Bonus por campo vacío
large-pop = ¡Genial!
huge-pop = ¡Increíble!
new-color = ¡Nuevo color!
level = Nivel { $number }
game-won = ¡VICTORIA!
game-over = FIN DEL JUEGO
no-room = ¡Sin sitio! Vacía una columna antes de que acabe el tiempo
room-left = { $columns ->
    [one] Solo queda { $columns } columna vacía
   *[other] Solo quedan { $columns } columnas vacías
}
ended-cleared = Tablero vacío: +{ $bonus }
ended-stuck = { $count ->
    [one] Queda { $count } bloque y ningún grupo
   *[other] Quedan { $count } bloques y ningún grupo
}
ended-no-column = Se agotó el tiempo sin columna vacía
tip-pop = Haz clic en un grupo de dos o más bloques de un color
tip-pop-by-touch = Toca un grupo de dos o más bloques de un color
tip-pop-by-key = Apunta a dos o más bloques de un color y pulsa { $key }
tip-clear-all = Vaciarlo todo da +1000, y la meta, la tercera estrella
tip-think-big = Los grupos grandes dan mucho más: reserva un color
tip-no-points = +0: una pareja no puntúa, pero puede juntar a otros
tip-take-back = ¿Cambias de idea? El clic derecho deshace una jugada
tip-take-back-by-key = ¿Cambias de idea? { $key } deshace una jugada
tip-hint = Intenta no dejar bloques. «Pista» consulta al entrenador
tip-hint-by-key = Intenta no dejar bloques. { $key } pide una pista al entrenador
tip-keep-room = Siguen llegando columnas: deja siempre una vacía
tip-earn = Un grupo grande deja una carga en el bloque que eliges
tip-jump = Las filas suben: no dejes que se llene el campo
tip-jump-by-key = { $key } salta al grupo más grande
tip-chain = Alcanza una carga con otra para multiplicar los puntos
tip-full-column = Una columna llena no es grave: sus bloques caen en la más baja
tip-send = ¿Nada que reventar? El clic derecho trae otra columna
tip-send-by-key = ¿Nada que reventar? { $key } trae otra columna

## puzzle-names.ftl

chapter-fall = Caída libre
lesson-fall = Revienta un grupo: los bloques de arriba caen junto a nuevos vecinos.
puzzle-fall-1 = Primera caída
puzzle-fall-2 = Retales
puzzle-fall-3 = Tres torretas
puzzle-fall-4 = Trampilla
puzzle-fall-5 = Bellota
puzzle-fall-6 = Trampolín
puzzle-fall-7 = Campana
puzzle-fall-8 = Vela
puzzle-fall-9 = Cuesta arriba
puzzle-fall-10 = Tótem
puzzle-fall-11 = Derrumbe
puzzle-fall-12 = Colmena
chapter-close = Cerrar filas
lesson-close = Vacía una columna: el hueco se cierra y une los bloques de ambos lados.
puzzle-close-1 = Sujetalibros
puzzle-close-2 = Sándwich
puzzle-close-3 = Cremallera
puzzle-close-4 = Saludo
puzzle-close-5 = Topera
puzzle-close-6 = Hamaca
puzzle-close-7 = Corredera
puzzle-close-8 = Portería
puzzle-close-9 = Carpa
puzzle-close-10 = Acordeón
puzzle-close-11 = Literas
puzzle-close-12 = Apretón
chapter-picture = Estampas
lesson-picture = Un regalo. Admíralo y luego reviéntalo.
puzzle-picture-1 = Casa
puzzle-picture-2 = Corazón
puzzle-picture-3 = Seta
puzzle-picture-4 = Fresa
puzzle-picture-5 = Fantasma
puzzle-picture-6 = Gato
puzzle-picture-7 = Muñeco
puzzle-picture-8 = Velero
puzzle-picture-9 = Pastel
puzzle-picture-10 = Cohete
puzzle-picture-11 = Flor
puzzle-picture-12 = Pato
chapter-order = Tú primero
lesson-order = El orden importa: lo que ahora pierde puede servir una jugada después.
puzzle-order-1 = Aún no
puzzle-order-2 = En fila
puzzle-order-3 = Rampa
puzzle-order-4 = Umbral
puzzle-order-5 = Farol
puzzle-order-6 = Dominó
puzzle-order-7 = Patas de mesa
puzzle-order-8 = Pídola
puzzle-order-9 = Iglú
puzzle-order-10 = Relojería
puzzle-order-11 = Pajar
puzzle-order-12 = Desfile
chapter-strand = El que sobra
lesson-strand = Nunca dejes un solo bloque de un color: nada podrá reventarlo.
puzzle-strand-1 = Náufrago
puzzle-strand-2 = Dos arcos
puzzle-strand-3 = Rezagado
puzzle-strand-4 = Último bus
puzzle-strand-5 = Botella
puzzle-strand-6 = Calcetín
puzzle-strand-7 = Salvavidas
puzzle-strand-8 = Setos
puzzle-strand-9 = Aguja
puzzle-strand-10 = Oveja perdida
puzzle-strand-11 = Farolillo rojo
puzzle-strand-12 = Puente
chapter-wait = Paciencia
lesson-wait = El grupo más grande lo sostiene todo. Déjalo para después.
puzzle-wait-1 = Espera
puzzle-wait-2 = Cuna
puzzle-wait-3 = Andamio
puzzle-wait-4 = Olla lenta
puzzle-wait-5 = Piedra angular
puzzle-wait-6 = Ahorros
puzzle-wait-7 = Atalaya
puzzle-wait-8 = Fuego lento
puzzle-wait-9 = Tortuga
puzzle-wait-10 = Valle hondo
puzzle-wait-11 = Diapasón
puzzle-wait-12 = Glaciar
chapter-save = La hucha
lesson-save = Reserva un color hasta que esté todo unido y reviéntalo de una vez.
puzzle-save-1 = La paga
puzzle-save-2 = Por si acaso
puzzle-save-3 = Bola de nieve
puzzle-save-4 = Tesoro
puzzle-save-5 = Cosecha
puzzle-save-6 = Mina de oro
puzzle-save-7 = Cofre
puzzle-save-8 = Urraca
puzzle-save-9 = Tarro de miel
puzzle-save-10 = Embalse
puzzle-save-11 = Intereses
puzzle-save-12 = Premio gordo
chapter-meet = Tan lejos
lesson-meet = Un color tiene solo dos bloques, en bordes opuestos. Júntalos.
puzzle-meet-1 = Por carta
puzzle-meet-2 = Dos torres
puzzle-meet-3 = A distancia
puzzle-meet-4 = Balcón
puzzle-meet-5 = La cita
puzzle-meet-6 = Ferrocarril
puzzle-meet-7 = Foso
puzzle-meet-8 = Ferri
puzzle-meet-9 = Hogueras
puzzle-meet-10 = Campo base
puzzle-meet-11 = Murallas
puzzle-meet-12 = Tras la colina
chapter-break = La ruptura
lesson-break = El grupo más grande no debe irse entero. Revienta debajo para partirlo.
puzzle-break-1 = Fisura
puzzle-break-2 = Horquilla
puzzle-break-3 = Falla
puzzle-break-4 = Avalancha
puzzle-break-5 = Cascanueces
puzzle-break-6 = Herradura
puzzle-break-7 = Acueducto
puzzle-break-8 = Piezas
puzzle-break-9 = Terremoto
puzzle-break-10 = Rompehielos
puzzle-break-11 = Ruinas
puzzle-break-12 = Cañón
chapter-key = Única entrada
lesson-key = Solo sirve una primera jugada. Encuéntrala antes de empezar.
puzzle-key-1 = Sótano
puzzle-key-2 = Buzón
puzzle-key-3 = Pirámide
puzzle-key-4 = Candado
puzzle-key-5 = Escalera
puzzle-key-6 = Escape
puzzle-key-7 = Volcán
puzzle-key-8 = Madriguera
puzzle-key-9 = Ciudadela
puzzle-key-10 = Contraseña
puzzle-key-11 = Caja fuerte
puzzle-key-12 = Observatorio
chapter-master = Maestros
lesson-master = Vaciarlo es solo la mitad. El camino a la meta está bien escondido.
puzzle-master-1 = Zigzag
puzzle-master-2 = Laberinto
puzzle-master-3 = Gambito
puzzle-master-4 = Coliseo
puzzle-master-5 = Obelisco
puzzle-master-6 = Mosaico
puzzle-master-7 = Fortaleza
puzzle-master-8 = Catedral
puzzle-master-9 = Zigurat
puzzle-master-10 = Tapiz
puzzle-master-11 = Fuego cruzado
puzzle-master-12 = Cumbre

## puzzles.ftl

puzzles = Puzles
puzzles-pitch = Pequeños tableros por vaciar
map = Mapa
par-caption = META
stars-caption = ESTRELLAS
puzzles-cleared = RESUELTOS
at-par = EN LA META
next-puzzle = Siguiente puzle
try-again = Reintentar
chapter = Capítulo
all-stars = Tienes todas las estrellas
puzzle-lost = Ya no se puede vaciar. Deshaz o reinicia.
puzzle-stranded = Quedó un solo bloque de su color. Deshaz o reinicia.
puzzle-hinted = Con pista, este intento da una estrella.
reading-packs = Revisando tus puzles
stars-of = { $all ->
    [one] { $earned } de { $all } estrella
   *[other] { $earned } de { $all } estrellas
}
start-here = ¿Primera vez? Empieza aquí
puzzle-title = { $chapter } { $number }: { $name }
to-unlock = Resuelve { $more } más en «{ $before }» para abrir este capítulo.
chapter-opened = Nuevo capítulo abierto: { $name }
solved-above-par = ¡Meta superada!
solved-at-par = ¡Perfecto!
solved = ¡Resuelto!
solved-with-hint = Resuélvelo sin pistas para más estrellas
short-of-par = A { $short } de la meta y la tercera estrella
solved-with-no-hint = { $score ->
    [one] { $score } punto, sin pistas
   *[other] { $score } puntos, sin pistas
}
how-to-puzzles-1 = Vacía el tablero
how-to-puzzles-1-detail = Todos los puzles tienen solución, y cada capítulo enseña una idea. No hay reloj.
how-to-puzzles-2 = Experimenta
how-to-puzzles-2-detail = Si el tablero ya no tiene solución, lo sabrás al instante. Deshacer y reiniciar es gratis.
how-to-puzzles-3 = Gana tres estrellas
how-to-puzzles-3-detail = Una por resolverlo, dos sin pistas y tres por la meta: la mejor puntuación posible al vaciarlo.

## results.ftl

play-again = Otra partida
new-best = ¡Nuevo récord!
coach-is-playing = El entrenador juega este tablero
hints-bar-medal = Con pistas no hay medalla
calendar = Calendario
copied = Copiado. No revela nada, así que pégalo donde quieras.
not-copied = No se ha copiado. Prueba otra vez, con el ratón o el teclado.
not-played = Aún sin jugar
in-progress = En curso
past-day = Un tablero pasado no cuenta para la racha.
todays-day = Empiézalo hoy para que cuente para la racha.
played-late = Jugado otro día
with-hints = Con pistas
records = Récords
no-records = Termina una partida y aquí empezarán tus récords.
other-records = Página siguiente
games-caption = PARTIDAS
time-played = TIEMPO JUGADO
best-score = RÉCORD
recent-average = MEDIA (ÚLTIMAS 10)
boards-cleared = TABLEROS VACIADOS
medals-caption = MEDALLAS
highest-level = NIVEL MÁXIMO
longest-streak = MEJOR RACHA
recent-scores = ÚLTIMAS PUNTUACIONES
coach-scored = El entrenador hizo { $score }
first-try = Primer intento: { $score }
share-of-coach = { $percent } % del entrenador ({ $coach })
shared-heading = Popfall diario { $date }
largest-pop = Mayor grupo: { $count }
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
short-of-bronze = Faltan { $short } para el bronce
short-of-silver = Faltan { $short } para la plata
short-of-gold = Faltan { $short } para el oro
bronze-caption = BRONCE
silver-caption = PLATA
gold-caption = ORO

## review.ftl

review = Análisis
review-as-hint = Análisis (es pista)
nothing-to-review = Esta partida no tiene jugadas que analizar.
you = Tú
you-and-coach = Tú { $you } · Entrenador { $coach }
with-more-study = Con más análisis: { $score }
move-of = Jugada { $number } de { $moves }
play-on = Seguir desde aquí
watch-coach = Ver al entrenador
try-it = Pruébalo tú
next-costly = Siguiente error
look-deeper = Buscar más
look-changed = La nueva búsqueda cambió el análisis de esta jugada.
look-unchanged = La nueva búsqueda no halló nada nuevo en esta jugada.
best-found = MÁXIMO ENCONTRADO
found-after-move = MÁXIMO ENCONTRADO TRAS LA JUGADA
plot-clearing-bonus = Bonus por vaciar
studying = Analizando
grade-unknown = No está claro
grade-best = La mejor encontrada
grade-fair = Buena jugada
grade-costly = Jugada costosa
grade-doubtful = Posible jugada fatal
grade-losing = Jugada fatal
prospect-clearable = Con solución
prospect-impossible = Sin solución
prospect-unknown = No se sabe
comment-unstudied = El entrenador está estudiando tu partida.
comment-unknown = Al entrenador pudo escapársele algo, así que no cuenta en tu contra. Prueba a buscar más.
comment-best = El entrenador no encuentra nada mejor.
comment-figures = La mejor puntuación que ve el entrenador baja de { $before } a { $after }.
comment-doubtful = Antes de esta jugada se podía vaciar. Después, el entrenador no ve cómo.
comment-losing = Antes de esta jugada se podía vaciar. Después, siempre quedan bloques.
why-stranded = Quedó un solo bloque de color { $color }, que nada puede reventar.
why-stuck = { $left ->
    [one] Quedó { $left } bloque y ningún grupo.
   *[other] Quedaron { $left } bloques y ningún grupo.
}
why-trapped = { $count ->
    [one] Tras esto, el bloque tachado ya no se puede reventar.
   *[other] Tras esto, los { $count } bloques tachados ya no se pueden reventar.
}
why-split = Esto partió un grupo de { $size } bloques de color { $color } en { $larger } y { $smaller }.
why-too-soon = Esto reventó { $popped } bloques de color { $color } que el entrenador guarda para un grupo de { $size }.
why-smaller-pop = El entrenador junta { $before } bloques de color { $color } en un grupo; tras esta jugada, solo { $after }.
color-red = rojo
color-yellow = amarillo
color-blue = azul
color-green = verde
color-purple = morado
color-orange = naranja
color-cyan = cian
color-pink = rosa
color-white = blanco
color-brown = marrón

## rush.ftl

room-caption = ESPACIO
full-in-caption = LLENO EN
best-chain-caption = MEJOR CADENA
field-full = No cabe otra fila
rank-caption = RANGO
next-rank = META: { $rank }
new-rank = ¡Nuevo rango!
short-of-rank = Faltan { $short } para { $rank }
highest-rank = El rango más alto
rank-rookie = Novato
rank-apprentice = Aprendiz
rank-contender = Aspirante
rank-pro = Pro
rank-expert = Experto
rank-ace = As
rank-master = Maestro
rank-legend = Leyenda
pop-at-least = { $size } o más
chain = Cadena ×{ $charges }
best-chain = Mejor cadena ×{ $charges }
full = ¡Lleno!
rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}
full-with-charge = ¡Lleno! Detona una carga ya
full-with-no-charge = ¡Lleno! Haz sitio antes de la próxima fila
rows-left-with-charge = { $rows ->
    [one] Solo cabe { $rows } fila más: detona una carga
   *[other] Solo caben { $rows } filas más: detona una carga
}
rows-left = { $rows ->
    [one] Solo cabe { $rows } fila más
   *[other] Solo caben { $rows } filas más
}
charge-cross = Cruz
charge-bomb = Bomba
charge-nova = Nova
set-off-cross = ¡Una cruz! Úsala cuando quieras
set-off-bomb = ¡Una bomba! Úsala cuando quieras
set-off-nova = ¡Una nova! Úsala cuando quieras
effect-cross = Vacía su fila y su columna
effect-bomb = Elimina los bloques que la rodean
effect-nova = Elimina su color y detona las cargas

## scores.ftl

your-name = Escribe tu nombre
unnamed-player = Jugador
players = Jugadores
who-is-playing = ¿Quién juega?
add-player = Añadir jugador
bring-back = Recuperar
own-progress = Cada cual con sus estrellas y partidas
removal-keeps = Un jugador quitado se puede recuperar
done = Listo
space = Espacio
erase = Borrar
name-caption = NOMBRE
best-move = GRUPO MÁX.
left-caption = RESTO
play-daily-first = Antes, el tablero diario
no-scores = Aún no hay puntuaciones. La primera puede ser tuya.
not-cleared = Sin vaciar
cleared = Vaciado
cleared-unaided = Vaciado sin ayuda
pick-a-row = Elige una fila para ver su repetición, o su lápiz para renombrarla o quitarla
rename-entry = Cambiar el nombre
remove = Quitar
remove-question = ¿Quitar esta entrada?
edit = Renombrar o quitar
watch = Ver
last-game = Ver última partida
same-board = Mismo tablero
play-this = Jugar este
export = Exportar
step = Paso
no-replay = Falta la repetición de esa partida.
other-rules = { $name } (otras reglas)
placed-best = { $score }: ¡nuevo récord!
placed = { $score }: puesto { $rank } del top 10
removal = La puntuación de { $name } ({ $score }) sale del top 10, junto con su repetición.
game = Partida { $number }
take-backs-used = { $count ->
    [one] { $count } jugada deshecha
   *[other] { $count } jugadas deshechas
}
hints-used = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
}

## settings.ftl

general-settings = General
board-settings = Tablero
more-settings = Más ajustes
fullscreen = Pantalla completa
sound = Sonido
volume = Volumen
music = Música
theme = Tema
grid = Cuadrícula
reduced-motion = Menos animaciones
rumble = Vibración
indicator = Mostrar si hay solución (cuenta como ayuda)
auto-send = Arcade: traer si no hay qué reventar
controls = Controles
keyboard = TECLADO
gamepad = MANDO
press-now = Pulsa
pick-a-binding = Elige una tecla o un botón para cambiarlo.
defaults = Restablecer
sound-on = Sonido activado
sound-off = Sonido desactivado
awaiting-key = Pulsa una tecla para «{ $action }» o espera para cancelar.
awaiting-button = Pulsa un botón para «{ $action }» o espera para cancelar.
binding-needed = El juego lo necesita para «{ $action }». Asigna antes otro a «{ $action }».
theme-glossy = Brillante
theme-balls = Bolas
theme-contrast = Alto contraste
action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-next-group = Grupo siguiente
action-previous-group = Grupo anterior
action-confirm = Reventar, OK
action-take-back = Deshacer
action-redo = Rehacer
action-restart = Reiniciar
action-send = Traer / Subir
action-hint = Pista
action-pause = Pausa
action-mute = Silenciar

## sharing.ftl

take-it-on = Aceptar el reto
first-try-detail = Es un tablero diario que aún no has jugado. Esta partida contará como tu primer intento.
show-file = Ver archivo
game-of = Partida de { $name }
game-of-nobody = Una partida compartida
score-to-beat = A superar: { $score }
beat-friend = ¡Superas a { $name } por { $points }!
beat-replay = ¡Superas la repetición por { $points }!
tied-friend = Empate con { $name }
tied-replay = Empate con la repetición
behind-friend = { $name } te gana por { $points }
behind-replay = La repetición te gana por { $points }
drop-unknown = Eso no es una repetición, un tablero ni un paquete de puzles: { $error }
drop-unusable = No se pudo abrir: { $error }
pack-added = «{ $name }» ya está entre tus puzles.
board-doubt = Sobre este tablero: { $detail }
not-opened = No se pudo abrir { $path }: { $error }

## versus.ftl

mode-versus = Duelo
mode-caption-versus = DUELO
pitch-versus = Reta a un amigo o a la CPU
two-players = 2 jugadores
player-you = Tú
player-number = Jugador { $number }
rivals = Rivales
beat-first = Vence antes a { $name }
next-up = Siguiente: { $name }
rival-pip = Pip
habit-pip = Revienta lo que tiene más cerca. Ataca con grupos grandes.
line-pip = ¡Uy! ¿Y este qué hace?
rival-buzz = Buzz
habit-buzz = Envía pocos bloques cada vez. Anúlalos y prepara un gran ataque.
line-buzz = ¿Tienes un minuto? ¿Y ahora?
rival-moss = Moss
habit-moss = Rompe primero tus piedras. Envía demasiadas de golpe.
line-moss = Me encanta cavar.
rival-bruno = Bruno
habit-bruno = Va al grupo mayor y no guarda nada. Prepara una cadena.
line-bruno = ¡El grande es mío!
rival-hazel = Hazel
habit-hazel = Junta cuatro cargas y dispara. Ataca antes de la cuarta.
line-hazel = Solo una más para luego.
rival-dash = Dash
habit-dash = Sube su campo para tener grupos mayores. Ataca cuando esté alto.
line-dash = ¡Más alto! ¡Más rápido!
rival-echo = Echo
habit-echo = Guarda cargas para contraatacar. Ataca flojo y luego fuerte.
line-echo = Tú primero. Insisto.
rival-rex = Rex
habit-rex = Guarda cargas hasta que tu campo sube. Mantenlo bajo.
line-rex = Me basta con un fallo.
match-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
press-to-join = Pulsa para unirte
join-with-mouse = Unirse con el ratón
join-to-go-on = El duelo sigue cuando haya un jugador en cada lado
choose-side = En el mando, pulsa izquierda o derecha para elegir lado
device-gamepad = Mando
device-keyboard = Teclado
device-mouse = Ratón
handicap-caption = VENTAJA
handicap-none = Ninguna
handicap-steps = Ayuda +{ $steps }
handicap-offer = Ayuda a quien juegue peor
handicap-effect = Filas más lentas, ataques más fuertes
ready = Listo
press-when-ready = Pulsa { $key } para empezar
round-caption = RONDA
attacks-caption = ATAQUES
round-number = Ronda { $number }
final-round = Ronda final
match-point = Bola de partido
attack-tip = Revienta { $size } o más para enviar bloques
cancel-tip = Ataca para anular los bloques de arriba
stone-tip = Revienta junto a las piedras para romperlas
raise = Subir
blocks-cancelled = { $count ->
    [one] { $count } anulado
   *[other] { $count } anulados
}
round-won = ¡Victoria!
round-lost = Lleno
round-drawn = Empate
match-won = ¡Has ganado!
match-lost = Gana { $name }
match-won-by = ¡Gana { $name }!
wins-between = Victorias: { $left } – { $right }
match-drawn = Empate
blocks-sent-caption = ENVIADOS
best-attack-caption = MEJOR ATAQUE
largest-pop-caption = GRUPO MÁX.
record-against = { $played ->
    [one] Has ganado { $wins } de { $played } duelo contra este rival
   *[other] Has ganado { $wins } de { $played } duelos contra este rival
}
rematch = Revancha
next-rival = Siguiente rival
watch-match = Ver
couch-matches-caption = DUELOS ENTRE DOS
matches-won = { $wins } de { $played } ganados
how-to-versus-1 = Envía bloques
how-to-versus-1-detail = Ambos reciben las mismas filas. Los grupos grandes y las cargas envían bloques al rival; las cadenas, más.
how-to-versus-2 = Anula los suyos
how-to-versus-2-detail = Los bloques esperan y caen como piedras, que solo se rompen al reventar a su lado. Ataca para anularlos.
how-to-versus-3 = Gana dos rondas
how-to-versus-3-detail = El campo lleno pierde. Los ataques crecen con el tiempo. «Subir» añade una fila a tu propio campo.

## errors.ftl

cannot-read = no se puede leer { $path }: { $cause }
cannot-write = no se puede escribir { $path }: { $cause }
cannot-write-in = no se puede escribir en { $path }: { $cause }
cannot-remove = no se puede borrar { $path }: { $cause }
cannot-set-aside = no se puede apartar el archivo dañado { $path }: { $cause }
cannot-use = no se puede usar { $path }: { $cause }
io-not-found = no existe
io-denied = acceso denegado
io-full = el disco está lleno
io-other = el sistema lo rechazó (error { $code })
replay-unplayable = sus jugadas no se pueden reproducir
foreign-file = { $kind ->
    [export] no es una exportación ni una carpeta de datos de Popfall
    [replay] no es un archivo de repetición de Popfall
    [score] no es un archivo de puntuaciones de Popfall
   *[record] no es un archivo de récords de Popfall
}
restored = { $kind ->
    [score] se restauraron las últimas puntuaciones válidas
   *[record] se restauraron los últimos récords válidos
}
not-a-file = { $path } es una carpeta, tubería o dispositivo, no un archivo
too-large = { $path } es demasiado grande: el límite es { $limit }
newer-file = { $path } es de una versión más nueva de Popfall y se deja intacto
locked-file = otra copia de Popfall no ha liberado { $path }
open-elsewhere = esa partida está abierta en otra ventana
settings-not-saved = los ajustes no se guardan hasta corregir la configuración: { $error }
cut-short = está incompleto
extra-bytes = tiene bytes de más al final
bad-checksum = está dañado: la suma de control no coincide
bad-contents = su contenido no es válido
broken-link = es un enlace a un archivo que no existe
read-only = es de solo lectura o no es un archivo
file-in-the-way = hay un archivo donde debería estar su carpeta
no-place-for-save = todos los espacios de guardado están ocupados
program-failed = { $program } falló
program-not-run = no se puede ejecutar { $program }
set-aside = { $cause }; se apartó como { $name }
at-line = { $file }, línea { $line }: { $message }
on-line = línea { $line }: { $message }
not-utf-8 = guarda el archivo como UTF-8
not-toml = una línea debe ser como `key = value` o `[table]`, o empezar por #
table-twice = esta tabla ya está más arriba; pon allí sus claves
key-twice = esta clave ya está definida más arriba
curly-quotes = las comillas deben ser rectas, "así"
name-needs-quotes = un nombre con espacios o acentos necesita comillas: `{ $fixed }`
heading-is-comment = `{ $text }` está bajo `{ $heading }`, que es un comentario; quita el #, o toda esa línea si la clave es de la tabla anterior
unreadable-line = no se puede leer `{ $text }`: { $reason }
set-twice = { $key } está definido dos veces
found-table = una tabla
found-list = una lista
must-be = { $key } es { $found }, pero debe ser { $wanted }
unknown-table = tabla desconocida `{ $name }`; { $hint }
unknown-table-in = tabla desconocida `{ $name }` en [{ $table }]; { $hint }
unknown-key = clave desconocida `{ $name }`; { $hint }
unknown-key-in = clave desconocida `{ $name }` en [{ $table }]; { $hint }
wanted-table = una tabla, escrita [{ $table }]
wanted-milliseconds = un número entero de milisegundos de { $least } a { $most }
wanted-number = un número entero de { $least } a { $most }
wanted-no-dot = { $wanted }, sin punto
wanted-switch = true o false
wanted-text = texto entre comillas
did-you-mean = ¿quisiste decir `{ $nearest }`?
the-choices = las opciones son { $choices }
wanted-theme = { $themes } o el nombre de una carpeta de themes/
wanted-language = auto o un código de idioma, como de o pt-BR
belongs-under = `{ $key }` va debajo de { $tables }
one-or-other = { $one } o { $other }
cannot-hold-settings = { $path } no admite los nuevos ajustes
not-a-button = no es un botón del mando; { $hint }
not-a-key = no es una tecla; { $hint }
unknown-modifier = tiene un modificador desconocido; las opciones son Ctrl, Cmd, Alt, Shift
difficulty-name = la dificultad `{ $name }` necesita un nombre de 1 a { $most } caracteres normales
too-many-difficulties = un modo puede tener { $most } dificultades como máximo
level-unnamed = { $table } necesita una línea `level = N` que diga qué nivel cambia
too-many-levels = { $table } puede cambiar { $most } niveles como máximo
level-twice = { $table } cambia el nivel { $level } dos veces
difficulty-exists = { $path } ya tiene una dificultad `{ $name }`
cannot-edit-difficulty = { $path } está escrito de un modo que impide a Popfall editar `{ $name }`
binding-restored = { $key }: el juego necesita uno que funcione, así que se usa { $given }
binding-taken = { $key }: { $first } ya lo usa otra acción
pack-empty = aquí no hay ningún [[puzzle]]
too-many-puzzles = un paquete puede tener { $most } puzles como máximo
puzzle-without-board = este puzle no tiene `board`
unnamed-puzzle = Puzle { $number }
board-empty = este tablero no tiene bloques
wanted-label = de { $most } caracteres normales como máximo
too-many-packs = solo se leen { $most } paquetes, así que { $path } y los siguientes no
packs-full = { $path } ya tiene { $most } paquetes y no se leen más
nothing-playable = no se halló solución para ningún puzle de { $file }
same-board-as = tiene el mismo tablero que `{ $name }` y se omite
not-clearable = no tiene solución y se omite
no-line-found = no se halló solución, así que se omite; si conoces una, indica sus `moves`
par-is = su meta es { $par }, no { $stated }
par-is-at-least = su meta es al menos { $par }, no { $stated }
par-not-found = no se halló cómo lograr { $stated }, así que su meta es { $par }; si sabes cómo, indica sus `moves`
moves-do-not-clear = estos `moves` no vacían el tablero
bad-board = esto no es un tablero con lados de 2 a 64
not-text = { $file } no es un archivo de texto
several-boards = { $file } contiene { $count } tableros
first-of-several = { $several }, y este es el primero
no-board = aquí no hay ningún tablero
row-after-gap = esta fila puede empezar otro tablero o seguir el anterior; quita el hueco o deja un solo tablero
too-many-rows = el tablero tiene { $rows } filas, pero los lados van de 2 a 64
block-floats = el bloque de la casilla { $cell } flota sobre una vacía
upside-down = { $floats }; la fila de arriba va primero
numbered-columns = esta fila puede ser bloques o números de columna; si son números, quítala, y si son bloques, pon una línea `{ $size }` sobre el tablero
numbered-rows = la primera columna puede ser bloques o números de fila; si son números, quítala, y si son bloques, pon una línea `{ $size }` sobre el tablero
not-a-cell = `{ $text }` no es una casilla: usa de 1 a 10 o una letra, o . para vacío
ragged-row = esta fila mide { $found }, pero la de la línea { $other } mide { $expected }
ambiguous-zero = ambiguo: 0 puede ser vacío o un color; escribe los vacíos como . o cuenta los colores desde 1
colors-end-at-9 = los colores contados desde 0 acaban en 9, pero esta fila tiene 10 o A
eleventh-color = esta fila añade un undécimo color, pero el máximo es 10
letter-among-numbers = esta fila tiene una letra posterior a la A, pero los demás colores son números
number-among-letters = esta fila tiene un número, pero los demás colores son letras
size-or-row = esta línea puede ser el tamaño o la fila de arriba; si es el tamaño, escribe `{ $below }`, y si es una fila, pon encima una línea `{ $whole }`
not-the-size = { $mistake }; tampoco es el tamaño del tablero de abajo ({ $width }×{ $height }, colores: { $colors })
id-is-seed = es una semilla aleatoria que solo entiende el programa de Tatham; copia el ID desde su Game > Specific
id-length = el ID tiene { $found } valores, pero { $width }x{ $height } necesita { $needed }
id-color = el ID contiene `{ $value }`, pero sus colores van de 1 a { $colors }
id-floats = en el ID, un bloque flota sobre una casilla vacía
id-start = el ID empieza por `{ $text }`, pero debería empezar como `8x12c5s2:`
id-range = en el ID, { $key } es { $value }, pero debe ir de { $least } a { $most }
save-lacks-line = a esta partida guardada le falta la línea { $key }
save-of-other-game = es una partida guardada de { $game }, no de Same Game
save-lacks-moves = a esta partida guardada le faltan jugadas
save-bad-move = `{ $text }` no es una jugada en este tablero
save-after-move = es el tablero tras la jugada { $number } de la partida guardada, sin puntos
png-unreadable = no es un PNG legible
picture-missing = falta
not-png = es { $format }, no PNG
picture-too-large = tiene más de { $most } píxeles de lado
sound-rate = su frecuencia, { $rate } Hz, no está entre { $least } y { $most }
sound-channels = tiene { $channels } canales, no de 1 a { $most }
sound-too-long = dura más de { $most } segundos
sound-empty = está vacío
sound-unreadable = está dañado o no es WAV ni Ogg Vorbis
sound-changes = su frecuencia o sus canales cambian a medio camino
sound-damaged = una parte está dañada o falta

## Links and the page

page-not-fetched = No se pudo descargar un idioma o una fuente. Comprueba la conexión.
page-not-stored = Este navegador no guarda tu progreso: su almacenamiento está lleno o desactivado. Puedes seguir jugando.
standing = Puntos: { $score }. Bloques: { $count }.
block-name = Color { $color }, grupo de { $size }, columna { $column }, fila { $row }
stone-name = Piedra, columna { $column }, fila { $row }
previous = Anterior
next-one = Siguiente
open-file = Abrir un archivo
about-file = Una repetición, un tablero o un paquete de puzles. También puedes soltarlo en la página.
about-import-on-page = Suma un archivo exportado a lo que hay.
download = Descargar
share = Compartir
shared-dare = ¿Puedes superarlo?
name-to-share = Los demás verán este nombre
unconfirmed = { $what } (sin confirmar)
link-refused = No se pudo abrir el enlace: { $error }
not-shared = No se pudo crear un enlace: { $error }
link-none = ese texto no tiene ningún enlace de Popfall
link-damaged = está cortado o alterado. Pídelo de nuevo
link-newer = es de un Popfall más reciente
link-unknown = { $link } no indica ninguna partida
link-too-long = es demasiado largo
link-no-score = un duelo no tiene puntuación que batir
link-future = ese tablero diario aún no ha salido
wanted-address = una dirección web sin #, o ""
