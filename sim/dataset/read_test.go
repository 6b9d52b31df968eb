package dataset

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

func read(text, encoding string, choice Choice) (*Set, Reading, error) {
	table, err := Read(strings.NewReader(text), Format{Encoding: encoding}, nil)
	if err != nil {
		return nil, Reading{}, err
	}
	return table.Select(choice, nil)
}

// describe writes a set as "names > label: row > class; …", with a star on the +1 class.
func describe(s *Set) string {
	rows := make([]string, s.Len())
	for i := range rows {
		target := fmt.Sprint(s.Target(i))
		if !s.Regression() {
			if target = s.Classes[s.Class(i)]; s.Class(i) == s.Positive {
				target += "*"
			}
		}
		rows[i] = strings.Trim(fmt.Sprint(s.Row(i)), "[]") + ">" + target
	}
	text := strings.Join(s.Features, ",") + ">" + strings.Join(s.Labels, ",") + ": " + strings.Join(rows, "; ")
	if s.Skipped > 0 {
		text += fmt.Sprintf("; skipped %d", s.Skipped)
	}
	return text
}

func expect(t *testing.T, name, text string, choice Choice, want string) {
	t.Helper()
	set, _, err := read(text, "", choice)
	if err != nil {
		t.Errorf("%s: %v", name, err)
	} else if got := describe(set); got != want {
		t.Errorf("%s:\n got %s\nwant %s", name, got, want)
	}
}

const (
	plainFile = "u,v,kind\n1.5,2,a\n-3,4.25,b\n5,6,a\n"
	plainRows = ": 1.5 2>a; -3 4.25>b*; 5 6>a"
)

