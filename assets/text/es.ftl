## This language

language-name = Español
language-tags = es
number-group = .
number-decimal = ,
number-least-grouped = 10000
percent = { $count } %

## Everywhere

ok = Vale
cancel = Cancelar
close = Cerrar
back = Atrás
next = Seguir
home = Inicio
play = Jugar
pause = Pausa
undo = Volver
redo = Seguir
share = Enviar
watch = Ver
moves = Jugadas
assisted = Con ayuda
game-and-mode = { $game } · { $mode }
best = Récord { $result }
to-beat = Supera: { $result }
turn-count =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
combo =
    { $count ->
        [2] ¡Doble!
        [3] ¡Triple!
        [4] ¡Cuádruple!
        [5] ¡Increíble!
       *[other] ¡Salvaje ×{ $count }!
    }

## Home

continue = Continuar
records = Récords
settings = Ajustes
paste-link = Pegar
in-progress = Continúa tu partida
mode-classic = Clásico
mode-zen = Zen
mode-daily = Diario
earned = Logros
mode-today = Hoy
about-today = Cinco retos cortos
mode-rated = Puzles Elo
about-rated = Sin fin, y siempre a tu nivel

## Pause and result

paused = En pausa
resume = Seguir
new-game = Nueva partida
retry = Repetir
game-over = Fin de la partida
won = ¡Conseguido!
play-again = Otra partida
new-best = ¡Nuevo récord!
beaten = ¡Superaste { $result }!
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
medal-diamond = Diamante
medal-is-won = Ganada
medal-is-not-won = Aún sin ganar
medal-endless = Aquí una partida cuenta al empezar otra.
medal-new = ¡Medalla de { $medal }!
medal-aim = { $medal } { $result }
medal-aim-reached = { $medal }: logrado
medal-aim-helped = Con ayuda, sin medalla
medal-points-off = Faltan { $result } para { $medal }
medal-seconds-off = A { $result } segundos de { $medal }
medal-needs-finish = Termina en { $result } para { $medal }
medal-needs-no-help = Las medallas se ganan sin ayuda
medal-all-won = Ya tienes todas las medallas
assisted-result = Con ayuda: lista aparte
taken-over-result = Retomada: lista aparte
from-file-result = De un archivo: lista aparte
solution-seen-result = Solución vista: lista aparte
game-was-won = Partida ganada
challenge-won = ¡Has ganado!
challenge-ahead = Ganas, con ayuda
challenge-tied = Empate
challenge-lost = Esta la perdiste
passed-with-help = Superaste { $result }, pero con ayuda
tied-with = Empate con { $result }
daily-late = { $day }: tarde para la racha
stars-capped = Con ayuda, dos estrellas como mucho
stars-capped-solution = Solución vista: dos estrellas como mucho
star-needs-turns = { $stars } estrellas: gana en { turn-count }
star-needs-score = { $stars } estrellas: { $result } puntos
streak =
    { $count ->
        [one] Racha de 1 día
       *[other] Racha de { $count } días
    }
out-of-time = Se acabó el tiempo
rescue-back = Volver
rescue-watch = Solución
out-of-moves = Sin jugadas
out-of-pieces = Sin piezas

## Replays and links

turn-of = Jugada { $turn } de { $last }
step-back = Antes
step-forward = Luego
take-over = Retomar
take-over-short = Jugar
shared-game = Partida recibida
shared-board = Tablero recibido
shared-unplayed = Lista para jugar
try-to-beat = Intenta superarla

## Records

games = Partidas
streak-days = Racha
recent-results = Últimos resultados
recent-times = Últimos tiempos: más alto, más rápido
game-count =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
day-today = Hoy
day-yesterday = Ayer
day-of-month =
    { $month ->
        [1] { $day } ene
        [2] { $day } feb
        [3] { $day } mar
        [4] { $day } abr
        [5] { $day } may
        [6] { $day } jun
        [7] { $day } jul
        [8] { $day } ago
        [9] { $day } sept
        [10] { $day } oct
        [11] { $day } nov
       *[12] { $day } dic
    }
list-best = Mejores
list-recent = Últimas
list-unfinished = A medias
no-unfinished = No hay nada. Cuando una partida nueva sustituye a otra en curso, esa se queda aquí.
drop = Quitar
turns-assisted = { turn-count }, con ayuda
turns-won = Ganada, { turn-count }
turns-lost = Perdida, { turn-count }
turns-tied = Empate, { turn-count }
day-assisted = Con ayuda · { $day }
no-games = Aún no hay nada. Las partidas que termines aparecerán aquí.
stars = Estrellas
date-in-full = { day-of-month } { $year }

## Settings

effects-volume = Sonido
language = Idioma
reduced-motion = Menos movimiento
fullscreen = Pantalla completa
transfer = Transferir
about-transfer = Lleva tus récords y partidas a otro dispositivo. Lo que traigas se añade a lo que hay; no se sustituye nada.
export-file = Guardar archivo
copy-code = Copiar código
import-file = Abrir archivo
paste-code = Pegar código
glints = Destello de jugada
music-volume = Música
larger-text = Texto más grande
left-handed = Para zurdos
saves-at-risk = Tus partidas peligran
your-saves = Tus partidas
about-saves-at-risk = Este navegador no promete conservar tus partidas. Puede borrarlas si falta espacio, o tras una semana sin visitas.
saves-kept = Este navegador conservará tus partidas y récords hasta que los borres.
saves-advice-install = Si instalas Clearing es mucho menos probable. Un archivo guarda una copia que ningún navegador borra.
saves-advice-menu = Guarda un archivo como copia. Luego instala Clearing, si el menú del navegador ofrece «Añadir a inicio» o «Instalar». Si empieza vacío, abre allí el archivo.
saves-advice-file = Guarda un archivo de vez en cuando para tener tu copia.
install = Instalar
haptics = Vibración
theme = Tema
theme-system = Automático
theme-day = Día
theme-night = Noche
theme-contrast = Alto contraste

## Notices

notice = Aviso
replaced = Tu última partida está en Récords, en «A medias».
take-back = Recuperar
dropped = Partida descartada.
keep-a-copy = Exportar
storage-trouble = Revisa el almacenamiento
storage-nearly-full = Queda poco espacio. Aún se guarda todo.
storage-full = No queda espacio, y parte del progreso no se guarda.
storage-refused = El progreso no se guarda en este dispositivo. Puedes seguir jugando.
storage-full-advice = Guarda ya una copia. Para hacer sitio, quita partidas a medias en Récords o libera espacio en el dispositivo.
storage-refused-advice = Guarda una copia antes de salir. Luego comprueba que el sitio o la app pueden guardar datos y que la ventana no es privada.
profile-too-large = Tu progreso supera los 32 MB que caben en un archivo. Quita algunas partidas largas a medias y vuelve a intentarlo.
import-cut-short = Ese perfil está dañado o incompleto. Se ha conservado todo lo legible. Para el resto, guárdalo de nuevo en el otro dispositivo.
import-skipped-entries = Parte del historial no se pudo leer, o es de un juego que aquí no está. El resto se ha conservado.
import-skipped-saves =
    { $count ->
        [one] Una partida en curso no se pudo leer y se omitió: { $subject }. El resto se ha conservado.
       *[other] { $count } partidas en curso no se pudieron leer y se omitieron: { $subject }. El resto se ha conservado.
    }
import-not-stored = Ya puedes usar lo que has traído, pero no se pudo guardar todo. Conserva el archivo o el código y tráelo de nuevo cuando haya sitio.
copied = Copiado. Pégalo donde quieras.
cannot-copy = No se pudo copiar. Vuelve a intentarlo y, si falla, reinicia Clearing.
cannot-open = No se pudo abrir: algo está dañado. Prueba con otra copia.
cannot-export = No se pudo guardar el archivo. Elige otra carpeta o haz sitio.
exported = Guardado como { $subject }
no-file-dialog = Este escritorio no tiene diálogo de archivos. Instala zenity o un portal de escritorio, o copia el texto del archivo y usa «Pegar código».
cannot-run = Clearing no puede funcionar. Tus partidas están intactas.
cannot-run-advice = Reinicia el dispositivo y actualiza su sistema o su controlador gráfico.
imported-practice = Tus tarjetas de práctica están al día.
imported =
    { $count ->
        [0] Nada nuevo: ya lo tenías todo.
        [one] Se añadió 1 partida.
       *[other] Se añadieron { $count } partidas.
    }
set-aside = No se pudo leer { $subject }. Se conserva intacto, con «unreadable» en el nombre. Todo lo demás se ha cargado.
set-aside-in-part = { $subject } está dañado. Se conserva todo lo legible, y también el archivo, con «unreadable» en el nombre.
set-aside-newer = { $subject } es de un Clearing más nuevo. Se conserva intacto, con «unreadable» en el nombre. Todo lo demás se ha cargado.
not-ours = No se pudo abrir: no es un enlace, código, partida ni perfil de Clearing. Revisa lo que copiaste o elegiste.
damaged-code = No se pudo abrir: el código está cortado o mal escrito. Cópialo entero o pídelo de nuevo.
damaged-fumen = No se pudo abrir: el fumen está cortado, mal escrito o es muy largo. Cópialo entero.
too-large = No se pudo abrir: supera el límite de 32 MB. Comprueba que es el archivo correcto.
from-newer = No se pudo abrir: es de un Clearing más nuevo. Actualiza y vuelve a intentarlo.
cannot-read = No se pudo leer. Comprueba que el archivo sigue ahí, o copia el texto de nuevo.
too-many-moves = No se pudo abrir: supera el límite de { $subject } jugadas. Prueba con una partida más corta.
unfinished-file = No se pudo abrir: termina antes de tiempo. Consigue el archivo entero, o cierra sus últimas llaves y comillas.
missing-comma = No se pudo abrir: falta una coma en la línea { $count } o justo antes. Añádela.
bad-syntax = No se pudo abrir: hay un error en la línea { $count }. Revisa comas, llaves y comillas.
missing-key = No se pudo abrir: falta la clave «{ $subject }». Añádela o revisa cómo está escrita.
repeated-key = No se pudo abrir: la clave «{ $subject }» aparece dos veces. Quita una.
wrong-value = No se pudo abrir: la clave «{ $subject }» tiene un valor de otro tipo. Corrígelo.
misspelt-key = No se pudo abrir: la clave «{ $subject }» es desconocida. Si querías decir «{ $other }», corrígela.
unknown-goal = No se pudo abrir: «{ $subject }» no es un objetivo de este juego. Revisa cómo está escrito.
needs-version = No se pudo abrir: «{ $subject }» necesita que «version» sea 2. Añádelo y ábrelo de nuevo.
bad-seed = No se pudo abrir: la semilla «{ $subject }» no es un entero de 0 a 9007199254740991. Corrígela u omítela.
unknown-game = No se pudo abrir: no hay ningún juego llamado «{ $subject }». Revisa el nombre o elige uno en Inicio.
unknown-mode = No se pudo abrir: el juego no puede empezar en el modo «{ $subject }». Revisa el nombre o elige uno en su menú.
unknown-level = No se pudo abrir: ese modo no tiene el nivel «{ $subject }». Revisa el nombre o escríbele una «position».
impossible-position = No se pudo abrir: las reglas no permiten esa posición. La orden «clearing sim» dice qué falla.
unreadable-move = No se pudo abrir: la jugada { $count }, «{ $subject }», no es de ese juego. Corrígela.
ignored-key = La clave «{ $subject }» es desconocida y se ignoró. Si querías decir «{ $other }», corrígela.
ignored-goal = «{ $subject }» no es un objetivo de este juego y se ignoró. Revisa cómo está escrito.
ignored-for-version = Se ignoró «{ $subject }», que necesita que «version» sea 2. Añádelo y ábrelo de nuevo.
rejected-moves =
    { $count ->
        [one] Las reglas rechazaron una jugada, que se omitió. Revisa la semilla, el modo y la posición.
       *[other] Las reglas rechazaron { $count } de sus { $other } jugadas, que se omitieron. Revisa la semilla, el modo y la posición.
    }
pack-loading = Cargando…
pack-failed = No se pudo cargar
pack-failed-advice = Revisa la conexión y vuelve a intentarlo. Tus partidas están intactas.
pack-try-again = Reintentar
pack-go-home = Inicio
pack-use-english = Usar inglés

## Herd

game-herd = Manada
about-herd = Desliza animales y llena filas
herd-classic = Contén a la manada que sube
herd-zen = Sin búfalos y sin perder
herd-rounds = Subidas
herd-cleared = Filas
herd-skills = Poderes
herd-meter = Poder
herd-skill-ready = Usar poder
herd-buffalo-in = Búfalo en
herd-frozen = Hielo: { turn-count }
herd-rows-free = Filas libres
herd-animals-left = Quedan
herd-streak = ¡{ $count } seguidas!
herd-stampede = ¡Estampida!
herd-emptied = ¡Corral vacío!
herd-afternoon = Hora dorada
herd-sunset = Ocaso
herd-night = Anochece
herd-morning = Amanece
herd-full = ¡Última! Despeja arriba
herd-full-zen = Lleno: se van las de abajo
herd-rises-left = Subidas
herd-rises = Subidas
herd-room = Sitio
herd-to-catch = Faltan
herd-to-free = Libera
herd-lanterns = Faroles
herd-all-lit = ¡Todo encendido!
herd-rounded-up = ¡Reunidos!
herd-freed = ¡Libre!
herd-lost-rope = ¡Sobre la cuerda!
herd-lost-river = ¡La orilla está llena!
herd-aim = Objetivo: { $tasks }
herd-aim-in = En { turn-count }, { $tasks }
herd-list = { $first }, { $second }
herd-list-last = { $first } y { $second }
herd-task-rises =
    { $count ->
        [one] aguanta 1 subida
       *[other] aguanta { $count } subidas
    }
