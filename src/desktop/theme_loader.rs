//! Follows the theme in the settings. A player's own is read in the background, and the old one stays meanwhile.

use crate::jobs::{JobRunner, Pending};
use crate::render::{Renderer, Theme, ThemeFault};
use crate::store::StorePath;
use crate::ui::App;

type Loaded = (Theme, Vec<ThemeFault>);

pub struct ThemeLoader {
    themes_dir: StorePath,
    jobs: JobRunner,
    /// The name of the theme that was given out last.
    shown: Option<String>,
    /// One at a time, since a large theme takes much memory to decode.
    loading: Option<(String, Pending<Loaded>)>,
}

impl ThemeLoader {
    pub fn new(themes_dir: StorePath, jobs: JobRunner) -> ThemeLoader {
        ThemeLoader { themes_dir, jobs, shown: None, loading: None }
    }

    pub fn follow(&mut self, app: &mut App, renderer: &mut Renderer) {
        if let Some((theme, faults)) = self.poll(&app.settings().theme) {
            renderer.set_theme(theme);
            app.report_theme_faults(&app.settings().theme.clone(), &faults);
        }
    }

    /// The `wanted` theme, once, when it is ready.
    fn poll(&mut self, wanted: &str) -> Option<Loaded> {
        let arrived = self.loading.as_ref().and_then(|(_, pending)| pending.poll());
        let arrived = arrived.filter(|_| self.loading.take().is_some_and(|(name, _)| name == wanted));
        if self.shown.as_deref() == Some(wanted) {
            return None;
        }
        let ready = arrived.or_else(|| Some((Theme::built_in(wanted)?, Vec::new())));
        if ready.is_some() {
            self.shown = Some(wanted.to_owned());
        } else if self.loading.is_none() {
            let (name, themes_dir) = (wanted.to_owned(), self.themes_dir.clone());
            let pending = Pending::spawn("theme", &self.jobs, move || Theme::load(&name, &themes_dir));
            self.loading = Some((wanted.to_owned(), pending));
        }
        ready
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn only_the_theme_that_is_still_wanted_arrives_and_never_in_the_call_that_asks() {
        let dir = tempfile::tempdir().unwrap();
        std::fs::create_dir(dir.path().join("empty")).unwrap();
        let (jobs, wakes) = crate::desktop::Threads::watched();
        let mut loader = ThemeLoader::new(crate::desktop::files::file(dir.path()), jobs);
        let mut faults = |name| loader.poll(name).map(|(_, faults)| faults.len());
        let wait = || wakes.recv_timeout(Duration::from_secs(60)).unwrap();
        assert_eq!([faults("balls"), faults("balls"), faults("lost")], [Some(0), None, None]);
        wait();
        assert_eq!(faults("empty"), None);
        wait();
        assert_eq!([faults("empty"), faults("empty")], [Some(10), None]);
    }
}
