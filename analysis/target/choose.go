package target

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

// A Source says where a choice of target came from.
type Source string

// The sources, in the order in which they are tried.
const (
	FromOverride  Source = "the --target flag or the editor setting"
	FromDirective Source = "a 'llegal: target' comment"
	FromRunLine   Source = "a RUN line"
	FromTriple    Source = "the target triple"
	FromFallback  Source = "llegal.toml"
	FromPass      Source = "a DXIL pass on a RUN line"
	FromNowhere   Source = "nothing names one"
)

// Options are what the user chose outside the buffer.
type Options struct {
	// Override outranks everything in the buffer, and Fallback is outranked by nearly everything.
	Override, Fallback string
	// Extensions are added to those that the buffer names.
	Extensions Extensions
	// Toolchain and FallbackToolchain rank as Override and Fallback do, each of their choices by itself.
	Toolchain, FallbackToolchain Toolchain
}

// A Choice is the targets of one module. There is always one, and RUN lines may give several.
type Choice struct {
	Targets []Target
	Source  Source
}

// Choose decides the targets of each of a file's modules.
func Choose(file *ir.File, options Options) []Choice {
	notes, modules := file.Notes(), file.Modules()
	var parts []string
	for _, m := range modules {
		if m.Title != "" && !m.Dump {
			parts = append(parts, m.Title)
		}
	}
	script := lit.ReadScript(notes)
	commands, directed := readCommands(script, parts), readDirectives(file, notes)
	choices, whole := make([]Choice, len(modules)), map[*ir.Module]Choice{}
	lastTriple := ""
	for i, m := range modules {
		if m.Parent != nil {
			continue
		}
		h := hints{options: options, triple: m.Triple(), xfail: script != nil && script.ExpectedToFail}
		if m.Dump && h.triple == "" {
			h.triple = lastTriple
		}
		lastTriple, h.commands = h.triple, commands[m.Title]
		if m.Dump {
			h.commands = commands[""]
		}
		shared, own := directed[nil], directed[m]
		h.directed, h.extensions = cmp.Or(own.triple, shared.triple), shared.extensions.With(own.extensions)
		h.toolchain = own.toolchain.Or(shared.toolchain)
		choices[i] = h.choose(m)
		if m.Dump {
			whole[m] = choices[i]
		}
	}
	for i, m := range modules { // a section that shows a part of a module is compiled as that module is
		if m.Parent != nil {
			choices[i] = whole[m.Parent]
		}
	}
	return choices
}

// hints is all that bears on one module's target.
type hints struct {
	options    Options
	directed   string
	extensions Extensions
	toolchain  Toolchain
	commands   []command
	triple     string
	xfail      bool
}

// directions are what "llegal:" comments say.
type directions struct {
	triple     string
	extensions Extensions
	toolchain  Toolchain
}

// maxExtensions bounds the bytes of extensions that comments can name.
const maxExtensions = 1 << 16

// readDirectives files them under their module. Those in a preamble or in a dump are for all, and are under nil.
func readDirectives(file *ir.File, notes []ir.Span) map[*ir.Module]directions {
	byModule := map[*ir.Module]directions{}
	for _, d := range directive.Parse(notes) {
		offset, _ := file.Offset(d.Span)
		_, owner := file.At(offset)
		if owner != nil && owner.Dump {
			owner = nil
		}
		found := byModule[owner]
		for i, arg := range d.Args {
			if d.Verb == directive.Target && i == 0 {
				found.triple = arg.Text()
			} else if d.Verb == directive.Extensions && len(found.extensions) < maxExtensions {
				found.extensions = found.extensions.With(Extensions(arg.Text()))
			} else if toolchain, err := directedToolchain(d.Verb, arg.Text()); err == nil {
				found.toolchain = found.toolchain.union(toolchain)
			}
		}
		byModule[owner] = found
	}
	return byModule
}

func directedToolchain(verb, value string) (Toolchain, error) {
	return ParseToolchain(directive.ToolchainChoice(verb, value))
}

