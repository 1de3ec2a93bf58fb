package assets

// Bytes returns the size of the sprites that the cache holds.
func (c *Cache) Bytes() int { return c.used }
