package iso

// candidate is a hex that waits to be expanded.
type candidate struct {
	estimate  uint64 // rank of the cheapest whole path that could run through it
	remaining int32
	number    int32
}

// before prefers, among equals, the candidate that is nearer the goal.
func (c candidate) before(other candidate) bool {
	if c.estimate != other.estimate {
		return c.estimate < other.estimate
	}
	return c.remaining < other.remaining
}

// frontier is a binary heap. container/heap would allocate at every push.
type frontier []candidate

func (f *frontier) push(c candidate) {
	*f = append(*f, c)
	heap := *f
	hole := len(heap) - 1
	for hole > 0 {
		parent := (hole - 1) / 2
		if !c.before(heap[parent]) {
			break
		}
		heap[hole], hole = heap[parent], parent
	}
	heap[hole] = c
}

// pop removes the best candidate and returns its hex number.
func (f *frontier) pop() int32 {
	heap := *f
	last := len(heap) - 1
	best, c := heap[0], heap[last]
	hole := 0
	for child := 1; child < last; child = 2*hole + 1 {
		if child+1 < last && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(c) {
			break
		}
		heap[hole], hole = heap[child], child
	}
	heap[hole] = c
	*f = heap[:last]
	return best.number
}
