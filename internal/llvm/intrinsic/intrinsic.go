// Package intrinsic knows every intrinsic of every LLVM release, and matches their names.
//
// The text files are generated, and are searched where they lie. names.txt gives each intrinsic a key into
// signatures.txt and one into attributes.txt, which have a line for each set of releases. See [Pattern] for the notation.
package intrinsic

import (
	_ "embed"
	"iter"
	"strings"

	"github.com/llegal/llegal/internal/base/recent"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/internal/llvm/sorted"
)

var (
	//go:embed names.txt
	names sorted.Table
	//go:embed signatures.txt
	signatures sorted.Table
	//go:embed attributes.txt
	attributeLists sorted.Table
	//go:embed targets.txt
	targets sorted.Table
)

const prefix = "llvm."

// An Intrinsic must not be changed.
type Intrinsic struct {
	// Name starts with "llvm.", and has no type suffix.
	Name string
	// Releases are those that have it.
	Releases release.Set
	// Forms are its signatures, newest first.
	Forms []Form
	// Convergent and Speculatable are the releases in which it has that attribute.
	Convergent, Speculatable release.Set
	Ranges                   []Range

	attributesKey string
}

// Lookup finds the intrinsic that a function's name means, or gives nil. The name may have a type suffix.
func Lookup(name string) *Intrinsic {
	if !strings.HasPrefix(name, prefix) {
		return nil
	}
	return looked.Get(name, search)
}

// looked spares a module that calls few intrinsics many times the search and the decoding.
var looked recent.Answers[*Intrinsic]

// longestName is more than any intrinsic's, without its suffix.
const longestName = 256

// search finds the longest entry that starts name, if only types follow it.
func search(name string) *Intrinsic {
	whole := name[len(prefix):]
	for key := whole[:min(len(whole), longestName)]; key != ""; key = key[:max(0, strings.LastIndexByte(key, '.'))] {
		keys, found := names.Find(key)
		if found && (key == whole || startsType(whole[len(key)+1:])) {
			return decode(key, keys)
		}
	}
	return nil
}

func decode(key, keys string) *Intrinsic {
	signatureKey, attributesKey, _ := strings.Cut(keys, " ")
	in := &Intrinsic{Name: prefix + key, attributesKey: attributesKey}
	for row := range signatures.Values(signatureKey) {
		releases, signature, _ := strings.Cut(row, "\t")
		form := readForm(signature)
		form.Releases = release.Parse(releases)
		in.Forms, in.Releases = append(in.Forms, form), in.Releases|form.Releases
	}
	for _, signature := range earlySignatures[key] {
		in.Forms = append(in.Forms, readForm(signature))
	}
	in.readAttributes()
	return in
}

// Names yields, in order, those that start with a prefix such as "llvm.dx.".
func Names(start string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for key := range names.WithPrefix(strings.TrimPrefix(start, prefix)) {
			if !yield(prefix + key) {
				return
			}
		}
	}
}

// TargetOf is the word after "llvm." if that names a target, such as "dx", "spv" or "x86", and else "".
func TargetOf(name string) string {
	word, _, _ := strings.Cut(strings.TrimPrefix(name, prefix), ".")
	if _, isTarget := targets.Find(word); isTarget {
		return word
	}
	return ""
}

// Form is the signature in a release, or else the newest.
func (in *Intrinsic) Form(major int) Form {
	for _, form := range in.Forms {
		if form.Releases.Has(major) {
			return form
		}
	}
	return in.Forms[0]
}

// Knowing is the releases that take a name for this intrinsic. One that is not overloaded cannot have a suffix.
func (in *Intrinsic) Knowing(name string) (releases release.Set) {
	for _, form := range in.Forms {
		if name == in.Name || len(form.Overloads) > 0 {
			releases |= form.Releases
		}
	}
	return releases
}

// Attributes are those that LLVM gives an intrinsic, as it writes them, apart from immarg: see [Pattern].
type Attributes struct {
	Function, Result string
	// Params ends with the last parameter that has any.
	Params []string
}

// Attributes are those in a release, or else in the newest that has the intrinsic.
func (in *Intrinsic) Attributes(major int) Attributes {
	if !in.Releases.Has(major) {
		major = in.Releases.Last()
	}
	for row := range attributeLists.Values(in.attributesKey) {
		releases, text, _ := strings.Cut(row, "\t")
		if !release.Parse(releases).Has(major) {
			continue
		}
		function, text, _ := strings.Cut(text, ";")
		result, text, hasParams := strings.Cut(text, ";")
		if !hasParams {
			return Attributes{function, result, nil}
		}
		return Attributes{function, result, strings.Split(text, ";")}
	}
	return Attributes{}
}
