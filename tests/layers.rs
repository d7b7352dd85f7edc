//! Imports point one way. `docs/architecture.md` has the picture.

use std::fs;
use std::path::Path;

/// Each part of `src`, with the parts that it may import.
const LAYERS: &[(&str, &str)] = &[
    ("engine", ""),
    ("sim", "engine"),
    ("app", "sim engine"),
    ("pixels", "sim engine"),
    ("lab", "app sim engine"),
    ("grading", "app sim engine"),
    ("cli", "lab grading app sim engine"),
    ("web", "lab grading app sim engine"),
    // They say `stepcade::…`, which only has the public names.
    ("games", ""),
];

/// Each folder of `src/web`, with the folders that it may import. One comes after all that it imports.
const WEB_FOLDERS: &[(&str, &str)] = &[
    ("dom", ""),
    ("audio", "dom"),
    ("canvas", "dom"),
    ("lab", "dom"),
    ("pages", "dom canvas"),
    ("devices", "dom canvas"),
    ("files", "dom"),
    ("menus", "dom canvas files"),
    ("element", "dom audio canvas lab devices files menus"),
];

/// Every module that a file names, as a path from the crate's root. Comments and tests are left out.
fn imports(module: &[String], source: &str) -> Vec<Vec<String>> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String =
        code.lines().map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join(" ");
    // `super::{a, b::c}` is read as `super::a` and `super::b::c`.
    let (mut found, mut open_groups, mut path) = (Vec::new(), Vec::<String>::new(), String::new());
    for sign in code.replace("$crate", "").replace("pub(in crate::web)", "").chars().chain([';']) {
        if sign.is_alphanumeric() || "_:".contains(sign) {
            path.push(sign);
            continue;
        }
        let whole = open_groups.last().cloned().unwrap_or_default() + &std::mem::take(&mut path);
        match sign {
            '{' => open_groups.push(if whole.ends_with("::") { whole } else { String::new() }),
            _ if !whole.ends_with("::") => found.extend(from_root(module, &whole)),
            _ => (),
        }
        if sign == '}' {
            open_groups.pop();
        }
    }
    found
}

fn from_root(module: &[String], path: &str) -> Option<Vec<String>> {
    let steps: Vec<String> = path.split("::").map(String::from).collect();
    let supers = steps.iter().take_while(|step| *step == "super").count();
    match steps[0].as_str() {
        "crate" if steps.len() > 1 => Some(steps[1..].to_vec()),
        "super" if steps.len() > supers => {
            Some([&module[..module.len() - supers], &steps[supers..]].concat())
        }
        _ => None,
    }
}

/// The module and the text of every file under a folder, apart from tests.
fn sources(module: &[String]) -> Vec<(Vec<String>, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
    let mut all = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let inner = [module, std::slice::from_ref(&name)].concat();
        match name.as_str() {
            "tests" | "testing" => (),
            _ if path.is_dir() => all.extend(sources(&inner)),
            _ if path.extension().is_none_or(|ending| ending != "rs") => (),
            "mod" => all.push((module.to_vec(), fs::read_to_string(path).unwrap())),
            _ => all.push((inner, fs::read_to_string(path).unwrap())),
        }
    }
    all
}

/// Checks the folders of a module against a table, which must name all of them.
fn assert_imports_follow(parent: &[String], table: &[(&str, &str)], loose_files: &[&str]) {
    let depth = parent.len();
    for (module, source) in sources(parent) {
        let Some(folder) = module.get(depth).filter(|name| !loose_files.contains(&name.as_str())) else {
            continue;
        };
        let (_, allowed) =
            table.iter().find(|(name, _)| name == folder).unwrap_or_else(|| panic!("{folder} is new"));
        for import in imports(&module, &source).iter().filter(|import| import.starts_with(parent)) {
            let target = &import[depth];
            let is_allowed = target == folder || allowed.split(' ').any(|name| name == target);
            // `web::games` is the list of games that the page's module was started with.
            assert!(
                is_allowed || import == &["web", "games"],
                "{} imports {}",
                module.join("::"),
                import.join("::")
            );
        }
    }
}

#[test]
fn each_layer_imports_only_those_below_it() {
    assert_imports_follow(&[], LAYERS, &["lib", "main", "arcade"]);
}

#[test]
fn no_two_folders_of_web_import_each_other() {
    assert_imports_follow(&["web".to_owned()], WEB_FOLDERS, &[]);
    for (index, (folder, allowed)) in WEB_FOLDERS.iter().enumerate() {
        let is_earlier = |name| WEB_FOLDERS[..index].iter().any(|(other, _)| *other == name);
        assert!(allowed.split_whitespace().all(is_earlier), "{folder}");
    }
}

#[test]
fn only_web_knows_the_browser() {
    for (module, source) in sources(&[]).iter().filter(|(module, _)| module[0] != "web") {
        assert!(
            !["web_sys", "js_sys", "wasm_bindgen"].iter().any(|name| source.contains(name)),
            "{module:?}"
        );
    }
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let module = ["web", "menus", "focus"].map(String::from);
    let source =
        "use super::super::{lab, dom::{Element}};\n// crate::no\nfn f() { crate::app::App::new(super::x) }";
    let found: Vec<String> = imports(&module, source).iter().map(|path| path.join("::")).collect();
    assert_eq!(found, ["web::lab", "web::dom::Element", "app::App::new", "web::menus::x"]);
}
