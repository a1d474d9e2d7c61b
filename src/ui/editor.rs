//! Opening the author's own editor at a line.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// The command that `$VISUAL` or `$EDITOR` names, or why there is none.
///
/// No shell is involved and the path is absolute, so a file's name is never read as code or an option.
pub fn command(file: &Path, line: usize) -> Result<Command, String> {
    let setting = ["VISUAL", "EDITOR"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|value| !value.trim().is_empty());
    let setting =
        setting.ok_or("Set $EDITOR to your editor's command to open the file from here.")?;
    let words = shell_words::split(&setting)
        .map_err(|error| format!("$EDITOR cannot be read: {error}."))?;
    let (program, options) = words.split_first().ok_or("$EDITOR names no program.")?;
    let file = std::path::absolute(file).map_err(|error| format!("{}: {error}", file.display()))?;

    let mut with_line = OsString::from(&file);
    with_line.push(format!(":{line}"));
    let mut command = Command::new(program);
    command.args(options);
    match Path::new(program).file_stem().and_then(|name| name.to_str()) {
        Some("code" | "codium") => command.arg("--goto").arg(with_line),
        Some("subl" | "zed") => command.arg(with_line),
        _ => command.arg(format!("+{line}")).arg(file),
    };
    Ok(command)
}
