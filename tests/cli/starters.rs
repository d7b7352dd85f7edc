//! The starters, and bots that are only a function in a file.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::folder::{Folder, lacks};

const PATIENT: &str = "--agent-timeout 60000 --record run.replay";
const LANGUAGES: [(&str, &str, &str); 3] =
    [("python", "bot.py", "python3"), ("javascript", "bot.js", "node"), ("java", "Bot.java", "java")];

fn starters_play_alike(game: &str) {
    let folder = Folder::new();
    let run = format!("run {game} --seed 3 --ticks 1500");
    let idle = &folder.json(&run, 0)[0];
    let mut results = BTreeSet::new();
    for (language, file, _) in LANGUAGES.into_iter().filter(|(.., program)| !lacks(program)) {
        folder.output(&format!("starter {game} {language} --output {file}"), 0);
        let (status, state, printed) = folder.agent(&format!("{run} {PATIENT}"), file);
        assert!(
            status == 0 && state["score"].as_i64() > idle["score"].as_i64(),
            "{language}: {state} {printed}"
        );
        let notes = folder.notes("run.replay");
        let words: Vec<&str> =
            notes.iter().flat_map(|(_, note)| note.lines()).filter(|line| !line.starts_with('@')).collect();
        assert!(!words.is_empty() && words.len() == printed.lines().count(), "{language}");
        results.insert((state.to_string(), notes.len(), words.len()));
    }
    assert!(results.len() <= 1, "{results:#?}");
}

#[test]
fn flappys_starters_play_alike() {
    starters_play_alike("flappy");
}

#[test]
fn plane_wars_starters_play_alike() {
    starters_play_alike("planes");
}

#[test]
fn brawlers_starters_play_alike() {
    starters_play_alike("brawler");
}

#[test]
fn a_starter_never_overwrites_a_file() {
    let folder = Folder::new();
    folder.write("bot.py", "my work");
    folder.assert_refused("starter flappy python --output bot.py", "is there already");
    folder.assert_refused("starter flappy cobol", "python, javascript, java");
    assert_eq!(folder.read("bot.py"), "my work");
}

#[test]
fn the_manual_and_the_java_starter_have_every_field_of_the_state() {
    let (folder, manual) = (Folder::new(), include_str!("../../docs/state.md"));
    for (game, heading) in [("flappy", "## Flappy"), ("planes", "## Plane War"), ("brawler", "## Brawler")] {
        let (mut run, mut fields) =
            (stepcade::Arcade::new().setup(game, "arcade").unwrap().start(1), BTreeSet::new());
        while run.ticks() < 45_000 && !run.is_over() {
            run.tick(run.bot_input());
            let state = run.state();
            fields.extend(
                state
                    .entities
                    .iter()
                    .chain([&state.player])
                    .flat_map(|it| it.numbers().map(|(name, _)| name)),
            );
        }
        let section = manual.split(heading).nth(1).unwrap().split("\n## ").next().unwrap();
        let common = manual.split("## Flappy").next().unwrap();
        let java = folder.output(&format!("starter {game} java"), 0).to_lowercase();
        let declared = java.split("class player").nth(1).unwrap().split("class state").next().unwrap();
        assert!(fields.len() > 10);
        for field in fields {
            assert!(
                [section, common].iter().any(|text| text.contains(&format!("`{field}`"))),
                "{game}: {field}"
            );
            assert!(
                declared.split([' ', ',', ';']).any(|word| word == field.replace('_', "")),
                "{game}: {field}"
            );
        }
    }
}

