// Node gives each file that it is asked to test a process of its own. Imported here, they share one workbench.
import fs from "node:fs";

for (const name of fs.readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".test.mjs")).sort()) {
  await import(`./${name}`);
}
