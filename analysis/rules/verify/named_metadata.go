package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var namedMetadata = &analysis.Analyzer{
	ID:       "verify/named-metadata",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A module flag, or an entry of `!llvm.ident` or its like, in the wrong form.",
		Detail: "A flag is a behavior from 1 to 8, a string and a value that suits the behavior and the name. No two flags have " +
			"one name, and a flag that another requires has the required value. An entry of `!llvm.ident` or `!llvm.commandline` " +
			"is one string, and `!llvm.errno.tbaa` lists access tags.",
		Example: "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"wchar_size\"}\n",
	},
	Module: func(pass *analysis.Pass) {
		if pass.Partial() {
			return
		}
		checkModuleFlags(pass)
		checkErrnoTags(pass)
		for _, name := range []string{"llvm.ident", "llvm.commandline"} {
			for entry := range metadata.Entries(pass, name) {
				if n := entry.Node(pass); n.Kind() != mdnode.Unknown && (!isTuple(n, 1, 1) || !isString(n.At(0))) {
					faultf(n.NameSpan(), "an entry of !%s must be one string", name).see(entry.Span(), "it is listed here").report(pass)
				}
			}
		}
	},
}

func checkErrnoTags(pass *analysis.Pass) {
	const name = "llvm.errno.tbaa"
	a := attached{pass: pass}
	for a.use = range metadata.Entries(pass, name) {
		a.node = a.use.Node(pass)
		if a.node.Kind() != mdnode.Unknown && (!isTuple(a.node, 3, anyNumber) || !a.node.At(0).IsNode()) {
			a.malformed(a.node.NameSpan(), "must be an access tag").since(pass, 22).report(pass)
		} else if a.node.Kind() != mdnode.Unknown {
			a.accessTag().since(pass, 22).report(pass)
		}
	}
	if lists := pass.NamedMetadata(name); len(lists) > 0 && !a.use.IsNode() && lists[0].Decode().Kind == ir.MetadataTuple {
		faultf(lists[0].NameSpan, "!%s cannot be empty", name).since(pass, 22).report(pass)
	}
}

// The behaviors of module flags that constrain the value.
const (
	flagRequire      = 3
	flagAppend       = 5
	flagAppendUnique = 6
	flagMax          = 7
	flagMin          = 8
)

func checkModuleFlags(pass *analysis.Pass) {
	set := map[string]metadata.Node{}
	var requirements []metadata.Node
	whole := true // every flag could be read
	for entry := range metadata.Entries(pass, "llvm.module.flags") {
		flag := entry.Node(pass)
		if flag.Kind() == mdnode.Unknown || isInteger(flag.At(0)) && flag.At(0).MayFold() {
			whole = false
			continue
		}
		behavior, _ := flag.At(0).Uint()
		name := flag.At(1)
		first, taken := set[name.Text()]
		switch found := checkModuleFlag(pass, entry, flag); {
		case found != nil:
			found.report(pass)
			whole = false
		case behavior == flagRequire:
			requirements = append(requirements, flag.At(2).Node(pass))
		case taken && first == flag:
			faultf(entry.Span(), "the module flag %s is listed twice", ir.Quote(name.Text())).report(pass)
		case taken:
			faultf(name.Span(), "the module flag %s is already set", ir.Quote(name.Text())).see(first.Span(), "it is first set here").report(pass)
		default:
			set[name.Text()] = flag
			checkFlagValue(pass, name.Text(), flag.At(2)).report(pass)
		}
	}
	for _, required := range requirements {
		checkRequirement(pass, required, set, whole).report(pass)
	}
	const platform, version = "aarch64-elf-pauthabi-platform", "aarch64-elf-pauthabi-version"
	for _, pair := range [][2]string{{platform, version}, {version, platform}} {
		if whole && isInteger(set[pair[0]].At(2)) && !isInteger(set[pair[1]].At(2)) {
			faultf(set[pair[0]].At(1).Span(), "the module flag %q needs %q too", pair[0], pair[1]).since(pass, 19).report(pass)
		}
	}
}

