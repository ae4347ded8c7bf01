WORDS = """
sun: It lights our days
moon: It waxes and wanes
earth: The world we live on
mars: The red planet
venus: The hottest planet
mercury: The innermost planet
jupiter: The largest planet
saturn: Planet with the brightest rings
uranus: Planet that spins on its side
neptune: The eighth and outermost planet
pluto: It was called the ninth planet until 2006
comet: Icy visitor with a glowing tail
asteroid: One of the rocks in a belt beyond the fourth planet
meteor: Streak of light from a grain burning up overhead
galaxy: Andromeda is one
nebula: Cloud of gas and dust, such as the Crab
star: It twinkles at night
orbit: Path of one body round another
gravity: Force that keeps your feet on the ground
eclipse: It can be solar or lunar, partial or total
crater: Bowl left by an impact
rocket: Vehicle that blasts off
astronaut: Traveller beyond the sky
satellite: Sputnik was the first artificial one
telescope: Hubble, for one
launch: Send up from the pad
capsule: Part of a craft that brings the crew home
rover: Wheeled explorer such as Curiosity
probe: Uncrewed explorer such as Voyager
helmet: Headgear with a visor
vacuum: Space with nothing in it, not even air
universe: Everything that exists
supernova: Huge explosion that ends a giant's life
aurora: The northern lights
axis: Line on which a planet spins
equinox: When day and night are the same length
solstice: The longest or shortest day
crescent: Thin, curved lunar shape
orion: The Hunter, who wears a belt in the night sky
sirius: Brightest point in the Great Dog
polaris: It marks north in the night sky
apollo: Programme behind the lunar landings
gagarin: Yuri, the first person in space
titan: Largest companion of the sixth planet
hydrogen: The lightest and commonest element
atmosphere: Blanket of gases round a planet
countdown: Three, two, one...
black hole: Not even light can escape from it
milky way: Our own spiral in the night sky
light year: Distance of about 9.5 trillion kilometres
"""
