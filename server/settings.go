package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/config"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
)

// settings are the editor's, as documented in docs/configuration.md.
type settings struct {
	Target          string            `json:"target"`
	SPIRVExtensions []string          `json:"spirvExtensions"`
	Rules           map[string]string `json:"rules"`
	InlayHints      ide.HintKinds     `json:"inlayHints"`

	config engine.Config
}

func defaultSettings() *settings { return &settings{InlayHints: ide.AllHints()} }

// applySettings takes the section "llegal", whether or not it is wrapped in an object. Bad ones change nothing.
func (s *server) applySettings(raw []byte) {
	var wrapper struct{ Llegal json.RawMessage }
	if json.Unmarshal(raw, &wrapper) != nil { // nothing, or Neovim's [] for an empty table
		return
	} else if wrapper.Llegal != nil {
		raw = wrapper.Llegal
	}
	next := defaultSettings()
	err := json.Unmarshal(raw, next)
	extensions := target.Extensions(strings.Join(next.SPIRVExtensions, ","))
	levels, levelsErr := config.Levels(next.Rules)
	if err = errors.Join(err, extensions.Validate(), levelsErr); err != nil {
		s.tell(protocol.MessageTypeError, "the settings are ignored: "+err.Error())
		return
	}
	next.config = engine.Config{Target: target.Options{Override: strings.TrimSpace(next.Target), Extensions: extensions}, Levels: levels}
	s.settings.Store(next)
}

func (s *server) DidChangeConfiguration(_ context.Context, params *protocol.DidChangeConfigurationParams) error {
	if pushed := strings.TrimSpace(string(params.Settings)); pushed != "" && pushed != "null" && pushed != "{}" || !s.can.configuration {
		s.applySettings(params.Settings)
		s.reconfigure()
		return nil
	}
	go func() {
		sections, err := s.client.Configuration(s.root, &protocol.ConfigurationParams{Items: []protocol.ConfigurationItem{{Section: new("llegal")}}})
		if s.logFailure("asking for the settings", err); len(sections) > 0 {
			s.applySettings(sections[0])
			s.reconfigure()
		}
	}()
	return nil
}

func (s *server) DidChangeWatchedFiles(context.Context, *protocol.DidChangeWatchedFilesParams) error {
	s.reconfigure()
	return nil
}

// openDocuments lists the documents in order of name.
func (s *server) openDocuments() []*document {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Values(s.documents), func(a, b *document) int { return cmp.Compare(a.uri, b.uri) })
}

func (s *server) reconfigure() {
	for _, d := range s.openDocuments() {
		d.enqueue(func() {
			d.configure()
			d.unpublished = true
		})
	}
	s.refreshClient()
}

// refreshClient makes the client ask again for what it pulls.
func (s *server) refreshClient() {
	if s.can.pull && s.can.refreshDiagnostics {
		go func() { s.logFailure("refreshing diagnostics", s.client.DiagnosticRefresh(s.root)) }()
	}
	if s.can.refreshHints {
		go func() { s.logFailure("refreshing inlay hints", s.client.InlayHintRefresh(s.root)) }()
	}
}

// configure combines llegal.toml, the settings and the picked target. A broken llegal.toml is reported and left out.
func (d *document) configure() {
	chosen := d.server.settings.Load().config
	chosen.Target.Override = cmp.Or(d.picked, chosen.Target.Override)
	if d.uri.IsFile() {
		project, err := d.server.configs.For(d.uri.FsPath())
		if err != nil {
			d.server.tell(protocol.MessageTypeError, err.Error())
		}
		chosen = project.Under(chosen)
	}
	d.Configure(chosen)
}
