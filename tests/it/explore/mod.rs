//! `reach`, the debug jump, `why` and `graph`.

mod graph;
mod jump;
mod reach;
mod why;
