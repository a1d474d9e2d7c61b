//! Every integration test, in one binary so that the suite links once.
#![allow(dead_code)]

mod support;
mod textio;
