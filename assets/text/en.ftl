## This language

language-name = English
# The beginnings of the tags that this file serves.
language-tags = en
number-group = ,
number-decimal = .
number-least-grouped = 1000
percent = { $count }%

## Everywhere

ok = OK
cancel = Cancel
close = Close
back = Back
next = Next
home = Home
play = Play
pause = Pause
undo = Undo
redo = Redo
share = Share
watch = Watch
moves = Moves
assisted = Assisted
game-and-mode = { $game } · { $mode }
best = Best { $result }
to-beat = To beat: { $result }
turn-count =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
combo =
    { $count ->
        [2] Double!
        [3] Triple!
        [4] Quadruple!
        [5] Amazing!
       *[other] Wild ×{ $count }!
    }

## Home

continue = Continue
records = Records
settings = Settings
paste-link = Paste
in-progress = Continue your game
mode-classic = Classic
mode-zen = Zen
mode-daily = Daily
earned = Earned
mode-today = Today
about-today = Five short challenges
mode-rated = Rated puzzles
about-rated = Endless, and always at your level

## Pause and result

paused = Paused
resume = Resume
new-game = New game
retry = Same deal
game-over = Game over
won = You did it!
play-again = Play again
new-best = New best!
beaten = You beat { $result }!
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-diamond = Diamond
medal-is-won = Won
medal-is-not-won = Not yet won
medal-endless = A game here counts once you start another.
medal-new = { $medal } medal!
medal-aim = { $medal } { $result }
medal-aim-reached = { $medal } reached
medal-aim-helped = No medal with help
medal-points-off = { $result } short of { $medal }
medal-seconds-off = { $result } seconds off { $medal }
medal-needs-finish = Finish in { $result } for { $medal }
medal-needs-no-help = Medals are for games without help
medal-all-won = You hold every medal here
assisted-result = Assisted: listed apart
taken-over-result = Taken over: listed apart
from-file-result = From a file: listed apart
solution-seen-result = Solution seen: listed apart
game-was-won = A won game
challenge-won = You won!
challenge-ahead = Ahead, with help
challenge-tied = A tie
challenge-lost = You lost this one
passed-with-help = Passed { $result }, but not unaided
tied-with = Tied with { $result }
daily-late = { $day }: too late for the streak
stars-capped = With help, two stars at most
stars-capped-solution = Solution seen today: two stars at most
star-needs-turns = { $stars } stars: win in { turn-count }
star-needs-score = { $stars } stars: score { $result }
streak = { $count }-day streak
out-of-time = Time's up
rescue-back = Go back
rescue-watch = Solution
out-of-moves = Out of moves
out-of-pieces = Out of pieces

## Replays and links

turn-of = Move { $turn } of { $last }
step-back = Earlier
step-forward = Later
take-over = Take over
take-over-short = Play on
shared-game = A shared game
shared-board = A shared board
shared-unplayed = Ready to play
try-to-beat = Try to beat it

## Records

games = Games
streak-days = Streak
recent-results = Latest scores
recent-times = Latest times: higher is faster
game-count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
day-today = Today
day-yesterday = Yesterday
day-of-month =
    { $month ->
        [1] Jan { $day }
        [2] Feb { $day }
        [3] Mar { $day }
        [4] Apr { $day }
        [5] May { $day }
        [6] Jun { $day }
        [7] Jul { $day }
        [8] Aug { $day }
        [9] Sep { $day }
        [10] Oct { $day }
        [11] Nov { $day }
       *[12] Dec { $day }
    }
list-best = Best
list-recent = Recent
list-unfinished = Unfinished
no-unfinished = Nothing is waiting. When a new game takes the place of one in progress, that one stays here.
drop = Drop
turns-assisted = { turn-count }, assisted
turns-won = Won in { turn-count }
turns-lost = Lost after { turn-count }
turns-tied = Tied in { turn-count }
day-assisted = Assisted · { $day }
no-games = Nothing here yet. Games that you finish are listed here, ready to watch.
stars = Stars
date-in-full = { day-of-month }, { $year }

## Settings

effects-volume = Sound
language = Language
reduced-motion = Reduce motion
fullscreen = Full screen
transfer = Move progress
about-transfer = Take your records and games to another device. What you bring in is added to what is there; nothing is replaced.
export-file = Save a file
copy-code = Copy a code
import-file = Open a file
paste-code = Paste a code
glints = Glint a swap when idle
music-volume = Music
larger-text = Larger text
left-handed = Left-handed
saves-at-risk = Your saves could be cleared
your-saves = Your saves
about-saves-at-risk = This browser has not promised to keep your games and records. It may clear them when space runs low, or after a week without a visit.
saves-kept = This browser will keep your games and records until you clear them yourself.
saves-advice-install = Installing Clearing makes that far less likely. A saved file keeps a copy that no browser can clear.
saves-advice-menu = Save a file to keep a copy. Then install Clearing, if the browser's Share or main menu offers Add to Home Screen, Add to Dock or Install. If it starts empty, open the file there.
saves-advice-file = Save a file now and then to keep a copy of your own.
install = Install
haptics = Vibration
theme = Theme
theme-system = Automatic
theme-day = Day
theme-night = Night
theme-contrast = High contrast

## Notices

notice = Please note
replaced = Your last game is in Records, under Unfinished.
take-back = Take back
dropped = That game was dropped.
keep-a-copy = Export
storage-trouble = Storage needs attention
storage-nearly-full = Storage is nearly full. Everything is still being saved.
storage-full = Storage is full, so some progress is not being saved.
storage-refused = Progress is not being saved on this device. You can play on.
storage-full-advice = Keep a copy of your progress now. To make room, drop unfinished games in Records, or free some space on this device.
storage-refused-advice = Keep a copy before you leave. Then check that this site or app is allowed to store data, and that the window is not a private one.
profile-too-large = Your progress is over the 32 MB that one file can hold. Drop some long unfinished games in Records, and try again.
import-cut-short = That profile is damaged or cut short. All that could be read has been kept. For the rest, save it again on the other device.
import-skipped-entries = Part of that profile's history could not be read, or is of a game that this Clearing lacks. The rest has been kept.
import-skipped-saves =
    { $count ->
        [one] One game in progress could not be read, and was skipped: { $subject }. The rest has been kept.
       *[other] { $count } games in progress could not be read, and were skipped: { $subject }. The rest has been kept.
    }
import-not-stored = What you brought in can be used now, but it could not all be saved here. Keep the file or code, and bring it in again once there is room.
copied = Copied. Paste it anywhere to share it.
cannot-copy = It could not be copied. Try again, and restart Clearing if that fails too.
cannot-open = That could not be opened: something in it is damaged. Try another copy of it.
cannot-export = The file could not be saved. Choose another folder or make some room, and try again.
exported = Saved as { $subject }
no-file-dialog = This desktop has no dialog for choosing a file. Install zenity or a desktop portal, or copy the file's text and use Paste a code.
cannot-run = Clearing cannot run. Your saved games are untouched.
cannot-run-advice = Try restarting the device, and updating its system or graphics driver.
imported-practice = Your practice cards are now up to date.
imported =
    { $count ->
        [0] Nothing new: you had it all already.
        [one] 1 game was added.
       *[other] { $count } games were added.
    }
set-aside = { $subject } could not be read. It is kept untouched, with “unreadable” added to its name. Everything else has loaded.
set-aside-in-part = { $subject } is damaged. All that could be read has been kept, and so has the file, with “unreadable” added to its name.
set-aside-newer = { $subject } is from a newer Clearing. It is kept untouched, with “unreadable” added to its name. Everything else has loaded.
not-ours = That could not be opened: it is not a Clearing link, code, record or profile. Check what you copied or chose, and try again.
damaged-code = That could not be opened: the code is cut short or mistyped. Copy the whole of it, or ask for it again.
damaged-fumen = That could not be opened: the fumen is cut short, mistyped or too long. Copy the whole of it, and try again.
too-large = That could not be opened: it is over the limit of 32 MB. Check that it is the right file.
from-newer = That could not be opened: it is from a newer Clearing. Update, and try again.
cannot-read = That could not be read. Check that the file is still there, or copy the text again, and try once more.
too-many-moves = That could not be opened: it is over the limit of { $subject } moves. Try a shorter game.
unfinished-file = That could not be opened: it ends too soon. Get the whole file, or close its last brackets and quotation marks.
missing-comma = That could not be opened: a comma is missing on line { $count }, or just before it. Add it, and try again.
bad-syntax = That could not be opened: there is a mistake on line { $count }. Check its commas, brackets and quotation marks.
missing-key = That could not be opened: it lacks the key “{ $subject }”. Add it, or check its spelling.
repeated-key = That could not be opened: it has the key “{ $subject }” twice. Remove one, and try again.
wrong-value = That could not be opened: the key “{ $subject }” has the wrong kind of value. Correct it, and try again.
misspelt-key = That could not be opened: the key “{ $subject }” is unknown. If you meant “{ $other }”, correct it and try again.
unknown-goal = That could not be opened: “{ $subject }” is not a goal of this game. Check its spelling.
needs-version = That could not be opened: “{ $subject }” needs “version” to be 2. Add that, and open it again.
bad-seed = That could not be opened: the seed “{ $subject }” is not a whole number from 0 to 9007199254740991. Correct it, or leave it out.
unknown-game = That could not be opened: there is no game called “{ $subject }”. Check the spelling, or choose a game on the home screen.
unknown-mode = That could not be opened: the game cannot be started in the mode “{ $subject }”. Check the spelling, or choose a mode from its menu.
unknown-level = That could not be opened: that game and mode have no level “{ $subject }”. Check the name, or write a “position” for it.
impossible-position = That could not be opened: its position is not possible under the rules. Correct it, and try again. The command “clearing sim” says what is wrong.
unreadable-move = That could not be opened: move { $count }, “{ $subject }”, is not written as a move of that game. Correct it, and try again.
ignored-key = The key “{ $subject }” is unknown, and was ignored. If you meant “{ $other }”, correct it and open it again.
ignored-goal = “{ $subject }” is not a goal of this game, and was ignored. Check its spelling, and open it again.
ignored-for-version = “{ $subject }” was ignored, since it needs “version” to be 2. Add that, and open it again.
rejected-moves =
    { $count ->
        [one] One move was
       *[other] { $count } of its { $other } moves were
    } rejected by the rules, and left out. Check that its seed, mode and position are those that were played.
pack-loading = Loading…
pack-failed = That could not be loaded
pack-failed-advice = Check the connection, and try again. Your saved games are untouched.
pack-try-again = Try again
pack-go-home = Home
pack-use-english = Use English

## Herd

game-herd = Herd
about-herd = Slide animals to fill rows
herd-classic = Hold back the rising herd
herd-zen = No buffalo, and no way to lose
herd-rounds = Rows risen
herd-cleared = Rows cleared
herd-skills = Skills used
herd-meter = Skill
herd-skill-ready = Use a skill
herd-buffalo-in = Buffalo in
herd-frozen = Frozen for { turn-count }
herd-rows-free = Rows free
herd-animals-left = To clear
herd-streak = { $count } in a row!
herd-stampede = Stampede!
herd-emptied = Empty pen!
herd-afternoon = Golden hour
herd-sunset = Sunset
herd-night = Nightfall
herd-morning = Daybreak
herd-full = Last move! Clear the top row
herd-full-zen = Full: the bottom rows leave next
herd-rises-left = Rises to go
herd-rises = Rises
herd-room = Room
herd-to-catch = Need
herd-to-free = Free
herd-lanterns = Lanterns lit
herd-all-lit = All lanterns lit!
herd-rounded-up = Rounded up!
herd-freed = Set free!
herd-lost-rope = Over the rope!
herd-lost-river = No room on the bank!
herd-aim = Goal: { $tasks }
herd-aim-in = In { turn-count }, { $tasks }
herd-list = { $first }, { $second }
herd-list-last = { $first } and { $second }
herd-task-rises =
    { $count ->
        [one] survive 1 rise
       *[other] survive { $count } rises
    }
herd-task-buffalo = free { $count } buffalo
herd-task-animals = clear { $animals }
herd-many-ostrich =
    { $count ->
        [one] 1 ostrich
       *[other] { $count } ostriches
    }
herd-many-zebra =
    { $count ->
        [one] 1 zebra
       *[other] { $count } zebras
    }
herd-many-deer = { $count } deer
herd-many-elephant =
    { $count ->
        [one] 1 elephant
       *[other] { $count } elephants
    }
herd-many-lion =
    { $count ->
        [one] 1 lion
       *[other] { $count } lions
    }
herd-many-bear =
    { $count ->
        [one] 1 bear
       *[other] { $count } bears
    }
herd-many-egg =
    { $count ->
        [one] 1 egg
       *[other] { $count } eggs
    }