func TestWaysToSaveATable(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plainFile) }
	for name, text := range map[string]string{
		"plain":                   plainFile,
		"no last line end":        strings.TrimSpace(plainFile),
		"CRLF":                    swap("\n", "\r\n"),
		"CR":                      swap("\n", "\r"),
		"CR CR LF":                swap("\n", "\r\r\n"),
		"byte-order mark":         "\ufeff" + plainFile,
		"UTF-16":                  "\xff\xfe" + strings.Join(strings.Split(plainFile, ""), "\x00") + "\x00",
		"Ctrl-Z":                  plainFile + "\x1a",
		"tabs":                    swap(",", "\t"),
		"semicolons":              swap(",", ";"),
		"decimal commas":          swap(",", ";", ".", ","),
		"decimal commas and tabs": swap(",", "\t", ".", ","),
		"decimal commas, spaces":  swap(",", " ", ".", ","),
		"quoted decimal commas":   swap("1.5", `"1,5"`, "4.25", `"4,25"`),
		"aligned":                 swap(",", " \t  ", "\n", " \n  "),
		"spaces after commas":     swap(",", ", "),
		"full-width commas":       swap(",", "，"),
		"full-width digits":       swap("1.5", "１．５", "-3", "－３"),
		"Unicode minus":           swap("-", "−"),
		"accounts":                swap("-3", "(3.00)", "1.5", "$1.50", "4.25", "4.25 €", "6", "600%"),
		"numbers kept as text":    swap("1.5", "'1.5", "4.25", `="4.25"`),
		"exponents":               swap("1.5", "1.500000000000000000e+00", "4.25", "425E-2", "6", "0.6D+01"),
		"all quoted":              `"` + strings.TrimSuffix(swap(",", `","`, "\n", "\"\n\""), `"`),
		"single quotes":           swap(",a", ",'a'"),
		"sep line":                "sep=:\n" + swap(",", ":"),
		"trailing separators":     swap("\n", ",,\n"),
		"trailing on rows only":   swap("a\n", "a,\n", "b\n", "b,\n"),
		"empty first column":      "," + swap("\n", "\n,"),
		"blank rows":              "\n\n" + swap("\n", "\n,,\n \n"),
		"titles":                  "Results, spring 2024\nBy Li\n\n" + plainFile,
		"padded titles":           "Results,,\nYear,2024,\n,,\n" + plainFile,
		"group header":            "Size,,\n" + plainFile,
		"comments":                "# a, \"b\n% c\n" + swap("b\n", "b\n#9,9,b\n// d\n"),
		"NumPy's header":          "# " + plainFile,
		"NumPy's, with spaces":    "# " + swap(",", " "),
		"units":                   swap("kind\n", "kind\ncm,kg,-\n"),
		"units in brackets":       swap("kind\n", "kind\n[µm],(lux),\n"),
		"repeated header":         swap("b\n", "b\n\ufeffu,v,kind\n"),
		"totals":                  plainFile + "Total,12.25,\n",
		"totals in the label":     plainFile + "3.5,12.25,合计\n",
		"subtotal":                swap("b\n", "b\nSubtotal,6.25,\n"),
		"remarks":                 plainFile + "\nSource: Li, Wang, Zhao, and others\n(3 rows)\n",
		"case and spaces":         swap("6,a", "6, A\u00a0"),
		"Markdown":                "|u|v|kind|\n|---|--:|:-:|\n| 1.5 | 2 | a |\n| -3 | 4.25 | b |\n| 5 | 6 | a |\n",
		"ARFF":                    "% x\n@relation r\n@attribute u real\n@ATTRIBUTE 'v' real\n@attribute kind {a,b}\n@data\n" + swap("u,v,kind\n", ""),
		"label first":             "kind,u,v\na,1.5,2\nb,-3,4.25\na,5,6\n",
		"label in the middle":     "u,kind,v\n1.5,a,2\n-3,b,4.25\n5,a,6\n",
		"pandas index":            ",u,v,kind\n7,1.5,2,a\n0,-3,4.25,b\n4,5,6,a\n",
		"R's row names":           "\"u\" \"v\" \"kind\"\n\"1\" 1.5 2 \"a\"\n\"2\" -3 4.25 \"b\"\n\"3\" 5 6 \"a\"\n",
		"IDs":                     "PassengerId,u,v,kind\n17,1.5,2,a\n4,-3,4.25,b\n9,5,6,a\n",
		"IDs last":                "u,v,kind,编号\n1.5,2,a,1\n-3,4.25,b,2\n5,6,a,3\n",
		"a column headed #":       "#,u,v,kind\n1,1.5,2,a\n2,-3,4.25,b\n3,5,6,a\n",
		"IDs such as #1":          "ref,u,v,kind\nA1,1.5,2,a\n#2,-3,4.25,b\nA3,5,6,a\n",
		"text with line ends":     "who,u,v,kind\n\"Li, \"\"J\"\"\n1,2\",1.5,2,a\nO'Neil,-3,4.25,b\nNA,5,6,a\n",
		"dates":                   "day,u,v,kind\n2024-01-02 10:30,1.5,2,a\n01.02.2024,-3,4.25,b\n1/2/24,5,6,a\n",
		"remarks column":          "u,v,kind,notes\n1.5,2,a\n-3,4.25,b,odd one\n5,6,a\n",
	} {
		expect(t, name, text, Choice{}, "u,v>kind"+plainRows)
	}
}

