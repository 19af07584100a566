import * as vscode from "vscode";
import { explainCommand, rulePageScheme } from "./links";
import type { Server } from "./server";

/** Shows a rule's page, which the server holds, in VS Code's Markdown preview. */
export function registerRulePages(server: Server): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(rulePageScheme, {
      provideTextDocumentContent: async ({ path }) => (await server.request<{ markdown: string }>("rulePage", { rule: path.slice(1, -".md".length) })).markdown,
    }),
    vscode.commands.registerCommand(explainCommand, showPage),
  );
}

/** A page opens beside the code, or else in the group that has the last one. */
async function showPage(rule: string): Promise<void> {
  const isPage = ({ input }: vscode.Tab): boolean => input instanceof vscode.TabInputCustom && input.uri.scheme === rulePageScheme;
  const viewColumn = vscode.window.tabGroups.all.find(({ tabs }) => tabs.some(isPage))?.viewColumn ?? vscode.ViewColumn.Beside;
  const page = vscode.Uri.from({ scheme: rulePageScheme, path: `/${rule}.md` });
  await vscode.commands.executeCommand("vscode.openWith", page, "vscode.markdown.preview.editor", { viewColumn, preview: true, preserveFocus: true });
}
