// The tests run in one process, so that VS Code starts once.

import "./editor.test";
import "./games.test";
import "./package.test";
import "./preview.test";
import "./typing.test";
import "./wasm.test";
