import * as vscode from "vscode";
import type { Problem, Target } from "./messages";
import { askForPick } from "./picker";
import { Picks } from "./picks";
import { debounced, isIR, type Server } from "./server";
import { inert } from "./text";

const problemLabels = new Map([
  ["project", "llegal.toml is ignored"],
  ["settings", "A setting is ignored"],
]);

/** The status item that shows a file's target and toolchain, and lets the user pick others. A pick changes no file. */
export class TargetStatus {
  private readonly item = vscode.window.createStatusBarItem("llegal.target", vscode.StatusBarAlignment.Right, 100);
  private readonly picks: Picks;

  constructor(
    private readonly server: Server,
    context: vscode.ExtensionContext,
  ) {
    this.item.name = "llegal target";
    this.picks = new Picks(server, context);
    const refresh = debounced(server, () => this.update());
    context.subscriptions.push(
      this.item,
      vscode.window.onDidChangeActiveTextEditor(refresh),
      vscode.window.onDidChangeTextEditorSelection(refresh),
      vscode.workspace.onDidChangeConfiguration(refresh),
      vscode.languages.onDidChangeDiagnostics(refresh),
      server.onDidChangeState(refresh),
      server.onDidOpen(refresh),
      this.picks.onDidSend(refresh),
    );
    refresh();
  }

  async pick(editor: vscode.TextEditor): Promise<void> {
    const change = await askForPick(this.picks.of(editor.document) ?? {}, (await this.targetIn(editor))?.toolchain);
    await (change && this.picks.change(editor.document, change));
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
    if (editor !== vscode.window.activeTextEditor) {
      return;
    }
    if (this.server.starting) {
      this.show("$(loading~spin) llegal is starting", "Click to show the log.", "llegal.showLog");
      return;
    }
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
    const causes = problems.map(({ message }) => inert(message));
    this.show(`$(warning) ${mark} · ${label}`, [...causes, tooltip].join("\n"), remedy(first), "statusBarItem.warningBackground");
  }

  private show(text: string, tooltip: string, command: string | vscode.Command, background?: string): void {
    Object.assign(this.item, { text, tooltip, command, backgroundColor: background && new vscode.ThemeColor(background) });
    this.item.show();
  }
}

function describe(answer: Target | undefined): { label: string; tooltip: string } {
  const note = inert(answer?.note ?? "");
  if (answer === undefined || answer.targets.length === 0) {
    return { label: "Pick a target · no target rule runs", tooltip: note || "Nothing names a target, so no DXIL or SPIR-V rule runs." };
  }
  const names = answer.targets.map((name) => inert(name).slice(0, 80));
  const label = names.length > 1 ? `${names.length} targets` : names.join().replace(/ with .*/, "");
  if (note) {
    return { label: `${label} · no target rule runs`, tooltip: note };
  }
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
