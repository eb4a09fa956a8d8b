//! Commands as this system's users type them. On Windows a backslash belongs to a path, and
//! `cmd` knows only double quotes.

use shell_words::ParseError;

pub(crate) fn split(command: &str) -> Result<Vec<String>, ParseError> {
    if cfg!(windows) { split_for_windows(command) } else { shell_words::split(command) }
}

pub(crate) fn join(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    if cfg!(windows) { join_for_windows(words) } else { shell_words::join(words) }
}

fn split_for_windows(command: &str) -> Result<Vec<String>, ParseError> {
    // No argument can hold a NUL, so that hides the backslashes.
    let words = shell_words::split(&command.replace('\\', "\0"))?;
    Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

fn join_for_windows(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"\/:.-_=+".contains(c);
    let quoted = |word: &str| match !word.is_empty() && word.chars().all(is_plain) {
        true => word.to_owned(),
        false => format!("\"{}\"", word.replace('"', "\"\"")),
    };
    Vec::from_iter(words.into_iter().map(|word| quoted(word.as_ref()))).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_keep_their_backslashes() {
        let command = r#"C:\Python\python.exe "\\club\O'Neil's bots\bot.py" --level=3 """#;
        let words = [r"C:\Python\python.exe", r"\\club\O'Neil's bots\bot.py", "--level=3", ""];
        assert_eq!(split_for_windows(command).unwrap(), words);
        assert_eq!(join_for_windows(words), command);
        assert_eq!(split_for_windows(r"py 'my bots\'").unwrap(), ["py", r"my bots\"]);
    }
}
