### French, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = Français
language = Langue
language-of-system = Automatique
language-japanese = Japonais
language-chinese = Chinois
language-no-font = { $language } : il manque une police sur cet ordinateur, comme les Noto. Le jeu est donc en anglais.
language-not-offered = La langue « { $code } » n’existe pas : celle du système est utilisée.
language-misnamed = { $file } n’est pas utilisé. Donne-lui le code de sa langue, comme nl.ftl.
language-faults = { $count ->
    [one] { $file }, { $fault }. Ce message est ignoré.
   *[other] { $file }, { $fault }. En tout, { $count } messages sont ignorés.
}
language-syntax = ligne { $line } : ce n’est pas du Fluent valide
language-encoding = ligne { $line } : enregistre le fichier en UTF-8
language-unknown-name = ligne { $line } : `{ $name }` n’existe pas ici

## coach.ftl

not-known-clearable = On ne sait pas si ce plateau peut être vidé.
hint-cannot-clear = Le plateau ne peut plus être vidé : cet indice vise les points.
hint-lost = { $count ->
    [one] Le plateau ne peut plus être vidé. C’était possible il y a { $count } coup.
   *[other] Le plateau ne peut plus être vidé. C’était possible il y a { $count } coups.
}
hint-no-way-found = { $count ->
    [one] Le coach ne trouve pas de solution. Il en avait une il y a { $count } coup.
   *[other] Le coach ne trouve pas de solution. Il en avait une il y a { $count } coups.
}
rewind = Revenir
outlook-clearable = Oui
outlook-impossible = Non
outlook-unknown = Incertain

## common.ftl

back = Retour
select = Choisir
on = Oui
off = Non
blocks = { $count ->
    [one] { $count } bloc
   *[other] { $count } blocs
}
mode-classic = Classique
mode-arcade = Arcade
mode-rush = Rush
mode-caption-classic = CLASSIQUE
mode-caption-arcade = ARCADE
mode-caption-rush = RUSH

mode-climb = Ascension
mode-caption-climb = ASCENSION
pitch-climb = Des atouts et des objectifs
tier = Palier { $number }
stage-caption = ÉTAPE
clicks-caption = COUPS
retries-caption = ESSAIS
quota-caption = OBJECTIF
extra-click-caption = COUP BONUS À
twist-caption = OBSTACLE
next-twist-caption = ÉTAPE SUIVANTE
your-perks-caption = TES ATOUTS
best-click-caption = MEILLEUR COUP
highest-stage = MEILLEURE ÉTAPE
tip-quota = Atteins l’objectif avant d’épuiser tes coups
double-quota = Double l’objectif pour un coup bonus à l’étape suivante
extra-click = Tu gagnes un coup bonus
stage-passed = Étape réussie !
quota-missed = Objectif manqué
stage-again = Tu as un autre essai
stage-and-quota = Étape { $stage } : objectif { $quota }
choose-perk = Choisis un atout
give-up-perk = Choisis lequel céder
run-won = Ascension réussie
run-over = Ascension terminée
all-stages-passed = Tu as réussi toutes les étapes
short-of-quota = À { $points } de l’objectif
perks-opened = Nouveaux atouts : { $count }
stages-to-open = Étapes à réussir pour ces atouts : { $count }
all-perks-open = Tous les atouts sont ouverts
tier-opened = Le palier { $number } est ouvert
win-to-open = Gagne le palier { $number } pour ouvrir le { $next }
dial-stages = Étapes
dial-clicks = Coups
dial-quota = Premier objectif
dial-quota-growth = Hausse par étape
how-to-climb-1 = Vise l’objectif
how-to-climb-1-detail = Dix coups par étape, sans chrono. Les gros groupes rapportent plus et laissent des charges.
how-to-climb-2 = Prends des atouts
how-to-climb-2-detail = Un après chaque étape, cinq au plus. Leurs multiplicateurs se cumulent.
how-to-climb-3 = Huit étapes
how-to-climb-3-detail = Les objectifs montent, et certaines étapes ont un obstacle. Tu peux en rater une.
twist-stones = Des pierres montent avec les blocs
twist-dull = Cette couleur ne vaut rien
twist-fewer-clicks = 2 coups de moins
twist-extra-color = Une couleur de plus
twist-no-rows = Le terrain ne se remplit pas
twist-no-repeats = Répéter une couleur ne vaut rien
perk-favorite = Cette couleur vaut ×3
perk-even = Les groupes pairs de 6 ou plus valent ×4
perk-tall = Les groupes sur 4 rangées ou plus valent ×3
perk-wide = Les groupes sur 4 colonnes ou plus valent ×3
perk-floor = Les groupes touchant le bas valent ×3
perk-finale = Le dernier coup d’une étape vaut ×7
perk-opener = Les 3 premiers coups d’une étape valent ×3
perk-small = Les groupes de 2 à 4 gagnent +60
perk-large = Les groupes de 7 ou plus valent ×3
perk-overtime = 5 coups de plus par étape
perk-stocked = Chaque étape commence avec 4 bombes
perk-shrapnel = +8 par bloc détruit par une charge
perk-streak = Garde la même couleur : ×2, ×3, ×4, etc.
perk-fuse = Les groupes de 4 pile sautent comme une croix
perk-thrift = Les groupes de 2 ou 3 sont gratuits, 8 fois par étape
perk-hoard = Garde des charges : ×2 pour une, ×3 pour deux, etc.
perk-stairs = Des groupes toujours plus gros : ×2, ×3, ×4, etc.
perk-magnet = La couleur jouée abonde dans les nouvelles rangées
perk-sooner = Les charges demandent 2 blocs de moins
perk-chain = Fais sauter des charges : ×2 pour une, ×3 pour deux, etc.
perk-twin = La même taille que le dernier groupe vaut ×4
perk-relay = Faire sauter une charge laisse une croix
perk-variety = Une autre couleur que les trois dernières vaut ×3
perk-echo = Ajoute les meilleurs points de base de l’étape
perk-bombs = Les croix deviennent des bombes, et elles sont énormes
perk-refund = Les charges sont gratuites, 8 fois par étape
perk-risk = Tout vaut ×3, mais 4 coups de moins
perk-purist = Une couleur de moins, mais 4 coups de moins
perk-growth = Chaque charge gagnée donne +15 aux coups suivants
perk-combo = ×3 si 3 autres atouts agissent sur un coup
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
difficulty-large = Grand
difficulty-changed = { $name } (modifié)
label-daily = Du jour
difficulty-monday = Lundi
difficulty-tuesday = Mardi
difficulty-wednesday = Mercredi
difficulty-thursday = Jeudi
label-puzzle = Énigme
label-coach = Coach

