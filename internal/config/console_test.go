//go:build ci

package config_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

const consoleNames = `
locals {
  list     = [1, 2, 3]
  map      = { a = "x", b = "x" }
  nothing  = null
  template = "hello $${name}"
}

variable "typed" {
  type = map(object({
    size = optional(number, 1)
    disk = optional(object({ kind = optional(string, "ssd") }), {})
    tags = optional(set(string))
  }))
  default = { a = {}, b = { size = "2", disk = null, tags = ["y", 1, "y"] } }
}

variable "converted" {
  type    = list(any)
  default = [1, "a", true]
}
`

// consoleFiles are data files as people save them.
var consoleFiles = harness.Files{
	"data/windows.txt":       "\ufeffone\r\ntwo",
	"data/latin1.txt":        "caf\xe9\n",
	"data/marked.csv":        "\ufeffname,size\r\nweb,1\r\n",
	"data/marked.json":       "\ufeff{\"a\": 1}",
	"data/deep/windows.json": "{\r\n  \"a\": \"e\u0301\"\r\n}",
	"data/scripts.yaml":      "\ufeff名前: Привет\r\ntext: |\r\n  a\r\n  b\r\n",
	"data/list.tftpl":        "%{ for item in items ~}\r\n- ${upper(item)}\r\n%{ endfor ~}\r\n",
	"data/value.tftpl":       "${value}",
}

// mostUnknown is how many expressions may have no answer although Terraform has one.
const mostUnknown = 12

func terraform(t *testing.T, dir, input string, args ...string) []byte {
	t.Helper()
	var stderr strings.Builder
	command := exec.Command("terraform", args...)
	command.Dir, command.Stdin, command.Stderr = dir, strings.NewReader(input), &stderr
	command.Env = append(command.Environ(), "CHECKPOINT_DISABLE=1")
	output, err := command.Output()
	if err != nil {
		t.Fatalf("terraform %s: %v\n%s", args[0], err, &stderr)
	}
	return output
}

func TestEvaluatorAgreesWithTerraformConsole(t *testing.T) {
	table, err := os.ReadFile("testdata/console/expressions.txt")
	if err != nil {
		t.Fatal(err)
	}
	expressions := strings.Split(strings.TrimSpace(string(table)), "\n")
	const rejected = "rejected"
	module, answers := consoleNames, ""
	for i, expression := range expressions {
		module += fmt.Sprintf("locals {\n  answer%d = try(jsonencode(%s), %q)\n}\n", i, expression, rejected)
		answers += fmt.Sprintf("nonsensitive(sensitive(local.answer%d)), ", i)
	}
	theirDir, ourDir := t.TempDir(), t.TempDir()
	ours := consoleNames
	for _, expression := range expressions {
		ours += "resource \"terraform_data\" \"r" + strconv.Itoa(len(ours)) + "\" {\n  input = jsonencode(" + expression + ")\n}\n"
	}
	for dir, text := range map[string]string{theirDir: module, ourDir: ours} {
		consoleFiles["main.tf"] = text
		if err := consoleFiles.Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	var encoded []byte
	var want []string
	output := terraform(t, theirDir, "base64encode(jsonencode(["+answers+"]))", "console")
	if json.Unmarshal(output, &encoded) != nil || json.Unmarshal(encoded, &want) != nil || len(want) != len(expressions) {
		t.Fatalf("terraform console answered %s", output)
	}

	unknown := 0
	for i, instance := range config.Load(config.Disk{Dir: ourDir}, ".", nil, nil).Instances("terraform_data") {
		switch got, known := instance.Field("input").Text(); {
		case known && got != want[i]:
			t.Errorf("%s is %s, but in Terraform %s", expressions[i], got, want[i])
		case !known && want[i] != rejected:
			unknown++
			t.Logf("unknown: %s", expressions[i])
		}
	}
	if t.Logf("%d of %d expressions are unknown", unknown, len(expressions)); unknown > mostUnknown {
		t.Errorf("more than %d expressions are unknown", mostUnknown)
	}

	var metadata struct {
		Functions map[string]json.RawMessage `json:"function_signatures"`
	}
	if err := json.Unmarshal(terraform(t, theirDir, "", "metadata", "functions", "-json"), &metadata); err != nil {
		t.Fatal(err)
	}
	for name := range metadata.Functions {
		name = strings.TrimPrefix(name, "core::")
		impure := slices.Contains([]string{"bcrypt", "plantimestamp", "timestamp", "uuid"}, name)
		if !impure && !strings.Contains(string(table), name+"(") {
			t.Errorf("no expression calls %s", name)
		}
	}
}
