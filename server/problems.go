package server

import (
	"errors"
	"maps"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/workspace/config"
)

// A problem keeps a document from being checked as the user asked. A pop-up is soon gone, so each is also a diagnostic,
// and part of the answer to llegal/target, for as long as it lasts.
type problem struct {
	// Kind is "project", "settings" or "server".
	Kind    string `json:"kind"`
	Message string `json:"message"`
	// Location is the line of llegal.toml, for the kind "project".
	Location *protocol.Location `json:"location,omitempty"`
}

func (d *document) problems() (list []problem) {
	if d.isProse() {
		return nil
	}
	if m := d.mistake; m.message != "" {
		list = append(list, problem{"project", config.FileName + " is ignored: " + m.message, &protocol.Location{URI: m.uri, Range: wholeLine(m.line)}})
	}
	if message := d.server.settings.Load().problem; message != "" {
		list = append(list, problem{Kind: "settings", Message: printable.Line(message)})
	}
	if d.outOfSync {
		list = append(list, problem{Kind: "server", Message: "a change could not be read, so findings may be stale and no edit is offered; open the file again"})
	}
	if d.ruleCrashed {
		list = append(list, problem{Kind: "server", Message: ruleCrashed})
	}
	return list
}

const ruleCrashed = "a rule crashed, which is a bug in that rule, so its findings are missing; the log has the details"

func wholeLine(line uint32) protocol.Range {
	return protocol.Range{Start: protocol.Position{Line: line}, End: protocol.Position{Line: line + 1}}
}

// problemDiagnostic stands at the top of the document, since not every editor lists the diagnostics of closed files.
func (d *document) problemDiagnostic(p problem) protocol.Diagnostic {
	out := protocol.Diagnostic{Severity: protocol.DiagnosticSeverityWarning, Source: protocol.NewOptional("llegal"), Message: protocol.String(p.Message)}
	if p.Location != nil && d.server.can.related {
		out.RelatedInformation = []protocol.DiagnosticRelatedInformation{{Location: *p.Location, Message: "the mistake is here"}}
	}
	return out
}

// A mistake is what is wrong with an llegal.toml. The zero mistake is none.
type mistake struct {
	uri     uri.URI
	line    uint32
	message string
}

// noteMistake takes the outcome of loading the document's llegal.toml.
func (d *document) noteMistake(err error) {
	var now mistake
	if wrong, ok := errors.AsType[*config.Error](err); ok {
		now = mistake{d.uriOf(wrong.Path), uint32(max(0, wrong.Line-1)), printable.Line(wrong.Err.Error())}
	}
	before := d.mistake
	if now == before {
		return
	}
	d.mistake = now
	d.server.publishMistake(d, now)
	if err != nil {
		d.server.tell(protocol.MessageTypeError, err.Error())
	}
	if before != (mistake{}) {
		d.server.reconfigure() // other documents hold the old one, and not every client watches the file
	}
}

// publishMistake keeps a diagnostic on an llegal.toml while an open document is affected by it. It is pushed to every
// client, because none pulls the diagnostics of a file that is not IR.
func (s *server) publishMistake(d *document, now mistake) {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	before := s.mistakes[d]
	delete(s.mistakes, d)
	publish := func(name uri.URI, list ...protocol.Diagnostic) {
		s.logFailure("publishing diagnostics", s.client.PublishDiagnostics(s.root, &protocol.PublishDiagnosticsParams{URI: name, Diagnostics: list}))
	}
	if now != (mistake{}) {
		s.mistakes[d] = now
		publish(now.uri, protocol.Diagnostic{
			Range: wholeLine(now.line), Severity: protocol.DiagnosticSeverityError, Source: protocol.NewOptional("llegal"), Message: protocol.String(now.message),
		})
	}
	stillWrong := slices.ContainsFunc(slices.Collect(maps.Values(s.mistakes)), func(m mistake) bool { return m.uri == before.uri })
	if before != (mistake{}) && !stillWrong {
		publish(before.uri)
	}
}
