//! The modules depend one way, as the table in `docs/architecture.md` says.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

#[test]
fn a_module_uses_only_those_listed_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let layers: Vec<_> =
        page.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let rank = |module: &str| {
        layers
            .iter()
            .position(|&layer| layer == module)
            .unwrap_or_else(|| panic!("`{module}` is not in the table"))
    };

    for entry in WalkDir::new(root.join("src")) {
        let entry = entry.unwrap();
        let top = entry.relative_path().iter().next().map(Path::new).and_then(Path::file_stem);
        let Some(module) =
            top.and_then(|name| name.to_str()).filter(|name| !["lib", "main"].contains(name))
        else {
            continue;
        };
        let code = fs::read_to_string(entry.path()).unwrap_or_default();
        for after in code.split("crate::").skip(1) {
            let used = after.split(|c: char| !c.is_ascii_lowercase()).next().unwrap();
            assert!(rank(used) <= rank(module), "{} uses `{used}`", entry.path().display());
        }
    }
}
