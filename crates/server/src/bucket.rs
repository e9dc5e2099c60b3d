use std::time::Instant;

/// An allowance that refills at a steady rate, up to its size.
pub(crate) struct Bucket {
    size: f64,
    per_second: f64,
    left: f64,
    at: Instant,
}

impl Bucket {
    pub fn new(size: f64, per_second: f64, now: Instant) -> Self {
        Self {
            size,
            per_second,
            left: size,
            at: now,
        }
    }

    fn left(&self, now: Instant) -> f64 {
        let gained = now.duration_since(self.at).as_secs_f64() * self.per_second;
        (self.left + gained).min(self.size)
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.left(now) >= self.size
    }

    /// Takes all of the cost or nothing.
    pub fn take(&mut self, cost: f64, now: Instant) -> bool {
        let left = self.left(now) - cost;
        if left >= 0.0 {
            (self.left, self.at) = (left, now);
        }
        left >= 0.0
    }

    pub fn give_back(&mut self, cost: f64) {
        self.left += cost;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn it_refills_but_not_past_its_size() {
        let start = Instant::now();
        let after = |seconds| start + Duration::from_secs(seconds);
        let mut bucket = Bucket::new(4.0, 1.0, start);
        assert!(bucket.take(4.0, start) && !bucket.take(1.0, start));
        assert!(!bucket.take(3.0, after(2)) && bucket.take(2.0, after(2)));
        assert!(bucket.is_full(after(99)) && !bucket.take(5.0, after(99)));
    }
}
