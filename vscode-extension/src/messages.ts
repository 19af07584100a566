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
}

export type ToPage = { kind: "graph"; graph: Graph } | { kind: "cursor"; block: number } | { kind: "note"; text: string };

export type FromPage = { kind: "ready" } | { kind: "jump"; block: number };
