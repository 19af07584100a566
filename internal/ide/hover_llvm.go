package ide

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/internal/ide/reference"
	"github.com/llegal/llegal/internal/llvm/attribute"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/llvm/release"
)

func (p *page) intrinsic(name string) {
	known := intrinsic.Lookup(name)
	if known == nil {
		return
	}
	if doc := reference.NoteOn(known.Name).Doc; doc != "" {
		p.add("%s", doc)
	}
	major := p.release(p.module)
	if !known.Releases.Has(major) {
		major = known.Releases.Last()
	}
	form := known.Form(major)
	p.add("In %s, %s is %s.", inReleases(form.Releases), code(known.Name), code(&form))
	if others := known.Releases &^ form.Releases; others != 0 {
		p.add("It has another signature in %s.", inReleases(others))
	}
	attributes := known.Attributes(major)
	var list []string
	note := func(words, place string) {
		if words != "" {
			list = append(list, code(words)+place)
		}
	}
	note(attributes.Function, "")
	note(attributes.Result, " on the result")
	for i, param := range form.Params {
		words := ""
		if i < len(attributes.Params) {
			words = attributes.Params[i]
		}
		if param.Immediate {
			words = strings.TrimSpace(words + " immarg")
		}
		note(words, fmt.Sprint(" on parameter ", i+1))
	}
	if list != nil {
		p.add("Attributes in LLVM %d: %s.", release.Nearest(major), strings.Join(list, "; "))
	}
}

func (p *page) attribute(word string) {
	a, found := attribute.Lookup(word)
	if !found {
		return
	}
	var places []string
	for i, releases := range []release.Set{a.Function, a.Parameter, a.Result} {
		place := [...]string{"functions", "parameters", "results"}[i]
		if releases != 0 && releases != a.Releases() {
			place += " (" + inReleases(releases) + ")"
		}
		if releases != 0 {
			places = append(places, place)
		}
	}
	p.add("An attribute of %s, in %s.", strings.Join(places, " and "), inReleases(a.Releases()))
}

func inReleases(releases release.Set) string {
	return "LLVM " + strings.NewReplacer("-", " to ", ",", ", ").Replace(releases.String())
}
