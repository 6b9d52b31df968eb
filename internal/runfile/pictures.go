package runfile

import (
	"bufio"
	"compress/zlib"
	"encoding/base64"
	"slices"
	"strconv"

	"perceptronlab/sim"
)

// describePictures has the table's pictures written as compressed bytes, a fortieth the size of their
// numbers. That stops at a picture whose pixels are not whole bytes.
func (p *program) describePictures(pace sim.Pace) error {
	if !p.table.IsPictures() || p.table.Regression() {
		return nil
	}
	d := p.table.Data()
	var pixels []byte
	row := make([]float64, d.Dim)
	err := pace.EachRow(d.Len(), d.Dim, func(i int) {
		pixels = d.AppendPixels(pixels[:0], i)
		if p.packed == i && slices.EqualFunc(pixels, d.ReadRow(i, row), func(level byte, x float64) bool { return float64(level)/255 == x }) {
			p.packed++
		}
	})
	targets := make([]string, len(p.table.Classes))
	for class := range targets {
		targets[class] = p.classTarget(class)
	}
	p.facts["packed"] = true
	p.facts["all-packed"] = p.packed == d.Len()
	p.values["TARGETS"] = p.list(targets)
	p.values["RECORD"] = strconv.Itoa(1 + d.Dim)
	p.values["width"] = strconv.Itoa(p.table.Picture.Width)
	p.values["height"] = strconv.Itoa(p.table.Picture.Height)
	return err
}

func (p *program) printPictures(out *bufio.Writer, pace sim.Pace) error {
	encoder := base64.NewEncoder(base64.StdEncoding, &lineBreaker{out: out})
	d, compressor := p.table.Data(), zlib.NewWriter(encoder)
	var record []byte
	err := eachRow(p.packed, d.Dim, pace, func(i int) {
		record = d.AppendPixels(append(record[:0], byte(p.table.Class(i))), i)
		_, _ = compressor.Write(record) // Flush reports a failure
	})
	_, _ = compressor.Close(), encoder.Close()
	_ = out.WriteByte('\n')
	return err
}

// lineBreaker cuts text into lines of one length.
type lineBreaker struct {
	out    *bufio.Writer
	length int // of the last line
}

func (l *lineBreaker) Write(text []byte) (int, error) {
	const lineLength = 100
	for _, c := range text {
		if l.length == lineLength {
			_ = l.out.WriteByte('\n')
			l.length = 0
		}
		_ = l.out.WriteByte(c)
		l.length++
	}
	return len(text), nil
}
