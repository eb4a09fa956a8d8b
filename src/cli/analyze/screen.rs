//! An analysis as it deepens: redrawn on a terminal, appended in a pipe, or as JSON lines.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{Game, Notation, Opening, Progress};

pub(super) struct Screen<'a> {
    game: &'a Game,
    opening: Option<&'a Opening>,
    notation: Notation,
    medium: Medium,
}

enum Medium {
    Terminal(ProgressBar),
    Pipe,
    Json,
}

impl<'a> Screen<'a> {
    pub(super) fn new(
        game: &'a Game,
        opening: Option<&'a Opening>,
        notation: Notation,
        json: bool,
    ) -> Self {
        let medium = if json {
            Medium::Json
        } else if io::stdout().is_terminal() {
            let style = ProgressStyle::with_template("{msg}").expect("the template is well formed");
            Medium::Terminal(ProgressBar::no_length().with_style(style))
        } else {
            Medium::Pipe
        };
        Self { game, opening, notation, medium }
    }

    pub(super) fn update(&self, progress: Progress) -> io::Result<()> {
        let text = self.render(progress, false);
        match &self.medium {
            Medium::Terminal(live) => {
                live.set_message(text + "\nCtrl-C stops.");
                live.force_draw();
                Ok(())
            }
            Medium::Pipe => writeln!(io::stdout(), "{text}\n"),
            Medium::Json => writeln!(io::stdout(), "{text}"),
        }
    }

    pub(super) fn finish(&self, result: Progress) -> io::Result<()> {
        if let Medium::Terminal(live) = &self.medium {
            live.finish_and_clear();
        }
        writeln!(io::stdout(), "{}", self.render(result, true))?;
        if let Progress::WhyNot(why_not) = result
            && !matches!(self.medium, Medium::Json)
        {
            writeln!(io::stdout(), "\n{}", why_not.answers(self.game, self.notation).join("\n"))?;
        }
        Ok(())
    }

    fn render(&self, progress: Progress, is_final: bool) -> String {
        let is_json = matches!(self.medium, Medium::Json);
        match progress {
            Progress::Search(analysis) if is_json => analysis.to_json(self.game, is_final),
            Progress::Search(analysis) => analysis.to_text(self.game, self.notation),
            Progress::WhyNot(why_not) if is_json => why_not.to_json(self.game, is_final),
            Progress::WhyNot(why_not) => why_not.to_text(self.game, self.notation),
            Progress::Opening(ranking) => {
                let opening = self.opening.expect("only an opening has choices to rank");
                if is_json {
                    ranking.to_json(opening, is_final)
                } else {
                    ranking.to_text(opening, self.notation)
                }
            }
            _ => unreachable!("an analysis reports nothing else"),
        }
    }
}
