//! Where each gem is, and how it looks, part of the way through an animation.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::animation::{AnimationKind, Animations, BOUNCE, PartialSwap, SWAP, fall_seconds};
use super::clear_timing::{BLAST, ClearTiming, VANISH};
use super::feat_effects::center_of;
use super::feats::{Combination, Pairing};
use super::gem::GemLook;
use super::layout::offset_of;
use crate::rules::gems::{Board, Gem, Spot};
use crate::scene::tween::{Ease, Track, span};

const AT_REST: GemLook = GemLook::AT_REST;

pub struct PlacedGem {
    pub gem: Gem,
    /// In cells from the board's top left.
    pub center: Vec2,
    pub look: GemLook,
}

/// The gems that belong to a cell at this moment. There are two only while one takes the other's place.
///
/// `motion` is 0 when the player has asked for less motion, and otherwise 1.
pub fn gems_of(spot: Spot, animations: &Animations, motion: f32) -> [Option<PlacedGem>; 2] {
    let before = &animations.shown.board;
    let center = offset_of(spot, before);
    let old = before.at(spot);
    let Some((animation, progress)) = animations.playing() else { return [placed(old, center, AT_REST), None] };
    let new = animation.after.board.at(spot);
    let cell = AnimatedCell { spot, center, before, old, new, progress, seconds: animation.seconds, motion };
    let gem = match &animation.kind {
        AnimationKind::Swap(swap) => cell.swapping(*swap),
        AnimationKind::RefusedSwap(swap) => cell.swapping_and_returning(*swap),
        AnimationKind::WindUp(combination) => cell.winding_up(combination),
        AnimationKind::Clear(timing) if timing.has_merged(spot) => None,
        AnimationKind::Charge(_) if old != new => cell.charging(),
        AnimationKind::Clear(timing) if timing.round.cleared.has(spot) => {
            if before.withstands_hit(spot) {
                cell.withstanding(timing)
            } else {
                cell.clearing(timing)
            }
        }
        AnimationKind::Deliver(cells) if cells.has(spot) => cell.leaving(),
        AnimationKind::Spread([from, to]) if *to == spot => return cell.overgrown_from(*from),
        AnimationKind::Fall(drops) if drops[spot] > 0 => cell.falling(drops[spot]),
        AnimationKind::NoSwaps => cell.shaking(),
        AnimationKind::Shuffle(origins) if before.is_movable(spot) && old != Some(Gem::Fossil) => {
            cell.shuffling(origins[spot])
        }
        AnimationKind::Jump if old != new => return cell.jumping(),
        _ => placed(new, center, AT_REST),
    };
    [gem, None]
}

/// The gem at `spot`, when the two of a swap have gone part of the way to each other's cells.
pub fn during_swap(spot: Spot, swap: PartialSwap, board: &Board) -> Option<PlacedGem> {
    let [from, to] = swap.pair;
    let swell = 0.56 * swap.progress * (1.0 - swap.progress);
    let toward = |target| offset_of(spot, board).lerp(offset_of(target, board), swap.progress);
    let gem = board.at(spot);
    if spot == from {
        placed(gem, toward(to), GemLook { scale: 1.0 + swell, ..AT_REST })
    } else if spot == to {
        placed(gem, toward(from), GemLook { scale: 1.0 - swell, ..AT_REST })
    } else {
        placed(gem, toward(spot), AT_REST)
    }
}

fn placed(gem: Option<Gem>, center: Vec2, look: GemLook) -> Option<PlacedGem> {
    Some(PlacedGem { gem: gem?, center, look })
}

/// One cell, during an animation.
struct AnimatedCell<'a> {
    spot: Spot,
    center: Vec2,
    before: &'a Board,
    /// Its gem before the animation, and after.
    old: Option<Gem>,
    new: Option<Gem>,
    progress: f32,
    /// The length of the whole animation.
    seconds: f32,
    motion: f32,
}

