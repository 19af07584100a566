import assert from "node:assert/strict";
import { bench, page, scenario, suite } from "./suite.mjs";
import { eventually } from "./workbench.mjs";

const sum = `define i32 @sum(ptr %texels, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %total.next, %loop ]
  %at = getelementptr i32, ptr %texels, i32 %i
  %texel.raw = load i32, ptr %at, align 4
  %texel = and i32 %texel.raw, 255
  %total.next = add i32 %total, %texel
  %i.next = add nuw i32 %i, 1
  %more = icmp ult i32 %i.next, %count
  br i1 %more, label %loop, label %done
done:
  ret i32 %total.next
}`;

const colours = `; RUN: opt -S -passes=instcombine %s | FileCheck %s --check-prefixes=CHECK,FAST
; REQUIRES: asserts

; Prose stays a comment.
; CHECK-LABEL: define i32 @twice(
; CHECK-NEXT:    [[SUM:%[a-z]+]] = shl i32 {{.*}}, 1
; FAST:          ret i32 [[SUM]]
define i32 @twice(i32 %mul16.i) #0 {
  %sum = add i32 %mul16.i, %mul16.i, !note !0
  ret i32 %sum
}

attributes #0 = { nounwind }
!0 = !{!"twice", i32 2}
`;

const suggestion = (text) => page.locator(".suggest-widget.visible .monaco-list-row.focused", { hasText: text });
const suggest = (text) => bench.insist(suggestion(text), async () => (await suggestion(text).isVisible()) || page.keyboard.press("Control+Space"));
const colourOf = (text) => page.locator(".view-line span span", { hasText: text }).first().evaluate((span) => span.computedStyleMap().get("color").toString());

suite("typing", () => {
  scenario("writes a whole function as it is typed", async () => {
    await bench.open("typed.ll", "");
    await bench.status("Pick a target").waitFor();
    // The editor closes the brace. One operand also starts a longer name, so suggestions are open when Enter comes.
    const lines = sum.split("\n").slice(0, -1).map((line) => line.trim());
    for (const line of lines) {
      await page.keyboard.type(line);
      if (line.endsWith(" %texel")) {
        await suggest("%texel");
      }
      await page.keyboard.press(line === lines.at(-1) ? "Escape" : "Enter");
    }
    // VS Code indents only where its colouring has caught up, which a slow machine's has not.
    const unindented = (text) => text.replace(/^ +/gm, "");
    assert.equal(unindented(await bench.saved("ret i32 %total.next")), unindented(sum));
    await bench.squiggles(0, "error");
  });

  scenario("replaces the name in which a suggestion is accepted", async () => {
    await bench.open("accept.ll", sum.replace("%i.next, %count", "%i.next, %coins"));
    await bench.squiggles(1, "error");
    await bench.goTo(12, "  %more = icmp ult i32 %i.next, %co".length + 1);
    await suggest("%count");
    await page.keyboard.press("Tab");
    assert.equal(await bench.saved(", %count"), sum);
  });

  scenario("takes a whole name with Ctrl+D, and colours a test in both themes", async () => {
    await bench.open("colours.ll", colours);
    await bench.status("Pick a target").waitFor();
    await eventually("the RUN line is coloured", async () => new Set(await Promise.all(["Prose", "RUN:", "opt", "%s", "SUM"].map(colourOf))).size === 5);
    await bench.screenshots("colours", () => eventually("metadata is blue", async () => (await colourOf("!note")) === "rgb(0, 112, 193)"));
    await bench.goTo(9, 21);
    await page.keyboard.press("Control+D");
    await bench.status(`(${"%mul16.i".length} selected)`).waitFor();
  });
});
