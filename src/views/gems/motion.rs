//! Turns a move's events into beats, and says where each gem is meanwhile.

use glam::{Vec2, vec2};

use super::gem::Pose;
use super::grotto::middle;
use crate::rules::gems::{Blast, Board, Change, Event, Gem, Grid, Reach, Round, Spot, State};
use crate::scene::tween::{Ease, Track, span};
use crate::views::animation_queue;

const SWAP: f32 = 0.15;
const SHORT_FALL: f32 = 0.15;
const LONGEST_FALL: f32 = 0.23;
const BOUNCE: f32 = 0.07;
pub const VANISH: f32 = 0.2;
/// How long a special takes to go off once it is hit, and how long its effect stays.
const FUSE: f32 = 0.07;
pub const BLAST: f32 = 0.3;
/// However many blasts set each other off, the last begins within this.
const LONGEST_CHAIN: f32 = 0.45;

pub type AnimationQueue = animation_queue::AnimationQueue<Motion, State>;
pub type Moment<'a> = animation_queue::Moment<'a, Motion, State>;

pub enum Motion {
    /// Two gems change places, from this far along.
    Swap([Spot; 2], f32),
    Refusal([Spot; 2], f32),
    Charge(Option<Spot>),
    Clear(Box<Clearing>),
    Fall(Grid<i8>),
    Stuck,
    Shuffle(Box<Grid<Spot>>),
    Jump,
}

/// A round, and the second at which each cell is hit and each blast goes off.
pub struct Clearing {
    pub round: Round,
    pub hits: Grid<f32>,
    pub starts: Vec<f32>,
}

/// The seconds that a blast takes to reach a cell.
fn travel(blast: &Blast, spot: Spot) -> f32 {
    let distance = vec2((spot.x - blast.at.x).into(), (spot.y - blast.at.y).into()).length();
    match blast.reach {
        Reach::Row | Reach::Column | Reach::Cross(_) => 0.022 * distance,
        Reach::Square(_) => 0.035 * distance,
        Reach::Color(_) => 0.14 + 0.014 * distance,
        Reach::Everything => 0.05 + 0.04 * distance,
    }
}

impl Clearing {
    fn new(round: Round) -> Self {
        let blasted = round.blasts.iter().fold(round.matched, |cells, blast| cells | blast.cells) - round.matched;
        let mut hits = Grid::<f32>::default();
        blasted.spots().for_each(|spot| hits[spot] = f32::INFINITY);
        let mut starts = Vec::new();
        for blast in &round.blasts {
            // No blast has reached one that the swap itself sets off.
            if hits[blast.at].is_infinite() {
                hits[blast.at] = 0.0;
            }
            let start = hits[blast.at] + FUSE;
            blast.cells.spots().for_each(|spot| hits[spot] = hits[spot].min(start + travel(blast, spot)));
            starts.push(start);
        }
        let mut clearing = Self { round, hits, starts };
        let squeeze = (LONGEST_CHAIN / clearing.last_hit()).min(1.0);
        clearing.round.cleared.spots().for_each(|spot| clearing.hits[spot] *= squeeze);
        clearing.starts.iter_mut().for_each(|start| *start *= squeeze);
        clearing
    }

    fn last_hit(&self) -> f32 {
        self.round.cleared.spots().map(|spot| self.hits[spot]).fold(0.0, f32::max)
    }

    fn seconds(&self) -> f32 {
        let making = if self.round.made.is_empty() { 0.0 } else { BLAST };
        self.starts.iter().map(|start| start + BLAST).fold((self.last_hit() + VANISH).max(making), f32::max)
    }

    /// Where the gem in a cell goes to become part of a special.
    pub fn gathers_at(&self, spot: Spot) -> Option<Spot> {
        self.round.made.iter().find(|made| made.from.has(spot)).map(|made| made.at)
    }
}

/// `head_start` is how far a drag has already taken a swap.
pub fn push(reel: &mut AnimationQueue, Event { change, after }: Event, head_start: f32) {
    let (motion, seconds) = match change {
        Change::Swapped(pair) => (Motion::Swap(pair, head_start), SWAP * (1.0 - 0.7 * head_start)),
        Change::Charged(_, prism) => (Motion::Charge(prism), BLAST),
        Change::Cleared(round) => {
            let clearing = Clearing::new(round);
            let seconds = clearing.seconds();
            (Motion::Clear(clearing.into()), seconds)
        }
        Change::Fell(drops) => {
            let longest = after.board.open.spots().map(|spot| drops[spot]).max().unwrap_or(0);
            (Motion::Fall(drops), fall_seconds(longest) + BOUNCE)
        }
        Change::Shuffled(origins) => {
            reel.pause(Motion::Stuck, 0.3);
            (Motion::Shuffle(origins), 0.3)
        }
    };
    reel.push(motion, after, seconds);
}

pub fn refuse(reel: &mut AnimationQueue, pair: [Spot; 2], head_start: f32) {
    reel.pause(Motion::Refusal(pair, head_start), 2.0 * SWAP);
}

