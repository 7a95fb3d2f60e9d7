//! Driving a lesson's real window, on a virtual screen of its own. Needs Xvfb and xdotool.

use crate::{Folder, Launch, Trace};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::Duration;

/// A running lesson. It writes `trace.csv` and `saved.input` into its folder when it quits.
pub struct Window {
    /// The folder that it runs in.
    pub folder: Folder,
    lesson: Child,
    server: Child,
    display: String,
    id: String,
}

impl Window {
    /// Starts the screen and the lesson, and waits until the window has the focus.
    pub fn open(launch: &Launch) -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1600x1000x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().expect("a pipe"))
            .read_line(&mut number)
            .expect("a display");
        let (folder, display) = (Folder::default(), format!(":{}", number.trim()));
        let launch = launch.flags("--csv trace.csv --save-input saved.input");
        let mut command = launch.command(&folder);
        // An input method that is named but does not run is common, and must do no harm.
        command.env("DISPLAY", &display).env("XMODIFIERS", "@im=ibus");
        let lesson = command.spawn().expect("the lesson starts");
        let mut window = Self { folder, lesson, server, display, id: String::new() };
        for _ in 0..200 {
            window.id = window.xdotool("search --onlyvisible --maxdepth 1 --name .+");
            if !window.id.is_empty() {
                window.act("windowfocus --sync WINDOW sleep 0.3");
                return window;
            }
            sleep(Duration::from_millis(50));
        }
        panic!("no window opened");
    }

    /// Runs xdotool commands, with `WINDOW` standing for this window, and lets them take effect.
    pub fn act(&self, commands: &str) {
        self.xdotool(&commands.replace("WINDOW", &self.id));
        sleep(Duration::from_millis(150));
    }

    /// Clicks at a pixel of the window.
    pub fn click(&self, x: u32, y: u32) {
        self.act(&format!(
            "mousemove --window WINDOW {x} {y} sleep 0.05 mousedown 1 sleep 0.08 mouseup 1"
        ));
    }

    /// Gives the focus to no window.
    pub fn lose_focus(&self) {
        let root = self.xdotool("search --maxdepth 0 --name .*");
        self.act(&format!("windowfocus {root}"));
    }

    /// Freezes the lesson for a while, as a sleeping laptop does.
    pub fn stall(&self, time: Duration) {
        self.signal("STOP");
        sleep(time);
        self.signal("CONT");
    }

    /// Sends the lesson a signal, such as `INT`.
    pub fn signal(&self, name: &str) {
        crate::signal(&self.lesson, name);
    }

    /// Takes the screen away, as logging out does, and waits for the lesson to die of it.
    pub fn lose_screen(&mut self) {
        crate::signal(&self.server, "TERM");
        self.server.wait().expect("a child");
        self.ending();
    }

    /// Waits until the saved input, which the open window keeps up to date, holds `text`.
    #[track_caller]
    pub fn await_saved(&self, text: &str) {
        let saved = || std::fs::read_to_string(self.folder.path.join("saved.input")).ok();
        let found = within_a_minute(|| saved().filter(|saved| saved.contains(text)));
        assert!(found.is_some(), "no {text} in {:?}", saved());
    }

    /// Presses Q, and returns the trace.
    #[track_caller]
    pub fn quit(&mut self) -> Trace {
        self.act("key q");
        self.wait()
    }

    /// Waits for the lesson to end well, and returns the trace.
    #[track_caller]
    pub fn wait(&mut self) -> Trace {
        let status = self.ending();
        assert!(status.success(), "the lesson ended with {status}");
        Trace::parse(&self.folder.read("trace.csv"))
    }

    /// Asserts that the saved input, played by `lesson` without a window, gives the same bytes.
    #[track_caller]
    pub fn assert_repeats(&self, lesson: &Launch) {
        let again = lesson.input(&self.folder.read("saved.input")).flags("--csv -").printed();
        assert!(again == self.folder.read("trace.csv"), "the saved input gave another trace");
    }

    fn ending(&mut self) -> ExitStatus {
        within_a_minute(|| self.lesson.try_wait().expect("a child")).expect("the lesson ends")
    }

    fn xdotool(&self, commands: &str) -> String {
        let mut command = Command::new("xdotool");
        let output =
            command.args(commands.split_whitespace()).env("DISPLAY", &self.display).output();
        String::from_utf8_lossy(&output.expect("xdotool is installed").stdout).trim().to_owned()
    }
}

fn within_a_minute<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    (0..1200).find_map(|_| {
        sleep(Duration::from_millis(50));
        look()
    })
}

impl Drop for Window {
    fn drop(&mut self) {
        for child in [&mut self.lesson, &mut self.server] {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
