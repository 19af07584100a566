// A dump as llegal/passes describes it.
import type { Range } from "vscode-languageclient/node";

export interface Finding {
  rule: string;
  severity: "error" | "warning" | "hint";
  message: string;
  range: Range;
}

export interface Pass {
  id: number;
  name: string;
  range: Range;
  /** The earliest state in the dump, which is no pass's doing. */
  first?: boolean;
  changed: boolean;
  brought: Finding[];
  removed: Finding[];
}

/** A function, or the module. */
export interface Unit {
  name: string;
  passes: Pass[];
}

/** A pass over the module can bring a finding to a function whose text it left alone. */
export function matters(pass: Pass): boolean {
  return (pass.changed && !pass.first) || pass.brought.length > 0 || pass.removed.length > 0;
}
