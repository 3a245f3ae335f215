package host

import (
	"context"
	"reflect"

	"github.com/hashicorp/hcl/v2"
	"github.com/terraform-linters/tflint-plugin-sdk/tflint"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/msgpack"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/project"
)

// wire asks the host directly. The SDK's runner parses every file that it passes on, one after the
// other, and parses a file again for each expression that it evaluates. Its gRPC client does
// neither, and tells whether an issue was accepted, but has types that cannot be imported: hence the reflection.
type wire struct{ client, fixer reflect.Value }

func wireOf(runner tflint.Runner) wire {
	inner := reflect.ValueOf(runner).Elem()
	return wire{inner.FieldByName("Client"), inner.FieldByName("Fixer").Elem()}
}

// call makes a request, which fill completes, and returns one field of the response.
func (w wire) call(method string, fill func(request reflect.Value), field string) (reflect.Value, error) {
	function := w.client.MethodByName(method)
	request := reflect.New(function.Type().In(1).Elem())
	fill(request.Elem())
	results := function.Call([]reflect.Value{reflect.ValueOf(context.Background()), request})
	if err, failed := reflect.TypeAssert[error](results[1]); failed {
		return reflect.Value{}, err
	}
	return results[0].Elem().FieldByName(field), nil
}

// message allocates a nested message.
func message(parent reflect.Value, name string) reflect.Value {
	field := parent.FieldByName(name)
	field.Set(reflect.New(field.Type().Elem()))
	return field.Elem()
}

// files returns the linted module's files as the host holds them, unsaved edits and earlier fixes included.
// The SDK has fetched them for its fixer already.
func (w wire) files() map[string][]byte {
	files := map[string][]byte{}
	for name, content := range w.fixer.FieldByName("sources").Seq2() {
		files[name.String()] = content.Bytes()
	}
	return files
}

// file returns a file of any module that the host has loaded.
func (w wire) file(name string) ([]byte, error) {
	answer, err := w.call("GetFile", func(request reflect.Value) { request.FieldByName("Name").SetString(name) }, "File")
	if err != nil {
		return nil, err
	}
	return answer.Bytes(), nil
}

// evaluate returns the value of an expression in the linted module, without its marks.
func (w wire) evaluate(expression string) (cty.Value, error) {
	answer, err := w.call("EvaluateExpr", func(request reflect.Value) {
		expr := message(request, "Expression")
		expr.FieldByName("Bytes").SetBytes([]byte(expression))
		message(expr, "Range").FieldByName("Filename").SetString("input.tf")
		message(request, "Option").FieldByName("Type").SetBytes([]byte(`"dynamic"`))
	}, "Value")
	if err != nil {
		return cty.NilVal, err
	}
	return msgpack.Unmarshal(answer.Bytes(), cty.DynamicPseudoType)
}

// severities are the protocol's numbers.
var severities = map[lint.Severity]int64{lint.Error: 1, lint.Warning: 2, lint.Notice: 3}

// emit reports an issue, and returns false if the host drops it because of an annotation.
func (w wire) emit(issue *lint.Issue) (accepted bool, err error) {
	answer, err := w.call("EmitIssue", func(request reflect.Value) {
		rule := message(request, "Rule")
		rule.FieldByName("Name").SetString(issue.Rule.Name)
		rule.FieldByName("Enabled").SetBool(true)
		rule.FieldByName("Severity").SetInt(severities[issue.Severity])
		rule.FieldByName("Link").SetString(project.RuleLink(issue.Rule.Name))
		place := message(request, "Range")
		place.FieldByName("Filename").SetString(issue.Range.Filename)
		setPosition(message(place, "Start"), issue.Range.Start)
		setPosition(message(place, "End"), issue.Range.End)
		request.FieldByName("Message").SetString(issue.Message)
		request.FieldByName("Fixable").SetBool(issue.Fixable())
	}, "Applied")
	return err == nil && answer.Bool(), err
}

func setPosition(position reflect.Value, pos hcl.Pos) {
	position.FieldByName("Line").SetInt(int64(pos.Line))
	position.FieldByName("Column").SetInt(int64(pos.Column))
	position.FieldByName("Byte").SetInt(int64(pos.Byte))
}

// replace gives a file of the linted module new text, which the SDK formats and sends when the check ends.
func (w wire) replace(name string, old, text []byte) error {
	fixer, _ := reflect.TypeAssert[tflint.Fixer](w.fixer.Addr())
	return fixer.ReplaceText(hcl.Range{Filename: name, End: hcl.Pos{Byte: len(old)}}, string(text))
}
