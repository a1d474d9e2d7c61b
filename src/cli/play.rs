//! `threescore play`, and `threescore` alone.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::jump::JumpOptions;
use super::options::{SavesOption, ScreenOptions};
use super::outcome::{Failure, Outcome, tell};
use super::world::{Opened, WorldOptions, avoided};
use crate::compile::Content;
use crate::dice::fresh_seed;
use crate::disk::Cause;
use crate::life::Beginning;
use crate::playthrough::Playthrough;
use crate::save::{self, SaveFile, Store};
use crate::ui::game::{self, Home, Play, Screen, Title};
use crate::ui::plain;
use crate::vocabulary::Pronouns;
use crate::world::{FragmentId, World};

const LONGEST_NAME: usize = 100;

/// Begin a life, go on with one, or jump to a fragment
#[derive(clap::Args)]
#[command(after_help = "Examples:
  threescore play --seed 7 --name 'Edie Platt' --pronouns she_her
  threescore play --load life.ron
  threescore play --fragment my_draft.frag --set 'age=17, VIT=80'")]
pub struct Args {
    /// The same seed and the same choices give the same life
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A first name, or a first name and a family name
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    name: Option<String>,
    /// he_him, she_her or they_them
    #[arg(long, value_name = "P", value_parser = parse_pronouns)]
    pronouns: Option<Pronouns>,
    /// Leave out the fragments on a topic; may be repeated
    #[arg(long, value_name = "TOPIC", value_delimiter = ',')]
    avoid: Vec<String>,
    /// Go on with a saved life, saving to the same file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "name", "pronouns", "avoid"])]
    load: Option<PathBuf>,
    /// Go on with the unfinished life that was last played
    #[arg(long = "continue", conflicts_with_all = ["load", "seed", "name", "pronouns", "avoid"])]
    go_on: bool,
    /// Write this life to a new file of your choosing
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write nothing
    #[arg(long, conflicts_with = "save")]
    no_save: bool,
    #[command(flatten)]
    screen: ScreenOptions,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    saves: SavesOption,
    #[command(flatten)]
    jump: JumpOptions,
}

/// `threescore` alone: the title screen, unless a flag says which life to play.
pub fn arrive(args: Args) -> Outcome {
    if args.screen.is_plain() || args.describes_a_life() {
        return run(args);
    }
    let world = args.world.build()?;
    let home = args.home(&world);
    let title = Title::of(world, &home);
    on_screen(home, None, title, &args.screen)
}

pub fn run(args: Args) -> Outcome {
    let (Opened { content, world }, target) = args.world.open("--fragment", args.jump.name())?;
    let watched = args.jump.is_authoring().then_some(content);
    let (mut playthrough, first_chapter) = start(&args, &world, target)?;
    if args.screen.is_plain() {
        plain::play(&mut playthrough, first_chapter, watched)?;
        return finish(playthrough);
    }
    let screen = match (args.load.is_some() || args.go_on) && !args.jump.is_asked_for() {
        true => Play::resumed(playthrough),
        false => Play::at(playthrough, first_chapter),
    };
    on_screen(args.home(&world), watched, screen, &args.screen)
}

/// Runs the full screen, and afterwards says where anything that it wrote can be found.
pub fn on_screen(
    home: Home,
    watched: Option<Content>,
    first: Screen,
    options: &ScreenOptions,
) -> Outcome {
    match game::run(home, first, watched, !options.no_mouse)? {
        Screen::Play(play) => return finish(play.into_playthrough()),
        Screen::Replay(replay) => {
            if let Some(copy) = replay.copy() {
                tell(format!("A copy of this life with your notes is saved in {}", copy.display()));
            }
        }
        _ => {}
    }
    Ok(())
}