herd-task-buffalo =
    { $count ->
        [one] libera 1 búfalo
       *[other] libera { $count } búfalos
    }
herd-task-animals = reúne { $animals }
herd-many-ostrich =
    { $count ->
        [one] 1 avestruz
       *[other] { $count } avestruces
    }
herd-many-zebra =
    { $count ->
        [one] 1 cebra
       *[other] { $count } cebras
    }
herd-many-deer =
    { $count ->
        [one] 1 ciervo
       *[other] { $count } ciervos
    }
herd-many-elephant =
    { $count ->
        [one] 1 elefante
       *[other] { $count } elefantes
    }
herd-many-lion =
    { $count ->
        [one] 1 león
       *[other] { $count } leones
    }
herd-many-bear =
    { $count ->
        [one] 1 oso
       *[other] { $count } osos
    }
herd-many-egg =
    { $count ->
        [one] 1 huevo
       *[other] { $count } huevos
    }
herd-use = { $skill }
herd-pick = Elige un animal
herd-pick-how = Elige uno del tablero para ver qué hace su especie.
herd-pick-none = Ahora ningún animal puede actuar.
herd-no-effect = Ahora no cambiaría nada. Elige otro.
herd-no-skill = No tiene poder. Elige otro.
herd-skill-ostrich = Puesta
herd-skill-zebra = Estirón
herd-skill-deer = Gemelos
herd-skill-elephant = Apretón
herd-skill-lion = Zarpazo
herd-skill-bear = Helada
herd-skill-buffalo = Búfalo
herd-skill-egg = Huevo
herd-does-ostrich = Cada avestruz corre por su fila y deja huevos tras de sí.
herd-does-zebra = Cada cebra se estira y llena los huecos a sus lados.
herd-does-deer = Cada ciervo largo se divide en dos pequeños.
herd-does-elephant = Cada elefante grande se encoge a su casilla central.
herd-does-lion = Cada león se come a su vecino y ocupa su lugar.
herd-does-lion-sparing = Cada león se come a su vecino, pero nunca a uno buscado.
herd-does-bear = La manada no sube durante { turn-count }, y los búfalos quedan en una casilla.

## Controls

tuning = Controles
milliseconds = { $count } ms
tuning-instant = Al instante
tuning-off = No
tuning-delay = Retardo
tuning-interval = Repetición
tuning-soft-drop = Bajada, por fila
tuning-cut = Pausa tras soltar
tuning-early = Giro y reserva previos
tuning-buttons = Botones en pantalla
tuning-press = Pulsa una tecla
tuning-choose = Elige una acción para cambiar su tecla.
tuning-shared-key = En Zen y puzles { $key } es Seguir, no Reiniciar.
tuning-waiting = Pulsa la nueva tecla, o Esc para dejarla.
tuning-reserved = { $key } está reservada para { $purpose }. Pulsa otra.
tuning-moved = Atajos cambiados: { $list }
tuning-reset = Restablecer
tuning-left = Izquierda
tuning-right = Derecha
tuning-down = Bajar
tuning-drop = Soltar
tuning-cw = Giro der.
tuning-ccw = Giro izq.
tuning-flip = Voltear
tuning-hold = Reservar
tuning-restart = Reiniciar
key-none = Ninguna
key-or = { $first } o { $second }
key-numpad = Num { $key }
key-name =
    { $code ->
        [ArrowLeft] ←
        [ArrowRight] →
        [ArrowUp] ↑
        [ArrowDown] ↓
        [Space] Espacio
        [Enter] Intro
        [Backspace] Retroceso
        [CapsLock] Bloq Mayús
        [NumLock] Bloq Num
        [ScrollLock] Bloq Despl
        [PrintScreen] Impr
        [PageUp] Re Pág
        [PageDown] Av Pág
        [ContextMenu] Menú
        [ShiftLeft] Mayús izq.
        [ShiftRight] Mayús der.
        [ControlLeft] Ctrl izq.
        [ControlRight] Ctrl der.
        [AltLeft] Alt
        [AltRight] Alt Gr
        [SuperLeft] Meta izq.
        [SuperRight] Meta der.
        [NumpadEnter] Intro
        [NumpadAdd] +
        [NumpadSubtract] -
        [NumpadMultiply] { "*" }
        [NumpadDivide] /
        [NumpadDecimal] { "." }
        [NumpadComma] ,
        [NumpadEqual] =
        [PadSouth] Mando A
        [PadEast] Mando B
        [PadWest] Mando X
        [PadNorth] Mando Y
        [PadLeft] Mando ←
        [PadRight] Mando →
        [PadUp] Mando ↑
        [PadDown] Mando ↓
        [PadLeftTrigger] LB
        [PadRightTrigger] RB
        [PadLeftTrigger2] LT
        [PadRightTrigger2] RT
        [PadLeftThumb] L3
        [PadRightThumb] R3
        [PadStart] Start
        [PadSelect] Select
        [PadStickUp] Stick ↑
       *[other] { $plain }
    }

## Blocks

game-blocks = Bloques
about-blocks = Apila las piezas que caen
mode-marathon = Maratón
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Excavar
mode-plain = Básico
blocks-marathon = 150 filas, cada vez más rápido
blocks-sprint = 40 filas contra el reloj
blocks-ultra = Tu máximo en dos minutos
blocks-dig = Atraviesa 18 filas de escombros
blocks-zen = Sin gravedad ni reloj
blocks-plain = El juego de siempre
mode-versus = Duelo
blocks-versus = Diez rivales, a dos rondas
time = Tiempo
level = Nivel
blocks-hold = Reserva
blocks-next = Sigue
blocks-lines = Filas
blocks-lines-left = Faltan
blocks-time-left = Tiempo
blocks-garbage = Faltan
blocks-pieces = Piezas
blocks-pace = Piezas/s
blocks-finesse = Teclas/mín.
blocks-level-up = Nivel { $count }
blocks-emptied = ¡Todo limpio!
blocks-four-rows = ¡Cuatro filas!
blocks-onward = ¡Adelante!
blocks-sky =
    { $count ->
        [1] Luciérnagas
        [2] Aurora verde
        [3] Aurora violeta
        [4] Primera luz
       *[other] Amanecer
    }
blocks-streak-combo = Combo
blocks-streak-hard = En cadena
blocks-back-to-back = En cadena
blocks-combo = Combo { $count }
blocks-spin =
    { $count ->
        [0] ¡Giro!
        [1] ¡Giro simple!
        [2] ¡Giro doble!
       *[other] ¡Giro triple!
    }
blocks-mini-spin =
    { $count ->
        [0] Minigiro
        [1] Minigiro simple
       *[other] Minigiro doble
    }

## Gems

game-gems = Gemas
about-gems = Intercambia y junta tres
mode-moves = 30 jugadas
mode-timed = Con reloj
gems-zen = Sin reloj, sin límite, sin fin
gems-moves = Tu máximo en 30 jugadas
gems-timed = 90 segundos; las cascadas son gratis
gems-swaps-left = Jugadas
gems-cascade = Cascada
gems-specials = Especiales
gems-stuck = Sin jugadas: se baraja
gems-goals-met = ¡Conseguido!
gems-out-of-swaps = Sin jugadas
gems-few-swaps = Quedan { $count } jugadas
gems-made-blaster = ¡Rayo!
gems-made-bomb = ¡Bomba!
gems-made-moth = ¡Polilla!
gems-delivered = ¡Fósil hallado!
gems-made-prism = ¡Prisma!
gems-sweep = ¡Barrido!
gems-chain = ¡En cadena!
gems-crossfire = ¡Fuego cruzado!
gems-comets = ¡Cometas!
gems-supernova = ¡Supernova!
gems-lasers = ¡Láseres!
gems-fireworks = ¡Pirotecnia!
gems-rainbow = ¡Doble arcoíris!
gems-swarm = ¡Enjambre!
gems-airlift = ¡Puente aéreo!
gems-migration = ¡Gran migración!
gems-stage = Cueva { $count }
gems-next-cave = Otra cueva en
gems-cave-amethyst = Gruta Amatista
gems-cave-sapphire = Salto Zafiro
gems-cave-emerald = Hoya Esmeralda
gems-cave-amber = Forja de Ámbar
gems-cave-ruby = Bóveda Rubí
gems-cave-moonstone = Jardín Lunar
gems-aim-in =
    { $count ->
        [one] { $aim } en una jugada
       *[other] { $aim } en { $count } jugadas
    }
gems-aim-score = Logra { $points } puntos
gems-aim-clear = Quita { $things }
gems-aim-both = Quita { $things } y logra { $points } puntos
gems-aim-and = { $first } y { $rest }
gems-aim-comma = { $first }, { $rest }
gems-aim-ice = todo el hielo
gems-aim-stones = las piedras
gems-aim-chains = las cadenas
gems-aim-crates = las cajas
gems-aim-moss = todo el musgo
gems-aim-fossils = Baja todos los fósiles
gems-aim-fossils-clear = Baja los fósiles y quita { $things }
gems-aim-fossils-score = Baja los fósiles y logra { $points } puntos
gems-aim-fossils-both = Baja los fósiles, quita { $things } y logra { $points } puntos
gems-aim-color =
    { $color ->
        [0] { $count } de color rojo
        [1] { $count } de color naranja
        [2] { $count } de color amarillo
        [3] { $count } de color verde
        [4] { $count } de color azul
        [5] { $count } de color morado
       *[6] { $count } de color blanco
    }
gems-goal-score = Puntos
gems-goal-color = Reúne
gems-goal-ice = Hielo
gems-goal-stones = Piedras
gems-goal-chains = Cadenas
gems-goal-crates = Cajas
gems-goal-moss = Musgo
gems-goal-fossils = Fósiles

## Trio

game-trio = Trío
about-trio = Reúne tres iguales
mode-peak = Cumbre
trio-classic = 150 fichas, y siempre hay solución
trio-peak = 252 fichas, muy difícil, con solución
trio-lift = Alzar
trio-shuffle = Barajar
trio-left = Fichas
trio-free-slots = Huecos
trio-goal = Quita las { $count } fichas, de tres en tres
trio-goal-orders = Sirve cada pedido a tiempo y quita las { $count } fichas
trio-goal-locks = Abre los candados y quita las { $count } fichas
trio-goal-chains = Rompe las cadenas y quita las { $count } fichas
trio-goal-ice = Derrite el hielo y quita las { $count } fichas
trio-goal-hidden = Descubre las caras ocultas y quita las { $count } fichas
trio-goal-wild = Quita las { $count } fichas, con ayuda de comodines
trio-orders = Pedidos
trio-order-due = Vence en
trio-takes-left = jugadas
trio-order-missed = Un pedido venció
trio-stuck = No hay fichas libres
trio-combo = Combo
trio-combo-callout = ¡Combo ×{ $count }!
trio-close-call = ¡Por poco!
trio-full-bloom = ¡En flor ×{ $count }!
trio-cleared = ¡Todo limpio!
trio-stage-1 = Se abren flores
trio-stage-2 = Llegan conejos
trio-stage-3 = Un arcoíris
trio-triples = Tríos
trio-tools = Ayudas
trio-full = Bandeja llena: alza o vuelve
trio-lost = Bandeja llena

## Hex

game-hex = Hex
about-hex = Llena líneas en tres sentidos
mode-wide = Amplio
hex-classic = Un panal pequeño, hasta llenarlo
hex-wide = Más sitio, y las rachas multiplican
hex-zen = Siempre cabe alguna pieza
hex-lines = Líneas
hex-at-once = A la vez
hex-multiplier = Puntos ×{ $count }
hex-nothing-fits = No cabe ninguna
hex-pieces-left = Piezas
hex-cells-left = Celdas
hex-lines-left = Líneas
hex-honey-left = Miel
hex-wax-left = Cera
hex-bees-left = Abejas
hex-queen-left = Reina
hex-then-dealt = { $count } más, al azar
hex-goals-met = ¡Hecho!
hex-aim =
    { $count ->
        [one] Con 1 pieza, { $aim }
       *[other] Con { $count } piezas, { $aim }
    }
hex-aim-lines =
    { $count ->
        [one] haz una línea
       *[other] haz { $count } líneas
    }
hex-aim-honey =
    { $count ->
        [one] recoge un tarro de miel
       *[other] recoge { $count } tarros de miel
    }
hex-aim-wax =
    { $count ->
        [one] derrite una celda de cera
       *[other] derrite { $count } celdas de cera
    }
hex-aim-bees =
    { $count ->
        [one] libera una abeja
       *[other] libera { $count } abejas
    }
hex-aim-queen =
    { $count ->
        [one] despeja bajo la reina
       *[other] despeja bajo la reina { $count } veces
    }
hex-aim-and = { $first } y { $rest }
hex-aim-comma = { $first }, { $rest }
hex-cell-thorn = Espina
hex-cell-wax = Cera
hex-cell-cracked-wax = Cera agrietada
hex-cell-bee = Abeja dormida
hex-cell-honey = { $cell }, con miel
hex-cell-queen = { $cell }, con la reina
hex-cell-next = { $cell }, siguiente paso de la reina
tip-hex-honey = Haz una línea por un tarro de miel para recogerlo. Se puede tapar.
tip-hex-thorn = Una espina nunca se va, pero cuenta como llena en sus líneas.
tip-hex-wax = La cera necesita dos líneas: una la agrieta y otra la derrite.
tip-hex-gap = Una línea acaba en un hueco. Vale todo tramo lleno de tres o más.
tip-hex-bee = Llena las celdas en torno a una abeja. Una línea no la despierta.
tip-hex-queen = Despeja la celda de la reina. Tras cada pieza avanza a la corona.
hex-clean-sweep = ¡Panal limpio!
hex-in-a-row = ¡{ $count } seguidas!
hex-streak-start = Encadena líneas para multiplicar
hex-streak-keep = Haz línea ya, o vuelves a ×1
hex-streak-ends = Sin línea: acaba la racha
hex-streak-scores = Esta línea vale ×{ $count }
hex-noon = Girasoles
hex-blossom = Flores
hex-sunset = Ocaso
hex-fireflies = Noche
hex-stage-in =
    { $count ->
        [one] { $stage } en 1 línea
       *[other] { $stage } en { $count } líneas
    }

