package syntax_test

import (
	"testing"

	"github.com/llegal/llegal/internal/ruletest"
)

func TestCases(t *testing.T) { ruletest.Run(t, "testdata") }
