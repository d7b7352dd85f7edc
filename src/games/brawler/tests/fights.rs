use super::hero::Attack;
use super::item::ItemKind;
use super::*;

#[test]
fn an_athlete_kicks_a_football_every_50_ticks_even_while_it_is_hit() {
    let mut run = facing("athlete", 70.0, "");
    let world = arrange(&mut run);
    (world.enemies[0].health, world.hero.safety) = (1000, 1000);
    let mut kicks = Vec::new();
    while run.ticks() < 600 {
        assert_goes_on(&run);
        // With no older ball about, a ball is a kick.
        arrange(&mut run).shots.retain(|shot| shot.kind.name != "football");
        run.tick(if matches!(run.ticks() % 50, 0 | 20) { Input::press(PUNCH) } else { Input::default() });
        if game(&run).shots.iter().any(|shot| shot.kind.name == "football") {
            kicks.push(run.ticks());
        }
    }
    assert!(enemy(&run).health < 980 && kicks.len() > 10);
    assert!(kicks.windows(2).all(|pair| pair[1] - pair[0] == 50), "{kicks:?}");
}

#[test]
fn every_enemy_signals_for_its_whole_warning_before_it_attacks() {
    for kind in built_in().enemy_kinds.iter() {
        let Some(action) = &kind.attack else { continue };
        let mut run = facing(kind.name, 125.0, "");
        until(&mut run, Input::default(), |run| enemy(run).state == State::WindingUp);
        let warned = until(&mut run, Input::default(), |run| enemy(run).state == State::Attacking);
        assert!(warned + 1 == action.warning && warned >= 15, "{}", kind.name);
    }
}

#[test]
fn a_fist_flies_a_short_way_hits_once_and_knocks_back() {
    let mut far = facing("frog", 130.0, "");
    attack(&mut far, PUNCH);
    assert_eq!((enemy(&far).health, game(&far).shots.len()), (3, 0));

    let mut near = facing("frog", 90.0, "");
    let x = enemy(&near).body.rect.x;
    attack(&mut near, PUNCH);
    assert_eq!(enemy(&near).health, 2);
    assert!(enemy(&near).body.rect.x > x + 10.0);
}

#[test]
fn a_click_punches_towards_the_pointer() {
    let mut run = facing("frog", -70.0, "");
    run.tick(Input { aim: Some([20, 300]), ..Input::press(PUNCH) });
    idle(&mut run, 8);
    assert_eq!(enemy(&run).health, 2);
}

#[test]
fn three_quick_punches_end_in_an_uppercut_and_the_combo_pays() {
    let mut run = facing("athlete", 60.0, "");
    let chain = [(); 3].map(|()| {
        attack(&mut run, PUNCH);
        hero(&run).attack
    });
    assert_eq!(chain, [Attack::Jab, Attack::Cross, Attack::Uppercut]);
    assert_eq!((game(&run).combo, run.score()), (3, 500 + 2 * 5));
    idle(&mut run, 150);
    assert_eq!(game(&run).combo, 0);
}

#[test]
fn a_press_during_hit_stop_is_not_lost() {
    let mut run = facing("frog", 60.0, "jump_buffer=0");
    run.tick(Input::press(PUNCH));
    until(&mut run, Input::default(), |run| game(run).hit_stop > 0);
    run.tick(Input::press(JUMP));
    repeat(&mut run, Input::hold(JUMP), 2);
    assert!(hero(&run).body.is_standing);
    run.tick(Input::hold(JUMP));
    assert!(!hero(&run).body.is_standing);
}

#[test]
fn a_shield_stops_a_fist_but_not_a_melon_fire_or_a_counter() {
    let health_after = |prepare: fn(&mut Brawler), button| {
        let mut run = facing("knight", 80.0, "");
        idle(&mut run, 1);
        prepare(arrange(&mut run));
        attack(&mut run, button);
        idle(&mut run, 8);
        enemy(&run).health
    };
    assert_eq!(health_after(|_| (), PUNCH), 4);
    assert_eq!(health_after(|_| (), THROW), 1);
    assert_eq!(health_after(|game| game.hero.power = 99, PUNCH), 1);
    assert_eq!(health_after(|game| game.enemies[0].enter(State::Recovering), PUNCH), 2);
}

