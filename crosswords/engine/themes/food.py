WORDS = """
apple: Fruit that is pressed for cider
banana: Long yellow fruit that grows in bunches
orange: Fruit in most marmalade
lemon: Sour yellow citrus fruit
cherry: Small red stone fruit on top of a cake
grape: A raisin, before it was dried
melon: Honeydew or cantaloupe
peach: Stone fruit with a fuzzy skin
strawberry: Red fruit that wears its seeds outside
pineapple: Tropical fruit with a spiky crown
carrot: Root that makes a snowman's nose
potato: Vegetable that chips are cut from
onion: Layered bulb that makes cooks cry
garlic: Strong-smelling bulb made of cloves
tomato: Main ingredient of ketchup
lettuce: Iceberg or romaine
cucumber: Long, cool, green salad vegetable
pumpkin: It is carved at Halloween
mushroom: Fungus with a cap and a stalk
spinach: Dark green leaves that Popeye eats
bread: It comes in loaves
butter: Spread made by churning
cheese: Cheddar or Brie
milk: White drink from the dairy
yoghurt: Tangy dairy food sold in little pots
egg: It has a shell, a white and a yolk
flour: Powder ground from wheat
sugar: Sweet crystals from cane or beet
salt: Seasoning that can be got from the sea
pepper: Seasoning that may make you sneeze
honey: Sweet spread from a hive
rice: Grain grown in paddy fields
pasta: Penne or spaghetti
pizza: Flat, round dish from Naples
soup: Minestrone, for one
sandwich: Two slices with a filling between
pancake: It is tossed on Shrove Tuesday
chocolate: Treat made from cocoa beans
porridge: Hot breakfast of oats
vinegar: Sour liquid used for pickling
oven: Where a roast is cooked
kettle: It boils the water for tea
whisk: Wire tool for beating
ladle: Deep spoon with a long handle
recipe: Instructions for making a dish
apron: It keeps a cook's clothes clean
simmer: Cook just below boiling point
yeast: It makes dough rise
dessert: The sweet course
ice cream: Frozen treat in a cone
"""
