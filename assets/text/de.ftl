## This language

language-name = Deutsch
language-tags = de
number-group = .
number-decimal = ,
number-least-grouped = 1000
percent = { $count } %

## Everywhere

ok = OK
cancel = Abbrechen
close = Zu
back = Zurück
next = Weiter
home = Start
play = Spielen
pause = Pause
undo = Zurück
redo = Vor
share = Teilen
watch = Ansehen
moves = Züge
assisted = Mit Hilfe
game-and-mode = { $game } · { $mode }
best = Rekord { $result }
to-beat = Ziel: { $result }
turn-count =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
combo =
    { $count ->
        [2] Doppelt!
        [3] Dreifach!
        [4] Vierfach!
        [5] Großartig!
       *[other] Wild ×{ $count }!
    }

## Home

continue = Weiter
records = Rekorde
settings = Optionen
paste-link = Einfügen
in-progress = Setze dein Spiel fort
mode-classic = Klassisch
mode-zen = Zen
mode-daily = Tagesspiel
earned = Erfolge
mode-today = Heute
about-today = Fünf kurze Aufgaben
mode-rated = Elo-Rätsel
about-rated = Endlos, und immer auf deinem Niveau

## Pause and result

paused = Pause
resume = Weiter
new-game = Neues Spiel
retry = Noch einmal
game-over = Spiel vorbei
won = Geschafft!
play-again = Neue Runde
new-best = Neuer Rekord!
beaten = Besser als { $result }!
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
medal-diamond = Diamant
medal-is-won = Gewonnen
medal-is-not-won = Noch nicht gewonnen
medal-endless = Ein Spiel zählt, sobald du ein neues beginnst.
medal-new = { $medal } gewonnen!
medal-aim = { $medal } { $result }
medal-aim-reached = { $medal } erreicht
medal-aim-helped = Keine Medaille mit Hilfe
medal-points-off = Noch { $result } bis { $medal }
medal-seconds-off = { $result } Sekunden fehlen zu { $medal }
medal-needs-finish = Ins Ziel in { $result } für { $medal }
medal-needs-no-help = Medaillen gibt es nur ohne Hilfe
medal-all-won = Du hast hier alle Medaillen
assisted-result = Mit Hilfe: eigene Liste
taken-over-result = Übernommen: eigene Liste
from-file-result = Aus Datei: eigene Liste
solution-seen-result = Lösung gesehen: eigene Liste
game-was-won = Gewonnenes Spiel
challenge-won = Gewonnen!
challenge-ahead = Vorn, mit Hilfe
challenge-tied = Unentschieden
challenge-lost = Diesmal verloren
passed-with-help = Über { $result }, aber mit Hilfe
tied-with = Gleichauf mit { $result }
daily-late = { $day }: zu spät für die Serie
stars-capped = Mit Hilfe höchstens zwei Sterne
stars-capped-solution = Lösung gesehen: höchstens zwei Sterne
star-needs-turns = { $stars } Sterne: höchstens { turn-count }
star-needs-score = { $stars } Sterne: { $result } Punkte
streak =
    { $count ->
        [one] 1 Tag in Folge
       *[other] { $count } Tage in Folge
    }
out-of-time = Die Zeit ist um
rescue-back = Zurück
rescue-watch = Lösung
out-of-moves = Keine Züge mehr
out-of-pieces = Keine Teile mehr

## Replays and links

turn-of = Zug { $turn } von { $last }
step-back = Früher
step-forward = Später
take-over = Übernehmen
take-over-short = Ab hier
shared-game = Geteiltes Spiel
shared-board = Geteiltes Brett
shared-unplayed = Bereit zum Spielen
try-to-beat = Mach es besser

## Records

games = Spiele
streak-days = Serie
recent-results = Letzte Ergebnisse
recent-times = Letzte Zeiten: höher ist schneller
game-count =
    { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }
day-today = Heute
day-yesterday = Gestern
day-of-month =
    { $month ->
        [1] { $day }. Jan.
        [2] { $day }. Feb.
        [3] { $day }. März
        [4] { $day }. Apr.
        [5] { $day }. Mai
        [6] { $day }. Juni
        [7] { $day }. Juli
        [8] { $day }. Aug.
        [9] { $day }. Sept.
        [10] { $day }. Okt.
        [11] { $day }. Nov.
       *[12] { $day }. Dez.
    }
list-best = Beste
list-recent = Letzte
list-unfinished = Offen
no-unfinished = Nichts wartet. Wenn ein neues Spiel ein laufendes ersetzt, bleibt das alte hier.
drop = Weg
turns-assisted = { turn-count }, mit Hilfe
turns-won = Sieg, { turn-count }
turns-lost = Verloren, { turn-count }
turns-tied = Remis, { turn-count }
day-assisted = Mit Hilfe · { $day }
no-games = Noch nichts da. Beendete Spiele stehen hier zum Ansehen bereit.
stars = Sterne
date-in-full = { $day }.{ $month }.{ $year }

## Settings

effects-volume = Ton
language = Sprache
reduced-motion = Weniger Bewegung
fullscreen = Vollbild
transfer = Übertragen
about-transfer = Nimm Rekorde und Spiele mit auf ein anderes Gerät. Was du mitbringst, kommt hinzu; nichts wird ersetzt.
export-file = Datei sichern
copy-code = Code kopieren
import-file = Datei öffnen
paste-code = Code einfügen
glints = Tausch aufblitzen lassen
music-volume = Musik
larger-text = Größere Schrift
left-handed = Linkshändig
saves-at-risk = Spielstände in Gefahr
your-saves = Spielstände
about-saves-at-risk = Dieser Browser sagt nicht zu, deine Spiele zu behalten. Er kann sie löschen, wenn Platz fehlt oder nach einer Woche ohne Besuch.
saves-kept = Dieser Browser behält deine Spiele und Rekorde, bis du sie selbst löschst.
saves-advice-install = Installiert passiert das viel seltener. Eine gesicherte Datei kann kein Browser löschen.
saves-advice-menu = Sichere eine Datei. Installiere dann Clearing, falls das Menü des Browsers „Zum Home-Bildschirm“ oder „Installieren“ anbietet. Startet es leer, öffne dort die Datei.
saves-advice-file = Sichere ab und zu eine Datei als eigene Kopie.
install = Installieren
haptics = Vibration
theme = Design
theme-system = Automatisch
theme-day = Tag
theme-night = Nacht
theme-contrast = Hoher Kontrast

## Notices

notice = Hinweis
replaced = Dein letztes Spiel steht in den Rekorden unter „Offen“.
take-back = Zurück
dropped = Das Spiel wurde verworfen.
keep-a-copy = Sichern
storage-trouble = Problem mit dem Speicher
storage-nearly-full = Der Speicher ist fast voll. Noch wird alles gespeichert.
storage-full = Der Speicher ist voll. Manches wird nicht gespeichert.
storage-refused = Auf diesem Gerät wird nichts gespeichert. Du kannst weiterspielen.
storage-full-advice = Sichere jetzt deinen Fortschritt. Verwirf offene Spiele in den Rekorden oder schaffe Platz auf dem Gerät.
storage-refused-advice = Sichere eine Kopie, bevor du gehst. Prüfe dann, ob die Seite oder App Daten speichern darf und das Fenster kein privates ist.
profile-too-large = Dein Fortschritt ist größer als die 32 MB, die eine Datei fasst. Verwirf einige lange offene Spiele und versuche es erneut.
import-cut-short = Das Profil ist beschädigt oder unvollständig. Alles Lesbare wurde übernommen. Sichere es für den Rest auf dem anderen Gerät erneut.
import-skipped-entries = Ein Teil des Verlaufs war unlesbar oder gehört zu einem Spiel, das hier fehlt. Der Rest wurde übernommen.
import-skipped-saves =
    { $count ->
        [one] Ein laufendes Spiel war unlesbar und wurde übersprungen: { $subject }. Der Rest wurde übernommen.
       *[other] { $count } laufende Spiele waren unlesbar und wurden übersprungen: { $subject }. Der Rest wurde übernommen.
    }
import-not-stored = Das Mitgebrachte ist nutzbar, ließ sich aber nicht ganz speichern. Behalte Datei oder Code und öffne sie erneut, sobald Platz ist.
copied = Kopiert. Füge es zum Teilen irgendwo ein.
cannot-copy = Das Kopieren ist fehlgeschlagen. Versuche es erneut und starte notfalls Clearing neu.
cannot-open = Das lässt sich nicht öffnen: Etwas darin ist beschädigt. Versuche eine andere Kopie.
cannot-export = Die Datei ließ sich nicht sichern. Wähle einen anderen Ordner oder schaffe Platz.
exported = Gesichert als { $subject }
no-file-dialog = Dieser Desktop hat keinen Dateidialog. Installiere zenity oder ein Desktop-Portal, oder kopiere den Text der Datei und wähle „Code einfügen“.
cannot-run = Clearing kann nicht starten. Deine Spielstände sind unberührt.
cannot-run-advice = Starte das Gerät neu und aktualisiere System oder Grafiktreiber.
imported-practice = Deine Übungskarten sind jetzt aktuell.
imported =
    { $count ->
        [0] Nichts Neues: Du hattest schon alles.
        [one] 1 Spiel kam hinzu.
       *[other] { $count } Spiele kamen hinzu.
    }
set-aside = { $subject } war unlesbar. Die Datei bleibt unberührt, mit „unreadable“ im Namen. Alles andere wurde geladen.
set-aside-in-part = { $subject } ist beschädigt. Alles Lesbare wurde übernommen, und die Datei bleibt, mit „unreadable“ im Namen.
set-aside-newer = { $subject } stammt aus einem neueren Clearing. Die Datei bleibt unberührt, mit „unreadable“ im Namen. Alles andere wurde geladen.
not-ours = Das lässt sich nicht öffnen: Es ist kein Link, Code, Spiel oder Profil von Clearing. Prüfe, was du kopiert oder gewählt hast.
damaged-code = Das lässt sich nicht öffnen: Der Code ist unvollständig oder vertippt. Kopiere ihn ganz oder bitte erneut darum.
damaged-fumen = Das lässt sich nicht öffnen: Das Fumen ist unvollständig, vertippt oder zu lang. Kopiere es ganz.
too-large = Das lässt sich nicht öffnen: Es ist größer als 32 MB. Prüfe, ob es die richtige Datei ist.
from-newer = Das lässt sich nicht öffnen: Es stammt aus einem neueren Clearing. Aktualisiere und versuche es erneut.
cannot-read = Das ließ sich nicht lesen. Prüfe, ob die Datei noch da ist, oder kopiere den Text erneut.
too-many-moves = Das lässt sich nicht öffnen: Es hat mehr als { $subject } Züge. Versuche ein kürzeres Spiel.
unfinished-file = Das lässt sich nicht öffnen: Es endet zu früh. Hole die ganze Datei oder schließe die letzten Klammern und Anführungszeichen.
missing-comma = Das lässt sich nicht öffnen: In Zeile { $count } oder kurz davor fehlt ein Komma. Ergänze es.
bad-syntax = Das lässt sich nicht öffnen: Zeile { $count } hat einen Fehler. Prüfe Kommas, Klammern und Anführungszeichen.
missing-key = Das lässt sich nicht öffnen: Der Schlüssel „{ $subject }“ fehlt. Ergänze ihn oder prüfe die Schreibweise.
repeated-key = Das lässt sich nicht öffnen: Der Schlüssel „{ $subject }“ steht doppelt da. Entferne einen.
wrong-value = Das lässt sich nicht öffnen: Der Schlüssel „{ $subject }“ hat die falsche Art von Wert. Korrigiere ihn.
misspelt-key = Das lässt sich nicht öffnen: Der Schlüssel „{ $subject }“ ist unbekannt. Falls du „{ $other }“ meintest, korrigiere ihn.
unknown-goal = Das lässt sich nicht öffnen: „{ $subject }“ ist kein Ziel dieses Spiels. Prüfe die Schreibweise.
needs-version = Das lässt sich nicht öffnen: „{ $subject }“ braucht „version“ 2. Ergänze das und öffne es erneut.
bad-seed = Das lässt sich nicht öffnen: Der Startwert „{ $subject }“ ist keine ganze Zahl von 0 bis 9007199254740991. Korrigiere ihn oder lass ihn weg.
unknown-game = Das lässt sich nicht öffnen: Es gibt kein Spiel namens „{ $subject }“. Prüfe die Schreibweise oder wähle eines auf der Startseite.
unknown-mode = Das lässt sich nicht öffnen: Das Spiel startet nicht im Modus „{ $subject }“. Prüfe die Schreibweise oder wähle einen im Menü.
unknown-level = Das lässt sich nicht öffnen: In diesem Modus gibt es kein Level „{ $subject }“. Prüfe den Namen oder schreibe eine „position“ dafür.
impossible-position = Das lässt sich nicht öffnen: Die Stellung ist nach den Regeln unmöglich. Der Befehl „clearing sim“ nennt den Fehler.
unreadable-move = Das lässt sich nicht öffnen: Zug { $count }, „{ $subject }“, ist kein Zug dieses Spiels. Korrigiere ihn.
ignored-key = Der Schlüssel „{ $subject }“ ist unbekannt und wurde übergangen. Falls du „{ $other }“ meintest, korrigiere ihn.
ignored-goal = „{ $subject }“ ist kein Ziel dieses Spiels und wurde übergangen. Prüfe die Schreibweise.
ignored-for-version = „{ $subject }“ wurde übergangen, da es „version“ 2 braucht. Ergänze das und öffne es erneut.
rejected-moves =
    { $count ->
        [one] Ein Zug verstieß gegen die Regeln und wurde ausgelassen. Prüfe Startwert, Modus und Stellung.
       *[other] { $count } von { $other } Zügen verstießen gegen die Regeln und wurden ausgelassen. Prüfe Startwert, Modus und Stellung.
    }
pack-loading = Lädt …
pack-failed = Laden fehlgeschlagen
pack-failed-advice = Prüfe die Verbindung und versuche es erneut. Deine Spielstände sind unberührt.
pack-try-again = Nochmal
pack-go-home = Start
pack-use-english = Auf Englisch

## Herd

