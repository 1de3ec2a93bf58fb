package story

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Starlark counts steps but not memory, and one step can double a value. So code
// is rewritten to weigh whatever goes into an operator, a call or an index.
const (
	// maxWeight bounds one value: its bytes and its elements, nested ones too.
	maxWeight = 4096
	// maxHandled bounds the sum of the weights in one run.
	maxHandled = 400_000
)

// No source can spell these names.
const (
	weighName  = "(weigh)"
	factorName = "(factor)"
)

// meter rewrites code to call the [scales].
func meter(file *syntax.File) {
	var nodes []syntax.Node
	syntax.Walk(file, func(node syntax.Node) bool {
		nodes = append(nodes, node)
		return true
	})
	for _, node := range nodes {
		switch node := node.(type) {
		case *syntax.BinaryExpr:
			switch node.Op {
			case syntax.AND, syntax.OR:
			case syntax.EQ:
				wrap(&node.Y, weighName)
			case syntax.STAR:
				wrap(&node.Y, factorName)
			default:
				wrap(&node.X, weighName)
				wrap(&node.Y, weighName)
			}
		case *syntax.AssignStmt:
			if node.Op == syntax.STAR_EQ {
				wrap(&node.RHS, factorName)
			} else if node.Op != syntax.EQ {
				wrap(&node.RHS, weighName)
			}
		case *syntax.CallExpr:
			for i := range node.Args {
				wrapArgument(&node.Args[i])
			}
		case *syntax.DotExpr:
			wrap(&node.X, weighName)
		case *syntax.SliceExpr:
			wrap(&node.X, weighName)
		case *syntax.IndexExpr:
			wrap(&node.Y, weighName)
		case *syntax.DictEntry:
			wrap(&node.Key, weighName)
		}
	}
}

func wrapArgument(argument *syntax.Expr) {
	if spread, ok := (*argument).(*syntax.UnaryExpr); ok && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) {
		argument = &spread.X
	} else if keyword, ok := (*argument).(*syntax.BinaryExpr); ok && keyword.Op == syntax.EQ {
		return
	}
	wrap(argument, weighName)
}

func wrap(e *syntax.Expr, name string) {
	if _, literal := (*e).(*syntax.Literal); !literal || name == factorName {
		start, end := (*e).Span()
		*e = &syntax.CallExpr{Fn: &syntax.Ident{NamePos: start, Name: name}, Lparen: start, Args: []syntax.Expr{*e}, Rparen: end}
	}
}

// scales holds what one run has handled.
type scales struct{ handled int }

func (s *scales) addTo(env starlark.StringDict) {
	env[weighName] = starlark.NewBuiltin(weighName, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return args[0], s.charge(weight(args[0], maxWeight))
	})
	env[factorName] = starlark.NewBuiltin(factorName, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return factor{args[0], s}, nil
	})
}

func (s *scales) charge(weight int) error {
	if weight > maxWeight {
		return fmt.Errorf("a value cannot have more than %d bytes and elements", maxWeight)
	}
	if s.handled += weight; s.handled > maxHandled {
		return fmt.Errorf("code cannot handle more than %d bytes and elements in one run", maxHandled)
	}
	return nil
}

// weight stops counting past most, so a list that holds itself ends too.
func weight(v starlark.Value, most int) int {
	sum := 1
	switch v := v.(type) {
	case starlark.String:
		sum += len(v)
	case variables:
		sum += min(v.bulk(), maxWeight-1)
	case starlark.Bytes:
		sum += len(v)
	case starlark.Int:
		if _, small := v.Int64(); !small {
			sum += v.BigInt().BitLen() / 8
		}
	case starlark.IterableMapping:
		for key, value := range starlark.Entries(v) {
			if sum > most {
				break
			}
			sum += weight(key, most-sum) + weight(value, most-sum)
		}
	case starlark.Iterable:
		for element := range starlark.Elements(v) {
			if sum > most {
				break
			}
			sum += weight(element, most-sum)
		}
	}
	return sum
}

// factor is the right side of a product, which may repeat text or a list.
type factor struct {
	starlark.Value
	scales *scales
}

func (f factor) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	product := weight(left, maxWeight) + weight(f.Value, maxWeight)
	for _, sides := range [...][2]starlark.Value{{left, f.Value}, {f.Value, left}} {
		if length := starlark.Len(sides[0]); length > 0 {
			times, err := starlark.AsInt32(sides[1])
			if err != nil {
				return nil, errors.New("text or a list can be multiplied only by a small whole number")
			}
			product = max(product, length*times)
		}
	}
	if err := f.scales.charge(product); err != nil {
		return nil, err
	}
	return starlark.Binary(op, left, f.Value)
}
