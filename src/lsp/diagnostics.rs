//! The checker's diagnostics and fixes, in the protocol's terms.

use std::collections::BTreeMap;

use gen_lsp_types::{self as lsp, CodeAction, PublishDiagnosticsParams, Range, Uri};

use super::document::{Document, Ruler};
use super::project::Project;
use crate::diagnostic::{Diagnostic, Severity};
use crate::text::one_line;

/// How many errors in the world beneath it a draft shows.
const MOST_FROM_ELSEWHERE: usize = 20;

/// The diagnostics of every open file, and of every other that has any.
pub fn by_file(project: &Project) -> BTreeMap<Uri, PublishDiagnosticsParams> {
    let mut files = BTreeMap::new();
    let mut add = |uri: &Uri, version, diagnostics: Vec<_>| {
        let empty =
            || PublishDiagnosticsParams { uri: uri.clone(), version, diagnostics: Vec::new() };
        files.entry(uri.clone()).or_insert_with(empty).diagnostics.extend(diagnostics);
    };
    project.documents().for_each(|open| add(&open.uri, Some(open.version), Vec::new()));

    let mut elsewhere = Vec::new();
    for found in project.report.diagnostics.chunk_by(|one, next| one.span.file == next.span.file) {
        let file = found[0].span.file;
        if project.is_drafts && project.document(project.world.sources[file].path()).is_none() {
            elsewhere.extend(found.iter().filter(|each| each.is_error()));
        } else if let Some((uri, ruler)) = project.address(file) {
            add(&uri, None, found.iter().map(|each| convert(project, each, &ruler)).collect());
        }
    }
    // A draft can break the fragments beneath it, which are not its to mark.
    let elsewhere: Vec<_> = (elsewhere.into_iter().take(MOST_FROM_ELSEWHERE))
        .map(|error| {
            let place = project.world.sources.place(error.span);
            let message = lsp::Message::String(one_line(&format!("in {place}: {}", error.message)));
            let ruler = Ruler::of(&project.world.sources[error.span.file]);
            lsp::Diagnostic { range: Range::default(), message, ..convert(project, error, &ruler) }
        })
        .collect();
    project.documents().for_each(|open| add(&open.uri, None, elsewhere.clone()));
    files
}

fn convert(project: &Project, diagnostic: &Diagnostic, ruler: &Ruler) -> lsp::Diagnostic {
    let mut lines = vec![one_line(&diagnostic.message)];
    let mut related = Vec::new();
    for (span, why) in &diagnostic.related {
        match project.location(*span) {
            Some(location) => {
                related.push(lsp::DiagnosticRelatedInformation::new(location, one_line(why)))
            }
            None => lines.push(one_line(&format!("{}: {why}", project.world.sources.place(*span)))),
        }
    }
    let advice = diagnostic.help.iter().chain(diagnostic.fix.iter().map(|fix| &fix.title));
    lines.extend(advice.map(|help| format!("help: {}", one_line(help))));
    lsp::Diagnostic {
        range: ruler.range(diagnostic.span),
        severity: Some(match diagnostic.severity {
            Severity::Error => lsp::DiagnosticSeverity::Error,
            Severity::Warning => lsp::DiagnosticSeverity::Warning,
        }),
        code: Some(lsp::Code::String(diagnostic.code.into())),
        code_description: None,
        source: Some("threescore".into()),
        message: lsp::Message::String(lines.join("\n")),
        tags: None,
        related_information: (!related.is_empty()).then_some(related),
        data: None,
    }
}

/// The fixes for the mistakes on the lines that `range` touches.
pub fn quick_fixes(
    project: &Project,
    document: &Document,
    range: Range,
) -> Option<Vec<CodeAction>> {
    let (file, ruler) = (project.file(document)?, document.ruler());
    let in_file = project.report.diagnostics.iter().filter(|each| each.span.file == file);
    let actions = in_file.filter_map(|diagnostic| {
        let (fix, marked) = (diagnostic.fix.as_ref()?, ruler.range(diagnostic.span));
        if marked.end.line < range.start.line || marked.start.line > range.end.line {
            return None;
        }
        let (uri, fixed) = project.address(fix.span.file)?;
        let changes = [(uri, vec![fixed.edit(fix.span, &fix.replacement)])];
        Some(CodeAction {
            title: one_line(&fix.title),
            kind: Some(lsp::CodeActionKind::QuickFix),
            diagnostics: Some(vec![convert(project, diagnostic, &ruler)]),
            edit: Some(lsp::WorkspaceEdit { changes: Some(changes.into()), ..Default::default() }),
            ..CodeAction::default()
        })
    });
    Some(actions.collect())
}
