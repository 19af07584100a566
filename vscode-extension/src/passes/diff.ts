import * as vscode from "vscode";
import { about, type Server } from "../server";
import type { Finding, Pass, Unit } from "./model";

const scheme = "llegal-pass";

const markColors = { error: "editorError.foreground", warning: "editorWarning.foreground", hint: "editorCodeLens.foreground", removed: "testing.iconPassed" };

/** One side of a pass's diff. Its URI holds all of this, so that nothing is kept for it here. */
export interface State {
  dump: string;
  unit: string;
  id: number;
  side: "before" | "after";
}

function uriOf(state: State): vscode.Uri {
  return vscode.Uri.from({ scheme, path: `/${state.side}.ll`, query: JSON.stringify(state) });
}

export function stateOf(uri: vscode.Uri): State | undefined {
  return uri.scheme === scheme ? (JSON.parse(uri.query) as State) : undefined;
}

export function activeState(): State | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputTextDiff ? stateOf(input.modified) : undefined;
}

/** What one pass did to one function, as a diff with the findings that came and went written beside their lines. */
export class PassDiffs implements vscode.TextDocumentContentProvider {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly marks = Object.entries(markColors).map(([kind, color]) => ({ kind, type: markType(new vscode.ThemeColor(color)) }));

  constructor(
    private readonly server: Server,
    context: vscode.ExtensionContext,
  ) {
    context.subscriptions.push(...this.marks.map(({ type }) => type), vscode.workspace.registerTextDocumentContentProvider(scheme, this));
  }

  async provideTextDocumentContent(uri: vscode.Uri): Promise<string | undefined> {
    const state = stateOf(uri);
    if (state === undefined) {
      return undefined;
    }
    const dump = await vscode.workspace.openTextDocument(vscode.Uri.parse(state.dump));
    const texts = await this.server.request<Record<State["side"], string> | null>("passDiff", { ...about(dump), unit: state.unit, id: state.id });
    return texts?.[state.side];
  }

  async show(dump: vscode.TextDocument, unit: Unit, pass: Pass, preserveFocus: boolean): Promise<void> {
    const [before, after] = (["before", "after"] as const).map((side) => uriOf({ dump: dump.uri.toString(), unit: unit.name, id: pass.id, side }));
    // The diff would otherwise take the place of a dump that was opened with a single click.
    const active = vscode.window.tabGroups.activeTabGroup.activeTab;
    if (active?.isPreview && vscode.window.activeTextEditor?.document === dump) {
      await vscode.commands.executeCommand("workbench.action.keepEditor");
    }
    await vscode.commands.executeCommand("vscode.diff", before, after, `${pass.name} on ${unit.name}`, { preview: true, preserveFocus });
  }

  /** Reads the open diffs of a dump again. */
  refresh(dump: vscode.TextDocument): void {
    for (const { uri } of vscode.workspace.textDocuments) {
      if (stateOf(uri)?.dump === dump.uri.toString()) {
        this.changed.fire(uri);
      }
    }
  }

  annotate(dump: vscode.TextDocument, units: Unit[]): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const state = stateOf(editor.document.uri);
      if (state?.dump !== dump.uri.toString()) {
        continue;
      }
      const pass = units.find(({ name }) => name === state.unit)?.passes.find(({ id }) => id === state.id);
      const findings = (state.side === "after" ? pass?.brought : pass?.removed) ?? [];
      const lines = editor.document.getText().split(/\r?\n/);
      const brought = state.side === "after";
      for (const { kind, type } of this.marks) {
        const marked = findings.filter(({ severity }) => kind === (brought ? severity : "removed"));
        const notes = marked.flatMap((finding) => {
          const line = sameLine(lines, dump, finding.range.start.line);
          return line === undefined ? [] : [noteOn(editor.document.lineAt(line), finding, brought)];
        });
        editor.setDecorations(type, notes);
      }
    }
  }
}

/** Finds a line of the dump in a state. Of several with its text, it is the one with the most of the same lines above it. */
function sameLine(lines: string[], dump: vscode.TextDocument, dumpLine: number): number | undefined {
  let best: number | undefined;
  let longest = 0;
  if (dumpLine >= dump.lineCount) {
    return undefined;
  }
  const { text } = dump.lineAt(dumpLine);
  for (let line = lines.indexOf(text); line >= 0; line = lines.indexOf(text, line + 1)) {
    let run = 1;
    while (run <= dumpLine && lines[line - run] === dump.lineAt(dumpLine - run).text) {
      run++;
    }
    if (run > longest) {
      [best, longest] = [line, run];
    }
  }
  return best;
}

function markType(color: vscode.ThemeColor): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    borderColor: color,
    borderStyle: "dotted",
    borderWidth: "0 0 2px 0",
    overviewRulerColor: color,
    after: { color, margin: "0 0 0 2em", fontStyle: "italic" },
  });
}

function noteOn(line: vscode.TextLine, { rule, message }: Finding, brought: boolean): vscode.DecorationOptions {
  return {
    range: line.range.with(line.range.start.translate(0, line.firstNonWhitespaceCharacterIndex)),
    hoverMessage: new vscode.MarkdownString().appendText(`${rule}: ${message}`),
    renderOptions: { after: { contentText: `${brought ? "+" : "−"} ${rule}` } },
  };
}
