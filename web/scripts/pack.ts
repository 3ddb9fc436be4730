// Packs web/engine as an npm tarball, from what `npm run build` has built.
//
//   npx tsx scripts/pack.ts FOLDER

import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { notices } from "./notices";
import { workerSource } from "./worker";

const COPIED = [
  "dist/lean.wasm",
  "dist/full.wasm",
  "models/ai-soco.model",
  "models/style.model",
  "engine/example.html",
  "../LICENSE",
];

function writeTypes(folder: string): void {
  execFileSync("npx", ["tsc", "-p", "engine", "--outDir", folder], { stdio: "inherit" });
  // Node's resolution needs the extensions that a bundler does without.
  for (const file of readdirSync(folder).map((name) => join(folder, name)))
    writeFileSync(file, readFileSync(file, "utf8").replace(/(from "\.\/\w+)"/g, '$1.js"'));
}

const destination = resolve(process.argv[2] ?? ".");
const folder = mkdtempSync(join(tmpdir(), "whowrote-"));
try {
  for (const platform of ["browser", "node"] as const) {
    await build({
      entryPoints: ["engine/index.ts"],
      bundle: true,
      format: "esm",
      target: "es2022",
      platform,
      define: await workerSource(),
      outfile: join(folder, `${platform}.js`),
    });
  }
  // Vite's dev server moves a .js entry into its cache, away from the files that it names (vitejs/vite#8427).
  // It serves any other kind of entry from where it lies.
  writeFileSync(join(folder, "unbundled.jsx"), 'export * from "./browser.js";\n');
  writeTypes(join(folder, "types"));
  for (const file of COPIED) copyFileSync(file, join(folder, basename(file)));
  copyFileSync("../docs/embedding.md", join(folder, "README.md"));
  writeFileSync(join(folder, "NOTICES"), notices());
  const { imports, ...manifest } = JSON.parse(readFileSync("engine/package.json", "utf8")); // now bundled
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  mkdirSync(destination, { recursive: true });
  execFileSync("npm", ["pack", "--silent", "--pack-destination", destination], {
    cwd: folder,
    stdio: "inherit",
  });
} finally {
  rmSync(folder, { recursive: true });
}
