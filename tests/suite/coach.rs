//! Hints, reviews and watching the bot.

use clearing::internal::app::Launch;
use clearing::internal::bots::trio::TrioBot;
use clearing::internal::bots::{self, Bot, Finding, HINT_PATIENCE, MoveOf, Reason, Strength, Study};
use clearing::internal::games::Review;
use clearing::internal::games::search::{Searcher, Searches};
use clearing::internal::games::{self, GAMES, levels};
use clearing::internal::play::record::Record;
use clearing::internal::play::session::Session;
use clearing::internal::rules::{Events, Rules, Status};
use serde_json::{Value, json};

use crate::support::{Player, game, opening};
use crate::{played, rules_of};

fn hint<B: Bot>(rules: &B::Rules) -> Finding<MoveOf<B>> {
    Study::<B>::new(rules, Vec::new(), HINT_PATIENCE).finish()
}

/// Gives `check` each hint along the weak bot's games, with the positions before and after it. Returns the reasons met.
fn each_hint<B: Bot>(
    starts: impl IntoIterator<Item = Record>,
    check: impl Fn(Reason, &B::Rules, &B::Rules, &[<B::Rules as Rules>::Event]) -> bool,
) -> usize {
    let mut met = std::collections::BTreeSet::new();
    for start in starts {
        let mut rules = Session::<B::Rules>::open(start).unwrap().0.rules().clone();
        while rules.status() == Status::Playing && rules.turns() < 70 {
            let (found, mut after, mut events) = (hint::<B>(&rules), rules.clone(), Vec::new());
            found.best.iter().for_each(|step| after.step(step, &mut Events::collected_in(&mut events)).unwrap());
            assert_eq!(after.turns(), rules.turns() + 1);
            assert!(check(found.reason, &rules, &after, &events), "{found:?} at {}", rules.report());
            met.insert(found.reason.0);
            B::greedy(&rules).iter().for_each(|step| _ = rules.step(step, &mut Events::ignored()));
        }
    }
    met.len()
}

fn deals(game: &str, mode: &str) -> impl Iterator<Item = Record> {
    (0..3).map(move |seed| Record::dealt(game, Some(mode), seed))
}

fn can_score<R: Rules>(rules: &R) -> bool {
    rules.legal_moves().iter().any(|chosen| {
        let mut next = rules.clone();
        next.play(chosen, &mut Events::ignored()).is_ok() && next.score() > rules.score()
    })
}

#[test]
fn herd_s_hints_are_legal_and_true() {
    use clearing::internal::rules::herd::Change;
    let met =
        each_hint::<bots::herd::HerdBot>(deals("herd", "classic"), |Reason(key, count), before, after, events| {
            let rows =
                |rises| {
                    let regions = events.split(|event| event.change == Change::Rose).nth(rises).unwrap_or_default();
                    regions
                        .iter()
                        .map(|event| {
                            if let Change::Cleared { rows, .. } = event.change {
                                u64::from(rows.count_ones())
                            } else {
                                0
                            }
                        })
                        .sum::<u64>()
                };
            match key {
                "why-rows" => rows(0) == count,
                "why-rows-on-rise" => rows(1) == count,
                "why-skill" => after.state().meter.skills_used > before.state().meter.skills_used,
                "why-sets-up" => can_score(&after.without_rise()),
                "why-lower" => before
                    .state()
                    .board
                    .animals
                    .iter()
                    .any(|was| events[1].after.board.get(was.id).is_some_and(|now| now.y < was.y)),
                "why-height" => after.report()["board"].as_array().unwrap().len() as u64 == count,
                _ => false,
            }
        });
    assert!(met >= 4);
}

#[test]
fn blocks_hints_are_legal_and_true() {
    let gaps = |well: &clearing::internal::rules::blocks::Well| {
        (0..10)
            .flat_map(|x| (0..24).map(move |y| [x, y]))
            .filter(|[x, y]| !well.is_solid([*x, *y]) && (*y..24).any(|y| well.is_solid([*x, y])))
            .count()
    };
    let met = each_hint::<bots::blocks::BlocksBot>(
        deals("blocks", "sprint"),
        |Reason(key, count), before, after, _| match key {
            "why-lines" => after.lines - before.lines == count,
            "why-no-gap" => gaps(&after.well) <= gaps(&before.well),
            "why-height" => u64::from(after.well.height()) == count,
            _ => false,
        },
    );
    assert!(met >= 2);
}

