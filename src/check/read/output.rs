//! From bytes to plain text.

use lazy_regex::regex;

use crate::text;

/// UTF-8, or the UTF-16 that PowerShell and Notepad write.
pub fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// With LF line ends, and without escape sequences or control characters, so that it can be shown.
pub fn plain(bytes: &[u8]) -> String {
    let text = text::narrowed(&decoded(bytes));
    let mut text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\x1b') {
        let escape =
            regex!(r"\x1b(\[[0-?]*[ -/]*[@-~]|[\]P^_][^\x07\x1b\n]*(\x07|\x1b\\)?|[ -/]*[0-~])");
        text = escape.replace_all(&text, "").into_owned();
    }
    text.retain(|c| !c.is_control() && c != '\u{feff}' || c == '\n' || c == '\t');
    // `system("pause")` and `system("cls")` are for Windows, and mean nothing to the game.
    if text.contains("not found") {
        text = regex!(r"(/bin/)?sh: (line )?(\d+: )?\w+: (command )?not found\n")
            .replace_all(&text, "")
            .into_owned();
    }
    text
}
