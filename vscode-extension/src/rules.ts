import * as vscode from "vscode";
import { explainCommand, rulePageScheme } from "./links";
import type { Server } from "./server";

/** Shows a rule's page, which the server holds, in VS Code's Markdown preview. */
export function registerRulePages(server: Server): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(rulePageScheme, {
      provideTextDocumentContent: async ({ path }) => (await server.request<{ markdown: string }>("rulePage", { rule: path.slice(1, -".md".length) })).markdown,
    }),
    vscode.commands.registerCommand(explainCommand, (rule: string) =>
      vscode.commands.executeCommand("markdown.showPreviewToSide", vscode.Uri.from({ scheme: rulePageScheme, path: `/${rule}.md` })),
    ),
  );
}
