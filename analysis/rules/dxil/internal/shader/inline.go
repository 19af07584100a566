package shader

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/inline"
	"github.com/llegal/llegal/ir"
)

// OfferInline offers to get rid of a function: to inline it, or once nothing calls it, to stop exporting it.
func OfferInline(pass *analysis.Pass, d *analysis.Diagnostic, f *ir.Function) {
	inline.Offer(pass, d, f.Name)
	_, isEntry := EntryAttr(pass, f.Global)
	isExported := f.Linkage() == "" && f.Visibility() == "" && f.DLLStorage() == ""
	if len(d.Fixes) > 0 || !isExported || isEntry || f.Headless || IsLibrary(pass) {
		return
	}
	d.Offer(fixes.Fix{Title: "Make it internal (other modules can no longer see it)", Unsafe: true, Key: f, Apply: func(e *fixes.Editor) {
		e.ReplaceText(f.HeaderSpan().Word("define"), "define internal")
	}})
}
