// The answer to llegal/target, and what llegal/setTarget takes. docs/editors.md describes both.
import type { Location } from "vscode-languageclient/node";

export interface Target {
  targets: string[];
  source: string;
  /** Why no target rule runs. */
  note?: string;
  /** These two are missing if llegal.server.path names an older server. */
  toolchain?: Toolchain;
  problems?: Problem[];
}

export interface Toolchain {
  description: string;
  llvm: number[];
  optLevel: number[];
  consumer: string[];
}

export interface Problem {
  kind: string;
  message: string;
  location?: Location;
}

/** What the user chose for one file. What is empty or missing is automatic. */
export type Pick = Partial<Record<"target" | "llvm" | "optLevel" | "consumer", string>>;
