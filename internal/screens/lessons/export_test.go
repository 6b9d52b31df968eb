package lessons

const GoButton = goButton

var (
	OptionID   = optionID
	FieldID    = fieldID
	LineID     = lineID
	OfferID    = offerID
	Emphasised = emphasised
)
