use std::f32::consts::LOG2_E;
use std::path::{Path, PathBuf};

use fearless_simd::dispatch;

use super::answer::Answer;
use super::cells::CellsPass;
use super::flat::{Flat, FlatGradient};
use super::loss::{DETOUR_WEIGHT, POLICY_SHARE, measure};
use super::policy_head::PolicyHeadPass;
use super::samples::Sample;
use super::value::ValuePass;
use super::{Corpus, Schedule, Shard, Trainer, start, swings};
use crate::board::{Grid, Position};
use crate::eval::features::POLICIES;
use crate::eval::model::{HIDDEN, MOTIVES};
use crate::eval::{Evaluator, Kernels, Model, Policy, Swing, WeightFile, Weights, features};
use crate::types::{Color, Rule, Score, Size, StopHandle};

/// Renju, since it alone uses every part of the model.
const RULE: Rule = Rule::Renju;

/// The index of a field's first parameter.
macro_rules! parameter_at {
    ($($field:tt)+) => { std::mem::offset_of!(Model, $($field)+) / size_of::<f32>() };
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/training").join(name)
}

fn shard() -> Shard {
    Shard::read(&fixture("version-1.games")).unwrap()
}

fn corpus() -> Corpus {
    let mut corpus = Corpus::default();
    corpus.add(&shard(), 0.5);
    corpus
}

fn flat(model: &Model) -> Box<Flat> {
    let mut flat: Box<Flat> = bytemuck::zeroed_box();
    flat.is_exact = true;
    flat.set(model);
    flat
}

/// With only its best move to learn, and at the usual weight, as the losses count it.
fn plain(mut sample: Sample) -> Sample {
    sample.answer = sample.answer.map(|answer| Answer { follow_up: None, ..answer });
    sample.follows_detour = false;
    sample
}

#[test]
fn a_choice_is_shared_with_the_movers_next_one_if_that_is_open_to_it() {
    let (corpus, mut shared) = (corpus(), 0);
    for (place, sample) in corpus.training.iter().enumerate() {
        let Some(answer) = sample.answer else { continue };
        let (position, _) = corpus.position(sample);
        let moves = position.moves().1;
        let legal = moves.iter().filter(|&point| !position.is_forbidden(point, position.to_move()));
        assert_eq!(legal.map(|point| answer.target(point)).sum::<f32>(), 1.0);

        let is_two_turns_on = |later: &&Sample| {
            later.follows(sample) && corpus.moves_between(sample, later).len() == 2
        };
        let next = corpus.training[..place].iter().rfind(is_two_turns_on).and_then(|it| it.answer);
        if let (Some(follow_up), Some(next)) = (answer.follow_up, next) {
            assert_eq!(follow_up, next.best);
            assert!((0.1..0.5).contains(&answer.target(follow_up)));
            shared += 1;
        }
    }
    assert!(shared > 20, "{shared}");
}

#[test]
fn a_position_after_a_detour_teaches_the_value_more() {
    let (corpus, flat) = (corpus(), flat(&super::starting_model(1)));
    let after_detour = |sample: &&Sample| sample.follows_detour && !sample.wins_by_fours;
    let sample = *corpus.training.iter().find(after_detour).unwrap();
    let lesson = |sample: Sample| {
        let mut gradient = FlatGradient::zero();
        measure(&flat, &corpus, &[sample], Some(&mut gradient));
        gradient.model.extras.threat_mixes.iter().sum::<f32>()
    };
    assert_eq!(lesson(sample), DETOUR_WEIGHT * lesson(plain(sample)));
    assert_ne!(lesson(sample), 0.0);

    for pair in corpus.training.windows(2).filter(|pair| pair[0].follows(&pair[1])) {
        if let (&[played], Some(answer)) =
            (corpus.moves_between(&pair[1], &pair[0]), pair[1].answer)
        {
            assert_eq!(pair[0].follows_detour, played != answer.best);
        }
    }
}

