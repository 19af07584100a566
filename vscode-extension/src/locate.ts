import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

const programName = process.platform === "win32" ? "llegal.exe" : "llegal";

/** Finds the server, or throws an error that says where it was looked for. */
export function locateServer(extensionPath: string): string {
  const chosen = chosenPath();
  if (chosen === "") {
    const bundled = path.join(extensionPath, "server", programName);
    return isProgram(bundled) ? bundled : onPath(programName, "this build of the extension has none inside");
  }
  if (path.basename(chosen) === chosen) {
    return onPath(chosen, "llegal.server.path names it");
  }
  const base = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0]?.uri.fsPath : undefined;
  const file = path.resolve(base ?? os.homedir(), chosen.replace(/^~(?=[/\\])/, os.homedir()));
  if (!isProgram(file)) {
    throw new Error(`llegal.server.path is ${file}, which is not a program that can be run.`);
  }
  return file;
}

function chosenPath(): string {
  const settings = vscode.workspace.getConfiguration("llegal");
  const value = vscode.workspace.isTrusted ? settings.get<string>("server.path") : settings.inspect<string>("server.path")?.globalValue;
  return value?.trim() ?? "";
}

// The search is ours because Windows would try the workspace's folder first.
function onPath(name: string, why: string): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const names = process.platform === "win32" ? [name, `${name}.exe`] : [name];
  const found = folders.flatMap((folder) => names.map((each) => path.join(folder, each))).find(isProgram);
  if (found === undefined) {
    throw new Error(`${name} is not on PATH, and ${why}.`);
  }
  return found;
}

function isProgram(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
