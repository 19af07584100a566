// What the test files share: one workbench, which the first scenario starts. Each scenario leaves it with no unsaved editor and
// no setting, so that any of them runs alone: node --test --test-name-pattern=WORDS test/all.mjs
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, describe, it } from "node:test";
import { missing, Workbench } from "./workbench.mjs";

export const bench = new Workbench();
/** The browser's page, while a scenario runs. */
export let page;

let started;
let failed;

after(() => started && bench.stop());

export const example = (name) => fs.readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");
export const lineOf = (text, needle) => text.split("\n").findIndex((line) => line.includes(needle)) + 1;

export function suite(name, body) {
  describe(name, { skip: process.env.CI !== "true" && missing }, body);
}

/** `lacking` says why the scenario cannot run here. That skips it, or fails it in CI. */
export function scenario(name, body, lacking) {
  it(name, { skip: process.env.CI !== "true" && lacking }, async () => {
    assert.equal(missing ?? lacking, undefined);
    assert.equal(failed, undefined, "the workbench is in an unknown state after an earlier failure");
    await (started ??= bench.start());
    page = bench.page;
    await body().catch(async (error) => {
      failed = name;
      await bench.screenshot(`failed - ${name}`);
      throw error;
    });
  });
}
