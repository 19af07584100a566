package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/internal/workspace/config"
)

// settings are the editor's, as documented in docs/configuration.md.
type settings struct {
	Target          string            `json:"target"`
	SPIRVExtensions []string          `json:"spirvExtensions"`
	Rules           map[string]string `json:"rules"`
	InlayHints      ide.HintKinds     `json:"inlayHints"`
	Tools           toolchain.Tools   `json:"tools"`
	ConfirmOnSave   bool              `json:"confirmOnSave"`
	LLVMScripts     string            `json:"llvmScripts"`
	config.Toolchain

	config  engine.Config
	problem string // with the settings that were last sent
}

var settingNames = []string{"target", "spirvExtensions", "llvm", "optLevel", "consumer", "rules", "inlayHints", "tools", "confirmOnSave", "llvmScripts"}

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

// applySettings takes the section "llegal", whether or not it is wrapped in an object. Bad ones change nothing, and
// are a problem until better ones come.
func (s *server) applySettings(raw []byte) {
	section := sectionIn(raw)
	if section == nil {
		return
	}
	next, err := s.readSettings(section)
	if err != nil {
		next = new(*s.settings.Load())
		next.problem = "the settings are ignored: " + err.Error()
	}
	s.settings.Store(next)
	if next.problem != "" {
		s.tell(protocol.MessageTypeError, next.problem)
	}
}

func (s *server) readSettings(section []byte) (*settings, error) {
	next := defaultSettings()
	err := json.Unmarshal(section, next)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("llegal.%s cannot be of type %s", wrong.Field, wrong.Value)
	}
	triple, extensions := strings.TrimSpace(next.Target), target.Extensions(strings.Join(next.SPIRVExtensions, ","))
	chosen, toolchainErr := next.Parse()
	levels, levelsErr := config.Levels(next.Rules, s.rules)
	next.config = engine.Config{Target: target.Options{Override: triple, Extensions: extensions, Toolchain: chosen}, Levels: levels}
	next.problem = misspeltSetting(section)
	return next, cmp.Or(err, target.Validate(triple), extensions.Validate(), toolchainErr, levelsErr, next.Tools.Validate())
}

// misspeltSetting lets other unknown names pass, because a client keeps settings of its own in the section.
func misspeltSetting(section []byte) string {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(section, &fields) // what is no object has no settings
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		known := slices.ContainsFunc(slices.Concat(settingNames, optionNames), func(known string) bool { return strings.EqualFold(known, name) })
		if nearest := suggest.Nearest(name, slices.Values(settingNames)); !known && nearest != "" {
			return fmt.Sprintf("the setting llegal.%s is ignored; did you mean llegal.%s?", name, nearest)
		}
	}
	return ""
}

func (s *server) DidChangeConfiguration(_ context.Context, params *protocol.DidChangeConfigurationParams) error {
	change := s.settingsChanges.Add(1)
	if sectionIn(params.Settings) != nil {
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
	s.logFailure("asking for the settings", err)
	if len(sections) > 0 && s.settingsChanges.Load() == change {
		section := []byte(sections[0])
		if !s.toldSettings { // so an empty answer means the defaults
			section = fmt.Appendf(nil, `{"llegal":%s}`, section)
		}
		s.applySettings(section)
		s.reconfigure()
	}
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
	s.refreshDiagnostics()
	if s.can.refreshHints {
		go func() { s.logFailure("refreshing inlay hints", s.client.InlayHintRefresh(s.root)) }()
	}
}

func (s *server) refreshDiagnostics() {
	if s.can.pull && s.can.refreshDiagnostics {
		go func() { s.logFailure("refreshing diagnostics", s.client.DiagnosticRefresh(s.root)) }()
	}
}

// tools are those of the settings. A bare name is left for PATH.
func (s *server) tools() toolchain.Tools {
	tools := toolchain.Tools{}
	for name, given := range s.settings.Load().Tools {
		if given != "" && filepath.Base(given) != given {
			given = s.inWorkspace(given)
		}
		tools[name] = given
	}
	return tools
}

// inWorkspace starts a setting's relative path at the first folder, since clients start us in any folder.
func (s *server) inWorkspace(path string) string {
	if path == "" || filepath.IsAbs(path) || s.firstFolder() == "" {
		return path
	}
	return filepath.Join(s.firstFolder(), path)
}

// configure combines llegal.toml, the settings and the picked target. A broken llegal.toml is reported and left out.
func (d *document) configure() {
	chosen := d.server.settings.Load().config
	chosen.Rules = d.server.rules
	chosen.Target.Override = cmp.Or(d.picked.triple, chosen.Target.Override)
	chosen.Target.Toolchain = d.picked.toolchain.Or(chosen.Target.Toolchain)
	project, err := d.project()
	d.noteMistake(err)
	chosen = project.Under(chosen)
	if chosen.Target != d.config.Target {
		d.refusals = nil
	}
	d.config = chosen
	d.Configure(chosen)
}

// project takes a buffer that is no file for a new one in the first folder of the workspace.
func (d *document) project() (config.Project, error) {
	switch folder := d.server.firstFolder(); {
	case d.isProse():
	case d.path != "":
		return d.server.configs.For(d.path)
	case folder != "":
		return d.server.configs.For(filepath.Join(folder, "untitled.ll"))
	}
	return config.Project{}, nil
}
