//! Playing a scenario with no files and no terminal.

use crate::textio::{Beat, Game, Progress, Reply, Scenario, from_text, plain_text};

/// A one-file TEXTIO scenario held in memory, for benchmarks and fuzzing.
///
/// ```
/// let xml = r#"<textio><act><select><option verb="hum"><p>Mm.</p></option></select></act></textio>"#;
/// let script = threescore::harness::TextioScript::load(xml)?;
/// assert_eq!(script.play(1, ["hum", "sing", "hum"])?, "Mm.\nMm.\n");
/// # Ok::<(), String>(())
/// ```
pub struct TextioScript(Scenario);

impl TextioScript {
    /// Reads a scenario. The error is its diagnostics, as `threescore textio --check` shows them.
    pub fn load(xml: &str) -> Result<Self, String> {
        from_text(xml).map(Self).map_err(|report| report.render(false))
    }

    /// Plays the commands from a fresh start and returns the messages, one after another. The
    /// error is the diagnostic that stopped play.
    pub fn play<'a>(
        &self,
        seed: u64,
        commands: impl IntoIterator<Item = &'a str>,
    ) -> Result<String, String> {
        let mut game = Game::new(&self.0, Progress::default(), seed);
        let (mut commands, mut messages) = (commands.into_iter(), String::new());
        let rendered = |report: crate::diagnostic::Report| report.render(false);
        loop {
            match game.advance().map_err(rendered)? {
                Beat::Message(passages) => messages += &(plain_text(&passages) + "\n"),
                Beat::Clear | Beat::Pause => {}
                Beat::Prompt => match commands.next().map(|line| game.command(line)) {
                    None | Some(Ok(Reply::Quit)) => return Ok(messages),
                    Some(reply) => _ = reply.map_err(rendered)?,
                },
            }
        }
    }
}
