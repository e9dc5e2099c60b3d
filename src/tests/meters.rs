//! What Linux says of this process, for the benchmarks.

use std::{
    fs,
    sync::LazyLock,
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

/// A clock that stops while this thread waits for a core.
pub fn own_time() -> Duration {
    static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
    let times = fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    let waited = Duration::from_nanos(times.split(' ').nth(1).unwrap().parse().unwrap());
    // The thread may have waited before this clock began.
    BEGAN.elapsed() + Duration::from_secs(3600) - waited
}

/// Of all threads, to a hundredth of a second.
pub fn time_on_all_cores() -> Duration {
    let times = fs::read_to_string("/proc/self/stat").unwrap();
    let after_name = times.rsplit(')').next().unwrap();
    let ticks = after_name.split(' ').skip(12).take(2);
    Duration::from_millis(10 * ticks.map(|own| own.parse::<u64>().unwrap()).sum::<u64>())
}
