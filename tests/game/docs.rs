//! Keeps the docs true. `DELVEBOT_UPDATE_DOCS=1 cargo test docs` rewrites the command reference.

use std::fmt::Write;

use delvebot::commands::Topic;
use delvebot::commands::catalogue;
use delvebot::view::cards::help;
use delvebot::view::refusal::misuse;
use strum::VariantArray;

const MARK: &str = "<!-- The rest is written by tests/game/docs.rs from the declarations. -->\n";

pub fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_command_reference_matches_the_declarations() {
    let written = page("docs/commands.md");
    let mut wanted = format!("{}{MARK}", written.split_once(MARK).unwrap().0);
    for &topic in Topic::VARIANTS {
        write!(wanted, "\n## {}\n", help::heading(topic)).unwrap();
        for command in catalogue::under(topic) {
            write!(wanted, "\n### `{}`\n\n{}.\n", command.usage(), command.help.text()).unwrap();
            let shared = |name: &str| {
                ["adds", "momentum", "dice", "stat"].contains(&name) && !command.path.starts_with("character")
            };
            for (index, option) in command.options.iter().filter(|option| !shared(option.name)).enumerate() {
                wanted += if index == 0 { "\n| Option | Takes | Meaning |\n|---|---|---|\n" } else { "" };
                writeln!(wanted, "| `{}` | {} | {} |", option.name, misuse::expects(option.kind), option.help.text())
                    .unwrap();
            }
        }
    }
    if std::env::var_os("DELVEBOT_UPDATE_DOCS").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md"), wanted).unwrap();
    }
    assert!(written == wanted, "docs/commands.md is out of date: run DELVEBOT_UPDATE_DOCS=1 cargo test docs");
}

#[test]
fn the_declarations_fit_discords_limits() {
    for command in catalogue::all() {
        let options: Vec<_> = command.options.iter().collect();
        assert!(command.help.text().chars().count() <= 100 && options.len() <= 25, "{}", command.path);
        assert!(options.is_sorted_by_key(|option| !option.required), "{}", command.path);
        assert!(
            options.iter().all(|option| option.help.text().chars().count() <= 100 && option.name.len() <= 32),
            "{}",
            command.path
        );
        let bare = catalogue::all().any(|other| other.path.starts_with(&format!("{} ", command.path)));
        assert!(!bare, "{} has subcommands, so it cannot run bare", command.path);
    }
}
