package passlog

import (
	"strings"
	"testing"
)

var banners = map[string]Banner{
	"; *** IR Dump After GVNPass on main ***":                                   {Kind: After, Scope: Function, Pass: "GVNPass", Unit: "main"},
	"; *** IR Dump Before 20-EarlyCSEPass on sum ***":                           {Kind: Before, Scope: Function, Pass: "EarlyCSEPass", Unit: "sum"},
	"; *** IR Dump After GVNPass on ignored ***":                                {Kind: After, Scope: Function, Pass: "GVNPass", Unit: "ignored"},
	"\x1b[0m*** IR Dump After InlinerPass on (even, odd) ***\r\n":               {Kind: After, Scope: SCC, Pass: "InlinerPass", Unit: "even, odd"},
	"*** IR Dump After GlobalDCEPass on [module] omitted because no change ***": {Kind: Unchanged, Scope: Module, Pass: "GlobalDCEPass"},
	"; *** IR Dump After P on loop %l in function f (invalidated) ***":          {Kind: Unprinted, Scope: Loop, Pass: "P", Unit: "f", Loop: "%l"},
	"*** IR Dump After P on Loop at depth 1 containing: %l<header>,%m ***":      {Kind: After, Scope: Loop, Pass: "P", Loop: "%l"},
	"*** IR Dump After Work on loops (work) ***; Function Attrs: nounwind":      {Kind: After, Pass: "Work on loops (work)"},
	"*** IR Dump Before Prepare (prep) *** (function: f)":                       {Kind: Before, Scope: Function, Pass: "Prepare (prep)", Unit: "f"},
	"*** IR Pass PassManager<Function> on f ignored ***":                        {Kind: Ignored, Scope: Function, Pass: "PassManager<Function>", Unit: "f"},
	"*** Dump of IR Before Last Pass GVNPass Started ***":                       {Kind: Before, Pass: "GVNPass"},
	"*** IR Dump At Start ***":                                                  {Kind: Start},
	"*** IR for function [module] ***":                                          {Kind: Continued},
}

func TestBanners(t *testing.T) {
	for line, wanted := range banners {
		got, ok := ParseBanner(line)
		wanted.Title, wanted.Lead, wanted.End = got.Title, got.Lead, got.End
		if !ok || got != wanted || !strings.HasSuffix(line[:got.End], got.Title+" ***") {
			t.Errorf("%q gives %+v", line, got)
		}
	}
	for _, line := range []string{"; *** note ***", "; CHECK: *** IR Dump After P on f ***", "*** Bad machine code ***", ""} {
		if got, ok := ParseBanner(line); ok {
			t.Errorf("%q is taken for %+v", line, got)
		}
	}
}

func TestTrace(t *testing.T) {
	for _, line := range []string{"  Running pass: SROAPass on f (12 instructions)\n", " Running pass 7 SROAPass on f", "Running pass: SROAPass on (f) (1 node)"} {
		if got, ok := ParseTrace(line); !ok || got.Pass != "SROAPass" || got.Unit != "f" {
			t.Errorf("%q gives %+v", line, got)
		}
	}
}

const colouredPatch = "*** IR Dump After P on f ***\n \n\x1b[31m-  %a = add i8 1, 2\x1b[0m\n\x1b[32m+  fence acquire\x1b[0m\n   ret void\n  Running pass: Q on f\n"

func TestPatch(t *testing.T) {
	_, patch := CutPatch(colouredPatch)
	if patch.Before() != "\n  %a = add i8 1, 2\n  ret void\n" || patch.After() != "\n  fence acquire\n  ret void\n" {
		t.Errorf("%q and %q", patch.Before(), patch.After())
	}
	if masked := patch.Masked(); strings.Index(masked, "fence") != strings.Index(string(patch), "fence") || strings.ContainsAny(masked, "%+-\x1b") {
		t.Errorf("masked as %q", masked)
	}
	if _, patch := CutPatch("*** IR Dump After P on f ***\n  ret void\n"); patch != "" {
		t.Errorf("plain IR is taken for the patch %q", patch)
	}
}

func FuzzLog(f *testing.F) {
	for line := range banners {
		f.Add(line)
	}
	f.Add(colouredPatch)
	f.Fuzz(func(t *testing.T, text string) {
		if banner, ok := ParseBanner(text); ok && (banner.End > len(FirstLine(text)) || !strings.Contains(text, banner.Pass)) {
			t.Errorf("%+v", banner)
		}
		ParseTrace(text)
		start, patch := CutPatch(text)
		if !strings.HasPrefix(text[start:], string(patch)) || len(patch.Masked()) != len(patch) || len(patch.Before()+patch.After()) > 2*len(patch) {
			t.Errorf("the patch %q", patch)
		}
	})
}
