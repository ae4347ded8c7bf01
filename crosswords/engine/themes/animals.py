WORDS = """
elephant: It drinks with the help of its trunk
giraffe: The tallest animal on land
zebra: Striped African relative of the horse
tiger: The largest cat, orange with black stripes
lion: Big cat that lives in a pride
otter: Playful river mammal whose den is a holt
badger: Stripy-faced digger that lives in a sett
rabbit: Long-eared dweller in a warren
squirrel: Bushy-tailed burier of acorns
hedgehog: Garden visitor that rolls into a prickly ball
dolphin: Clever sea mammal; one sort is the bottlenose
whale: The blue one is the largest animal alive
shark: Hammerhead or great white
octopus: Sea creature with eight arms
penguin: Flightless bird; the emperor is the largest
ostrich: Bird that lays the biggest egg
eagle: Bird of prey that nests in an eyrie
owl: Night bird that hoots
parrot: Colourful bird that can copy speech
swan: What a cygnet grows into
frog: A tadpole, once it has grown up
snake: Cobra or python
tortoise: Slow land reptile with a shell
crocodile: Toothy reptile of the Nile
chameleon: Lizard famous for changing colour
spider: Eight-legged spinner of webs
butterfly: Red admiral or painted lady
ant: Tiny worker that lives in a hill
bee: Maker of honey
snail: Slow crawler that carries its home
camel: Desert animal with one hump or two
kangaroo: Big Australian hopper with a pouch
koala: Sleepy eater of eucalyptus leaves
panda: Black and white eater of bamboo
gorilla: The largest ape
wolf: Howling hunter in a pack
fox: A vixen is a female one
horse: Mare or stallion
sheep: Farm animal that is shorn for wool
goat: Nanny or billy
donkey: Beast of burden that brays
beaver: Flat-tailed builder of dams
bat: The only mammal that truly flies
mole: Velvety tunneller that spoils lawns
cheetah: The fastest runner of all
walrus: Arctic swimmer with two long tusks
salmon: Pink-fleshed fish that leaps upstream
crab: Sideways walker with pincers
reindeer: Antlered puller of a sleigh
polar bear: White hunter of seals on Arctic ice
"""
