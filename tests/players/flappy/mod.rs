//! Modelled players of Flappy.

mod outlook;
mod person;

use person::{Person, Player, Style};
use stepcade::{Arcade, Setup};

use crate::{on_seeds, quantile};

const NOVICE: Person = Person {
    name: "novice",
    delay: 15,
    noise: 3.5,
    eye: 14.0,
    lapses: 0.02,
    pace: 11,
    style: Style::KeepsToMiddle,
    greed: 0.2,
};
const AVERAGE: Person = Person {
    name: "average",
    delay: 13,
    noise: 2.3,
    eye: 8.0,
    lapses: 0.01,
    pace: 10,
    style: Style::LooksAhead(50),
    greed: 0.4,
};
const EXPERT: Person = Person {
    name: "expert",
    delay: 11,
    noise: 1.3,
    eye: 4.0,
    lapses: 0.002,
    pace: 8,
    style: Style::LooksAhead(70),
    greed: 0.7,
};

#[test]
fn scratch() {
    let var = |name| std::env::var(name).unwrap_or_default();
    let hug =
        |m| Person { name: "hug", style: Style::HugsLip(m), lapses: 0.0, eye: 0.0, greed: 0.0, ..NOVICE };
    let all = [
        NOVICE,
        AVERAGE,
        EXPERT,
        Person { noise: 4.0, ..hug(12.0) },
        hug(20.0),
        hug(30.0),
        Person { name: "plan", style: Style::LooksAhead(50), ..NOVICE },
    ];
    for preset in var("P").split(',') {
        let setup: Setup = Arcade::new()
            .setup("flappy", preset)
            .unwrap()
            .with_rules(var("R").parse().unwrap_or(2))
            .unwrap()
            .tuned(&var("T"))
            .unwrap();
        for person in all.into_iter().take(var("N").parse().unwrap_or(9)) {
            let ends = on_seeds(100, |seed| {
                let (mut run, mut player) = (setup.start(seed), Player::new(person, &setup, seed));
                while !run.is_over() && run.ticks() < 72000 {
                    run.tick(player.input(&run));
                }
                let s = run.state();
                let p = s
                    .entities
                    .iter()
                    .find(|p| p.bounds.right() > s.player.bounds.x - 5.0 && p.kind == "pipe");
                let sig = p.map_or(String::new(), |p| {
                    format!(
                        "w{}{}",
                        p.bounds.w,
                        ["swing", "bite", "wind", "springy"]
                            .iter()
                            .filter(|n| p.number(n).unwrap_or(0.0) != 0.0)
                            .map(|n| *n)
                            .collect::<String>()
                    )
                });
                (run.score(), s.player.number("passed").map_or(run.score(), |p| p as i64), run.ticks(), sig)
            });
            let q = |f: &dyn Fn(&(i64, i64, u32, String)) -> i64| {
                [0.1, 0.5, 0.9, 1.0].map(|s| quantile(ends.iter().map(f), s))
            };
            let mut sigs = std::collections::BTreeMap::new();
            ends.iter().for_each(|e| *sigs.entry(&e.3).or_insert(0) += 1);
            println!(
                "{preset} {:8} zero {} score {:?} passed {:?} secs {:?} 3min {} {sigs:?}",
                person.name,
                ends.iter().filter(|e| e.0 == 0).count(),
                q(&|e| e.0),
                q(&|e| e.1),
                q(&|e| e.2 as i64 / 60),
                ends.iter().filter(|e| e.2 > 11400).count()
            );
        }
    }
}
