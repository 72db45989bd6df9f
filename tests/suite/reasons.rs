//! Every number that the coach can give in a reason is counted again here, from the positions before and after the turn.

use std::collections::BTreeSet;

use clearing::internal::bots::blocks::BlocksBot;
use clearing::internal::bots::gems::GemsBot;
use clearing::internal::bots::herd::HerdBot;
use clearing::internal::bots::hex::HexBot;
use clearing::internal::bots::trio::{TrioBot, hidden_tiles};
use clearing::internal::bots::{Bot, Fact, Reason, Strength, rehearse};
use clearing::internal::games::levels;
use clearing::internal::rules::blocks::{self, Blocks, Cell, Shape, Spin};
use clearing::internal::rules::gems::{self, Gem, Gems, Goal, Power};
use clearing::internal::rules::herd::{self, Change, Herd};
use clearing::internal::rules::hex::{self, Hex, piece};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::trio::{Mark, Trio};
use clearing::internal::rules::{Rules, Status, Step};
use clearing::internal::ui::Language;
use serde_json::json;

use crate::{dealt, rules_of};

struct Tried<'a, R: Rules> {
    before: &'a R,
    turn: &'a [Step<R::Move>],
    after: &'a R,
    events: &'a [R::Event],
}

/// `recount` gives `None` where what was hidden has changed the position. Every idea of the game must be met with a
/// count above zero, and have its messages.
fn assert_facts_hold<B: Bot>(starts: Vec<B::Rules>, recount: impl Fn(&Fact, &Tried<B::Rules>) -> Option<u64>) {
    let (mut random, mut met) = (Random::new(3), BTreeSet::new());
    for mut rules in starts {
        let mut bot = B::default();
        while rules.status() == Status::Playing && rules.turns() < 60 {
            let mut options = B::options(&rules);
            random.shuffle(&mut options);
            options.truncate(2);
            // A careless end shows the ideas of a game that is nearly lost.
            let chosen = if rules.turns() < 30 { bot.turn(&rules, Strength::QUICK) } else { options[0].clone() };
            for turn in options.iter().chain([&chosen]) {
                let (after, events) = rehearse(&rules, turn);
                for fact in B::facts(&rules, turn) {
                    let Some(count) = recount(&fact, &Tried { before: &rules, turn, after: &after, events: &events })
                    else {
                        continue;
                    };
                    assert_eq!(fact.count, count, "{} after {turn:?} at {}", fact.idea, rules.report());
                    met.extend((count > 0).then_some(fact.idea));
                }
            }
            rules = rehearse(&rules, &chosen).0;
        }
    }
    for prefix in ["why-", "versus-", "habit-"] {
        let keys = Language::ENGLISH.source().lines().filter_map(|line| line.strip_prefix(prefix)?.split(' ').next());
        assert_eq!(BTreeSet::from_iter(keys.filter(|key| key.starts_with(B::Rules::NAME))), met);
    }
}

fn count<T>(items: impl IntoIterator<Item = T>) -> Option<u64> {
    Some(items.into_iter().count() as u64)
}

