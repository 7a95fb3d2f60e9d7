//! What a plot of the trials holds.

use super::{Column, Kind, Trials};
use crate::number::with_unit;
use std::cmp::Reverse;

/// The trials that differ in nothing but the parameter along x.
pub struct Series {
    pub name: String,
    /// From left to right.
    pub dots: Vec<Dot>,
}

pub struct Dot {
    pub x: f64,
    pub measured: Option<f64>,
    pub theory: Option<f64>,
}

impl Trials {
    /// The columns that x can be.
    pub fn parameters(&self) -> Vec<usize> {
        self.places(|column| column.kind == Kind::Parameter)
    }

    /// The columns that y can be.
    pub fn readouts(&self, is_predicting: bool) -> Vec<usize> {
        self.places(|column| {
            let is_hidden = is_predicting && column.is_secret;
            column.kind == Kind::Readout && !is_hidden && column.numbers().next().is_some()
        })
    }

    /// The column along x. Unless one was chosen, it is the parameter that changes most often.
    pub fn against(&self) -> usize {
        let rank = |&place: &usize| {
            let changes = self.columns[place].cells.windows(2).filter(|pair| pair[0] != pair[1]);
            (changes.count(), place == self.last_changed, Reverse(place))
        };
        self.chosen_parameter
            .or_else(|| self.parameters().into_iter().max_by_key(rank))
            .unwrap_or(0)
    }

    /// The column along y. Unless one was chosen, it is the first of those that tell the most.
    pub fn plotted(&self, is_predicting: bool) -> Option<usize> {
        let rank = |&place: &usize| {
            let column = &self.columns[place];
            let is_chosen = self.chosen_readout.as_ref().is_some_and(|name| *name == column.name);
            let is_mostly_filled = 2 * column.numbers().count() >= self.len();
            let has_theory = self.theory_of(place).is_some();
            (is_chosen, is_mostly_filled, column.varies(), has_theory, Reverse(place))
        };
        self.readouts(is_predicting).into_iter().max_by_key(rank)
    }

    pub fn series(&self, plotted: usize, is_predicting: bool) -> Vec<Series> {
        let against = self.against();
        let mut others = self.parameters();
        others.retain(|&place| place != against && self.columns[place].varies());
        let theory = self.theory_of(plotted).filter(|_| !is_predicting);
        let mut all: Vec<Series> = Vec::new();
        for (row, x) in self.columns[against].numbers().enumerate() {
            let setting = |&place: &usize| {
                let Column { name, unit, cells, .. } = &self.columns[place];
                format!("{name} {}", with_unit(&cells[row].to_string(), unit))
            };
            let name = others.iter().map(setting).collect::<Vec<_>>().join(", ");
            let name = if others.is_empty() { "measured".to_owned() } else { name };
            let place = all.iter().rposition(|series| series.name == name).unwrap_or(all.len());
            if place == all.len() {
                all.push(Series { name, dots: vec![] });
            }
            all[place].dots.push(Dot {
                x,
                measured: self.columns[plotted].cells[row].number(),
                theory: theory.and_then(|theory| theory.cells[row].number()),
            });
        }
        all.iter_mut().for_each(|series| series.dots.sort_by(|a, b| a.x.total_cmp(&b.x)));
        all
    }

    fn places(&self, wanted: impl Fn(&Column) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&place| wanted(&self.columns[place])).collect()
    }
}
