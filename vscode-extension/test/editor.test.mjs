import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { bench, example, lineOf, page, scenario, suite } from "./suite.mjs";

suite("checking and fixing", () => {
  const blur = example("blur.dxil.ll");
  const previewTab = () => page.locator(".tab", { hasText: "↔" });
  const titleAction = (text) => page.locator(".editor-actions .action-label", { hasText: text });
  const preview = async () => {
    await bench.command("llegal: Preview All Safe Fixes");
    await page.locator(".monaco-diff-editor .line-insert").first().waitFor();
  };

  scenario("shows a squiggle, explains it on hover, and fixes it", async () => {
    await bench.open("blur.dxil.ll", blur);
    await bench.squiggles(3);
    await bench.status("dxil-pc-shadermodel6.6-compute, from the target triple").waitFor();
    const line = lineOf(blur, "%first = load");
    await bench.goTo(line, 29);
    await bench.hover(/dxil\/missing-gep.*Points to \[4 x float\]/s);
    await bench.screenshot("hover");
    await page.keyboard.press("Escape");

    await bench.codeAction("Insert GEP");
    const gep = "  %taps.gep = getelementptr inbounds [4 x float], ptr %taps, i32 0, i32 0\n";
    assert.equal(await bench.saved(gep), blur.replace("  %first = load float, ptr %taps,", `${gep}  %first = load float, ptr %taps.gep,`));
    await bench.squiggles(2);
  });

  scenario("previews fix-all as a diff, and applies it", async () => {
    await bench.open("preview.ll", blur);
    await bench.squiggles(3);
    await preview();
    await bench.screenshot("preview");
    await titleAction("Apply").click();
    await previewTab().waitFor({ state: "detached" });
    assert.doesNotMatch(await bench.saved("[64 x float]"), /\[8 x \[8 x float\]\]/);
    await bench.squiggles(0);
  });

  scenario("applies no preview to a text that it was not made from", async () => {
    await bench.open("stale.ll", blur);
    await bench.squiggles(3);
    await preview();
    await page.locator(".tab", { hasText: "stale.ll", hasNotText: "↔" }).click({ button: "middle" });
    await bench.reopen();
    await bench.goTo(1, 1);
    await page.keyboard.insertText("; added\n");
    const edited = await bench.saved("; added");
    await previewTab().click();
    await titleAction("Apply").click();
    await page.locator(".notification-toast", { hasText: "nothing was applied" }).waitFor();
    await bench.screenshot("stale-preview");
    await titleAction("Discard").click();
    await previewTab().waitFor({ state: "detached" });
    await bench.goTo(1, 1);
    await page.keyboard.insertText("; last\n");
    assert.equal(await bench.saved("; last"), `; last\n${edited}`);
    await bench.command("Notifications: Clear All Notifications");
  });

  scenario("names a numbered value, and renumbers the rest", async () => {
    await bench.open("rename.ll", "define i32 @f(i32 %0) {\n  %2 = add i32 %0, 1\n  %3 = mul i32 %2, %2\n  ret i32 %3\n}\n");
    await bench.status("Pick a target").waitFor();
    await bench.goTo(2, 4);
    await page.keyboard.press("F2");
    await page.locator(".rename-box input").fill("next");
    await page.keyboard.press("Enter");
    assert.equal(await bench.saved("%next"), "define i32 @f(i32 %0) {\n  %next = add i32 %0, 1\n  %2 = mul i32 %next, %next\n  ret i32 %2\n}\n");
  });

  scenario("checks for the target that is picked, or set", async () => {
    await bench.open("untargeted.ll", blur.replace(/^target triple.*\n/m, ""));
    await bench.status("no target rule runs").click();
    await bench.row("Automatic").locator(".codicon-check").waitFor();
    await bench.choose("library", "shadermodel6.3-library");
    await bench.squiggles(3);
    await bench.command("llegal: Restart Server");
    await bench.status("dxil-pc-shadermodel6.3-library, from your pick").click();
    await bench.row("shadermodel6.3-library").locator(".codicon-check").waitFor();
    assert.equal(await page.locator(".quick-input-list .codicon-check").count(), 1);
    await bench.screenshot("picker");
    await bench.choose("auto", "Automatic");
    await bench.squiggles(0);
    bench.configure({ "llegal.target": "dxil-pc-shadermodel6.6-compute", "llegal.rules": { "dxil/nested-array": "off" } });
    await bench.squiggles(2);
    bench.configure({});
    await bench.squiggles(0);
  });

  scenario("checks for the toolchain that is picked, or set", async () => {
    await bench.open("toolchain.ll", 'target triple = "spirv64"\n');
    await bench.status("llc 22 or 23 at -O0 or -O2").click();
    await bench.choose("optim", "Optimization level");
    await page.locator(".quick-input-title", { hasText: "Optimization level" }).waitFor();
    await bench.choose("-O3", "-O3");
    await bench.status("llc 22 or 23 at -O3").waitFor();
    bench.configure({ "llegal.llvm": "23", "llegal.optLevel": "1" });
    await bench.status("llc 23 at -O3").waitFor();
    await bench.screenshot("toolchain");
    bench.configure({});
  });

  scenario("marks a broken llegal.toml or setting until it is mended", async () => {
    const project = path.join(bench.folder, "llegal.toml");
    fs.writeFileSync(project, '# for every shader\ntargte = "dxil-pc-shadermodel6.6-compute"\n');
    await bench.open("project.ll", blur.replace(/^target triple.*\n/m, ""));
    await bench.status("llegal.toml is ignored").waitFor();
    await bench.screenshot("broken-project");
    await bench.command("Notifications: Clear All Notifications");
    await bench.status("llegal.toml is ignored").click();
    await page.locator(".tab.active", { hasText: "llegal.toml" }).waitFor();
    await bench.status("Ln 2, Col 1").waitFor();
    await page.locator(".squiggly-error").first().waitFor();
    await bench.screenshot("broken-project-line");
    fs.writeFileSync(project, 'target = "dxil-pc-shadermodel6.6-compute"\n');
    await bench.reopen();
    await bench.squiggles(3);
    await bench.status("is ignored").waitFor({ state: "detached" });
    bench.configure({ "llegal.target": "spriv64" });
    await bench.status("A setting is ignored").waitFor();
    bench.configure({});
    await bench.status("is ignored").waitFor({ state: "detached" });
    fs.rmSync(project);
    await bench.command("Notifications: Clear All Notifications");
  });

  scenario("reads final DXIL aloud with inlay hints", async () => {
    await bench.open("tonemap.final.ll", example("tonemap.final.ll"));
    await page.locator(".view-line", { hasText: /LoadInput/ }).first().waitFor();
    await page.locator(".squiggly-error").first().waitFor();
    await bench.screenshot("final-dxil");
  });

  scenario("checks an untitled buffer, whose pick survives saving and renaming", async () => {
    const picked = bench.status("spirv32-unknown-unknown, from your pick");
    await bench.closeAll();
    await bench.command("File: New Untitled Text File");
    await page.locator(".editor-instance .monaco-editor.focused").waitFor();
    await bench.command("Change Language Mode");
    await bench.choose("llvm", "LLVM IR");
    await bench.goTo(1, 1);
    await page.keyboard.insertText("@g = global i32 @missing");
    await page.locator(".squiggly-error").first().waitFor();
    await bench.status("Pick a target").click();
    await bench.choose("spirv32", "spirv32");
    await picked.waitFor();

    await bench.command("File: Save As...");
    await bench.row("..").waitFor();
    await page.locator(".quick-input-box input").fill(path.join(bench.folder, "saved.ll"));
    await page.keyboard.press("Enter");
    await page.locator(".tab.active", { hasText: "saved.ll" }).waitFor();
    await bench.command("File: Reveal Active File in Explorer View");
    await page.locator(".explorer-folders-view .monaco-list-row.focused", { hasText: "saved.ll" }).waitFor();
    await page.keyboard.press("F2");
    await page.locator(".explorer-item .monaco-inputbox input").fill("renamed.ll");
    await page.keyboard.press("Enter");
    await page.locator(".tab.active", { hasText: "renamed.ll" }).waitFor();
    await bench.command("View: Close Primary Side Bar");

    // With the item hidden in between, what it then says is about the new name.
    await bench.closeAll();
    await picked.waitFor({ state: "hidden" });
    bench.file = path.join(bench.folder, "renamed.ll");
    await bench.reopen();
    await picked.waitFor();
  });

  scenario("opens a rule's page from a hover and from Problems", async () => {
    await bench.open("pages.ll", blur);
    await bench.squiggles(3);
    await bench.goTo(lineOf(blur, "%first = load"), 19);
    await bench.retry("the hover's link is clicked", async (limit) => {
      await bench.command("Show or Focus Hover");
      await page.locator(".monaco-hover .rendered-markdown a", { hasText: "dxil/missing-gep" }).click(limit);
    });
    await bench.webview.locator("h1", { hasText: "dxil/missing-gep" }).waitFor();
    await bench.command("View: Focus Problems");
    await page.locator(".markers-panel a", { hasText: "dxil/nested-array" }).first().click();
    await bench.webview.locator("h1", { hasText: "dxil/nested-array" }).waitFor();
    await bench.screenshots("rule-page");
    await bench.command("View: Toggle Panel Visibility");
  });

  scenario("finds a symbol of a file that is not open", async () => {
    await bench.open("symbols.ll", "");
    await bench.status("Pick a target").waitFor();
    bench.write("library/unopened.ll", "define void @written_meanwhile() {\n  ret void\n}\n");
    await bench.quickly("#written_mean", "@written_meanwhile");
    await page.locator(".tab.active", { hasText: "unopened.ll" }).waitFor();
  });
});
