//! Crash reports. Each run holds a locked file that it removes as it ends, so one that is found
//! unlocked was left by a run that died, whether of a panic or of something that gave no warning.

use super::Home;
use crate::crash::{self, Crash};
use std::{
    backtrace::Backtrace,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::SystemTime,
};

const RUNNING: &str = "running";
const REPORTS: &str = "reports";

#[derive(Clone, bevy::prelude::Resource)]
pub struct Watch(Arc<Run>);

struct Run {
    path: PathBuf,
    file: File,
    has_fault: AtomicBool,
}

impl Watch {
    pub fn begin(home: &Home, graphics: &str) -> io::Result<Self> {
        let folder = home.0.join(RUNNING);
        fs::create_dir_all(&folder)?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let path = folder.join(format!("{}-{}.txt", now.as_secs(), std::process::id()));
        let mut file = File::create(&path)?;
        file.lock()?;
        writeln!(
            file,
            "{}{}, drawn by {graphics}\n\
             If nothing follows, Baize was stopped from outside, or by its graphics driver.",
            crash::heading(),
            std::env::consts::OS
        )?;
        let has_fault = AtomicBool::new(false);
        let run = Arc::new(Run {
            path,
            file,
            has_fault,
        });
        let (watched, usual_hook) = (Arc::downgrade(&run), std::panic::take_hook());
        std::panic::set_hook(Box::new(move |panic| {
            if let Some(run) = watched.upgrade() {
                Self(run).record(&format!("{panic}\n{}", Backtrace::force_capture()));
            }
            usual_hook(panic);
        }));
        Ok(Self(run))
    }

    pub fn record(&self, fault: &str) {
        self.0.has_fault.store(true, Ordering::Relaxed);
        // There is nowhere left to tell of a failure.
        let _ = writeln!(&self.0.file, "\n{fault}");
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        if !*self.has_fault.get_mut() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

impl Home {
    /// Files the reports of runs that died, and gives the latest.
    pub fn take_crash(&self) -> Option<Crash> {
        let runs = fs::read_dir(self.0.join(RUNNING)).ok()?.flatten();
        let filed = runs.filter_map(|run| {
            File::open(run.path()).ok()?.try_lock().ok()?;
            let path = self.0.join(REPORTS).join(run.file_name());
            fs::create_dir_all(path.parent()?).ok()?;
            fs::rename(run.path(), &path).ok().and(Some(path))
        });
        let path = filed.max()?;
        Some(Crash {
            report: fs::read_to_string(&path).ok()?,
            place: path.display().to_string(),
        })
    }
}
