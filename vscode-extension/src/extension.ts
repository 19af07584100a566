import * as vscode from "vscode";
import { Disassemblies } from "./disassembly";
import { isIR, shownFor } from "./documents";
import { GraphPanel } from "./graph";
import { MarkdownFences } from "./markdown";
import { notify } from "./notify";
import { PassView } from "./passes/view";
import { FixPreview } from "./preview";
import { registerRulePages } from "./rules";
import { Server } from "./server";
import { TargetStatus } from "./target";
import { ToolchainCommands } from "./toolchain";

const needsIR = "Open an LLVM IR file first.";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = new Server(context.extensionPath);
  running = server;
  // Markdown activates the extension too, so the server waits for some IR.
  const startFor = (document: vscode.TextDocument): unknown => isIR(document) && server.need();
  // These come first, so that whatever else reacts to the same events finds the server up to date.
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(startFor),
    vscode.workspace.onDidChangeConfiguration(async (event) => {
      if (event.affectsConfiguration("llegal.server")) {
        await server.restartIfNeeded();
      } else if (event.affectsConfiguration("llegal")) {
        await server.sendSettings();
      }
    }),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restartIfNeeded()),
  );
  const target = new TargetStatus(server, context);
  const graph = new GraphPanel(server, context);
  const preview = new FixPreview(server, context);
  const toolchain = new ToolchainCommands(server);
  new PassView(server, context);
  new Disassemblies(server, context);
  new MarkdownFences(server, context);
  context.subscriptions.push(
    server.log,
    toolchain,
    registerRulePages(server),
    editorCommand("llegal.pickTarget", (editor) => target.pick(editor)),
    editorCommand("llegal.showGraph", graph.open.bind(graph)),
    editorCommand("llegal.previewFixAll", (editor) => preview.show(editor.document, false)),
    editorCommand("llegal.previewUnsafeFixAll", (editor) => preview.show(editor.document, true)),
    documentCommand("llegal.confirm", (document) => toolchain.confirm(document)),
    documentCommand("llegal.showReduced", (document, index) => toolchain.showReduced(document, typeof index === "number" ? index : 0)),
    documentCommand("llegal.runTest", (document) => toolchain.runTest(document)),
    documentCommand("llegal.updateChecks", (document) => toolchain.updateChecks(document)),
    vscode.commands.registerCommand("llegal.restart", () => server.restart()),
    vscode.commands.registerCommand("llegal.showLog", () => {
      server.log.show();
    }),
  );
  vscode.workspace.textDocuments.forEach(startFor);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

function editorCommand(name: string, run: (editor: vscode.TextEditor) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(name, async () => {
    const editor = vscode.window.activeTextEditor;
    if (editor !== undefined && isIR(editor.document)) {
      await run(editor);
    } else {
      notify("info", needsIR);
    }
  });
}

/** A lens or a code action names the document with a string, and a menu with a URI. The palette means the active one. */
function documentCommand(name: string, run: (document: vscode.TextDocument, more: unknown) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(name, async (given?: string | vscode.Uri, more?: unknown) => {
    const uri = typeof given === "string" ? shownFor(vscode.Uri.parse(given)) : given;
    const document = uri ? await vscode.workspace.openTextDocument(uri) : vscode.window.activeTextEditor?.document;
    if (document !== undefined && isIR(document)) {
      await run(document, more);
    } else {
      notify("info", needsIR);
    }
  });
}
