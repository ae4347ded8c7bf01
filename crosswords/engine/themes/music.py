WORDS = """
piano: Instrument with 88 keys
violin: Fiddle
cello: Bowed instrument held between the knees
guitar: It usually has six strings to strum
harp: Tall plucked instrument that angels play
flute: Woodwind instrument held sideways
oboe: Double-reed instrument that gives the tuning A
clarinet: Black woodwind instrument with a single reed
bassoon: Long, low double-reed instrument
trumpet: Louis Armstrong's instrument
trombone: Brass instrument with a slide
tuba: The lowest brass instrument
saxophone: Curved metal reed instrument named after a Belgian
drum: Snare or bongo
cymbal: Metal plate that is clashed
triangle: Three-sided percussion instrument
xylophone: Row of wooden bars struck with mallets
organ: Church instrument with pipes and stops
banjo: Round-bodied instrument in bluegrass
ukulele: Small Hawaiian instrument with four strings
accordion: Squeezebox
bagpipes: Highland instrument with drones
orchestra: Strings, woodwind, brass and percussion together
choir: Group of singers
conductor: Leader who faces the players
baton: Stick for beating time
composer: Mozart or Beethoven
soprano: The highest singing voice
tenor: Pavarotti's voice
melody: Tune
rhythm: Pattern of beats
tempo: The speed of a piece
chord: Three or more notes at once
scale: Do, re, mi and so on
octave: Distance from one C to the next
clef: Treble or bass sign
stave: Five lines on which notes are written
sharp: Raised by a semitone
rest: Written silence
forte: Loud, on a score
solo: Piece for one performer
duet: Piece for two
quartet: Group of four players
opera: Carmen or Aida
jazz: Improvised style born in New Orleans
waltz: Ballroom dance in three time
lullaby: Song to send a baby to sleep
anthem: A nation's song
lyrics: The words of a song
encore: Extra piece that the audience calls for
"""
