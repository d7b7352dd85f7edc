use super::body::Footing;
use super::item::ItemKind;
use super::*;
use crate::testing::check;

#[test]
fn a_heavier_thing_lands_first_and_one_without_mass_flies_straight() {
    let run = on_map("arcade", "", "");
    let lands_on = |mass| {
        let mut body =
            Body { velocity: vec2(1.0, 0.0), ..Body::new(vec2(100.0, 100.0), vec2(20.0, 20.0), mass) };
        let tick = (1..200).find(|_| {
            body.fall(0.7);
            body.travel(&game(&run).terrain, Footing::FIRM);
            body.is_standing
        });
        (tick, body.rect.bottom())
    };
    assert_eq!([2.0, 1.0, 0.5].map(lands_on), [20, 28, 39].map(|tick| (Some(tick), LOWEST_TOP)));
    assert_eq!(lands_on(0.0), (None, 110.0));
}

#[test]
fn gravity_pulls_enemies_and_dropped_items() {
    let mut run = facing("athlete", 400.0, "");
    arrange(&mut run).enemies[0].body.rect.y -= 200.0;
    arrange(&mut run).drop_item(ItemKind::Coin, vec2(500.0, 100.0));
    idle(&mut run, 80);
    assert_eq!([enemy(&run).body, game(&run).items[0].body].map(|body| body.rect.bottom()), [LOWEST_TOP; 2]);
}

#[test]
fn a_throw_follows_a_parabola_through_the_pointer() {
    for (mass, aim) in [(1.0, [600, 250]), (2.0, [60, 200]), (0.0, [500, 100])] {
        let mut run = on_map("arcade", &format!("throw_mass={mass}"), "");
        run.tick(Input { aim: Some(aim), ..Input::press(THROW) });
        let mut path = Vec::new();
        while let Some(melon) = game(&run).shots.first() {
            assert_goes_on(&run);
            path.push(melon.body.center());
            idle(&mut run, 1);
        }
        for three in path.windows(3) {
            let bend = three[2] - three[1] * 2.0 + three[0];
            assert!((bend - vec2(0.0, 0.7 * mass)).length() < 1e-5);
        }
        assert!(path.iter().any(|&at| (at - vec2(aim[0].into(), aim[1].into())).length() < 0.01));
        assert_eq!(hero(&run).ammo, 2);
    }
}

#[test]
fn a_ledge_is_passed_from_below_stood_on_and_left_by_pressing_down() {
    let mut run = on_map("classic", "", "000===");
    run.tick(Input::press(JUMP));
    until(&mut run, Input::hold(JUMP), |run| hero(run).body.is_standing);
    assert_eq!(hero(&run).body.rect.bottom(), LOWEST_TOP - 92.0);
    repeat(&mut run, Input::hold(Button::Down), 30);
    assert_eq!(hero(&run).body.rect.bottom(), LOWEST_TOP);
}

#[test]
fn no_speed_tunnels_through_a_wall_a_floor_or_a_ledge_and_nothing_sticks() {
    let run = on_map("arcade", "", "80000===008");
    let terrain = &game(&run).terrain;
    check(2000, (70.0..580.0, -900.0..900.0, 0.0..900.0), |(x, across, down)| {
        let mut body =
            Body { velocity: vec2(across, down), ..Body::new(vec2(x, 250.0), vec2(18.0, 18.0), 1.0) };
        body.travel(terrain, Footing::FIRM);
        assert!(body.rect.x >= 60.0 && body.rect.right() <= 600.0);
        let is_over_ledge = body.rect.right() > 300.0 && body.rect.x < 480.0;
        assert!(body.rect.bottom() <= if is_over_ledge { LOWEST_TOP - 92.0 } else { LOWEST_TOP });

        let away = body.side_of(330.0);
        body.velocity = vec2(away, -1.0);
        assert!(!body.travel(terrain, Footing::FIRM));
        assert_eq!(body.step, vec2(away, -1.0));
    });
}

#[test]
fn play_is_the_same_to_the_bit_six_hours_of_running_away() {
    // 6 hours at the top speed of 10 px a tick.
    const COLUMNS: i32 = 216_000;
    let distance = f64::from(COLUMNS) * COLUMN_WIDTH;
    // A fixed course would have other kinds of ground so far away.
    let mut near = start("arcade", "enemies=0;fixed_course=false", 5);
    let mut far = near.clone();
    let moved = arrange(&mut far);
    moved.terrain.first += COLUMNS;
    moved.furthest_column += COLUMNS;
    for x in [&mut moved.hero.body.rect.x, &mut moved.camera.x, &mut moved.camera.back] {
        *x += distance;
    }
    for _ in 0..10_000 {
        let input = near.bot_input();
        near.tick(input);
        far.tick(input);
        assert_eq!(hero(&far).body.rect.moved(vec2(-distance, 0.0)), hero(&near).body.rect);
        assert_eq!(game(&far).camera.x - distance, game(&near).camera.x);
    }
}
