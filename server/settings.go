package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/internal/workspace/config"
)

// settings are the editor's, as documented in docs/configuration.md.
type settings struct {
	Target          string            `json:"target"`
	SPIRVExtensions []string          `json:"spirvExtensions"`
	Rules           map[string]string `json:"rules"`
	InlayHints      ide.HintKinds     `json:"inlayHints"`

	config engine.Config
}

var settingNames = []string{"target", "spirvExtensions", "rules", "inlayHints"}

func defaultSettings() *settings { return &settings{InlayHints: ide.AllHints()} }

// sectionIn is nil if there is nothing of llegal's: clients also send null, {} and the settings of other servers, and
// none of those may undo the initialization options.
func sectionIn(raw []byte) []byte {
	var fields map[string]json.RawMessage
	if json.Unmarshal(raw, &fields) != nil {
		return nil
	}
	wrapped, isWrapped := fields["llegal"]
	if isWrapped {
		fields = nil
		_ = json.Unmarshal(wrapped, &fields) // what is no object has no settings
	} else if !slices.ContainsFunc(settingNames, func(name string) bool { return fields[name] != nil }) {
		return nil
	}
	maps.DeleteFunc(fields, func(_ string, value json.RawMessage) bool { return string(value) == "[]" }) // also Lua's empty table
	section, _ := json.Marshal(fields)                                                                   // it was JSON a moment ago
	return section
}

// applySettings takes the section "llegal", whether or not it is wrapped in an object. Bad ones change nothing.
func (s *server) applySettings(raw []byte) {
	section := sectionIn(raw)
	if section == nil {
		return
	}
	next := defaultSettings()
	err := json.Unmarshal(section, next)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("llegal.%s cannot be of type %s", wrong.Field, wrong.Value)
	}
	next.Target = strings.TrimSpace(next.Target)
	extensions := target.Extensions(strings.Join(next.SPIRVExtensions, ","))
	levels, levelsErr := config.Levels(next.Rules, s.rules)
	if err = errors.Join(err, target.Validate(next.Target), extensions.Validate(), levelsErr); err != nil {
		s.tell(protocol.MessageTypeError, "the settings are ignored: "+err.Error())
		return
	}
	next.config = engine.Config{Target: target.Options{Override: next.Target, Extensions: extensions}, Levels: levels}
	s.settings.Store(next)
}

func (s *server) DidChangeConfiguration(_ context.Context, params *protocol.DidChangeConfigurationParams) error {
	if change := s.settingsChanges.Add(1); sectionIn(params.Settings) != nil {
		s.applySettings(params.Settings)
		s.reconfigure()
	} else if s.can.configuration {
		go s.pullSettings(change)
	}
	return nil
}

// pullSettings asks for the section, and drops an answer that a later change has overtaken.
func (s *server) pullSettings(change int64) {
	sections, err := s.client.Configuration(s.root, &protocol.ConfigurationParams{Items: []protocol.ConfigurationItem{{Section: new("llegal")}}})
	if s.logFailure("asking for the settings", err); len(sections) > 0 && s.settingsChanges.Load() == change {
		section := []byte(sections[0])
		if !s.toldSettings { // so an empty answer means the defaults
			section = fmt.Appendf(nil, `{"llegal":%s}`, section)
		}
		s.applySettings(section)
		s.reconfigure()
	}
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
	chosen.Rules = d.server.rules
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
