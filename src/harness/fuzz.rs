//! What the fuzz targets run. Each takes any text, and panics only on a bug of ours.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::TextioScript;
use crate::compile::{self, Content, Role};
use crate::journal::{Panel, Record, biography};
use crate::life::Beginning;
use crate::playthrough::{Playthrough, verify};
use crate::save::{from_text, to_text};
use crate::world::World;

const CHOICES: usize = 12;

/// Checks and plays a world. A line `=====` parts its files, of which one that starts with `{` is
/// `world.json` if it is the last, and otherwise `variables.json`.
pub fn content(text: &str) {
    let build = compile::build(&world_of(text));
    build.report.render(false);
    build.report.to_json();
    let Some(world) = build.world else { return };
    let mut life = Playthrough::begin(world.clone(), &Beginning::seeded(1));
    play_on(&mut life);

    let record = from_text(&to_text(life.record())).expect("a life that was saved loads");
    assert_eq!(&record, life.record(), "a life is the same once loaded");
    if life.fault().is_none() {
        assert!(verify(&world, &record).is_empty(), "a life verifies in its own world");
    }
    let resumed = Playthrough::resume(world, record, None).expect("the world is the same");
    assert_eq!(resumed.record(), life.record(), "resuming changes nothing");
}

/// Loads a save, shows it, and goes on with it.
pub fn save(text: &str) {
    static WORLD: LazyLock<Arc<World>> = LazyLock::new(|| {
        let folder = std::env::var_os("THREESCORE_CONTENT");
        let content =
            folder.map_or_else(Content::built_in, |folder| Content::read(folder.as_ref()));
        compile::build(&content).world.expect("the world to resume in builds")
    });
    let Ok(record) = from_text(text) else { return };
    show(&record);
    verify(&WORLD, &record);
    if let Ok(mut life) = Playthrough::resume(WORLD.clone(), record, None) {
        life.undo();
        play_on(&mut life);
        from_text(&to_text(life.record())).expect("a life that loaded still loads once played on");
    }
}

/// Reads a scenario, and types the words of its own text at it.
pub fn textio(text: &str) {
    let commands = text.split(['"', ';']).filter(|word| word.len() < 20).take(CHOICES);
    _ = TextioScript::load(text).and_then(|script| script.play(1, commands));
}

fn world_of(text: &str) -> Content {
    let mut content = Content::default();
    let files: Vec<_> = text.split("\n=====\n").collect();
    for (index, file) in files.iter().enumerate() {
        let (name, role) = match file.starts_with('{') {
            true if index + 1 == files.len() => ("world.json".to_owned(), Role::Rules),
            true => ("variables.json".to_owned(), Role::Registry),
            false => (format!("{index}.frag"), Role::Fragment),
        };
        content.put(Path::new(&name), role, file);
    }
    content
}

fn play_on(life: &mut Playthrough) {
    for turn in 0..CHOICES {
        let Some(menu) = life.record().open_menu() else { break };
        let nth = turn % menu.pickable().count();
        life.prospect(nth);
        life.choose(nth);
    }
    life.inspect(life.record().now().chapter);
    show(life.record());
}

fn show(record: &Record) {
    biography(record);
    for (moment, _) in record.decisions().take(CHOICES) {
        Panel::at(&record.fork(moment), moment);
    }
}
