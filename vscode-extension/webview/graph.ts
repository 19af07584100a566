import type { FromPage, Graph, ToPage } from "../src/messages";
import { draw, type Drawing } from "./draw";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

const host = acquireVsCodeApi();
const canvas = part("canvas");
const title = part("title");
const ruler = document.createElement("canvas").getContext("2d");

/** Below this the text cannot be read, so a wide graph scrolls instead. */
const smallestAutomaticZoom = 0.6;

let drawing: Drawing | undefined;
let drawn = "";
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

function resize(to: number | undefined): void {
  chosenZoom = to;
  drawing?.svg.setAttribute("width", String(Math.floor(drawing.width * zoom())));
}

function show(graph: Graph): void {
  const looks = JSON.stringify(graph, (key, value: unknown) => (key === "range" ? undefined : value));
  if (looks === drawn) {
    return;
  }
  drawn = looks;
  drawing = draw(graph, measure);
  drawing.blocks.forEach((node, block) => {
    const jump = (): void => {
      host.postMessage({ kind: "jump", block });
    };
    node.addEventListener("click", jump);
    node.addEventListener("keydown", (event) => {
      if (event.key === "Enter") {
        jump();
      }
    });
  });
  canvas.replaceChildren(drawing.svg);
  resize(title.textContent === graph.function ? chosenZoom : undefined);
  title.textContent = graph.function;
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  switch (data.kind) {
    case "graph":
      show(data.graph);
      break;
    case "cursor":
      drawing?.blocks.forEach((node, block) => node.classList.toggle("current", block === data.block));
      drawing?.blocks[data.block]?.scrollIntoView({ block: "nearest", inline: "nearest" });
      break;
    case "note":
      [drawing, drawn, title.textContent] = [undefined, "", ""];
      canvas.replaceChildren(Object.assign(document.createElement("p"), { textContent: data.text }));
  }
});
window.addEventListener("resize", () => {
  resize(chosenZoom);
});
part("smaller").addEventListener("click", () => {
  resize(zoom() / 1.25);
});
part("larger").addEventListener("click", () => {
  resize(zoom() * 1.25);
});
part("fit").addEventListener("click", () => {
  resize(drawing && Math.min(1, canvas.clientWidth / drawing.width, canvas.clientHeight / drawing.height));
});
host.postMessage({ kind: "ready" });
