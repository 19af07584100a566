// What the server, the extension and the graph's page say to each other. docs/editors.md describes the requests.

export interface Position {
  line: number;
  character: number;
}

export interface Block {
  name: string;
  range: { start: Position; end: Position };
  lines: string[];
  findings: string[];
  severity: "" | "hint" | "warning" | "error";
}

export interface Graph {
  function: string;
  blocks: Block[];
  edges: { from: number; to: number; label: string }[];
}

export interface Target {
  targets: string[];
  source: string;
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
  location?: { uri: string; range: { start: Position } };
}

/** What the user chose for one file. What is empty or missing is automatic. */
export type Pick = Partial<Record<"target" | "llvm" | "optLevel" | "consumer", string>>;

export type ToPage = { kind: "graph"; graph: Graph } | { kind: "cursor"; block: number } | { kind: "note"; text: string };

export type FromPage = { kind: "ready" } | { kind: "jump"; block: number };
