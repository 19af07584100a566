package server

import (
	"context"
	"slices"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
	"go.uber.org/zap"

	"github.com/llegal/llegal/internal/base/version"
	"github.com/llegal/llegal/internal/ide"
)

// abilities are what the client announced.
type abilities struct {
	utf8, markdown, markdownCompletion bool
	related, pull, refreshDiagnostics  bool
	actionLiterals, resolve, applyEdit bool
	documentChanges, prepareRename     bool
	symbolTree, progress, refreshHints bool
	configuration, watchFiles          bool
	parameterOffsets, grammar          bool
	showDocument, insertReplace        bool
	disabledActions                    bool
}

func isSet(flag *bool) bool { return flag != nil && *flag }

func orZero[T any](pointer *T) T {
	if pointer == nil {
		return *new(T)
	}
	return *pointer
}

func abilitiesOf(c protocol.ClientCapabilities) abilities {
	text, workspace := orZero(c.TextDocument), orZero(c.Workspace)
	actions := orZero(text.CodeAction)
	prefersMarkdown := func(formats []protocol.MarkupKind) bool {
		return len(formats) > 0 && formats[0] == protocol.MarkupKindMarkdown
	}
	return abilities{
		utf8:               slices.Contains(orZero(c.General).PositionEncodings, protocol.PositionEncodingKindUTF8),
		markdown:           prefersMarkdown(orZero(text.Hover).ContentFormat),
		markdownCompletion: prefersMarkdown(orZero(orZero(text.Completion).CompletionItem).DocumentationFormat),
		related:            isSet(orZero(text.PublishDiagnostics).RelatedInformation) || isSet(orZero(text.Diagnostic).RelatedInformation),
		pull:               text.Diagnostic != nil,
		refreshDiagnostics: isSet(orZero(workspace.Diagnostics).RefreshSupport),
		actionLiterals:     actions.CodeActionLiteralSupport.CodeActionKind.ValueSet != nil,
		resolve:            isSet(actions.DataSupport) && slices.Contains(actions.ResolveSupport.Properties, "edit"),
		applyEdit:          isSet(workspace.ApplyEdit),
		documentChanges:    isSet(orZero(workspace.WorkspaceEdit).DocumentChanges),
		prepareRename:      isSet(orZero(text.Rename).PrepareSupport),
		symbolTree:         isSet(orZero(text.DocumentSymbol).HierarchicalDocumentSymbolSupport),
		progress:           isSet(orZero(c.Window).WorkDoneProgress),
		refreshHints:       isSet(orZero(workspace.InlayHint).RefreshSupport),
		parameterOffsets:   isSet(orZero(orZero(orZero(text.SignatureHelp).SignatureInformation).ParameterInformation).LabelOffsetSupport),
		grammar:            isSet(text.SemanticTokens.AugmentsSyntaxTokens),
		showDocument:       orZero(orZero(c.Window).ShowDocument).Support,
		insertReplace:      isSet(orZero(orZero(text.Completion).CompletionItem).InsertReplaceSupport),
		disabledActions:    isSet(actions.DisabledSupport) && actions.CodeActionLiteralSupport.CodeActionKind.ValueSet != nil,
		configuration:      isSet(workspace.Configuration),
		watchFiles:         isSet(orZero(workspace.DidChangeWatchedFiles).DynamicRegistration),
	}
}

