use super::recipe::Recipe;
use super::{SAMPLE_RATE, Synth};
use proptest::prelude::*;
use std::{fs, path::Path};

const SECOND: usize = SAMPLE_RATE as usize;

fn render(recipe: &str) -> Vec<f32> {
    let mut synth = Synth::new(recipe).unwrap();
    let mut samples = vec![0.0; synth.length()];
    assert_eq!(synth.render(&mut samples), samples.len());
    samples
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn cycles(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

/// The first voice's notes, as start, length and key.
fn notes(recipe: &str) -> Vec<(i32, i32, i32)> {
    let recipe = Recipe::parse(recipe).unwrap();
    recipe.tracks[0].notes.iter().map(|note| (note.start, note.length, note.key)).collect()
}

fn keys(recipe: &str) -> Vec<i32> {
    notes(recipe).iter().map(|note| note.2).collect()
}

/// Every file under `assets/sounds` that is, or is not, a tune: its path and its recipe.
fn built_in(tunes: bool) -> Vec<(String, String)> {
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let sounds: Vec<_> = list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sounds"))
        .flat_map(|group| list(&group))
        .filter(|path| path.extension().is_some_and(|extension| extension == "sound"))
        .map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap()))
        .filter(|(name, text)| {
            Recipe::parse(text).unwrap_or_else(|cause| panic!("{name}: {cause}")).loops == tunes
        })
        .collect();
    assert!(!sounds.is_empty());
    sounds
}

