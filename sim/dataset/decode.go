package dataset

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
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
		return simplifiedchinese.GB18030.NewDecoder(), nil
	case "windows1252", "cp1252", "latin1", "iso88591":
		return charmap.Windows1252.NewDecoder(), nil
	case "utf16", "utf16le":
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder(), nil
	case "utf16be":
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder(), nil
	}
	return nil, problem.New("data.unknown-encoding", "name", clip(name))
}

// signatures are the first bytes of files that people bring in place of a table in text.
var signatures = []struct{ start, key string }{
	{"PK\x03\x04", "data.spreadsheet"},
	{"\xd0\xcf\x11\xe0", "data.spreadsheet"},
	{"\x1f\x8b", "data.binary"},
	{"\x89PNG", "data.binary"},
	{"\xff\xd8\xff", "data.binary"},
	{"%PDF", "data.binary"},
	{"\x93NUMPY", "data.binary"},
	{"MATLAB 5", "data.binary"},
}

// decode returns the text in r: UTF-8, unless name or a byte-order mark says otherwise.
func decode(r io.Reader, name string, pace sim.Pace) (string, error) {
	fallback, err := decoder(name)
	if err != nil {
		return "", err
	}
	limited := &io.LimitedReader{R: r, N: MaxBytes + 1}
	raw := bufio.NewReaderSize(limited, chunkSize)
	start, err := raw.Peek(8)
	if err != nil && !errors.Is(err, io.EOF) {
		return "", unreadable(err)
	}
	for _, s := range signatures {
		if strings.HasPrefix(string(start), s.start) {
			return "", problem.New(s.key)
		}
	}

	decoded := transform.NewReader(raw, transform.Chain(unicode.BOMOverride(fallback), encoding.UTF8Validator))
	chunks, err := readChunks(decoded, pace)
	switch {
	case errors.Is(err, sim.ErrStopped):
		return "", err
	case limited.N == 0:
		return "", problem.New("data.too-large", "limit", MaxBytes>>20)
	}
	text := strings.Join(chunks, "")
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return "", problem.New("data.encoding", "line", 1+countLineEnds(text), "name", strings.ToUpper(cmp.Or(name, Encodings[0])))
	}
	if err != nil {
		return "", unreadable(err)
	}
	return text, nil
}

func unreadable(err error) error {
	if _, ours := errors.AsType[*problem.Error](err); ours {
		return err
	}
	return problem.New("data.unreadable", "cause", err)
}

// chunkSize is about a millisecond of work in the browser.
const chunkSize = 32 << 10

// readChunks returns what came before an error too. Joining chunks once costs less memory than
// growing a buffer.
func readChunks(r io.Reader, pace sim.Pace) ([]string, error) {
	var chunks []string
	buffer := make([]byte, chunkSize)
	for {
		n, err := r.Read(buffer)
		chunk := string(buffer[:n])
		if strings.IndexByte(chunk, 0) >= 0 {
			return nil, problem.New("data.zero-bytes")
		}
		chunks = append(chunks, chunk)
		if errors.Is(err, io.EOF) {
			return chunks, nil
		}
		if err != nil {
			return chunks, err
		}
		if len(chunks)%8 == 0 && !pace.Continue(0) {
			return nil, sim.ErrStopped
		}
	}
}

func countLineEnds(text string) int {
	return strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}