## Levels

score = Puntos
hide-hint = Ocultar
numbered-level = { $count } · { $title }
star-count = { $count } estrellas
star-needs-no-help = solo sin ayuda
star-missed = perdida
star-reached = lograda
star-moves-left = en { turn-count }
star-points-to-go = faltan { $result }
mode-levels = Niveles
mode-puzzle = Puzles
mode-free = Libre
herd-puzzle = Puzles, rodeos y rescates
herd-free = Crea un tablero, juégalo o envíalo
gems-levels = Doce capítulos, todos con algo nuevo
blocks-puzzle = Reserva, giros, excavar y combos
trio-levels = Hielo, pedidos, candados y más
hex-puzzle = Miel, cera, abejas y panales
level-number = Nivel { $count }
level-in-progress = { $level }, en curso
level-is-hard = { $level }, difícil
level-is-new = { $level }, nuevo
level-has-stars =
    { $count ->
        [one] { $level }, 1 estrella
       *[other] { $level }, { $count } estrellas
    }
level-new = Nuevo
new-levels =
    { $count ->
        [one] 1 nivel nuevo
       *[other] { $count } niveles nuevos
    }
hard = Difícil
hard-goal = ¡Nivel difícil! { $goal }
next-level = Siguiente nivel
all-levels = Niveles
try-again = Reintentar
show-solution = Solución
goal = Objetivo
pieces-left = Piezas
herd-moves-left = Jugadas
blocks-to-clear = Quedan
blocks-spin-rows = Con giro
blocks-goal-empty =
    { $count ->
        [one] Vacía el pozo con una pieza.
       *[other] Vacía el pozo con { $count } piezas.
    }
blocks-clears-left = Lámparas
blocks-no-combo = Combo fallido
blocks-goal-lines =
    { $count ->
        [one] Haz una fila.
       *[other] Haz { $count } filas.
    }
blocks-goal-dig = Quita todas las filas de escombros grises.
blocks-goal-combo = Haz filas con { $count } piezas seguidas.
blocks-goal-from-nothing = Haz filas hasta vaciar de nuevo el pozo.
blocks-goal-empty-with-some = Vacía el pozo. No hacen falta todas las piezas.
blocks-goal-spin =
    { $count ->
        [one] Encaja una T con un giro y haz una fila.
       *[other] Encaja una T con un giro y haz { $count } filas.
    }
hex-goal =
    { $count ->
        [one] Vacía el panal con 1 pieza
       *[other] Vacía el panal con { $count } piezas
    }
hex-then = Luego
sandbox-how = Toca para poner o quitar
sandbox-copy = Es una copia. Tu tablero sigue igual.
sandbox-clear = Vaciar
sandbox-edit = Editar
sandbox-no-room = Ese animal no cabe ahí.
sandbox-full-row = Eso llenaría una fila. Deja un hueco.
animal-ostrich = Avestruz
animal-zebra = Cebra
animal-deer = Ciervo
animal-elephant = Elefante
animal-lion = León
animal-bear = Oso
animal-buffalo = Búfalo
animal-egg = Huevo
herd-goal = Vacía el corral en { turn-count }

## The coach

hint = Pista
watch-bot = Ver al bot
watch-which = ¿Cuál vemos?
more = Más
marked-turn = Fallos
speed = Ritmo
hint-what = ¿Qué?
hint-why = Razón
hint-at-where = Mira en la zona iluminada
hint-at-what = Prueba esta jugada
coach-stuck = ¿Sin ideas? Mira la solución.
coach-invitation = Repasa la partida con el entrenador.
coach-fault = Jugada { $count }: { $grade }, cuesta { $cost }. Mira por qué.
coach-fatal = La jugada { $count } perdió la victoria. Mira cómo evitarlo.
coach-doubtful = Tras la jugada { $count } no se halló victoria. Mira una.
coach-accuracy = Precisión del { $count } %, sin fallos a la vista.
grade-best = La mejor
grade-good = Buena
grade-inaccuracy = Imprecisa
grade-mistake = Error
grade-blunder = Error grave
cost-points = unos { $amount } puntos
cost-pieces = unas { $amount } piezas
cost-moves = unas { $amount } jugadas
cost-rows = unas { $amount } filas de ataque
cost-chance = un { $amount } % de las opciones
axis-points = Puntos perdidos
axis-pieces = Piezas perdidas
axis-moves = Jugadas perdidas
axis-rows = Ataque perdido
axis-chance = Opciones perdidas, %
axis-turns = Jugada
review-title = Repaso
summary = Repaso
review-accuracy = Precisión
review-working = Repasando tu partida…
review-progress = Jugada { $turn } de { $last }…
review-no-moves = No hubo jugadas.
review-flawless = No se hallaron fallos. Sigue así.
review-finest = Tu mejor jugada: la { $count }
review-no-finest = Ninguna jugada destacó.
review-habit =
    { $count ->
        [one] Algo que cambiar
       *[other] Un hábito que cambiar, visto { $count } veces
    }
review-no-habit = Los fallos no vienen de un solo hábito.
review-show = Ver en el tablero
review-graded = Jugada { $count }: { $grade }.
review-praised = Jugada { $count }: { $grade }. { $reason }.
review-fault = Jugada { $count }: { $grade }, cuesta { $cost }.
review-sound = La jugada { $count } mantuvo la victoria.
review-cut-short = Jugada { $count }: la ronda acabó antes de esta pieza.
review-too-late = Jugada { $count }: ya no había remedio conocido.
review-fatal = Jugada { $count }: { $grade }. Perdió la victoria.
review-unlucky = La jugada { $count } perdió por fichas que no veías.
review-doubtful = Tras la jugada { $count } no se halló victoria.
show-better = Mejor
show-yours = Tuya
find-better = Buscar
practice = Práctica
practice-due =
    { $count ->
        [one] 1 de tus errores espera otro intento
       *[other] { $count } de tus errores esperan otro intento
    }
practice-later =
    { $count ->
        [one] 1 vuelve otro día
       *[other] { $count } vuelven otros días
    }
exercise-ask = La cruz marca tu jugada. Busca una mejor.
exercise-working = Comprobando…
exercise-right = ¡Sí! { $reason }.
exercise-right-plain = ¡Sí! Es una buena jugada.
exercise-wrong = Aún no: eso cuesta { $cost }. Prueba otra.
exercise-wrong-plain = Aún no: después no se halló victoria. Prueba otra.
exercise-again =
    { $count ->
        [one] Vuelve mañana.
       *[other] Vuelve en { $count } días.
    }
exercise-learnt = Esta ya te la sabes.
exercise-then = { $first } { $second }
exercise-answer = Ver
exercise-done = Hecho
why-wins =
    { $count ->
        [one] Gana en el acto
       *[other] Gana en { $count } jugadas
    }
why-hopeless = Tal como está, no se puede ganar
why-unknown = No se halló victoria segura desde aquí
why-no-win-found = No se halló victoria desde aquí
why-afresh = Barajar da un montón con solución
why-outlook = Es la mejor para las próximas jugadas
versus-outlook = Esta saca { $cost } de ventaja en las próximas jugadas
versus-wins = La tuya gana en { $played } jugadas; esta, en { $count }
habit-wins = Busca el camino más corto a la victoria
versus-keeps-win = Tras la tuya no se halló victoria; esta gana en { turn-count }
habit-keeps-win = Piensa hasta el final antes de mover
fumen-position = Posición en fumen
fumen-game = Partida en fumen

why-herd-loses = Mantiene viva la partida
versus-herd-loses = La tuya acaba la partida; esta no
habit-herd-loses = Despeja la fila de arriba antes de que suba
why-herd-rows =
    { $count ->
        [one] Hace una fila
       *[other] Hace { $count } filas
    }
versus-herd-rows = Filas hechas: la tuya { $played }, esta { $count }
habit-herd-rows = Busca una fila completa antes de deslizar
why-herd-rows-on-rise =
    { $count ->
        [one] Hace una fila al subir la manada
       *[other] Hace { $count } filas al subir la manada
    }
versus-herd-rows-on-rise = Filas al subir: la tuya { $played }, esta { $count }
habit-herd-rows-on-rise = Cuenta con la fila que va a subir
why-herd-room =
    { $count ->
        [one] Deja una fila libre
       *[other] Deja { $count } filas libres
    }
versus-herd-room = Filas libres: la tuya { $played }, esta { $count }
habit-herd-room = Baja primero lo más alto de la manada
why-herd-buffalo =
    { $count ->
        [one] Deja el búfalo en 1 casilla
       *[other] Deja el búfalo en { $count } casillas
    }
versus-herd-buffalo = Casillas de búfalo: la tuya { $played }, esta { $count }
habit-herd-buffalo = Llena pronto la fila del búfalo
why-herd-long =
    { $count ->
        [one] Deja solo 1 animal largo
       *[other] Deja solo { $count } animales largos
    }
versus-herd-long = Animales largos: la tuya { $played }, esta { $count }
habit-herd-long = Quita los largos y guarda los cortos para los huecos
why-herd-ways =
    { $count ->
        [one] Deja una jugada que hará fila
       *[other] Deja { $count } jugadas que harán fila
    }
versus-herd-ways = Formas de hacer fila luego: la tuya { $played }, esta { $count }
habit-herd-ways = Prepara la siguiente fila al mover
why-herd-drops =
    { $count ->
        [one] Hace caer un animal
       *[other] Hace caer { $count } animales
    }
versus-herd-drops = Animales que caen: la tuya { $played }, esta { $count }
habit-herd-drops = Abre huecos bajo los animales para que caigan
why-herd-skills =
    { $count ->
        [one] Guarda un poder
       *[other] Guarda { $count } poderes
    }
versus-herd-skills = Poderes guardados: la tuya { $played }, esta { $count }
habit-herd-skills = Guarda los poderes para cuando falte sitio
why-herd-freeze =
    { $count ->
        [one] Frena la subida una jugada
       *[other] Frena la subida { $count } jugadas
    }
versus-herd-freeze = Jugadas sin subida: la tuya { $played }, esta { $count }
habit-herd-freeze = Llama a los osos cuando la manada esté alta
why-herd-wins = Cumple el último objetivo
versus-herd-wins = La tuya deja algo por hacer; esta gana ya
habit-herd-wins = Mira si una jugada termina el nivel
why-herd-wanted =
    { $count ->
        [one] Reúne 1 animal buscado
       *[other] Reúne { $count } animales buscados
    }
versus-herd-wanted = Animales reunidos: la tuya { $played }, esta { $count }
habit-herd-wanted = Llena primero las filas con animales buscados
why-herd-frees =
    { $count ->
        [one] Libera 1 búfalo
       *[other] Libera { $count } búfalos
    }
versus-herd-frees = Búfalos liberados: la tuya { $played }, esta { $count }
habit-herd-frees = Atiende al búfalo al que le queda una cuerda

why-blocks-top-out = No llega al techo
versus-blocks-top-out = La tuya desborda el pozo; esta no
habit-blocks-top-out = Mantén bajo el centro si la pila es alta
why-blocks-gaps =
    { $count ->
        [0] No tapa ningún hueco
        [one] Deja 1 hueco tapado
       *[other] Deja { $count } huecos tapados
    }
versus-blocks-gaps = Huecos tapados: la tuya { $played }, esta { $count }
habit-blocks-gaps = Coloca cada pieza sin tapar huecos
why-blocks-flat =
    { $count ->
        [one] Deja la pila llana, con 1 escalón
       *[other] Deja la pila llana, con { $count } escalones
    }
versus-blocks-flat = Escalones: la tuya { $played }, esta { $count }
habit-blocks-flat = Mantén llana la pila
why-blocks-fit = Deja buen sitio para { $count } de las 7 piezas
versus-blocks-fit = Piezas que encajan bien, de 7: la tuya { $played }, esta { $count }
habit-blocks-fit = Deja un buen sitio para cada pieza
why-blocks-low =
    { $count ->
        [one] Deja la pila en 1 fila
       *[other] Deja la pila en { $count } filas
    }
versus-blocks-low = Altura de la pila: la tuya { $played }, esta { $count }
habit-blocks-low = Llena lo bajo antes de subir
why-blocks-points = Da { $count } puntos ya
versus-blocks-points = Puntos ahora: la tuya { $played }, esta { $count }
habit-blocks-points = Haz la jugada grande cuando esté lista
why-blocks-spin =
    { $count ->
        [one] Encaja con giro y hace 1 fila
       *[other] Encaja con giro y hace { $count } filas
    }
versus-blocks-spin = Filas con giro: la tuya { $played }, esta { $count }
habit-blocks-spin = Gira la T en una ranura que esté lista
why-blocks-slot = Deja una ranura de giro para { $count } filas
versus-blocks-slot = Filas de la ranura de giro: la tuya { $played }, esta { $count }
habit-blocks-slot = Prepara una ranura para la T y no la tapes
why-blocks-well =
    { $count ->
        [one] Deja el canal abierto, de 1 fila
       *[other] Deja el canal abierto, de { $count } filas
    }
