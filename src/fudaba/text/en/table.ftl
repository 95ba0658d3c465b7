table-sound = Sound
table-vibration = Vibration
table-hide-hand = Hide my hand
