// Serves the built site from a folder of a plain static host.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  png: "image/png",
  json: "application/json",
  svg: "image/svg+xml",
};
const read = (folder: string) =>
  new Map(readdirSync(folder).map((name) => [`/some/folder/${name}`, gzipSync(readFileSync(`${folder}/${name}`))]));
const FILES = read("dist");

export const which = (program: string) =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export async function serveSite(folder?: string) {
  const files = folder ? read(folder) : FILES;
  const sent = new Map<string, number>();
  const server = createServer((request, response) => {
    const name = request.url!.replace(/\/$/, "/index.html");
    const body = files.get(name);
    sent.set(name, body?.length ?? 0);
    const type = TYPES[name.split(".").at(-1)!] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, body && { "Content-Type": type, "Content-Encoding": "gzip" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => (server.close(), server.closeAllConnections());
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/some/folder/`, sent, stop };
}
