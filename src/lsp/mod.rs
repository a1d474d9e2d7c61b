//! The language server. It judges nothing itself: it shows what the checker finds, and reads names
//! off the parser's tree.
//!
//! One thread handles every event in order, and builds only when nothing else is waiting, so a
//! burst of edits costs one build.

mod completion;
mod diagnostics;
mod document;
mod glossary;
mod highlight;
mod hover;
mod mentions;
mod navigation;
mod odds;
mod outline;
mod page;
mod project;
mod requests;
mod workspace;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread;

use gen_lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    TextDocumentContentChangeEvent,
};
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, from_value};

use crate::compile::Content;
use project::Home;
use workspace::Workspace;

pub enum Ending {
    Orderly,
    /// The editor left without asking for a shutdown.
    Abrupt,
}

enum Event {
    Message(Message),
    /// A project's files as they now are on disk.
    Saved(Home, Content),
    Hangup,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Starting,
    Running,
    ShutDown,
}

struct Server {
    stage: Stage,
    workspace: Workspace,
}

/// Serves until the editor leaves. Drafts are laid over the folder given, or the built-in world.
pub fn serve(beneath_drafts: Option<PathBuf>) -> io::Result<Ending> {
    let (sender, events) = mpsc::channel();
    let workspace = Workspace::new(beneath_drafts, sender.clone());
    let mut server = Server { stage: Stage::Starting, workspace };
    thread::spawn(move || listen(&sender));
    'serving: while let Ok(first) = events.recv() {
        for event in std::iter::once(first).chain(events.try_iter()) {
            match event {
                Event::Hangup => break 'serving,
                Event::Saved(home, content) => server.workspace.saved(&home, content),
                Event::Message(Message::Request(request)) => send(server.answer(request))?,
                Event::Message(Message::Notification(notice)) if notice.method == "exit" => {
                    break 'serving;
                }
                Event::Message(Message::Notification(notice)) => server.note(notice),
                Event::Message(Message::Response(_)) => {}
            }
        }
        if server.stage == Stage::Running {
            server.workspace.publish(|params| {
                send(Notification::new("textDocument/publishDiagnostics".into(), params))
            })?;
        }
    }
    Ok(if server.stage == Stage::ShutDown { Ending::Orderly } else { Ending::Abrupt })
}

/// Unlike the library's own reader, this one carries on after a message that makes no sense.
fn listen(events: &Sender<Event>) {
    loop {
        match Message::read(&mut io::stdin().lock()) {
            Ok(Some(message)) => _ = events.send(Event::Message(message)),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => log(error),
            Ok(None) | Err(_) => break,
        }
    }
    _ = events.send(Event::Hangup);
}

fn send(message: impl Into<Message>) -> io::Result<()> {
    message.into().write(&mut io::stdout().lock())
}

/// Editors keep standard error as the server's log.
fn log(problem: impl ToString) {
    _ = writeln!(io::stderr(), "threescore: {:.500}", crate::text::one_line(&problem.to_string()));
}

impl Server {
    fn answer(&mut self, Request { id, method, params }: Request) -> Response {
        let result = match (self.stage, &*method) {
            (Stage::Starting, "initialize") => {
                self.stage = Stage::Running;
                Ok(requests::capabilities())
            }
            (Stage::Starting, _) => {
                Err((ErrorCode::ServerNotInitialized, "send `initialize` first".into()))
            }
            (Stage::ShutDown, _) | (_, "initialize") => {
                Err((ErrorCode::InvalidRequest, format!("it is too late for `{method}`")))
            }
            (Stage::Running, "shutdown") => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (Stage::Running, _) => requests::answer(&mut self.workspace, &method, params),
        };
        match result {
            Ok(result) => Response::new_ok(id, result),
            Err((code, message)) => Response::new_err(id, code as i32, message),
        }
    }

    fn note(&mut self, Notification { method, params }: Notification) {
        let workspace = &mut self.workspace;
        let outcome = match &*method {
            _ if self.stage != Stage::Running => Ok(()),
            "textDocument/didOpen" => {
                from_value(params).map(|params: DidOpenTextDocumentParams| {
                    let opened = params.text_document;
                    workspace.open(opened.uri, opened.version, &opened.text);
                })
            }
            "textDocument/didChange" => {
                from_value(params).map(|mut params: DidChangeTextDocumentParams| {
                    let changed = params.text_document;
                    match params.content_changes.pop() {
                        Some(
                            TextDocumentContentChangeEvent::TextDocumentContentChangeWholeDocument(
                                whole,
                            ),
                        ) => workspace.change(
                            &changed.text_document_identifier.uri,
                            changed.version,
                            &whole.text,
                        ),
                        _ => log("a change was passed over, as it did not hold the whole text"),
                    }
                })
            }
            "textDocument/didClose" => {
                from_value(params).map(|params: DidCloseTextDocumentParams| {
                    workspace.close(&params.text_document.uri)
                })
            }
            _ => Ok(()),
        };
        outcome.unwrap_or_else(|error| log(format!("{method}: {error}")));
    }
}
