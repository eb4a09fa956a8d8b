use std::path::Path;

use fearless_simd::dispatch;

use super::flat::{Flat, FlatGradient};
use super::loss::measure;
use super::value::ValuePass;
use super::{Corpus, Schedule, Shard, Trainer};
use crate::board::{Grid, Position};
use crate::eval::{Evaluator, Kernels, Model, WeightFile, Weights, features};
use crate::types::{Color, Rule, Score, StopHandle};

/// Renju, since it alone uses every part of the model.
const RULE: Rule = Rule::Renju;

fn shard() -> Shard {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    Shard::read(&root.join("tests/fixtures/training/version-1.games")).unwrap()
}

fn corpus() -> Corpus {
    let mut corpus = Corpus::default();
    corpus.add(&shard(), 0.5);
    corpus
}

/// Without the rounding of tokens, which would swallow a nudge.
fn flat(model: &Model) -> Box<Flat> {
    let mut flat = Flat::new(model);
    flat.set_rows(&model.network);
    flat
}

#[test]
fn drawn_games_teach_values_but_no_moves() {
    let (won, mut drawn, mut shard) = (corpus(), Corpus::default(), shard());
    for record in &mut shard.records {
        record.turns.last_mut().unwrap().score = Score::DRAW;
    }
    drawn.add(&shard, 0.5);
    assert_eq!(drawn.positions(), won.positions());
    assert!(won.training.iter().any(|sample| sample.best.is_some()));
    assert!(drawn.training.iter().all(|sample| sample.best.is_none()));
}

#[test]
fn gradients_match_finite_differences() {
    const NUDGE: f32 = 1e-3;
    let (corpus, mut model) = (corpus(), super::starting_model(1));
    model.network.output = std::array::from_fn(|i| if i % 2 == 0 { 0.3 } else { -0.2 });
    let samples: Vec<_> = corpus.training.iter().copied().step_by(17).take(8).collect();
    let mut gradient = FlatGradient::zero();
    measure(&flat(&model), &corpus, &samples, Some(&mut gradient));
    let gradient = FlatGradient::gather(&mut [gradient]);

    // The steepest of each stretch of parameters, so that every table and layer is tried.
    let slopes = gradient.parameters();
    let boundary = slopes.len() - size_of_val(&model.network.output) / size_of::<f32>();
    let starts = (0..boundary).step_by(256).chain([boundary - 64, boundary]);
    let steepest = |start: usize| {
        (start..slopes.len().min(start + 256).min(if start < boundary {
            boundary
        } else {
            usize::MAX
        }))
            .max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs()))
    };
    let tried: Vec<usize> =
        starts.filter_map(steepest).filter(|&i| slopes[i].abs() > 0.02).collect();
    assert!(tried.len() > 60, "only {} parameters matter", tried.len());

    for index in tried {
        let original = model.parameters()[index];
        let [above, below] = [NUDGE, -NUDGE].map(|nudge| {
            model.parameters_mut()[index] = original + nudge;
            let losses = measure(&flat(&model), &corpus, &samples, None);
            losses.value + losses.policy
        });
        model.parameters_mut()[index] = original;
        let (measured, derived) = ((above - below) as f32 / (2.0 * NUDGE), slopes[index]);
        let close = (measured - derived).abs() <= 0.01 + 0.05 * derived.abs();
        assert!(close, "parameter {index}: {measured} by difference, {derived} by backpropagation");
    }
}

#[test]
fn a_run_teaches_what_its_positions_would_one_by_one() {
    let (corpus, flat) = (corpus(), flat(&WeightFile::embedded(RULE).model));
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
    let (corpus, model) = (corpus(), WeightFile::embedded(RULE).model);
    let (flat, weights) = (flat(&model), Weights::new(&model, RULE));
    let errors = corpus.training.iter().map(|sample| {
        let (position, changes) = corpus.position(sample);
        let integer = Evaluator::new(&weights, Kernels::fastest(), &position).score(&position);
        let logit = dispatch!(Kernels::fastest().level, simd => {
            ValuePass::new(&position, &changes).forward(simd, &flat, &position)
        });
        ((integer - Score::DRAW) as f32 - logit * Score::PER_LOGIT).abs()
    });
    let mean = errors.sum::<f32>() / corpus.training.len() as f32;
    assert!(mean < 4.0, "the mean error is {mean} points");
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
