//! The book: the README, the docs and the source, through mdBook.

use crate::course::Course;
use crate::{files, page};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

const LICENCES: [&str; 3] = ["LICENSE-MIT", "LICENSE-APACHE", "LICENSE-FONT"];

pub fn need_mdbook() -> Result<()> {
    let version = Command::new("mdbook").arg("--version").output();
    ensure!(
        version.is_ok_and(|version| !version.stdout.starts_with(b"mdbook v0.4")),
        "The site needs mdBook 0.5 or later. Install it with `cargo install --locked mdbook`."
    );
    Ok(())
}

/// Works in `draft`, and returns the folder of the finished book.
pub fn build(course: &Course, draft: &Path) -> Result<PathBuf> {
    let (root, src) = (&course.root, draft.join("src"));
    files::copy_folder(&root.join("docs/site/book"), draft)?;
    files::copy_folder(&root.join("docs/figures"), &src.join("figures"))?;
    for licence in LICENCES {
        files::copy(&root.join(licence), &src.join(format!("{licence}.txt")))?;
    }

    let mut sources: BTreeSet<String> = course.sources()?.into_iter().collect();
    let readme = files::read(&root.join("README.md"))?;
    let front = page::convert("README.md", &readme, course, &mut sources);
    files::write(&src.join("index.md"), page::with_live_figure(&front, course).unwrap_or(front))?;
    files::write(&src.join("play/index.md"), list_of_lessons(course))?;
    let mut summary = String::from("- [Start](index.md)\n- [Laboratories](play/index.md)\n");

    for name in pages(root, &readme)? {
        let path = format!("docs/{name}");
        let text = files::read(&root.join(&path))?;
        let title = text.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or(&name);
        summary += &format!("- [{title}]({name})\n");
        files::write(&src.join(&name), page::convert(&path, &text, course, &mut sources))?;
    }

    summary += "- [Source](source/index.md)\n";
    let mut list = String::from("# Source\n\n");
    for path in &sources {
        summary += &format!("  - [{path}](source/{path}.md)\n");
        list += &format!("- [`{path}`]({path}.md)\n");
        files::write(&src.join(format!("source/{path}.md")), source_page(root, path)?)?;
    }
    files::write(&src.join("source/index.md"), list)?;
    files::write(&src.join("SUMMARY.md"), summary)?;

    let status =
        Command::new("mdbook").arg("build").arg(draft).env("MDBOOK_LOG", "warn").status()?;
    ensure!(status.success(), "The book cannot be built; mdBook says why above.");
    Ok(draft.join("book"))
}

/// The numbered chapters, then the other pages in the order of the README's last links to them.
fn pages(root: &Path, readme: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in root.join("docs").read_dir()? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| name.ends_with(".md"));
    names.sort();
    names.sort_by_key(|name| match readme.rfind(&format!("(docs/{name})")) {
        _ if name.starts_with(char::is_numeric) => 0,
        place => place.unwrap_or(usize::MAX),
    });
    Ok(names)
}

fn list_of_lessons(course: &Course) -> String {
    let mut text = String::from(
        "# Laboratories\n\nEach lesson runs in a page of its own, with all of its scenes.\n\n",
    );
    for lesson in &course.lessons {
        let about = lesson.package.description.as_deref().unwrap_or_default();
        let about = about.replace('<', "&lt;");
        text += &format!("- [**{0}**](<{0}/>) &nbsp; {about}\n", lesson.name);
    }
    text + "\nThe lessons are under the [MIT](../LICENSE-MIT.txt) or [Apache](../LICENSE-APACHE.txt) \
        licence. Their [font](../LICENSE-FONT.txt) and [libraries](libraries.txt) have their own.\n"
}

fn source_page(root: &Path, path: &str) -> Result<String> {
    let language = if path.ends_with(".rs") { "rust" } else { "text" };
    let code = files::read(&root.join(path))?;
    Ok(format!("# `{path}`\n\n````````{language}\n{}\n````````\n", code.trim_end()))
}
