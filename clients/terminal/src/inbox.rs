//! Keys or lines that wait to be read, less each Enter that was doubled or held down.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// An Enter this soon after another is the same press.
const DOUBLED: Duration = Duration::from_millis(400);
/// A keyboard starts to repeat a held key within this time,
const FIRST_REPEAT: Duration = Duration::from_millis(800);
/// and then repeats it at least this often.
const REPEAT: Duration = Duration::from_millis(120);

/// What a key or a line has of Enter.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stroke {
    Enter,
    /// Text, and then Enter.
    Line,
    Other,
}

pub(crate) struct Inbox<T> {
    /// An Enter that may be a first repeat waits until the second would have come.
    queue: VecDeque<(T, Option<Instant>)>,
    /// None if something else has come since.
    last_enter: Option<Instant>,
}

impl<T> Inbox<T> {
    /// As just after an Enter, which is how a player gets anywhere.
    pub(crate) fn new(now: Instant) -> Self {
        Self { queue: VecDeque::new(), last_enter: Some(now) }
    }

    /// `is_unanswered` says that the player has yet to see what the last Enter did.
    pub(crate) fn push(&mut self, item: T, stroke: Stroke, at: Instant, is_unanswered: bool) {
        let before = std::mem::replace(&mut self.last_enter, (stroke != Stroke::Other).then_some(at));
        match before.filter(|_| stroke == Stroke::Enter).map(|before| at.duration_since(before)) {
            Some(gap) if gap < DOUBLED || is_unanswered => {
                self.queue.pop_back_if(|(_, held)| held.is_some_and(|until| at < until));
            }
            Some(gap) if gap < FIRST_REPEAT => self.queue.push_back((item, Some(at + REPEAT))),
            _ => self.queue.push_back((item, None)),
        }
    }

    pub(crate) fn next(&self, now: Instant) -> Option<&T> {
        self.queue.front().filter(|(_, held)| held.is_none_or(|until| until <= now)).map(|(item, _)| item)
    }

    pub(crate) fn pop(&mut self, now: Instant) -> Option<T> {
        self.next(now)?;
        self.queue.pop_front().map(|(item, _)| item)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of these Enters count. Each is a time in ms, and the inbox is read every ms.
    fn counted(times: &[u64], is_unanswered: bool) -> Vec<u64> {
        let start = Instant::now();
        let mut inbox = Inbox::new(start);
        let read = |ms| {
            let now = start + Duration::from_millis(ms);
            if times.contains(&ms) {
                inbox.push(ms, Stroke::Enter, now, is_unanswered && ms > times[0]);
            }
            inbox.pop(now)
        };
        (0..5000).filter_map(read).collect()
    }

    #[test]
    fn a_doubled_or_held_enter_counts_once_and_deliberate_ones_all_count() {
        assert_eq!(counted(&[1000, 1150, 3000, 3001], false), [1000, 3000]);
        for (delay, period) in [(250, 30), (500, 33), (500, 90), (660, 40)] {
            let held: Vec<u64> = [1000].into_iter().chain((1000 + delay..4000).step_by(period)).collect();
            assert_eq!(counted(&held, false), [1000], "{delay} {period}");
        }
        assert_eq!(counted(&[1000, 1450, 1900, 3000], false), [1000, 1450, 1900, 3000]);
        assert_eq!(counted(&[1000, 2500], true), [1000]);
    }
}
