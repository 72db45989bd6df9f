//! A turn that is pointed out on the board: the coach's, or a lesson's.

use crate::bots::{Bot, HINT_PATIENCE, Reason, Study, Turn};
use crate::rules::Step;

pub struct Hint<B: Bot> {
    /// The position that it is for. In Blocks the piece moves on from there.
    pub rules: B::Rules,
    pub turn: Turn<B>,
    pub reason: Option<Reason>,
    study: Option<Study<B>>,
    /// When it was last drawn.
    seen_at: Option<f64>,
}

impl<B: Bot> Hint<B> {
    pub fn asked(rules: &B::Rules) -> Self {
        Self { study: Some(Study::new(rules, Vec::new(), HINT_PATIENCE)), ..Self::given(rules, &[]) }
    }

    pub fn given(rules: &B::Rules, written: &[String]) -> Self {
        let turn = written.iter().filter_map(|text| Step::parse::<B::Rules>(text).ok()).collect();
        Self { rules: rules.clone(), turn, reason: None, study: None, seen_at: None }
    }

    /// Does a frame's share of the search, and returns whether there was any to do. The tick that asks does none,
    /// since it saves the game too, and nor does a second picture of the same tick.
    pub fn think(&mut self, now: f64) -> bool {
        let Some(study) = &mut self.study else { return false };
        if self.seen_at.replace(now).is_some_and(|before| before < now)
            && let Some(found) = study.work_for_a_frame()
        {
            (self.turn, self.reason, self.study) = (found.best, Some(found.reason), None);
        }
        true
    }
}
