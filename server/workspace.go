package server

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/workspace/config"
	"github.com/llegal/llegal/internal/workspace/index"
)

const (
	maxIndexedSymbols = 500
	// indexPatience is how long a search waits for files that are still being read, before it answers without them.
	indexPatience = time.Second
)

// foldersOf keeps the folders that are on disk.
func foldersOf(list []protocol.WorkspaceFolder) (paths []string) {
	for _, folder := range list {
		if path := pathOf(asSent(folder.URI)); filepath.IsAbs(path) {
			paths = append(paths, filepath.Clean(path))
		}
	}
	return paths
}

func (s *server) setFolders(paths []string) {
	s.folders.Store(&paths)
	s.index.SetFolders(paths)
}

// firstFolder is empty if the client opened none.
func (s *server) firstFolder() string {
	if folders := orZero(s.folders.Load()); len(folders) > 0 {
		return folders[0]
	}
	return ""
}

func (s *server) DidChangeWorkspaceFolders(_ context.Context, params *protocol.DidChangeWorkspaceFoldersParams) error {
	removed := foldersOf(params.Event.Removed)
	kept := slices.DeleteFunc(slices.Clone(orZero(s.folders.Load())), func(path string) bool { return slices.Contains(removed, path) })
	s.setFolders(append(kept, foldersOf(params.Event.Added)...))
	s.reconfigure()
	return nil
}

func (s *server) watchFiles() {
	s.logFailure("watching files", s.client.RegisterCapability(s.root, &protocol.RegistrationParams{Registrations: []protocol.Registration{{
		ID: "llegal", Method: protocol.MethodWorkspaceDidChangeWatchedFiles,
		RegisterOptions: protocol.LSPAny(`{"watchers":[{"globPattern":"**/` + config.FileName + `"},{"globPattern":"**/*.ll"}]}`),
	}}}))
}

func (s *server) DidChangeWatchedFiles(_ context.Context, params *protocol.DidChangeWatchedFilesParams) error {
	projectChanged := len(params.Changes) == 0
	for _, change := range params.Changes {
		path := pathOf(asSent(change.URI))
		projectChanged = projectChanged || filepath.Base(path) == config.FileName
		s.index.Changed(path)
	}
	if projectChanged {
		s.index.Rescan()
		s.reconfigure()
	}
	return nil
}

// isExcluded ignores a broken llegal.toml, as an open document does.
func (s *server) isExcluded(path string) bool {
	project, _ := s.configs.For(path)
	return project.Excluded
}

// Symbols searches the open documents, and then the other files of the workspace.
func (s *server) Symbols(ctx context.Context, params *protocol.WorkspaceSymbolParams) (protocol.WorkspaceSymbolResult, error) {
	open := map[string]bool{}
	answers := mapped(s.openDocuments(), func(d *document) <-chan reply[protocol.SymbolInformationSlice] {
		open[filepath.Clean(d.path)] = true
		return submit(ctx, d, func(d *document) (protocol.SymbolInformationSlice, error) {
			return d.symbolList(d.mapper(), d.view().Search(params.Query), ""), nil
		})
	})
	release(ctx)
	var all protocol.SymbolInformationSlice
	for _, done := range answers {
		found, err := await(ctx, done)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	patience, giveUp := context.WithTimeout(ctx, indexPatience)
	defer giveUp()
	s.index.Settle(patience)
	if s.index.Full() {
		s.tell(protocol.MessageTypeWarning, fmt.Sprintf("workspace symbols leave out some files, because their names take more than %d MB; exclude folders in %s", index.Budget>>20, config.FileName))
	}
	indexed, err := s.index.Search(ctx, params.Query, maxIndexedSymbols, func(path string) bool { return open[path] })
	return append(all, mapped(indexed, s.indexedSymbol)...), err
}

func (s *server) indexedSymbol(symbol index.Symbol) protocol.SymbolInformation {
	columns, line := symbol.UTF16, uint32(symbol.Line)
	if s.can.utf8 {
		columns = symbol.Bytes
	}
	return protocol.SymbolInformation{
		BaseSymbolInformation: protocol.BaseSymbolInformation{Name: printable.Line(symbol.Name), Kind: symbolKinds[symbol.Kind]},
		Location: protocol.Location{URI: uri.File(symbol.Path), Range: protocol.Range{
			Start: protocol.Position{Line: line, Character: uint32(columns.Start)}, End: protocol.Position{Line: line, Character: uint32(columns.End)},
		}},
	}
}
