//! The core on a host like a browser: one thread, no files, and no waiting.

use super::*;
use crate::coach::{Answer, Budget, Question};
use crate::jobs::{JobRunner, lock};
use crate::rules::{Command, Mode};
use crate::session::{Coach, NewGame, Profile, Session, System};
use crate::store::{Name, Paths, Slot, StorePath};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Default)]
struct BetweenFrames(Mutex<VecDeque<Box<dyn FnOnce() + Send>>>);

impl BetweenFrames {
    fn run_all(&self) {
        let next = || lock(&self.0).pop_front();
        std::iter::from_fn(next).for_each(|job| job());
    }
}

impl Jobs for BetweenFrames {
    fn run(&self, _: &str, delay: Duration, job: Box<dyn FnOnce() + Send>) {
        assert!(delay.is_zero(), "no write fails here");
        lock(&self.0).push_back(job);
    }

    fn search(&self, request: Request, cancelled: Arc<AtomicBool>, mut reply: Box<dyn FnMut(Reply) + Send>) {
        lock(&self.0)
            .push_back(Box::new(move || request.answer(Budget::quick(|| Duration::ZERO), &cancelled, &mut reply)));
    }

    fn wake(&self) {}

    fn wait_until(&self, _: Duration, _: &mut dyn FnMut() -> bool) {}
}

#[derive(Default)]
struct Memory(Mutex<BTreeMap<PathBuf, Vec<u8>>>, AtomicU64);

impl Memory {
    fn get(&self, name: &Path) -> io::Result<Vec<u8>> {
        lock(&self.0).get(name).cloned().ok_or(io::ErrorKind::NotFound.into())
    }
}

impl Storage for Memory {
    fn stat(&self, name: &Path) -> io::Result<Metadata> {
        Ok(Metadata::Blob { bytes: self.get(name)?.len() as u64, written: Duration::ZERO })
    }

    fn contains(&self, name: &Path) -> bool {
        self.get(name).is_ok()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(lock(&self.0).keys().filter(|name| name.parent() == Some(folder)).cloned().collect())
    }

    fn open(&self, name: &Path) -> io::Result<Reader> {
        Ok(Box::new(io::Cursor::new(self.get(name)?)))
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        lock(&self.0).insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn create(&self, name: &Path, bytes: &[u8]) -> io::Result<bool> {
        if self.contains(name) { Ok(false) } else { self.write(name, bytes).map(|()| true) }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.get(from)?).and_then(|()| self.remove(from))
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        lock(&self.0).remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn remove_folder(&self, folder: &Path) {
        lock(&self.0).retain(|name, _| !name.starts_with(folder));
    }

    fn sweep(&self, _: &Path) {}

    fn lock(&self, name: &Path, _: Duration) -> io::Result<Option<Lock>> {
        self.write(name, &[]).map(|()| Some(Box::new(()) as Lock))
    }

    fn peek(&self, _: &Path, work: &mut dyn FnMut()) -> bool {
        work();
        true
    }

    fn random(&self) -> u64 {
        self.1.fetch_add(1, Ordering::Relaxed)
    }
}

#[test]
fn a_game_is_dealt_saved_resumed_hinted_and_entered_with_no_thread_or_file() {
    let (jobs, storage) = (Arc::new(BetweenFrames::default()), &*Box::leak(Box::<Memory>::default()));
    let paths = Paths::new(StorePath::new(storage, "memory".into()));
    storage.write(&paths.config, b"[classic]\nwidth = 5\nheight = 5\ncolors = 3").unwrap();
    let start = || Profile::load(paths.clone(), System::default(), |_| {}, 1, jobs.clone());
    let follow_hint = |session: &mut Session, coach: &mut Coach| {
        coach.ask(Question::Hint(Arc::new(session.game().classic().unwrap().clone())));
        jobs.run_all();
        let Some(Answer::Hint { line, .. }) = coach.poll() else { panic!("no hint came") };
        session.apply(Command::Click(line[0])).unwrap();
    };

    let (mut profile, mut coach) = (start(), Coach::new(&(jobs.clone() as JobRunner)));
    let dealt = NewGame::fresh(Mode::Classic).start(&mut profile);
    jobs.run_all();
    let mut session = dealt.poll().unwrap().session;
    follow_hint(&mut session, &mut coach);
    session.leave(&mut profile);
    jobs.run_all();

    let mut profile = start();
    let saved = profile.resume(Slot::Mode(Mode::Classic));
    jobs.run_all();
    let mut session = Session::resume(saved.poll().unwrap().unwrap()).unwrap();
    assert_eq!(session.moves().count(), 1);
    while session.game().outcome().is_none() {
        follow_hint(&mut session, &mut coach);
    }
    let game = session.file(Name::new("Ann"), &mut profile);
    // The save goes once the par has come.
    for _ in 0..2 {
        jobs.run_all();
        assert!(profile.poll().is_none());
    }

    assert!(game.replay.score > 1000 && start().scores().contains(game.id));
    assert!(storage.contains(Path::new("memory/scores.bin")));
    assert!(!storage.contains(Path::new("memory/save-classic.popfall")) && !Path::new("memory").exists());
}
