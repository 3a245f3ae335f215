package config

// fail returns the result of an expression that Terraform would reject.
func (t *Tree) fail(read ...*Value) *Value {
	t.failures++
	return t.giveUp(read...)
}

// failLookup returns the result of a failed look-up, which has read only the keys.
func (t *Tree) failLookup(container, key *Value) *Value {
	t.failures++
	result := unknown().from(opError, outline, container, key)
	result.identity = freshIdentity()
	return result
}

// giveUp returns an unknown value for an expression that the model cannot evaluate, and that may fail in Terraform. The
// result records the values that were read.
func (t *Tree) giveUp(read ...*Value) *Value {
	t.possibleFailures++
	result := unknown().from(opError, whole, read...)
	result.identity = freshIdentity()
	return result
}

// catchFailures evaluates something as try() does, and says whether Terraform would succeed.
func (t *Tree) catchFailures(evaluate func() *Value) (*Value, Truth) {
	failures, possibleFailures := t.failures, t.possibleFailures
	value := evaluate()
	outcome := Yes
	if t.failures != failures {
		outcome = No
	} else if t.possibleFailures != possibleFailures {
		outcome = Maybe
	}
	t.failures, t.possibleFailures = failures, possibleFailures
	return value, outcome
}