#[test]
fn effects_are_audible_do_not_clip_and_start_and_end_without_a_click() {
    for (name, recipe) in built_in(false) {
        let samples = render(&recipe);
        assert!((0.04..0.8).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
        assert!(peak(&samples[..2]) < 0.01, "{name} starts with a click");
        assert!(peak(&samples[samples.len() - SECOND / 200..]) < 0.003, "{name} is cut off");
    }
}

/// A phone's speaker, as four poles of high-pass at 400 Hz.
fn through_a_phone(samples: &[f32]) -> Vec<f32> {
    let tangent = libm::tanf(std::f32::consts::PI * 400.0 / SECOND as f32);
    // These two dampings make a Butterworth filter.
    [1.8478, 0.7654].iter().fold(samples.to_vec(), |samples, damping| {
        let (mut band, mut low) = (0.0, 0.0);
        let high_pass = |sample: f32| {
            let high = (sample - (damping + tangent) * band - low) / (1.0 + tangent * (tangent + damping));
            low += 2.0 * tangent * (band + tangent * high);
            band += 2.0 * tangent * high;
            high
        };
        samples.into_iter().map(high_pass).collect()
    })
}

/// With `--nocapture` it lists every loss.
#[test]
fn a_phones_speaker_loses_little_of_any_sound() {
    let mut too_low = Vec::new();
    for (is_tune, most_lost) in [(false, 4.0), (true, 6.0)] {
        for (name, recipe) in built_in(is_tune) {
            let samples = render(&recipe);
            let lost = 20.0 * libm::log10f(loudness(&samples) / loudness(&through_a_phone(&samples)));
            println!("{lost:4.1} dB of {:.3} {name}", loudness(&samples));
            too_low.extend((lost > most_lost).then_some((name, lost)));
        }
    }
    assert_eq!(too_low, []);
    let through = |note| loudness(&through_a_phone(&render(&format!("sine: {note}---"))));
    assert!((through("g6") / through("g3") - 17.4).abs() < 1.0, "196 Hz loses 25 dB");
}

#[test]
fn tunes_are_equally_loud_do_not_clip_and_loop_without_a_seam() {
    for (name, recipe) in built_in(true) {
        let samples = render(&recipe);
        assert!(peak(&samples) < 0.7, "{name} peaks at {}", peak(&samples));
        assert!((0.05..0.085).contains(&loudness(&samples)), "{name} has loudness {}", loudness(&samples));
        // What leads up to the end must be what leads up to the point it loops back to.
        let loop_start = Synth::new(&recipe).unwrap().loop_start().unwrap();
        let pairs = samples.iter().rev().zip(samples[..loop_start].iter().rev()).take(SECOND / 10);
        let seam: Vec<f32> = pairs.map(|(end, start)| end - start).collect();
        assert!(peak(&seam) < 0.0005, "{name} has a seam of {}", peak(&seam));
    }
}

#[test]
fn every_pitched_wave_is_in_tune() {
    for wave in ["sine", "triangle", "square", "pulse", "saw", "bell"] {
        for (note, hertz) in [("a2", 110), ("a4", 440), ("c6", 1047)] {
            let samples = render(&format!("tempo 30\n{wave}: {note}-"));
            let heard = cycles(&samples[SECOND..2 * SECOND]);
            assert!(heard.abs_diff(hertz) <= 1, "{wave} {note} sounds at {heard} Hz");
        }
    }
}

#[test]
fn a_slide_arrives_at_its_pitch() {
    let samples = render("tempo 30\nsine slide -12: a4-");
    assert!(cycles(&samples[SECOND..2 * SECOND]).abs_diff(220) <= 1);
}

#[test]
fn decay_falls_to_a_tenth_in_its_time() {
    let samples = render("sine volume 100 decay 500: a5---");
    assert!((peak(&samples[SECOND / 2..]) - 0.1).abs() < 0.005);
}

#[test]
fn the_filter_takes_twelve_decibels_an_octave() {
    let through = |note| loudness(&render(&format!("sine filter 220: {note}---")));
    assert!((through("a5") / through("a6") - 4.0).abs() < 0.2);
}

#[test]
fn an_echo_follows_after_three_quarters_of_a_beat() {
    let samples = render("sine echo 50: a4");
    let during = |from: usize, to: usize| peak(&samples[from * SECOND / 1000..to * SECOND / 1000]);
    assert!(during(320, 375) < 0.0001);
    assert!((during(375, 600) / during(0, 250) - 0.5).abs() < 0.03);
}

#[test]
fn an_effect_lasts_for_its_steps_and_its_release() {
    assert_eq!(render("tempo 120\nsine release 500: c4 . e-").len(), SECOND * 3 / 2);
}

#[test]
fn notes_keep_their_octave_and_take_sharps_and_flats() {
    assert_eq!(keys("sine: c c#5 bb b b3 bb x"), [60, 73, 82, 83, 59, 58, 60]);
}

#[test]
fn holds_rests_speed_and_swing_set_the_rhythm() {
    assert_eq!(notes("sine: c-- .- c"), [(0, 750, 60), (1250, 250, 60)]);
    assert_eq!(notes("sine speed 2: c c"), [(0, 125, 60), (125, 125, 60)]);
    assert_eq!(notes("swing 20\nsine: c c c"), [(0, 300, 60), (300, 200, 60), (500, 300, 60)]);
}

#[test]
fn phrases_and_repeats_are_written_out() {
    assert_eq!(
        keys("# A comment: fine\r\nA = c d*2\r\nBoth = A e\r\nsine: Both*2 |"),
        [60, 62, 62, 64].repeat(2)
    );
}

#[test]
fn numbers_follow_the_chords_and_repeat_to_the_end_of_a_loop() {
    assert_eq!(keys("loop\nbar 4\nchords C Am\nsine octave 3: 1 3 5 8"), [60, 64, 67, 72, 57, 60, 64, 69]);
    assert_eq!(keys("chords C\nsine octave 3: 1357"), [60, 64, 55, 58]);
}

#[test]
fn slices_equal_a_whole_render() {
    let recipe = "tempo 400\nsaw echo 40 vibrato 30 sweep -12: c4 e g\nnoise decay 90: x . x";
    for size in [1, 31, 32, 1000] {
        let (mut synth, mut slice, mut joined) = (Synth::new(recipe).unwrap(), vec![0.0; size], Vec::new());
        while let count @ 1.. = synth.render(&mut slice) {
            joined.extend_from_slice(&slice[..count]);
        }
        assert!(joined == render(recipe), "slices of {size}");
    }
}

#[test]
fn a_bad_recipe_gives_the_line_and_the_cause() {
    for (recipe, error) in [
        ("", "there is no voice"),
        ("\nflute: c", "line 2: `flute` is not a wave"),
        ("sine loud 3: c", "line 1: `loud` is not a setting"),
        ("sine volume 101: c", "line 1: volume needs a whole number from 0 to 100, not `101`"),
        ("sine volume: c", "line 1: volume needs a whole number"),
        ("tempo 0", "line 1: tempo needs a whole number from 30 to 2000, not `0`"),
        ("sine c d", "line 1: `sine c d` is not understood"),
        ("sine: c h", "line 1: `h` is not a note"),
        ("sine: c -", "line 1: `-` is not a note"),
        ("sine: 音", "line 1: `音` is not a note"),
        ("sine: c9", "line 1: the octave of `c9` needs"),
        ("sine: .", "line 1: this voice has no notes"),
        ("sine: c*0", "line 1: a repeat needs"),
        ("A = A\nsine: A", "line 2: `A` is not a note or an earlier phrase"),
        ("a = c", "line 1: `a` cannot name a phrase"),
        ("A = c*256\nB = A*256", "line 2: there are more than 4096 notes"),
        ("sine: c---*256", "line 1: the sound lasts more than 120 seconds"),
        ("sine: c*8 | c*7 |", "line 1: the `|` in bar 2 is not at the end of a bar"),
        ("chords C Hm", "line 1: `Hm` is not a chord"),
        ("sine: 1 3", "line 1: notes written as numbers need a `chords` line"),
        ("loop\nsine: c*8\nsaw: c*3", "line 3: this voice's 3 steps do not divide the loop's 8"),
    ] {
        let found = Synth::new(recipe).err().unwrap_or_default();
        assert!(found.starts_with(error), "{recipe}: {found}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn extreme_settings_give_samples_in_range(recipe in concat!(
        "tempo (30|2000)\n(loop\n)?(swing 50\n)?chords Cb B#m\n(sine|square|saw|bell|hiss)",
        "( volume 100| (slide|sweep) -?60| glide 5| filter (50|12000)| vibrato 1200| echo 100| speed 4| decay 1){0,6}",
        ":( cb0| b#8| x-| 1357){1,4}",
    )) {
        let mut samples = [0.0; SECOND / 4];
        // A voice that does not divide the loop is refused, which is as good.
        if let Ok(mut synth) = Synth::new(&recipe) {
            prop_assert!(synth.render(&mut samples) > 0);
            prop_assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
        }
    }
}
