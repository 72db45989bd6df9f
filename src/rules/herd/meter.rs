//! The meter that pays for skills.

/// The cap doubles every second skill, and past this many it would outgrow what a record can write.
const MAX_WRITTEN_SKILLS: u32 = 80;
pub const MOST_GRANTED: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meter {
    pub points: u64,
    pub cost: u64,
    pub cap: u64,
    pub skills_used: u32,
    /// Charges that a written position gives. They are spent first, and do not raise the price.
    pub granted: u8,
}

impl Default for Meter {
    fn default() -> Self {
        Self { points: 0, cost: 1000, cap: 2500, skills_used: 0, granted: 0 }
    }
}

impl Meter {
    pub(super) fn written(points: u64, skills_used: u32, granted: u8) -> Result<Self, String> {
        if granted > MOST_GRANTED {
            return Err(format!("granted is over the limit of {MOST_GRANTED}"));
        }
        if skills_used > MAX_WRITTEN_SKILLS {
            return Err(format!("skills_used is over the limit of {MAX_WRITTEN_SKILLS}"));
        }
        let mut meter = Self::default();
        (0..skills_used).for_each(|_| meter.raise_price());
        if points > meter.cap {
            return Err(format!("meter is over its cap of {}", meter.cap));
        }
        Ok(Self { points, granted, ..meter })
    }

    pub fn charges(&self) -> u8 {
        self.granted + u8::from(self.points >= self.cost) + u8::from(self.points >= self.cap)
    }

    pub(super) fn add(&mut self, worth: u64) {
        self.points = self.cap.min(self.points + worth);
    }

    pub(super) fn spend_charge(&mut self) {
        if self.granted > 0 {
            self.granted -= 1;
            return;
        }
        self.points -= self.cost;
        self.raise_price();
    }

    fn raise_price(&mut self) {
        (self.cost, self.cap) = (self.cap - self.cost, self.cap + self.cost);
        self.skills_used += 1;
    }
}
