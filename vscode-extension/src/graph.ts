import * as vscode from "vscode";
import type { FromPage, Graph, Origin, Position, ToPage } from "../webview/messages";
import { debounced, isIR, type Server } from "./server";

/** Past this many blocks the layout takes too long, and nobody could read it. */
const maxBlocks = 400;

const viewType = "llegal.graph";
const zoomKey = "llegal.graph.zoom";

interface Place {
  document: vscode.TextDocument;
  position: Position;
}

/** The control-flow graph beside the editor. It follows the cursor. */
export class GraphPanel {
  private panel: vscode.WebviewPanel | undefined;
  private place: Place | undefined;
  private shown: { document: vscode.TextDocument; graph: Graph } | undefined;
  private outdated = true;
  private readonly refresh: () => void;

  constructor(
    private readonly server: Server,
    private readonly context: vscode.ExtensionContext,
  ) {
    this.refresh = debounced(server, () => this.update());
    const invalidate = (): void => {
      this.outdated = true;
      this.refresh();
    };
    context.subscriptions.push(
      vscode.window.registerWebviewPanelSerializer(viewType, { deserializeWebviewPanel: (panel, origin: Origin | undefined) => this.restore(panel, origin) }),
      vscode.window.onDidChangeActiveTextEditor(this.refresh),
      vscode.window.onDidChangeTextEditorSelection(this.refresh),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.document === this.place?.document) {
          invalidate();
        }
      }),
      vscode.languages.onDidChangeDiagnostics(invalidate),
      server.onDidOpen(invalidate),
    );
  }

  open(editor: vscode.TextEditor): void {
    this.place = { document: editor.document, position: editor.selection.active };
    if (this.panel === undefined) {
      this.adopt(vscode.window.createWebviewPanel(viewType, "Control Flow", { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true }));
    } else {
      this.panel.reveal(this.panel.viewColumn === editor.viewColumn ? vscode.ViewColumn.Beside : undefined, true);
    }
  }

  private async restore(panel: vscode.WebviewPanel, origin: Origin | undefined): Promise<void> {
    this.panel?.dispose();
    this.adopt(panel);
    if (origin !== undefined) {
      try {
        const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(origin.uri));
        this.place ??= { document, position: origin.position };
      } catch (error) {
        this.server.log.info(`The graph's file is gone: ${String(error)}`);
      }
      this.refresh();
    }
  }

  private adopt(panel: vscode.WebviewPanel): void {
    const root = this.context.extensionUri;
    panel.webview.options = { enableScripts: true, localResourceRoots: [vscode.Uri.joinPath(root, "out"), vscode.Uri.joinPath(root, "media")] };
    panel.webview.html = page(panel.webview, root);
    panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message));
    panel.onDidDispose(() => (this.panel = undefined));
    this.panel = panel;
  }

  private async receive(message: FromPage): Promise<void> {
    switch (message.kind) {
      case "ready":
        this.post({ kind: "zoom", zoom: this.context.globalState.get(zoomKey) });
        this.outdated = true;
        this.refresh();
        break;
      case "zoom":
        await this.context.globalState.update(zoomKey, message.zoom);
        break;
      case "jump":
        await this.jump(message.block, message.row);
    }
  }

  private async jump(index: number, row: number | undefined): Promise<void> {
    const block = this.shown?.graph.blocks[index];
    if (this.shown === undefined || block === undefined) {
      return;
    }
    const { document } = this.shown;
    const { line, character } = (block.rows?.[row ?? -1] ?? block).range.start;
    const viewColumn = columnFor(document, this.panel?.viewColumn);
    await vscode.window.showTextDocument(document, { viewColumn, selection: new vscode.Range(line, character, line, character) });
  }

  private async update(): Promise<void> {
    const active = vscode.window.activeTextEditor;
    if (active !== undefined && isIR(active.document)) {
      this.place = { document: active.document, position: active.selection.active };
    }
    if (this.panel === undefined) {
      return;
    }
    if (this.place === undefined) {
      this.post({ kind: "note", text: "Open an LLVM IR file to see its control flow." });
      return;
    }
    const { document } = this.place;
    const position = { line: this.place.position.line, character: this.place.position.character };
    if (this.outdated || this.shown?.document !== document || blockAt(this.shown.graph, position.line) < 0) {
      this.outdated = false;
      this.draw({ document, position }, await this.server.ask<Graph>("controlFlowGraph", document, { position }));
    }
    this.post({ kind: "cursor", block: this.shown?.document === document ? blockAt(this.shown.graph, position.line) : -1 });
  }

  private draw({ document, position }: Place, graph: Graph | undefined): void {
    this.shown = graph && { document, graph };
    const file = document.uri.path.split("/").at(-1) ?? "";
    if (this.panel !== undefined) {
      this.panel.title = `Control Flow: ${file}`;
    }
    if (graph === undefined) {
      this.post({ kind: "note", text: "Put the cursor in a function to see its control flow." });
    } else if (graph.blocks.length === 0) {
      this.post({ kind: "note", text: `${graph.function} has no blocks yet.` });
    } else if (graph.blocks.length > maxBlocks) {
      this.post({ kind: "note", text: `${graph.function} has ${graph.blocks.length} blocks, too many to draw here. "llegal cfg" prints it as DOT.` });
    } else {
      this.post({ kind: "graph", graph, file, origin: { uri: document.uri.toString(), position } });
    }
  }

  private post(message: ToPage): void {
    void this.panel?.webview.postMessage(message);
  }
}

/** Where to show a document: in a group that has it already if there is one, and never over the graph. */
function columnFor(document: vscode.TextDocument, graph: vscode.ViewColumn | undefined): vscode.ViewColumn {
  const others = vscode.window.tabGroups.all.filter((group) => group.viewColumn !== graph);
  const holds = (tab: vscode.Tab): boolean => tab.input instanceof vscode.TabInputText && tab.input.uri.toString() === document.uri.toString();
  return (others.find((group) => group.tabs.some(holds)) ?? others[0])?.viewColumn ?? vscode.ViewColumn.Beside;
}

/** The block that holds a line, or the blank lines after it; -1 outside the body. */
function blockAt(graph: Graph, line: number): number {
  const end = graph.blocks.at(-1)?.range.end.line ?? -1;
  return line > end ? -1 : graph.blocks.findLastIndex((block) => block.range.start.line <= line);
}

function page(webview: vscode.Webview, root: vscode.Uri): string {
  const address = (...parts: string[]): string => webview.asWebviewUri(vscode.Uri.joinPath(root, ...parts)).toString();
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource};">
<link rel="stylesheet" href="${address("media", "graph.css")}">
</head>
<body>
<header><span id="title"></span><span id="file"></span>
<button id="smaller" aria-label="Zoom out">&minus;</button><button id="actual" title="Actual size">100%</button><button id="larger" aria-label="Zoom in">+</button><button id="fit">Fit</button></header>
<main id="canvas"></main>
<script src="${address("out", "graph.js")}"></script>
</body>
</html>`;
}
