import { draw, type Drawing } from "./draw";
import type { FromPage, Graph, Origin, ToPage } from "./messages";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void; setState(state: Origin): void };

const host = acquireVsCodeApi();
const canvas = part("canvas");
const title = part("title");
const ruler = document.createElement("canvas").getContext("2d");

/** Below this the text is under 11 px, so a wide graph scrolls instead. */
const smallestAutomaticZoom = 0.92;
const zoomStep = 1.25;
const [leastZoom, mostZoom] = [0.05, 4];

let drawing: Drawing | undefined;
let drawn = "";
let current = -1;
let chosenZoom: number | undefined;

function part(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (found === null) {
    throw new Error(`the page has no #${id}`);
  }
  return found;
}

function measure(text: string): number {
  if (ruler === null) {
    return text.length * 8;
  }
  ruler.font = `12px ${getComputedStyle(canvas).fontFamily}`;
  return ruler.measureText(text).width;
}

function zoom(): number {
  return chosenZoom ?? Math.max(smallestAutomaticZoom, Math.min(1, canvas.clientWidth / (drawing?.width ?? 1)));
}

function resize(): void {
  drawing?.svg.setAttribute("width", String(Math.floor(drawing.width * zoom())));
  part("actual").textContent = `${Math.round(zoom() * 100)}%`;
}

/** Zooms so that what is at a point of the window stays there. */
function chooseZoom(to: number, x = window.innerWidth / 2, y = window.innerHeight / 2): void {
  const before = drawing?.svg.getBoundingClientRect();
  chosenZoom = Math.min(mostZoom, Math.max(leastZoom, to));
  resize();
  const after = drawing?.svg.getBoundingClientRect();
  if (before !== undefined && after !== undefined) {
    const scale = after.width / before.width;
    canvas.scrollBy(after.left + (x - before.left) * scale - x, after.top + (y - before.top) * scale - y);
  }
  host.postMessage({ kind: "zoom", zoom: chosenZoom });
}

function show(graph: Graph, file: string): void {
  const looks = JSON.stringify([file, graph], (key, value: unknown) => (key === "range" ? undefined : value));
  if (looks === drawn) {
    return;
  }
  drawn = looks;
  drawing = draw(graph, measure);
  drawing.blocks.forEach((node, block) => {
    node.addEventListener("click", ({ target }) => {
      const row = target instanceof Element ? target.closest<SVGElement>(".row")?.dataset.row : undefined;
      host.postMessage({ kind: "jump", block, row: row === undefined ? undefined : Number(row) });
    });
    node.addEventListener("keydown", (event) => {
      if (event.key === "Enter") {
        host.postMessage({ kind: "jump", block });
      }
    });
  });
  canvas.replaceChildren(drawing.svg);
  resize();
  if (title.textContent !== graph.function || part("file").textContent !== file) {
    current = -1;
    drawing.blocks[0]?.scrollIntoView({ block: "nearest", inline: "center" });
  }
  title.textContent = graph.function;
  part("file").textContent = file;
}

function markCurrent(block: number): void {
  drawing?.blocks.forEach((node, index) => node.classList.toggle("current", index === block));
  if (block !== current) {
    drawing?.blocks[block]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  current = block;
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  switch (data.kind) {
    case "zoom":
      chosenZoom = data.zoom;
      resize();
      break;
    case "graph":
      host.setState(data.origin);
      show(data.graph, data.file);
      break;
    case "cursor":
      markCurrent(data.block);
      break;
    case "note":
      [drawing, drawn, title.textContent, part("file").textContent] = [undefined, "", "", ""];
      canvas.replaceChildren(Object.assign(document.createElement("p"), { textContent: data.text }));
  }
});
window.addEventListener("resize", resize);
canvas.addEventListener(
  "wheel",
  (event) => {
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      chooseZoom(zoom() * zoomStep ** (-event.deltaY / 100), event.clientX, event.clientY);
    }
  },
  { passive: false },
);

const buttons: Record<string, () => number> = {
  smaller: () => zoom() / zoomStep,
  larger: () => zoom() * zoomStep,
  actual: () => 1,
  fit: () => Math.min(1, canvas.clientWidth / (drawing?.width ?? 1), canvas.clientHeight / (drawing?.height ?? 1)),
};
for (const [id, wanted] of Object.entries(buttons)) {
  part(id).addEventListener("click", () => {
    chooseZoom(wanted());
  });
}
host.postMessage({ kind: "ready" });
