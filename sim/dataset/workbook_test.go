package dataset

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

func sheet(rows string) string { return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>" }

// workbookParts are a cover sheet, and a table that starts at B2 and has a gap.
var workbookParts = map[string]string{
	"xl/workbook.xml": `<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
		<sheets><sheet name="Cover" r:id="a"/><sheet name="Data" r:id="b"/></sheets></workbook>`,
	"xl/_rels/workbook.xml.rels": `<Relationships>
		<Relationship Id="a" Target="worksheets/sheet1.xml"/><Relationship Id="b" Target="worksheets/sheet2.xml"/></Relationships>`,
	"xl/styles.xml":            `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
	"xl/sharedStrings.xml":     "<sst count=\"5\"><si><t>day</t></si><si><t>u\n\"cm\"</t></si><si><t>v</t></si><si><t>ok</t></si><si><t>Read me</t></si></sst>",
	"xl/worksheets/sheet1.xml": sheet(`<row r="1"><c r="A1" t="s"><v>4</v></c></row>`),
	"xl/worksheets/sheet2.xml": sheet(`
		<row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c><c r="D2" t="s"><v>2</v></c><c r="E2" t="s"><v>3</v></c></row>
		<row r="3"><c r="B3" s="1"><v>45000</v></c><c r="C3"><v>5.0999999999999996</v></c><c r="D3"><v>1.234</v></c><c r="E3" t="b"><v>1</v></c></row>
		<row r="5"><c r="B5" s="1"><v>45001</v></c><c r="D5"><v>7</v></c><c r="E5" t="b"><v>0</v></c></row>
		<row r="6"><c r="B6" s="1"><v>45002</v></c><c r="C6"><f>1-4</f><v>-3</v></c><c r="D6"><v>2E-3</v></c><c r="E6" t="b"><v>0</v></c></row>`),
}

// workbook packs workbookParts with some changed, or dropped for "".
func workbook(tb testing.TB, changed map[string]string) string {
	parts := maps.Clone(workbookParts)
	maps.Copy(parts, changed)
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, text := range parts {
		if text != "" {
			part, _ := archive.Create(name)
			fmt.Fprint(part, text)
		}
	}
	if err := archive.Close(); err != nil {
		tb.Fatal(err)
	}
	return file.String()
}

func TestWorkbook(t *testing.T) {
	set, r, err := read(workbook(t, nil), "gbk", Choice{})
	if err != nil {
		t.Fatal(err)
	}
	if got := describe(set); got != `u "cm",v>ok: 5.1 1.234>TRUE*; -3 0.002>FALSE; skipped 1` {
		t.Error(got)
	}
	if said := fmt.Sprint(r.Notes); !strings.Contains(said, "“Data” was read") || !strings.Contains(said, "line 5, column 3") || !strings.Contains(said, "own encoding") {
		t.Error(said)
	}
	for name, key := range map[string]string{"data": "", "2": "", "Cover": "data.no-table", "3": "data.no-sheet"} {
		if _, err := Read(strings.NewReader(workbook(t, nil)), Format{Sheet: name}, nil); key == "" && err != nil || key != "" && !problem.Is(err, key) {
			t.Errorf("sheet %s: %v", name, err)
		}
	}
	for _, stopAt := range []float64{0.4, 0.9} {
		if _, err := Read(strings.NewReader(workbook(t, nil)), Format{}, func(done float64) bool { return done < stopAt }); !errors.Is(err, sim.ErrStopped) {
			t.Errorf("at %v: %v", stopAt, err)
		}
	}
}

func TestWorkbookRefusals(t *testing.T) {
	const data, shared = "xl/worksheets/sheet2.xml", "xl/sharedStrings.xml"
	for _, c := range []struct {
		name, key string
		parts     map[string]string
	}{
		{"another kind of zip", "archive", map[string]string{"xl/workbook.xml": "", "content.xml": "<a/>"}},
		{"cut short between rows", "damaged-workbook", map[string]string{data: strings.Split(workbookParts[data], `<row r="6">`)[0]}},
		{"a negative string", "damaged-workbook", map[string]string{data: sheet(`<row><c t="s"><v>-1</v></c></row>`)}},
		{"a string too far", "damaged-workbook", map[string]string{data: sheet(`<row><c t="s"><v>5</v></c></row>`)}},
		{"a false count", "damaged-workbook", map[string]string{shared: `<sst count="9000000000"/>`}},
		{"an endless row", "damaged-workbook", map[string]string{data: sheet("<row>" + strings.Repeat("<c/>", maxHeld) + "</row>")}},
		{"a far column", "too-many-columns", map[string]string{data: sheet(`<row><c r="XFD1"><v>1</v></c></row>`)}},
		{"a far row", "too-many-rows", map[string]string{data: sheet(`<row r="2000000000"><c r="A1"><v>1</v></c></row>`)}},
		{"one long string, often", "too-large", map[string]string{
			shared: "<sst>" + strings.Repeat("<si><t>"+strings.Repeat("a", 1<<16)+"</t></si>", 5) + "</sst>",
			data:   sheet(strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 2100)),
		}},
	} {
		if _, _, err := read(workbook(t, c.parts), "", Choice{}); !problem.Is(err, "data."+c.key) {
			t.Errorf("%s: got %v, want %s", c.name, err, c.key)
		}
	}
}

func TestWorkbookThatUnpacksToGigabytes(t *testing.T) {
	var block bytes.Buffer
	packer, _ := flate.NewWriter(&block, flate.BestCompression)
	fmt.Fprint(packer, strings.Repeat(" ", 1<<20))
	packer.Flush()
	for stated, key := range map[uint64]string{4 << 30: "data.large-workbook", 1000: "data.damaged-workbook"} {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		packed := bytes.Repeat(block.Bytes(), 4<<10)
		part, _ := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", Method: zip.Deflate, CompressedSize64: uint64(len(packed)), UncompressedSize64: stated})
		if _, err := part.Write(packed); err != nil || archive.Close() != nil {
			t.Fatal(err)
		}
		if _, err := Read(&file, Format{}, nil); !problem.Is(err, key) {
			t.Errorf("stating %d bytes: %v", stated, err)
		}
	}
}
