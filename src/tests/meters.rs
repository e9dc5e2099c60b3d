//! What Linux says of this process, for the benchmarks.

use std::{
    fs,
    time::{Duration, Instant},
};

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
}

/// `VmRSS:` now, or `VmHWM:` at most.
pub fn megabytes(field: &str) -> f32 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field));
    let kilobytes = line.unwrap().trim_end_matches("kB").trim().parse::<f32>();
    kilobytes.unwrap() * 1024.0 / 1e6
}

/// How long this thread has had a core, and how long it has waited for one.
pub fn scheduled() -> [Duration; 2] {
    let times = fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    let mut times = times.split(' ').map(|own| own.parse().unwrap());
    [0; 2].map(|_| Duration::from_nanos(times.next().unwrap()))
}

/// Of all threads, to a hundredth of a second.
pub fn time_on_all_cores() -> Duration {
    let times = fs::read_to_string("/proc/self/stat").unwrap();
    let after_name = times.rsplit(')').next().unwrap();
    let ticks = after_name.split(' ').skip(12).take(2);
    Duration::from_millis(10 * ticks.map(|own| own.parse::<u64>().unwrap()).sum::<u64>())
}
