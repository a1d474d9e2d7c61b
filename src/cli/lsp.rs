//! `threescore lsp`.

use super::options::ContentOption;
use super::outcome::{Failure, Outcome};
use crate::lsp::{self, Ending};

/// Serve an editor over the Language Server Protocol, on standard input and output
///
/// A file inside a content directory is checked with that directory. Any other fragment is a draft,
/// and is laid over the world that --content chooses.
#[derive(clap::Args)]
#[command(after_help = "Example, in Neovim:\n  \
    :lua vim.lsp.start({ name = 'threescore', cmd = { 'threescore', 'lsp' } })")]
pub struct Args {
    /// Changes nothing; some editors always pass it
    #[arg(long, hide = true)]
    stdio: bool,
    #[command(flatten)]
    content: ContentOption,
}

pub fn run(args: Args) -> Outcome {
    let beneath_drafts = args.content.folder().map(std::path::absolute).transpose()?;
    match lsp::serve(beneath_drafts)? {
        Ending::Orderly => Ok(()),
        Ending::Abrupt => {
            Err(Failure::Message("the editor left without asking for a shutdown".into()))
        }
    }
}
