import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { DidChangeConfigurationNotification, LanguageClient, State, WorkDoneProgress, type WorkspaceEdit } from "vscode-languageclient/node";
import { fileBehind, irSelector, shownFor } from "./documents";
import { linkRules, ruleLink, rulePagePrefix } from "./links";
import { locateServer } from "./locate";
import { forwardLog } from "./log";
import { notify } from "./notify";
import { inert, messageOf } from "./text";

export { isIR } from "./documents";

function settings(): unknown {
  return vscode.workspace.getConfiguration().get("llegal");
}

/** The language server's process, across restarts. The client starts it again after a crash, unless that keeps happening. */
export class Server {
  readonly log = vscode.window.createOutputChannel("llegal", { log: true });
  private readonly opened = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly stateChanged = new vscode.EventEmitter<void>();
  private readonly started = new vscode.EventEmitter<LanguageClient>();
  /** Fires when the server has been given a document, which happens again after a restart. */
  readonly onDidOpen = this.opened.event;
  readonly onDidChangeState = this.stateChanged.event;
  /** Fires once for each process, when the client has set up its features. */
  readonly onDidStart = this.started.event;
  private client: LanguageClient | undefined;
  /** Missing until something has needed the server. */
  private lastStart: Promise<void> | undefined;
  private pendingStarts = 0;

  constructor(private readonly extensionPath: string) {}

  get running(): boolean {
    return this.client?.state === State.Running;
  }

  get starting(): boolean {
    return this.pendingStarts > 0 || this.client?.state === State.Starting;
  }

  /** Starts the server the first time that it is called. The result is its client, if it runs. */
  async need(): Promise<LanguageClient | undefined> {
    do {
      await (this.lastStart ?? this.restart());
    } while (this.pendingStarts > 0);
    if (this.client?.state === State.Starting || this.running) {
      await this.client?.start().catch(() => undefined); // joins a start after a crash, whose failure the client reports
    }
    return this.running ? this.client : undefined;
  }

  restart(): Promise<void> {
    this.pendingStarts++;
    this.lastStart = (this.lastStart ?? Promise.resolve()).then(async () => {
      await this.stop();
      try {
        this.client = this.createClient(locateServer(this.extensionPath));
        await this.client.start();
      } catch (error) {
        this.reportFailure(error);
      }
      this.pendingStarts--;
      this.stateChanged.fire();
    });
    return this.lastStart;
  }

  async restartIfNeeded(): Promise<void> {
    await (this.lastStart && this.restart());
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch((error: unknown) => {
      this.log.warn(`The server did not stop in order: ${String(error)}`);
    });
  }

  async sendSettings(): Promise<void> {
    const client = await (this.lastStart && this.need());
    await client?.sendNotification(DidChangeConfigurationNotification.type, { settings: { llegal: settings() } });
  }

  /** Sends one of llegal's own requests about a document. Without a server there is no answer. */
  async ask<Result>(method: string, document: vscode.TextDocument, params: object = {}): Promise<Result | undefined> {
    if (this.client === undefined || !this.running) {
      return undefined;
    }
    return (await this.client.sendRequest<Result | null>(`llegal/${method}`, { ...about(document), ...params })) ?? undefined;
  }

  /** Sends one of llegal's own requests. It waits for a server that is starting, and fails without one. */
  async request<Result>(method: string, params: object, token?: vscode.CancellationToken): Promise<Result> {
    const client = await this.requireClient();
    // The library would send a missing token as a second parameter.
    return token ? client.sendRequest<Result>(`llegal/${method}`, params, token) : client.sendRequest<Result>(`llegal/${method}`, params);
  }

  /** Sends a long request, under a notification that shows its progress and can cancel it. */
  async requestWithProgress<Result>(title: string, method: string, params: object): Promise<Result> {
    const client = await this.requireClient();
    return vscode.window.withProgress({ title: inert(title), location: vscode.ProgressLocation.Notification, cancellable: true }, (progress, token) => {
      const workDoneToken = randomUUID();
      const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, ({ message }) => {
        progress.report({ message: message && inert(message) });
      });
      return this.request<Result>(method, { ...params, workDoneToken }, token).finally(() => {
        listener.dispose();
      });
    });
  }

  async convert(edit: WorkspaceEdit): Promise<vscode.WorkspaceEdit> {
    return (await this.requireClient()).protocol2CodeConverter.asWorkspaceEdit(edit);
  }

  private async requireClient(): Promise<LanguageClient> {
    const client = await this.need();
    if (client === undefined) {
      throw new Error("The llegal server is not running.");
    }
    return client;
  }

  private createClient(command: string): LanguageClient {
    const level = vscode.workspace.getConfiguration("llegal").get("server.logLevel", "info");
    const client = new LanguageClient(
      "llegal",
      "llegal",
      { command, args: ["serve", "--log-level", level] },
      {
        documentSelector: irSelector,
        outputChannel: this.log,
        stdioOptions: { stdout: forwardLog, stderr: forwardLog },
        initializationOptions: () => ({ llegal: settings(), trusted: vscode.workspace.isTrusted, clientCommands: true, rulePageUri: rulePagePrefix }),
        uriConverters: {
          code2Protocol: (uri) => fileBehind(uri).toString(),
          protocol2Code: (uri) => ruleLink(uri) ?? shownFor(vscode.Uri.parse(uri)),
        },
        middleware: {
          didOpen: async (document, next) => {
            await next(document);
            this.opened.fire(document);
          },
          provideHover: async (document, position, token, next) => {
            const hover = await next(document, position, token);
            return hover && linkRules(hover);
          },
        },
      },
    );
    client.onDidChangeState(({ newState }) => {
      this.stateChanged.fire();
      if (newState === State.Running) {
        client.start().then(this.started.fire.bind(this.started, client), () => undefined);
      }
    });
    return client;
  }

  private reportFailure(error: unknown): void {
    const message = `The llegal server could not be started: ${messageOf(error)}`;
    this.log.error(message);
    notify("error", message, {
      "Set Server Path": () => vscode.commands.executeCommand("workbench.action.openSettings", "llegal.server.path"),
      "Show Log": () => vscode.commands.executeCommand("llegal.showLog"),
    });
  }
}

/** The parameters that name a document. */
export function about({ uri }: vscode.TextDocument): { textDocument: { uri: string } } {
  return { textDocument: { uri: fileBehind(uri).toString() } };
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
