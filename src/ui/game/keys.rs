//! The one table of keys, which drives input, the footer and the help.

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use crossterm::event::{KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Accept,
    Back,
    Help,
    Quit,
    /// Moves the selection, or the text where there is none.
    Move(isize),
    Scroll(isize),
    ScrollPanel(isize),
    Page(isize),
    Top,
    Bottom,
    /// A row, counted from 0, by its digit or by a click.
    Pick(usize),
    Change(isize),
    ReadOn,
    Panel,
    Undo,
    Note,
    Title,
    Continue,
    NewLife,
    PastLives,
    Replay,
    Delete,
    Export,
    TurningPoints,
    /// Begins a new life at this decision of the present one, counted from 0.
    Branch(usize),
    Decision(isize),
    Chapter(isize),
    Age,
    Search,
    Match(isize),
    TakeOver,
    Tool(Tool),
}

/// An action that only an author has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Panel,
    Restart,
    Reroll,
    Force(bool),
    Set,
    Edit,
    Errors,
}

/// The keys that work now.
#[derive(Clone, Copy)]
pub struct Keys {
    pub mode: Mode,
    /// A life is being played with its content watched.
    pub authoring: bool,
}

/// Whatever has the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Title,
    Naming,
    Options,
    Lives,
    Reading,
    Choosing,
    Obituary,
    Replay,
    Panel,
    Text,
    Picker,
    Confirm,
    Typing,
}

#[derive(Clone, Copy)]
pub struct Binding {
    /// The keys as the footer names them.
    pub label: &'static str,
    /// Their job in the footer, if they have a place there.
    pub hint: Option<&'static str>,
    pub help: &'static str,
    keys: &'static [(KeyCode, Action)],
}

