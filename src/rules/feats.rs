//! Feats of skill, counted from the events of one game. Each game lists its own in its `feats.rs`.

/// One bit for each of a game's feats, in the order of its list. Histories store these, so a list only grows at its end.
pub type Feats = u32;

const MOST_FEATS: usize = Feats::BITS as usize;

/// It is done once its count has reached `least`.
pub struct FeatRule {
    pub name: &'static str,
    pub least: u64,
}

/// A count for each feat, by its index.
#[derive(Default)]
pub struct FeatTally {
    counts: [u64; MOST_FEATS],
    highest: [u64; MOST_FEATS],
    /// Whatever a game must remember of the turns before, such as having been in danger.
    pub memo: u32,
}

impl FeatTally {
    pub fn set(&mut self, feat: usize, count: u64) {
        self.counts[feat] = count;
        self.highest[feat] = self.highest[feat].max(count);
    }

    pub fn add(&mut self, feat: usize, more: u64) {
        self.set(feat, self.counts[feat].saturating_add(more));
    }

    /// Counts things that follow each other. One that fails sets the count back to nothing.
    pub fn extend_run(&mut self, feat: usize, goes_on: bool) {
        if goes_on { self.add(feat, 1) } else { self.set(feat, 0) }
    }

    pub fn highest(&self, feat: usize) -> u64 {
        self.highest[feat]
    }

    pub fn done(&self, rules: &[FeatRule]) -> Feats {
        rules.iter().enumerate().map(|(feat, rule)| Feats::from(self.highest[feat] >= rule.least) << feat).sum()
    }
}
