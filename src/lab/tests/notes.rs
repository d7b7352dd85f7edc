use super::bench::Bench;
use crate::app::{Command, RunCommand};
use crate::engine::draw::Draw;
use crate::engine::{Button, Color, Input, Scene, vec2};
use crate::lab::notes::Note;

/// Watches three ticks, of which the first and the last have a note.
fn watching(query: &str) -> Bench {
    let mut timeline = super::classic().record(7);
    for (note, input) in
        [("up\n@point 30 40 red", Input::press(Button::Primary)), ("", Input::NONE), ("last", Input::NONE)]
    {
        timeline.note(note);
        timeline.record(input);
    }
    let mut bench = Bench::on(query);
    bench.tell_app(Command::Run(RunCommand::LoadReplay(timeline.to_replay().to_text())));
    bench
}

fn has_red_point(bench: &mut Bench) -> bool {
    let mut scene = Scene::default();
    bench.lab.draw(&bench.app, &mut scene);
    let is_it = |draw: &Draw| matches!(*draw, Draw::Circle { center, color: Color::CORAL, .. } if center == vec2(30.0, 40.0));
    scene.list.iter().any(is_it)
}

#[test]
fn each_tick_shows_its_own_note_and_the_end_shows_the_last() {
    let mut bench = watching("game=flappy&lab=timeline");
    let mut seen = Vec::new();
    for tick in [0, 1, 2, 3] {
        bench.tell_app(Command::Run(RunCommand::Seek(tick)));
        let note = Note::in_view(bench.app.session().timeline()).unwrap();
        let said = format!("{} {:?} {}", note.tick, note.answer.as_ref().unwrap(), note.words());
        seen.push((said, has_red_point(&mut bench)));
    }
    let expected =
        [("0 [\"primary\"] up", true), ("1 [] ", false), ("2 [] last", false), ("2 [] last", false)];
    assert_eq!(seen, expected.map(|(said, is_marked)| (said.to_owned(), is_marked)));
}

#[test]
fn without_the_lab_no_mark_is_drawn_and_without_notes_there_is_no_box() {
    assert!(!has_red_point(&mut watching("game=flappy")));
    assert!(Note::in_view(Bench::new().app.session().timeline()).is_none());
}
