package safety

import "fmt"

// reader writes something without a fault that depends on a value or a resource, often only under other inputs than the defaults.
func (g *generator) reader() {
	switch {
	case len(g.instances) > 0 && (len(g.shared) == 0 || g.oneIn(2)):
		g.use(g.reference(pick(g, g.instances...)))
	case len(g.shared) > 0:
		g.use(g.derived(pick(g, g.shared...)))
	}
}

// reference returns a text that is made from the attributes of a resource.
func (g *generator) reference(r sharedInstances) string {
	attribute := pick(g, r.fault.readable()...)
	if r.one != "" && g.oneIn(2) {
		return g.either(
			func() string { return fmt.Sprintf("jsonencode(%s.%s)", r.one, attribute) },
			func() string { return fmt.Sprintf("jsonencode(try(%s.%s, null))", r.one, attribute) },
			func() string { return fmt.Sprintf("jsonencode(%s.%s)", g.local(r.one), attribute) },
			func() string {
				return g.call("", "output \"x\" {\nvalue = jsonencode(var.a0."+attribute+")\n}", r.one) + ".x"
			},
		)
	}
	return fmt.Sprintf(pick(g, "jsonencode(%s[*].%s)", "jsonencode([for r in %s : r.%s])", "jsonencode(try(%s[0].%s, null))", "jsonencode(%[1]s)"), r.all, attribute)
}

// derived returns a text that depends on how a value is spelt.
func (g *generator) derived(s sharedValue) string {
	value, written := s.expression, s.domain[0]
	return g.either(
		func() string { return value },
		func() string { return value },
		func() string {
			return fmt.Sprintf(pick(g, `"${%s}-queue"`, `format("%%s-queue", %s)`, "lower(%s)", "jsonencode({ x = %s })"), value)
		},
		func() string { return fmt.Sprintf(`(%s == %s ? "same" : "other")`, value, written) },
		func() string { return fmt.Sprintf(`(contains([%s], %s) ? "same" : "other")`, written, value) },
		func() string { return fmt.Sprintf(`(can(regex(%s, %s)) ? "same" : "other")`, `"^`+written[1:], value) },
		func() string { return fmt.Sprintf(`lookup({ %s = "same" }, %s, "other")`, written, value) },
		func() string { return fmt.Sprintf(`try({ %s = "same" }[%s], "other")`, written, value) },
		func() string { return fmt.Sprintf(`keys({ (%s) = 1 })[0]`, value) },
		func() string {
			return fmt.Sprintf(`tostring(length(%s([%s, %s])))`, pick(g, "toset", "distinct"), value, pick(g, s.domain...))
		},
		func() string { return fmt.Sprintf(`join(",", [for x in [%s] : "same" if x == %s])`, written, value) },
		func() string {
			return fmt.Sprintf(`lookup(%s, %s, "other")`, g.variable("map(string)", "{}", "{ "+written+` = "same" }`), value)
		},
		func() string {
			return fmt.Sprintf("templatefile(%s, { x = %s })", g.dataFile(".tftpl", pick(g, "plain\n", "is ${x}\n"), "is ${x}\n"), value)
		},
	)
}

// guarded returns an expression that may hand on a text in some deployments only.
func (g *generator) guarded(text string) string {
	return g.either(
		func() string { return g.local(text) },
		func() string { return fmt.Sprintf(`(%s ? %s : "plain")`, g.condition(), text) },
		func() string { return fmt.Sprintf("%s[%s]", g.local(`{ dev = "plain", prod = `+text+" }"), g.stage()) },
		func() string { return fmt.Sprintf(`lookup({ prod = %s }, %s, "plain")`, text, g.stage()) },
		func() string { return fmt.Sprintf(`join(",", [for word in %s : "${word}-${%s}"])`, g.words(), text) },
		func() string { return fmt.Sprintf(`join(",", [for x in [%s] : x if %s])`, text, g.condition()) },
		func() string { return fmt.Sprintf(`join(",", formatlist("%%s-%%s", %s, %s))`, g.words(), text) },
		func() string { return fmt.Sprintf(`"all%%{for word in %s}${%s}%%{endfor}"`, g.words(), text) },
		func() string { return fmt.Sprintf(`"some%%{if %s}${%s}%%{endif}"`, g.condition(), text) },
		func() string {
			return fmt.Sprintf(`coalesce(%s, %s, "plain")`, g.variable("string", `"plain"`, "null"), text)
		},
		func() string {
			return fmt.Sprintf("try(%s.x, %s)", g.variable("map(string)", `{ x = "plain" }`, "{}"), text)
		},
		func() string {
			return fmt.Sprintf("merge({ x = %s }, %s).x", text, g.variable("map(string)", `{ x = "plain" }`, "{}"))
		},
		func() string { return fmt.Sprintf(`element(["plain", %s], %s)`, text, g.variable("number", "0", "1")) },
		func() string {
			return fmt.Sprintf(`join(",", slice(["plain", %s], 0, %s))`, text, g.variable("number", "1", "2"))
		},
		func() string {
			return fmt.Sprintf(`replace(%s, "NAME", %s)`, g.variable("string", `"plain"`, `"NAME"`), text)
		},
		func() string {
			return `join(",", ` + g.call(g.counted(), "output \"x\" {\nvalue = var.a0\n}", text) + "[*].x)"
		},
	)
}

func (g *generator) counted() string { return "count = length(" + g.words() + ")\n" }

// use puts a text where a change of it shows.
func (g *generator) use(text string) {
	for range g.IntN(3) {
		text = g.guarded(text)
	}
	name := g.name("r")
	queue := func(body string) { g.write("resource \"aws_sqs_queue\" %q {\n%s\n}", name, body) }
	switch g.IntN(11) {
	case 0:
		queue("name = " + text)
	case 1:
		queue(g.counted() + "name = " + text)
	case 2:
		queue("for_each = toset([" + text + "])")
	case 3:
		queue("for_each = { for word in " + g.words() + " : word => " + text + " }\nname = each.value")
	case 4:
		queue("tags = merge({ Name = " + text + " }, " + g.variable("map(string)", `{ Name = "plain" }`, "{}") + ")")
	case 5:
		g.write("resource \"aws_security_group\" %q {\ndynamic \"ingress\" {\nfor_each = %s\ncontent {\ndescription = %s\n}\n}\n}", name, g.words(), text)
	case 6:
		g.call(pick(g, "", "count = 1\n"), "resource \"aws_sqs_queue\" \"main\" {\ncount = length(var.a0)\nname = var.a1\n}", g.words(), text)
	case 7:
		g.write("output %q {\nvalue = %s\n}", name, text)
	case 8:
		g.write("data \"aws_sqs_queue\" %q {\n%sname = %s\n}", name, g.switched(), text)
	case 9:
		queue("lifecycle {\nprecondition {\ncondition = " + text + " != \"other\"\nerror_message = \"It is refused.\"\n}\n}")
	default:
		// Nothing reads it, but it has to evaluate.
		g.local(text)
	}
}
