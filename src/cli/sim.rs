//! `clearing sim`: plays records and answers each with a line.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use serde_json::{Value, json};

use super::Outcome;
use super::input::Input;
use crate::games::{self, Checked};
use crate::play::lines::records;

pub fn run(file: Option<&Path>) -> Outcome {
    answer_each(file, answer)
}

/// Prints a line for each record: its answer, or why it could not be read.
pub fn answer_each(file: Option<&Path>, mut answer: impl FnMut(&Checked) -> String) -> Outcome {
    let input = Input::new(file);
    let mut output = io::stdout().lock();
    let mut code = ExitCode::SUCCESS;
    for read in records(input.open()?) {
        let (line, record) = read.map_err(|error| input.unreadable(error))?;
        match record.and_then(games::check_file) {
            Ok(checked) => writeln!(output, "{}", answer(&checked))?,
            Err(error) => {
                code = ExitCode::FAILURE;
                writeln!(output, "{}", json!({ "error": format!("line {line}: {error}") }))?;
            }
        }
    }
    Ok(code)
}

/// Written out, to keep the keys in their documented order.
fn answer(checked: &Checked) -> String {
    let status = json!(checked.session.status());
    let rejected = json!(checked.rejected);
    let position = checked.session.report();
    let warnings: Value = checked.warnings.iter().map(ToString::to_string).collect();
    format!(r#"{{"status":{status},"rejected":{rejected},"position":{position},"warnings":{warnings}}}"#)
}
