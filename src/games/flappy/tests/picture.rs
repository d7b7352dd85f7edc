use super::*;
use crate::engine::draw::Draw;
use crate::sim::draw_halfway;
use crate::testing::stamps_of;

/// What is drawn for a player with this best score and this look.
fn drawn(run: &Run, best_score: Option<i64>, look: Option<&'static Sprite>) -> Vec<Draw> {
    let mut scene = Scene::default();
    draw_halfway(run, &mut scene);
    scene.list.clear();
    (scene.best_score, scene.look) = (best_score, look);
    run.game.draw(&mut scene);
    run.game.draw_hud(&mut scene);
    scene.list
}

fn place_of(name: &str, list: &[Draw]) -> Option<Vec2> {
    list.iter().find_map(|draw| match draw {
        Draw::Sprite(stamp) if stamp.sprite.name == name => Some(stamp.at),
        _ => None,
    })
}

fn words(run: &Run) -> Option<String> {
    let mut scene = Scene::default();
    draw_halfway(run, &mut scene);
    scene.list.iter().find_map(|draw| match draw {
        Draw::Text(label) => Some(label.key(&scene).to_owned()),
        _ => None,
    })
}

#[test]
fn the_bird_beats_its_wings_in_eight_frames_and_tilts_with_its_velocity() {
    let mut run = start("classic", "", 1);
    run.tick(Input::press(FLAP));
    let (mut frames, mut tilts) = (Vec::new(), Vec::new());
    for _ in 0..27 {
        let bird = stamps_of("flappy/bird", &run).remove(0);
        frames.push(bird.frame);
        tilts.push(bird.angle);
        idle(&mut run, 1);
    }
    frames.dedup();
    assert_eq!(frames, [0, 1, 2, 3, 4, 5, 6, 7, 0]);
    assert!(tilts.is_sorted() && tilts[0] < 0.0 && tilts[26] > 0.0, "{tilts:?}");
}

#[test]
fn the_ground_scrolls_with_the_pipes_and_only_the_course_projects_have_no_night() {
    for (preset, _) in Flappy::PRESETS {
        let mut run = start(preset, "", 1);
        assert!(stamps_of("flappy/moon", &run).is_empty());
        play_past(&mut run, 22);
        assert_eq!(stamps_of("flappy/moon", &run).len(), usize::from(!["classic", "remix"].contains(preset)));

        let [before, after] = [0, 1].map(|_| {
            play(&mut run, 1);
            stamps_of("flappy/ground", &run)[0].at.x - flappy(&run).course.pipes[0].x
        });
        assert!((after - before).abs() < 1e-6, "{preset}");
    }
}

#[test]
fn the_flag_stands_on_the_pipe_that_brings_the_best_score() {
    // Each pipe has a width of its own to tell it by. With the cherry, they bring the score to 1, 4, 5 and 6.
    let pipes =
        (1..=4).map(|n| format!("pipe.{n}.y = 328\npipe.{n}.width = {}\n", 60 + n)).collect::<String>();
    let course = format!("{pipes}pipe.1.prize = cherry\nprize.cherry.depth = -75");
    for (best, flagged) in [(0, None), (1, Some(1)), (2, Some(2)), (3, Some(2)), (4, Some(2)), (5, Some(3))] {
        let (mut run, mut at_the_bird) = (floating_through(&course), Vec::new());
        while !run.is_over() {
            idle(&mut run, 1);
            let flag = place_of("flappy/flag", &drawn(&run, Some(best), None)).filter(|at| at.x < 130.0);
            let pipes = &flappy(&run).course.pipes;
            let under = flag.and_then(|at| pipes.iter().find(|pipe| pipe.x < at.x && at.x < pipe.right()));
            at_the_bird.extend(under.map(|pipe| pipe.width as u32 - 60));
        }
        at_the_bird.dedup();
        assert_eq!(at_the_bird, Vec::from_iter(flagged), "best {best}");
    }
}

#[test]
fn a_look_sits_on_the_birds_head() {
    let list = drawn(&start("arcade", "", 1), None, Some(&media::CROWN));
    let from_bird = place_of("flappy/look-crown", &list).unwrap() - place_of("flappy/bird", &list).unwrap();
    assert!(from_bird.x.abs() < 10.0 && (-36.0..-18.0).contains(&from_bird.y), "{from_bird:?}");
}

#[test]
fn each_kind_of_tower_and_each_land_is_named_once_and_the_last_after_three_minutes() {
    let (mut run, mut named, mut last_news) = (start("arcade", "", 1), Vec::new(), 0);
    while flappy(&run).passed < 170 {
        assert_goes_on(&run);
        play(&mut run, 10);
        if let Some(key) = words(&run).filter(|key| named.last() != Some(key)) {
            named.push(key);
            last_news = run.ticks();
        }
    }
    let names = named.iter().map(|key| key.split_once('.').unwrap().1).collect::<Vec<_>>().join(" ");
    assert_eq!(names, "mushroom lift stairs desert jaws tunnel fan sea clockwork waterfall snow sky slalom");
    assert!(last_news >= 3 * 60 * 60, "{last_news}");
}

#[test]
fn a_mods_course_names_a_kind_the_first_time_only() {
    let mut run = floating_through(
        "pipe.1.y = 328\npipe.1.tower = jaws\npipe.2.y = 328\npipe.2.tower = jaws\npipe.2.spacing = 600",
    );
    assert_eq!(words(&run).as_deref(), Some("tower.jaws"));
    idle(&mut run, 180);
    assert_eq!((flappy(&run).course.pipes.len(), words(&run)), (1, None));
}

#[test]
fn each_land_has_its_own_ground() {
    let mut run = start("arcade", "land_pipes=2", 1);
    for (land, ground) in
        (0..).zip(["ground", "desert-ground", "sea-ground", "snow-ground", "sky-ground", "ground"])
    {
        play_past(&mut run, 2 * land);
        assert_eq!(stamps_of(&format!("flappy/{ground}"), &run).len(), 1, "{ground}");
    }
}
