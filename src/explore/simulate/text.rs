//! The report as an author reads it, with what must be mended last, where the eye lands.

use std::collections::BTreeSet;

use indicatif::HumanCount;

use super::chart::{bar, by_age, number, percent, range};
use super::coverage::{At, Place, Why};
use super::histogram::Spread;
use super::report::{Birthday, Draws, Focus, Problem, Report};
use crate::text::{capitalise, counted};
use crate::vocabulary::Stat;

/// How many rows of a list are shown, unless all are asked for.
const SHORT_LIST: usize = 8;
/// How many characters of source are quoted.
const EXCERPT: usize = 60;

impl Report {
    pub fn to_text(&self, in_full: bool) -> String {
        let most = if in_full || self.focus.is_some() { usize::MAX } else { SHORT_LIST };
        let mut page = Page { text: String::new(), most };
        match &self.focus {
            Some(focus) => self.one_fragment(focus, &mut page),
            None => self.whole_world(&mut page),
        }
        self.gaps(&mut page);
        self.summary(&mut page);
        let with_command = |each: &Problem| [problem(each), format!("  {}", each.command)];
        page.table("Run-time errors", self.run_time_errors.iter().flat_map(with_command));
        page.table("Broken `never` conditions", self.broken_nevers.iter().flat_map(with_command));
        page.text.trim().to_owned()
    }

    pub fn to_text_of_one_life(&self) -> String {
        let death = (self.median_death_age.zip(self.causes_of_death.first()))
            .map(|(age, death)| format!("Died at {age}: {}", death.cause));
        let problems = self.run_time_errors.iter().chain(&self.broken_nevers);
        let problems =
            problems.map(|each| format!("{} {}", capitalise(&each.message), moment(each)));
        death.into_iter().chain(problems).collect::<Vec<_>>().join("\n")
    }

    fn whole_world(&self, page: &mut Page) {
        page.table("Age at death", by_age(&self.deaths_by_age));
        let causes = self.causes_of_death.iter();
        page.list("Causes of death", causes.map(|each| shared(each.share, &each.cause)));

        let names = Stat::WORDS.map(|name| format!("{name:^11}")).join(" ");
        page.table(
            "Stats by decade: the lowest tenth, the median and the highest tenth",
            std::iter::once(format!("age  alive {names} at 0/100"))
                .chain(self.decades.iter().map(birthday)),
        );

        let mut played: Vec<_> = self.fragments.iter().filter(|(_, share)| **share > 0.0).collect();
        played.sort_by(|a, b| b.1.total_cmp(a.1));
        let rows = played.iter().map(|(id, share)| shared(**share, id));
        page.list("Fragments by share of lives", rows.clone());
        if played.len() > page.most {
            page.table("The rarest", rows.skip(page.most.max(played.len() - page.most)));
        }

        let pools = self.ages.chunk_by(|a, b| a.age / 10 == b.age / 10).filter_map(|decade| {
            let mut pools: Vec<_> = decade.iter().filter_map(|age| age.median_pool).collect();
            pools.sort_unstable();
            Some((decade.first()?.age / 10 * 10, *pools.get(pools.len() / 2)?))
        });
        let pools: Vec<_> = pools.collect();
        let widest = pools.iter().map(|&(_, pool)| pool).max().unwrap_or(0).max(1) as f64;
        page.table(
            "Fragments to draw from in a typical year",
            pools.iter().map(|&(from, pool)| {
                format!("{:>7} {pool:>6} {}", range(from, from + 9), bar(pool as f64 / widest))
            }),
        );
        let spells = self.ages.chunk_by(|a, b| a.thin == b.thin && a.age + 1 == b.age);
        page.list("Ages with too little to draw from", spells.filter_map(thin_spell));

        let unplayed = &self.unreached.fragments;
        page.list("Fragments never played", unplayed.iter().map(|place| quoted(place, "")));
        let unplayed: BTreeSet<_> = unplayed.iter().map(|place| &place.fragment).collect();
        let lines = self.unreached.lines.iter().map(|line| &line.place);
        let lines = lines.filter(|place| !unplayed.contains(&place.fragment));
        page.list("Other lines never reached", lines.map(|place| quoted(place, "")));
    }

    fn one_fragment(&self, focus: &Focus, page: &mut Page) {
        page.table(&format!("Age when `{}` plays", focus.id), by_age(&focus.plays_by_age));
        let file = focus.lines.first().map_or("", |line| &line.place.file);
        page.table(
            &format!("Times that each line ran in {file}"),
            focus.lines.iter().map(|At { place, found }| {
                let hits = match found.hits {
                    0 => "never".into(),
                    hits => HumanCount(hits).to_string(),
                };
                format!("{hits:>9} {:>4} | {}", place.line, excerpt(&place.text))
            }),
        );
    }

