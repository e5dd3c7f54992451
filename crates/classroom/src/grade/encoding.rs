//! Text in the encodings that editors and spreadsheets save.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text in `bytes`, and its encoding. A byte order mark is kept, as the first character.
pub fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = marked.or(match bytes {
        [1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    });
    let fits = |encoding: &&'static Encoding| !encoding.decode_without_bom_handling(bytes).1;
    let encoding = known.or_else(|| [UTF_8, GBK].into_iter().find(fits));
    // This one has a character for every byte, so nothing is lost.
    let encoding = encoding.unwrap_or(WINDOWS_1252);
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    (text.into_owned(), encoding)
}

/// The opposite of [`decode`].
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else if encoding == GBK {
        // GB18030 is GBK and more. Reading GBK accepts all of it, so writing must too.
        encoding_rs::GB18030.encode(text).0.into_owned()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_is_recognised_and_written_back_the_same() {
        for (bytes, text, encoding) in [
            (&b"// \xe5\xbc\xa0"[..], "// 张", UTF_8),
            (b"\xef\xbb\xbfa", "\u{feff}a", UTF_8),
            (b"// \xd5\xc5\n", "// 张\n", GBK),
            (b"\xff\xfe/\0\x20\x5f", "\u{feff}/张", UTF_16LE),
            (b"/\0\x20\x5f", "/张", UTF_16LE),
            (b"\xfe\xff\0/", "\u{feff}/", UTF_16BE),
            (b"// caf\xe9\n", "// café\n", WINDOWS_1252),
        ] {
            assert_eq!(decode(bytes), (text.to_string(), encoding));
            assert_eq!(encode(text, encoding), bytes);
        }
    }
}
