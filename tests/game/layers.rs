//! Imports run down the layers, and never in a ring. An import counts against the file that defines the item.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the top down. A module may import from its own folder and from any later line.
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
];

/// A path, split at each `::`.
type Segments = Vec<String>;
type Imports = BTreeMap<Segments, BTreeSet<Segments>>;

/// What one file says, without its comments and its unit tests.
#[derive(Default)]
struct Source {
    /// What each name from a `use` stands for.
    names: BTreeMap<String, Segments>,
    /// Every path that it depends on. A re-export is none.
    paths: Vec<Segments>,
}

impl Source {
    fn parse(text: &str) -> Self {
        let (mut source, tokens) = (Self::default(), tokens(text.split("#[cfg(test)]\nmod ").next().unwrap()));
        let mut rest = &tokens[..];
        while let [first, others @ ..] = rest {
            rest = match (first.as_str(), others.first().map(String::as_str)) {
                ("pub", Some("use")) => source.tree(&others[1..], Vec::new(), &mut Vec::new()),
                ("use", _) | (_, Some("::")) => {
                    let (mut paths, mut inline) = (Vec::new(), Self::default());
                    let after = match first.as_str() {
                        "use" => source.tree(others, Vec::new(), &mut paths),
                        _ => inline.tree(rest, Vec::new(), &mut paths),
                    };
                    source.paths.extend(paths);
                    after
                }
                _ => others,
            };
        }
        source
    }

    /// Reads `a::b` or `a::{b, c as d}`, and gives the tokens after it.
    fn tree<'t>(&mut self, tokens: &'t [String], mut path: Segments, found: &mut Vec<Segments>) -> &'t [String] {
        let [first, others @ ..] = tokens else { return tokens };
        let mut rest = others;
        if first == "{" {
            while rest.first().is_some_and(|token| token != "}") {
                rest = if rest[0] == "," { &rest[1..] } else { self.tree(rest, path.clone(), found) };
            }
            return rest.get(1..).unwrap_or_default();
        }
        if first != "self" || path.is_empty() {
            path.push(first.clone());
        }
        let name = match rest {
            [colons, more @ ..] if colons == "::" => return self.tree(more, path, found),
            [word, name, more @ ..] if word == "as" => {
                rest = more;
                name
            }
            _ => path.last().unwrap(),
        };
        self.names.insert(name.clone(), path.clone());
        found.push(path);
        rest
    }
}

/// Words, `::` and single marks. A string or a comment is one token, so nothing in it reads as a path.
fn tokens(code: &str) -> Vec<String> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let code = code.replace("\\\\", "").replace("'\"'", "").replace("'\\\"'", "");
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let length = match first {
            _ if rest.starts_with("//") => through("\n"),
            _ if rest.starts_with("r#\"") => through("\"#"),
            _ if rest.starts_with("::") => 2,
            '"' => 1 + (1..).find(|&at| rest.as_bytes()[at] == b'"' && rest.as_bytes()[at - 1] != b'\\').unwrap(),
            _ if is_word(first) => rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        tokens.push(rest[..length].to_owned());
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Every file, by the path of its module.
#[derive(Default)]
struct Crate(BTreeMap<Segments, Source>);

impl Crate {
    fn add(&mut self, file: &str, text: &str) {
        let parts = file.trim_end_matches(".rs").split('/').filter(|part| !["mod", "lib"].contains(part));
        self.0.insert(parts.map(str::to_owned).collect(), Source::parse(text));
    }

    fn add_folder(&mut self, root: &Path, folder: &Path) {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let file = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
            if path.is_dir() {
                self.add_folder(root, &path);
            } else if file.ends_with(".rs") && file != "main.rs" {
                self.add(&file, &std::fs::read_to_string(&path).unwrap().replace('\r', ""));
            }
        }
    }

    /// The file that defines what `path` names, as seen from `module`. `None` for another crate's item.
    fn resolve(&self, module: &[String], path: &[String]) -> Option<Segments> {
        let [first, rest @ ..] = path else { return Some(module.to_vec()) };
        let child = [module, &path[..1]].concat();
        match first.as_str() {
            "crate" => self.resolve(&[], rest),
            "self" => self.resolve(module, rest),
            "super" => self.resolve(&module[..module.len() - 1], rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            _ => match self.0.get(module)?.names.get(first) {
                Some(full) if full[0] == *first => None,
                Some(full) => self.resolve(module, &[full, rest].concat()),
                None => Some(module.to_vec()),
            },
        }
    }

    fn imports(&self) -> Imports {
        let mut imports = Imports::new();
        for (module, source) in &self.0 {
            let files = source.paths.iter().filter_map(|path| self.resolve(module, path));
            imports.insert(module.clone(), files.filter(|file| file != module && !file.is_empty()).collect());
        }
        imports
    }
}

fn ours() -> Imports {
    let (mut sources, root) = (Crate::default(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    sources.add_folder(&root, &root);
    sources.imports()
}

/// The shortest ring through each file that is on one, starting at its first file by name.
fn rings(imports: &Imports) -> BTreeSet<Vec<String>> {
    let mut rings = BTreeSet::new();
    for start in imports.keys() {
        let (mut trails, mut seen) = (std::collections::VecDeque::from([vec![start]]), BTreeSet::new());
        while let Some(mut trail) = trails.pop_front() {
            let next = &imports[*trail.last().unwrap()];
            if next.contains(start) {
                let first = (0..trail.len()).min_by_key(|&index| trail[index]).unwrap();
                trail.rotate_left(first);
                rings.insert(trail.iter().map(|file| file.join("/")).collect());
                break;
            }
            trails.extend(next.iter().filter(|&file| seen.insert(file)).map(|file| [&trail[..], &[file]].concat()));
        }
    }
    rings
}

/// The imports that reach up the layers, or sideways into another folder.
fn upward(imports: &Imports) -> Vec<String> {
    let layer = |file: &Segments| {
        let found = LAYERS.iter().position(|layer| layer.contains(&file[0].as_str()));
        found.unwrap_or_else(|| panic!("{} is in no layer", file[0]))
    };
    let mut arrows = Vec::new();
    for (from, files) in imports {
        for to in files.iter().filter(|to| to[0] != from[0] && layer(to) <= layer(from)) {
            arrows.push(format!("{} -> {}", from.join("/"), to.join("/")));
        }
    }
    arrows
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let rings = rings(&ours());
    assert!(rings.is_empty(), "{rings:#?}");
}

#[test]
fn no_import_runs_up_the_layers() {
    assert_eq!(upward(&ours()), [""; 0]);
}

#[test]
fn a_ring_is_seen_through_a_facade_and_a_path_in_an_expression() {
    let mut sources = Crate::default();
    sources.add("rules/mod.rs", "pub use game::{Game as State};");
    sources.add("rules/game.rs", "use crate::{app, values::Id}; fn start() { app::serve::run(\"crate::cli::run\") }");
    sources.add("app/mod.rs", "// crate::cli::run");
    sources.add("app/serve.rs", "use crate::rules::State;");
    sources.add("cli.rs", "use super::app::serve::{self};");
    let imports = sources.imports();
    assert_eq!(Vec::from_iter(rings(&imports)), [["app/serve", "rules/game"]]);
    assert_eq!(upward(&imports), ["rules/game -> app", "rules/game -> app/serve"]);
}
