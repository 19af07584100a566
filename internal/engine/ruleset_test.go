package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules"
	"github.com/llegal/llegal/internal/engine"
)

func idleRule(id string, severity analysis.Severity) *analysis.Analyzer {
	return &analysis.Analyzer{ID: id, Severity: severity, Module: func(*analysis.Pass) {}}
}

func TestRuleSetValidates(t *testing.T) {
	set, err := engine.NewRuleSet(append(rules.All(), idleRule("acme/one", analysis.Hint))...)
	if err != nil || len(set.All()) != len(rules.All())+1 {
		t.Errorf("llegal's rules and one more make %d: %v", len(set.All()), err)
	}
	for cause, rule := range map[string]*analysis.Analyzer{
		"is nil":            nil,
		"family/kebab-name": idleRule("No Spaces", analysis.Hint),
		"of another rule":   idleRule("dxil/i8", analysis.Hint),
		"needs a Severity":  idleRule("acme/one", 0),
		"never runs":        {ID: "acme/one", Severity: analysis.Error},
	} {
		if _, err := engine.NewRuleSet(rule); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%v lacks %q", err, cause)
		}
	}
}

func TestAForeignFamilyIsNoMistake(t *testing.T) {
	for mistaken, patterns := range map[bool]string{
		false: "dxil/i8 dxil/* * acme/no-fence acme/* acme/i8 gpu/* gpu/uniform-branch ops/naming my-team/a-*",
		true:  "dxil/nothing-like-it dxli/i8 dxl/* spriv/* spv/odd-integer spir-v/odd-integr DXIL/i8 missing-gep acme acme/ /i8 ac*/x acme/a/b",
	} {
		for pattern := range strings.FieldsSeq(patterns) {
			if err := (engine.RuleSet{}).CheckStored(pattern); (err != nil) != mistaken {
				t.Errorf("%s gives %v", pattern, err)
			}
			if found := engine.Open("; llegal: ignore-file "+pattern+"\n", engine.Config{}).Check().Findings; (len(found) > 0) != mistaken {
				t.Errorf("a waiver of %s gives %d findings", pattern, len(found))
			}
		}
	}
	set, err := engine.NewRuleSet(idleRule("acme/one", analysis.Hint))
	if err != nil || set.CheckStored("acme/two") == nil {
		t.Errorf("a program with the family acme takes acme/two (%v)", err)
	}
}
