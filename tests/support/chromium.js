// How Chromium is started, with software graphics.
import { execFileSync } from "node:child_process";

const QUIET = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
const GRAPHICS = {
  webgpu: ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader", "--use-webgpu-adapter=swiftshader", "--use-angle=swiftshader"],
  webgl: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  neither: ["--disable-gpu", "--disable-3d-apis"],
};

export function chromiumPath() {
  return process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
}

export function chromiumFlags(backend) {
  return [...QUIET, ...GRAPHICS[backend]];
}
