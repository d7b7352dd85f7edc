//! The market, and what each perk does.

use super::*;

fn gain(run: &mut Run, name: &str) {
    let tuning = tuning_of(run);
    let row = tuning.perks.iter().position(|perk| perk.name == name).unwrap();
    arrange(run).hero.gain(&tuning.perks[row], row);
}

/// The hero has this perk, and faces an enemy that has 100 health and stays where it is.
fn with_perk(perk: &str, name: &str, distance: f64) -> Run {
    let tuning =
        format!("enemy.{name}.health=100;enemy.{name}.speed=0;enemy.{name}.attack=none;knock_back=0");
    let mut run = facing(name, distance, &tuning);
    gain(&mut run, perk);
    run
}

fn land_blows(run: &mut Run, count: u32) {
    let goal = game(run).combo + count;
    while game(run).combo < goal {
        assert!(run.ticks() < 2000);
        attack(run, PUNCH);
    }
}

#[test]
fn a_punch_at_a_stall_buys_its_perk_once_if_the_coins_are_enough() {
    let mut run = start("arcade", "coins=1", 1);
    until(&mut run, Input::hold(Button::Right), |run| game(run).market.stall_at(hero(run)).is_some());
    let stall = game(&run).market.stalls[0].clone();
    let price = stall.perk.price;
    for (coins, left, owns) in [(price - 1, price - 1, false), (price + 3, 3, true), (price, price, true)] {
        arrange(&mut run).hero.coins = coins;
        attack(&mut run, PUNCH);
        idle(&mut run, 30);
        assert_eq!((hero(&run).coins, hero(&run).perks.owns(stall.row)), (left, owns));
    }
}

#[test]
fn no_perk_is_offered_again_until_all_have_been() {
    let (tuning, mut market, mut random) = (built_in(), Market::default(), stepcade::Random::new(1));
    let mut rows = Vec::new();
    for _ in 0..3 {
        market.set_up(Vec2::ZERO, 4, &tuning, &mut random);
        rows.extend(market.stalls.iter().map(|stall| stall.row));
    }
    assert!(rows.len() == 12 && !rows[8..10].contains(&rows[10]) && !rows[8..11].contains(&rows[11]));
    rows[..10].sort();
    assert_eq!(rows[..10], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

#[test]
fn the_big_heart_adds_two_hearts_and_the_daredevil_trades_two_for_points() {
    let mut run = facing("frog", 60.0, "enemy.frog.health=1");
    arrange(&mut run).hero.health = 1;
    gain(&mut run, "big-heart");
    assert_eq!((hero(&run).health, hero(&run).full_health), (7, 7));
    gain(&mut run, "dare");
    attack(&mut run, PUNCH);
    assert_eq!((hero(&run).health, hero(&run).full_health, run.score()), (5, 5, 150));
}

#[test]
fn the_long_arm_reaches_further() {
    let healths = ["wings", "long-arm"].map(|perk| {
        let mut run = with_perk(perk, "frog", 130.0);
        attack(&mut run, PUNCH);
        enemy(&run).health
    });
    assert_eq!(healths, [100, 99]);
}

#[test]
fn wings_give_one_more_jump_for_each_landing() {
    let mut run = with_perk("wings", "frog", 400.0);
    for _ in 0..2 {
        let jumps = [(); 3].map(|()| {
            run.tick(Input::press(JUMP));
            let has_jumped = deeds(&run).contains(&"jump");
            idle(&mut run, 8);
            has_jumped
        });
        assert_eq!(jumps, [true, true, false]);
        idle(&mut run, 60);
    }
}

#[test]
fn boots_stomp_on_spikes_for_three() {
    let mut run = with_perk("boots", "cactus", 200.0);
    drop_on_enemy(&mut run);
    assert_eq!((hero(&run).health, enemy(&run).health), (5, 97));
}

#[test]
fn the_basket_gives_a_melon_for_6_blows_and_the_tea_a_heart_for_20() {
    let mut run = with_perk("basket", "frog", 60.0);
    gain(&mut run, "tea");
    arrange(&mut run).hero.health = 1;
    let gains = [5, 1, 13, 1].map(|blows| {
        land_blows(&mut run, blows);
        (hero(&run).ammo, hero(&run).health)
    });
    assert_eq!(gains, [(3, 1), (4, 1), (6, 1), (6, 2)]);
}

#[test]
fn the_mirror_triples_a_parried_shot() {
    let mut run = facing("athlete", 300.0, "enemy.athlete.health=100");
    gain(&mut run, "mirror");
    parry_the_ball(&mut run);
    assert_eq!(enemy(&run).health, 91);
}

#[test]
fn the_dragon_fist_takes_the_uppercut_through_a_shield() {
    let mut run = with_perk("dragon", "knight", 70.0);
    land_blows(&mut run, 1);
    assert_eq!((hero(&run).attack, enemy(&run).health), (hero::Attack::Uppercut, 97));
}

#[test]
fn a_bubble_takes_one_hit_and_is_back_after_15_defeats() {
    let mut run = with_perk("bubble", "cactus", 20.0);
    idle(&mut run, 2);
    assert!(hero(&run).health == 5 && hero(&run).safety > 0);
    let defeats = (1..99).find(|_| {
        arrange(&mut run).hero.profit_from_defeat(&mut Cues::default());
        hero(&run).perks.has_bubble()
    });
    assert_eq!(defeats, Some(15));
}
