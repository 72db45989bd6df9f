//! A level's idea, as the files in `plans/` write it: an id and its settings on one line, and then any picture.
//! A line that begins with `;` is a comment. The one under a level's first line says why the level is there.

use clearing::internal::rules::random::Random;

pub struct Plan {
    pub id: String,
    pub picture: Vec<String>,
    settings: Vec<(String, String)>,
}

pub fn read(text: &str) -> Vec<Plan> {
    let plan = |paragraph: &str| {
        let mut lines = paragraph.lines();
        let mut words = lines.next().unwrap_or_default().split(' ');
        Plan {
            id: words.next().unwrap_or_default().into(),
            settings: words
                .filter_map(|word| word.split_once('='))
                .map(|(key, value)| (key.into(), value.into()))
                .collect(),
            picture: lines.filter(|line| !line.starts_with(';')).map(String::from).collect(),
        }
    };
    text.split("\n\n").filter(|paragraph| !paragraph.starts_with(';')).map(plan).collect()
}

impl Plan {
    pub fn word(&self, key: &str) -> Option<&str> {
        self.settings.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// 0 if it is not set.
    pub fn count(&self, key: &str) -> usize {
        self.word(key).and_then(|word| word.parse().ok()).unwrap_or(0)
    }

    pub fn random(&self) -> Random {
        Random::new(self.id.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(31) ^ u64::from(byte)))
    }
}

pub fn pick<'a, T>(items: &'a [T], random: &mut Random) -> Option<&'a T> {
    items.get(random.below(items.len().max(1) as u32) as usize)
}
