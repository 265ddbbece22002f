"""English words for what can be seen in a photograph. Plurals in -s and -es are implied."""

_PEOPLE = """
man men woman women boy girl child children kid baby toddler person people lady ladies guy couple
crowd adult teenager male female player batter catcher pitcher skier surfer skateboarder
snowboarder rider chef worker officer soldier astronaut bride groom pedestrian passenger hand face
hair arm leg feet mouth teeth eye beard shirt jacket coat dress suit tie hat helmet shoe uniform
glasses bag backpack suitcase luggage umbrella jersey gentleman skater clothes clothing purse foot
lap
"""
_NATURE = """
animal dog puppy cat kitten tabby horse cow cattle bull sheep lamb goat pig bird duck goose swan
seagull parrot pigeon owl elephant giraffe zebra bear lion tiger monkey panda deer fox rabbit fish
butterfly bee herd flock tree branch bush plant flower rose leaf leaves grass field pasture hay
forest woods hill hillside mountain slope rock stone sand dirt beach shore ocean sea wave lake
river pond waterfall water snow ice rain sky cloud sun sunset moon night desert garden park zoo
lawn wood farm cage path
"""
_PLACES = """
building house tower church castle barn bridge street road highway sidewalk curb intersection city
skyline station platform track runway airport tarmac dock harbor harbour court ramp fence wall
window door roof floor pole sign light hydrant meter bench statue fountain flag graffiti clock
market shop restaurant room kitchen bathroom restroom bedroom yard enclosure parking corner ground
air car truck bus train tram locomotive engine motorcycle bike bicycle scooter van vehicle traffic
cart boat ship sailboat plane airplane aeroplane jet airliner aircraft helicopter rocket trailer
tractor decker railroad subway lighthouse cathedral monument stall ceiling parade
"""
_THINGS = """
table desk chair couch sofa bed pillow blanket shelf shelves cabinet counter sink toilet urinal
shower tub bathtub mirror towel curtain lamp fireplace furniture stove oven microwave refrigerator
fridge appliance television tv screen monitor computer laptop keyboard mouse phone cellphone remote
controller wii camera book paper box basket vase candle toy teddy doll scissors toothbrush guitar
ball bat racket racquet frisbee kite skateboard surfboard snowboard ski baseball tennis soccer
plate bowl cup mug saucer glass bottle jar pot pan tray dish fork knife spoon food meal pizza
sandwich hotdog burger bun bread toast cake donut doughnut pastry dessert cheese meat chicken egg
rice pasta soup salad fries sauce vegetable broccoli carrot potato tomato fruit banana apple coffee
espresso tea wine beer slice pile bunch blender brush platter container topping steak pie cookie
cupcake chocolate cream butter drink lunch dinner bookshelf stool vanity sheet trash wheel
"""
_LOOKS = """
black white red blue green yellow orange brown pink purple grey gray wooden metal brick snowy
grassy cloudy striped stuffed tiled parked sitting sit standing stand lying laying sleeping walking
running jumping riding ride flying holding hold wearing eating drinking grazing smiling posing
swinging throwing hitting catching cutting carrying skiing surfing skateboarding snowboarding
swimming perched hanging covered topped filled playing dressed colored coloured colorful colourful
decorated sliced painted stacked docked driving cooking sunny silver steel tall
"""
VISIBLE = frozenset((_PEOPLE + _NATURE + _PLACES + _THINGS + _LOOKS).split())
