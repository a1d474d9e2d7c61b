//! Every integration test, in one binary so that the suite links once.

mod support;
mod textio;
