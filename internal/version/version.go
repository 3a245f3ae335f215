// Package version decides whether the releases that a configuration allows lie in a range.
package version

import (
	"fmt"
	"slices"
	"strings"

	"github.com/apparentlymart/go-versions/versions"
	"github.com/apparentlymart/go-versions/versions/constraints"
)

// Range is the releases from Introduced up to but not including Fixed. An empty end is open.
type Range struct {
	Introduced, Fixed string
}

func (r Range) String() string {
	switch {
	case r.Introduced == "" && r.Fixed == "":
		return "all"
	case r.Introduced == "":
		return "< " + r.Fixed
	case r.Fixed == "":
		return ">= " + r.Introduced
	}
	return ">= " + r.Introduced + ", < " + r.Fixed
}

func (r Range) has(release versions.Version) bool {
	return (r.Introduced == "" || !release.LessThan(versions.MustParseVersion(r.Introduced))) &&
		(r.Fixed == "" || release.LessThan(versions.MustParseVersion(r.Fixed)))
}

// Verdict says how the allowed releases relate to a range.
type Verdict int

// The verdicts, from no allowed release in the range to all of them.
const (
	Outside Verdict = iota
	NewestOutside
	NewestInside
	Inside
)

// Likely reports whether the release that `terraform init` would pick is in the range.
func (v Verdict) Likely() bool { return v >= NewestInside }

// Allowed is the releases of a provider, or of Terraform, that a configuration may run with.
type Allowed struct {
	set versions.Set
	// edges are the releases that the constraints name.
	edges []versions.Version
	// Origin says in words what is known, and from where.
	Origin string
}

const notARelease = `%q is not a version such as "3.90.0"`

// overflows reports whether a text has a number so long that go-versions would panic.
func overflows(text string) bool {
	const mostDigits = 18
	numbers := strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	return slices.ContainsFunc(numbers, func(number string) bool { return len(number) > mostDigits })
}

// Exactly allows one release, which was found in source.
func Exactly(release, source string) (Allowed, error) {
	// The parser would read the number 3.90 as 3.9.0.
	if strings.Count(release, ".") < 2 || overflows(release) {
		return Allowed{}, fmt.Errorf(notARelease, release)
	}
	parsed, err := versions.ParseVersion(release)
	if err != nil {
		return Allowed{}, fmt.Errorf(notARelease, release)
	}
	// A pre-release has the code of the release that it leads up to.
	parsed.Prerelease, parsed.Metadata = "", ""
	return Allowed{set: versions.Only(parsed), edges: []versions.Version{parsed}, Origin: release + " from " + source}, nil
}

// Meeting allows the releases that meet every constraint. A malformed one says nothing.
func Meeting(texts []string, source string) Allowed {
	allowed := Allowed{set: versions.All, Origin: "any version: nothing constrains it"}
	var all constraints.IntersectionSpec
	var understood []string
	for _, text := range slices.Compact(slices.Sorted(slices.Values(texts))) {
		if overflows(text) {
			continue
		}
		specs, err := constraints.ParseRubyStyleMulti(text)
		if err != nil {
			continue
		}
		understood = append(understood, text)
		for _, spec := range specs {
			spec.Boundary.Prerelease, spec.Boundary.Metadata = "", ""
			all = append(all, spec)
			edge := versions.Version{Major: spec.Boundary.Major.Num, Minor: spec.Boundary.Minor.Num, Patch: spec.Boundary.Patch.Num}
			allowed.edges = append(allowed.edges, edge)
		}
	}
	if len(all) > 0 {
		allowed.set = versions.MeetingConstraintsExact(all)
		allowed.Origin = fmt.Sprintf("%q from %s", strings.Join(understood, ", "), source)
	}
	return allowed
}

// Or also allows the releases that another does.
func (a Allowed) Or(other Allowed) Allowed {
	return Allowed{set: a.set.Union(other.set), edges: slices.Concat(a.edges, other.edges), Origin: a.Origin + " or " + other.Origin}
}

// last stands for the highest number that a part of a version will ever have.
const last = 999999

// before returns a version that is above every release before the given one.
func before(v versions.Version) versions.Version {
	switch {
	case v.Patch > 0:
		return versions.Version{Major: v.Major, Minor: v.Minor, Patch: v.Patch - 1}
	case v.Minor > 0:
		return versions.Version{Major: v.Major, Minor: v.Minor - 1, Patch: last}
	case v.Major > 0:
		return versions.Version{Major: v.Major - 1, Minor: last, Patch: last}
	}
	return v
}

// Constrained reports whether anything narrows the releases.
func (a Allowed) Constrained() bool { return len(a.edges) > 0 }

// Judge compares the allowed releases with those that lie in any of some ranges. Both are
// unions of intervals, so it is enough to try the versions at and around their edges.
func (a Allowed) Judge(ranges ...Range) Verdict {
	if slices.Contains(ranges, Range{}) {
		return Inside
	}
	has := func(release versions.Version) bool {
		return slices.ContainsFunc(ranges, func(r Range) bool { return r.has(release) })
	}
	edges := slices.Clone(a.edges)
	for _, r := range ranges {
		for _, edge := range []string{r.Introduced, r.Fixed} {
			if edge != "" {
				edges = append(edges, versions.MustParseVersion(edge))
			}
		}
	}
	probes := versions.List{{Major: last}}
	for _, edge := range edges {
		probes = append(probes, edge, before(edge),
			versions.Version{Major: edge.Major, Minor: edge.Minor, Patch: edge.Patch + 1},
			versions.Version{Major: edge.Major, Minor: edge.Minor, Patch: last},
			versions.Version{Major: edge.Major, Minor: last, Patch: last})
	}
	probes = probes.Filter(a.set)
	inside := 0
	for _, probe := range probes {
		if has(probe) {
			inside++
		}
	}
	switch {
	case inside == 0:
		return Outside
	case inside == len(probes):
		return Inside
	case has(probes.Newest()):
		return NewestInside
	}
	return NewestOutside
}
