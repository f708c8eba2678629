package main

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// amount is a flag for a number that may have decimals, but is never negative or absurd.
type amount struct{ value *float64 }

func (a amount) Type() string   { return "X" }
func (a amount) String() string { return strconv.FormatFloat(*a.value, 'f', -1, 64) }

func (a amount) Set(text string) (err error) {
	*a.value, err = strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(*a.value) || *a.value < 0 || *a.value > 1e9 {
		return errors.New("it must be a number from 0 to a billion, such as 12.5")
	}
	return nil
}

// memory is a flag for a number of bytes with a unit.
type memory struct{ bytes *int64 }

func (m memory) Type() string { return "SIZE" }

func (m memory) String() string {
	if *m.bytes == 0 {
		return "0"
	}
	if *m.bytes%1e9 == 0 {
		return strconv.FormatInt(*m.bytes/1e9, 10) + "GB"
	}
	return strconv.FormatFloat(float64(*m.bytes)/1e6, 'f', -1, 64) + "MB"
}

func (m memory) Set(text string) error {
	text = strings.TrimSuffix(strings.ToUpper(strings.TrimSpace(text)), "B")
	digits := strings.TrimRight(text, "KMGTI ")
	unit := map[string]float64{
		"": 1, "K": 1e3, "M": 1e6, "G": 1e9, "T": 1e12, "KI": 1 << 10, "MI": 1 << 20, "GI": 1 << 30, "TI": 1 << 40,
	}[strings.TrimSpace(text[len(digits):])]
	number, err := strconv.ParseFloat(digits, 64)
	bytes := number * unit
	if fits := bytes >= 1e6 && bytes < 1e18 || number == 0; err != nil || !fits { // 200 alone was not meant as bytes
		return errors.New("it must be 1MB or more, with its unit, as in 200MB or 1.5GiB; or 0 for no limit")
	}
	*m.bytes = int64(math.Round(bytes))
	return nil
}
