// Text from the buffer reaches the page only as text nodes, never as markup.
import { graphlib, layout } from "@dagrejs/dagre";
import type { Block, Graph, Marked } from "./messages";

interface Point {
  x: number;
  y: number;
}

interface Box extends Partial<Point> {
  width: number;
  height: number;
  points?: Point[];
}

export interface Drawing {
  svg: SVGSVGElement;
  width: number;
  height: number;
  blocks: SVGGElement[];
}

const lineHeight = 16;
const padding = 8;
const headerHeight = 24;
const loopWidth = 32;
const margin = 16;

function element<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Name] {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    made.setAttribute(key, String(value));
  }
  made.append(...children);
  return made;
}

function badgeOf(block: Block): string {
  return block.severity === "" ? "" : `● ${block.severity}`;
}

export function draw(graph: Graph, measure: (text: string) => number): Drawing {
  const placed = new graphlib.Graph();
  placed.setGraph({ ranksep: 44, nodesep: 28 });
  const loops = graph.edges.filter((edge) => edge.from === edge.to); // which dagre does not route
  const boxes = graph.blocks.map((block, index) => {
    const width = Math.max(...[`${block.name}   ${badgeOf(block)}`, ...block.lines].map(measure)) + 2 * padding;
    const box: Box = { width, height: headerHeight + block.lines.length * lineHeight + padding };
    const loop = loops.find((edge) => edge.from === index);
    box.width += loop === undefined ? 0 : 2 * (loopWidth + measure(loop.label) + padding);
    placed.setNode(String(index), box);
    return { block, box, width, loop };
  });
  const routes = graph.edges.filter((edge) => edge.from !== edge.to).map((edge) => {
    const route: Box = { width: measure(edge.label), height: edge.label === "" ? 0 : lineHeight };
    placed.setEdge(String(edge.from), String(edge.to), route);
    return { label: edge.label, route };
  });
  layout(placed);

  const arrow = element("marker", { id: "arrow", viewBox: "0 0 10 10", refX: 9, refY: 5, markerWidth: 7, markerHeight: 7, orient: "auto" }, element("path", { d: "M0 0L10 5L0 10z" }));
  const blocks = boxes.map(({ block, box, width }) => drawBlock(block, { ...box, width }));
  const edges = routes.map(({ label, route }) => drawEdge(label, route));
  for (const { box, width, loop } of boxes) {
    if (loop !== undefined) {
      edges.push(drawEdge(loop.label, loopBeside({ ...box, width }, measure(loop.label))));
    }
  }
  const { x, y, width, height } = boundsOf([...boxes.map(({ box }) => box), ...routes.map(({ route }) => route)]);
  const svg = element("svg", { viewBox: `${x} ${y} ${width} ${height}` }, element("defs", {}, arrow), ...edges, ...blocks);
  return { svg, width, height, blocks };
}

/** dagre's own size leaves out the bends of an edge that has no label. */
function boundsOf(boxes: Box[]): Point & Box {
  const corners = boxes.flatMap(({ x, y, width, height, points = [] }) =>
    x === undefined || y === undefined ? points : [...points, { x: x - width / 2, y: y - height / 2 }, { x: x + width / 2, y: y + height / 2 }],
  );
  const extent = (axis: keyof Point): [number, number] => {
    const least = corners.reduce((so, corner) => Math.min(so, corner[axis]), Infinity);
    const most = corners.reduce((so, corner) => Math.max(so, corner[axis]), -Infinity);
    return [least - margin, most - least + 2 * margin];
  };
  const [[x, width], [y, height]] = [extent("x"), extent("y")];
  return { x, y, width, height };
}

function drawBlock(block: Block, { x = 0, y = 0, width, height }: Box): SVGGElement {
  return element(
    "g",
    { class: `block ${block.severity}`, transform: `translate(${x - width / 2} ${y - height / 2})`, tabindex: 0, role: "button", "aria-label": block.name },
    element("title", {}, block.findings?.join("\n") || `Go to ${block.name}`),
    element("rect", { width, height, rx: 4 }),
    element("line", { x2: width, y1: headerHeight, y2: headerHeight }),
    element("text", { class: "name", x: padding, y: 16 }, block.name),
    element("text", { class: "badge", x: width - padding, y: 16 }, badgeOf(block)),
    ...block.lines.map((line, row) => drawRow(line, row, width, block.rows?.[row])),
  );
}

function drawRow(line: string, row: number, width: number, marked: Marked | undefined): SVGGElement {
  return element(
    "g",
    { class: `row ${marked?.severity ?? ""}`, "data-row": row, transform: `translate(0 ${headerHeight + row * lineHeight + padding / 2})` },
    element("title", {}, marked?.findings?.join("\n") || "Go to this line"),
    element("rect", { x: 1, width: width - 2, height: lineHeight }),
    element("text", { x: padding, y: lineHeight - padding / 2 }, line),
  );
}

function loopBeside({ x = 0, y = 0, width, height }: Box, labelWidth: number): Box {
  const [side, reach] = [x + width / 2, height / 3];
  const points = [{ x: side, y: y + reach }, { x: side + loopWidth, y: y + reach }, { x: side + loopWidth, y: y - reach }, { x: side, y: y - reach }];
  return { x: side + loopWidth + padding / 2 + labelWidth / 2, y, width, height, points };
}

function drawEdge(label: string, { x = 0, y = 0, points = [] }: Box): SVGGElement {
  const steps = points.map((point, index) => {
    const next = points[index + 1];
    if (index === 0 || next === undefined) {
      return `${index === 0 ? "M" : "L"}${point.x} ${point.y}`;
    }
    return `Q${point.x} ${point.y} ${(point.x + next.x) / 2} ${(point.y + next.y) / 2}`;
  });
  return element("g", { class: "edge" }, element("path", { d: steps.join(""), "marker-end": "url(#arrow)" }), element("text", { x, y: y + 4 }, label));
}