game-herd = Herde
about-herd = Schiebe Tiere, fülle Reihen
herd-classic = Halte die steigende Herde auf
herd-zen = Ohne Büffel, ohne Verlieren
herd-rounds = Anstiege
herd-cleared = Reihen
herd-skills = Talente
herd-meter = Talent
herd-skill-ready = Talent nutzen
herd-buffalo-in = Büffel in
herd-frozen = Frost: { turn-count }
herd-rows-free = Platz
herd-animals-left = Übrig
herd-streak = { $count } in Folge!
herd-stampede = Stampede!
herd-emptied = Pferch leer!
herd-afternoon = Goldene Stunde
herd-sunset = Abendrot
herd-night = Nacht
herd-morning = Morgengrauen
herd-full = Letzter Zug! Räume oben
herd-full-zen = Voll: Unten gehen Reihen
herd-rises-left = Anstiege
herd-rises = Anstiege
herd-room = Platz
herd-to-catch = Noch
herd-to-free = Befreie
herd-lanterns = Laternen an
herd-all-lit = Alle Laternen an!
herd-rounded-up = Eingefangen!
herd-freed = Befreit!
herd-lost-rope = Über das Seil!
herd-lost-river = Kein Platz am Ufer!
herd-aim = Ziel: { $tasks }
herd-aim-in = { turn-count }: { $tasks }
herd-list = { $first }, { $second }
herd-list-last = { $first } und { $second }
herd-task-rises =
    { $count ->
        [one] überstehe 1 Anstieg
       *[other] überstehe { $count } Anstiege
    }
herd-task-buffalo = befreie { $count } Büffel
herd-task-animals = fange { $animals }
herd-many-ostrich =
    { $count ->
        [one] 1 Strauß
       *[other] { $count } Strauße
    }
herd-many-zebra =
    { $count ->
        [one] 1 Zebra
       *[other] { $count } Zebras
    }
herd-many-deer =
    { $count ->
        [one] 1 Hirsch
       *[other] { $count } Hirsche
    }
herd-many-elephant =
    { $count ->
        [one] 1 Elefanten
       *[other] { $count } Elefanten
    }
herd-many-lion =
    { $count ->
        [one] 1 Löwen
       *[other] { $count } Löwen
    }
herd-many-bear =
    { $count ->
        [one] 1 Bären
       *[other] { $count } Bären
    }
herd-many-egg =
    { $count ->
        [one] 1 Ei
       *[other] { $count } Eier
    }
herd-use = { $skill }
herd-pick = Wähle ein Tier
herd-pick-how = Wähle eines auf dem Brett und sieh, was seine Art kann.
herd-pick-none = Gerade kann kein Tier etwas tun.
herd-no-effect = Das ändert gerade nichts. Wähle ein anderes.
herd-no-skill = Es hat kein Talent. Wähle ein anderes.
herd-skill-ostrich = Eierlauf
herd-skill-zebra = Strecken
herd-skill-deer = Zwillinge
herd-skill-elephant = Schrumpfen
herd-skill-lion = Sprung
herd-skill-bear = Frost
herd-skill-buffalo = Büffel
herd-skill-egg = Ei
herd-does-ostrich = Jeder Strauß läuft durch seine Reihe und legt hinter sich Eier.
herd-does-zebra = Jedes Zebra streckt sich in die Lücken neben ihm.
herd-does-deer = Jeder lange Hirsch teilt sich in zwei kleine.
herd-does-elephant = Jeder große Elefant schrumpft auf sein mittleres Feld.
herd-does-lion = Jeder Löwe frisst seinen Nachbarn und nimmt dessen Platz.
herd-does-lion-sparing = Jeder Löwe frisst seinen Nachbarn, aber nie ein gesuchtes Tier.
herd-does-bear = Die Herde steigt { turn-count } lang nicht, und Büffel schrumpfen auf ein Feld.

## Controls

