import * as path from "node:path";
import * as vscode from "vscode";
import { findOpen, isIR, reveal } from "../documents";
import { explainCommand } from "../links";
import { notify } from "../notify";
import { about, debounced, type Server } from "../server";
import { inert } from "../text";
import { activeState, PassDiffs, stateOf } from "./diff";
import { matters, type Unit } from "./model";
import { PassTree, type Row } from "./tree";

const viewId = "llegal.passes";

/** The view of a dump's passes. It stays with the dump that was last active, until that is closed. */
export class PassView {
  private readonly tree = new PassTree();
  private readonly view = vscode.window.createTreeView(viewId, { treeDataProvider: this.tree, showCollapseAll: true });
  private readonly diffs: PassDiffs;
  private dump: vscode.TextDocument | undefined;
  /** The version of each document that the server was last asked about, while that answer stands. */
  private readonly asked = new WeakMap<vscode.TextDocument, number>();

  constructor(
    private readonly server: Server,
    context: vscode.ExtensionContext,
  ) {
    this.diffs = new PassDiffs(server, context);
    const refresh = debounced(server, () => this.update());
    const command = vscode.commands.registerCommand;
    context.subscriptions.push(
      this.view,
      this.view.onDidChangeVisibility(refresh),
      vscode.window.onDidChangeActiveTextEditor(refresh),
      vscode.window.onDidChangeVisibleTextEditors(refresh),
      vscode.window.tabGroups.onDidChangeTabs(refresh),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (stateOf(document.uri) !== undefined) {
          refresh();
        }
      }),
      server.onDidOpen(refresh),
      // Findings change with the text, the target and the settings alike.
      vscode.languages.onDidChangeDiagnostics(({ uris }) => {
        const { dump } = this;
        if (dump !== undefined && uris.some((uri) => uri.toString() === dump.uri.toString())) {
          this.asked.delete(dump);
        }
        refresh();
      }),
      command("llegal.showPasses", () => this.open()),
      command("llegal.passes.showUnchanged", () => this.showUnchanged(true)),
      command("llegal.passes.hideUnchanged", () => this.showUnchanged(false)),
      command("llegal.passes.showDiff", (row: Row) => this.showDiff(row, true)),
      command("llegal.passes.showInDump", (row: Row) => this.showInDump(row)),
      command("llegal.passes.explain", (row: Row) => row.kind === "finding" && vscode.commands.executeCommand(explainCommand, row.finding.rule)),
      command("llegal.passes.next", () => this.step(1)),
      command("llegal.passes.previous", () => this.step(-1)),
    );
    refresh();
  }

  private async open(): Promise<void> {
    const active = vscode.window.activeTextEditor?.document;
    // A compiler's log has any name, and need not start with a dump.
    const isLog = active !== undefined && !isIR(active) && !stateOf(active.uri) && active.getText().includes("*** IR Dump ");
    const document = isLog ? await vscode.languages.setTextDocumentLanguage(active, "llvm") : (candidate() ?? this.dump);
    await (document && this.load(document));
    if (document === undefined || document !== this.dump) {
      notify("info", "This is no pass dump. Open what opt prints with -print-changed, or llc with -print-after-all.");
      return;
    }
    await vscode.commands.executeCommand(`${viewId}.focus`);
  }

  private async update(): Promise<void> {
    if (this.dump !== undefined && !hasTab(this.dump)) {
      await this.show(undefined, []);
    }
    const document = candidate();
    // Typing in a large dump must not pay for a view that nobody sees.
    const unseen = document === this.dump && !this.view.visible && activeState() === undefined;
    if (document !== undefined && this.server.running && !unseen && this.asked.get(document) !== document.version) {
      await this.load(document);
    }
    await setContext("inDump", this.dump !== undefined && vscode.window.activeTextEditor?.document === this.dump);
    this.annotate();
  }

  private async load(document: vscode.TextDocument): Promise<void> {
    this.asked.set(document, document.version);
    const answer = await this.server.request<{ units: Unit[] } | null>("passes", about(document)).catch((error: unknown) => {
      this.asked.delete(document);
      throw error;
    });
    const overtaken = this.dump !== undefined && this.dump !== document && this.dump === candidate();
    if (answer === null || overtaken) {
      this.asked.delete(document);
      return;
    }
    if (answer.units.length > 0) {
      await this.show(document, answer.units);
      this.diffs.refresh(document);
    } else if (document === this.dump) {
      await this.show(undefined, []);
    }
  }

  private async show(dump: vscode.TextDocument | undefined, units: Unit[]): Promise<void> {
    if (this.dump !== undefined && this.dump !== dump) {
      this.asked.delete(this.dump);
    }
    this.dump = dump;
    this.view.title = dump ? inert(path.posix.basename(dump.uri.path)) : "Passes";
    this.view.message = units.length > 0 && !units.some(({ passes }) => passes.some(matters)) ? "No pass changed anything." : undefined;
    this.tree.update({ units });
    await setContext("hasDump", dump !== undefined);
  }

  private annotate(): void {
    if (this.dump !== undefined) {
      this.diffs.annotate(this.dump, this.tree.units);
    }
  }

  private async showUnchanged(showsUnchanged: boolean): Promise<void> {
    this.tree.update({ showsUnchanged });
    await setContext("showsUnchangedPasses", showsUnchanged);
  }

  private async showDiff(row: Row, preserveFocus: boolean): Promise<void> {
    if (this.dump !== undefined && row.kind === "pass") {
      await this.diffs.show(this.dump, row.unit, row.pass, preserveFocus);
    }
  }

  private async showInDump(row: Row): Promise<void> {
    if (this.dump !== undefined && row.kind !== "unit") {
      await reveal(this.dump.uri, row.kind === "finding" ? row.finding.range : row.pass.range);
    }
  }

  /** Goes from the diff in the active editor to that of the next or the previous pass in the view. */
  private async step(direction: 1 | -1): Promise<void> {
    await this.update();
    const state = activeState();
    const unit = this.tree.units.find(({ name }) => name === state?.unit);
    if (state === undefined || unit === undefined) {
      return;
    }
    const passes = this.tree.shownPasses(unit);
    const pass = direction > 0 ? passes.find(({ id }) => id > state.id) : passes.findLast(({ id }) => id < state.id);
    if (pass === undefined) {
      vscode.window.setStatusBarMessage(`No ${direction > 0 ? "later" : "earlier"} pass changed ${inert(unit.name)}`, 4000);
      return;
    }
    const row: Row = { kind: "pass", unit, pass };
    await this.showDiff(row, false);
    await (this.view.visible && this.view.reveal(row));
  }
}

/** The document that the user is looking at, or whose pass they are looking at, if it may be a dump. */
function candidate(): vscode.TextDocument | undefined {
  const state = activeState();
  const document = state ? findOpen(vscode.Uri.parse(state.dump)) : vscode.window.activeTextEditor?.document;
  return document && isIR(document) ? document : undefined;
}

/** VS Code keeps a document open for some minutes after its last tab is closed. */
function hasTab(dump: vscode.TextDocument): boolean {
  const shows = ({ input }: vscode.Tab): string | undefined => {
    if (input instanceof vscode.TabInputTextDiff) {
      return stateOf(input.modified)?.dump ?? input.modified.toString();
    }
    return input instanceof vscode.TabInputText ? input.uri.toString() : undefined;
  };
  return isIR(dump) && vscode.window.tabGroups.all.some(({ tabs }) => tabs.some((tab) => shows(tab) === dump.uri.toString()));
}

async function setContext(name: string, value: boolean): Promise<void> {
  await vscode.commands.executeCommand("setContext", `llegal.${name}`, value);
}
