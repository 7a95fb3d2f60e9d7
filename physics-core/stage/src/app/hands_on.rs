//! Dragging a handle, or the tape.

use super::App;
use super::pointer::Drag;
use crate::frame::{Handle, ViewKind};
use crate::number::{brief, with_unit};
use crate::paint::{Message, Tape};
use crate::{Figure, Setting};
use physics_core::{DVec2, dvec2};

/// In points: how near an end of the tape must come to a body, a handle or an axis to jump onto it.
const SNAP: f64 = 6.0;

#[derive(Clone)]
pub struct HeldHandle {
    handle: Handle,
    /// Where the button went down, in points.
    grabbed_at: DVec2,
    has_changed: bool,
}

#[derive(Clone, Copy)]
pub struct HeldTape {
    /// The tape as it lay when the button went down at `grabbed_at`.
    tape: Tape,
    grabbed_at: DVec2,
    /// `None` if it is held in the middle.
    end: Option<usize>,
}

impl App {
    pub(super) fn switch_tape(&mut self) {
        if self.tools.tape.take().is_none() {
            let camera = self.camera();
            let end = |share: f64| {
                camera.to_world(camera.screen.min + camera.screen.size() * dvec2(share, 0.25))
            };
            self.tools.tape = Some(Tape { ends: [end(0.3), end(0.7)] });
            self.shows_trials = false;
            self.tell("Drag the tape by its middle, or by either end. An end jumps onto a body, a handle or an axis that is near.");
        }
    }

    /// What can be taken hold of at `point`: the tape first, and then the nearest handle.
    pub(super) fn thing_at(&self, point: DVec2) -> Option<Drag> {
        let (camera, reach) = (self.camera(), if self.tools.for_fingers { 22.0 } else { 12.0 });
        let (here, away) =
            (camera.to_world(point), |place: DVec2| camera.to_screen(place).distance(point));
        let is_on_line = |from: DVec2, to: DVec2| {
            let along = (here - from).dot(to - from) / from.distance_squared(to);
            away(from.lerp(to, along.clamp(0.0, 1.0))) <= reach / 2.0
        };
        if let Some(tape) = self.tools.tape {
            let end = [1, 0].into_iter().find(|&end| away(tape.ends[end]) <= reach);
            if end.is_some() || is_on_line(tape.ends[0], tape.ends[1]) {
                return Some(Drag::Tape(HeldTape { tape, grabbed_at: point, end }));
            }
        }
        let handles = &self.frame.handles;
        let near = handles.iter().filter(|handle| away(handle.point) <= reach);
        let nearest = near.min_by(|a, b| away(a.point).total_cmp(&away(b.point))).cloned();
        // An arrow that is held by its shaft brings its tip to the pointer.
        let shaft = handles
            .iter()
            .find(|handle| handle.tail.is_some_and(|tail| is_on_line(tail, handle.point)));
        let shaft = shaft.map(|handle| Handle { point: here, ..handle.clone() });
        let handle = nearest.or(shaft).or_else(|| self.handle_of_body_at(point))?;
        Some(Drag::Handle(HeldHandle { handle, grabbed_at: point, has_changed: false }))
    }

    /// A body that started on a handle stands for it, wherever it has got to.
    fn handle_of_body_at(&self, point: DVec2) -> Option<Handle> {
        let (camera, start) = (self.camera(), self.lab.history.between(0.0..0.0).next()?);
        let is_under =
            |figure: &&Figure| camera.bounds(&self.frame, figure, figure.position).contains(point);
        let figure = self.frame.followed().iter().rfind(is_under)?;
        let began = start.spots.iter().find(|spot| spot.id == figure.id)?.centre;
        let handle = self.frame.handles.iter().find(|handle| handle.point == began)?;
        Some(Handle { point: figure.position + figure.to_centre(), ..handle.clone() })
    }

    /// Names what the handle under the pointer sets.
    pub(super) fn explain_handle(&self) -> Option<Message> {
        let pointer = self.tools.pointer.filter(|_| !self.shows_trials)?;
        let Drag::Handle(HeldHandle { handle, .. }) =
            self.drag.clone().or_else(|| self.thing_at(pointer))?
        else {
            return None;
        };
        let describe = |Setting { param, .. }| {
            let value = brief(self.lab.experiment.params.get(param), 6);
            format!("{}, now {}", param.name, with_unit(&value, param.unit))
        };
        let settings: Vec<String> =
            (handle.settings_at)(handle.point).into_iter().map(describe).collect();
        Some(Message::new(format!("Drag this to set {}.", settings.join(", and "))))
    }

    /// The run waits at its start meanwhile, where the handle and what it moves are together.
    pub(super) fn drag_handle(&mut self, held: HeldHandle, point: DVec2) {
        if !held.has_changed && point.distance(held.grabbed_at) < 2.0 {
            return;
        }
        let place = self.moved(held.handle.point, point - held.grabbed_at);
        let mut params = self.lab.experiment.params.clone();
        for wish in
            (held.handle.settings_at)(place).into_iter().filter(|wish| wish.value.is_finite())
        {
            if let Ok(index) = params.position(wish.param.name) {
                params.settings[index].value = params.settings[index].param.rounded(wish.value);
            }
        }
        if self.set_params(params, held.has_changed) {
            self.player.set_paused(true);
            self.drag = Some(Drag::Handle(HeldHandle { has_changed: true, ..held }));
        }
    }

    pub(super) fn let_go_of_handle(&mut self, held: &HeldHandle) {
        if held.has_changed {
            self.play_unless_predicting();
        }
    }

    pub(super) fn drag_tape(&mut self, held: HeldTape, point: DVec2) {
        let screen = self.camera().screen;
        let shift = screen.nearest(point) - held.grabbed_at;
        let mut tape = held.tape;
        match held.end {
            Some(end) => tape.ends[end] = self.snapped(self.moved(tape.ends[end], shift)),
            None => tape.ends = tape.ends.map(|end| self.moved(end, shift)),
        }
        self.tools.tape = Some(tape);
    }

    /// A `place` in the scene, after it has moved by `shift` on the screen.
    fn moved(&self, place: DVec2, shift: DVec2) -> DVec2 {
        let camera = self.camera();
        camera.to_world(camera.to_screen(place) + shift)
    }

    fn snapped(&self, place: DVec2) -> DVec2 {
        let near = SNAP / self.camera().scale;
        let bodies = self.frame.figures.iter().map(|figure| figure.position + figure.to_centre());
        let handles =
            self.frame.handles.iter().flat_map(|handle| [Some(handle.point), handle.tail]);
        let nearest = bodies
            .chain(handles.flatten())
            .min_by(|a, b| a.distance(place).total_cmp(&b.distance(place)));
        match nearest.filter(|point| point.distance(place) <= near) {
            Some(point) => point,
            None if self.frame.view.kind == ViewKind::Metres => {
                place.map(|x| if x.abs() <= near { 0.0 } else { x })
            }
            None => place,
        }
    }
}