#[test]
fn gems_hints_are_legal_and_true_and_serve_a_level_s_goals() {
    use clearing::internal::rules::gems::{Change, Gem, Goal, Power, State};
    let starts = deals("gems", "moves").chain([1, 5, 11].map(|index| levels::of("gems")[index].start()));
    let met = each_hint::<bots::gems::GemsBot>(starts, |Reason(key, count), before, after, events| {
        let (round, state) = events
            .iter()
            .find_map(
                |event| if let Change::Cleared(round) = &event.change { Some((round, &event.after)) } else { None },
            )
            .unwrap();
        let makes = |wanted: fn(Gem) -> bool| round.made.iter().any(|made| wanted(made.gem));
        let owed = |state: &State| {
            state.goals_left().filter(|(goal, _)| *goal != Goal::Score).map(|(_, left)| left).sum::<u64>()
        };
        match key {
            "why-wins" => after.state.goals_met(),
            "why-cascade" => {
                events.iter().any(|event| matches!(&event.change, Change::Cleared(round) if round.number == 2))
            }
            "why-prism" => makes(|gem| gem == Gem::Prism),
            "why-bomb" => makes(|gem| matches!(gem, Gem::Colored(_, Power::Bomb))),
            "why-blaster" => makes(|gem| matches!(gem, Gem::Colored(_, Power::Row | Power::Column))),
            "why-goals" => owed(&before.state) - owed(state) == count,
            "why-gems" | "why-blast" => {
                u64::from(round.cleared.count()) == count && round.blasts.is_empty() == (key == "why-gems")
            }
            _ => false,
        }
    });
    assert!(met >= 6);
}

#[test]
fn trio_s_hints_are_legal_and_true() {
    use clearing::internal::bots::{Solver, Verdict, trio::Search};
    let met = each_hint::<TrioBot>(deals("trio", "peak").take(2), |Reason(key, count), before, after, _| {
        let keeps_win = || matches!(Search::new(after).finish(), Verdict::Winnable(_));
        match key {
            "why-triple" => after.triples > before.triples && keeps_win(),
            "why-frees" => {
                after.left.ids().filter(|id| after.is_free(*id) && !before.is_free(*id)).count() as u64 == count
                    && keeps_win()
            }
            "why-winnable" => keeps_win(),
            "why-hopeless" => Search::new(before).finish() == Verdict::Hopeless,
            _ => key == "why-unknown",
        }
    });
    assert!(met >= 3);
}

#[test]
fn hex_s_hints_are_legal_and_true_and_win_a_puzzle() {
    use clearing::internal::rules::hex::{Hex, piece};
    let starts = deals("hex", "classic").chain(levels::of("hex")[..6].iter().map(|level| level.start()));
    let met = each_hint::<bots::hex::HexBot>(starts, |Reason(key, count), before, after, _| {
        let fitting = |hex: &Hex| before.state.pieces().filter(|(_, piece)| piece.fits(hex.state.filled)).count();
        let odds = piece::odds(after.state.hexagon)
            .filter(|(piece, _)| piece.fits(after.state.filled))
            .map(|(_, odds)| u64::from(odds));
        match key {
            "why-lines" => after.state.lines - before.state.lines == count,
            "why-sets-up" => can_score(after),
            "why-room" => fitting(after) >= 2,
            "why-odds" => odds.sum::<u64>() / 10 == count,
            "why-wins" if count == 1 => after.status() == Status::Won,
            "why-wins" => hint::<bots::hex::HexBot>(after).reason == Reason(key, count - 1),
            _ => key == "why-hopeless",
        }
    });
    assert!(met >= 4);
}

#[test]
fn a_hint_does_not_change_when_the_hidden_future_does() {
    fn assert_blind<B: Bot>(mode: &str, visible: impl Fn(Value) -> Value) {
        for turns in [3, 8, 14] {
            let position = visible(games::open(played(B::Rules::NAME, mode, 5, turns)).unwrap().report());
            let with_future = |seed| {
                hint::<B>(&rules_of(json!({"game": B::Rules::NAME, "mode": mode, "seed": seed, "position": position})))
            };
            assert!((1..6).all(|seed| with_future(seed) == with_future(0)), "{position}");
        }
    }
    assert_blind::<bots::herd::HerdBot>("classic", |report| report);
    assert_blind::<bots::gems::GemsBot>("moves", |report| report);
    assert_blind::<bots::hex::HexBot>("zen", |report| report);
    assert_blind::<bots::blocks::BlocksBot>(
        "zen",
        |report| json!({"board": report["board"], "queue": format!("{}{}", report["piece"].as_str().unwrap(), report["queue"].as_str().unwrap())}),
    );
}

/// The strong bot's game, but for one turn at which `blunder` chooses. Returns it, and that turn.
fn with_blunder<B: Bot>(mode: &str, blunder: impl Fn(&B::Rules) -> Option<bots::Turn<B>>) -> (Record, usize) {
    let (mut session, mut planted) =
        (Session::<B::Rules>::open(Record::dealt(B::Rules::NAME, Some(mode), 2)).unwrap().0, None);
    while session.rules().status() == Status::Playing && planted.is_none_or(|turn| session.rules().turns() < turn + 9) {
        let rules = session.rules().clone();
        let mistake = (planted.is_none() && rules.turns() >= 8).then(|| blunder(&rules)).flatten();
        planted = planted.or(mistake.as_ref().map(|_| rules.turns()));
        let turn = mistake.unwrap_or_else(|| B::default().turn(&rules, Strength::Strong));
        turn.into_iter().for_each(|step| session.step(step, &mut Events::ignored()).unwrap());
    }
    (clearing::internal::play::session::AnySession::record(&session), planted.unwrap())
}

