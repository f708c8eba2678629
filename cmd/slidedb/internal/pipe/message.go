package pipe

import (
	"encoding/binary"
	"fmt"
	"io"
)

// A message is a request, a reply or a notice. On the pipe it is four little-endian 64-bit
// numbers (the call's, and the lengths of the three parts) and then the parts.
//
//	call    name           json        data
//	from 1  the operation  its values  an array, or one flat board of a byte a tile
//	same    "ok"           the result  boards or distances, if it gives an array
//	same    an api.Kind                the error's sentence
//	0       "notice"                   a sentence
//	0       "heartbeat"
type message struct {
	call uint64
	name string
	json []byte
	data []byte
}

const (
	headerLength = 4 * 8
	// maxPart is far more than any array that fits in memory. It tells text that was typed
	// at the command from a header.
	maxPart = 1 << 40
)

// readMessage returns io.EOF if the input ends between messages.
func readMessage(in io.Reader) (message, error) {
	var header [headerLength]byte
	if _, err := io.ReadFull(in, header[:]); err != nil {
		return message{}, err
	}
	var parts [3][]byte
	for i := range parts {
		length := binary.LittleEndian.Uint64(header[8*(i+1):])
		if length > maxPart {
			return message{}, fmt.Errorf("the input is not from the Python package: it begins %q", header)
		}
		parts[i] = make([]byte, length)
		if _, err := io.ReadFull(in, parts[i]); err != nil {
			return message{}, err
		}
	}
	return message{binary.LittleEndian.Uint64(header[:]), string(parts[0]), parts[1], parts[2]}, nil
}

// encode returns the bytes of a message, so that it takes one write.
func (m message) encode() []byte {
	encoded := make([]byte, 0, headerLength+len(m.name)+len(m.json)+len(m.data))
	encoded = binary.LittleEndian.AppendUint64(encoded, m.call)
	for _, length := range [...]int{len(m.name), len(m.json), len(m.data)} {
		encoded = binary.LittleEndian.AppendUint64(encoded, uint64(length))
	}
	encoded = append(encoded, m.name...)
	encoded = append(encoded, m.json...)
	return append(encoded, m.data...)
}
