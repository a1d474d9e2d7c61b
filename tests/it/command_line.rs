//! What all the commands share: help, the order of words, and naming content, drafts and files.

use assert_cmd::cargo::cargo_bin_cmd;

use crate::support::sandbox::Sandbox;

fn draft(sandbox: &Sandbox, id: &str, header: &str, body: &str) {
    let text = format!("---\nid: {id}\ntitle: {id}\n{header}\n---\n{body}\n");
    sandbox.write(&format!("{id}.frag"), text);
}

#[test]
fn every_command_has_an_example() {
    let sandbox = Sandbox::empty();
    let help = sandbox.run(&["--help"]).success().prints("Examples:").out;
    let rows = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<_> = rows.map_while(|row| row.split_whitespace().next()).collect();
    assert!(commands.contains(&"textio"), "{help}");
    for command in commands.into_iter().filter(|&command| command != "help") {
        sandbox.run(&[command, "--help"]).success().prints("\nExample");
    }
}

#[test]
fn options_may_stand_before_their_command() {
    let sandbox = Sandbox::of("Hello.");
    sandbox.run(&["--content", "content", "check"]).success().tells("1 fragment:");
    sandbox.run(&["--seed", "7", "--saves", "kept", "play", "--name", "Bo"]).prints("seed 7");
    sandbox.run(&["--saves", "kept", "lives"]).success().prints("life-7.ron  Bo");
    sandbox.run(&["--seed", "7", "check"]).exits(2).tells("unexpected argument '--seed'");
    sandbox.run(&["--seed", "7", "chekc"]).exits(2).tells("chekc");
}

#[test]
fn an_empty_environment_variable_is_unset() {
    let sandbox = Sandbox::of("Hello.");
    let mut command = cargo_bin_cmd!("threescore");
    command.current_dir(sandbox.root()).env("THREESCORE_CONTENT", "").env("THREESCORE_SAVES", "");
    let run = command.args(["play", "--no-save", "--seed", "1"]).assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("Hello."));
}

#[test]
fn a_content_directory_that_is_not_there_is_named_even_under_a_draft() {
    let sandbox = Sandbox::empty();
    draft(&sandbox, "kite", "", "Up.");
    for args in [&["play"][..], &["check", "kite.frag"], &["play", "--fragment", "kite.frag"]] {
        let run = sandbox.run(&[args, &["--content", "wrold"]].concat()).exits(1);
        run.tells("cannot open this as a content directory").tells("--> wrold\n");
    }
}

#[test]
fn inside_a_content_directory_the_built_in_world_is_not_taken_for_it() {
    let sandbox = Sandbox::of("Hello.");
    sandbox.write("drafts/notes.txt", "");
    let is_warned = |folder: &str, command: &str| {
        let mut binary = cargo_bin_cmd!("threescore");
        binary.current_dir(sandbox.path(folder)).env_remove("THREESCORE_CONTENT").arg(command);
        String::from_utf8_lossy(&binary.output().unwrap().stderr).contains("the built-in world")
    };
    assert!(is_warned("content", "check") && is_warned("content/fragments", "graph"));
    assert!(!is_warned("", "check") && !is_warned("drafts", "check"));
}

#[test]
fn a_folder_in_place_of_a_file_is_called_one() {
    let sandbox = Sandbox::of("Hello.");
    for command in ["check", "export", "replay", "textio"] {
        sandbox.run(&[command, "content"]).exits(1).tells("this is a folder");
    }
}

#[test]
fn the_name_alone_of_one_of_the_worlds_files_is_enough() {
    let sandbox = Sandbox::of("Hello.");
    sandbox.run(&["--fragment", "only.frag"]).success().prints("Hello.");
    sandbox.run(&["simulate", "--lives", "2", "--fragment", "only.frag"]).prints("Hello.");
    sandbox.run(&["--fragment", "gone.frag"]).exits(1).tells("`gone.frag` is not a file");
}

#[test]
fn the_id_of_a_draft_in_this_folder_leads_to_its_file() {
    let sandbox = Sandbox::of("Hello.");
    draft(&sandbox, "kite", "", "Up.");
    sandbox.run(&["--fragment", "kite"]).exits(1).tells("write `kite.frag`");
}

#[test]
fn drafts_that_need_each_other_are_laid_over_the_world_together() {
    let sandbox = Sandbox::of("Hello.");
    draft(&sandbox, "kite", "age: 7", "*declare\nflag flew\n*enddeclare\n*set: flew\nUp.");
    draft(&sandbox, "later", "age: 20\nrequires: flew", "*use\nflew\n*enduse\nDown.\n> Sigh");
    let both = |args: &[&str]| sandbox.run(&[args, &["--with", "kite.frag"]].concat());
    both(&["--fragment", "later.frag"]).success().prints("Down.").tells("A real past");
    both(&["--fragment", "only"]).success().prints("Hello.");
    both(&["reach", "later.frag", "--save", "found.ron"]).success().prints("at age 20");
    both(&["replay", "--verify", "found.ron", "--with", "later.frag"]).success();
    both(&["simulate", "--lives", "2", "--never", "flew"]).exits(1).prints("--with kite.frag");
}

#[test]
fn a_fork_is_told_as_a_command_that_can_be_pasted() {
    let sandbox = Sandbox::of("> Go");
    sandbox.run(&["--save", "life.ron"]).success();
    sandbox.run(&["replay", "life.ron", "--fork", "my fork.ron"]).tells("--load 'my fork.ron'");
    sandbox.run(&["replay", "life.ron", "--to", "0"]).exits(2).tells("numbered from 1");
}

#[test]
fn bash_completes_paths_as_paths() {
    let script = Sandbox::empty().run(&["completions", "bash"]).success().out;
    for (flag, option) in [("--fragment)", "-o filenames"), ("--content)", "-o plusdirs")] {
        let case = script.split(flag).nth(1).and_then(|rest| rest.split(";;").next()).unwrap();
        assert!(case.contains(option), "{case}");
    }
}
