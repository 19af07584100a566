package target

import (
	"cmp"
	"slices"
	"strings"
)

// otherReaders is how a module's RUN lines read it, besides as one target does. Each way may give it another layout.
type otherReaders struct {
	triples  string // between blanks
	layouts  string // between blanks
	releases set
}

// unknownTriple stands for a reader whose layout cannot be told.
const unknownTriple = "unknown"

func (h *hints) otherReaders(t Target, source Source) (others otherReaders) {
	if source == FromOverride || source == FromDirective {
		return others
	}
	var triples, layouts []string
	unknown := false
	for _, c := range h.commands {
		triple := c.tripleRead(h.triple)
		if triple != "" && triple != t.Triple && !slices.Contains(triples, triple) {
			triples = append(triples, triple)
		}
		if c.layout != "" && !slices.Contains(layouts, c.layout) {
			layouts = append(layouts, c.layout)
		}
		others.releases |= c.toolchain.releases &^ t.Toolchain.releases
		forHost := triple == "" && c.compiles() && (source == FromRunLine || source == FromNowhere)
		unknown = unknown || forHost || c.changesABI
	}
	if unknown || len(triples) > maxTargets || len(layouts) > maxTargets {
		triples = append(triples[:min(len(triples), maxTargets)], unknownTriple)
	}
	if h.options.Toolchain.Or(h.toolchain).releases != 0 {
		others.releases = 0
	}
	others.triples = strings.Join(triples, " ")
	others.layouts = strings.Join(layouts[:min(len(layouts), maxTargets)], " ")
	return others
}

func (c command) compiles() bool { return c.tool == string(LLC) || c.tool == "lli" }

// tripleRead is the triple from which a command takes its layout, or "".
func (c command) tripleRead(stated string) string {
	triple := cmp.Or(c.triple, c.clangTriple)
	if c.tool == "opt" || c.compiles() {
		triple = cmp.Or(triple, stated)
	}
	if c.arch == "" || triple == "" {
		return triple
	}
	arch, _, _ := strings.Cut(triple, "-")
	return strings.ReplaceAll(c.arch, "-", "_") + triple[len(arch):] // the back end x86-64 is the architecture x86_64
}
