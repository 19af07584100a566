package mangled

import (
	"testing"

	"github.com/llegal/llegal/ir"
)

func TestSourceName(t *testing.T) {
	for name, wanted := range map[string]string{
		"_Z3sinf": "sin", "_Z9to_globalPU3AS4v": "to_global", "_Z3maxIiET_S0_S0_": "max", "_Z4nameB5cxx11v": "name", "_Z6printf": "printf",
		"_Z3sinf.1": "sin", "sin": "sin", "_Z": "_Z", "_Z99short": "_Z99short", "_ZN4mine3sinEf": "_ZN4mine3sinEf",
	} {
		if got := SourceName(name); got != wanted {
			t.Errorf("%s has the name %s, not %s", name, wanted, got)
		}
	}
}

func TestPointee(t *testing.T) {
	for _, c := range []struct {
		name         string
		param, count int
		wanted       *ir.Type
	}{
		{"_Z4keepPi", 0, 1, ir.I32},
		{"_Z6vload4mPU3AS1Kf", 1, 2, ir.Float},
		{"_Z6vload4mPU3AS1Kf", 0, 2, nil},
		{"_Z5fractDv4_fPS_", 1, 2, ir.VectorOf(4, ir.Float)},
		{"_Z4keepPv", 0, 1, nil},
		{"_ZN1A4keepEPi", 0, 2, nil},
		{"_Z4keepP", 0, 1, nil},
	} {
		if got := Pointee(c.name, c.param, c.count); got != c.wanted {
			t.Errorf("parameter %d of %s points to %v, not %v", c.param, c.name, c.wanted, got)
		}
	}
}
