//! How long a large TEXTIO scenario takes to load, and to answer a command.

use std::fmt::Write;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use threescore::harness::TextioScript;

const MB: usize = 1_000_000;

/// Writes a scenario of about so many bytes.
type Shape = fn(usize) -> String;

/// The last cannot be played.
const SHAPES: [(&str, Shape); 3] =
    [("rooms", rooms), ("one select", one_select), ("mistakes", mistakes)];

/// Repeats `part` with rising numbers until there are `bytes` of it.
fn repeated(bytes: usize, part: impl Fn(usize) -> String) -> (String, usize) {
    let (mut text, mut count) = (String::new(), 0);
    while text.len() < bytes {
        _ = writeln!(text, "{}", part(count));
        count += 1;
    }
    (text, count)
}

/// A ring of small rooms, each with its own select.
fn rooms(bytes: usize) -> String {
    let room = |n| {
        let next = n + 1;
        format!(
            r##"<act id="r{n}"><pla>部屋{n}</pla><select>
<option verb="ﾐﾙ;look;"><option noun="ﾊｺ;box"><p var="3~n{n}~9">箱は空だ。<else/>箱の中に<i color="#336699">石</i>が<var id="n{n}"/>個ある。</p></option>
<option noun="*;" atto=""><p>Nothing in room {n} has changed since you came in.</p></option></option>
<option verb="ﾌﾙ;shake" noun="ﾊｺ;box"><var id="n{n}">+2d6</var><item id="石"/><inventory/></option>
<option verb="ｽｽﾑ;go"><go href="#r{next}"/></option></select></act>"##
        )
    };
    let (rooms, count) = repeated(bytes, room);
    format!(
        r##"<textio><act><go href="#r0"/></act>{rooms}<act id="r{count}"><go href="#r0"/></act></textio>"##
    )
}

/// The worst shape for a command: every option in one select, and the wanted ones last.
fn one_select(bytes: usize) -> String {
    let option = |n| {
        format!(
            r#"<option verb="ﾐﾙ{n};look{n}" noun="ﾊｺ{n};box{n}"><p>Box {n} holds nothing but a smaller box, and some straw.</p><var id="n">+1</var></option>"#
        )
    };
    let (options, _) = repeated(bytes, option);
    format!(
        r#"<textio><act><select>{options}<option verb="*"><p>No.</p></option></select></act></textio>"#
    )
}

fn mistakes(bytes: usize) -> String {
    let act =
        |n| format!(r##"<act id="a{n}"><p id="p{n}"/><go var="n>{n}" href="#b{n}"/><x/></act>"##);
    format!("<textio>{}</textio>", repeated(bytes, act).0)
}

fn load(criterion: &mut Criterion) {
    for (shape, build) in SHAPES {
        for megabytes in [2, 20] {
            let xml = build(megabytes * MB);
            criterion.bench_function(&format!("load/{shape}/{megabytes} MB"), |bencher| {
                bencher.iter_with_large_drop(|| TextioScript::load(&xml));
            });
        }
    }
}

fn command(criterion: &mut Criterion) {
    const COMMANDS: [&str; 5] = ["miru hako", "はこ ふる", "look", "xyzzy", "ｽｽﾑ"];
    for (shape, build) in &SHAPES[..2] {
        for megabytes in [2, 20] {
            let script = TextioScript::load(&build(megabytes * MB)).expect("it has no mistakes");
            criterion.bench_function(&format!("command/{shape}/{megabytes} MB"), |bencher| {
                bencher.iter_custom(|count| {
                    let start = Instant::now();
                    let commands = COMMANDS.into_iter().cycle().take(count as usize);
                    script.play(1, commands).expect("it plays");
                    start.elapsed()
                });
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = load, command
}
criterion_main!(benches);
