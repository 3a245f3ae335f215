package config

// atMostOne returns the instances that lifecycle.enabled gives a block, as members does for for_each.
func (t *Tree) atMostOne(enabled *Value) ([]member, bool) {
	switch holds, known := enabled.Bool(); {
	case !known:
		return []member{t.placeholder(enabled)}, !enabled.Known()
	case holds:
		return []member{{key: null()}}, true
	}
	return nil, true
}

// oneOrNull returns what a reference to a block with lifecycle.enabled gives: unlike count, it makes no list.
func (r *repetition) oneOrNull(instances []member, readerSwitchedOff bool) *Value {
	if len(instances) == 0 || (r.presence == SwitchedOff && !readerSwitchedOff) {
		return null().from(opEnabled, outline, r.over)
	}
	block := instances[0].value
	if r.presence != SwitchedOff && !r.over.Known() {
		// No attribute follows from the argument, so the block takes none of its marks.
		block.nullability, block.operation = mayBeNull, &operation{name: opEnabled, args: []*Value{r.over}, depth: outline}
	}
	return block
}
