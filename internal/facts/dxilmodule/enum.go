package dxilmodule

import (
	"fmt"
	"strings"
)

// An Enum lists the names of the values from 0. A value without a name has "".
type Enum []string

// Name is the name of a value, or "".
func (e Enum) Name(value uint64) string {
	if value < uint64(len(e)) {
		return e[value]
	}
	return ""
}

func (e Enum) spell(value uint32, what string) string {
	if name := e.Name(uint64(value)); name != "" {
		return name
	}
	return fmt.Sprintf("%s %d", what, value)
}

func enum(names string) Enum {
	e := strings.Fields(names)
	for i, name := range e {
		e[i] = strings.TrimPrefix(name, "-")
	}
	return e
}

// Bits spells a mask whose bits the enum names, as in "A | B".
func (e Enum) Bits(mask uint64) string {
	var names []string
	for bit := range uint32(64) {
		if mask>>bit&1 != 0 {
			names = append(names, e.spell(bit, "bit"))
		}
	}
	if names == nil {
		return "none"
	}
	return strings.Join(names, " | ")
}
