//! What a lock is worth.

use super::well::Spin;

/// What the locks so far carry over to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streaks {
    /// Locks in a row that have cleared.
    pub combo: u32,
    pub last_clear_was_hard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    pub rows: u32,
    pub spin: Option<Spin>,
    pub back_to_back: bool,
    /// Clearing locks just before this one, if it clears too.
    pub combo: u32,
    pub emptied: bool,
}

impl Streaks {
    pub fn judge(&mut self, rows: u32, spin: Option<Spin>, emptied: bool) -> Feat {
        let hard = rows == 4 || (rows > 0 && spin.is_some());
        let combo = if rows > 0 { self.combo } else { 0 };
        let feat = Feat { rows, spin, back_to_back: hard && self.last_clear_was_hard, combo, emptied };
        *self =
            if rows > 0 { Self { combo: combo + 1, last_clear_was_hard: hard } } else { Self { combo: 0, ..*self } };
        feat
    }
}

impl Feat {
    /// The rows that it sends in `versus`, by the customary table.
    pub fn attack(&self) -> u32 {
        const BY_COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        let by_rows = if self.spin == Some(Spin::Full) { [0, 2, 4, 6, 0] } else { [0, 0, 1, 2, 4] };
        let combo = BY_COMBO[(self.combo as usize).min(BY_COMBO.len() - 1)];
        if self.emptied { 10 } else { by_rows[self.rows as usize] + u32::from(self.back_to_back) + combo }
    }

    /// Before the level multiplies it.
    pub fn points(&self) -> u64 {
        let state = match self.spin {
            None => [0, 100, 300, 500, 800],
            Some(Spin::Mini) => [100, 200, 400, 0, 0],
            Some(Spin::Full) => [400, 800, 1200, 1600, 0],
        };
        let bonus = [0, 800, 1200, 1800, if self.back_to_back { 3200 } else { 2000 }];
        let clear = state[self.rows as usize] * if self.back_to_back { 3 } else { 2 } / 2;
        clear + if self.emptied { bonus[self.rows as usize] } else { 0 } + 50 * u64::from(self.combo)
    }
}