impl Mode {
    /// A narrow footer drops hints from the end, but keeps the last.
    #[rustfmt::skip]
    fn bindings(self) -> &'static [Binding] {
        use Action as A;
        match self {
            Self::Title => const { &[
                MOVE.hinted("move"),
                bind("Enter", "Open", &[(Enter, A::Accept)]).hinted("open"),
                bind("c", "Continue the last unfinished life", &[(Char('c'), A::Continue)]),
                bind("n", "Begin a new life", &[(Char('n'), A::NewLife)]),
                bind("p", "Past lives", &[(Char('p'), A::PastLives)]),
                DIGITS, QUIT, HELP,
            ] },
            Self::Naming => const { &[BEGIN, FIELD, BACK, HELP] },
            Self::Options => const { &[
                BEGIN,
                bind("Space", "Change the pronouns, or tick a topic", &[
                    (Char(' '), A::Change(1)), (Right, A::Change(1)), (Left, A::Change(-1)),
                ]).hinted("change"),
                FIELD,
                bind("j k", "Move", &[(Char('j'), A::Move(1)), (Char('k'), A::Move(-1))]),
                BACK, QUIT.unhinted(), HELP,
            ] },
            Self::Lives => const { &[
                bind("Enter", "Continue a life, or replay one that is over", &[(Enter, A::Accept)])
                    .hinted("open"),
                BACK,
                bind("c", "Continue it, even from its last page", &[(Char('c'), A::Continue)]),
                REPLAY.hinted("replay"),
                bind("d", "Delete it", &[(Char('d'), A::Delete), (KeyCode::Delete, A::Delete)])
                    .hinted("delete"),
                EXPORT.hinted("export"), MOVE, PAGE, ENDS, QUIT.unhinted(), HELP,
            ] },
            Self::Reading => const { &[
                CHOOSE.hinted("read on"), PANEL, DIGITS, MOVE, READ_ON, PAGE, ENDS, UNDO, NOTE,
                TITLE, CLOSE_PANEL, QUIT, HELP,
            ] },
            Self::Choosing => const { &[
                CHOOSE.hinted("choose"), PANEL, DIGITS, MOVE.hinted("move"), READ_ON, PAGE, ENDS,
                UNDO, NOTE.unhinted(), TITLE, CLOSE_PANEL, QUIT, HELP,
            ] },
            Self::Obituary => const { &[
                bind("l", "Live again", &[(Char('l'), A::NewLife)]).hinted("live again"),
                bind("t", "Go back to a turning point, as a new life", &[
                    (Char('t'), A::TurningPoints),
                ]).hinted("turning point"),
                EXPORT.hinted("export"), REPLAY,
                bind("Enter", "Read on", &[(Enter, A::Accept)]),
                bind("Esc", "Back to the last chapter", &[(Esc, A::Back)]),
                MOVE, READ_ON, PAGE, ENDS, PANEL.unhinted(), UNDO, NOTE.unhinted(), TITLE, QUIT,
                HELP,
            ] },
            Self::Replay => const { &[
                bind("←→", "The choice before or after (also h l)", &[
                    (Right, A::Decision(1)), (Char('l'), A::Decision(1)),
                    (Left, A::Decision(-1)), (Char('h'), A::Decision(-1)),
                ]).hinted("choice"),
                bind("[ ]", "The chapter before or after", &[
                    (Char(']'), A::Chapter(1)), (Char('['), A::Chapter(-1)),
                ]).hinted("chapter"),
                bind("t", "Take over from here, as a new life", &[(Char('t'), A::TakeOver)])
                    .hinted("take over"),
                bind("/", "Search the text", &[(Char('/'), A::Search)]).hinted("search"),
                bind("f F", "The next or the previous match", &[
                    (Char('f'), A::Match(1)), (Char('F'), A::Match(-1)),
                ]),
                bind("a", "Jump to an age", &[(Char('a'), A::Age)]).hinted("age"),
                bind("Enter", "Read on (also Space)", &[(Enter, A::ReadOn), (Char(' '), A::ReadOn)]),
                MOVE, PAGE, ENDS, PANEL, NOTE, EXPORT, BACK.unhinted(), QUIT, HELP,
            ] },
            Self::Panel => const { &[
                bind("Tab", "Close the Life panel (also Esc)", &[(Tab, A::Panel), (Esc, A::Panel)])
                    .hinted("close"),
                MOVE.hinted("scroll"),
                bind("Enter", "Read on (also Space)", &[(Enter, A::Page(1)), (Char(' '), A::Page(1))]),
                PAGE, ENDS, QUIT, HELP,
            ] },
            Self::Text => const { &[
                bind("Esc", "Close", &[
                    (Esc, A::Back), (Enter, A::Back), (Char('q'), A::Back), (Char('?'), A::Back),
                ]).hinted("close"),
                MOVE.hinted("scroll"), READ_ON, PAGE, ENDS,
            ] },
            Self::Picker => const { &[
                bind("Enter", "Pick", &[(Enter, A::Accept)]).hinted("pick"),
                MOVE.hinted("move"), PAGE, ENDS, CANCEL,
            ] },
            Self::Confirm => const { &[
                bind("y", "Yes", &[(Char('y'), A::Accept), (Char('Y'), A::Accept)]).hinted("yes"),
                bind("n", "No", &[(Char('n'), A::Back), (Char('N'), A::Back), (Esc, A::Back)])
                    .hinted("no"),
                MOVE,
            ] },
            Self::Typing => const { &[
                bind("Enter", "Done", &[(Enter, A::Accept)]).hinted("done"), CANCEL,
            ] },
        }
    }
}

impl Keys {
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        let usual = self.mode.bindings();
        let is_in_a_life =
            matches!(self.mode, Mode::Reading | Mode::Choosing | Mode::Obituary | Mode::Panel);
        let tools = if self.authoring && is_in_a_life { TOOLS } else { &[] };
        // They go near the front, where a narrow footer keeps them.
        let (first, rest) = usual.split_at(1);
        first.iter().chain(tools).chain(rest)
    }

    pub fn action(self, key: KeyEvent) -> Option<Action> {
        if key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) {
            return None;
        }
        let mut keys = self.bindings().flat_map(|binding| binding.keys);
        keys.find(|(code, _)| *code == key.code).map(|&(_, action)| action)
    }
}

