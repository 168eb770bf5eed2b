### Brazilian Portuguese, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = Português (Brasil)
language = Idioma
language-of-system = Automático
language-japanese = Japonês
language-chinese = Chinês
language-no-font = { $language }: falta uma fonte neste computador, como as Noto, então o jogo está em inglês.
language-not-offered = O idioma “{ $code }” não existe, então o do sistema será usado.
language-misnamed = { $file } não foi usado. Dê a ele o código do idioma, como nl.ftl.
language-faults = { $count ->
    [one] { $file }, { $fault }. Essa mensagem foi ignorada.
   *[other] { $file }, { $fault }. Ao todo, { $count } mensagens foram ignoradas.
}
language-syntax = linha { $line }: isto não é Fluent válido
language-encoding = linha { $line }: salve o arquivo como UTF-8
language-unknown-name = linha { $line }: `{ $name }` não existe aqui

## coach.ftl

not-known-clearable = Não se sabe se dá para limpar este tabuleiro.
hint-cannot-clear = Não dá mais para limpar o tabuleiro, então esta dica busca pontos.
hint-lost = { $count ->
    [one] Não dá mais para limpar. Há { $count } jogada ainda dava.
   *[other] Não dá mais para limpar. Há { $count } jogadas ainda dava.
}
hint-no-way-found = { $count ->
    [one] O treinador não vê solução. Há { $count } jogada ele tinha uma.
   *[other] O treinador não vê solução. Há { $count } jogadas ele tinha uma.
}
rewind = Voltar lá
outlook-clearable = Sim
outlook-impossible = Não
outlook-unknown = Não se sabe

## common.ftl

back = Voltar
select = Selecionar
on = Sim
off = Não
blocks = { $count ->
    [one] { $count } bloco
   *[other] { $count } blocos
}
mode-classic = Clássico
mode-arcade = Arcade
mode-rush = Rush
mode-caption-classic = CLÁSSICO
mode-caption-arcade = ARCADE
mode-caption-rush = RUSH

mode-climb = Escalada
mode-caption-climb = ESCALADA
pitch-climb = Escolha bônus, bata as metas
tier = Grau { $number }
stage-caption = ETAPA
clicks-caption = JOGADAS
retries-caption = TENTATIVAS
quota-caption = META
extra-click-caption = JOGADA EXTRA EM
twist-caption = OBSTÁCULO
next-twist-caption = PRÓXIMA ETAPA
your-perks-caption = SEUS BÔNUS
best-click-caption = MELHOR JOGADA
highest-stage = MAIOR ETAPA
tip-quota = Bata a meta antes que as jogadas acabem
double-quota = Dobre a meta e ganhe uma jogada extra na próxima etapa
extra-click = Você ganhou uma jogada extra
stage-passed = Etapa vencida!
quota-missed = Meta perdida
stage-again = Você tem outra tentativa
stage-and-quota = Etapa { $stage }: meta { $quota }
choose-perk = Escolha um bônus
give-up-perk = Escolha qual largar
run-won = Escalada vencida
run-over = Fim da escalada
all-stages-passed = Você venceu todas as etapas
short-of-quota = A { $points } da meta
perks-opened = Novos bônus: { $count }
stages-to-open = Etapas para liberar estes bônus: { $count }
all-perks-open = Todos os bônus estão liberados
tier-opened = Grau { $number } liberado
win-to-open = Vença o grau { $number } para liberar o { $next }
dial-stages = Etapas
dial-clicks = Jogadas
dial-quota = Primeira meta
dial-quota-growth = Aumento da meta
how-to-climb-1 = Bata a meta
how-to-climb-1-detail = Cada etapa dá dez jogadas, sem relógio. Grupos grandes valem mais e deixam cargas.
how-to-climb-2 = Escolha bônus
how-to-climb-2-detail = Pegue um após cada etapa, até cinco. Os multiplicadores se acumulam.
how-to-climb-3 = Oito etapas
how-to-climb-3-detail = As metas sobem, e algumas etapas têm um obstáculo. Você pode perder uma meta.
twist-stones = Pedras sobem com os blocos
twist-dull = Esta cor não vale nada
twist-fewer-clicks = 2 jogadas a menos
twist-extra-color = Uma cor a mais
twist-no-rows = O campo não se enche de novo
twist-no-repeats = Repetir a cor não vale nada
perk-favorite = Esta cor vale ×3
perk-even = Grupos pares de 6 ou mais valem ×4
perk-tall = Grupos com 4 ou mais linhas valem ×3
perk-wide = Grupos com 4 ou mais colunas valem ×3
perk-floor = Grupos na linha de baixo valem ×3
perk-finale = A última jogada da etapa vale ×7
perk-opener = As 3 primeiras jogadas da etapa valem ×3
perk-small = Grupos de 2 a 4 ganham +60
perk-large = Grupos de 7 ou mais valem ×3
perk-overtime = 5 jogadas a mais por etapa
perk-stocked = Cada etapa começa com 4 bombas
perk-shrapnel = +8 por bloco que uma carga limpa
perk-streak = Fique em uma cor: ×2, ×3, ×4 etc.
perk-fuse = Grupos de exatos 4 explodem como uma cruz
perk-thrift = Grupos de 2 ou 3 não gastam jogada, 8 vezes por etapa
perk-hoard = Guarde cargas: ×2 com uma, ×3 com duas etc.
perk-stairs = Grupos cada vez maiores: ×2, ×3, ×4 etc.
perk-magnet = Linhas novas trazem muito da cor que você tirou
perk-sooner = Cargas pedem 2 blocos a menos
perk-chain = Detone cargas: ×2 com uma, ×3 com duas etc.
perk-twin = Repetir o tamanho do último grupo vale ×4
perk-relay = Detonar uma carga deixa uma nova cruz
perk-variety = Uma cor diferente das três últimas vale ×3
perk-echo = Soma os melhores pontos base da etapa
perk-bombs = Cruzes viram bombas, e as bombas são enormes
perk-refund = Cargas não gastam jogada, 8 vezes por etapa
perk-risk = Tudo vale ×3, mas com 4 jogadas a menos
perk-purist = Uma cor a menos, mas com 4 jogadas a menos
perk-growth = Cada carga ganha dá +15 às jogadas seguintes
perk-combo = ×3 se 3 outros bônus agem em uma jogada
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-large = Grande
difficulty-changed = { $name } (alterado)
label-daily = Diário
difficulty-monday = Segunda
difficulty-tuesday = Terça
difficulty-wednesday = Quarta
difficulty-thursday = Quinta
label-puzzle = Desafio
label-coach = Treinador

