//! The web page as a host. The page's own half is in `docs/site`. Its sizes are in CSS pixels.

mod controls;
mod keyboard;

use crate::app::{App, Event};
use crate::error::Error;
use crate::input_file::InputFile;
use crate::link::{self, Link};
use crate::paint::{Appearance, Canvas, Fonts, Role, Size, room_on_a_page};
use crate::run::Plan;
use crate::{Lesson, encode};
use controls::Control;
use physics_core::{Rect, dvec2};
use std::sync::OnceLock;
use wasm_bindgen::prelude::*;

static LESSON: OnceLock<Lesson> = OnceLock::new();

/// Keeps `lesson` until the page makes a [`Laboratory`]. A panic becomes the page's exception.
pub fn offer(lesson: Lesson) {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    LESSON.get_or_init(|| lesson);
}

#[wasm_bindgen]
extern "C" {
    /// What the page does for us.
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;

    #[wasm_bindgen(method)]
    fn draw(this: &Page, rgba: &[u8], x: usize, y: usize, width: usize, height: usize);

    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: &[u8]);
}

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "export interface Page {
    draw(rgba: Uint8Array, x: number, y: number, width: number, height: number): void;
    download(name: string, bytes: Uint8Array): void;
}";

/// The size that the canvas must be given.
#[wasm_bindgen]
pub struct Shape {
    pub pixel_width: usize,
    pub pixel_height: usize,
}

#[wasm_bindgen]
pub struct Laboratory {
    app: App,
    page: Page,
    /// Pixels of the canvas to one of CSS.
    ratio: f64,
    rgba: Vec<[u8; 4]>,
    /// The list that the page has, and how often it has changed.
    controls: Vec<Control>,
    version: u32,
}

#[wasm_bindgen]
impl Laboratory {
    #[wasm_bindgen(constructor)]
    pub fn new(
        page: Page,
        regular_font: Vec<u8>,
        bold_font: Vec<u8>,
        touch: bool,
    ) -> Result<Self, JsError> {
        let lesson = LESSON
            .get()
            .ok_or_else(|| JsError::new("The lesson's main did not call Lesson::run."))?;
        let plan = Plan::new(lesson, None, &[], None).and_then(Plan::checked);
        let plan = plan.map_err(|error| JsError::new(&error.to_string()))?;
        let fonts = Fonts::new(regular_font.leak(), bold_font.leak())?;
        let mut app = App::new(lesson.clone(), plan, None, Appearance::default(), fonts);
        app.tools.for_fingers = touch;
        Ok(Self { app, page, ratio: 1.0, rgba: vec![], controls: vec![], version: 0 })
    }

    /// Returns the sentence, if the link is wrong.
    pub fn open_link(&mut self, query: &str) -> Option<String> {
        let outcome = Link::read(query, &self.app.lesson).map(|link| {
            self.app.appearance.overlays = link.overlays;
            self.app.appearance.is_predicting = link.is_predicting;
            self.app.open(link.plan);
            self.app.player.length = link.length;
        });
        outcome
            .inspect_err(|_| self.app.player.set_paused(true))
            .err()
            .map(|error| error.to_string())
    }

    /// Returns the sentence, if the file is wrong.
    pub fn open_file(&mut self, name: String, text: &str) -> Option<String> {
        self.play_file(name, text).err().map(|error| error.to_string())
    }

    pub fn link(&mut self) -> String {
        let bare = link::write(&self.app.lab.experiment, self.app.appearance);
        let Some(inputs) = self.app.lab.own_inputs() else { return bare };
        link::with_inputs(&bare, inputs.entries()).unwrap_or_else(|| {
            self.app.complain("The link has the scene and its parameters, but your inputs do not fit. Save the set-up to keep them.");
            bare
        })
    }

    /// `width` and `height` are the room in view.
    pub fn resize(&mut self, width: f64, height: f64, ratio: f64) -> Shape {
        let room = room_on_a_page(dvec2(width, height), self.app.tools.for_fingers);
        let size = Size::nearest_to(room * ratio);
        self.ratio = ratio;
        self.app.appearance.scale = Some(ratio);
        self.app.answer(Event::Resized(size));
        Shape { pixel_width: size.width, pixel_height: size.height }
    }

