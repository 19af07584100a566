import * as vscode from "vscode";
import type { FromPage, Graph, ToPage } from "./messages";
import { debounced, isIR, type Server } from "./server";

/** Past this many blocks the layout takes too long, and nobody could read it. */
const maxBlocks = 400;

interface Shown {
  document: vscode.TextDocument;
  column: vscode.ViewColumn | undefined;
  graph: Graph;
}

/** The control-flow graph beside the editor. It follows the cursor. */
export class GraphPanel {
  private panel: vscode.WebviewPanel | undefined;
  private editor: vscode.TextEditor | undefined;
  private shown: Shown | undefined;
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
      vscode.window.onDidChangeActiveTextEditor(this.refresh),
      vscode.window.onDidChangeTextEditorSelection(this.refresh),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.document === this.editor?.document) {
          invalidate();
        }
      }),
      vscode.languages.onDidChangeDiagnostics(invalidate),
    );
  }

  open(editor: vscode.TextEditor): void {
    this.editor = editor;
    if (this.panel !== undefined) {
      this.panel.reveal(undefined, true);
      return;
    }
    const root = this.context.extensionUri;
    const panel = vscode.window.createWebviewPanel(
      "llegal.graph",
      "Control Flow",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [vscode.Uri.joinPath(root, "out"), vscode.Uri.joinPath(root, "media")] },
    );
    panel.webview.html = page(panel.webview, root);
    panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message));
    panel.onDidDispose(() => (this.panel = undefined));
    this.panel = panel;
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.kind === "ready") {
      this.outdated = true;
      this.refresh();
      return;
    }
    const start = this.shown?.graph.blocks[message.block]?.range.start;
    if (this.shown !== undefined && start !== undefined) {
      const selection = new vscode.Range(start.line, start.character, start.line, start.character);
      await vscode.window.showTextDocument(this.shown.document, { viewColumn: this.shown.column, selection });
    }
  }

  private async update(): Promise<void> {
    const active = vscode.window.activeTextEditor;
    const editor = active !== undefined && isIR(active.document) ? active : this.editor;
    this.editor = editor;
    if (this.panel === undefined || editor === undefined) {
      return;
    }
    const { line, character } = editor.selection.active;
    if (this.outdated || this.shown?.document !== editor.document || blockAt(this.shown.graph, line) < 0) {
      this.outdated = false;
      const graph = await this.server.ask<Graph>("controlFlowGraph", editor.document, { position: { line, character } });
      this.draw(editor, graph);
    }
    this.post({ kind: "cursor", block: this.shown?.document === editor.document ? blockAt(this.shown.graph, line) : -1 });
  }

  private draw(editor: vscode.TextEditor, graph: Graph | undefined): void {
    this.shown = graph && { document: editor.document, column: editor.viewColumn, graph };
    if (graph === undefined) {
      this.post({ kind: "note", text: "Put the cursor in a function to see its control flow." });
    } else if (graph.blocks.length > maxBlocks) {
      this.post({ kind: "note", text: `${graph.function} has ${graph.blocks.length} blocks, too many to draw here. "llegal cfg" prints it as DOT.` });
    } else {
      this.post({ kind: "graph", graph });
    }
  }

  private post(message: ToPage): void {
    void this.panel?.webview.postMessage(message);
  }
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
<header><span id="title"></span><button id="smaller" aria-label="Zoom out">&minus;</button><button id="larger" aria-label="Zoom in">+</button><button id="fit">Fit</button></header>
<main id="canvas"></main>
<script src="${address("out", "graph.js")}"></script>
</body>
</html>`;
}
