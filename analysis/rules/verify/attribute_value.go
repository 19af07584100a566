package verify

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var attributeValue = &analysis.Analyzer{
	ID:       "verify/attribute-value",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A function attribute with a value that it cannot have.",
		Detail: "LLVM knows the values of some string attributes, such as `\"frame-pointer\"`, `\"denormal-fp-math\"` and " +
			"`\"warn-stack-size\"`, and takes any for the rest. The bounds of `vscale_range` are powers of two, and " +
			"`allockind` has one of `alloc`, `realloc` and `free`. A group that nothing uses is not checked, nor is a " +
			"value that a later one overrides.",
		Fix:     "Unsafe, because it guesses: write the nearest value that the attribute takes.",
		Example: "define void @f() \"frame-pointer\"=\"nonleaf\" {\n  ret void\n}\n",
	},
	Global: eachGlobal(func(pass *analysis.Pass, g *ir.Global) *fault {
		if !keepsAttributes(g) {
			return nil
		}
		return checkValues(pass, g.Attrs())
	}),
	Function: eachInstr(func(pass *analysis.Pass, in ir.Instr) *fault { return checkValues(pass, in.CallAttrs()) }, ir.Call, ir.Invoke, ir.CallBr),
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		for _, group := range c.AttrGroups() {
			for attr := range group.Attrs().All() {
				if found := checkValue(pass, attr); found != nil && membersInForce.Of(pass)[attr] {
					found.report(pass)
				}
			}
		}
	},
}

// keepsAttributes is false of an intrinsic, whose attributes LLVM replaces once they are parsed.
func keepsAttributes(g *ir.Global) bool {
	return g.IsFunction() && (!g.IsIntrinsic() || isUnknownIntrinsic(g.Name))
}

// A valueSet is the values of a string attribute, in the releases that check it.
type valueSet struct {
	first, last int
	allowed     []string
}

var (
	booleans      = []string{"true", "false", ""}
	denormalModes = []string{"ieee", "preserve-sign", "positive-zero", "dynamic", ""}
)

var stringValues = map[string]valueSet{
	"frame-pointer":           {14, 23, []string{"all", "non-leaf", "non-leaf-no-reserve", "none", "reserved"}},
	"sign-return-address":     {18, 23, []string{"all", "non-leaf", "none"}},
	"sign-return-address-key": {18, 23, []string{"a_key", "b_key"}},

	"branch-target-enforcement":  {18, 23, booleans},
	"branch-protection-pauth-lr": {19, 23, booleans},
	"guarded-control-stack":      {19, 23, booleans},

	"approx-func-fp-math":     {15, 21, booleans},
	"unsafe-fp-math":          {14, 21, booleans},
	"less-precise-fpmad":      {14, 23, booleans},
	"no-infs-fp-math":         {14, 22, booleans},
	"no-nans-fp-math":         {14, 22, booleans},
	"no-signed-zeros-fp-math": {14, 23, booleans},
	"no-jump-tables":          {14, 23, booleans},
	"no-inline-line-tables":   {14, 23, booleans},
	"profile-sample-accurate": {14, 23, booleans},
	"use-sample-profile":      {14, 23, booleans},
	"loader-replaceable":      {21, 23, booleans},

	"marked_for_windows_hot_patching":           {21, 23, booleans},
	"allow_direct_access_in_hot_patch_function": {21, 23, booleans},
}

// checkValues checks the attributes that are written on a header or a call.
func checkValues(pass *analysis.Pass, attrs ir.Attrs) (found *fault) {
	var inForce map[string]ir.Attr
	for attr := range attrs.All() {
		wrong := checkValue(pass, attr)
		if wrong == nil {
			continue
		} else if inForce == nil {
			inForce = map[string]ir.Attr{}
		}
		key := attr.Name()
		if _, isKnown := inForce[key]; !isKnown {
			inForce[key], _ = pass.Attr(attrs, key)
		}
		if inForce[key] == attr {
			found = worst(found, wrong)
		}
	}
	return found
}

