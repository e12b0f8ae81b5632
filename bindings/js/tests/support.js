// Installs the packed package in a new project outside the repository, as a user would.

import { execSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const repositoryPath = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Returns the project's folder. */
export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), "matchfall-game-"));
  const inFolder = { cwd: folder, encoding: "utf8" };
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  const tarball = execSync(`npm pack --silent "${repositoryPath("target/dist/js")}"`, inFolder).trim();
  execSync(`npm install --silent --offline --no-audit --no-fund ./${tarball}`, inFolder);
  return folder;
}
