//! Finds and grades levels. `docs/levels.md` describes it.
//!
//! ```text
//! levels find GAME [ID...]   make the planned levels that are missing, or these, again
//! levels grade [FILE...]     measure these files, or every level and plot the curves
//! ```

mod blocks;
mod gems;
mod grade;
mod herd;
mod hex;
mod plan;
mod plot;
mod trio;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use clearing::internal::games::GAMES;
use clearing::internal::play::record::Record;
use plan::Plan;

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files_of(game: &str) -> Outcome<Vec<PathBuf>> {
    let entries = fs::read_dir(project(&format!("assets/levels/{game}")))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

/// Keeps the order of `items`.
fn on_every_core<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let (waiting, done) = (Mutex::new(items.iter().enumerate()), Mutex::new(Vec::new()));
    let next = || waiting.lock().ok()?.next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((index, item)) = next() {
                    let result = work(item);
                    done.lock().into_iter().zip([result]).for_each(|(mut done, result)| done.push((index, result)));
                }
            });
        }
    });
    let mut done = done.into_inner().unwrap_or_default();
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}

fn find(game: &str, again: &[String]) -> Outcome<()> {
    let finder = match game {
        "herd" => herd::find,
        "blocks" => blocks::find,
        "gems" => gems::find,
        "trio" => trio::find,
        "hex" => hex::find,
        _ => return Err(format!("there is no game {game}").into()),
    };
    let path = |plan: &Plan| project(&format!("assets/levels/{game}/{:02}-{}.json", plan.number, plan.id));
    let mut plans = plan::read(&fs::read_to_string(project(&format!("examples/levels/plans/{game}.txt")))?);
    plans.retain(|plan| if again.is_empty() { !path(plan).exists() } else { again.contains(&plan.id) });
    fs::create_dir_all(project(&format!("assets/levels/{game}")))?;
    let write = |plan: &Plan| -> Outcome<()> {
        let record = finder(plan).ok_or_else(|| format!("nothing was found for {}", plan.id))?;
        Ok(fs::write(path(plan), Record { level: Some(plan.id.clone()), ..record }.to_json() + "\n")?)
    };
    let failures: Vec<_> =
        on_every_core(&plans, write).into_iter().filter_map(Result::err).map(|error| error.to_string()).collect();
    if failures.is_empty() { Ok(()) } else { Err(failures.join("; ").into()) }
}

fn grade_files(files: &[PathBuf]) -> Outcome<Vec<f64>> {
    let grades = on_every_core(files, |file| grade::of(Record::parse(&fs::read(file)?)?));
    let print = |(file, grade): (&PathBuf, Outcome<(f64, String)>)| {
        let (difficulty, figures) = grade.map_err(|error| format!("{}: {error}", file.display()))?;
        println!("{:32} {figures}", file.file_stem().unwrap_or_default().display().to_string());
        Ok(difficulty)
    };
    files.iter().zip(grades).map(print).collect()
}

fn main() -> Outcome<()> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [command, game, ids @ ..] if command == "find" => find(game, ids),
        [command] if command == "grade" => {
            let curves = GAMES
                .iter()
                .map(|game| Ok((game, grade_files(&files_of(game.name)?)?)))
                .collect::<Outcome<Vec<_>>>()?;
            Ok(fs::write(project("docs/pictures/difficulty.svg"), plot::svg(&curves))?)
        }
        [command, files @ ..] if command == "grade" => {
            grade_files(&files.iter().map(PathBuf::from).collect::<Vec<_>>()).map(drop)
        }
        _ => Err("usage: levels find GAME [ID...] | levels grade [FILE...]".into()),
    }
}
