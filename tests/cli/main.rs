//! The `stepcade` command, from the outside.
#![cfg(not(target_arch = "wasm32"))]

mod agent;
mod folder;
mod grade;
mod grade_programs;
mod grade_rosters;
mod mods;
mod new;
mod run;
mod starters;
mod tuning;
mod verify;

use folder::Folder;

#[test]
fn it_explains_itself() {
    let folder = Folder::new();
    assert_eq!(folder.output("--version", 0), format!("stepcade {}\n", env!("CARGO_PKG_VERSION")));
    assert!(folder.output("--help", 0).contains("Exit status"));
    folder.assert_refused("", "Usage");
    folder.assert_refused("play flappy", "'play'");
    folder.assert_refused("run flappy --tick 5", "--ticks");
}

#[test]
fn the_manual_names_every_option() {
    let (folder, manual) = (Folder::new(), include_str!("../../docs/command.md"));
    for command in ["run", "starter", "tuning", "mod", "verify", "grade", "new", "publish"] {
        let help = folder.output(&format!("{command} --help"), 0);
        for option in help.split_whitespace().filter(|word| word.starts_with("--") && *word != "--help") {
            assert!(manual.contains(&format!("`{option}")), "{option}");
        }
    }
}