func checkValue(pass *analysis.Pass, attr ir.Attr) *fault {
	switch name := attr.Name(); name {
	case "vscale_range":
		return checkScaleRange(pass, attr)
	case "allockind":
		return checkAllocKind(attr)
	case `"patchable-function-prefix"`, `"patchable-function-entry"`, `"warn-stack-size"`:
		if _, err := strconv.ParseUint(attr.Value(), 10, 32); err != nil {
			return badValue(attr, "a number that is not negative").since(pass, release.Oldest)
		}
	case `"patchable-function-entry-section"`, `"alloc-variant-zeroed"`:
		if attr.Value() == "" {
			return badValue(attr, "a name").since(pass, 21)
		}
	case `"denormal-fp-math"`, `"denormal-fp-math-f32"`:
		output, input, _ := strings.Cut(attr.Value(), ",")
		if !slices.Contains(denormalModes, output) || !slices.Contains(denormalModes, input) {
			return badValue(attr, "one or two of "+listValues(denormalModes)).during(pass, 20, 22)
		}
	default:
		if strings.HasPrefix(name, `"`) {
			return checkListedValue(pass, attr, stringValues[name[1:len(name)-1]])
		}
	}
	return nil
}

func checkListedValue(pass *analysis.Pass, attr ir.Attr, values valueSet) *fault {
	if values.allowed == nil || slices.Contains(values.allowed, attr.Value()) {
		return nil
	}
	f := badValue(attr, "one of "+listValues(values.allowed))
	if meant := nearestWord(attr.Value(), values.allowed); meant != "" {
		f.rewrite("Change to "+ir.Quote(meant), attr.Span(), attr.Name()+"="+ir.Quote(meant))
	}
	return f.during(pass, values.first, values.last)
}

func listValues(values []string) string { return strings.TrimSuffix(strings.Join(values, ", "), ", ") }

func badValue(attr ir.Attr, wanted string) *fault {
	return faultf(attr.Span(), "%s takes %s, not %.40s", attr.Name(), wanted, ir.Quote(attr.Value()))
}

// checkScaleRange takes a second bound of 0 for none.
func checkScaleRange(pass *analysis.Pass, attr ir.Attr) *fault {
	bounds := attr.Ints()
	if len(bounds) == 0 {
		return nil
	}
	least, greatest := bounds[0], bounds[len(bounds)-1]
	switch {
	case greatest != 0 && least > greatest:
		return faultf(attr.Span(), "vscale_range cannot start at %d and end at %d", least, greatest)
	case least == 0:
		return faultf(attr.Span(), "vscale_range cannot start at 0").since(pass, release.Oldest)
	case !isPowerOfTwo(least) || greatest != 0 && !isPowerOfTwo(greatest):
		return faultf(attr.Span(), "the bounds of vscale_range must be powers of two").since(pass, 17)
	}
	return nil
}

func allocKinds(attr ir.Attr) []string { return strings.Split(ir.Unquote(attr.Value()), ",") }

func checkAllocKind(attr ir.Attr) *fault {
	kinds := allocKinds(attr)
	count := func(names ...string) (n int) {
		for _, name := range names {
			if slices.Contains(kinds, name) {
				n++
			}
		}
		return n
	}
	switch {
	case hasProblem(attr.Span(), ir.UnknownKeyword):
	case count("alloc", "realloc", "free") != 1:
		return faultf(attr.Span(), "allockind needs exactly one of alloc, realloc and free")
	case count("free") == 1 && count("uninitialized", "zeroed", "aligned") > 0:
		return faultf(attr.Span(), "allockind cannot describe the memory of a function that frees it")
	case count("uninitialized", "zeroed") == 2:
		return faultf(attr.Span(), "allockind cannot be both uninitialized and zeroed")
	}
	return nil
}
