package picture

import "fmt"

// A colour is 0xRRGGBB. The zero colour paints nothing.
type colour uint32

func (c colour) String() string { return fmt.Sprintf("#%06X", uint32(c)) }

// No meaning rests on hue alone, so a picture survives a grey printer and a colour-blind reader.
const (
	white     colour = 0xFFFFFF
	ink       colour = 0x16202C
	slate     colour = 0x7D8896 // stands out from both white and black
	navy      colour = 0x1F4E8C
	paleBlue  colour = 0xDCE9F8
	steelBlue colour = 0x5B7FAE
	vermilion colour = 0xE2600A
	amber     colour = 0xFFB347
	brown     colour = 0x8A4200
	crimson   colour = 0xA3303A
	paleGreen colour = 0xC9EED5
	green     colour = 0x2B7A4B
	paleGrey  colour = 0xE4E4E4
	midGrey   colour = 0xCFCFCF
	silver    colour = 0xA8A8A8
	darkGrey  colour = 0x5E5E5E
)

// A style says how a box or a line looks.
type style struct {
	name         string // in TikZ, where users may change it
	fill, stroke colour
	strokeWidth  float64
	dashed       bool
	radius       float64 // of the corners

	textColour colour
	fontSize   float64 // one that LaTeX's default fonts have
	bold       bool
	flushLeft  bool // or else centred
}

var (
	cardStyle     = &style{name: "card", fill: white, stroke: slate, strokeWidth: 0.8, radius: 4}
	pathCard      = &style{name: "path card", fill: white, stroke: vermilion, strokeWidth: 2.6, radius: 4}
	repeatedCard  = &style{name: "repeated card", fill: paleGrey, stroke: slate, strokeWidth: 0.8, radius: 4}
	discardedCard = &style{name: "discarded card", fill: white, stroke: slate, strokeWidth: 1.4, dashed: true, radius: 4}

	tileStyle    = &style{name: "tile", fill: paleBlue, stroke: steelBlue, strokeWidth: 0.5, radius: 2, textColour: ink, fontSize: 12}
	goalTile     = &style{name: "goal tile", fill: paleGreen, stroke: green, strokeWidth: 0.5, radius: 2, textColour: ink, fontSize: 12}
	movedTile    = &style{name: "moved tile", fill: amber, stroke: brown, strokeWidth: 1.2, radius: 2, textColour: ink, fontSize: 12, bold: true}
	repeatedTile = &style{name: "repeated tile", fill: midGrey, radius: 2, textColour: darkGrey, fontSize: 12}

	blankStyle    = &style{name: "blank", fill: slate, radius: 2}
	repeatedBlank = &style{name: "repeated blank", fill: silver, radius: 2}

	captionStyle   = &style{name: "caption", textColour: ink, fontSize: 10}
	titleStyle     = &style{name: "heading", textColour: ink, fontSize: 10, bold: true, flushLeft: true}
	noteStyle      = &style{name: "note", textColour: ink, fontSize: 9, flushLeft: true}
	costStyle      = &style{name: "cost", textColour: ink, fontSize: 10, flushLeft: true}
	rankStyle      = &style{name: "ranking cost", textColour: ink, fontSize: 10, bold: true, flushLeft: true}
	repeatedCost   = &style{name: "repeated cost", textColour: darkGrey, fontSize: 10, flushLeft: true}
	goalLabel      = &style{name: "goal label", fill: green, radius: 3, textColour: white, fontSize: 9, bold: true}
	discardedLabel = &style{name: "discarded label", fill: crimson, radius: 3, textColour: white, fontSize: 9, bold: true}
	turnLabel      = &style{name: "turn", fill: navy, radius: labelHeight / 2, textColour: white, fontSize: 9, bold: true}
	moveLabel      = &style{name: "move", fill: white, stroke: slate, strokeWidth: 0.8, radius: 3, textColour: ink, fontSize: 9}
	pathLabel      = &style{name: "path move", fill: amber, stroke: vermilion, strokeWidth: 0.8, radius: 3, textColour: ink, fontSize: 9, bold: true}

	edgeStyle = &style{name: "branch", stroke: slate, strokeWidth: 1.1}
	pathEdge  = &style{name: "path branch", stroke: vermilion, strokeWidth: 2.6}
	arrow     = &style{name: "arrow", stroke: slate, strokeWidth: 1.6}
)

// labelHeight is that of a line of text, and of the labels that hold one.
const labelHeight = 13.0

// textWidth returns enough room for some text. The font is the viewer's, so it is a guess.
func (s *style) textWidth(text string) float64 {
	emsPerCharacter := 0.58
	if s.bold {
		emsPerCharacter = 0.62
	}
	return float64(len(text)) * s.fontSize * emsPerCharacter
}

// labelWidth returns the width of a label around some text. It is round or square at least.
func (s *style) labelWidth(text string) float64 {
	const padding = 3
	return max(labelHeight, s.textWidth(text)+2*padding)
}
