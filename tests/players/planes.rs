//! Modelled players of Plane War.

mod blind;
mod model;

use stepcade::{Arcade, Input, Run, Setup};

use crate::{on_seeds, quantile};
use model::{Lightning, Model, SKILLS, Skill};

fn setups(preset: &str) -> [Setup; 3] {
    let mut setup = Arcade::new().setup("planes", preset).unwrap();
    if let Ok(r) = std::env::var("PL_RULES") {
        setup = setup.with_rules(r.parse().unwrap()).unwrap();
    }
    if let Ok(f) = std::env::var("PL_MOD") {
        setup = setup.modded(std::fs::read(f).unwrap()).unwrap();
    }
    if let Ok(f) = std::env::var("PL_SET") {
        setup = setup.tuned(&f).unwrap();
    }
    [0, 1, 2].map(|craft| setup.clone().tuned(&format!("craft={craft}")).unwrap())
}
fn play(
    setup: &Setup,
    seed: u32,
    mut input: impl FnMut(&Run) -> Input,
) -> (Run, Vec<(u32, u32, String)>, u32) {
    let mut run = setup.start(seed);
    let (mut hits, mut last, mut start, mut stage, mut empty) = (vec![], 0.0, 0, 1, 0);
    while !run.is_over() && run.ticks() < 200_000 {
        run.tick(input(&run));
        if run.ticks() % 30 == 0 || run.is_over() {
            let s = run.state();
            let n = |k| s.player.number(k).unwrap();
            if n("stage") as u32 != stage {
                stage += 1;
                start = run.ticks();
            }
            if !s.entities.iter().any(|t| t.number("health").is_some()) {
                empty += 30;
            }
            let h = n("health") + n("shield");
            if h < last {
                let boss = s.entities.iter().find(|t| t.bounds.w > 160.0);
                hits.push((
                    stage,
                    run.ticks(),
                    boss.map_or(format!("{:03}", (run.ticks() - start) / 600 * 10), |b| {
                        format!("{}{}", b.kind, b.number("health").unwrap() as u32 / 5000)
                    }),
                ));
            }
            last = h;
        }
    }
    (run, hits, empty)
}
#[test]
fn probe() {
    let env = |k, d: &str| std::env::var(k).unwrap_or(d.into());
    for preset in env("PL_P", "arcade").split(',') {
        for who in env("PL_W", "0,1,2,3").split(',') {
            for l in env("PL_L", "d").split(',') {
                for c in env("PL_C", "a").split(',') {
                    let who: usize = who.parse().unwrap();
                    let setups = setups(preset);
                    let r = on_seeds(30, |seed| {
                        let craft = c.parse().unwrap_or(seed % 3);
                        let mut skill: Skill = SKILLS[who.min(2)].1;
                        skill.lightning = match l {
                            "h" => Lightning::Held,
                            "n" => Lightning::Never,
                            "c" => Lightning::Careful,
                            _ => skill.lightning,
                        };
                        let mut m = Model::new(skill, craft, seed);
                        let (run, hits, empty) = play(&setups[craft as usize], seed, |run| {
                            if who == 3 { run.bot_input() } else { m.input(run) }
                        });
                        (
                            run.score(),
                            run.ticks() / 60,
                            run.has_won(),
                            run.state().player.number("stage").unwrap() as u32,
                            hits,
                            empty * 100 / run.ticks(),
                            !run.has_won() && run.state().player.number("health").unwrap() > 0.0,
                        )
                    });
                    let q = [0.1, 0.5, 0.9];
                    println!(
                        "{preset} who{who} l={l} c={c} score {:?}k secs {:?} stage {:?} won {}/{} empty {}% timeouts {}",
                        q.map(|q| quantile(r.iter().map(|x| x.0 / 1000), q)),
                        q.map(|q| quantile(r.iter().map(|x| x.1), q)),
                        [1, 2, 3, 4, 7].map(|s| r.iter().filter(|x| x.3 >= s).count()),
                        r.iter().filter(|x| x.2).count(),
                        r.len(),
                        quantile(r.iter().map(|x| x.5), 0.5),
                        r.iter().filter(|x| x.6).count()
                    );
                    if env("PL_H", "") != "" {
                        let mut m = std::collections::BTreeMap::new();
                        for x in &r {
                            for h in &x.4 {
                                *m.entry((h.0, h.2.clone())).or_insert(0) += 1;
                            }
                        }
                        println!(
                            "   {}",
                            m.iter().map(|((s, w), n)| format!("{s}/{w}:{n}")).collect::<Vec<_>>().join(" ")
                        );
                    }
                }
            }
        }
    }
}
#[test]
fn blindprobe() {
    let setups = setups("arcade");
    let mut all: Vec<_> = on_seeds(3, |seed| {
        let mut v = vec![];
        for s in blind::every_steering() {
            for w in blind::every_use_of_weapons() {
                let mut run = setups[seed as usize % 3].start(seed);
                while !run.is_over() {
                    run.tick(blind::input(s, w, run.ticks()));
                }
                v.push((
                    run.ticks() / 60,
                    run.state().player.number("stage").unwrap() as u32,
                    run.score(),
                    format!("{seed} {s:?} {w:?}"),
                ));
            }
        }
        v
    })
    .into_iter()
    .flatten()
    .collect();
    all.sort();
    println!(
        "{} runs, median {:?}, by stage {:?}",
        all.len(),
        all[all.len() / 2],
        [1, 2, 3].map(|s| all.iter().filter(|x| x.1 == s).count())
    );
    for x in all.iter().rev().take(12) {
        println!("{x:?}");
    }
}
