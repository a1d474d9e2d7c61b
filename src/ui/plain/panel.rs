//! The Life panel and the obituary as lines of text.

use std::io;

use crate::journal::{Acquaintance, Panel, PanelFact};
use crate::ui::lines::Console;
use crate::vocabulary::Stat;

pub fn print(console: &mut Console, panel: &Panel) -> io::Result<()> {
    console.say(&format!("\n== Life: {}, age {} ==", panel.name, panel.age))?;
    let stats = Stat::ALL.map(|stat| {
        let (now, before) = (panel.stats[stat as usize], panel.committed_stats[stat as usize]);
        let pending = if now == before {
            String::new()
        } else {
            format!(" ({:+})", i16::from(now) - i16::from(before))
        };
        format!("{stat} {now}{pending}")
    });
    console.say(&stats.join(", "))?;
    section(console, "People", panel.people.iter().flat_map(acquaintance))?;
    section(console, "Places", panel.places.iter().flat_map(acquaintance))?;
    section(console, "Facts", panel.facts.iter().chain(&panel.no_longer).map(fact))?;
    for (title, facts) in &panel.details {
        section(console, title, facts.iter().map(fact))?;
    }
    section(console, "Remembered", memories(panel))?;
    section(console, "The years", panel.years.iter().map(|(age, title)| format!("{age}: {title}")))
}

pub fn print_obituary(console: &mut Console, panel: &Panel) -> io::Result<()> {
    let Some(death) = &panel.death else { return Ok(()) };
    console.say(&format!(
        "\n== Obituary ==\n\n{} died aged {}.\nCause: {}",
        panel.name, death.age, death.cause
    ))?;
    section(console, "People", panel.people.iter().map(Acquaintance::description))?;
    section(console, "Remembered", memories(panel))?;
    let stats = Stat::ALL.map(|stat| format!("{stat} {}", panel.stats[stat as usize]));
    console.say(&format!("\n{}\nSeed {}", stats.join(", "), panel.seed))
}

fn section(
    console: &mut Console,
    title: &str,
    lines: impl Iterator<Item = String>,
) -> io::Result<()> {
    for (index, line) in lines.enumerate() {
        if index == 0 {
            console.say(&format!("\n{title}:"))?;
        }
        console.say_hanging(&format!("  {line}"), 6)?;
    }
    Ok(())
}

fn memories(panel: &Panel) -> impl Iterator<Item = String> {
    panel.memories.iter().map(|(age, memory)| format!("{age}: {memory}"))
}

fn acquaintance(person: &Acquaintance) -> impl Iterator<Item = String> {
    std::iter::once(person.description())
        .chain(person.facts.iter().map(|each| format!("  {}", fact(each))))
}

fn fact(fact: &PanelFact) -> String {
    format!("{}, age {}", fact.text, fact.age)
}
