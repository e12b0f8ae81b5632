//! Checks the caller's pointers, and reads and writes through them.
//!
//! A pointer to one value is an `Option` of a reference, which needs no `unsafe` code. Only strings and buffers are raw
//! pointers.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::slice;

use crate::status::Error;

/// The size of a name in a struct, with its closing zero byte.
pub const MATCHFALL_NAME_SIZE: usize = 32;

pub fn required<T>(pointer: Option<T>, name: &'static str) -> Result<T, Error> {
    pointer.ok_or(Error::Null(name))
}

/// Gives the caller the handle that `make` returns, or null if it fails.
pub fn write_handle<T>(
    handle: Option<&mut MaybeUninit<*mut T>>,
    name: &'static str,
    make: impl FnOnce() -> Result<T, Error>,
) -> Result<(), Error> {
    let handle = required(handle, name)?.write(std::ptr::null_mut());
    *handle = Box::into_raw(Box::new(make()?));
    Ok(())
}

/// # Safety
/// `text` must be null, or point to a string that ends with a zero byte and lives for `'a`.
pub unsafe fn read_text<'a>(text: *const c_char, name: &'static str) -> Result<&'a str, Error> {
    if text.is_null() {
        return Err(Error::Null(name));
    }
    // SAFETY: the pointer is not null, and the caller promises the rest.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_str().map_err(|error| Error::input(format!("`{name}` is not UTF-8: {error}")))
}

/// The caller's buffer for a list.
pub struct Buffer<'a, T> {
    start: *mut MaybeUninit<T>,
    capacity: usize,
    count: &'a mut usize,
}

impl<'a, T> Buffer<'a, T> {
    /// # Safety
    /// `start` must be null, or have room for `capacity` items that nothing else uses during `'a`.
    pub unsafe fn new(
        start: *mut T,
        capacity: usize,
        count: Option<&'a mut MaybeUninit<usize>>,
    ) -> Result<Self, Error> {
        let count = required(count, "count")?.write(0);
        if start.is_null() && capacity > 0 {
            return Err(Error::Null("buffer"));
        }
        Ok(Self { start: start.cast(), capacity, count })
    }

    /// Writes the `count` items, unless the buffer is too small for them.
    pub fn fill(self, count: usize, items: impl IntoIterator<Item = T>) -> Result<(), Error> {
        *self.count = count;
        if count > self.capacity {
            return Err(Error::BufferTooSmall { capacity: self.capacity, count });
        }
        if count > 0 {
            // SAFETY: the capacity is at least `count` and above 0, so `new` has checked that the pointer is not null.
            let slots = unsafe { slice::from_raw_parts_mut(self.start, count) };
            slots.iter_mut().zip(items).for_each(|(slot, item)| _ = slot.write(item));
        }
        Ok(())
    }
}

impl Buffer<'_, c_char> {
    pub fn fill_text(self, text: &str) -> Result<(), Error> {
        self.fill(text.len() + 1, text.bytes().chain([0]).map(|byte| byte as c_char))
    }
}

/// A name or the signs of a thing as a C string. The reader of rules allows at most 24 bytes for either.
pub fn name_array(name: &str) -> [c_char; MATCHFALL_NAME_SIZE] {
    let mut array = [0; MATCHFALL_NAME_SIZE];
    for (slot, byte) in array[..MATCHFALL_NAME_SIZE - 1].iter_mut().zip(name.bytes()) {
        *slot = byte as c_char;
    }
    array
}
