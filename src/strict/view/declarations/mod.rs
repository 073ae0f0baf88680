//! Reads the names that a script gives its component, in each of the usual ways to write one.
//!
//! Vue's own `bindings` cover one way, and do not say what they missed. Here, whatever cannot be followed sets
//! [`Declarations::has_others`].

mod class;
mod found;
mod holds;
mod options;
mod setup;
mod survey;

use oxc_ast::ast::Program;

pub use self::found::Declarations;
pub use self::holds::Holds;
use self::options::Reader;
use self::survey::Survey;

impl<'a> Declarations<'a> {
    /// Beside a `<script setup>`, the template sees the top level of both scripts.
    pub fn read(&mut self, program: &Program<'a>, has_setup: bool) {
        let Survey { variables, props, .. } = Survey::of(program, self);
        let mut reader = Reader::new(self, variables);
        let exports = program.body.iter().filter(|statement| reader.export(statement)).count();
        if has_setup {
            program.body.iter().for_each(|statement| reader.top_level(statement));
            props.into_iter().for_each(|call| reader.define_props(call));
        } else {
            self.has_others |= exports == 0 && !program.body.is_empty();
        }
    }
}
