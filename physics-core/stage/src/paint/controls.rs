//! Everything that can be pressed, typed in or dragged. This one list is painted, is searched for
//! what the pointer is on, and tells a web page where to take keys and touches.

use super::layout::{PADDING, cut_bottom, cut_right, cut_top, inset, share};
use super::{Layout, Showing, Status, trials};
use crate::Key;
use crate::trials::Trials;
use physics_core::{Rect, dvec2};

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// The same as this key.
    Key(char),
    Scene(usize),
    Record,
    Trials,
    Predict,
    Tape,
    Menu(Menu),
    Save(Saving),
    /// Chooses a column of the trials for the plot's x axis, or for its y axis.
    Against(usize),
    Plot(usize),
    Sweep,
    Clear,
    Undo,
    Remove(usize),
    /// Shows the trials from this row on.
    Scroll(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Menu {
    Save,
    Against,
    Plot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saving {
    Picture,
    Trace,
    Trials,
    SetUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Button(Command),
    /// One of the scene's keys, on the screen.
    Key(Key),
    /// The track and the box of the parameter with this index.
    Slider(usize),
    Number(usize),
    TimeBar,
    Picture,
}

pub struct Control {
    pub area: Rect,
    pub role: Role,
    pub label: String,
    /// `None` if it is no switch.
    pub on: Option<bool>,
}

impl Control {
    pub fn is_in_menu(&self) -> bool {
        matches!(self.role, Role::Button(Command::Save(_) | Command::Against(_) | Command::Plot(_)))
    }

    fn new(area: Rect, role: Role, label: impl Into<String>) -> Self {
        Self { area, role, label: label.into(), on: None }
    }

    pub(super) fn button(area: Rect, command: Command, label: impl Into<String>) -> Self {
        Self::new(area, Role::Button(command), label)
    }

    pub(super) fn switched(self, on: bool) -> Self {
        Self { on: Some(on), ..self }
    }
}

/// In reading order. Where two overlap, the later is on top.
pub fn controls(layout: &Layout, showing: Showing, status: &Status) -> Vec<Control> {
    let mut controls = Vec::new();
    let scenes = &showing.lesson.scenes;
    for (index, scene) in scenes.iter().enumerate() {
        let label = format!("{} {}", index + 1, scene.about.name);
        let tab = Control::button(layout.tab(index, scenes.len()), Command::Scene(index), label);
        controls.push(tab.switched(scene.about.name == showing.experiment.scene.about.name));
    }
    if status.trials.is_none() {
        controls.push(Control::new(layout.picture, Role::Picture, "picture"));
        controls.extend(pad(layout.pad, showing));
    }
    controls.push(Control::new(layout.time_bar.grown(4.0), Role::TimeBar, "time"));
    controls.extend(switches(layout, status));
    for (index, setting) in showing.experiment.params.settings.iter().enumerate() {
        let (slider, name) = (layout.slider(index), setting.param.name);
        controls.push(Control::new(inset(slider.track, -8.0), Role::Slider(index), name));
        controls.push(Control::new(slider.value, Role::Number(index), name));
    }
    controls.extend(tools(layout.tools, status));
    if let Some(trials) = status.trials {
        controls.extend(trials::controls(layout.middle, trials, status));
    }
    let opener = status.tools.menu.map(|menu| Role::Button(Command::Menu(menu)));
    if let Some(button) = controls.iter().find(|control| Some(control.role) == opener) {
        controls.extend(menu(button.area, layout.whole, status));
    }
    controls
}

fn pad(strip: Rect, showing: Showing) -> Vec<Control> {
    if strip.size().y == 0.0 {
        return vec![];
    }
    let arrows = [(Key::Left, "◀"), (Key::Up, "▲"), (Key::Down, "▼"), (Key::Right, "▶")];
    let mut keys = Vec::new();
    if showing.input.has_asked_for_arrows() {
        keys.extend(arrows.map(|(key, sign)| Control::new(strip, Role::Key(key), sign)));
    }
    for &letter in showing.experiment.scene.about.letters {
        keys.push(Control::new(strip, Role::Key(Key::Letter(letter)), letter.to_ascii_uppercase()));
    }
    keys.push(Control::button(strip, Command::Key('r'), "Restart"));
    let (count, mut row) = (keys.len(), inset(strip.grown(-6.0), PADDING - 6.0));
    row = cut_right(&mut row, (84.0 * count as f64).min(strip.size().x - 2.0 * PADDING));
    for (index, key) in keys.iter_mut().enumerate() {
        key.area = share(row, index, count);
    }
    keys
}

fn switches(layout: &Layout, status: &Status) -> [Control; 5] {
    let switch = |index: usize, key: char, text: &str, on: bool| {
        let label = match key {
            ' ' => format!("Space: {text}"),
            _ => format!("{} {text}", key.to_ascii_uppercase()),
        };
        let label = if layout.is_tall { text } else { &label };
        Control::button(layout.switch(index), Command::Key(key), label).switched(on)
    };
    let lamp = |index, key, text: &str, on: bool| {
        switch(index, key, &format!("{text} {}", if on { "●" } else { "○" }), on)
    };
    [
        switch(0, ' ', if status.paused { "play" } else { "pause" }, status.paused),
        lamp(1, 'v', "arrows", status.overlays.arrows),
        lamp(2, 't', "trails", status.overlays.trails),
        lamp(3, 'g', "ghost", status.overlays.ghost && !status.is_predicting),
        switch(4, 'h', "keys", status.tools.help),
    ]
}

fn tools(strip: Rect, status: &Status) -> [Control; 5] {
    let mut row = inset(strip, PADDING);
    cut_top(&mut row, 4.0);
    cut_bottom(&mut row, 8.0);
    let button = |index, command, label| Control::button(share(row, index, 5), command, label);
    let predict = if status.is_predicting { "Reveal" } else { "Predict" };
    [
        button(0, Command::Record, "Record"),
        button(1, Command::Trials, "Trials").switched(status.trials.is_some()),
        button(2, Command::Predict, predict).switched(status.is_predicting),
        button(3, Command::Tape, "Tape").switched(status.tools.tape.is_some()),
        button(4, Command::Menu(Menu::Save), "Save")
            .switched(status.tools.menu == Some(Menu::Save)),
    ]
}

/// The list that opens from `button`, upward or downward, wherever there is more room.
fn menu(button: Rect, whole: Rect, status: &Status) -> Vec<Control> {
    let item = |command, label: &str| Control::button(button, command, label);
    let columns = |trials: &Trials, places: Vec<usize>, command: fn(usize) -> Command| {
        places.into_iter().map(|place| item(command(place), &trials.columns[place].name)).collect()
    };
    let mut items: Vec<Control> = match (status.tools.menu, status.trials) {
        (Some(Menu::Against), Some(trials)) => {
            columns(trials, trials.parameters(), Command::Against)
        }
        (Some(Menu::Plot), Some(trials)) => {
            columns(trials, trials.readouts(status.is_predicting), Command::Plot)
        }
        _ => vec![
            item(Command::Save(Saving::Picture), "Picture (PNG)"),
            item(Command::Save(Saving::Trace), "Trace (CSV)"),
            item(Command::Save(Saving::Trials), "Trials (CSV)"),
            item(Command::Save(Saving::SetUp), "Set-up (input file)"),
        ],
    };
    let count = items.len() as f64;
    let goes_up = status.tools.menu == Some(Menu::Save);
    let room = if goes_up { button.min.y } else { whole.max.y - button.max.y } - 16.0;
    let pitch = (room / count).min(button.size().y + 4.0).floor();
    let top = if goes_up { button.min.y - 6.0 - count * pitch } else { button.max.y + 10.0 };
    let width = button.size().x.max(160.0);
    let left = button.min.x.min(whole.max.x - PADDING - width);
    for (index, item) in items.iter_mut().enumerate() {
        let corner = dvec2(left, top + index as f64 * pitch);
        item.area = Rect::new(corner, corner + dvec2(width, pitch - 3.0));
    }
    items
}
