package run

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"perceptronlab/sim"
)

const (
	savedHeader = "perceptronlab run"
	padding     = "\ufeff \t\r\n" // that an editor or a mail may put before it
)

// WriteSaved writes the text of a saved run, a little at a time.
func (s Script) WriteSaved(out io.Writer, pace sim.Pace) error {
	if _, err := io.WriteString(out, savedHeader+"\n"); err != nil {
		return err
	}
	if err := s.encode(out, MaxSavedBytes, pace); err != nil {
		return err
	}
	_, err := io.WriteString(out, "\n")
	return err
}

// Saved returns what WriteSaved writes.
func (s Script) Saved(pace sim.Pace) (string, error) {
	var text strings.Builder
	if err := s.WriteSaved(&text, pace); err != nil {
		return "", err
	}
	return text.String(), nil
}

// IsSaved reports whether a file that starts with head is a saved run, as opposed to a table.
func IsSaved(head []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(head, padding), []byte(savedHeader))
}

// Read is Parse for a file. It keeps the table's text in pieces, since one copy or one search of it
// all would take too long between two calls of pace.
func Read(file io.Reader, pace sim.Pace) (Script, error) {
	const tableField = pointsKey + "="
	var text strings.Builder
	var table pieces
	fields := bufio.NewReaderSize(io.LimitReader(file, 2*MaxSavedBytes+1<<10), 4*pacedBytes)
	for inTable, startsField := false, false; ; {
		piece, err := fields.ReadSlice('&')
		if startsField && bytes.HasPrefix(piece, []byte(tableField)) {
			text.WriteString(tableField)
			piece, table, inTable = piece[len(tableField):], nil, true
		}
		startsField = err == nil
		if inTable {
			value := bytes.TrimSuffix(piece, []byte("&"))
			_, _ = table.Write(value) // pieces take all
			piece, inTable = piece[len(value):], !startsField
		}
		text.Write(piece)
		switch {
		case errors.Is(err, io.EOF):
			return parseApart(text.String(), table, pace)
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return Script{}, err
		case err != nil && !pace.Continue(0):
			return Script{}, sim.ErrStopped
		}
	}
}

// pieces are many bytes, which grow without being copied.
type pieces [][]byte

func (p *pieces) Write(data []byte) (int, error) {
	*p = append(*p, slices.Clone(data))
	return len(data), nil
}

func (p pieces) size() (total int) {
	for _, piece := range p {
		total += len(piece)
	}
	return total
}

func (p pieces) reader() io.Reader {
	readers := make([]io.Reader, len(p))
	for i, piece := range p {
		readers[i] = bytes.NewReader(piece)
	}
	return io.MultiReader(readers...)
}