#[test]
fn herds_facts_are_true() {
    let with_skills = |seed| {
        rules_of(json!({"game": "herd", "seed": seed, "position": {"board": ["Pppp.Dd..", "Bbbbb.O.."], "granted": 9}}))
    };
    let level = |id| rules_of(json!(levels::of("herd").iter().find(|level| level.id == id).unwrap().start()));
    let mut starts = vec![dealt("classic", 1), dealt("classic", 2), with_skills(1), with_skills(2)];
    starts.extend(["the-narrows", "two-by-two", "mother-and-calf", "egg-hunt"].map(level));
    assert_facts_hold::<HerdBot>(starts, |fact, Tried { before, after, events, .. }| {
        let stages: Vec<_> = events.split(|event| event.change == Change::Rose).collect();
        let rows =
            |stage: usize| {
                let events = stages.get(stage).copied().unwrap_or_default();
                Some(
                    events
                        .iter()
                        .map(|event| {
                            if let Change::Cleared { rows, .. } = event.change {
                                u64::from(rows.count_ones())
                            } else {
                                0
                            }
                        })
                        .sum(),
                )
            };
        let (state, is_buffalo) = (after.state(), |animal: &&herd::Animal| animal.kind == herd::Kind::Buffalo);
        // Those that were in the pen before a clear and not after it, up to as many as were still wanted.
        let taken = |kind: herd::Kind| {
            let in_pen = |event: &herd::Event| event.after.board.animals.iter().filter(|one| one.kind == kind).count();
            let clears = events.windows(2).filter(|pair| matches!(pair[1].change, Change::Cleared { .. }));
            let gone: usize = clears.map(|pair| in_pen(&pair[0]) - in_pen(&pair[1])).sum();
            before.report()["goals"][kind.name()].as_u64().unwrap_or(0).min(gone as u64)
        };
        match fact.idea {
            "herd-wins" => Some((after.status() == Status::Won).into()),
            "herd-wanted" => Some(herd::Kind::ALL.map(taken).iter().sum::<u64>() - taken(herd::Kind::Buffalo)),
            "herd-frees" => Some(taken(herd::Kind::Buffalo)),
            "herd-rows" => rows(0),
            "herd-rows-on-rise" => rows(1),
            _ if stages.len() > 2 => None,
            "herd-loses" => Some((after.status() == Status::Lost && after.has_overflowed()).into()),
            "herd-room" => Some(u64::from(11 - state.river) - after.report()["board"].as_array()?.len() as u64),
            "herd-buffalo" => {
                Some(state.board.animals.iter().filter(is_buffalo).map(|animal| u64::from(animal.length)).sum())
            }
            "herd-long" => count(state.board.animals.iter().filter(|animal| !is_buffalo(animal) && animal.length > 2)),
            "herd-ways" if after.status() == Status::Lost => None,
            "herd-ways" => count(HerdBot::options(after).iter().filter(|turn| {
                let (_, events) = rehearse::<Herd>(after, turn);
                let mut before_rise = events.iter().take_while(|event| event.change != Change::Rose);
                matches!(events[0].change, Change::Slid(_)) && before_rise.any(|event| event.after.score > state.score)
            })),
            "herd-drops" => {
                let fallen = events.get(1).filter(|event| event.change == Change::Fell).map(|event| &event.after.board);
                count(
                    before
                        .state()
                        .board
                        .animals
                        .iter()
                        .filter(|was| fallen.and_then(|board| board.get(was.id)).is_some_and(|now| now.y < was.y)),
                )
            }
            "herd-skills" => after.report()["charges"].as_u64(),
            "herd-freeze" => after.report()["freeze"].as_u64(),
            idea => panic!("{idea}"),
        }
    });
}

fn lock_of(events: &[blocks::Event]) -> &blocks::Lock {
    events.iter().find_map(|event| if let blocks::Event::Locked(lock) = event { Some(lock) } else { None }).unwrap()
}

/// Every way to play `shape` on a game's stack, by the rules.
fn every_play(blocks: &Blocks, shape: Shape) -> Vec<(Blocks, Vec<blocks::Event>)> {
    let position = json!({"board": blocks.report()["board"], "queue": shape.letter().to_string().repeat(3)});
    let alone: Blocks = rules_of(json!({"game": "blocks", "mode": "zen", "position": position}));
    BlocksBot::options(&alone).iter().map(|turn| rehearse(&alone, turn)).collect()
}

/// A match in which rows wait in the player's meter, and the piece in hand can answer them.
fn under_attack() -> Blocks {
    let position = json!({"board": vec!["GGGGGGGGG."; 4], "queue": "IOOOOOOO"});
    rules_of(json!({"game": "blocks", "mode": "versus", "position": position, "moves": ["opponent I 1 9 0"]}))
}

