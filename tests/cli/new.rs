//! `stepcade new` and `publish`. tests/browser/templates.spec.js builds and plays what they make.

use crate::folder::Folder;

fn new(folder: &Folder, path: &str, options: &str) -> String {
    let output = folder.command(&format!("new {options}")).arg(path).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder.read(&format!("{path}/Cargo.toml"))
}

#[test]
fn the_crate_takes_a_name_that_cargo_accepts_from_any_folder() {
    let folder = Folder::new();
    for (path, name) in [
        ("week 9/My Game!", "my-game"),
        ("space_race/", "space_race"),
        ("2048", "game-2048"),
        ("test", "game-test"),
        ("Stepcade", "game-stepcade"),
        ("我的游戏", "my-game"),
    ] {
        let manifest = new(&folder, path, "--engine https://example.com/stepcade.git");
        assert!(manifest.contains(&format!("name = \"{name}\"")), "{path}: {manifest}");
        assert!(manifest.contains("stepcade = { git = \"https://example.com/stepcade.git\" }"));
    }
}

#[test]
fn the_engine_is_a_copy_unless_a_folder_is_named() {
    let folder = Folder::new();
    assert!(new(&folder, "a {name}", "").contains("stepcade = { path = \"engine\" }"));
    assert_eq!(folder.read("a {name}/engine/src/lib.rs"), include_str!("../../src/lib.rs"));
    assert!(folder.read("a {name}/README.md").contains("engine/docs/make-a-game.md"));

    let made = folder.command("new b --engine").arg("a {name}/engine").status().unwrap();
    let engine = serde_json::to_string(&folder.0.join("a {name}/engine")).unwrap();
    assert!(made.success() && folder.read("b/Cargo.toml").contains(&format!("path = {engine}")));
    assert!(!folder.0.join("b/engine").exists());
}

#[test]
fn nothing_is_overwritten_and_a_refusal_leaves_nothing_behind() {
    let folder = Folder::new();
    folder.write("mine/src/main.rs", "my work");
    folder.assert_refused("new mine", "mine is there already");
    folder.assert_refused("new mine/src/main.rs", "is there already");
    folder.assert_refused("new mine/src/main.rs/game", "cannot write");
    assert_eq!(folder.read("mine/src/main.rs"), "my work");

    folder.assert_refused("new game --from pong", "first, platformer, flappy");
    folder.assert_refused("new game --engine mine", "neither a folder with Stepcade's Cargo.toml");
    folder.assert_refused("new game --engine git@example.com:stepcade.git", "ssh://");
    assert!(!folder.0.join("game").exists());
    folder.assert_refused("publish", "cargo run -- publish");

    folder.write("cloned/.git/HEAD", "ref: refs/heads/main");
    assert!(new(&folder, "cloned", "--from Platformer").contains("name = \"cloned\""));
}

#[test]
fn the_first_game_is_about_thirty_lines() {
    let lines = include_str!("../../templates/first/src/main.rs").lines().map(str::trim);
    let code = lines.filter(|line| line.contains(char::is_alphabetic) && !line.starts_with(['/', '#']));
    assert!((25..=35).contains(&code.count()));
}