versus-blocks-well = Hondura del canal: la tuya { $played }, esta { $count }
habit-blocks-well = Deja una columna libre para la pieza larga
why-blocks-back-to-back = Mantiene la cadena
versus-blocks-back-to-back = La próxima jugada grande vale 1 tras la tuya; tras esta, 1,5
habit-blocks-back-to-back = Evita filas sueltas entre las jugadas grandes
why-blocks-spends-t = No gasta la T sin giro
versus-blocks-spends-t = La tuya gasta la T sin giro; esta no
habit-blocks-spends-t = Reserva la T hasta que pueda girar
why-blocks-rows =
    { $count ->
        [one] Hace una fila
       *[other] Hace { $count } filas
    }
versus-blocks-rows = Filas hechas: la tuya { $played }, esta { $count }
habit-blocks-rows = Haz las filas en cuanto estén listas
why-blocks-attack =
    { $count ->
        [one] Ataca con una fila
       *[other] Ataca con { $count } filas
    }
versus-blocks-attack = Filas de ataque: la tuya { $played }, esta { $count }
habit-blocks-attack = Lanza el gran ataque cuando esté listo
why-blocks-cancel =
    { $count ->
        [one] Anula una fila en espera
       *[other] Anula { $count } filas en espera
    }
versus-blocks-cancel = Filas anuladas: la tuya { $played }, esta { $count }
habit-blocks-cancel = Ataca mientras haya filas en espera, y no subirán
why-blocks-combo = Van { $count } seguidas en el combo
versus-blocks-combo = La tuya no hace fila; con esta van { $count } seguidas
habit-blocks-combo = Haz fila con cada pieza y deja otra preparada
why-blocks-dug =
    { $count ->
        [one] Excava una fila
       *[other] Excava { $count } filas
    }
versus-blocks-dug = Filas excavadas: la tuya { $played }, esta { $count }
habit-blocks-dug = Llena el agujero abierto siempre que puedas
why-blocks-digs-on = Excava una fila y abre el siguiente agujero
versus-blocks-digs-on = Esta llega a un agujero abierto; la tuya no
habit-blocks-digs-on = Excava de modo que se abra el siguiente agujero
why-blocks-buried =
    { $count ->
        [0] No deja nada sobre el siguiente agujero
        [one] Deja 1 bloque sobre el siguiente agujero
       *[other] Deja { $count } bloques sobre el siguiente agujero
    }
versus-blocks-buried = Bloques sobre el agujero: la tuya { $played }, esta { $count }
habit-blocks-buried = Apila lejos del siguiente agujero

why-gems-wins = Cumple el último objetivo
versus-gems-wins = La tuya no asegura los objetivos; esta los cumple ya
habit-gems-wins = Mira si un cambio termina el nivel
why-gems-points = Da { $count } puntos de golpe
versus-gems-points = Puntos de golpe: la tuya { $played }, esta { $count }
habit-gems-points = Busca la mayor explosión antes de cambiar
why-gems-prism =
    { $count ->
        [one] Crea un prisma
       *[other] Crea { $count } prismas
    }
versus-gems-prism = Prismas: la tuya { $played }, esta { $count }
habit-gems-prism = Busca cinco en línea
why-gems-bomb =
    { $count ->
        [one] Crea una bomba
       *[other] Crea { $count } bombas
    }
versus-gems-bomb = Bombas: la tuya { $played }, esta { $count }
habit-gems-bomb = Busca dos líneas que compartan una gema
why-gems-blaster =
    { $count ->
        [one] Crea un rayo
       *[other] Crea { $count } rayos
    }
versus-gems-blaster = Rayos: la tuya { $played }, esta { $count }
habit-gems-blaster = Busca cuatro en línea
why-gems-cascade = Mete { $count } gemas en una cascada
versus-gems-cascade = Gemas en cascada: la tuya { $played }, esta { $count }
habit-gems-cascade = Mira dónde caerán las gemas de arriba
why-gems-falling =
    { $count ->
        [one] Remueve el tablero: cae 1 gema
       *[other] Remueve el tablero: caen { $count } gemas
    }
versus-gems-falling = Gemas que caen: la tuya { $played }, esta { $count }
habit-gems-falling = Juega abajo para que caigan más gemas
why-gems-keeps =
    { $count ->
        [one] Guarda una especial
       *[other] Guarda { $count } especiales
    }
versus-gems-keeps = Especiales guardadas: la tuya { $played }, esta { $count }
habit-gems-keeps = Guarda las especiales para algo mayor
why-gems-pairs =
    { $count ->
        [one] Deja dos especiales juntas
       *[other] Deja { $count } parejas de especiales
    }
versus-gems-pairs = Parejas de especiales: la tuya { $played }, esta { $count }
habit-gems-pairs = Junta las especiales y combínalas
why-gems-sets-up =
    { $count ->
        [one] Deja un cambio que crea una especial
       *[other] Deja { $count } cambios que crean una especial
    }
versus-gems-sets-up = Cambios para una especial: la tuya { $played }, esta { $count }
habit-gems-sets-up = Prepara una especial para el próximo cambio
why-gems-colors = Recoge { $count } de las gemas pedidas
versus-gems-colors = Gemas pedidas: la tuya { $played }, esta { $count }
habit-gems-colors = Junta los colores que pide el objetivo
why-gems-ice =
    { $count ->
        [one] Rompe una capa de hielo
       *[other] Rompe { $count } capas de hielo
    }
versus-gems-ice = Capas de hielo: la tuya { $played }, esta { $count }
habit-gems-ice = Juega sobre el hielo
why-gems-stones =
    { $count ->
        [one] Rompe una piedra
       *[other] Rompe { $count } piedras
    }
versus-gems-stones = Piedras rotas: la tuya { $played }, esta { $count }
habit-gems-stones = Juega junto a las piedras
why-gems-moth =
    { $count ->
        [one] Crea 1 polilla
       *[other] Crea { $count } polillas
    }
versus-gems-moth = Polillas: la tuya { $played }, esta { $count }
habit-gems-moth = Busca cuatro en cuadro
why-gems-chains =
    { $count ->
        [one] Rompe 1 cadena
       *[other] Rompe { $count } cadenas
    }
versus-gems-chains = Cadenas rotas: la tuya { $played }, esta { $count }
habit-gems-chains = Junta las gemas encadenadas
why-gems-crates =
    { $count ->
        [one] Golpea 1 caja
       *[other] Golpea { $count } cajas
    }
versus-gems-crates = Cajas golpeadas: la tuya { $played }, esta { $count }
habit-gems-crates = Juega junto a todas las cajas que puedas
why-gems-moss =
    { $count ->
        [one] Quita 1 mata de musgo
       *[other] Quita { $count } matas de musgo
    }
versus-gems-moss = Musgo quitado: la tuya { $played }, esta { $count }
habit-gems-moss = Quita algo de musgo con cada cambio
why-gems-lowers =
    { $count ->
        [one] Abre 1 casilla bajo un fósil
       *[other] Abre { $count } casillas bajo fósiles
    }
versus-gems-lowers = Casillas bajo fósiles: la tuya { $played }, esta { $count }
habit-gems-lowers = Juega en vertical bajo un fósil
why-gems-fossils =
    { $count ->
        [one] Baja 1 fósil
       *[other] Baja { $count } fósiles
    }
versus-gems-fossils = Fósiles bajados: la tuya { $played }, esta { $count }
habit-gems-fossils = Remata el fósil que esté cerca de su salida
why-gems-dispenses =
    { $count ->
        [one] Usa 1 surtidor
       *[other] Usa { $count } surtidores
    }
versus-gems-dispenses = Surtidores usados: la tuya { $played }, esta { $count }
habit-gems-dispenses = Despeja bajo un surtidor en cuanto esté listo

why-trio-triple = Completa un trío: { $subject }
versus-trio-triple = La tuya no hace trío; esta sí: { $subject }
habit-trio-triple = Termina un trío antes de empezar otro
why-trio-third = Libera la tercera ficha: { $subject }
versus-trio-third = La tuya deja 2 o menos a mano; esta libera la tercera: { $subject }
habit-trio-third = Busca la tercera ficha de las que tienes
why-trio-order = Suma a un pedido: { $subject }
versus-trio-order = La tuya no suma a ningún pedido; esta sí: { $subject }
habit-trio-order = Sirve los pedidos antes de que venzan
why-trio-melts =
    { $count ->
        [one] Derrite una capa de hielo
       *[other] Derrite { $count } capas de hielo
    }
versus-trio-melts = Capas derretidas: la tuya { $played }, esta { $count }
habit-trio-melts = Destapa el hielo antes de hacer un trío
why-trio-reveals =
    { $count ->
        [one] Muestra una cara oculta
       *[other] Muestra { $count } caras ocultas
    }
versus-trio-reveals = Caras descubiertas: la tuya { $played }, esta { $count }
habit-trio-reveals = Descubre caras mientras haya sitio
why-trio-chains =
    { $count ->
        [one] Rompe un eslabón
       *[other] Rompe un eslabón de { $count } cadenas
    }
versus-trio-chains = Eslabones rotos: la tuya { $played }, esta { $count }
habit-trio-chains = Toma las fichas que sujetan una cadena
why-trio-unlocks =
    { $count ->
        [one] Abre un candado
       *[other] Abre { $count } candados
    }
versus-trio-unlocks = Candados abiertos: la tuya { $played }, esta { $count }
habit-trio-unlocks = Ve pronto a por las llaves
why-trio-keeps-wild =
    { $count ->
        [one] Guarda un comodín
       *[other] Guarda { $count } comodines
    }
versus-trio-keeps-wild = Comodines guardados: la tuya { $played }, esta { $count }
habit-trio-keeps-wild = Guarda los comodines hasta que falte sitio
why-trio-pair = Hace pareja: { $subject }
versus-trio-pair = La tuya no hace pareja; esta sí: { $subject }
habit-trio-pair = Suma a los tipos que ya hay en la bandeja
why-trio-slots =
    { $count ->
        [one] Deja 1 hueco libre
       *[other] Deja { $count } huecos libres
    }
versus-trio-slots = Huecos libres: la tuya { $played }, esta { $count }
habit-trio-slots = Deja sitio en la bandeja
why-trio-waiting =
    { $count ->
        [0] Ninguna ficha espera a otras tapadas
        [one] Solo 1 ficha espera a otras tapadas
       *[other] Solo { $count } fichas esperan a otras tapadas
    }
versus-trio-waiting = Fichas que esperan a otras tapadas: la tuya { $played }, esta { $count }
habit-trio-waiting = Toma un tipo solo si tienes las tres a mano
why-trio-frees =
    { $count ->
        [one] Libera una ficha
       *[other] Libera { $count } fichas
    }
versus-trio-frees = Fichas liberadas: la tuya { $played }, esta { $count }
habit-trio-frees = Toma las fichas que más liberan
why-trio-digs =
    { $count ->
        [one] Abre paso a una ficha enterrada
       *[other] Abre paso a { $count } fichas enterradas
    }
versus-trio-digs = Fichas debajo: la tuya { $played }, esta { $count }
habit-trio-digs = Trabaja en lo más hondo del montón

why-hex-lines =
    { $count ->
        [one] Hace una línea
       *[other] Hace { $count } líneas
    }
versus-hex-lines = Líneas hechas: la tuya { $played }, esta { $count }
habit-hex-lines = Haz líneas antes de que se llene el panal
why-hex-wins = Cumple el último objetivo
versus-hex-wins = La tuya deja un objetivo; esta los cumple todos
habit-hex-wins = Mira si una pieza termina el nivel
why-hex-honey =
    { $count ->
        [one] Recoge un tarro de miel
       *[other] Recoge { $count } tarros de miel
    }
versus-hex-honey = Tarros recogidos: la tuya { $played }, esta { $count }
habit-hex-honey = Elige la línea con más miel
why-hex-near-honey =
    { $count ->
        [one] Deja un tarro en una línea casi llena
       *[other] Deja { $count } tarros en líneas casi llenas
    }
versus-hex-near-honey = Tarros en líneas casi llenas: la tuya { $played }, esta { $count }
habit-hex-near-honey = Construye en las líneas con miel
why-hex-wax =
    { $count ->
        [one] Daña una celda de cera
       *[other] Daña { $count } celdas de cera
    }
versus-hex-wax = Cera dañada: la tuya { $played }, esta { $count }
habit-hex-wax = Elige la línea con más cera
why-hex-near-wax =
    { $count ->
        [one] Deja cera en una línea casi llena
       *[other] Deja { $count } celdas de cera en líneas casi llenas
    }
versus-hex-near-wax = Cera en líneas casi llenas: la tuya { $played }, esta { $count }
habit-hex-near-wax = Construye en las líneas con cera
why-hex-bees =
    { $count ->
        [one] Libera una abeja
       *[other] Libera { $count } abejas
    }
versus-hex-bees = Abejas liberadas: la tuya { $played }, esta { $count }
habit-hex-bees = Cierra el anillo antes de que lo rompa una línea
why-hex-near-bees =
    { $count ->
        [one] Deja una abeja a tres celdas o menos
       *[other] Deja { $count } abejas a tres celdas o menos
    }
versus-hex-near-bees = Abejas casi libres: la tuya { $played }, esta { $count }
habit-hex-near-bees = Construye en torno a las abejas
why-hex-queen = Despeja bajo la reina
versus-hex-queen = La tuya no alcanza a la reina; esta sí
habit-hex-queen = Termina una línea con la reina encima
why-hex-near-queen = Prepara una línea adonde va la reina
versus-hex-near-queen = Esta deja una línea casi llena adonde va la reina; la tuya no
habit-hex-near-queen = Construye adonde va la reina
why-hex-points = Da { $count } puntos en líneas
versus-hex-points = Puntos en líneas: la tuya { $played }, esta { $count }
habit-hex-points = Mantén la racha con una línea por jugada
why-hex-stranded =
    { $count ->
        [0] Todas las piezas de la bandeja caben
        [one] Deja solo 1 pieza sin sitio
       *[other] Deja { $count } piezas sin sitio
    }
