package dat

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"hash/adler32"
	"io"
	"io/fs"
	"iter"
	"math"
	"runtime"
	"sync"

	"github.com/klauspost/compress/flate"
	"golang.org/x/sync/semaphore"
)

const (
	// maxBuffered is the largest file that is compressed in memory, ahead of its turn.
	maxBuffered = 8 << 20
	// The files that wait for their turn are bounded in size and in number, however many cores there are.
	maxBytesAhead = 3 * maxBuffered
	maxFilesAhead = 256

	// On sprites, level 6 is within 3% of the size that zlib's default gives, and several times faster.
	level = 6
	// Some tools know a compressed entry only by this header. The level that it names is a mere hint.
	zlibHeader = "\x78\xDA"
)

// parcel is a file on its way into an archive.
type parcel struct {
	entry *Entry
	// size is what the file had when it was queued.
	size  int64
	ready chan struct{}
	// data is the entry's content, unless the file is too large, and is left to be streamed.
	data     bytes.Buffer
	streamed bool
	err      error
}

func (p *parcel) weight() int64 { return min(p.size, maxBuffered) }

// prepared yields a parcel for each entry, in order, while every core works on the later ones.
func prepared(fsys fs.FS, entries []Entry) iter.Seq[*parcel] {
	return func(yield func(*parcel) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		room := semaphore.NewWeighted(maxBytesAhead)
		jobs, queue := make(chan *parcel, maxFilesAhead), make(chan *parcel, maxFilesAhead)
		for range min(runtime.GOMAXPROCS(0), len(entries)) {
			workers.Go(func() {
				var c compressor
				for p := range jobs {
					if ctx.Err() == nil {
						p.err = p.fill(fsys, &c)
					}
					close(p.ready)
				}
			})
		}
		workers.Go(func() {
			defer close(jobs)
			defer close(queue)
			for i := range entries {
				p := &parcel{entry: &entries[i], ready: make(chan struct{})}
				// Whatever keeps a file from being measured is reported on opening it.
				if info, err := fs.Stat(fsys, p.entry.Path); err == nil {
					p.size = max(info.Size(), 0)
				}
				if room.Acquire(ctx, p.weight()) != nil {
					return
				}
				select {
				case queue <- p:
					jobs <- p
				case <-ctx.Done():
					return
				}
			}
		})
		for p := range queue {
			if <-p.ready; !yield(p) {
				return
			}
			room.Release(p.weight())
		}
	}
}

// fill reads the file compressed or, if that is no smaller, as it is.
func (p *parcel) fill(fsys fs.FS, c *compressor) error {
	if p.streamed = p.size > maxBuffered; p.streamed {
		return nil
	}
	// With room for the worst case, the buffer does not double.
	p.data.Grow(int(p.size + p.size/1024 + bytes.MinRead))
	err := p.read(fsys, maxBuffered+1, func(file io.Reader) (int64, error) { return c.compress(&p.data, file) })
	if p.entry.method = zlibStream; err == nil && int64(p.data.Len()) >= p.entry.Size {
		p.data.Reset()
		p.entry.method, err = stored, p.read(fsys, maxBuffered+1, p.data.ReadFrom)
	}
	p.streamed = p.entry.Size > maxBuffered
	return err
}

func (p *parcel) writeTo(out io.Writer, fsys fs.FS) error {
	if p.err != nil {
		return p.err
	}
	if !p.streamed {
		_, err := out.Write(p.data.Bytes())
		return err
	}
	p.entry.method = zlibStream
	err := p.read(fsys, math.MaxUint32+1, func(file io.Reader) (int64, error) { return new(compressor).compress(out, file) })
	if p.entry.Size > math.MaxUint32 {
		return fmt.Errorf("%s: a file in an archive must be under 4 GiB", p.entry.Path)
	}
	return err
}

// read gives use at most limit bytes of the file. The count that use returns is the entry's size.
func (p *parcel) read(fsys fs.FS, limit int64, use func(io.Reader) (int64, error)) error {
	file, err := fsys.Open(p.entry.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	p.entry.Size, err = use(io.LimitReader(file, limit))
	return err
}

// compressor writes zlib streams, and keeps its tables from one to the next.
type compressor struct {
	deflate *flate.Writer
	buffer  []byte
}

func (c *compressor) compress(to io.Writer, from io.Reader) (int64, error) {
	if c.deflate == nil {
		c.deflate, _ = flate.NewWriter(to, level) // The level is valid.
		c.buffer = make([]byte, 64<<10)
	}
	c.deflate.Reset(to)
	if _, err := io.WriteString(to, zlibHeader); err != nil {
		return 0, err
	}
	checksum := adler32.New()
	size, err := io.CopyBuffer(io.MultiWriter(c.deflate, checksum), from, c.buffer)
	if err != nil {
		return size, err
	}
	if err := c.deflate.Close(); err != nil {
		return size, err
	}
	return size, binary.Write(to, binary.BigEndian, checksum.Sum32())
}
