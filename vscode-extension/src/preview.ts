import * as path from "node:path";
import * as vscode from "vscode";
import type { WorkspaceEdit } from "vscode-languageclient/node";
import type { Server } from "./server";

const scheme = "llegal-preview";

interface Preview {
  text: string;
  applied: number;
  version: number;
  edit: WorkspaceEdit;
}

/** Shows what fix-all would do as a diff, and offers to do it. */
export class FixPreview {
  private readonly texts = new Map<string, string>();
  private count = 0;

  constructor(
    private readonly server: Server,
    context: vscode.ExtensionContext,
  ) {
    context.subscriptions.push(
      vscode.workspace.registerTextDocumentContentProvider(scheme, { provideTextDocumentContent: (uri) => this.texts.get(uri.toString()) }),
      vscode.workspace.onDidCloseTextDocument((document) => this.texts.delete(document.uri.toString())),
    );
  }

  async show(document: vscode.TextDocument, unsafe: boolean): Promise<void> {
    const preview = await this.server.ask<Preview>("previewFixAll", document, { unsafe });
    if (preview === undefined || preview.applied === 0) {
      void vscode.window.showInformationMessage(preview ? `There is no ${unsafe ? "" : "safe "}fix to apply.` : "The llegal server is not running.");
      return;
    }
    const name = path.basename(document.uri.path);
    const uri = vscode.Uri.from({ scheme, path: `/${++this.count}/${name.replace(/(\.ll)?$/, ".ll")}` });
    this.texts.set(uri.toString(), preview.text);
    await vscode.commands.executeCommand("vscode.diff", document.uri, uri, `${name} ↔ fixed`);
    const question = `Apply ${preview.applied === 1 ? "this fix" : `these ${preview.applied} fixes`}?${unsafe ? " Some may change the program." : ""}`;
    if ((await vscode.window.showInformationMessage(question, "Apply")) === undefined) {
      return;
    }
    if (document.version !== preview.version || !(await this.server.apply(preview.edit))) {
      void vscode.window.showWarningMessage("The file changed after the preview was made, so nothing was applied.");
      return;
    }
    await vscode.window.showTextDocument(document, { preview: false });
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    await vscode.window.tabGroups.close(tabs.filter(({ input }) => input instanceof vscode.TabInputTextDiff && input.modified.path === uri.path));
  }
}
