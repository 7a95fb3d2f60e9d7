//! Changing the scene or its parameters. Each scene keeps its settings and its trials.

use super::App;
use crate::Params;
use crate::lab::Lab;
use crate::run::{Plan, SceneKind};
use crate::trials::Trials;

/// A scene as the user left it.
pub struct Bench {
    plan: Plan,
    trials: Trials,
}

impl App {
    pub(super) fn choose_scene(&mut self, index: usize) {
        let Some(&scene) = self.lesson.scenes.get(index) else { return };
        self.put_away();
        let plan = match &self.benches[index] {
            Some(bench) => bench.plan.clone(),
            None => Plan {
                scene,
                params: carried_over(&self.lab.experiment.params, scene),
                inputs: None,
            },
        };
        self.set_up(plan);
    }

    /// Starts on what a link or a file asks for.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn open(&mut self, plan: Plan) {
        self.put_away();
        self.set_up(plan);
    }

    /// As text, the tables of all scenes that hold trials which were never saved.
    pub fn unsaved_trials(&self) -> String {
        let left = self.benches.iter().flatten().map(|bench| (bench.plan.scene, &bench.trials));
        let mut text = String::new();
        for (scene, trials) in left.chain([(self.lab.experiment.scene, &self.trials)]) {
            if trials.has_news && trials.len() > 0 {
                let table = trials.in_words(self.appearance.is_predicting);
                text += &format!("These trials of {} were not saved:\n{table}", scene.about.name);
            }
        }
        text
    }

    fn put_away(&mut self) {
        let (scene, params) = (self.lab.experiment.scene, self.lab.experiment.params.clone());
        let trials = std::mem::replace(&mut self.trials, Trials::new(&params));
        let plan = Plan { scene, params, inputs: self.inputs.take() };
        if let Some(index) = self.lesson.position(scene.about.name) {
            self.benches[index] = Some(Bench { plan, trials });
        }
    }

    fn set_up(&mut self, plan: Plan) {
        let bench = self
            .lesson
            .position(plan.scene.about.name)
            .and_then(|index| self.benches[index].take());
        self.trials = bench.map_or_else(|| Trials::new(&plan.params), |bench| bench.trials);
        self.lab = Lab::new(plan.experiment());
        self.inputs = plan.inputs;
        self.drag = None;
        self.sweep = None;
        self.tools.tape = None;
        self.tools.typing = None;
        self.tools.menu = None;
        self.shows_trials = false;
        self.changed = true;
        self.play_unless_predicting();
    }

    /// Plays the run again with other values, if the scene allows them. Returns whether it did.
    /// A change that only `adjusts` the one before keeps the same run for comparison.
    pub(super) fn set_params(&mut self, params: Params, adjusts: bool) -> bool {
        self.message = None;
        if let Some(cause) = (self.lab.experiment.scene.objection)(&params) {
            self.complain(format!("Not changed: {cause}."));
            return false;
        }
        let mut pairs = params.settings.iter().zip(&self.lab.experiment.params.settings);
        let Some(index) = pairs.position(|(new, old)| new != old) else { return false };
        self.trials.last_changed = index;
        self.lab.change_params(params, adjusts);
        self.play_unless_predicting();
        self.changed = true;
        true
    }

    /// Takes a value as it was typed. If it is wrong, says why and keeps the old one.
    pub fn set_typed(&mut self, index: usize, text: &str) {
        let params = &self.lab.experiment.params;
        let Some(setting) = params.settings.get(index) else { return };
        match setting.param.parse(text) {
            Ok(value) => _ = self.set_params(params.with(index, value), false),
            Err(cause) => self.complain(format!("Not changed: {cause}.")),
        }
        if let Some(refusal) = &mut self.message {
            refusal.slider = Some(index);
        }
    }
}

/// The parameters for a first visit to `scene`. Values that the user changed come along, where it
/// has the same parameter.
fn carried_over(from: &Params, scene: SceneKind) -> Params {
    let mut params = Params::defaults(&scene.about);
    for new in &mut params.settings {
        for old in &from.settings {
            let (a, b) = (old.param, new.param);
            if (a.name, a.unit, a.default) == (b.name, b.unit, b.default) && b.allows(old.value) {
                new.value = old.value;
            }
        }
    }
    if (scene.objection)(&params).is_some() { Params::defaults(&scene.about) } else { params }
}
