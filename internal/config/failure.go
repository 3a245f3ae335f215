package config

// fail returns the result of an expression that Terraform would reject.
func (t *Tree) fail(read ...*Value) *Value {
	t.failures++
	return t.lost(read...)
}

// failIn returns the result of a failed look-up, which has read only the keys.
func (t *Tree) failIn(container, key *Value) *Value {
	t.failures++
	result := unknown().from(opError, outline, container, key)
	result.identity = freshIdentity()
	return result
}

// lost returns a value of which nothing is known but what went into it.
func (t *Tree) lost(read ...*Value) *Value {
	t.doubts++
	result := unknown().from(opError, whole, read...)
	result.identity = freshIdentity()
	return result
}

// trial evaluates something as try() does, and says whether it succeeds.
func (t *Tree) trial(evaluate func() *Value) (*Value, Truth) {
	failures, doubts := t.failures, t.doubts
	value := evaluate()
	outcome := Yes
	if t.failures != failures {
		outcome = No
	} else if t.doubts != doubts {
		outcome = Maybe
	}
	t.failures, t.doubts = failures, doubts
	return value, outcome
}
