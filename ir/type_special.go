package ir

import "slices"

// FindSpecial returns the first scalable vector or target type that a value of type t is or holds, and for which match
// is true. It is cheap when there is none of either.
func (t *Type) FindSpecial(match func(*Type) bool) *Type {
	if !t.holdsSpecial() {
		return nil
	}
	return t.findSpecial(match, map[*Type]bool{})
}

func (t *Type) findSpecial(match func(*Type) bool, seen map[*Type]bool) *Type {
	switch {
	case t.isSpecial() && match(t):
		return t
	case t.IsArray() || t.IsVector():
		return t.elem.findSpecial(match, seen)
	case !t.IsStruct() || seen[t]:
		return nil
	}
	seen[t] = true
	for _, field := range t.fields {
		if found := field.findSpecial(match, seen); found != nil {
			return found
		}
	}
	return nil
}

func (t *Type) isSpecial() bool { return t.IsScalable() || t.Kind() == TargetType }

func (t *Type) holdsSpecial() bool {
	for t.IsArray() {
		t = t.elem
	}
	if t.IsStruct() && t.name == "" {
		return slices.ContainsFunc(t.fields, (*Type).holdsSpecial)
	}
	return t.has(traitHoldsSpecial) || t.isSpecial() || t.Scalar().isSpecial()
}
