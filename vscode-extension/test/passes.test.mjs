import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { lacking, llvm } from "./llvm.mjs";
import { bench, page, scenario, suite } from "./suite.mjs";

// InstCombine folds the GEP of zeros away, which DXIL needs. SROA then takes the array apart.
const shader = `target triple = "dxil-pc-shadermodel6.3-library"

define float @weigh(float %x, float %y) {
entry:
  %taps = alloca [4 x float]
  %first = getelementptr [4 x float], ptr %taps, i32 0, i32 0
  store float %x, ptr %first
  %scaled = fmul float %y, 1.0
  br label %sum

sum:
  %tap = load volatile float, ptr %first
  %total = fadd float %tap, %scaled
  ret float %total
}

define i32 @idle(i32 %x) {
  ret i32 %x
}
`;

suite("the pass view", () => {
  const row = (text) => page.locator(".sidebar .monaco-list-row", { hasText: text }).first();
  const action = (name) => page.locator(`.action-label[aria-label^="${name}"]`).first();

  scenario("shows what each pass changed, brought and removed", async () => {
    const passes = "-passes=no-op-function,instcombine<no-verify-fixpoint>,dce,simplifycfg,sroa";
    const dump = spawnSync(llvm.opt, [passes, "-print-changed", "-disable-output"], { input: shader, encoding: "utf8" });
    assert.equal(dump.status, 0, dump.stderr);
    await bench.open("pipeline.ll", dump.stderr);
    await action("Show Passes").click();
    await row(/InstCombinePass.*\+\d warning/).waitFor();
    await row("+ dxil/missing-gep").waitFor();
    await row(/SROAPass.*−\d warning/).waitFor();
    assert.equal(await row(/DCEPass|@idle/).count(), 0);

    await row("InstCombinePass").locator(".label-name").click();
    await page.locator(".tab.active", { hasText: "InstCombinePass on @weigh" }).waitFor();
    await page.locator(".monaco-diff-editor .view-line", { hasText: "getelementptr" }).first().waitFor();
    await page.locator(".monaco-diff-editor .line-insert").first().waitFor();
    await page.waitForFunction(() => [...globalThis.document.querySelectorAll(".modified .view-line span")].some((span) => globalThis.getComputedStyle(span, "::after").content.includes("+ dxil/missing-gep")));
    await bench.screenshots("passes");
    await page.keyboard.press("Alt+]");
    await page.locator(".tab.active", { hasText: "SimplifyCFGPass on @weigh" }).waitFor();
    await action("Previous Pass").click();
    await page.locator(".tab.active", { hasText: "InstCombinePass on @weigh" }).waitFor();

    await action("Show Passes That Changed Nothing").click();
    await row(/DCEPass.*no change/).waitFor();
    await row(/@idle.*changed by 0 of 5 passes/).waitFor();
    await action("Hide Passes That Changed Nothing").click();
    await row("DCEPass").waitFor({ state: "detached" });

    await row("+ dxil/missing-gep").click();
    await page.locator(".tab.active", { hasText: "pipeline.ll" }).waitFor();
    await bench.status(`Ln ${dump.stderr.split("\n").findIndex((line) => /store.*%taps/.test(line)) + 1},`).waitFor();
    await bench.command("View: Close Primary Side Bar");
  }, lacking("opt"));
});
