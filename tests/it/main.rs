//! Every integration test, in one binary so that the suite links once.

mod book;
mod command_line;
mod explore;
mod language;
mod layers;
#[cfg(unix)]
mod live;
mod lsp;
mod saves;
mod screen;
mod simulate;
mod submitting;
mod support;
mod textio;
