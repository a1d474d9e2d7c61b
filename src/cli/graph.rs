//! `threescore graph`.

use super::outcome::{Outcome, print};
use super::world::{Opened, WorldOptions};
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
    world: WorldOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Dot,
    Mermaid,
}

pub fn run(args: Args) -> Outcome {
    let graph = match &args.fragment {
        Some(name) => {
            let (Opened { world, .. }, fragment) = args.world.find("the command line", name)?;
            Graph::of_scenes(&world, fragment)
        }
        None => Graph::of_world(&*args.world.build()?),
    };
    print(match args.format {
        Format::Dot => graph.to_dot(),
        Format::Mermaid => graph.to_mermaid(),
    })
}
