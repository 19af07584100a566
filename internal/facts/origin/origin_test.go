package origin

import (
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/ir"
)

const program = `@table = global i32 0, !dbg !10

define void @main() !dbg !1 {
  %plain = alloca i32, !dbg !4
  %inlined = alloca i32, !dbg !5
  %generated = alloca i32, !dbg !DILocation(line: 0, scope: !2, inlinedAt: !4)
  %looped = alloca i32, !dbg !6
  %lost = alloca i32, !dbg !DILocation(line: 1, scope: !9)
  %undefined = alloca i32, !dbg !99
  %bare = alloca i32
    #dbg_value(i32 0, !11, !DIExpression(), !4)
  ret void
}

!0 = !DIFile(filename: "a.hlsl", directory: "/src")
!1 = distinct !DISubprogram(name: "main", file: !0, line: 10)
!2 = distinct !DISubprogram(linkageName: "helper", file: !0, line: 2)
!3 = !DILexicalBlockFile(scope: !2, file: !DIFile(filename: "b.h", directory: "/src"), discriminator: 0)
!4 = !DILocation(line: 12, column: 5, scope: !1)
!5 = !DILocation(line: 3, column: 7, scope: !3, inlinedAt: !4)
!6 = !DILocation(line: 6, scope: !1, inlinedAt: !6)
!9 = distinct !DILexicalBlock(scope: !9)
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression())
!11 = distinct !DIGlobalVariable(name: "table", file: !0, line: 1)
`

func TestAt(t *testing.T) {
	file, call := ir.Parse(ir.NewText(program), nil), Location{"/src", "a.hlsl", 12, 5, "main"}
	for at, want := range map[string]Chain{
		"@table":     {{"/src", "a.hlsl", 1, 0, ""}},
		"@main":      {{"/src", "a.hlsl", 10, 0, "main"}},
		"%plain":     {call},
		"%inlined":   {{"/src", "b.h", 3, 7, "helper"}, call},
		"%generated": {call},
		"%looped":    {{"/src", "a.hlsl", 6, 0, "main"}},
		"#dbg_value": {call},
		"%lost":      nil,
		"%undefined": nil,
		"%bare":      nil,
		"!0 =":       nil,
	} {
		if got := At(file, strings.Index(program, at)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", at, got, want)
		}
	}
}

func TestPath(t *testing.T) {
	for place, want := range map[Location]string{
		{Directory: "/src", File: "./a.c"}:    "/src/a.c",
		{Directory: "/src", File: "/usr/a.h"}: "/usr/a.h",
		{Directory: `C:\src`, File: `D:\a.h`}: `D:\a.h`,
		{File: "a.c"}:                         "a.c",
	} {
		if got := place.Path(); got != want {
			t.Errorf("%v: got %s, want %s", place, got, want)
		}
	}
}