tuning = Steuerung
milliseconds = { $count } ms
tuning-instant = Sofort
tuning-off = Aus
tuning-delay = Verzögerung
tuning-interval = Wiederholung
tuning-soft-drop = Senken, je Reihe
tuning-cut = Pause nach Fall
tuning-early = Früh drehen und halten
tuning-buttons = Bildschirmtasten
tuning-press = Taste drücken
tuning-choose = Wähle eine Aktion, um ihre Taste zu ändern.
tuning-shared-key = In Zen und Rätseln ist { $key } „Vor“, nicht Neustart.
tuning-waiting = Drücke die neue Taste, oder Esc zum Abbrechen.
tuning-reserved = { $key } ist für { $purpose } reserviert. Nimm eine andere.
tuning-moved = Kürzel verschoben: { $list }
tuning-reset = Zurücksetzen
tuning-left = Links
tuning-right = Rechts
tuning-down = Senken
tuning-drop = Fallen
tuning-cw = Rechts dr.
tuning-ccw = Links dr.
tuning-flip = Wenden
tuning-hold = Halten
tuning-restart = Neustart
key-none = Keine
key-or = { $first } oder { $second }
key-numpad = Num { $key }
key-name =
    { $code ->
        [ArrowLeft] ←
        [ArrowRight] →
        [ArrowUp] ↑
        [ArrowDown] ↓
        [Space] Leertaste
        [Enter] Enter
        [Backspace] Rücktaste
        [CapsLock] Feststell
        [NumLock] Num Lock
        [ScrollLock] Rollen
        [PrintScreen] Druck
        [PageUp] Bild ↑
        [PageDown] Bild ↓
        [ContextMenu] Menü
        [ShiftLeft] Umschalt L
        [ShiftRight] Umschalt R
        [ControlLeft] Strg L
        [ControlRight] Strg R
        [AltLeft] Alt
        [AltRight] Alt Gr
        [SuperLeft] Meta L
        [SuperRight] Meta R
        [NumpadEnter] Enter
        [NumpadAdd] +
        [NumpadSubtract] -
        [NumpadMultiply] { "*" }
        [NumpadDivide] /
        [NumpadDecimal] { "." }
        [NumpadComma] ,
        [NumpadEqual] =
        [PadSouth] Pad A
        [PadEast] Pad B
        [PadWest] Pad X
        [PadNorth] Pad Y
        [PadLeft] Pad ←
        [PadRight] Pad →
        [PadUp] Pad ↑
        [PadDown] Pad ↓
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

game-blocks = Blöcke
about-blocks = Staple fallende Teile
mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Graben
mode-plain = Schlicht
blocks-marathon = 150 Reihen, immer schneller
blocks-sprint = 40 Reihen gegen die Uhr
blocks-ultra = Dein Bestes in zwei Minuten
blocks-dig = Durch 18 Reihen Geröll
blocks-zen = Ohne Schwerkraft und Uhr
blocks-plain = Das nackte alte Spiel
mode-versus = Duell
blocks-versus = Zehn Gegner, zwei Gewinnrunden
time = Zeit
level = Level
blocks-hold = Halten
blocks-next = Dann
blocks-lines = Reihen
blocks-lines-left = Restreihen
blocks-time-left = Restzeit
blocks-garbage = Restreihen
blocks-pieces = Teile
blocks-pace = Teile/s
blocks-finesse = Tasten/nötig
blocks-level-up = Level { $count }
blocks-emptied = Alles frei!
blocks-four-rows = Vier Reihen!
blocks-onward = Weiter so!
blocks-sky =
    { $count ->
        [1] Glühwürmchen
        [2] Grünes Polarlicht
        [3] Violettes Polarlicht
        [4] Erstes Licht
       *[other] Sonnenaufgang
    }
blocks-streak-combo = Kombo
blocks-streak-hard = In Folge
blocks-back-to-back = In Folge
blocks-combo = Kombo { $count }
blocks-spin =
    { $count ->
        [0] Spin!
        [1] Einfach-Spin!
        [2] Doppel-Spin!
       *[other] Dreifach-Spin!
    }
blocks-mini-spin =
    { $count ->
        [0] Mini-Spin
        [1] Mini-Spin einfach
       *[other] Mini-Spin doppelt
    }

## Gems

game-gems = Juwelen
about-gems = Tausche zu Dreierreihen
mode-moves = 30 Züge
mode-timed = Auf Zeit
gems-zen = Ohne Uhr, Limit und Ende
gems-moves = Dein Bestes in 30 Zügen
gems-timed = 90 Sekunden; Kaskaden sind frei
gems-swaps-left = Züge
gems-cascade = Kaskade
gems-specials = Extras
gems-stuck = Kein Zug: neu mischen
gems-goals-met = Ziele erreicht!
gems-out-of-swaps = Keine Züge mehr
gems-few-swaps = Noch { $count } Züge
gems-made-blaster = Strahler!
gems-made-bomb = Bombe!
gems-made-moth = Falter!
gems-delivered = Fossil gefunden!
gems-made-prism = Prisma!
gems-sweep = Abgeräumt!
gems-chain = Kettenreaktion!
gems-crossfire = Kreuzfeuer!
gems-comets = Kometensturm!
gems-supernova = Supernova!
gems-lasers = Lasershow!
gems-fireworks = Feuerwerk!
gems-rainbow = Regenbogen!
gems-swarm = Schwarm!
gems-airlift = Luftbrücke!
gems-migration = Großer Zug!
gems-stage = Höhle { $count }
gems-next-cave = Neue Höhle in
gems-cave-amethyst = Amethystgrotte
gems-cave-sapphire = Saphirfälle
gems-cave-emerald = Smaragdmulde
gems-cave-amber = Bernsteinesse
gems-cave-ruby = Rubingewölbe
gems-cave-moonstone = Mondsteingarten
gems-aim-in =
    { $count ->
        [one] { $aim }, in einem Zug
       *[other] { $aim }, in { $count } Zügen
    }
gems-aim-score = Hole { $points } Punkte
gems-aim-clear = Entferne { $things }
gems-aim-both = Entferne { $things } und hole { $points } Punkte
gems-aim-and = { $first } und { $rest }
gems-aim-comma = { $first }, { $rest }
gems-aim-ice = alles Eis
gems-aim-stones = alle Steine
gems-aim-chains = alle Ketten
gems-aim-crates = alle Kisten
gems-aim-moss = alles Moos
gems-aim-fossils = Birg alle Fossilien
gems-aim-fossils-clear = Birg alle Fossilien und entferne { $things }
gems-aim-fossils-score = Birg alle Fossilien und hole { $points } Punkte
gems-aim-fossils-both = Birg alle Fossilien, entferne { $things } und hole { $points } Punkte
gems-aim-color =
    { $color ->
        [0] { $count } × Rot
        [1] { $count } × Orange
        [2] { $count } × Gelb
        [3] { $count } × Grün
        [4] { $count } × Blau
        [5] { $count } × Lila
       *[6] { $count } × Weiß
    }
gems-goal-score = Punkte
gems-goal-color = Sammle
gems-goal-ice = Eis
gems-goal-stones = Steine
gems-goal-chains = Ketten
gems-goal-crates = Kisten
gems-goal-moss = Moos
gems-goal-fossils = Fossilien

## Trio

game-trio = Trio
about-trio = Sammle drei Gleiche
mode-peak = Gipfel
trio-classic = 150 Steine, immer lösbar
trio-peak = 252 Steine, sehr schwer, doch lösbar
trio-lift = Heben
trio-shuffle = Mischen
trio-left = Steine
trio-free-slots = Plätze
trio-goal = Räume alle { $count } Steine ab, je drei
trio-goal-orders = Erfülle jeden Auftrag rechtzeitig und räume alle { $count } Steine ab
trio-goal-locks = Öffne die Schlösser und räume alle { $count } Steine ab
trio-goal-chains = Sprenge die Ketten und räume alle { $count } Steine ab
trio-goal-ice = Schmilz das Eis und räume alle { $count } Steine ab
trio-goal-hidden = Finde die verdeckten Bilder und räume alle { $count } Steine ab
trio-goal-wild = Räume alle { $count } Steine ab, mit Jokern
trio-orders = Aufträge
trio-order-due = Fällig in
trio-takes-left = Züge
trio-order-missed = Auftrag verpasst
trio-stuck = Kein Stein ist frei
trio-combo = Kombo
trio-combo-callout = Kombo ×{ $count }!
trio-close-call = Das war knapp!
trio-full-bloom = Volle Blüte ×{ $count }!
trio-cleared = Alles frei!
trio-stage-1 = Blumen blühen
trio-stage-2 = Hasen kommen
trio-stage-3 = Ein Regenbogen
trio-triples = Trios
trio-tools = Werkzeuge
trio-full = Ablage voll: Heben oder zurück
trio-lost = Die Ablage ist voll

## Hex

game-hex = Hex
about-hex = Fülle Linien in drei Richtungen
mode-wide = Groß
hex-classic = Kleine Wabe, bis nichts mehr passt
hex-wide = Mehr Platz, und Serien zählen mehr
hex-zen = Ein Teil passt immer
hex-lines = Linien
hex-at-once = Auf einmal
hex-multiplier = Punkte ×{ $count }
hex-nothing-fits = Kein Teil passt
hex-pieces-left = Teile
hex-cells-left = Zellen
hex-lines-left = Linien
hex-honey-left = Honig
hex-wax-left = Wachs
hex-bees-left = Bienen
hex-queen-left = Königin
hex-then-dealt = { $count } weitere, zufällig
hex-goals-met = Geschafft!
hex-aim =
    { $count ->
        [one] Mit 1 Teil: { $aim }
       *[other] Mit { $count } Teilen: { $aim }
    }
hex-aim-lines =
    { $count ->
        [one] räume eine Linie
       *[other] räume { $count } Linien
    }
hex-aim-honey =
    { $count ->
        [one] sammle einen Honigtopf
       *[other] sammle { $count } Honigtöpfe
    }
hex-aim-wax =
    { $count ->
        [one] schmilz eine Wachszelle
       *[other] schmilz { $count } Wachszellen
    }
hex-aim-bees =
    { $count ->
        [one] befreie eine Biene
       *[other] befreie { $count } Bienen
    }
hex-aim-queen =
    { $count ->
        [one] räume unter der Königin
       *[other] räume { $count }-mal unter der Königin
    }
hex-aim-and = { $first } und { $rest }
hex-aim-comma = { $first }, { $rest }
hex-cell-thorn = Dorn
hex-cell-wax = Wachs
hex-cell-cracked-wax = Rissiges Wachs
hex-cell-bee = Schlafende Biene
hex-cell-honey = { $cell }, mit Honig
hex-cell-queen = { $cell }, mit der Königin
hex-cell-next = { $cell }, nächster Schritt der Königin
tip-hex-honey = Räume eine Linie durch einen Honigtopf. Teile dürfen ihn bedecken.
tip-hex-thorn = Ein Dorn bleibt immer, zählt in seinen Linien aber als gefüllt.
tip-hex-wax = Wachs braucht zwei Linien: Erst reißt es, dann schmilzt es.
tip-hex-gap = Eine Linie endet an einer Lücke. Jedes volle Stück ab drei Zellen zählt.
tip-hex-bee = Fülle alle Zellen um eine Biene. Eine Linie weckt sie nicht.
tip-hex-queen = Räume die Zelle der Königin. Nach jedem Teil geht sie zur Krone.
hex-clean-sweep = Wabe leer!
hex-in-a-row = { $count } in Folge!
hex-streak-start = Räume Zug um Zug für mehr Punkte
hex-streak-keep = Jetzt räumen, sonst wieder ×1
hex-streak-ends = Keine Linie: Die Serie endet
hex-streak-scores = Diese Linie zählt ×{ $count }
hex-noon = Sonnenblumen
hex-blossom = Blüte
hex-sunset = Abendrot
hex-fireflies = Nacht
hex-stage-in =
    { $count ->
        [one] { $stage }: 1 Linie
       *[other] { $stage }: { $count } Linien
    }

## Levels

score = Punkte
hide-hint = Weg
numbered-level = { $count } · { $title }
star-count = { $count } Sterne
star-needs-no-help = nur ohne Hilfe
star-missed = verpasst
star-reached = erreicht
star-moves-left = noch { turn-count }
star-points-to-go = noch { $result }
mode-levels = Level
mode-puzzle = Rätsel
mode-free = Frei
herd-puzzle = Rätsel, Fangen und Retten
herd-free = Baue ein Brett, spiele und teile es
gems-levels = Zwölf Kapitel, jedes mit Neuem
blocks-puzzle = Halten, Spins, Graben, Kombos
trio-levels = Eis, Aufträge, Schlösser und mehr
hex-puzzle = Honig, Wachs, Bienen und Waben
level-number = Level { $count }
level-in-progress = { $level }, begonnen
level-is-hard = { $level }, schwer
level-is-new = { $level }, neu
level-has-stars =
    { $count ->
        [one] { $level }, 1 Stern
       *[other] { $level }, { $count } Sterne
    }
level-new = Neu
new-levels =
    { $count ->
        [one] 1 neues Level
       *[other] { $count } neue Level
    }
hard = Schwer
hard-goal = Schweres Level! { $goal }
next-level = Nächstes Level
all-levels = Alle Level
try-again = Nochmal
show-solution = Lösung
goal = Ziel
pieces-left = Teile
herd-moves-left = Züge
blocks-to-clear = Übrig
blocks-spin-rows = Spin-Reihen
blocks-goal-empty =
    { $count ->
        [one] Leere den Schacht mit einem Teil.
       *[other] Leere den Schacht mit { $count } Teilen.
    }
blocks-clears-left = Lampen
blocks-no-combo = Kombo verpasst
blocks-goal-lines =
    { $count ->
        [one] Räume eine Reihe.
       *[other] Räume { $count } Reihen.
    }
blocks-goal-dig = Räume jede Reihe mit grauem Geröll.
blocks-goal-combo = Räume mit { $count } Teilen in Folge.
blocks-goal-from-nothing = Räume Reihen, bis der Schacht wieder leer ist.
blocks-goal-empty-with-some = Leere den Schacht. Nicht jedes Teil ist nötig.
blocks-goal-spin =
    { $count ->
        [one] Drehe ein T hinein und räume eine Reihe.
       *[other] Drehe ein T hinein und räume { $count } Reihen.
    }
hex-goal =
    { $count ->
        [one] Leere die Wabe mit 1 Teil
       *[other] Leere die Wabe mit { $count } Teilen
    }
hex-then = Dann
sandbox-how = Tippen setzt oder entfernt
sandbox-copy = Eine Kopie. Dein Brett bleibt.
sandbox-clear = Leeren
sandbox-edit = Ändern
sandbox-no-room = Dort ist kein Platz für dieses Tier.
sandbox-full-row = Das würde eine Reihe füllen. Lass eine Lücke.
animal-ostrich = Strauß
animal-zebra = Zebra
animal-deer = Hirsch
animal-elephant = Elefant
animal-lion = Löwe
animal-bear = Bär
animal-buffalo = Büffel
animal-egg = Ei
herd-goal =
    { $count ->
        [one] Leere den Pferch in 1 Zug
       *[other] Leere den Pferch in { $count } Zügen
    }

## The coach

hint = Tipp
watch-bot = Bot ansehen
watch-which = Was ansehen?
more = Mehr
marked-turn = Fehler
speed = Tempo
hint-what = Was?
hint-why = Wieso?
hint-at-where = Sieh in den hellen Bereich
hint-at-what = Versuche diesen Zug
coach-stuck = Hängst du? Sieh die Lösung.
coach-invitation = Geh das Spiel mit dem Coach durch.
coach-fault = Zug { $count }: { $grade }, kostet { $cost }. Sieh, wieso.
coach-fatal = Zug { $count } vergab den Sieg. Sieh, wie es geht.
coach-doubtful = Nach Zug { $count } fand sich kein Sieg. Sieh einen.
coach-accuracy = Genauigkeit { $count } %, kein Fehler gefunden.
grade-best = Bester
grade-good = Gut
grade-inaccuracy = Ungenau
grade-mistake = Fehler
grade-blunder = Patzer
cost-points = etwa { $amount } Punkte
cost-pieces = etwa { $amount } Teile
cost-moves = etwa { $amount } Züge
cost-rows = etwa { $amount } Angriffsreihen
cost-chance = { $amount } % der Siegchance
axis-points = Verlorene Punkte
axis-pieces = Verlorene Teile
axis-moves = Verlorene Züge
axis-rows = Verlorener Angriff
axis-chance = Verlorene Chance, %
axis-turns = Zug
review-title = Analyse
summary = Fazit
review-accuracy = Genauigkeit
review-working = Dein Spiel wird geprüft …
review-progress = Prüfe Zug { $turn } von { $last } …
review-no-moves = Es gab keinen Zug.
review-flawless = Kein Fehler gefunden. Weiter so.
review-finest = Dein bester: Zug { $count }
review-no-finest = Kein Zug stach heraus.
review-habit =
    { $count ->
        [one] Eine Sache zum Ändern
       *[other] Eine Gewohnheit, { $count }-mal gesehen
    }
review-no-habit = Hinter den Fehlern steckt kein Muster.
review-show = Auf dem Brett zeigen
review-graded = Zug { $count }: { $grade }.
review-praised = Zug { $count }: { $grade }. { $reason }.
review-fault = Zug { $count }: { $grade }, kostet { $cost }.
review-sound = Zug { $count } hielt den Sieg.
review-cut-short = Zug { $count }: Die Runde endete vor diesem Teil.
review-too-late = Zug { $count }: Da half schon nichts mehr.
review-fatal = Zug { $count }: { $grade }. Er vergab den Sieg.
review-unlucky = Zug { $count } verlor den Sieg an verdeckte Steine.
review-doubtful = Nach Zug { $count } fand sich kein Sieg.
show-better = Besser
show-yours = Deiner
find-better = Finden
practice = Üben
practice-due =
    { $count ->
        [one] 1 deiner Fehler wartet auf dich
       *[other] { $count } deiner Fehler warten auf dich
    }
practice-later =
    { $count ->
        [one] 1 kommt später wieder
       *[other] { $count } kommen später wieder
    }
exercise-ask = Das Kreuz zeigt deinen Zug. Finde einen besseren.
exercise-working = Prüfe …
exercise-right = Ja! { $reason }.
exercise-right-plain = Ja! Das ist ein solider Zug.
exercise-wrong = Noch nicht: Das kostet { $cost }. Nochmal.
exercise-wrong-plain = Noch nicht: Danach fand sich kein Sieg. Nochmal.
exercise-again =
    { $count ->
        [one] Das kommt morgen wieder.
       *[other] Das kommt in { $count } Tagen wieder.
    }
exercise-learnt = Das sitzt jetzt.
exercise-then = { $first } { $second }
exercise-answer = Lösung
exercise-done = Fertig
why-wins =
    { $count ->
        [one] Gewinnt sofort
       *[other] Gewinnt in { $count } Zügen
    }
why-hopeless = So ist das nicht zu gewinnen
why-unknown = Von hier fand sich kein sicherer Sieg
why-no-win-found = Von hier fand sich kein Sieg
why-afresh = Mischen gibt einen lösbaren Haufen
why-outlook = Am besten für die nächsten Züge
versus-outlook = Dieser liegt in den nächsten Zügen { $cost } vorn
versus-wins = Deiner gewinnt in { $played } Zügen, dieser in { $count }
habit-wins = Suche den kürzesten Weg zum Sieg
versus-keeps-win =
    { $count ->
        [one] Nach deinem fand sich kein Sieg; dieser gewinnt in 1 Zug
       *[other] Nach deinem fand sich kein Sieg; dieser gewinnt in { $count } Zügen
    }
habit-keeps-win = Denke bis zum Ende, bevor du ziehst
fumen-position = Stellung als Fumen
fumen-game = Spiel als Fumen

why-herd-loses = Hält das Spiel am Laufen
versus-herd-loses = Deiner beendet das Spiel, dieser nicht
habit-herd-loses = Räume die oberste Reihe, bevor sie steigt
why-herd-rows =
    { $count ->
        [one] Räumt eine Reihe
       *[other] Räumt { $count } Reihen
    }
versus-herd-rows = Geräumte Reihen: deiner { $played }, dieser { $count }
habit-herd-rows = Suche vor dem Schieben nach einer vollen Reihe
why-herd-rows-on-rise =
    { $count ->
        [one] Räumt beim Anstieg eine Reihe
       *[other] Räumt beim Anstieg { $count } Reihen
    }
versus-herd-rows-on-rise = Reihen beim Anstieg: deiner { $played }, dieser { $count }
habit-herd-rows-on-rise = Plane mit der Reihe, die gleich steigt
why-herd-room =
    { $count ->
        [one] Lässt eine Reihe frei
       *[other] Lässt { $count } Reihen frei
    }
versus-herd-room = Freie Reihen: deiner { $played }, dieser { $count }
habit-herd-room = Baue zuerst die Spitze der Herde ab
why-herd-buffalo =
    { $count ->
        [one] Lässt vom Büffel 1 Feld übrig
       *[other] Lässt vom Büffel { $count } Felder übrig
    }
versus-herd-buffalo = Felder des Büffels: deiner { $played }, dieser { $count }
habit-herd-buffalo = Fülle die Reihe des Büffels früh
why-herd-long =
    { $count ->
        [one] Lässt nur 1 langes Tier
       *[other] Lässt nur { $count } lange Tiere
    }
versus-herd-long = Lange Tiere übrig: deiner { $played }, dieser { $count }
habit-herd-long = Räume lange Tiere, behalte kurze für Lücken
why-herd-ways =
    { $count ->
        [one] Lässt einen Zug, der eine Reihe räumt
       *[other] Lässt { $count } Züge, die eine Reihe räumen
    }
versus-herd-ways = Wege zur nächsten Reihe: deiner { $played }, dieser { $count }
habit-herd-ways = Bereite mit jedem Zug die nächste Reihe vor
why-herd-drops =
    { $count ->
        [one] Lässt ein Tier in Lücken fallen
       *[other] Lässt { $count } Tiere in Lücken fallen
    }
versus-herd-drops = Fallende Tiere: deiner { $played }, dieser { $count }
habit-herd-drops = Öffne Lücken unter Tieren, damit sie fallen
why-herd-skills =
    { $count ->
        [one] Spart ein Talent auf
       *[other] Spart { $count } Talente auf
    }
versus-herd-skills = Gesparte Talente: deiner { $played }, dieser { $count }
habit-herd-skills = Spare Talente, bis der Pferch fast voll ist
why-herd-freeze =
    { $count ->
        [one] Stoppt den Anstieg für einen Zug
       *[other] Stoppt den Anstieg für { $count } Züge
    }
versus-herd-freeze = Züge ohne Anstieg: deiner { $played }, dieser { $count }
habit-herd-freeze = Rufe die Bären, wenn die Herde hoch steht
why-herd-wins = Erfüllt das letzte Ziel
versus-herd-wins = Deiner lässt etwas offen, dieser gewinnt sofort
habit-herd-wins = Prüfe, ob ein Zug das Level beendet
why-herd-wanted =
    { $count ->
        [one] Fängt 1 gesuchtes Tier
       *[other] Fängt { $count } gesuchte Tiere
    }
versus-herd-wanted = Gefangene Tiere: deiner { $played }, dieser { $count }
habit-herd-wanted = Fülle zuerst Reihen mit gesuchten Tieren
why-herd-frees = Befreit { $count } Büffel
versus-herd-frees = Befreite Büffel: deiner { $played }, dieser { $count }
habit-herd-frees = Achte auf Büffel am letzten Seil

why-blocks-top-out = Bleibt unter dem Rand
versus-blocks-top-out = Deiner läuft über, dieser nicht
habit-blocks-top-out = Halte bei hohem Stapel die Mitte flach
why-blocks-gaps =
    { $count ->
        [0] Verdeckt keine Lücke
        [one] Lässt 1 Lücke verdeckt
       *[other] Lässt { $count } Lücken verdeckt
    }
versus-blocks-gaps = Verdeckte Lücken: deiner { $played }, dieser { $count }
habit-blocks-gaps = Lege jedes Teil so, dass es keine Lücke verdeckt
why-blocks-flat =
    { $count ->
        [one] Hält die Oberfläche eben: 1 Stufe
       *[other] Hält die Oberfläche eben: { $count } Stufen
    }
versus-blocks-flat = Stufen in der Oberfläche: deiner { $played }, dieser { $count }
habit-blocks-flat = Halte den Stapel oben eben
why-blocks-fit = Lässt sauberen Platz für { $count } der 7 Teile
versus-blocks-fit = Sauber passende Teile von 7: deiner { $played }, dieser { $count }
habit-blocks-fit = Lass für jedes Teil einen sauberen Platz
why-blocks-low =
    { $count ->
        [one] Hält den Stapel 1 Reihe hoch
       *[other] Hält den Stapel { $count } Reihen hoch
    }
versus-blocks-low = Höhe des Stapels: deiner { $played }, dieser { $count }
habit-blocks-low = Fülle die tiefen Stellen, bevor du aufbaust
why-blocks-points = Bringt jetzt { $count } Punkte
versus-blocks-points = Punkte jetzt: deiner { $played }, dieser { $count }
habit-blocks-points = Nimm die großen Punkte, wenn sie bereit sind
why-blocks-spin =
    { $count ->
        [one] Dreht in die Nische, für 1 Reihe
       *[other] Dreht in die Nische, für { $count } Reihen
    }
versus-blocks-spin = Reihen per Spin: deiner { $played }, dieser { $count }
habit-blocks-spin = Drehe das T in eine fertige Nische
why-blocks-slot = Lässt eine Spin-Nische für { $count } Reihen
versus-blocks-slot = Reihen der Spin-Nische: deiner { $played }, dieser { $count }
habit-blocks-slot = Baue eine Nische für das T und halte sie offen
why-blocks-well =
    { $count ->
        [one] Hält die Gasse offen, 1 Reihe tief
       *[other] Hält die Gasse offen, { $count } Reihen tief
    }
versus-blocks-well = Tiefe der Gasse: deiner { $played }, dieser { $count }
habit-blocks-well = Halte eine Spalte für das lange Teil frei
why-blocks-back-to-back = Hält die Folge am Leben
versus-blocks-back-to-back = Der nächste große Zug zählt nach deinem einfach, nach diesem 1,5-fach
habit-blocks-back-to-back = Meide kleine Reihen zwischen den großen
why-blocks-spends-t = Opfert kein T ohne Spin
versus-blocks-spends-t = Deiner opfert das T ohne Spin, dieser nicht
habit-blocks-spends-t = Halte das T, bis es drehen kann
why-blocks-rows =
    { $count ->
        [one] Räumt eine Reihe
       *[other] Räumt { $count } Reihen
    }
versus-blocks-rows = Geräumte Reihen: deiner { $played }, dieser { $count }
habit-blocks-rows = Räume Reihen, sobald sie bereit sind
why-blocks-attack =
    { $count ->
        [one] Greift mit einer Reihe an
       *[other] Greift mit { $count } Reihen an
    }
versus-blocks-attack = Angriffsreihen: deiner { $played }, dieser { $count }
habit-blocks-attack = Schicke den großen Angriff, wenn er bereit ist
why-blocks-cancel =
    { $count ->
        [one] Wehrt eine wartende Reihe ab
       *[other] Wehrt { $count } wartende Reihen ab
    }
versus-blocks-cancel = Abgewehrte Reihen: deiner { $played }, dieser { $count }
habit-blocks-cancel = Greife an, solange Reihen warten: Dann steigen sie nie
why-blocks-combo = Macht { $count } in Folge für die Kombo
versus-blocks-combo = Deiner räumt nichts, dieser macht { $count } in Folge
habit-blocks-combo = Räume mit jedem Teil, und lass etwas fürs nächste
why-blocks-dug =
    { $count ->
        [one] Gräbt eine Reihe aus
       *[other] Gräbt { $count } Reihen aus
    }
versus-blocks-dug = Ausgegrabene Reihen: deiner { $played }, dieser { $count }
habit-blocks-dug = Fülle das offene Loch, sobald ein Teil passt
why-blocks-digs-on = Gräbt eine Reihe und öffnet das nächste Loch
versus-blocks-digs-on = Dieser gräbt bis zu einem offenen Loch, deiner nicht
habit-blocks-digs-on = Grabe so, dass das nächste Loch aufgeht
why-blocks-buried =
    { $count ->
        [0] Lässt nichts über dem nächsten Loch
        [one] Lässt 1 Block über dem nächsten Loch
       *[other] Lässt { $count } Blöcke über dem nächsten Loch
    }
versus-blocks-buried = Blöcke über dem nächsten Loch: deiner { $played }, dieser { $count }
habit-blocks-buried = Staple abseits des nächsten Lochs

why-gems-wins = Erfüllt das letzte Ziel
versus-gems-wins = Deiner erfüllt die Ziele nicht sicher, dieser sofort
habit-gems-wins = Prüfe, ob ein Tausch das Level beendet
why-gems-points = Bringt sofort { $count } Punkte
versus-gems-points = Punkte sofort: deiner { $played }, dieser { $count }
habit-gems-points = Suche vor dem Tausch den größten Knall
why-gems-prism =
    { $count ->
        [one] Macht ein Prisma
       *[other] Macht { $count } Prismen
    }
versus-gems-prism = Prismen: deiner { $played }, dieser { $count }
habit-gems-prism = Suche fünf in einer Linie
why-gems-bomb =
    { $count ->
        [one] Macht eine Bombe
       *[other] Macht { $count } Bomben
    }
versus-gems-bomb = Bomben: deiner { $played }, dieser { $count }
habit-gems-bomb = Suche zwei Reihen, die ein Juwel teilen
why-gems-blaster =
    { $count ->
        [one] Macht einen Strahler
       *[other] Macht { $count } Strahler
    }
versus-gems-blaster = Strahler: deiner { $played }, dieser { $count }
habit-gems-blaster = Suche vier in einer Linie
why-gems-cascade = Lässt { $count } Juwelen in eine Kaskade fallen
versus-gems-cascade = Juwelen in der Kaskade: deiner { $played }, dieser { $count }
habit-gems-cascade = Sieh, wo die Juwelen darüber landen
why-gems-falling =
    { $count ->
        [one] Bewegt das Brett: 1 Juwel fällt
       *[other] Bewegt das Brett: { $count } Juwelen fallen
    }
versus-gems-falling = Fallende Juwelen: deiner { $played }, dieser { $count }
habit-gems-falling = Tausche tief, damit mehr Juwelen fallen
why-gems-keeps =
    { $count ->
        [one] Spart ein Extra auf
       *[other] Spart { $count } Extras auf
    }
versus-gems-keeps = Gesparte Extras: deiner { $played }, dieser { $count }
habit-gems-keeps = Spare Extras für einen größeren Knall
why-gems-pairs =
    { $count ->
        [one] Lässt zwei Extras nebeneinander
       *[other] Lässt { $count } Paare von Extras nebeneinander
    }
versus-gems-pairs = Paare von Extras: deiner { $played }, dieser { $count }
habit-gems-pairs = Bringe Extras zusammen und kombiniere sie
why-gems-sets-up =
    { $count ->
        [one] Lässt einen Tausch für ein Extra
       *[other] Lässt { $count } Züge für ein Extra
    }
versus-gems-sets-up = Züge für ein Extra: deiner { $played }, dieser { $count }
habit-gems-sets-up = Bereite ein Extra für den nächsten Tausch vor
why-gems-colors = Sammelt { $count } der gesuchten Juwelen
versus-gems-colors = Gesuchte Juwelen: deiner { $played }, dieser { $count }
habit-gems-colors = Nimm die Farben, die das Ziel verlangt
why-gems-ice =
    { $count ->
        [one] Bricht eine Eisschicht
       *[other] Bricht { $count } Eisschichten
    }
versus-gems-ice = Eisschichten: deiner { $played }, dieser { $count }
habit-gems-ice = Bilde Reihen auf dem Eis
why-gems-stones =
    { $count ->
        [one] Bricht einen Stein
       *[other] Bricht { $count } Steine
    }
versus-gems-stones = Gebrochene Steine: deiner { $played }, dieser { $count }
habit-gems-stones = Bilde Reihen neben den Steinen
why-gems-moth =
    { $count ->
        [one] Macht 1 Falter
       *[other] Macht { $count } Falter
    }
versus-gems-moth = Falter: deiner { $played }, dieser { $count }
habit-gems-moth = Suche vier im Quadrat
why-gems-chains =
    { $count ->
        [one] Sprengt 1 Kette
       *[other] Sprengt { $count } Ketten
    }
versus-gems-chains = Gesprengte Ketten: deiner { $played }, dieser { $count }
habit-gems-chains = Bilde Reihen mit angeketteten Juwelen
why-gems-crates =
    { $count ->
        [one] Trifft 1 Kiste
       *[other] Trifft { $count } Kisten
    }
versus-gems-crates = Getroffene Kisten: deiner { $played }, dieser { $count }
habit-gems-crates = Bilde Reihen neben möglichst vielen Kisten
why-gems-moss =
    { $count ->
        [one] Entfernt 1 Stück Moos
       *[other] Entfernt { $count } Stück Moos
    }
versus-gems-moss = Entferntes Moos: deiner { $played }, dieser { $count }
habit-gems-moss = Entferne mit jedem Tausch etwas Moos
why-gems-lowers =
    { $count ->
        [one] Öffnet 1 Feld unter einem Fossil
       *[other] Öffnet { $count } Felder unter Fossilien
    }
versus-gems-lowers = Felder unter Fossilien: deiner { $played }, dieser { $count }
habit-gems-lowers = Bilde senkrechte Reihen unter einem Fossil
why-gems-fossils =
    { $count ->
        [one] Birgt 1 Fossil
       *[other] Birgt { $count } Fossilien
    }
versus-gems-fossils = Geborgene Fossilien: deiner { $played }, dieser { $count }
habit-gems-fossils = Birg ein Fossil, das nah am Ausgang ist
why-gems-dispenses =
    { $count ->
        [one] Nutzt 1 Spender
       *[other] Nutzt { $count } Spender
    }
versus-gems-dispenses = Genutzte Spender: deiner { $played }, dieser { $count }
habit-gems-dispenses = Räume unter einem Spender, sobald er bereit ist

why-trio-triple = Vollendet ein Trio: { $subject }
versus-trio-triple = Deiner macht kein Trio, dieser eines: { $subject }
habit-trio-triple = Beende ein Trio, bevor du ein neues beginnst
why-trio-third = Befreit den dritten Stein: { $subject }
versus-trio-third = Deiner lässt höchstens 2 frei, dieser den dritten: { $subject }
habit-trio-third = Grabe nach dem dritten Stein einer Sorte, die du hast
why-trio-order = Zählt für einen Auftrag: { $subject }
versus-trio-order = Deiner dient keinem Auftrag, dieser schon: { $subject }
habit-trio-order = Erfülle Aufträge, bevor sie fällig sind
why-trio-melts =
    { $count ->
        [one] Schmilzt eine Eisschicht
       *[other] Schmilzt { $count } Eisschichten
    }
versus-trio-melts = Geschmolzene Schichten: deiner { $played }, dieser { $count }
habit-trio-melts = Lege das Eis frei, bevor du ein Trio machst
why-trio-reveals =
    { $count ->
        [one] Zeigt ein verdecktes Bild
       *[other] Zeigt { $count } verdeckte Bilder
    }
versus-trio-reveals = Aufgedeckte Bilder: deiner { $played }, dieser { $count }
habit-trio-reveals = Decke Bilder auf, solange Platz ist
why-trio-chains =
    { $count ->
        [one] Sprengt ein Kettenglied
       *[other] Sprengt ein Glied von { $count } Ketten
    }
versus-trio-chains = Gesprengte Glieder: deiner { $played }, dieser { $count }
habit-trio-chains = Nimm die Steine, die eine Kette halten
why-trio-unlocks =
    { $count ->
        [one] Öffnet ein Schloss
       *[other] Öffnet { $count } Schlösser
    }
versus-trio-unlocks = Geöffnete Schlösser: deiner { $played }, dieser { $count }
habit-trio-unlocks = Hole die Schlüssel früh
why-trio-keeps-wild =
    { $count ->
        [one] Spart einen Joker auf
       *[other] Spart { $count } Joker auf
    }
versus-trio-keeps-wild = Gesparte Joker: deiner { $played }, dieser { $count }
habit-trio-keeps-wild = Spare Joker, bis die Ablage eng wird
why-trio-pair = Macht ein Paar: { $subject }
versus-trio-pair = Deiner macht kein Paar, dieser schon: { $subject }
habit-trio-pair = Ergänze Sorten, die schon in der Ablage sind
why-trio-slots =
    { $count ->
        [one] Lässt 1 Platz frei
       *[other] Lässt { $count } Plätze frei
    }
versus-trio-slots = Freie Plätze: deiner { $played }, dieser { $count }
habit-trio-slots = Halte Platz in der Ablage
why-trio-waiting =
    { $count ->
        [0] Kein Stein wartet auf verdeckte
        [one] Nur 1 Stein wartet auf verdeckte
       *[other] Nur { $count } Steine warten auf verdeckte
    }
versus-trio-waiting = Steine, die auf verdeckte warten: deiner { $played }, dieser { $count }
habit-trio-waiting = Nimm eine Sorte erst, wenn alle drei erreichbar sind
why-trio-frees =
    { $count ->
        [one] Befreit einen Stein
       *[other] Befreit { $count } Steine
    }
versus-trio-frees = Befreite Steine: deiner { $played }, dieser { $count }
habit-trio-frees = Nimm die Steine, die am meisten befreien
why-trio-digs =
    { $count ->
        [one] Öffnet den Weg zu einem Stein
       *[other] Öffnet den Weg zu { $count } Steinen
    }
versus-trio-digs = Steine darunter: deiner { $played }, dieser { $count }
habit-trio-digs = Arbeite am tiefsten Teil des Haufens

why-hex-lines =
    { $count ->
        [one] Räumt eine Linie
       *[other] Räumt { $count } Linien
    }
versus-hex-lines = Geräumte Linien: deiner { $played }, dieser { $count }
habit-hex-lines = Räume Linien, bevor die Wabe voll ist
why-hex-wins = Erfüllt das letzte Ziel
versus-hex-wins = Deiner lässt ein Ziel offen, dieser erfüllt alle
habit-hex-wins = Prüfe, ob ein Teil das Level beendet
why-hex-honey =
    { $count ->
        [one] Sammelt einen Honigtopf
       *[other] Sammelt { $count } Honigtöpfe
    }
versus-hex-honey = Gesammelte Töpfe: deiner { $played }, dieser { $count }
habit-hex-honey = Wähle die Linie mit dem meisten Honig
why-hex-near-honey =
    { $count ->
        [one] Lässt einen Topf auf fast voller Linie
       *[other] Lässt { $count } Töpfe auf fast vollen Linien
    }
versus-hex-near-honey = Töpfe auf fast vollen Linien: deiner { $played }, dieser { $count }
habit-hex-near-honey = Baue an den Linien mit Honig
why-hex-wax =
    { $count ->
        [one] Trifft eine Wachszelle
       *[other] Trifft { $count } Wachszellen
    }
versus-hex-wax = Getroffenes Wachs: deiner { $played }, dieser { $count }
habit-hex-wax = Wähle die Linie mit dem meisten Wachs
why-hex-near-wax =
    { $count ->
        [one] Lässt Wachs auf fast voller Linie
       *[other] Lässt { $count } Wachszellen auf fast vollen Linien
    }
versus-hex-near-wax = Wachs auf fast vollen Linien: deiner { $played }, dieser { $count }
habit-hex-near-wax = Baue an den Linien mit Wachs
why-hex-bees =
    { $count ->
        [one] Befreit eine Biene
       *[other] Befreit { $count } Bienen
    }
versus-hex-bees = Befreite Bienen: deiner { $played }, dieser { $count }
habit-hex-bees = Schließe einen Ring, bevor eine Linie ihn bricht
why-hex-near-bees =
    { $count ->
        [one] Einer Biene fehlen höchstens drei Zellen
       *[other] { $count } Bienen fehlen höchstens drei Zellen
    }
versus-hex-near-bees = Fast freie Bienen: deiner { $played }, dieser { $count }
habit-hex-near-bees = Baue um die Bienen herum
why-hex-queen = Räumt unter der Königin
versus-hex-queen = Deiner verfehlt die Königin, dieser räumt unter ihr
habit-hex-queen = Vollende eine Linie, während die Königin darauf steht
why-hex-near-queen = Bereitet eine Linie vor, wo die Königin hingeht
versus-hex-near-queen = Dieser lässt eine fast volle Linie, wo die Königin hingeht, deiner nicht
habit-hex-near-queen = Baue dort, wo die Königin hingeht
why-hex-points = Bringt { $count } Punkte aus Linien
versus-hex-points = Punkte aus Linien: deiner { $played }, dieser { $count }
habit-hex-points = Halte die Serie mit einer Linie pro Zug
why-hex-stranded =
    { $count ->
        [0] Jedes Teil der Ablage hat noch Platz
        [one] Nur 1 Teil bleibt ohne Platz
       *[other] { $count } Teile bleiben ohne Platz
    }
versus-hex-stranded = Teile ohne Platz: deiner { $played }, dieser { $count }
habit-hex-stranded = Lass Platz für die beiden anderen Teile
why-hex-single =
    { $count ->
        [one] Spart die Einzelzelle für den Notfall
       *[other] Spart { $count } Einzelzellen für den Notfall
    }
versus-hex-single = Gesparte Einzelzellen: deiner { $played }, dieser { $count }
habit-hex-single = Spare die Einzelzelle für den Notfall
why-hex-arcs =
    { $count ->
        [one] Lässt 1 Platz für einen Bogen
       *[other] Lässt { $count } Plätze für einen Bogen
    }
versus-hex-arcs = Plätze für einen Bogen: deiner { $played }, dieser { $count }
habit-hex-arcs = Halte eine Fläche für die Bögen frei
why-hex-odds = Lässt Platz für { $count } % der neuen Teile
versus-hex-odds = Platz für neue Teile: deiner { $played } %, dieser { $count } %
habit-hex-odds = Halte die leeren Zellen beisammen
why-hex-lone =
    { $count ->
        [0] Mauert keine Zelle ein
        [one] Mauert nur 1 Zelle ein
       *[other] Mauert nur { $count } Zellen ein
    }
versus-hex-lone = Eingemauerte Zellen: deiner { $played }, dieser { $count }
habit-hex-lone = Mauere keine einzelnen Zellen ein
why-hex-near =
    { $count ->
        [one] Lässt eine Linie fast voll
       *[other] Lässt { $count } Linien fast voll
    }
versus-hex-near = Fast volle Linien: deiner { $played }, dieser { $count }
habit-hex-near = Baue an fast vollen Linien

## Chapters

chapter = Kapitel
chapter-number = Kapitel { $count }
chapter-done = Fertig
chapter-has-new = Neue Level
chapter-complete = Kapitel geschafft!
chapter-gems-first-light = Erstes Licht
idea-gems-first-light = Mache Extras
chapter-gems-frozen-lake = Eissee
idea-gems-frozen-lake = Brich das Eis
chapter-gems-old-mine = Alte Mine
idea-gems-old-mine = Sprenge die Ketten
chapter-gems-rockfall = Steinschlag
idea-gems-rockfall = Zerschlage die Steine
chapter-gems-moth-garden = Faltergarten
idea-gems-moth-garden = Ein Quadrat gibt Falter
chapter-gems-storeroom = Lagerraum
idea-gems-storeroom = Knacke die Kisten
chapter-gems-narrows = Die Enge
idea-gems-narrows = Wenig Platz
chapter-gems-fossil-beds = Fossilbank
idea-gems-fossil-beds = Birg die Fossilien
chapter-gems-glacier = Gletscher
idea-gems-glacier = Eis, das mehr aushält
chapter-gems-mossy-hollow = Moosmulde
idea-gems-mossy-hollow = Stoppe das Moos
chapter-gems-brassworks = Messingwerk
idea-gems-brassworks = Nutze die Spender
chapter-gems-moon-gates = Mondtore
idea-gems-moon-gates = Juwelen fallen durch Tore
chapter-trio-garden-gate = Gartentor
idea-trio-garden-gate = Sammle drei Gleiche
chapter-trio-frosty-morning = Frostmorgen
idea-trio-frosty-morning = Taue die Steine auf
chapter-trio-market-day = Markttag
idea-trio-market-day = Erfülle die Aufträge
chapter-trio-ivy-wall = Efeumauer
idea-trio-ivy-wall = Löse die Ketten
chapter-trio-misty-wood = Nebelwald
idea-trio-misty-wood = Verdeckte Steine
chapter-trio-wildflowers = Wildblumen
idea-trio-wildflowers = Joker passen zu allem
chapter-trio-locked-shed = Der Schuppen
idea-trio-locked-shed = Finde jeden Schlüssel
chapter-trio-hilltop = Bergkuppe
idea-trio-hilltop = Rate, oder vertreibe Wolken
chapter-hex-first-comb = Erste Wabe
idea-hex-first-comb = Fülle Linien
chapter-hex-honey-flow = Honigfluss
idea-hex-honey-flow = Sammle den Honig
chapter-hex-thorn-hedge = Dornenhecke
idea-hex-thorn-hedge = Baue um Dornen herum
chapter-hex-wax-works = Wachswerk
idea-hex-wax-works = Wachs braucht zwei Linien
chapter-hex-wild-combs = Wilde Waben
idea-hex-wild-combs = Waben in jeder Form
chapter-hex-nursery = Kinderstube
idea-hex-nursery = Befreie die Bienen
chapter-hex-queens-court = Königinnenhof
idea-hex-queens-court = Diene der Königin
chapter-herd-waterhole = Wasserloch
idea-herd-waterhole = Schieben, fallen, füllen
chapter-herd-rising-plain = Hochebene
idea-herd-rising-plain = Überstehe den Anstieg
chapter-herd-long-grass = Hohes Gras
idea-herd-long-grass = Nutze die Talente
chapter-herd-round-up = Viehtrieb
idea-herd-round-up = Fange eine Tierart
chapter-herd-buffalo-ridge = Büffelkamm
idea-herd-buffalo-ridge = Befreie die Büffel
chapter-herd-great-crossing = Große Furt
idea-herd-great-crossing = Bleib dem Fluss fern
chapter-blocks-first-stars = Erste Sterne
idea-blocks-first-stars = Einpassen und räumen
chapter-blocks-moonrise = Mondaufgang
idea-blocks-moonrise = Halte ein Teil zurück
chapter-blocks-comet-trail = Kometenspur
idea-blocks-comet-trail = Drehe Teile hinein
chapter-blocks-deep-dig = Tiefbau
idea-blocks-deep-dig = Grabe bis zum Grund
chapter-blocks-meteor-shower = Meteorregen
idea-blocks-meteor-shower = Räume in Kombos
chapter-blocks-observatory = Sternwarte
idea-blocks-observatory = Lerne die Eröffnungen

## Lessons and tips

skip = Weiter
lesson = Spielend lernen
rules = Regeln
lesson-done = Das ist schon alles!
lesson-strayed = Nicht ganz. Folge dem markierten Zug.
lesson-herd-1 =
    { $device ->
        [keys] Pfeile wählen, Leertaste hebt. Schiebe den Strauß über die Lücke.
        [pad] A hebt auf. Schiebe den Strauß über die Lücke.
       *[touch] Ziehe den Strauß über die Lücke. Volle Reihen laufen weg.
    }
lesson-herd-2 = Nach jedem Zug steigt eine Reihe. Lass den Hirsch fallen.
lesson-herd-3 =
    { $device ->
        [keys] Reihen bringen Talente. Drücke S und wähle das Zebra.
        [pad] Reihen bringen Talente. Drücke X und wähle das Zebra.
       *[touch] Reihen bringen Talente. Nutze eines und wähle das Zebra.
    }
lesson-blocks-1 =
    { $device ->
        [buttons] Drücke { $left } bis zur Lücke, dann { $drop }.
        [touch] Ziehe nach links zur Lücke, dann wische nach unten.
        [mouse] Ziehe oder drücke { $left } bis zur Lücke, dann { $drop }.
       *[keys] Drücke { $left } bis zur Lücke, dann { $drop }.
    }
lesson-blocks-2 =
    { $device ->
        [buttons] Drücke { $cw }. Lass es rechts fallen.
        [touch] Tippen dreht es. Lass es rechts fallen.
       *[keys] { $cw } dreht es. Lass es rechts fallen.
    }
lesson-blocks-3 =
    { $device ->
        [buttons] Halte { $down } bis zum Boden. Dann links, und fallen lassen.
        [touch] Ziehe es langsam zum Boden, dann nach links. Wische abwärts.
       *[keys] { $down } senkt es. Am Boden nach links, und fallen lassen.
    }
lesson-blocks-4 =
    { $device ->
        [buttons] { $hold } hebt das Teil auf. Lass das nächste fallen.
        [touch] Wische nach oben zum Halten. Lass das nächste fallen.
       *[keys] { $hold } hält das Teil zurück. Lass das nächste fallen.
    }
lesson-gems-1 =
    { $device ->
        [keys] Leertaste wählt ein Juwel, ein Pfeil tauscht. Reihe drei auf.
        [pad] A wählt ein Juwel, eine Richtung tauscht. Reihe drei auf.
       *[touch] Tausche zwei Juwelen und reihe drei auf.
    }
lesson-gems-2 = Vier in einer Linie geben einen Strahler.
lesson-gems-3 = Reihe den Strahler ein, und er räumt seine Zeile.
lesson-trio-1 =
    { $device ->
        [keys] Pfeile wählen, Leertaste nimmt. Nimm eine Erdbeere.
        [pad] A nimmt einen Stein. Nimm eine Erdbeere.
       *[touch] Tippe auf eine Erdbeere. Sie kommt in die Ablage.
    }
lesson-trio-2 = Nimm noch eine. Sieben Steine füllen die Ablage.
lesson-trio-3 = Die dritte ist verdeckt. Nimm den Klee herunter.
lesson-trio-4 = Drei Gleiche verlassen die Ablage.
lesson-hex-1 =
    { $device ->
        [keys] Leertaste hebt, Pfeile bewegen. Fülle die oberste Linie.
        [pad] A hebt und legt. Fülle die oberste Linie.
       *[touch] Ziehe das Teil und fülle die oberste Linie.
    }
lesson-hex-2 = Auch schräge Linien zählen.
lesson-hex-3 = Wo Linien sich kreuzen, räumt eine Zelle beide.
tip-buffalo = Ein Büffel bleibt, wenn seine Reihe geht, und verliert je ein Feld.
tip-skill = Ein Talent ist bereit. Drücke die Leiste und wähle eine Tierart.
tip-herd-lanterns = Jeder Anstieg zündet eine Laterne. Halte durch, bis alle brennen.
tip-herd-wanted = Tiere mit Lasso sind gesucht. Fülle ihre Reihen, um sie zu fangen.
tip-herd-ropes = Füllt sich die Reihe des Büffels, reißt ein Seil. Das letzte befreit ihn.
tip-herd-river = Oben fließt der Fluss. Die Herde darf nicht über das Ufer steigen.
tip-hold = Halten legt ein Teil beiseite. Tippe auf den Kasten oder nutze die Taste.
tip-big-clear = Mehrere Reihen zugleich zählen mehr, vor allem bei leerem Schacht.
tip-rubble = Ein Spaten zeigt jede Reihe zum Ausgraben. Lass das nächste Loch frei.
tip-combo = Jede Reihe zündet eine Lampe. Ein Teil, das nichts räumt, löscht alle.
tip-long-queue = Hier siehst du mehr Teile. Lies von oben und plane voraus.
tip-spin = Ein T in eine enge Nische zu drehen ist ein Spin und zählt viel mehr.
tip-blaster = Reihe einen Strahler ein, und er räumt entlang seiner Pfeile.
tip-bomb = Eine Bombe räumt alles ringsum. Zwei Extras lassen sich tauschen.
tip-prism = Tausche das Prisma mit einem Juwel, und dessen Farbe verschwindet.
tip-stone = Ein Stein lässt sich nicht tauschen. Eine Reihe daneben bricht ihn.
tip-ice = Eine Reihe auf dem Eis bricht es. Dickes Eis braucht zwei.
tip-gem-chain = Ein angekettetes Juwel sitzt fest. Reihe es dort ein, wo es ist.
tip-square = Sitzt ein Falter am Rand, geben vier im Quadrat einen Falter.
tip-moth = Reihe einen Falter ein, und er fliegt zum schwersten Zielfeld.
tip-crate = Eine Reihe neben der Kiste bricht sie. Jedes Eisenband hält einmal.
tip-fossil = Räume unter einem Fossil, um es zum Ausgang zu bringen.
tip-moss = Eine Reihe daneben entfernt Moos. Entfernst du keines, wächst es.
tip-dispenser = Räume unter einem Spender, und er gibt, was sein Fenster zeigt.
tip-portal = Was in ein Tor fällt, kommt aus dem Tor mit derselben Zahl.
tip-tools = Wird es eng? Heben legt drei Steine beiseite, einmal pro Spiel.
tip-trio-ice = Jedes Trio schmilzt eine Eisschicht auf jedem freien Stein.
tip-trio-order = Sammle, was jeder Stand will, bevor seine Züge ablaufen.
tip-trio-chain = Ein angeketteter Stein wird frei, wenn seine Nachbarn weg sind.
tip-trio-face-down = Ein verdeckter Stein dreht sich um, wenn nichts auf ihm liegt.
tip-trio-wild = Die Wildblume ergänzt jedes Paar. Spare sie für den Notfall.
tip-trio-spare = Die letzten Steine einer Sorte gehen von selbst, auch zu zweit.
tip-trio-lock = Ein Schlüssel öffnet jedes Schloss seiner Form.
tip-trio-cloud = Nimm einen Wolkenstein auf gut Glück, oder vertreibe sie mit einem Trio.
tip-shelf = Gehobene Steine warten im Regal. Hole sie zurück, wenn sie passen.
rule-herd-1 = Schiebe ein Tier in seiner Reihe. Tiere fallen, volle Reihen laufen weg.
rule-herd-2 = Nach jedem Zug steigt eine Reihe. Halte die Herde unter dem Rand.
rule-herd-3 = Reihen laden Talente, eines je Tier. Ein Büffel braucht eine Reihe pro Feld.
by-hand-herd = Ziehe ein Tier seitwärts. Drücke die Leiste für ein Talent.
by-keys-herd = Pfeile wählen und schieben. Leertaste hebt und legt. S Talent, H Tipp, U zurück.
rule-blocks-1 = Bewege und drehe jedes Teil, bis es passt.
rule-blocks-2 = Volle Reihen gehen. Vier zugleich zählen am meisten. Bleib unter dem Rand.
rule-blocks-3 = Drehe ein T in eine Nische für einen Spin. Halten spart ein Teil auf.
by-hand-blocks =
    { $device ->
        [buttons] Nutze die Tasten. { $down } senkt ein Teil, { $drop } setzt es, { $hold } spart es auf.
       *[touch] Ziehen bewegt, Tippen dreht. Wische abwärts zum Fallen, aufwärts zum Halten.
    }
by-keys-blocks = { $left } und { $right } bewegen, { $down } senkt, { $drop } setzt. { $cw }, { $ccw } und { $flip } drehen. { $hold } hält. { $restart } startet neu.
rule-gems-1 = Tausche zwei Nachbarn und reihe drei oder mehr einer Farbe auf.
rule-gems-2 = Vier geben einen Strahler, eine Ecke eine Bombe, fünf ein Prisma. Kombiniere sie.
rule-gems-3 = In Leveln: Reihen auf Eis und neben Steinen brechen beides.
by-hand-gems = Ziehe ein Juwel zum Nachbarn, oder tippe beide an.
by-keys-gems = Pfeile bewegen. Leertaste wählt, ein Pfeil tauscht. H Tipp, U zurück.
rule-trio-1 = Nimm einen Stein, auf dem nichts liegt. Er kommt in die Ablage.
rule-trio-2 = Drei Gleiche gehen. Sieben Steine füllen die Ablage, und du verlierst.
rule-trio-3 = Jedes Spiel ist lösbar. Heben und Mischen helfen je einmal.
by-hand-trio = Tippe auf einen hellen Stein.
by-keys-trio = Pfeile wählen, Leertaste nimmt. L hebt, S mischt, H Tipp, U zurück.
rule-hex-1 = Lege eines der drei Teile auf die Wabe. Sie drehen sich nie.
rule-hex-2 = Eine volle Linie geht, in jeder der drei Richtungen.
rule-hex-3 = Das Spiel endet, wenn kein Teil passt.
by-hand-hex = Ziehe ein Teil, oder tippe es und dann seinen Platz an.
by-keys-hex = Pfeile wählen und bewegen. Leertaste hebt und legt. H Tipp, U zurück.

## Gems' levels

level-gems-first-sparkle = Erstes Funkeln
level-gems-seeing-red = Rot sehen
level-gems-sun-and-sea = Sonne und Meer
level-gems-arrows-ready = Pfeile bereit
level-gems-diamond-cut = Diamantschliff
level-gems-thin-ice = Dünnes Eis
level-gems-frozen-river = Eisfluss
level-gems-short-fuses = Kurze Lunte
level-gems-snow-cross = Schneekreuz
level-gems-frosted-frame = Eisrahmen
level-gems-pebbles = Kiesel
level-gems-stone-wall = Steinmauer
level-gems-rainbow-maker = Regenbogen
level-gems-heart-of-ice = Herz aus Eis
level-gems-the-cairn = Steinmännchen
level-gems-thick-ice = Dickes Eis
level-gems-the-doughnut = Der Kringel
level-gems-crossed-arrows = Pfeilkreuz
level-gems-stepping-stones = Trittsteine
level-gems-cold-floor = Kalter Boden
level-gems-twin-towers = Zwei Türme
level-gems-chequered-frost = Frostkaro
level-gems-buried-bombs = Blindgänger
level-gems-the-hourglass = Die Sanduhr
level-gems-four-corners = Vier Ecken
level-gems-under-the-rocks = Unter Felsen
level-gems-the-butterfly = Schmetterling
level-gems-icicles = Eiszapfen
level-gems-the-pillars = Die Säulen
level-gems-bullseye = Volltreffer
level-gems-two-prisms = Zwei Prismen
level-gems-the-staircase = Die Treppe
level-gems-rockfall = Steinschlag
level-gems-the-sieve = Das Sieb
level-gems-frozen-moat = Eisgraben
level-gems-the-toadstool = Fliegenpilz
level-gems-split-cavern = Geteilte Höhle
level-gems-the-quarry = Steinbruch
level-gems-snowflake = Schneeflocke
level-gems-the-crown = Die Krone
level-gems-arrow-slits = Schießscharten
level-gems-the-fish = Der Fisch
level-gems-glacier = Gletscher
level-gems-stone-circle = Steinkreis
level-gems-the-bridge = Die Brücke
level-gems-full-spectrum = Alle Farben
level-gems-the-vault = Der Tresor
level-gems-pine-in-snow = Tanne im Schnee
level-gems-outposts = Vorposten
level-gems-black-ice = Glatteis
level-gems-the-keyhole = Schlüsselloch
level-gems-gravel-pit = Kiesgrube
level-gems-the-waterfall = Wasserfall
level-gems-powder-keg = Pulverfass
level-gems-the-spiral = Die Spirale
level-gems-four-rooms = Vier Kammern
level-gems-permafrost = Dauerfrost
level-gems-the-mask = Die Maske
level-gems-whiteout = Schneesturm
level-gems-heart-of-the-grotto = Herz der Grotte
level-gems-better-together = Besser zu zweit
level-gems-puddles = Pfützen
level-gems-skate-marks = Kufenspuren
level-gems-snowman = Schneemann
level-gems-the-first-link = Das erste Glied
level-gems-chain-fence = Kettenzaun
level-gems-locked-away = Weggesperrt
level-gems-the-anchor = Der Anker
level-gems-cold-irons = Kaltes Eisen
level-gems-mine-shaft = Der Schacht
level-gems-portcullis = Fallgitter
level-gems-the-winch = Die Winde
level-gems-loose-rocks = Loses Geröll
level-gems-ball-and-chain = Kugel und Kette
level-gems-four-square = Im Quadrat
level-gems-lamplight = Lampenschein
level-gems-night-flight = Nachtflug
level-gems-airlift = Luftbrücke
level-gems-cobwebs = Spinnweben
level-gems-wing-beat = Flügelschlag
level-gems-the-lantern-tree = Laternenbaum
level-gems-first-delivery = Erste Lieferung
level-gems-iron-bands = Eisenbänder
level-gems-stacked-high = Hoch gestapelt
level-gems-powder-store = Pulverkammer
level-gems-cold-storage = Kühlhaus
level-gems-loading-bay = Laderampe
level-gems-the-strongroom = Schatzkammer
level-gems-two-caves = Zwei Höhlen
level-gems-loft-and-cellar = Dach und Keller
level-gems-the-crawlway = Kriechgang
level-gems-first-find = Erster Fund
level-gems-deep-time = Urzeit
level-gems-crated-up = Verpackt
level-gems-strata = Schichten
level-gems-sidestep = Zur Seite
level-gems-the-funnel = Der Trichter
level-gems-the-great-ammonite = Großer Ammonit
level-gems-twice-over = Gleich zweimal
level-gems-a-patch-of-moss = Ein Fleck Moos
level-gems-rising-damp = Feuchte Wände
level-gems-weeding = Jäten
level-gems-overgrown = Überwuchert
level-gems-green-bones = Grüne Knochen
level-gems-peat-bog = Torfmoor
level-gems-the-old-stump = Alter Stumpf
level-gems-free-samples = Gratisproben
level-gems-gravel-chute = Kiesrutsche
level-gems-the-museum = Das Museum
level-gems-the-hatchery = Brutkasten
level-gems-the-boiler = Der Kessel
level-gems-rust-and-moss = Rost und Moos
level-gems-the-great-engine = Große Maschine
level-gems-through-the-gate = Durch das Tor
level-gems-crossed-paths = Kreuzwege
level-gems-three-storeys = Drei Etagen
level-gems-short-cut = Abkürzung
level-gems-supply-line = Nachschub
level-gems-moonlit-maze = Mondlabyrinth
level-gems-full-moon = Vollmond

## Trio's levels

level-trio-nine-tiles = Neun Steine
level-trio-little-hill = Kleiner Hügel
level-trio-the-plus = Das Plus
level-trio-stepping-stones = Trittsteine
level-trio-watering-can = Gießkanne
level-trio-wheelbarrow = Schubkarre
level-trio-first-frost = Erster Frost
level-trio-icicles = Eiszapfen
level-trio-snowman = Schneemann
level-trio-frozen-pond = Eisteich
level-trio-snowflake = Schneeflocke
level-trio-first-order = Erster Auftrag
level-trio-fruit-basket = Obstkorb
level-trio-pair-of-scales = Waage
level-trio-ice-cream = Eistüte
level-trio-market-stall = Marktstand
level-trio-first-chain = Erste Kette
level-trio-trellis = Spalier
level-trio-old-well = Alter Brunnen
level-trio-garden-swing = Schaukel
level-trio-ivy-tower = Efeuturm
level-trio-first-mist = Erster Nebel
level-trio-fern = Farn
level-trio-fox = Fuchs
level-trio-lantern = Laterne
level-trio-stag = Hirsch
level-trio-first-bloom = Erste Blüte
level-trio-posy = Sträußchen
level-trio-beehive = Bienenstock
level-trio-dragonfly = Libelle
level-trio-sunflower = Sonnenblume
level-trio-first-key = Erster Schlüssel
level-trio-toolbox = Werkzeugkiste
level-trio-two-doors = Zwei Türen
level-trio-treasure-chest = Schatztruhe
level-trio-potting-bench = Pflanztisch
level-trio-garden-shed = Gartenhaus
level-trio-first-cloud = Erste Wolke
level-trio-kite = Drachen
level-trio-flock-of-sheep = Schafe am Hang
level-trio-hot-air-balloon = Heißluftballon
level-trio-windmill = Windmühle
level-trio-above-the-clouds = Über den Wolken
level-trio-heart = Herz
level-trio-arrow = Pfeil
level-trio-ring = Ring
level-trio-toadstool = Fliegenpilz
level-trio-fish = Fisch
level-trio-cottage = Häuschen
level-trio-crescent-moon = Mondsichel
level-trio-teacup = Teetasse
level-trio-pine-tree = Tanne
level-trio-key = Schlüssel
level-trio-sailing-boat = Segelboot
level-trio-butterfly = Schmetterling
level-trio-umbrella = Regenschirm
level-trio-duck = Ente
level-trio-bell = Glocke
level-trio-apple = Apfel
level-trio-star = Stern
level-trio-snail = Schnecke
level-trio-tulip = Tulpe
level-trio-anchor = Anker
level-trio-cat = Katze
level-trio-hourglass = Sanduhr
level-trio-rabbit = Hase
level-trio-crown = Krone
level-trio-bridge = Brücke
level-trio-turtle = Schildkröte
level-trio-rocket = Rakete
level-trio-owl = Eule
level-trio-four-leaf-clover = Glücksklee
level-trio-elephant = Elefant
level-trio-crab = Krabbe
level-trio-lighthouse = Leuchtturm
level-trio-whale = Wal
level-trio-castle = Burg
level-trio-maze = Irrgarten
level-trio-great-oak = Alte Eiche
level-trio-the-summit = Der Gipfel

## Herd's levels

level-herd-mind-the-gap = Mut zur Lücke
level-herd-make-room = Platz da
level-herd-double-drop = Doppelter Fall
level-herd-one-after-another = Der Reihe nach
level-herd-pull-the-prop = Stütze weg
level-herd-zebras-stretch = Langes Zebra
level-herd-a-trail-of-eggs = Eierspur
level-herd-deer-divided = Geteilter Hirsch
level-herd-small-fry = Kleinvieh
level-herd-landslide = Erdrutsch
level-herd-the-slim-elephant = Schlanker Elefant
level-herd-the-hungry-lion = Hungriger Löwe
level-herd-the-stubborn-calf = Stures Kalb
level-herd-cold-comfort = Kalter Trost
level-herd-traffic-jam = Stau
level-herd-stripes-in-waiting = Streifen warten
level-herd-eggs-to-the-end = Eier bis zuletzt
level-herd-wear-it-down = Steter Tropfen
level-herd-through-the-crack = Durch den Spalt
level-herd-three-storeys = Drei Etagen
level-herd-choose-the-prey = Wähle die Beute
level-herd-squeeze-through = Durchquetschen
level-herd-avalanche = Lawine
level-herd-bear-and-buffalo = Bär und Büffel
level-herd-the-long-way-round = Der Umweg
level-herd-shrink-and-stretch = Kurz und lang
level-herd-the-old-bull = Der alte Bulle
level-herd-split-and-lay = Teilen und legen
level-herd-held-breath = Atempause
level-herd-the-great-migration = Große Wanderung
level-herd-five-lanterns = Fünf Laternen
level-herd-the-chimney = Der Kamin
level-herd-the-staircase = Die Treppe
level-herd-odd-ones-out = Außenseiter
level-herd-two-hills = Zwei Hügel
level-herd-the-arch = Der Bogen
level-herd-back-to-the-rope = Zurück ans Seil
level-herd-heavy-going = Schwere Kost
level-herd-until-daybreak = Bis zum Morgen
level-herd-stripes-to-the-rescue = Streifen helfen
level-herd-eyes-in-the-grass = Augen im Gras
level-herd-three-zebras = Drei Zebras
level-herd-deer-in-the-cellar = Hirsch im Keller
level-herd-lions-on-the-roof = Löwen am Dach
level-herd-egg-hunt = Eiersuche
level-herd-twice-the-deer = Doppelte Hirsche
level-herd-two-by-two = Zwei und zwei
level-herd-the-big-sleepers = Langschläfer
level-herd-loose-the-calf = Lass das Kalb frei
level-herd-top-of-the-heap = Ganz oben
level-herd-late-arrival = Nachzügler
level-herd-mother-and-calf = Kuh und Kalb
level-herd-a-hard-frost = Harter Frost
level-herd-lord-of-the-ridge = Herr des Kamms
level-herd-the-river-bank = Das Ufer
level-herd-the-narrows = Die Enge
level-herd-stripes-at-the-ford = Streifen an der Furt
level-herd-stranded = Gestrandet
level-herd-roll-call = Appell
level-herd-the-far-shore = Das andere Ufer

## Hex's levels

level-hex-the-last-gap = Die letzte Lücke
level-hex-crossroads = Kreuzung
level-hex-two-by-two = Zwei und zwei
level-hex-lay-the-ground = Grundstein
level-hex-three-ways-at-once = Drei auf einmal
level-hex-straight-and-narrow = Schnurgerade
level-hex-the-odd-one-out = Außenseiter
level-hex-hook-and-eye = Haken und Öse
level-hex-cross-and-cross-again = Kreuz und quer
level-hex-hat-trick = Hattrick
level-hex-tight-quarters = Enge Kammer
level-hex-four-at-a-stroke = Vier auf einen Streich
level-hex-clear-then-build = Räumen, dann bauen
level-hex-clusters = Trauben
level-hex-patience = Geduld
level-hex-the-wide-comb = Die große Wabe
level-hex-three-arcs = Drei Bögen
level-hex-girders = Träger
level-hex-false-friend = Falscher Freund
level-hex-rising-scale = Tonleiter
level-hex-long-reach = Langer Arm
level-hex-wait-for-the-fourth = Warte aufs vierte
level-hex-countdown = Countdown
level-hex-ebb-and-flow = Ebbe und Flut
level-hex-five-lines = Fünf Linien
level-hex-little-big-cross = Kleines Großkreuz
level-hex-triple-crossing = Dreifachkreuz
level-hex-hold-back = Zurückhaltung
level-hex-full-house = Volles Haus
level-hex-busy-morning = Emsiger Morgen
level-hex-daisy-chain = Blumenkranz
level-hex-spring-cleaning = Frühjahrsputz
level-hex-first-honey = Erster Honig
level-hex-corner-shop = Eckladen
level-hex-sweetheart = Schatz
level-hex-the-last-drop = Letzter Tropfen
level-hex-under-the-lid = Unterm Deckel
level-hex-the-great-harvest = Große Ernte
level-hex-first-thorns = Erste Dornen
level-hex-over-the-hedge = Über die Hecke
level-hex-needlework = Nadelarbeit
level-hex-thorn-in-the-side = Dorn im Auge
level-hex-rose-arbour = Rosenlaube
level-hex-the-briar-patch = Dorngestrüpp
level-hex-soft-wax = Weiches Wachs
level-hex-candlelight = Kerzenschein
level-hex-sealed-jars = Volle Gläser
level-hex-the-wax-wall = Die Wachswand
level-hex-drip-by-drip = Tropfenweise
level-hex-the-great-seal = Das große Siegel
level-hex-the-hollow-tree = Hohler Baum
level-hex-butterfly = Schmetterling
level-hex-wishing-star = Sternschnuppe
level-hex-hourglass = Sanduhr
level-hex-two-islands = Zwei Inseln
level-hex-snowflake = Schneeflocke
level-hex-wake-up = Aufwachen
level-hex-window-seats = Fensterplätze
level-hex-breakfast-in-bed = Frühstück im Bett
level-hex-twins = Zwillinge
level-hex-the-cradle = Die Wiege
level-hex-full-nursery = Volle Stube
level-hex-her-majesty = Ihre Majestät
level-hex-tea-for-the-queen = Tee bei Hofe
level-hex-the-royal-round = Rundgang
level-hex-on-the-ramparts = Auf den Zinnen
level-hex-the-royal-visit = Hoher Besuch
level-hex-the-crown-jewels = Kronjuwelen
level-hex-coronation = Krönung
level-hex-the-queens-cell = Weiselzelle

## Blocks' levels

level-blocks-a-perfect-fit = Passt genau
level-blocks-two-to-go = Noch zwei
level-blocks-the-long-one = Das Lange
level-blocks-back-to-back = Schlag auf Schlag
level-blocks-zigzag = Zickzack
level-blocks-under-the-ledge = Unterm Sims
level-blocks-tuck-and-cover = Zudecken
level-blocks-first-spin = Erster Spin
level-blocks-spin-double = Doppel-Spin
level-blocks-three-in-the-box = Drei im Kasten
level-blocks-screw-it-in = Eindrehen
level-blocks-build-the-roof = Bau das Dach
level-blocks-squares-and-bars = Quadrate, Stäbe
level-blocks-slide-home = Heimrutschen
level-blocks-flat-pack = Bausatz
level-blocks-spin-triple = Dreifach-Spin
level-blocks-snake-charmer = Schlangentanz
level-blocks-all-tees = Lauter T
level-blocks-prepare-the-slot = Die Nische
level-blocks-two-tucks = Zweimal drunter
level-blocks-hook-turn = Haken schlagen
level-blocks-finish-the-tower = Der Turm
level-blocks-elbows = Ellenbogen
level-blocks-from-the-ground-up = Von Grund auf
level-blocks-twist-in-the-tale = Die Wendung
level-blocks-tall-order = Hohe Kunst
level-blocks-tuck-and-twist = Drunter, drehen
level-blocks-triple-from-parts = Dreier aus Teilen
level-blocks-five-easy-pieces = Fünf leichte Teile
level-blocks-all-at-once = Alles auf einmal
level-blocks-save-it-for-later = Für später
level-blocks-change-places = Platztausch
level-blocks-in-the-pocket = In der Tasche
level-blocks-odd-one-out = Außenseiter
level-blocks-the-long-wait = Langes Warten
level-blocks-full-moon = Vollmond
level-blocks-keep-the-tee = Behalte das T
level-blocks-one-row-or-two = Eine oder zwei
level-blocks-comets-tail = Kometenschweif
level-blocks-topsoil = Mutterboden
level-blocks-down-the-stairs = Treppab
level-blocks-lift-the-lid = Deckel ab
level-blocks-twin-shafts = Zwei Schächte
level-blocks-buried-gold = Vergrabenes Gold
level-blocks-wormholes = Wurmlöcher
level-blocks-bedrock = Grundgestein
level-blocks-first-sparks = Erste Funken
level-blocks-the-chimney = Der Kamin
level-blocks-light-the-fuse = Zünde die Lunte
level-blocks-the-wide-road = Breite Straße
level-blocks-stepping-stones = Trittsteine
level-blocks-the-funnel = Der Trichter
level-blocks-meteor-storm = Meteorsturm
level-blocks-first-light = Erstes Licht
level-blocks-the-sextant = Der Sextant
level-blocks-the-telescope = Das Fernrohr
level-blocks-star-chart = Sternkarte
level-blocks-half-the-sky = Der halbe Himmel
level-blocks-the-great-dome = Große Kuppel
level-blocks-clean-sweep = Reiner Tisch

## Names in the semantic tree

cell-place = Reihe { $row }, Spalte { $column }
cell-empty = Leer
cell-filled = Gefüllt
cell-tray = Ablage, Platz { $count }
time-line = Gezeigter Zug
hex-piece =
    { $count ->
        [one] Ein Teil aus einer Zelle
       *[other] Ein Teil aus { $count } Zellen
    }
herd-cell-part = { $animal }, { $part } von { $length }
herd-cell-wanted = { $animal }, gesucht
herd-cell-roped = { $animal }, angeseilt
herd-cell-river = Fluss
herd-cell-next = Nächste Reihe, Spalte { $count }
blocks-piece = { $shape }-Teil
blocks-preview = Vorschau { $count }
blocks-cell-falling = Fallendes { $shape }-Teil
blocks-cell-ghost = Leer, hier landet das Teil
blocks-cell-garbage = Geröll
gems-red = Rot
gems-orange = Orange
gems-yellow = Gelb
gems-green = Grün
gems-blue = Blau
gems-purple = Lila
gems-white = Weiß
gems-gem = Juwel in { $color }
gems-row-blaster = Zeilenstrahler in { $color }
gems-column-blaster = Spaltenstrahler in { $color }
gems-bomb = Bombe in { $color }
gems-prism = Prisma
gems-stone = Stein
gems-on-ice = { $gem }, auf Eis
gems-on-thick-ice = { $gem }, auf dickem Eis
gems-moth = Falter in { $color }
gems-any-color = jeder Farbe
gems-fossil = Fossil
gems-crate =
    { $count ->
        [one] Kiste, noch ein Treffer
       *[other] Kiste, noch { $count } Treffer
    }
gems-chained = { $gem }, angekettet
gems-over-exit = { $gem }, über einem Ausgang
gems-over-portal = { $gem }, über Tor { $count }
gems-under-portal = { $gem }, unter Tor { $count }
gems-under-moth = { $gem }, unter dem Falter, der zeigt, dass Quadrate zählen
gems-under-dispenser =
    { $wait ->
        [0] { $gem }, unter einem Spender: { $gift }, noch { $count }, bereit
        [one] { $gem }, unter einem Spender: { $gift }, noch { $count }, bereit nach einem Zug
       *[other] { $gem }, unter einem Spender: { $gift }, noch { $count }, bereit nach { $wait } Zügen
    }
trio-heap-place = Ebene { $layer }, Reihe { $row }, Spalte { $column }
trio-shelf-place = Regal { $count }
trio-hidden = Verborgen
trio-wild = Wildblume
trio-mark-ice =
    { $count ->
        [one] { $subject }, unter 1 Eisschicht
       *[other] { $subject }, unter { $count } Eisschichten
    }
trio-mark-chain =
    { $count ->
        [one] { $subject }, an 1 Stein gekettet
       *[other] { $subject }, an { $count } Steine gekettet
    }
trio-mark-face-down = Verdeckt
trio-mark-cloud = Unter einer Wolke
trio-mark-key =
    { $count ->
        [0] { $subject }, mit dem runden Schlüssel
        [1] { $subject }, mit dem eckigen Schlüssel
       *[other] { $subject }, mit dem Herzschlüssel
    }
trio-mark-lock =
    { $count ->
        [0] { $subject }, hinter einem runden Schloss
        [1] { $subject }, hinter einem eckigen Schloss
       *[other] { $subject }, hinter einem Herzschloss
    }
trio-order = Auftrag: { $subject }
trio-order-needs = Gesuchte Steine: { $count }. Übrige Züge: { $takes }
trio-order-filled = Erfüllt
trio-numbered = { $drawing } { $count }
trio-strawberry = Erdbeere
trio-clover = Klee
trio-lemon = Zitrone
trio-grapes = Trauben
trio-carrot = Möhre
trio-butterfly = Schmetterling
trio-acorn = Eichel
trio-mushroom = Pilz
trio-bee = Biene
trio-daisy = Gänseblümchen
trio-watermelon = Melone
trio-snail = Schnecke
trio-tulip = Tulpe
trio-feather = Feder
trio-pear = Birne
trio-ladybird = Marienkäfer
trio-maple = Ahornblatt
trio-aubergine = Aubergine
trio-cherries = Kirschen
trio-corn = Mais

## Opponents

ladder = Wähle den Gegner
ladder-for-bot = Gegner für den Bot
ladder-card = { $name }: { $status }
ladder-card-beaten = { $name }: besiegt, { $status }
ladder-pace = { $pace } Teile/s
ladder-in-progress = Läuft
ladder-assisted = Mit Hilfe
ladder-next = Dran
next-opponent = Nächster Gegner
rematch = Revanche
against-opponent = Gegen { $name }
opponent-is-thinking = { $name } überlegt …
opponent-guest = Gast
opponent-chick = Küken
opponent-chick-style = Langsam, räumt, was geht
opponent-deer = Hirsch
opponent-deer-style = Stapelt flach und ordentlich
opponent-mole = Maulwurf
opponent-mole-style = Gräbt alles wieder aus
opponent-zebra = Zebra
opponent-zebra-style = Baut hoch, dann eine Kombo
opponent-buffalo = Büffel
opponent-buffalo-style = Wartet auf vier Reihen
opponent-ostrich = Strauß
opponent-ostrich-style = Schnell und etwas sorglos
opponent-bear = Bär
opponent-bear-style = Zäh und unermüdlich
opponent-elephant = Elefant
opponent-elephant-style = Vier Reihen, immer wieder
opponent-lion = Löwe
opponent-lion-style = Jagt nach Spins
opponent-owl = Eule
opponent-owl-style = Der Coach selbst, fehlerlos
blocks-you = Du
blocks-rounds = Runden
blocks-sent = Gesendet
blocks-rows-sent = { $count } gesendet
blocks-rows-cancelled = { $count } abgewehrt
blocks-round-won = Runde gewonnen!
blocks-round-lost = Runde verloren
blocks-match-won = Sieg!
blocks-match-lost = Duell verloren
blocks-round-next = Gleich: Runde { $count }
blocks-decider-next = Runde { $count } entscheidet
blocks-own-meter = Reihen auf dem Weg zu dir
blocks-own-rounds = Deine gewonnenen Runden
blocks-its-meter = Reihen auf dem Weg zu { $name }
blocks-its-rounds = Gewonnene Runden von { $name }
blocks-its-well = Schacht von { $name }
blocks-stack-height =
    { $count ->
        [one] 1 Reihe hoch
       *[other] { $count } Reihen hoch
    }
blocks-mood-idle = Ruhig
blocks-mood-pleased = Zufrieden
blocks-mood-hit = Erschüttert
blocks-mood-worried = Besorgt
blocks-mood-won = Siegesfroh
blocks-mood-lost = Geknickt
tip-incoming = Rote Reihen steigen, wenn dein Teil nichts räumt. Ein Angriff wehrt sie ab.

## Today

calendar = Kalender
calendar-note = Jeder frühere Tag ist spielbar. Für die Serie zählt nur heute.
calendar-day = { $day }: { $count } von 5 gewonnen
month-of-year =
    { $month ->
        [1] Januar { $year }
        [2] Februar { $year }
        [3] März { $year }
        [4] April { $year }
        [5] Mai { $year }
        [6] Juni { $year }
        [7] Juli { $year }
        [8] August { $year }
        [9] September { $year }
        [10] Oktober { $year }
        [11] November { $year }
       *[12] Dezember { $year }
    }
weekday =
    { $count ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
past-day = Nicht heute, also nicht für die Serie
streak-none = Ein Sieg beginnt deine Serie
streak-to-keep = Ein Sieg setzt Tag { $count } fort
par-moves = Par { $count } Züge
par-points = Par { $result } Punkte
par-and-moves = { $par } · { $count } gespielt
on-par = Genau Par
moves-under-par = { $count } unter Par
moves-over-par = { $count } über Par
points-above-par = { $count } Punkte über Par
points-below-par = { $count } Punkte unter Par
won-with-help = Mit Hilfe gewonnen
next-challenge = Nächste Aufgabe
all-challenges = Alle fünf
task-great-trek = Großer Treck
task-stripes = Streifen
task-heavyweights = Schwergewichte
task-ford = Die Furt
task-old-bull = Alter Bulle
task-party-tricks = Kunststücke
task-small-fry = Kleinvieh
task-deep-dig = Tiefbau
task-burrow = Höhlengang
task-shafts = Schächte
task-sponge = Schwamm
task-empty-handed = Ohne Halten
task-skyline = Skyline
task-crooked-bag = Krumme Teile
task-harvest = Ernte
task-thaw = Tauwetter
task-quarry = Steinbruch
task-jailbreak = Ausbruch
task-cargo = Fracht
task-weeding = Jäten
task-relics = Relikte
task-haystack = Heuhaufen
task-picnic = Picknick
task-cold-snap = Kälteeinbruch
task-ivy = Efeu
task-morning-mist = Morgennebel
task-lucky-clover = Glücksklee
task-lock-and-key = Schloss und Riegel
task-busy-hive = Emsiger Stock
task-spring-clean = Frühjahrsputz
task-honey-pots = Honigtöpfe
task-candle-wax = Kerzenwachs
task-brambles = Brombeeren
task-sleepyheads = Schlafmützen
task-royal-walk = Hofspaziergang

## Rated puzzles

rating = Wertung
rated-puzzle = Rätsel { $count }
your-rating = Deine Wertung: { $count }
rating-changed = Wertung { $count } ({ $change })
not-rated = Nur der erste Versuch zählt
next-puzzle = Nächstes Rätsel
give-up-puzzle = Aufgeben
one-moment = Einen Moment
making-puzzle = Dein Rätsel entsteht gerade.
coach-solution = Es ist lösbar. Sieh, wie.

## Ghosts

race = Rennen
race-title = Gegen einen Geist
race-this = Als Rennen
race-best = Dein Rekord
race-best-about = { $result }, gleiche Verteilung
race-no-best = Beende erst ein Spiel ohne Hilfe
race-bot-about = An guten Tagen { $result }
bot-bronze = Bronze-Bot
bot-silver = Silber-Bot
bot-gold = Gold-Bot
bot-diamond = Diamant-Bot
bot-warming-up = Der Bot spielt seine Partie.
ghost-friend = Freund
ghost-own = Du, früher
lead-level = Gleichauf
points-ahead = { $result } vorn
points-behind = { $result } zurück
seconds-ahead = { $result } s vorn
seconds-behind = { $result } s zurück
split = Bei { $count }: { $lead }
split-at = Gewonnene oder verlorene Sekunden bei { $count } Reihen
blocks-fault-title = Finesse
blocks-fault =
    { $count ->
        [one] 1 Taste statt { $needed }
       *[other] { $count } Tasten statt { $needed }
    }
blocks-wasted = Zu viel

## Sharing

share-message = Fordere heraus
share-picture = Bild
share-qr-code = QR-Code
share-link = Replay-Link
share-scan = Richte eine Handykamera darauf, um dasselbe zu spielen.
share-scan-and-paste = Scanne das, kopiere den Text und drücke „Einfügen“ in Clearing.
share-heading = Clearing · { $title }
share-dare = Schaffst du mehr?
share-invite = Spiele dieselbe Verteilung:
share-so-far = Bisher { turn-count }
share-aided = { $outcome }, mit Hilfe
share-day = { $won } von 5 gewonnen, { $par } mit Par
share-challenge = Herausforderung
share-claim = Dein Freund meldet
share-claim-aided = Dein Freund meldet, mit Hilfe
share-claim-unproven = Ein Replay-Link wäre der Beweis, mit Geist zum Rennen.
share-no-claim = Spiele dieselbe Verteilung wie dein Freund.

## What is earned

your-clearing = Deine Lichtung
tab-growth = Wachstum
achievements = Erfolge
tab-styles = Stile
scenes = Szenen
across-games = Über alle Spiele
star-total =
    { $count ->
        [one] 1 Stern
       *[other] { $count } Sterne
    }
medal-total =
    { $count ->
        [one] 1 Medaille
       *[other] { $count } Medaillen
    }
achievement-total =
    { $count ->
        [one] 1 Erfolg
       *[other] { $count } Erfolge
    }
things-come = { $count } von { $total } sind da
thing-next = { $name }: noch { $count }
things-all-come = Alle sind da
style-locked = { $name }: braucht { $need }
feats-note = Ein Kunststück zählt am Spielende: in einem normalen Spiel, ohne Hilfe.
achievements-note = Diese zählen nur ohne Zurück und Tipps.
news-achievement = Erfolg: { $name }
news-style = Neuer Stil: { $name }
news-thing = Neu auf der Lichtung: { $name }
news-and-more = { $news } +{ $count }
style-meadow = Wiese
style-harvest = Ernte
style-winter = Winter
style-lanterns = Laternen
style-sunset = Palmen
style-usual = Üblich
style-critters = Tierchen
style-quilt = Flicken
style-fruit = Obst
style-sea = Meer
style-wood = Holz
style-china = Porzellan
style-biscuits = Kekse
style-glass = Buntglas
thing-rainbow = Regenbogen
thing-balloon = Ballon
thing-kite = Drachen
thing-windmill = Windmühle
thing-observatory = Sternwarte
thing-treehouse = Baumhaus
thing-maple = Ahorn
thing-blossom-tree = Blütenbaum
thing-apple-tree = Apfelbaum
thing-cottage = Häuschen
thing-cave = Kristallhöhle
thing-giraffe = Giraffe
thing-tent = Zelt
thing-birdhouse = Vogelhaus
thing-lantern = Laterne
thing-mushroom-house = Pilzhaus
thing-well = Brunnen
thing-beehive = Bienenstock
thing-stall = Obststand
thing-pond = Teich
thing-sheep = Schaf
thing-elephant = Elefant
thing-fountain = Fontäne
thing-boat = Segelboot
thing-flamingo = Flamingo
thing-swan = Schwan
thing-ducks = Enten
thing-zebra = Zebra
thing-rose-arch = Rosenbogen
thing-ostrich = Strauß
thing-deer = Hirsch
thing-frog = Frosch
thing-owl = Eule
thing-lion = Löwe
thing-bench = Bank
thing-fox = Fuchs
thing-peacock = Pfau
thing-sunflowers = Sonnenblumen
thing-rabbit = Hase
thing-crystals = Kristalle
thing-bear = Bär
thing-tortoise = Schildkröte
thing-tulips = Tulpen
thing-squirrel = Eichhörnchen
thing-toadstools = Fliegenpilze
thing-hedgehog = Igel
thing-snail = Schnecke
thing-lavender = Lavendel
thing-butterflies = Schmetterlinge

## Achievements

achievement-hat-trick = Hattrick
achievement-hat-trick-how = Räume drei Reihen mit einem Zug
achievement-stampede = Stampede
achievement-stampede-how = Räume fünf Reihen mit einem Zug
achievement-steady-stream = Steter Strom
achievement-steady-stream-how = Räume mit acht Zügen in Folge je eine Reihe
achievement-empty-pen = Leerer Pferch
achievement-empty-pen-how = Leere den Pferch mit einem Zug
achievement-close-call = Um ein Haar
achievement-close-call-how = Komm aus vollem Pferch ohne Talent auf sieben freie Reihen
achievement-bare-hands = Bloße Hände
achievement-bare-hands-how = Hole 5.000 Punkte vor dem ersten Talent
achievement-four-rows = Vier Reihen
achievement-four-rows-how = Räume vier Reihen mit einem Teil
achievement-twist = Dreher
achievement-twist-how = Räume zwei Reihen mit einem Spin
achievement-corkscrew = Korkenzieher
achievement-corkscrew-how = Räume drei Reihen mit einem Spin
achievement-back-to-back = Schlag auf Schlag
achievement-back-to-back-how = Räume sechsmal in Folge vier Reihen oder per Spin
achievement-chain = Kette
achievement-chain-how = Räume mit sechs Teilen in Folge
achievement-clean-sweep = Reiner Tisch
achievement-clean-sweep-how = Leere den Schacht
achievement-jeweller = Juwelier
achievement-jeweller-how = Mache mit vier Zügen in Folge je ein Extra
achievement-matchmaker = Kuppler
achievement-matchmaker-how = Tausche in einem Spiel dreimal zwei Extras
achievement-light-show = Lichtshow
achievement-light-show-how = Tausche ein Prisma mit einem anderen Extra
achievement-double-rainbow = Doppelter Regenbogen
achievement-double-rainbow-how = Tausche zwei Prismen
achievement-hoard = Hort
achievement-hoard-how = Habe fünf Extras zugleich auf dem Brett
achievement-prism-cutter = Prismenschleifer
achievement-prism-cutter-how = Mache in einem Spiel drei Prismen, jedes direkt per Tausch
achievement-no-tools = Ohne Werkzeug
achievement-no-tools-how = Gewinne ohne Werkzeug
achievement-full-bloom = Volle Blüte
achievement-full-bloom-how = Halte eine Kombo über 16 Trios
achievement-tidy-tray = Saubere Ablage
achievement-tidy-tray-how = Leere die Ablage zehnmal in einem Spiel
achievement-light-touch = Leichte Hand
achievement-light-touch-how = Mache 25 Trios in Folge mit höchstens vier wartenden Steinen
achievement-knife-edge = Messers Schneide
achievement-knife-edge-how = Mache drei Trios in Folge mit dem letzten freien Platz
achievement-free-climb = Freikletterer
achievement-free-climb-how = Gewinne Gipfel ohne Werkzeug
achievement-three-ways = Drei Wege
achievement-three-ways-how = Räume drei Linien mit einem Teil
achievement-starburst = Strahlenkranz
achievement-starburst-how = Räume fünf Linien mit einem Teil
achievement-honey-run = Honiglauf
achievement-honey-run-how = Räume mit sechs Teilen in Folge je eine Linie
achievement-double-dip = Doppelschlag
achievement-double-dip-how = Räume mit zwei Teilen in Folge je zwei Linien oder mehr
achievement-clean-comb = Saubere Wabe
achievement-clean-comb-how = Leere die Wabe
achievement-second-wind = Zweite Luft
achievement-second-wind-how = Bringe eine Wabe von zwei Dritteln auf ein Viertel
achievement-under-par = Unter Par
achievement-under-par-how = Sei in einer Tagesaufgabe besser als Par
achievement-perfect-day = Perfekter Tag
achievement-perfect-day-how = Schaffe Par in allen fünf Aufgaben eines Tages
achievement-photo-finish = Fotofinish
achievement-photo-finish-how = Schlage einen Geist oder einen Freund
achievement-perfect-chapter = Perfektes Kapitel
achievement-perfect-chapter-how = Hole drei Sterne in jedem Level eines Kapitels
achievement-all-rounder = Allrounder
achievement-all-rounder-how = Gewinne in allen fünf Spielen eine Medaille
achievement-golden = Goldig
achievement-golden-how = Gewinne eine Goldmedaille
achievement-flawless = Lupenrein
achievement-flawless-how = Gewinne eine Diamantmedaille
achievement-contender = Herausforderer
achievement-contender-how = Schlage im Duell den Büffel oder einen Stärkeren
achievement-champion = Champion
achievement-champion-how = Schlage im Duell die Eule
achievement-puzzler = Tüftler
achievement-puzzler-how = Erreiche in Elo-Rätseln eine Wertung von 1000
achievement-mastermind = Superhirn
achievement-mastermind-how = Erreiche in Elo-Rätseln eine Wertung von 1400

## For screen readers

say-board-keys = Tab wechselt zwischen Brett, Zügen und Tasten. 1 liest eine Reihe, 2 die Ablage, 3 die Ziele und 4 die Züge.
say-both = { $first }, { $second }
say-run = { $cell }, { $count }-mal
say-nothing = Hier gibt es das nicht
say-marked = Markierter Zug: { $move }
say-target = { $cell }, mögliches Ziel
say-picked =
    { $count ->
        [0] Dort gibt es keinen Zug
        [one] Aufgenommen, 1 mögliches Ziel
       *[other] Aufgenommen, { $count } mögliche Ziele
    }
say-put-back = Zurückgelegt
say-now-after =
    { $count ->
        [0] Wieder am Anfang
       *[other] Jetzt nach Zug { $count }
    }
say-points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
say-clears-rows =
    { $count ->
        [one] { $move }, räumt eine Reihe
       *[other] { $move }, räumt { $count } Reihen
    }
say-rows-cleared =
    { $count ->
        [0] Keine Reihe geräumt
        [one] 1 Reihe geräumt
       *[other] { $count } Reihen geräumt
    }
herd-say-left = { $animal } in Reihe { $row }, Spalte { $column }: { $count } nach links
herd-say-right = { $animal } in Reihe { $row }, Spalte { $column }: { $count } nach rechts
herd-say-skill = Talent: { $animal }, { $skill }
herd-say-moves-left = noch { turn-count }
herd-say-rows-free =
    { $count ->
        [one] 1 Reihe frei
       *[other] { $count } Reihen frei
    }
blocks-say-place =
    { $state ->
        [0] { $piece }, ungedreht, ab Spalte { $column }, bis Reihe { $row }
        [1] { $piece }, rechts gedreht, ab Spalte { $column }, bis Reihe { $row }
        [2] { $piece }, kopfüber, ab Spalte { $column }, bis Reihe { $row }
       *[3] { $piece }, links gedreht, ab Spalte { $column }, bis Reihe { $row }
    }
blocks-say-covers =
    { $count ->
        [one] { $move }, verdeckt eine Lücke
       *[other] { $move }, verdeckt { $count } Lücken
    }
blocks-say-next = jetzt ein { $shape }-Teil
gems-say-swap =
    { $way ->
        [right] { $gem } in Reihe { $row }, Spalte { $column }, mit { $other } rechts
        [left] { $gem } in Reihe { $row }, Spalte { $column }, mit { $other } links
        [up] { $gem } in Reihe { $row }, Spalte { $column }, mit { $other } darüber
       *[down] { $gem } in Reihe { $row }, Spalte { $column }, mit { $other } darunter
    }
gems-say-swaps-left = noch { turn-count }
trio-say-joins = { $move }, zu { $count } in der Ablage
trio-say-triple =
    { $count ->
        [one] Ein Trio, und 1 Platz frei
       *[other] Ein Trio, und { $count } Plätze frei
    }
trio-say-slots =
    { $count ->
        [one] 1 Platz frei
       *[other] { $count } Plätze frei
    }
hex-say-place = Teil { $count } ab Reihe { $row }, Spalte { $column }
hex-say-clears =
    { $count ->
        [one] { $move }, räumt eine Linie
       *[other] { $move }, räumt { $count } Linien
    }
hex-say-lines =
    { $count ->
        [0] Keine Linie geräumt
        [one] 1 Linie geräumt
       *[other] { $count } Linien geräumt
    }
hex-say-steps =
    { $way ->
        [down-left] { $count } links unten
        [down-right] { $count } rechts unten
        [left] { $count } links
       *[right] { $count } rechts
    }

## The page's own script

page-loading = Clearing lädt …
page-unsupported = Clearing braucht WebGPU oder WebGL2, und dieser Browser hat beides nicht.
page-unsupported-advice = Versuche einen aktuellen Chrome, Edge, Firefox oder Safari mit Hardwarebeschleunigung.
page-not-loaded = Clearing ließ sich nicht laden.
page-not-loaded-advice = Prüfe die Verbindung und versuche es erneut.
page-failed = Clearing kann nicht starten.
page-failed-advice = Starte den Browser neu, schalte die Hardwarebeschleunigung ein oder aktualisiere ihn und den Grafiktreiber.
page-saves-safe = Deine Spielstände sind unberührt.
page-retry = Nochmal
page-paste = Füge den Link oder Code hier ein:
page-copy = Kopiere das:
page-screen-reader = Mit Screenreader spielen