versus-hex-stranded = Piezas sin sitio: la tuya { $played }, esta { $count }
habit-hex-stranded = Deja sitio para las otras dos piezas
why-hex-single =
    { $count ->
        [one] Guarda la celda suelta para un apuro
       *[other] Guarda { $count } celdas sueltas para un apuro
    }
versus-hex-single = Celdas sueltas guardadas: la tuya { $played }, esta { $count }
habit-hex-single = Guarda la celda suelta para un apuro
why-hex-arcs =
    { $count ->
        [one] Deja 1 sitio para un arco
       *[other] Deja { $count } sitios para un arco
    }
versus-hex-arcs = Sitios para un arco: la tuya { $played }, esta { $count }
habit-hex-arcs = Deja un claro para los arcos
why-hex-odds = Deja sitio al { $count } % de las piezas nuevas
versus-hex-odds = Sitio para piezas nuevas: la tuya { $played } %, esta { $count } %
habit-hex-odds = Mantén juntas las celdas vacías
why-hex-lone =
    { $count ->
        [0] No encierra ninguna celda
        [one] Encierra solo 1 celda
       *[other] Encierra solo { $count } celdas
    }
versus-hex-lone = Celdas encerradas: la tuya { $played }, esta { $count }
habit-hex-lone = No encierres celdas sueltas
why-hex-near =
    { $count ->
        [one] Deja una línea casi llena
       *[other] Deja { $count } líneas casi llenas
    }
versus-hex-near = Líneas casi llenas: la tuya { $played }, esta { $count }
habit-hex-near = Construye en las líneas casi llenas

## Chapters

chapter = Capítulo
chapter-number = Capítulo { $count }
chapter-done = Completo
chapter-has-new = Niveles nuevos
chapter-complete = ¡Capítulo completo!
chapter-gems-first-light = Primera luz
idea-gems-first-light = Crea gemas especiales
chapter-gems-frozen-lake = Lago helado
idea-gems-frozen-lake = Rompe el hielo
chapter-gems-old-mine = Vieja mina
idea-gems-old-mine = Rompe las cadenas
chapter-gems-rockfall = Derrumbe
idea-gems-rockfall = Parte las piedras
chapter-gems-moth-garden = Las polillas
idea-gems-moth-garden = Un cuadro da una polilla
chapter-gems-storeroom = El almacén
idea-gems-storeroom = Abre las cajas
chapter-gems-narrows = Las angosturas
idea-gems-narrows = Poco sitio para moverse
chapter-gems-fossil-beds = Los fósiles
idea-gems-fossil-beds = Baja los fósiles
chapter-gems-glacier = Glaciar
idea-gems-glacier = Hielo que aguanta más
chapter-gems-mossy-hollow = Hoya de musgo
idea-gems-mossy-hollow = Frena el musgo
chapter-gems-brassworks = La fundición
idea-gems-brassworks = Usa los surtidores
chapter-gems-moon-gates = Puertas lunares
idea-gems-moon-gates = Las gemas cruzan portales
chapter-trio-garden-gate = La cancela
idea-trio-garden-gate = Junta tres iguales
chapter-trio-frosty-morning = Escarcha
idea-trio-frosty-morning = Descongela las fichas
chapter-trio-market-day = Día de mercado
idea-trio-market-day = Sirve los pedidos
chapter-trio-ivy-wall = Muro de hiedra
idea-trio-ivy-wall = Suelta las cadenas
chapter-trio-misty-wood = Bosque de niebla
idea-trio-misty-wood = Fichas boca abajo
chapter-trio-wildflowers = Flores silvestres
idea-trio-wildflowers = El comodín vale por todo
chapter-trio-locked-shed = El cobertizo
idea-trio-locked-shed = Busca cada llave
chapter-trio-hilltop = La cima
idea-trio-hilltop = Adivina o disipa las nubes
chapter-hex-first-comb = Primer panal
idea-hex-first-comb = Llena líneas
chapter-hex-honey-flow = Río de miel
idea-hex-honey-flow = Recoge la miel
chapter-hex-thorn-hedge = Seto de espinas
idea-hex-thorn-hedge = Rodea las espinas
chapter-hex-wax-works = La cerería
idea-hex-wax-works = La cera pide dos líneas
chapter-hex-wild-combs = Panales raros
idea-hex-wild-combs = Panales de toda forma
chapter-hex-nursery = La guardería
idea-hex-nursery = Libera a las abejas
chapter-hex-queens-court = Corte de la reina
idea-hex-queens-court = Sirve a la reina
chapter-herd-waterhole = La charca
idea-herd-waterhole = Desliza y llena filas
chapter-herd-rising-plain = La llanura
idea-herd-rising-plain = Aguanta la subida
chapter-herd-long-grass = Hierba alta
idea-herd-long-grass = Usa los poderes
chapter-herd-round-up = El rodeo
idea-herd-round-up = Reúne una especie
chapter-herd-buffalo-ridge = Sierra del búfalo
idea-herd-buffalo-ridge = Libera a los búfalos
chapter-herd-great-crossing = El gran cruce
idea-herd-great-crossing = Aléjate del río
chapter-blocks-first-stars = Primeras estrellas
idea-blocks-first-stars = Encaja y haz filas
chapter-blocks-moonrise = Sale la luna
idea-blocks-moonrise = Reserva una pieza
chapter-blocks-comet-trail = Estela de cometa
idea-blocks-comet-trail = Encaja con giros
chapter-blocks-deep-dig = A lo hondo
idea-blocks-deep-dig = Excava hasta el fondo
chapter-blocks-meteor-shower = Meteoros
idea-blocks-meteor-shower = Encadena combos
chapter-blocks-observatory = Observatorio
idea-blocks-observatory = Aprende las aperturas

## Lessons and tips

skip = Saltar
lesson = Aprende jugando
rules = Reglas
lesson-done = ¡Y eso es todo!
lesson-strayed = Casi. Sigue la jugada marcada.
lesson-herd-1 =
    { $device ->
        [keys] Elige con flechas, toma con Espacio. Lleva el avestruz al hueco.
        [pad] A lo toma. Lleva el avestruz al hueco.
       *[touch] Arrastra el avestruz al hueco. La fila llena se va.
    }
lesson-herd-2 = Tras cada jugada sube una fila. Deja caer el ciervo.
lesson-herd-3 =
    { $device ->
        [keys] Las filas dan poderes. Pulsa S y elige la cebra.
        [pad] Las filas dan poderes. Pulsa X y elige la cebra.
       *[touch] Las filas dan poderes. Usa uno y elige la cebra.
    }
lesson-blocks-1 =
    { $device ->
        [buttons] Pulsa { $left } hasta el hueco, y luego { $drop }.
        [touch] Arrastra a la izquierda hasta el hueco y desliza abajo.
        [mouse] Arrastra o pulsa { $left } hasta el hueco. { $drop } la suelta.
       *[keys] Pulsa { $left } hasta el hueco, y { $drop } para soltar.
    }
lesson-blocks-2 =
    { $device ->
        [buttons] Pulsa { $cw }. Suéltala por la derecha.
        [touch] Toca para girarla. Suéltala por la derecha.
       *[keys] { $cw } la gira. Suéltala por la derecha.
    }
lesson-blocks-3 =
    { $device ->
        [buttons] Mantén { $down } hasta el suelo. Ve a la izquierda y suelta.
        [touch] Bájala despacio al suelo, luego a la izquierda. Suéltala.
       *[keys] { $down } la baja. En el suelo, ve a la izquierda y suelta.
    }
lesson-blocks-4 =
    { $device ->
        [buttons] { $hold } guarda esta pieza. Suelta la siguiente.
        [touch] Desliza arriba para reservarla. Suelta la siguiente.
       *[keys] { $hold } reserva esta pieza. Suelta la siguiente.
    }
lesson-gems-1 =
    { $device ->
        [keys] Espacio elige una gema y una flecha la cambia. Alinea tres.
        [pad] A elige una gema y una dirección la cambia. Alinea tres.
       *[touch] Intercambia dos gemas para alinear tres.
    }
lesson-gems-2 = Cuatro en línea crean un rayo.
lesson-gems-3 = Junta el rayo para dispararlo por su fila.
lesson-trio-1 =
    { $device ->
        [keys] Elige con flechas, toma con Espacio. Toma una fresa.
        [pad] A toma una ficha. Toma una fresa.
       *[touch] Toca una fresa. Irá a la bandeja.
    }
lesson-trio-2 = Toma otra. Siete fichas llenan la bandeja.
lesson-trio-3 = La tercera está tapada. Quítale el trébol.
lesson-trio-4 = Tres iguales salen de la bandeja.
lesson-hex-1 =
    { $device ->
        [keys] Espacio toma, las flechas mueven. Llena la línea de arriba.
        [pad] A toma y deja. Llena la línea de arriba.
       *[touch] Arrastra la pieza y llena la línea de arriba.
    }
lesson-hex-2 = Las líneas inclinadas también valen.
lesson-hex-3 = En un cruce, una celda completa las dos líneas.
tip-buffalo = El búfalo se queda cuando su fila se va, y pierde una casilla.
tip-skill = Tienes un poder. Pulsa el medidor y elige una especie.
tip-herd-lanterns = Cada subida enciende un farol. Aguanta hasta encenderlos todos.
tip-herd-wanted = Se buscan los animales con lazo. Llena sus filas para reunirlos.
tip-herd-ropes = Al llenarse la fila del búfalo se rompe una cuerda. La última lo libera.
tip-herd-river = El río cubre lo alto del corral. La manada no puede pasar de la orilla.
tip-hold = La reserva aparta una pieza. Toca su casilla o usa su tecla.
tip-big-clear = Varias filas a la vez dan más, sobre todo si vacían el pozo.
tip-rubble = Una pala marca cada fila que excavar. No tapes el siguiente agujero.
tip-combo = Cada fila enciende una lámpara. Una pieza sin fila las apaga todas.
tip-long-queue = Aquí se ven más piezas. Léelas desde arriba y planea.
tip-spin = Encajar una T girándola en una ranura da muchos más puntos.
tip-blaster = Junta un rayo para despejar la línea que señalan sus flechas.
tip-bomb = Una bomba despeja todo a su alrededor. Dos especiales se combinan.
tip-prism = Cambia el prisma por una gema y se irán todas las de ese color.
tip-stone = Una piedra no se mueve. Junta gemas a su lado para romperla.
tip-ice = Junta gemas sobre el hielo para romperlo. El grueso pide dos veces.
tip-gem-chain = Una gema encadenada no se mueve. Júntala donde está.
tip-square = Si hay una polilla en el borde, cuatro en cuadro crean otra.
tip-moth = Junta una polilla y volará a la casilla más difícil de tu objetivo.
tip-crate = Junta gemas junto a una caja. Cada fleje aguanta un golpe más.
tip-fossil = Despeja bajo un fósil para bajarlo hasta una salida.
tip-moss = Junta gemas junto al musgo. Si una jugada no quita nada, crece.
tip-dispenser = Despeja bajo un surtidor y soltará lo que muestra su ventana.
tip-portal = Lo que cae en un portal sale por el que tiene el mismo número.
tip-tools = ¿Falta sitio? Alzar aparta tres fichas, una vez por partida.
tip-trio-ice = Cada trío derrite una capa de hielo de cada ficha destapada.
tip-trio-order = Junta lo que pide cada puesto antes de que se agoten sus jugadas.
tip-trio-chain = Una ficha encadenada se suelta al irse las de sus lados.
tip-trio-face-down = Una ficha boca abajo se gira cuando no tiene nada encima.
tip-trio-wild = La flor silvestre completa cualquier pareja. Guárdala para un apuro.
tip-trio-spare = Las últimas fichas de un tipo salen solas, aunque no sean tres.
tip-trio-lock = Una llave abre todos los candados de su forma.
tip-trio-cloud = Toma a ciegas una ficha nublada, o disipa la nube con un trío.
tip-shelf = Las fichas alzadas esperan en el estante. Tómalas cuando encajen.
rule-herd-1 = Desliza un animal por su fila. Los animales caen, y la fila llena se va.
rule-herd-2 = Tras cada jugada sube una fila. Que la manada no llegue arriba.
rule-herd-3 = Las filas cargan poderes, uno por animal. El búfalo pide una fila por casilla.
by-hand-herd = Arrastra un animal de lado. Pulsa el medidor para un poder.
by-keys-herd = Las flechas eligen y deslizan. Espacio toma y deja. S poder, H pista, U volver.
rule-blocks-1 = Mueve y gira cada pieza para encajarla.
rule-blocks-2 = Las filas llenas se van. Cuatro a la vez dan más. No llegues arriba.
rule-blocks-3 = Encaja una T con un giro en una ranura. La reserva guarda una pieza.
by-hand-blocks =
    { $device ->
        [buttons] Usa los botones. { $down } baja la pieza, { $drop } la fija y { $hold } la guarda.
       *[touch] Arrastra para mover y toca para girar. Desliza abajo para soltar y arriba para reservar.
    }
