// The real programs that some scenarios run.
import fs from "node:fs";
import path from "node:path";
import { onPath } from "./workbench.mjs";

const opt = onPath("opt-22");
const folder = opt ? path.dirname(fs.realpathSync(opt)) : "";

export const llvm = Object.fromEntries(["opt", "llc", "llvm-as", "llvm-dis", "lit", "FileCheck"].map((name) => [name, path.join(folder, name)]));

/** Why a scenario that needs these programs cannot run, or undefined. */
export function lacking(...names) {
  const name = names.find((each) => !opt || !fs.existsSync(llvm[each]));
  return name && `LLVM 22's ${name} is not beside an opt-22 on PATH`;
}
