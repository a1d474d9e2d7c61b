//! `threescore reach`.

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use indicatif::ProgressBar;

use super::outcome::{Failure, Outcome, print, tell, to_replay};
use super::world::{Opened, WorldOptions, avoided};
use crate::explore::reach::{Miss, Obstacle, Route, Target, reach};
use crate::journal::Record;
use crate::life::Beginning;
use crate::save::SaveFile;
use crate::text::counted;
use crate::world::{FragmentId, World};

/// Find a real life that gets to a fragment or a line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  threescore reach tontine_two --save life.ron
  threescore reach my_draft.frag:42")]
pub struct Args {
    /// A fragment's id or file, with or without a line
    #[arg(value_name = "ID|FILE:LINE")]
    target: String,
    /// Write the life to a new file, for `replay` or `play --load`
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    /// The same seed finds the same life
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Play as someone who avoids a topic; may be repeated
    #[arg(long, value_name = "TOPIC", value_delimiter = ',')]
    avoid: Vec<String>,
    /// How hard to try before giving up; each unit is up to about a second
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    effort: u32,
    #[command(flatten)]
    world: WorldOptions,
}

pub fn run(args: Args) -> Outcome {
    let (name, line) = split_line(&args.target)?;
    let (Opened { world, .. }, fragment) = args.world.find("the command line", name)?;
    let target = locate(&world, fragment, line)?;
    let beginning =
        Beginning { avoid: avoided(&world, &args.avoid)?, ..Beginning::seeded(args.seed) };
    let mut file = args.save.as_deref().map(SaveFile::create).transpose()?;
    let goal = match line {
        Some(_) => world.sources.place(target.span),
        None => format!("`{}`", world[fragment].id),
    };

    let spinner = ProgressBar::new_spinner().with_message(format!("Looking for {goal}"));
    spinner.enable_steady_tick(Duration::from_millis(100));
    let outcome = reach(&world, target, &beginning, args.effort);
    spinner.finish_and_clear();

    let found = outcome.map_err(|miss| Failure::Message(regret(&world, &goal, &miss)))?;
    let playthrough = found.route.relive(world.clone());
    file.iter_mut().try_for_each(|file| file.write(playthrough.record()).map(drop))?;
    print(format!(
        "Reached {goal} at age {}, in the life with seed {} ({} tried).",
        found.age,
        found.route.beginning.seed,
        counted(found.lives, "life", "lives")
    ))?;
    print_choices(&found.route, playthrough.record())?;
    tell(match &args.save {
        Some(path) => to_replay(path),
        None => "To keep this life, add --save FILE.".to_owned(),
    });
    Ok(())
}

fn split_line(target: &str) -> Outcome<(&str, Option<usize>)> {
    match target.rsplit_once(':') {
        // The colon of a Windows drive has a path after it.
        Some((name, line)) if !line.contains(['/', '\\']) => match line.parse() {
            Ok(line @ 1..) => Ok((name, Some(line))),
            _ => Err(Failure::Message(format!("`{line}` is not a line number; they start at 1"))),
        },
        _ => Ok((target, None)),
    }
}

fn locate(world: &World, fragment: FragmentId, line: Option<usize>) -> Outcome<Target<'_>> {
    let Some(line) = line else { return Ok(Target::start_of(world, fragment)) };
    Target::line_of(world, fragment, line).ok_or_else(|| {
        let source = &world.sources[world[fragment].span.file];
        let length = counted(source.text().lines().count(), "line", "lines");
        let path = source.path().display();
        Failure::Message(format!(
            "nothing plays at or below line {line} of {path}, which has {length}"
        ))
    })
}

fn print_choices(route: &Route, record: &Record) -> Outcome {
    let decisions = record.decisions().zip(&route.picks).enumerate();
    let mut telling = decisions.filter(|(_, (_, pick))| pick.mattered).peekable();
    if telling.peek().is_some() {
        print("The decisions that brought it nearer:")?;
    }
    for (index, ((moment, menu), _)) in telling {
        let chapter = &record.journal[moment.chapter];
        let label = menu.taken().map(|offer| offer.label.to_string()).unwrap_or_default();
        print(format!("{:>5}. age {}, {}: {label}", index + 1, chapter.age, chapter.fragment))?;
    }
    Ok(())
}

fn regret(world: &World, goal: &str, miss: &Miss) -> String {
    let mut lines = vec![
        format!("{goal} was not reached in {}", counted(miss.lives, "life", "lives")),
        format!("The closest had seed {}, and was closest at age {}:", miss.seed, miss.age),
    ];
    let name = |id: &FragmentId| format!("`{}`", world[*id].id);
    lines.extend(miss.obstacles.iter().map(|obstacle| {
        match obstacle {
            Obstacle::Term(term) => {
                let wrong_way = if term.holds { ", which had to be false" } else { "" };
                format!("  blocked by {term}{wrong_way}, at {}", world.sources.place(term.span))
            }
            Obstacle::NoWay => "  nothing left in that life could change it enough".to_owned(),
            Obstacle::NotDrawn(id) => {
                format!("  {} did not come up at ages {}", name(id), world[*id].ages)
            }
            Obstacle::Spent(id) => {
                format!("  {} was barred by its group, its topics or an earlier play", name(id))
            }
            Obstacle::Hazard(id) => format!("  {} stood in the way", name(id)),
            Obstacle::Unreachable(id) => {
                format!("  no path through {} leads to the line", name(id))
            }
            Obstacle::TooFar => {
                "  the way there is longer than the search can follow; aim at a line along it"
                    .to_owned()
            }
        }
    }));
    lines.push("A higher --effort or another --seed searches further.".to_owned());
    lines.join("\n")
}