## custom.ftl

custom = Ajustar
own-top-ten = Cada combinação tem seu próprio top 10.
more-in-config = Há mais valores no arquivo de configuração: veja em Opções.
play-saves-as = Jogar salva estes valores como “{ $name }”.
save = Salvar
save-as = Salvar nova
delete = Excluir
delete-question = Excluir esta dificuldade?
discard-question = Descartar as alterações?
discard-detail = Elas não estão salvas em nenhuma dificuldade.
discard = Descartar
name-difficulty = Dê um nome à dificuldade
name-is-taken = Esse nome já existe
dial-width = Largura
dial-height = Altura
dial-colors = Cores
dial-most-colors = Máximo de cores
dial-pair-points = Pontos por par
dial-clear-bonus = Bônus por limpar
dial-clearable-deals = Só com solução
dial-levels-per-color = Níveis por nova cor
dial-start-level = Nível inicial
dial-column-interval = Tempo por coluna
dial-row-interval = Tempo por linha
dial-speedup = Aceleração por nível
dial-strays = Chance de avulso
dial-level-length = Duração do nível
dial-attack = Força dos ataques
dial-warning = Aviso de ataque
dial-rounds = Rodadas para vencer
kept-rival = Rival escolhido no menu: { $rival }
colors-caption = CORES
column-every = INTERVALO
row-every = INTERVALO
sample-pop = { $count ->
    [one] { $count } bloco vale { $points }
   *[other] { $count } blocos valem { $points }
}
suggested-name = Minha { $number }
deletion = “{ $name }” sai do menu e do arquivo de configuração. As pontuações e o jogo salvo ficam.
difficulty-not-saved = Suas dificuldades não foram alteradas: { $error }
file-settings = Arquivos
open-config = Abrir a configuração
about-config = Todas as regras e opções, cada uma com uma nota. Tire o # antes de um valor para usá-lo.
open-data = Abrir a pasta de dados
about-data = Pontuações, jogos salvos e replays exportados, e o lugar dos seus temas, sons e desafios.
transfer-settings = Transferir
export-progress = Exportar o progresso
about-export = Um arquivo com tudo de cada jogador, para levar a outro computador ou navegador.
import-progress = Importar o progresso
about-import = Soma ao que já existe. Solte o arquivo na janela, ou ponha-o nesta pasta e aperte aqui.

## formats.ftl

thousands-separator = .
thousands-from = 1000
decimal-separator = ,
percentage = { $percent }%
seconds = { $seconds } s
first-weekday = 7
weekday = { $weekday ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
}
month-and-year = { $month ->
    [1] Janeiro
    [2] Fevereiro
    [3] Março
    [4] Abril
    [5] Maio
    [6] Junho
    [7] Julho
    [8] Agosto
    [9] Setembro
    [10] Outubro
    [11] Novembro
   *[12] Dezembro
} de { $year }
long-date = { $weekday ->
    [1] Segunda
    [2] Terça
    [3] Quarta
    [4] Quinta
    [5] Sexta
    [6] Sábado
   *[7] Domingo
}, { $day } de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
short-date = { $day }/{ $month }/{ $year }

## help.ftl

arcade-scoring = Arcade: pontos
rush-charges = Rush: cargas
how-to-classic-1 = Estoure um grupo
how-to-classic-1-detail = Escolha dois ou mais blocos vizinhos da mesma cor. Quanto maior o grupo, mais vale cada bloco.
how-to-classic-2 = O resto cai
how-to-classic-2-detail = Os blocos caem no vão, e as colunas vazias se fecham para a esquerda. Novos grupos se formam.
how-to-classic-3 = Limpe o tabuleiro
how-to-classic-3-detail = Não deixe nenhum bloco e ganhe um bônus. Travou? Desfaça jogadas ou peça uma dica ao treinador.
how-to-arcade-1 = As colunas avançam
how-to-arcade-1-detail = A próxima coluna se forma à esquerda e entra empurrando. “Enviar” a traz na hora.
how-to-arcade-2 = Deixe uma coluna livre
how-to-arcade-2-detail = Estoure grupos para abrir espaço. Se o tempo acabar sem coluna vazia, o jogo termina.
how-to-arcade-3 = Sobreviva ao nível
how-to-arcade-3-detail = Após a última coluna, cada uma vazia dá um bônus. Depois vêm mais velocidade e mais cores.
how-to-arcade-scoring-1 = Cada cor tem um valor
how-to-arcade-scoring-1-detail = Cada cor vale o número mostrado. O tamanho e o nível multiplicam isso.
how-to-arcade-scoring-2 = Todo clique custa
how-to-arcade-scoring-2-detail = Acertando ou não, cada clique no campo tira um ponto. “Enviar” é grátis.
how-to-arcade-scoring-3 = Cuidado com os avulsos
how-to-arcade-scoring-3-detail = Após uma coluna, pode cair um bloco avulso. Ele pode ocupar uma coluna vazia, mas nunca a última.
how-to-rush-1 = As linhas sobem
how-to-rush-1-detail = Uma coluna cheia não faz mal. O jogo acaba quando não cabe uma linha inteira. “Subir” traz uma na hora.
how-to-rush-2 = Ganhe cargas
how-to-rush-2-detail = Um grupo grande deixa uma carga no bloco escolhido. Detone quando quiser, mesmo sozinha.
how-to-rush-3 = Faça combos
how-to-rush-3-detail = Uma carga detona as que atinge, e cada uma multiplica os pontos. Guarde algumas.
how-to-rush-charges-1 = Cruz
how-to-rush-charges-1-detail = De um grupo grande. Limpa sua linha e sua coluna.
how-to-rush-charges-2 = Bomba
how-to-rush-charges-2-detail = De um grupo maior. Elimina os blocos ao redor.
how-to-rush-charges-3 = Nova
how-to-rush-charges-3-detail = De um grupo enorme. Elimina sua cor e detona todas as outras cargas.

## keys.ftl

key-up = Cima
key-down = Baixo
key-left = Esq.
key-right = Dir.
key-space = Espaço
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
pad-cross = Xis
pad-circle = Círculo
pad-square = Quadrado
pad-triangle = Triângulo

## menu.ftl

