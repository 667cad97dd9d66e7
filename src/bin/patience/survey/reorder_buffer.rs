//! Putting lines back in the order of their deals, within a bound on memory.

use std::collections::VecDeque;

use patience::Verdict;

use crate::failure::Outcome;

/// The most bytes of lines that wait behind an unfinished deal before the other threads pause.
const MAX_WAITING_BYTES: usize = 64 << 20;

/// One deal's result, as it will be written.
pub struct Line {
    /// Its JSON, with the line feed.
    text: Vec<u8>,
    /// Whether the deal is a win, a loss or neither, for the closing figures.
    verdict: Verdict,
}

impl Line {
    /// The line with this JSON, for a deal that ended so.
    pub fn new(text: Vec<u8>, verdict: Verdict) -> Self {
        Self { text, verdict }
    }

    /// The memory that it takes up while it waits.
    fn bytes(&self) -> usize {
        self.text.capacity() + size_of::<Option<Outcome<Self>>>()
    }
}

/// Lines that follow one another, ready to be written.
#[derive(Default)]
pub struct LineBatch {
    /// The lines, one after another.
    text: Vec<u8>,
    /// Whether each line's deal is a win, a loss or neither.
    verdicts: Vec<Verdict>,
}

impl LineBatch {
    /// The lines, one after another.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// Whether each line's deal is a win, a loss or neither.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// Whether there are no lines.
    pub fn is_empty(&self) -> bool {
        self.verdicts.is_empty()
    }
}

/// The results that have come in and are not written yet.
#[derive(Default)]
pub struct ReorderBuffer {
    /// The index in the survey of the first deal whose result has not come.
    next: u64,
    /// The results from that index on, with gaps for the deals still at work.
    waiting: VecDeque<Option<Outcome<Line>>>,
    /// The memory that those take up.
    waiting_bytes: usize,
    /// The lines before that index.
    ready: LineBatch,
    /// How many results have come in all.
    finished: u64,
    /// How the survey ends after the ready lines, once that is known.
    end: Option<Outcome>,
}

impl ReorderBuffer {
    /// Keeps the result of the deal at `index`. A failure ends the survey only after the lines before it.
    pub fn put(&mut self, index: u64, result: Outcome<Line>) {
        let slot = (index - self.next) as usize;
        self.waiting.resize_with(self.waiting.len().max(slot + 1), || None);
        self.waiting_bytes += result.as_ref().map_or(0, Line::bytes);
        self.waiting[slot] = Some(result);
        self.finished += 1;
        // The results up to the next gap are in order. A failure leaves a gap that nothing fills.
        while let Some(result) = self.waiting.front_mut().and_then(Option::take) {
            match result {
                Ok(line) => self.advance(&line),
                Err(failure) => self.end(Err(failure)),
            }
        }
    }

    /// Ends the survey after the ready lines, unless it has ended already.
    pub fn end(&mut self, outcome: Outcome) {
        self.end.get_or_insert(outcome);
    }

    /// Whether no more deals should be begun for now.
    pub fn is_full(&self) -> bool {
        self.waiting_bytes > MAX_WAITING_BYTES
    }

    /// Whether it is known how the survey ends, so that no more results are wanted.
    pub fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    /// How many results have come in all.
    pub fn finished(&self) -> u64 {
        self.finished
    }

    /// Hands out the ready lines, which may be none; after the last of them, the end or the failure.
    pub fn take(&mut self) -> Outcome<Option<LineBatch>> {
        if self.ready.is_empty()
            && let Some(end) = self.end.take()
        {
            return end.map(|()| None);
        }
        Ok(Some(std::mem::take(&mut self.ready)))
    }

    /// Makes `line`, which was first among those waiting, ready.
    fn advance(&mut self, line: &Line) {
        self.waiting.pop_front();
        self.waiting_bytes -= line.bytes();
        self.next += 1;
        self.ready.text.extend_from_slice(&line.text);
        self.ready.verdicts.push(line.verdict);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::failure::Failure;

    fn line(text: &str) -> Outcome<Line> {
        Ok(Line::new(text.into(), Verdict::Lost))
    }

    fn taken(buffer: &mut ReorderBuffer) -> Vec<u8> {
        buffer.take().unwrap().unwrap().text
    }

    #[test]
    fn a_failure_comes_after_the_lines_before_it_and_hides_those_after() {
        let mut buffer = ReorderBuffer::default();
        buffer.put(2, Err(Failure::input("bad")));
        buffer.put(1, line("b"));
        assert_eq!(taken(&mut buffer), b"");
        buffer.put(0, line("a"));
        buffer.put(3, line("d"));
        assert_eq!(taken(&mut buffer), b"ab");
        assert!(buffer.take().is_err());
    }

    #[test]
    fn a_hard_deal_lets_many_pass_but_not_without_end() {
        let mut buffer = ReorderBuffer::default();
        let text = "x".repeat(200);
        let passed = (1..1_000_000).find(|&index| {
            buffer.put(index, line(&text));
            buffer.is_full()
        });
        assert!(passed.unwrap() > 200_000);
        buffer.put(0, line(&text));
        assert_eq!(taken(&mut buffer).len() as u64, 200 * (passed.unwrap() + 1));
        assert!(!buffer.is_full());
    }
}
