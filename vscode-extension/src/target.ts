import * as vscode from "vscode";
import type { Pick, Problem, Target } from "./messages";
import { askForPick } from "./picker";
import { debounced, isIR, type Server } from "./server";

const problemLabels = new Map([
  ["project", "llegal.toml is ignored"],
  ["settings", "A setting is ignored"],
]);

/** The status item that shows a file's target and toolchain, and the picks behind it. A pick changes no file. */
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
      server.onDidOpen((document) => this.send(document, this.stored(document))),
      vscode.workspace.onDidCloseTextDocument((document) => document.isUntitled && context.workspaceState.update(keyOf(document), undefined)),
    );
  }

  async pick(editor: vscode.TextEditor): Promise<void> {
    const change = await askForPick((await this.targetIn(editor))?.toolchain);
    if (change === undefined) {
      return;
    }
    const pick = { ...this.stored(editor.document), ...change };
    await this.send(editor.document, pick); // which fails for a mistyped value, so that none is stored
    await this.context.workspaceState.update(keyOf(editor.document), Object.values(pick).some(Boolean) ? pick : undefined);
  }

  /** A stored string is a triple alone. */
  private stored(document: vscode.TextDocument): Pick | undefined {
    const pick = this.context.workspaceState.get<Pick | string>(keyOf(document));
    return typeof pick === "string" ? { target: pick } : pick;
  }

  private async send(document: vscode.TextDocument, pick: Pick | undefined): Promise<void> {
    if (pick !== undefined) {
      await this.server.ask("setTarget", document, pick);
    }
    this.refresh();
  }

  private targetIn(editor: vscode.TextEditor): Promise<Target | undefined> {
    const { line, character } = editor.selection.active;
    return this.server.ask<Target>("target", editor.document, { position: { line, character } });
  }

  private async update(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor === undefined || !isIR(editor.document)) {
      this.item.hide();
      return;
    }
    const answer = await this.targetIn(editor);
    if (!this.server.running) {
      this.show("$(warning) llegal is not running", "Click to start the server again.", "llegal.restart");
      return;
    }
    const { label, tooltip } = describe(answer);
    const problems = answer?.problems ?? [];
    const [first] = problems;
    if (first === undefined) {
      this.show(`$(target) ${label}`, `${tooltip} Click to pick a target or a toolchain.`, "llegal.pickTarget");
      return;
    }
    const mark = problemLabels.get(first.kind) ?? "Findings may be missing";
    const causes = problems.map(({ message }) => message.replaceAll("$(", "$ ("));
    this.show(`$(warning) ${mark} · ${label}`, [...causes, tooltip].join("\n"), remedy(first), "statusBarItem.warningBackground");
  }

  private show(text: string, tooltip: string, command: string | vscode.Command, background?: string): void {
    Object.assign(this.item, { text, tooltip, command, backgroundColor: background && new vscode.ThemeColor(background) });
    this.item.show();
  }
}

function describe(answer: Target | undefined): { label: string; tooltip: string } {
  if (answer === undefined || answer.targets.length === 0) {
    return { label: "Pick a target", tooltip: "Nothing names a target, so no DXIL or SPIR-V rule runs." };
  }
  // A triple comes from the buffer, and must not spell an icon.
  const names = answer.targets.map((name) => name.replaceAll("$(", "$ (").slice(0, 80));
  const label = names.length > 1 ? `${names.length} targets` : names.join().replace(/ with .*/, "");
  const tools = answer.toolchain?.description;
  return {
    label: `${label}, from ${answer.source}${tools ? ` · ${tools}` : ""}`,
    tooltip: `Checking for ${names.join(" and ")}${tools ? `, with ${tools}` : ""}.`,
  };
}

/** The command that leads to where a problem is mended. */
function remedy({ kind, location }: Problem): vscode.Command {
  if (location !== undefined) {
    const { line } = location.range.start;
    return { title: "Open", command: "vscode.open", arguments: [vscode.Uri.parse(location.uri), { selection: new vscode.Range(line, 0, line, 0) }] };
  }
  if (kind === "settings") {
    return { title: "Open Settings", command: "workbench.action.openSettings", arguments: ["@ext:llegal.llegal"] };
  }
  return { title: "Show Log", command: "llegal.showLog" };
}

function keyOf(document: vscode.TextDocument): string {
  return `target:${document.uri.toString()}`;
}
