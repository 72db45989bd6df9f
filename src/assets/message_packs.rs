//! Which messages are in which pack. Each language has one file, and the build deals its messages out.
//!
//! This is a module of `pack_contents.rs`, and not of the game.

/// The keys that Home and the wait for a pack can show, with each game's name and line. `*` is any ending.
/// `scripts/fonts` lists them too.
const OF_HOME: [&str; 12] = [
    "continue",
    "streak",
    "day-of-month",
    "date-in-full",
    "records",
    "settings",
    "paste-link",
    "earned",
    "about-today",
    "game-and-mode",
    "mode-*",
    "pack-*",
];
/// The keys that are shown only with a board, whichever game it is of.
const OF_EVERY_GAME: [&str; 17] = [
    "animal-*",
    "axis-*",
    "cell-*",
    "challenge-*",
    "chapter-*",
    "coach-*",
    "cost-*",
    "exercise-*",
    "grade-*",
    "habit-*",
    "lesson-*",
    "review-*",
    "say-*",
    "star-*",
    "tip-*",
    "versus-*",
    "why-*",
];

pub struct Message {
    pub key: String,
    /// Its lines, from the key on.
    pub text: String,
}

/// The messages of a Fluent file, without its comments and blank lines.
pub fn messages_in(source: &str) -> Vec<Message> {
    let mut messages: Vec<Message> = Vec::new();
    for line in source.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            let key = line.split([' ', '=']).next().unwrap_or_default();
            messages.push(Message { key: key.into(), text: String::new() });
        }
        if let Some(message) = messages.last_mut() {
            message.text.extend([line, "\n"]);
        }
    }
    // The page's own script says these.
    messages.retain(|message| !message.key.starts_with("page-"));
    messages
}

/// Whether a language other than English needs it before Home can be used.
pub fn is_of_home(key: &str, games: &[String]) -> bool {
    let game = key.strip_prefix("game-").or(key.strip_prefix("about-"));
    is_among(key, &OF_HOME) || games.iter().any(|name| Some(name.as_str()) == game)
}

/// The games whose packs hold an English message. There are none for what the menus show.
pub fn games_of<'a>(key: &str, all: &[Message], games: &'a [String]) -> &'a [String] {
    let is_mode = |name: &str| all.iter().any(|message| message.key.strip_prefix("mode-") == Some(name));
    let describes_mode = key.split_once('-').is_some_and(|(_, name)| is_mode(name));
    // The first game that is named, since a level's own name may have another's in it.
    match key.split('-').find_map(|part| games.iter().position(|game| game == part)) {
        Some(_) if is_of_home(key, games) || describes_mode => &[],
        Some(index) => &games[index..=index],
        None if is_among(key, &OF_EVERY_GAME) => games,
        None => &[],
    }
}

fn is_among(key: &str, patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| pattern.strip_suffix('*').map_or(key == *pattern, |start| key.starts_with(start)))
}
