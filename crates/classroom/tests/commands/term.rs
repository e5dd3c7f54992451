//! A class of 60 through each kind of download, with the commands of the book's page on grading.

use std::fs;

use huarong_checks::run::{has, lacks};
use huarong_checks::scratch::{Scratch, files_under, read, write};
use serde_json::Value;

use crate::download::{Upload, file, notes, run, save, utf16, zipped};

const FOUR: &str = "chapters/step04_find_blank/src/lib.rs";
const FIVE: &str = "chapters/step05_move/src/lib.rs";
/// Step 4 keeps its 8 points, and step 5 has 12. So the most is 20.
const POINTS: &str = "step,task,points\n5,2,3.5\n5,3,4.5\n";
const CLASS: usize = 60;
/// The kind of student who hands in again, and then has it all right.
const REGRADED: usize = 1;

/// What a kind of student uploads, the points that it earns, and part of the note that it needs.
struct Kind(Upload, Option<f64>, &'static str);

fn kinds(course: &Scratch) -> Vec<Kind> {
    let [four, five] = [4, 5].map(|step| course.solution(step));
    let [new_four, new_five] = [4, 5].map(|step| read(&course.step(step).starter()));
    let wrong = course.mistake(5, "small_letters_only").source;
    let copy = |top: &str, four: &str, five: &str| {
        vec![
            file(format!("{top}{FOUR}"), four),
            file(format!("{top}{FIVE}"), five),
        ]
    };
    let zip = |parts: &[Upload]| vec![file("work.zip", zipped(&parts.concat()))];
    let gbk = encoding_rs::GBK
        .encode(&format!("// 第五步\n{five}"))
        .0
        .into_owned();
    let helper = copy(
        "",
        &format!("{four}pub fn help() {{}}\n"),
        &format!("{five}pub use step04_find_blank::help;\n"),
    );
    let manifest = file(
        "chapters/step05_move/Cargo.toml",
        "[dependencies]\nitertools = \"0.14\"\n",
    );
    let clutter = vec![
        file("huarong/target/lib.rs", &five),
        file("__MACOSX/._lib.rs", ""),
    ];
    let beside = file(FIVE.replace("lib", "lib (1)"), &five);
    let retyped = format!("// My own work.\n{}", wrong.replace("    ", "\t"));
    let folders = vec![
        file("step04_find_blank/src/lib.rs", &four),
        file("week 2/src/lib.rs", retyped),
    ];
    vec![
        Kind(zip(&[copy("huarong/", &four, &five)]), Some(20.0), ""),
        Kind(
            zip(&[copy("huarong/", &four, &wrong), clutter]),
            Some(16.5),
            "",
        ),
        Kind(zip(&[copy("", &four, &new_five)]), Some(8.0), ""),
        Kind(
            zip(&[copy("", &new_four, &new_five)]),
            Some(0.0),
            "no step is started",
        ),
        Kind(
            zip(&[copy("", &four, &(five.clone() + "fn"))]),
            Some(8.0),
            "does not compile",
        ),
        Kind(
            zip(&[copy("", &new_four, &new_five), copy("mine/", &four, &five)]),
            Some(20.0),
            "graded ",
        ),
        Kind(
            zip(&[copy("", &four, &new_five), vec![beside]]),
            Some(20.0),
            "lib (1).rs, since",
        ),
        Kind(
            zip(&[copy("1/", &four, &wrong), copy("2/", &new_four, &five)]),
            Some(20.0),
            "the best of 2",
        ),
        Kind(
            vec![file("lib.rs", &wrong), file("lib-1.rs", &four)],
            Some(16.5),
            "",
        ),
        Kind(
            vec![file("lib.rs.txt", gbk), file("lib.rs", utf16(&four))],
            Some(20.0),
            "read as GBK",
        ),
        Kind(zip(&[helper]), Some(20.0), "their own step04_find_blank"),
        Kind(
            zip(&[
                copy("", &four, &format!("{five}use itertools as _;\n")),
                vec![manifest],
            ]),
            Some(8.0),
            "dependency itertools",
        ),
        Kind(
            vec![file("work.rar", "Rar!")],
            None,
            "work.rar was not opened",
        ),
        Kind(zip(&[zip(&[folders])]), Some(16.5), ""),
        Kind(
            vec![file("lib.rs", five.replace('\n', "\r\n"))],
            Some(12.0),
            "no answer was found for step04",
        ),
    ]
}

/// A kind of download, with its gradebook. In the patterns, `#` is a student and `$` their mark.
struct Platform {
    /// What comes before the name of each of a student's files.
    prefix: &'static str,
    id: &'static str,
    header: &'static str,
    row: &'static str,
    /// What the cell of a student who has no mark holds, and goes on holding.
    unmarked: &'static str,
    maximum: f64,
    options: &'static str,
}

const PLATFORMS: [Platform; 3] = [
    Platform {
        prefix: "Student N#_9#_assignsubmission_file_/",
        id: "9#",
        header: "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\"\n",
        row: "\"Participant 9#\",\"Student N#\",Submitted,$,100.00,-\n",
        unmarked: "",
        maximum: 100.0,
        options: "",
    },
    Platform {
        prefix: "studentn#_7#_5000_",
        id: "7#",
        header: "Student,ID,SIS User ID,Section,Quiz (11),Moves (12),Current Score\r\n    Points Possible,,,,5.00,10.00,(read only)\r\n",
        row: "\"N#, Student\",7#,0020#,A,4.50,$,90.00\r\n",
        unmarked: "EX",
        maximum: 10.0,
        options: " --column Moves",
    },
    Platform {
        prefix: "00202601#-学生/",
        id: "00202601#",
        header: "学号,姓名,作业\n",
        row: "00202601#,学生,$\n",
        unmarked: "",
        maximum: 20.0,
        options: " --column 作业",
    },
];

fn numbered(pattern: &str, student: usize) -> String {
    pattern.replace('#', &format!("{student:02}"))
}

impl Platform {
    fn download(&self, course: &Scratch, class: &[&Kind]) {
        let mut files = Vec::new();
        for (student, Kind(upload, ..)) in class.iter().enumerate() {
            let prefix = numbered(self.prefix, student);
            files.extend(
                upload
                    .iter()
                    .map(|(name, bytes)| file(format!("{prefix}{name}"), bytes)),
            );
        }
        save(course, "download.zip", &files);
    }

    /// The gradebook with these scores in it. It also lists a student who handed in nothing.
    fn gradebook(&self, scores: impl Iterator<Item = Option<f64>>) -> String {
        let rows = scores.chain([None]).enumerate().map(|(student, score)| {
            let mark = score.map(|score| (score * self.maximum / 20.0).to_string());
            numbered(self.row, student).replace('$', mark.as_deref().unwrap_or(self.unmarked))
        });
        self.header.to_string() + &rows.collect::<String>()
    }

    /// Grades the class, checks every mark in the gradebook, and returns the messages.
    fn fill_in(&self, course: &Scratch, class: &[&Kind]) -> String {
        self.download(course, class);
        write(
            &course.beside.join("grades.csv"),
            self.gradebook(class.iter().map(|_| None)),
        );
        let command = "--class @download.zip --steps 4-5 --points @points.csv \
                       --gradebook @grades.csv --output @filled.csv --feedback @feedback";
        let said = run(course, 0, &format!("{command}{}", self.options));
        let filled = fs::read_to_string(course.beside.join("filled.csv")).unwrap();
        assert_eq!(filled, self.gradebook(class.iter().map(|kind| kind.1)));
        said.stderr
    }
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn every_mark_is_the_one_that_was_earned() {
    let course = crate::compiling();
    let kinds = kinds(&course);
    let class: Vec<&Kind> = kinds.iter().cycle().take(CLASS).collect();
    write(&course.beside.join("points.csv"), POINTS);
    for (round, platform) in PLATFORMS.iter().enumerate() {
        huarong_checks::scratch::remove(&course.beside.join("feedback"));
        let messages = platform.fill_in(&course, &class);
        has(&messages, "for 56 students");
        has(
            &messages,
            "12 of 60  step05_move: Capital letters are not accepted",
        );
        has(&messages, "12 students with the same wrong answer");
        assert_eq!(messages.matches("Not filled in for").count(), 4);

        let command = "--class @download.zip --steps 4-5 --points @points.csv --output @marks.json";
        has(&run(&course, 0, command).stderr, "tested 0 new answers");
        let marks: Value = serde_json::from_str(&read(&course.beside.join("marks.json"))).unwrap();
        let keys = &marks["tasks"][5];
        let counts = [
            "passed",
            "failed",
            "compile_error",
            "not_started",
            "missing",
        ]
        .map(|it| &keys[it]);
        assert_eq!(counts, [28, 12, 8, 8, 4], "{keys}");
        let feedback = files_under(&course.beside.join("feedback"));
        assert_eq!(feedback.len(), CLASS);
        for (number, Kind(_, score, note)) in class.iter().enumerate() {
            let (student, score) = (&marks["submissions"][number], score.unwrap_or(0.0));
            assert_eq!(student["id"], numbered(platform.id, number));
            assert_eq!(student["score"].as_f64(), Some(score), "{student:#}");
            assert_eq!(notes(student).is_empty(), note.is_empty(), "{student:#}");
            has(&notes(student), note);
            let text = read(&feedback[number]);
            has(
                &text,
                &format!("({}): {score} of 20 points", numbered(platform.id, number)),
            );
            assert_eq!(
                text.contains("direction_for_key('W', false)"),
                score == 16.5
            );
        }

        let fixed = format!("{}// Fixed in round {round}.\n", course.solution(5));
        let again = Kind(
            [kinds[REGRADED].0.clone(), vec![file("lib.rs", fixed)]].concat(),
            Some(20.0),
            "",
        );
        let mut class = class.clone();
        class[REGRADED] = &again;
        has(&platform.fill_in(&course, &class), "tested 1 new answer.");
        lacks(&read(&feedback[REGRADED]), "direction_for_key");
    }
}
