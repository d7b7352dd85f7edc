use super::*;
use crate::engine::Mission;

#[test]
fn arcade_awards_a_better_medal_at_each_doubling() {
    let mut run = start("arcade", "", 1);
    let medals = [19, 20, 40, 159, 160, 999].map(|score| {
        run.game_mut::<Flappy>().score = score;
        run.game.award().map_or("", |(_, name)| name)
    });
    assert_eq!(
        medals,
        ["", "medal.bronze", "medal.silver", "medal.gold", "medal.platinum", "medal.platinum"]
    );
}

#[test]
fn the_bot_does_the_deed_of_every_mission_and_prompt() {
    let (mut run, mut done) = (start("arcade", "", 1), Vec::new());
    while flappy(&run).passed < 300 {
        assert_goes_on(&run);
        play(&mut run, 1);
        done.extend(deeds(&run));
    }
    // The score needs no deed, and the bot flies too well to bounce.
    let missions = Flappy::MISSIONS.iter().filter(|mission| !["score", "bounce"].contains(&mission.deed));
    for Mission { deed, amount, .. } in missions {
        let highest = done.iter().filter(|(name, _)| name == deed).filter_map(|&(_, level)| level).max();
        assert!(highest.unwrap_or(times(deed, &done) as u32) >= *amount, "{deed}");
    }
    assert!(Flappy::TUTORIAL.iter().all(|prompt| times(prompt.deed, &done) >= prompt.times as usize));
}

#[test]
fn a_close_shave_is_within_ten_pixels_of_a_hard_end() {
    // The part of the bird that can be hit reaches down to 342, and a gap is 150 high.
    for (lines, shaves) in [("y = 276", 1), ("y = 277", 0), ("y = 276\npipe.1.tower = mushroom", 0)] {
        let done = drift_to_the_end(&mut floating_through(&format!("pipe.1.{lines}")));
        assert_eq!((times("tower", &done), times("shave", &done)), (1, shaves), "{lines}");
    }
}

#[test]
fn a_glide_is_a_gap_with_no_flap_in_it() {
    for (flap_at, glides) in [(5, 2), (30, 1)] {
        let mut run = floating_through("jump_force = 0\npipe.1.y = 328\npipe.2.y = 328");
        idle(&mut run, flap_at);
        run.tick(Input::press(FLAP));
        assert_eq!(times("glide", &drift_to_the_end(&mut run)), glides);
    }
}

#[test]
fn a_row_of_towers_is_one_deed() {
    let mut run = modded("flappy", "tower.clear = true\ntower.row.count = 3\ntower_chance = 1").start(1);
    let mut passed_at_deed = Vec::new();
    while flappy(&run).passed < 7 {
        assert_goes_on(&run);
        play(&mut run, 1);
        passed_at_deed.extend(deeds(&run).filter(|&(name, _)| name == "row").map(|_| flappy(&run).passed));
    }
    assert_eq!(passed_at_deed, [3, 6]);
}
