"""The server against pytest-lsp, which checks each message against the specification and against
the capabilities that real editors declare. It needs boggle-lsp on PATH."""

import pytest
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

URI = "untitled:puzzle"
DOCUMENT = types.TextDocumentIdentifier(URI)
EVERYTHING = types.Range(types.Position(0, 0), types.Position(99, 0))

pytestmark = [
    pytest.mark.asyncio,
    pytest.mark.filterwarnings("error::pytest_lsp.LspSpecificationWarning"),
]


@pytest_lsp.fixture(
    params=["visual-studio-code", "neovim", "emacs"],
    config=ClientServerConfig(server_command=["boggle-lsp"]),
)
async def client(request, lsp_client: LanguageClient):
    @lsp_client.feature(types.WORKSPACE_INLAY_HINT_REFRESH)
    def refresh(_):
        return None

    capabilities = client_capabilities(request.param)
    await lsp_client.initialize_session(types.InitializeParams(capabilities=capabilities))
    text = "[dictionary]\ncat, cot\n[board]\nC A\nT S\nwords = "
    item = types.TextDocumentItem(URI, "boggle", 1, text)
    lsp_client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    await lsp_client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    yield
    await lsp_client.shutdown_session()


async def test_hints_and_diagnostics_follow_an_edit(client: LanguageClient):
    assert client.diagnostics[URI][0].code == "unformable-word"
    tile = types.Range(types.Position(4, 2), types.Position(4, 3))
    change = types.TextDocumentContentChangePartial(tile, "O")
    version = types.VersionedTextDocumentIdentifier(version=2, uri=URI)
    client.text_document_did_change(types.DidChangeTextDocumentParams(version, [change]))
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    assert not client.diagnostics[URI]
    hints = await client.text_document_inlay_hint_async(types.InlayHintParams(DOCUMENT, EVERYTHING))
    assert "2 pts · cat · 2 words" in [hint.label for hint in hints]


async def test_features_answer_in_the_shapes_of_the_specification(client: LanguageClient):
    word, claims = types.Position(1, 6), types.Position(5, 8)
    hover = await client.text_document_hover_async(types.HoverParams(DOCUMENT, word))
    assert "no board has an O" in hover.contents.value
    found = await client.text_document_completion_async(types.CompletionParams(DOCUMENT, claims))
    assert [item.label for item in found.items] == ["cat"]
    params = types.CodeActionParams(DOCUMENT, types.Range(word, word), types.CodeActionContext([]))
    assert "loses nothing" in (await client.text_document_code_action_async(params))[0].title
    symbols = await client.text_document_document_symbol_async(types.DocumentSymbolParams(DOCUMENT))
    assert len(symbols) == 2
