package dataset

import (
	"fmt"
	"strings"
	"testing"
)

const (
	truthTable = "A,B,out\nFALSE,FALSE,FALSE\nFALSE,TRUE,FALSE\nTRUE,FALSE,FALSE\nTRUE,TRUE,TRUE\n"
	twinFile   = "a,b,class_label,class_name\n1,5,1,cat\n5,1,1,cat\n1,1,2,dog\n5,5,2,dog\n"
	arffFile   = "% by A, B, and C\n@relation r\n@attribute class {1,2}\n@attribute a real\n@attribute b real\n@data\n1,1.5,0\n1,2.5,1\n2,5.5,0\n2,6.5,1\n"
	charges    = "age,bmi,region,charges\n19,27.9,south,16884.9\n18,33.7,north,1725.5\n28,33.0,south,4449.4\n33,22.7,north,21984.4\n"
	soils      = "u,soil,k\n1,sand,a\n2,clay,b\n3,peat,a\n4,Sand,b\n5,?,b\n"
)

func TestWhichColumnsAreUsed(t *testing.T) {
	for _, c := range []struct {
		name, text string
		header     string
		choice     Choice
		want, note string
	}{
		{
			name: "a truth table", text: truthTable,
			want: "A=TRUE,B=TRUE>out: 0 0>FALSE; 0 1>FALSE; 1 0>FALSE; 1 1>TRUE*", note: "In A, “TRUE” is 1 and “FALSE” is 0",
		},
		{name: "a truth table with no header", text: truthTable[8:], want: "x₁=TRUE,x₂=TRUE>y: 0 0>FALSE; 0 1>FALSE; 1 0>FALSE; 1 1>TRUE*"},
		{name: "a gate that copies an input", text: "A B out\nno no no\nno yes no\nyes no yes\nyes yes yes", want: "A=yes,B=yes>out: 0 0>no; 0 1>no; 1 0>yes*; 1 1>yes*"},
		{
			name: "two words", text: "Survived,Sex,Age\n0,male,22\n1,female,38\n1,male,26\n",
			want: "Sex=male,Age>Survived: 1 22>0; 0 38>1*; 1 26>1*", note: "“male” is 1",
		},
		{name: "the yes-word is 1", text: "u,婚,k\n1,是,a\n2,未,a\n3,是,b\n", want: "u,婚=是>k: 1 1>a; 2 0>a; 3 1>b*"},
		{
			name: "two words that would cost a row", text: "u,v,sex,k\n1,5,m,a\n2,4,f,a\n3,8,NA,b\n4,1,m,b\n",
			want: "u,v>k: 1 5>a; 2 4>a; 3 8>b*; 4 1>b*", note: "choose them: sex",
		},
		{name: "a few words", text: soils, want: "u>k: 1>a; 2>b*; 3>a; 4>b*; 5>b*", note: "choose them: soil"},
		{
			name: "a few words, chosen", text: soils, choice: Choice{Features: []string{"soil", "u"}},
			want: "soil=clay,soil=peat,soil=sand,u>k: 0 0 1 1>a; 1 0 0 2>b*; 0 1 0 3>a; 0 0 1 4>b*; skipped 1", note: "“sand” and “Sand”",
		},
		{
			name: "nothing but words", text: "sky,play\nsun,no\nrain,yes\nfog,yes\nsun,no\n",
			want: "sky=fog,sky=rain,sky=sun>play: 0 0 1>no; 0 1 0>yes*; 1 0 0>yes*; 0 0 1>no",
		},
		{name: "words that alternate", text: "sky,play\nsun,no\nrain,yes\nsun,no\n", want: "sky=sun>play: 1>no; 0>yes*; 1>no"},
		{
			name: "declared, and mostly empty", text: "@attribute a real\n@attribute b {u}\n@attribute k {p,q}\n@data\n1,?,p\n2,u,q\n3,?,q\n",
			want: "a>k: 1>p; 2>q*; 3>q*", note: "mostly empty: b",
		},
		{name: "a twin in numbers", text: twinFile, want: "a,b>class_name: 1 5>cat; 5 1>cat; 1 1>dog*; 5 5>dog*", note: "row for row: class_label"},
		{
			name: "a twin in words", text: "a,pet,target\n1,cat,0\n5,dog,1\n2,dog,1\n",
			want: "a>target: 1>0; 5>1*; 2>1*", note: "row for row: pet",
		},
		{
			name: "a twin, chosen", text: twinFile, choice: Choice{Features: []string{"class_label"}},
			want: "class_label>class_name: 1>cat; 1>cat; 2>dog*; 2>dog*",
		},
		{
			name: "a twin that many rows give away", text: "u,code,k\n" + strings.Repeat("1,7,a\n2,4,b\n3,7,a\n", 4),
			want: "u>k: " + strings.Repeat("1>a; 2>b*; 3>a; ", 3) + "1>a; 2>b*; 3>a", note: "row for row: code",
		},
		{
			name: "an ID that repeats", text: "user_id,Age,Purchased\n1001,19,0\n1001,21,0\n1002,46,1\n1002,52,1\n",
			want: "Age>Purchased: 19>0; 21>0; 46>1*; 52>1*", note: "IDs: user_id",
		},
		{name: "no ID for its ending", text: "u,PAID,k\n1,0,a\n2,0,b\n3,1,b\n4,1,a\n", want: "u,PAID>k: 1 0>a; 2 0>b*; 3 1>b*; 4 1>a"},
		{
			name: "hours that count up", text: "hours,u,v,k\n" + rows(10, func(i int) string { return fmt.Sprintf("%d,0,0,%d", i+1, i/5) }),
			want: "hours,u,v>k: 1 0 0>0; 2 0 0>0; 3 0 0>0; 4 0 0>0; 5 0 0>0; 6 0 0>1*; 7 0 0>1*; 8 0 0>1*; 9 0 0>1*; 10 0 0>1*",
		},
		{name: "ARFF's names", text: arffFile, want: "a,b>class: 1.5 0>1; 2.5 1>1; 5.5 0>2*; 6.5 1>2*"},
		{
			name: "ARFF's types", text: "@attribute 'a b'{1,2,3}\n@attribute n\tINTEGER [0,9]\n@DATA\n1,0\n% c\n3,1\n2,1\n", header: "yes",
			want: "a b=1,a b=2,a b=3>n: 1 0 0>[0]; 0 0 1>[1]; 0 1 0>[1]", note: "does not apply",
		},
		{
			name: "regression, asked for", text: charges, choice: Choice{Task: Regression},
			want: "age,bmi,region=south>charges: 19 27.9 1>[16884.9]; 18 33.7 0>[1725.5]; 28 33 1>[4449.4]; 33 22.7 0>[21984.4]",
		},
		{
			name: "a word among classes", text: "a,b,class\n1,5,1\n2,6,1\n5,1,2\n6,2,2\n9,9,U\n8,9,U\n",
			want: "a,b>class: 1 5>1*; 2 6>1*; 5 1>2; 6 2>2; 9 9>U; 8 9>U",
		},
		{name: "a lone word, asked for", text: "1,2,0\n3,4,U\n5,6,1", choice: Choice{Task: Classification}, want: "x₁,x₂>y: 1 2>0*; 3 4>U; 5 6>1"},
		{name: "A and a", text: "1,A\n2,a\n3,b\n", want: "x₁>y: 1>A; 2>A; 3>b*", note: "“A” and “a” were taken as one"},
		{name: "a count line", text: "2,2,cat,dog\n1.5,2,0\n3,4,1\n", want: "x₁,x₂>y: 1.5 2>0; 3 4>1*", note: "Line 1 was taken as a title"},
		{name: "a count line as wide as the rows", text: "2,3,cat,dog\n1.5,2,7,0\n3,4,2,1\n", want: "x₁,x₂,x₃>y: 1.5 2 7>0; 3 4 2>1*", note: "Line 1 was taken as a title"},
		{name: "a header, asked for", text: "10,20,30\n1,5,0\n4,2,1\n", header: "yes", want: "10,20>30: 1 5>0; 4 2>1*"},
		{name: "a header of numbers", text: "0,1,2\n.5,1,0\n1,2,1\n2,3,1", want: "0,1>2: 0.5 1>0; 1 2>1*; 2 3>1*", note: "Line 1 was taken as the names"},
		{name: "no header, asked for", text: "0,1,2\n.5,1,0\n1,2,1\n2,3,1", header: "no", want: "x₁,x₂>y: 0 1>2*; 0.5 1>0; 1 2>1; 2 3>1"},
		{name: "no header over words", text: "on,up\noff,down\noff,down\n", header: "no", want: "x₁=on>y: 1>up*; 0>down; 0>down"},
	} {
		table, err := Read(strings.NewReader(c.text), Format{Header: c.header}, nil)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		set, r, err := table.Select(c.choice, nil)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := describe(set); got != c.want || !strings.Contains(fmt.Sprint(r.Notes), c.note) {
			t.Errorf("%s:\n got %s %v\nwant %s [%s]", c.name, got, r.Notes, c.want, c.note)
		}
	}
}
