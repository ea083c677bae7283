#!/usr/bin/env bash
# Types into a real Helix and reads its screen. Needs hx, tmux and boggle-lsp on PATH.
set -euo pipefail
home=$(mktemp -d)
screen() { tmux -u -S "$home/socket" "$@"; }
trap 'screen kill-server; rm -rf "$home"' EXIT

expect() {
  for _ in $(seq 300); do
    if grep -qF "$1" <<<"$(screen capture-pane -p)"; then return; fi
    sleep 0.1
  done
  screen capture-pane -p
  echo "never saw: $1"
  exit 1
}

mkdir "$home/helix"
cp "$(dirname "$0")/../../editors/helix/languages.toml" "$home/helix"
printf '[editor.lsp]\ndisplay-inlay-hints = true\n' >"$home/helix/config.toml"
printf '[dictionary]\ncat\n[board]\nC A\nT S\n' >"$home/[x] é.boggle"
screen new-session -d -x 120 -y 30 -c "$home" "XDG_CONFIG_HOME=$home XDG_CACHE_HOME=$home hx '[x] é.boggle'"

expect "1 pt · cat · 1 word"
screen send-keys j A " cats cot" Escape
expect "2 pts · cats · 2 words"
screen send-keys h Space k
expect "no board has an O"
echo "3 passed, 0 failed"
