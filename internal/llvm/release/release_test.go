package release

import "testing"

func TestEverySetSurvivesItsText(t *testing.T) {
	for s := range All + 1 {
		if again := Parse(s.String()); again != s {
			t.Fatalf("%b is written %q, which reads as %b", s, s, again)
		}
	}
}

func TestEnds(t *testing.T) {
	s := Of(15, 16, 17, 19, Newest+5)
	if s.String() != "15-17,19,23" || s.First() != 15 || s.Last() != Newest || s.Has(18) || !s.Has(Newest+1) {
		t.Errorf("%s goes from %d to %d", s, s.First(), s.Last())
	}
}
