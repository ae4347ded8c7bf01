WORDS = """
football: Game of corners and offside, with eleven a side
tennis: Game played at Wimbledon
cricket: Game of overs and innings
rugby: Game of scrums and tries
hockey: Stick game played on a field or on ice
golf: Game of eighteen holes
badminton: Game played with a shuttlecock
basketball: Game of slam dunks
archery: Sport with bows and arrows
fencing: Sport with foils and sabres
boxing: Gloved sport in a ring
judo: Japanese sport of throws and holds
rowing: Sport with oars
sailing: Sport for yachts and dinghies
surfing: Riding waves on a board
skiing: Slalom sport on snow
cycling: Sport of the Tour de France
swimming: Doing the crawl or the backstroke
marathon: Race of just over 42 kilometres
sprint: Short race at top speed
relay: Race in which a baton is passed
hurdle: Barrier that a runner leaps
javelin: Spear thrown by an athlete
discus: Heavy plate thrown by an athlete
chess: Game that ends in checkmate
darts: Game with a bullseye and a treble twenty
snooker: Cue game with fifteen reds
dominoes: Game with spotted tiles
dice: Spotted cubes for rolling
referee: Official who shows red cards
coach: Person who trains a team
captain: Player who leads a side
goalkeeper: Player who makes saves
champion: Holder of a title
medal: Gold, silver or bronze prize
trophy: Cup for the winners
podium: Where the top three stand
stadium: Arena with rows of seats all round
whistle: It is blown at full time
racket: Strung bat
saddle: A jockey's seat
puck: Rubber disc hit across the ice
wicket: Three stumps and two bails
penalty: Kick from the spot
serve: Shot that starts a rally
draw: Result with the scores level
lap: Once round the track
olympics: Games with five rings as their symbol
hat trick: Three goals by one player
high jump: Event in which the Fosbury flop is used
"""
