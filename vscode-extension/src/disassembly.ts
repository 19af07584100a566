import * as path from "node:path";
import * as vscode from "vscode";
import { disassemblyOf, disassemblyScheme, fileBehind } from "./documents";
import { toolRemedy } from "./notify";
import type { Server } from "./server";
import { escapeHTML, messageOf } from "./text";

const viewType = "llegal.disassembly";

/**
 * Opens bitcode and DXIL containers as read-only text. VS Code gives a binary file only to a custom editor, which has no language
 * features, so that editor makes way for a text editor, and stays only to say why there is no text.
 */
export class Disassemblies implements vscode.CustomReadonlyEditorProvider, vscode.TextDocumentContentProvider {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly watchers = new Map<string, vscode.Disposable>();
  /** Why a text could not be made. VS Code passes that on only inside words of its own. */
  private readonly failures = new Map<string, unknown>();

  constructor(
    private readonly server: Server,
    context: vscode.ExtensionContext,
  ) {
    context.subscriptions.push(
      vscode.window.registerCustomEditorProvider(viewType, this),
      vscode.workspace.registerTextDocumentContentProvider(disassemblyScheme, this),
      vscode.workspace.onDidCloseTextDocument(({ uri, isClosed }) => {
        if (isClosed) {
          this.watchers.get(uri.toString())?.dispose();
          this.watchers.delete(uri.toString());
        }
      }),
      vscode.commands.registerCommand("llegal.openDisassembly", (file?: vscode.Uri) => openAny(file)),
    );
  }

  openCustomDocument(uri: vscode.Uri): vscode.CustomDocument {
    return { uri, dispose: () => undefined };
  }

  resolveCustomEditor({ uri: file }: vscode.CustomDocument, panel: vscode.WebviewPanel): void {
    const name = escapeHTML(path.posix.basename(file.path));
    let closed = false;
    const show = async (): Promise<void> => {
      try {
        const document = await this.open(file);
        if (!closed) {
          await vscode.window.showTextDocument(document, { viewColumn: panel.viewColumn, preserveFocus: !panel.active, preview: false });
          panel.dispose();
        }
      } catch (error) {
        if (!closed) {
          explain(panel.webview, name, messageOf(error));
        }
      }
    };
    // One at a time, or VS Code would give a new attempt the failure of the one that is under way.
    let last = Promise.resolve();
    const attempt = (): Promise<void> => (last = last.then(() => (closed ? undefined : show())));
    const retries = vscode.Disposable.from(
      vscode.workspace.onDidGrantWorkspaceTrust(attempt),
      vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("llegal") && attempt()),
      watch(file, attempt),
    );
    panel.onDidDispose(() => {
      closed = true;
      retries.dispose();
    });
    panel.webview.html = page(`<p>Disassembling ${name}...</p>`);
    void attempt();
  }

  async provideTextDocumentContent(uri: vscode.Uri, token: vscode.CancellationToken): Promise<string> {
    const file = fileBehind(uri);
    try {
      const { text } = await this.server.request<{ text: string }>("disassemble", { uri: file.toString() }, token);
      this.follow(uri);
      return text;
    } catch (error) {
      if (!this.watchers.has(uri.toString())) {
        this.failures.set(uri.toString(), error);
        throw error;
      }
      // VS Code would keep the old text without a word.
      return messageOf(error).replace(/^/gm, "; ");
    }
  }

  private async open(file: vscode.Uri): Promise<vscode.TextDocument> {
    if (file.scheme !== "file") {
      throw new Error("Only a file on disk can be disassembled.");
    }
    const uri = disassemblyOf(file);
    this.failures.delete(uri.toString());
    try {
      return await vscode.workspace.openTextDocument(uri);
    } catch (error) {
      throw this.failures.get(uri.toString()) ?? error;
    }
  }

  private follow(uri: vscode.Uri): void {
    if (!this.watchers.has(uri.toString())) {
      this.watchers.set(uri.toString(), watch(fileBehind(uri), this.changed.fire.bind(this.changed, uri)));
    }
  }
}

async function openAny(given: vscode.Uri | undefined): Promise<void> {
  const file = given ?? (await vscode.window.showOpenDialog({ title: "Bitcode or a DXIL container" }))?.[0];
  await (file && vscode.commands.executeCommand("vscode.openWith", file, viewType));
}

/** Watches the whole folder, because a file's name may hold the characters of a glob. */
function watch(file: vscode.Uri, changed: () => unknown): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(vscode.Uri.joinPath(file, ".."), "*"), false, false, true);
  const tell = (uri: vscode.Uri): unknown => uri.path === file.path && changed();
  return vscode.Disposable.from(watcher.onDidChange(tell), watcher.onDidCreate(tell), watcher);
}

function explain(webview: vscode.Webview, name: string, reason: string): void {
  const remedies = [toolRemedy(), { title: "Reopen With Another Editor", command: "workbench.action.reopenWithEditor", args: [] }];
  const links = remedies.map(({ title, command, args }) => `<a href="command:${command}?${encodeURIComponent(JSON.stringify(args))}">${title}</a>`);
  webview.options = { enableCommandUris: remedies.map(({ command }) => command) };
  webview.html = page(`<h2>${name} cannot be shown as LLVM IR</h2><p role="alert">${escapeHTML(reason)}</p><p>${links.join(" · ")}</p>`);
}

function page(body: string): string {
  return `<!DOCTYPE html>
<html lang="en">
<head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src 'none'"></head>
<body>${body}</body>
</html>`;
}
