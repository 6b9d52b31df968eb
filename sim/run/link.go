package run

import (
	"bytes"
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

const (
	savedHeader = "perceptronlab run"
	padding     = "\ufeff \t\r\n" // that an editor or a mail may put before it
	pacedBytes  = 16 << 10        // compressed or inflated between calls of a Pace
)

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
func (s Script) Link(pace sim.Pace) (string, error) { return s.encode("", "", MaxLinkBytes, pace) }

// Saved returns the text of a saved run.
func (s Script) Saved(pace sim.Pace) (string, error) {
	return s.encode(savedHeader+"\n", "\n", MaxSavedBytes, pace)
}

// IsSaved reports whether a file that starts with head is a saved run, as opposed to a table.
func IsSaved(head []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(head, padding), []byte(savedHeader))
}

var readable = strings.NewReplacer("%2C", ",", "+", "%20")

// encode returns the link between two texts. It can be tens of megabytes, so it is copied only once.
func (s Script) encode(before, after string, limit int, pace sim.Pace) (string, error) {
	s = s.withAxesWritten()
	fields := []string{versionKey + "=" + strconv.Itoa(s.version())}
	for _, name := range s.settings.Without("weights").Names() {
		fields = append(fields, name+"="+readable.Replace(url.QueryEscape(s.settings.Get(name))))
	}
	parts, err := s.pack(limit-len(strings.Join(fields, "&")), pace)
	if err != nil {
		return "", err
	}
	text := pieces{before + "#" + strings.Join(fields, "&")}
	for _, key := range []string{weightsKey, editsKey, pointsKey} {
		if len(parts[key]) > 0 {
			packed, err := compress(parts[key], pace)
			if err != nil {
				return "", err
			}
			text = append(append(text, "&"+key+"="), packed...)
		}
	}
	return append(text, "&"+endKey+after).join(pace)
}

// pieces is a long text that grows without being copied.
type pieces []string

func (p *pieces) Write(data []byte) (int, error) {
	*p = append(*p, string(data))
	return len(data), nil
}

func (p pieces) join(pace sim.Pace) (string, error) {
	size := 0
	for _, piece := range p {
		size += len(piece)
	}
	var text strings.Builder
	text.Grow(size)
	for i, piece := range p {
		if i%1024 == 1023 && !pace.Continue(1) {
			return "", sim.ErrStopped
		}
		text.WriteString(piece)
	}
	return text.String(), nil
}

// pack returns the binary parts of the script by their keys.
func (s Script) pack(limit int, pace sim.Pace) (map[string][]byte, error) {
	weights := []byte(s.settings.Get("weights"))
	points, edits := packer{limit: limit, pace: pace}, packer{limit: limit, pace: pace}
	var err error
	if s.points != nil {
		err = points.points(s.points)
	}
	if err == nil && len(s.edits) > 0 {
		err = edits.edits(s.edits)
	}
	if err == nil && len(weights)+len(points.bytes)+len(edits.bytes) > limit {
		err = tooLarge(limit)
	}
	return map[string][]byte{weightsKey: weights, editsKey: edits.bytes, pointsKey: points.bytes}, err
}

func compress(data []byte, pace sim.Pace) (text pieces, err error) {
	encoder := base64.NewEncoder(base64.RawURLEncoding, &text)
	writer, _ := zlib.NewWriterLevel(encoder, zlib.BestSpeed) // fails only on an unknown level
	for at := 0; at < len(data); at += pacedBytes {
		if at > 0 && !pace.Continue(float64(at)/float64(len(data))) {
			return nil, sim.ErrStopped
		}
		_, _ = writer.Write(data[at:min(len(data), at+pacedBytes)]) // pieces take all
	}
	err = errors.Join(writer.Close(), encoder.Close())
	return text, err
}

// Parse reads a saved run, a whole link or just its "#…" part. The step, if it has one, is in the
// script's settings. A link written by hand needs no version, and is read as the newest.
func Parse(text string, pace sim.Pace) (Script, error) {
	d := decoder{limit: MaxLinkBytes, pace: pace, parts: map[string][]byte{}}
	text, saved := strings.CutPrefix(strings.TrimSpace(strings.TrimLeft(text, padding)), savedHeader)
	if saved {
		d.limit = MaxSavedBytes
	}
	if len(text) > 2*d.limit {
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
	parts       map[string][]byte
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
		return d.inflate(key, value)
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
func (d *decoder) inflate(key, text string) error {
	source := strings.NewReader(text)
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, source))
	var data bytes.Buffer
	for err == nil {
		var n int64
		n, err = io.CopyN(&data, reader, pacedBytes)
		d.size += int(n)
		if d.size > d.limit {
			return tooLarge(d.limit)
		}
		if err == nil && !d.pace.Continue(1-float64(source.Len())/float64(len(text))) {
			return sim.ErrStopped
		}
	}
	if !errors.Is(err, io.EOF) {
		return errDamaged
	}
	d.parts[key] = data.Bytes()
	return nil
}

func (d *decoder) script() (Script, error) {
	if text, ok := d.parts[weightsKey]; ok {
		var err error
		d.settings, err = d.settings.With("weights", string(text))
		if err != nil {
			return Script{}, err
		}
	}
	script := NewScript(d.settings, nil)
	points, edits := unpacker{bytes: d.parts[pointsKey], pace: d.pace}, unpacker{bytes: d.parts[editsKey], pace: d.pace}
	if _, ok := d.parts[pointsKey]; ok {
		script = script.OnPoints(points.points())
	}
	if _, ok := d.parts[editsKey]; ok {
		script.edits = slices.Clip(edits.edits())
	}
	for _, u := range []unpacker{points, edits} {
		if len(u.bytes) > 0 {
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
