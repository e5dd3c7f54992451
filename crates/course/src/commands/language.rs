//! `cargo course language`: shows or changes the language, and offers Chinese in a Chinese locale.

use std::process::ExitCode;
use std::{env, fs};

use anyhow::Result;
use huarong_support::language::{CHOSEN, VARIABLE};

use crate::files::write_if_changed;
use crate::text::{listed, show, tell};
use crate::{Course, Language, Tree, tr};

/// This is in both languages, since it is not known yet which of them the student reads.
const OFFER: &str = "\n本课程有中文版。切换到中文：cargo course language zh\n\
                     This course is also in Chinese. That command switches to it.";
/// The file in the saved data that says that the offer has been made.
const OFFERED: &str = "language-offered";

pub fn language(course: &Course, language: Option<Language>) -> Result<ExitCode> {
    let Some(language) = language else {
        show(tr!(
            "The course is in English. To read it in Chinese: cargo course language zh\n"
        ))?;
        return Ok(ExitCode::SUCCESS);
    };
    course.saved_data()?;
    let code = format!("{}\n", language.code());
    write_if_changed(&course.root().join(CHOSEN), code.as_bytes())?;
    language.make_current();

    let mut begun = Vec::new();
    for step in course.steps() {
        let (answer, starter) = (step.answer_in(Tree::Chapters)?, step.starter_for(language)?);
        if !step.is_starter(&answer)? {
            begun.push(step.number());
        } else if answer.normalized() != starter.normalized() {
            starter.replace_in(step, &step.folder())?;
        }
    }
    let mut text = tr!(
        "The course is now in English: its tests, hints, book and the steps that you have not begun.\n"
    )
    .to_string();
    if !begun.is_empty() {
        text += &tr!(
            "Your files are unchanged in the steps that you have begun: {steps}.\n\
             You can read their tasks with `cargo course`, or in the book.\n",
            steps = listed(begun)
        );
    }
    show(&(text + tr!("To open the book: cargo course book\n")))?;
    if Language::from_variable().is_some_and(|set| set != language) {
        tell(&tr!(
            "warning: the variable {name} is set to another language, and overrides this choice.",
            name = VARIABLE
        ));
    }
    Ok(ExitCode::SUCCESS)
}

/// Says once that there is a Chinese course, if the computer's language is Chinese.
pub fn offer_chinese(course: &Course) {
    let mut variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
    let locale = variables.find_map(|name| env::var(name).ok().filter(|it| !it.is_empty()));
    let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
    if Language::from_code(&locale) == Some(Language::Chinese)
        && Language::set_for(course.root()).is_none()
        && let Ok(folder) = course.saved_data()
        && fs::File::create_new(folder.join(OFFERED)).is_ok()
    {
        tell(OFFER);
    }
}