func (s *server) initialize(raw []byte) (*protocol.InitializeResult, error) {
	var params struct { // with rootUri as a string, because the library might refuse it
		ProcessID             *int32                      `json:"processId"`
		ClientInfo            protocol.ClientInfo         `json:"clientInfo"`
		Capabilities          protocol.ClientCapabilities `json:"capabilities"`
		InitializationOptions protocol.LSPAny             `json:"initializationOptions"`
		WorkspaceFolders      []protocol.WorkspaceFolder  `json:"workspaceFolders"`
		RootURI               *string                     `json:"rootUri"`
	}
	if err := protocol.Unmarshal(raw, &params); err != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.ParseError, err.Error())
	}
	s.can, s.options = abilitiesOf(params.Capabilities), optionsOf(params.InitializationOptions)
	if len(params.WorkspaceFolders) == 0 {
		params.WorkspaceFolders = []protocol.WorkspaceFolder{{URI: uri.URI(orZero(params.RootURI))}}
	}
	s.setFolders(foldersOf(params.WorkspaceFolders))
	s.toldSettings = sectionIn(params.InitializationOptions) != nil
	s.applySettings(params.InitializationOptions)
	if params.ProcessID != nil {
		if process := int(*params.ProcessID); isAlive(process) { // one in another container cannot be seen
			go s.exitWith(process)
		}
	}
	s.phase.Store(running)
	s.log.Debug("started", zap.String("version", version.String()), zap.String("client", params.ClientInfo.Name))
	return &protocol.InitializeResult{
		Capabilities: s.capabilities(),
		ServerInfo:   protocol.ServerInfo{Name: "llegal", Version: protocol.NewOptional(version.String())},
	}, nil
}

func (s *server) capabilities() protocol.ServerCapabilities {
	yes := protocol.Boolean(true)
	c := protocol.ServerCapabilities{
		PositionEncoding: protocol.PositionEncodingKindUTF16,
		TextDocumentSync: &protocol.TextDocumentSyncOptions{OpenClose: new(true), Save: yes, Change: new(protocol.TextDocumentSyncKindIncremental)},
		HoverProvider:    yes, DefinitionProvider: yes, ReferencesProvider: yes, DocumentHighlightProvider: yes,
		DocumentSymbolProvider: yes, WorkspaceSymbolProvider: yes, FoldingRangeProvider: yes, SelectionRangeProvider: yes,
		CallHierarchyProvider: yes, InlayHintProvider: yes, RenameProvider: yes, CodeActionProvider: yes,
		CodeLensProvider:       &protocol.CodeLensOptions{},
		CompletionProvider:     &protocol.CompletionOptions{TriggerCharacters: []string{"%", "@", "!", "#", "$"}},
		SignatureHelpProvider:  &protocol.SignatureHelpOptions{TriggerCharacters: []string{"(", ","}},
		ExecuteCommandProvider: protocol.ExecuteCommandOptions{Commands: s.commands()},
		Workspace: &protocol.WorkspaceOptions{
			WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{Supported: new(true), ChangeNotifications: yes},
		},
		SemanticTokensProvider: &protocol.SemanticTokensOptions{
			Legend: protocol.SemanticTokensLegend{TokenTypes: ide.TokenRoles(), TokenModifiers: ide.TokenModifiers()}, Full: yes, Range: yes,
		},
	}
	if s.can.utf8 {
		c.PositionEncoding = protocol.PositionEncodingKindUTF8
	}
	if s.can.pull {
		c.DiagnosticProvider = &protocol.DiagnosticOptions{Identifier: new("llegal")}
	}
	if s.can.prepareRename {
		c.RenameProvider = &protocol.RenameOptions{PrepareProvider: new(true)}
	}
	if s.can.actionLiterals {
		c.CodeActionProvider = &protocol.CodeActionOptions{
			CodeActionKinds: []protocol.CodeActionKind{kindOf[ide.QuickFix], kindOf[ide.Refactoring], kindOf[ide.FixAll]},
			ResolveProvider: new(true),
		}
	}
	return c
}

// Initialized asks for what cannot be asked inline, because the reply would wait behind this very message.
func (s *server) Initialized(context.Context, *protocol.InitializedParams) error {
	if s.can.configuration && !s.toldSettings {
		go s.pullSettings(s.settingsChanges.Load())
	}
	if s.can.watchFiles {
		go s.watchFiles()
	}
	s.index.Yield() // to the documents that are about to be opened
	s.startIndex.Do(func() { go s.survive("indexing", func() { s.index.Run(s.root) }) })
	// This goes to the client and not to the log, because VS Code marks all that is on standard error as an error.
	s.logToClient("llegal " + version.String() + " started")
	return nil
}

// exitWith ends the session when the client's process does, in case another process holds our input open.
func (s *server) exitWith(process int) {
	for isAlive(process) {
		select {
		case <-s.root.Done():
			return
		case <-time.After(time.Second):
		}
	}
	s.exit()
}