play = Jogar
continue = Continuar
new-game = Novo jogo
menu = Menu
daily-board = Tabuleiro do dia
daily-invitation = O mesmo para todos
try-next = Experimente
game-number = Nº do jogo
top-10 = Top 10
how-to-play = Como jogar
settings = Opções
quit = Sair
config-broken = O arquivo de configuração tem um erro e não é usado por inteiro
leave-question = Começar um novo jogo?
leave-detail = O jogo em andamento será perdido na sua primeira jogada no novo.
cancel = Cancelar
number-detail = O mesmo número e dificuldade sempre dão o mesmo jogo.
dealing = Buscando um tabuleiro com solução
waiting-for-disk = Aguardando o disco
quit-unsaved = Nem tudo foi salvo
quit-loses = Se sair agora, você perde o que ainda não foi salvo.
save-elsewhere = Salvar em outro lugar
quit-saved = Salvo em outro lugar
saved-elsewhere = O Popfall recupera tudo ao abrir de novo. Até lá, fica em { $path }
saved-for-now = Libere espaço e abra o Popfall de novo antes de desligar o computador.
best = Recorde: { $score }
streak = { $days ->
    [one] { $days } dia seguido
   *[other] { $days } dias seguidos
}
score-so-far = Pontos: { $score }
pitch-classic = Limpe o tabuleiro sem pressa
pitch-arcade = Segure as colunas
pitch-rush = Exploda linhas com combos

## notices.ftl

not-saved = Não foi possível salvar, mas você pode continuar: { $error }
caught-up = Agora está tudo salvo.
not-read = Falha na leitura: { $error }
exported = Salvo como { $path }
imported = Importado: { $gains }
imported-for = Progresso de { $names } importado.
gain = { $kind ->
    [players] jogadores +{ $count }
    [puzzles] desafios resolvidos +{ $count }
    [stars] estrelas +{ $count }
    [days] tabuleiros do dia +{ $count }
    [games] partidas +{ $count }
    [scores] pontuações +{ $count }
    [saves] jogos salvos +{ $count }
    [packs] pacotes de desafios +{ $count }
   *[difficulties] dificuldades +{ $count }
}
nothing-gained = Nada de novo: tudo isso já está aqui.
brought-back = De volta: { $names }
player-removed = Jogador removido: { $name }. Pode ser restaurado.
nothing-to-import = Nada para importar em { $path }
one-players-folder = é a pasta de um jogador e não diz de qual; importe toda a pasta de dados
not-imported = Não foi possível importar tudo: { $error }
pack-problem = Seus desafios: { $problem }
config-warning = Em config.toml, { $warning }
config-not-used = O arquivo de configuração tem um erro e não é usado por inteiro: { $error }
score-recovered = Sua última pontuação ({ $score }) está no top 10, como { $name }.
no-such-theme = O tema “{ $theme }” não existe, então o original é exibido.
theme-incomplete = Parte de “{ $theme }” usa a arte original. { $faults }
not-resumed-gone = Esse jogo não existe mais.
not-resumed-open-elsewhere = Esse jogo está aberto em outra janela do Popfall. Saia dele lá para continuar aqui.

## play.ftl

score-caption = PONTOS
blocks-left = RESTAM
to-beat = A SUPERAR
your-best-caption = SEU RECORDE
time-caption = TEMPO
game-caption = JOGO
from-file = De um arquivo
level-caption = NÍVEL
columns-caption = COLUNAS
next-column = PRÓXIMA EM
send = Enviar
level-ends = FIM DO NÍVEL
clearable = TEM SOLUÇÃO?
thinking = Pensando
coach = Treinador
pop = Estourar
skip = Pular
paused = Pausado
get-ready = Prepare-se
level-complete = Nível concluído!
empty-column-bonus = Bônus de colunas vazias
clear-level-bonus = Bônus de campo limpo
large-pop = Boa!
huge-pop = Incrível!
new-color = Nova cor!
level = Nível { $number }
game-won = VITÓRIA
game-over = FIM DE JOGO
no-room = Sem espaço! Esvazie uma coluna antes que o tempo acabe
room-left = { $columns ->
    [one] Só resta { $columns } coluna vazia
   *[other] Só restam { $columns } colunas vazias
}
ended-cleared = Tabuleiro limpo: +{ $bonus }
ended-stuck = { $count ->
    [one] Resta { $count } bloco e nenhum grupo
   *[other] Restam { $count } blocos e nenhum grupo
}
ended-no-column = O tempo acabou sem coluna vazia
tip-pop = Clique em um grupo de dois ou mais blocos da mesma cor
tip-pop-by-touch = Toque em um grupo de dois ou mais blocos da mesma cor
tip-pop-by-key = Mire em dois ou mais blocos da mesma cor e aperte { $key }
tip-clear-all = Limpar tudo dá +1.000, e a meta, a terceira estrela
tip-think-big = Grupos grandes valem muito mais: guarde uma cor
tip-no-points = +0: um par não pontua, mas pode juntar outros
tip-take-back = Mudou de ideia? O botão direito desfaz uma jogada
tip-take-back-by-key = Mudou de ideia? { $key } desfaz uma jogada
tip-hint = Tente não deixar blocos. “Dica” consulta o treinador
tip-hint-by-key = Tente não deixar blocos. { $key } pede uma dica ao treinador
tip-keep-room = As colunas não param: deixe sempre uma vazia
tip-earn = Um grupo grande deixa uma carga no bloco escolhido
tip-jump = As linhas sobem: não deixe o campo encher
tip-jump-by-key = { $key } pula para o maior grupo
tip-chain = Atinja uma carga com outra para multiplicar os pontos
tip-full-column = Uma coluna cheia não faz mal: os blocos caem na mais baixa
tip-send = Nada para estourar? O botão direito envia outra coluna
tip-send-by-key = Nada para estourar? { $key } envia outra coluna

## puzzle-names.ftl