## custom.ftl

custom = Perso
own-top-ten = Chaque combinaison a son propre top 10.
more-in-config = D’autres valeurs sont dans le fichier de configuration : voir Options.
play-saves-as = Jouer enregistre ces valeurs sous « { $name } ».
save = Enregistrer
save-as = Créer une copie
delete = Supprimer
delete-question = Supprimer cette difficulté ?
discard-question = Abandonner les modifications ?
discard-detail = Elles ne sont enregistrées dans aucune difficulté.
discard = Abandonner
name-difficulty = Nomme ta difficulté
name-is-taken = Ce nom est déjà pris
dial-width = Largeur
dial-height = Hauteur
dial-colors = Couleurs
dial-most-colors = Couleurs au maximum
dial-pair-points = Points pour une paire
dial-clear-bonus = Bonus de plateau vide
dial-clearable-deals = Plateaux solubles
dial-levels-per-color = Niveaux par couleur
dial-start-level = Niveau de départ
dial-column-interval = Délai par colonne
dial-row-interval = Délai par rangée
dial-speedup = Gain par niveau
dial-strays = Risque de bloc égaré
dial-level-length = Durée d’un niveau
dial-attack = Force des attaques
dial-warning = Délai d’alerte
dial-rounds = Manches gagnantes
kept-rival = Adversaire choisi dans le menu : { $rival }
colors-caption = COULEURS
column-every = DÉLAI
row-every = DÉLAI
sample-pop = { $count ->
    [one] { $count } bloc rapporte { $points }
   *[other] { $count } blocs rapportent { $points }
}
suggested-name = Perso { $number }
deletion = « { $name } » quitte le menu et le fichier de configuration. Ses scores et sa sauvegarde restent.
difficulty-not-saved = Tes difficultés n’ont pas été modifiées : { $error }
file-settings = Fichiers
open-config = Ouvrir la configuration
about-config = Toutes les règles et options, chacune avec une note. Retire le # devant une valeur pour l’utiliser.
open-data = Ouvrir le dossier de données
about-data = Scores, sauvegardes et replays exportés, et la place de tes thèmes, sons et énigmes.
transfer-settings = Transfert
export-progress = Exporter la progression
about-export = Un fichier avec tout ce qu’a chaque joueur, pour un autre ordinateur ou navigateur.
import-progress = Importer la progression
about-import = S’ajoute à l’existant. Dépose le fichier sur la fenêtre, ou mets-le dans ce dossier et appuie ici.

## formats.ftl

