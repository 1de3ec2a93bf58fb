package check

import "slices"

// closure returns the nodes that can be reached from the first ones.
func closure[Node comparable](next func(Node) []Node, first ...Node) map[Node]bool {
	reached := map[Node]bool{}
	spread(next, reached, first...)
	return reached
}

// spread adds to reached, and does not go on from what is already there.
func spread[Node comparable](next func(Node) []Node, reached map[Node]bool, first ...Node) {
	for queue := slices.Clone(first); len(queue) > 0; queue = queue[1:] {
		if node := queue[0]; !reached[node] {
			reached[node], queue = true, append(queue, next(node)...)
		}
	}
}

// heads returns the fewest nodes from which all that are not reached would be: one missing link is one mistake.
func heads[Node comparable](nodes []Node, next func(Node) []Node, reached map[Node]bool) []Node {
	// A node that is taken later may lead to one taken earlier, but never the reverse, so a second pass goes backwards.
	pass := func(candidates []Node) (taken []Node) {
		covered := map[Node]bool{}
		onward := func(node Node) []Node {
			return slices.DeleteFunc(slices.Clone(next(node)), func(n Node) bool { return reached[n] })
		}
		for _, node := range candidates {
			if !reached[node] && !covered[node] {
				taken = append(taken, node)
				spread(onward, covered, node)
			}
		}
		slices.Reverse(taken)
		return taken
	}
	return pass(pass(nodes))
}
