//! Laying the errors that follow from a misspelt declaration at the declaration.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::compile::findings::Findings;
use crate::compile::lower::{Context, Usage};
use crate::diagnostic::{Diagnostic, FileId, Span};
use crate::lexicon::Lexicon;

/// What another file says when it wants a name that nobody has declared.
const UNANSWERED: [&str; 2] = ["unknown-shared-name", "unknown-entity"];

struct Slip<'a> {
    declaration: Span,
    meant: &'a str,
    /// Where the name is spelt as it was meant.
    witness: Span,
}

pub fn misspelt_declarations(context: Context, usage: &[Usage], found: &mut Findings) {
    let mut slips = contradicted_by_the_body(context, usage, found.kept());
    slips.extend(missed_by_the_registry(context, found.kept()));
    let mut blamed = FxHashSet::default();
    slips.retain(|slip| blamed.insert(slip.declaration));

    let meant: FxHashSet<_> = slips.iter().map(|slip| slip.meant).collect();
    let witnesses: FxHashSet<_> = slips.iter().map(|slip| slip.witness).collect();
    found.withdraw(|each| {
        let is_wanted = each.code == "never-set" || UNANSWERED.contains(&each.code);
        let is_idle = matches!(each.code, "never-set" | "unregistered" | "unused");
        (is_idle && blamed.contains(&each.span))
            || (is_wanted && meant.contains(name_at(context, each.span)))
            || (each.code == "undeclared" && witnesses.contains(&each.span))
    });
    found.extend(slips.iter().map(|slip| slip.error(context)));
}

/// A fragment never touches a name that it declares, and does touch a like one that others know.
fn contradicted_by_the_body<'a>(
    context: Context<'a>,
    usage: &[Usage],
    found: &[Diagnostic],
) -> Vec<Slip<'a>> {
    let name = |span: Span| name_at(context, span);
    let unanswered = found.iter().filter(|each| UNANSWERED.contains(&each.code));
    let unanswered: FxHashSet<_> = unanswered.map(|each| name(each.span)).collect();
    let idle: FxHashMap<FileId, (Lexicon, &[Span])> = (usage.iter().map(|used| &used.idle))
        .filter_map(|spans| {
            let file = spans.first()?.file;
            Some((file, (spans.iter().copied().map(name).collect(), spans.as_slice())))
        })
        .collect();
    let slip = |error: &Diagnostic| {
        let (meant, (names, spans)) = (name(error.span), idle.get(&error.span.file)?);
        let declaration = spans[names.position(names.nearest(meant)?)?];
        let is_known = context.catalogue.names.contains_key(meant) || unanswered.contains(meant);
        is_known.then_some(Slip { declaration, meant, witness: error.span })
    };
    found.iter().filter(|each| each.code == "undeclared").filter_map(slip).collect()
}

/// A registered variable gets no value, and a like one that is not registered is declared.
fn missed_by_the_registry<'a>(context: Context<'a>, found: &[Diagnostic]) -> Vec<Slip<'a>> {
    let never_set = found.iter().filter(|each| each.code == "never-set");
    let never_set: FxHashMap<_, _> =
        never_set.map(|each| (name_at(context, each.span), each.span)).collect();
    let slip = |warning: &Diagnostic| {
        let (&meant, &witness) = never_set.get_key_value(&*warning.fix.as_ref()?.replacement)?;
        Some(Slip { declaration: warning.span, meant, witness })
    };
    found.iter().filter(|each| each.code == "unregistered").filter_map(slip).collect()
}

fn name_at<'a>(context: Context<'a>, span: Span) -> &'a str {
    context.sources.text(span).trim_matches('"')
}

impl Slip<'_> {
    fn error(&self, context: Context) -> Diagnostic {
        let (written, meant) = (name_at(context, self.declaration), self.meant);
        let message = format!("`{written}` is declared, where `{meant}` seems to be meant");
        Diagnostic::error("misspelt-declaration", self.declaration, message)
            .related(self.witness, format!("nothing provides `{meant}` for this"))
            .help("if they are two things, declare both")
            .write_instead(meant)
    }
}