#[test]
fn blocks_facts_are_true() {
    let position = json!({"board": vec!["GGGG..GGGG"; 6], "queue": "OOOOO", "goals": {"combo": 2}});
    let combo = rules_of(json!({"version": 2, "game": "blocks", "mode": "puzzle", "position": position}));
    let starts = vec![dealt("zen", 1), dealt("dig", 2), combo, under_attack()];
    assert_facts_hold::<BlocksBot>(starts, |fact, Tried { before, after, events, .. }| {
        let lock = lock_of(events);
        let height =
            |blocks: &Blocks, x: usize| blocks.rows.iter().rposition(|row| row[x].is_some()).map_or(0, |y| y + 1);
        // A slot's own overhang is no gap, so the stack is taken as its spin would leave it.
        let spun = || {
            let spins =
                every_play(after, Shape::T).into_iter().filter(|_| before.mode.endless || before.mode.has_opponent);
            let spins = spins.filter(|(_, events)| lock_of(events).feat.spin == Some(Spin::Full));
            spins
                .map(|(next, events)| (lock_of(&events).feat.rows, next))
                .filter(|(rows, _)| *rows > 1)
                .max_by_key(|(rows, _)| *rows)
        };
        let stack = || spun().map_or((*after).clone(), |(_, next)| next);
        let has_garbage = |row: &blocks::Row| row.contains(&Some(Cell::Garbage));
        let rounds_lost = |blocks: &Blocks| blocks.versus.as_ref().map(|versus| versus.losses);
        match fact.idea {
            // The next round has already swept the well away.
            idea if rounds_lost(after) > rounds_lost(before) => (idea == "blocks-top-out").then_some(1),
            "blocks-top-out" => Some((after.status() == Status::Lost && after.pieces_left.is_none()).into()),
            "blocks-combo" => Some(if after.lines > before.lines { u64::from(lock.feat.combo) + 1 } else { 0 }),
            "blocks-points" => Some(lock.points),
            "blocks-attack" => Some(lock.feat.attack().into()),
            "blocks-cancel" => Some(lock.feat.attack().min(before.incoming.rows()).into()),
            "blocks-rows" => Some(after.lines - before.lines),
            "blocks-spin" => Some(if lock.feat.spin == Some(Spin::Full) { after.lines - before.lines } else { 0 }),
            "blocks-dug" => Some((before.garbage_left() - after.garbage_left()).into()),
            "blocks-back-to-back" => Some(after.streaks.last_clear_was_hard.into()),
            "blocks-spends-t" => {
                Some((lock.piece.shape == Shape::T && lock.feat.spin.is_none() && !lock.feat.emptied).into())
            }
            "blocks-buried" | "blocks-digs-on" => {
                let y = after.rows.iter().rposition(has_garbage)?;
                let x = after.rows[y].iter().position(Option::is_none)?;
                let over = count(after.rows[y..].iter().filter(|row| row[x].is_some()))?;
                let digs_on = over == 0 && after.garbage_left() < before.garbage_left();
                Some(if fact.idea == "blocks-buried" { over } else { digs_on.into() })
            }
            _ if events.iter().any(|event| matches!(event, blocks::Event::Raised(_))) => None,
            "blocks-low" => count(after.report()["board"].as_array()?),
            "blocks-flat" => Some((0..9).map(|x| height(after, x).abs_diff(height(after, x + 1)).min(4) as u64).sum()),
            // These take long by the rules.
            _ if after.turns() % 4 != 0 || after.well.height() > 17 => None,
            "blocks-slot" => Some(spun().map_or(0, |(rows, _)| rows.into())),
            "blocks-gaps" => {
                let stack = stack();
                count((0..10).flat_map(|x| stack.rows[..height(&stack, x)].iter().filter(move |row| row[x].is_none())))
            }
            "blocks-well" => {
                let floor = (0..10).map(|x| height(after, x)).min()?;
                count(after.rows[floor..].iter().take_while(|row| row.iter().flatten().count() == 9))
            }
            "blocks-fit" => count(Shape::ALL.into_iter().filter(|shape| {
                every_play(after, *shape).iter().any(|(_, events)| {
                    let cells = lock_of(events).piece.cells();
                    cells.iter().all(|&[x, y]| {
                        y == 0 || cells.contains(&[x, y - 1]) || after.rows[y as usize - 1][x as usize].is_some()
                    })
                })
            })),
            idea => panic!("{idea}"),
        }
    });
}