func checkModuleFlag(pass *analysis.Pass, entry metadata.Use, flag metadata.Node) *fault {
	behavior, _ := flag.At(0).Uint()
	name, value := flag.At(1), flag.At(2)
	least, _ := value.Int()
	switch pair := value.Node(pass); {
	case flag.Kind() != mdnode.Tuple:
		return faultf(entry.Span(), "a module flag must be a tuple, but %s is %s", entry.Name(), metadata.Describe(flag.Kind())).
			see(flag.NameSpan(), "it is defined here")
	case flag.Len() != 3:
		return faultf(flag.Span(), "a module flag has a behavior, a name and a value, but this has %s", printable.Plural(flag.Len(), "element")).
			see(entry.Span(), "it is listed here")
	case !isInteger(flag.At(0)) || behavior < 1 || behavior > flagMin:
		return faultf(flag.At(0).Span(), "the behavior of a module flag must be an integer from 1 to %d", flagMin)
	case !isString(name):
		return faultf(name.Span(), "the name of a module flag must be a string")
	case behavior == flagMin && !reading.Allows(pass, construct.MinimumFlag):
		return faultf(flag.At(0).Span(), "this flag takes the smallest value").asConstruct(pass, construct.MinimumFlag)
	case value.Kind(pass) == mdnode.Unknown:
	case behavior == flagRequire && (!isTuple(pair, 2, 2) || !isString(pair.At(0))):
		return faultf(value.Span(), "a flag that requires another must hold a node with its name and value")
	case (behavior == flagAppend || behavior == flagAppendUnique) && !value.IsNode():
		return faultf(value.Span(), "a flag that appends must hold a node")
	case behavior >= flagMax && !isInteger(value):
		return faultf(value.Span(), "a flag that takes the largest or smallest value must hold an integer")
	case behavior == flagMin && least < 0:
		return faultf(value.Span(), "a flag that takes the smallest value cannot be negative")
	}
	return nil
}

// checkFlagValue checks the flags that LLVM knows by name.
func checkFlagValue(pass *analysis.Pass, name string, value metadata.Item) (found *fault) {
	switch {
	case value.Kind(pass) == mdnode.Unknown:
	case (name == "wchar_size" || name == "SemanticInterposition") && !isInteger(value):
		found = faultf(value.Span(), "the module flag %q must hold an integer", name)
	case name == "Linker Options" && len(pass.NamedMetadata("llvm.linker.options")) == 0:
		found = faultf(value.Span(), "the module flag %q has become !llvm.linker.options", name)
	case name == "CG Profile":
		found = checkCallProfile(pass, value)
	}
	return found.since(pass, release.Oldest)
}

func checkCallProfile(pass *analysis.Pass, value metadata.Item) *fault {
	if !value.IsNode() {
		return faultf(value.Span(), "a call graph profile must be a list of edges")
	}
	for _, item := range value.Node(pass).Items() {
		edge := item.Node(pass)
		if item.Kind(pass) == mdnode.Unknown {
			continue
		}
		if !isTuple(edge, 3, 3) || !isInteger(edge.At(2)) {
			return faultf(item.Span(), "an edge of a call graph profile is a caller, a callee and a count").see(edge.NameSpan(), "it is defined here")
		}
		for _, end := range []metadata.Item{edge.At(0), edge.At(1)} {
			if end.Form != mdnode.Null && !mayNameFunction(pass, end) {
				return faultf(end.Span(), "the ends of an edge of a call graph profile must be functions or null")
			}
		}
	}
	return nil
}

func checkRequirement(pass *analysis.Pass, required metadata.Node, set map[string]metadata.Node, whole bool) *fault {
	name := required.At(0)
	flag, present := set[name.Text()]
	switch {
	case required.Kind() == mdnode.Unknown:
	case !present && whole:
		return faultf(name.Span(), "the module flag %s is required, but is not set", ir.Quote(name.Text()))
	case present && !metadata.SameItem(pass, flag.At(2), required.At(1)):
		return faultf(required.At(1).Span(), "the module flag %s is required to have this value", ir.Quote(name.Text())).
			see(flag.At(2).Span(), "it has another here")
	}
	return nil
}
