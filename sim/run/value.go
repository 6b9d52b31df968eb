package run

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim/problem"
)

// canonical checks a value and returns it in its one spelling, so that equal settings are equal text.
func (s Setting) canonical(value string) (string, error) {
	if s.Kind == Words {
		return value, s.checkWords(value)
	}
	value = strings.ToLower(value)
	switch s.Kind {
	case Subset, List:
		return s.canonicalItems(value)
	case Numbers:
		return s.canonicalNumbers(value)
	case Whole, Number:
		return s.canonicalNumber(value)
	case Switch:
		on, err := strconv.ParseBool(value)
		if err != nil {
			return "", s.refuse("run.bad-choice", value, "choices", "true, false")
		}
		return strconv.FormatBool(on), nil
	default:
		return s.canonicalChoice(value)
	}
}

// aliases are other spellings of a setting's value, by "name=spelling".
var aliases = map[string]string{
	"batch=full": "0", "activation=logistic": "sigmoid", "kernel=poly": "polynomial", "init=zeros": "zero",
	"lang=zh-cn": "zh", "inputs=x1^2": "x1x1", "inputs=x2^2": "x2x2", "inputs=x1*x2": "x1x2",
	"inputs=sin(x1)": "sinx1", "inputs=sin(x2)": "sinx2",
}

func (s Setting) unalias(value string) string {
	if known, ok := aliases[s.Name+"="+value]; ok {
		return known
	}
	return value
}

func (s Setting) canonicalChoice(value string) (string, error) {
	value = s.unalias(value)
	if slices.Contains(s.Choices, value) {
		return value, nil
	}
	return "", s.refuse("run.bad-choice", value, "choices", strings.Join(s.Choices, ", "))
}

func (s Setting) canonicalItems(value string) (string, error) {
	var chosen []string
	for _, item := range splitList(value) {
		item, err := s.canonicalChoice(item)
		if err != nil {
			return "", err
		}
		if !slices.Contains(chosen, item) {
			chosen = append(chosen, item)
		}
	}
	if s.Kind == Subset {
		slices.SortFunc(chosen, func(a, b string) int { return slices.Index(s.Choices, a) - slices.Index(s.Choices, b) })
	}
	return joinList(chosen), nil
}

func (s Setting) canonicalNumber(value string) (string, error) {
	x, err := strconv.ParseFloat(s.unalias(value), 64)
	inRange := err == nil && x >= s.Min && x <= s.Max
	switch {
	case s.Kind == Number && inRange:
		return formatNumber(math.Abs(x)), nil
	case s.Kind == Number:
		return "", s.refuse("run.bad-number", value, "min", s.Min, "max", s.Max)
	case inRange && x == math.Trunc(x):
		return strconv.FormatInt(int64(x), 10), nil
	}
	return "", s.refuse("run.bad-whole", value, "min", int64(s.Min), "max", int64(s.Max))
}

func (s Setting) canonicalNumbers(value string) (string, error) {
	items := splitList(value)
	for i, item := range items {
		n, err := strconv.Atoi(item)
		if err != nil || len(items) > s.Most || n < int(s.Min) || n > int(s.Max) {
			return "", s.refuse("run.bad-"+s.Name, value, "most", s.Most, "max", s.Max)
		}
		items[i] = strconv.Itoa(n)
	}
	return joinList(items), nil
}

func (s Setting) checkWords(value string) error {
	if s.Name == "pins" {
		return checkPins(value)
	}
	if _, isPlace := parsePlace(value); s.Name == "race" && !isPlace && value != RaceFromStart {
		return s.refuse("run.bad-race", value)
	}
	if s.Name != "lesson" {
		return nil
	}
	for _, part := range strings.SplitN(value, ".", 2) {
		if _, err := strconv.ParseUint(part, 10, 64); err != nil {
			return s.refuse("run.bad-lesson", value)
		}
	}
	return nil
}

func (s Setting) refuse(key, value string, args ...any) error {
	return problem.New(key, append(args, "name", s.Name, "value", Excerpt(value))...)
}

// Excerpt keeps a message short however long the text that it quotes.
func Excerpt(text string) string {
	count := 0
	for i := range text {
		count++
		if count > 40 {
			return text[:i] + "…"
		}
	}
	return text
}

func formatNumber(x float64) string {
	return strings.Replace(strconv.FormatFloat(x, 'g', -1, 64), "e+", "e", 1)
}

func splitList(value string) []string {
	if value == None {
		return nil
	}
	items := strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == '，' })
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return items
}

func joinList(items []string) string {
	if len(items) == 0 {
		return None
	}
	return strings.Join(items, ",")
}