func (h *hints) choose(m *ir.Module) Choice {
	var fromRunLines []Target
	var anyExtensions Extensions
	var anyToolchain, readers Toolchain // readers are the tools that name no triple and compile nothing
	usesPass, pastSPIRV, allFail := false, false, h.expectsFailure()
	for _, c := range h.commands {
		if c.triple == "" && c.toolchain.consumers == 0 {
			readers = readers.union(c.toolchain)
		}
	}
	for _, c := range h.commands {
		if t := Parse(c.tripleNamed(h.triple)); t.Family != Other {
			t.Extensions, t.Toolchain = c.extensions, c.toolchain.Or(readers)
			t.ExpectedToFail = c.mustFail || allFail
			fromRunLines = append(fromRunLines, t)
		}
		anyToolchain = anyToolchain.union(c.toolchain)
		if c.extensions != "" && !strings.HasPrefix(string(c.extensions), "-") || anyExtensions == "" {
			anyExtensions = anyExtensions.With(c.extensions)
		}
		usesPass, pastSPIRV = usesPass || c.dxilPass, pastSPIRV || c.tool == "igc_opt"
	}
	only := func(triple string, source Source) Choice {
		t := Parse(triple)
		t.Extensions, t.Toolchain = anyExtensions, anyToolchain
		t.ExpectedToFail = source != FromOverride && allFail
		if pastSPIRV && source != FromOverride && source != FromDirective {
			t.Family = IGC
		}
		return Choice{[]Target{t}, source}
	}
	var choice Choice
	switch {
	case h.options.Override != "":
		choice = only(h.options.Override, FromOverride)
	case h.directed != "":
		choice = only(h.directed, FromDirective)
	case len(fromRunLines) > 0:
		choice = Choice{fromRunLines, FromRunLine}
	case h.triple != "":
		choice = only(h.triple, FromTriple)
	case pastSPIRV:
		choice = only("", FromRunLine)
	case h.options.Fallback != "":
		choice = only(h.options.Fallback, FromFallback)
	case usesPass:
		choice = only("dxil-pc-shadermodel6.3-library", FromPass)
	default:
		choice = only("", FromNowhere)
	}
	return h.finish(choice, m)
}

// expectsFailure reports whether the test wants every command that judges the module to refuse it.
func (h *hints) expectsFailure() bool {
	judges := func(mustFail bool) bool {
		return slices.ContainsFunc(h.commands, func(c command) bool { return c.judges() && c.mustFail == mustFail })
	}
	return h.xfail || judges(true) && !judges(false)
}

// maxTargets bounds the work that RUN lines can ask for.
const maxTargets = 16

func (h *hints) finish(choice Choice, m *ir.Module) Choice {
	var distinct []Target
	fallback := h.options.FallbackToolchain.Or(producer(m))
	// What must compile goes first, so that a finding which several targets share is held against that one.
	slices.SortStableFunc(choice.Targets, func(a, b Target) int { return rank(a) - rank(b) })
	for _, t := range choice.Targets {
		if t.Family == Kernel && strings.HasPrefix(t.Arch, "spirv") && hasShaderEntry(m) {
			t.Family = Shader
		}
		t.Extensions = t.Extensions.With(h.options.Extensions, h.extensions)
		if !t.IsSPIRV() {
			t.Extensions = ""
		}
		same := slices.IndexFunc(distinct, func(other Target) bool { return other.Triple == t.Triple && other.Extensions == t.Extensions })
		if same >= 0 && distinct[same].ExpectedToFail == t.ExpectedToFail {
			distinct[same].Toolchain = distinct[same].Toolchain.union(t.Toolchain)
		} else if same < 0 && len(distinct) < maxTargets {
			distinct = append(distinct, t)
		}
	}
	for i, t := range distinct {
		distinct[i].Toolchain = h.options.Toolchain.Or(h.toolchain).Or(t.Toolchain).Or(fallback)
		distinct[i].others = h.otherReaders(distinct[i], choice.Source)
	}
	return Choice{distinct, choice.Source}
}

func rank(t Target) int {
	if t.ExpectedToFail {
		return 1
	}
	return 0
}

func hasShaderEntry(m *ir.Module) bool {
	const marker = `"hlsl.shader"`
	var groups []uint32
	for c := range m.HeaderChunks() {
		for _, group := range c.AttrGroups() {
			if group.Attrs().Has(marker) {
				groups = append(groups, group.ID)
			}
		}
	}
	isEntry := func(f *ir.Function) bool {
		for attr := range f.Attrs().All() {
			if id, isGroup := attr.Group(); isGroup && slices.Contains(groups, id) || attr.Name() == marker {
				return true
			}
		}
		return false
	}
	return slices.ContainsFunc(m.Chunks(), func(c *ir.Chunk) bool { // this runs on every keystroke
		return (len(groups) > 0 || c.MayHave(rare.StringAttribute)) && slices.ContainsFunc(c.Functions(), isEntry)
	})
}
