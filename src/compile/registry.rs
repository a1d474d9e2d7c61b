//! Reading `variables.json`, the registry of shared variables.

use super::catalogue::enum_of;
use super::doubts::Doubts;
use super::findings::Findings;
use super::json::{Json, Quoted};
use crate::diagnostic::{Diagnostic, FileId, Sources};
use crate::syntax::type_meant;
use crate::world::Kind;

pub struct Entry {
    pub name: Quoted,
    pub kind: Kind,
    pub means: String,
    pub innate: bool,
    pub label: Option<String>,
    pub about: Option<Quoted>,
    pub hidden: bool,
    pub was: Vec<Quoted>,
}

pub fn read(
    sources: &Sources,
    file: Option<FileId>,
    doubts: &mut Doubts,
    found: &mut Findings,
) -> Vec<Entry> {
    let Some(file) = file else { return Vec::new() };
    let root = Json::root(sources, file).map_err(|error| found.push(error)).ok();
    let Some(entries) = root.and_then(|root| root.entries(found)) else {
        doubts.registry_lost = true;
        return Vec::new();
    };
    let each = entries.into_iter().filter_map(|(name, value)| {
        let read = entry(&name, value, found);
        if read.is_none() {
            doubts.note_declared(name.text);
        }
        read
    });
    each.collect()
}

fn entry(name: &Quoted, value: Json, found: &mut Findings) -> Option<Entry> {
    let keys = ["type", "means", "members", "innate", "label", "about", "hidden", "was"];
    let [kind, means, members, innate, label, about, hidden, was] = value.fields(keys, found)?;
    let missing = |key: &str, help: &str| {
        Diagnostic::error("missing-key", name.span, format!("`{}` has no `{key}`", name.text))
            .help(help)
    };

    let means = means.map(|means| means.string(found).map(|quoted| quoted.text));
    if means.as_ref().is_none_or(|means| means.as_ref().is_some_and(|text| text.trim().is_empty()))
    {
        found.push(missing(
            "means",
            "say in one sentence what it means, as every fragment may read it",
        ));
    }
    let Some(kind) = kind else {
        found.push(missing("type", "add `\"type\": \"flag\"`, `\"count\"` or `\"enum\"`"));
        return None;
    };
    let written = kind.string(found)?;
    let kind = match (&*written.text, members) {
        ("flag", None) => Kind::Flag,
        ("count", None) => Kind::Count,
        ("flag" | "count", Some(members)) => {
            found.push(members.should_be("left out, as only an enum has members"));
            return None;
        }
        ("enum", members) => {
            let listed = members.map_or(Some(Vec::new()), |members| members.strings(found))?;
            if listed.is_empty() {
                found.push(missing(
                    "members",
                    "an enum lists them, as in `\"members\": [\"calm\", \"cross\"]`",
                ));
                return None;
            }
            enum_of(listed.iter().map(|member| (&*member.text, member.span)), found)
        }
        (other, _) => {
            let error =
                Diagnostic::error("unknown-type", written.span, format!("`{other}` is not a type"));
            found
                .push(error.help("a type is `flag`, `count` or `enum`").suggest(type_meant(other)));
            return None;
        }
    };
    let mut is = |value: Option<Json>| {
        value.map_or(Some(false), |value| value.get("`true` or `false`", found))
    };
    let (innate, hidden) = (is(innate), is(hidden));
    Some(Entry {
        name: name.clone(),
        kind,
        means: means.flatten().unwrap_or_default(),
        innate: innate?,
        hidden: hidden?,
        label: label.and_then(|label| label.string(found)).map(|label| label.text),
        about: about.and_then(|about| about.string(found)),
        was: was.and_then(|was| was.strings(found)).unwrap_or_default(),
    })
}
