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
#[path = "../../src/assets/level_files.rs"]
#[allow(dead_code, reason = "the build script uses the rest")]
mod level_files;
mod plan;
mod plot;
mod trio;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use clearing::internal::games;
use clearing::internal::play::record::Record;
use clearing::internal::rules::Status;
use grade::Grade;
use plan::Plan;

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// How one game's levels are made and measured.
struct Designer {
    game: &'static str,
    find: fn(&Plan) -> Option<Record>,
    grade: fn(&Record) -> Option<Grade>,
}

const DESIGNERS: [Designer; 5] = [herd::DESIGNER, blocks::DESIGNER, gems::DESIGNER, trio::DESIGNER, hex::DESIGNER];

fn designer_of(game: &str) -> Outcome<&'static Designer> {
    Ok(DESIGNERS.iter().find(|designer| designer.game == game).ok_or_else(|| format!("there is no game {game}"))?)
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// In the order of play.
fn files_of(game: &str) -> Outcome<Vec<PathBuf>> {
    let all = level_files::list(&project("assets/levels"))?;
    Ok(all.into_iter().filter(|level| level.game == game).map(|level| level.path).collect())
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
    let finder = designer_of(game)?.find;
    let folder = project(&format!("assets/levels/{game}"));
    let mut files = level_files::by_id(&folder)?;
    let mut plans = plan::read(&fs::read_to_string(project(&format!("examples/levels/plans/{game}.txt")))?);
    plans.retain(|plan| if again.is_empty() { !files.contains_key(&plan.id) } else { again.contains(&plan.id) });
    for plan in &plans {
        let number = (1..).find(|number| files.values().all(|(taken, _)| taken != number)).unwrap_or_default();
        files.entry(plan.id.clone()).or_insert((number, folder.join(format!("{number:03}-{}.json", plan.id))));
    }
    let write = |plan: &Plan| -> Outcome<()> {
        let record = finder(plan).ok_or_else(|| format!("nothing was found for {}", plan.id))?;
        Ok(fs::write(&files[&plan.id].1, Record { level: Some(plan.id.clone()), ..record }.to_json() + "\n")?)
    };
    let failures: Vec<_> =
        on_every_core(&plans, write).into_iter().filter_map(Result::err).map(|error| error.to_string()).collect();
    if failures.is_empty() { Ok(()) } else { Err(failures.join("; ").into()) }
}

fn grade_file(file: &Path) -> Outcome<Grade> {
    let record = Record::parse(&fs::read(file)?)?;
    if games::open(record.clone())?.status() != Status::Won {
        return Err("its moves do not win".into());
    }
    Ok((designer_of(&record.game)?.grade)(&record).ok_or("it cannot be graded")?)
}

fn grade_files(files: &[PathBuf]) -> Outcome<Vec<f64>> {
    let grades = on_every_core(files, |file| grade_file(file));
    let print = |(file, grade): (&PathBuf, Outcome<Grade>)| {
        let Grade { height, figures } = grade.map_err(|error| format!("{}: {error}", file.display()))?;
        println!("{:32} {figures}", file.file_stem().unwrap_or_default().display().to_string());
        Ok(height)
    };
    files.iter().zip(grades).map(print).collect()
}

fn main() -> Outcome<()> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [command, game, ids @ ..] if command == "find" => find(game, ids),
        [command] if command == "grade" => {
            let curves = DESIGNERS
                .iter()
                .map(|designer| Ok((designer, grade_files(&files_of(designer.game)?)?)))
                .collect::<Outcome<Vec<_>>>()?;
            Ok(fs::write(project("docs/pictures/difficulty.svg"), plot::svg(&curves))?)
        }
        [command, files @ ..] if command == "grade" => {
            grade_files(&files.iter().map(PathBuf::from).collect::<Vec<_>>()).map(drop)
        }
        _ => Err("usage: levels find GAME [ID...] | levels grade [FILE...]".into()),
    }
}
