art-beats = beats
art-ties = tie