#[test]
fn drawn_games_teach_values_but_no_moves() {
    let (won, mut drawn, mut shard) = (corpus(), Corpus::default(), shard());
    for record in &mut shard.records {
        record.turns.last_mut().unwrap().score = Score::DRAW;
    }
    drawn.add(&shard, 0.5);
    assert_eq!(drawn.positions(), won.positions());
    assert!(won.training.iter().any(|sample| sample.answer.is_some()));
    assert!(drawn.training.iter().all(|sample| sample.answer.is_none()));
}

#[test]
fn wins_by_fours_teach_moves_but_no_values() {
    let corpus = corpus();
    let won: Vec<_> =
        corpus.training.iter().copied().filter(|sample| sample.wins_by_fours).collect();
    let losses = measure(&flat(&super::starting_model(1)), &corpus, &won, None);
    assert!(losses.positions == 0.0 && losses.choices > 0.0);
}

#[test]
fn a_move_that_wins_against_the_estimate_teaches_the_policy_most() {
    let (corpus, flat) = (corpus(), Flat::new(&WeightFile::embedded(RULE, Size::STANDARD).model));
    let is_level = |sample: &&Sample| sample.answer.is_some() && (0.4..0.6).contains(&sample.value);
    let level = *corpus.training.iter().find(is_level).unwrap();
    let lesson = |score: Score| {
        let (mut sample, mut gradient) = (level, FlatGradient::zero());
        sample.value = score.win_probability();
        measure(&flat, &corpus, &[sample], Some(&mut gradient));
        let gradient = FlatGradient::gather(&mut [gradient]);
        let slopes = &gradient.parameters()[parameter_at!(policy_head)..parameter_at!(swing_head)];
        slopes.iter().map(|slope| slope.abs()).sum::<f32>()
    };
    let [won, worse, hopeless] =
        [Score::win_in(21), Score::estimate(-300), Score::estimate(-2000)].map(lesson);
    assert!(won > 10.0 * worse && worse > 1.5 * hopeless, "{won}, {worse}, {hopeless}");
    assert!(hopeless > 0.0);
}

#[test]
fn gradients_match_finite_differences() {
    const NUDGE: f32 = 1e-3;
    let (corpus, mut model) = (corpus(), start::completed(super::starting_model(1), 1));
    let alternating = std::array::from_fn(|i| if i % 2 == 0 { 0.3 } else { -0.2 });
    (model.network.output, model.network.second_output) = (alternating, alternating);
    model.policy_head.output.fill(std::array::from_fn(|i| alternating[i]));
    model.network.lifts[..2].copy_from_slice(&[0.9, 0.3]);
    model
        .policy_head
        .outlook
        .as_flattened_mut()
        .fill(std::array::from_fn(|i| alternating[i] / 4.0));
    let with_choice = corpus
        .training
        .iter()
        .copied()
        .filter(|sample| sample.answer.is_some() && !sample.wins_by_fours);
    let samples: Vec<_> = with_choice.step_by(11).take(8).map(plain).collect();
    let mut gradient = FlatGradient::zero();
    measure(&flat(&model), &corpus, &samples, Some(&mut gradient));
    let gradient = FlatGradient::gather(&mut [gradient]);

    let (slopes, head) = (gradient.parameters(), parameter_at!(policy_head));
    let mut tried = steepest(&slopes[..parameter_at!(swing_head)]);
    tried.extend((0..3).map(|lift| parameter_at!(network.lifts) + lift));
    assert!(tried.iter().filter(|&&index| index < head).count() > 60);
    assert!(tried.iter().filter(|&&index| index >= head).count() > 20);

    for index in tried {
        let original = model.parameters()[index];
        let [above, here, below] = [NUDGE, 0.0, -NUDGE].map(|nudge| {
            model.parameters_mut()[index] = original + nudge;
            let losses = measure(&flat(&model), &corpus, &samples, None);
            if index < parameter_at!(network) {
                losses.value + losses.maps
            } else if index < head {
                losses.value + f64::from(POLICY_SHARE) * losses.policy
            } else {
                losses.policy
            }
        });
        model.parameters_mut()[index] = original;
        // The two sides differ where a nudge crosses a rectifier's corner.
        let [right, left] = [above - here, here - below].map(|rise| rise as f32 / NUDGE);
        let (derived, tolerance) = (slopes[index], 0.01 + 0.05 * slopes[index].abs());
        let close = (left.min(right) - tolerance..=left.max(right) + tolerance).contains(&derived);
        assert!(close, "parameter {index}: {left} to {right} by difference, {derived} derived");
    }
}