func TestReadings(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"no header", "1.5,2,a\n-3,4.25,b\n5,6,a", "x₁,x₂>y" + plainRows},
		{"title and no header", "My own data set here\n1.5 2 a\n-3 4.25 b\n5 6 a", "x₁,x₂>y" + plainRows},
		{"one row", "1,2,1", "x₁,x₂>y: 1 2>1*"},
		{"one class", "1,2,1\n3,5,1\n4,9,1", "x₁,x₂>y: 1 2>1*; 3 5>1*; 4 9>1*"},
		{"textbook", "3 3 +1\n4 3 1.0\n1 1 −1", "x₁,x₂>y: 3 3>+1*; 4 3>+1*; 1 1>-1"},
		{"AND is no total", "0,0,0\n0,1,0\n1,0,0\n1,1,1", "x₁,x₂>y: 0 0>0; 0 1>0; 1 0>0; 1 1>1*"},
		{"numbered XOR", "1,0,0,0\n2,0,1,1\n3,1,0,1\n4,1,1,0", "x₂,x₃>y: 0 0>0; 0 1>1*; 1 0>1*; 1 1>0"},
		{"10 is greater than 9", "1,10\n5,9", "x₁>y: 1>10*; 5>9"},
		{"yes-word", "1,TRUE\n5,untrue", "x₁>y: 1>TRUE*; 5>untrue"},
		{"是", "密度 好瓜\n1 是\n5 否", "密度>好瓜: 1>是*; 5>否"},
		{"plus and minus", "1,+\n5,-", "x₁>y: 1>+*; 5>-"},
		{"none is a class", "1,soft\n5,none\n7,-", "x₁>y: 1>soft*; 5>none; skipped 1"},
		{"average is a class", "1,average\n5,good\n7,average", "x₁>y: 1>average; 5>good*; 7>average"},
		{"first of three", "1,m\n5,z\n7,a", "x₁>y: 1>m*; 5>z; 7>a"},
		{"labels with spaces", "u\tv\tkind\n1\t2\tclass 1\n4\t3\tclass 2", "u,v>kind: 1 2>class 1; 4 3>class 2*"},
		{"tabs and spaces", "1 2.5\t1\n4 3.5\t-1", "x₁,x₂>y: 1 2.5>1*; 4 3.5>-1"},
		{"y is a coordinate", "x,y,colour\n1,1,0\n2,0,1", "x,y>colour: 1 1>0; 2 0>1*"},
		{"y first", "y,x1,x2\n1.5,1,0\n2.5,0,1\n7,1,1", "x1,x2>y: 1 0>[1.5]; 0 1>[2.5]; 1 1>[7]"},
		{"two targets", "x,y1,y2\n1,0.5,2\n3,0.25,4", "x>y1,y2: 1>[0.5 2]; 3>[0.25 4]"},
		{"named label", "Survived,Pclass,Sex\n0,3,male\n1,1,female", "Pclass>Survived: 3>0; 1>1*"},
		{"names are no classes", "u,ok,who\n1.5,n,A\n2,y,B\n7,n,C\n3,y,D", "u>ok: 1.5>n; 2>y*; 7>n; 3>y*"},
		{"same name twice", "u,u,k\n1,2,a\n4,3,b", "u,u (2)>k: 1 2>a; 4 3>b*"},
		{"years as names", "k,2019,2020\na,1.5,2\nb,3.5,4\na,5,6.5", "2019,2020>k: 1.5 2>a; 3.5 4>b*; 5 6.5>a"},
		{"pandas' names", "0,1,2\n.5,1,0\n1,.5,1\n2.5,3,1", "0,1>2: 0.5 1>0; 1 0.5>1*; 2.5 3>1*"},
		{"gaps", "?,2,a\n1,2,a\n3,,b\n4,NaN,b\n5,6,\n#N/A,1,a\n7,-,a\n8,9,b", "x₁,x₂>y: 1 2>a; 8 9>b*; skipped 6"},
		{"first row all gaps", "k,u,v\na,NA,NA\na,1,2.5\nb,3,4", "u,v>k: 1 2.5>a; 3 4>b*; skipped 1"},
		{"a short row", "1 2 0\n3 1\n5 6 1", "x₁,x₂>y: 1 2>0; 5 6>1*; skipped 1"},
		{"quoted thousands", "\"52,000\",a\n950,b\n\"1,200\",a", "x₁>y: 52000>a; 950>b*; 1200>a"},
		{"German thousands", "1.234;0,5;a\n1.234,5;2;b", "x₁,x₂>y: 1234 0.5>a; 1234.5 2>b*"},
		{"French thousands", "1\u202f234,5\ta\n2 000\tb", "x₁>y: 1234.5>a; 2000>b*"},
		{"three decimals", "1,234;a\n2,500;b", "x₁>y: 1.234>a; 2.5>b*"},
		{"a total with no label", "2,1,0\n1,5,1\n7,2,0\n10,8,", "x₁,x₂>y: 2 1>0; 1 5>1*; 7 2>0; skipped 1"},
		{"LIBSVM", "# c\n+1 1:0.5 3:2 # d\n-1 qid:3 2:1\n-1\n", "x₁,x₂,x₃>y: 0.5 0 2>+1*; 0 1 0>-1; 0 0 0>-1"},
		{"LIBSVM with no label", "1 1:5\n#N/A 1:2\n0 1:1\n", "x₁>y: 5>1*; 1>0; skipped 1"},
		{"LIBSVM from 0", "1 0:5 1:2\n0 1:1\n", "x₀,x₁>y: 5 2>1*; 0 1>0"},
	} {
		expect(t, c.name, c.text, Choice{}, c.want)
	}
}

