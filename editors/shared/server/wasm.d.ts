// What wasm-bindgen writes for `src/web/mod.rs`.

declare module "boggle-wasm" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export class Server {
    receive(message: string): void;
    supply(uri: string, name: string, bytes: Uint8Array | undefined, isOutside: boolean, refusal?: string): void;
    work(): number | undefined;
  }
}
