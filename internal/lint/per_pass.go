package lint

// PerPass returns a function that builds a value once in each pass, so that several rules can share it.
func PerPass[T any](build func(*Pass) T) func(*Pass) T {
	key := &build
	return func(pass *Pass) T {
		value, built := pass.shared[key].(T)
		if !built {
			value = build(pass)
			pass.shared[key] = value
		}
		return value
	}
}
