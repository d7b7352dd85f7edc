mod notes;
mod parts;

use std::cell::Cell;

use proptest::collection::vec;

use super::*;
use crate::engine::Tunable;
use crate::sim::Timeline;
use crate::testing::all_games;
use crate::testing::samples::*;
use crate::testing::{check, defaults_of};

fn read(text: &str) -> Result<Replay, String> {
    Replay::from_text(text, all_games()).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let message = read(text).err().expect("it was read");
    assert!(message.contains(cause), "{message}");
}

/// The bot's run, with a change of tuning on the way.
fn sample(setup: Setup, ticks: u32) -> Replay {
    let mut timeline = Timeline::new(setup);
    play_until(&mut timeline, 20);
    retune_a_little(&mut timeline);
    play_until(&mut timeline, ticks);
    Replay { name: "王小明".to_owned(), assists: Assists::BOT, ..timeline.to_replay() }
}

fn flappy() -> Replay {
    sample(every_preset(7).remove(0), 600)
}

#[test]
fn every_game_comes_back_from_text_as_it_was_played() {
    for setup in every_preset(u32::MAX) {
        let written = sample(setup, 1200);
        let text = written.to_text();
        assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        let replay = read(&text).unwrap();
        assert_eq!((&replay.recording, &replay.retunes), (&written.recording, &written.retunes));
        assert_eq!(
            (replay.name.as_str(), replay.assists, replay.setup.seed),
            ("王小明", Assists::BOT, u32::MAX)
        );
        assert!(!replay.starts_tuned && replay.is_tuned());
        assert_eq!(replay.play().unwrap().checksum(), written.checksum);
        assert_eq!(replay.to_text(), text);
    }
}

#[test]
fn any_inputs_come_back_in_every_game() {
    let setups = every_preset(3);
    check(30, vec((any_input(), 1..6), 0..40), |stretches| {
        for setup in &setups {
            let (mut timeline, mut run) = (Timeline::new(setup.clone()), setup.start(3));
            for &(input, ticks) in &stretches {
                for tick in 0..ticks {
                    let input = if tick % 3 == 2 { input.carried_on() } else { input };
                    timeline.record(input);
                    run.tick(input);
                }
            }
            let replay = read(&timeline.to_replay().to_text()).unwrap();
            assert_eq!(replay.play().unwrap().checksum(), run.checksum());
        }
    });
}

#[test]
fn five_minutes_of_flappy_fit_in_2000_characters() {
    const FIVE_MINUTES: u32 = 5 * 60 * TICKS_PER_SECOND;
    let can_last = |setup: &Setup| setup.game.name == "flappy" && setup.preset != "gauntlet";
    for setup in (0..5).flat_map(every_preset).filter(can_last) {
        let mut timeline = Timeline::new(setup);
        play_until(&mut timeline, FIVE_MINUTES);
        assert_eq!(timeline.recorded_ticks(), FIVE_MINUTES);
        let replay = Replay { name: "鸟".repeat(LONGEST_NAME), ..timeline.to_replay() };
        let length = replay.to_text().len();
        assert!(length <= 2000, "{}: {length}", replay.setup.preset);
    }
}

#[test]
fn it_is_read_as_students_save_and_paste_it() {
    let text = flappy().to_text();
    let lines: Vec<&str> = text.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect();
    let link = format!("https://school.example/stepcade-2026-03-01/?lang=en#replay={text}");
    for saved in [
        format!("\u{feff}{text}\r\n\r\n"),
        format!("  \"{text}\","),
        format!("老师好，这是我的作业：“{text}”。谢谢"),
        format!("Here is stepcade-2026-03-01.replay\n\n{text}\nthanks\nSent from my phone"),
        format!("```\n{text}\n```"),
        format!("S{}", &text[1..]),
        format!("[{}…]({link})", &text[..40]),
        format!("[{link}]({link})"),
        link.replace('#', "%23").replace('=', "%3D"),
        link.clone(),
        text.replace('_', "\\_"),
        lines.join("\r\n"),
        lines.join("\n> "),
        lines.join("=\r\n"),
        lines.join("\u{200b}"),
    ] {
        assert_eq!(read(&saved).map(|replay| replay.to_text()).as_ref(), Ok(&text), "{saved}");
    }
    let after_a_note_in_gbk = [b"\xd7\xf7\xd2\xb5\xa3\xba", text.as_bytes()].concat();
    assert!(Replay::from_text(&String::from_utf8_lossy(&after_a_note_in_gbk), all_games()).is_ok());
}

#[test]
fn what_is_not_one_replay_is_refused_with_the_cause() {
    let text = flappy().to_text();
    assert_refused("", "not a replay");
    assert_refused("My score was 42, see stepcade-2026-03-01.replay", "not a replay");
    assert_refused(&text.chars().flat_map(|c| [c, '\0']).collect::<String>(), "UTF-8");
    assert_refused(&format!("{text}\n{}", Replay { name: "Bo".into(), ..flappy() }.to_text()), "several");
}

