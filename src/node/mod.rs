//! The N-API back end: each of the protocol's operations as a function of the addon.
#![allow(unsafe_code)]

mod values;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use napi::bindgen_prelude::{JsObjectValue, Object};
use napi::{Env, JsError, check_status, sys};
use napi_derive::napi;

use crate::arena::Arena;
use crate::protocol::{Arguments, Error, OPERATIONS, Result};

/// The most arguments that an operation may take.
const MAX_ARGUMENTS: usize = 7;

#[napi(module_exports)]
pub fn export_operations(mut exports: Object, env: Env) -> napi::Result<()> {
    for (index, (name, _)) in OPERATIONS.iter().enumerate() {
        let (data, mut function) = (ptr::without_provenance_mut(index), ptr::null_mut());
        // SAFETY: the name comes with its length, and `data` is never followed.
        check_status!(unsafe {
            let length = name.len() as isize;
            sys::napi_create_function(
                env.raw(),
                name.as_ptr().cast(),
                length,
                Some(enter),
                data,
                &mut function,
            )
        })?;
        exports.set_named_property(name, function)?;
    }
    Ok(())
}

/// Runs the operation whose index is the function's data.
unsafe extern "C" fn enter(env: sys::napi_env, info: sys::napi_callback_info) -> sys::napi_value {
    let mut call = Call { env, values: [ptr::null_mut(); MAX_ARGUMENTS] };
    let (mut count, mut data) = (MAX_ARGUMENTS, ptr::null_mut());
    // SAFETY: there is room for `count` values. Those that were not given become `undefined`.
    unsafe {
        sys::napi_get_cb_info(env, info, &mut count, call.values.as_mut_ptr(), ptr::null_mut(), &mut data)
    };

    let run = || OPERATIONS[data.addr()].1.run(&call, |response| values::create_string(env, response));
    let message = match catch_unwind(AssertUnwindSafe(run)) {
        Ok(Ok(response)) => return response,
        Ok(Err(Error(message))) => message,
        Err(panic) => match panic.downcast::<String>() {
            Ok(message) => *message,
            Err(panic) => panic.downcast_ref::<&str>().unwrap_or(&"The compiler panicked").to_string(),
        },
    };
    // SAFETY: the environment is live. An exception that is already pending is thrown instead.
    unsafe { JsError::from(napi::Error::from_reason(message)).throw_into(env) };
    ptr::null_mut()
}

/// The arguments of the running function, valid until it returns.
struct Call {
    env: sys::napi_env,
    values: [sys::napi_value; MAX_ARGUMENTS],
}

impl Arguments for Call {
    fn number(&self, index: usize) -> Result<f64> {
        values::read_number(self.env, self.values[index])
    }

    fn text<'a>(&self, arena: &'a Arena, index: usize, limit: usize) -> Result<&'a str> {
        values::read_string(self.env, arena, self.values[index], limit)
    }

    fn call<'a>(&self, arena: &'a Arena, index: usize, argument: &str) -> Result<&'a str> {
        values::call(self.env, arena, self.values[index], argument)
    }
}
