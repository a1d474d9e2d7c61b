//! What `world.json` settles, with the defaults for what it leaves out.

use super::TopicId;
use crate::vocabulary::Age;

#[derive(Debug)]
pub struct Rules {
    pub id: Box<str>,
    pub title: Box<str>,
    pub topics: Vec<Topic>,
    /// From each age, in rising order: ordinary fragments in ten years.
    pub pace: Vec<(Age, u32)>,
    /// From each age, in rising order: deaths in a thousand years lived at middling vitality.
    pub mortality: Vec<(Age, u32)>,
    pub max_age: Age,
    pub names: Names,
}

#[derive(Debug)]
pub struct Topic {
    pub name: Box<str>,
    pub description: Box<str>,
}

/// None of the lists is empty.
#[derive(Debug)]
pub struct Names {
    /// One list for each of the pronouns.
    pub given: [Vec<Box<str>>; 3],
    pub family: Vec<Box<str>>,
}

const ONE_A_YEAR: u32 = 10;

impl Default for Rules {
    fn default() -> Self {
        let list = |names: &str| names.split(' ').map(Box::from).collect();
        Self {
            id: "untitled".into(),
            title: "Threescore".into(),
            topics: Vec::new(),
            pace: Vec::new(),
            mortality: vec![(40, 2), (50, 4), (60, 10), (70, 25), (80, 70), (90, 180)],
            max_age: 105,
            names: Names {
                given: [
                    list("Anil Colm Emeka Frank Hugh Ivo Marek Owen Ravi Tom"),
                    list("Bea Carys Dilys Farah Greta Hana Joy Mei Rosa Una"),
                    list("Alex Chris Jo Kit Lee Morgan Pat Robin Sam Val"),
                ],
                family: list("Adeyemi Baird Costa Doyle Hussain Marsh Novak Pryce Tan Webb"),
            },
        }
    }
}

impl Rules {
    pub fn per_decade(&self, age: Age) -> u32 {
        in_force(&self.pace, age).unwrap_or(ONE_A_YEAR)
    }

    pub fn per_thousand(&self, age: Age) -> u32 {
        in_force(&self.mortality, age).unwrap_or(0)
    }

    pub fn topic_named(&self, name: &str) -> Option<TopicId> {
        Some(TopicId(self.topic_names().position(|topic| topic == name)? as u32))
    }

    pub fn topic_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.topics.iter().map(|topic| &*topic.name)
    }
}

fn in_force(table: &[(Age, u32)], age: Age) -> Option<u32> {
    Some(table.iter().rfind(|&&(from, _)| from <= age)?.1)
}
