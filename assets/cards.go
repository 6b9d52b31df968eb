package assets

import _ "embed" // for the cards

// Cards lists the interview cards, as JSON. Their words are the messages "card.<id>…".
//
//go:embed cards.json
var Cards []byte