chapter-fall = Queda livre
lesson-fall = Estoure um grupo: os blocos de cima caem e ganham novos vizinhos.
puzzle-fall-1 = Primeira queda
puzzle-fall-2 = Retalhos
puzzle-fall-3 = Três torres
puzzle-fall-4 = Alçapão
puzzle-fall-5 = Bolota
puzzle-fall-6 = Rampa
puzzle-fall-7 = Redoma
puzzle-fall-8 = Vela
puzzle-fall-9 = Ladeira
puzzle-fall-10 = Totem
puzzle-fall-11 = Deslizamento
puzzle-fall-12 = Colmeia
chapter-close = Cerrar fileiras
lesson-close = Esvazie uma coluna: o vão se fecha e une os dois lados.
puzzle-close-1 = Aparadores
puzzle-close-2 = Sanduíche
puzzle-close-3 = Zíper
puzzle-close-4 = Aperto de mão
puzzle-close-5 = Montinho
puzzle-close-6 = Rede
puzzle-close-7 = Porta de correr
puzzle-close-8 = Traves
puzzle-close-9 = Barraca
puzzle-close-10 = Sanfona
puzzle-close-11 = Beliche
puzzle-close-12 = Aperto
chapter-picture = Figurinhas
lesson-picture = Um agrado. Admire e depois estoure.
puzzle-picture-1 = Casa
puzzle-picture-2 = Coração
puzzle-picture-3 = Cogumelo
puzzle-picture-4 = Morango
puzzle-picture-5 = Fantasma
puzzle-picture-6 = Gato
puzzle-picture-7 = Boneco
puzzle-picture-8 = Veleiro
puzzle-picture-9 = Bolo
puzzle-picture-10 = Foguete
puzzle-picture-11 = Flor
puzzle-picture-12 = Pato
chapter-order = Você primeiro
lesson-order = A ordem importa: o que perde agora pode dar certo uma jogada depois.
puzzle-order-1 = Ainda não
puzzle-order-2 = Fila
puzzle-order-3 = Acesso
puzzle-order-4 = Soleira
puzzle-order-5 = Lanterna
puzzle-order-6 = Dominó
puzzle-order-7 = Pés de mesa
puzzle-order-8 = Pula-sela
puzzle-order-9 = Iglu
puzzle-order-10 = Engrenagem
puzzle-order-11 = Palheiro
puzzle-order-12 = Desfile
chapter-strand = O que sobra
lesson-strand = Nunca deixe um só bloco de uma cor: nada poderá estourá-lo.
puzzle-strand-1 = Náufrago
puzzle-strand-2 = Dois arcos
puzzle-strand-3 = Retardatário
puzzle-strand-4 = Último ônibus
puzzle-strand-5 = Garrafa
puzzle-strand-6 = Meia sem par
puzzle-strand-7 = Bote
puzzle-strand-8 = Cerca viva
puzzle-strand-9 = Pináculo
puzzle-strand-10 = Ovelha perdida
puzzle-strand-11 = Lanterninha
puzzle-strand-12 = Ponte
chapter-wait = Paciência
lesson-wait = O maior grupo segura tudo no lugar. Deixe-o para depois.
puzzle-wait-1 = Calma
puzzle-wait-2 = Berço
puzzle-wait-3 = Andaime
puzzle-wait-4 = Ensopado
puzzle-wait-5 = Pedra angular
puzzle-wait-6 = Pé-de-meia
puzzle-wait-7 = Vigia
puzzle-wait-8 = Fogo baixo
puzzle-wait-9 = Tartaruga
puzzle-wait-10 = Vale fundo
puzzle-wait-11 = Diapasão
puzzle-wait-12 = Geleira
chapter-save = Cofrinho
lesson-save = Guarde uma cor até juntar tudo e estoure de uma vez.
puzzle-save-1 = Mesada
puzzle-save-2 = Reserva
puzzle-save-3 = Bola de neve
puzzle-save-4 = Tesouro
puzzle-save-5 = Colheita
puzzle-save-6 = Mina de ouro
puzzle-save-7 = Baú
puzzle-save-8 = Gralha
puzzle-save-9 = Pote de mel
puzzle-save-10 = Represa
puzzle-save-11 = Juros
puzzle-save-12 = Bolada
chapter-meet = Tão longe
lesson-meet = Uma cor tem só dois blocos, em lados opostos. Junte os dois.
puzzle-meet-1 = Por carta
puzzle-meet-2 = Duas torres
puzzle-meet-3 = À distância
puzzle-meet-4 = Varanda
puzzle-meet-5 = Encontro
puzzle-meet-6 = Ferrovia
puzzle-meet-7 = Fosso
puzzle-meet-8 = Balsa
puzzle-meet-9 = Fogueiras
puzzle-meet-10 = Acampamento
puzzle-meet-11 = Muralhas
puzzle-meet-12 = Além do morro
chapter-break = Separação
lesson-break = O maior grupo não pode sair inteiro. Estoure embaixo para dividi-lo.
puzzle-break-1 = Fissura
puzzle-break-2 = Forquilha
puzzle-break-3 = Falha
puzzle-break-4 = Avalanche
puzzle-break-5 = Quebra-nozes
puzzle-break-6 = Ferradura
puzzle-break-7 = Aqueduto
puzzle-break-8 = Encaixe
puzzle-break-9 = Terremoto
puzzle-break-10 = Quebra-gelo
puzzle-break-11 = Ruínas
puzzle-break-12 = Cânion
chapter-key = Única entrada
lesson-key = Só uma primeira jogada funciona. Ache-a antes de estourar.
puzzle-key-1 = Porão
puzzle-key-2 = Correio
puzzle-key-3 = Pirâmide
puzzle-key-4 = Cadeado
puzzle-key-5 = Escadinha
puzzle-key-6 = Rota de fuga
puzzle-key-7 = Vulcão
puzzle-key-8 = Toca
puzzle-key-9 = Cidadela
puzzle-key-10 = Senha
puzzle-key-11 = Caixa-forte
puzzle-key-12 = Observatório
chapter-master = Mestres
lesson-master = Limpar é só metade. O caminho para a meta está bem escondido.
puzzle-master-1 = Zigue-zague
puzzle-master-2 = Labirinto
puzzle-master-3 = Gambito
puzzle-master-4 = Coliseu
puzzle-master-5 = Obelisco
puzzle-master-6 = Mosaico
puzzle-master-7 = Fortaleza
puzzle-master-8 = Catedral
puzzle-master-9 = Zigurate
puzzle-master-10 = Tapeçaria
puzzle-master-11 = Fogo cruzado
puzzle-master-12 = Cume

## puzzles.ftl

