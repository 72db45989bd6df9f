// Serves the built site on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { built, root } from "./native.js";

export const SITE_FOLDER = `${root}/target/web`;
const TYPES = { html: "text/html", js: "text/javascript", svg: "image/svg+xml" };

export async function serve() {
  const server = spawn(`${built}/xtask`, ["serve", "--port", "0"]);
  const [line] = await once(server.stdout, "data");
  return { address: String(line).match(/http\S+/)[0], stop: () => server.kill() };
}

export function releaseIn(folder) {
  return readFileSync(`${folder}/index.html`, "utf8").match(/data-release="(\w+)"/)[1];
}

/** A static host under a sub-path. It can publish another folder, or this one as another release, or go away. */
export async function host(path, folder = SITE_FOLDER) {
  const published = { folder, release: undefined, missing: undefined };
  const requested = [];
  const server = createServer(({ url }, response) => {
    requested.push(url);
    const builtAs = releaseIn(published.folder);
    const rename = (text) => text.replaceAll(builtAs, published.release ?? builtAs);
    const name = url.split("?")[0].replace(path, "") || "index.html";
    const file = readdirSync(published.folder).find((found) => rename(found) === name);
    if (!url.startsWith(path) || !file || name.endsWith(published.missing)) return response.writeHead(404).end();
    const bytes = readFileSync(`${published.folder}/${file}`);
    response.writeHead(200, { "Content-Type": TYPES[name.split(".").pop()] ?? "application/octet-stream" });
    response.end(/\.(html|js)$/.test(name) ? rename(String(bytes)) : bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${path}`, published, requested, stop };
}
