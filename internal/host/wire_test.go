package host

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/terraform-linters/tflint-plugin-sdk/tflint"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

// sdkFields are the fields that wire reaches by name, each with the shape that it assumes. A path starts at the
// runner, or at the request or response of a method of the runner's Client.
var sdkFields = map[string]string{
	"runner":               "*struct",
	"runner.Client":        "interface",
	"runner.Fixer":         "*struct",
	"runner.Fixer.sources": "map[string][]uint8",

	"GetFile.request.Name":  "string",
	"GetFile.response.File": "[]uint8",

	"EvaluateExpr.request.Expression":                "*struct",
	"EvaluateExpr.request.Expression.Bytes":          "[]uint8",
	"EvaluateExpr.request.Expression.Range":          "*struct",
	"EvaluateExpr.request.Expression.Range.Filename": "string",
	"EvaluateExpr.request.Option":                    "*struct",
	"EvaluateExpr.request.Option.Type":               "[]uint8",
	"EvaluateExpr.response.Value":                    "[]uint8",

	"EmitIssue.request.Rule":               "*struct",
	"EmitIssue.request.Rule.Name":          "string",
	"EmitIssue.request.Rule.Enabled":       "bool",
	"EmitIssue.request.Rule.Severity":      "int32",
	"EmitIssue.request.Rule.Link":          "string",
	"EmitIssue.request.Range":              "*struct",
	"EmitIssue.request.Range.Filename":     "string",
	"EmitIssue.request.Range.Start":        "*struct",
	"EmitIssue.request.Range.Start.Line":   "int64",
	"EmitIssue.request.Range.Start.Column": "int64",
	"EmitIssue.request.Range.Start.Byte":   "int64",
	"EmitIssue.request.Range.End":          "*struct",
	"EmitIssue.request.Range.End.Line":     "int64",
	"EmitIssue.request.Range.End.Column":   "int64",
	"EmitIssue.request.Range.End.Byte":     "int64",
	"EmitIssue.request.Message":            "string",
	"EmitIssue.request.Fixable":            "bool",
	"EmitIssue.response.Applied":           "bool",
}

var (
	sdkMethods    = []string{"GetFile", "EvaluateExpr", "EmitIssue"}
	sdkSeverities = map[lint.Severity]string{lint.Error: "SEVERITY_ERROR", lint.Warning: "SEVERITY_WARNING", lint.Notice: "SEVERITY_NOTICE"}
)

// shapeOf describes a type by its kinds, which is all that reflection needs of it.
func shapeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return "*" + shapeOf(t.Elem())
	case reflect.Slice:
		return "[]" + shapeOf(t.Elem())
	case reflect.Map:
		return "map[" + shapeOf(t.Key()) + "]" + shapeOf(t.Elem())
	}
	return t.Kind().String()
}

// sdkTypes has the types at which the paths of sdkFields start.
type sdkTypes map[string]reflect.Type

func (s sdkTypes) at(path string) (reflect.Type, error) {
	if t := s[path]; t != nil {
		return t, nil
	}
	dot := strings.LastIndexByte(path, '.')
	if dot < 0 {
		return nil, fmt.Errorf("the SDK has no %s", path)
	}
	parent, err := s.at(path[:dot])
	if err != nil {
		return nil, err
	}
	if shapeOf(parent) == "*struct" {
		if field, found := parent.Elem().FieldByName(path[dot+1:]); found {
			return field.Type, nil
		}
	}
	return nil, fmt.Errorf("the SDK has no field %s", path)
}

// addMethod checks that a method can be called as wire.call does it, and notes its request and response.
func (s sdkTypes) addMethod(client reflect.Type, name string) error {
	method, found := client.MethodByName(name)
	if !found {
		return fmt.Errorf("the SDK has no method runner.Client.%s", name)
	}
	f := method.Type
	required := f.NumIn()
	if f.IsVariadic() {
		required--
	}
	if required != 2 || f.In(0) != reflect.TypeFor[context.Context]() || shapeOf(f.In(1)) != "*struct" ||
		f.NumOut() != 2 || shapeOf(f.Out(0)) != "*struct" || f.Out(1) != reflect.TypeFor[error]() {
		return fmt.Errorf("runner.Client.%s is a %s, want func(context.Context, *request) (*response, error)", name, f)
	}
	s[name+".request"], s[name+".response"] = f.In(1), f.Out(0)
	return nil
}

func (s sdkTypes) checkSeverities() error {
	enum, err := s.at("EmitIssue.request.Rule.Severity")
	if err != nil {
		return err
	}
	var faults []error
	for severity, want := range sdkSeverities {
		number := reflect.ValueOf(severities[severity]).Convert(enum)
		if got := fmt.Sprint(number.Interface()); got != want {
			faults = append(faults, fmt.Errorf("%s is sent as %d, which the protocol calls %s, want %s", severity, severities[severity], got, want))
		}
	}
	return errors.Join(faults...)
}

// checkSDKTypes returns every way in which a runner differs from what wire assumes.
func checkSDKTypes(runner tflint.Runner) error {
	types := sdkTypes{"runner": reflect.TypeOf(runner)}
	client, err := types.at("runner.Client")
	if err != nil {
		return err
	}
	var faults []error
	for _, name := range sdkMethods {
		faults = append(faults, types.addMethod(client, name))
	}
	for _, path := range slices.Sorted(maps.Keys(sdkFields)) {
		if t, err := types.at(path); err != nil {
			faults = append(faults, err)
		} else if got, want := shapeOf(t), sdkFields[path]; got != want {
			faults = append(faults, fmt.Errorf("%s is a %s, want %s", path, got, want))
		}
	}
	if fixer, err := types.at("runner.Fixer"); err == nil && !fixer.Implements(reflect.TypeFor[tflint.Fixer]()) {
		faults = append(faults, errors.New("runner.Fixer does not implement tflint.Fixer"))
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	return types.checkSeverities()
}

func TestSDKHasWhatWireReachesByReflection(t *testing.T) {
	runAsPlugin(t, &fakeHost{}, checkSDKTypes)
}

// A name that wire uses and the lists lack would be lost in an upgrade of the SDK with only a panic to show for it.
func TestEveryNameInWireIsListed(t *testing.T) {
	listed := map[string]bool{}
	for path := range sdkFields {
		for name := range strings.SplitSeq(path, ".") {
			listed[name] = true
		}
	}
	file, err := parser.ParseFile(token.NewFileSet(), "wire.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		for _, argument := range call.Args {
			if literal, isLiteral := argument.(*ast.BasicLit); isLiteral {
				// The other strings in wire.go, such as a file's name, are no identifiers.
				if name, _ := strconv.Unquote(literal.Value); token.IsIdentifier(name) {
					if found++; !listed[name] {
						t.Errorf("wire.go names %s, which sdkFields lacks", name)
					}
				}
			}
		}
	}
	if found == 0 {
		t.Error("wire.go names nothing, so this test looks in the wrong place")
	}
}
