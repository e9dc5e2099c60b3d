//! The server as a process, and what it costs.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpStream},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Dropping it kills it, with no chance to tidy up.
pub struct Served {
    pub child: Child,
    pub port: u16,
}

fn build_folder() -> PathBuf {
    let program = std::env::current_exe().unwrap();
    program.ancestors().nth(2).unwrap().into()
}

/// Beside the build, because the system's temporary folder may be in memory.
pub fn data_dir() -> TempDir {
    tempfile::tempdir_in(build_folder()).unwrap()
}

impl Served {
    pub fn start(data_dir: &Path) -> Self {
        let flags =
            "serve --listen 127.0.0.1:0 --max-per-address 100000 --max-rate 100000 --data-dir";
        let mut command = Command::new(build_folder().join("baize-cli"));
        command
            .args(flags.split(' '))
            .arg(data_dir)
            .stdout(Stdio::piped());
        command.stderr(fs::File::create(data_dir.join("log")).unwrap());
        let mut child = command.spawn().expect("baize-cli should be built");
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        let port = line
            .trim_end_matches(['/', '\n'])
            .rsplit(':')
            .next()
            .unwrap();
        let port = port.parse().expect("the server should start");
        Self { child, port }
    }

    pub fn health(&self) -> serde_json::Value {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.write_all(b"GET /health HTTP/1.0\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    pub fn peak_megabytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status
            .lines()
            .find(|line| line.starts_with("VmHWM"))
            .unwrap();
        line.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
            / 1024
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// In user and system code together.
pub fn cpu_seconds(process: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let fields = stat.rsplit(')').next().unwrap().split_whitespace();
    fields
        .skip(11)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap() / 100.0)
        .sum()
}

/// Of appending 4 KB and syncing it.
pub fn sync_times(folder: &Path) -> Vec<Duration> {
    let mut file = fs::File::create(folder.join("sync")).unwrap();
    let sync = |_| {
        let began = Instant::now();
        file.write_all(&[1; 4096])
            .and_then(|()| file.sync_all())
            .unwrap();
        began.elapsed()
    };
    (0..200).map(sync).collect()
}

pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |share: f64| {
        times[((times.len() as f64 * share).ceil() as usize).max(1) - 1].as_secs_f64() * 1e3
    };
    format!(
        "median {:.1} ms, 99% {:.1} ms, longest {:.1} ms",
        at(0.5),
        at(0.99),
        at(1.0)
    )
}