#[test]
fn a_bot_file_plays_however_it_was_saved_and_named() {
    let folder = Folder::new();
    let python =
        "print('hello')\ndef bot(state):\n    return ['primary'] if state['player']['y'] > 300 else []\n";
    let script = "function bot(state) {\n  return state.player.y > 300 ? ['primary'] : [];\n}\n";
    folder.write("bot.py", python);
    folder.write("我的 bot's.py", format!("\u{feff}{}", python.replace('\n', "\r\n")));
    folder.write("gbk.py", [b"# \xd0\xa1\xc4\xf1 sys.stdin\n", python.as_bytes()].concat());
    folder.write("more/helper.py", python);
    folder.write("more/bot.py", "import helper\nbot = helper.bot\nif __name__ == '__main__':\n    1 / 0\n");
    folder.write("export.js", format!("\u{feff}export {script}"));
    folder.write("common.js", format!("{script}module.exports = {{ bot }}; // the end"));
    folder.write("package.json", r#"{"type": "module"}"#);

    let run = format!("run flappy --seed 3 {PATIENT}");
    let expected = folder.agent(&run, "bot.py").1;
    assert!(expected["tick"].as_u64() > Some(150));
    let agents = [
        "python3 bot.py",
        "python3 -u 'bot.py'",
        "我的 bot's.py",
        "gbk.py",
        "more/bot.py",
        "export.js",
        "node common.js",
    ];
    for agent in agents.into_iter().filter(|agent| !(agent.ends_with(".js") && lacks("node"))) {
        let (_, state, message) = folder.agent(&run, agent);
        assert_eq!(state, expected, "{agent}: {message}");
    }
}

#[test]
fn a_bot_files_mistake_is_named_with_its_line() {
    let folder = Folder::new();
    let utf16: String = "def bot(state):".chars().flat_map(|sign| [sign, '\0']).collect();
    let cases = [
        (
            "bot.py",
            "def bot(state):\n    print('before')\n    return state['entities'][0]",
            "before\nbot.py: line 3: IndexError",
        ),
        ("bot.py", "def bot(state):\n    x = 1；\n", "line 2: SyntaxError: invalid character '；'"),
        ("bot.py", "def bot(state):\n    pass", "bot returned None"),
        ("bot.py", "def bot(state):\n    return ['left right']", "'left right' is not a button"),
        ("bot.py", "def Bot(state):\n    return []", "no function named bot"),
        ("bot.py", "def bot(state):\n    while True:\n        print(1)", "line 3: too much was printed"),
        (
            "bot.py",
            "def bot(state):\n    mark_point(1, 2, 'pink')",
            "line 2: ValueError: 'pink' is not a colour",
        ),
        ("bot.py", &utf16, "save it as plain text in UTF-8"),
        ("bot.js", "function bot(state) {\n  return [state.entities[0].x];\n}", "bot.js: line 2: TypeError"),
        ("bot.js", "function bot(state) {\n  return []；\n}", "line 2: SyntaxError"),
        ("bot.js", "const bot = () => 'primary';", "bot returned \"primary\""),
        ("bot.js", "function bot() {\n  for (;;) console.log(1);\n}", "line 2: too much was printed"),
        ("bot.js", "function bot() {\n  markLine(1, 2);\n}", "line 2: TypeError: a line takes 4 numbers"),
    ];
    for (file, source, cause) in
        cases.into_iter().filter(|(file, ..)| !(file.ends_with(".js") && lacks("node")))
    {
        folder.write(file, source);
        let (status, _, message) = folder.agent(&format!("run flappy {PATIENT}"), file);
        assert!(
            status == 2 && message.contains(cause) && message.contains("between tick 0"),
            "{source}: {message}"
        );
        assert!(folder.notes("run.replay")[0].1.contains(cause), "{source}");
    }
}

#[test]
fn a_java_bots_exception_names_its_line_and_keeps_what_was_printed() {
    if lacks("java") {
        return;
    }
    let folder = Folder::new();
    let mistake = "System.out.println(\"before\"); Entity first = state.entities.get(0); Player bird";
    folder.write("Bot.java", folder.output("starter flappy java", 0).replacen("Player bird", mistake, 1));
    let (status, _, message) = folder.agent(&format!("run flappy {PATIENT}"), "java Bot.java");
    assert!(
        status == 2 && message.contains("Bot.bot(Bot.java:8)") && message.contains("crashed"),
        "{message}"
    );
    assert!(folder.notes("run.replay")[0].1.starts_with("before\n"));
}

#[test]
fn what_a_bot_prints_shows_before_it_answers() {
    let folder = Folder::new();
    let java = r#"Stepcade.markPoint(1, 2, "red"); System.out.println("about to loop");
        while (!new java.io.File("seen").exists()) {} System.out.print("done"); Player bird"#;
    folder.write("Bot.java", folder.output("starter flappy java", 0).replacen("Player bird", java, 1));
    folder.write(
        "bot.py",
        "import os\ndef bot(state):\n    mark_point(1, 2)\n    print('about to', 'loop')\n    \
         while not os.path.exists('seen'): pass\n    print('done', end='')\n    return []",
    );
    folder.write(
        "bot.js",
        "function bot() { markPoint(1, 2); console.log('about to', 'loop');\n\
         while (!process.mainModule.require('fs').existsSync('seen')); console.log('done'); return []; }",
    );
    for (_, file, _) in LANGUAGES.into_iter().filter(|(.., program)| !lacks(program)) {
        let mut command = folder.command(&format!("run flappy --ticks 1 {PATIENT} --agent {file}"));
        let mut command = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(command.stderr.take().unwrap()).lines().map(Result::unwrap);
        assert_eq!(lines.next().unwrap(), "about to loop", "{file}");
        // Only this ends the bot's loop.
        folder.write("seen", "");
        assert_eq!(lines.collect::<Vec<_>>(), ["done"], "{file}");
        assert!(command.wait().unwrap().success(), "{file}");
        assert!(folder.notes("run.replay")[0].1.contains("about to loop\ndone"), "{file}");
        std::fs::remove_file(folder.0.join("seen")).unwrap();
    }
}

#[test]
fn a_java_bots_wrong_answer_is_explained_as_what_it_returned() {
    if lacks("java") {
        return;
    }
    let folder = Folder::new();
    let starter = folder.output("starter flappy java", 0);
    for (answer, cause) in [
        (r#"List.of("jump")"#, "\"jump\" is not a button; choose from left, right, up, down, primary,"),
        ("null", "bot returned null, but it must always return a list of buttons"),
    ] {
        let good = r#"List.of("+Primary", "left", "x=1", "y=2")"#;
        let line = format!("return state.tick == 0 ? {good} : {answer};");
        folder.write("Bot.java", starter.replacen("return List.of();", &line, 1));
        let (status, _, message) = folder.agent(&format!("run flappy {PATIENT}"), "Bot.java");
        assert!(status == 2 && message.starts_with(cause) && message.contains("between tick 1"), "{message}");
        assert!(!message.contains("System.err") && !message.contains("Exception"), "{message}");
        assert!(folder.notes("run.replay")[1].1.contains(cause), "{answer}");
    }
}
