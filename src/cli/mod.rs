//! The command line.

mod bot;
mod guest_match;
mod in_order;
mod input;
mod link;
mod picture;
mod review;
mod sim;
mod tbp;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};

use crate::app::Launch;
use crate::games::{self, GAMES, GameDefinition};
use crate::platform::host;
use crate::platform::native::log;
use crate::play::share::{self, Shared};
use crate::play::slot::Slot;
use crate::rules::{MAX_NUMBER, blocks};
use crate::ui::Language;

type Outcome = Result<ExitCode, Box<dyn Error>>;

/// A mistake in the arguments that the parser alone cannot see. It gets the parser's exit status.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongArguments(String);

impl WrongArguments {
    const EXIT_STATUS: u8 = 2;

    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

const EXAMPLES: &str = "Examples:
  clearing                          open the home screen
  clearing herd --mode zen          resume or start a game of Herd in zen
  clearing herd --seed 7            play deal 7
  clearing --open game.json         play on from a record
  clearing bot herd | clearing sim  let the bot play, and print how it ended
  clearing review game.json         grade each turn of a game
  clearing link game.json           print a link to share
  clearing render herd -o herd.png  draw a screen without a window";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    start: Start,
    /// Play without sound
    #[arg(long)]
    mute: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play records, one a line, and print how each ends
    Sim {
        /// Standard input if left out
        file: Option<PathBuf>,
    },
    /// Grade each turn of records, one a line
    Review {
        /// Standard input if left out
        file: Option<PathBuf>,
    },
    /// Print a link for each record, or a shorter one for a link
    Link {
        /// Standard input if left out
        file: Option<PathBuf>,
        /// Print a game of Blocks as a fumen instead
        #[arg(long)]
        fumen: bool,
    },
    /// Let a bot play, and print a record a game
    Bot(bot::Arguments),
    /// Offer the Blocks bot to another program, over TBP on standard input and output
    Tbp,
    /// Draw a screen to a PNG file, without a window
    Render(picture::Arguments),
    /// Count the ways to lock these pieces of Blocks in order, from an empty well
    Perft {
        /// Letters from IJLOSTZ
        queue: String,
    },
}

/// Which screen to begin on.
#[derive(Args)]
struct Start {
    /// The home screen if left out
    #[arg(value_parser = game_names())]
    game: Option<String>,
    /// One of the game's modes, or `daily`
    #[arg(long, requires = "game")]
    mode: Option<String>,
    /// Start this deal, rather than resume
    #[arg(long, requires = "game", value_parser = value_parser!(u64).range(..=MAX_NUMBER))]
    seed: Option<u64>,
    /// A record to play on from, a shared link or code, a fumen, or a profile to import
    #[arg(long, value_name = "FILE|LINK", conflicts_with_all = ["mode", "seed"])]
    open: Option<PathBuf>,
    /// The system's language, or the one in the settings, if left out
    #[arg(long, value_parser = PossibleValuesParser::new(Language::all().map(Language::code)).map(|code| Language::of_tag(&code).unwrap_or_default()))]
    lang: Option<Language>,
}

fn game_names() -> PossibleValuesParser {
    PossibleValuesParser::new(GAMES.iter().map(|game| game.name))
}

impl Start {
    /// Checks all that can be checked, so that a mistake is reported here and not in a window.
    fn launch(self, mute: bool) -> Result<Launch, Box<dyn Error>> {
        if let Some(game) = &self.game {
            let slot = GameDefinition::named(game)?.slot_named(self.mode.as_deref()).map_err(WrongArguments::new)?;
            if slot == Slot::Daily && self.seed.is_some() {
                return Err(WrongArguments::new("the daily deal has its own seed: leave out --seed").into());
            }
        }
        let open = self.open.map(|source| read_shared(&source, self.game.as_deref())).transpose()?;
        Ok(Launch {
            game: self.game,
            mode: self.mode,
            seed: self.seed,
            open,
            language: self.lang,
            mute,
            ..Launch::default()
        })
    }
}

fn read_shared(source: &Path, game: Option<&str>) -> Result<Vec<u8>, String> {
    let text = source.to_string_lossy();
    let is_link = !source.exists() && (share::has_code(&text) || text.contains("://"));
    let bytes = if is_link { text.as_bytes().to_vec() } else { host::files::read(source)? };
    let failed = |cause: &dyn Error| format!("cannot open {}: {cause}", if is_link { "the link" } else { &text });
    let checked = match Shared::read(&bytes).map_err(|error| failed(&error))? {
        Shared::File(record) => games::check_file(record),
        Shared::Link(record) => games::check_stored(record),
        Shared::Challenge(challenge) => games::check_stored(challenge.start),
        Shared::Profile(_) => return Ok(bytes),
    };
    let session = checked.map_err(|error| failed(&error))?.session;
    if let Some(game) = game.filter(|game| *game != session.header().game) {
        return Err(format!("that is a game of {}, not of {game}", session.header().game));
    }
    Ok(bytes)
}

fn perft(queue: &str) -> Outcome {
    // Each piece multiplies the work by about twenty, and ten already take days.
    const LONGEST: usize = 10;
    let queue = blocks::read_queue(&queue.to_uppercase()).map_err(WrongArguments)?;
    if queue.len() > LONGEST {
        return Err(WrongArguments(format!("the queue is over the limit of {LONGEST} pieces")).into());
    }
    writeln!(io::stdout(), "{}", crate::bots::blocks::perft(&blocks::Well::default(), &queue))?;
    Ok(ExitCode::SUCCESS)
}

pub fn main() -> ExitCode {
    let Arguments { command, start, mute } = Arguments::parse();
    let outcome = match command {
        Some(Command::Sim { file }) => sim::run(file.as_deref()),
        Some(Command::Review { file }) => review::run(file.as_deref()),
        Some(Command::Link { file, fumen }) => link::run(file.as_deref(), fumen),
        Some(Command::Tbp) => tbp::run(),
        Some(Command::Bot(arguments)) => bot::run(&arguments),
        Some(Command::Render(arguments)) => picture::run(arguments),
        Some(Command::Perft { queue }) => perft(&queue),
        None => start.launch(mute).and_then(|launch| Ok(host::run(launch).map(|()| ExitCode::SUCCESS)?)),
    };
    match outcome {
        Ok(code) => code,
        // Whoever was reading, such as `head`, has had enough.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            log(&error.to_string());
            if error.is::<WrongArguments>() { WrongArguments::EXIT_STATUS.into() } else { ExitCode::FAILURE }
        }
    }
}
