//! Compiled content. A [`World`] that exists is valid, and never changes.
//!
//! Every name has been resolved to a typed id, so nothing that runs a life looks up a string.

mod abridged;
mod bars;
mod catalogue;
mod circuit;
mod code;
mod condition;
mod draw;
mod link;
mod program;
mod rules;
mod setting;

use std::ops::Index;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub use abridged::Abridged;
pub use bars::{Bars, Fact};
pub use catalogue::*;
pub use circuit::{Addend, Circuit, Wire};
pub use code::*;
pub use condition::*;
pub use draw::{DrawTable, DrawTables};
pub use program::*;
pub use rules::{Names, Rules, Topic};
pub use setting::Setting;

use crate::diagnostic::{Sources, Span};
use crate::dice::Key;
use crate::vocabulary::{Age, Ages, FragmentKind};

#[derive(Debug)]
pub struct World {
    pub rules: Rules,
    pub catalogue: Catalogue,
    /// In order of id, so that nothing depends on where files are kept.
    pub fragments: Vec<Fragment>,
    pub tables: DrawTables,
    /// As they stand before birth.
    pub bars: Bars,
    /// Linked when the first life needs it.
    pub program: OnceLock<Program>,
    /// Conditions that must not hold between fragments.
    pub never: Vec<Condition>,
    pub groups: usize,
    /// How many slots a life needs, with the scratch of the hungriest fragment and [`Self::zero`].
    pub slots: usize,
    pub sources: Sources,
    /// The content directory. The built-in content has none.
    pub root: Option<PathBuf>,
    /// The fragments that came from draft files, in the order given.
    pub drafts: Vec<FragmentId>,
}

impl World {
    /// The whole program, with nothing left out.
    pub fn program(&self) -> &Program {
        self.program.get_or_init(|| Program::whole(self))
    }

    /// A slot that always holds 0.
    #[inline]
    pub fn zero(&self) -> Slot {
        Slot(self.slots as u32 - 1)
    }

    pub fn fragments(&self) -> impl Iterator<Item = (FragmentId, &Fragment)> {
        (0..).map(FragmentId).zip(&self.fragments)
    }

    /// A fragment's file as a save records it: with nothing of where the content is kept.
    pub fn file_name(&self, fragment: &Fragment) -> String {
        let path = self.sources[fragment.span.file].path();
        let root = self.root.as_deref().unwrap_or(Path::new(BUILT_IN_ROOT));
        let inside = path.strip_prefix(root).ok().or(path.file_name().map(Path::new));
        let parts: Vec<_> =
            inside.unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
        parts.join("/")
    }
}

/// What messages call the folder of the content that is built into the binary.
pub const BUILT_IN_ROOT: &str = "<built-in>";

#[derive(Debug)]
pub struct Fragment {
    pub id: Box<str>,
    pub title: Box<str>,
    pub kind: FragmentKind,
    pub ages: Ages,
    pub requires: Option<Condition>,
    pub weight: u32,
    pub group: Option<GroupId>,
    pub repeat: Option<Age>,
    pub topics: Box<[TopicId]>,
    pub key: Key,
    /// The id in the header.
    pub span: Span,
    /// Its locals that have a default.
    pub defaults: Box<[VariableId]>,
    pub code: Code,
}

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl $name {
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )+};
}

ids!(FragmentId, VariableId, EntityId, GroupId, TopicId, Slot, Pc, Address);

impl Index<FragmentId> for World {
    type Output = Fragment;

    #[inline]
    fn index(&self, id: FragmentId) -> &Fragment {
        &self.fragments[id.index()]
    }
}
