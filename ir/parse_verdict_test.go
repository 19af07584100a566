package ir_test

import (
	"os"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

// A verdict is a small module, and a part of the message that it gets, or "" if it is valid.
type verdict struct{ text, message string }

func verdicts(t *testing.T) (list []verdict) {
	table, err := os.ReadFile("testdata/verdicts.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		text, message, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " => ")
		if text[0] == ' ' {
			text = "define void @f(ptr %p) {\n" + text + "\n ret void\n}"
		}
		if text[0] != '#' {
			list = append(list, verdict{strings.ReplaceAll(text, "⏎", "\n"), message})
		}
	}
	return list
}

func TestVerdicts(t *testing.T) {
	for _, v := range verdicts(t) {
		var messages []string
		for _, c := range parse(v.text).Chunks() {
			for _, problem := range c.Problems() {
				messages = append(messages, problem.Message)
			}
		}
		if v.message == "" && messages != nil || v.message != "" && (len(messages) != 1 || !strings.Contains(messages[0], v.message)) {
			t.Errorf("%s\ngets %q, not %q", v.text, messages, v.message)
		}
	}
}

func TestLLVMAgreesWithTheVerdicts(t *testing.T) {
	for _, v := range verdicts(t) {
		_, err := llvmtest.Run(t, v.text, "llvm-as-22", "-disable-output", "-")
		if (err == nil) != (v.message == "") {
			t.Errorf("%s\n%v", v.text, err)
		}
	}
}

func TestNamedAddressSpace(t *testing.T) {
	module := parse("target datalayout = \"p2(shared):32:8-G3\"\n@a = addrspace(\"shared\") global i8 0\n@b = addrspace(\"G\") global i8 0\n")
	if a, b := module.Global("a").AddrSpace(), module.Global("b").AddrSpace(); a != 2 || b != 3 {
		t.Errorf("the spaces are %d and %d", a, b)
	}
}
