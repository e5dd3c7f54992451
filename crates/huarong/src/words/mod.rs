//! Everything that the game says, in English and in Chinese.

mod keys;
mod message;

use std::env;

pub use keys::{Legend, help};
pub use message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    /// English
    En,
    /// 中文
    Zh,
}

impl Lang {
    /// The language of the locale: the usual variables where they are set, else the system's.
    pub fn of_locale() -> Lang {
        let locale = ["HUARONG_LANG", "LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()))
            .or_else(sys_locale::get_locale);
        match locale {
            Some(locale) if locale.to_lowercase().starts_with("zh") => Lang::Zh,
            _ => Lang::En,
        }
    }

    /// Whichever of the two is in this language.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Lang::En => english,
            Lang::Zh => chinese,
        }
    }
}
