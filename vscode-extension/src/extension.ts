import * as vscode from "vscode";
import { GraphPanel } from "./graph";
import { FixPreview } from "./preview";
import { isIR, Server } from "./server";
import { TargetStatus } from "./target";

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const server = new Server(context.extensionPath);
  running = server;
  const target = new TargetStatus(server, context);
  const graph = new GraphPanel(server, context);
  const preview = new FixPreview(server, context);
  context.subscriptions.push(
    server.log,
    editorCommand("llegal.pickTarget", (editor) => target.pick(editor)),
    editorCommand("llegal.showGraph", graph.open.bind(graph)),
    editorCommand("llegal.previewFixAll", (editor) => preview.show(editor.document, false)),
    editorCommand("llegal.previewUnsafeFixAll", (editor) => preview.show(editor.document, true)),
    vscode.commands.registerCommand("llegal.restart", () => server.restart()),
    vscode.commands.registerCommand("llegal.showLog", () => {
      server.log.show();
    }),
    vscode.workspace.onDidChangeConfiguration(async (event) => {
      if (event.affectsConfiguration("llegal.server")) {
        await server.restart();
      } else if (event.affectsConfiguration("llegal")) {
        await server.sendSettings();
      }
    }),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restart()),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

function editorCommand(name: string, run: (editor: vscode.TextEditor) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(name, () => {
    const editor = vscode.window.activeTextEditor;
    return editor !== undefined && isIR(editor.document) ? run(editor) : vscode.window.showInformationMessage("Open an LLVM IR file first.");
  });
}
