//! `clearing review`: the coach grades each turn of a record.

use std::path::Path;

use serde::Serialize;

use super::Outcome;
use super::sim::answer_each;
use crate::bots::{Effort, Grade, Unit};
use crate::games::search::{SearchReply, SearchRequest, Searcher};
use crate::games::{self, Checked, Review};
use crate::screens::explain;
use crate::ui::Ui;

#[derive(Serialize)]
struct Answer<'a> {
    accuracy: f64,
    turns: Vec<Turn<'a>>,
}

#[derive(Serialize)]
struct Turn<'a> {
    grade: Grade,
    cost: f64,
    unit: Unit,
    best: &'a [String],
    reason: String,
}

pub fn run(file: Option<&Path>) -> Outcome {
    let mut ui = Ui::default();
    answer_each(file, |checked| answer(checked, &mut ui))
}

fn answer(Checked { session, .. }: &Checked, ui: &mut Ui) -> String {
    let review = Review::finished_by(&**session, on_every_core);
    let board = games::open_replay(session.header().clone()).expect("it has been played once");
    let tenths = |number: f32| (f64::from(number) * 10.0).round() / 10.0;
    let turns = review.notes.iter().map(|note| Turn {
        grade: note.grade,
        cost: tenths(note.cost.amount),
        unit: note.cost.unit,
        best: &note.best,
        reason: explain(note, &*board, ui).to_string(),
    });
    let answer = Answer { accuracy: tenths(review.accuracy().unwrap_or(100.0)), turns: turns.collect() };
    serde_json::to_string(&answer).expect("an answer has only string keys")
}

fn on_every_core(request: SearchRequest) -> Vec<SearchReply> {
    let start = |share| std::thread::spawn(|| Searcher::answer(share, Effort::FULL));
    let threads = Vec::from_iter(request.shared_among(super::in_order::cores()).into_iter().map(start));
    threads.into_iter().flat_map(|thread| thread.join().expect("a search does not panic")).collect()
}
