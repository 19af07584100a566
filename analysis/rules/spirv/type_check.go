package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/legaltype"
	"github.com/llegal/llegal/ir"
)

var legalTypes = legaltype.New(func(t *target.Target) legaltype.Legal {
	kernel := t.Family == target.Kernel
	return legaltype.Legal{Word: ir.I64, Lanes: func(count uint64) bool {
		return count >= 2 && count <= 4 || kernel && (count == 8 || count == 16)
	}}
}, expansionTarget)

// What the pages of the rules on integers and vectors share.
const (
	reportedOnce = "Connected values that pass through a `phi`, or take more than eight lines, give one finding that points at the rest."

	typeFixLimits = "Variables and GEPs get a type with the same layout, and an internal function takes and returns the pieces. " +
		"The fix is unsafe for a volatile access, and for a function that other modules can call. There is none for an " +
		"atomic access, an entry point's parameter, a function that is only declared, a struct or array in a signature, " +
		"or a global variable in a module with typed pointers."
)

const (
	// mostMarked is the most lines of one web that get a finding each.
	mostMarked = 8
	// mostRelated is the most other lines that the finding of a web points at.
	mostRelated = 32
)

// A typeCheck reports where a refused type is spelled.
type typeCheck struct {
	refused func(*target.Target) model.Traits
	explain func(*analysis.Pass, *ir.Type) explanation
	// judge says what the toolchains do with one instruction or global.
	judge func(*analysis.Pass, model.Site, *ir.Type) verdict.Outcome
	// staysAsItIs says that no fix replaces the type.
	staysAsItIs bool
}

type explanation struct{ reason, advice, extension string }

// A spelling is an instruction with a refused type that affects some possible toolchain.
type spelling struct {
	in      ir.Instr
	t       *ir.Type
	outcome verdict.Outcome
}

func affects(pass *analysis.Pass, o verdict.Outcome) bool {
	return model.Uses(pass, o.Fails|o.Wrong|o.Legalizes)
}

func (c typeCheck) checkGlobal(pass *analysis.Pass, g *ir.Global) {
	t := model.SpelledByGlobal(pass, g, c.refused(pass.Target))
	if t == nil {
		return
	}
	d := c.report(pass, model.AtGlobal(g), t, c.judge(pass, model.AtGlobal(g), t))
	if !c.staysAsItIs {
		legalTypes.OfferGlobal(pass, d, g)
	}
	c.advise(pass, d, t)
}

func (c typeCheck) checkFunction(pass *analysis.Pass, f *ir.Function) {
	var groups [][]spelling
	groupOf := map[*ir.Instr]int{} // by the start of the web
	for in, t := range model.Spellings(pass, f, c.refused(pass.Target)) {
		found := spelling{in, t, c.judge(pass, model.At(in), t)}
		if !affects(pass, found.outcome) {
			continue
		}
		var web []ir.Instr
		if !c.staysAsItIs {
			web = legalTypes.Web(pass, in, t)
		}
		if len(web) == 0 {
			groups = append(groups, []spelling{found})
			continue
		}
		if _, known := groupOf[&web[0]]; !known {
			groupOf[&web[0]], groups = len(groups), append(groups, nil)
		}
		at := groupOf[&web[0]]
		groups[at] = append(groups[at], found)
	}
	for _, group := range groups {
		c.reportWeb(pass, group)
	}
}

// reportWeb marks each line of a short, straight web. In any other the findings would bury each other.
func (c typeCheck) reportWeb(pass *analysis.Pass, web []spelling) {
	var whole verdict.Outcome
	first := -1 // that is not dead code
	for i, s := range web {
		if model.IsDead(pass, s.in) {
			continue
		}
		whole = verdict.Outcome{Fails: whole.Fails | s.outcome.Fails, Wrong: whole.Wrong | s.outcome.Wrong, Legalizes: whole.Legalizes | s.outcome.Legalizes}
		if first < 0 {
			first = i
		}
	}
	if len(web) <= mostMarked && !slices.ContainsFunc(web, func(s spelling) bool { return s.in.Op() == ir.Phi }) {
		for _, s := range web {
			s.outcome.Fails |= whole.Fails
			c.reportSpelling(pass, s)
		}
		return
	}
	lead := web[max(first, 0)]
	if first >= 0 {
		lead.outcome = whole
	}
	d := c.reportSpelling(pass, lead)
	for _, s := range web[:min(len(web), mostRelated)] {
		if s.in != lead.in {
			d.See(s.in.Span(), "%s uses %s too", s.in, s.t)
		}
	}
}

func (c typeCheck) reportSpelling(pass *analysis.Pass, s spelling) *analysis.Diagnostic {
	d := c.report(pass, model.At(s.in), s.t, s.outcome)
	if !c.staysAsItIs {
		legalTypes.Offer(pass, d, s.in, s.t)
	}
	c.advise(pass, d, s.t)
	return d
}

func (c typeCheck) report(pass *analysis.Pass, where model.Site, t *ir.Type, o verdict.Outcome) *analysis.Diagnostic {
	why := c.explain(pass, t)
	site := where.FailsIn(o.Fails).WrongIn(o.Wrong &^ o.Fails).LegalizedBy(o.Legalizes &^ o.Fails)
	if why.extension != "" {
		site = site.LiftedBy(why.extension)
	}
	if t == where.Instr.Type() && isVectorGEP(where.Instr) {
		site = site.EvenIfUnused()
	}
	return site.Report(pass, "%s uses %s: %s", where, t, why.reason)
}

func (c typeCheck) advise(pass *analysis.Pass, d *analysis.Diagnostic, t *ir.Type) {
	verdict.Advise(d, "%s", c.explain(pass, t).advice)
}

// isPromotedInShader reports whether in is, or accesses, an alloca that llc turns into plain values.
func isPromotedInShader(pass *analysis.Pass, in ir.Instr) bool {
	if model.IsLoadOrStore(in) {
		in = in.Pointer().Def()
	}
	return pass.Target.Family == target.Shader && model.IsPromoted(pass, in)
}
