//! What could not be read, so that one mistake is not reported again through its consequences.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::{Content, Role};
use crate::syntax::tree;

#[derive(Default)]
pub struct Doubts<'a> {
    /// A whole fragment is missing from the build, and might have held anything.
    pub file_lost: bool,
    /// Some fragment has no id, so any unknown id might be its.
    pub id_lost: bool,
    pub topics_lost: bool,
    pub registry_lost: bool,
    declared: FxHashSet<Cow<'a, str>>,
    mentioned: FxHashSet<&'a str>,
}

impl<'a> Doubts<'a> {
    pub fn after_reading(content: &Content) -> Self {
        let lost = content.has_lost(Role::Fragment) || content.has_lost(Role::Draft);
        Self {
            file_lost: lost,
            id_lost: lost,
            topics_lost: content.has_lost(Role::Rules),
            registry_lost: content.has_lost(Role::Registry),
            ..Self::default()
        }
    }

    pub fn note(&mut self, fragment: &tree::Fragment<'a>) {
        self.declared.extend(fragment.damage.declared.iter().copied().map(Cow::Borrowed));
        self.mentioned.extend(&fragment.damage.mentioned);
        self.id_lost |= fragment.header.id.is_none();
    }

    pub fn note_declared(&mut self, name: String) {
        self.declared.insert(name.into());
    }

    pub fn may_be_declared(&self, name: &str) -> bool {
        self.file_lost || self.registry_lost || self.declared.contains(name)
    }

    pub fn may_be_registered(&self, name: &str) -> bool {
        self.registry_lost || self.declared.contains(name)
    }

    pub fn may_be_mentioned(&self, name: &str) -> bool {
        self.file_lost || self.mentioned.contains(name)
    }
}
