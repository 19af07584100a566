package history

// The dump of a loop pass shows some of a function's blocks. A change anywhere renumbers them, so they are told by
// their shape: their text without the names of values and blocks.

import (
	"slices"
	"strings"
)

func (s *state) blocks() (texts []string) {
	if s.function == nil {
		return nil
	}
	for b := range s.function.Blocks() {
		text := b.Span().Text()
		if b.Local().Implicit() {
			text = "  " + text
		}
		texts = append(texts, text)
	}
	return texts
}

func joinBlocks(texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	return strings.Join(texts, "\n\n") + "\n"
}

// lineShapes are those of a block's instructions.
func lineShapes(block string) (shapes []string) {
	for line := range strings.Lines(block) {
		if strings.HasPrefix(line, "  ") {
			shapes = append(shapes, blur(line, "%"))
		}
	}
	return shapes
}

func blockShape(block string) string { return strings.Join(lineShapes(block), "\n") }

// showsSameLoop goes by the header's name, and by the first labels if it has none.
func (s *state) showsSameLoop(other *state) bool {
	if other.view != loopView || other.loop != s.loop {
		return false
	}
	if s.loop != "" && !strings.Contains(s.loop, "<") {
		return true
	}
	sameLabel := func(i int) bool { return s.function.Block(i).Local().Name() == other.function.Block(i).Local().Name() }
	shared := min(s.function.NumBlocks(), other.function.NumBlocks())
	return shared > 0 && sameLabel(0) && sameLabel(min(1, shared-1))
}

// loopDiffers reports whether a loop has a block that the function did not have.
func (l *timeline) loopDiffers(s *state) (differs bool) {
	same := s.showsSameLoop(s.previous)
	if same && SameButForNumbers(s.previous.function.Span.Text(), s.function.Span.Text()) {
		return false
	}
	if l.blocks == nil {
		l.blocks = map[string]bool{}
		for _, old := range s.sinceComplete() {
			for _, block := range old.blocks() {
				l.blocks[blockShape(block)] = true
			}
		}
	}
	for _, block := range s.blocks() {
		shape := blockShape(block)
		differs, l.blocks[shape] = differs || !l.blocks[shape], true
	}
	return differs || same
}

// sinceComplete are the states before s, latest first, back to one that is no loop's.
func (s *state) sinceComplete() (states []*state) {
	for old := s.previous; old != nil; old = old.previous {
		states = append(states, old)
		if old.view != loopView {
			break
		}
	}
	return states
}

// resembles is for a loop with no name, whose labels a pass has changed: three in four of their lines are alike.
func (s *state) resembles(other *state) bool {
	if other.view != loopView || other.loop != s.loop {
		return false
	}
	own, theirs := lineShapes(s.text()), lineShapes(other.text())
	left, shared := map[string]int{}, 0
	for _, shape := range theirs {
		left[shape]++
	}
	for _, shape := range own {
		if left[shape] > 0 {
			left[shape]--
			shared++
		}
	}
	return 4*shared >= 3*max(len(own), len(theirs))
}

// earlierBlocks are a loop's blocks as the dump last showed them: for each, the latest of those that share most lines
// with it.
func (s *state) earlierBlocks() (texts []string) {
	if s.showsSameLoop(s.previous) || s.resembles(s.previous) {
		return s.previous.blocks()
	}
	var candidates []string
	holders := map[string][]int{}
	for _, old := range s.sinceComplete() {
		for _, block := range old.blocks() {
			for _, key := range likenesses(block) {
				holders[key] = append(holders[key], len(candidates))
			}
			candidates = append(candidates, block)
		}
	}
	taken := map[string]bool{}
	for _, block := range s.blocks() {
		shared, best := map[int]int{}, -1
		for _, key := range likenesses(block) {
			for _, i := range holders[key][:min(len(holders[key]), maxSuspects)] {
				shared[i]++
				if !taken[candidates[i]] && (best < 0 || shared[i] > shared[best] || shared[i] == shared[best] && i < best) {
					best = i
				}
			}
		}
		if best >= 0 && shared[best] > 1 {
			texts, taken[candidates[best]] = append(texts, candidates[best]), true
		}
	}
	return texts
}

// likenesses are what a block may share with another: its label, its shape, and those of its lines.
func likenesses(block string) []string {
	label, _, _ := strings.Cut(block, ":")
	keys := append(lineShapes(block), "label "+label, "block "+blockShape(block))
	slices.Sort(keys)
	return slices.Compact(keys)
}