/// The steepest of each stretch of parameters, so that every table and layer is tried.
fn steepest(slopes: &[f32]) -> Vec<usize> {
    let small_fields = [
        parameter_at!(network.hidden_bias) + HIDDEN,
        parameter_at!(network.output),
        parameter_at!(network.second_bias),
        parameter_at!(network.second_output),
        parameter_at!(policy_head.hidden_bias) + POLICIES * MOTIVES,
        parameter_at!(policy_head.output),
    ];
    let stretches =
        (0..slopes.len()).step_by(256).map(|start| start..slopes.len().min(start + 256));
    let stretches = stretches.chain(small_fields.map(|start| start..start + 32));
    let steepness = |index: usize| slopes[index].abs();
    stretches
        .filter_map(|stretch| stretch.max_by(|&a, &b| steepness(a).total_cmp(&steepness(b))))
        .filter(|&index| steepness(index) > 0.02)
        .collect()
}

#[test]
fn a_run_teaches_what_its_positions_would_one_by_one() {
    let (corpus, flat) = (corpus(), Flat::new(&WeightFile::embedded(RULE, Size::STANDARD).model));
    let learn = |run: usize| {
        let mut gradient = FlatGradient::zero();
        let losses = corpus.training.chunks(run);
        let losses = losses.map(|samples| measure(&flat, &corpus, samples, Some(&mut gradient)));
        let loss: f64 = losses.map(|losses| losses.value + losses.policy).sum();
        (loss, FlatGradient::gather(&mut [gradient]))
    };
    let ((loss, gradient), (single_loss, single_gradient)) = (learn(100), learn(1));
    assert!((loss - single_loss).abs() < 0.01, "{loss} against {single_loss}");
    for (slope, single) in gradient.parameters().iter().zip(single_gradient.parameters()) {
        assert!((slope - single).abs() <= 0.01 + 0.01 * single.abs(), "{slope} against {single}");
    }
}

#[test]
fn a_position_set_up_at_once_is_the_one_that_its_moves_make() {
    let shard = shard();
    let empty = Position::new(&Grid::new(RULE, shard.header.size), Color::Black, [None; 2]);
    for record in &shard.records {
        let (moves, mut made) = (record.moves().collect::<Vec<_>>(), empty.clone());
        for (ply, &point) in moves.iter().enumerate() {
            made.make(point);
            let mut set_up = empty.clone();
            set_up.set_up(&moves[..=ply]);
            assert_eq!((set_up.key(), set_up.recent_moves()), (made.key(), made.recent_moves()));
            assert_eq!(set_up.moves(), made.moves());
            assert_eq!(features::threat_mix(&set_up), features::threat_mix(&made));
            assert!(made.size().points().all(|point| set_up.cell(point) == made.cell(point)));
        }
    }
}

#[test]
fn integers_score_as_floats_do() {
    let (corpus, unsquared) = (corpus(), WeightFile::read(&fixture("version-1.weights")).unwrap());
    for WeightFile { model, .. } in [WeightFile::embedded(RULE, Size::STANDARD), unsquared] {
        let (flat, weights) = (Flat::new(&model), Weights::new(&model, RULE));
        let errors = corpus.training.iter().map(|sample| {
            let (position, empty) = corpus.position(sample);
            let integer = Evaluator::new(&weights, Kernels::fastest(), &position).score(&position);
            let logit = dispatch!(Kernels::fastest().level, simd => {
                ValuePass::new(&mut CellsPass::new(), &position, empty).forward(simd, &flat, &position)
            });
            ((integer - Score::DRAW) as f32 - logit * Score::PER_LOGIT).abs()
        });
        let mean = errors.sum::<f32>() / corpus.training.len() as f32;
        assert!(mean < 6.0, "the mean error is {mean} points");
    }
}