by-keys-blocks = { $left } y { $right } mueven, { $down } baja y { $drop } suelta. { $cw }, { $ccw } y { $flip } giran. { $hold } reserva. { $restart } reinicia.
rule-gems-1 = Intercambia dos vecinas para alinear tres o más de un color.
rule-gems-2 = Cuatro dan un rayo, una esquina una bomba y cinco un prisma. Combínalos.
rule-gems-3 = En los niveles, juega sobre el hielo y junto a las piedras.
by-hand-gems = Arrastra una gema a su vecina, o toca una y luego otra.
by-keys-gems = Las flechas mueven. Espacio elige y una flecha cambia. H pista, U volver.
rule-trio-1 = Toma una ficha sin nada encima. Irá a la bandeja.
rule-trio-2 = Tres iguales se van. Siete fichas llenan la bandeja, y pierdes.
rule-trio-3 = Siempre se puede ganar. Alzar y Barajar ayudan una vez cada uno.
by-hand-trio = Toca una ficha clara para tomarla.
by-keys-trio = Las flechas eligen y Espacio toma. L alza, S baraja, H pista, U volver.
rule-hex-1 = Pon una de las tres piezas en el panal. Nunca giran.
rule-hex-2 = Una línea llena se va, en cualquiera de los tres sentidos.
rule-hex-3 = La partida acaba cuando no cabe ninguna pieza.
by-hand-hex = Arrastra una pieza, o tócala y luego toca su sitio.
by-keys-hex = Las flechas eligen y mueven. Espacio toma y deja. H pista, U volver.

## Gems' levels

level-gems-first-sparkle = Primer destello
level-gems-seeing-red = Al rojo
level-gems-sun-and-sea = Sol y mar
level-gems-arrows-ready = Flechas listas
level-gems-diamond-cut = Talla de diamante
level-gems-thin-ice = Hielo fino
level-gems-frozen-river = Río helado
level-gems-short-fuses = Mechas cortas
level-gems-snow-cross = Cruz de nieve
level-gems-frosted-frame = Marco helado
level-gems-pebbles = Guijarros
level-gems-stone-wall = Muro de piedra
level-gems-rainbow-maker = Arcoíris
level-gems-heart-of-ice = Corazón de hielo
level-gems-the-cairn = El mojón
level-gems-thick-ice = Hielo grueso
level-gems-the-doughnut = La rosquilla
level-gems-crossed-arrows = Flechas cruzadas
level-gems-stepping-stones = Las pasaderas
level-gems-cold-floor = Suelo frío
level-gems-twin-towers = Dos torres
level-gems-chequered-frost = Damero helado
level-gems-buried-bombs = Bombas ocultas
level-gems-the-hourglass = Reloj de arena
level-gems-four-corners = Cuatro esquinas
level-gems-under-the-rocks = Bajo las rocas
level-gems-the-butterfly = La mariposa
level-gems-icicles = Carámbanos
level-gems-the-pillars = Los pilares
level-gems-bullseye = Diana
level-gems-two-prisms = Dos prismas
level-gems-the-staircase = La escalera
level-gems-rockfall = Derrumbe
level-gems-the-sieve = El cedazo
level-gems-frozen-moat = Foso helado
level-gems-the-toadstool = La seta
level-gems-split-cavern = Cueva partida
level-gems-the-quarry = La cantera
level-gems-snowflake = Copo de nieve
level-gems-the-crown = La corona
level-gems-arrow-slits = Aspilleras
level-gems-the-fish = El pez
level-gems-glacier = Glaciar
level-gems-stone-circle = Crómlech
level-gems-the-bridge = El puente
level-gems-full-spectrum = Todo el espectro
level-gems-the-vault = La cámara
level-gems-pine-in-snow = Pino nevado
level-gems-outposts = Avanzadas
level-gems-black-ice = Hielo negro
level-gems-the-keyhole = La cerradura
level-gems-gravel-pit = La gravera
level-gems-the-waterfall = La cascada
level-gems-powder-keg = El polvorín
level-gems-the-spiral = La espiral
level-gems-four-rooms = Cuatro salas
level-gems-permafrost = Hielo eterno
level-gems-the-mask = La máscara
level-gems-whiteout = Ventisca
level-gems-heart-of-the-grotto = Alma de la gruta
level-gems-better-together = Mejor juntas
level-gems-puddles = Charcos
level-gems-skate-marks = Huellas de patín
level-gems-snowman = Muñeco de nieve
level-gems-the-first-link = Primer eslabón
level-gems-chain-fence = La cerca
level-gems-locked-away = Bajo llave
level-gems-the-anchor = El ancla
level-gems-cold-irons = Hierros fríos
level-gems-mine-shaft = El pozo
level-gems-portcullis = El rastrillo
level-gems-the-winch = El torno
level-gems-loose-rocks = Rocas sueltas
level-gems-ball-and-chain = Bola y cadena
level-gems-four-square = En cuadro
level-gems-lamplight = Luz de candil
level-gems-night-flight = Vuelo nocturno
level-gems-airlift = Puente aéreo
level-gems-cobwebs = Telarañas
level-gems-wing-beat = Aleteo
level-gems-the-lantern-tree = Árbol de faroles
level-gems-first-delivery = Primera entrega
level-gems-iron-bands = Flejes de hierro
level-gems-stacked-high = Bien apiladas
level-gems-powder-store = Santabárbara
level-gems-cold-storage = Cámara fría
level-gems-loading-bay = Muelle de carga
level-gems-the-strongroom = Caja fuerte
level-gems-two-caves = Dos cuevas
level-gems-loft-and-cellar = Desván y sótano
level-gems-the-crawlway = La gatera
level-gems-first-find = Primer hallazgo
level-gems-deep-time = Tiempo remoto
level-gems-crated-up = Embalado
level-gems-strata = Estratos
level-gems-sidestep = A un lado
level-gems-the-funnel = El embudo
level-gems-the-great-ammonite = El gran amonites
level-gems-twice-over = Dos veces
level-gems-a-patch-of-moss = Algo de musgo
level-gems-rising-damp = Humedades
level-gems-weeding = Escarda
level-gems-overgrown = Maleza
level-gems-green-bones = Huesos verdes
level-gems-peat-bog = La turbera
level-gems-the-old-stump = El viejo tocón
level-gems-free-samples = Muestras gratis
level-gems-gravel-chute = Tolva de grava
level-gems-the-museum = El museo
level-gems-the-hatchery = El criadero
level-gems-the-boiler = La caldera
level-gems-rust-and-moss = Óxido y musgo
level-gems-the-great-engine = La gran máquina
level-gems-through-the-gate = Por la puerta
level-gems-crossed-paths = Caminos cruzados
level-gems-three-storeys = Tres pisos
level-gems-short-cut = Atajo
level-gems-supply-line = Suministros
level-gems-moonlit-maze = Laberinto lunar
level-gems-full-moon = Luna llena

## Trio's levels

level-trio-nine-tiles = Nueve fichas
level-trio-little-hill = La loma
level-trio-the-plus = La cruz
level-trio-stepping-stones = Las pasaderas
level-trio-watering-can = Regadera
level-trio-wheelbarrow = Carretilla
level-trio-first-frost = Primera helada
level-trio-icicles = Carámbanos
level-trio-snowman = Muñeco de nieve
level-trio-frozen-pond = Estanque helado
level-trio-snowflake = Copo de nieve
level-trio-first-order = Primer pedido
level-trio-fruit-basket = Cesta de fruta
level-trio-pair-of-scales = Balanza
level-trio-ice-cream = Helado
level-trio-market-stall = El puesto
level-trio-first-chain = Primera cadena
level-trio-trellis = Celosía
level-trio-old-well = Viejo pozo
level-trio-garden-swing = Columpio
level-trio-ivy-tower = Torre de hiedra
level-trio-first-mist = Primera niebla
level-trio-fern = Helecho
level-trio-fox = Zorro
level-trio-lantern = Farol
level-trio-stag = Venado
level-trio-first-bloom = Primera flor
level-trio-posy = Ramillete
level-trio-beehive = Colmena
level-trio-dragonfly = Libélula
level-trio-sunflower = Girasol
level-trio-first-key = Primera llave
level-trio-toolbox = Herramientas
level-trio-two-doors = Dos puertas
level-trio-treasure-chest = Cofre del tesoro
level-trio-potting-bench = Mesa de siembra
level-trio-garden-shed = Cobertizo
level-trio-first-cloud = Primera nube
level-trio-kite = Cometa
level-trio-flock-of-sheep = Ovejas en la loma
level-trio-hot-air-balloon = Globo
level-trio-windmill = Molino
level-trio-above-the-clouds = Sobre las nubes
level-trio-heart = Corazón
level-trio-arrow = Flecha
level-trio-ring = Anillo
level-trio-toadstool = Seta
level-trio-fish = Pez
level-trio-cottage = Casita
level-trio-crescent-moon = Media luna
level-trio-teacup = Taza de té
level-trio-pine-tree = Pino
level-trio-key = Llave
level-trio-sailing-boat = Velero
level-trio-butterfly = Mariposa
level-trio-umbrella = Paraguas
level-trio-duck = Pato
level-trio-bell = Campana
level-trio-apple = Manzana
level-trio-star = Estrella
level-trio-snail = Caracol
level-trio-tulip = Tulipán
level-trio-anchor = Ancla
level-trio-cat = Gato
level-trio-hourglass = Reloj de arena
level-trio-rabbit = Conejo
level-trio-crown = Corona
level-trio-bridge = Puente
level-trio-turtle = Tortuga
level-trio-rocket = Cohete
level-trio-owl = Búho
level-trio-four-leaf-clover = Trébol de la suerte
level-trio-elephant = Elefante
level-trio-crab = Cangrejo
level-trio-lighthouse = Faro
level-trio-whale = Ballena
level-trio-castle = Castillo
level-trio-maze = Laberinto
level-trio-great-oak = Gran roble
level-trio-the-summit = La cumbre

## Herd's levels

level-herd-mind-the-gap = Ojo al hueco
level-herd-make-room = Haz sitio
level-herd-double-drop = Doble caída
level-herd-one-after-another = Uno tras otro
level-herd-pull-the-prop = Quita el puntal
level-herd-zebras-stretch = La cebra se estira
level-herd-a-trail-of-eggs = Rastro de huevos
level-herd-deer-divided = Ciervo partido
level-herd-small-fry = Gente menuda
level-herd-landslide = Desprendimiento
level-herd-the-slim-elephant = Elefante delgado
level-herd-the-hungry-lion = León hambriento
level-herd-the-stubborn-calf = Cría testaruda
level-herd-cold-comfort = Frío consuelo
level-herd-traffic-jam = Atasco
level-herd-stripes-in-waiting = Rayas en espera
level-herd-eggs-to-the-end = Huevos sin fin
level-herd-wear-it-down = Poco a poco
level-herd-through-the-crack = Por la rendija
level-herd-three-storeys = Tres pisos
level-herd-choose-the-prey = Elige la presa
level-herd-squeeze-through = Apreturas
level-herd-avalanche = Avalancha
level-herd-bear-and-buffalo = Oso y búfalo
level-herd-the-long-way-round = El rodeo largo
level-herd-shrink-and-stretch = Encoge y estira
level-herd-the-old-bull = El viejo macho
level-herd-split-and-lay = Parte y pon
level-herd-held-breath = Sin aliento
level-herd-the-great-migration = La gran migración
level-herd-five-lanterns = Cinco faroles
level-herd-the-chimney = La chimenea
level-herd-the-staircase = La escalera
level-herd-odd-ones-out = Los desparejados
level-herd-two-hills = Dos colinas
level-herd-the-arch = El arco
level-herd-back-to-the-rope = Junto a la cuerda
level-herd-heavy-going = Paso pesado
level-herd-until-daybreak = Hasta el alba
level-herd-stripes-to-the-rescue = Rayas al rescate
level-herd-eyes-in-the-grass = Ojos en la hierba
level-herd-three-zebras = Tres cebras
level-herd-deer-in-the-cellar = Ciervos abajo
level-herd-lions-on-the-roof = Leones arriba
level-herd-egg-hunt = Busca los huevos
level-herd-twice-the-deer = Doble de ciervos
level-herd-two-by-two = De dos en dos
level-herd-the-big-sleepers = Los dormilones
level-herd-loose-the-calf = Suelta a la cría
level-herd-top-of-the-heap = En lo más alto
level-herd-late-arrival = Llega tarde
level-herd-mother-and-calf = Madre y cría
level-herd-a-hard-frost = Helada dura
level-herd-lord-of-the-ridge = Señor de la sierra
level-herd-the-river-bank = La orilla
level-herd-the-narrows = Las angosturas
level-herd-stripes-at-the-ford = Rayas en el vado
level-herd-stranded = Varados
level-herd-roll-call = Pasando lista
level-herd-the-far-shore = La otra orilla

## Hex's levels

