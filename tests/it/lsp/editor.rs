//! The least of an editor: it starts `threescore lsp` and speaks the protocol to it.

use std::io::{BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use gen_lsp_types::Uri;
use lsp_server::{Message, Notification, Request, ResponseError};
use serde_json::{Value, json};

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Editor {
    server: Child,
    input: ChildStdin,
    output: Receiver<Message>,
    /// Numbers both requests and versions.
    counter: i32,
    /// Publications that nobody has waited for yet.
    pub published: Vec<Value>,
    pub capabilities: Value,
}

pub fn uri(path: &Path) -> String {
    Uri::from_file_path(path).unwrap().into()
}

impl Editor {
    pub fn start(folder: &Path) -> Self {
        let mut editor = Self::spawn(folder);
        editor.capabilities =
            editor.ask("initialize", json!({ "capabilities": {} }))["capabilities"].take();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn spawn(folder: &Path) -> Self {
        let mut server = Command::new(env!("CARGO_BIN_EXE_threescore"))
            .arg("lsp")
            .current_dir(folder)
            .env_remove("THREESCORE_CONTENT")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, output) = mpsc::channel();
        let mut stdout = BufReader::new(server.stdout.take().unwrap());
        thread::spawn(move || {
            while let Ok(Some(message)) = Message::read(&mut stdout) {
                _ = sender.send(message);
            }
        });
        let input = server.stdin.take().unwrap();
        Self { server, input, output, counter: 0, published: Vec::new(), capabilities: Value::Null }
    }

    pub fn send_raw(&mut self, body: &str) {
        write!(self.input, "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(&mut self.input).unwrap();
    }

    pub fn try_ask(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        self.counter += 1;
        let request = Request::new(self.counter.into(), method.into(), params);
        Message::from(request).write(&mut self.input).unwrap();
        loop {
            if let Some(result) = self.receive() {
                return result;
            }
        }
    }

    #[track_caller]
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        self.try_ask(method, params).unwrap()
    }

    /// Any request about a place in a file.
    pub fn ask_at(&mut self, feature: &str, uri: &str, position: &Value) -> Value {
        let params = json!({
            "textDocument": { "uri": uri },
            "position": position,
            "range": { "start": position, "end": position },
            "context": { "includeDeclaration": true, "diagnostics": [] },
        });
        self.ask(&format!("textDocument/{feature}"), params)
    }

    fn receive(&mut self) -> Option<Result<Value, ResponseError>> {
        let message = self.output.recv_timeout(PATIENCE);
        match message.unwrap_or_else(|error| panic!("{error}, after {:#?}", self.published)) {
            Message::Response(response) => return Some(response.response_result),
            Message::Notification(notice) => self.published.push(notice.params),
            Message::Request(request) => panic!("the server asked for {}", request.method),
        }
        None
    }

    pub fn open(&mut self, uri: &str, text: &str) {
        self.counter += 1;
        let document = json!({ "uri": uri, "languageId": "threescore", "version": self.counter, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub fn open_file(&mut self, path: &Path) -> String {
        self.open(&uri(path), &fs::read_to_string(path).unwrap());
        uri(path)
    }

    pub fn change(&mut self, uri: &str, text: &str) {
        self.counter += 1;
        let document = json!({ "uri": uri, "version": self.counter });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
        );
    }

    pub fn close(&mut self, uri: &str) {
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": uri } }));
    }

    /// The diagnostics of the text last sent.
    pub fn diagnostics(&mut self) -> Vec<Value> {
        let version = self.counter;
        self.wait_for(|published| published["version"] == version)
    }

    /// Waits until a file's diagnostics have just these codes.
    pub fn wait_for_codes(&mut self, uri: &str, codes: &[&str]) -> Vec<Value> {
        self.wait_for(|published| {
            let found = published["diagnostics"].as_array().unwrap().iter();
            published["uri"] == uri && found.map(|each| &each["code"]).eq(codes)
        })
    }

    fn wait_for(&mut self, wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
        loop {
            if let Some(index) = self.published.iter().position(&wanted) {
                return serde_json::from_value(self.published.remove(index)["diagnostics"].take())
                    .unwrap();
            }
            self.receive();
        }
    }

    pub fn exit(mut self) -> Option<i32> {
        self.notify("exit", Value::Null);
        self.server.wait().unwrap().code()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}
