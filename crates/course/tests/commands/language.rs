//! The course in Chinese: switching to it, and all that a student then reads.

use std::fs;

use huarong_checks::run::{ends, has, is_in_the_chinese_book, lacks};
use huarong_checks::scratch::{Scratch, read, remove, write};
use huarong_course::files::Files;
use huarong_course::{Answer, Language, Tree};
use huarong_support::width::{is_wide, width};

use crate::terminal::Terminal;

fn in_chinese(course: Scratch) -> Scratch {
    course.run(0, &["language", "zh"]);
    course
}

fn starter(course: &Scratch, step: usize, language: Language) -> Answer {
    course.step(step).starter_for(language).unwrap()
}

fn answer(course: &Scratch, step: usize) -> Answer {
    course.step(step).answer_in(Tree::Chapters).unwrap()
}

/// Saves `source` as a student would have it who began with the Chinese starter.
fn save_translated(course: &Scratch, step: usize, source: &str) {
    course.save(step, source);
    let translated = answer(course, step).translated(course.step(step).catalog());
    course.save_answer(step, &translated);
}

/// Fails if a line is wider than a screen, or has English words in a row outside a command or code.
#[track_caller]
fn is_chinese(text: &str) {
    for line in text.lines() {
        assert!(width(line) <= 80, "{line:?} is too wide in:\n{text}");
        let prose = String::from_iter(line.split('`').step_by(2));
        let prose = prose.split("cargo ").next().unwrap();
        let is_word = |word: &&str| {
            let word = word.trim_end_matches([',', '.', ':']);
            word.len() > 1 && word.bytes().all(|c| c.is_ascii_alphabetic())
        };
        let words = Vec::from_iter(prose.split(' '));
        let is_english = words.windows(2).any(|pair| pair.iter().all(is_word));
        assert!(!is_english, "{line:?} is English in:\n{text}");
    }
    assert!(text.contains(is_wide), "{text}");
}

#[test]
fn the_choice_is_remembered_and_the_variable_overrides_it() {
    let course = crate::quick();
    let with = |value, code, arguments: &[&str]| {
        ends(
            code,
            course.command().env("HUARONG_LANG", value).args(arguments),
        )
    };
    has(&course.run(0, &["language"]).stdout, "is in English");
    has(&with("zh", 0, &[]).stdout, "接下来：第 0 步");
    has(
        &with("fr", 2, &[]).stderr,
        "HUARONG_LANG is \"fr\". Set it to en or zh",
    );

    has(&course.run(0, &["language", "zh"]).stdout, "已切换到中文");
    let mut elsewhere = course.command();
    elsewhere
        .arg("language")
        .current_dir(course.root.join("book"));
    has(&ends(0, &mut elsewhere).stdout, "cargo course language en");
    has(&with("en", 0, &[]).stdout, "Next: Step 0");
    has(&with("", 0, &[]).stdout, "接下来：第 0 步");
    has(
        &with("fr", 2, &[]).stderr,
        "错误：HUARONG_LANG 的值是 \"fr\"",
    );

    let said = with("zh", 0, &["language", "en"]);
    has(&said.stdout, "is now in English");
    has(&said.stderr, "warning: the variable HUARONG_LANG");
    has(&course.run(0, &[]).stdout, "Next: Step 0");
}

#[test]
fn only_untouched_starters_are_rewritten() {
    let course = crate::quick();
    let with_crlf = |step| read(&course.step(step).exercise()).replace('\n', "\r\n");
    course.save(2, with_crlf(2) + "// mine");
    course.save(3, b"// \xd6\xd0\xce\xc4\n");
    write(&course.step(4).folder().join("src/more.rs"), "");
    let mut begun = Vec::from_iter([2, 3, 4].map(|step| (step, answer(&course, step))));

    for (language, list) in [
        (Language::Chinese, "2、3、4 步"),
        (Language::English, "2, 3, 4, 5."),
    ] {
        course.save(1, with_crlf(1));
        has(&course.run(0, &["language", language.code()]).stdout, list);
        for step in 0..huarong_checks::course().steps().len() {
            let own = begun.iter().find(|it| it.0 == step).map(|it| it.1.clone());
            let expected = own.unwrap_or(starter(&course, step, language));
            assert!(answer(&course, step) == expected, "step {step}");
        }
        assert_eq!(
            read(&course.step(1).exercise()).contains(is_wide),
            language == Language::Chinese
        );
        course.save(5, with_crlf(5) + "// 我的");
        begun.push((5, answer(&course, 5)));
    }
}

