// Package ends finds what an edit left alone at the two ends of a sequence.
package ends

// Shared counts the items that two sequences of the given lengths have in common at the start, and then at the end.
// same compares an item of the first with one of the second, by position.
func Shared(first, second int, same func(i, j int) bool) (head, tail int) {
	most := min(first, second)
	for head < most && same(head, head) {
		head++
	}
	for head+tail < most && same(first-1-tail, second-1-tail) {
		tail++
	}
	return head, tail
}
