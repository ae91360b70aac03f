//! A module of `src/` imports only from the layers below its own.

use std::path::Path;

/// From the top down.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["discord", "terminal"],
    &["app"],
    &["view", "store"],
    &["commands", "settings", "logging"],
    &["rules"],
    &["content"],
    &["dice", "json_size", "search", "text_file"],
    &["values"],
    &["i18n"],
];

fn layer(module: &str) -> usize {
    LAYERS.iter().position(|layer| layer.contains(&module)).unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

fn check(module: &str, path: &Path) {
    if path.is_dir() {
        return path.read_dir().unwrap().for_each(|entry| check(module, &entry.unwrap().path()));
    }
    let text =
        if path.extension().is_some_and(|end| end == "rs") { std::fs::read_to_string(path).unwrap() } else { return };
    for import in
        text.lines().filter(|line| !line.trim().starts_with("//")).flat_map(|line| line.split("crate::").skip(1))
    {
        // `crate::{a, b}` names several modules.
        for item in import.strip_prefix('{').map_or(vec![import], |group| group.split(", ").collect()) {
            let used = item.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
            assert!(used == module || layer(used) > layer(module), "{} imports {used}", path.display());
        }
    }
}

#[test]
fn no_import_runs_up_the_layers() {
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        match path.file_stem().unwrap().to_str().unwrap() {
            "lib" | "main" => {}
            module => check(module, &path),
        }
    }
}
