#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| threescore::harness::fuzz::save(text));
