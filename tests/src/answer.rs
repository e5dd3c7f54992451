//! A right answer in another style, kept in `tests/answers/` as just the functions that differ.

use anyhow::Result;
use quote::ToTokens;
use syn::{File, ImplItem, Item};

/// `solution` with each function of `answer` in place of the one of the same name.
///
/// Other items of `answer`, such as helpers and imports, are added.
pub fn merged(answer: &str, solution: &str) -> Result<String> {
    let mut file = syn::parse_file(solution)?;
    for item in syn::parse_file(answer)?.items {
        remove_namesakes(&mut file, &item);
        file.items.push(item);
    }
    Ok(file.into_token_stream().to_string())
}

fn remove_namesakes(file: &mut File, new: &Item) {
    file.items.retain_mut(|old| match (old, new) {
        (Item::Fn(old), Item::Fn(new)) => old.sig.ident != new.sig.ident,
        (Item::Impl(old), Item::Impl(new)) if old.self_ty == new.self_ty => {
            let replaced = |old: &ImplItem| new.items.iter().any(|new| same_name(old, new));
            old.items.retain(|old| !replaced(old));
            true
        }
        _ => true,
    });
}

fn same_name(a: &ImplItem, b: &ImplItem) -> bool {
    matches!((a, b), (ImplItem::Fn(a), ImplItem::Fn(b)) if a.sig.ident == b.sig.ident)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_and_methods_replace_their_namesakes() {
        let solution = "fn a() { 1 } fn b() {} impl G { fn c() { 1 } fn d() {} }";
        let answer = "fn a() { 2 } impl G { fn c() { 2 } }";
        let expected = "fn b() {} impl G { fn d() {} } fn a() { 2 } impl G { fn c() { 2 } }";
        let merged = merged(answer, solution).unwrap();
        assert_eq!(
            syn::parse_file(&merged).unwrap(),
            syn::parse_file(expected).unwrap()
        );
    }
}