puzzles = Desafios
puzzles-pitch = Tabuleiros pequenos para limpar
map = Mapa
par-caption = META
stars-caption = ESTRELAS
puzzles-cleared = RESOLVIDOS
at-par = NA META
next-puzzle = Próximo desafio
try-again = Tentar de novo
chapter = Capítulo
all-stars = Todas as estrelas são suas
puzzle-lost = Não dá mais para limpar. Desfaça ou reinicie.
puzzle-stranded = Sobrou um só bloco dessa cor. Desfaça ou reinicie.
puzzle-hinted = Com dica, esta tentativa vale uma estrela.
reading-packs = Verificando seus desafios
stars-of = { $all ->
    [one] { $earned } de { $all } estrela
   *[other] { $earned } de { $all } estrelas
}
start-here = Primeira vez? Comece aqui
puzzle-title = { $chapter } { $number }: { $name }
to-unlock = Resolva mais { $more } em “{ $before }” para abrir este capítulo.
chapter-opened = Novo capítulo aberto: { $name }
solved-above-par = Acima da meta!
solved-at-par = Perfeito!
solved = Resolvido!
solved-with-hint = Resolva sem dicas para mais estrelas
short-of-par = A { $short } da meta e da terceira estrela
solved-with-no-hint = { $score ->
    [one] { $score } ponto, sem dicas
   *[other] { $score } pontos, sem dicas
}
how-to-puzzles-1 = Limpe o tabuleiro
how-to-puzzles-1-detail = Todo desafio tem solução, e cada capítulo ensina uma ideia. Não há relógio.
how-to-puzzles-2 = Experimente
how-to-puzzles-2-detail = Você fica sabendo na hora se não der mais para limpar. Desfazer e reiniciar são grátis.
how-to-puzzles-3 = Ganhe três estrelas
how-to-puzzles-3-detail = Uma por resolver, duas sem dicas, três pela meta: a maior pontuação possível limpando tudo.

## results.ftl

play-again = Jogar de novo
new-best = Novo recorde!
coach-is-playing = O treinador está jogando
hints-bar-medal = Com dica, sem medalha
calendar = Calendário
copied = Copiado. Não revela nada, então cole onde quiser.
not-copied = Não foi copiado. Tente de novo, com o mouse ou o teclado.
not-played = Ainda não jogado
in-progress = Em andamento
past-day = Um tabuleiro antigo não conta para a sequência.
todays-day = Comece hoje para contar para a sequência.
played-late = Jogado em outro dia
with-hints = Com dicas
records = Recordes
no-records = Termine um jogo e seus recordes começam aqui.
other-records = Próxima página
games-caption = JOGOS
time-played = TEMPO DE JOGO
best-score = RECORDE
recent-average = MÉDIA (ÚLTIMOS 10)
boards-cleared = TABULEIROS LIMPOS
medals-caption = MEDALHAS
highest-level = NÍVEL MÁXIMO
longest-streak = MAIOR SEQUÊNCIA
recent-scores = ÚLTIMAS PONTUAÇÕES
coach-scored = O treinador fez { $score }
first-try = Primeira tentativa: { $score }
share-of-coach = { $percent }% do treinador ({ $coach })
shared-heading = Popfall diário { $date }
largest-pop = Maior grupo: { $count }
days = { $count ->
    [one] { $count } dia
   *[other] { $count } dias
}
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
short-of-bronze = Faltam { $short } para o bronze
short-of-silver = Faltam { $short } para a prata
short-of-gold = Faltam { $short } para o ouro
bronze-caption = BRONZE
silver-caption = PRATA
gold-caption = OURO

## review.ftl

review = Análise
review-as-hint = Análise (é dica)
nothing-to-review = Este jogo não tem jogadas para analisar.
you = Você
you-and-coach = Você { $you } · Treinador { $coach }
with-more-study = Com mais análise: { $score }
move-of = Jogada { $number } de { $moves }
play-on = Jogar daqui
watch-coach = Ver o treinador
try-it = Tente você
next-costly = Próximo erro
look-deeper = Buscar mais
look-changed = A nova busca mudou a análise desta jogada.
look-unchanged = A nova busca não achou nada de novo nesta jogada.
best-found = MÁXIMO ENCONTRADO
found-after-move = MÁXIMO ENCONTRADO APÓS A JOGADA
plot-clearing-bonus = Bônus por limpar
studying = Analisando
grade-unknown = Difícil dizer
grade-best = A melhor encontrada
grade-fair = Boa jogada
grade-costly = Jogada cara
grade-doubtful = Provável jogada fatal
grade-losing = Jogada fatal
prospect-clearable = Tem solução
prospect-impossible = Sem solução
prospect-unknown = Não se sabe
comment-unstudied = O treinador está estudando seu jogo.
comment-unknown = O treinador pode ter deixado algo passar, então não conta contra você. Tente buscar mais.
comment-best = O treinador não acha nada melhor.
comment-figures = A melhor pontuação que o treinador vê cai de { $before } para { $after }.
comment-doubtful = Antes desta jogada dava para limpar. Depois, o treinador não vê como.
comment-losing = Antes desta jogada dava para limpar. Depois, sempre sobram blocos.
why-stranded = Sobrou um só bloco de cor { $color }, que nada pode estourar.
why-stuck = { $left ->
    [one] Sobrou { $left } bloco e nenhum grupo.
   *[other] Sobraram { $left } blocos e nenhum grupo.
}
why-trapped = { $count ->
    [one] Depois disso, o bloco riscado não pode mais estourar.
   *[other] Depois disso, os { $count } blocos riscados não podem mais estourar.
}
why-split = Isto dividiu um grupo de { $size } blocos de cor { $color } em { $larger } e { $smaller }.
why-too-soon = Isto estourou { $popped } blocos de cor { $color } que o treinador guarda para um grupo de { $size }.
why-smaller-pop = O treinador junta { $before } blocos de cor { $color } em um grupo; após esta jogada, só { $after }.
color-red = vermelha
color-yellow = amarela
color-blue = azul
color-green = verde
color-purple = roxa
color-orange = laranja
color-cyan = ciano
color-pink = rosa
color-white = branca
color-brown = marrom

## rush.ftl

room-caption = ESPAÇO
full-in-caption = CHEIO EM
best-chain-caption = MELHOR COMBO
field-full = Não cabe outra linha
rank-caption = PATENTE
next-rank = META: { $rank }
new-rank = Nova patente!
short-of-rank = Faltam { $short } para { $rank }
highest-rank = A patente mais alta
rank-rookie = Novato
rank-apprentice = Aprendiz
rank-contender = Aspirante
rank-pro = Craque
rank-expert = Perito
rank-ace = Ás
rank-master = Mestre
rank-legend = Lenda
pop-at-least = { $size } ou mais
chain = Combo ×{ $charges }
best-chain = Melhor combo ×{ $charges }
full = Cheio!
rows = { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
}
full-with-charge = Cheio! Detone uma carga agora
full-with-no-charge = Cheio! Abra espaço antes da próxima linha
rows-left-with-charge = { $rows ->
    [one] Só cabe mais { $rows } linha: detone uma carga
   *[other] Só cabem mais { $rows } linhas: detone uma carga
}
rows-left = { $rows ->
    [one] Só cabe mais { $rows } linha
   *[other] Só cabem mais { $rows } linhas
}
charge-cross = Cruz
charge-bomb = Bomba
charge-nova = Nova
set-off-cross = Uma cruz! Use quando quiser
set-off-bomb = Uma bomba! Use quando quiser
set-off-nova = Uma nova! Use quando quiser
effect-cross = Limpa sua linha e sua coluna
effect-bomb = Elimina os blocos ao redor
effect-nova = Elimina sua cor e detona as cargas

