//! What a student finds in a fresh clone.

use huarong_checks::{chosen_steps, course, overlay, read};
use huarong_course::{Status, Tree};
use quote::ToTokens;
use syn::{Block, File, ImplItem, Item, Visibility};

#[test]
#[ignore = "fails once a student has begun; run by .ci/run"]
fn each_chapter_is_its_untouched_starter() {
    for step in chosen_steps() {
        assert!(
            read(&step.exercise()) == read(&step.starter()),
            "{}: src/lib.rs and .starter/lib.rs differ. Was an answer committed?",
            step.name()
        );
    }
}

#[test]
#[ignore = "compiles every chapter; run by .ci/run"]
fn each_starter_compiles_without_a_warning_and_fails_on_its_own_holes_only() {
    let overlay = overlay();
    for step in chosen_steps() {
        let verdict = overlay.judge(&step, read(&step.starter())).unwrap();
        assert_eq!(verdict.status(), Status::NotStarted, "{verdict:#?}");
        assert!(!verdict.stderr.contains("warning"), "{}", verdict.stderr);
        let own_hole = format!("step {}, task ", step.number());
        for test in &verdict.tests {
            assert!(test.report.contains(&own_hole), "{test:#?}");
        }
    }
}

#[test]
#[ignore = "compiles every chapter; run by .ci/run"]
fn a_solution_passes_in_its_chapter_while_every_other_chapter_is_broken() {
    let overlay = overlay();
    for step in chosen_steps() {
        for other in course().steps() {
            overlay.lay(Tree::Chapters, other, "fn broken( {").unwrap();
        }
        let verdict = overlay.judge(&step, read(&step.solution())).unwrap();
        assert_eq!(verdict.status(), Status::Passed, "{verdict:#?}");
        assert!(!verdict.stderr.contains("warning"), "{}", verdict.stderr);
    }
}

#[test]
#[ignore = "belongs with the other starter checks; run by .ci/run"]
fn a_starter_differs_from_its_solution_only_inside_the_holes() {
    for step in chosen_steps() {
        let mut starter = syn::parse_file(&read(&step.starter())).unwrap();
        let mut solution = syn::parse_file(&read(&step.solution())).unwrap();
        // A solution may add imports and private helpers.
        solution.items.retain(|item| match item {
            Item::Use(_) => starter.items.contains(item),
            Item::Fn(helper) if helper.vis == Visibility::Inherited => starter.items.contains(item),
            _ => true,
        });
        for (hole, filled) in bodies(&mut starter).into_iter().zip(bodies(&mut solution)) {
            if hole.to_token_stream().to_string().contains("todo !") {
                *filled = hole.clone();
            }
        }
        let name = step.name();
        assert!(
            starter.attrs == solution.attrs,
            "{name}: the opening comments differ"
        );
        for (ours, theirs) in starter.items.iter().zip(&solution.items) {
            let item = ours.to_token_stream();
            assert!(
                ours == theirs,
                "{name}: this differs in the solution: {item}"
            );
        }
        assert_eq!(starter.items.len(), solution.items.len(), "{name}");
    }
}

/// The body of each function and method.
fn bodies(file: &mut File) -> Vec<&mut Block> {
    let mut bodies = Vec::new();
    for item in &mut file.items {
        match item {
            Item::Fn(function) => bodies.push(&mut *function.block),
            Item::Impl(block) => {
                bodies.extend(block.items.iter_mut().filter_map(|item| match item {
                    ImplItem::Fn(method) => Some(&mut method.block),
                    _ => None,
                }))
            }
            _ => {}
        }
    }
    bodies
}
