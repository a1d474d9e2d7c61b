//! What the server offers, and which module answers each request.

use gen_lsp_types::{
    CodeActionParams, ReferenceParams, SemanticTokensParams, TextDocumentPositionParams,
};
use lsp_server::ErrorCode;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::page::Page;
use super::project::Freshness;
use super::workspace::Workspace;
use super::{completion, diagnostics, highlight, hover, navigation};

type Answer = Result<Value, (ErrorCode, String)>;

pub fn capabilities() -> Value {
    const WHOLE_TEXT: u8 = 1;
    json!({
        "serverInfo": { "name": "threescore", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": { "openClose": true, "change": WHOLE_TEXT },
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
            "completionProvider": { "triggerCharacters": ["*", "{", ".", ":", "="] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "semanticTokensProvider": {
                "legend": { "tokenTypes": highlight::LEGEND, "tokenModifiers": [] },
                "full": true,
            },
        },
    })
}

pub fn answer(workspace: &mut Workspace, method: &str, params: Value) -> Answer {
    // Editors ask for completions and colours at every key, so those two never wait for a build.
    match method {
        "textDocument/completion" => with(params, |at: TextDocumentPositionParams| {
            let (project, document) =
                workspace.find(&at.text_document.uri, Freshness::LastBuild)?;
            let page = Page::as_typed(&project.world, document)?;
            Some(completion::complete(&page, &document.ruler(), at.position))
        }),
        "textDocument/semanticTokens/full" => with(params, |params: SemanticTokensParams| {
            let (project, document) =
                workspace.find(&params.text_document.uri, Freshness::LastBuild)?;
            Some(highlight::tokens(&Page::as_typed(&project.world, document)?, &document.ruler()))
        }),
        "textDocument/hover" => with(params, |at: TextDocumentPositionParams| {
            let (project, document) = workspace.find(&at.text_document.uri, Freshness::Current)?;
            hover::hover(&project.page(document)?, &document.ruler(), at.position)
        }),
        "textDocument/definition" => with(params, |at: TextDocumentPositionParams| {
            let (project, document) = workspace.find(&at.text_document.uri, Freshness::Current)?;
            navigation::definition(
                project,
                &project.page(document)?,
                document.ruler().offset(at.position),
            )
        }),
        "textDocument/references" => with(params, |params: ReferenceParams| {
            let at = params.text_document_position_params;
            let (project, document) = workspace.find(&at.text_document.uri, Freshness::Current)?;
            let offset = document.ruler().offset(at.position);
            navigation::references(
                project,
                &project.page(document)?,
                offset,
                params.context.include_declaration,
            )
        }),
        "textDocument/codeAction" => with(params, |params: CodeActionParams| {
            let (project, document) =
                workspace.find(&params.text_document.uri, Freshness::Current)?;
            diagnostics::quick_fixes(project, document, params.range)
        }),
        _ => Err((ErrorCode::MethodNotFound, format!("`{method}` is not supported"))),
    }
}

fn with<P: DeserializeOwned, R: Serialize>(
    params: Value,
    handle: impl FnOnce(P) -> Option<R>,
) -> Answer {
    let params = serde_json::from_value(params)
        .map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
    serde_json::to_value(handle(params))
        .map_err(|error| (ErrorCode::InternalError, error.to_string()))
}