## scores.ftl

your-name = Digite seu nome
unnamed-player = Jogador
players = Jogadores
who-is-playing = Quem vai jogar?
add-player = Novo jogador
bring-back = Restaurar
own-progress = Cada um tem suas estrelas e seus jogos
removal-keeps = Um jogador removido pode ser restaurado
done = Pronto
space = Espaço
erase = Apagar
name-caption = NOME
best-move = GRUPO MÁX.
left-caption = RESTO
play-daily-first = Antes, o tabuleiro do dia
no-scores = Ainda não há pontuações. A primeira pode ser sua.
not-cleared = Não limpo
cleared = Limpo
cleared-unaided = Limpo sem ajuda
pick-a-row = Escolha uma linha para ver o replay, ou o lápis para renomear ou remover
rename-entry = Renomear registro
remove = Remover
remove-question = Remover este registro?
edit = Renomear ou remover
watch = Assistir
last-game = Ver último jogo
same-board = Mesmo tabuleiro
play-this = Jogar este
export = Exportar
step = Passo
no-replay = O replay desse jogo não existe.
other-rules = { $name } (outras regras)
placed-best = { $score }: novo recorde!
placed = { $score }: { $rank }º lugar no top 10
removal = A pontuação de { $name } ({ $score }) sai do top 10, junto com o replay.
game = Jogo { $number }
take-backs-used = { $count ->
    [one] { $count } jogada desfeita
   *[other] { $count } jogadas desfeitas
}
hints-used = { $count ->
    [one] { $count } dica
   *[other] { $count } dicas
}

## settings.ftl

general-settings = Geral
board-settings = Tabuleiro
more-settings = Mais opções
fullscreen = Tela cheia
sound = Som
volume = Volume
music = Música
theme = Tema
grid = Grade
reduced-motion = Menos animações
rumble = Vibração
indicator = Mostrar se há solução (conta como ajuda)
auto-send = Arcade: enviar se não há o que estourar
controls = Controles
keyboard = TECLADO
gamepad = CONTROLE
press-now = Aperte
pick-a-binding = Escolha uma tecla ou botão para alterar.
defaults = Restaurar padrão
sound-on = Som ligado
sound-off = Som desligado
awaiting-key = Aperte uma tecla para “{ $action }” ou espere para cancelar.
awaiting-button = Aperte um botão para “{ $action }” ou espere para cancelar.
binding-needed = O jogo precisa disso para “{ $action }”. Defina outro para “{ $action }” primeiro.
theme-glossy = Brilhante
theme-balls = Bolas
theme-contrast = Alto contraste
action-up = Cima
action-down = Baixo
action-left = Esquerda
action-right = Direita
action-next-group = Próximo grupo
action-previous-group = Grupo anterior
action-confirm = Estourar, OK
action-take-back = Desfazer
action-redo = Refazer
action-restart = Reiniciar
action-send = Enviar / Subir
action-hint = Dica
action-pause = Pausar
action-mute = Silenciar

## sharing.ftl

take-it-on = Aceitar desafio
first-try-detail = Este é um tabuleiro do dia que você ainda não jogou. Este jogo contará como sua primeira tentativa.
show-file = Ver arquivo
game-of = Jogo de { $name }
game-of-nobody = Um jogo compartilhado
score-to-beat = A superar: { $score }
beat-friend = Você venceu { $name } por { $points }!
beat-replay = Você venceu o replay por { $points }!
tied-friend = Empate com { $name }
tied-replay = Empate com o replay
behind-friend = { $name } está { $points } à frente
behind-replay = O replay está { $points } à frente
drop-unknown = Isso não é um replay, tabuleiro nem pacote de desafios: { $error }
drop-unusable = Não foi possível abrir: { $error }
pack-added = “{ $name }” agora está entre seus desafios.
board-doubt = Sobre este tabuleiro: { $detail }
not-opened = Não foi possível abrir { $path }: { $error }

## versus.ftl

