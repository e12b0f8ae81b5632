// Checks the style sheets against MDN's data on Safari, in which the tests cannot run.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

const { properties } = createRequire(import.meta.url)("@mdn/browser-compat-data").css;

/** The first version with import maps, which a saved page needs. */
const OLDEST_SAFARI = 16.4;
const FOLDERS = ["../src/", "../../crates/matchfall-view/src/"];

/** Whether the oldest Safari, on a Mac or on an iPhone, knows a property only with the prefix `-webkit-`. */
function needsPrefix(property) {
  return ["safari", "safari_ios"].some((browser) => {
    const prefixes = [properties[property]?.__compat.support[browser] ?? []]
      .flat()
      .filter((entry) => parseFloat(String(entry.version_added).replace("≤", "")) <= OLDEST_SAFARI)
      .filter((entry) => !entry.version_removed && !entry.flags)
      .map((entry) => entry.prefix ?? entry.alternative_name);
    return !prefixes.includes(undefined) && prefixes.some((prefix) => prefix.startsWith("-webkit-"));
  });
}

/** Returns the declarations whose rule lacks the same declaration with the prefix that Safari needs. */
function unprefixed(css) {
  const rules = css.replaceAll(/\/\*.*?\*\//gs, "").split(/[{}]/);
  return rules.flatMap((rule) => {
    const declarations = rule.split(";").map((text) => text.trim().replace(/\s*:\s*/, ": "));
    return declarations.filter(
      (text) => needsPrefix(text.split(":")[0]) && !declarations.includes(`-webkit-${text}`),
    );
  });
}

test("a missing prefix is found, in its own rule", () => {
  const css = `a { -webkit-user-select: none; user-select: none; color: red }
    @media print { b { user-select:none; backdrop-filter: blur(1px) } }`;
  assert.deepEqual(unprefixed(css), ["user-select: none", "backdrop-filter: blur(1px)"]);
});

test("every property has the prefix that Safari needs", () => {
  for (const folder of FOLDERS.map((path) => new URL(path, import.meta.url))) {
    const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".css"));
    assert.ok(names.length > 0, `${folder} has no style sheet`);
    for (const name of names) {
      assert.deepEqual(unprefixed(readFileSync(new URL(name, folder), "utf8")), [], name);
    }
  }
});
