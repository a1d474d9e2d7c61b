//! Diagnostics as one JSON document, for scripts.

use serde_json::{Value, json};

use super::{Diagnostic, Report, Span};

impl Report {
    pub fn to_json(&self) -> Value {
        let diagnostics: Vec<_> = self.diagnostics.iter().map(|d| self.entry(d)).collect();
        json!({ "errors": self.errors(), "warnings": self.warnings(), "diagnostics": diagnostics })
    }

    fn entry(&self, diagnostic: &Diagnostic) -> Value {
        let mut entry = self.located(diagnostic.span, &diagnostic.message);
        entry["severity"] = json!(diagnostic.severity);
        entry["code"] = json!(diagnostic.code);
        entry["help"] = json!(diagnostic.help);
        let related = diagnostic.related.iter();
        entry["related"] = related.map(|(span, why)| self.located(*span, why)).collect();
        entry["fix"] = diagnostic.fix.as_ref().map_or(Value::Null, |fix| {
            let mut edit = self.located(fix.span, &fix.title);
            edit["replacement"] = json!(fix.replacement);
            edit
        });
        entry
    }

    fn located(&self, span: Span, message: &str) -> Value {
        let (source, bytes) = (&self.sources[span.file], span.range());
        json!({
            "file": source.path().to_string_lossy(),
            "line": source.line(bytes.start),
            "column": source.column(bytes.start),
            "end_line": source.line(bytes.end),
            "end_column": source.column(bytes.end),
            "message": message,
        })
    }
}
