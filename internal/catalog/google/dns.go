package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var dns = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_dns_record_set"}, Path: "rrdatas", Fault: "TXT data with spaces and no quotes",
				Effect: lint.Diff, Evidence: Repo.Issue(5497),
			},
			Part:   when.Part{when.Each},
			When:   when.Equals("type", "TXT"),
			Value:  when.Matches(`^[^"]*[^"\s] +[^"\s][^"]*$`),
			Reason: "is split at its spaces and read back as several quoted strings",
			Advice: `put \" at both ends of the text`,
		},
	},
}