pub fn fall_seconds(rows: i8) -> f32 {
    (SHORT_FALL * f32::from(rows).sqrt()).min(LONGEST_FALL)
}

/// Where the gem at `spot` is when `pair` have gone `amount` of the way to each other's places.
pub fn swapping(spot: Spot, [from, to]: [Spot; 2], amount: f32, board: &Board) -> (Vec2, Pose) {
    let swell = 0.56 * amount * (1.0 - amount);
    let (other, zoom) = match spot {
        _ if spot == from => (to, 1.0 + swell),
        _ if spot == to => (from, 1.0 - swell),
        _ => (spot, 1.0),
    };
    (middle(spot, board).lerp(middle(other, board), amount), Pose { zoom, ..Pose::default() })
}

/// Calls `put` for each gem that belongs to `spot` in the present beat, with its middle in cells.
pub fn place(reel: &AnimationQueue, spot: Spot, motion: f32, mut put: impl FnMut(Gem, Vec2, Pose)) {
    let (before, after) = (&reel.shown.board, &reel.current().board);
    let (home, rest, old, new) = (middle(spot, before), Pose::default(), before.at(spot), after.at(spot));
    let mut put = |gem: Option<Gem>, (at, pose): (Vec2, Pose)| gem.into_iter().for_each(|gem| put(gem, at, pose));
    let Some((beat, progress)) = reel.beat() else { return put(old, (home, rest)) };
    let elapsed = progress * beat.seconds;
    match &beat.motion {
        Motion::Swap(pair, from) => {
            put(old, swapping(spot, *pair, from + (1.0 - from) * Ease::IN_OUT.at(progress), before))
        }
        Motion::Refusal(pair, from) => {
            let there = from + (1.0 - from) * Ease::IN_OUT.at(2.0 * progress);
            put(old, swapping(spot, *pair, there * (1.0 - Ease::IN_OUT.at(2.0 * progress - 1.0)), before));
        }
        Motion::Charge(_) if old != new => {
            let flash = Track::PULSE.at(span(progress, 0.35, 1.0));
            let pose = Pose { zoom: 1.0 + 0.3 * flash, whiteness: flash * motion, ..rest };
            put(if progress < 0.5 { old } else { new }, (home, pose));
        }
        Motion::Clear(clearing) if clearing.round.cleared.has(spot) => {
            let gone = span(elapsed - clearing.hits[spot], 0.0, VANISH);
            let whiteness = motion * (2.5 * gone).min(0.85);
            if let Some(target) = clearing.gathers_at(spot) {
                let at = home.lerp(middle(target, before), Ease::IN.at(elapsed / SWAP));
                put(old.filter(|_| elapsed < SWAP), (at, Pose { whiteness, ..rest }));
                let born = span(elapsed, SWAP, BLAST);
                let pose = Pose { zoom: 1.45 - 0.45 * Ease::OUT.at(born), whiteness: motion * (1.0 - born), ..rest };
                put(new.filter(|_| elapsed >= SWAP), (home, pose));
            } else {
                put(old, (home, Pose { zoom: Track::POP.at(gone), whiteness, ..rest }));
            }
        }
        Motion::Fall(drops) if drops[spot] > 0 => {
            let lands = fall_seconds(drops[spot]);
            let above = f32::from(drops[spot]) * (1.0 - span(elapsed, 0.0, lands).powi(2));
            let top = (0..before.height).rfind(|y| before.open.has(Spot::new(spot.x, *y))).unwrap_or(0);
            let opacity = 1.0 - 1.6 * (f32::from(spot.y - top) + above).max(0.0);
            let squash = 0.13 * motion * Track::SQUASH.at(span(elapsed, lands, beat.seconds.min(lands + 3.0 * BOUNCE)));
            put(new, (home - vec2(0.0, above), Pose { opacity, squash, ..rest }));
        }
        Motion::Stuck => put(old, (home + vec2(0.07 * motion * Track::SHAKE.at(progress), 0.0), rest)),
        Motion::Shuffle(origins) if old != Some(Gem::Stone) => {
            let center = vec2(before.width.into(), before.height.into()) / 2.0;
            let (way, huddle) = (Ease::IN_OUT.at(progress), (progress * std::f32::consts::PI).sin());
            let from_center = middle(origins[spot], before).lerp(home, way) - center;
            let at = center + Vec2::from_angle(0.9 * huddle * motion).rotate(from_center) * (1.0 - 0.3 * huddle);
            let gem = if progress < 0.5 { before.at(origins[spot]) } else { new };
            put(gem, (at, Pose { zoom: 1.0 - 0.25 * huddle, ..rest }));
        }
        Motion::Jump if old != new => {
            put(old, (home, Pose { zoom: 1.0 - Ease::OUT.at(progress), ..rest }));
            put(new, (home, Pose { zoom: Ease::IN_OUT.at(progress), ..rest }));
        }
        _ => put(new, (home, rest)),
    }
}
