package cli

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
)

var passDump = "; *** IR Dump After A on [module] ***\n" + legal + "; *** IR Dump After B on f ***\n" + strings.TrimPrefix(legal, header) +
	"; *** IR Dump After C\x1b on f ***\n" + strings.TrimPrefix(illegal, header)

func listPasses(input string, flags ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	status = run(append([]string{"passes", "-"}, flags...), strings.NewReader(input), &out, &errs)
	return out.String(), errs.String(), status
}

func TestPassesAsText(t *testing.T) {
	out, _, status := listPasses(passDump, "--diff", "--function", "@f")
	for _, wanted := range []string{"@f: changed by 1 of 2 passes\n", "   2  C", "brought warning, line 19: ", "      +  %x = load i32, ptr %a ; é\n"} {
		if status != 0 || !strings.Contains(out, wanted) || strings.Contains(out, "  B,") || strings.Contains(out, "module") || strings.Contains(out, "\x1b") {
			t.Errorf("status %d, and no %q in\n%s", status, wanted, out)
		}
	}
	if out, _, _ := listPasses(passDump, "--all"); !strings.Contains(out, "   1  B, line 10: no change\n") {
		t.Errorf("got\n%s", out)
	}
}

func TestPassesAsJSON(t *testing.T) {
	out, _, _ := listPasses(passDump, "--format", "json")
	var units []struct {
		Name   string
		Passes []jsonPass
	}
	err := json.Unmarshal([]byte(out), &units)
	if err != nil || len(units) != 2 || len(units[1].Passes) != 2 || units[1].Passes[1].Brought[0].Rule != "dxil/missing-gep" {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestPassesRefuses(t *testing.T) {
	for wanted, call := range map[string][]string{
		"is no pass dump": {legal}, "the nearest is f": {passDump, "--function", "ff"}, "expected text or json": {passDump, "--format", "sarif"},
	} {
		if out, errs, status := listPasses(call[0], call[1:]...); status != statusFailed || out != "" || !strings.Contains(errs, wanted) {
			t.Errorf("status %d, and no %q in %q", status, wanted, errs)
		}
	}
}