    /// One frame. Returns whether another is needed before the next event.
    pub fn tick(&mut self) -> bool {
        self.app.quit = false; // a page has no such thing
        if self.app.needs_frame() {
            self.app.advance();
            if self.app.has_ended() {
                self.app.player.length = None;
                self.app.player.set_paused(true);
            }
            self.hand_over_files();
            if let Some(area) = self.app.paint() {
                draw(&self.page, &self.app.canvas, area, &mut self.rgba);
            }
        }
        self.app.needs_frame()
    }

    pub fn controls(&mut self) -> Vec<Control> {
        self.controls_version();
        self.controls.clone()
    }

    pub fn controls_version(&mut self) -> u32 {
        let controls = controls::list(&self.app, self.app.appearance.surface().scale / self.ratio);
        if controls != self.controls {
            self.controls = controls;
            self.version += 1;
        }
        self.version
    }

    pub fn press(&mut self, index: usize) {
        if let Some(Role::Button(command)) = self.controls.get(index).map(Control::role) {
            self.app.press(command);
            self.hand_over_files();
        }
    }

    pub fn set(&mut self, index: usize, text: &str) {
        if let Some(Role::Number(parameter)) = self.controls.get(index).map(Control::role) {
            self.app.set_typed(parameter, text);
        }
    }

    /// Returns whether it is one of the lesson's keys.
    pub fn key(&mut self, name: &str, down: bool, repeat: bool) -> bool {
        let event = keyboard::event(name, down, repeat, &self.app.lab.experiment.scene.about);
        if let Some(event) = event {
            self.app.answer(event);
        }
        self.hand_over_files();
        event.is_some()
    }

    pub fn pointer_down(&mut self, x: f64, y: f64) {
        self.app.answer(Event::ButtonDown(dvec2(x, y) * self.ratio));
    }

    pub fn pointer_move(&mut self, x: f64, y: f64) {
        self.app.answer(Event::PointerMoved(dvec2(x, y) * self.ratio));
    }

    pub fn pointer_up(&mut self) {
        self.app.answer(Event::ButtonUp);
    }

    pub fn pointer_leave(&mut self) {
        self.app.tools.pointer = None;
        self.app.changed = true;
    }

    pub fn blur(&mut self) {
        self.app.answer(Event::FocusLost);
    }

    pub fn has_unsaved_trials(&self) -> bool {
        !self.app.unsaved_trials().is_empty()
    }

    pub fn title(&self) -> String {
        self.app.lesson.title.to_owned()
    }

    pub fn message(&self) -> String {
        self.app.hint()
    }

    pub fn readouts(&self) -> String {
        self.app.in_words()
    }

    fn play_file(&mut self, name: String, text: &str) -> Result<(), Error> {
        let file = InputFile::parse(name.clone(), text)?;
        self.app.open(Plan::new(&self.app.lesson, None, &[], Some(&file))?.checked()?);
        match file.warnings.first() {
            Some(warning) => self.app.complain(warning),
            None => self.app.tell(format!("Playing {name}.")),
        }
        Ok(())
    }

    /// The browser finds a name that is free.
    fn hand_over_files(&mut self) {
        for file in std::mem::take(&mut self.app.outbox) {
            let name = format!("{}.{}", file.stem, file.extension);
            self.page.download(&name, &file.bytes);
            self.app.tell(format!("Saved {name} among your browser's downloads."));
        }
    }
}

/// Sends the pixels in `area` to the page, by way of `rgba`.
fn draw(page: &Page, canvas: &Canvas, area: Rect, rgba: &mut Vec<[u8; 4]>) {
    let (corner, end) = (area.min.round(), area.max.round());
    let (left, top, width) = (corner.x as usize, corner.y as usize, (end.x - corner.x) as usize);
    let height = (end.y - corner.y) as usize;
    rgba.clear();
    for row in canvas.pixels.chunks(canvas.surface.size.width).skip(top).take(height) {
        rgba.extend(row[left..][..width].iter().map(|&pixel| {
            let [red, green, blue] = encode::red_green_blue(pixel);
            [red, green, blue, u8::MAX]
        }));
    }
    if !rgba.is_empty() {
        page.draw(rgba.as_flattened(), left, top, width, height);
    }
}
