package intrinsic

import (
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/internal/base/recent"
	"github.com/llegal/llegal/internal/base/suggest"
)

// Resolve is the intrinsic that LLVM takes a name for, or nil. Unlike [Lookup] it lets any words follow an overloaded
// one, since LLVM writes the suffix anew.
func Resolve(name string) *Intrinsic {
	if !strings.HasPrefix(name, prefix) {
		return nil
	}
	return resolved.Get(name, resolve)
}

var resolved recent.Answers[*Intrinsic]

func resolve(name string) *Intrinsic {
	if in := Lookup(name); in != nil && in.Knowing(name) != 0 {
		return in
	}
	whole := name[len(prefix):]
	for key := whole[:min(len(whole), longestName)]; key != ""; key = key[:max(0, strings.LastIndexByte(key, '.'))] {
		if keys, found := names.Find(key); found {
			if in := decode(key, keys); in.Knowing(name) != 0 {
				return in
			}
		}
	}
	return nil
}

// Nearest is the name of an intrinsic, with a suffix if that takes one, that an unknown name may be a slip for. It
// prefers those that suit, and is "" if none is close.
func Nearest(name string, suits func(*Intrinsic) bool) string {
	base := Base(name)
	if in := Lookup(name); in != nil {
		return in.Name // it takes no suffix
	}
	closest := ""
	for _, candidate := range nearAnswers.Get(name, nearNames) {
		in := Lookup(candidate)
		if len(in.Forms[0].Overloads) > 0 {
			candidate += name[len(base):]
		}
		if suits(in) {
			return candidate
		} else if closest == "" {
			closest = candidate
		}
	}
	return closest
}

var nearAnswers recent.Answers[[]string]

// nearNames lists a few, the nearest first.
func nearNames(name string) (near []string) {
	const most = 4
	word, _, _ := strings.Cut(name[len(prefix):], ".")
	candidates := generalNames()
	for owner := range targets.WithPrefix("") {
		if owner == word || TargetOf(name) == "" && suggest.IsSlip(word, owner) {
			candidates = slices.AppendSeq(slices.Clip(candidates), Names(prefix+owner+"."))
		}
	}
	// A name that is not overloaded may end in what looks like a type, as llvm.nvvm.abs.bf16 does.
	for _, typed := range slices.Compact([]string{name, Base(name)}) {
		for range most {
			found := suggest.Nearest(typed[len(prefix):], func(yield func(string) bool) {
				for _, candidate := range candidates {
					if (typed == Base(name) || suggest.IsSlip(typed, candidate)) && !slices.Contains(near, candidate) && !yield(candidate[len(prefix):]) {
						return
					}
				}
			})
			if found == "" {
				break
			}
			near = append(near, prefix+found)
		}
	}
	return near
}

// generalNames are those of no target.
var generalNames = sync.OnceValue(func() (list []string) {
	owners := map[string]bool{}
	for owner := range targets.WithPrefix("") {
		owners[owner] = true
	}
	for key := range names.WithPrefix("") {
		if word, _, _ := strings.Cut(key, "."); !owners[word] {
			list = append(list, prefix+key)
		}
	}
	return list
})
