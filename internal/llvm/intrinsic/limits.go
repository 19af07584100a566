package intrinsic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/llvm/release"
)

// A Range is the values that a parameter is declared to have in some releases: from Low up to, but not including, High.
type Range struct {
	Param     int
	Low, High int64
	Releases  release.Set
}

// readAttributes notes those that the verifier asks about at each call.
func (in *Intrinsic) readAttributes() {
	for row := range attributeLists.Values(in.attributesKey) {
		column, text, _ := strings.Cut(row, "\t")
		releases, lists := release.Parse(column), strings.Split(text, ";")
		function := strings.Fields(lists[0])
		if slices.Contains(function, "convergent") {
			in.Convergent |= releases
		}
		if slices.Contains(function, "speculatable") {
			in.Speculatable |= releases
		}
		for i, param := range lists[min(2, len(lists)):] {
			_, bounds, found := strings.Cut(param, "range(")
			r := Range{Param: i, Releases: releases}
			if !found {
				continue
			} else if _, err := fmt.Sscanf(bounds, "%d, %d", &r.Low, &r.High); err == nil {
				in.addRange(r)
			}
		}
	}
}

func (in *Intrinsic) addRange(r Range) {
	for i, other := range in.Ranges {
		if other.Param == r.Param && other.Low == r.Low && other.High == r.High {
			in.Ranges[i].Releases |= r.Releases
			return
		}
	}
	in.Ranges = append(in.Ranges, r)
}
