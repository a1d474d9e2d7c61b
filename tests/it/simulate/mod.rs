//! `threescore simulate`, on worlds whose figures can be worked out by hand.

mod coverage;
mod draws;
mod faults;
mod figures;
mod shortcuts;

use serde_json::Value;

use crate::support::sandbox::Sandbox;

const FLAG: &str = "*declare\n    flag marked\n*enddeclare\n";
const USE_FLAG: &str = "*use\n    marked\n*enduse\n";

/// Everyone lives to `max_age`.
fn world(max_age: u32) -> Sandbox {
    Sandbox::empty().rules(&format!(r#"{{ "mortality": [], "max_age": {max_age} }}"#))
}

#[track_caller]
fn report(world: &Sandbox, flags: &[&str], status: i32) -> Value {
    let run = world.run(&[&["simulate", "--json"], flags].concat()).exits(status);
    serde_json::from_str(&run.out).unwrap()
}

#[track_caller]
fn figures(world: &Sandbox) -> Value {
    report(world, &["--lives", "4000"], 0)
}

/// Within about four standard errors over 4,000 lives.
#[track_caller]
fn near(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 0.03, "{found} is not near {expected}");
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|item| &item[field]).collect()
}
