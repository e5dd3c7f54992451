//! The solver, tested through its public functions against the steps' own rules.

mod notation;
mod quick;
mod shortest;
mod support;
mod watching;
