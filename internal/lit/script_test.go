package lit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

func parse(text string) *ir.File { return ir.Parse(ir.NewText(text), nil) }

// spell writes a script with a line for each pipeline, and brackets around each argument.
func spell(s *lit.Script) string {
	if s == nil {
		return "no test"
	}
	var lines []string
	for _, pipeline := range s.Pipelines {
		var stages []string
		for _, c := range pipeline {
			text := map[bool]string{true: "!"}[c.Negated] + c.Tool()
			for _, arg := range c.Args {
				text += "[" + arg.Text + "]"
			}
			if c.Stdin+c.Stdout != "" {
				text += "<" + c.Stdin + ">" + c.Stdout
			}
			stages = append(stages, text)
		}
		lines = append(lines, strings.Join(stages, " | "))
	}
	if s.Incomplete {
		lines = append(lines, "...")
	}
	return strings.Join(lines, "\n")
}

var scripts = map[string]string{
	"; a RUN line is elsewhere": "no test",
	"; REQUIRES: RUN: a":        "no test",
	"; RUN: a\r\n; END. not yet\r\n; NORUN: b\r\n; END.\r\n; RUN: c":                                                    "a\nb",
	"; RUN: a -x\\\n; prose\n; RUN:y \\ \n; RUN: z":                                                                     "a[-xy][z]",
	`; RUN: a 'b | c' "d \" \e"f g\ h #i`:                                                                               `a[b | c][d " \ef][g h][#i]`,
	"; RUN: a -passes=loop(licm),x<%s 2>&1 >%t | b 2> c":                                                                "a[-passes=loop(licm),x]<%s>%t | b",
	"; RUN: env A=1 not --crash %b && (c; d) | e || not not f":                                                          "!b\nc | d | e\nf",
	"; RUN: a %/s %{s:real} %S/%{s:basename} %/t %%/s %(line+1)":                                                        "a[%s][%s][%s][%t][%%/s][0]",
	"; DEFINE: %{x} = 1\n; DEFINE: %{run} = a \\\n; DEFINE:%{x}\n; RUN: %{run}\n; REDEFINE: %{x} =\n; RUN: %{run} %{y}": "a[1]\na[%{y}]",
	"; RUN: a %if x %{ b %if y %{c%} %} %else %{d%} e":                                                                  "a[b][c][e]\na[d][e]\na[b][e]",
	"; RUN: a %if x %{b%} %if !x %{c%}":                                                                                 "a[b]\na[c]",
	"; RUN: %if x %{ a | b %}":                                                                                          "a | b",
	"; RUN: a %if x %{ b\n; RUN: c":                                                                                     "c\n...",
	"; RUN: a 'b\n; RUN: c":                                                                                             "c\n...",
	"; DEFINE: %{x} = %{x}\n; RUN: a %{x}\n; RUN: b":                                                                    "b\n...",
}

func TestReadScript(t *testing.T) {
	for text, wanted := range scripts {
		if got := spell(lit.ReadScript(parse(text).Notes())); got != wanted {
			t.Errorf("%q gives\n%s\nand not\n%s", text, got, wanted)
		}
	}
}

func TestGrowthIsBounded(t *testing.T) {
	doubling := "; DEFINE: %{a0} =\n"
	for i := range 80 {
		doubling += fmt.Sprintf("; DEFINE: %%{a%d} = %%{a%d}%%{a%[2]d}\n", i+1, i)
	}
	var conditions strings.Builder
	for i := range 100 {
		fmt.Fprintf(&conditions, " %%if f%d %%{%[1]d%%}", i)
	}
	for name, text := range map[string]string{
		"doubling": doubling + "; RUN: a %{a80}", "conditions": "; RUN: a" + conditions.String(), "lines": strings.Repeat("; RUN: a\n", 20000),
		"nesting": "; RUN: " + strings.Repeat("%if a %{", 5000),
	} {
		if s := lit.ReadScript(parse(text).Notes()); !s.Incomplete || len(s.Pipelines) > 10000 {
			t.Errorf("%s gives %d pipelines", name, len(s.Pipelines))
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range scripts {
		f.Add(text)
	}
	f.Add(described)
	f.Fuzz(func(t *testing.T, text string) {
		file := parse(text)
		test := lit.Read(file, nil)
		if test == nil {
			return
		}
		for _, c := range test.Checkers {
			for _, name := range append(c.Prefixes, c.Defined...) {
				if name.Span.Valid() && name.Span.Text() != name.Text {
					t.Errorf("%q is placed at %q", name.Text, name.Span.Text())
				}
			}
		}
		for _, use := range test.Unbound() {
			if len(test.Webs(use.Text())) == 0 {
				t.Errorf("%s is in no web", use.Text())
			}
		}
		for _, module := range file.Modules() {
			for _, change := range test.Follow(lit.Renaming{Module: module, Sigil: '@', From: "f", To: "g"}) {
				if !strings.Contains(change.Span.Text(), "f") {
					t.Errorf("%q is taken for @f", change.Span.Text())
				}
			}
		}
	})
}
