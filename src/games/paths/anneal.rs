//! Simulated annealing: small random changes, and ever fewer that make things worse.

use std::ops::ControlFlow;

use rand::prelude::*;

use crate::games::making::FilledBoard;
use crate::games::making::chance::Random;

pub struct Step<'a> {
    pub number: usize,
    pub before: &'a FilledBoard,
    /// A copy of that, to change.
    pub trial: &'a mut FilledBoard,
    pub random: &'a mut Random,
    temperature: f64,
}

/// `temperature` is given the share of the steps that are done. `try_change` says whether its change stays.
pub fn anneal(
    filled: &mut FilledBoard,
    steps: usize,
    temperature: impl Fn(f64) -> f64,
    random: &mut Random,
    mut try_change: impl FnMut(Step) -> ControlFlow<(), bool>,
) {
    let mut trial = filled.clone();
    for number in 0..steps {
        trial.copy_from(filled);
        let temperature = temperature(number as f64 / steps as f64);
        match try_change(Step { number, before: filled, trial: &mut trial, random, temperature }) {
            ControlFlow::Continue(true) => std::mem::swap(filled, &mut trial),
            ControlFlow::Continue(false) => {}
            ControlFlow::Break(()) => break,
        }
    }
}

impl Step<'_> {
    /// The worst that this step may move to. The hotter it is, the worse that can be.
    pub fn highest_cost(&mut self, cost: f64) -> f64 {
        cost - self.temperature * (1.0 - self.random.random::<f64>()).ln()
    }
}
