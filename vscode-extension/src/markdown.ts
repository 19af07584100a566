import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";
import type { Server } from "./server";

const documentSelector = ["file", "untitled"].map((scheme) => ({ language: "markdown", scheme }));

/** Only a sign that the server is worth asking. It finds the fences itself. */
const fenceOpening = /(?:```|~~~)[ \t]*llvm/i;

/** Until a Markdown file has an llvm fence, the server is neither started for Markdown nor given any. */
export class MarkdownFences {
  private seen = false;
  /** One for each process of the server. */
  private served: lsp.InitializeResult | undefined;

  constructor(
    private readonly server: Server,
    context: vscode.ExtensionContext,
  ) {
    context.subscriptions.push(
      vscode.workspace.onDidOpenTextDocument((document) => this.look(document)),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => this.look(document, contentChanges)),
      server.onDidStart((client) => {
        this.serve(client);
      }),
    );
    for (const document of vscode.workspace.textDocuments) {
      void this.look(document);
    }
  }

  private async look(document: vscode.TextDocument, changes?: readonly vscode.TextDocumentContentChangeEvent[]): Promise<void> {
    if (this.seen || vscode.languages.match(documentSelector, document) === 0) {
      return;
    }
    const texts = changes?.map((change) => changedLines(document, change)) ?? [document.getText()];
    this.seen = texts.some((text) => fenceOpening.test(text));
    if (this.seen) {
      this.serve(await this.server.need());
    }
  }

  /** Adds the features that make sense in a fence. The outline, folding and renaming stay Markdown's own. */
  private serve(client: lsp.LanguageClient | undefined): void {
    if (!this.seen || client?.initializeResult === undefined || client.initializeResult === this.served) {
      return;
    }
    this.served = client.initializeResult;
    const { codeActionProvider, completionProvider, diagnosticProvider } = this.served.capabilities;
    const registration = <Options extends object>(options: Options): { id: string; registerOptions: Options & { documentSelector: lsp.DocumentSelector } } => ({
      id: "markdown",
      registerOptions: { ...options, documentSelector },
    });
    client.getFeature(lsp.DidChangeTextDocumentNotification.method).register(registration({ syncKind: lsp.TextDocumentSyncKind.Incremental }));
    client.getFeature(lsp.DidCloseTextDocumentNotification.method).register(registration({}));
    client.getFeature(lsp.DidOpenTextDocumentNotification.method).register(registration({}));
    client.getFeature(lsp.HoverRequest.method).register(registration({}));
    client.getFeature(lsp.DefinitionRequest.method).register(registration({}));
    client.getFeature(lsp.ReferencesRequest.method).register(registration({}));
    client.getFeature(lsp.InlayHintRequest.method).register(registration({}));
    client.getFeature(lsp.CompletionRequest.method).register(registration({ ...completionProvider }));
    client.getFeature(lsp.CodeActionRequest.method).register(registration(typeof codeActionProvider === "object" ? codeActionProvider : {}));
    if (diagnosticProvider !== undefined) {
      client.getFeature(lsp.DocumentDiagnosticRequest.method).register(registration(diagnosticProvider));
    }
  }
}

function changedLines(document: vscode.TextDocument, { range, text }: vscode.TextDocumentContentChangeEvent): string {
  return document.getText(new vscode.Range(range.start.line, 0, range.start.line + text.split("\n").length, 0));
}