mode-versus = Duelo
mode-caption-versus = DUELO
pitch-versus = Encare um amigo ou a CPU
two-players = 2 jogadores
player-you = Você
player-number = Jogador { $number }
rivals = Rivais
beat-first = Vença { $name } primeiro
next-up = A seguir: { $name }
rival-pip = Pip
habit-pip = Estoura o que está mais perto. Ataque com grupos grandes.
line-pip = Opa, o que este aqui faz?
rival-buzz = Buzz
habit-buzz = Envia poucos blocos por vez. Anule-os e prepare um grande ataque.
line-buzz = Tem um minuto? E agora?
rival-moss = Moss
habit-moss = Quebra suas pedras primeiro. Envie muitas de uma vez.
line-moss = Eu adoro cavar.
rival-bruno = Bruno
habit-bruno = Pega o maior grupo e não guarda nada. Monte um combo.
line-bruno = O grandão é meu!
rival-hazel = Hazel
habit-hazel = Junta quatro cargas e dispara. Ataque antes da quarta.
line-hazel = Só mais uma para depois.
rival-dash = Dash
habit-dash = Sobe o campo para ter grupos maiores. Ataque quando estiver alto.
line-dash = Mais alto! Mais rápido!
rival-echo = Echo
habit-echo = Guarda cargas para revidar. Ataque fraco e depois forte.
line-echo = Você primeiro. Eu insisto.
rival-rex = Rex
habit-rex = Guarda cargas até seu campo subir. Mantenha-o baixo.
line-rex = Só preciso de um deslize.
match-wins = { $count ->
    [one] { $count } vitória
   *[other] { $count } vitórias
}
press-to-join = Aperte para entrar
join-with-mouse = Entrar com o mouse
join-to-go-on = A partida continua quando os dois lados tiverem jogador
choose-side = No controle, aperte esquerda ou direita para escolher o lado
device-gamepad = Controle
device-keyboard = Teclado
device-mouse = Mouse
handicap-caption = VANTAGEM
handicap-none = Nenhuma
handicap-steps = Ajuda +{ $steps }
handicap-offer = Ajude quem joga menos
handicap-effect = Linhas mais lentas, ataques mais fortes
ready = Pronto
press-when-ready = Aperte { $key } para começar
round-caption = RODADA
attacks-caption = ATAQUES
round-number = Rodada { $number }
final-round = Rodada final
match-point = Match point
attack-tip = Estoure { $size } ou mais para enviar blocos
cancel-tip = Ataque para anular os blocos acima
stone-tip = Estoure ao lado das pedras para quebrá-las
raise = Subir
blocks-cancelled = { $count ->
    [one] { $count } anulado
   *[other] { $count } anulados
}
round-won = Vitória!
round-lost = Lotou
round-drawn = Empate
match-won = Você venceu!
match-lost = { $name } venceu
match-won-by = { $name } venceu!
wins-between = Vitórias: { $left } – { $right }
match-drawn = Empate
blocks-sent-caption = ENVIADOS
best-attack-caption = MELHOR ATAQUE
largest-pop-caption = GRUPO MÁX.
record-against = { $played ->
    [one] Você venceu { $wins } de { $played } partida contra este rival
   *[other] Você venceu { $wins } de { $played } partidas contra este rival
}
rematch = Revanche
next-rival = Próximo rival
watch-match = Assistir
couch-matches-caption = PARTIDAS A DOIS
matches-won = { $wins ->
    [one] { $wins } vitória em { $played }
   *[other] { $wins } vitórias em { $played }
}
how-to-versus-1 = Envie blocos
how-to-versus-1-detail = Os dois recebem as mesmas linhas. Grupos grandes e cargas enviam blocos ao rival; combos, ainda mais.
how-to-versus-2 = Anule os do rival
how-to-versus-2-detail = Os blocos esperam e caem como pedras, que só quebram com um estouro ao lado. Ataque para anulá-los.
how-to-versus-3 = Vença duas rodadas
how-to-versus-3-detail = O campo lotado perde. Os ataques crescem com o tempo. “Subir” põe uma linha no seu próprio campo.

## errors.ftl

