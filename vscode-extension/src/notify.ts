import * as vscode from "vscode";
import { inert, messageOf } from "./text";

/** Buttons, by their titles. */
export type Actions = Record<string, () => unknown>;

const show = {
  info: vscode.window.showInformationMessage,
  warning: vscode.window.showWarningMessage,
  error: vscode.window.showErrorMessage,
};

/** Shows a notification. Nothing waits for it, since the user may never answer. */
export function notify(level: keyof typeof show, message: string, actions: Actions = {}): void {
  const answered = async (): Promise<void> => {
    const choice = await show[level](inert(message), ...Object.keys(actions));
    await (choice && actions[choice]?.());
  };
  answered().catch((error: unknown) => vscode.window.showErrorMessage(inert(messageOf(error))));
}

/** What may help when the server could not run one of the user's programs. */
export function toolRemedy(): { title: string; command: string; args: string[] } {
  return vscode.workspace.isTrusted
    ? { title: "Open Settings", command: "workbench.action.openSettings", args: ["@ext:llegal.llegal @tag:programs"] }
    : { title: "Manage Workspace Trust", command: "workbench.trust.manage", args: [] };
}
