//! `threescore simulate`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::outcome::{Failure, Outcome, print, tell, to_replay};
use super::world::{Opened, WorldOptions};
use crate::compile;
use crate::explore::simulate::{self, Plan, Rule};
use crate::save::SaveFile;
use crate::world::World;

const MOST_LIVES: u64 = 1_000_000_000;
const MOST_THREADS: i64 = 256;

/// Play many lives at random and report on them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  threescore simulate --lives 100000
  threescore simulate --fragment my_draft.frag
  threescore simulate --never 'married && age < 18'
  threescore simulate --life 4711 --save life.ron")]
pub struct Args {
    /// How many lives to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=MOST_LIVES))]
    lives: u64,
    /// The same seed gives the same figures
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    /// A condition that must not hold between fragments; may be repeated
    #[arg(long, value_name = "COND")]
    never: Vec<String>,
    /// Report on one fragment, by its id or as a draft file
    #[arg(long, value_name = "ID|FILE")]
    fragment: Option<String>,
    /// Play only the life with this seed, as a report names it
    #[arg(long, value_name = "SEED", conflicts_with_all = ["lives", "seed"])]
    life: Option<u64>,
    /// Write that life to a new file, for `replay`
    #[arg(long, value_name = "FILE", requires = "life")]
    save: Option<PathBuf>,
    /// Build every line of prose, as play does
    #[arg(long)]
    render: bool,
    /// Show every row of the long lists
    #[arg(long)]
    all: bool,
    /// Print one JSON object on standard output
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    world: WorldOptions,
}

pub fn run(args: Args) -> Outcome {
    let (Opened { world, .. }, focus) = args.world.open("--fragment", args.fragment.as_deref())?;
    let typed = args.never.iter().map(|text| compile::condition(&world, "--never", text));
    let typed = typed.collect::<Result<Vec<_>, _>>()?;
    let typed = typed.iter().zip(&args.never).map(|(condition, text)| Rule { condition, text });
    let plan = Plan {
        world: &world,
        first_life: args.life.unwrap_or_else(|| simulate::first_life_of_run(args.seed)),
        lives: if args.life.is_some() { 1 } else { args.lives },
        never: Rule::of_world(&world).chain(typed).collect(),
        render: args.render,
        focus,
    };
    if let Some((seed, path)) = args.life.zip(args.save.as_deref()) {
        save(&world, seed, path)?;
    }

    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into());
    let threads = threads.build().map_err(|error| {
        Failure::Message(format!("cannot start the threads: {error}; try fewer with --threads N"))
    })?;
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} lives, {eta}");
    let bar = ProgressBar::new(plan.lives).with_style(style.expect("the template is well formed"));
    let report = simulate::run(&plan, &threads, |lives| bar.inc(lives), |life| args.command(life));
    bar.finish_and_clear();

    if args.json {
        print(serde_json::to_string_pretty(&report).map_err(io::Error::from)?)?;
    } else if args.life.is_some() {
        print(report.to_text_of_one_life())?;
    } else {
        print(report.to_text(args.all))?;
    }
    if let Some(path) = &args.save {
        tell(to_replay(path));
    }
    if report.ok { Ok(()) } else { Err(Failure::Reported) }
}

fn save(world: &Arc<World>, seed: u64, path: &Path) -> Outcome {
    let mut file = SaveFile::create(path)?;
    file.write(simulate::relive(world.clone(), seed).record())?;
    Ok(())
}

impl Args {
    /// The command that plays one life of this run again, and saves it.
    fn command(&self, life: u64) -> String {
        let mut words = vec!["threescore".to_owned(), "simulate".to_owned()];
        let mut flag = |name: &str, value: &str| match value.starts_with('-') {
            true => words.push(format!("{name}={value}")),
            false => words.extend([name.to_owned(), value.to_owned()]),
        };
        self.world.content.folder().inspect(|folder| flag("--content", &folder.to_string_lossy()));
        self.world.drafts.iter().for_each(|draft| flag("--with", &draft.to_string_lossy()));
        self.fragment.iter().for_each(|fragment| flag("--fragment", fragment));
        self.never.iter().for_each(|never| flag("--never", &never.replace('\n', " ")));
        flag("--life", &life.to_string());
        flag("--save", &format!("life-{life}.ron"));
        shell_words::join(words)
    }
}