#[rustfmt::skip]
const TOOLS: &[Binding] = &[
    bind("d", "The debug panel", &[(Char('d'), Action::Tool(Tool::Panel))]).hinted("debug"),
    bind("e", "Open $EDITOR at this line, or at the first error", &[(Char('e'), Action::Tool(Tool::Edit))])
        .hinted("edit"),
    bind("s", "Start this fragment again", &[(Char('s'), Action::Tool(Tool::Restart))]),
    bind("R", "Start it again with new dice", &[(Char('R'), Action::Tool(Tool::Reroll))]),
    bind("p f", "Force the next check to pass or to fail", &[
        (Char('p'), Action::Tool(Tool::Force(true))), (Char('f'), Action::Tool(Tool::Force(false))),
    ]),
    bind("v", "Change a value", &[(Char('v'), Action::Tool(Tool::Set))]),
    bind("!", "Show the last edit's errors", &[(Char('!'), Action::Tool(Tool::Errors))]),
];

const MOVE: Binding = bind(
    "↑↓",
    "Move or scroll (also j k)",
    &[
        (Down, Action::Move(1)),
        (Char('j'), Action::Move(1)),
        (Up, Action::Move(-1)),
        (Char('k'), Action::Move(-1)),
    ],
);
const FIELD: Binding = bind(
    "↑↓",
    "Move (also Tab)",
    &[
        (Down, Action::Move(1)),
        (Tab, Action::Move(1)),
        (Up, Action::Move(-1)),
        (BackTab, Action::Move(-1)),
    ],
)
.hinted("move");
const PAGE: Binding = bind(
    "PgUp PgDn",
    "Scroll a page, of the Life panel if it is open",
    &[(PageDown, Action::Page(1)), (PageUp, Action::Page(-1))],
);
const ENDS: Binding = bind(
    "Home End",
    "To the start or the end (also g G)",
    &[
        (Home, Action::Top),
        (Char('g'), Action::Top),
        (End, Action::Bottom),
        (Char('G'), Action::Bottom),
    ],
);
const DIGITS: Binding = bind(
    "1-9",
    "Pick by number",
    &[
        (Char('1'), Action::Pick(0)),
        (Char('2'), Action::Pick(1)),
        (Char('3'), Action::Pick(2)),
        (Char('4'), Action::Pick(3)),
        (Char('5'), Action::Pick(4)),
        (Char('6'), Action::Pick(5)),
        (Char('7'), Action::Pick(6)),
        (Char('8'), Action::Pick(7)),
        (Char('9'), Action::Pick(8)),
    ],
);
const BEGIN: Binding = bind("Enter", "Begin the life", &[(Enter, Action::Accept)]).hinted("begin");
const CHOOSE: Binding =
    bind("Enter", "Read on, or take the marked choice", &[(Enter, Action::Accept)]);
const READ_ON: Binding = bind("Space", "Read on, and never choose", &[(Char(' '), Action::ReadOn)]);
const PANEL: Binding = bind("Tab", "The Life panel", &[(Tab, Action::Panel)]).hinted("life");
const CLOSE_PANEL: Binding = bind("Esc", "Close the Life panel", &[(Esc, Action::Back)]);
const UNDO: Binding =
    bind("u", "Undo the last choice", &[(Char('u'), Action::Undo)]).hinted("undo");
const NOTE: Binding =
    bind("n", "Pin a note to this moment", &[(Char('n'), Action::Note)]).hinted("note");
const TITLE: Binding = bind("m", "The main menu", &[(Char('m'), Action::Title)]);
const REPLAY: Binding = bind("r", "Replay the life", &[(Char('r'), Action::Replay)]);
const EXPORT: Binding = bind("x", "Export the life as Markdown", &[(Char('x'), Action::Export)]);
const BACK: Binding = bind("Esc", "Go back", &[(Esc, Action::Back)]).hinted("back");
const CANCEL: Binding = bind("Esc", "Cancel", &[(Esc, Action::Back)]).hinted("cancel");
const QUIT: Binding = bind("q", "Quit (also Ctrl-C)", &[(Char('q'), Action::Quit)]).hinted("quit");
const HELP: Binding =
    bind("?", "These keys", &[(Char('?'), Action::Help), (F(1), Action::Help)]).hinted("help");

const fn bind(
    label: &'static str,
    help: &'static str,
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { label, hint: None, help, keys }
}

impl Binding {
    const fn hinted(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    const fn unhinted(self) -> Self {
        Self { hint: None, ..self }
    }

    /// What a click on its hint does.
    pub fn first_action(&self) -> Action {
        self.keys[0].1
    }
}