func TestChoices(t *testing.T) {
	expect(t, "by name and number", plainFile, Choice{Features: []string{"2", " U"}, Positive: "A"}, "v,u>kind: 2 1.5>a*; 4.25 -3>b; 6 5>a*")
	expect(t, "another label", plainFile, Choice{Label: "v"}, "u,kind=b>v: 1.5 0>[2]; -3 1>[4.25]; 5 0>[6]")
	expect(t, "as classes", plainFile, Choice{Label: "2", Task: Classification}, "u,kind=b>v: 1.5 0>2*; -3 1>4.25; 5 0>6")
	expect(t, "as numbers", "5,0\n7,1", Choice{Task: Regression}, "x₁>y: 5>[0]; 7>[1]")
	expect(t, "+1 by value", "5,-1\n7,+1", Choice{Features: []string{"x1"}, Positive: "−1.0"}, "x₁>y: 5>-1*; 7>+1")
	expect(t, "an ID after all", "id,u,k\n1,5,a\n2,,b", Choice{Features: []string{"id"}}, "id>k: 1>a; 2>b*")
	expect(t, "two targets", "a,b,c\n1,2,3", Choice{Label: "a,b"}, "c>a,b: 3>[1 2]")
}

// rows writes n lines.
func rows(n int, line func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(line(i) + "\n")
	}
	return text.String()
}

