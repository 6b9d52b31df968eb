package dataset

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Encodings are the text encodings to offer. The first is the default.
var Encodings = []string{"utf-8", "gb18030", "windows-1252"}

// WrongEncoding reports whether another of Encodings might cure err.
func WrongEncoding(err error) bool { return problem.Is(err, "data.encoding") }

func decoder(name string) (transform.Transformer, error) {
	switch strings.NewReplacer("-", "", "_", "").Replace(strings.ToLower(name)) {
	case "", "utf8":
		return transform.Nop, nil
	case "gb18030", "gbk", "gb2312", "cp936":
		return newGB18030(), nil
	case "windows1252", "cp1252", "latin1", "iso88591":
		return charmap.Windows1252.NewDecoder(), nil
	case "utf16", "utf16le":
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder(), nil
	case "utf16be":
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder(), nil
	}
	return nil, problem.New("data.unknown-encoding", "name", clip(name))
}

// binaryStarts are the first bytes of files that people bring in place of a table in text.
var binaryStarts = []string{"\x1f\x8b", "\x89PNG", "\xff\xd8\xff", "%PDF", "\x93NUMPY", "MATLAB 5"}

// chunkSize is about a millisecond of work in the browser.
const chunkSize = 32 << 10

// decode takes the text in r, given its start: UTF-8, unless the format or a byte-order mark says otherwise.
func (t *Table) decode(r io.Reader, start string, format Format, pace sim.Pace) error {
	var text strings.Builder
	text.Grow(min(format.Size, MaxBytes))
	var more []string // than was expected. Joining them once costs less memory than growing the text
	err := eachChunk(r, start, format.Encoding, pace, func(chunk string) error {
		if more == nil && text.Len()+len(chunk) <= text.Cap() {
			text.WriteString(chunk)
		} else {
			more = append(more, chunk)
		}
		if t.lines <= MaxRows+longestFooter {
			t.lines += countLineEnds(chunk)
		}
		return nil
	})
	t.text = text.String()
	if err == nil && more != nil {
		t.text, err = join(append([]string{t.text}, more...), pace)
	}
	return err
}

// join is strings.Join with nothing between, at a pace.
func join(texts []string, pace sim.Pace) (string, error) {
	size := 0
	for _, text := range texts {
		size += len(text)
	}
	var whole strings.Builder
	whole.Grow(size)
	due := 8 * chunkSize
	for _, text := range texts {
		for text != "" {
			n := min(len(text), chunkSize)
			whole.WriteString(text[:n])
			text = text[n:]
			if whole.Len() >= due {
				due += 8 * chunkSize
				if !pace.Continue(0) {
					return "", sim.ErrStopped
				}
			}
		}
	}
	return whole.String(), nil
}

// eachChunk visits the text that decode takes, a piece at a time.
func eachChunk(r io.Reader, start, name string, pace sim.Pace, visit func(chunk string) error) error {
	fallback, err := decoder(name)
	switch {
	case err != nil:
		return err
	case strings.HasPrefix(start, "\xd0\xcf\x11\xe0"):
		return problem.New("data.old-workbook")
	case slices.ContainsFunc(binaryStarts, func(binary string) bool { return strings.HasPrefix(start, binary) }):
		return problem.New("data.binary")
	}
	limited := &io.LimitedReader{R: r, N: MaxBytes + 1}
	decoded := transform.NewReader(limited, transform.Chain(unicode.BOMOverride(fallback), encoding.UTF8Validator))
	line, last := 1, ""
	for chunks, buffer := 1, make([]byte, chunkSize); err == nil; chunks++ {
		var n int
		n, err = decoded.Read(buffer)
		chunk := string(buffer[:n])
		switch {
		case strings.IndexByte(chunk, 0) >= 0:
			return problem.New("data.zero-bytes")
		case limited.N == 0:
			return errLarge
		case chunks%8 == 0 && !pace.Continue(0):
			return sim.ErrStopped
		}
		if err := visit(chunk); err != nil {
			return err
		}
		line += countLineEnds(chunk)
		if strings.HasSuffix(last, "\r") && strings.HasPrefix(chunk, "\n") {
			line--
		}
		last = chunk
	}
	switch {
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return problem.New("data.encoding", "line", line, "name", strings.ToUpper(cmp.Or(name, Encodings[0])))
	case !errors.Is(err, io.EOF):
		return unreadable(err)
	}
	return nil
}

func unreadable(err error) error {
	if _, ours := errors.AsType[*problem.Error](err); ours || errors.Is(err, sim.ErrStopped) {
		return err
	}
	return problem.New("data.unreadable", "cause", err)
}

func countLineEnds(text string) int {
	return strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}