#[test]
fn a_chinese_starter_is_not_started_and_gets_no_backup() {
    let course = in_chinese(crate::quick());
    let steps = huarong_checks::course().steps().len();
    assert_eq!(course.run(0, &[]).stdout.matches("未开始").count(), steps);
    assert!(!course.root.join("target/overlay").exists());
    has(&course.run(0, &["reset", "1"]).stdout, "本来就是起始文件");

    ends(
        0,
        course
            .command()
            .env("HUARONG_LANG", "en")
            .args(["reset", "1"]),
    );
    assert_eq!(answer(&course, 1), starter(&course, 1, Language::English));
    course.run(0, &["reset", "1"]);
    assert!(!course.root.join(".course/backups").exists());

    course.save(1, "// mine");
    has(
        &course.run(0, &["reset", "1"]).stdout,
        "要恢复它：cargo course restore 1 1",
    );
    assert_eq!(answer(&course, 1), starter(&course, 1, Language::Chinese));
}

#[test]
fn a_chinese_starter_is_not_imported() {
    let course = in_chinese(crate::quick());
    let begun = read(&course.step(2).exercise()) + "// 我的\n";
    course.save(2, &begun);
    let older = course.beside.join("old");
    let chapters = Files::read(&course.root, &["chapters"]).unwrap();
    chapters.write(&older).unwrap();
    // The older copy's translation differs from this one's.
    for file in ["zh.po", "src/lib.rs"] {
        let file = older.join("chapters/step03_print").join(file);
        write(&file, read(&file).replace("任务", "练习"));
    }
    course.run(0, &["reset", "2"]);
    course.save(1, "// newer");

    let said = ends(0, course.command().arg("import").arg(&older)).stdout;
    has(&said, "找到 1 份答案和 0 份新备份");
    assert_eq!(read(&course.step(1).exercise()), "// newer");
    assert_eq!(read(&course.step(2).exercise()), begun);
}

#[test]
fn the_language_is_imported_unless_one_was_chosen_here() {
    let course = crate::quick();
    let older = course.beside.join("old");
    write(&older.join(".course/language"), "zh\n");
    fs::create_dir(older.join("chapters")).unwrap();
    for language in [Language::Chinese, Language::English] {
        ends(0, course.command().arg("import").arg(&older));
        assert_eq!(answer(&course, 1), starter(&course, 1, language));
        course.run(0, &["language", "en"]);
    }
}

#[test]
fn chinese_is_offered_once_and_only_in_a_chinese_locale() {
    let course = crate::quick();
    let offer = |locale| ends(0, course.command().env("LC_ALL", locale)).stderr;
    assert_eq!(offer("en_US.UTF-8"), "");
    has(&offer("zh_CN.UTF-8"), "cargo course language zh");
    assert_eq!(offer("zh_CN.UTF-8"), "");

    remove(&course.root.join(".course"));
    course.run(0, &["language", "en"]);
    assert_eq!(offer("zh_CN.UTF-8"), "");
}

#[test]
fn the_list_lines_up_and_the_page_is_not_the_english_one() {
    let course = in_chinese(crate::quick());
    let said = course.run(0, &[]).stdout;
    is_chinese(&said);
    for word in ["未开始", "任务 "] {
        let starts = said
            .lines()
            .filter_map(|line| Some(width(line.split_once(word)?.0)));
        let starts = Vec::from_iter(starts);
        assert!(
            starts.len() > 1 && starts.iter().all(|&it| it == starts[0]),
            "{said}"
        );
    }
    has(&said, "阅读  cargo course book\n");
    let page = "book/book/zh/steps/step00_warm_up.html";
    write(&course.root.join(page), "");
    has(&course.run(0, &[]).stdout, page);
}

#[test]
fn the_help_and_the_errors_are_chinese() {
    let course = in_chinese(crate::quick());
    let help = course.run(0, &["--help"]).stdout;
    is_chinese(&help);
    let commands = help
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    for command in commands.filter(|it| !it.starts_with('-')) {
        let help = course.run(0, &["help", command]).stdout;
        is_chinese(&help);
        for english in ["Usage", "Arguments", "Options", "default"] {
            lacks(&help, english);
        }
    }
    let said = course.run(2, &["reset"]).stderr;
    has(&said, "<STEP>");
    assert!(said.ends_with("查看帮助：cargo course --help\n"), "{said}");
    assert_eq!(
        course.run(2, &["restore", "1"]).stderr,
        "错误：第 1 步没有备份\n"
    );
}