/// The life to play, and the chapter that its player reads first.
fn start(
    args: &Args,
    world: &Arc<World>,
    target: Option<FragmentId>,
) -> Outcome<(Playthrough, usize)> {
    let source = args.life_to_load(world)?;
    let in_place = source.as_deref().filter(|source| {
        !args.no_save
            && !args.jump.is_asked_for()
            && args.save.as_deref().is_none_or(|save| save == *source)
    });
    let (mut playthrough, mut first_chapter) = match &source {
        Some(path) => load(world, path, in_place.is_some())?,
        None => (Playthrough::begin(world.clone(), &args.beginning(world)?), 0),
    };
    if let Some(fragment) = target {
        let beginning = source.is_none().then(|| args.beginning(world)).transpose()?;
        first_chapter = args.jump.make(fragment, &mut playthrough, beginning)?;
    }
    match &args.save {
        _ if in_place.is_some() => {}
        Some(path) => playthrough.save_to(SaveFile::create(path)?),
        None if args.no_save || args.jump.is_asked_for() => {}
        None => {
            playthrough.save_to(Store::new(args.saves.folder()?).create(playthrough.record().seed))
        }
    }
    Ok((playthrough, first_chapter))
}

fn load(world: &Arc<World>, path: &Path, in_place: bool) -> Outcome<(Playthrough, usize)> {
    let (file, record) = match in_place {
        true => SaveFile::open(path).map(|(file, record)| (Some(file), record))?,
        false => (None, save::read(path)?),
    };
    let open_chapter = record.now().chapter;
    let playthrough = Playthrough::resume(world.clone(), record, file)
        .map_err(|error| Cause::Invalid(error.to_string()).at(path))?;
    Ok((playthrough, open_chapter))
}

/// Makes a last try at saving, and says where the life can be found.
fn finish(mut playthrough: Playthrough) -> Outcome {
    if playthrough.is_unsaved() {
        playthrough.save();
    }
    if let Some(path) = playthrough.path() {
        let state = if playthrough.is_unsaved() { "could not be saved to" } else { "is saved in" };
        tell(format!("This life {state} {}", path.display()));
    }
    match playthrough.fault() {
        Some(report) => Err(report.into()),
        None if playthrough.is_unsaved() => Err(Failure::Reported),
        None => Ok(()),
    }
}

impl Args {
    fn describes_a_life(&self) -> bool {
        let is_born = self.seed.is_some() || self.name.is_some() || self.pronouns.is_some();
        let is_filed = self.load.is_some() || self.go_on || self.save.is_some() || self.no_save;
        is_born || is_filed || !self.avoid.is_empty() || self.jump.is_authoring()
    }

    fn home(&self, world: &Arc<World>) -> Home {
        let mut home = Home::in_world(world.clone(), self.saves.folder().ok().map(Store::new));
        home.saving = !self.no_save && !self.jump.is_asked_for();
        home
    }

    fn life_to_load(&self, world: &World) -> Outcome<Option<PathBuf>> {
        if !self.go_on {
            return Ok(self.load.clone());
        }
        let store = Store::new(self.saves.folder()?);
        let none = || {
            Failure::Message(format!(
                "there is no unfinished life in {}; begin one with `threescore play`",
                store.folder().display()
            ))
        };
        let found = store.unfinished(world, |error| tell(format!("warning: {error}")))?;
        Ok(Some(found.ok_or_else(none)?.path))
    }

    fn beginning(&self, world: &World) -> Outcome<Beginning> {
        let mut beginning = Beginning {
            pronouns: self.pronouns,
            avoid: avoided(world, &self.avoid)?,
            ..Beginning::seeded(self.seed.unwrap_or_else(fresh_seed))
        };
        beginning.name(self.name.as_deref().unwrap_or_default());
        if self.seed.is_none()
            && !self.jump.is_asked_for()
            && let Ok(folder) = self.saves.folder()
        {
            beginning.already_read = Store::new(folder).lately_read(world);
        }
        Ok(beginning)
    }
}

fn parse_name(name: &str) -> Result<String, String> {
    match crate::text::one_line(name).trim().chars().count() {
        0 => Err("a name cannot be blank".to_owned()),
        1..=LONGEST_NAME => Ok(name.to_owned()),
        _ => Err(format!("a name is at most {LONGEST_NAME} characters")),
    }
}

/// Takes `she/her` and `she` as well as `she_her`.
fn parse_pronouns(typed: &str) -> Result<Pronouns, String> {
    let typed = typed.to_lowercase().replace(['/', '-', ' '], "_");
    let found = Pronouns::ALL
        .into_iter()
        .find(|pronouns| typed == pronouns.word() || typed == pronouns.cases()[0]);
    found.ok_or_else(|| format!("expected {}", crate::text::alternatives(Pronouns::WORDS)))
}