level-hex-the-last-gap = El último hueco
level-hex-crossroads = Encrucijada
level-hex-two-by-two = De dos en dos
level-hex-lay-the-ground = Los cimientos
level-hex-three-ways-at-once = Tres a la vez
level-hex-straight-and-narrow = Recto y estrecho
level-hex-the-odd-one-out = La desparejada
level-hex-hook-and-eye = Broche
level-hex-cross-and-cross-again = Cruce tras cruce
level-hex-hat-trick = Triplete
level-hex-tight-quarters = Apreturas
level-hex-four-at-a-stroke = Cuatro de golpe
level-hex-clear-then-build = Despeja y construye
level-hex-clusters = Racimos
level-hex-patience = Paciencia
level-hex-the-wide-comb = El panal amplio
level-hex-three-arcs = Tres arcos
level-hex-girders = Vigas
level-hex-false-friend = Falso amigo
level-hex-rising-scale = Escala
level-hex-long-reach = Largo alcance
level-hex-wait-for-the-fourth = Espera a la cuarta
level-hex-countdown = Cuenta atrás
level-hex-ebb-and-flow = Flujo y reflujo
level-hex-five-lines = Cinco líneas
level-hex-little-big-cross = Pequeña gran cruz
level-hex-triple-crossing = Triple cruce
level-hex-hold-back = Contente
level-hex-full-house = Casa llena
level-hex-busy-morning = Mañana ajetreada
level-hex-daisy-chain = Guirnalda
level-hex-spring-cleaning = Limpieza general
level-hex-first-honey = Primera miel
level-hex-corner-shop = La tiendita
level-hex-sweetheart = Dulzura
level-hex-the-last-drop = La última gota
level-hex-under-the-lid = Bajo la tapa
level-hex-the-great-harvest = La gran cosecha
level-hex-first-thorns = Primeras espinas
level-hex-over-the-hedge = Tras el seto
level-hex-needlework = Bordado
level-hex-thorn-in-the-side = Espina clavada
level-hex-rose-arbour = La rosaleda
level-hex-the-briar-patch = El zarzal
level-hex-soft-wax = Cera blanda
level-hex-candlelight = Luz de vela
level-hex-sealed-jars = Tarros sellados
level-hex-the-wax-wall = Muro de cera
level-hex-drip-by-drip = Gota a gota
level-hex-the-great-seal = El gran sello
level-hex-the-hollow-tree = El árbol hueco
level-hex-butterfly = Mariposa
level-hex-wishing-star = Estrella fugaz
level-hex-hourglass = Reloj de arena
level-hex-two-islands = Dos islas
level-hex-snowflake = Copo de nieve
level-hex-wake-up = Despierta
level-hex-window-seats = Junto a la ventana
level-hex-breakfast-in-bed = Desayuno en cama
level-hex-twins = Gemelas
level-hex-the-cradle = La cuna
level-hex-full-nursery = Guardería llena
level-hex-her-majesty = Su Majestad
level-hex-tea-for-the-queen = Té para la reina
level-hex-the-royal-round = La ronda real
level-hex-on-the-ramparts = En las almenas
level-hex-the-royal-visit = Visita real
level-hex-the-crown-jewels = Joyas de la corona
level-hex-coronation = Coronación
level-hex-the-queens-cell = La celda real

## Blocks' levels

level-blocks-a-perfect-fit = A medida
level-blocks-two-to-go = Faltan dos
level-blocks-the-long-one = La larga
level-blocks-back-to-back = Una tras otra
level-blocks-zigzag = Zigzag
level-blocks-under-the-ledge = Bajo la repisa
level-blocks-tuck-and-cover = Mete y tapa
level-blocks-first-spin = Primer giro
level-blocks-spin-double = Giro doble
level-blocks-three-in-the-box = Tres en la caja
level-blocks-screw-it-in = Atorníllala
level-blocks-build-the-roof = Pon el tejado
level-blocks-squares-and-bars = Cuadros y barras
level-blocks-slide-home = Hasta el fondo
level-blocks-flat-pack = Para montar
level-blocks-spin-triple = Giro triple
level-blocks-snake-charmer = La serpiente
level-blocks-all-tees = Solo tes
level-blocks-prepare-the-slot = Prepara la ranura
level-blocks-two-tucks = Dos por debajo
level-blocks-hook-turn = El gancho
level-blocks-finish-the-tower = Acaba la torre
level-blocks-elbows = Codos
level-blocks-from-the-ground-up = Desde el suelo
level-blocks-twist-in-the-tale = Giro de guion
level-blocks-tall-order = Palabras mayores
level-blocks-tuck-and-twist = Mete y gira
level-blocks-triple-from-parts = Triple a trozos
level-blocks-five-easy-pieces = Cinco piezas fáciles
level-blocks-all-at-once = Todo a la vez
level-blocks-save-it-for-later = Para más tarde
level-blocks-change-places = Cambio de sitio
level-blocks-in-the-pocket = En el bolsillo
level-blocks-odd-one-out = La que sobra
level-blocks-the-long-wait = La larga espera
level-blocks-full-moon = Luna llena
level-blocks-keep-the-tee = Guarda la te
level-blocks-one-row-or-two = Una fila o dos
level-blocks-comets-tail = Cola de cometa
level-blocks-topsoil = Mantillo
level-blocks-down-the-stairs = Escaleras abajo
level-blocks-lift-the-lid = Levanta la tapa
level-blocks-twin-shafts = Pozos gemelos
level-blocks-buried-gold = Oro enterrado
level-blocks-wormholes = Galerías
level-blocks-bedrock = Roca madre
level-blocks-first-sparks = Primeras chispas
level-blocks-the-chimney = La chimenea
level-blocks-light-the-fuse = Prende la mecha
level-blocks-the-wide-road = El camino ancho
level-blocks-stepping-stones = Las pasaderas
level-blocks-the-funnel = El embudo
level-blocks-meteor-storm = Lluvia de meteoros
level-blocks-first-light = Primera luz
level-blocks-the-sextant = El sextante
level-blocks-the-telescope = El telescopio
level-blocks-star-chart = Carta celeste
level-blocks-half-the-sky = Medio cielo
level-blocks-the-great-dome = La gran cúpula
level-blocks-clean-sweep = Barrido

## Names in the semantic tree

cell-place = Fila { $row }, columna { $column }
cell-empty = Vacía
cell-filled = Llena
cell-tray = Bandeja, sitio { $count }
time-line = Jugada mostrada
hex-piece =
    { $count ->
        [one] Una pieza de una celda
       *[other] Una pieza de { $count } celdas
    }
herd-cell-part = { $animal }, { $part } de { $length }
herd-cell-wanted = { $animal }, se busca
herd-cell-roped = { $animal }, atado
herd-cell-river = Río
herd-cell-next = Próxima fila, columna { $count }
blocks-piece = Pieza { $shape }
blocks-preview = Siguiente { $count }
blocks-cell-falling = Pieza { $shape } que cae
blocks-cell-ghost = Vacía, aquí caerá la pieza
blocks-cell-garbage = Escombro
gems-red = roja
gems-orange = naranja
gems-yellow = amarilla
gems-green = verde
gems-blue = azul
gems-purple = morada
gems-white = blanca
gems-gem = Gema { $color }
gems-row-blaster = Gema { $color } con rayo de fila
gems-column-blaster = Gema { $color } con rayo de columna
gems-bomb = Bomba { $color }
gems-prism = Prisma
gems-stone = Piedra
gems-on-ice = { $gem }, sobre hielo
gems-on-thick-ice = { $gem }, sobre hielo grueso
gems-moth = Polilla { $color }
gems-any-color = cualquiera
gems-fossil = Fósil
gems-crate =
    { $count ->
        [one] Caja, queda un golpe
       *[other] Caja, quedan { $count } golpes
    }
gems-chained = { $gem }, con cadena
gems-over-exit = { $gem }, sobre una salida
gems-over-portal = { $gem }, sobre el portal { $count }
gems-under-portal = { $gem }, bajo el portal { $count }
gems-under-moth = { $gem }, bajo la polilla que indica que valen los cuadros
gems-under-dispenser =
    { $wait ->
        [0] { $gem }, bajo un surtidor: { $gift }, quedan { $count }, listo
        [one] { $gem }, bajo un surtidor: { $gift }, quedan { $count }, listo tras una jugada
       *[other] { $gem }, bajo un surtidor: { $gift }, quedan { $count }, listo tras { $wait } jugadas
    }
trio-heap-place = Capa { $layer }, fila { $row }, columna { $column }
trio-shelf-place = Estante { $count }
trio-hidden = Oculta
trio-wild = Flor silvestre
trio-mark-ice =
    { $count ->
        [one] { $subject }, bajo 1 capa de hielo
       *[other] { $subject }, bajo { $count } capas de hielo
    }
trio-mark-chain =
    { $count ->
        [one] { $subject }, con cadena a 1 ficha
       *[other] { $subject }, con cadena a { $count } fichas
    }
trio-mark-face-down = Boca abajo
trio-mark-cloud = Bajo una nube
trio-mark-key =
    { $count ->
        [0] { $subject }, con la llave redonda
        [1] { $subject }, con la llave cuadrada
       *[other] { $subject }, con la llave de corazón
    }
trio-mark-lock =
    { $count ->
        [0] { $subject }, tras un candado redondo
        [1] { $subject }, tras un candado cuadrado
       *[other] { $subject }, tras un candado de corazón
    }
trio-order = Pedido: { $subject }
trio-order-needs = Fichas pedidas: { $count }. Jugadas restantes: { $takes }
trio-order-filled = Servido
trio-numbered = { $drawing } { $count }
trio-strawberry = Fresa
trio-clover = Trébol
trio-lemon = Limón
trio-grapes = Uvas
trio-carrot = Zanahoria
trio-butterfly = Mariposa
trio-acorn = Bellota
trio-mushroom = Seta
trio-bee = Abeja
trio-daisy = Margarita
trio-watermelon = Sandía
trio-snail = Caracol
trio-tulip = Tulipán
trio-feather = Pluma
trio-pear = Pera
trio-ladybird = Mariquita
trio-maple = Hoja de arce
trio-aubergine = Berenjena
trio-cherries = Cerezas
trio-corn = Maíz

## Opponents

ladder = Elige un rival
ladder-for-bot = Un rival para el bot
ladder-card = { $name }: { $status }
ladder-card-beaten = { $name }: vencido, { $status }
ladder-pace = { $pace } piezas/s
ladder-in-progress = En curso
ladder-assisted = Con ayuda
ladder-next = Toca
next-opponent = Siguiente rival
rematch = Revancha
against-opponent = Contra { $name }
opponent-is-thinking = { $name } piensa…
opponent-guest = Invitado
opponent-chick = Pollo
opponent-chick-style = Lento, hace la fila que puede
opponent-deer = Ciervo
opponent-deer-style = Apila bajo y con orden
opponent-mole = Topo
opponent-mole-style = Excava todo lo que envías
opponent-zebra = Cebra
opponent-zebra-style = Alza una torre y hace combo
opponent-buffalo = Búfalo
opponent-buffalo-style = Espera a cuatro filas
opponent-ostrich = Avestruz
opponent-ostrich-style = Veloz y algo descuidado
opponent-bear = Oso
opponent-bear-style = Duro e incansable
opponent-elephant = Elefante
opponent-elephant-style = Cuatro filas, sin parar
opponent-lion = León
opponent-lion-style = A la caza de giros
opponent-owl = Búho
opponent-owl-style = El entrenador, sin fallos
blocks-you = Tú
blocks-rounds = Rondas
blocks-sent = Enviadas
blocks-rows-sent = Envías { $count }
blocks-rows-cancelled = Anulas { $count }
blocks-round-won = ¡Ronda ganada!
blocks-round-lost = Ronda perdida
blocks-match-won = ¡Duelo ganado!
blocks-match-lost = Duelo perdido
blocks-round-next = Viene la ronda { $count }
blocks-decider-next = La ronda { $count } decide
blocks-own-meter = Filas que te llegan
blocks-own-rounds = Rondas que has ganado
blocks-its-meter = Filas que llegan a { $name }
blocks-its-rounds = Rondas que ha ganado { $name }
blocks-its-well = Pozo de { $name }
blocks-stack-height =
    { $count ->
        [one] 1 fila de alto
       *[other] { $count } filas de alto
    }
blocks-mood-idle = En calma
blocks-mood-pleased = Alegre
blocks-mood-hit = En apuros
blocks-mood-worried = Con miedo
blocks-mood-won = Triunfante
blocks-mood-lost = Triste
tip-incoming = Las filas rojas suben si tu pieza no hace fila. Un ataque las anula.

## Today

calendar = Calendario
calendar-note = Puedes jugar cualquier día pasado. Solo hoy cuenta para la racha.
calendar-day = { $day }: { $count } de 5 ganados
month-of-year =
    { $month ->
        [1] Enero de { $year }
        [2] Febrero de { $year }
        [3] Marzo de { $year }
        [4] Abril de { $year }
        [5] Mayo de { $year }
        [6] Junio de { $year }
        [7] Julio de { $year }
        [8] Agosto de { $year }
        [9] Septiembre de { $year }
        [10] Octubre de { $year }
        [11] Noviembre de { $year }
       *[12] Diciembre de { $year }
    }
