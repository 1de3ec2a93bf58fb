package content

import (
	"bytes"
	"io"
	"sync"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// protoFiles keeps the files of protos/ as they were decoded, for the libraries
// of all a game's maps to share. Nothing may change what it holds.
type protoFiles struct {
	mu    sync.Mutex
	known map[string]protoFile
}

type protoFile struct {
	text []byte
	definitions
}

// read is the function of that name, for a file that is decoded again only if it has changed or has mistakes.
func (p *protoFiles) read(files *assets.FS, name string, problems *yamldoc.Problems) (file definitions, readable bool) {
	if shared, ok := p.readFaultless(files, name); ok {
		return shared, true
	}
	readable = read(files, name, &file, problems)
	return file, readable
}

func (p *protoFiles) readFaultless(files *assets.FS, name string) (definitions, bool) {
	source, err := openRegular(files, name)
	if err != nil {
		return definitions{}, false
	}
	defer source.Close()
	text, err := io.ReadAll(io.LimitReader(source, yamldoc.MaxBytes+1))
	if err != nil {
		return definitions{}, false
	}
	shown := shownName(files, name)
	p.mu.Lock()
	defer p.mu.Unlock()
	if file, known := p.known[shown]; known && bytes.Equal(file.text, text) {
		return file.definitions, true
	}
	file, problems := protoFile{text: text}, &yamldoc.Problems{}
	if !yamldoc.Read(shown, bytes.NewReader(text), Format, &file.definitions, problems) || problems.Err() != nil {
		return definitions{}, false
	}
	if p.known == nil {
		p.known = map[string]protoFile{}
	}
	p.known[shown] = file
	return file.definitions, true
}
