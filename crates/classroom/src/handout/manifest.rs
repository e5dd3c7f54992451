//! The handout's manifests, in which each step builds on the student's own earlier steps.

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, InlineTable, Item, TableLike, value};

use huarong_course::Step;

/// The top `Cargo.toml`. `is_there` says whether a file is in the handout.
pub fn workspace(text: &str, steps: &[Step], is_there: impl Fn(&str) -> bool) -> Result<String> {
    let mut manifest: DocumentMut = text.parse()?;
    let workspace = manifest
        .get_mut("workspace")
        .context("it has no [workspace]")?;
    for list in ["members", "default-members"] {
        if let Some(members) = workspace[list].as_array_mut() {
            members.retain(|member| {
                is_there(&format!(
                    "{}/Cargo.toml",
                    member.as_str().unwrap_or_default()
                ))
            });
        }
    }

    let dependencies =
        table(workspace, "dependencies").context("it has no [workspace.dependencies]")?;
    for (index, step) in steps.iter().enumerate() {
        if let Some((mut key, dependency)) = dependencies.get_key_value_mut(step.name()) {
            *dependency = value(InlineTable::from_iter([(
                "path",
                format!("chapters/{}", step.name()),
            )]));
            if index == 0 {
                key.leaf_decor_mut()
                    .set_prefix("\n# Later steps build on your own earlier ones.\n");
            }
        }
    }
    let is_gone = |(name, dependency): (&str, &Item)| {
        let path = dependency.get("path")?.as_str()?;
        (!is_there(&format!("{path}/Cargo.toml"))).then(|| name.to_string())
    };
    let gone: Vec<String> = dependencies.iter().filter_map(is_gone).collect();
    for name in &gone {
        dependencies.remove(name);
    }

    // Cargo warns of settings for a package that is not there.
    let left: Vec<String> = dependencies.iter().map(|(name, _)| name.into()).collect();
    let is_left = |name: &str| name == "*" || left.iter().any(|other| other == name);
    let profiles = table(manifest.as_item_mut(), "profile")
        .into_iter()
        .flat_map(TableLike::iter_mut);
    for (_, profile) in profiles {
        if let Some(packages) = table(profile, "package") {
            let names: Vec<String> = packages.iter().map(|(name, _)| name.into()).collect();
            for name in names.iter().filter(|name| !is_left(name)) {
                packages.remove(name);
            }
        }
    }
    Ok(manifest.to_string())
}

/// The manifest of a crate that is handed out without its `tests/` and `benches/`.
pub fn without_tests(text: &str) -> Result<String> {
    let mut manifest: DocumentMut = text.parse()?;
    for key in ["test", "bench", "dev-dependencies"] {
        manifest.remove(key);
    }
    Ok(manifest.to_string())
}

fn table<'a>(item: &'a mut Item, key: &str) -> Option<&'a mut dyn TableLike> {
    item.as_table_like_mut()?.get_mut(key)?.as_table_like_mut()
}
