package legaltype

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
)

// maxPieces is the most parameters that a SPIR-V function may have, which is the least of any target.
const maxPieces = 255

// newEditableSignatures finds the functions whose signature has an illegal type, and whose every use is a plain call.
func newEditableSignatures(legalFor func(*target.Target) Legal) *analysis.ModuleFact[map[string]bool] {
	return &analysis.ModuleFact[map[string]bool]{
		Compute: func(pass *analysis.Pass) map[string]bool {
			legal, m, editable := legalFor(pass.Target), pass.Module(), map[string]bool{}
			for _, f := range m.Functions() {
				if legal.changesSignature(f.ValueType) && f.Editable() && m.Function(f.Name) == f && !pass.Partial() && !hasTailCall(f) {
					editable[f.Name] = !slices.ContainsFunc(m.GlobalUses(f.Name), func(use ir.Operand) bool { return !isPlainCall(use, f) })
				}
			}
			return editable
		},
		Equal: maps.Equal[map[string]bool, map[string]bool],
	}
}

func (l Legal) changesSignature(t *ir.Type) bool {
	if t.IsVariadic() || !l.lacks(t.Result()) && !slices.ContainsFunc(t.Fields(), l.lacks) {
		return false
	}
	total := 0
	for _, param := range t.Fields() {
		count, _ := l.pieces(param)
		total += count
	}
	results, _ := l.pieces(t.Result())
	return max(total, results) <= maxPieces
}

func hasTailCall(f *ir.Function) bool {
	for call := range f.Instrs(ir.Call) {
		if call.Has(ir.MustTail) {
			return true
		}
	}
	return false
}

func isPlainCall(use ir.Operand, f *ir.Function) bool {
	call := use.User()
	return call.Op() == ir.Call && call.Callee() == use && call.CallType() == f.ValueType && !call.Has(ir.MustTail) && call.Function().Editable()
}

func (l *Legalizer) offerSignature(pass *analysis.Pass, d *analysis.Diagnostic, g *ir.Global) {
	_, isShader := pass.Attr(g.Attrs(), `"hlsl.shader"`)
	if isShader || strings.HasSuffix(g.ResultAttrs().Convention(), "_kernel") || !l.editable.Of(pass)[g.Name] {
		return
	}
	legal, name := l.legal(pass.Target), g.Name
	fix := fixes.Fix{Title: fmt.Sprintf("Pass only legal types to and from %s", g), Key: signatureKey(name)}
	if linkage := g.Linkage(); linkage != "internal" && linkage != "private" {
		fix.Title, fix.Unsafe = fix.Title+" (callers in other modules must change too)", true
	}
	fix.Apply = func(e *fixes.Editor) {
		s := &signature{Editor: e, Legal: legal, f: e.Module().Function(name)}
		s.rewrite()
	}
	d.Offer(fix)
}

type signatureKey string

// A signature passes each illegal parameter of a function as its pieces, and returns the pieces of an illegal result
// in a bundle.
type signature struct {
	*fixes.Editor
	Legal
	f *ir.Function
}

func (s *signature) rewrite() {
	s.Claim(s.f.HeaderSpan())
	s.rewriteParams()
	if t := s.f.ValueType.Result(); s.lacks(t) {
		s.ReplaceText(headOf(s.f.ResultAttrs(), s.f.TypeSpan()), "$F$V", s.f.ResultAttrs().Convention(), s.result())
		for ret := range s.f.Instrs(ir.Ret) {
			s.rewriteReturn(ret)
		}
	}
	for _, use := range s.Module().GlobalUses(s.f.Name) {
		s.rewriteCall(use.User())
	}
}

// headOf covers a result's convention, attributes and type. The attributes are about the old type.
func headOf(attrs ir.Attrs, stated ir.Span) ir.Span {
	for attr := range attrs.All() {
		return attr.Span().Through(stated)
	}
	return stated
}

func (s *signature) result() *ir.Type {
	count, t := s.pieces(s.f.ValueType.Result())
	if count == 1 {
		return t
	}
	return word.Bundle(count, t)
}

func (s *signature) builder(at ir.Instr, name string) word.Builder {
	return word.New(s.Before(at).Emit, word.Written{}, name)
}

func (s *signature) rewriteParams() {
	start := s.f.Block(0).First()
	for start.Op() == ir.Alloca && !start.Operand(0).Local().Valid() {
		start = start.Next()
	}
	for i, old := range s.f.ValueType.Fields() {
		if !s.lacks(old) {
			continue
		}
		param := s.f.Local(i)
		count, t := s.pieces(old)
		pieces := make([]fixes.Value, count)
		for n := range pieces {
			pieces[n] = s.Reserve(fixes.Hint(param.Name(), pieceRole(old, n, count)), t)
			s.DefineParam(s.f, i, pieces[n], "")
		}
		s.ReplaceParam(param, s.join(s.builder(start, param.Name()), pieces, old))
	}
}

// take is the pieces of an operand.
func (s *signature) take(v ir.Operand) []fixes.Value {
	return s.split(s.builder(v.User(), v.Name()), fixes.Of(v))
}

func (s *signature) rewriteReturn(ret ir.Instr) {
	pieces := s.take(ret.Operand(0))
	result := pieces[0]
	if len(pieces) > 1 {
		result = s.builder(ret, "result").Gather(s.Undefined(s.result()), pieces)
	}
	s.Rewrite(ret, ir.Void, "ret $T", result)
}

func (s *signature) rewriteCall(call ir.Instr) {
	rest := call.BodySpan()
	rest.Start = call.Callee().Span().End
	text := []fixes.Text{fixes.Of(call.Callee())}
	for _, arg := range call.Args() {
		if s.lacks(arg.Type()) {
			before := rest
			before.End, rest.Start = arg.FullSpan().Start, arg.FullSpan().End
			text = append(text, fixes.Format("$V$V", before, fixes.List(s.take(arg)...)))
		}
	}
	called := fixes.Join("", append(text, fixes.Format("$V", rest))...)
	if !s.lacks(call.Type()) {
		s.ReplaceText(call.Callee().Span().Through(rest), "$V", called)
		return
	}
	name := call.Local().Name()
	whole := s.Before(call).Emit(fixes.Hint(name, "pieces"), s.result(), "$Fcall $F$V $V",
		call.Flags()&^ir.FastMath, call.ResultAttrs().Convention(), s.result(), called)
	b, pieces := s.builder(call, name), []fixes.Value{whole}
	if count, _ := s.pieces(call.Type()); count > 1 {
		pieces = b.Scatter(whole)
	}
	s.ReplaceInstr(call, s.join(b, pieces, call.Type()))
}
