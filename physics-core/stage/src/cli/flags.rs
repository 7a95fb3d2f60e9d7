//! Reading the flags.

use crate::error::{Error, print, quoted};
use crate::export::Outputs;
use crate::number;
use crate::paint::{Appearance, Overlays, Size};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::path::PathBuf;

#[derive(Clone, Copy)]
pub enum Length {
    Ticks(u64),
    Seconds(f64),
}

/// One `--set NAME=VALUE`.
#[derive(Clone)]
pub struct Assignment {
    pub name: String,
    pub value: String,
}

pub struct Flags {
    pub scene: Option<String>,
    pub settings: Vec<Assignment>,
    pub list: bool,
    pub input: Option<PathBuf>,
    pub headless: bool,
    pub check: bool,
    pub length: Option<Length>,
    /// A warning about how `--seconds` was read.
    pub doubt: Option<String>,
    pub outputs: Outputs,
}

impl Flags {
    /// `None` if the user only wanted the help, which has then been printed.
    pub fn read(title: &'static str) -> Result<Option<Self>, Error> {
        match command(title).try_get_matches() {
            Ok(matches) => Self::from_matches(&matches).map(Some),
            Err(error) if error.use_stderr() => {
                Err(Error::BadInput(error.to_string().trim_end().to_owned()))
            }
            Err(help) => print(&help.to_string()).map(|()| None),
        }
    }

    /// Whether this is `--check` with nothing to say what to run.
    pub fn is_plain_check(&self) -> bool {
        let has_own_run =
            !self.settings.is_empty() || self.input.is_some() || self.length.is_some();
        self.check && !has_own_run && !self.outputs.any()
    }

    fn from_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let path = |name| matches.get_one::<PathBuf>(name).cloned();
        let outputs = Outputs {
            csv: path("csv"),
            every: matches.get_one("every").copied().unwrap_or(1),
            png: path("png"),
            apng: path("apng"),
            saved_input: path("save-input"),
            appearance: Appearance {
                size: matches.get_one("size").copied().unwrap_or(Size::DEFAULT),
                overlays: matches.get_one("overlays").copied().unwrap_or_default(),
            },
        };
        outputs.refuse_clashes(path("input").as_deref())?;
        Ok(Self {
            scene: matches.get_one("scene").cloned(),
            settings: matches.get_many("set").unwrap_or_default().cloned().collect(),
            list: matches.get_flag("list"),
            input: path("input"),
            headless: matches.get_flag("headless") || matches.get_flag("check"),
            check: matches.get_flag("check"),
            length: matches.get_one("ticks").or(matches.get_one("seconds")).copied(),
            doubt: matches
                .get_raw("seconds")
                .and_then(|mut texts| number::doubt(texts.next()?.to_str()?)),
            outputs,
        })
    }
}

fn command(title: &'static str) -> Command {
    let switch = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let option = |name, value, help| {
        Arg::new(name).long(name).value_name(value).help(help).allow_negative_numbers(true)
    };
    let file = |name, help| option(name, "FILE", help).value_parser(value_parser!(PathBuf));
    Command::new("lesson").about(title).args_override_self(true).args([
        option("scene", "NAME", "The scene to run [default: the first]"),
        option("set", "NAME=VALUE", "Set a parameter; may be repeated")
            .action(ArgAction::Append)
            .value_parser(assignment),
        switch("list", "List the scenes and their parameters"),
        file("input", "Play these inputs in place of the demonstration"),
        file("save-input", "Write a file that repeats this run with --input"),
        switch("headless", "Run without a window, as fast as possible"),
        option("ticks", "N", "End after this many steps")
            .value_parser(ticks)
            .conflicts_with("seconds"),
        option("seconds", "S", "End after this much simulated time").value_parser(seconds),
        file("csv", "Write the trace; - is standard output"),
        option("every", "N", "Keep only every Nth step in the trace, and the last")
            .value_parser(every),
        file("png", "Write the last frame"),
        file("apng", "Write the scene as an animation"),
        option("overlays", "LIST", "Any of arrows,trails,ghost, or none [default: trails,ghost]")
            .value_parser(overlays),
        option("size", "WxH", "The size of the window and of --png [default: 1024x650]")
            .value_parser(size),
        switch("check", "Compare with theory, without a window; exit 1 if it is off"),
    ])
}

fn assignment(text: &str) -> Result<Assignment, &'static str> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE; --list shows the names")?;
    Ok(Assignment { name: name.to_owned(), value: value.to_owned() })
}

fn ticks(text: &str) -> Result<Length, &'static str> {
    text.parse().map(Length::Ticks).or(Err("it must be a whole number, 0 or more"))
}

fn seconds(text: &str) -> Result<Length, &'static str> {
    let seconds = number::parse(text).ok().filter(|&seconds| seconds >= 0.0);
    seconds.map(Length::Seconds).ok_or("it must be a number of seconds, 0 or more")
}

fn every(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&every| every > 0).ok_or("it must be a whole number, 1 or more")
}

fn overlays(text: &str) -> Result<Overlays, String> {
    let mut overlays = Overlays { arrows: false, trails: false, ghost: false };
    for name in text.to_lowercase().split(',') {
        match name.trim() {
            "arrows" => overlays.arrows = true,
            "trails" => overlays.trails = true,
            "ghost" => overlays.ghost = true,
            "none" => {}
            other => {
                return Err(format!("{} is none of arrows, trails, ghost, none", quoted(other)));
            }
        }
    }
    Ok(overlays)
}

fn size(text: &str) -> Result<Size, String> {
    let parse = || {
        let (width, height) = text.split_once(['x', 'X'])?;
        Some(Size { width: width.parse().ok()?, height: height.parse().ok()? })
    };
    let allowed = parse().filter(|size| size.clamped() == *size);
    allowed.ok_or(format!("it must be from {} to {}", Size::SMALLEST, Size::LARGEST))
}
