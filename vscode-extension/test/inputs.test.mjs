import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { lacking, llvm } from "./llvm.mjs";
import { bench, page, scenario, suite } from "./suite.mjs";

const shader = `target triple = "dxil-pc-shadermodel6.3-library"

define float @first() {
  %taps = alloca [4 x float], align 4
  %tap = load float, ptr %taps, align 4
  ret float %tap
}
`;
const assemble = (text) => execFileSync(llvm["llvm-as"], { input: text });

suite("other inputs", () => {
  scenario("opens bitcode read-only, once it has the tool", async () => {
    await bench.closeAll();
    await bench.quickly(bench.write("shader.bc", assemble(shader)), "shader.bc");
    await bench.webview.locator("[role=alert]", { hasText: "llvm-dis" }).waitFor();
    await bench.screenshot("bitcode-without-tool");

    bench.configure({ "llegal.tools": { "llvm-dis": llvm["llvm-dis"] } });
    await page.locator(".tab.active", { hasText: "shader.bc.ll" }).waitFor();
    await page.locator(".tab").nth(1).waitFor({ state: "detached" });
    await bench.squiggles(1);
    await bench.line("%tap = load").getByText("%taps").click();
    await bench.hover(/dxil\/missing-gep.*Points to/s);
    await bench.screenshot("bitcode");
    await page.keyboard.press("Escape");
    await page.keyboard.type("x");
    await page.locator(".monaco-editor-overlaymessage", { hasText: "read-only" }).waitFor();

    bench.write("shader.bc", assemble(shader.replace("@first", "@rebuilt")));
    await bench.line("@rebuilt").waitFor();
    bench.configure({});
  }, lacking("llvm-as", "llvm-dis"));

  scenario("checks the llvm fences of Markdown, and nothing around them", async () => {
    await bench.open("notes.md", `# Notes\n\nProse is no IR.\n\n\`\`\`c\nint neither;\n\`\`\`\n\n\`\`\`llvm\n${shader}\`\`\`\n\nMore *prose*.\n`);
    await bench.squiggles(1);
    assert.equal(await page.locator(".squiggly-error").count(), 0);
    await bench.goTo(14, 27);
    await bench.hover("Points to");
    await page.keyboard.press("Escape");
    await bench.screenshots("markdown");
    await bench.goTo(15, 17);
    await page.keyboard.insertText("ped");
    await bench.squiggles(1, "error");
    await bench.saved("%tapped");
  });
});
