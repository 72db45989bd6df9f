//! Trio's campaign: what each chapter may use, that nothing forces a guess, and its new levels by pointer.

use clearing::internal::app::Event;
use clearing::internal::bots::trio::{CasualBot, TrioBot, guessed, hidden_tiles};
use clearing::internal::bots::{Effort, Fate, Study, rehearse};
use clearing::internal::games::levels::{self, CHAPTER_LENGTH, Level};
use clearing::internal::play::share;
use clearing::internal::rules::trio::{Id, Mark, Move, Trio};
use clearing::internal::rules::{Events, Rules, Status, Step};
use clearing::internal::scene::Sound;
use clearing::internal::ui::{Phase, Pointer};

use crate::rules_of;
use crate::screens::assert_laid_out;
use crate::support::{Player, game, opening};

const LAST_CHAPTER: &str = "hilltop";

fn level(id: &str) -> &'static Level {
    levels::of("trio").iter().find(|level| level.id == id).unwrap()
}

fn start_of(level: &Level) -> Trio {
    rules_of(serde_json::from_str(&level.start().to_json()).unwrap())
}

/// It fails on a line that uses a tool.
fn tiles_taken(level: &Level) -> Vec<Id> {
    let trio = start_of(level);
    let tile = |written: &String| match Step::parse::<Trio>(written).unwrap() {
        Step::Move(chosen @ Move::Take(_)) => trio.taken_by(&chosen).unwrap(),
        _ => panic!("{} uses {written}", level.id),
    };
    level.solution().moves.iter().map(tile).collect()
}

fn take(trio: &mut Trio, id: Id) {
    trio.step(&Step::Move(trio.taking(id)), &mut Events::ignored()).unwrap();
}

/// The chapters that teach what a heap has, from 0.
fn ideas_of(trio: &Trio) -> Vec<usize> {
    let chapter_of = |(_, mark)| match mark {
        Mark::Ice(_) => 1,
        Mark::Chain => 3,
        Mark::FaceDown => 4,
        Mark::Key(_) | Mark::Lock(_) => 6,
        Mark::Cloud => 7,
    };
    let mut ideas: Vec<_> = trio.marked().map(chapter_of).collect();
    ideas.extend(trio.orders.first().map(|_| 2));
    ideas.extend(trio.wild.map(|_| 5));
    ideas
}

#[test]
fn each_chapter_teaches_its_idea_first_and_every_level_is_won_without_a_tool() {
    for (index, level) in levels::of("trio").iter().enumerate() {
        let (mut trio, chapter) = (start_of(level), index / CHAPTER_LENGTH);
        let ideas = ideas_of(&trio);
        assert!(ideas.iter().all(|idea| *idea <= chapter), "{}", level.id);
        assert_eq!(level.start().version() == 2, !ideas.is_empty(), "{}", level.id);
        if chapter > 0 && index % CHAPTER_LENGTH == 0 {
            assert!(!ideas.is_empty() && ideas.iter().all(|idea| *idea == chapter), "{}", level.id);
            let casual = CasualBot::new(&trio);
            assert!((0..100).all(|seed| casual.play(seed).0.status() == Status::Won), "{}", level.id);
        }
        let is_ordered = |id: &Id| trio.orders.iter().any(|order| order.kind == trio.kind(*id));
        assert!(!hidden_tiles(&trio).iter().any(is_ordered), "{} hides what it orders", level.id);
        for id in tiles_taken(level) {
            take(&mut trio, id);
        }
        assert_eq!(trio.status(), Status::Won, "{}", level.id);
    }
}

/// The stored line turns every face-down tile up before it takes one, and meanwhile needs nothing that waits for one.
/// So it can be followed face for face, by sight, whichever tile has which face.
#[test]
fn before_the_last_chapter_a_level_is_won_by_sight_however_its_face_down_tiles_lie() {
    let mut checked = 0;
    for level in levels::of("trio").iter().filter(|level| level.chapter != LAST_CHAPTER) {
        let (start, line) = (start_of(level), tiles_taken(level));
        let face_down: Vec<Id> = start.veiled().ids().collect();
        let Some(first) = line.iter().position(|id| face_down.contains(id)) else { continue };
        let last = line.iter().rposition(|id| face_down.contains(id)).unwrap();
        let mut trio = start.clone();
        line[..first].iter().for_each(|id| take(&mut trio, *id));
        assert!(face_down.iter().all(|id| trio.is_free(*id) && !trio.is_veiled(*id)), "{}", level.id);
        let is_frozen = |id: &Id| matches!(start.mark(*id), Some(Mark::Ice(_)));
        for id in (0..).take(start.kinds.len()).filter(|id| line[first..last].contains(id) || is_frozen(id)) {
            let mut awaited = start.heap.over[usize::from(id)].iter().copied().chain(start.holders(id));
            assert!(!awaited.any(|other| face_down.contains(&other)), "{}", level.id);
        }

        for guess in 0..50 {
            let mut trio = guessed(&start, &face_down, guess);
            for &id in &line {
                let shows_its_face = |other: &Id| {
                    face_down.contains(other) && !trio.is_veiled(*other) && trio.kind(*other) == start.kind(id)
                };
                let seen = if face_down.contains(&id) { trio.at_hand().find(shows_its_face).unwrap() } else { id };
                take(&mut trio, seen);
            }
            assert_eq!(trio.status(), Status::Won, "{} with guess {guess}", level.id);
        }
        checked += 1;
    }
    assert_eq!(checked, 6);
}

