// What the server, the extension and the graph's page say to each other about a graph.

export interface Position {
  line: number;
  character: number;
}

export interface Marked {
  range: { start: Position; end: Position };
  findings: string[] | null;
  severity: "" | "hint" | "warning" | "error";
}

export interface Block extends Marked {
  name: string;
  lines: string[];
  /** One for each line. Missing if llegal.server.path names an older server. */
  rows?: Marked[];
}

export interface Graph {
  function: string;
  blocks: Block[];
  edges: { from: number; to: number; label: string }[];
}

/** Where the graph was asked for. The page keeps it, so that the panel can be restored after a reload. */
export interface Origin {
  uri: string;
  position: Position;
}

export type ToPage =
  | { kind: "zoom"; zoom: number | undefined }
  | { kind: "graph"; graph: Graph; file: string; origin: Origin }
  | { kind: "cursor"; block: number }
  | { kind: "note"; text: string };

export type FromPage = { kind: "ready" } | { kind: "jump"; block: number; row?: number } | { kind: "zoom"; zoom: number };
