import * as path from "node:path";
import * as vscode from "vscode";
import type { WorkspaceEdit } from "vscode-languageclient/node";
import { disassemblyScheme, openAsNewBuffer } from "./documents";
import type { Server } from "./server";
import { counted } from "./text";

const scheme = "llegal-preview";

interface Answer {
  text: string;
  applied: number;
  edit: WorkspaceEdit;
}

interface Preview {
  file: vscode.Uri;
  /** The text that the edit was made from. A version would not do: it starts again when a file is reopened. */
  before: string;
  after: string;
  edit: WorkspaceEdit;
}

/** Shows what fix-all would do as a diff, whose title has Apply and Discard. */
export class FixPreview {
  private readonly previews = new Map<string, Preview>();
  private count = 0;

  constructor(
    private readonly server: Server,
    context: vscode.ExtensionContext,
  ) {
    context.subscriptions.push(
      vscode.workspace.registerTextDocumentContentProvider(scheme, { provideTextDocumentContent: (uri) => this.previews.get(uri.path)?.after }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => uri.scheme === scheme && this.previews.delete(uri.path)),
      vscode.commands.registerCommand("llegal.applyPreview", (uri?: vscode.Uri) => this.apply(uri ?? activePreview())),
      vscode.commands.registerCommand("llegal.discardPreview", (uri?: vscode.Uri) => close(uri ?? activePreview())),
    );
  }

  async show(document: vscode.TextDocument, unsafe: boolean): Promise<void> {
    const { version } = document;
    const before = document.getText();
    const answer = await this.server.ask<Answer>("previewFixAll", document, { unsafe });
    if (answer === undefined || answer.applied === 0) {
      void vscode.window.showInformationMessage(answer ? `There is no ${unsafe ? "" : "safe "}fix to apply.` : "The llegal server is not running.");
      return;
    }
    if (document.isClosed || document.version !== version) {
      void vscode.window.showWarningMessage("The file changed while the preview was being made. Ask for it again.");
      return;
    }
    const name = path.basename(document.uri.path);
    const uri = vscode.Uri.from({ scheme, path: `/${++this.count}/${name.replace(/(\.ll)?$/, ".ll")}` });
    this.previews.set(uri.path, { file: document.uri, before, after: answer.text, edit: answer.edit });
    const fixes = counted(answer.applied, "fix", "fixes");
    const title = `${name} ↔ ${fixes}${unsafe ? " that may change the program" : ""}`;
    await vscode.commands.executeCommand("vscode.diff", document.uri, uri, title, { preview: false });
  }

  private async apply(uri: vscode.Uri | undefined): Promise<void> {
    const preview = uri && this.previews.get(uri.path);
    if (preview?.file.scheme === disassemblyScheme) {
      await openAsNewBuffer(preview.after); // a binary file is never written
      await close(uri);
      return;
    }
    if (preview === undefined || !(await this.applyIfCurrent(preview))) {
      void vscode.window.showWarningMessage("The file changed after the preview was made, so nothing was applied.");
      return;
    }
    await vscode.window.showTextDocument(preview.file, { preview: false });
    await close(uri);
  }

  private async applyIfCurrent(preview: Preview): Promise<boolean> {
    const edit = await this.server.convert(preview.edit);
    const document = await vscode.workspace.openTextDocument(preview.file);
    // Nothing is awaited between the comparison and applyEdit, which pins the version that it sees.
    return document.getText() === preview.before && vscode.workspace.applyEdit(edit);
  }
}

function previewIn(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  return tab?.input instanceof vscode.TabInputTextDiff && tab.input.modified.scheme === scheme ? tab.input.modified : undefined;
}

function activePreview(): vscode.Uri | undefined {
  return previewIn(vscode.window.tabGroups.activeTabGroup.activeTab);
}

async function close(uri: vscode.Uri | undefined): Promise<void> {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  await vscode.window.tabGroups.close(tabs.filter((tab) => uri !== undefined && previewIn(tab)?.path === uri.path));
}