#[test]
fn gems_facts_are_true() {
    let level = |id: &str| {
        let level = levels::of("gems").iter().find(|level| level.id == id).unwrap();
        rules_of(serde_json::from_str(&level.start().to_json()).unwrap())
    };
    let ids = ["seeing-red", "under-the-rocks", "the-strongroom", "green-bones", "the-museum", "supply-line"];
    let starts = (0..4).map(|seed| dealt("moves", seed)).chain(ids.map(level)).collect();
    assert_facts_hold::<GemsBot>(starts, |fact, Tried { before, after, events, .. }: &Tried<Gems>| {
        let mut rounds = events.iter().filter_map(|event| {
            if let gems::Change::Cleared(round) = &event.change { Some((round, &event.after)) } else { None }
        });
        let (first, cleared) = rounds.next()?;
        let second = rounds.next().map(|(round, _)| round).filter(|round| round.number == 2);
        let (drops, fallen) = events.iter().find_map(|event| {
            if let gems::Change::Fell(drops) = &event.change { Some((drops, &event.after.board)) } else { None }
        })?;
        // New gems come from above the top of their column, and of those that feed it.
        let rows_above = |spot: gems::Spot| {
            let upper = std::iter::successors(fallen.column(spot.x).fed_by, |x| fallen.column(*x).fed_by);
            let rows = upper.map(|x| fallen.top(x).unwrap().y - fallen.foot(x).unwrap().y + 1).sum::<i8>();
            i16::from(fallen.top(spot.x).unwrap().y - spot.y + rows)
        };
        let old = fallen.open.keeping(|spot| drops[spot] <= rows_above(spot));
        let mut on_show = *fallen;
        (fallen.open - old).spots().for_each(|spot| on_show.gems[spot] = Some(Gem::Stone));
        let board = &before.state.board;
        let lost = |count: fn(&gems::Board) -> u32| Some(u64::from(count(board) - count(&cleared.board)));
        let moss = |board: &gems::Board| board.cells_of(Gem::Moss).count();
        let delivered = on_show.fossils_at_exits().count();
        let is_at_rest =
            on_show.runs().is_empty() && delivered == 0 && (moss(board) == 0 || moss(board) > moss(&on_show));
        let swaps = || on_show.neighbouring_pairs().filter(|pair| is_at_rest && on_show.can_swap(*pair));
        let made = |wanted: fn(Gem) -> bool| count(first.made.iter().filter(|made| wanted(made.gem)));
        let owed = |state: &gems::State, wanted: fn(Goal) -> bool| {
            state.goals_left().filter(|(goal, _)| wanted(*goal)).map(|(_, left)| left).sum::<u64>()
        };
        let taken = |wanted| Some(owed(&before.state, wanted) - owed(cleared, wanted));
        match fact.idea {
            "gems-wins" => (fact.count > 0).then(|| after.state.goals_met().into()),
            "gems-points" => Some(cleared.score - before.score()),
            "gems-prism" => made(|gem| gem == Gem::Prism),
            "gems-bomb" => made(|gem| matches!(gem, Gem::Colored(_, Power::Bomb))),
            "gems-blaster" => made(|gem| matches!(gem, Gem::Colored(_, Power::Row | Power::Column))),
            // New gems can only add to a cascade.
            "gems-cascade" => Some(second.map_or(0, |round| (round.matched & old).count().into()).min(fact.count)),
            "gems-falling" => count(old.spots().filter(|spot| drops[*spot] > 0)),
            "gems-keeps" => count(
                cleared
                    .board
                    .holding(Gem::is_special)
                    .spots()
                    .filter(|spot| first.made.iter().all(|made| made.at != *spot)),
            ),
            "gems-pairs" => {
                count(swaps().filter(|pair| pair.iter().all(|spot| on_show.at(*spot).is_some_and(Gem::is_special))))
            }
            "gems-sets-up" => count(
                swaps().filter(|pair| !gems::State { board: on_show, ..*cleared }.first_round(*pair).made.is_empty()),
            ),
            "gems-moth" => made(|gem| gem.power() == Some(Power::Moth)),
            "gems-chains" => lost(|board| board.chained.count()),
            "gems-crates" => lost(|board| {
                board
                    .open
                    .spots()
                    .map(|spot| if let Some(Gem::Crate(hits)) = board.at(spot) { hits.into() } else { 0 })
                    .sum()
            }),
            "gems-moss" => lost(moss),
            "gems-lowers" => count(first.cleared.spots().filter(|spot| {
                let mut fossils = cleared.board.cells_of(Gem::Fossil).spots();
                cleared.board.at(*spot).is_none() && fossils.any(|fossil| fossil.x == spot.x && fossil.y > spot.y)
            })),
            "gems-fossils" => count(on_show.cells_of(Gem::Fossil).spots().filter(|spot| {
                // Only fossils lie between it and an exit, but for what it falls past.
                let foot = on_show.foot(spot.x).unwrap();
                let mut below = on_show.cells_downstream(*spot).filter(|cell| !on_show.is_fixed(*cell));
                on_show.fossils_at_exits().has(foot) && below.all(|cell| on_show.at(cell) == Some(Gem::Fossil))
            })),
            "gems-dispenses" => count(board.dispensers().zip(fallen.dispensers()).filter(|(was, is)| was != is)),
            "gems-colors" => taken(|goal| matches!(goal, Goal::Color(_))),
            "gems-ice" => taken(|goal| goal == Goal::Ice),
            "gems-stones" => taken(|goal| goal == Goal::Stones),
            idea => panic!("{idea}"),
        }
    });
}

