WORDS = """
mountain: Everest is the highest one
valley: Low land between hills
river: The Amazon or the Thames
lake: Windermere or Superior
ocean: The Pacific is the largest
island: Land with water all round it
desert: The Sahara or the Gobi
forest: Large area covered in trees
volcano: Etna or Vesuvius
glacier: Huge mass of ice creeping downhill
canyon: Deep gorge; Arizona has a Grand one
cliff: Steep rock face, white at Dover
beach: Sandy or pebbly shore
cave: Hollow where stalactites hang
delta: Fan of land at the mouth of the Nile
estuary: Wide tidal mouth where fresh water meets salt
peninsula: Land with sea on three sides
plateau: High, flat land
oasis: Watering place among the sands
dune: Hill of wind-blown sand
reef: Ridge of coral
lagoon: Shallow water inside an atoll
marsh: Soft, wet ground where reeds grow
tundra: Treeless Arctic plain
waterfall: Niagara, for one
equator: Line of latitude zero
continent: Africa or Asia
compass: Its needle points north
atlas: Book of maps
summit: The very top of a peak
tide: Daily rise and fall of the sea
lava: Molten rock above the ground
erosion: Wearing away by wind and water
earthquake: Shaking of the ground along a fault
avalanche: Rush of snow down a slope
cloud: Cumulus or cirrus
thunder: Rumble that follows a flash
lightning: It can be forked or sheet
rainbow: Arc of seven colours
drizzle: Very fine rain
hail: Falling pellets of ice
frost: White coating on a cold morning
fog: Thick mist
breeze: Gentle wind
tornado: Twister
monsoon: Wind that brings India's wet season
drought: Long spell without rain
blizzard: Fierce snowstorm
climate: The usual weather of a place
north pole: From here, every direction is south
"""
