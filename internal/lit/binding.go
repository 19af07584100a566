package lit

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// An Unbound is a use of a variable that has no value when some checker comes to it.
type Unbound struct {
	Variable
	Checker *Checker
	// Elsewhere is a definition that does not reach the use: the last before it, or else the first after it.
	Elsewhere ir.Span
}

// Unbound lists the uses that would stop FileCheck, in text order. It leaves out the checkers that are open or negated.
func (t *Test) Unbound() (list []Unbound) {
	var judged, scoped Checkers
	// Time counts the labels of scoped checkers, and labels has the time of each checker's last.
	bound, labels := map[string]*binding{}, make([]int, len(t.Checkers))
	bind := func(name string) *binding {
		b := bound[name]
		if b == nil {
			b = &binding{}
			bound[name] = b
		}
		return b
	}
	for i, c := range t.Checkers {
		if !c.Open && !c.Negated {
			judged |= 1 << i
		}
		if c.Scoped {
			scoped |= 1 << i
		}
		for _, name := range c.Defined {
			bind(name.Text).given |= 1 << i
		}
	}
	var forbidden []pendingUse
	time := 0
	for d, checkers := range t.Directives() {
		if d.Suffix == "LABEL" && checkers&scoped != 0 {
			time++
			for i := range (checkers & scoped).all() {
				labels[i] = time
			}
		}
		for _, v := range d.Variables {
			b := bind(v.Text())
			if scoped != 0 && !strings.HasPrefix(v.Text(), "$") {
				b.forget(scoped, labels, time)
			}
			missing := checkers & judged &^ (b.checkers | b.given)
			switch {
			case v.Defines:
				b.checkers, b.ever, b.last = b.checkers|checkers, b.ever|checkers, v.Span
				for _, i := range b.waiting {
					list[i].Elsewhere = v.Span
				}
				b.waiting = nil
			case missing != 0:
				if d.Suffix == "NOT" {
					forbidden = append(forbidden, pendingUse{len(list), missing})
				}
				if !b.last.Valid() {
					b.waiting = append(b.waiting, len(list))
				}
				list = append(list, Unbound{v, &t.Checkers[missing.first()], b.last})
			}
		}
	}
	// NOT is tried after the directives that follow it have matched, so it may use what they define.
	for _, use := range forbidden {
		if use.missing&^bound[list[use.index].Text()].ever == 0 {
			list[use.index].Checker = nil
		}
	}
	return slices.DeleteFunc(list, func(u Unbound) bool { return u.Checker == nil })
}

type pendingUse struct {
	index   int
	missing Checkers
}

// A binding is what is known of one name, at a point in the file.
type binding struct {
	checkers    Checkers // for which it has a value
	given, ever Checkers // that have it from -D, and that have defined it at all
	time        int      // of the last label that checkers accounts for
	last        ir.Span
	waiting     []int // the unbound uses before its first definition
}

func (b *binding) forget(scoped Checkers, labels []int, now int) {
	for i := range (scoped & b.checkers).all() {
		if labels[i] > b.time {
			b.checkers &^= 1 << i
		}
	}
	b.time = now
}

// A Web is definitions of one name and the uses that they reach, in text order. Generated checks define a name afresh
// for each function, and each of those is a web of its own.
type Web []Variable

// unread stands for a checker of the directives that have none.
const unread Checkers = 1 << maxCheckers

// Webs parts the mentions of a variable. Its uses that nothing defines make one web.
func (t *Test) Webs(name string) []Web {
	w := weaver{unbound: -1}
	for i, c := range t.Checkers {
		for _, defined := range c.Defined {
			if defined.Text == name && defined.Span.Valid() {
				w.define(Variable{Span: defined.Span, Defines: true}, 1<<i)
			}
		}
	}
	uses, users := t.usesInFlags(name)
	for _, v := range uses {
		w.use(v, users[v], true)
	}
	for d, checkers := range t.Directives() {
		if checkers == 0 {
			checkers = unread
		}
		for _, v := range d.Variables {
			switch {
			case v.Text() != name, users[v] != 0: // a DEFINE line looks like a directive
			case v.Defines:
				w.define(v, checkers)
			default:
				w.use(v, checkers, d.Suffix == "NOT")
			}
		}
	}
	return w.webs()
}

// usesInFlags lists a variable's uses in --implicit-check-not. A DEFINE line may give one to several checkers.
func (t *Test) usesInFlags(name string) (uses []Variable, users map[Variable]Checkers) {
	users = map[Variable]Checkers{}
	for i, c := range t.Checkers {
		for _, pattern := range c.forbidden {
			if !pattern.Span.Valid() {
				continue
			}
			for _, v := range variablesIn(pattern.Span) {
				if v.Text() != name {
					continue
				}
				if users[v] == 0 {
					uses = append(uses, v)
				}
				users[v] |= 1 << i
			}
		}
	}
	return uses, users
}

// A weaver joins mentions into webs, as a disjoint-set forest.
type weaver struct {
	mentions []Variable
	parent   []int
	reaching [maxCheckers + 1]int // for each checker, one more than the position of its last definition
	early    []int                // uses in NOT, which take the next definition
	unbound  int
}

func (w *weaver) add(v Variable) int {
	w.mentions, w.parent = append(w.mentions, v), append(w.parent, len(w.parent))
	return len(w.parent) - 1
}

func (w *weaver) define(v Variable, checkers Checkers) {
	n := slices.Index(w.mentions[:min(len(w.mentions), maxCheckers)], v) // a DEFINE line may give several checkers one -D
	if n < 0 {
		n = w.add(v)
	}
	for i := range checkers.all() {
		w.reaching[i] = n + 1
	}
	for _, use := range w.early {
		w.join(use, n)
	}
	w.early = nil
}

func (w *weaver) use(v Variable, checkers Checkers, mayPrecede bool) {
	n, reached := w.add(v), false
	for i := range checkers.all() {
		if w.reaching[i] > 0 {
			w.join(n, w.reaching[i]-1)
			reached = true
		}
	}
	switch latest := slices.Max(w.reaching[:]); {
	case reached:
	case latest > 0 && (checkers == unread || latest == w.reaching[maxCheckers]): // one of the two prefixes is unknown
		w.join(n, latest-1)
	case mayPrecede:
		w.early = append(w.early, n)
	case w.unbound >= 0:
		w.join(n, w.unbound)
	default:
		w.unbound = n
	}
}

func (w *weaver) root(n int) int {
	for w.parent[n] != n {
		w.parent[n] = w.parent[w.parent[n]]
		n = w.parent[n]
	}
	return n
}

func (w *weaver) join(a, b int) { w.parent[w.root(a)] = w.root(b) }

func (w *weaver) webs() (list []Web) {
	position := map[int]int{}
	for n, v := range w.mentions {
		i, known := position[w.root(n)]
		if !known {
			i, position[w.root(n)], list = len(list), len(list), append(list, nil)
		}
		list[i] = append(list[i], v)
	}
	return list
}
