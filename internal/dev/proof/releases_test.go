//go:build prove

package proof

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// releaseList has a line for each release that run.sh installs, oldest first.
//
//go:embed releases.txt
var releaseList string

func installed() []Release {
	var releases []Release
	for pair := range slices.Chunk(strings.Fields(releaseList), 2) {
		releases = append(releases, Release{Provider: pair[0], Version: pair[1]})
	}
	return releases
}

func releasesOf(provider string) []Release {
	return slices.DeleteFunc(installed(), func(r Release) bool { return r.Provider != provider })
}

// has reports whether the release is in the pitfall's range.
func (r Release) has(pitfall *lint.Pitfall) bool {
	return version.Meeting([]string{r.Version}, "").Judge(pitfall.Versions()) == version.Inside
}
