//! The rule that nothing is lost, as a model. Three devices with two tabs each play Hex at random, with undo, new deals,
//! exports, imports of old and new files, kills, failed writes and full storage. `MODEL_RUNS` sets how many runs there are.
//!
//! A device owes a line of play once it has stored or imported it. It must be able to reach it from then on:
//! - a finished line as a result in its history;
//! - an unfinished one as a game to play on from, or as the start of another game or result of that deal.
//!
//! The player releases an unfinished line only by undoing it or dropping it. Fewer than twenty are ever displaced.
//!
//! Nor may a device have too much: no game to play on from whose end it has, unless the player undid it, and no more
//! games in its totals than there are lines.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use clearing::internal::app::{Event, Launch, PlatformInfo};
use clearing::internal::games;
use clearing::internal::play::record::Record;
use clearing::internal::play::save::SaveInfo;
use clearing::internal::play::save_data::MOST_UNFINISHED;
use clearing::internal::rules::Status;
use clearing::internal::rules::random::Random;
use time::OffsetDateTime;

use crate::effort;
use crate::support::memory::Memory;
use crate::support::stored::stored;
use crate::support::{NOON, Player, game};

const STEPS: usize = 70;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    seed: u64,
    moves: Vec<String>,
}

impl Line {
    fn of(record: Record) -> Self {
        Self { seed: record.seed, moves: record.moves }
    }

    fn leads_to(&self, other: &Self) -> bool {
        self.seed == other.seed && other.moves.starts_with(&self.moves)
    }

    /// The score and turns, if it is finished.
    fn result(&self) -> Option<(Option<i64>, u64)> {
        let session =
            games::open(Record { moves: self.moves.clone(), ..Record::dealt("hex", None, self.seed) }).unwrap();
        (session.status() != Status::Playing).then(|| (session.rank(), session.turn() as u64))
    }
}

struct Device {
    disk: Memory,
    tabs: [Player; 2],
    owed: BTreeSet<Line>,
}

struct World {
    random: Random,
    devices: Vec<Device>,
    /// Every export so far, with the lines that its device owed.
    files: Vec<(String, BTreeSet<Line>)>,
    undone: BTreeSet<Line>,
    dropped: BTreeSet<Line>,
    /// The seed of each game, by its id.
    seeds: BTreeMap<u64, u64>,
    finished: BTreeSet<Line>,
    seconds: u64,
    log: Vec<String>,
}

fn start_tab(disk: &Memory, entropy: u64) -> Player {
    let info = PlatformInfo { entropy, has_files: true, reduced_motion: true, ..PlatformInfo::default() };
    let mut tab = Player::with(disk, Launch::default(), info);
    tab.frame = Duration::from_millis(100);
    tab
}

/// Tries the controls that are there, in order.
fn tap_any(tab: &mut Player, ids: &[&str]) {
    for id in ids {
        if tab.button(id).is_some() {
            tab.tap(id);
        }
    }
}

fn go_to(tab: &mut Player, route: &str) {
    tab.send(Event::Navigate(route.into()));
    tab.wait(0.6);
    tap_any(tab, &["ok"]);
}

fn open_line(tab: &Player) -> Option<Line> {
    tab.core.record().map(Line::of)
}