impl AnimatedCell<'_> {
    fn elapsed(&self) -> f32 {
        self.progress * self.seconds
    }

    fn swapping(&self, start: PartialSwap) -> Option<PlacedGem> {
        let progress = start.progress + (1.0 - start.progress) * Ease::IN_OUT.at(self.progress);
        during_swap(self.spot, PartialSwap { progress, ..start }, self.before)
    }

    fn swapping_and_returning(&self, start: PartialSwap) -> Option<PlacedGem> {
        let there = start.progress + (1.0 - start.progress) * Ease::IN_OUT.at(2.0 * self.progress);
        let back = Ease::IN_OUT.at(2.0 * self.progress - 1.0);
        during_swap(self.spot, PartialSwap { progress: there * (1.0 - back), ..start }, self.before)
    }

    /// The two specials swell and circle each other. The gems in their way tremble, and the rest go dim.
    fn winding_up(&self, combination: &Combination) -> Option<PlacedGem> {
        let Combination { pairing, pair, targets } = *combination;
        let progress = self.progress;
        let swell = (progress * PI).sin();
        if !pair.contains(&self.spot) {
            let is_target = targets.has(self.spot);
            let phase = 40.0 * progress + 2.0 * self.center.x + 5.0 * self.center.y;
            let tremble = if is_target { 0.05 * progress * self.motion } else { 0.0 };
            let opacity =
                if is_target && pairing != Pairing::Rainbow { 1.0 } else { 1.0 - 0.6 * swell.max(0.0).sqrt() };
            return placed(self.old, self.center + Vec2::from_angle(phase) * tremble, GemLook { opacity, ..AT_REST });
        }
        let (turns, growth) = match pairing {
            Pairing::Crossfire => (0.75, 0.5),
            Pairing::Comets => (-1.25, 0.6),
            Pairing::Supernova => (0.0, 1.1),
            Pairing::Lasers => (1.0, 0.6),
            Pairing::Fireworks => (-1.0, 0.7),
            Pairing::Rainbow => (1.75, 1.0),
            Pairing::Swarm => (1.5, 0.4),
            Pairing::Airlift => (-0.5, 0.7),
            Pairing::Migration => (-2.0, 0.6),
        };
        let merged = if pairing.is_volley() { 0.0 } else { Ease::IN.at(progress) };
        let arm = (self.center - center_of(combination, self.before, 0.0)) * (1.0 + swell - merged);
        let turn = Vec2::from_angle(TAU * turns * self.motion * Ease::IN_OUT.at(progress));
        let scale = 1.0 + growth * swell.max(merged);
        let look = GemLook { scale, whiteness: 0.8 * merged * self.motion, ..AT_REST };
        placed(self.old, center_of(combination, self.before, progress) + turn.rotate(arm), look)
    }

    fn charging(&self) -> Option<PlacedGem> {
        let flash = Track::PULSE.at(span(self.progress, 0.35, 1.0));
        let gem = if self.progress < 0.5 { self.old } else { self.new };
        placed(gem, self.center, GemLook { scale: 1.0 + 0.3 * flash, whiteness: flash * self.motion, ..AT_REST })
    }

    /// The gem pops, or slides to where a special is made, which then appears.
    fn clearing(&self, timing: &ClearTiming) -> Option<PlacedGem> {
        let elapsed = self.elapsed();
        let gone = span(elapsed - timing.hit_at[self.spot], 0.0, VANISH);
        let whiteness = self.motion * (2.5 * gone).min(0.85);
        let Some(target) = timing.merges_at(self.spot) else {
            return placed(self.old, self.center, GemLook { scale: Track::POP.at(gone), whiteness, ..AT_REST });
        };
        if elapsed < SWAP {
            let center = self.center.lerp(offset_of(target, self.before), Ease::IN.at(elapsed / SWAP));
            return placed(self.old, center, GemLook { whiteness, ..AT_REST });
        }
        let settled = span(elapsed, SWAP, BLAST);
        let scale = 1.45 - 0.45 * Ease::OUT.at(settled);
        placed(self.new, self.center, GemLook { scale, whiteness: self.motion * (1.0 - settled), ..AT_REST })
    }

    /// A chained gem or a thick crate is shaken by its hit.
    fn withstanding(&self, timing: &ClearTiming) -> Option<PlacedGem> {
        let since = span(self.elapsed() - timing.hit_at[self.spot], 0.0, VANISH);
        let shake = vec2(0.09 * self.motion * Track::SHAKE.at(since), 0.0);
        let look = GemLook { whiteness: 0.7 * self.motion * Track::PULSE.at(since), ..AT_REST };
        placed(if since > 0.0 { self.new } else { self.old }, self.center + shake, look)
    }

    /// A fossil hops, and sinks into the exit.
    fn leaving(&self) -> Option<PlacedGem> {
        let hop = Track::PULSE.at(span(self.progress, 0.0, 0.5));
        let sunk = Ease::IN.at(span(self.progress, 0.35, 1.0));
        let look = GemLook { scale: 1.0 + 0.3 * hop - sunk, whiteness: 0.6 * hop * self.motion, ..AT_REST };
        placed(self.old, self.center + vec2(0.0, 0.7 * sunk - 0.15 * hop * self.motion), look)
    }

    fn overgrown_from(&self, origin: Spot) -> [Option<PlacedGem>; 2] {
        let center = offset_of(origin, self.before).lerp(self.center, Ease::OUT.at(self.progress));
        let moss = GemLook { scale: 0.3 + 0.7 * Ease::OVERSHOOT.at(self.progress), ..AT_REST };
        let gem = GemLook { scale: 1.0 - Ease::IN.at(self.progress), ..AT_REST };
        [placed(self.old, self.center, gem), placed(self.new, center, moss)]
    }

    /// A gem fades as it passes the end of a column: in from above, or through a portal.
    fn falling(&self, rows: i16) -> Option<PlacedGem> {
        let board = self.before;
        let lands_at = fall_seconds(rows);
        let ends = |x| [board.foot(x), board.top(x)].map(|end| end.map_or(0.0, |spot| f32::from(spot.y)));
        let mut x = self.spot.x;
        let mut y = f32::from(self.spot.y) + f32::from(rows) * (1.0 - span(self.elapsed(), 0.0, lands_at).powi(2));
        let [mut foot, mut top] = ends(x);
        while let Some(upper) = board.column(x).fed_by.filter(|_| y > top + 0.5) {
            let beyond = y - top - 1.0;
            x = upper;
            [foot, top] = ends(x);
            y = foot + beyond;
        }
        let opacity = 1.0 - 1.6 * (y - top).max(foot - y).max(0.0);
        let bounced = span(self.elapsed(), lands_at, self.seconds.min(lands_at + 3.0 * BOUNCE));
        let squash = 0.13 * self.motion * Track::SQUASH.at(bounced);
        placed(self.new, offset_of(Spot::new(x, 0), board) - vec2(0.0, y), GemLook { opacity, squash, ..AT_REST })
    }

    fn shaking(&self) -> Option<PlacedGem> {
        let shake = 0.07 * self.motion * Track::SHAKE.at(self.progress);
        placed(self.old, self.center + vec2(shake, 0.0), AT_REST)
    }

    /// The gems swirl in towards the middle of the board, and out to their new cells.
    fn shuffling(&self, origin: Spot) -> Option<PlacedGem> {
        let middle = vec2(self.before.width.into(), self.before.height.into()) / 2.0;
        let swirl = (self.progress * PI).sin();
        let straight = offset_of(origin, self.before).lerp(self.center, Ease::IN_OUT.at(self.progress));
        let turned = Vec2::from_angle(0.9 * swirl * self.motion).rotate(straight - middle);
        let gem = if self.progress < 0.5 { self.before.at(origin) } else { self.new };
        placed(gem, middle + turned * (1.0 - 0.3 * swirl), GemLook { scale: 1.0 - 0.25 * swirl, ..AT_REST })
    }

    fn jumping(&self) -> [Option<PlacedGem>; 2] {
        let shrinking = GemLook { scale: 1.0 - Ease::OUT.at(self.progress), ..AT_REST };
        let growing = GemLook { scale: Ease::IN_OUT.at(self.progress), ..AT_REST };
        [placed(self.old, self.center, shrinking), placed(self.new, self.center, growing)]
    }
}
