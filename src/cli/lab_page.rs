//! `--open`: writes a page that shows a run in the lab, and has the browser open it.

use std::fs;
use std::path::Path;

use super::files::unwritable;
use super::{Failure, say};
use crate::sim::Replay;

/// Not in the folder for temporary files, which a browser in a sandbox may be forbidden to read.
const PAGE: &str = "stepcade-lab.html";
pub const BUNDLE: &str = "stepcade.bundle.js";

#[derive(clap::Args)]
pub struct LabOptions {
    /// Show the run in the browser's lab, through the file stepcade-lab.html
    #[arg(long)]
    open: bool,
    /// Where --open takes the lab from: a Stepcade site's address, or its folder on this machine
    #[arg(long, value_name = "SITE", env = "STEPCADE_SITE", default_value = "http://localhost:8080")]
    site: String,
}

/// A page that lacks only its replay.
pub struct LabPage {
    script: String,
    site: String,
}

impl LabOptions {
    /// `None` without `--open`. Call it before the run, to learn early that the site is wrong.
    pub fn prepare(&self) -> Result<Option<LabPage>, Failure> {
        if !self.open {
            return Ok(None);
        }
        let site = self.site.trim();
        let script = if site.starts_with("http://") || site.starts_with("https://") {
            format!("<script src=\"{}/{BUNDLE}\"></script>", escaped(folder_of(site)))
        } else {
            let path = Path::new(site).join(BUNDLE);
            let bundle = fs::read_to_string(&path).map_err(|error| {
                format!(
                    "--site is no http address and no built site: cannot read {}: {error}",
                    path.display()
                )
            })?;
            format!("<script>{bundle}</script>")
        };
        Ok(Some(LabPage { script, site: escaped(site) }))
    }
}

impl LabPage {
    pub fn open(&self, replay: &Replay) -> Result<(), Failure> {
        let LabPage { script, site } = self;
        let page = format!(
            include_str!("../../python/stepcade/lab.html"),
            script = script,
            site = site,
            replay = replay.to_text()
        );
        fs::write(PAGE, page).map_err(|error| unwritable(Path::new(PAGE), &error))?;
        if open::that_detached(std::path::absolute(PAGE)?).is_err() {
            say(&format!("warning: no browser could be started; open {PAGE} in one\n"));
        }
        Ok(())
    }
}

/// People paste the address of whichever page they have open.
fn folder_of(address: &str) -> &str {
    let path = address.split(['?', '#']).next().unwrap_or_default();
    let folder = path.rsplit_once('/').filter(|(_, file)| file.ends_with(".html")).map(|(folder, _)| folder);
    folder.unwrap_or(path).trim_end_matches('/')
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
