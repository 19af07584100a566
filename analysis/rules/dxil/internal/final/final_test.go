package final_test

import (
	"testing"

	"github.com/llegal/llegal/internal/testkit/ruletest"
)

func TestCases(t *testing.T) { ruletest.Run(t, "testdata") }
