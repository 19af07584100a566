// The server links a rule's id to a prefix of our choice. Such a link becomes the command that shows the rule's page.
import * as vscode from "vscode";

export const rulePageScheme = "llegal-rule";
export const rulePagePrefix = `${rulePageScheme}:/`;
export const explainCommand = "llegal.explainRule";

const markdownLink = new RegExp(String.raw`(?<!\\)\]\(<(${rulePagePrefix}[\w/.-]+)>\)`, "g");

export function ruleLink(uri: string): vscode.Uri | undefined {
  if (!uri.startsWith(rulePagePrefix)) {
    return undefined;
  }
  return vscode.Uri.from({ scheme: "command", path: explainCommand, query: JSON.stringify([uri.slice(rulePagePrefix.length)]) });
}

export function linkRules(hover: vscode.Hover): vscode.Hover {
  for (const part of hover.contents.filter((content) => content instanceof vscode.MarkdownString)) {
    part.value = part.value.replace(markdownLink, (_, uri: string) => `](${String(ruleLink(uri))} "Open the rule's page")`);
    part.isTrusted = { enabledCommands: [explainCommand] };
  }
  return hover;
}
