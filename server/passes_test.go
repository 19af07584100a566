package server

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

func TestPasses(t *testing.T) {
	legal := strings.Replace(shader, "[2 x i32]", "i32", 1)
	dump := "; *** IR Dump At Start ***\n" + legal
	for _, pass := range [][2]string{{"IdlePass", legal}, {"HarmfulPass", shader}, {"MendingPass", legal}} {
		_, function, _ := strings.Cut(pass[1], "\n")
		dump += "; *** IR Dump After " + pass[0] + " on main ***\n" + function
	}
	s := start(t, modern)
	s.Open(name, dump)
	const finding = `[{"rule":"dxil/missing-gep","severity":"warning","message":"load of i32`
	answer := s.ask("llegal/passes", about(name), `{"name":"@main","passes":[{"id":0,`, `"first":true`, `{"id":2,"name":"HarmfulPass","range":{"start":{"line":14,`)
	_, idle, _ := strings.Cut(answer, "IdlePass")
	idle, harmful, _ := strings.Cut(idle, "HarmfulPass")
	harmful, mending, _ := strings.Cut(harmful, "MendingPass")
	s.holds(idle, `"changed":false,"first":false,"brought":[],"removed":[]`)
	s.holds(harmful, `"changed":true,"first":false,"brought":`+finding, `"range":{"start":{"line":16,"character":2}`, `"removed":[]`)
	s.holds(mending, `"brought":[],"removed":`+finding)

	before, after, _ := strings.Cut(s.ask("llegal/passDiff", with(with(about(name), "unit", "@main"), "id", 2)), `"after"`)
	s.holds(before, "alloca i32")
	s.holds(after, "alloca [2 x i32]")
	s.answersNothing("llegal/passDiff", with(with(about(name), "unit", "@main"), "id", 4))

	s.ask("workspace/symbol", object{"query": "main"}, "HarmfulPass")

	s.Open(name, shader)
	s.ask("llegal/passes", about(name), `{"units":[]}`)
}

func TestHoverReachesOtherSections(t *testing.T) {
	s := start(t, modern)
	s.Open(name, `; *** IR Dump After FirstPass on callee ***
define i32 @callee(i32 %wanted) {
  ret i32 %wanted
}
; *** IR Dump After FirstPass on caller ***
define i32 @caller() {
  %x = call i32 @callee(i32 1)
  ret i32 %x
}
`)
	s.ask("textDocument/hover", lsptest.At(name, 6, 18), "define i32 @callee(i32 %wanted)")
}