weekday =
    { $count ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
past-day = No es hoy: no cuenta para la racha
streak-none = Gana uno para empezar una racha
streak-to-keep = Gana uno para seguir tras el día { $count }
par-moves = Par: { $count } jugadas
par-points = Par: { $result } puntos
par-and-moves = { $par } · van { $count }
on-par = En el par
moves-under-par = { $count } bajo par
moves-over-par = { $count } sobre par
points-above-par = { $count } puntos más que el par
points-below-par = A { $count } puntos del par
won-with-help = Ganado con ayuda
next-challenge = Siguiente reto
all-challenges = Los cinco
task-great-trek = Gran travesía
task-stripes = Rayas
task-heavyweights = Pesos pesados
task-ford = El vado
task-old-bull = Viejo macho
task-party-tricks = Trucos
task-small-fry = Gente menuda
task-deep-dig = A lo hondo
task-burrow = Madriguera
task-shafts = Pozos
task-sponge = Esponja
task-empty-handed = Sin reserva
task-skyline = Rascacielos
task-crooked-bag = Piezas torcidas
task-harvest = Cosecha
task-thaw = Deshielo
task-quarry = Cantera
task-jailbreak = La fuga
task-cargo = Carga
task-weeding = Escarda
task-relics = Reliquias
task-haystack = El pajar
task-picnic = Pícnic
task-cold-snap = Ola de frío
task-ivy = Hiedra
task-morning-mist = Bruma matinal
task-lucky-clover = Trébol
task-lock-and-key = Bajo llave
task-busy-hive = Colmena activa
task-spring-clean = Limpieza
task-honey-pots = Tarros de miel
task-candle-wax = Cera de vela
task-brambles = Zarzas
task-sleepyheads = Dormilonas
task-royal-walk = Paseo real

## Rated puzzles

rating = Nivel Elo
rated-puzzle = Puzle { $count }
your-rating = Tu Elo: { $count }
rating-changed = Elo { $count } ({ $change })
not-rated = Solo puntúa el primer intento
next-puzzle = Otro puzle
give-up-puzzle = Rendirse
one-moment = Un momento
making-puzzle = Se está creando tu puzle.
coach-solution = Tiene solución. Mira cuál.

## Ghosts

race = Carrera
race-title = Contra un fantasma
race-this = Hacer carrera
race-best = Tu récord
race-best-about = { $result }, con el mismo reparto
race-no-best = Termina antes una partida sin ayuda
race-bot-about = En un buen día, { $result }
bot-bronze = Bot bronce
bot-silver = Bot plata
bot-gold = Bot oro
bot-diamond = Bot diamante
bot-warming-up = El bot está jugando su partida.
ghost-friend = Amigo
ghost-own = Tú, antes
lead-level = Igualados
points-ahead = Ganas por { $result }
points-behind = Pierdes por { $result }
seconds-ahead = { $result } s delante
seconds-behind = { $result } s detrás
split = En { $count }: { $lead }
split-at = Segundos ganados o perdidos a las { $count } filas
blocks-fault-title = Técnica
blocks-fault =
    { $count ->
        [one] 1 tecla, no { $needed }
       *[other] { $count } teclas, no { $needed }
    }
blocks-wasted = De más

## Sharing

share-message = Reta a un amigo
share-picture = Imagen
share-qr-code = Código QR
share-link = Repetición
share-scan = Apunta la cámara de un móvil aquí para jugar el mismo reparto.
share-scan-and-paste = Escanéalo, copia su texto y pulsa Pegar en Clearing.
share-heading = Clearing · { $title }
share-dare = ¿Puedes superarlo?
share-invite = Juega el mismo reparto:
share-so-far = { turn-count } por ahora
share-aided = { $outcome }, con ayuda
share-day = { $won } de 5 ganados, { $par } en el par
share-challenge = Un reto
share-claim = Tu amigo dice que logró
share-claim-aided = Con ayuda, tu amigo dice que logró
share-claim-unproven = Una repetición lo probaría, y te daría su fantasma.
share-no-claim = Juega el mismo reparto que tu amigo.

## What is earned

your-clearing = Tu claro
tab-growth = Avance
achievements = Logros
tab-styles = Estilos
scenes = Escenas
across-games = En todos los juegos
star-total =
    { $count ->
        [one] 1 estrella
       *[other] { $count } estrellas
    }
medal-total =
    { $count ->
        [one] 1 medalla
       *[other] { $count } medallas
    }
achievement-total =
    { $count ->
        [one] 1 logro
       *[other] { $count } logros
    }
things-come = Han llegado { $count } de { $total }
thing-next = { $name }: { $count } más
things-all-come = Ya está todo
style-locked = { $name }: requiere { $need }
feats-note = Una hazaña cuenta al acabar su partida: en un reparto normal, sin ayuda.
achievements-note = Solo cuentan sin volver atrás ni pedir pistas.
news-achievement = Logro: { $name }
news-style = Nuevo estilo: { $name }
news-thing = Nuevo en tu claro: { $name }
news-and-more = { $news } +{ $count }
style-meadow = Pradera
style-harvest = Cosecha
style-winter = Invierno
style-lanterns = Faroles
style-sunset = Palmeras
style-usual = Normal
style-critters = Bichitos
style-quilt = Retales
style-fruit = Fruta
style-sea = Mar
style-wood = Madera
style-china = Porcelana
style-biscuits = Galletas
style-glass = Vidriera
thing-rainbow = Arcoíris
thing-balloon = Globo
thing-kite = Cometa
thing-windmill = Molino
thing-observatory = Observatorio
thing-treehouse = Casa del árbol
thing-maple = Arce
thing-blossom-tree = Árbol en flor
thing-apple-tree = Manzano
thing-cottage = Casita
thing-cave = Cueva de cristal
thing-giraffe = Jirafa
thing-tent = Tienda
thing-birdhouse = Pajarera
thing-lantern = Farol
thing-mushroom-house = Casa seta
thing-well = Pozo
thing-beehive = Colmena
thing-stall = Frutería
thing-pond = Estanque
thing-sheep = Oveja
thing-elephant = Elefante
thing-fountain = Fuente
thing-boat = Velero
thing-flamingo = Flamenco
thing-swan = Cisne
thing-ducks = Patos
thing-zebra = Cebra
thing-rose-arch = Arco de rosas
thing-ostrich = Avestruz
thing-deer = Ciervo
thing-frog = Rana
thing-owl = Búho
thing-lion = León
thing-bench = Banco
thing-fox = Zorro
thing-peacock = Pavo real
thing-sunflowers = Girasoles
thing-rabbit = Conejo
thing-crystals = Cristales
thing-bear = Oso
thing-tortoise = Tortuga
thing-tulips = Tulipanes
thing-squirrel = Ardilla
thing-toadstools = Setas
thing-hedgehog = Erizo
thing-snail = Caracol
thing-lavender = Lavanda
thing-butterflies = Mariposas

## Achievements

achievement-hat-trick = Triplete
achievement-hat-trick-how = Haz tres filas con una jugada
achievement-stampede = Estampida
achievement-stampede-how = Haz cinco filas con una jugada
achievement-steady-stream = Sin pausa
achievement-steady-stream-how = Haz fila en ocho jugadas seguidas
achievement-empty-pen = Corral vacío
achievement-empty-pen-how = Vacía el corral con una jugada
achievement-close-call = Por los pelos
achievement-close-call-how = Pasa de corral lleno a siete filas libres sin poderes
achievement-bare-hands = A mano limpia
achievement-bare-hands-how = Logra 5000 puntos antes de usar un poder
achievement-four-rows = Cuatro filas
achievement-four-rows-how = Haz cuatro filas con una pieza
achievement-twist = Vuelta
achievement-twist-how = Haz dos filas con un giro
achievement-corkscrew = Sacacorchos
achievement-corkscrew-how = Haz tres filas con un giro
achievement-back-to-back = En cadena
achievement-back-to-back-how = Encadena seis jugadas de cuatro filas o de giro
achievement-chain = Ristra
achievement-chain-how = Haz filas con seis piezas seguidas
achievement-clean-sweep = Barrido
achievement-clean-sweep-how = Vacía el pozo
achievement-jeweller = Joyero
achievement-jeweller-how = Crea una especial en cuatro cambios seguidos
achievement-matchmaker = Casamentero
achievement-matchmaker-how = Combina dos especiales tres veces en una partida
achievement-light-show = Juego de luces
achievement-light-show-how = Combina un prisma con otra especial
achievement-double-rainbow = Doble arcoíris
achievement-double-rainbow-how = Combina dos prismas
achievement-hoard = Tesoro
achievement-hoard-how = Ten cinco especiales a la vez en el tablero
achievement-prism-cutter = Tallador
achievement-prism-cutter-how = Crea tres prismas en una partida, con el propio cambio
achievement-no-tools = Sin ayudas
achievement-no-tools-how = Gana sin alzar ni barajar
achievement-full-bloom = En flor
achievement-full-bloom-how = Mantén un combo durante 16 tríos
achievement-tidy-tray = Bandeja limpia
achievement-tidy-tray-how = Vacía la bandeja diez veces en una partida
achievement-light-touch = Mano ligera
achievement-light-touch-how = Haz 25 tríos seguidos con cuatro fichas en espera como mucho
achievement-knife-edge = Al filo
achievement-knife-edge-how = Haz tres tríos seguidos con el último hueco
achievement-free-climb = Escalada libre
achievement-free-climb-how = Gana Cumbre sin alzar ni barajar
achievement-three-ways = Tres sentidos
achievement-three-ways-how = Haz tres líneas con una pieza
achievement-starburst = Estallido
achievement-starburst-how = Haz cinco líneas con una pieza
achievement-honey-run = Racha de miel
achievement-honey-run-how = Haz línea con seis piezas seguidas
achievement-double-dip = Doblete
achievement-double-dip-how = Haz dos líneas o más con dos piezas seguidas
achievement-clean-comb = Panal limpio
achievement-clean-comb-how = Vacía el panal
achievement-second-wind = Segundo aliento
achievement-second-wind-how = Baja un panal de dos tercios a un cuarto
achievement-under-par = Bajo par
achievement-under-par-how = Mejora el par en un reto diario
achievement-perfect-day = Día perfecto
achievement-perfect-day-how = Logra el par en los cinco retos de un día
achievement-photo-finish = Por una cabeza
achievement-photo-finish-how = Vence a un fantasma o a un amigo
achievement-perfect-chapter = Capítulo perfecto
achievement-perfect-chapter-how = Logra tres estrellas en todo un capítulo
achievement-all-rounder = Todoterreno
achievement-all-rounder-how = Gana una medalla en cada uno de los cinco juegos
achievement-golden = Dorado
achievement-golden-how = Gana una medalla de oro
achievement-flawless = Impecable
achievement-flawless-how = Gana una medalla de diamante
achievement-contender = Aspirante
achievement-contender-how = Vence en Duelo a Búfalo o a alguien mejor
achievement-champion = Campeón
achievement-champion-how = Vence a Búho en Duelo
achievement-puzzler = Ingenio
achievement-puzzler-how = Alcanza un Elo de 1000 en los puzles
achievement-mastermind = Mente maestra
achievement-mastermind-how = Alcanza un Elo de 1400 en los puzles

## For screen readers

say-board-keys = Tab pasa entre el tablero, sus jugadas y los botones. 1 lee una fila, 2 la bandeja, 3 los objetivos y 4 las jugadas.
say-both = { $first }, { $second }
say-run = { $cell }, { $count } veces
say-nothing = Aquí no hay
say-marked = Jugada marcada: { $move }
say-target = { $cell }, puede ir aquí
say-picked =
    { $count ->
        [0] Ahí no hay jugada
        [one] En la mano, con 1 destino
       *[other] En la mano, con { $count } destinos
    }
say-put-back = Devuelto a su sitio
say-now-after =
    { $count ->
        [0] De vuelta al principio
       *[other] Ahora tras la jugada { $count }
    }
say-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
say-clears-rows =
    { $count ->
        [one] { $move }, hace una fila
       *[other] { $move }, hace { $count } filas
    }
say-rows-cleared =
    { $count ->
        [0] Ninguna fila hecha
        [one] 1 fila hecha
       *[other] { $count } filas hechas
    }
herd-say-left = { $animal } en fila { $row }, columna { $column }: { $count } a la izquierda
herd-say-right = { $animal } en fila { $row }, columna { $column }: { $count } a la derecha
herd-say-skill = Poder: { $animal }, { $skill }
herd-say-moves-left =
    { $count ->
        [one] queda 1 jugada
       *[other] quedan { $count } jugadas
    }
herd-say-rows-free =
    { $count ->
        [one] 1 fila libre
       *[other] { $count } filas libres
    }
blocks-say-place =
    { $state ->
        [0] { $piece }, sin girar, desde la columna { $column }, hasta la fila { $row }
        [1] { $piece }, girada a la derecha, desde la columna { $column }, hasta la fila { $row }
        [2] { $piece }, del revés, desde la columna { $column }, hasta la fila { $row }
       *[3] { $piece }, girada a la izquierda, desde la columna { $column }, hasta la fila { $row }
    }
blocks-say-covers =
    { $count ->
        [one] { $move }, tapa un hueco
       *[other] { $move }, tapa { $count } huecos
    }
blocks-say-next = toca la pieza { $shape }
gems-say-swap =
    { $way ->
        [right] { $gem } en fila { $row }, columna { $column }, con { $other } a su derecha
        [left] { $gem } en fila { $row }, columna { $column }, con { $other } a su izquierda
        [up] { $gem } en fila { $row }, columna { $column }, con { $other } de arriba
       *[down] { $gem } en fila { $row }, columna { $column }, con { $other } de abajo
    }
gems-say-swaps-left =
    { $count ->
        [one] queda 1 jugada
       *[other] quedan { $count } jugadas
    }
trio-say-joins = { $move }, se une a { $count } en la bandeja
trio-say-triple =
    { $count ->
        [one] Un trío, y 1 hueco libre
       *[other] Un trío, y { $count } huecos libres
    }
trio-say-slots =
    { $count ->
        [one] 1 hueco libre
       *[other] { $count } huecos libres
    }
hex-say-place = Pieza { $count } desde fila { $row }, columna { $column }
hex-say-clears =
    { $count ->
        [one] { $move }, hace una línea
       *[other] { $move }, hace { $count } líneas
    }
hex-say-lines =
    { $count ->
        [0] Ninguna línea hecha
        [one] 1 línea hecha
       *[other] { $count } líneas hechas
    }
hex-say-steps =
    { $way ->
        [down-left] { $count } abajo a la izquierda
        [down-right] { $count } abajo a la derecha
        [left] { $count } a la izquierda
       *[right] { $count } a la derecha
    }

## The page's own script

page-loading = Cargando Clearing…
page-unsupported = Clearing necesita WebGPU o WebGL2, y este navegador no ofrece ninguno.
page-unsupported-advice = Prueba un Chrome, Edge, Firefox o Safari actual, con aceleración por hardware.
page-not-loaded = No se pudo cargar Clearing.
page-not-loaded-advice = Revisa la conexión y vuelve a intentarlo.
page-failed = Clearing no puede funcionar.
page-failed-advice = Reinicia el navegador, activa su aceleración por hardware, o actualízalo junto con el controlador gráfico.
page-saves-safe = Tus partidas están intactas.
page-retry = Reintentar
page-paste = Pega aquí el enlace o el código:
page-copy = Copia esto:
page-screen-reader = Jugar con lector de pantalla
