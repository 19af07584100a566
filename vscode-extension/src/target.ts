import * as vscode from "vscode";
import type { Target } from "./messages";
import { debounced, isIR, type Server } from "./server";

interface Choice extends vscode.QuickPickItem {
  /** Empty for the automatic choice, and missing for one that is to be typed. */
  triple?: string;
}

const commonTargets: [triple: string, description: string][] = [
  ["dxil-pc-shadermodel6.6-compute", "DXIL compute shader"],
  ["dxil-pc-shadermodel6.6-pixel", "DXIL pixel shader"],
  ["dxil-pc-shadermodel6.3-library", "DXIL library"],
  ["dxil-pc-shadermodel6.9-library", "DXIL library with native vectors"],
  ["dxil-ms-dx", "final DXIL, as dxc prints it"],
  ["spirv64-unknown-unknown", "SPIR-V for OpenCL, 64-bit"],
  ["spirv32-unknown-unknown", "SPIR-V for OpenCL, 32-bit"],
  ["spirv-unknown-vulkan1.3-compute", "SPIR-V for Vulkan"],
];

/** The status item that shows a file's target, and the picker behind it. A pick changes no file. */
export class TargetStatus {
  private readonly item = vscode.window.createStatusBarItem("llegal.target", vscode.StatusBarAlignment.Right, 100);
  private readonly refresh: () => void;

  constructor(
    private readonly server: Server,
    private readonly context: vscode.ExtensionContext,
  ) {
    this.item.name = "llegal target";
    this.refresh = debounced(server, () => this.update());
    context.subscriptions.push(
      this.item,
      vscode.window.onDidChangeActiveTextEditor(this.refresh),
      vscode.window.onDidChangeTextEditorSelection(this.refresh),
      vscode.workspace.onDidChangeConfiguration(this.refresh),
      vscode.languages.onDidChangeDiagnostics(this.refresh),
      server.onDidChangeState(this.refresh),
      server.onDidOpen((document) => this.send(document, context.workspaceState.get(keyOf(document)))),
      vscode.workspace.onDidCloseTextDocument((document) => document.isUntitled && context.workspaceState.update(keyOf(document), undefined)),
    );
  }

  async pick(document: vscode.TextDocument): Promise<void> {
    const choices: Choice[] = [
      { label: "Automatic", description: "from the file's comments, RUN lines or triple, or llegal.toml", triple: "" },
      ...commonTargets.map(([triple, description]) => ({ label: triple, description, triple })),
      { label: "Another triple..." },
    ];
    const choice = await vscode.window.showQuickPick(choices, { title: "Check this file for", matchOnDescription: true });
    const triple = choice && (choice.triple ?? (await vscode.window.showInputBox({ title: "Target triple", placeHolder: "dxil-pc-shadermodel6.8-mesh" })));
    if (triple !== undefined) {
      await this.send(document, triple); // which fails for a mistyped triple, so that none is stored
      await this.context.workspaceState.update(keyOf(document), triple || undefined);
    }
  }

  private async send(document: vscode.TextDocument, target: string | undefined): Promise<void> {
    if (target !== undefined) {
      await this.server.ask("setTarget", document, { target });
    }
    this.refresh();
  }

  private async update(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor === undefined || !isIR(editor.document)) {
      this.item.hide();
      return;
    }
    const { line, character } = editor.selection.active;
    const answer = await this.server.ask<Target>("target", editor.document, { position: { line, character } });
    if (!this.server.running) {
      this.show("$(warning) llegal is not running", "Click to start the server again.", "llegal.restart");
    } else if (answer === undefined || answer.targets.length === 0) {
      this.show("$(target) Pick a target", "Nothing names a target, so no DXIL or SPIR-V rule runs. Click to pick one.");
    } else {
      // A triple comes from the buffer, and must not spell an icon.
      const names = answer.targets.map((name) => name.replaceAll("$(", "$ (").slice(0, 80));
      const label = names.length > 1 ? `${names.length} targets` : names.join().replace(/ with .*/, "");
      this.show(`$(target) ${label}, from ${answer.source}`, `Checking for ${names.join(" and ")}. Click to pick another target.`);
    }
  }

  private show(text: string, tooltip: string, command = "llegal.pickTarget"): void {
    Object.assign(this.item, { text, tooltip, command });
    this.item.show();
  }
}

function keyOf(document: vscode.TextDocument): string {
  return `target:${document.uri.toString()}`;
}
