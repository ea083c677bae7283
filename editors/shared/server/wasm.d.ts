// What wasm-bindgen writes for `src/web/mod.rs`, `.workbook/lib.rs` and `.pdf/lib.rs`.

declare module "pdf-wasm" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function asPdf(layout: string, files: Uint8Array, lengths: Uint32Array): Uint8Array<ArrayBuffer>;
}

declare module "workbook-wasm" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  /** What it throws is a string, unless the module has broken down. */
  export function asText(name: string, bytes: Uint8Array, mostBytes: number): string;
}

declare module "boggle-wasm" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export class Server {
    receive(message: string): void;
    supply(uri: string, name: string, bytes: Uint8Array | undefined, isOutside: boolean, refusal?: string): void;
    work(): number | undefined;
  }
}
