house-heading = { $game }: house rules
house-presets = Presets
house-allowed = Values: { $values }
house-any-card = a card's name
house-any-text = up to { $high } characters
