import assert from "node:assert/strict";
import fs from "node:fs";
import { bench, example, page, scenario, suite } from "./suite.mjs";
import { eventually } from "./workbench.mjs";

suite("the server's process", () => {
  scenario("comes back after a crash, with the unsaved text and the pick", async () => {
    const started = bench.write("started", "");
    const processes = () => fs.readFileSync(started, "utf8").split("\n").slice(0, -1).map(Number);
    await bench.open("crash.ll", example("blur.dxil.ll").replace(/^target triple.*\n/m, ""));
    await bench.status("Pick a target").waitFor();
    const server = bench.program("llegal", `echo $$ >>'${started}'\nexec '${bench.bundledServer}' "$@"`);
    bench.configure({ "llegal.server.path": server, "llegal.server.logLevel": "debug" });
    await eventually("the script's server has checked the file", () => /\[info\] checked.*crash\.ll/.test(bench.log()));
    assert.doesNotMatch(bench.log(), /\[error\].*(started|checked)/);
    await bench.status("Pick a target").click();
    await bench.choose("library", "shadermodel6.3-library");
    await bench.squiggles(3);
    await bench.goTo(1, 1);
    await page.keyboard.insertText("@unsaved = global i32 @missing\n");
    await bench.squiggles(1, "error");

    process.kill(processes()[0], "SIGKILL");
    await eventually("another server starts", () => processes().length === 2);
    await page.keyboard.insertText("@later = global i32 @missing.too\n");
    await bench.squiggles(2, "error");
    await bench.squiggles(3);
    await bench.status("from your pick").waitFor();
    await bench.saved("@later");
    bench.configure({});
  });

  scenario("is reported when it is missing", async () => {
    await bench.open("serverless.ll", "");
    bench.configure({ "llegal.server.path": "/no/such/llegal" });
    await bench.toast("/no/such/llegal, which is not a program").waitFor();
    await bench.status("llegal is not running").waitFor();
    await bench.screenshot("missing-server");
    bench.configure({});
    await bench.status("Pick a target").waitFor();
    await bench.command("Notifications: Clear All Notifications");
  });
});
