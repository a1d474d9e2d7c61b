//! The fragment language: what it means, what the build says of mistakes, and its manual.

mod cases;
mod chances;
mod files;
#[cfg(unix)]
mod limits;
mod manual;
mod mistakes;
mod properties;
mod stories;

use serde_json::Value;

use crate::support::sandbox::Sandbox;

/// The diagnostics that `check --json` prints.
fn diagnostics(sandbox: &Sandbox) -> Vec<Value> {
    let run = sandbox.run(&["check", "--json"]);
    let report: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"));
    report["diagnostics"].as_array().unwrap().clone()
}

fn codes(diagnostics: &[Value]) -> Vec<&str> {
    diagnostics.iter().map(|diagnostic| diagnostic["code"].as_str().unwrap()).collect()
}