thousands-separator = { "\u00A0" }
thousands-from = 1000
decimal-separator = ,
percentage = { $percent } %
seconds = { $seconds } s
first-weekday = 1
weekday = { $weekday ->
    [1] lu
    [2] ma
    [3] me
    [4] je
    [5] ve
    [6] sa
   *[7] di
}
month-and-year = { $month ->
    [1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
   *[12] Décembre
} { $year }
long-date = { $weekday ->
    [1] Lundi
    [2] Mardi
    [3] Mercredi
    [4] Jeudi
    [5] Vendredi
    [6] Samedi
   *[7] Dimanche
} { $day ->
    [1] 1er
   *[2] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
short-date = { $day }/{ $month }/{ $year }

## help.ftl

arcade-scoring = Arcade : points
rush-charges = Rush : charges
how-to-classic-1 = Éclate un groupe
how-to-classic-1-detail = Choisis au moins deux blocs voisins de même couleur. Plus le groupe est gros, plus chacun rapporte.
how-to-classic-2 = Le reste tombe
how-to-classic-2-detail = Les blocs comblent le trou, et une colonne vide se referme vers la gauche. D’autres groupes naissent.
how-to-classic-3 = Vide le plateau
how-to-classic-3-detail = Ne laisse aucun bloc pour un gros bonus. Ça coince ? Annule des coups ou demande un indice au coach.
how-to-arcade-1 = Les colonnes poussent
how-to-arcade-1-detail = La colonne suivante se forme à gauche, puis entre en poussant. « Envoyer » la fait venir aussitôt.
how-to-arcade-2 = Garde une colonne vide
how-to-arcade-2-detail = Éclate des groupes pour faire de la place. Sans colonne vide à la fin du délai, c’est perdu.
how-to-arcade-3 = Tiens tout le niveau
how-to-arcade-3-detail = Après la dernière colonne, chaque colonne vide vaut un bonus. Puis ça va plus vite, avec plus de couleurs.
how-to-arcade-scoring-1 = À chaque couleur son prix
how-to-arcade-scoring-1-detail = Chaque couleur vaut le nombre indiqué. La taille et le niveau le multiplient.
how-to-arcade-scoring-2 = Chaque clic coûte
how-to-arcade-scoring-2-detail = Réussi ou raté, un clic sur le terrain retire un point. « Envoyer » est gratuit.
how-to-arcade-scoring-3 = Gare aux blocs égarés
how-to-arcade-scoring-3-detail = Après une colonne, un bloc isolé peut tomber. Il peut gâcher une colonne vide, mais jamais la dernière.
how-to-rush-1 = Les rangées montent
how-to-rush-1-detail = Une colonne pleine ne risque rien. C’est perdu quand une rangée ne tient plus. « Monter » en ajoute une.
how-to-rush-2 = Gagne des charges
how-to-rush-2-detail = Un gros groupe laisse une charge sur le bloc choisi. Déclenche-la quand tu veux, même isolée.
how-to-rush-3 = Fais des chaînes
how-to-rush-3-detail = Une charge déclenche celles qu’elle touche, et chacune multiplie les points. Gardes-en en réserve.
how-to-rush-charges-1 = Croix
how-to-rush-charges-1-detail = Vient d’un gros groupe. Vide sa rangée et sa colonne.
how-to-rush-charges-2 = Bombe
how-to-rush-charges-2-detail = Vient d’un groupe plus gros. Détruit les blocs tout autour.
how-to-rush-charges-3 = Nova
how-to-rush-charges-3-detail = Vient d’un groupe énorme. Détruit sa couleur et déclenche toutes les autres charges.

## keys.ftl

key-up = Haut
key-down = Bas
key-left = Gauche
key-right = Droite
key-space = Espace
key-enter = Entrée
key-escape = Échap
key-tab = Tab
key-backspace = Retour arr.
key-insert = Inser
key-delete = Suppr
key-home = Début
key-end = Fin
key-page-up = Page préc.
key-page-down = Page suiv.
key-ctrl = Ctrl
key-shift = Maj
pad-cross = Croix
pad-circle = Rond
pad-square = Carré
pad-triangle = Triangle

## menu.ftl

play = Jouer
continue = Continuer
new-game = Nouvelle partie
menu = Menu
daily-board = Plateau du jour
daily-invitation = Le même pour tous
try-next = À essayer
game-number = N° de partie
top-10 = Top 10
how-to-play = Règles
settings = Options
quit = Quitter
config-broken = Le fichier de configuration contient une erreur et n’est pas utilisé en entier
leave-question = Nouvelle partie ?
leave-detail = La partie en cours sera abandonnée dès ton premier coup dans la nouvelle.
cancel = Annuler
number-detail = Même numéro et même difficulté : toujours la même partie.
dealing = Recherche d’un plateau soluble
waiting-for-disk = En attente du disque
quit-unsaved = Tout n’est pas sauvegardé
quit-loses = Si tu quittes maintenant, tu perds ce qui n’est pas encore sauvegardé.
save-elsewhere = Sauvegarder ailleurs
quit-saved = Sauvegardé ailleurs
saved-elsewhere = Popfall le récupérera au prochain lancement. D’ici là, tout est dans { $path }
saved-for-now = Fais de la place et relance Popfall avant d’éteindre l’ordinateur.
best = Record : { $score }
streak = { $days ->
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
}
score-so-far = Score : { $score }
pitch-classic = Vide le plateau à ton rythme
pitch-arcade = Repousse les colonnes
pitch-rush = Enchaîne les explosions

## notices.ftl

not-saved = Sauvegarde impossible, mais tu peux continuer : { $error }
caught-up = Tout est sauvegardé.
not-read = Lecture impossible : { $error }
exported = Enregistré sous { $path }
imported = Importé : { $gains }
imported-for = Progression importée pour { $names }.
gain = { $kind ->
    [players] joueurs +{ $count }
    [puzzles] énigmes résolues +{ $count }
    [stars] étoiles +{ $count }
    [days] plateaux du jour +{ $count }
    [games] parties +{ $count }
    [scores] scores +{ $count }
    [saves] sauvegardes +{ $count }
    [packs] lots d’énigmes +{ $count }
   *[difficulties] difficultés +{ $count }
}
nothing-gained = Rien de nouveau : tout est déjà là.
brought-back = De retour : { $names }
player-removed = { $name } n’est plus dans la liste. Ce joueur peut être rétabli.
nothing-to-import = Rien à importer dans { $path }
one-players-folder = ce dossier d’un seul joueur ne dit pas lequel, il faut importer tout le dossier de données
not-imported = Impossible de tout importer : { $error }
pack-problem = Tes énigmes : { $problem }
config-warning = Dans config.toml, { $warning }
config-not-used = Le fichier de configuration contient une erreur et n’est pas utilisé en entier : { $error }
score-recovered = Ton dernier score ({ $score }) est dans le top 10, au nom de { $name }.
no-such-theme = Le thème « { $theme } » n’existe pas : celui d’origine est affiché.
theme-incomplete = Une partie de « { $theme } » utilise les images d’origine. { $faults }
not-resumed-gone = Cette partie n’existe plus.
not-resumed-open-elsewhere = Cette partie est ouverte dans une autre fenêtre Popfall. Quitte-la pour la reprendre ici.

## play.ftl

score-caption = SCORE
blocks-left = BLOCS RESTANTS
to-beat = À BATTRE
your-best-caption = TON RECORD
time-caption = TEMPS
game-caption = PARTIE
from-file = D’un fichier
level-caption = NIVEAU
columns-caption = COLONNES
next-column = SUIVANTE DANS
send = Envoyer
level-ends = FIN DU NIVEAU
clearable = SOLUBLE ?
thinking = Réflexion
coach = Coach
pop = Éclater
skip = Passer
paused = Pause
get-ready = Prépare-toi
level-complete = Niveau terminé !
empty-column-bonus = Bonus de colonnes vides
clear-level-bonus = Bonus de terrain vide
large-pop = Super !
huge-pop = Génial !
new-color = Nouvelle couleur !
level = Niveau { $number }
game-won = VICTOIRE
game-over = PARTIE FINIE
no-room = Plus de place ! Vide une colonne avant la fin du délai
room-left = { $columns ->
    [one] Plus que { $columns } colonne vide
   *[other] Plus que { $columns } colonnes vides
}
ended-cleared = Plateau vidé : +{ $bonus }
ended-stuck = { $count ->
    [one] Il reste { $count } bloc, sans groupe
   *[other] Il reste { $count } blocs, sans groupe
}
ended-no-column = Temps écoulé sans colonne vide
tip-pop = Clique sur au moins deux blocs voisins de même couleur
tip-pop-by-touch = Touche au moins deux blocs voisins de même couleur
tip-pop-by-key = Vise au moins deux blocs de même couleur et appuie sur { $key }
tip-clear-all = Tout vider donne +1 000, et l’objectif la troisième étoile
tip-think-big = Les gros groupes rapportent bien plus : garde une couleur
tip-no-points = +0 : une paire ne rapporte rien, mais peut en réunir d’autres
tip-take-back = Un regret ? Le clic droit annule un coup
tip-take-back-by-key = Un regret ? { $key } annule un coup
tip-hint = Essaie de ne laisser aucun bloc. « Indice » consulte le coach
tip-hint-by-key = Essaie de ne laisser aucun bloc. { $key } demande un indice
tip-keep-room = Les colonnes affluent : gardes-en toujours une vide
tip-earn = Un gros groupe laisse une charge sur le bloc choisi
tip-jump = Les rangées montent : ne laisse pas le terrain se remplir
tip-jump-by-key = { $key } saute au plus gros groupe
tip-chain = Touche une charge avec une autre pour multiplier les points
tip-full-column = Une colonne pleine ne risque rien : ses blocs vont sur la plus basse
tip-send = Rien à éclater ? Le clic droit envoie la colonne suivante
tip-send-by-key = Rien à éclater ? { $key } envoie la colonne suivante

## puzzle-names.ftl

chapter-fall = Chute libre
lesson-fall = Éclate un groupe : les blocs du dessus tombent et trouvent d’autres voisins.
puzzle-fall-1 = Premier pas
puzzle-fall-2 = Patchwork
puzzle-fall-3 = Trois tourelles
puzzle-fall-4 = Trappe
puzzle-fall-5 = Gland
puzzle-fall-6 = Tremplin
puzzle-fall-7 = Cloche
puzzle-fall-8 = Bougie
puzzle-fall-9 = Montée
puzzle-fall-10 = Totem
puzzle-fall-11 = Éboulement
puzzle-fall-12 = Ruche
chapter-close = Rangs serrés
lesson-close = Vide une colonne : le trou se referme et réunit les deux côtés.
puzzle-close-1 = Serre-livres
puzzle-close-2 = Sandwich
puzzle-close-3 = Glissière
puzzle-close-4 = Tope là
puzzle-close-5 = Taupinière
puzzle-close-6 = Hamac
puzzle-close-7 = Coulisse
puzzle-close-8 = Poteaux
puzzle-close-9 = Tente
puzzle-close-10 = Accordéon
puzzle-close-11 = Couchettes
puzzle-close-12 = Étau
chapter-picture = Livre d’images
lesson-picture = Un petit plaisir. Admire, puis éclate.
puzzle-picture-1 = Maison
puzzle-picture-2 = Cœur
puzzle-picture-3 = Champignon
puzzle-picture-4 = Fraise
puzzle-picture-5 = Fantôme
puzzle-picture-6 = Chat
puzzle-picture-7 = Bonhomme
puzzle-picture-8 = Voilier
puzzle-picture-9 = Gâteau
puzzle-picture-10 = Fusée
puzzle-picture-11 = Fleur
puzzle-picture-12 = Canard
chapter-order = Après toi
lesson-order = L’ordre compte : un coup perdant peut être le bon un tour plus tard.
puzzle-order-1 = Pas encore
puzzle-order-2 = File d’attente
puzzle-order-3 = Bretelle
puzzle-order-4 = Perron
puzzle-order-5 = Lanterne
puzzle-order-6 = Dominos
puzzle-order-7 = Pieds de table
puzzle-order-8 = Saute-mouton
puzzle-order-9 = Igloo
puzzle-order-10 = Rouages
puzzle-order-11 = Meule de foin
puzzle-order-12 = Défilé
chapter-strand = L’intrus
lesson-strand = Ne laisse jamais un bloc seul de sa couleur : rien ne pourra l’éclater.
puzzle-strand-1 = Naufragé
puzzle-strand-2 = Deux arches
puzzle-strand-3 = Traînard
puzzle-strand-4 = Dernier bus
puzzle-strand-5 = Bouteille
puzzle-strand-6 = Chaussette
puzzle-strand-7 = Canot
puzzle-strand-8 = Dédale
puzzle-strand-9 = Flèche
puzzle-strand-10 = Brebis égarée
puzzle-strand-11 = Bon dernier
puzzle-strand-12 = Pont-levis
chapter-wait = Patience
lesson-wait = Le plus gros groupe tient tout en place. Garde-le pour plus tard.
puzzle-wait-1 = Attends
puzzle-wait-2 = Berceau
puzzle-wait-3 = Échafaudage
puzzle-wait-4 = Cocotte
puzzle-wait-5 = Clé de voûte
puzzle-wait-6 = Bas de laine
puzzle-wait-7 = Tour de guet
puzzle-wait-8 = À feu doux
puzzle-wait-9 = Tortue
puzzle-wait-10 = Vallée
puzzle-wait-11 = Diapason
puzzle-wait-12 = Glacier
chapter-save = Tirelire
lesson-save = Garde une couleur jusqu’à ce qu’elle soit réunie, puis éclate-la d’un coup.
puzzle-save-1 = Étrennes
puzzle-save-2 = Au cas où
puzzle-save-3 = Boule de neige
puzzle-save-4 = Magot
puzzle-save-5 = Moisson
puzzle-save-6 = Mine d’or
puzzle-save-7 = Coffret
puzzle-save-8 = Pie voleuse
puzzle-save-9 = Pot de miel
puzzle-save-10 = Réservoir
puzzle-save-11 = Intérêts
puzzle-save-12 = Gros lot
chapter-meet = Si loin
lesson-meet = Une couleur n’a que deux blocs, aux bords opposés. Réunis-les.
puzzle-meet-1 = Par courrier
puzzle-meet-2 = Deux tours
puzzle-meet-3 = À distance
puzzle-meet-4 = Balcon
puzzle-meet-5 = Rendez-vous
puzzle-meet-6 = Voie ferrée
puzzle-meet-7 = Douves
puzzle-meet-8 = Bac
puzzle-meet-9 = Feux d’alarme
puzzle-meet-10 = Camp de base
puzzle-meet-11 = Remparts
puzzle-meet-12 = Par les monts
chapter-break = La rupture
lesson-break = Le plus gros groupe ne doit pas partir d’un bloc. Éclate dessous pour le scinder.
puzzle-break-1 = Fêlure
puzzle-break-2 = Fourche
puzzle-break-3 = Faille
puzzle-break-4 = Avalanche
puzzle-break-5 = Casse-noix
puzzle-break-6 = Fer à cheval
puzzle-break-7 = Aqueduc
puzzle-break-8 = Puzzle
puzzle-break-9 = Séisme
puzzle-break-10 = Brise-glace
puzzle-break-11 = Ruines
puzzle-break-12 = Canyon
chapter-key = Une seule entrée
lesson-key = Un seul premier coup fonctionne. Trouve-le avant de jouer.
puzzle-key-1 = Cave
puzzle-key-2 = Boîte à lettres
puzzle-key-3 = Pyramide
puzzle-key-4 = Cadenas
puzzle-key-5 = Escalier
puzzle-key-6 = Issue
puzzle-key-7 = Volcan
puzzle-key-8 = Terrier
puzzle-key-9 = Citadelle
puzzle-key-10 = Mot de passe
puzzle-key-11 = Coffre-fort
puzzle-key-12 = Observatoire
chapter-master = Les maîtres
lesson-master = Vider n’est que la moitié du travail. La voie de l’objectif est bien cachée.
puzzle-master-1 = Lacets
puzzle-master-2 = Labyrinthe
puzzle-master-3 = Gambit
puzzle-master-4 = Colisée
puzzle-master-5 = Obélisque
puzzle-master-6 = Mosaïque
puzzle-master-7 = Forteresse
puzzle-master-8 = Cathédrale
puzzle-master-9 = Ziggourat
puzzle-master-10 = Tapisserie
puzzle-master-11 = Feux croisés
puzzle-master-12 = Sommet

## puzzles.ftl

puzzles = Énigmes
puzzles-pitch = De petits plateaux à vider
map = Carte
par-caption = OBJECTIF
stars-caption = ÉTOILES
puzzles-cleared = RÉSOLUES
at-par = OBJECTIF ATTEINT
next-puzzle = Énigme suivante
try-again = Réessayer
chapter = Chapitre
all-stars = Tu as toutes les étoiles
puzzle-lost = Impossible à vider d’ici. Annule ou recommence.
puzzle-stranded = Un bloc reste seul de sa couleur. Annule ou recommence.
puzzle-hinted = Avec un indice, cet essai vaut une étoile.
reading-packs = Vérification de tes énigmes
stars-of = { $earned ->
    [one] { $earned } étoile sur { $all }
   *[other] { $earned } étoiles sur { $all }
}
start-here = Tu débutes ? C’est ici
puzzle-title = { $chapter } { $number } : { $name }
to-unlock = Résous-en encore { $more } dans « { $before } » pour ouvrir ce chapitre.
chapter-opened = Nouveau chapitre ouvert : { $name }
solved-above-par = Objectif dépassé !
solved-at-par = Parfait !
solved = Résolu !
solved-with-hint = Réussis sans indice pour plus d’étoiles
short-of-par = À { $short } de l’objectif et de la troisième étoile
solved-with-no-hint = { $score ->
    [one] { $score } point, sans indice
   *[other] { $score } points, sans indice
}
how-to-puzzles-1 = Vide le plateau
how-to-puzzles-1-detail = Chaque énigme a une solution, et chaque chapitre enseigne une idée. Pas de chrono.
how-to-puzzles-2 = Fais des essais
how-to-puzzles-2-detail = Tu sais tout de suite si le plateau ne peut plus être vidé. Annuler et recommencer sont gratuits.
how-to-puzzles-3 = Gagne trois étoiles
how-to-puzzles-3-detail = Une pour la résoudre, deux sans indice, trois pour l’objectif : le meilleur score en vidant tout.

## results.ftl

play-again = Rejouer
new-best = Nouveau record !
coach-is-playing = Le coach joue ce plateau
hints-bar-medal = Pas de médaille avec un indice
calendar = Calendrier
copied = Copié. Ça ne dévoile rien : colle-le où tu veux.
not-copied = Rien n’est copié. Réessaie avec la souris ou le clavier.
not-played = Pas encore joué
in-progress = En cours
past-day = Un plateau passé ne compte pas pour la série.
todays-day = Commence-le aujourd’hui pour prolonger ta série.
played-late = Joué un autre jour
with-hints = Avec indices
records = Records
no-records = Termine une partie, et tes records commenceront ici.
other-records = Page suivante
games-caption = PARTIES
time-played = TEMPS DE JEU
best-score = MEILLEUR SCORE
recent-average = MOYENNE SUR 10
boards-cleared = PLATEAUX VIDÉS
medals-caption = MÉDAILLES
highest-level = NIVEAU MAX.
longest-streak = MEILLEURE SÉRIE
recent-scores = DERNIERS SCORES
coach-scored = Le coach a marqué { $score }
first-try = Premier essai : { $score }
share-of-coach = { $percent } % du coach ({ $coach })
shared-heading = Popfall du { $date }
largest-pop = Plus gros groupe : { $count }
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
short-of-bronze = Encore { $short } pour le bronze
short-of-silver = Encore { $short } pour l’argent
short-of-gold = Encore { $short } pour l’or
bronze-caption = BRONZE
silver-caption = ARGENT
gold-caption = OR

## review.ftl

review = Analyse
review-as-hint = Analyse (indice)
nothing-to-review = Cette partie n’a aucun coup à analyser.
you = Toi
you-and-coach = Toi { $you } · Coach { $coach }
with-more-study = Après analyse : { $score }
move-of = Coup { $number } sur { $moves }
play-on = Reprendre d’ici
watch-coach = Voir le coach
try-it = À toi de jouer
next-costly = Erreur suivante
look-deeper = Chercher plus
look-changed = La recherche a changé l’analyse de ce coup.
look-unchanged = La recherche n’a rien trouvé de nouveau sur ce coup.
best-found = MEILLEUR SCORE TROUVÉ
found-after-move = MEILLEUR SCORE TROUVÉ APRÈS LE COUP
plot-clearing-bonus = Bonus de plateau vide
studying = Analyse en cours
grade-unknown = Difficile à dire
grade-best = Meilleur coup trouvé
grade-fair = Coup correct
grade-costly = Coup coûteux
grade-doubtful = Coup sans doute fatal
grade-losing = Coup perdant
prospect-clearable = Soluble
prospect-impossible = Insoluble
prospect-unknown = Incertain
comment-unstudied = Le coach étudie ta partie.
comment-unknown = Le coach a pu manquer quelque chose : ce coup ne compte pas contre toi. Cherche plus.
comment-best = Le coach ne trouve pas mieux.
comment-figures = Le meilleur score trouvé par le coach passe de { $before } à { $after }.
comment-doubtful = Avant ce coup, le plateau pouvait être vidé. Après, le coach ne voit pas comment.
comment-losing = Avant ce coup, le plateau pouvait être vidé. Après, il reste toujours des blocs.
why-stranded = Il reste un seul bloc de couleur { $color }, que rien ne peut éclater.
why-stuck = { $left ->
    [one] Il reste { $left } bloc et aucun groupe.
   *[other] Il reste { $left } blocs et aucun groupe.
}
why-trapped = { $count ->
    [one] Après ça, le bloc barré ne pourra plus jamais éclater.
   *[other] Après ça, les { $count } blocs barrés ne pourront plus jamais éclater.
}
why-split = Ce coup scinde un groupe de { $size } blocs de couleur { $color } en { $larger } et { $smaller }.
why-too-soon = Ce coup éclate { $popped } blocs de couleur { $color } que le coach garde pour un groupe de { $size }.
why-smaller-pop = Le coach réunit { $before } blocs de couleur { $color } en un groupe ; après ce coup, seulement { $after }.
color-red = rouge
color-yellow = jaune
color-blue = bleue
color-green = verte
color-purple = violette
color-orange = orange
color-cyan = cyan
color-pink = rose
color-white = blanche
color-brown = marron

## rush.ftl

room-caption = PLACE
full-in-caption = PLEIN DANS
best-chain-caption = CHAÎNE MAX.
field-full = Plus de place pour une rangée
rank-caption = RANG
next-rank = BUT : { $rank }
new-rank = Nouveau rang !
short-of-rank = Encore { $short } pour le rang { $rank }
highest-rank = Le rang le plus élevé
rank-rookie = Novice
rank-apprentice = Apprenti
rank-contender = Espoir
rank-pro = Pro
rank-expert = Expert
rank-ace = As
rank-master = Maître
rank-legend = Légende
pop-at-least = { $size } ou plus
chain = Chaîne ×{ $charges }
best-chain = Chaîne max. ×{ $charges }
full = Plein !
rows = { $count ->
    [one] { $count } rangée
   *[other] { $count } rangées
}
full-with-charge = Plein ! Déclenche une charge, vite
full-with-no-charge = Plein ! Fais de la place avant la prochaine rangée
rows-left-with-charge = { $rows ->
    [one] Plus que { $rows } rangée de marge : déclenche une charge
   *[other] Plus que { $rows } rangées de marge : déclenche une charge
}
rows-left = { $rows ->
    [one] Plus que { $rows } rangée de marge
   *[other] Plus que { $rows } rangées de marge
}
charge-cross = Croix
charge-bomb = Bombe
charge-nova = Nova
set-off-cross = Une croix ! À toi de la déclencher
set-off-bomb = Une bombe ! À toi de la déclencher
set-off-nova = Une nova ! À toi de la déclencher
effect-cross = Vide sa rangée et sa colonne
effect-bomb = Détruit les blocs tout autour
effect-nova = Détruit sa couleur, déclenche les charges

## scores.ftl

your-name = Entre ton nom
unnamed-player = Joueur
players = Joueurs
who-is-playing = Qui joue ?
add-player = Nouveau joueur
bring-back = Rétablir
own-progress = À chacun ses étoiles et ses parties
removal-keeps = Un joueur retiré peut être rétabli
done = Valider
space = Espace
erase = Effacer
name-caption = NOM
best-move = GROUPE MAX.
left-caption = RESTE
play-daily-first = Plateau du jour d’abord
no-scores = Aucun score pour l’instant. À toi d’ouvrir le bal.
not-cleared = Non vidé
cleared = Vidé
cleared-unaided = Vidé sans aide
pick-a-row = Choisis une ligne pour voir son replay, ou son crayon pour la renommer ou la retirer
rename-entry = Renommer ce score
remove = Retirer
remove-question = Retirer ce score ?
edit = Renommer ou retirer
watch = Regarder
last-game = Revoir la partie
same-board = Même plateau
play-this = Jouer ce plateau
export = Exporter
step = Pas à pas
no-replay = Le replay de cette partie est introuvable.
other-rules = { $name } (autres règles)
placed-best = { $score } : nouveau record !
placed = { $score } : n° { $rank } du top 10
removal = Le score de { $name } ({ $score }) quitte le top 10, avec son replay.
game = Partie { $number }
take-backs-used = { $count ->
    [one] { $count } coup annulé
   *[other] { $count } coups annulés
}
hints-used = { $count ->
    [one] { $count } indice
   *[other] { $count } indices
}

## settings.ftl

general-settings = Général
board-settings = Plateau
more-settings = Plus d’options
fullscreen = Plein écran
sound = Son
volume = Volume
music = Musique
theme = Thème
grid = Grille
reduced-motion = Animations réduites
rumble = Vibrations
indicator = Indiquer si c’est soluble (compte comme aide)
auto-send = Arcade : envoyer s’il n’y a rien à éclater
controls = Commandes
keyboard = CLAVIER
gamepad = MANETTE
press-now = Appuie
pick-a-binding = Choisis une touche ou un bouton à modifier.
defaults = Par défaut
sound-on = Son activé
sound-off = Son coupé
awaiting-key = Appuie sur une touche pour « { $action } », ou attends pour annuler.
awaiting-button = Appuie sur un bouton pour « { $action } », ou attends pour annuler.
binding-needed = Le jeu en a besoin pour « { $action } ». Attribue d’abord autre chose à « { $action } ».
theme-glossy = Brillant
theme-balls = Billes
theme-contrast = Contraste élevé
action-up = Haut
action-down = Bas
action-left = Gauche
action-right = Droite
action-next-group = Groupe suivant
action-previous-group = Groupe préc.
action-confirm = Éclater, valider
action-take-back = Annuler
action-redo = Rétablir
action-restart = Recommencer
action-send = Envoyer / Monter
action-hint = Indice
action-pause = Pause
action-mute = Couper le son

## sharing.ftl

take-it-on = Relever le défi
first-try-detail = C’est un plateau du jour que tu n’as pas encore joué. Cette partie comptera comme ton premier essai.
show-file = Voir le fichier
game-of = Partie de { $name }
game-of-nobody = Une partie partagée
score-to-beat = Score à battre : { $score }
beat-friend = Tu bats { $name } de { $points } !
beat-replay = Tu bats le replay de { $points } !
tied-friend = Égalité avec { $name }
tied-replay = Égalité avec le replay
behind-friend = { $name } mène de { $points }
behind-replay = Le replay mène de { $points }
drop-unknown = Ce n’est ni un replay, ni un plateau, ni un recueil d’énigmes : { $error }
drop-unusable = Ouverture impossible : { $error }
pack-added = « { $name } » fait maintenant partie de tes énigmes.
board-doubt = À propos de ce plateau : { $detail }
not-opened = Impossible d’ouvrir { $path } : { $error }

## versus.ftl

mode-versus = Duel
mode-caption-versus = DUEL
pitch-versus = Défie un ami ou l’ordinateur
two-players = À deux
player-you = Toi
player-number = Joueur { $number }
rivals = Rivaux
beat-first = Bats d’abord { $name }
next-up = À suivre : { $name }
rival-pip = Pip
habit-pip = Éclate ce qui est le plus près. Attaque avec de gros groupes.
line-pip = Oh, il fait quoi, celui-là ?
rival-buzz = Buzz
habit-buzz = Envoie quelques blocs à la fois. Contre-les et prépare une grosse attaque.
line-buzz = T’as une minute ? Et là ?
rival-moss = Moss
habit-moss = Brise d’abord tes pierres. Envoies-en trop d’un coup.
line-moss = J’adore creuser.
rival-bruno = Bruno
habit-bruno = Prend le plus gros groupe et ne garde rien. Prépare une chaîne.
line-bruno = Le gros est à moi !
rival-hazel = Hazel
habit-hazel = Amasse quatre charges, puis tire. Attaque avant la quatrième.
line-hazel = Encore une pour plus tard.
rival-dash = Dash
habit-dash = Monte son terrain pour de gros groupes. Attaque quand il est haut.
line-dash = Plus haut ! Plus vite !
rival-echo = Echo
habit-echo = Garde ses charges pour riposter. Attaque un peu, puis très fort.
line-echo = Après toi. J’insiste.
rival-rex = Rex
habit-rex = Garde ses charges jusqu’à ce que ton terrain monte. Garde-le bas.
line-rex = Une erreur me suffit.
match-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
press-to-join = Appuie pour jouer
join-with-mouse = Jouer à la souris
join-to-go-on = Le match reprend quand chaque côté a son joueur
choose-side = À la manette, choisis ton côté avec gauche ou droite
device-gamepad = Manette
device-keyboard = Clavier
device-mouse = Souris
handicap-caption = HANDICAP
handicap-none = Aucun
handicap-steps = Aide +{ $steps }
handicap-offer = Aide le joueur le moins fort
handicap-effect = Rangées ralenties, attaques renforcées
ready = Prêt
press-when-ready = Prêt ? Appuie sur { $key }
round-caption = MANCHE
attacks-caption = ATTAQUES
round-number = Manche { $number }
final-round = Manche décisive
match-point = Balle de match
attack-tip = Éclate { $size } blocs ou plus pour attaquer
cancel-tip = Attaque pour contrer les blocs au-dessus
stone-tip = Éclate à côté des pierres pour les briser
raise = Monter
blocks-cancelled = { $count ->
    [one] { $count } contré
   *[other] { $count } contrés
}
round-won = Victoire !
round-lost = Débordé
round-drawn = Égalité
match-won = Tu as gagné !
match-lost = { $name } gagne
match-won-by = { $name } gagne !
wins-between = Victoires : { $left } – { $right }
match-drawn = Match nul
blocks-sent-caption = BLOCS ENVOYÉS
best-attack-caption = ATTAQUE MAX.
largest-pop-caption = GROUPE MAX.
record-against = { $wins ->
    [one] Tu as gagné { $wins } match sur { $played } contre cet adversaire
   *[other] Tu as gagné { $wins } matchs sur { $played } contre cet adversaire
}
rematch = Revanche
next-rival = Rival suivant
watch-match = Regarder
couch-matches-caption = MATCHS À DEUX
matches-won = { $wins ->
    [one] { $wins } gagné sur { $played }
   *[other] { $wins } gagnés sur { $played }
}
how-to-versus-1 = Envoie des blocs
how-to-versus-1-detail = Les rangées sont les mêmes pour tous. Gros groupes et charges envoient des blocs, les chaînes encore plus.
how-to-versus-2 = Contre les siens
how-to-versus-2-detail = Les blocs attendent, puis tombent en pierres, à briser en éclatant à côté. Attaque pour les contrer.
how-to-versus-3 = Gagne deux manches
how-to-versus-3-detail = Le terrain plein perd. Les attaques se renforcent. « Monter » ajoute une rangée chez toi.

## errors.ftl

cannot-read = impossible de lire { $path } : { $cause }
cannot-write = impossible d’écrire { $path } : { $cause }
cannot-write-in = impossible d’écrire dans { $path } : { $cause }
cannot-remove = impossible de supprimer { $path } : { $cause }
cannot-set-aside = impossible de mettre de côté le fichier endommagé { $path } : { $cause }
cannot-use = impossible d’utiliser { $path } : { $cause }
io-not-found = introuvable
io-denied = accès refusé
io-full = le disque est plein
io-other = refus du système (erreur { $code })
replay-unplayable = ses coups ne peuvent pas être rejoués
foreign-file = { $kind ->
    [export] ce n’est ni un export ni un dossier de données Popfall
    [replay] ce n’est pas un fichier de replay Popfall
    [score] ce n’est pas un fichier de scores Popfall
   *[record] ce n’est pas un fichier de records Popfall
}
restored = { $kind ->
    [score] les derniers scores intacts ont été restaurés
   *[record] les derniers records intacts ont été restaurés
}
not-a-file = { $path } est un dossier, un tube ou un périphérique, pas un fichier
too-large = { $path } est trop gros : la limite est de { $limit }
newer-file = { $path } vient d’une version plus récente de Popfall et reste intact
locked-file = un autre Popfall n’a pas libéré { $path }
open-elsewhere = cette partie est ouverte dans une autre fenêtre
settings-not-saved = les options ne seront enregistrées qu’une fois la configuration corrigée : { $error }
cut-short = il est tronqué
extra-bytes = il a des octets en trop à la fin
bad-checksum = il est endommagé : sa somme de contrôle est fausse
bad-contents = son contenu n’est pas valide
broken-link = c’est un lien vers un fichier absent
read-only = il est en lecture seule, ou ce n’est pas un fichier
file-in-the-way = un fichier occupe la place de son dossier
no-place-for-save = tous les emplacements de sauvegarde sont pris
program-failed = { $program } a échoué
program-not-run = impossible de lancer { $program }
set-aside = { $cause } ; il a été mis de côté sous { $name }
at-line = { $file }, ligne { $line } : { $message }
on-line = ligne { $line } : { $message }
not-utf-8 = enregistre le fichier en UTF-8
not-toml = une ligne doit ressembler à `key = value` ou `[table]`, ou commencer par #
table-twice = cette table existe déjà plus haut ; mets-y ses clés
key-twice = cette clé est déjà définie plus haut
curly-quotes = les guillemets doivent être droits, comme "ceci"
name-needs-quotes = un nom avec une espace ou un accent demande des guillemets : `{ $fixed }`
heading-is-comment = `{ $text }` est sous `{ $heading }`, qui est un commentaire ; retire le #, ou toute cette ligne si la clé est pour la table précédente
unreadable-line = impossible de lire `{ $text }` : { $reason }
set-twice = { $key } est défini deux fois
found-table = une table
found-list = une liste
must-be = { $key } vaut { $found }, mais doit être { $wanted }
unknown-table = table inconnue `{ $name }` ; { $hint }
unknown-table-in = table inconnue `{ $name }` dans [{ $table }] ; { $hint }
unknown-key = clé inconnue `{ $name }` ; { $hint }
unknown-key-in = clé inconnue `{ $name }` dans [{ $table }] ; { $hint }
wanted-table = une table, écrite [{ $table }]
wanted-milliseconds = un nombre entier de millisecondes de { $least } à { $most }
wanted-number = un nombre entier de { $least } à { $most }
wanted-no-dot = { $wanted }, sans point
wanted-switch = true ou false
wanted-text = du texte entre guillemets
did-you-mean = voulais-tu dire `{ $nearest }` ?
the-choices = les choix sont { $choices }
wanted-theme = { $themes }, ou le nom d’un dossier de themes/
wanted-language = auto, ou un code de langue comme de ou pt-BR
belongs-under = `{ $key }` se place sous { $tables }
one-or-other = { $one } ou { $other }
cannot-hold-settings = { $path } ne peut pas recevoir les nouvelles options
not-a-button = n’est pas un bouton de manette ; { $hint }
not-a-key = n’est pas une touche ; { $hint }
unknown-modifier = a un modificateur inconnu ; les choix sont Ctrl, Cmd, Alt, Shift
difficulty-name = la difficulté `{ $name }` doit avoir un nom de 1 à { $most } caractères ordinaires
too-many-difficulties = un mode peut avoir { $most } difficultés au plus
level-unnamed = { $table } a besoin d’une ligne `level = N` qui désigne le niveau
too-many-levels = { $table } peut modifier { $most } niveaux au plus
level-twice = { $table } modifie deux fois le niveau { $level }
difficulty-exists = { $path } a déjà une difficulté `{ $name }`
cannot-edit-difficulty = { $path } est écrit d’une façon qui empêche Popfall de modifier `{ $name }`
binding-restored = { $key } : le jeu a besoin d’une commande qui marche, { $given } est donc utilisé
binding-taken = { $key } : { $first } est pris par une autre action
pack-empty = il n’y a aucun [[puzzle]] ici
too-many-puzzles = un recueil peut avoir { $most } énigmes au plus
puzzle-without-board = cette énigme n’a pas de `board`
unnamed-puzzle = Énigme { $number }
board-empty = ce plateau n’a aucun bloc
wanted-label = de { $most } caractères ordinaires au plus
too-many-packs = seuls { $most } recueils sont lus : { $path } et les suivants sont ignorés
packs-full = { $path } a déjà { $most } recueils, et aucun autre n’est lu
nothing-playable = aucune solution n’a été trouvée pour les énigmes de { $file }
same-board-as = elle a le même plateau que `{ $name }` et est ignorée
not-clearable = elle n’a pas de solution et est ignorée
no-line-found = aucune solution trouvée, elle est donc ignorée ; si tu en connais une, indique ses `moves`
par-is = son objectif est { $par }, pas { $stated }
par-is-at-least = son objectif est d’au moins { $par }, pas { $stated }
par-not-found = aucun moyen de faire { $stated } n’a été trouvé, son objectif est donc { $par } ; si tu en connais un, indique ses `moves`
moves-do-not-clear = ces `moves` ne vident pas le plateau
bad-board = ce n’est pas un plateau aux côtés de 2 à 64
not-text = { $file } n’est pas un fichier texte
several-boards = { $file } contient { $count } plateaux
first-of-several = { $several }, et voici le premier
no-board = il n’y a pas de plateau ici
row-after-gap = cette rangée peut commencer un autre plateau ou continuer le précédent ; retire le blanc, ou ne garde qu’un plateau
too-many-rows = le plateau a { $rows } rangées, mais les côtés vont de 2 à 64
block-floats = le bloc de la case { $cell } flotte au-dessus d’une case vide
upside-down = { $floats } ; la rangée du haut vient en premier
numbered-columns = cette rangée peut être des blocs ou des numéros de colonne ; retire les numéros, ou, pour des blocs, mets une ligne `{ $size }` au-dessus du plateau
numbered-rows = la première colonne peut être des blocs ou des numéros de rangée ; retire les numéros, ou, pour des blocs, mets une ligne `{ $size }` au-dessus du plateau
not-a-cell = `{ $text }` n’est pas une case : utilise 1 à 10 ou une lettre, ou . pour du vide
ragged-row = cette rangée fait { $found } de large, mais celle de la ligne { $other } en fait { $expected }
ambiguous-zero = ambigu : 0 peut être du vide ou une couleur ; note le vide par . ou compte les couleurs dès 1
colors-end-at-9 = les couleurs comptées dès 0 s’arrêtent à 9, mais cette rangée a 10 ou A
eleventh-color = cette rangée ajoute une onzième couleur, mais le maximum est 10
letter-among-numbers = cette rangée a une lettre après A, mais les autres couleurs sont des nombres
number-among-letters = cette rangée a un nombre, mais les autres couleurs sont des lettres
size-or-row = cette ligne peut être la taille ou la rangée du haut ; pour la taille, écris `{ $below }`, et pour une rangée, mets une ligne `{ $whole }` au-dessus
not-the-size = { $mistake } ; ce n’est pas non plus la taille du plateau dessous ({ $width }×{ $height }, couleurs : { $colors })
id-is-seed = c’est une graine aléatoire, que seul le programme de Tatham sait lire ; copie l’ID depuis Game > Specific
id-length = l’ID a { $found } valeurs, mais { $width }x{ $height } en demande { $needed }
id-color = l’ID contient `{ $value }`, mais ses couleurs vont de 1 à { $colors }
id-floats = dans l’ID, un bloc flotte au-dessus d’une case vide
id-start = l’ID commence par `{ $text }`, mais devrait commencer comme `8x12c5s2:`
id-range = dans l’ID, { $key } vaut { $value }, mais doit aller de { $least } à { $most }
save-lacks-line = cette sauvegarde n’a pas de ligne { $key }
save-of-other-game = c’est une sauvegarde de { $game }, pas de Same Game
save-lacks-moves = il manque des coups à cette sauvegarde
save-bad-move = `{ $text }` n’est pas un coup sur ce plateau
save-after-move = c’est le plateau après le coup { $number } de la sauvegarde, sans score
png-unreadable = ce n’est pas un PNG lisible
picture-missing = introuvable
not-png = c’est du { $format }, pas du PNG
picture-too-large = il dépasse { $most } pixels de côté
sound-rate = sa fréquence, { $rate } Hz, n’est pas entre { $least } et { $most }
sound-channels = il a { $channels } canaux, au lieu de 1 à { $most }
sound-too-long = il dure plus de { $most } secondes
sound-empty = il est vide
sound-unreadable = il est endommagé, ou n’est ni du WAV ni de l’Ogg Vorbis
sound-changes = sa fréquence ou ses canaux changent en cours de route
sound-damaged = une partie est endommagée ou manquante

## Links and the page

page-not-fetched = Une langue ou une police n’a pas pu être téléchargée. Vérifiez la connexion.
page-not-stored = Ce navigateur ne garde pas votre progression : son stockage est plein ou désactivé. Vous pouvez continuer.
standing = Score : { $score }. Blocs : { $count }.
block-name = Couleur { $color }, groupe de { $size }, colonne { $column }, rangée { $row }
stone-name = Pierre, colonne { $column }, rangée { $row }
previous = Précédent
next-one = Suivant
open-file = Ouvrir un fichier
about-file = Un replay, un plateau ou un recueil d’énigmes. Vous pouvez aussi le déposer sur la page.
about-import-on-page = Ajoute un fichier exporté à l’existant.
download = Télécharger
share = Partager
shared-dare = Qui fait mieux ?
name-to-share = Vos amis verront ce nom
unconfirmed = { $what } (non confirmé)
link-refused = Impossible d’ouvrir le lien : { $error }
not-shared = Impossible de créer un lien : { $error }
link-none = ce texte ne contient aucun lien Popfall
link-damaged = il est tronqué ou modifié. Redemandez-le
link-newer = il vient d’un Popfall plus récent
link-unknown = { $link } ne désigne aucune partie
link-too-long = il est trop long
link-no-score = un duel n’a pas de score à battre
link-future = ce plateau du jour n’est pas encore sorti
wanted-address = une adresse web sans #, ou ""