#[test]
fn trios_facts_are_true() {
    let level = |id: &str| {
        let level = levels::of("trio").iter().find(|level| level.id == id).unwrap();
        rules_of(serde_json::from_str(&level.start().to_json()).unwrap())
    };
    let marked = ["ice-cream", "trellis", "fern", "posy", "toolbox", "kite"].map(level);
    assert_facts_hold::<TrioBot>(
        [dealt("classic", 1), dealt("peak", 2)].into_iter().chain(marked).collect(),
        |fact, Tried { before, turn, after, .. }| {
            let taken = before.taken_by(Step::first_move(turn)?).filter(|_| fact.weight != 0)?;
            let hidden = if fact.idea == "trio-third" { hidden_tiles(before) } else { Vec::new() };
            let in_reach = |trio: &Trio, kind| {
                let seen = trio.tray.iter().copied().chain(trio.at_hand()).filter(|id| !hidden.contains(id));
                seen.filter(|id| trio.kind(*id) == kind).count()
            };
            let freed = || after.left.ids().filter(|id| after.is_free(*id) && !before.is_free(*id));
            let is_about_taken = fact.subject == Some(before.kind(taken).into());
            let lost = |amount: fn(Mark) -> u64| {
                let [was, is] = [*before, *after].map(|trio| trio.marked().map(|(_, mark)| amount(mark)).sum::<u64>());
                Some(was - is)
            };
            let links = |trio: &Trio| {
                trio.marked().filter(|(_, mark)| *mark == Mark::Chain).flat_map(|(id, _)| trio.holders(id)).count()
            };
            match fact.idea {
                "trio-triple" => {
                    Some(if is_about_taken || before.is_wild(taken) { after.triples - before.triples } else { 0 })
                }
                "trio-order" => {
                    count(before.orders.iter().filter(|order| order.is_open() && order.kind == before.kind(taken)))
                }
                "trio-melts" => lost(|mark| if let Mark::Ice(layers) = mark { layers.into() } else { 0 }),
                "trio-reveals" => lost(|mark| matches!(mark, Mark::FaceDown | Mark::Cloud).into()),
                "trio-unlocks" => lost(|mark| matches!(mark, Mark::Lock(_)).into()),
                "trio-chains" => Some((links(before) - links(after)) as u64),
                "trio-keeps-wild" => {
                    count(after.at_hand().filter(|id| after.is_wild(*id) && before.at_hand().any(|was| was == *id)))
                }
                "trio-pair" => {
                    Some((is_about_taken && before.held(before.kind(taken)) == 1 && after.tray.contains(&taken)).into())
                }
                "trio-third" => {
                    let mut thirds = freed()
                        .map(|id| after.kind(id))
                        .filter(|kind| in_reach(before, *kind) < 3 && in_reach(after, *kind) >= 3);
                    Some(thirds.any(|kind| fact.subject.is_none_or(|subject| subject == u32::from(kind))).into())
                }
                "trio-slots" => Some(7 - after.tray.len() as u64),
                "trio-waiting" => {
                    count(after.tray.iter().filter(|id| !after.is_wild(**id) && in_reach(after, after.kind(**id)) < 3))
                }
                "trio-frees" => count(freed()),
                "trio-digs" if before.left.has(taken) => {
                    let mut beneath = vec![before.heap.places[usize::from(taken)]];
                    for place in before.heap.places[..usize::from(taken)].iter().rev() {
                        if beneath.iter().any(|high| high.layer > place.layer && high.overlaps(*place)) {
                            beneath.push(*place);
                        }
                    }
                    count(&beneath[1..])
                }
                "trio-digs" => Some(0),
                idea => panic!("{idea}"),
            }
        },
    );
}

