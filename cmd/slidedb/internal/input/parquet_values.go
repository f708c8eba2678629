package input

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"
)

// A speller writes the values of a Parquet column as what its logical type says they are.
type speller struct {
	spell    func(parquet.Value) string
	isNumber bool // or a boolean
}

// text reports false for a null, and for the NaN that pandas writes in place of one.
func (s speller) text(v parquet.Value) (_ string, present bool) {
	if v.IsNull() {
		return "", false
	}
	text := s.spell(v)
	if s.isNumber && text == "NaN" {
		return "", false
	}
	return text, true
}

func spellerOf(t parquet.Type) speller {
	var logical format.LogicalTypeValue
	if t.LogicalType() != nil {
		logical = t.LogicalType().Value
	}
	switch logical := logical.(type) {
	case *format.DecimalType:
		return speller{func(v parquet.Value) string { return decimal(v, int(logical.Scale)) }, true}
	case *format.IntType:
		if !logical.IsSigned {
			return speller{unsigned, true}
		}
	case *format.UUIDType:
		return speller{spell: uuid}
	case *format.DateType:
		return speller{spell: func(v parquet.Value) string { return epoch.AddDate(0, 0, int(v.Int32())).Format(time.DateOnly) }}
	case *format.TimeType:
		return speller{spell: func(v parquet.Value) string { return instant(v, logical.Unit).Format(clockLayout) }}
	case *format.TimestampType:
		layout := time.DateOnly + "T" + clockLayout
		if logical.IsAdjustedToUTC {
			layout = time.RFC3339Nano
		}
		return speller{spell: func(v parquet.Value) string { return instant(v, logical.Unit).Format(layout) }}
	}
	if older := t.ConvertedType(); older != nil && *older == deprecated.Interval { // which has no logical type
		return speller{spell: interval}
	}
	switch t.Kind() {
	case parquet.Float:
		return speller{func(v parquet.Value) string { return float(float64(v.Float()), 32) }, true}
	case parquet.Double:
		return speller{func(v parquet.Value) string { return float(v.Double(), 64) }, true}
	case parquet.Int96:
		return speller{spell: legacyTimestamp}
	case parquet.ByteArray, parquet.FixedLenByteArray:
		return speller{spell: parquet.Value.String}
	}
	return speller{parquet.Value.String, true}
}

// markHalfFloats finds the columns of type FLOAT16, which the library takes for plain bytes.
func markHalfFloats(columns []column, schema []format.SchemaElement) {
	leaf := 0
	for _, element := range schema {
		if !element.Type.Valid { // a group
			continue
		}
		if _, ok := element.LogicalType.Value.(*format.Float16Type); ok {
			columns[leaf].spell = speller{halfFloat, true}
		}
		leaf++
	}
}

func integer(v parquet.Value) int64 {
	if v.Kind() == parquet.Int32 {
		return int64(v.Int32())
	}
	return v.Int64()
}

func unsigned(v parquet.Value) string {
	if v.Kind() == parquet.Int32 {
		return strconv.FormatUint(uint64(v.Uint32()), 10)
	}
	return strconv.FormatUint(v.Uint64(), 10)
}

// mostScale is more digits than any writer gives a decimal. Only a damaged file has more.
const mostScale = 1000

func decimal(v parquet.Value, scale int) string {
	n := new(big.Int)
	if v.Kind() == parquet.Int32 || v.Kind() == parquet.Int64 {
		n.SetInt64(integer(v))
	} else if bytes := v.ByteArray(); len(bytes) > 0 { // big-endian, in two's complement
		n.SetBytes(bytes)
		if int8(bytes[0]) < 0 {
			n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(bytes))))
		}
	}
	if scale <= 0 || scale > mostScale {
		return n.String()
	}
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(scale)), nil)
	text := new(big.Rat).SetFrac(n, unit).FloatString(scale)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// float writes a whole number in full, since it may be an id or a board.
func float(f float64, bits int) string {
	if f == math.Trunc(f) && math.Abs(f) <= math.MaxUint64 {
		return strconv.FormatFloat(f, 'f', 0, 64)
	}
	return strconv.FormatFloat(f, 'g', -1, bits)
}

// halfFloat reads IEEE 754's binary16: a sign, 5 bits of exponent and 10 of fraction.
func halfFloat(v parquet.Value) string {
	const fractionBits, topExponent, bias = 10, 31, 15
	bits := binary.LittleEndian.Uint16(v.ByteArray())
	exponent, fraction := int(bits>>fractionBits)&topExponent, float64(bits%(1<<fractionBits))
	var f float64
	switch {
	case exponent == topExponent && fraction > 0:
		f = math.NaN()
	case exponent == topExponent:
		f = math.Inf(1)
	case exponent == 0:
		f = math.Ldexp(fraction, 1-bias-fractionBits)
	default:
		f = math.Ldexp(1<<fractionBits+fraction, exponent-bias-fractionBits)
	}
	return float(math.Copysign(f, float64(int16(bits))), 64)
}

func uuid(v parquet.Value) string {
	b := v.ByteArray()
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
}

// interval writes months, days and milliseconds as a duration of ISO 8601.
func interval(v parquet.Value) string {
	word := func(i int) uint32 { return binary.LittleEndian.Uint32(v.ByteArray()[4*i:]) }
	seconds := (time.Duration(word(2)) * time.Millisecond).Seconds()
	return fmt.Sprintf("P%dM%dDT%sS", word(0), word(1), strconv.FormatFloat(seconds, 'f', -1, 64))
}

const clockLayout = "15:04:05.999999999"

var epoch = time.Unix(0, 0).UTC()

func instant(v parquet.Value, unit format.TimeUnit) time.Time {
	switch unit.Value.(type) {
	case *format.MilliSeconds:
		return time.UnixMilli(integer(v)).UTC()
	case *format.MicroSeconds:
		return time.UnixMicro(integer(v)).UTC()
	}
	return time.Unix(0, integer(v)).UTC()
}

// legacyTimestamp reads the INT96 of Spark and Hive: the nanoseconds of a day, and its Julian number.
func legacyTimestamp(v parquet.Value) string {
	const julianEpoch = 2_440_588
	words := v.Int96()
	sinceMidnight := time.Duration(words[1])<<32 | time.Duration(words[0])
	return epoch.AddDate(0, 0, int(words[2])-julianEpoch).Add(sinceMidnight).Format(time.DateOnly + "T" + clockLayout)
}
