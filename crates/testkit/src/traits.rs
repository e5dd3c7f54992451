//! Using a trait that the student may not have implemented yet, without a compile error.
//!
//! Each method of [`Traits`] exists only if the type has the trait. If it does not, the compiler
//! goes on through `Deref`, and finds the method of that name in [`Missing`], which fails the test.
//! This works only where the type is known, so call these in the test and not in generic code.

use std::any::type_name;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::Deref;

use crate::{Case, tr};

/// A value, with a method for each trait that a test may ask of it.
pub struct Traits<'a, T>(Missing<'a, T>);

/// The methods of [`Traits`] for a type that lacks the trait.
pub struct Missing<'a, T> {
    case: &'a Case,
    value: &'a T,
}

/// The traits of `value`. If one is used and is missing, `case` fails and says how to add it.
pub fn traits<'a, T>(case: &'a Case, value: &'a T) -> Traits<'a, T> {
    Traits(Missing { case, value })
}

impl<'a, T> Deref for Traits<'a, T> {
    type Target = Missing<'a, T>;

    fn deref(&self) -> &Missing<'a, T> {
        &self.0
    }
}

impl<T: Clone> Traits<'_, T> {
    /// `value.clone()`
    pub fn cloned(&self) -> T {
        self.value.clone()
    }
}

impl<T: Debug> Traits<'_, T> {
    /// `format!("{value:?}")`
    pub fn debug(&self) -> String {
        format!("{:?}", self.value)
    }
}

impl<T: Display> Traits<'_, T> {
    /// `format!("{value}")`
    pub fn display(&self) -> String {
        self.value.to_string()
    }
}

impl<T: PartialEq> Traits<'_, T> {
    /// `value == other`
    pub fn equals(&self, other: &T) -> bool {
        self.value == other
    }
}

impl<T: Error> Traits<'_, T> {
    /// The value as any error.
    pub fn error(&self) -> &dyn Error {
        self.value
    }
}

impl<T> Missing<'_, T> {
    /// Fails, because the type is not `Clone`.
    pub fn cloned(&self) -> T {
        self.not_derived("Clone")
    }

    /// Fails, because the type is not `Debug`.
    pub fn debug(&self) -> String {
        self.not_derived("Debug")
    }

    /// Fails, because the type is not `Display`.
    pub fn display(&self) -> String {
        self.not_written("Display", "std::fmt::Display")
    }

    /// Fails, because the type is not `PartialEq`.
    pub fn equals(&self, _other: &T) -> bool {
        self.not_derived("PartialEq")
    }

    /// Fails, because the type is not an `Error`.
    pub fn error(&self) -> &dyn Error {
        self.not_written("Error", "std::error::Error")
    }

    fn not_derived(&self, name: &str) -> ! {
        let note = tr!(
            "The compiler can write it: add {name} to a #[derive(...)] line above the type.",
            name
        );
        fail(self.case, short_name::<T>(), name, &note)
    }

    fn not_written(&self, name: &str, path: &str) -> ! {
        let kind = short_name::<T>();
        let note = tr!(
            "This trait cannot be derived. Write a block that starts with `impl {path} for {kind}`.",
            path,
            kind
        );
        fail(self.case, kind, name, &note)
    }
}

fn short_name<T>() -> &'static str {
    type_name::<T>().rsplit("::").next().unwrap_or_default()
}

fn fail(case: &Case, kind: &str, name: &str, note: &str) -> ! {
    case.clone().note(note).reject(
        &tr!("{kind} implements the trait {name}", kind, name),
        &tr!("{kind} does not implement {name} yet", kind, name),
    )
}
