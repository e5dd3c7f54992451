//! What the test kit, `cargo course` and the game share.
//!
//! `cargo test` and the judge both run a test through [`supervise`], so they cannot disagree.
#![warn(missing_docs)]

pub mod catalog;
pub mod channel;
pub mod explain;
pub mod language;
pub mod layout;
pub mod limits;
pub mod notes;
mod pool;
mod status;
pub mod supervise;
mod text;
pub mod width;

pub use catalog::Catalog;
pub use language::Language;
pub use pool::{cores, in_order};
pub use status::TestStatus;
pub use text::{one_line, printable};

static CHINESE: Catalog = Catalog::new(include_str!("../zh.po"));
