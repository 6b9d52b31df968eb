package run

import (
	"bufio"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// The most that a link and a saved run may hold once unpacked.
const (
	MaxLinkBytes  = 1 << 20
	MaxSavedBytes = 256 << 20
)

// The keys of a link that are not settings.
const (
	versionKey = "v"
	pointsKey  = "table"
	editsKey   = "edits"
	weightsKey = "start"
	endKey     = "end"
)

const pacedBytes = 16 << 10 // compressed or inflated between calls of a Pace

var (
	errDamaged      = problem.New("link.damaged")
	errCutOff       = problem.New("link.cut-off")
	errTooManyEdits = problem.New("run.too-many-edits", "limit", MaxEdits)
)

func tooLarge(limit int) error {
	if limit <= MaxLinkBytes {
		return problem.New("link.too-large", "limit", MaxLinkBytes>>20)
	}
	return problem.New("link.saved-too-large", "limit", MaxSavedBytes>>20)
}

// Link returns the "#…" part of a link that reopens the script; see At for the step.
// A script too large for a link fails with the problem "link.too-large", and can still be saved.
func (s Script) Link(pace sim.Pace) (string, error) {
	var link strings.Builder
	if err := s.encode(&link, MaxLinkBytes, pace); err != nil {
		return "", err
	}
	return link.String(), nil
}

var readable = strings.NewReplacer("%2C", ",", "+", "%20")

// encode writes the link as it is packed, since it can be hundreds of megabytes.
func (s Script) encode(out io.Writer, limit int, pace sim.Pace) error {
	s = s.withAxesWritten()
	fields := []string{versionKey + "=" + strconv.Itoa(s.version())}
	for _, name := range s.settings.Without("weights").Names() {
		fields = append(fields, name+"="+readable.Replace(url.QueryEscape(s.settings.Get(name))))
	}
	head := strings.Join(fields, "&")
	text := bufio.NewWriter(out)
	_, _ = text.WriteString("#" + head) // Flush reports a failure
	limit -= len(head)
	for _, part := range s.packedParts() {
		_, _ = text.WriteString("&" + part.key + "=")
		size, err := packInto(text, part.pack, limit, pace)
		if err != nil {
			return err
		}
		limit -= size
	}
	_, _ = text.WriteString("&" + endKey)
	return text.Flush()
}

// packedPart is one of the binary parts of a link.
type packedPart struct {
	key  string
	pack func(*packer) error
}

func (s Script) packedParts() (parts []packedPart) {
	if weights := s.settings.Get("weights"); weights != "" {
		parts = append(parts, packedPart{weightsKey, func(p *packer) error { return p.raw([]byte(weights)) }})
	}
	if len(s.edits) > 0 {
		parts = append(parts, packedPart{editsKey, func(p *packer) error { return p.edits(s.edits) }})
	}
	if s.points != nil {
		parts = append(parts, packedPart{pointsKey, func(p *packer) error { return p.points(s.points) }})
	}
	return parts
}

// packInto writes a packed value, and returns its size before compression.
func packInto(out io.Writer, pack func(*packer) error, limit int, pace sim.Pace) (size int, err error) {
	encoder := base64.NewEncoder(base64.RawURLEncoding, out)
	compressor, _ := zlib.NewWriterLevel(encoder, zlib.BestSpeed) // fails only on an unknown level
	p := packer{out: compressor, limit: limit, pace: pace}
	if err := pack(&p); err != nil {
		return 0, err
	}
	if err := p.flush(1); err != nil {
		return 0, err
	}
	return p.flushed, errors.Join(compressor.Close(), encoder.Close())
}

// Parse reads a saved run, a whole link or just its "#…" part. The step, if it has one, is in the
// script's settings. A link written by hand needs no version, and is read as the newest.
func Parse(text string, pace sim.Pace) (Script, error) { return parseApart(text, nil, pace) }

// parseApart is Parse for a text whose last table may have been taken out of it.
func parseApart(text string, table pieces, pace sim.Pace) (Script, error) {
	d := decoder{limit: MaxLinkBytes, pace: pace, parts: map[string]pieces{}, table: table}
	text, saved := strings.CutPrefix(strings.TrimSpace(strings.TrimLeft(text, padding)), savedHeader)
	if saved {
		d.limit = MaxSavedBytes
	}
	if len(text)+table.size() > 2*d.limit {
		return Script{}, tooLarge(d.limit)
	}
	text = Fragment(text)
	if err := checkWhole(text, saved); err != nil {
		return Script{}, err
	}
	for field := range strings.SplitSeq(text, "&") {
		if err := d.read(field); err != nil {
			return Script{}, err
		}
	}
	return d.script()
}

// Fragment returns the part of a link after its "#", or all of it if that part is all there is.
func Fragment(link string) string {
	link = withoutPunctuation(strings.TrimSpace(link))
	if _, after, ok := strings.Cut(link, "#"); ok {
		return after
	}
	if strings.Contains(link, "://") {
		return ""
	}
	return link
}

// withoutPunctuation takes off the full stop or bracket of a sentence that ends in a link.
func withoutPunctuation(link string) string {
	const stops = ".,;。，；）"
	link = strings.TrimRight(link, stops)
	if before, ok := strings.CutSuffix(link, ")"); ok && strings.LastIndexByte(before, '(') <= strings.LastIndexAny(before, "=)") {
		return strings.TrimRight(before, stops)
	}
	return link
}

// IsLink reports whether text starts as one of these links does, whatever may be wrong further on.
func IsLink(text string) bool {
	field, _, _ := strings.Cut(Fragment(text), "&")
	key, _, hasValue := strings.Cut(field, "=")
	setting, isSetting := Lookup(key)
	return hasValue && (isSetting || key == versionKey) || setting.Kind == Switch && strings.Contains(text, "#")
}

// checkWhole checks the version before all else, since a newer link may mean other things by its
// keys, and then that a link which has a version also has its end.
func checkWhole(text string, needsEnd bool) error {
	ended := false
	for field := range strings.SplitSeq(text, "&") {
		key, value, _ := strings.Cut(field, "=")
		ended = ended || key == endKey
		if key != versionKey {
			continue
		}
		needsEnd = true
		switch version, err := strconv.Atoi(value); {
		case version > FormatVersion:
			return problem.New("link.newer", "version", Excerpt(value), "known", FormatVersion)
		case value != "" && (err != nil || version < 1):
			return errDamaged
		}
	}
	if needsEnd && !ended {
		return errCutOff
	}
	return nil
}

// OnPoints returns the script with other own points, or none, and all else as it is. So a table can be
// kept apart from the links that use it.
func (s Script) OnPoints(points *dataset.Set) Script {
	next := NewScript(s.settings, points)
	next.settings.given = s.settings.given // "features" chooses among the points' own, and the rest get a note
	next.edits = s.edits
	return next.withLeftovers(s.leftovers)
}

// decoder gathers the fields of a link.
type decoder struct {
	settings    Settings
	parts       map[string]pieces
	table       pieces // the value of a field "table" that has none
	size, limit int
	fields      int
	version     int // or 0 if none is given
	pace        sim.Pace
}

func (d *decoder) read(field string) error {
	key, value, hasValue := strings.Cut(field, "=")
	d.fields++
	if d.fields > 4*len(table) {
		return errDamaged
	}
	switch key {
	case "", endKey:
		return nil
	case versionKey:
		d.version, _ = strconv.Atoi(value) // checkWhole has passed it
		return nil
	case pointsKey, editsKey, weightsKey:
		if key == pointsKey && value == "" {
			return d.inflate(key, d.table)
		}
		return d.inflate(key, pieces{[]byte(value)})
	}
	d.size += len(field)
	if d.size > d.limit {
		return tooLarge(d.limit)
	}
	value, err := url.PathUnescape(value)
	if err != nil {
		return errDamaged
	}
	if setting, _ := Lookup(key); setting.Kind == Switch && !hasValue {
		value = "true"
	}
	d.settings, err = d.settings.With(key, value)
	return err
}

// inflate unpacks a piece at a time, so that it never holds more than the limit.
func (d *decoder) inflate(key string, text pieces) error {
	source := &io.LimitedReader{R: text.reader(), N: int64(text.size())} // which counts what is left
	total := float64(source.N)
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, source))
	var data pieces
	for err == nil {
		var n int64
		n, err = io.CopyN(&data, reader, pacedBytes)
		d.size += int(n)
		if d.size > d.limit {
			return tooLarge(d.limit)
		}
		if err == nil && !d.pace.Continue(1-float64(source.N)/total) {
			return sim.ErrStopped
		}
	}
	if !errors.Is(err, io.EOF) {
		return errDamaged
	}
	d.parts[key] = data
	return nil
}

func (d *decoder) script() (Script, error) {
	if text, ok := d.parts[weightsKey]; ok {
		var err error
		d.settings, err = d.settings.withWeightsText(string(slices.Concat(text...)), d.pace)
		if err != nil {
			return Script{}, err
		}
	}
	script := NewScript(d.settings, nil)
	points, edits := newUnpacker(d.parts[pointsKey], d.pace), newUnpacker(d.parts[editsKey], d.pace)
	if _, ok := d.parts[pointsKey]; ok {
		script = script.OnPoints(points.points())
	}
	if _, ok := d.parts[editsKey]; ok {
		script.edits = slices.Clip(edits.edits())
	}
	for _, u := range []*unpacker{points, edits} {
		if u.left() > 0 {
			u.fail(errDamaged)
		}
		if u.err != nil {
			return Script{}, u.err
		}
	}
	if d.version == 1 {
		return script.asVersion1().withAxesRead(), nil
	}
	return script, nil
}