// These have the shapes of well-known public files.
func TestColumnsGuessed(t *testing.T) {
	for _, c := range []struct {
		name, header string
		line         func(i int) string
		features     []int
		label        int
	}{
		{"wine", "", func(i int) string { return fmt.Sprintf("%d,1%d.2,2.%d,%d", 1+i/14, i%5, i, 500+7*i) }, []int{1, 2, 3}, 0},
		{"wdbc", "", func(i int) string { return fmt.Sprintf("%d,%c,1%d.5,0.%d", 842302+i*i*31, "MB"[i%2], i, i) }, []int{2, 3}, 1},
		{"breast cancer", "", func(i int) string { return fmt.Sprintf("%d,%d,%d,%d", 1000025+i/9+i*911, i%10, i%7, 2+i%2*2) }, []int{1, 2}, 3},
		{"glass", "", func(i int) string { return fmt.Sprintf("%d,1.5%d,13.%d,%d", i+1, i, i, 1+i/7) }, []int{1, 2}, 3},
		{"house prices", "", func(i int) string { return fmt.Sprintf("%d,%d,%d.5,%d", 900+i*37, 2+i%3, i%2, 200000+i*i) }, []int{0, 1, 2}, 3},
		{"bedrooms", "", func(i int) string { return fmt.Sprintf("%d,%d,%d", 900+i*37, 1+i%5, 200000+i*i) }, []int{0, 1}, 2},
		{"hours", "hours,pass\n", func(i int) string { return fmt.Sprintf("%d,%d", i+1, i/20) }, []int{0}, 1},
		{"wine quality", "acid;sugar;quality\n", func(i int) string { return fmt.Sprintf("7.%d;%d;%d", i, i%13, 3+i%6) }, []int{0, 1}, 2},
		{"year last", "bird,bill,mass,year\n", func(i int) string { return fmt.Sprintf("%c,3%d.1,%d,%d", 'A'+i%3, i, i*i, 2007+i/14) }, []int{1, 2, 3}, 0},
		{"Titanic", "PassengerId,Survived,Name,Age,Ticket,Fare,Embarked\n", func(i int) string {
			return fmt.Sprintf(`%d,%d,"Li, Mr. %c",%d,%s%d,7.%d,S`, i+1, i%2, 'A'+i, i%30, []string{"PC ", "", ""}[i%3], i*i, i)
		}, []int{3, 5}, 1},
	} {
		_, r, err := read(c.header+rows(40, c.line), "", Choice{})
		if err != nil || !slices.Equal(r.Features, c.features) || r.Labels[0] != c.label {
			t.Errorf("%s: features %v, label %v, %v", c.name, r.Features, r.Labels, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text, key, mention string
		choice             Choice
	}{
		{text: " \n", key: "empty"},
		{text: "u,v,kind\n", key: "no-table"},
		{text: "1\n2\n3\n", key: "no-table"},
		{text: "PK\x03\x04", key: "damaged-workbook", mention: "CSV"},
		{text: "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", key: "old-workbook", mention: ".xls"},
		{text: "\x1f\x8b\x08", key: "binary"},
		{text: "1\x00,\x002\x00", key: "zero-bytes"},
		{text: "[[1, 2, 0],\n [3, 4, 1]]", key: "markup"},
		{text: "(1, 2), 0\n(3, 4), 1", key: "markup"},
		{text: "1,a\r\n2,caf\xe9\r\n", key: "encoding", mention: "Line 2"},
		{text: "\ufeff1,\xff", key: "encoding"},
		{text: "u,v,k\n1,5,2,5,a\n3,5,4,5,b", key: "header-width", mention: "line 1"},
		{text: "u,v,k\n1,5,2,a\n1,5,4,b\n2,5,4,b", key: "header-width"},
		{text: "u,v,k\n1,2,a\n3,5,4,b\n5,6,a", key: "long-row", mention: "Line 3"},
		{text: "1,2,a\n3,4,\"b\n5,6,a", key: "unclosed-quote", mention: "Line 2"},
		{text: "u,v,k\n1,2,a\n\n3,4o,b\n5,6,a", key: "not-a-number", mention: "Line 4, column 2 (v): “4o”"},
		{text: "1,2o,a\n3,4,b\n5,6,a", key: "not-a-number", mention: "Line 1"},
		{text: "1,2,a\n3,4,b\n5o,6,a", key: "not-a-number", mention: "Line 3"},
		{text: "1,2,a\n3,inf,b\n5,6,a", key: "not-a-number"},
		{text: "1,2,a\n3,1e200,b\n5,6,a", key: "not-a-number"},
		{text: "1,2,0\n3,4,l\n5,6,1", key: "not-a-number", mention: "column 3"},
		{text: "1,234\ta\n950\tb", key: "unclear-mark", mention: "1,234"},
		{text: "1.234;a\n950;b", key: "unclear-mark"},
		{text: "1 1:2\n0 1:2 1:3", key: "sparse", mention: "Line 2, column 3"},
		{text: "about 1 2 0\n3 4 1\n5 6 1", key: "long-row", mention: "Line 1"},
		{text: rows(20, func(i int) string { return fmt.Sprintf("0.5 1.5 0.%d;%d", i, i%2) }), key: "run-together"},
		{text: "u,v,k\n1,2," + strings.Repeat("a", 1<<18) + "\n3,4,b\n", key: "long-line", mention: "Line 2"},
		{text: rows(52, func(i int) string { return fmt.Sprintf("%c,%d,%d", 'A'+i%26, i%7, i%16) }), key: "too-many-classes", mention: "10"},
		{text: "letter,u,v\n" + rows(52, func(i int) string { return fmt.Sprintf("%c,%d,%d", 'A'+i%26, i%7, i%5) }), key: "too-many-classes", mention: "letter"},
		{text: "who,k\n" + rows(11, func(i int) string { return fmt.Sprintf("p%d,%d", i, i%2) }), choice: Choice{Features: []string{"who"}}, key: "many-words"},
		{text: "@attribute a real\n@attribute k {x,y}\n@data\n{0 1,1 x}\n{0 2,1 y}\n% end\n", key: "sparse-arff"},
		{text: "u,v,label\n1,2,\n3,4,", key: "no-rows", mention: "(label)"},
		{text: "1,,a\n,2,b\n", key: "no-rows"},
		{text: "k,label\na,1\nb,0", key: "no-features"},
		{text: "1 999999999:1", key: "too-many-columns", mention: "1025"},
		{text: strings.Repeat("1,", MaxColumns) + "1", key: "too-many-columns"},
		{text: strings.Repeat("1,", 1<<20), key: "long-line"},
		{text: plainFile + "1,2," + strings.Repeat("a", 1<<20), key: "long-line", mention: "Line 5"},
		{text: strings.Repeat("1,0\n", MaxRows+1), key: "too-many-rows", mention: "100000"},
		{text: strings.Repeat("1,0\n", MaxBytes/4+1), key: "too-large", mention: "128"},
		{text: rows(11, func(i int) string { return fmt.Sprintf("0.%d,c%d", i, i) }), key: "too-many-classes", mention: "10"},
		{text: "u,class\n" + rows(11, func(i int) string { return fmt.Sprintf("0.%d,%d", i, i*2) }), key: "too-many-classes"},
		{text: plainFile, choice: Choice{Label: "4"}, key: "no-column", mention: "u, v, kind"},
		{text: plainFile, choice: Choice{Label: "u", Features: []string{"1"}}, key: "column-twice"},
		{text: plainFile, choice: Choice{Positive: "c"}, key: "no-class", mention: "a, b"},
		{text: plainFile, choice: Choice{Label: "kind", Task: Regression}, key: "not-a-number"},
	} {
		_, _, err := read(c.text, "", c.choice)
		if !problem.Is(err, "data."+c.key) || !strings.Contains(err.Error(), c.mention) {
			t.Errorf("%.40q: got %v, want %s mentioning %q", c.text, err, c.key, c.mention)
		}
	}
}

func TestWhatIsLeftOutIsSaid(t *testing.T) {
	_, r, err := read("Title\nid,who,u,k\n1,Li,\"1,500\",a\n2,Wu,,b\n3,Xu,7,b\nTotal,,1507,\n", "", Choice{})
	said := fmt.Sprint(r.Notes)
	for _, want := range []string{"Line 1 ", "Line 6 ", "IDs: id", "choose them: who", "thousands", "line 4, column 3 (u)"} {
		if err != nil || !strings.Contains(said, want) {
			t.Errorf("no %q in %s (%v)", want, said, err)
		}
	}
}

func TestALoneClassIsPointedOut(t *testing.T) {
	_, r, _ := read(strings.Repeat("1,cat\n2,dog\n", 10)+"3,dgo\n", "", Choice{})
	if said := fmt.Sprint(r.Notes); !strings.Contains(said, "“dgo” is only on line 21") {
		t.Error(said)
	}
}

func TestEncodings(t *testing.T) {
	for encoding, want := range map[string]string{"GBK": "是", "windows-1252": "ÊÇ"} {
		if set, _, err := read("1,\xca\xc7\n", encoding, Choice{}); err != nil || set.Classes[0] != want {
			t.Errorf("%s: %v, %v", encoding, set, err)
		}
	}
	if _, _, err := read("1,a", "klingon", Choice{}); !problem.Is(err, "data.unknown-encoding") {
		t.Error(err)
	}
}

func TestReadStopsAndFails(t *testing.T) {
	if _, err := Read(iotest.ErrReader(errors.New("unplugged")), Format{}, nil); !problem.Is(err, "data.unreadable") {
		t.Error(err)
	}
	text := strings.Repeat("1,2,0\n", MaxRows)
	for _, stopAt := range []float64{0, 0.5, 0.87, 0.95} {
		if _, err := Read(strings.NewReader(text), Format{}, func(done float64) bool { return done < stopAt }); !errors.Is(err, sim.ErrStopped) {
			t.Errorf("at %v: %v", stopAt, err)
		}
	}
}
