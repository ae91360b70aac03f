//! An estimate of Discord's clock, which tells an interaction's age however wrong the host's clock is.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

/// The time from which a [snowflake](https://discord.com/developers/docs/reference#snowflakes) counts.
const DISCORD_EPOCH: Duration = Duration::from_millis(1_420_070_400_000);
/// A `Date` header is rounded down to this.
const DATE_PRECISION: Duration = Duration::from_secs(1);

/// Learns from `Date` headers and interaction ids. Both were made before they were read, so the estimate can run
/// behind, by about a second at most.
#[derive(Default)]
pub(super) struct DiscordClock(Mutex<Option<Sample>>);

/// Discord's time, and the host's two clocks at the same moment.
struct Sample {
    discord: SystemTime,
    monotonic: Instant,
    wall: SystemTime,
}

impl Sample {
    fn new(discord: SystemTime) -> Self {
        Self { discord, monotonic: Instant::now(), wall: SystemTime::now() }
    }

    /// The monotonic clock stops while the host is suspended, and the wall clock can be set back, so the one that has
    /// advanced more is used.
    fn discord_now(&self) -> SystemTime {
        self.discord + self.monotonic.elapsed().max(self.wall.elapsed().unwrap_or_default())
    }
}

impl DiscordClock {
    /// Corrects the estimate if it contradicts the `Date` of a response to a request that was `sent` then.
    pub(super) fn observe_date(&self, date: SystemTime, sent: Instant) {
        let mut sample = self.sample();
        let estimate = sample.as_ref().map(Sample::discord_now);
        if !estimate.is_some_and(|estimate| (date..=date + DATE_PRECISION + sent.elapsed()).contains(&estimate)) {
            *sample = Some(Sample::new(date));
        }
    }

    /// How long ago Discord made this id. An id from the future moves the estimate forward.
    pub(super) fn age(&self, snowflake: u64) -> Duration {
        let created = SystemTime::UNIX_EPOCH + DISCORD_EPOCH + Duration::from_millis(snowflake >> 22);
        let mut sample = self.sample();
        let age = sample.as_ref().and_then(|sample| sample.discord_now().duration_since(created).ok());
        if age.is_none() {
            *sample = Some(Sample::new(created));
        }
        age.unwrap_or_default()
    }

    fn sample(&self) -> MutexGuard<'_, Option<Sample>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
