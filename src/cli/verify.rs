//! `threescore replay --verify`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::outcome::{Failure, Outcome, print, tell};
use crate::disk::{Cause, FileError};
use crate::playthrough::{OtherWorld, verify};
use crate::save;
use crate::text::{counted, one_line};
use crate::world::World;

pub fn run(named: &[PathBuf], world: &World) -> Outcome {
    let mut files = Vec::new();
    for path in named {
        let found = if path.is_dir() { save::lives_in(path)? } else { vec![path.clone()] };
        if found.is_empty() {
            return Err(Cause::Invalid("this folder holds no `.ron` files".to_owned())
                .at(path)
                .into());
        }
        files.extend(found);
    }
    let mut all_passed = true;
    for outcome in files.par_iter().map(|path| verify_file(path, world)).collect::<Vec<_>>() {
        match outcome {
            Ok((report, passed)) => {
                print(report)?;
                all_passed &= passed;
            }
            Err(error) => {
                tell(format!("error: {error}"));
                all_passed = false;
            }
        }
    }
    if all_passed { Ok(()) } else { Err(Failure::Reported) }
}

/// What to print of one life, and whether it passed.
fn verify_file(path: &Path, world: &World) -> Result<(String, bool), FileError> {
    let record = save::read(path)?;
    OtherWorld::check(&record, world)
        .map_err(|error| Cause::Invalid(error.to_string()).at(path))?;
    let differences = verify(world, &record);
    let failed = differences.iter().filter(|difference| !difference.harmless).count();
    let chapters = counted(record.journal.len(), "chapter", "chapters");
    let mut lines = vec![match (failed, differences.len() - failed) {
        (0, 0) => format!("{}: ok, {chapters}", path.display()),
        (0, reworded) => format!("{}: ok, {reworded} of {chapters} reworded", path.display()),
        _ => format!("{}: FAILED, {failed} of {chapters} changed", path.display()),
    }];
    for difference in &differences {
        let chapter = &record.journal[difference.chapter];
        let verdict = if difference.harmless { "reworded" } else { "changed" };
        lines.push(one_line(&format!(
            "  {verdict}: {} at age {}, {}",
            chapter.fragment, chapter.age, difference.place
        )));
        lines.extend(difference.what.lines().map(|line| format!("    {line}")));
    }
    Ok((lines.join("\n"), failed == 0))
}
