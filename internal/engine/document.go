// Package engine is llegal without its surfaces: a [Document] that can be edited, checked and fixed. The command line,
// the server and the tests all go through it. It does no I/O.
package engine

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

// A Document is one buffer with its cached analyses. Its methods must not run at the same time.
type Document struct {
	config Config
	levels map[*analysis.Analyzer]Level
	rules  []*analysis.Analyzer

	markdown bool
	text     *ir.Text
	file     *ir.File // the last parse, which may be of an older text
	choices  []target.Choice
	caches   map[cacheKey]*analysis.Cache
	result   *Result
	test     *lit.Test // the last that was read, which may be of an older text
	trials   trials

	sections            []section // of the last check of a dump
	probes, staleProbes map[probeKey]map[string]bool
}

type cacheKey struct {
	module int
	target target.Target
}

// Open makes a document. Nothing is parsed until it is needed.
func Open(text string, config Config) *Document {
	d := &Document{text: ir.NewText(text)}
	d.configure(config)
	return d
}

// Configure changes the configuration, which drops the cached analyses.
func (d *Document) Configure(config Config) {
	if !config.Equal(d.config) {
		d.configure(config)
	}
}

func (d *Document) configure(config Config) {
	d.config, d.levels, d.caches, d.choices, d.result = config, config.levels(), map[cacheKey]*analysis.Cache{}, nil, nil
	d.trials, d.sections, d.probes, d.staleProbes = trials{}, nil, nil, nil
	// Verification runs even when it is not shown, because the other rules and the fixes rely on it.
	d.rules = slices.DeleteFunc(config.Rules.All(), func(rule *analysis.Analyzer) bool { return d.levels[rule].Off && !rule.Verifies() })
}

// Rules are all that the program has, whether or not they are turned on.
func (d *Document) Rules() RuleSet { return d.config.Rules }

// Text is the current text.
func (d *Document) Text() *ir.Text { return d.text }

// SetText replaces the text. What it shares with the current one, through [ir.Text.Apply], is not analysed again.
func (d *Document) SetText(text *ir.Text) {
	if text != d.text {
		d.text, d.choices, d.result = text, nil, nil
	}
}

// Edit applies edits, which must be in order and must not overlap.
func (d *Document) Edit(edits ...ir.Edit) { d.SetText(d.text.Apply(edits...)) }

// File is the parse of the current text.
func (d *Document) File() *ir.File {
	switch {
	case d.file != nil && d.file.Text() == d.text:
	case d.markdown:
		d.file = parseMarkdown(d.text, d.file)
	default:
		d.file = ir.Parse(d.text, d.file)
	}
	return d.file
}

// Targets are the targets of each of the file's modules.
func (d *Document) Targets() []target.Choice {
	switch {
	case d.choices != nil:
	case d.markdown:
		for _, inset := range d.File().Insets() {
			d.choices = append(d.choices, target.Choose(inset.File, d.config.Target)...)
		}
	default:
		d.choices = target.Choose(d.File(), d.config.Target)
	}
	return d.choices
}

// Pass gives access to facts about a module of the current file, for its first target.
func (d *Document) Pass(module *ir.Module) *analysis.Pass {
	i := d.File().Index(module)
	return d.cache(cacheKey{i, d.Targets()[i].Targets[0]}).Pass(module)
}

func (d *Document) cache(key cacheKey) *analysis.Cache {
	if d.caches[key] == nil {
		d.caches[key] = analysis.NewCache(d.rules, key.target)
	}
	return d.caches[key]
}
