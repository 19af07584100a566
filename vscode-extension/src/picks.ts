import * as vscode from "vscode";
import type { Pick } from "./messages";
import { isIR, type Server } from "./server";

const keyPrefix = "target:";

/** Remembers what was picked for each file, follows the file to a new name, and tells each new process of the server. */
export class Picks {
  private readonly sent = new vscode.EventEmitter<void>();
  readonly onDidSend = this.sent.event;
  private readonly state: vscode.Memento;

  constructor(
    private readonly server: Server,
    context: vscode.ExtensionContext,
  ) {
    this.state = context.workspaceState;
    context.subscriptions.push(
      server.onDidOpen((document) => this.resend(document)),
      vscode.workspace.onDidSaveTextDocument((document) => this.inherit(document)),
      vscode.workspace.onDidRenameFiles(({ files }) => this.move(files)),
      vscode.workspace.onDidCloseTextDocument(({ uri, isUntitled, isClosed }) => isUntitled && isClosed && this.state.update(keyOf(uri), undefined)),
    );
  }

  /** A stored string is a triple alone. */
  of({ uri }: vscode.TextDocument): Pick | undefined {
    const pick = this.state.get<Pick | string>(keyOf(uri));
    return typeof pick === "string" ? { target: pick } : pick;
  }

  async change(document: vscode.TextDocument, change: Pick): Promise<void> {
    const pick = { ...this.of(document), ...change };
    await this.send(document, pick); // which fails for a mistyped value, so that none is stored
    await this.state.update(keyOf(document.uri), Object.values(pick).some(Boolean) ? pick : undefined);
  }

  private async send(document: vscode.TextDocument, pick: Pick): Promise<void> {
    await this.server.ask("setTarget", document, pick);
    this.sent.fire();
  }

  private async resend(document: vscode.TextDocument): Promise<void> {
    const pick = this.of(document);
    await (pick && isIR(document) && this.send(document, pick));
  }

  /** VS Code has no event for Save As. It saves the text under the new name while the old editor is still the active one. */
  private async inherit(saved: vscode.TextDocument): Promise<void> {
    const source = vscode.window.activeTextEditor?.document;
    const pick = source && source !== saved && this.of(source);
    // Saving may trim white space.
    const [before, after] = pick ? [source, saved].map((document) => document.getText().replace(/\s+/g, "")) : [];
    if (pick && before === after) {
      await this.state.update(keyOf(saved.uri), pick);
      await this.resend(saved);
    }
  }

  private async move(renames: vscode.FileRenameEvent["files"]): Promise<void> {
    const moves = renames.flatMap(({ oldUri, newUri }) =>
      this.state
        .keys()
        .filter((key) => `${key}/`.startsWith(`${keyOf(oldUri)}/`))
        .map((key) => ({ from: key, to: keyOf(newUri) + key.slice(keyOf(oldUri).length), pick: this.state.get(key) })),
    );
    await Promise.all(moves.flatMap(({ from, to, pick }) => [this.state.update(from, undefined), this.state.update(to, pick)]));
    const moved = vscode.workspace.textDocuments.filter(({ uri }) => moves.some(({ to }) => to === keyOf(uri)));
    await Promise.all(moved.map((document) => this.resend(document)));
  }
}

function keyOf(uri: vscode.Uri): string {
  return keyPrefix + uri.toString();
}