herd-use = Use { $skill }
herd-pick = Pick an animal
herd-pick-how = Choose one on the board to see what its kind can do.
herd-pick-none = No animal on the board can act just now.
herd-no-effect = It would change nothing just now. Pick another.
herd-no-skill = It has no skill. Pick another.
herd-skill-ostrich = Egg dash
herd-skill-zebra = Big stretch
herd-skill-deer = Twin leap
herd-skill-elephant = Squeeze
herd-skill-lion = Pounce
herd-skill-bear = Cold snap
herd-skill-buffalo = Buffalo
herd-skill-egg = Egg
herd-does-ostrich = Every ostrich runs along its row, leaving an egg in each cell behind it.
herd-does-zebra = Every zebra stretches both ways to fill the gaps beside it.
herd-does-deer = Every long deer splits into two small ones.
herd-does-elephant = Every full-size elephant shrinks to its middle cell.
herd-does-lion = Every lion eats its nearest neighbour and takes its place.
herd-does-lion-sparing = Every lion eats its nearest neighbour, but never one that the goal asks for.
herd-does-bear = The herd stops rising for { turn-count }, and every buffalo shrinks to one cell.

## Controls

tuning = Controls
milliseconds = { $count } ms
tuning-instant = Instant
tuning-off = Off
tuning-delay = Repeat delay
tuning-interval = Repeat interval
tuning-soft-drop = Soft drop, a row
tuning-cut = Pause after a drop
tuning-early = Early turn and hold
tuning-buttons = On-screen buttons
tuning-press = Press a key
tuning-choose = Choose an action to give it another key.
tuning-shared-key = In Zen and puzzles { $key } is Redo, not Restart.
tuning-waiting = Press its new key, or Esc to leave it as it is.
tuning-reserved = { $key } is kept for { $purpose }. Press another key.
tuning-moved = Shortcuts have moved: { $list }
tuning-reset = Reset to defaults
tuning-left = Left
tuning-right = Right
tuning-down = Soft drop
tuning-drop = Drop
tuning-cw = Turn right
tuning-ccw = Turn left
tuning-flip = Half turn
tuning-hold = Hold
tuning-restart = Restart
key-none = No key
key-or = { $first } or { $second }
key-numpad = Num { $key }
key-name =
    { $code ->
        [ArrowLeft] ←
        [ArrowRight] →
        [ArrowUp] ↑
        [ArrowDown] ↓
        [Space] Space
        [Enter] Enter
        [Backspace] Backspace
        [CapsLock] Caps Lock
        [NumLock] Num Lock
        [ScrollLock] Scroll Lock
        [PrintScreen] Print
        [PageUp] Page Up
        [PageDown] Page Down
        [ContextMenu] Menu
        [ShiftLeft] Left Shift
        [ShiftRight] Right Shift
        [ControlLeft] Left Ctrl
        [ControlRight] Right Ctrl
        [AltLeft] Left Alt
        [AltRight] Right Alt
        [SuperLeft] Left Meta
        [SuperRight] Right Meta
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

game-blocks = Blocks
about-blocks = Stack falling pieces
mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Dig
mode-plain = Plain
blocks-marathon = 150 lines, ever faster
blocks-sprint = 40 lines against the clock
blocks-ultra = Your best score in two minutes
blocks-dig = Dig through 18 rows of rubble
blocks-zen = No gravity, no clock, and undo
blocks-plain = The bare old game
mode-versus = Versus
blocks-versus = Ten opponents, first to two rounds
time = Time
level = Level
blocks-hold = Hold
blocks-next = Next
blocks-lines = Lines
blocks-lines-left = Lines left
blocks-time-left = Time left
blocks-garbage = Rows left
blocks-pieces = Pieces
blocks-pace = Pieces/s
blocks-finesse = Keys/needed
blocks-level-up = Level { $count }
blocks-emptied = All clear!
blocks-four-rows = Four rows!
blocks-onward = Onward!
blocks-sky =
    { $count ->
        [1] Fireflies
        [2] Green aurora
        [3] Violet aurora
        [4] First light
       *[other] Sunrise
    }
blocks-streak-combo = Combo
blocks-streak-hard = Back to back
blocks-back-to-back = Back-to-back
blocks-combo = Combo { $count }
blocks-spin =
    { $count ->
        [0] Spin!
        [1] Spin single!
        [2] Spin double!
       *[other] Spin triple!
    }
blocks-mini-spin =
    { $count ->
        [0] Mini spin
        [1] Mini spin single
       *[other] Mini spin double
    }

## Gems

game-gems = Gems
about-gems = Swap to match three
mode-moves = Thirty swaps
mode-timed = Timed
gems-zen = No clock, no limit, no end
gems-moves = Your best score in 30 swaps
gems-timed = 90 seconds; cascades are free
gems-swaps-left = Swaps left
gems-cascade = Best cascade
gems-specials = Specials
gems-stuck = No swaps: shuffling
gems-goals-met = Goals met!
gems-out-of-swaps = Out of swaps
gems-few-swaps = { $count } swaps left
gems-made-blaster = Blaster!
gems-made-bomb = Bomb!
gems-made-moth = Moth!
gems-delivered = Fossil found!
gems-made-prism = Prism!
gems-sweep = Clean sweep!
gems-chain = Chain reaction!
gems-crossfire = Crossfire!
gems-comets = Comet storm!
gems-supernova = Supernova!
gems-lasers = Laser show!
gems-fireworks = Fireworks!
gems-rainbow = Double rainbow!
gems-swarm = Swarm!
gems-airlift = Airlift!
gems-migration = Great migration!
gems-stage = Cave { $count }
gems-next-cave = Next cave in
gems-cave-amethyst = Amethyst Grotto
gems-cave-sapphire = Sapphire Falls
gems-cave-emerald = Emerald Hollow
gems-cave-amber = Amber Forge
gems-cave-ruby = Ruby Vault
gems-cave-moonstone = Moonstone Garden
gems-aim-in =
    { $aim } in { $count ->
        [one] one swap
       *[other] { $count } swaps
    }
gems-aim-score = Score { $points } points
gems-aim-clear = Clear { $things }
gems-aim-both = Clear { $things } and score { $points }
gems-aim-and = { $first } and { $rest }
gems-aim-comma = { $first }, { $rest }
gems-aim-ice = all the ice
gems-aim-stones = every stone
gems-aim-chains = every chain
gems-aim-crates = every crate
gems-aim-moss = all the moss
gems-aim-fossils = Bring down every fossil
gems-aim-fossils-clear = Bring down every fossil and clear { $things }
gems-aim-fossils-score = Bring down every fossil and score { $points }
gems-aim-fossils-both = Bring down every fossil, clear { $things } and score { $points }
gems-aim-color =
    { $count } { $color ->
        [0] red
        [1] orange
        [2] yellow
        [3] green
        [4] blue
        [5] purple
       *[6] white
    } { $count ->
        [one] gem
       *[other] gems
    }
gems-goal-score = Points to go
gems-goal-color = Collect
gems-goal-ice = Ice
gems-goal-stones = Stones
gems-goal-chains = Chains
gems-goal-crates = Crates
gems-goal-moss = Moss
gems-goal-fossils = Fossils

## Trio

game-trio = Trio
about-trio = Collect sets of three
mode-peak = Peak
trio-classic = 150 tiles, and always a way to win
trio-peak = 252 tiles, very hard, still winnable
trio-lift = Lift
trio-shuffle = Shuffle
trio-left = Tiles left
trio-free-slots = Free slots
trio-goal = Clear all { $count } tiles, in threes
trio-goal-orders = Fill each order in time, and clear all { $count } tiles
trio-goal-locks = Open the locks, and clear all { $count } tiles
trio-goal-chains = Break the chains, and clear all { $count } tiles
trio-goal-ice = Melt the ice, and clear all { $count } tiles
trio-goal-hidden = Find the hidden faces, and clear all { $count } tiles
trio-goal-wild = Clear all { $count } tiles, with the help of wild ones
trio-orders = Orders
trio-order-due = Order due in
trio-takes-left = takes left
trio-order-missed = An order was not filled in time
trio-stuck = No tile can be taken
trio-combo = Combo
trio-combo-callout = Combo ×{ $count }!
trio-close-call = Close call!
trio-full-bloom = Full bloom ×{ $count }!
trio-cleared = All clear!
trio-stage-1 = Flowers open
trio-stage-2 = Rabbits visit
trio-stage-3 = A rainbow
trio-triples = Triples
trio-tools = Tools used
trio-full = Tray full: lift three out, or undo
trio-lost = The tray is full

## Hex

game-hex = Hex
about-hex = Fill lines three ways
mode-wide = Wide
hex-classic = A small comb, until nothing fits
hex-wide = More room, and streaks multiply
hex-zen = Some piece always fits
hex-lines = Lines
hex-at-once = Most at once
hex-multiplier = Score ×{ $count }
hex-nothing-fits = No piece fits
hex-pieces-left = Pieces left
hex-cells-left = Cells left
hex-lines-left = Lines
hex-honey-left = Honey
hex-wax-left = Wax
hex-bees-left = Bees
hex-queen-left = Queen
hex-then-dealt = { $count } more, at random
hex-goals-met = All done!
hex-aim =
    { $count ->
        [one] With 1 piece, { $aim }
       *[other] With { $count } pieces, { $aim }
    }
hex-aim-lines =
    { $count ->
        [one] clear a line
       *[other] clear { $count } lines
    }
hex-aim-honey =
    { $count ->
        [one] collect a pot of honey
       *[other] collect { $count } pots of honey
    }
hex-aim-wax =
    { $count ->
        [one] melt a cell of wax
       *[other] melt { $count } cells of wax
    }
hex-aim-bees =
    { $count ->
        [one] free a bee
       *[other] free { $count } bees
    }
hex-aim-queen =
    { $count ->
        [one] clear under the queen
       *[other] clear under the queen { $count } times
    }
hex-aim-and = { $first } and { $rest }
hex-aim-comma = { $first }, { $rest }
hex-cell-thorn = Thorn
hex-cell-wax = Wax
hex-cell-cracked-wax = Cracked wax
hex-cell-bee = Sleeping bee
hex-cell-honey = { $cell }, with honey
hex-cell-queen = { $cell }, with the queen
hex-cell-next = { $cell }, the queen's next step
tip-hex-honey = Clear a line through a pot of honey to collect it. Pieces can cover pots.
tip-hex-thorn = A thorn never goes, but it counts as filled in its lines.
tip-hex-wax = Wax takes two clears: the first cracks it, and the second melts it.
tip-hex-gap = A line ends at a gap. Any full run of three cells or more, end to end, clears.
tip-hex-bee = Fill every cell round a bee to free it. A line does not wake it.
tip-hex-queen = Clear the cell that the queen is on. After each piece she steps to the crown.
hex-clean-sweep = Clean comb!
hex-in-a-row = { $count } in a row!
hex-streak-start = Clear move after move to multiply
hex-streak-keep = Clear a line next, or drop to ×1
hex-streak-ends = No line here: the streak ends
hex-streak-scores = This clear scores ×{ $count }
hex-noon = Sunflowers
hex-blossom = Blossom
hex-sunset = Sunset
hex-fireflies = Fireflies
hex-stage-in =
    { $count ->
        [one] { $stage } in 1 line
       *[other] { $stage } in { $count } lines
    }

## Levels

score = Score
hide-hint = Hide
numbered-level = { $count } · { $title }
star-count = { $count } stars
star-needs-no-help = not with help
star-missed = missed
star-reached = reached
star-moves-left = within { turn-count }
star-points-to-go = { $result } to go
mode-levels = Levels
mode-puzzle = Puzzles
mode-free = Free
herd-puzzle = Puzzles, round-ups and rescues
herd-free = Build a board, then play or share it
gems-levels = Twelve chapters, each with something new
blocks-puzzle = Hold, spins, digging and combos
trio-levels = Ice, orders, locks and more
hex-puzzle = Honey, wax, bees and combs to empty
level-number = Level { $count }
level-in-progress = { $level }, in progress
level-is-hard = { $level }, hard
level-is-new = { $level }, new
level-has-stars =
    { $count ->
        [one] { $level }, 1 star
       *[other] { $level }, { $count } stars
    }
level-new = New
new-levels =
    { $count ->
        [one] 1 new level
       *[other] { $count } new levels
    }
hard = Hard
hard-goal = Hard level! { $goal }
next-level = Next level
all-levels = All levels
try-again = Try again
show-solution = Solution
goal = Goal
pieces-left = Pieces left
herd-moves-left = Moves left
blocks-to-clear = To clear
blocks-spin-rows = Spin rows
blocks-goal-empty =
    { $count ->
        [one] Empty the well with one piece.
       *[other] Empty the well with { $count } pieces.
    }
blocks-clears-left = To light
blocks-no-combo = Combo missed
blocks-goal-lines =
    { $count ->
        [one] Clear a row.
       *[other] Clear { $count } rows.
    }
blocks-goal-dig = Clear every row of grey rubble.
blocks-goal-combo = Clear with { $count } pieces in a row.
blocks-goal-from-nothing = Clear rows until the well is empty again.
blocks-goal-empty-with-some = Empty the well. Not every piece is needed.
blocks-goal-spin =
    { $count ->
        [one] Spin a T into place to clear a row.
       *[other] Spin a T into place to clear { $count } rows.
    }
hex-goal =
    { $count ->
        [one] Empty the comb with 1 piece
       *[other] Empty the comb with { $count } pieces
    }
hex-then = Then
sandbox-how = Tap to add or remove
sandbox-copy = A copy. Your own board is kept.
sandbox-clear = Remove all
sandbox-edit = Edit
sandbox-no-room = There is no room for that animal there.
sandbox-full-row = That would fill a row. Leave a gap in each.
animal-ostrich = Ostrich
animal-zebra = Zebra
animal-deer = Deer
animal-elephant = Elephant
animal-lion = Lion
animal-bear = Bear
animal-buffalo = Buffalo
animal-egg = Egg
herd-goal = Empty the pen in { turn-count }

## The coach

hint = Hint
watch-bot = Watch the bot
watch-which = Watch which?
more = More
marked-turn = Slips
speed = Speed
hint-what = What?
hint-why = Why?
hint-at-where = Look in the lit area
hint-at-what = Try this move
coach-stuck = Stuck? Watch the solution.
coach-invitation = Go over the game with the coach.
coach-fault = Move { $count }: { $grade }, costing { $cost }. See why.
coach-fatal = Move { $count } gave up the win. See how to keep it.
coach-doubtful = After move { $count } no win was found. See one.
coach-accuracy = Accuracy { $count }%, with no slip found.
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
cost-points = about { $amount } points
cost-pieces = about { $amount } pieces
cost-moves = about { $amount } moves
cost-rows = about { $amount } rows of attack
cost-chance = { $amount }% of the chance to win
axis-points = Points lost
axis-pieces = Pieces lost
axis-moves = Moves lost
axis-rows = Rows of attack lost
axis-chance = Chance lost, %
axis-turns = Move
review-title = Review
summary = Review
review-accuracy = Accuracy
review-working = Going over your game…
review-progress = Going over move { $turn } of { $last }…
review-no-moves = No move was made.
review-flawless = No slip was found. Keep it up.
review-finest = Your best: move { $count }
review-no-finest = No move stood out.
review-habit =
    { $count ->
        [one] One thing to change
       *[other] A habit to change, seen { $count } times
    }
review-no-habit = No one habit was behind the slips.
review-show = Show on the board
review-graded = Move { $count }: { $grade }.
review-praised = Move { $count }: { $grade }. { $reason }.
review-fault = Move { $count }: { $grade }, costing { $cost }.
review-sound = Move { $count } kept the win.
review-cut-short = Move { $count }: the round ended before this piece was placed.
review-too-late = Move { $count }: nothing was known to help by then.
review-fatal = Move { $count }: { $grade }. It gave up the win.
review-unlucky = Move { $count } lost the win, by tiles that you could not see.
review-doubtful = After move { $count } no win was found.
show-better = Better
show-yours = Yours
find-better = Find it
practice = Practice
practice-due =
    { $count ->
        [one] 1 of your mistakes is ready to try again
       *[other] { $count } of your mistakes are ready to try again
    }
practice-later =
    { $count ->
        [one] 1 comes back on a later day
       *[other] { $count } come back on later days
    }
exercise-ask = The cross marks your move. Find a better one.
exercise-working = Checking…
exercise-right = Yes! { $reason }.
exercise-right-plain = Yes! That is a sound move.
exercise-wrong = Not yet: that costs { $cost }. Try again.
exercise-wrong-plain = Not yet: no win was found after that. Try again.
exercise-again =
    { $count ->
        [one] It comes back tomorrow.
       *[other] It comes back in { $count } days.
    }
exercise-learnt = That one is learnt.
exercise-then = { $first } { $second }
exercise-answer = Answer
exercise-done = Done
why-wins =
    { $count ->
        [one] Wins at once
       *[other] Wins in { $count } moves
    }
why-hopeless = As it lies, this cannot be won
why-unknown = No sure win was found from here
why-no-win-found = No win was found from here
why-afresh = A shuffle deals a heap that can be won
why-outlook = Does best over the next few moves
versus-outlook = This comes out { $cost } ahead over the next few moves
versus-wins = Yours wins in { $played } moves; this in { $count }
habit-wins = Look for the shortest way to win
versus-keeps-win =
    { $count ->
        [one] After yours no win was found; this wins in 1 move
       *[other] After yours no win was found; this wins in { $count } moves
    }
habit-keeps-win = Think through to the end before you move
fumen-position = Copy position as fumen
fumen-game = Copy game as fumen

why-herd-loses = Keeps the game going
versus-herd-loses = Yours ends the game; this one goes on
habit-herd-loses = Clear the top row before it rises
why-herd-rows =
    { $count ->
        [one] Clears a row
       *[other] Clears { $count } rows
    }
versus-herd-rows =
    { $played ->
        [one] Yours clears 1 row; this clears { $count }
       *[other] Yours clears { $played } rows; this clears { $count }
    }
habit-herd-rows = Look for a full row before you slide
why-herd-rows-on-rise =
    { $count ->
        [one] Clears a row as the herd rises
       *[other] Clears { $count } rows as the herd rises
    }
versus-herd-rows-on-rise =
    { $played ->
        [one] As the herd rises, yours clears 1 row; this clears { $count }
       *[other] As the herd rises, yours clears { $played } rows; this clears { $count }
    }
habit-herd-rows-on-rise = Plan with the row that is about to rise
why-herd-room =
    { $count ->
        [one] Leaves a row free
       *[other] Leaves { $count } rows free
    }
versus-herd-room =
    { $played ->
        [one] Yours leaves 1 row free; this leaves { $count }
       *[other] Yours leaves { $played } rows free; this leaves { $count }
    }
habit-herd-room = Bring the top of the herd down first
why-herd-buffalo =
    { $count ->
        [one] Wears the buffalo down to 1 cell
       *[other] Wears the buffalo down to { $count } cells
    }
versus-herd-buffalo =
    { $played ->
        [one] Yours leaves 1 cell of buffalo; this leaves { $count }
       *[other] Yours leaves { $played } cells of buffalo; this leaves { $count }
    }
habit-herd-buffalo = Fill the buffalo's row early
why-herd-long =
    { $count ->
        [one] Leaves only 1 long animal
       *[other] Leaves only { $count } long animals
    }
versus-herd-long =
    { $played ->
        [one] Yours leaves 1 long animal; this leaves { $count }
       *[other] Yours leaves { $played } long animals; this leaves { $count }
    }
habit-herd-long = Clear long animals, and keep short ones for gaps
why-herd-ways =
    { $count ->
        [one] Leaves a slide that will clear a row
       *[other] Leaves { $count } slides that will clear a row
    }
versus-herd-ways =
    { $played ->
        [one] Yours leaves 1 way to clear next; this leaves { $count }
       *[other] Yours leaves { $played } ways to clear next; this leaves { $count }
    }
habit-herd-ways = Set up the next clear as you move
why-herd-drops =
    { $count ->
        [one] Lets an animal drop into gaps
       *[other] Lets { $count } animals drop into gaps
    }
versus-herd-drops =
    { $played ->
        [one] Yours drops 1 animal; this drops { $count }
       *[other] Yours drops { $played } animals; this drops { $count }
    }
habit-herd-drops = Open gaps under animals, so that they fall
why-herd-skills =
    { $count ->
        [one] Keeps a skill for later
       *[other] Keeps { $count } skills for later
    }
versus-herd-skills =
    { $played ->
        [one] Yours keeps 1 skill in hand; this keeps { $count }
       *[other] Yours keeps { $played } skills in hand; this keeps { $count }
    }
habit-herd-skills = Save skills for when the pen is nearly full
why-herd-freeze =
    { $count ->
        [one] Stops the rise for a move
       *[other] Stops the rise for { $count } moves
    }
versus-herd-freeze =
    { $played ->
        [one] Yours stops the rise for 1 move; this for { $count }
       *[other] Yours stops the rise for { $played } moves; this for { $count }
    }
habit-herd-freeze = Call on the bears when the herd is high
why-herd-wins = Meets the last goal
versus-herd-wins = Yours leaves more to do; this wins at once
habit-herd-wins = Check whether one move can finish the level
why-herd-wanted =
    { $count ->
        [one] Rounds up 1 wanted animal
       *[other] Rounds up { $count } wanted animals
    }
versus-herd-wanted =
    { $played ->
        [one] Yours rounds up 1 wanted animal; this rounds up { $count }
       *[other] Yours rounds up { $played } wanted animals; this rounds up { $count }
    }
habit-herd-wanted = Fill the rows that hold wanted animals first
why-herd-frees = Frees { $count } buffalo
versus-herd-frees = Yours frees { $played } buffalo; this frees { $count }
habit-herd-frees = Look to the row of a buffalo on its last rope

why-blocks-top-out = Stays under the top
versus-blocks-top-out = Yours tops out; this one plays on
habit-blocks-top-out = Keep the middle low when the stack is high
why-blocks-gaps =
    { $count ->
        [0] Leaves no gap covered
        [one] Leaves 1 gap covered
       *[other] Leaves { $count } gaps covered
    }
versus-blocks-gaps =
    { $played ->
        [one] Yours leaves 1 gap covered; this leaves { $count }
       *[other] Yours leaves { $played } gaps covered; this leaves { $count }
    }
habit-blocks-gaps = Place each piece so that it covers no gap
why-blocks-flat =
    { $count ->
        [one] Keeps the top even, with 1 step in all
       *[other] Keeps the top even, with { $count } steps in all
    }
versus-blocks-flat =
    { $played ->
        [one] Yours leaves 1 step in the top; this leaves { $count }
       *[other] Yours leaves { $played } steps in the top; this leaves { $count }
    }
habit-blocks-flat = Keep the top of the stack even
why-blocks-fit = Leaves a clean place for { $count } of the 7 pieces
versus-blocks-fit =
    { $played ->
        [one] After yours { $played } of the 7 pieces fits cleanly; after this, { $count }
       *[other] After yours { $played } of the 7 pieces fit cleanly; after this, { $count }
    }
habit-blocks-fit = Leave a clean place for every piece
why-blocks-low =
    { $count ->
        [one] Keeps the stack 1 row high
       *[other] Keeps the stack { $count } rows high
    }
versus-blocks-low =
    { $played ->
        [one] Yours leaves the stack 1 row high; this, { $count }
       *[other] Yours leaves the stack { $played } rows high; this, { $count }
    }
habit-blocks-low = Fill the low places before you build up
why-blocks-points = Scores { $count } now
versus-blocks-points = Yours scores { $played } now, against { $count }
habit-blocks-points = Take the big clear when it is ready
why-blocks-spin =
    { $count ->
        [one] Spins into the slot for 1 row
       *[other] Spins into the slot for { $count } rows
    }
versus-blocks-spin =
    { $played ->
        [one] Yours clears 1 row by a spin; this clears { $count }
       *[other] Yours clears { $played } rows by a spin; this clears { $count }
    }
habit-blocks-spin = Turn the T into a slot that is ready
why-blocks-slot = Leaves a spin slot for { $count } rows
versus-blocks-slot =
    { $played ->
        [0] Yours leaves no slot for 2 rows; this leaves a spin slot for { $count }
       *[other] Yours leaves a spin slot for { $played } rows; this, for { $count }
    }
habit-blocks-slot = Build a slot for the T, and keep it open
why-blocks-well =
    { $count ->
        [one] Keeps the well open, 1 row deep
       *[other] Keeps the well open, { $count } rows deep
    }
versus-blocks-well =
    { $played ->
        [one] Yours leaves a well 1 row deep; this, { $count }
       *[other] Yours leaves a well { $played } rows deep; this, { $count }
    }
habit-blocks-well = Keep one column open for the long piece
why-blocks-back-to-back = Keeps back-to-back alive
versus-blocks-back-to-back = After yours the next hard clear counts once; after this, 1.5 times
habit-blocks-back-to-back = Avoid small clears between the big ones
why-blocks-spends-t = Spends no T without a spin
versus-blocks-spends-t = Yours spends the T without a spin; this does not
habit-blocks-spends-t = Hold the T until it can spin
why-blocks-rows =
    { $count ->
        [one] Clears a row
       *[other] Clears { $count } rows
    }
versus-blocks-rows =
    { $played ->
        [one] Yours clears 1 row; this clears { $count }
       *[other] Yours clears { $played } rows; this clears { $count }
    }
habit-blocks-rows = Clear rows as soon as they are ready
why-blocks-attack =
    { $count ->
        [one] Attacks with a row
       *[other] Attacks with { $count } rows
    }
versus-blocks-attack =
    { $played ->
        [one] Yours attacks with 1 row; this with { $count }
       *[other] Yours attacks with { $played } rows; this with { $count }
    }
habit-blocks-attack = Send the big attack when it is ready
why-blocks-cancel =
    { $count ->
        [one] Cancels a row in your meter
       *[other] Cancels { $count } rows in your meter
    }
versus-blocks-cancel = Yours cancels { $played } of the rows in your meter; this cancels { $count }
habit-blocks-cancel = Attack while rows wait in your meter, and they never rise
why-blocks-combo = Makes it { $count } in a row for the combo
versus-blocks-combo = Yours clears nothing; this makes it { $count } in a row
habit-blocks-combo = Clear with every piece, and leave a clear for the next
why-blocks-dug =
    { $count ->
        [one] Digs out a row
       *[other] Digs out { $count } rows
    }
versus-blocks-dug =
    { $played ->
        [one] Yours digs out 1 row; this digs { $count }
       *[other] Yours digs out { $played } rows; this digs { $count }
    }
habit-blocks-dug = Fill the open hole whenever a piece fits it
why-blocks-digs-on = Digs a row, and leaves the next hole open
versus-blocks-digs-on = Yours does not dig through to an open hole; this does
habit-blocks-digs-on = Dig so that the next hole comes open
why-blocks-buried =
    { $count ->
        [0] Leaves nothing over the next hole
        [one] Leaves 1 block over the next hole
       *[other] Leaves { $count } blocks over the next hole
    }
versus-blocks-buried =
    { $played ->
        [one] Yours leaves 1 block over the next hole; this leaves { $count }
       *[other] Yours leaves { $played } blocks over the next hole; this leaves { $count }
    }
habit-blocks-buried = Stack away from the next hole

why-gems-wins = Meets the last goal
versus-gems-wins = Yours is not sure to meet the goals; this meets them at once
habit-gems-wins = Check whether one swap can finish the level
why-gems-points = Scores { $count } at once
versus-gems-points = Yours scores { $played } at once, against { $count }
habit-gems-points = Look for the biggest blast before you swap
why-gems-prism =
    { $count ->
        [one] Makes a prism
       *[other] Makes { $count } prisms
    }
versus-gems-prism =
    { $played ->
        [one] Yours makes 1 prism; this makes { $count }
       *[other] Yours makes { $played } prisms; this makes { $count }
    }
habit-gems-prism = Look for five in a line
why-gems-bomb =
    { $count ->
        [one] Makes a bomb
       *[other] Makes { $count } bombs
    }
versus-gems-bomb =
    { $played ->
        [one] Yours makes 1 bomb; this makes { $count }
       *[other] Yours makes { $played } bombs; this makes { $count }
    }
habit-gems-bomb = Look for two runs that share a gem
why-gems-blaster =
    { $count ->
        [one] Makes a blaster
       *[other] Makes { $count } blasters
    }
versus-gems-blaster =
    { $played ->
        [one] Yours makes 1 blaster; this makes { $count }
       *[other] Yours makes { $played } blasters; this makes { $count }
    }
habit-gems-blaster = Look for four in a line
why-gems-cascade = Drops { $count } gems into a cascade
versus-gems-cascade = Yours drops { $played } gems into a cascade; this drops { $count }
habit-gems-cascade = See where the gems above will land
why-gems-falling =
    { $count ->
        [one] Stirs the board: 1 gem falls
       *[other] Stirs the board: { $count } gems fall
    }
versus-gems-falling =
    { $played ->
        [one] After yours 1 gem falls; after this, { $count }
       *[other] After yours { $played } gems fall; after this, { $count }
    }
habit-gems-falling = Match low, so that more gems fall
why-gems-keeps =
    { $count ->
        [one] Keeps a special for later
       *[other] Keeps { $count } specials for later
    }
versus-gems-keeps =
    { $played ->
        [one] Yours keeps 1 special; this keeps { $count }
       *[other] Yours keeps { $played } specials; this keeps { $count }
    }
habit-gems-keeps = Save specials for a bigger blast
why-gems-pairs =
    { $count ->
        [one] Leaves a pair of specials side by side
       *[other] Leaves { $count } pairs of specials side by side
    }
versus-gems-pairs =
    { $played ->
        [one] Yours leaves 1 pair of specials to combine; this leaves { $count }
       *[other] Yours leaves { $played } pairs of specials to combine; this leaves { $count }
    }
habit-gems-pairs = Bring specials together, and combine them
why-gems-sets-up =
    { $count ->
        [one] Leaves a swap that makes a special
       *[other] Leaves { $count } swaps that make a special
    }
versus-gems-sets-up =
    { $played ->
        [one] Yours leaves 1 swap for a special; this leaves { $count }
       *[other] Yours leaves { $played } swaps for a special; this leaves { $count }
    }
habit-gems-sets-up = Line up a special for the next swap
why-gems-colors = Collects { $count } of the gems wanted
versus-gems-colors = Yours collects { $played } of the gems wanted; this, { $count }
habit-gems-colors = Match the colours that the goal asks for
why-gems-ice =
    { $count ->
        [one] Breaks a layer of ice
       *[other] Breaks { $count } layers of ice
    }
versus-gems-ice =
    { $played ->
        [one] Yours breaks 1 layer of ice; this breaks { $count }
       *[other] Yours breaks { $played } layers of ice; this breaks { $count }
    }
habit-gems-ice = Match on the ice
why-gems-stones =
    { $count ->
        [one] Breaks a stone
       *[other] Breaks { $count } stones
    }
versus-gems-stones =
    { $played ->
        [one] Yours breaks 1 stone; this breaks { $count }
       *[other] Yours breaks { $played } stones; this breaks { $count }
    }
habit-gems-stones = Match beside the stones
why-gems-moth =
    { $count ->
        [one] Makes 1 moth
       *[other] Makes { $count } moths
    }
versus-gems-moth =
    { $played ->
        [one] Yours makes 1 moth; this makes { $count }
       *[other] Yours makes { $played } moths; this makes { $count }
    }
habit-gems-moth = Look for four in a square
why-gems-chains =
    { $count ->
        [one] Breaks 1 chain
       *[other] Breaks { $count } chains
    }
versus-gems-chains =
    { $played ->
        [one] Yours breaks 1 chain; this breaks { $count }
       *[other] Yours breaks { $played } chains; this breaks { $count }
    }
habit-gems-chains = Match the chained gems
why-gems-crates =
    { $count ->
        [one] Hits 1 crate
       *[other] Hits { $count } crates
    }
versus-gems-crates =
    { $played ->
        [one] Yours hits 1 crate; this hits { $count }
       *[other] Yours hits { $played } crates; this hits { $count }
    }
habit-gems-crates = Match beside as many crates as you can
why-gems-moss =
    { $count ->
        [one] Clears 1 patch of moss
       *[other] Clears { $count } patches of moss
    }
versus-gems-moss =
    { $played ->
        [one] Yours clears 1 patch of moss; this clears { $count }
       *[other] Yours clears { $played } patches of moss; this clears { $count }
    }
habit-gems-moss = Clear some moss with every swap
why-gems-lowers =
    { $count ->
        [one] Opens 1 cell under a fossil
       *[other] Opens { $count } cells under fossils
    }
versus-gems-lowers =
    { $played ->
        [one] Yours opens 1 cell under a fossil; this opens { $count }
       *[other] Yours opens { $played } cells under fossils; this opens { $count }
    }
habit-gems-lowers = Match up and down beneath a fossil
why-gems-fossils =
    { $count ->
        [one] Brings down 1 fossil
       *[other] Brings down { $count } fossils
    }
versus-gems-fossils =
    { $played ->
        [one] Yours brings down 1 fossil; this brings down { $count }
       *[other] Yours brings down { $played } fossils; this brings down { $count }
    }
habit-gems-fossils = Finish a fossil that is near its exit
why-gems-dispenses =
    { $count ->
        [one] Draws on 1 dispenser
       *[other] Draws on { $count } dispensers
    }
versus-gems-dispenses =
    { $played ->
        [one] Yours draws on 1 dispenser; this draws on { $count }
       *[other] Yours draws on { $played } dispensers; this draws on { $count }
    }
habit-gems-dispenses = Clear beneath a dispenser as soon as it is ready

why-trio-triple = Completes a triple: { $subject }
versus-trio-triple = Yours makes no triple; this makes 1: { $subject }
habit-trio-triple = Finish a triple before you start another
why-trio-third = Frees the third of a kind: { $subject }
versus-trio-third = Yours leaves 2 or fewer in reach; this frees the third: { $subject }
habit-trio-third = Dig for the third of a kind that you hold
why-trio-order = Goes towards an order: { $subject }
versus-trio-order = Yours adds to no order; this adds 1 tile: { $subject }
habit-trio-order = Fill the orders before they fall due
why-trio-melts =
    { $count ->
        [one] Melts a layer of ice
       *[other] Melts { $count } layers of ice
    }
versus-trio-melts = Layers of ice melted: yours { $played }, this { $count }
habit-trio-melts = Uncover the ice before you make a triple
why-trio-reveals =
    { $count ->
        [one] Shows a hidden face
       *[other] Shows { $count } hidden faces
    }
versus-trio-reveals = Hidden faces shown: yours { $played }, this { $count }
habit-trio-reveals = Show hidden faces while the tray has room
why-trio-chains =
    { $count ->
        [one] Breaks a link of a chain
       *[other] Breaks a link of { $count } chains
    }
versus-trio-chains = Links broken: yours { $played }, this { $count }
habit-trio-chains = Take the tiles that hold a chain
why-trio-unlocks =
    { $count ->
        [one] Opens a lock
       *[other] Opens { $count } locks
    }
versus-trio-unlocks = Locks opened: yours { $played }, this { $count }
habit-trio-unlocks = Go for the keys early
why-trio-keeps-wild =
    { $count ->
        [one] Keeps a wild tile for later
       *[other] Keeps { $count } wild tiles for later
    }
versus-trio-keeps-wild = Wild tiles kept at hand: yours { $played }, this { $count }
habit-trio-keeps-wild = Keep wild tiles until the tray is crowded
why-trio-pair = Makes a pair: { $subject }
versus-trio-pair = Yours makes no pair; this holds 2: { $subject }
habit-trio-pair = Add to kinds that are already in the tray
why-trio-slots =
    { $count ->
        [one] Leaves 1 slot free
       *[other] Leaves { $count } slots free
    }
versus-trio-slots =
    { $played ->
        [one] Yours leaves 1 slot free; this leaves { $count }
       *[other] Yours leaves { $played } slots free; this leaves { $count }
    }
habit-trio-slots = Keep room in the tray
why-trio-waiting =
    { $count ->
        [0] Leaves no tile waiting for ones out of reach
        [one] Leaves only 1 tile waiting for ones out of reach
       *[other] Leaves only { $count } tiles waiting for ones out of reach
    }
versus-trio-waiting =
    { $played ->
        [one] Yours leaves 1 tile waiting for ones out of reach; this, { $count }
       *[other] Yours leaves { $played } tiles waiting for ones out of reach; this, { $count }
    }
habit-trio-waiting = Take a kind only when all three are in reach
why-trio-frees =
    { $count ->
        [one] Frees a tile
       *[other] Frees { $count } tiles
    }
versus-trio-frees =
    { $played ->
        [one] Yours frees 1 tile; this frees { $count }
       *[other] Yours frees { $played } tiles; this frees { $count }
    }
habit-trio-frees = Take the tiles that free the most
why-trio-digs =
    { $count ->
        [one] Opens the way to a buried tile
       *[other] Opens the way to { $count } buried tiles
    }
versus-trio-digs =
    { $played ->
        [one] Yours lies over 1 tile; this, over { $count }
       *[other] Yours lies over { $played } tiles; this, over { $count }
    }
habit-trio-digs = Work on the deepest part of the heap

why-hex-lines =
    { $count ->
        [one] Clears a line
       *[other] Clears { $count } lines
    }
versus-hex-lines =
    { $played ->
        [one] Yours clears 1 line; this clears { $count }
       *[other] Yours clears { $played } lines; this clears { $count }
    }
habit-hex-lines = Clear lines before the comb fills
why-hex-wins = Meets the last goal
versus-hex-wins = Yours leaves a goal unmet; this meets them all
habit-hex-wins = Check whether one piece can finish the level
why-hex-honey =
    { $count ->
        [one] Collects a pot of honey
       *[other] Collects { $count } pots of honey
    }
versus-hex-honey = Pots collected: { $played } by yours, { $count } by this
habit-hex-honey = Choose the line with the most honey
why-hex-near-honey =
    { $count ->
        [one] Leaves a pot on a nearly full line
       *[other] Leaves { $count } pots on nearly full lines
    }
versus-hex-near-honey = Pots on nearly full lines: { $played } after yours, { $count } after this
habit-hex-near-honey = Build along the lines that hold honey
why-hex-wax =
    { $count ->
        [one] Cracks or melts a cell of wax
       *[other] Cracks or melts { $count } cells of wax
    }
versus-hex-wax = Wax cracked or melted: { $played } by yours, { $count } by this
habit-hex-wax = Choose the line with the most wax
why-hex-near-wax =
    { $count ->
        [one] Leaves a cell of wax on a nearly full line
       *[other] Leaves { $count } cells of wax on nearly full lines
    }
versus-hex-near-wax = Wax on nearly full lines: { $played } after yours, { $count } after this
habit-hex-near-wax = Build along the lines that hold wax
why-hex-bees =
    { $count ->
        [one] Frees a bee
       *[other] Frees { $count } bees
    }
versus-hex-bees = Bees freed: { $played } by yours, { $count } by this
habit-hex-bees = Close a ring before a line breaks it
why-hex-near-bees =
    { $count ->
        [one] Leaves a bee three cells or fewer from free
       *[other] Leaves { $count } bees three cells or fewer from free
    }
versus-hex-near-bees = Bees within three cells of free: { $played } after yours, { $count } after this
habit-hex-near-bees = Build round the bees
why-hex-queen = Clears under the queen
versus-hex-queen = Yours misses the queen; this clears under her
habit-hex-queen = Finish a line while the queen is on it
why-hex-near-queen = Readies a line where the queen steps next
versus-hex-near-queen = This leaves a nearly full line where the queen steps next; yours does not
habit-hex-near-queen = Build where the queen is going
why-hex-points = Scores { $count } from lines
versus-hex-points = Yours scores { $played } from lines, against { $count }
habit-hex-points = Keep the streak going with a clear each move
why-hex-stranded =
    { $count ->
        [0] Leaves no piece in the tray without a place
        [one] Leaves only 1 piece in the tray without a place
       *[other] Leaves { $count } pieces in the tray without a place
    }
versus-hex-stranded =
    { $played ->
        [one] Yours leaves 1 piece without a place; this leaves { $count }
       *[other] Yours leaves { $played } pieces without a place; this leaves { $count }
    }
habit-hex-stranded = Keep a place for the other two pieces
why-hex-single =
    { $count ->
        [one] Saves the single cell for a tight spot
       *[other] Saves { $count } single cells for a tight spot
    }
versus-hex-single =
    { $played ->
        [one] Yours keeps 1 single cell in hand; this keeps { $count }
       *[other] Yours keeps { $played } single cells in hand; this keeps { $count }
    }
habit-hex-single = Save the single cell for a tight spot
why-hex-arcs =
    { $count ->
        [one] Leaves 1 place for an arc
       *[other] Leaves { $count } places for an arc
    }
versus-hex-arcs =
    { $played ->
        [one] Yours leaves 1 place for an arc; this leaves { $count }
       *[other] Yours leaves { $played } places for an arc; this leaves { $count }
    }
habit-hex-arcs = Keep an open patch for the arcs
why-hex-odds = Leaves room for { $count }% of new pieces
versus-hex-odds = Yours leaves room for { $played }% of new pieces; this, for { $count }%
habit-hex-odds = Keep the empty cells together
why-hex-lone =
    { $count ->
        [0] Walls in no cell
        [one] Walls in only 1 cell
       *[other] Walls in only { $count } cells
    }
versus-hex-lone =
    { $played ->
        [one] Yours leaves 1 cell walled in; this leaves { $count }
       *[other] Yours leaves { $played } cells walled in; this leaves { $count }
    }
habit-hex-lone = Do not wall in single cells
why-hex-near =
    { $count ->
        [one] Leaves a line within two cells of full
       *[other] Leaves { $count } lines within two cells of full
    }
versus-hex-near =
    { $played ->
        [one] Yours leaves 1 line nearly full; this leaves { $count }
       *[other] Yours leaves { $played } lines nearly full; this leaves { $count }
    }
habit-hex-near = Build along lines that are nearly full

## Chapters

chapter = Chapter
chapter-number = Chapter { $count }
chapter-done = Complete
chapter-has-new = New levels
chapter-complete = Chapter complete!
chapter-gems-first-light = First Light
idea-gems-first-light = Make special gems
chapter-gems-frozen-lake = Frozen Lake
idea-gems-frozen-lake = Break the ice
chapter-gems-old-mine = Old Mine
idea-gems-old-mine = Free the chained gems
chapter-gems-rockfall = Rockfall
idea-gems-rockfall = Smash the stones
chapter-gems-moth-garden = Moth Garden
idea-gems-moth-garden = A square makes a moth
chapter-gems-storeroom = Storeroom
idea-gems-storeroom = Crack the crates
chapter-gems-narrows = The Narrows
idea-gems-narrows = Little room to move
chapter-gems-fossil-beds = Fossil Beds
idea-gems-fossil-beds = Bring the fossils down
chapter-gems-glacier = Glacier
idea-gems-glacier = Ice that takes more blows
chapter-gems-mossy-hollow = Mossy Hollow
idea-gems-mossy-hollow = Stop the moss spreading
chapter-gems-brassworks = Brassworks
idea-gems-brassworks = Put the dispensers to work
chapter-gems-moon-gates = Moon Gates
idea-gems-moon-gates = Gems fall through portals
chapter-trio-garden-gate = Garden Gate
idea-trio-garden-gate = Match three of a kind
chapter-trio-frosty-morning = Frosty Morning
idea-trio-frosty-morning = Thaw the frozen tiles
chapter-trio-market-day = Market Day
idea-trio-market-day = Fill the orders
chapter-trio-ivy-wall = Ivy Wall
idea-trio-ivy-wall = Free the chained tiles
chapter-trio-misty-wood = Misty Wood
idea-trio-misty-wood = Tiles that lie face down
chapter-trio-wildflowers = Wildflowers
idea-trio-wildflowers = Wild tiles match anything
chapter-trio-locked-shed = Locked Shed
idea-trio-locked-shed = Find the key to each lock
chapter-trio-hilltop = Hilltop
idea-trio-hilltop = Guess, or blow the clouds away
chapter-hex-first-comb = First Comb
idea-hex-first-comb = Fill lines to clear them
chapter-hex-honey-flow = Honey Flow
idea-hex-honey-flow = Collect the honey
chapter-hex-thorn-hedge = Thorn Hedge
idea-hex-thorn-hedge = Build round blocked cells
chapter-hex-wax-works = Wax Works
idea-hex-wax-works = Wax takes two clears
chapter-hex-wild-combs = Wild Combs
idea-hex-wild-combs = Combs of every shape
chapter-hex-nursery = Nursery
idea-hex-nursery = Free the bees
chapter-hex-queens-court = Queen's Court
idea-hex-queens-court = Serve the queen
chapter-herd-waterhole = Waterhole
idea-herd-waterhole = Slide, drop and fill rows
chapter-herd-rising-plain = Rising Plain
idea-herd-rising-plain = Outlast the rising herd
chapter-herd-long-grass = Long Grass
idea-herd-long-grass = Use the animals' skills
chapter-herd-round-up = Round-up
idea-herd-round-up = Clear one kind of animal
chapter-herd-buffalo-ridge = Buffalo Ridge
idea-herd-buffalo-ridge = Free the buffalo
chapter-herd-great-crossing = Great Crossing
idea-herd-great-crossing = Keep clear of the river
chapter-blocks-first-stars = First Stars
idea-blocks-first-stars = Fit, tuck and clear
chapter-blocks-moonrise = Moonrise
idea-blocks-moonrise = Hold a piece for later
chapter-blocks-comet-trail = Comet Trail
idea-blocks-comet-trail = Spin pieces into place
chapter-blocks-deep-dig = Deep Dig
idea-blocks-deep-dig = Dig to the bottom
chapter-blocks-meteor-shower = Meteor Shower
idea-blocks-meteor-shower = Chain clears into combos
chapter-blocks-observatory = Observatory
idea-blocks-observatory = Learn the openers

## Lessons and tips

skip = Skip
lesson = Learn by playing
rules = How to play
lesson-done = That's all there is to it!
lesson-strayed = Not quite. Follow the marked move.
lesson-herd-1 =
    { $device ->
        [keys] Arrows choose, Space picks up. Slide the ostrich over the gap.
        [pad] A picks up. Slide the ostrich over the gap.
       *[touch] Drag the ostrich over the gap. A full row runs off.
    }
lesson-herd-2 = A row rises after every move. Drop the deer in.
lesson-herd-3 =
    { $device ->
        [keys] Clears earn skills. Press S, and pick the zebra with the arrows.
        [pad] Clears earn skills. Press X, and pick the zebra.
       *[touch] Clears earn skills. Use one, and pick the zebra.
    }
lesson-blocks-1 =
    { $device ->
        [buttons] Press { $left } to the gap, then { $drop }.
        [touch] Drag left to the gap, then flick down to drop.
        [mouse] Drag or press { $left } to the gap. { $drop } drops.
       *[keys] Press { $left } to the gap, then { $drop } to drop.
    }
lesson-blocks-2 =
    { $device ->
        [buttons] Press { $cw }. Drop it down the right side.
        [touch] Tap to turn it. Drop it down the right side.
       *[keys] { $cw } turns it. Drop it down the right side.
    }
lesson-blocks-3 =
    { $device ->
        [buttons] Keep { $down } down to the floor. Slide left, and drop.
        [touch] Drag it slowly to the floor, then left. Flick down.
       *[keys] { $down } lowers it. At the floor, slide left and drop.
    }
lesson-blocks-4 =
    { $device ->
        [buttons] { $hold } keeps this piece for later. Drop the next.
        [touch] Swipe up to hold this piece for later. Drop the next.
       *[keys] { $hold } holds this piece for later. Drop the next.
    }
lesson-gems-1 =
    { $device ->
        [keys] Space picks a gem, an arrow swaps it. Line up three.
        [pad] A picks a gem, a direction swaps it. Line up three.
       *[touch] Swap two gems to line up three.
    }
lesson-gems-2 = Four in a line make a blaster.
lesson-gems-3 = Match the blaster to fire it along its row.
lesson-trio-1 =
    { $device ->
        [keys] Arrows choose, Space takes. Take a strawberry.
        [pad] A takes a tile. Take a strawberry.
       *[touch] Tap a strawberry. It goes to the tray.
    }
lesson-trio-2 = Take another. Seven tiles fill the tray.
lesson-trio-3 = The third is covered. Take the clover off it.
lesson-trio-4 = Three of a kind leave the tray.
lesson-hex-1 =
    { $device ->
        [keys] Space picks up, arrows move. Fill the top line.
        [pad] A picks up and puts down. Fill the top line.
       *[touch] Drag the piece to fill the top line.
    }
lesson-hex-2 = Slanting lines clear too.
lesson-hex-3 = Where lines cross, one cell clears both.
tip-buffalo = A buffalo stays when its row clears, and loses one cell each time.
tip-skill = A skill is ready. Press the meter and pick a kind of animal.
tip-herd-lanterns = Each rise lights a lantern. Keep the herd low until all are lit.
tip-herd-wanted = Animals with a lasso badge are wanted. Fill their rows to round them up.
tip-herd-ropes = Each time the buffalo's row fills, a rope snaps. The last one sets it free.
tip-herd-river = The river has taken the top of the pen. The herd cannot rise past its bank.
tip-hold = Hold puts a piece aside for later. Tap its box, or use your hold key.
tip-big-clear = Rows that clear together score more, above all when they empty the well.
tip-rubble = A spade marks each row to dig out. Keep the next hole uncovered.
tip-combo = Each clear lights a lamp. A piece that clears nothing puts them all out.
tip-long-queue = More of the queue shows here. Read it from the top, and plan ahead.
tip-spin = Turning a T into a tight slot is a spin, and scores far more.
tip-blaster = Match a blaster to clear the line its arrows point along.
tip-bomb = Match a bomb to clear all around it. Two specials can be swapped together.
tip-prism = Swap the prism with any gem to clear every gem of that colour.
tip-stone = A stone cannot be swapped. Match beside it to break it.
tip-ice = Match on top of ice to break it. Thick ice takes two.
tip-gem-chain = A chained gem cannot move. Match it where it is to break the chain.
tip-square = Where a moth rests on the rim, four in a square make a moth.
tip-moth = Match a moth, and it flies to the hardest cell that your goals need.
tip-crate = Match beside a crate to break it. Each iron band takes one more hit.
tip-fossil = Clear beneath a fossil to bring it down to an exit.
tip-moss = Match beside moss to clear it. After a swap that clears none, it spreads.
tip-dispenser = Clear beneath a dispenser, and it drops what its window shows.
tip-portal = Gems that fall into a portal come out of the one with the same number.
tip-tools = Running out of room? Lift moves three tiles aside, once a game.
tip-trio-ice = Each triple melts a layer of ice from every uncovered tile.
tip-trio-order = Match what each stall wants before its takes run out.
tip-trio-chain = A chained tile comes free when the tiles beside it are gone.
tip-trio-face-down = A face-down tile turns up when nothing lies on it.
tip-trio-wild = The wild flower completes any pair. Keep it for a tight spot.
tip-trio-spare = The last tiles of a kind leave by themselves, even if fewer than three.
tip-trio-lock = Take a key to open every lock of its shape.
tip-trio-cloud = Take a clouded tile on a guess, or make a triple to blow the cloud away.
tip-shelf = Lifted tiles wait on the shelf. Take them back when they fit.
rule-herd-1 = Slide an animal along its row. Animals fall, and a full row runs off.
rule-herd-2 = A new row rises after each move. Keep the herd below the top.
rule-herd-3 = Clears charge skills, one for each animal. A buffalo needs a clear for each cell.
by-hand-herd = Drag an animal sideways. Press the meter for a skill.
by-keys-herd = Arrows choose and slide. Space picks up and drops. S is skill, H hint, U undo.
rule-blocks-1 = Move and turn each falling piece to fit.
rule-blocks-2 = Full rows clear. Four at once score the most. Don't reach the top.
rule-blocks-3 = Turn a T into a tight slot for a spin. Hold keeps one piece for later.
by-hand-blocks =
    { $device ->
        [buttons] Use the buttons. { $down } lowers a piece, { $drop } locks it, and { $hold } keeps it for later.
       *[touch] Drag to move or lower, and tap to turn. Flick down to drop, and up to hold.
    }
by-keys-blocks = { $left } and { $right } move, { $down } lowers and { $drop } drops. { $cw } turns right, { $ccw } left and { $flip } by half. { $hold } holds. { $restart } restarts.
rule-gems-1 = Swap two neighbours to line up three or more of a colour.
rule-gems-2 = Four make a blaster, a corner a bomb, five a prism. Swap two specials together.
rule-gems-3 = In levels, match on ice to break it, and beside stones.
by-hand-gems = Drag a gem to a neighbour, or tap one and then the other.
by-keys-gems = Arrows move. Space picks, and an arrow swaps. H is hint, U undo.
rule-trio-1 = Take any tile that nothing lies on. It goes to the tray.
rule-trio-2 = Three of a kind leave. Seven tiles fill the tray, and you lose.
rule-trio-3 = Every deal can be won. Lift and Shuffle each help once.
by-hand-trio = Tap a bright tile to take it.
by-keys-trio = Arrows choose, and Space takes. L lifts, S shuffles, H is hint, U undo.
rule-hex-1 = Put any of the three pieces on the comb. They never turn.
rule-hex-2 = A full line clears, in any of three directions.
rule-hex-3 = The game ends when no piece fits.
by-hand-hex = Drag a piece, or tap it and then its place.
by-keys-hex = Arrows choose and move. Space picks up and puts down. H is hint, U undo.

## Gems' levels

level-gems-first-sparkle = First sparkle
level-gems-seeing-red = Seeing red
level-gems-sun-and-sea = Sun and sea
level-gems-arrows-ready = Arrows ready
level-gems-diamond-cut = Diamond cut
level-gems-thin-ice = Thin ice
level-gems-frozen-river = Frozen river
level-gems-short-fuses = Short fuses
level-gems-snow-cross = Snow cross
level-gems-frosted-frame = Frosted frame
level-gems-pebbles = Pebbles
level-gems-stone-wall = Stone wall
level-gems-rainbow-maker = Rainbow maker
level-gems-heart-of-ice = Heart of ice
level-gems-the-cairn = The cairn
level-gems-thick-ice = Thick ice
level-gems-the-doughnut = The doughnut
level-gems-crossed-arrows = Crossed arrows
level-gems-stepping-stones = Stepping stones
level-gems-cold-floor = Cold floor
level-gems-twin-towers = Twin towers
level-gems-chequered-frost = Chequered frost
level-gems-buried-bombs = Buried bombs
level-gems-the-hourglass = The hourglass
level-gems-four-corners = Four corners
level-gems-under-the-rocks = Under the rocks
level-gems-the-butterfly = The butterfly
level-gems-icicles = Icicles
level-gems-the-pillars = The pillars
level-gems-bullseye = Bullseye
level-gems-two-prisms = Two prisms
level-gems-the-staircase = The staircase
level-gems-rockfall = Rockfall
level-gems-the-sieve = The sieve
level-gems-frozen-moat = Frozen moat
level-gems-the-toadstool = The toadstool
level-gems-split-cavern = Split cavern
level-gems-the-quarry = The quarry
level-gems-snowflake = Snowflake
level-gems-the-crown = The crown
level-gems-arrow-slits = Arrow slits
level-gems-the-fish = The fish
level-gems-glacier = Glacier
level-gems-stone-circle = Stone circle
level-gems-the-bridge = The bridge
level-gems-full-spectrum = Full spectrum
level-gems-the-vault = The vault
level-gems-pine-in-snow = Pine in snow
level-gems-outposts = Outposts
level-gems-black-ice = Black ice
level-gems-the-keyhole = The keyhole
level-gems-gravel-pit = Gravel pit
level-gems-the-waterfall = The waterfall
level-gems-powder-keg = Powder keg
level-gems-the-spiral = The spiral
level-gems-four-rooms = Four rooms
level-gems-permafrost = Permafrost
level-gems-the-mask = The mask
level-gems-whiteout = Whiteout
level-gems-heart-of-the-grotto = Heart of the grotto
level-gems-better-together = Better together
level-gems-puddles = Puddles
level-gems-skate-marks = Skate marks
level-gems-snowman = Snowman
level-gems-the-first-link = The first link
level-gems-chain-fence = Chain fence
level-gems-locked-away = Locked away
level-gems-the-anchor = The anchor
level-gems-cold-irons = Cold irons
level-gems-mine-shaft = Mine shaft
level-gems-portcullis = Portcullis
level-gems-the-winch = The winch
level-gems-loose-rocks = Loose rocks
level-gems-ball-and-chain = Ball and chain
level-gems-four-square = Four square
level-gems-lamplight = Lamplight
level-gems-night-flight = Night flight
level-gems-airlift = Airlift
level-gems-cobwebs = Cobwebs
level-gems-wing-beat = Wing beat
level-gems-the-lantern-tree = The lantern tree
level-gems-first-delivery = First delivery
level-gems-iron-bands = Iron bands
level-gems-stacked-high = Stacked high
level-gems-powder-store = Powder store
level-gems-cold-storage = Cold storage
level-gems-loading-bay = Loading bay
level-gems-the-strongroom = The strongroom
level-gems-two-caves = Two caves
level-gems-loft-and-cellar = Loft and cellar
level-gems-the-crawlway = The crawlway
level-gems-first-find = First find
level-gems-deep-time = Deep time
level-gems-crated-up = Crated up
level-gems-strata = Strata
level-gems-sidestep = Sidestep
level-gems-the-funnel = The funnel
level-gems-the-great-ammonite = The great ammonite
level-gems-twice-over = Twice over
level-gems-a-patch-of-moss = A patch of moss
level-gems-rising-damp = Rising damp
level-gems-weeding = Weeding
level-gems-overgrown = Overgrown
level-gems-green-bones = Green bones
level-gems-peat-bog = Peat bog
level-gems-the-old-stump = The old stump
level-gems-free-samples = Free samples
level-gems-gravel-chute = Gravel chute
level-gems-the-museum = The museum
level-gems-the-hatchery = The hatchery
level-gems-the-boiler = The boiler
level-gems-rust-and-moss = Rust and moss
level-gems-the-great-engine = The great engine
level-gems-through-the-gate = Through the gate
level-gems-crossed-paths = Crossed paths
level-gems-three-storeys = Three storeys
level-gems-short-cut = Short cut
level-gems-supply-line = Supply line
level-gems-moonlit-maze = Moonlit maze
level-gems-full-moon = Full moon

## Trio's levels

level-trio-nine-tiles = Nine tiles
level-trio-little-hill = Little hill
level-trio-the-plus = The plus
level-trio-stepping-stones = Stepping stones
level-trio-watering-can = Watering can
level-trio-wheelbarrow = Wheelbarrow
level-trio-first-frost = First frost
level-trio-icicles = Icicles
level-trio-snowman = Snowman
level-trio-frozen-pond = Frozen pond
level-trio-snowflake = Snowflake
level-trio-first-order = First order
level-trio-fruit-basket = Fruit basket
level-trio-pair-of-scales = Pair of scales
level-trio-ice-cream = Ice cream
level-trio-market-stall = Market stall
level-trio-first-chain = First chain
level-trio-trellis = Trellis
level-trio-old-well = Old well
level-trio-garden-swing = Garden swing
level-trio-ivy-tower = Ivy tower
level-trio-first-mist = First mist
level-trio-fern = Fern
level-trio-fox = Fox
level-trio-lantern = Lantern
level-trio-stag = Stag
level-trio-first-bloom = First bloom
level-trio-posy = Posy
level-trio-beehive = Beehive
level-trio-dragonfly = Dragonfly
level-trio-sunflower = Sunflower
level-trio-first-key = First key
level-trio-toolbox = Toolbox
level-trio-two-doors = Two doors
level-trio-treasure-chest = Treasure chest
level-trio-potting-bench = Potting bench
level-trio-garden-shed = Garden shed
level-trio-first-cloud = First cloud
level-trio-kite = Kite
level-trio-flock-of-sheep = Sheep on the hill
level-trio-hot-air-balloon = Hot-air balloon
level-trio-windmill = Windmill
level-trio-above-the-clouds = Above the clouds
level-trio-heart = Heart
level-trio-arrow = Arrow
level-trio-ring = Ring
level-trio-toadstool = Toadstool
level-trio-fish = Fish
level-trio-cottage = Cottage
level-trio-crescent-moon = Crescent moon
level-trio-teacup = Teacup
level-trio-pine-tree = Pine tree
level-trio-key = Key
level-trio-sailing-boat = Sailing boat
level-trio-butterfly = Butterfly
level-trio-umbrella = Umbrella
level-trio-duck = Duck
level-trio-bell = Bell
level-trio-apple = Apple
level-trio-star = Star
level-trio-snail = Snail
level-trio-tulip = Tulip
level-trio-anchor = Anchor
level-trio-cat = Cat
level-trio-hourglass = Hourglass
level-trio-rabbit = Rabbit
level-trio-crown = Crown
level-trio-bridge = Bridge
level-trio-turtle = Turtle
level-trio-rocket = Rocket
level-trio-owl = Owl
level-trio-four-leaf-clover = Four-leaf clover
level-trio-elephant = Elephant
level-trio-crab = Crab
level-trio-lighthouse = Lighthouse
level-trio-whale = Whale
level-trio-castle = Castle
level-trio-maze = Maze
level-trio-great-oak = Great oak
level-trio-the-summit = The summit

## Herd's levels

level-herd-mind-the-gap = Mind the gap
level-herd-make-room = Make room
level-herd-double-drop = Double drop
level-herd-one-after-another = One after another
level-herd-pull-the-prop = Pull the prop
level-herd-zebras-stretch = Zebra's stretch
level-herd-a-trail-of-eggs = A trail of eggs
level-herd-deer-divided = Deer divided
level-herd-small-fry = Small fry
level-herd-landslide = Landslide
level-herd-the-slim-elephant = The slim elephant
level-herd-the-hungry-lion = The hungry lion
level-herd-the-stubborn-calf = The stubborn calf
level-herd-cold-comfort = Cold comfort
level-herd-traffic-jam = Traffic jam
level-herd-stripes-in-waiting = Stripes in waiting
level-herd-eggs-to-the-end = Eggs to the end
level-herd-wear-it-down = Wear it down
level-herd-through-the-crack = Through the crack
level-herd-three-storeys = Three storeys
level-herd-choose-the-prey = Choose the prey
level-herd-squeeze-through = Squeeze through
level-herd-avalanche = Avalanche
level-herd-bear-and-buffalo = Bear and buffalo
level-herd-the-long-way-round = The long way round
level-herd-shrink-and-stretch = Shrink and stretch
level-herd-the-old-bull = The old bull
level-herd-split-and-lay = Split and lay
level-herd-held-breath = Held breath
level-herd-the-great-migration = The great migration
level-herd-five-lanterns = Five lanterns
level-herd-the-chimney = The chimney
level-herd-the-staircase = The staircase
level-herd-odd-ones-out = Odd ones out
level-herd-two-hills = Two hills
level-herd-the-arch = The arch
level-herd-back-to-the-rope = Back to the rope
level-herd-heavy-going = Heavy going
level-herd-until-daybreak = Until daybreak
level-herd-stripes-to-the-rescue = Stripes to the rescue
level-herd-eyes-in-the-grass = Eyes in the grass
level-herd-three-zebras = Three zebras
level-herd-deer-in-the-cellar = Deer in the cellar
level-herd-lions-on-the-roof = Lions on the roof
level-herd-egg-hunt = Egg hunt
level-herd-twice-the-deer = Twice the deer
level-herd-two-by-two = Two by two
level-herd-the-big-sleepers = The big sleepers
level-herd-loose-the-calf = Loose the calf
level-herd-top-of-the-heap = Top of the heap
level-herd-late-arrival = Late arrival
level-herd-mother-and-calf = Mother and calf
level-herd-a-hard-frost = A hard frost
level-herd-lord-of-the-ridge = Lord of the ridge
level-herd-the-river-bank = The river bank
level-herd-the-narrows = The narrows
level-herd-stripes-at-the-ford = Stripes at the ford
level-herd-stranded = Stranded
level-herd-roll-call = Roll call
level-herd-the-far-shore = The far shore

## Hex's levels

level-hex-the-last-gap = The last gap
level-hex-crossroads = Crossroads
level-hex-two-by-two = Two by two
level-hex-lay-the-ground = Lay the ground
level-hex-three-ways-at-once = Three ways at once
level-hex-straight-and-narrow = Straight and narrow
level-hex-the-odd-one-out = The odd one out
level-hex-hook-and-eye = Hook and eye
level-hex-cross-and-cross-again = Cross and cross again
level-hex-hat-trick = Hat trick
level-hex-tight-quarters = Tight quarters
level-hex-four-at-a-stroke = Four at a stroke
level-hex-clear-then-build = Clear, then build
level-hex-clusters = Clusters
level-hex-patience = Patience
level-hex-the-wide-comb = The wide comb
level-hex-three-arcs = Three arcs
level-hex-girders = Girders
level-hex-false-friend = False friend
level-hex-rising-scale = Rising scale
level-hex-long-reach = Long reach
level-hex-wait-for-the-fourth = Wait for the fourth
level-hex-countdown = Countdown
level-hex-ebb-and-flow = Ebb and flow
level-hex-five-lines = Five lines
level-hex-little-big-cross = Little big cross
level-hex-triple-crossing = Triple crossing
level-hex-hold-back = Hold back
level-hex-full-house = Full house
level-hex-busy-morning = Busy morning
level-hex-daisy-chain = Daisy chain
level-hex-spring-cleaning = Spring cleaning
level-hex-first-honey = First honey
level-hex-corner-shop = Corner shop
level-hex-sweetheart = Sweetheart
level-hex-the-last-drop = The last drop
level-hex-under-the-lid = Under the lid
level-hex-the-great-harvest = The great harvest
level-hex-first-thorns = First thorns
level-hex-over-the-hedge = Over the hedge
level-hex-needlework = Needlework
level-hex-thorn-in-the-side = Thorn in the side
level-hex-rose-arbour = Rose arbour
level-hex-the-briar-patch = The briar patch
level-hex-soft-wax = Soft wax
level-hex-candlelight = Candlelight
level-hex-sealed-jars = Sealed jars
level-hex-the-wax-wall = The wax wall
level-hex-drip-by-drip = Drip by drip
level-hex-the-great-seal = The great seal
level-hex-the-hollow-tree = The hollow tree
level-hex-butterfly = Butterfly
level-hex-wishing-star = Wishing star
level-hex-hourglass = Hourglass
level-hex-two-islands = Two islands
level-hex-snowflake = Snowflake
level-hex-wake-up = Wake up
level-hex-window-seats = Window seats
level-hex-breakfast-in-bed = Breakfast in bed
level-hex-twins = Twins
level-hex-the-cradle = The cradle
level-hex-full-nursery = Full nursery
level-hex-her-majesty = Her Majesty
level-hex-tea-for-the-queen = Tea for the queen
level-hex-the-royal-round = The royal round
level-hex-on-the-ramparts = On the ramparts
level-hex-the-royal-visit = The royal visit
level-hex-the-crown-jewels = The crown jewels
level-hex-coronation = Coronation
level-hex-the-queens-cell = The queen's cell

## Blocks' levels

level-blocks-a-perfect-fit = A perfect fit
level-blocks-two-to-go = Two to go
level-blocks-the-long-one = The long one
level-blocks-back-to-back = Back to back
level-blocks-zigzag = Zigzag
level-blocks-under-the-ledge = Under the ledge
level-blocks-tuck-and-cover = Tuck and cover
level-blocks-first-spin = First spin
level-blocks-spin-double = Spin double
level-blocks-three-in-the-box = Three in the box
level-blocks-screw-it-in = Screw it in
level-blocks-build-the-roof = Build the roof
level-blocks-squares-and-bars = Squares and bars
level-blocks-slide-home = Slide home
level-blocks-flat-pack = Flat pack
level-blocks-spin-triple = Spin triple
level-blocks-snake-charmer = Snake charmer
level-blocks-all-tees = All tees
level-blocks-prepare-the-slot = Prepare the slot
level-blocks-two-tucks = Two tucks
level-blocks-hook-turn = Hook turn
level-blocks-finish-the-tower = Finish the tower
level-blocks-elbows = Elbows
level-blocks-from-the-ground-up = From the ground up
level-blocks-twist-in-the-tale = Twist in the tale
level-blocks-tall-order = Tall order
level-blocks-tuck-and-twist = Tuck and twist
level-blocks-triple-from-parts = Triple from parts
level-blocks-five-easy-pieces = Five easy pieces
level-blocks-all-at-once = All at once
level-blocks-save-it-for-later = Save it for later
level-blocks-change-places = Change places
level-blocks-in-the-pocket = In the pocket
level-blocks-odd-one-out = Odd one out
level-blocks-the-long-wait = The long wait
level-blocks-full-moon = Full moon
level-blocks-keep-the-tee = Keep the tee
level-blocks-one-row-or-two = One row or two
level-blocks-comets-tail = The comet's tail
level-blocks-topsoil = Topsoil
level-blocks-down-the-stairs = Down the stairs
level-blocks-lift-the-lid = Lift the lid
level-blocks-twin-shafts = Twin shafts
level-blocks-buried-gold = Buried gold
level-blocks-wormholes = Wormholes
level-blocks-bedrock = Bedrock
level-blocks-first-sparks = First sparks
level-blocks-the-chimney = The chimney
level-blocks-light-the-fuse = Light the fuse
level-blocks-the-wide-road = The wide road
level-blocks-stepping-stones = Stepping stones
level-blocks-the-funnel = The funnel
level-blocks-meteor-storm = Meteor storm
level-blocks-first-light = First light
level-blocks-the-sextant = The sextant
level-blocks-the-telescope = The telescope
level-blocks-star-chart = Star chart
level-blocks-half-the-sky = Half the sky
level-blocks-the-great-dome = The great dome
level-blocks-clean-sweep = Clean sweep

## Names in the semantic tree

cell-place = Row { $row }, column { $column }
cell-empty = Empty
cell-filled = Filled
cell-tray = Tray, place { $count }
time-line = Move on show
hex-piece =
    { $count ->
        [one] A piece of one cell
       *[other] A piece of { $count } cells
    }
herd-cell-part = { $animal }, { $part } of { $length }
herd-cell-wanted = { $animal }, wanted
herd-cell-roped = { $animal }, roped
herd-cell-river = River
herd-cell-next = Next row, column { $count }
blocks-piece = { $shape } piece
blocks-preview = Next { $count }
blocks-cell-falling = Falling { $shape } piece
blocks-cell-ghost = Empty, where the piece will land
blocks-cell-garbage = Rubble
gems-red = Red
gems-orange = Orange
gems-yellow = Yellow
gems-green = Green
gems-blue = Blue
gems-purple = Purple
gems-white = White
gems-gem = { $color } gem
gems-row-blaster = { $color } row blaster
gems-column-blaster = { $color } column blaster
gems-bomb = { $color } bomb
gems-prism = Prism
gems-stone = Stone
gems-on-ice = { $gem }, on ice
gems-on-thick-ice = { $gem }, on thick ice
gems-moth = { $color } moth
gems-any-color = Any
gems-fossil = Fossil
gems-crate =
    { $count ->
        [one] Crate, one hit left
       *[other] Crate, { $count } hits left
    }
gems-chained = { $gem }, chained
gems-over-exit = { $gem }, over an exit
gems-over-portal = { $gem }, over portal { $count }
gems-under-portal = { $gem }, under portal { $count }
gems-under-moth = { $gem }, under the moth that shows that squares match
gems-under-dispenser =
    { $gem }, under a dispenser: { $gift }, { $count } left, { $wait ->
        [0] ready
        [one] ready after one swap
       *[other] ready after { $wait } swaps
    }
trio-heap-place = Layer { $layer }, row { $row }, column { $column }
trio-shelf-place = Shelf { $count }
trio-hidden = Hidden
trio-wild = Wild flower
trio-mark-ice =
    { $count ->
        [one] { $subject }, under 1 layer of ice
       *[other] { $subject }, under { $count } layers of ice
    }
trio-mark-chain =
    { $count ->
        [one] { $subject }, chained to 1 tile
       *[other] { $subject }, chained to { $count } tiles
    }
trio-mark-face-down = Face down
trio-mark-cloud = Under a cloud
trio-mark-key =
    { $count ->
        [0] { $subject }, with the round key
        [1] { $subject }, with the square key
       *[other] { $subject }, with the heart key
    }
trio-mark-lock =
    { $count ->
        [0] { $subject }, behind a round lock
        [1] { $subject }, behind a square lock
       *[other] { $subject }, behind a heart lock
    }
trio-order = Order: { $subject }
trio-order-needs = Tiles wanted: { $count }. Takes left: { $takes }
trio-order-filled = Filled
trio-numbered = { $drawing } { $count }
trio-strawberry = Strawberry
trio-clover = Clover
trio-lemon = Lemon
trio-grapes = Grapes
trio-carrot = Carrot
trio-butterfly = Butterfly
trio-acorn = Acorn
trio-mushroom = Mushroom
trio-bee = Bee
trio-daisy = Daisy
trio-watermelon = Watermelon
trio-snail = Snail
trio-tulip = Tulip
trio-feather = Feather
trio-pear = Pear
trio-ladybird = Ladybird
trio-maple = Maple leaf
trio-aubergine = Aubergine
trio-cherries = Cherries
trio-corn = Corn

## Opponents

ladder = Choose an opponent
ladder-for-bot = Who shall the bot play?
ladder-card = { $name }: { $status }
ladder-card-beaten = { $name }: beaten { $status }
ladder-pace = { $pace } pieces/s
ladder-in-progress = In play
ladder-assisted = With help
ladder-next = Next
next-opponent = Next opponent
rematch = Rematch
against-opponent = Against { $name }
opponent-is-thinking = { $name } is thinking…
opponent-guest = Guest
opponent-chick = Chick
opponent-chick-style = Slow, and clears whatever it can
opponent-deer = Deer
opponent-deer-style = Keeps a low, tidy stack
opponent-mole = Mole
opponent-mole-style = Digs out whatever you send
opponent-zebra = Zebra
opponent-zebra-style = Builds a tower, then runs a combo
opponent-buffalo = Buffalo
opponent-buffalo-style = Waits for four rows at once
opponent-ostrich = Ostrich
opponent-ostrich-style = Fast, and a little careless
opponent-bear = Bear
opponent-bear-style = Hard to bury, and never tires
opponent-elephant = Elephant
opponent-elephant-style = Four rows, back to back
opponent-lion = Lion
opponent-lion-style = Hunts for spins
opponent-owl = Owl
opponent-owl-style = The coach itself, with no slips
blocks-you = You
blocks-rounds = Rounds
blocks-sent = Rows sent
blocks-rows-sent = { $count } sent
blocks-rows-cancelled = { $count } cancelled
blocks-round-won = Round won!
blocks-round-lost = Round lost
blocks-match-won = Match won!
blocks-match-lost = Match lost
blocks-round-next = Round { $count } is next
blocks-decider-next = Round { $count } decides it
blocks-own-meter = Rows coming to you
blocks-own-rounds = Rounds you have won
blocks-its-meter = Rows coming to { $name }
blocks-its-rounds = Rounds { $name } has won
blocks-its-well = { $name }'s well
blocks-stack-height =
    { $count ->
        [one] 1 row high
       *[other] { $count } rows high
    }
blocks-mood-idle = Calm
blocks-mood-pleased = Pleased
blocks-mood-hit = Shaken
blocks-mood-worried = Worried
blocks-mood-won = Triumphant
blocks-mood-lost = Downcast
tip-incoming = The red rows rise if your next piece clears nothing. An attack cancels them.

## Today

calendar = Calendar
calendar-note = Any past day can be played. Only today counts for the streak.
calendar-day = { $day }: { $count } of 5 won
month-of-year =
    { $month ->
        [1] January { $year }
        [2] February { $year }
        [3] March { $year }
        [4] April { $year }
        [5] May { $year }
        [6] June { $year }
        [7] July { $year }
        [8] August { $year }
        [9] September { $year }
        [10] October { $year }
        [11] November { $year }
       *[12] December { $year }
    }
weekday =
    { $count ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
past-day = Not today, so not for the streak
streak-none = Win any one to start a streak
streak-to-keep = Win any one to go on from day { $count }
par-moves = Par { $count } moves
par-points = Par { $result } points
par-and-moves = { $par } · { $count } made
on-par = On par
moves-under-par = { $count } under par
moves-over-par = { $count } over par
points-above-par = { $count } points above par
points-below-par = { $count } points short of par
won-with-help = Won with help
next-challenge = Next challenge
all-challenges = All five
task-great-trek = Great trek
task-stripes = Stripes
task-heavyweights = Heavyweights
task-ford = The ford
task-old-bull = Old bull
task-party-tricks = Party tricks
task-small-fry = Small fry
task-deep-dig = Deep dig
task-burrow = Burrow
task-shafts = Shafts
task-sponge = Sponge
task-empty-handed = No hold
task-skyline = Skyline
task-crooked-bag = Crooked bag
task-harvest = Harvest
task-thaw = Thaw
task-quarry = Quarry
task-jailbreak = Jailbreak
task-cargo = Cargo
task-weeding = Weeding
task-relics = Relics
task-haystack = Haystack
task-picnic = Picnic
task-cold-snap = Cold snap
task-ivy = Ivy
task-morning-mist = Morning mist
task-lucky-clover = Lucky clover
task-lock-and-key = Lock and key
task-busy-hive = Busy hive
task-spring-clean = Spring clean
task-honey-pots = Honey pots
task-candle-wax = Candle wax
task-brambles = Brambles
task-sleepyheads = Sleepyheads
task-royal-walk = Royal walk

## Rated puzzles

rating = Rating
rated-puzzle = Puzzle { $count }
your-rating = Your rating: { $count }
rating-changed = Rating { $count } ({ $change })
not-rated = Only the first try is rated
next-puzzle = Next puzzle
give-up-puzzle = Give up
one-moment = One moment
making-puzzle = A puzzle is being made for you.
coach-solution = It can be won. See how.

## Ghosts

race = Race
race-title = Race a ghost
race-this = Race this game
race-best = Your best
race-best-about = { $result }, on the same deal
race-no-best = Finish a game without help first
race-bot-about = Reaches { $result } on a good day
bot-bronze = Bronze bot
bot-silver = Silver bot
bot-gold = Gold bot
bot-diamond = Diamond bot
bot-warming-up = The bot is playing its game.
ghost-friend = Friend
ghost-own = You, before
lead-level = Neck and neck
points-ahead = { $result } ahead
points-behind = { $result } behind
seconds-ahead = { $result } s ahead
seconds-behind = { $result } s behind
split = At { $count }: { $lead }
split-at = Seconds gained or lost at { $count } rows
blocks-fault-title = Finesse
blocks-fault =
    { $count ->
        [one] 1 press for { $needed }
       *[other] { $count } presses for { $needed }
    }
blocks-wasted = Extra keys

## Sharing

share-message = Challenge a friend
share-picture = Picture
share-qr-code = QR code
share-link = Replay link
share-scan = Point a phone's camera at this to play the same deal.
share-scan-and-paste = Scan this, copy its text, and press Paste in Clearing.
share-heading = Clearing · { $title }
share-dare = Can you beat it?
share-invite = Play the same deal:
share-so-far = { turn-count } so far
share-aided = { $outcome }, with help
share-day = { $won } of 5 won, { $par } at par
share-challenge = A challenge
share-claim = Your friend says they made
share-claim-aided = With help, your friend says they made
share-claim-unproven = A replay link would prove it, and give you their ghost to race.
share-no-claim = Play the same deal as your friend.

## What is earned

your-clearing = Your clearing
tab-growth = Growth
achievements = Achievements
tab-styles = Styles
scenes = Scenes
across-games = Across the games
star-total =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    }
medal-total =
    { $count ->
        [one] 1 medal
       *[other] { $count } medals
    }
achievement-total =
    { $count ->
        [one] 1 achievement
       *[other] { $count } achievements
    }
things-come = { $count } of { $total } have come
thing-next = { $name }: { $count } more
things-all-come = All have come
style-locked = { $name }: needs { $need }
feats-note = A feat counts when its game ends: in a dealt game, without undo or hints.
achievements-note = These count only without undo or hints.
news-achievement = Achievement: { $name }
news-style = New style: { $name }
news-thing = New in your clearing: { $name }
news-and-more = { $news } +{ $count }
style-meadow = Meadow
style-harvest = Harvest
style-winter = Winter
style-lanterns = Lantern night
style-sunset = Palm sunset
style-usual = Usual
style-critters = Critters
style-quilt = Quilt
style-fruit = Fruit
style-sea = Sea life
style-wood = Wood
style-china = China
style-biscuits = Biscuits
style-glass = Stained glass
thing-rainbow = Rainbow
thing-balloon = Balloon
thing-kite = Kite
thing-windmill = Windmill
thing-observatory = Observatory
thing-treehouse = Treehouse
thing-maple = Maple
thing-blossom-tree = Blossom tree
thing-apple-tree = Apple tree
thing-cottage = Cottage
thing-cave = Crystal cave
thing-giraffe = Giraffe
thing-tent = Tent
thing-birdhouse = Birdhouse
thing-lantern = Lantern
thing-mushroom-house = Mushroom house
thing-well = Well
thing-beehive = Beehive
thing-stall = Fruit stall
thing-pond = Pond
thing-sheep = Sheep
thing-elephant = Elephant
thing-fountain = Fountain
thing-boat = Sailing boat
thing-flamingo = Flamingo
thing-swan = Swan
thing-ducks = Ducks
thing-zebra = Zebra
thing-rose-arch = Rose arch
thing-ostrich = Ostrich
thing-deer = Deer
thing-frog = Frog
thing-owl = Owl
thing-lion = Lion
thing-bench = Bench
thing-fox = Fox
thing-peacock = Peacock
thing-sunflowers = Sunflowers
thing-rabbit = Rabbit
thing-crystals = Crystals
thing-bear = Bear
thing-tortoise = Tortoise
thing-tulips = Tulips
thing-squirrel = Squirrel
thing-toadstools = Toadstools
thing-hedgehog = Hedgehog
thing-snail = Snail
thing-lavender = Lavender
thing-butterflies = Butterflies

## Achievements

achievement-hat-trick = Hat trick
achievement-hat-trick-how = Clear three rows with one slide
achievement-stampede = Stampede
achievement-stampede-how = Clear five rows with one slide
achievement-steady-stream = Steady stream
achievement-steady-stream-how = Clear a row with each of eight slides in a row
achievement-empty-pen = Empty pen
achievement-empty-pen-how = Leave the pen empty after a slide
achievement-close-call = Close call
achievement-close-call-how = From a full pen, get back to seven free rows without a skill
achievement-bare-hands = Bare hands
achievement-bare-hands-how = Score 5,000 before you use a skill
achievement-four-rows = Four rows
achievement-four-rows-how = Clear four rows with one piece
achievement-twist = Twist
achievement-twist-how = Clear two rows with a spin
achievement-corkscrew = Corkscrew
achievement-corkscrew-how = Clear three rows with a spin
achievement-back-to-back = Back to back
achievement-back-to-back-how = Make six clears in a row that are each four rows or a spin
achievement-chain = Chain
achievement-chain-how = Clear rows with six pieces in a row
achievement-clean-sweep = Clean sweep
achievement-clean-sweep-how = Empty the well
achievement-jeweller = Jeweller
achievement-jeweller-how = Make a special gem with each of four swaps in a row
achievement-matchmaker = Matchmaker
achievement-matchmaker-how = Swap two special gems three times in one game
achievement-light-show = Light show
achievement-light-show-how = Swap a prism with another special gem
achievement-double-rainbow = Double rainbow
achievement-double-rainbow-how = Swap two prisms
achievement-hoard = Hoard
achievement-hoard-how = Have five special gems on the board at once
achievement-prism-cutter = Prism cutter
achievement-prism-cutter-how = Make three prisms in one game, each by the swap itself
achievement-no-tools = No tools
achievement-no-tools-how = Win without a tool
achievement-full-bloom = Full bloom
achievement-full-bloom-how = Keep a combo going for 16 triples
achievement-tidy-tray = Tidy tray
achievement-tidy-tray-how = Empty the tray ten times in one game
achievement-light-touch = Light touch
achievement-light-touch-how = Make 25 triples in a row with never more than four tiles waiting
achievement-knife-edge = Knife edge
achievement-knife-edge-how = Make three triples in a row with the last free place
achievement-free-climb = Free climb
achievement-free-climb-how = Win Peak without a tool
achievement-three-ways = Three ways
achievement-three-ways-how = Clear three lines with one piece
achievement-starburst = Starburst
achievement-starburst-how = Clear five lines with one piece
achievement-honey-run = Honey run
achievement-honey-run-how = Clear a line with each of six pieces in a row
achievement-double-dip = Double dip
achievement-double-dip-how = Clear two lines or more with each of two pieces in a row
achievement-clean-comb = Clean comb
achievement-clean-comb-how = Empty the comb
achievement-second-wind = Second wind
achievement-second-wind-how = Bring a comb that was two thirds full down to a quarter
achievement-under-par = Under par
achievement-under-par-how = Do better than par in a daily challenge
achievement-perfect-day = Perfect day
achievement-perfect-day-how = Make par in all five of a day's challenges
achievement-photo-finish = Photo finish
achievement-photo-finish-how = Beat a ghost or a friend
achievement-perfect-chapter = Perfect chapter
achievement-perfect-chapter-how = Win three stars on every level of a chapter
achievement-all-rounder = All-rounder
achievement-all-rounder-how = Win a medal in each of the five games
achievement-golden = Golden
achievement-golden-how = Win a gold medal
achievement-flawless = Flawless
achievement-flawless-how = Win a diamond medal
achievement-contender = Contender
achievement-contender-how = Beat Buffalo, or anyone higher, in Versus
achievement-champion = Champion
achievement-champion-how = Beat Owl in Versus
achievement-puzzler = Puzzler
achievement-puzzler-how = Reach a rating of 1000 in rated puzzles
achievement-mastermind = Mastermind
achievement-mastermind-how = Reach a rating of 1400 in rated puzzles

## For screen readers

say-board-keys = Tab goes between the board, its moves and the buttons. 1 reads a row, 2 the tray, 3 the goals and 4 the moves.
say-both = { $first }, { $second }
say-run = { $cell }, { $count } times
say-nothing = There is none here
say-marked = Marked move: { $move }
say-target = { $cell }, can go here
say-picked =
    { $count ->
        [0] No move there
        [one] Picked up, with 1 place to go
       *[other] Picked up, with { $count } places to go
    }
say-put-back = Put back
say-now-after =
    { $count ->
        [0] Back at the start
       *[other] Now after move { $count }
    }
say-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
say-clears-rows =
    { $count ->
        [one] { $move }, clears a row
       *[other] { $move }, clears { $count } rows
    }
say-rows-cleared =
    { $count ->
        [0] No row cleared
        [one] 1 row cleared
       *[other] { $count } rows cleared
    }
herd-say-left = { $animal } at row { $row }, column { $column }: { $count } left
herd-say-right = { $animal } at row { $row }, column { $column }: { $count } right
herd-say-skill = Skill: { $animal }, { $skill }
herd-say-moves-left = { turn-count } left
herd-say-rows-free =
    { $count ->
        [one] 1 row free
       *[other] { $count } rows free
    }
blocks-say-place =
    { $state ->
        [0] { $piece }, unturned, from column { $column }, down to row { $row }
        [1] { $piece }, turned right, from column { $column }, down to row { $row }
        [2] { $piece }, upside down, from column { $column }, down to row { $row }
       *[3] { $piece }, turned left, from column { $column }, down to row { $row }
    }
blocks-say-covers =
    { $count ->
        [one] { $move }, covers a gap
       *[other] { $move }, covers { $count } gaps
    }
blocks-say-next = { $shape } piece to place
gems-say-swap =
    { $way ->
        [right] { $gem } at row { $row }, column { $column }, with { $other } to its right
        [left] { $gem } at row { $row }, column { $column }, with { $other } to its left
        [up] { $gem } at row { $row }, column { $column }, with { $other } above
       *[down] { $gem } at row { $row }, column { $column }, with { $other } below
    }
gems-say-swaps-left =
    { $count ->
        [one] 1 swap left
       *[other] { $count } swaps left
    }
trio-say-joins = { $move }, joins { $count } in the tray
trio-say-triple =
    { $count ->
        [one] A triple, and 1 slot free
       *[other] A triple, and { $count } slots free
    }
trio-say-slots =
    { $count ->
        [one] 1 slot free
       *[other] { $count } slots free
    }
hex-say-place = Piece { $count } from row { $row }, column { $column }
hex-say-clears =
    { $count ->
        [one] { $move }, clears a line
       *[other] { $move }, clears { $count } lines
    }
hex-say-lines =
    { $count ->
        [0] No line cleared
        [one] 1 line cleared
       *[other] { $count } lines cleared
    }
hex-say-steps =
    { $way ->
        [down-left] { $count } down left
        [down-right] { $count } down right
        [left] { $count } left
       *[right] { $count } right
    }

## The page's own script

page-loading = Loading Clearing…
page-unsupported = Clearing needs WebGPU or WebGL2, and this browser offers neither.
page-unsupported-advice = Try a current Chrome, Edge, Firefox or Safari, with hardware acceleration on.
page-not-loaded = Clearing could not be loaded.
page-not-loaded-advice = Check the connection, and try again.
page-failed = Clearing cannot run.
page-failed-advice = Try restarting the browser, turning on its hardware acceleration, or updating it and the graphics driver.
page-saves-safe = Your saved games are untouched.
page-retry = Try again
page-paste = Paste the link or code here:
page-copy = Copy this:
page-screen-reader = Play with a screen reader
