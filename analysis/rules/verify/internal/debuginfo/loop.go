package debuginfo

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
)

// checkLoop wants the locations in an !llvm.loop to be the function's. It reports the first that is not.
func (b *body) checkLoop(use metadata.Use) {
	loop := use.Node(b.pass)
	if b.subprogram.Kind() == mdnode.Unknown || loop.Len() >= longList && !b.isNew(loop) {
		return
	}
	for _, i := range b.locationsOfLoop(use, loop) {
		if found := b.checkOwner(loop.At(i).Node(b.pass), use); found != nil {
			found.report(b.pass)
			return
		}
	}
}

var sharedLoops = metadata.NewShared[uint32](slices.Equal[[]int])

func (b *body) locationsOfLoop(use metadata.Use, loop metadata.Node) []int {
	if id := use.Value; use.Form == mdnode.Ref && loop.Len() >= metadata.LongNode {
		find := func(pass *analysis.Pass) []int { return locationsIn(pass, metadata.Defined(pass.PeekMetadata(id))) }
		if positions, ok := sharedLoops.Answer(b.pass, id, b.function.Name, find); ok {
			return positions
		}
	}
	return locationsIn(b.pass, loop)
}

func locationsIn(pass *analysis.Pass, n metadata.Node) (positions []int) {
	for i, item := range n.Items() {
		if item.Kind(pass) == mdnode.Location {
			positions = append(positions, i)
		}
	}
	return positions
}
