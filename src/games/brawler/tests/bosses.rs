//! Each boss has a guard of its own, and a weakness that gets past it.

use super::*;

fn is_dazed(run: &Run) -> bool {
    enemy(run).state == State::Dazed
}

/// What a punch from the front takes from the boss.
fn punch_takes(run: &mut Run) -> u32 {
    let (boss, health) = (enemy(run).body.rect, enemy(run).health);
    let hero = &mut arrange(run).hero;
    (hero.body.rect.x, hero.facing) = (boss.x - 60.0, 1.0);
    (hero.body.rect.y, hero.body.velocity) = (LOWEST_TOP - hero.body.rect.h, Vec2::ZERO);
    attack(run, PUNCH);
    health - enemy(run).health
}

#[test]
fn the_three_stages_have_bosses_and_tunes_of_their_own() {
    let stages = [1, 2, 3].map(|stage| {
        let tune = game(&start("arcade", &format!("first_stage={stage}"), 1)).music().unwrap().name();
        let run = in_arena(stage, "");
        assert_eq!(game(&run).music().unwrap().name(), "brawler/boss");
        (enemy(&run).kind.name, enemy(&run).health, tune)
    });
    let expected = [
        ("boss-mantis", 100, "brawler/tune"),
        ("boss-vulture", 112, "brawler/canyon"),
        ("boss-bear", 195, "brawler/peaks"),
    ];
    assert_eq!(stages, expected);
    assert_eq!(enemy(&in_arena(1, "boss_health=0.6")).health, 60);
}

#[test]
fn the_mantis_parries_until_it_is_stomped_and_then_attacks_before_it_can_be_dazed_again() {
    let mut run = in_arena(1, "");
    idle(&mut run, 15);
    assert_eq!(punch_takes(&mut run), 0);
    drop_on_enemy(&mut run);
    assert!(is_dazed(&run));
    idle(&mut run, 20);
    assert_eq!(punch_takes(&mut run), 2);
    until(&mut run, Input::default(), |run| !is_dazed(run));
    drop_on_enemy(&mut run);
    assert!(enemy(&run).since_hit < 10 && !is_dazed(&run));
}

#[test]
fn a_bomb_that_is_punched_back_brings_the_vulture_down() {
    let mut run = in_arena(2, "");
    until(&mut run, Input::default(), |run| {
        game(run)
            .shots
            .first()
            .is_some_and(|bomb| (bomb.body.center() - hero(run).body.center()).length() < 70.0)
    });
    assert!(enemy(&run).body.rect.bottom() < hero(&run).body.rect.y - 40.0, "out of reach");
    run.tick(Input::press(PUNCH));
    until(&mut run, Input::default(), |run| is_dazed(run) && enemy(run).body.is_standing);
    assert_eq!(enemy(&run).full_health - enemy(&run).health, 4);
}

#[test]
fn the_bears_armour_holds_until_he_meets_a_wall_and_is_gone_at_half_health() {
    let mut run = in_arena(3, "attack.rampage.moves=dash(9, 120)");
    idle(&mut run, 15);
    assert_eq!(punch_takes(&mut run), 0);
    until(&mut run, Input::default(), is_dazed);
    assert_eq!(enemy(&run).body.rect.x, 0.0);
    arrange(&mut run).enemies[0].body.rect.x = 400.0;
    idle(&mut run, 20);
    assert_eq!(punch_takes(&mut run), 2);

    arrange(&mut run).enemies[0].health = 98;
    punch_takes(&mut run);
    let bear = enemy(&run);
    assert_eq!((bear.action().unwrap().name, bear.picture().name), ("avalanche", "brawler/bear"));
    assert!(!is_dazed(&run) && punch_takes(&mut run) > 0);
}

#[test]
fn a_rain_falls_on_the_hero_and_leaves_gaps_to_stand_in() {
    let mut run = in_arena(3, "attack.rampage.moves=rain(icicle, 3)");
    until(&mut run, Input::default(), |run| !game(run).shots.is_empty());
    let across = game(&run).shots.iter().map(|shot| shot.body.center().x - hero(&run).body.center().x);
    assert_eq!(across.collect::<Vec<_>>(), [0.0, -130.0, 130.0]);
    for (step, hearts) in [(0.0, 4), (65.0, 5)] {
        let mut run = run.clone();
        arrange(&mut run).hero.safety = 0;
        arrange(&mut run).hero.body.rect.x -= step;
        until(&mut run, Input::default(), |run| game(run).shots.is_empty());
        assert_eq!(hero(&run).health, hearts);
    }
}
