import * as vscode from "vscode";
import { DidChangeConfigurationNotification, LanguageClient, State, type WorkspaceEdit } from "vscode-languageclient/node";
import { locateServer } from "./locate";

// llvm-ir is the id that some other extensions give the language.
const selector = ["llvm", "llvm-ir"].flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));

export function isIR(document: vscode.TextDocument): boolean {
  return vscode.languages.match(selector, document) > 0;
}

function settings(): unknown {
  return vscode.workspace.getConfiguration().get("llegal");
}

/** The language server's process, across restarts. */
export class Server {
  readonly log = vscode.window.createOutputChannel("llegal", { log: true });
  private readonly opened = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly stateChanged = new vscode.EventEmitter<void>();
  /** Fires when the server has been given a document, which happens again after a restart. */
  readonly onDidOpen = this.opened.event;
  readonly onDidChangeState = this.stateChanged.event;
  private client: LanguageClient | undefined;
  private lastRestart = Promise.resolve();

  constructor(private readonly extensionPath: string) {}

  get running(): boolean {
    return this.client?.state === State.Running;
  }

  restart(): Promise<void> {
    this.lastRestart = this.lastRestart.then(async () => {
      await this.stop();
      try {
        this.client = this.createClient(locateServer(this.extensionPath));
        await this.client.start();
      } catch (error) {
        void this.reportFailure(error);
      }
      this.stateChanged.fire();
    });
    return this.lastRestart;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch((error: unknown) => {
      this.log.warn(`The server did not stop in order: ${String(error)}`);
    });
  }

  async sendSettings(): Promise<void> {
    if (this.running) {
      await this.client?.sendNotification(DidChangeConfigurationNotification.type, { settings: settings() });
    }
  }

  /** Sends one of llegal's own requests about a document. Without a server there is no answer. */
  async ask<Result>(method: string, document: vscode.TextDocument, params: object = {}): Promise<Result | undefined> {
    if (this.client === undefined || !this.running) {
      return undefined;
    }
    const textDocument = { uri: this.client.code2ProtocolConverter.asUri(document.uri) };
    return (await this.client.sendRequest<Result | null>(`llegal/${method}`, { textDocument, ...params })) ?? undefined;
  }

  async convert(edit: WorkspaceEdit): Promise<vscode.WorkspaceEdit> {
    if (this.client === undefined) {
      throw new Error("The llegal server is not running.");
    }
    return this.client.protocol2CodeConverter.asWorkspaceEdit(edit);
  }

  private createClient(command: string): LanguageClient {
    const level = vscode.workspace.getConfiguration("llegal").get("server.logLevel", "info");
    const client = new LanguageClient(
      "llegal",
      "llegal",
      { command, args: ["serve", "--log-level", level] },
      {
        documentSelector: selector,
        outputChannel: this.log,
        initializationOptions: settings,
        middleware: {
          didOpen: async (document, next) => {
            await next(document);
            this.opened.fire(document);
          },
        },
      },
    );
    client.onDidChangeState(() => {
      this.stateChanged.fire();
    });
    return client;
  }

  private async reportFailure(error: unknown): Promise<void> {
    const message = `The llegal server could not be started: ${error instanceof Error ? error.message : String(error)}`;
    this.log.error(message);
    const choice = await vscode.window.showErrorMessage(message, "Set Server Path", "Show Log");
    if (choice === "Show Log") {
      this.log.show();
    } else if (choice !== undefined) {
      await vscode.commands.executeCommand("workbench.action.openSettings", "llegal.server.path");
    }
  }
}

/** Returns a function that runs an update once things are quiet, and logs its failure. */
export function debounced(server: Server, update: () => Promise<void>): () => void {
  let timer: NodeJS.Timeout | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      update().catch((error: unknown) => {
        server.log.warn(String(error));
      });
    }, 80);
  };
}
