card-attribute-snow = Snow
card-attribute-moon = Moon
card-attribute-wind = Wind
card-attribute-flower = Flower

card-kind-person = Person
card-kind-group = Group
card-kind-heroine = Heroine

card-effect-skip = Skip
card-effect-reverse = Reverse
card-effect-wild = Wild
card-effect-draw2 = Draw 2
card-effect-draw4 = Draw 4
card-effect-swap = Swap hands
card-effect-rotate = Pass hands
card-effect-all_draw = All draw
card-effect-again = Play again

card-joker = Joker
card-face-down = Face-down card
card-reconstruction = The default deck's people, numbers, attributes and yaku are Fudaba's own reconstruction from Bakumatsu history. The real cards differ.
