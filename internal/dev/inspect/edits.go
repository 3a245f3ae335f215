package inspect

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

// Edits are the arguments, blocks and attributes that a fix writes, adds to ignore_changes, or removes.
type Edits struct{ Writes, Ignores, Removes []row.Attribute }

// EditsOf returns what a row's fix names, if that fix may be safe and does more than respell a value.
func EditsOf(r lint.Row) Edits {
	pitfall := r.Facts()
	own := row.AttributesOf(pitfall.Types, pitfall.Path)
	ignored := func(ignoring row.Ignoring, more ...string) []row.Attribute {
		if ignoring == row.NoIgnore || ignoring == row.IgnoreUnsafe {
			return nil
		}
		return row.AttributesOf(pitfall.Types, append([]string{pitfall.Path}, more...)...)
	}
	var edits Edits
	switch r := r.(type) {
	case *row.Rewritten:
		edits.Writes = r.Writes
	case *row.Dropped:
		if r.Remove == row.SafeFix {
			edits.Removes = own
		}
	case *row.Missing:
		if edits.Ignores = ignored(r.Ignore); r.Add == row.SafeFix {
			edits.Writes = own
		}
	case *row.CloudManaged:
		if edits.Ignores = ignored(r.Ignore, r.AlsoIgnore...); r.Rename != "" {
			edits.Writes = row.AttributesOf(r.Types, r.Rename)
		}
	case *row.SharedPart:
		edits.Ignores = ignored(r.Ignore)
	case *row.ImpureArgument:
		edits.Ignores = ignored(r.Ignore)
	case *row.PastStart:
		edits.Ignores, edits.Removes = own, own
	}
	return edits
}
