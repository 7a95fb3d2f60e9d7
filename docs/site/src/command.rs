//! From a command in the docs to the link that sets up the same run.

use crate::course::Course;
use std::fs;
use std::path::Path;

/// Web servers commonly refuse an address of more than 8,000 bytes.
const LONGEST_QUERY: usize = 7000;

pub struct Run {
    /// From the site's root.
    pub link: String,
    /// The lesson and its scene, to tell several commands apart.
    pub name: String,
    /// What the command does and the page does not.
    pub note: &'static str,
}

/// None unless the command runs a scene of one of the course's lessons.
pub fn run_of(command: &str, course: &Course) -> Option<Run> {
    let words: Vec<&str> = command.split_whitespace().collect();
    let (package, flags) = match &words[..] {
        ["cargo", "run", "-p", package] => (package, &[][..]),
        ["cargo", "run", "-p", package, "--", flags @ ..] => (package, flags),
        _ => return None,
    };
    let lesson = course.lessons.iter().find(|lesson| lesson.package.name == package)?;
    with_flags(&lesson.name, flags, &course.root)
}

fn with_flags(lesson: &str, flags: &[&str], root: &Path) -> Option<Run> {
    let mut run = Run { link: format!("play/{lesson}/"), name: lesson.into(), note: "" };
    let mut query = Vec::new();
    let mut flags = flags.iter().copied();
    while let Some(flag) = flags.next() {
        match flag {
            "--scene" => {
                let scene = flags.next()?;
                run.name = format!("{lesson}, {scene}");
                query.push(pair("scene", scene));
            }
            "--set" => {
                let (name, value) = flags.next()?.split_once('=')?;
                query.push(pair(name, value));
            }
            "--overlays" | "--seconds" | "--ticks" => query.push(pair(&flag[2..], flags.next()?)),
            "--predict" => query.push("predict".into()),
            "--input" => {
                let text = fs::read_to_string(root.join(flags.next()?)).ok()?;
                query.push(pair("input", &on_one_line(&text)?));
            }
            "--check" => run.note = "This shows the run; the check needs the command line.",
            "--headless" => {}
            "--csv" | "--png" | "--apng" | "--save-input" | "--every" | "--size" | "--scale" => {
                _ = flags.next()?
            }
            _ => return None,
        }
    }
    if !query.is_empty() {
        run.link += &format!("?{}", query.join("&"));
    }
    (run.link.len() <= LONGEST_QUERY).then_some(run)
}

fn pair(name: &str, value: &str) -> String {
    let pair = form_urlencoded::Serializer::new(String::new()).append_pair(name, value).finish();
    pair.replace("%3B", ";").replace("%2C", ",")
}

/// An input file as a link holds it. None if it has semicolons between its cells.
fn on_one_line(text: &str) -> Option<String> {
    let mut lines = Vec::new();
    for line in text.lines() {
        let words: Vec<&str> = line.split('#').next()?.split_whitespace().collect();
        if !words.is_empty() {
            lines.push(words.join(" "));
        }
    }
    (!lines.concat().contains(';')).then(|| lines.join(";"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(flags: &str) -> Option<String> {
        let flags: Vec<&str> = flags.split_whitespace().collect();
        with_flags("fall", &flags, Path::new("..")).map(|run| run.link)
    }

    #[test]
    fn flags_become_a_link() {
        assert_eq!(link("--headless --csv -").unwrap(), "play/fall/");
        assert_eq!(
            link("--scene ramp --set g=1e+1 --predict --overlays arrows,ghost").unwrap(),
            "play/fall/?scene=ramp&g=1e%2B1&predict&overlays=arrows,ghost"
        );
        assert_eq!(
            link("--input inputs/under.input --ticks 3").unwrap(),
            "play/fall/?input=0+click+72+10;0.5+click+104+100;1+click+6+20&ticks=3"
        );
    }

    #[test]
    fn what_the_page_cannot_do_gets_no_link() {
        for flags in ["--list", "--sweep e=0:1:1", "--input nowhere.input", "--scene", "--set g"] {
            assert_eq!(link(flags), None);
        }
    }
}
