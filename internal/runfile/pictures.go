package runfile

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"slices"
	"strconv"

	"perceptronlab/sim"
)

// packPictures writes the table's pictures as compressed bytes, a fortieth the size of their numbers,
// and returns how many rows that covers. It stops at a picture whose pixels are not whole bytes.
func (p *program) packPictures(pace sim.Pace) (rows int, err error) {
	if !p.table.IsPictures() || p.table.Regression() {
		return 0, nil
	}
	var packed bytes.Buffer
	var record []byte
	d, compressor := p.table.Data(), zlib.NewWriter(&packed)
	err = eachRow(d.Len(), d.Dim, pace, func(i int) {
		record = d.AppendPixels(append(record[:0], byte(p.table.Class(i))), i)
		if rows == i && slices.EqualFunc(record[1:], d.Row(i), func(level byte, x float64) bool { return float64(level)/255 == x }) {
			_, _ = compressor.Write(record) // a buffer takes all
			rows++
		}
	})
	_ = compressor.Close()

	const lineLength = 100
	lines := slices.Collect(slices.Chunk(base64.StdEncoding.AppendEncode(nil, packed.Bytes()), lineLength))
	targets := make([]string, len(p.table.Classes))
	for class := range targets {
		targets[class] = p.classTarget(class)
	}
	p.facts["packed"] = true
	p.facts["all-packed"] = rows == d.Len()
	p.values["PACKED"] = string(bytes.Join(lines, []byte("\n")))
	p.values["TARGETS"] = p.list(targets)
	p.values["RECORD"] = strconv.Itoa(1 + d.Dim)
	p.values["width"] = strconv.Itoa(p.table.Picture.Width)
	p.values["height"] = strconv.Itoa(p.table.Picture.Height)
	return rows, err
}
