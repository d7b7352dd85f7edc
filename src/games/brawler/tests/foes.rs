//! Enemies and ground that each ask for a move of their own.

use super::fixtures::ERUPTION_TICKS;
use super::terrain::Surface;
use super::*;

#[test]
fn the_opening_is_harmless_and_has_all_that_the_tutorial_needs() {
    let mut run = start("arcade", "", 1);
    let mut met = Vec::new();
    while hero(&run).body.rect.x < 23.0 * COLUMN_WIDTH {
        assert_goes_on(&run);
        run.tick(Input::hold(Button::Right));
        if let Some(enemy) =
            game(&run).enemies.iter().find(|enemy| enemy.body.rect.overlaps(hero(&run).body.rect))
        {
            met.push((enemy.kind.name, enemy.body.rect.x));
        }
    }
    met.dedup();
    assert_eq!(met.iter().map(|&(name, _)| name).collect::<Vec<_>>(), ["dummy", "dummy", "dummy", "pitcher"]);
    assert_eq!(hero(&run).health, 5);
}

#[test]
fn only_an_uppercut_gets_under_a_pangolins_scales() {
    let mut run = facing("pangolin", 70.0, "enemy.pangolin.attack=none;knock_back=0");
    let healths = [(); 3].map(|()| {
        attack(&mut run, PUNCH);
        enemy(&run).health
    });
    assert_eq!((healths, enemy(&run).state), ([6, 6, 4], State::Dazed));
}

#[test]
fn a_banana_flies_level_and_comes_back() {
    let mut run = facing("monkey", 250.0, "enemy.monkey.speed=0");
    arrange(&mut run).hero.safety = 1000;
    until(&mut run, Input::default(), |run| !game(run).shots.is_empty());
    let thrown = game(&run).shots[0].body.center();
    idle(&mut run, 59);
    assert!((thrown.x - game(&run).shots[0].body.center().x - 256.6).abs() < 1.0);
    idle(&mut run, 58);
    assert!((game(&run).shots[0].body.center() - thrown).length() < 5.0);
}

#[test]
fn a_lantern_hovers_and_backs_away() {
    let mut run = facing("lantern", 60.0, "enemy.lantern.attack=none");
    idle(&mut run, 400);
    let lantern = enemy(&run).body.center();
    assert!((200.0..=222.0).contains(&(lantern.x - hero(&run).body.center().x)));
    assert_eq!(lantern.y, LOWEST_TOP - 110.0);
}

#[test]
fn tempo_divides_the_warning_and_grows_with_each_stage_of_a_later_round() {
    let mut run = facing("turnip", 100.0, "tempo=2");
    until(&mut run, Input::default(), |run| enemy(run).state == State::WindingUp);
    assert_eq!(until(&mut run, Input::default(), |run| enemy(run).state == State::Attacking) + 1, 32 / 2);
    let endless = tuning_of(&start("endless", "tempo_gain=0.25", 1));
    assert_eq!([0, 2, 3, 4].map(|stage| endless.tempo_in(stage)), [1.0, 1.0, 1.25, 1.5]);
}

/// Level ground, with this surface on all of it.
fn on(surface: Surface) -> Run {
    let mut run = on_map("arcade", "", "");
    arrange(&mut run).terrain.columns.iter_mut().for_each(|column| column.surface = surface);
    run
}

#[test]
fn a_spring_throws_the_hero_up_to_its_gem() {
    let mut run = on(Surface::Spring);
    let gem = hero(&run).body.feet() - vec2(0.0, 255.0);
    arrange(&mut run).place_item(item::ItemKind::Gem, gem);
    idle(&mut run, 1);
    assert_eq!(hero(&run).body.velocity.y, -13.2 * 1.35);
    idle(&mut run, 40);
    assert_eq!((hero(&run).coins, run.score()), (5, 50));
}

#[test]
fn on_ice_it_takes_23_ticks_to_get_up_to_speed() {
    let is_fast = |run: &Run| hero(run).body.velocity.x > 4.59;
    let ticks = [Surface::Plain, Surface::Ice]
        .map(|surface| until(&mut on(surface), Input::hold(Button::Right), is_fast));
    assert_eq!(ticks, [5, 23]);
}

#[test]
fn a_geyser_scalds_only_while_it_erupts_and_enemies_too() {
    let mut run = facing("cactus", 176.0, "enemy.cactus.attack=none");
    for index in [4, 7] {
        arrange(&mut run).terrain.columns[index].surface = Surface::Geyser;
    }
    arrange(&mut run).clock = 100;
    assert!(until(&mut run, Input::default(), |run| hero(run).health == 4) > 90);
    assert_eq!(game(&run).geysers(&tuning_of(&run)).next().unwrap().until_rest, ERUPTION_TICKS);
    until(&mut run, Input::default(), |run| enemy(run).health == 1);
}
