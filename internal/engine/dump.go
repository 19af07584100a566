package engine

import (
	"regexp"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

var numberedName = regexp.MustCompile(`([%!#]|line )\d+`)

// markFirstPass says of each finding in a pass dump where it first appears. Passes renumber values, so findings count
// as the same if they agree in rule, function and message apart from such numbers, and in rank among their like.
func markFirstPass(findings []Finding, modules []*ir.Module) {
	type identity struct{ rule, function, message string }
	firstSeen := map[identity][]string{}
	start := slices.IndexFunc(modules, func(m *ir.Module) bool { return m.Dump })
	var inSection map[identity]int
	for i := range findings {
		f := &findings[i]
		if f.module == nil || !f.module.Dump {
			continue
		} else if i == 0 || findings[i-1].module != f.module {
			inSection = map[identity]int{}
		}
		id := identity{rule: f.Rule.ID, message: numberedName.ReplaceAllString(f.Message, "$1")}
		if g := f.Span.Chunk.GlobalAt(f.Span.Start); g != nil {
			id.function = g.Name
		} else {
			_, id.function, _ = strings.Cut(f.module.Title, " in function ") // a loop's dump has no define
		}
		rank := inSection[id]
		inSection[id]++
		f.Repeat = rank < len(firstSeen[id])
		if !f.Repeat {
			origin := "first appears " + passOf(f.module.Title)
			if f.module == modules[start] { // no pass can be blamed for it
				origin = "already there " + passOf(f.module.Title) + ", where the dump starts"
			}
			firstSeen[id] = append(firstSeen[id], origin)
		}
		f.remark += " (" + firstSeen[id][rank] + ")"
	}
}

// passOf shortens a banner such as "IR Dump After GVNPass on main" to "after GVNPass".
func passOf(banner string) string {
	rest := strings.TrimPrefix(banner, "IR Dump ")
	if rest == "At Start" {
		return "in the input"
	}
	when, pass, _ := strings.Cut(rest, " ")
	if i := strings.Index(pass, " on "); i >= 0 {
		pass = pass[:i]
	}
	return strings.ToLower(when) + " " + pass
}
