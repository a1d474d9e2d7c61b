//! A scenario as lines of text. Nothing is erased, and only a person is made to pause.

use super::{PAUSE_SIGN, Stop, UNMATCHED, autosave};
use crate::text::one_line;
use crate::textio::{Beat, Game, Reply, SaveFile, plain_text};
use crate::ui::lines::Console;

pub fn play(mut game: Game, mut save: Option<SaveFile>) -> Result<(), Stop> {
    let mut console = Console::open();
    let interactive = console.is_interactive();
    let mut ask = |game: &Game, console: &mut Console, prompt: &str| {
        autosave(game, &mut save)?;
        if interactive {
            console.prompt(&format!("{prompt} "))?;
        } else {
            console.say(&one_line(prompt))?;
        }
        let line = console.read_line()?;
        if interactive && line.is_none() {
            console.say("")?;
        }
        Ok::<_, Stop>(line)
    };
    loop {
        match game.advance()? {
            Beat::Message(passages) => console.say(&plain_text(&passages))?,
            Beat::Pause if interactive => match ask(&game, &mut console, PAUSE_SIGN)?.as_deref() {
                None | Some("quit") => break,
                Some(_) => game.acknowledge(),
            },
            Beat::Pause | Beat::Clear => {}
            Beat::Prompt => {
                let prompt = plain_text(&game.prompt()) + ">";
                let Some(line) = ask(&game, &mut console, &prompt)? else { break };
                match game.command(&line)? {
                    Reply::Accepted => {}
                    Reply::Unmatched => console.say(&format!("({UNMATCHED})"))?,
                    Reply::Quit => break,
                }
            }
        }
    }
    Ok(console.flush()?)
}
