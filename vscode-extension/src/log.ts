import * as readline from "node:readline";
import type { Readable } from "node:stream";
import type * as vscode from "vscode";

const entry = /^\S+\t(DEBUG|INFO|WARN|ERROR)\t(.*)$/;

/** Copies the server's log at its own levels. A line that has none, such as one of a crash's stack, is an error. */
export function forwardLog(input: Readable, log: vscode.LogOutputChannel): void {
  readline.createInterface({ input, crlfDelay: Infinity }).on("line", (line) => {
    const [, level = "ERROR", text = line] = entry.exec(line) ?? [];
    if (level === "ERROR") {
      log.error(text);
    } else if (level === "WARN") {
      log.warn(text);
    } else {
      log.info(text); // DEBUG too: llegal.server.logLevel asked for it, and the channel would hide it
    }
  });
}
