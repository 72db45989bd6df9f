//! `clearing sim`: plays records and answers each with a line.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use serde_json::json;

use super::Outcome;
use crate::games;
use crate::platform::native::folder::as_utf8;
use crate::play::lines::records;

pub fn run(file: Option<&Path>) -> Outcome {
    let unreadable = |error| format!("cannot read {}: {error}", file.unwrap_or("standard input".as_ref()).display());
    let input: Box<dyn Read> = match file.filter(|path| *path != "-") {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin()),
    };
    let mut output = io::stdout().lock();
    let mut code = ExitCode::SUCCESS;
    for read in records(BufReader::new(as_utf8(input))) {
        let (line, record) = read.map_err(unreadable)?;
        match record.and_then(games::play) {
            Ok((session, rejected)) => {
                let [status, rejected] = [json!(session.status()), json!(rejected)];
                writeln!(output, r#"{{"status":{status},"rejected":{rejected},"position":{}}}"#, session.report())?;
            }
            Err(error) => {
                code = ExitCode::FAILURE;
                writeln!(output, "{}", json!({ "error": format!("line {line}: {error}") }))?;
            }
        }
    }
    Ok(code)
}
