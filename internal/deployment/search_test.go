package deployment

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

const sized = "variable \"size\" {}\nresource \"terraform_data\" \"a\" { input = var.size }\n"

// repositoryOf writes files, and returns the search for the module in the folder "app".
func repositoryOf(t *testing.T, files map[string]string) (search *Search, top string) {
	t.Helper()
	top = t.TempDir()
	for name, text := range files {
		path := filepath.Join(top, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return NewSearch(config.Load(config.Disk{Dir: top}, "app", nil, nil), Settings{Started: []string{top}}), top
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sizeIn(tree *config.Tree) string {
	size, _ := tree.Instances("terraform_data")[0].Field("input").Text()
	return size
}

// found reads the module's input as a check would, and then describes each deployment and each notice.
func found(s *Search) []string {
	sizeIn(s.Linted)
	var lines []string
	for _, d := range s.Deployments() {
		if d.Kind != Defaults {
			lines = append(lines, d.Name+"="+sizeIn(s.Linted.As(d.Deployment)))
		}
	}
	for _, limit := range s.Skipped() {
		lines = append(lines, limit.What)
	}
	return lines
}

func wantFound(t *testing.T, s *Search, want ...string) {
	t.Helper()
	if difference := cmp.Diff(want, found(s)); difference != "" {
		t.Errorf("(-want +got):\n%s", difference)
	}
}

func TestNothingAtStakeReadsNothing(t *testing.T) {
	s, _ := repositoryOf(t, map[string]string{"app/main.tf": sized, "app/prod.tfvars": "size = 1"})
	s.repository.limits = limits{}
	if got := s.Deployments(); len(got) != 1 || got[0].Kind != Linted || s.Skipped() != nil {
		t.Errorf("got the deployments %v and the notices %v", got, s.Skipped())
	}
}

func TestCallersAreSoughtOnlyIfTheyCouldDiffer(t *testing.T) {
	const lock = "provider \"registry.example/hashicorp/aws\" {\n  version = \"5.0.0\"\n}\n"
	for name, test := range map[string]struct {
		files  map[string]string
		sought bool
	}{
		"no constraint":             {map[string]string{"app/main.tf": sized}, true},
		"a lock file alone":         {map[string]string{"app/main.tf": sized, "app/.terraform.lock.hcl": lock}, true},
		"a constraint that settles": {map[string]string{"app/main.tf": sized + "terraform {\n  required_providers { aws = \"~> 5.0\" }\n}\n"}, false},
		"a lock file and a backend": {map[string]string{"app/main.tf": sized + "terraform {\n  backend \"s3\" {}\n}\n", "app/.terraform.lock.hcl": lock}, false},
		"a lock file and var files": {map[string]string{"app/main.tf": sized, "app/.terraform.lock.hcl": lock, "app/prod.tfvars": "size = 1"}, false},
	} {
		s, _ := repositoryOf(t, test.files)
		sought, index := false, s.repository.possibleCallers
		s.repository.possibleCallers = func() map[string][]string {
			sought = true
			return index()
		}
		s.Linted.Judge("aws", version.Range{Fixed: "4.0.0"})
		if s.Deployments(); sought != test.sought {
			t.Errorf("%s: callers are sought: %t", name, sought)
		}
	}
}

func TestCallersInEverySpelling(t *testing.T) {
	s, top := repositoryOf(t, map[string]string{
		"app/main.tf":               sized,
		"backslashes/main.tf":       `module "a" { source = "..\\app" }`,
		"computed/main.tf":          "locals { base = \"..\" }\nmodule \"a\" { source = \"${local.base}/app\" }",
		"detour/main.tf":            `module "a" { source = "./../detour/../app/" }`,
		"linked/main.tf":            `module "a" { source = "./alias" }`,
		"loop-a/main.tf":            "module \"a\" { source = \"../app\" }\nmodule \"b\" { source = \"../loop-b\" }",
		"loop-b/main.tf":            `module "a" { source = "../loop-a" }`,
		"overridden/main.tf":        `module "a" { source = "../app" }`,
		"overridden/override.tf":    `module "a" { source = "./other" }`,
		"saved-on-windows/main.tf":  "\ufeffmodule \"a\" {\r\n  source=\"../app\"\r\n}",
		"with-comment/main.tf":      `module "a" { source = /* shared */ "../app" }`,
		"with-archive-only/main.tf": `resource "aws_s3_object" "module" { source = "../app" }`,
	})
	must(t, os.Symlink("../app", filepath.Join(top, "linked", "alias")))
	s.Linted.Judge("aws", version.Range{Fixed: "4.0.0"})
	wantFound(t, s, "backslashes/=", "computed/=", "detour/=", "linked/=", "saved-on-windows/=", "with-comment/=")
}

func TestLinksEndNeitherInALoopNorOutside(t *testing.T) {
	s, top := repositoryOf(t, map[string]string{
		"app/main.tf": sized, "app/env/prod.tfvars": "size = 1", "values/test.tfvars": "size = 2", "stray.tfvars": "size = 3",
	})
	outside := t.TempDir()
	must(t, os.WriteFile(filepath.Join(outside, "other.tfvars"), []byte("size = 4"), 0o644))
	for link, target := range map[string]string{
		"app/env/again": ".", "app/env/up": "..", "app/top": "..", "app/shared": "../values", "values/back": "../app/env",
		"app/outside": outside, "app/knot.tfvars": "knot.tfvars", "app/linked.tfvars": "../stray.tfvars",
	} {
		must(t, os.Symlink(target, filepath.Join(top, link)))
	}
	wantFound(t, s, "app/env/prod.tfvars=1", "app/linked.tfvars=3", "app/shared/test.tfvars=2", "app/knot.tfvars cannot be read")
}

func TestTheHomeFolderIsNoRepository(t *testing.T) {
	files := map[string]string{"app/main.tf": sized, "live/terragrunt.hcl": "terraform { source = \"../app\" }\ninputs = { size = 3 }"}
	s, _ := repositoryOf(t, files)
	wantFound(t, s, "live/terragrunt.hcl=3")

	s, top := repositoryOf(t, files)
	t.Setenv("HOME", top)
	t.Setenv("USERPROFILE", top)
	wantFound(t, s, "=")
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	s, _ := repositoryOf(t, map[string]string{
		"app/main.tf":         sized,
		"app/prod.tfvars":     "\ufeff# Production\r\nsize = 1",
		"app/wide.tfvars":     "\xff\xfes\x00i\x00z\x00e\x00=\x002\x00",
		"live/terragrunt.hcl": "\ufeffterraform {\r\n  source = \"../app\"\r\n}\r\ninputs = {\r\n  size = 3\r\n}",
	})
	wantFound(t, s, "app/prod.tfvars=1", "live/terragrunt.hcl=3", "app/wide.tfvars is not in UTF-8")
}

func TestLimits(t *testing.T) {
	files := map[string]string{"app/main.tf": sized, "app/a/1.tfvars": "size = 1", "app/b/2.tfvars": "size = 2 # " + strings.Repeat("-", 1<<20)}
	const tooMany = "the search for deployments has to look at more than %d folders or %d files"
	for _, test := range []struct {
		lower func(*limits)
		want  []string
	}{
		{func(*limits) {}, []string{"app/a/1.tfvars=1", "app/b/2.tfvars=2"}},
		{func(l *limits) { l.deployments = 1 }, []string{"app/a/1.tfvars=1", "the module has more than 1 var files"}},
		{func(l *limits) { l.fileBytes = 1 << 20 }, []string{"app/a/1.tfvars=1", "app/b/2.tfvars is larger than 1 MiB"}},
		{func(l *limits) { l.folders = 2 }, []string{"app/a/1.tfvars=1", fmt.Sprintf(tooMany, 2, statedLimits.files)}},
		{func(l *limits) { l.files = 4 }, []string{"app/a/1.tfvars=1", fmt.Sprintf(tooMany, statedLimits.folders, 4)}},
	} {
		s, _ := repositoryOf(t, files)
		test.lower(&s.repository.limits)
		wantFound(t, s, test.want...)
	}
}

func TestASearchThatIsCutShortNarrowsNoFix(t *testing.T) {
	for folders, want := range map[int]version.Verdict{3: version.NewestOutside, 4: version.Inside} {
		s, _ := repositoryOf(t, map[string]string{
			"app/main.tf": sized, "caller/main.tf": "module \"a\" { source = \"../app\" }\nterraform {\n  required_providers { aws = \"~> 3.0\" }\n}", "more/notes": "",
		})
		s.repository.limits.folders = folders
		if got := s.Reach().Tree.VersionsInQuestion("aws").Judge(version.Range{Fixed: "4.0.0"}); got != want {
			t.Errorf("with %d folders the verdict is %d, want %d", folders, got, want)
		}
	}
}

func TestCostlyFilesAreRefused(t *testing.T) {
	doubling := "locals {\n  l0 = [1, 1]\n"
	for i := range 60 {
		doubling += fmt.Sprintf("  l%d = concat(local.l%d, local.l%[2]d)\n", i+1, i)
	}
	s, _ := repositoryOf(t, map[string]string{
		"app/main.tf":      sized,
		"app/deep.tfvars":  "size = " + strings.Repeat("[", 1_000_000),
		"app/loops.tfvars": "size = " + strings.Repeat("[for i in [1, 2, 3, 4, 5, 6, 7, 8] : ", 30) + "i" + strings.Repeat("]", 30),
	})
	const refused = " is too deep or too large to evaluate"
	wantFound(t, s, "=", "app/deep.tfvars"+refused, "app/loops.tfvars"+refused)

	s, _ = repositoryOf(t, map[string]string{"app/main.tf": sized, "app/terragrunt.hcl": doubling + "}\ninputs = { size = local.l60 }\n"})
	wantFound(t, s, "app/terragrunt.hcl"+refused)
}