/// This goes for wholly covered faces too.
#[test]
fn a_bot_that_sees_only_what_is_on_show_can_win_every_level_without_a_tool() {
    for level in levels::of("trio") {
        let trio = start_of(level);
        let casual = CasualBot::new(&trio);
        assert!((0..5000).any(|seed| casual.play(seed).0.status() == Status::Won), "{}", level.id);
        let other = CasualBot::new(&guessed(&trio, &hidden_tiles(&trio), 1));
        assert!((0..5).all(|seed| casual.play(seed).1[0] == other.play(seed).1[0]), "{}", level.id);
    }
}

#[test]
fn a_hint_is_sure_of_a_win_from_any_start_without_clouds_and_hints_alone_win_the_rest() {
    let hint = |trio: &Trio| Study::<TrioBot>::new(trio, None, Effort::FULL).hurried().finish();
    for level in levels::of("trio").iter().filter(|level| level.number > 40) {
        let mut trio = start_of(level);
        if !trio.marked().any(|(_, mark)| mark == Mark::Cloud) {
            assert_eq!(hint(&trio).fate, Some(Fate::Winnable), "{}", level.id);
            continue;
        }
        while trio.status() == Status::Playing {
            trio = rehearse(&trio, &hint(&trio).best).0;
        }
        assert!(trio.status() == Status::Won && trio.tools_used == 0, "{}", level.id);
    }
}

#[test]
fn a_short_code_holds_a_game_with_every_mark() {
    let record = level("above-the-clouds").solution();
    let read = share::read_game_code(&share::shortest_game_code(&record)).unwrap();
    assert_eq!((levels::find(&read), read.moves), (Some(79), record.moves));
}

fn says(player: &Player, words: &str) -> bool {
    player.nodes().iter().any(|node| node.value.contains(words))
}

/// They are read before the answer of the save brings another tick.
fn sounds_of_tap(player: &mut Player, written: &str) -> Vec<Sound> {
    let [at, _] = player.aim(written);
    player.point(Phase::Down, at);
    let release = Event::Pointer(Pointer { finger: player.finger, phase: Phase::Up, at });
    player.core.tick(player.now, vec![(player.now.elapsed, release)]);
    player.core.buffer().cues.iter().map(|cue| cue.sound).collect()
}

#[test]
fn each_teaching_level_is_won_by_pointer_with_its_words_and_its_sound_an_undo_and_a_reload() {
    for (id, goal, described, sound) in [
        ("first-frost", "Melt the ice", "under 1 layer of ice", Sound::TileThaw),
        ("first-order", "Fill each order", "Tiles wanted: 3", Sound::TileOrder),
        ("first-chain", "Break the chains", "chained to 2 tiles", Sound::TileUnchain),
        ("first-mist", "Find the hidden", "Face down", Sound::TileTurn),
        ("first-bloom", "wild ones", "Wild flower", Sound::TileWild),
        ("first-key", "Open the locks", "behind a round lock", Sound::TileUnlock),
        ("first-cloud", "Find the hidden", "Under a cloud", Sound::TileCloud),
    ] {
        let mut moves = level(id).solution().moves;
        if sound == Sound::TileWild {
            // Its best line saves the wild tile to the end.
            moves.rotate_right(1);
        }
        let mut player = Player::new(opening(level(id).start().to_json()));
        player.frame *= 4;
        player.wait(0.5);
        assert!(player.sees(goal) && says(&player, described), "{id}");
        let mut sounds = Vec::new();
        for (index, written) in moves.iter().enumerate() {
            if index == moves.len() / 2 {
                player.keys("KeyU KeyU");
                player.assert_picture_is_true();
                player.keys("KeyR KeyR");
                player.wait(2.0);
                player = Player::on(&player.disk, game("trio", "levels", None));
                player.frame *= 4;
                assert_eq!(player.moves(), moves[..index], "{id}");
            }
            sounds.extend(sounds_of_tap(&mut player, written));
            player.wait(0.5);
        }
        player.settle();
        assert!(sounds.contains(&sound) && player.sees("You did it"), "{id}: {sounds:?}");
    }
}

#[test]
fn a_held_tile_is_refused_and_a_missed_order_and_a_dead_end_say_so() {
    let record = |added: &str| {
        let tiles = "[[0,0,0,0],[2,0,0,0],[4,0,0,0],[0,2,0,1],[2,2,0,1],[4,2,0,1]]";
        format!(r#"{{"version": 2, "game": "trio", "position": {{"tiles": {tiles}, {added}}}}}"#)
    };
    let mut player = Player::new(opening(record(r#""marks": ["0 0 0 ice1", "0 2 0 ice1"]"#)));
    player.play_all(&["take 0 0 0", "take 2 0 0", "take 4 0 0", "take 2 2 0", "take 4 2 0"].map(String::from));
    assert!(player.moves().len() == 4 && player.sees("No tile can be taken"));

    let mut player = Player::new(opening(record(r#""goals": {"orders": [[1, 1, 3]]}"#)));
    player.play_all(&["take 0 0 0", "take 0 2 0", "take 2 2 0"].map(String::from));
    assert!(player.sees("not filled in time"));
}

#[test]
fn three_orders_fit_above_the_heap_on_any_screen() {
    for size in [[360, 640], [390, 844], [844, 390], [1280, 720]] {
        let mut player = Player::new(opening(level("market-stall").start().to_json()));
        player.resize(size);
        player.wait(0.5);
        assert_laid_out(&mut player, "orders");
        let stall = player.bounds("order/2");
        assert!(
            !player.nodes().iter().any(|node| node.id.to_string().starts_with("tile/") && node.bounds.overlaps(stall))
        );
    }
}