#[test]
fn hints_are_chinese() {
    let course = in_chinese(crate::quick());
    let said = [1, 2, 3].map(|_| course.run(0, &["hint"]).stdout);
    assert_eq!(
        said.each_ref().map(|it| it.matches("\n提示 ").count()),
        [1, 2, 3]
    );
    has(&said[2], "最后一条提示");
    is_in_the_chinese_book("hint.txt", &said[1]);
    for step in huarong_checks::course().steps() {
        let [.., all] = [1, 2, 3].map(|_| course.run(0, &["hint", step.name()]).stdout);
        let prose = all
            .split_inclusive('\n')
            .filter(|line| !line.starts_with("    "));
        is_chinese(&String::from_iter(prose));
    }
}

#[test]
fn diff_shows_the_solution_in_the_language_of_the_answers_comments() {
    let course = crate::quick();
    let solution = course.solution(1);
    for language in Language::ALL {
        course.run(0, &["language", language.code()]);
        course.solve(1);
        course.run(0, &["diff", "1"]);
        save_translated(&course, 1, &solution);
        course.run(0, &["diff", "1"]);

        save_translated(&course, 1, &course.step_1_starting_with("let mine = 1"));
        let said = course.run(1, &["diff", "1"]).stdout;
        has(&said, "let mine");
        lacks(&said, "-//");
        lacks(&said, "+//");

        let code = solution.lines().filter(|line| !line.contains("//"));
        course.save(1, Vec::from_iter(code).join("\n"));
        let said = course.run(1, &["diff", "1"]).stdout;
        assert_eq!(
            said.contains(is_wide),
            language == Language::Chinese,
            "{said}"
        );
    }
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn the_next_task_is_shown_if_its_file_is_in_the_other_language() {
    let course = crate::compiling();
    let begin = || course.save(0, read(&course.step(0).exercise()) + "// 我的\n");
    begin();
    lacks(&course.run(0, &[]).stdout, "///");
    course.run(0, &["language", "zh"]);
    let said = course.run(0, &[]).stdout;
    has(&said, "任务 1 的中文说明：\n\n/// 任务 1");
    has(&said, "\npub fn tile_count(");
    lacks(&said, "fn stars");

    course.run(0, &["reset", "0"]);
    begin();
    lacks(&course.run(0, &[]).stdout, "///");
    course.run(0, &["language", "en"]);
    has(
        &course.run(0, &[]).stdout,
        "task 1 in English:\n\n/// Task 1",
    );
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn reports_are_chinese_and_an_english_verdict_is_not_kept() {
    let course = crate::compiling();
    (0..=2).for_each(|step| course.solve(step));
    save_translated(&course, 3, &course.mistake(3, "left_aligned").source);
    let place = |said: String| {
        said.lines()
            .last()
            .unwrap()
            .rsplit(' ')
            .next()
            .unwrap()
            .to_string()
    };
    let english = place(course.run(1, &["check"]).stdout);
    let course = in_chinese(course);

    // Unlike `check`, `watch` starts with a verdict from memory if it has one.
    let mut terminal = Terminal::start(&course, &["watch"], false);
    has(&terminal.shows("失败：task2_"), "第 3 步");
    is_chinese(&terminal.shows("请编辑"));
    drop(terminal);

    let said = course.run(0, &[]).stdout;
    is_chinese(&said);
    let top: String = said.split_inclusive('\n').take(5).collect();
    let (_, next) = said.split_once(" 步。\n").unwrap();
    is_in_the_chinese_book("progress.txt", &format!("{top} …\n{next}"));
    let said = course.run(1, &["check"]).stdout;
    is_chinese(&said);
    is_in_the_chinese_book("check.txt", &said);
    assert_eq!(place(said), english);

    let mut cargo = course.cargo();
    cargo
        .args(["test", "-p", "step03_print"])
        .env_remove("HUARONG_LANG");
    let said = ends(101, &mut cargo);
    has(&said.stdout, "实际：");
    lacks(&said.stdout, "yours:");
}

#[test]
#[ignore = "runs clippy on a chapter; run by .ci/run"]
fn the_review_is_chinese() {
    let course = in_chinese(crate::compiling());
    save_translated(&course, 1, &course.solution(1));
    let said = course.run(0, &["review", "1"]).stdout;
    is_chinese(&said);
    is_in_the_chinese_book("review.txt", &said);
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn a_slip_of_a_chinese_keyboard_gets_a_note_above_the_error() {
    let course = crate::compiling();
    let starter = read(&course.step(0).starter());
    let line = starter
        .lines()
        .take_while(|it| !it.contains("todo!("))
        .count()
        + 1;
    for (code, english, chinese) in [
        ("let a = 1；", "the full-width `；`", "全角符号 `；`"),
        ("dbg!（width);", "the full-width `（`", "全角符号 `（`"),
        (
            "println!(\"{width：?}\");",
            "the full-width `：`",
            "全角符号 `：`",
        ),
        (
            "let\u{3000}a = 1;",
            "a full-width space",
            "一个看不见的全角空格",
        ),
        ("println!(“a”);", "the curly quote `“`", "中文引号 `“`"),
        ("println!(\"a”);", "the curly quote `”`", "中文引号 `”`"),
    ] {
        course.save(0, starter.replacen("todo!(", &format!("{code}\ntodo!("), 1));
        for (language, note) in [
            ("en", format!("\n\nnote:     Line {line} has {english}")),
            ("zh", format!("\n\n说明：    第 {line} 行有{chinese}")),
        ] {
            let said = ends(
                1,
                course.command().env("HUARONG_LANG", language).arg("check"),
            );
            has(said.stdout.split_once("\n\nerror").unwrap().0, &note);
        }
    }
    course.save(0, starter + "// 好，\nconst A: u8 = \"“好”！\";\n");
    lacks(&course.run(1, &["check"]).stdout, "note:     ");
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn a_file_that_is_not_utf8_is_the_students_compile_error() {
    let course = crate::compiling();
    let solution = course.solution(1);
    let gbk = b"// \xd6\xd0\xce\xc4\n";
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let (library, helper) = ("src/lib.rs", "src/helper.rs");
    for (path, bytes) in [
        (helper, gbk.to_vec()),
        (helper, utf16("\u{feff}pub fn help() {}")),
        (library, utf16(&solution)),
        (library, utf16(&format!("\u{feff}{solution}"))),
        (library, [solution.as_bytes(), gbk].concat()),
    ] {
        course.save_answer(1, &course.step_1_with_module("").with(path, &bytes));
        let said = course.run(1, &["check"]).stdout;
        has(
            &said,
            &format!("does not compile\n\nnote:     Your editor has saved {path}"),
        );
        has(&course.run(0, &["hint"]).stdout, "not compile");
        has(&course.run(1, &["review"]).stdout, "must compile first");
        assert_eq!(fs::read(course.step(1).folder().join(path)).unwrap(), bytes);
    }
    let course = in_chinese(course);
    has(&course.run(0, &[]).stdout, "进行中：无法编译");
    let mut terminal = Terminal::start(&course, &["watch"], false);
    terminal.shows("说明：    编辑器用 GBK");
    terminal.shows("valid UTF-8");
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn a_long_chinese_report_fits_a_screen_of_80_by_24() {
    let course = in_chinese(crate::compiling());
    let noisy = "let unused = 1; for _ in 0..20 { dbg!(\"很长的一行\".repeat(20)); }";
    let source = course.mistake(3, "left_aligned").source;
    let source = source.replace("-> String {", &format!("-> String {{ {noisy}"));
    course.save(3, source);
    (1..=2).for_each(|step| course.solve(step));
    let mut terminal = Terminal::start(&course, &["watch"], false);
    terminal.shows("查看完整内容");
    let screen = terminal.shows("q 退出");
    assert!(screen.starts_with("第 3 步，"), "{screen}");
    for wanted in [
        "失败：task",
        "期望：",
        "实际：",
        "请编辑",
        "unused variable",
    ] {
        has(&screen, wanted);
    }
    // The screen's contents have a line that the terminal had to break as one long line.
    assert!(screen.lines().all(|line| width(line) <= 80), "{screen}");

    terminal.press("h");
    terminal.shows("提示 1");
    terminal.press("l");
    terminal.shows("已完成 2 步");
    terminal.press("q");
    terminal.ends_tidily();
}
