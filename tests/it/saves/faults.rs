//! A machine that misbehaves, a second player, and a name that is up to no good.

use super::*;

#[test]
fn a_second_process_is_refused_and_may_still_read() {
    let sandbox = seaside().lived("1\n");
    let mut first = Game::start(sandbox.piped(BINARY, &["play", "--load", LIFE]));
    first.wait_for("2. Leave");
    for path in [LIFE, "content/../life.ron"] {
        sandbox.run_with(&["play", "--load", path], "2\n").exits(1).tells("another threescore");
    }
    sandbox.replayed();
    first.send("1\n");
    first.finish().success();
    sandbox.resume("");
    assert_eq!(sandbox.replayed().taken(), ["Fish", "Stay"]);
}

#[test]
fn a_name_never_decides_where_a_file_goes() {
    let sandbox = seaside();
    let names = ["../../escape", "/tmp/escape", "C:\\CON", "a\u{1b}[2Jb\nc", "\"),(", "名前 🙂"];
    for (seed, name) in (1..).zip(names) {
        sandbox.run(&["--seed", &format!("{seed}"), "--name", name]).success().omits("\x1b");
        sandbox.run(&["--load", &format!("saves/life-{seed}.ron")]).success();
    }
    assert_eq!(sandbox.files_in("."), ["content", "saves"]);
    assert!(sandbox.files_in("saves").iter().all(|file| file.contains("life-")));
    assert_eq!(sandbox.run(&["lives"]).prints("../../escape").out.lines().count(), names.len());
}

#[test]
fn a_failed_save_is_told_and_the_next_choice_makes_it_good() {
    let sandbox = seaside();
    sandbox.write("saves", "a file where the folder should be");
    let mut game = Game::start(sandbox.piped(BINARY, &["--seed", "1"]));
    game.send("1\n").wait_for("2. Leave");
    fs::remove_file(sandbox.path("saves")).unwrap();
    game.send("2\n");
    let run = game.finish().success();
    assert_eq!(run.err.matches("Not saved").count(), 2, "{}", run.err);
    assert_eq!(sandbox.run(&["replay", "saves/life-1.ron"]).taken(), ["Fish", "Leave"]);
}

#[test]
fn a_life_written_while_ours_could_not_be_is_kept() {
    let sandbox = seaside();
    sandbox.write("saves", "a file where the folder should be");
    let mut game = Game::start(sandbox.piped(BINARY, &["--seed", "1"]));
    game.wait_for("2. Swim");
    fs::remove_file(sandbox.path("saves")).unwrap();
    sandbox.run_with(&["--seed", "1"], "2\n").success();
    game.send("1\n");
    game.finish().success().tells("life-1.ron.1.bak");
    assert_eq!(sandbox.run(&["replay", "saves/life-1.ron.1.bak"]).taken(), ["Swim"]);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;

    use super::*;

    fn set_mode(path: impl AsRef<std::path::Path>, mode: u32) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }

    /// Plays on in a life that cannot be written, and checks that nothing on the disk changed.
    #[track_caller]
    fn plays_on_unsaved(sandbox: &Sandbox, command: Command, cause: &str) {
        let before = (sandbox.read(LIFE), sandbox.files_in("."));
        let mut game = Game::start(command);
        game.send("1\n1\n1\n");
        let run = game.finish().exits(1).prints("Obituary");
        run.tells("Not saved: life.ron").tells(cause).tells("could not be saved");
        assert_eq!((sandbox.read(LIFE), sandbox.files_in(".")), before);
    }

    #[test]
    fn a_disk_that_fills_during_the_write_costs_nothing_already_saved() {
        let sandbox = seaside().lived("1\n");
        // A limit on the size of files fails a write part way, as a full disk does.
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" play --load life.ron";
        plays_on_unsaved(&sandbox, sandbox.piped("sh", &["-c", script, BINARY]), "too large");
    }

    #[test]
    fn a_read_only_folder_costs_nothing_already_saved() {
        const NOBODY: u32 = 65534;
        let sandbox = seaside().lived("1\n");
        let args = ["play", "--load", LIFE];
        let mut command = sandbox.piped(BINARY, &args);
        // Root ignores permissions, so another user plays, with a copy that they can reach.
        if fs::metadata(sandbox.root()).unwrap().uid() == 0 {
            assert!(sandbox.piped("cp", &[BINARY, "game"]).status().unwrap().success());
            command = sandbox.piped(sandbox.path("game"), &args);
            command.uid(NOBODY).gid(NOBODY);
        }
        set_mode(sandbox.root(), 0o555);
        plays_on_unsaved(&sandbox, command, "Permission denied");
        set_mode(sandbox.root(), 0o755);
    }

    #[test]
    fn saving_keeps_a_link_and_the_permissions() {
        let sandbox = seaside().lived("1\n");
        set_mode(sandbox.path(LIFE), 0o600);
        symlink(LIFE, sandbox.path("link.ron")).unwrap();
        let mut game = Game::start(sandbox.piped(BINARY, &["play", "--load", "link.ron"]));
        game.send("2\n").wait_for("2. Watch");
        sandbox.run(&["play", "--load", LIFE]).exits(1).tells("another threescore");
        game.finish().success();
        assert_eq!(sandbox.replayed().taken(), ["Fish", "Leave"]);
        assert!(sandbox.path("link.ron").is_symlink());
        assert_eq!(fs::metadata(sandbox.path(LIFE)).unwrap().mode() & 0o777, 0o600);
    }
}
