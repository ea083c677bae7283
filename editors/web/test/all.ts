// The tests run in one process, one at a time. They need `npm run build`, `cargo build`, and chromium and firefox on PATH.

import "./changing.test";
import "./editor.test";
import "./firefox.test";
import "./keeping.test";
import "./languages.test";
import "./making.test";
import "./playing.test";
import "./saved.test";
import "./sharing.test";