#[test]
fn hexs_facts_are_true() {
    let mut starts = vec![dealt("classic", 1), dealt("classic", 2), dealt("wide", 3)];
    for level in levels::of("hex").iter().filter(|level| ["soft-wax", "rose-arbour", "coronation"].contains(&level.id))
    {
        starts.push(rules_of(serde_json::to_value(level.start()).unwrap()));
    }
    assert_facts_hold::<HexBot>(starts, |fact, Tried { before, turn, after, events }: &Tried<Hex>| {
        let (hexagon, filled, slot) = (after.state.hexagon, after.state.filled, Step::first_move(turn)?.slot as usize);
        let kept = before.state.pieces().filter(|(other, _)| *other != slot).map(|(_, piece)| piece);
        let is_empty = |spot| hexagon.bit(spot).is_some_and(|bit| bit & filled == 0);
        let lines = after.state.ground.lines.iter();
        let near = lines.filter(|line| hexagon.each(**line).filter(|(_, spot)| is_empty(*spot)).count() <= 2);
        let on_near =
            |cells| count(hexagon.each(cells).filter(|(index, _)| near.clone().any(|line| line >> index & 1 == 1)));
        let paid = |goal| Some(u64::from(before.state.goals.owed(goal) - after.state.goals.owed(goal)));
        let layers = |hex: &Hex| u64::from(hex.state.marks.wax.count_ones() + hex.state.marks.whole_wax.count_ones());
        match fact.idea {
            "hex-wins" => Some((after.status() == Status::Won).into()),
            "hex-honey" => paid(hex::Goal::Honey),
            "hex-wax" => Some(layers(before) - layers(after)),
            "hex-bees" => paid(hex::Goal::Bees),
            "hex-queen" => paid(hex::Goal::Queen),
            // The pots that come after the move were not known.
            "hex-near-honey" => {
                on_near(events.iter().rfind(|event| event.change != hex::Change::Stirred)?.after.marks.honey)
            }
            "hex-near-wax" => on_near(after.state.marks.wax),
            "hex-near-bees" => count(hexagon.each(after.state.marks.bees).filter(|(_, [q, r])| {
                piece::NEIGHBOURS.iter().filter(|[dq, dr]| is_empty([q + dq, r + dr])).count() <= 3
            })),
            "hex-near-queen" => on_near(after.state.queen()).filter(|_| after.status() == Status::Playing),
            "hex-lines" => Some(after.state.lines - before.state.lines),
            "hex-points" => {
                Some(after.score() - before.score() - 10 * before.state.tray[slot].as_ref()?.offsets.len() as u64)
            }
            "hex-stranded" => count(kept.filter(|piece| !piece.fits(filled))),
            "hex-single" => count(kept.filter(|piece| piece.offsets.len() == 1)),
            "hex-arcs" => count(piece::families(hexagon)[3].iter().flat_map(|arc| arc.fitting(filled))),
            "hex-odds" => Some(
                piece::chances(hexagon, before.odds)
                    .filter(|(piece, _)| piece.fits(filled))
                    .map(|(_, odds)| u64::from(odds))
                    .sum::<u64>()
                    / u64::from(piece::PERCENT),
            ),
            "hex-lone" => count(hexagon.spots.iter().filter(|&&[q, r]| {
                is_empty([q, r]) && !piece::NEIGHBOURS.iter().any(|[dq, dr]| is_empty([q + dq, r + dr]))
            })),
            "hex-near" => count(near.clone()),
            idea => panic!("{idea}"),
        }
    });
}

#[test]
fn a_reason_names_the_idea_that_gains_most_and_gives_both_numbers() {
    let facts = |points: u64, gaps: u64| [Fact::new("points", points, 1), Fact::new("gaps", gaps, -100)];
    let reason = |better, played| Reason::against_played(better, played);
    let (scoring, clean, poor) = (facts(320, 1), facts(60, 0), facts(60, 2));
    assert_eq!(reason(&scoring, &poor), Reason { played_count: Some(60), ..Reason::plain("points", 320) });
    assert_eq!(reason(&clean, &poor), Reason { played_count: Some(2), ..Reason::plain("gaps", 0) });
    assert_eq!(reason(&poor, &clean), Reason::OUTLOOK);
}