#[test]
fn integers_correct_the_policy_as_floats_do() {
    let (corpus, model) = (corpus(), WeightFile::embedded(RULE, Size::STANDARD).model);
    let (flat, weights) = (flat(&model), Weights::new(&model, RULE));
    let (mut errors, mut sizes) = (0.0, 0.0);
    for sample in &corpus.training {
        let (position, empty) = corpus.position(sample);
        let (situation, moves) = position.moves();
        let mut evaluator = Evaluator::new(&weights, Kernels::fastest(), &position);
        dispatch!(Kernels::fastest().level, simd => {
            let (mut cells, mut head) = (CellsPass::new(), PolicyHeadPass::new());
            let mut value = ValuePass::new(&mut cells, &position, empty);
            value.forward(simd, &flat, &position);
            let table = features::policy_index(situation);
            head.begin(simd, &model.policy_head, &position, table, value.outlook());
            let corrections = evaluator.corrections(simd, &position, situation);
            for point in moves.iter() {
                let bits = head.forward(simd, &model.policy_head, &position, point) * LOG2_E;
                errors += (corrections.at(simd, point) as f32 / Policy::BIT as f32 - bits).abs();
                sizes += bits.abs();
            }
        });
    }
    assert!(errors < 0.08 * sizes, "errors of {errors} bits in corrections of {sizes}");
}

/// The head alone learns here: the network would learn so few positions by heart.
#[test]
fn learned_swings_cover_nine_searches_in_ten() {
    let (corpus, mut model) = (corpus(), WeightFile::embedded(RULE, Size::STANDARD).model);
    let mut flat = flat(&model);
    flat.model.swing_head = [[-0.03; HIDDEN], [0.1; HIDDEN]];
    for step in (1..=60).rev() {
        let mut gradient = FlatGradient::zero();
        measure(&flat, &corpus, &corpus.training, Some(&mut gradient));
        let rate = 0.01 * step as f32 / corpus.training.len() as f32;
        let slopes = gradient.model.swing_head.as_flattened();
        for (weight, slope) in flat.model.swing_head.as_flattened_mut().iter_mut().zip(slopes) {
            *weight -= rate * slope;
        }
    }
    model.swing_head = flat.model.swing_head;

    let weights = Weights::new(&model, RULE);
    for (swing, sign) in Swing::BOTH.into_iter().zip([-1.0, 1.0]) {
        let is_beyond = |sample: &&Sample| {
            let (position, _) = corpus.position(sample);
            let mut evaluator = Evaluator::new(&weights, Kernels::fastest(), &position);
            let logit = (evaluator.score(&position) - Score::DRAW) as f32 / Score::PER_LOGIT;
            let points = sign * swings::rise(logit, sample.score) * Score::PER_LOGIT;
            points > evaluator.swing(&position, swing) as f32
        };
        let learned = corpus.training.iter().filter(|sample| !sample.wins_by_fours);
        let percent = 100 * learned.clone().filter(is_beyond).count() / learned.count();
        assert!((5..=15).contains(&percent), "{percent}% of searches {swing:?} further");
    }
}

#[test]
fn a_resumed_run_ends_as_an_unbroken_one_does() {
    let (corpus, folder) = (corpus(), tempfile::tempdir().unwrap());
    let schedule = Schedule { epochs: 3, batch: 300, rate: 0.001, seed: 7 };
    let train = |name: &str, epochs: usize| {
        let checkpoint = folder.path().join(name);
        let mut trainer =
            Trainer::new(&corpus, super::starting_model(7), schedule, &checkpoint).unwrap();
        for _ in 0..epochs {
            trainer.run_epoch(&StopHandle::new(), |_| {}).unwrap();
        }
        (trainer.epochs().to_vec(), trainer.into_model())
    };
    let (curve, unbroken) = train("unbroken", 3);
    train("broken", 1);
    assert!(train("broken", 2).1.parameters() == unbroken.parameters());
    assert!(
        curve[2].value_loss < curve[0].value_loss && curve[2].policy_loss < curve[0].policy_loss
    );

    let (other, checkpoint) = (Schedule { seed: 8, ..schedule }, folder.path().join("broken"));
    let refusal =
        Trainer::new(&corpus, super::starting_model(7), other, &checkpoint).err().unwrap();
    assert!(refusal.to_string().contains("other games or settings"));
}
