// Which documents the server is given, and by what name it knows them.
import * as vscode from "vscode";
import type { Range } from "vscode-languageclient/node";

/** The read-only text of a binary file: the file's own path, with .ll added so that VS Code knows the language. */
export const disassemblyScheme = "llegal-disassembly";

// llvm-ir is the id that some other extensions give the language.
export const irSelector = ["llvm", "llvm-ir"].flatMap((language) => ["file", "untitled", disassemblyScheme].map((scheme) => ({ language, scheme })));

export function isIR(document: vscode.TextDocument): boolean {
  return vscode.languages.match(irSelector, document) > 0;
}

export function findOpen(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}

export function disassemblyOf(file: vscode.Uri): vscode.Uri {
  return file.with({ scheme: disassemblyScheme, path: `${file.path}.ll` });
}

/** The server knows a disassembly by its binary file, so that the llegal.toml and the sources beside that file apply. */
export function fileBehind(uri: vscode.Uri): vscode.Uri {
  return uri.scheme === disassemblyScheme ? uri.with({ scheme: "file", path: uri.path.replace(/\.ll$/, "") }) : uri;
}

/** The reverse of fileBehind. */
export function shownFor(uri: vscode.Uri): vscode.Uri {
  return (uri.scheme === "file" ? findOpen(disassemblyOf(uri))?.uri : undefined) ?? uri;
}

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** Puts the cursor at the start of a range, in the group that already has the document if there is one. */
export async function reveal(uri: vscode.Uri, range: Range): Promise<void> {
  const holdsIt = ({ input }: vscode.Tab): boolean => input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
  const group = [vscode.window.tabGroups.activeTabGroup, ...vscode.window.tabGroups.all].find(({ tabs }) => tabs.some(holdsIt));
  await vscode.window.showTextDocument(uri, { viewColumn: group?.viewColumn, selection: toRange({ start: range.start, end: range.start }) });
}

export async function openAsNewBuffer(content: string): Promise<void> {
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: "llvm", content }));
}
