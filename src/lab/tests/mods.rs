//! A mod in the lab's tuning tool.

use super::bench::Bench;
use crate::app::{Command, RunCommand};
use crate::lab::{LabCommand, sliders};

const PAGE: &str = "game=planes&seed=7&lab=&home=here";
const MOD: &str = "enemy.scout.health=80\nstage.1.title=Up & away #1+2\n";

fn load(bench: &mut Bench, text: &str) {
    bench.tell(LabCommand::LoadTuning { name: "mine".to_owned(), bytes: Ok(text.into()) });
}

/// Every number, and the lines of the mod.
fn values(bench: &Bench) -> String {
    bench.app.session().values().to_string()
}

#[test]
fn it_outlasts_a_slider_and_goes_into_the_link_and_the_saved_file() {
    let mut bench = Bench::on(PAGE);
    load(&mut bench, &format!("# Mine\nlives = 5\n{MOD}"));
    bench.write("player_speed", "9");
    assert!(values(&bench).contains("lives=5") && values(&bench).ends_with(MOD));

    let link = sliders::as_link(&bench.app).unwrap();
    let (query, fragment) = link.split_once('#').unwrap();
    assert!(query.ends_with("&tuning=player_speed%3D9%3Blives%3D5&lab=1"), "{query}");
    assert_eq!(
        form_urlencoded::parse(fragment.as_bytes()).collect::<Vec<_>>(),
        [("mod".into(), MOD.into()), ("game".into(), "planes".into())]
    );

    let mut other = Bench::on(PAGE);
    load(&mut other, &sliders::as_file(bench.app.session()));
    assert_eq!(values(&other), values(&bench));
}

#[test]
fn a_file_takes_the_place_of_the_last_and_reset_goes_back_to_the_pages_mod() {
    let mut bench = Bench::on(&format!("{PAGE}&mod=enemy.dart.points=1"));
    let at_first = values(&bench);
    load(&mut bench, MOD);
    load(&mut bench, "enemy.mine.points=2");
    assert_eq!(values(&bench), format!("{at_first}enemy.mine.points=2\n"));
    load(&mut bench, "enemy.mine.points=3\nenemy.mine.pionts=4");
    assert!(
        bench.app.overlay().notice().starts_with("mine: line 2: ") && values(&bench).ends_with("points=2\n")
    );
    bench.tell(LabCommand::ResetTuning);
    assert_eq!(values(&bench), at_first);
}

#[test]
fn during_a_run_it_is_said_to_wait_and_clears_a_trial() {
    let mut bench = Bench::on(PAGE);
    bench.tell(LabCommand::ToggleTrial);
    bench.tell_app(Command::Run(RunCommand::Hold));
    load(&mut bench, MOD);
    assert_eq!(bench.lab.tuning_status(), bench.app.text().fill("lab.loaded.in_part", &["mine".to_owned()]));
    assert!(!bench.app.session().setup().is_modded() && bench.lab.trial().is_none());
}
