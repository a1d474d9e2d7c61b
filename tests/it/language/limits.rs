//! Each stated limit, and awkward files below them, under a cap on processor time and memory.

use std::process::{Command, Stdio};

use crate::support::sandbox::{Run, Sandbox};

const MIB: usize = 1 << 20;

/// The caps are many times what is needed, and far below what quadratic work would take.
fn capped(sandbox: &Sandbox, args: &[&str]) -> Run {
    let output = Command::new("sh")
        .args([
            "-c",
            r#"ulimit -t 20; ulimit -d 500000; exec "$@""#,
            "sh",
            env!("CARGO_BIN_EXE_threescore"),
        ])
        .args(args)
        .args(["--content", "content"])
        .env("RAYON_NUM_THREADS", "2")
        .env_remove("CLICOLOR_FORCE")
        .current_dir(sandbox.root())
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn check(sandbox: &Sandbox) -> Run {
    capped(sandbox, &["check"])
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

fn declaring(declarations: &str, body: &str) -> Sandbox {
    Sandbox::of(&format!("*declare\n{declarations}\n*enddeclare\n{body}"))
}

/// The last diagnostic, and the tally.
fn last_of(run: Run) -> String {
    run.err[run.err.rfind("error[").max(run.err.rfind("warning[")).unwrap()..].to_owned()
}

#[test]
fn a_file_is_at_most_four_mebibytes() {
    let header = "---\nid: only\ntitle: Only\n---\n# ";
    let sandbox = Sandbox::empty();
    sandbox.write(
        "content/fragments/only.frag",
        header.to_owned() + &"a".repeat(4 * MIB - header.len()),
    );
    check(&sandbox).success();
    let file = std::fs::File::options()
        .write(true)
        .open(sandbox.path("content/fragments/only.frag"))
        .unwrap();
    for size in [4 * MIB + 1, 2000 * MIB] {
        file.set_len(size as u64).unwrap();
        check(&sandbox).exits(1).tells("only.frag").tells("limit of 4 MiB");
    }
}

#[test]
fn nesting_is_at_most_sixty_four_deep() {
    let shapes: [fn(usize) -> String; 5] = [
        |depth| "*if age = 1\n".repeat(depth) + &"*endif\n".repeat(depth),
        |depth| numbered(depth.min(1000), |level| format!("{:level$}> In\n", "")),
        |depth| format!("*if {}age = 1{}\n*endif", "(".repeat(depth), ")".repeat(depth)),
        |depth| "{if age = 1}".repeat(depth) + &"{endif}".repeat(depth),
        |depth| "{cycle a".repeat(depth) + &"}".repeat(depth),
    ];
    for shape in shapes {
        capped(&Sandbox::of(&shape(64)), &["play", "--no-save"]).success();
        for depth in [65, 20_000] {
            check(&Sandbox::of(&shape(depth)))
                .exits(1)
                .tells("error[too-deep]")
                .tells("1 error, 0 warnings");
        }
    }
    insta::assert_snapshot!(check(&Sandbox::of(&shapes[0](65))).err);
}

#[test]
fn the_largest_dice_roll() {
    let sandbox = Sandbox::of("*tmp count n = 100d1000000\n{if n > 1000000}Many.{endif}");
    capped(&sandbox, &["play", "--no-save"]).success().prints("Many.");
}

#[test]
fn a_loop_past_the_steps_names_its_line_and_loses_nothing() {
    let looping = |turns: &str| {
        format!(
            "> Begin\n*tmp count n = 0\n*goto again\n*scene again\n*set: n += 1\n*if n != {turns}\n*goto again\n*endif\nDone."
        )
    };
    assert!(Sandbox::of(&looping("33000")).play(1, "1\n").contains("Done."));

    let sandbox = Sandbox::of(&looping("-1"));
    let run = sandbox.run_with(&["play", "--seed", "1", "--save", "life.ron"], "1\n").exits(1);
    insta::assert_snapshot!(run.tells("only.frag:12").err);
    sandbox.write_fragment("only", "age: 1", &looping("3"));
    sandbox.run_with(&["play", "--load", "life.ron"], "1\n").success().prints("Done.");
}

#[test]
fn a_file_reports_five_hundred_mistakes() {
    let unreadable = Sandbox::of(&"*x\n".repeat(20_000));
    insta::assert_snapshot!(last_of(check(&unreadable).exits(1).tells("501 errors")));
    let mistyped = declaring("local flag a", &"{a}".repeat(30_000));
    check(&mistyped).exits(1).tells("too-many-mistakes").tells("501 errors");
    let unused = declaring(&numbered(600, |n| format!("local flag v{n}\n")), "{nobody}");
    check(&unused).exits(1).tells("1 error, 501 warnings");
}

#[test]
fn rolled_transients_names_and_topics_are_limited() {
    let rolled =
        |count| Sandbox::of(&numbered(count, |n| format!("*tmp count t{n} = 1d6\n{{t{n}}}\n")));
    check(&rolled(256)).success();
    insta::assert_snapshot!(check(&rolled(257)).exits(1).err);

    let locals = numbered(5000, |n| format!("local flag v{n}\n"));
    let sandbox = Sandbox::empty();
    let text =
        format!("---\nid: {}\ntitle: T\n---\n*declare\n{locals}*enddeclare", "a".repeat(200_000));
    sandbox.write("content/fragments/long.frag", text);
    check(&sandbox).exits(1).tells("a name is at most 200 characters");

    let topics = numbered(201, |n| format!(r#","t{n}": "T""#));
    let sandbox = Sandbox::of("Fine.").rules(&format!(r#"{{ "topics": {{ {} }} }}"#, &topics[1..]));
    check(&sandbox).exits(1).tells("at most 200 topics");
}

#[test]
fn very_many_scenes_choices_members_and_people_play() {
    const MANY: usize = 10_000;
    let names = numbered(MANY / 2, |n| format!(r#","N{n}""#));
    let members = format!("local enum e {{ {} }}", numbered(MANY, |n| format!("m{n},")));
    let worlds = [
        Sandbox::of(&(numbered(MANY, |n| format!("*goto s{n}\n*scene s{n}\n")) + "> Last")),
        Sandbox::of(&(numbered(MANY, |n| format!("> C{n}\n  *once\n")) + "> Last")),
        declaring(
            &members,
            &(numbered(MANY, |n| format!("*set: e = m{n}\n")) + "{if e = m9999}Last{endif}"),
        ),
        declaring(&numbered(MANY, |n| format!("character p{n} {{ name: random }}\n")), "Last")
            .rules(&format!(r#"{{ "names": {{ "they_them": [{}] }} }}"#, &names[1..])),
    ];
    for world in worlds {
        capped(&world, &["play", "--no-save"]).success().prints("Last");
    }
}

#[test]
fn a_long_file_is_read_as_a_short_one_is() {
    let scenes = |odd: &str| {
        let scene = |n: usize| {
            let line = if n == 1500 { odd } else { "On." };
            format!("*scene s{n}\n{line}\n*goto s{}\n", n + 1)
        };
        Sandbox::of(&format!("*goto s0\n{}*scene s3000\nHome.", numbered(3000, scene)))
    };
    assert!(scenes("Half way.").play(1, "").contains("Half way."));
    let line = |sandbox: &Sandbox, text| {
        let source = sandbox.read("content/fragments/only.frag");
        format!("only.frag:{}:", source.lines().position(|line| line == text).unwrap() + 1)
    };
    for (odd, status) in [("*if age > 0", 1), ("{nobody}", 1), ("effects: HAP+1", 0)] {
        let sandbox = scenes(odd);
        check(&sandbox).exits(status).tells(&line(&sandbox, odd));
    }
}

#[test]
fn a_slip_is_still_named_among_very_many_names() {
    let declarations = numbered(3000, |n| format!("local count tally_{n}_of_coal\n"));
    let run = check(&declaring(&declarations, "{tally_1234_of_cola} {atlly_2345_of_coal}"));
    run.exits(1)
        .tells("did you mean `tally_1234_of_coal`")
        .tells("did you mean `tally_2345_of_coal`");
}
