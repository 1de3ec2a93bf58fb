package soft

// NewPortable returns a renderer that uses no vector code.
func NewPortable() *Renderer { return newRenderer(rgba, kernels{}) }
