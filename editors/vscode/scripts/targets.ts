// VS Code's name for the system that a Rust target runs on.

const TARGETS: Record<string, string> = {
  "x86_64-unknown-linux-gnu": "linux-x64",
  "aarch64-unknown-linux-gnu": "linux-arm64",
  "armv7-unknown-linux-gnueabihf": "linux-armhf",
  "x86_64-unknown-linux-musl": "alpine-x64",
  "aarch64-unknown-linux-musl": "alpine-arm64",
  "x86_64-apple-darwin": "darwin-x64",
  "aarch64-apple-darwin": "darwin-arm64",
  "x86_64-pc-windows-msvc": "win32-x64",
  "x86_64-pc-windows-gnu": "win32-x64",
  "aarch64-pc-windows-msvc": "win32-arm64",
};

export function extensionTarget(rustTarget: string): string {
  const target = TARGETS[rustTarget.replace("-alpine-", "-unknown-")];
  if (target === undefined) {
    throw new Error(`VS Code has no package for ${rustTarget}. Use "npm run package", and put the server on PATH.`);
  }
  return target;
}
