package annotation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

// fields annotates each field once. Equal nodes are one node in LLVM, so a field may have several roles: the hover
// lists them all, and the label as many as differ.
func (a *annotator) fields() {
	var order []ir.Span
	roles := map[ir.Span][]dxilmodule.Field{}
	for _, field := range a.module.Fields {
		if !a.wants(field.Span) || slices.Contains(roles[field.Span], field) {
			continue
		} else if roles[field.Span] == nil {
			order = append(order, field.Span)
		}
		roles[field.Span] = append(roles[field.Span], field)
	}
	for _, span := range order {
		var names, meanings, about, values []string
		for _, role := range roles[span] {
			about = appendNew(about, fmt.Sprintf("**%s** of the %s", role.Name, role.Owner))
			if role.Meaning != "" {
				values = appendNew(values, printable.Code(role.Meaning))
			}
			if !role.Plain {
				names, meanings = appendNew(names, role.Name), appendNew(meanings, role.Meaning)
			}
		}
		a.add(span, Field, strings.Join(names, "/"), strings.Join(about, "\n\n"))
		if values != nil {
			a.add(span, Value, strings.Join(meanings, "/"), strings.Join(values, " or "))
		}
	}
}

func appendNew(list []string, text string) []string {
	if text == "" || slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}
