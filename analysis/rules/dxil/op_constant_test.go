package dxil_test

import (
	"slices"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/testkit/ruletest"
)

func TestComputedConstantIsAnErrorOnlyWhereTheValidatorChecks(t *testing.T) {
	result := ruletest.Check(t, `target triple = "dxil-ms-dx"

define void @main() {
  %mode = add i32 1, 1
  call void @dx.op.barrier(i32 80, i32 %mode)
  %sum = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 1, i8 0, i8 undef)
  ret void
}

declare void @dx.op.barrier(i32, i32)
declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8)

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"ps", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, !{i32 0, i64 524288}}
`)
	var severities []analysis.Severity
	for _, finding := range result.Findings {
		severities = append(severities, finding.Severity)
	}
	if want := []analysis.Severity{analysis.Error, analysis.Warning}; !slices.Equal(severities, want) {
		t.Errorf("severities are %v, want %v", severities, want)
	}
}
