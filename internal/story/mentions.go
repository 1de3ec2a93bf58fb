package story

import (
	"slices"

	"go.starlark.net/syntax"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Mention is a name that code spells out, which can be checked without running it.
type Mention struct {
	Sort Sort
	Name string
	// Function is the one that it is given to, or "" for a variable.
	Function string
	yamldoc.Place
}

// Mentions returns the names in the code, in order.
func (c *Code) Mentions() []Mention {
	if c == nil {
		return nil
	}
	return c.mentions
}

// calls reports whether the code names one of the game's functions.
func (c *Code) calls(name string) bool {
	return c != nil && slices.ContainsFunc(c.functions, func(f function) bool { return f.name == name })
}

// Computes reports whether the code gives a function a name that it does not spell out.
func (c *Code) Computes(function string) bool {
	return c != nil && slices.Contains(c.computed, function)
}

// Branches reports whether some of the code may be skipped.
func (c *Code) Branches() bool { return c != nil && c.branches }

// survey notes the functions and the names that code uses, and reports calls that cannot work.
func (c *Code) survey(file *syntax.File, offered []function, problems *yamldoc.Problems) {
	assigned := map[syntax.Expr]bool{}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Ident:
			if f, found := named(offered, node.Name); found && !c.calls(f.name) {
				c.functions = append(c.functions, f)
			}
		case *syntax.IfStmt, *syntax.CondExpr, *syntax.ForStmt, *syntax.DefStmt:
			c.branches = true
		case *syntax.BinaryExpr:
			c.branches = c.branches || node.Op == syntax.AND || node.Op == syntax.OR
		case *syntax.ExprStmt:
			c.surveyStatement(node, offered, problems)
		case *syntax.AssignStmt:
			markTargets(node.LHS, assigned)
		case *syntax.DotExpr:
			if owner, plain := node.X.(*syntax.Ident); plain && owner.Name == variablesName {
				sort := VariableRead
				if assigned[node] {
					sort = VariableSet
				}
				c.mentions = append(c.mentions, Mention{Sort: sort, Name: node.Name.Name, Place: c.place(node.Name.NamePos)})
			}
		case *syntax.CallExpr:
			if callee, plain := node.Fn.(*syntax.Ident); plain {
				if f, found := named(offered, callee.Name); found {
					c.surveyCall(f, node, problems)
				}
			}
		}
		return true
	})
}

func markTargets(target syntax.Expr, assigned map[syntax.Expr]bool) {
	assigned[target] = true
	switch target := target.(type) {
	case *syntax.ParenExpr:
		markTargets(target.X, assigned)
	case *syntax.TupleExpr:
		for _, inner := range target.List {
			markTargets(inner, assigned)
		}
	}
}

func (c *Code) surveyCall(f function, call *syntax.CallExpr, problems *yamldoc.Problems) {
	spread := func(e syntax.Expr) bool { unary, ok := e.(*syntax.UnaryExpr); return ok && unary.Op == syntax.STAR }
	if slices.ContainsFunc(call.Args, spread) {
		c.computed = append(c.computed, f.name)
		return
	}
	if err := f.accepts(len(call.Args)); err != nil {
		problems.Addf(c.place(syntax.Start(call)), "%v", err)
		return
	}
	for i, argument := range call.Args {
		literal, isLiteral := argument.(*syntax.Literal)
		if !isLiteral {
			if f.takes[i] >= Item {
				c.computed = append(c.computed, f.name)
			}
			continue
		}
		name, isText := literal.Value.(string)
		switch sort, at := f.takes[i], c.place(literal.TokenPos); {
		case isText && sort <= optionalAmount:
			problems.Addf(at, "%s takes a number there, not %s", f.name, yamldoc.Quote(name))
		case !isText && sort > optionalAmount:
			problems.Addf(at, "%s takes text in quotes there, not %s", f.name, literal.Raw)
		case sort >= Item:
			c.mentions = append(c.mentions, Mention{sort, name, f.name, at})
		}
	}
}