fn marked(record: Record) -> Vec<usize> {
    let mut searches = Searches::default();
    let mut searcher = Searcher::default();
    let mut review = Review::start(&*games::open(record).unwrap(), &mut searches);
    searches.send_requests(|request| searcher.take(request));
    for reply in searcher.finish() {
        searches.deliver(reply);
    }
    review.take_new_notes();
    assert!(review.is_done());
    review.marked
}

#[test]
fn review_finds_a_blunder_planted_in_a_bot_s_game() {
    fn last_legal<B: Bot>(rules: &B::Rules) -> Option<bots::Turn<B>> {
        let alone = |chosen: &MoveOf<B>| vec![clearing::internal::rules::Step::Move(chosen.clone())];
        // One that scores nothing where the bot's own scores.
        let scores = |turn: &bots::Turn<B>| bots::rehearse(rules, turn).0.score() - rules.score();
        let best = scores(&B::default().turn(rules, Strength::Strong));
        rules.legal_moves().iter().map(alone).rfind(|turn| 4 * scores(turn) < best)
    }
    let straight_down =
        |_: &_| Some(vec![clearing::internal::rules::Step::Move(clearing::internal::rules::blocks::Move::Drop)]);
    for (record, turn) in [
        with_blunder::<bots::herd::HerdBot>("classic", last_legal::<bots::herd::HerdBot>),
        with_blunder::<bots::gems::GemsBot>("moves", last_legal::<bots::gems::GemsBot>),
        with_blunder::<bots::hex::HexBot>("classic", last_legal::<bots::hex::HexBot>),
        with_blunder::<bots::blocks::BlocksBot>("zen", straight_down),
    ] {
        assert_eq!(marked(record.clone()), [turn], "{}", record.game);
    }
    let tiles: Vec<_> = (0..21).map(|tile| json!([2 * (tile % 7), 2 * (tile / 7), 0, tile % 7])).collect();
    let moves: Vec<_> = (0..7).map(|x| format!("take {} 0 0", 2 * x)).collect();
    let record = json!({"game": "trio", "position": {"tiles": tiles, "lifts": 0}, "moves": moves});
    assert_eq!(marked(Record::parse(record.to_string().as_bytes()).unwrap()), [5]);
}

#[test]
fn a_hint_marks_the_game_assisted_and_goes_with_the_move() {
    for (name, mode) in [("herd", "classic"), ("blocks", "zen"), ("gems", "moves"), ("trio", "peak"), ("hex", "wide")] {
        let mut player = Player::new(game(name, mode, Some(3)));
        player.keys("KeyH");
        assert!(player.record().assisted && player.node("advice").is_some(), "{name}");
        let next = (games::GameDefinition::named(name).unwrap().autoplay)(player.record(), Strength::Strong, 1)
            .unwrap()
            .record();
        next.moves.iter().for_each(|written| player.perform(written));
        player.wait(0.1);
        assert!(player.node("advice").is_none(), "{name}");
    }
}

#[test]
fn review_fills_in_can_be_left_and_plays_on_from_a_marked_turn() {
    let record = played("herd", "classic", 3, 2000);
    let mut player = Player::new(opening(record.to_json()));
    player.wait(1.0);
    player.slow_search = true;
    player.tap("review");
    assert!(player.sees("Going over"));
    player.tap("back");
    player.slow_search = false;
    player.tap("review");
    player.settle();
    let turn = marked(record.clone())[0];
    player.tap("marked-turn");
    assert!(player.sees("had a better choice"));
    player.tap("take-over");
    assert!(player.record().assisted && player.moves() == record.moves[..turn]);
}

#[test]
fn the_bot_can_be_watched_in_every_mode_at_a_human_pace() {
    for game in GAMES {
        let mut player = Player::new(Launch::default());
        player.choose(game.name);
        player.tap("watch-bot");
        for mode in game.modes() {
            player.tap(&format!("mode/{}", mode.name));
            player.wait(6.0);
            let place = &player.node("time-line").unwrap().value;
            let shown: usize = place.split(' ').nth(1).unwrap().parse().unwrap();
            assert!((1..=10).contains(&shown), "{} {}: {shown}", game.name, mode.name);
            player.tap("back");
        }
        assert!(player.core.record().is_none());
    }
}

#[test]
fn a_hint_can_be_had_with_a_skill_in_hand_and_nothing_to_clear() {
    let position = json!({"board": ["Dd..Eee.."], "meter": 2500, "queue": ["O.......O", "Zz.....Dd", "...Eee..O"]});
    let herd = rules_of(json!({"game": "herd", "position": position, "moves": ["skill deer"]}));
    for turn in bots::herd::HerdBot::options(&herd) {
        assert!(bots::herd::HerdBot::reason(&herd, &turn).0.starts_with("why-"));
    }
}