#[test]
fn it_is_known_to_be_cut_short_wherever_it_ends() {
    let text = flappy().to_text();
    let payload = text.splitn(4, '-').last().unwrap().len();
    for kept in 0..payload {
        let cut = &text[..text.len() - payload + kept];
        assert_refused(&format!("{cut}\n"), &format!("cut short: it has {kept} of its {payload}"));
    }
}

#[test]
fn any_changed_character_is_noticed() {
    let text = flappy().to_text();
    for at in text.len() - text.splitn(4, '-').last().unwrap().len()..text.len() {
        let other = if text.as_bytes()[at] == b'A' { "B" } else { "A" };
        assert_refused(&[&text[..at], other, &text[at + 1..]].concat(), "altered");
    }
}

#[test]
fn a_well_formed_replay_must_still_end_as_it_says() {
    let honest = flappy();
    let mut shortened = honest.clone();
    shortened.recording.truncate(500);
    let reseeded = Replay { setup: Setup { seed: 8, ..honest.setup.clone() }, ..honest.clone() };
    let untuned = Replay { retunes: Vec::new(), ..honest.clone() };
    for forged in [shortened, reseeded, untuned, Replay { checksum: 1, ..honest }] {
        let error = read(&forged.to_text()).unwrap().play().err().unwrap();
        assert!(error.to_string().contains("does not end as it says"));
    }
}

#[test]
fn the_limits_are_kept() {
    let text = flappy().to_text();
    let padded = text.clone() + &" ".repeat(LARGEST_TEXT - text.len());
    assert!(read(&padded).is_ok());
    assert_refused(&(padded + " "), "limit of 4 MiB");

    let lasting = |ticks| Replay { recording: Recording::decode(&[], ticks).unwrap(), ..flappy() }.to_text();
    assert!(read(&lasting(LONGEST_RUN)).is_ok());
    assert_refused(&lasting(LONGEST_RUN + 1), "limit of 6 hours");

    assert_refused(&Replay { name: "鸟".repeat(33), ..flappy() }.to_text(), "at most 32 characters");
    let mut replay = flappy();
    replay.setup.preset = "x".repeat(1000);
    assert_refused(&replay.to_text(), "altered");
}

#[test]
fn one_from_a_newer_release_says_so() {
    assert_refused(&flappy().to_text().replacen("stepcade-1-", "stepcade-3-", 1), "newer release");
    assert_refused(&Replay { assists: Assists(16), ..flappy() }.to_text(), "newer release");

    let mut later_rules = flappy();
    later_rules.setup.game = later_rules.setup.game.in_a_later_release();
    assert_refused(&later_rules.to_text(), "newer release");

    static LATER_KEYS: [Tunable; 1] = [Tunable::bool("wind", "", true)];
    let mut later_key = flappy();
    later_key.setup.values = defaults_of(&LATER_KEYS);
    assert_refused(&later_key.to_text(), "newer release of Stepcade: it has the unknown key \"wind\"");
}

#[test]
fn a_key_that_came_later_gets_its_default_and_not_the_presets_value() {
    for setup in every_preset(1) {
        let tunables = setup.game.tunables;
        let (first, value) = setup.values.iter().next().unwrap();
        let mut old = Replay::begin(setup).0;
        old.setup.values = defaults_of(&tunables[..1]).with_number(first.name, value).unwrap();
        let expected = defaults_of(tunables).with_number(first.name, value).unwrap();
        assert_eq!(read(&old.to_text()).unwrap().setup.values.numbers(), expected.numbers());
    }
}

#[test]
fn damaged_text_is_refused_or_is_still_the_same_replay() {
    let text = flappy().to_text();
    check(3000, edits(), |edits| {
        if let Ok(replay) =
            Replay::from_text(&String::from_utf8_lossy(&damage(text.as_bytes(), &edits)), all_games())
        {
            assert_eq!(replay.to_text(), text);
        }
    });
}

#[test]
fn damaged_bytes_under_a_right_sum_are_refused_or_played_without_a_panic() {
    for setup in every_preset(5) {
        let bytes = format::encode(&sample(setup, 120)).unwrap();
        let played = Cell::new(0);
        check(1000, edits(), |edits| {
            let Ok(replay) = read(&envelope::wrap(1, damage(&bytes, &edits))) else { return };
            assert_eq!(read(&replay.to_text()).unwrap().recording, replay.recording);
            let mut run = replay.setup.start(replay.setup.seed);
            while run.ticks() < 120 && replay.advance(&mut run) {}
            played.set(played.get() + 1);
        });
        assert!(played.get() > 0, "no case got as far as the game");
    }
}
