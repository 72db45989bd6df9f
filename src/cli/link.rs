//! `clearing link`: prints the link that Share would.

use std::io::{self, BufRead, Write};
use std::path::Path;
use std::process::ExitCode;

use super::Outcome;
use super::input::Input;
use crate::games::{self, Checked};
use crate::platform::native::folder::read_bounded;
use crate::platform::native::{log, platform_info};
use crate::play::fumen;
use crate::play::lines::records;
use crate::play::record::ReadError;
use crate::play::share::{self, Shared};

pub fn run(file: Option<&Path>, as_fumen: bool) -> Outcome {
    let input = Input::new(file);
    let mut reader = input.open()?;
    let start = reader.fill_buf().map_err(|error| input.unreadable(error))?.trim_ascii_start();
    if !start.is_empty() && !start.starts_with(b"{") {
        let text = read_bounded(reader).map_err(|error| input.unreadable(error))?;
        print_link(check_code(&text)?, as_fumen)?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut records = records(reader).peekable();
    records.peek().ok_or("there is no record to make a link of")?;
    let mut code = ExitCode::SUCCESS;
    for read in records {
        let (line, record) = read.map_err(|error| input.unreadable(error))?;
        match record.and_then(games::check_file) {
            Ok(checked) => print_link(checked, as_fumen)?,
            Err(error) => {
                code = ExitCode::FAILURE;
                log(&format!("line {line}: {error}"));
            }
        }
    }
    Ok(code)
}

fn check_code(text: &[u8]) -> Result<Checked, ReadError> {
    match Shared::read(text)? {
        Shared::File(record) => games::check_file(record),
        Shared::Link(record) => games::check_stored(record),
        Shared::Challenge(challenge) => games::check_stored(challenge.start),
        _ => Err(ReadError::Invalid("that is a profile, and only a game has a link".into())),
    }
}

fn print_link(checked: Checked, as_fumen: bool) -> Result<(), Box<dyn std::error::Error>> {
    for warning in checked.warnings {
        log(&format!("warning: {warning}"));
    }
    let record = checked.session.record();
    let text = match as_fumen {
        false => share::link(platform_info().site.as_deref(), &record),
        true if !fumen::can_write(&record) => return Err(format!("a game of {} has no fumen", record.game).into()),
        true if record.moves.is_empty() => fumen::write_position(record, 0)?,
        true => fumen::write_game(record)?,
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
