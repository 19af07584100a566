package difftest

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/testkit/difftest/generate"
	"github.com/llegal/llegal/ir"
)

// Shrink finds a small module on which a fix of the rule still goes wrong, and that version of it. It drops parts of
// the program, shortens those that are left, and then deletes lines. No step can add undefined behaviour.
func (t Tester) Shrink(program generate.Program, rule string) (string, Version) {
	t.Rule = rule
	var failed Version
	firstFailing := func(texts []string) int {
		subjects := make([]Subject, len(texts))
		for i, text := range texts {
			subjects[i] = Subject{text, program.Layout()}
		}
		for i, outcome := range t.Compare(subjects) {
			if n := slices.IndexFunc(outcome.Versions, func(v Version) bool { return v.Err != nil }); n >= 0 {
				failed = outcome.Versions[n]
				return i
			}
		}
		return -1
	}
	firstFailing([]string{program.Text()})
	for {
		smaller := smallerPrograms(program)
		texts := make([]string, len(smaller))
		for i, p := range smaller {
			texts[i] = p.Text()
		}
		i := firstFailing(texts)
		if i < 0 {
			break
		}
		program = smaller[i]
	}
	for text := program.Text(); ; {
		smaller := smallerTexts(text)
		i := firstFailing(smaller)
		if i < 0 {
			return text, failed
		}
		text = smaller[i]
	}
}

func smallerPrograms(p generate.Program) (smaller []generate.Program) {
	with := func(parts []generate.Part) {
		q := p
		q.Parts = parts
		smaller = append(smaller, q)
	}
	for i := 0; i < len(p.Parts) && len(p.Parts) > 1; i++ {
		with(slices.Delete(slices.Clone(p.Parts), i, i+1))
	}
	for i, part := range p.Parts {
		for steps := 2; steps < part.Steps; steps++ {
			parts := slices.Clone(p.Parts)
			parts[i].Steps = steps
			with(parts)
		}
	}
	return smaller
}

// smallerTexts lists the text without each line that can go, after the text without all that is unused.
func smallerTexts(text string) (smaller []string) {
	module := ir.NewText(text)
	file := ir.Parse(module, nil)
	var unused, singly []ir.Edit
	remove := func(span ir.Span) ir.Edit {
		start, _ := file.Offset(span)
		end := start + len(span.Text())
		return ir.Edit{Start: strings.LastIndexByte(text[:start], '\n') + 1, End: end + strings.IndexByte(text[end:], '\n') + 1}
	}
	m := file.Modules()[0]
	for g := range m.Globals() {
		if g.Name != "run" && len(m.GlobalUses(g.Name)) == 0 {
			unused = append(unused, remove(g.Span))
		} else if f := m.Function(g.Name); f != nil {
			filled := allocasAreFilled(f)
			for in := range f.Instrs() {
				if in.Local().Valid() && in.Local().NumUses() == 0 {
					unused = append(unused, remove(in.Span()))
				} else if isOptionalCall(in) || in.Op() == ir.Store && filled {
					singly = append(singly, remove(in.Span()))
				}
			}
		}
	}
	if len(unused) > 0 {
		smaller = append(smaller, module.Apply(unused...).String())
	}
	for _, edit := range slices.Concat(singly, unused) {
		smaller = append(smaller, module.Apply(edit).String())
	}
	return smaller
}

// allocasAreFilled reports whether no load relies on a store for a defined value.
func allocasAreFilled(f *ir.Function) bool {
	for alloca := range f.Instrs(ir.Alloca) {
		if !slices.ContainsFunc(slices.Collect(alloca.Uses()), func(use ir.Operand) bool { return strings.HasPrefix(use.User().CalleeName(), "fill.") }) {
			return false
		}
	}
	return true
}

// isOptionalCall reports whether in is a call without a result that no load relies on for a defined value.
func isOptionalCall(in ir.Instr) bool {
	callee := in.CalleeName()
	return in.Op() == ir.Call && in.Type() == ir.Void && !strings.HasPrefix(callee, "fill.") && !strings.HasPrefix(callee, "llvm.lifetime.")
}
