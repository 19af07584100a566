import assert from "node:assert/strict";
import { bench, example, lineOf, page, scenario, suite } from "./suite.mjs";
import { eventually } from "./workbench.mjs";

const blur = example("blur.dxil.ll");

// A plain for loop as clang writes it at -O0: its back edge has no label.
const loop = `define void @count(ptr %out, i32 %n) {
entry:
  br label %for.cond
for.cond:
  %i = load i32, ptr %out
  %more = icmp slt i32 %i, %n
  br i1 %more, label %for.body, label %for.end
for.body:
  store i32 %n, ptr getelementptr (i32, ptr null, i32 1)
  br label %for.inc
for.inc:
  %next = add nsw i32 %i, 1
  store i32 %next, ptr %out
  br label %for.cond
for.end:
  ret void
}
`;

const view = () => page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
const tab = (text) => page.locator(".tab", { hasText: text });

suite("the graph", () => {
  scenario("draws the graph, follows the cursor and jumps on a click", async () => {
    await bench.open("graph.ll", blur.replaceAll("%done", '%"<b>done"').replace("\ndone:", '\n"<b>done":'));
    await bench.squiggles(3);
    await bench.goTo(lineOf(blur, "%sum = phi"), 3);
    await bench.command("llegal: Show Control-Flow Graph");
    await view().locator(".block.current .name", { hasText: "loop" }).waitFor();
    await tab("Control Flow: graph.ll").waitFor();
    assert.equal(await view().locator(".block.warning").count(), 2);
    assert.ok((await view().locator(".block .name").first().boundingBox()).height >= 11, "the text can be read");
    await view().locator(".row.warning", { hasText: "%first = load" }).click();
    await bench.status(`Ln ${lineOf(blur, "%first = load")}, Col 3`).waitFor();
    await bench.screenshots("graph");
    await view().locator(".block .name", { hasText: '"<b>done"' }).click();
    await bench.status(`Ln ${lineOf(blur, "done:")}, Col 1`).waitFor();
    await view().locator(".block.current .name", { hasText: "done" }).waitFor();
  });

  scenario("keeps a back edge on the canvas, and its zoom through a reload", async () => {
    await bench.open("loop.ll", `; outside the only function\n${loop}`);
    await bench.command("llegal: Show Control-Flow Graph");
    await view().locator("#title", { hasText: "@count" }).waitFor();
    const overhang = await view().locator("svg").evaluate((svg) => {
      const [drawn, canvas] = [svg.getBBox(), svg.viewBox.baseVal];
      return Math.max(canvas.x - drawn.x, drawn.x + drawn.width - canvas.x - canvas.width);
    });
    assert.ok(overhang < 0, `the drawing leaves the canvas by ${overhang}`);

    await view().locator("#actual").click();
    await view().locator(".block").first().hover();
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, 100);
    await page.keyboard.up("Control");
    await view().locator("#actual", { hasText: "80%" }).waitFor();
    await bench.reload();
    await view().locator("#file", { hasText: "loop.ll" }).waitFor();
    await view().locator("#actual", { hasText: "80%" }).waitFor();
    await bench.screenshot("graph-loop");
  });

  scenario("does not cover its own file", async () => {
    await bench.open("covered.ll", loop);
    await bench.command("llegal: Show Control-Flow Graph");
    await tab("Control Flow: covered.ll").waitFor();
    await bench.command("View: Join All Editor Groups");
    await eventually("there is one group", async () => (await page.locator(".editor-group-container").count()) === 1);
    await page.locator(".tab", { hasText: "covered.ll", hasNotText: "Control Flow" }).click();
    await bench.command("llegal: Show Control-Flow Graph");
    await eventually("the file and its graph are both shown", async () => (await page.locator(".tab.active", { hasText: "covered.ll" }).count()) === 2);
    await bench.command("View: Close All Editor Groups");
  });
});
