//! Checking what is typed on the command line against a built world, with the checker's messages.

use super::doubts::Doubts;
use super::findings::Findings;
use super::lower::{self, Context, Meaning, Scope};
use crate::diagnostic::{Diagnostic, FileId, Report, Source, Sources, Span};
use crate::syntax::{
    self,
    tree::{self, Name},
};
use crate::vocabulary::{Age, Assign, Stat};
use crate::world::{Condition, Fragment, FragmentId, Kind, Pc, Setting, Sum, TopicId, World};

/// A condition on the state between fragments. Its spans point into `text`, not into the world.
pub fn condition(world: &World, origin: &str, text: &str) -> Result<Condition, Report> {
    check(world, origin, text, |context, file, found| {
        let whole = context.sources[file].text();
        let mut scope = Scope::of_world(context);
        let condition = scope.settled_condition(Span::new(file, 0..whole.len()));
        found.append(scope.found);
        condition
    })
}

pub fn settings(world: &World, origin: &str, text: &str) -> Result<Vec<Setting>, Report> {
    settings_in(world, None, origin, text)
}

/// Settings typed while a fragment is being played. Its locals need no prefix, and the age is fixed.
pub fn settings_within(
    world: &World,
    fragment: FragmentId,
    text: &str,
) -> Result<Vec<Setting>, Report> {
    settings_in(world, Some(fragment), "what you typed", text)
}

fn settings_in(
    world: &World,
    playing: Option<FragmentId>,
    origin: &str,
    text: &str,
) -> Result<Vec<Setting>, Report> {
    check(world, origin, text, |context, file, found| {
        let written = syntax::settings(file, context.sources[file].text())
            .map_err(|error| found.push(error))
            .ok()?;
        let mut scope = Scope::of_world(context);
        playing.into_iter().for_each(|fragment| scope.bind_locals_of(fragment));
        let each = written.iter().filter_map(|each| setting(&mut scope, each, playing.is_some()));
        let settings = each.collect();
        found.append(scope.found);
        Some(settings)
    })
}

pub fn fragment_named(world: &World, origin: &str, id: &str) -> Result<FragmentId, Report> {
    let found = world.catalogue.fragments.get(id).copied();
    found.ok_or_else(|| unknown(origin, id, |name| lower::unknown_fragment(name, &world.catalogue)))
}

pub fn scene_named(fragment: &Fragment, origin: &str, name: &str) -> Result<Pc, Report> {
    let scenes = fragment.code.scenes.iter().map(|scene| &*scene.name);
    let found = fragment.code.scene_named(name).map(|scene| scene.start);
    found.ok_or_else(|| unknown(origin, name, |name| lower::unknown_scene(name, &scenes.collect())))
}

pub fn topic_named(world: &World, origin: &str, name: &str) -> Result<TopicId, Report> {
    let found = world.rules.topic_named(name);
    found.ok_or_else(|| unknown(origin, name, |name| lower::unknown_topic(name, &world.rules)))
}

fn typed(origin: &str, text: &str) -> (Sources, FileId) {
    let mut sources = Sources::default();
    let file =
        sources.add(Source::new(origin, syntax::normalise(text.to_owned()).replace('\n', " ")));
    (sources, file)
}

fn unknown(origin: &str, text: &str, explain: impl FnOnce(Name) -> Diagnostic) -> Report {
    let (sources, file) = typed(origin, text);
    let text = sources[file].text();
    let error = explain(Name { text, span: Span::new(file, 0..text.len()) });
    Report::new(sources, vec![error])
}

fn check<T>(
    world: &World,
    origin: &str,
    text: &str,
    lower: impl FnOnce(Context, FileId, &mut Findings) -> Option<T>,
) -> Result<T, Report> {
    let (sources, file) = typed(origin, text);
    let (doubts, mut found) = (Doubts::default(), Findings::default());
    let context = Context {
        sources: &sources,
        rules: &world.rules,
        catalogue: &world.catalogue,
        doubts: &doubts,
    };
    let lowered = lower(context, file, &mut found).filter(|_| found.kept().is_empty());
    lowered.ok_or_else(|| Report::new(sources, found.finish()))
}

fn setting<'a>(
    scope: &mut Scope<'a>,
    written: &tree::Setting<'a>,
    is_playing: bool,
) -> Option<Setting> {
    let assignment = match written {
        tree::Setting::Played(id) => return scope.fragment_id(*id).map(Setting::Played),
        tree::Setting::Value(assignment) => assignment,
    };
    let meaning = scope.resolve(assignment.name, "count")?;
    let refusal = |message: String| Diagnostic::error("bad-value", assignment.span, message);
    let kind = match meaning {
        Meaning::Variable(_, kind) => kind,
        Meaning::Age if is_playing => {
            let error = refusal("the age cannot change within a fragment".to_owned());
            return scope.fail(error.help("jump to the fragment again with `--set age=N`"));
        }
        Meaning::Stat(_) | Meaning::Age => &Kind::Count,
        _ => {
            let error = refusal(format!("`{}` cannot be set here", assignment.name.text));
            return scope.fail(error.help("set a stat, `age`, `played:id` or a variable; the player's pronouns are given by `--pronouns`"));
        }
    };
    let (Assign::To, Sum::Constant(value)) = scope.change(assignment, kind)? else {
        return scope.fail(
            refusal("this must be a plain value".into())
                .help("as in `age=17, VIT=80, has_pet, faith=quiet`"),
        );
    };
    let most = match meaning {
        Meaning::Variable(id, _) => return Some(Setting::Variable(id, value)),
        Meaning::Stat(_) => Stat::MAX.into(),
        _ => scope.context.rules.max_age,
    };
    match meaning {
        _ if !(0..=most.into()).contains(&value) => {
            scope.fail(refusal(format!("`{}` is 0 to {most}", assignment.name.text)))
        }
        Meaning::Stat(stat) => Some(Setting::Stat(stat, value as u8)),
        _ => Some(Setting::Age(value as Age)),
    }
}