impl World {
    fn new(seed: u64) -> Self {
        let devices = (0..3).map(|device| {
            let disk = Memory::default();
            Device { tabs: [0, 1].map(|tab| start_tab(&disk, 2 * device + tab)), disk, owed: BTreeSet::new() }
        });
        Self {
            random: Random::new(seed),
            devices: devices.collect(),
            files: Vec::new(),
            undone: BTreeSet::new(),
            dropped: BTreeSet::new(),
            seeds: BTreeMap::new(),
            finished: BTreeSet::new(),
            seconds: 0,
            log: Vec::new(),
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.random.below(count as u32) as usize
    }

    fn step(&mut self) {
        let device = self.below(3);
        let tab = self.below(2);
        let action = self.below(20);
        let fault = self.below(8);
        let fault_delay = 1 + self.below(14);
        self.log.push(format!("device {device}, tab {tab}: action {action}, fault {fault}"));
        self.seconds += 600;
        let clock_error = 900 * device as u64;
        let player = &mut self.devices[device].tabs[tab];
        player.now.date =
            OffsetDateTime::from_unix_timestamp(NOON).unwrap() + Duration::from_secs(self.seconds + clock_error);
        // A tab that is not looked at afresh plays on from what it last knew.
        if self.random.below(3) > 0 {
            player.refocus();
            player.wait(1.5);
        }

        let disk = self.devices[device].disk.clone();
        let calls = disk.0.borrow().calls;
        match fault {
            0 => disk.0.borrow_mut().killed_at_call = Some(calls + fault_delay),
            1 => disk.0.borrow_mut().read_only = true,
            2 => disk.0.borrow_mut().fill(40 * fault_delay),
            _ => {}
        }
        let gained = self.act(device, tab, action);
        disk.0.borrow_mut().killed_at_call = None;
        disk.0.borrow_mut().read_only = false;
        disk.0.borrow_mut().capacity = None;
        if fault == 0 {
            self.devices[device].tabs[tab] = start_tab(&disk, self.seconds);
        } else {
            // A failed write is tried again when the player comes back.
            self.devices[device].tabs[tab].refocus();
            self.devices[device].owed.extend(gained);
        }
        self.check(device);
    }

    /// Returns the lines that the device gains by it.
    fn act(&mut self, device: usize, tab: usize, action: usize) -> BTreeSet<Line> {
        let choice = self.below(1000);
        let player = &mut self.devices[device].tabs[tab];
        match action {
            0..8 => return self.play(device, tab, if action < 2 { 200 } else { 1 + choice % 4 }),
            8..10 if player.button("undo").is_some() && player.button("take-back").is_none() => {
                self.undone.extend(open_line(player));
                player.tap("undo");
                return open_line(player).into_iter().collect();
            }
            8..12 if stored(&player.disk).playable("hex", "classic").len() < MOST_UNFINISHED / 3 => {
                player.send(Event::Launch(game("hex", "classic", Some(self.seconds))));
                player.wait(0.6);
            }
            12 => {
                go_to(player, r#"[{"records": null}]"#);
                tap_any(player, &["list-unfinished"]);
                if player.node("list-unfinished").is_some() {
                    tap_any(player, &[&format!("record/{}", choice % 2)]);
                }
            }
            13 => {
                go_to(player, r#"[{"records": null}]"#);
                tap_any(player, &["list-unfinished", "drop/0", "take-back"]);
                if let Some(line) = open_line(player) {
                    // Taking it back showed which line it is. Another deal displaces it, to be dropped for good.
                    self.dropped.insert(line);
                    tap_any(player, &["pause", "new-game"]);
                    go_to(player, r#"[{"records": null}]"#);
                    tap_any(player, &["list-unfinished", "drop/0"]);
                }
            }
            14..17 => {
                go_to(player, "[]");
                player.refocus();
                let text = player.export();
                self.files.push((text, self.devices[device].owed.clone()));
            }
            17.. if !self.files.is_empty() => {
                let (text, lines) = &self.files[self.files.len() - 1 - choice % self.files.len().min(5)];
                player.receive(text);
                tap_any(player, &["ok"]);
                return lines.clone();
            }
            _ => {}
        }
        BTreeSet::new()
    }

    fn play(&mut self, device: usize, tab: usize, turns: usize) -> BTreeSet<Line> {
        let player = &mut self.devices[device].tabs[tab];
        if player.button("hint").is_none() {
            go_to(player, "[]");
            player.send(Event::Launch(game("hex", "classic", None)));
            player.wait(0.6);
        }
        let mut lines = BTreeSet::new();
        for _ in 0..turns {
            let legal = player.legal_moves();
            if legal.is_empty() || player.node("board").is_none() {
                break;
            }
            let chosen = &legal[self.random.below(legal.len() as u32) as usize];
            let mut line = open_line(player).unwrap();
            line.moves.push(chosen.clone());
            player.perform(chosen);
            player.wait(1.0);
            if open_line(player).as_ref() != Some(&line) {
                // A toast was in the way.
                break;
            }
            lines = BTreeSet::from([line]);
        }
        player.wait(1.0);
        self.finished.extend(lines.iter().filter(|line| line.result().is_some()).cloned());
        lines
    }

    fn check(&mut self, device: usize) {
        let Device { disk, owed, .. } = &self.devices[device];
        let found = stored(disk);
        for name in disk.names().iter().filter(|name| name.starts_with("games/")) {
            let mut record = Record::parse(disk.text(name).unwrap().as_bytes()).unwrap();
            self.seeds.insert(SaveInfo::take_from(&mut record).unwrap().unwrap().id, record.seed);
        }
        let history = found.history("hex", "classic");
        let has_result = |line: &Line| {
            let result = line.result();
            let mut of_deal = history.entries().iter().filter(|entry| self.seeds[&entry.id] == line.seed);
            of_deal.any(|entry| entry.status != Status::Playing && Some((entry.rank, entry.turns)) == result)
        };
        let playable: Vec<_> = found.playable("hex", "classic").iter().map(|save| Line::of(save.record())).collect();
        let reachable: Vec<_> = playable.iter().chain(self.finished.iter().filter(|line| has_result(line))).collect();
        for line in owed {
            let is_kept = if line.result().is_some() {
                has_result(line)
            } else {
                let is_released =
                    self.undone.contains(line) || self.dropped.iter().any(|dropped| line.leads_to(dropped));
                is_released || reachable.iter().any(|kept| line.leads_to(kept))
            };
            assert!(is_kept, "device {device} lost {line:?} after {:#?}", self.log);
        }

        let ended = &reachable[playable.len()..];
        for line in playable.iter().filter(|line| self.undone.iter().all(|undone| undone.seed != line.seed)) {
            let has_ended = ended.iter().any(|end| line.leads_to(end));
            assert!(!has_ended, "device {device} brought back {line:?} after {:#?}", self.log);
        }
        let deals: BTreeSet<_> = history.entries().iter().map(|entry| self.seeds[&entry.id]).collect();
        let lines_of = |seed: &u64| ended.iter().filter(|line| line.seed == *seed).count().max(1) as u64;
        let games = history.standing().games;
        assert!((deals.len() as u64..=deals.iter().map(lines_of).sum()).contains(&games), "{games}: {:#?}", self.log);
    }
}

#[test]
fn every_result_earned_and_every_line_that_is_owed_can_be_reached() {
    let mut results = 0;
    let mut files = 0;
    for seed in 0..effort("MODEL_RUNS", 6) {
        println!("seed {seed}");
        let mut world = World::new(seed);
        for _ in 0..STEPS {
            world.step();
        }
        results += world.finished.len();
        files += world.files.len();
    }
    println!("{results} results and {files} exports");
    assert!(results > 20 && files > 20);
}