#[test]
fn a_punched_football_goes_back_and_hurts_the_athlete() {
    let mut run = facing("athlete", 300.0, "");
    parry_the_ball(&mut run);
    assert_eq!((hero(&run).health, enemy(&run).health), (5, 1));
}

#[test]
fn landing_on_an_enemy_bounces_unless_it_has_spikes() {
    for (name, hearts, health) in [("frog", 5, 2), ("cactus", 4, 4)] {
        let mut run = facing(name, 200.0, "");
        drop_on_enemy(&mut run);
        assert_eq!((hero(&run).health, enemy(&run).health), (hearts, health), "{name}");
    }
}

#[test]
fn a_defeated_enemy_bowls_over_the_next() {
    let mut run = facing("turnip", 60.0, "");
    arrange(&mut run).enemies[0].health = 1;
    add_enemy(&mut run, "turnip", 400.0);
    attack(&mut run, PUNCH);
    assert_eq!(game(&run).enemies.iter().map(|enemy| enemy.health).collect::<Vec<_>>(), [0, 0]);
}

#[test]
fn a_hit_costs_a_heart_knocks_back_and_leaves_90_safe_ticks() {
    let mut pushed = facing("cactus", 20.0, "");
    idle(&mut pushed, 20);
    assert!(hero(&pushed).health == 4 && hero(&pushed).body.rect.x < 230.0);

    let mut run = facing("cactus", 20.0, "knock_back=0;hit_stop=0;health=3");
    idle(&mut run, 1);
    assert_eq!(until(&mut run, Input::default(), |run| hero(run).health == 1), 90);
    assert_eq!(until(&mut run, Input::default(), Run::is_over), 90);
}

#[test]
fn a_pit_costs_a_heart_and_leaves_the_hero_on_the_far_rim() {
    let mut run = on_map("arcade", "", "00000__");
    until(&mut run, Input::hold(Button::Right), |run| hero(run).health == 4);
    idle(&mut run, 60);
    assert!(hero(&run).body.is_standing && hero(&run).body.rect.x >= 420.0 && hero(&run).health == 4);
}

#[test]
fn items_give_points_health_ammunition_and_a_timed_power() {
    let mut run = on_map("arcade", "", "");
    let world = arrange(&mut run);
    world.hero.health = 2;
    for kind in [ItemKind::Coin, ItemKind::Health, ItemKind::Ammo, ItemKind::Power] {
        world.place_item(kind, world.hero.body.center());
    }
    idle(&mut run, 1);
    assert_eq!((run.score(), hero(&run).health, hero(&run).ammo), (10, 3, 5));
    assert_eq!(until(&mut run, Input::default(), |run| hero(run).power == 0), 480);
}

#[test]
fn a_heart_on_the_tick_of_the_last_hit_comes_too_late() {
    let mut run = facing("turnip", 0.0, "health=1");
    let at = hero(&run).body.center();
    arrange(&mut run).place_item(ItemKind::Health, at);
    idle(&mut run, 1);
    assert!(run.is_over());
}

#[test]
fn with_no_melon_nothing_is_thrown() {
    let mut run = on_map("arcade", "ammo=0", "");
    run.tick(Input::press(THROW));
    assert!(game(&run).shots.is_empty());
}

#[test]
fn an_arena_holds_the_hero_until_its_boss_is_defeated() {
    let mut run = on_map("arcade", "tally=false", "");
    (arrange(&mut run).arena, arrange(&mut run).hero.safety) = (Arena::Ahead(120.0), 1000);
    repeat(&mut run, Input::hold(Button::Right), 300);
    assert_eq!(hero(&run).body.rect.right(), 120.0 + FIELD.x);
    assert!(run.game.entities().iter().any(|thing| thing.kind.starts_with("boss")));
    arrange(&mut run).enemies[0].suffer(1000, Vec2::ZERO);
    repeat(&mut run, Input::hold(Button::Right), 20);
    assert!(hero(&run).body.rect.right() > 120.0 + FIELD.x);
}
