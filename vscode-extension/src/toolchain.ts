import * as path from "node:path";
import * as vscode from "vscode";
import { LSPErrorCodes, type Range, ResponseError, type WorkspaceEdit } from "vscode-languageclient/node";
import { openAsNewBuffer, reveal } from "./documents";
import { type Actions, notify, toolRemedy } from "./notify";
import { about, type Server } from "./server";
import { messageOf } from "./text";

interface Confirmation {
  passed: boolean;
  message: string;
  command?: string;
  range?: Range;
  reduced?: string;
}

const outcomes = {
  passed: ["info", "passed"],
  "expected failure": ["info", "failed, as its XFAIL line expects"],
  unsupported: ["warning", "did not run: lit calls it unsupported here"],
  "unexpected pass": ["error", "passed, though its XFAIL line expects a failure"],
  failed: ["error", "failed"],
} as const;

interface TestRun {
  outcome: keyof typeof outcomes;
  output: string;
  range?: Range;
}

/** The commands that have the server run the user's own programs. The server refuses them in a workspace that is not trusted. */
export class ToolchainCommands implements vscode.Disposable {
  private output: vscode.OutputChannel | undefined;

  constructor(private readonly server: Server) {}

  dispose(): void {
    this.output?.dispose();
  }

  async confirm(document: vscode.TextDocument): Promise<void> {
    const answer = await this.run<Confirmation>(`Confirming ${nameOf(document)}`, "confirm", document);
    if (answer === undefined) {
      return;
    }
    const { passed, message, command, range, reduced } = answer;
    await (range && reveal(document.uri, range));
    notify(passed ? "info" : "error", `${nameOf(document)}: ${message}`, {
      ...(reduced && { "Show Reduced Module": () => openAsNewBuffer(reduced) }),
      ...(command && { "Copy Command": () => vscode.env.clipboard.writeText(command) }),
    });
  }

  /** A file may have several refusals, each with a module of its own. */
  async showReduced(document: vscode.TextDocument, index: number): Promise<void> {
    const answer = await this.server.request<{ text: string } | null>("reduced", { ...about(document), index });
    if (answer === null) {
      notify("info", `There is no reduced module until a tool refuses ${nameOf(document)}.`, { Confirm: () => this.confirm(document) });
      return;
    }
    await openAsNewBuffer(answer.text);
  }

  async runTest(document: vscode.TextDocument): Promise<void> {
    if (!(await saveForTool(document))) {
      return;
    }
    const answer = await this.run<TestRun>(`Running ${nameOf(document)}`, "runTest", document);
    if (answer === undefined) {
      return;
    }
    await (answer.range && reveal(document.uri, answer.range));
    const [level, words] = outcomes[answer.outcome];
    notify(level, `${nameOf(document)} ${words}.`, this.keepOutput(answer.output));
  }

  async updateChecks(document: vscode.TextDocument): Promise<void> {
    const { version } = document;
    const answer = await this.run<{ output: string; edit: WorkspaceEdit | null }>(`Updating the checks of ${nameOf(document)}`, "updateChecks", document);
    if (answer === undefined) {
      return;
    }
    const actions = this.keepOutput(answer.output);
    if (answer.edit === null) {
      notify("info", `The script changed nothing in ${nameOf(document)}.`, actions);
      return;
    }
    const edit = await this.server.convert(answer.edit);
    // Nothing is awaited between the comparison and applyEdit, which pins the version that it sees.
    const applied = !document.isClosed && document.version === version && (await vscode.workspace.applyEdit(edit));
    if (applied) {
      notify("info", `The checks of ${nameOf(document)} are updated.`, actions);
    } else {
      notify("warning", `${nameOf(document)} changed while the script ran, so its checks were not updated.`, actions);
    }
  }

  /** The result is missing if there is nothing more to tell the user. */
  private async run<Result>(title: string, method: string, document: vscode.TextDocument): Promise<Result | undefined> {
    try {
      return (await this.server.requestWithProgress<Result | null>(title, method, about(document))) ?? undefined;
    } catch (error) {
      const code = error instanceof ResponseError ? error.code : undefined;
      const showLog = { "Show Log": () => vscode.commands.executeCommand("llegal.showLog") };
      if (code === LSPErrorCodes.ContentModified) {
        notify("info", `${title} stopped, because the file changed.`);
      } else if (code === LSPErrorCodes.RequestFailed) {
        const remedy = toolRemedy();
        notify("error", `${title}: ${messageOf(error)}`, { [remedy.title]: () => vscode.commands.executeCommand(remedy.command, ...remedy.args), ...showLog });
      } else if (code !== LSPErrorCodes.RequestCancelled) {
        notify("error", `${title}: ${messageOf(error)}`, showLog);
      }
      return undefined;
    }
  }

  private keepOutput(text: string): Actions {
    const output = (this.output ??= vscode.window.createOutputChannel("llegal: Tests"));
    output.replace(text);
    return text === "" ? {} : { "Show Output": output.show.bind(output, undefined, true) };
  }
}

function nameOf(document: vscode.TextDocument): string {
  return path.posix.basename(document.uri.path);
}

async function saveForTool(document: vscode.TextDocument): Promise<boolean> {
  const saved = document.uri.scheme === "file" && (!document.isDirty || (await document.save()));
  if (!saved) {
    notify("warning", `lit runs a test from its file, so save ${nameOf(document)} in a test suite first.`);
  }
  return saved;
}