cannot-read = não é possível ler { $path }: { $cause }
cannot-write = não é possível gravar { $path }: { $cause }
cannot-write-in = não é possível gravar em { $path }: { $cause }
cannot-remove = não é possível remover { $path }: { $cause }
cannot-set-aside = não é possível separar o arquivo danificado { $path }: { $cause }
cannot-use = não é possível usar { $path }: { $cause }
io-not-found = não existe
io-denied = acesso negado
io-full = o disco está cheio
io-other = o sistema recusou (erro { $code })
replay-unplayable = suas jogadas não podem ser reproduzidas
foreign-file = { $kind ->
    [export] não é uma exportação nem uma pasta de dados do Popfall
    [replay] não é um arquivo de replay do Popfall
    [score] não é um arquivo de pontuações do Popfall
   *[record] não é um arquivo de recordes do Popfall
}
restored = { $kind ->
    [score] as últimas pontuações válidas foram restauradas
   *[record] os últimos recordes válidos foram restaurados
}
not-a-file = { $path } é uma pasta, pipe ou dispositivo, não um arquivo
too-large = { $path } é grande demais: o limite é { $limit }
newer-file = { $path } é de uma versão mais nova do Popfall e fica intacto
locked-file = outra cópia do Popfall não liberou { $path }
open-elsewhere = esse jogo está aberto em outra janela
settings-not-saved = as opções não são salvas até a configuração ser corrigida: { $error }
cut-short = está incompleto
extra-bytes = tem bytes a mais no final
bad-checksum = está danificado: a soma de verificação não confere
bad-contents = seu conteúdo não é válido
broken-link = é um link para um arquivo que não existe
read-only = é somente leitura ou não é um arquivo
file-in-the-way = há um arquivo no lugar da pasta
no-place-for-save = todos os espaços para salvar estão ocupados
program-failed = { $program } falhou
program-not-run = não é possível executar { $program }
set-aside = { $cause }; foi separado como { $name }
at-line = { $file }, linha { $line }: { $message }
on-line = linha { $line }: { $message }
not-utf-8 = salve o arquivo como UTF-8
not-toml = uma linha deve ser como `key = value` ou `[table]`, ou começar com #
table-twice = esta tabela já está acima; ponha as chaves lá
key-twice = esta chave já foi definida acima
curly-quotes = as aspas devem ser retas, "assim"
name-needs-quotes = um nome com espaço ou acento precisa de aspas: `{ $fixed }`
heading-is-comment = `{ $text }` está sob `{ $heading }`, que é um comentário; remova o #, ou essa linha inteira se a chave é da tabela acima
unreadable-line = não é possível ler `{ $text }`: { $reason }
set-twice = { $key } foi definido duas vezes
found-table = uma tabela
found-list = uma lista
must-be = { $key } é { $found }, mas deve ser { $wanted }
unknown-table = tabela desconhecida `{ $name }`; { $hint }
unknown-table-in = tabela desconhecida `{ $name }` em [{ $table }]; { $hint }
unknown-key = chave desconhecida `{ $name }`; { $hint }
unknown-key-in = chave desconhecida `{ $name }` em [{ $table }]; { $hint }
wanted-table = uma tabela, escrita [{ $table }]
wanted-milliseconds = um número inteiro de milissegundos de { $least } a { $most }
wanted-number = um número inteiro de { $least } a { $most }
wanted-no-dot = { $wanted }, sem ponto
wanted-switch = true ou false
wanted-text = texto entre aspas
did-you-mean = você quis dizer `{ $nearest }`?
the-choices = as opções são { $choices }
wanted-theme = { $themes } ou o nome de uma pasta em themes/
wanted-language = auto ou um código de idioma, como de ou pt-BR
belongs-under = `{ $key }` deve ficar sob { $tables }
one-or-other = { $one } ou { $other }
cannot-hold-settings = { $path } não comporta as novas opções
not-a-button = não é um botão do controle; { $hint }
not-a-key = não é uma tecla; { $hint }
unknown-modifier = tem um modificador desconhecido; as opções são Ctrl, Cmd, Alt, Shift
difficulty-name = a dificuldade `{ $name }` precisa de um nome de 1 a { $most } caracteres comuns
too-many-difficulties = um modo pode ter no máximo { $most } dificuldades
level-unnamed = { $table } precisa de uma linha `level = N` que indique o nível
too-many-levels = { $table } pode alterar no máximo { $most } níveis
level-twice = { $table } altera o nível { $level } duas vezes
difficulty-exists = { $path } já tem uma dificuldade `{ $name }`
cannot-edit-difficulty = { $path } está escrito de um jeito que impede o Popfall de editar `{ $name }`
binding-restored = { $key }: o jogo precisa de um que funcione, então { $given } é usado
binding-taken = { $key }: { $first } já é usado por outra ação
pack-empty = não há nenhum [[puzzle]] aqui
too-many-puzzles = um pacote pode ter no máximo { $most } desafios
puzzle-without-board = este desafio não tem `board`
unnamed-puzzle = Desafio { $number }
board-empty = este tabuleiro não tem blocos
wanted-label = de no máximo { $most } caracteres comuns
too-many-packs = só { $most } pacotes são lidos, então { $path } e os seguintes ficam de fora
packs-full = { $path } já tem { $most } pacotes, e não são lidos mais
nothing-playable = nenhum desafio de { $file } teve solução encontrada
same-board-as = tem o mesmo tabuleiro que `{ $name }` e fica de fora
not-clearable = não tem solução e fica de fora
no-line-found = nenhuma solução foi encontrada, então fica de fora; se conhece uma, informe os `moves`
par-is = sua meta é { $par }, não { $stated }
par-is-at-least = sua meta é pelo menos { $par }, não { $stated }
par-not-found = não se achou como fazer { $stated }, então sua meta é { $par }; se sabe como, informe os `moves`
moves-do-not-clear = estes `moves` não limpam o tabuleiro
bad-board = isto não é um tabuleiro com lados de 2 a 64
not-text = { $file } não é um arquivo de texto
several-boards = { $file } contém { $count } tabuleiros
first-of-several = { $several }, e este é o primeiro
no-board = não há tabuleiro aqui
row-after-gap = esta linha pode começar outro tabuleiro ou continuar o de cima; remova o espaço ou deixe só um tabuleiro
too-many-rows = o tabuleiro tem { $rows } linhas, mas os lados vão de 2 a 64
block-floats = o bloco da casa { $cell } flutua sobre uma casa vazia
upside-down = { $floats }; a linha de cima vem primeiro
numbered-columns = esta linha pode ser blocos ou números de coluna; se são números, remova-a, e se são blocos, ponha uma linha `{ $size }` acima do tabuleiro
numbered-rows = a primeira coluna pode ser blocos ou números de linha; se são números, remova-a, e se são blocos, ponha uma linha `{ $size }` acima do tabuleiro
not-a-cell = `{ $text }` não é uma casa: use de 1 a 10 ou uma letra, ou . para vazio
ragged-row = esta linha tem largura { $found }, mas a linha { $other } tem { $expected }
ambiguous-zero = ambíguo: 0 pode ser vazio ou uma cor; escreva os vazios como . ou conte as cores a partir de 1
colors-end-at-9 = cores contadas a partir de 0 vão até 9, mas esta linha tem 10 ou A
eleventh-color = esta linha traz uma 11ª cor, mas o máximo é 10
letter-among-numbers = esta linha tem uma letra depois do A, mas as outras cores são números
number-among-letters = esta linha tem um número, mas as outras cores são letras
size-or-row = esta linha pode ser o tamanho ou os blocos de cima; se é o tamanho, escreva `{ $below }`, e se são blocos, ponha uma linha `{ $whole }` acima
not-the-size = { $mistake }; também não é o tamanho do tabuleiro abaixo ({ $width }×{ $height }, cores: { $colors })
id-is-seed = isto é uma semente aleatória, que só o programa de Tatham entende; copie o ID em Game > Specific
id-length = o ID tem { $found } valores, mas { $width }x{ $height } exige { $needed }
id-color = o ID contém `{ $value }`, mas suas cores vão de 1 a { $colors }
id-floats = no ID, um bloco flutua sobre uma casa vazia
id-start = o ID começa com `{ $text }`, mas deveria começar como `8x12c5s2:`
id-range = no ID, { $key } é { $value }, mas deve ir de { $least } a { $most }
save-lacks-line = este jogo salvo não tem a linha { $key }
save-of-other-game = este é um jogo salvo de { $game }, não de Same Game
save-lacks-moves = faltam jogadas neste jogo salvo
save-bad-move = `{ $text }` não é uma jogada neste tabuleiro
save-after-move = este é o tabuleiro após a jogada { $number } do jogo salvo, sem pontos
png-unreadable = não é um PNG legível
picture-missing = está faltando
not-png = é { $format }, não PNG
picture-too-large = tem mais de { $most } pixels de lado
sound-rate = sua taxa, { $rate } Hz, não está entre { $least } e { $most }
sound-channels = tem { $channels } canais, não de 1 a { $most }
sound-too-long = dura mais de { $most } segundos
sound-empty = está vazio
sound-unreadable = está danificado ou não é WAV nem Ogg Vorbis
sound-changes = sua taxa ou seus canais mudam no meio
sound-damaged = uma parte está danificada ou faltando

## Links and the page

page-not-fetched = Não foi possível baixar um idioma ou uma fonte. Verifique a conexão.
page-not-stored = Este navegador não guarda seu progresso: o armazenamento está cheio ou desativado. Você pode continuar jogando.
standing = Pontos: { $score }. Blocos: { $count }.
block-name = Cor { $color }, grupo de { $size }, coluna { $column }, linha { $row }
stone-name = Pedra, coluna { $column }, linha { $row }
previous = Anterior
next-one = Próximo
open-file = Abrir um arquivo
about-file = Um replay, um tabuleiro ou um pacote de desafios. Você também pode soltá-lo na página.
about-import-on-page = Soma um arquivo exportado ao que já existe.
download = Baixar
share = Enviar
shared-dare = Consegue superar?
name-to-share = Seus amigos verão este nome
unconfirmed = { $what } (não confirmado)
link-refused = Não foi possível abrir o link: { $error }
not-shared = Não foi possível criar um link: { $error }
link-none = não há link do Popfall nesse texto
link-damaged = ele foi cortado ou alterado. Peça de novo
link-newer = ele é de um Popfall mais novo
link-unknown = { $link } não indica nenhum jogo
link-too-long = é longo demais
link-no-score = um duelo não tem pontuação a superar
link-future = esse tabuleiro do dia ainda não saiu
wanted-address = um endereço da web sem #, ou ""
