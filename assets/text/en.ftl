## Everywhere

language-en = English
language-zh = 中文
ok = OK
cancel = Cancel
close = Close
back = Back
previous = Previous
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
paste-link = Paste a link
in-progress = Continue your game
mode-classic = Classic
mode-zen = Zen
mode-daily = Daily
about-daily = Today's deal, the same for everyone
daily-done = Done for today: see your result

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
assisted-result = Assisted: listed apart
streak = { $count }-day streak
out-of-time = Time's up
rescue-back = Go back
rescue-watch = Solution

## Replays and links

turn-of = Move { $turn } of { $last }
step-back = Step back
step-forward = Step forward
take-over = Take over
shared-game = A shared game
try-to-beat = Try to beat it

## Records

games = Games
streak-days = Streak
recent-results = Latest results
list-best = Best
list-recent = Recent
no-games = Nothing here yet. Games that you finish or leave are listed here, ready to watch.
turns-unfinished = { turn-count }, unfinished
turns-assisted = { turn-count }, assisted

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
drop-file = Drop a file on this window, or:
glints = Glint a swap when idle
music-volume = Music

## Notices

notice = Please note
replaced = Your last game was put in Records.
take-back = Take back
copied = Copied. Paste it anywhere to share it.
cannot-copy = It could not be copied: { $subject }
cannot-open = That could not be opened: { $subject }
cannot-save = Progress is not being saved ({ $subject }). You can play on.
cannot-export = The file could not be saved: { $subject }
exported = Saved as { $subject }
imported =
    { $count ->
        [0] Nothing new: you had it all already.
        [one] 1 game was added.
       *[other] { $count } games were added.
    }
set-aside = { $subject } could not be read. It is kept untouched, with “unreadable” added to its name. Everything else has loaded.
set-aside-newer = { $subject } is from a newer Clearing. It is kept untouched, with “unreadable” added to its name. Everything else has loaded.

## Herd

game-herd = Herd
about-herd = Slide animals to fill rows
herd-classic = Hold back the rising herd
herd-zen = No buffalo, and no way to lose
herd-rounds = Rows risen
herd-skills = Skills used
herd-meter = Skill
herd-skill-ready = Use a skill
herd-buffalo-in = Buffalo in
herd-freeze = Freeze
herd-full = Last move! Clear the top row
herd-full-zen = Full: the bottom rows leave next
herd-use = Use it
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
herd-does-bear = The herd stops rising for { turn-count }, and every buffalo shrinks to one cell.

## Controls

tuning = Controls
milliseconds =
    { $count ->
        [0] Instant
       *[other] { $count } ms
    }
tuning-delay = Repeat delay
tuning-interval = Repeat interval
tuning-soft-drop = Soft drop, a row
tuning-buttons = On-screen buttons
tuning-press = Press a key
tuning-reset = Reset to defaults
tuning-left = Left
tuning-right = Right
tuning-down = Soft drop
tuning-drop = Drop
tuning-cw = Turn right
tuning-ccw = Turn left
tuning-flip = Flip
tuning-hold = Hold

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
time = Time
level = Level
blocks-hold = Hold
blocks-next = Next
blocks-lines = Lines
blocks-garbage = Rows left
blocks-pieces = Pieces
blocks-pace = Pieces/s
blocks-finesse = Keys/needed
blocks-level-up = Level { $count }
blocks-emptied = All clear!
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

## Trio

game-trio = Trio
about-trio = Collect sets of three
mode-peak = Peak
trio-classic = 150 tiles, and always a way to win
trio-peak = 252 tiles, very hard, still winnable
trio-lift = Lift
trio-shuffle = Shuffle
trio-left = Tiles left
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
hex-no-pieces = Out of pieces
