//! Copies code front to back for a caller that edits it. Line breaks go in on the way, and points move along.

use super::layout::Break;
use super::template_map::Point;

pub struct Rewriter<'r, 'a> {
    pub out: &'r mut String,
    pub code: &'a str,
    done: usize,
    /// Those that are still ahead.
    breaks: &'r [Break],
    points: &'r mut [Point<'a>],
}

impl<'r, 'a> Rewriter<'r, 'a> {
    pub fn new(out: &'r mut String, code: &'a str, breaks: &'r [Break], points: &'r mut [Point<'a>]) -> Self {
        Self { out, code, done: 0, breaks, points }
    }

    /// Copies up to `end`. A point there stays ahead of what is written next, as a variable's is at its `_vm.`.
    #[inline]
    pub fn keep(&mut self, end: u32) {
        while let [next, later @ ..] = self.breaks
            && next.range.end <= end
        {
            self.copy(next.range.start, next.range.start);
            next.write(self.out);
            self.skip(next.range.end);
            self.breaks = later;
        }
        self.copy(end, end + 1);
    }

    /// Leaves out the code up to `end`.
    #[inline]
    pub fn skip(&mut self, end: u32) {
        self.done = self.code.ceil_char_boundary(end as usize).max(self.done);
    }

    pub fn finish(mut self) {
        self.keep(self.code.len() as u32);
    }

    #[inline]
    fn copy(&mut self, end: u32, points_end: u32) {
        while self.points.first().is_some_and(|point| point.at < points_end)
            && let Some(point) = self.points.split_off_first_mut()
        {
            point.at = self.out.len() as u32 + point.at.saturating_sub(self.done as u32);
        }
        // An edit lies in what was left out only if a template has a `with` statement of its own.
        let end = self.code.floor_char_boundary(end as usize).max(self.done);
        self.out.push_str(&self.code[self.done..end]);
        self.done = end;
    }
}