    fn gaps(&self, page: &mut Page) {
        let explained = |gap: &At<Why>| quoted(&gap.place, &format!("{}: ", gap.found.why));
        page.list("Choices never taken", self.unreached.choices.iter().map(|at| quoted(at, "")));
        page.list("Branches never taken", self.unreached.branches.iter().map(explained));

        let shows_all = self.focus.is_some();
        let checks = self.checks.iter().filter(|check| shows_all || check.found.is_lopsided());
        page.list(
            if shows_all { "Checks" } else { "Checks that nearly always pass or fail" },
            checks.map(|At { place, found }| {
                let (rate, tries) = (percent(found.pass_rate), HumanCount(found.tries));
                quoted(place, &format!("passed {rate} of {tries}: "))
            }),
        );
        page.list(
            "Refused `*next`s",
            self.refused_nexts.iter().map(|At { place, found }| {
                let (file, line, share) = (&place.file, place.line, percent(found.share));
                format!("{file}:{line}  `{}` {share} of the time: {}", found.target, found.reason)
            }),
        );
    }

    fn summary(&self, page: &mut Page) {
        let of = |missed: usize, all: usize, share: f64| {
            format!("{} of {} ({})", number(all - missed), number(all), percent(share))
        };
        let (missed, fragments) = (&self.unreached, self.fragments.len());
        let mut rows = match &self.focus {
            Some(focus) => vec![
                ("lives that play it", percent(self.fragments.values().sum())),
                ("age when it plays", middle(focus.age)),
            ],
            None => vec![
                ("age at death", middle(self.death_age)),
                ("dead before 30", percent(self.died_before_30)),
                ("fragments in a life", middle(self.fragments_seen)),
                ("words in a life", middle(self.words)),
                ("two lives overlap by", percent(self.overlap)),
                ("a stat at 0 or 100 at 60", self.stuck_at_sixty.map_or("-".into(), percent)),
                (
                    "fragments reached",
                    of(missed.fragments.len(), fragments, self.fragment_coverage),
                ),
            ],
        };
        rows.extend([
            ("lines reached", of(missed.lines.len(), self.lines, self.line_coverage)),
            ("run-time errors", HumanCount(self.errors).to_string()),
            ("broken `never` conditions", self.broken_nevers.len().to_string()),
        ]);
        let (lives, choices) = (HumanCount(self.lives), HumanCount(self.choices));
        let noun = if self.lives == 1 { "life" } else { "lives" };
        page.table(
            &format!("{lives} {noun} and {choices} choices in {:.2} s", self.seconds),
            rows.into_iter().map(|(measure, value)| format!("{measure:<26} {value}")),
        );
    }
}

struct Page {
    text: String,
    /// The most rows that a list shows.
    most: usize,
}

impl Page {
    /// Writes nothing if there are no rows.
    fn table(&mut self, title: &str, rows: impl IntoIterator<Item = String>) {
        for (index, row) in rows.into_iter().enumerate() {
            if index == 0 {
                self.text += &format!("\n{title}\n");
            }
            self.text += &format!("  {}\n", row.trim_end());
        }
    }

    fn list(&mut self, title: &str, rows: impl Iterator<Item = String>) {
        let mut rows: Vec<_> = rows.collect();
        if rows.len() > self.most {
            let more = rows.drain(self.most..).count();
            rows.push(format!("and {} more, which --all lists", number(more)));
        }
        self.table(title, rows);
    }
}

fn shared(share: f64, what: &str) -> String {
    format!("{:>6}  {}", percent(share), crate::text::one_line(what))
}

fn middle(spread: Option<Spread>) -> String {
    spread.map_or("-".into(), |Spread { p10, median, p90, .. }| {
        format!("median {}, and 8 in 10 from {} to {}", number(median), number(p10), number(p90))
    })
}

fn birthday(decade: &Birthday) -> String {
    let stats = Stat::WORDS.iter().filter_map(|name| decade.stats.get(name)).map(|stat| {
        let Spread { p10, median, p90, .. } = stat.spread;
        format!("{:^11}", format!("{p10:>2} {median:>2} {p90:>2}"))
    });
    let (alive, stuck) = (percent(decade.alive), percent(decade.stuck));
    format!("{:>3} {alive:>6} {} {stuck:>8}", decade.age, stats.collect::<Vec<_>>().join(" "))
}

fn thin_spell(ages: &[Draws]) -> Option<String> {
    let (first, last) = (ages.first().filter(|first| first.thin)?, ages.last()?);
    let draws: f64 = ages.iter().map(|age| age.draws as f64).sum();
    let empty: f64 = ages.iter().map(|age| age.draws as f64 * age.empty).sum();
    let fewest = ages.iter().filter_map(|age| age.median_pool).min();
    let fewest = fewest.map(|pool| format!("as few as {pool} to draw from, and "));
    Some(format!(
        "{:>7}  {}{} of draws find nothing",
        range(first.age, last.age),
        fewest.unwrap_or_default(),
        percent(empty / draws)
    ))
}

fn quoted(place: &Place, remark: &str) -> String {
    format!("{}:{}  {remark}{}", place.file, place.line, excerpt(place.text.trim()))
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

fn problem(problem: &Problem) -> String {
    let lives = counted(problem.lives as usize, "life", "lives");
    format!("{} in {lives}\n    the first {}", problem.message, moment(problem))
}

fn moment(problem: &Problem) -> String {
    let place = (problem.place.as_ref())
        .map(|place| format!(", in `{}` ({}:{})", place.fragment, place.file, place.line));
    format!("at age {}{}", problem.age, place.unwrap_or_default())
}
