//! `threescore graph`.

use super::options::ContentOption;
use super::outcome::{Outcome, print};
use crate::explore::graph::Graph;

/// Draw the scenes of a fragment, or which fragments lead to which
#[derive(clap::Args)]
#[command(after_help = "Examples:
  threescore graph | dot -Tsvg > world.svg
  threescore graph my_draft.frag --format mermaid")]
pub struct Args {
    /// A fragment's id or its file [default: the whole world]
    #[arg(value_name = "ID|FILE")]
    fragment: Option<String>,
    /// The language to write
    #[arg(long, value_enum, default_value_t = Format::Dot, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    content: ContentOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Dot,
    Mermaid,
}

pub fn run(args: Args) -> Outcome {
    let graph = match &args.fragment {
        Some(name) => {
            let (world, fragment) = args.content.world_with(name)?;
            Graph::of_scenes(&world, fragment)
        }
        None => Graph::of_world(&*args.content.world(&[])?),
    };
    print(match args.format {
        Format::Dot => graph.to_dot(),
        Format::Mermaid => graph.to_mermaid(),
    })
}
