experience:
  eating:
    Italian dinners: {dish: [lasagne | lasagna, margherita pizza, risotto, spaghetti carbonara | carbonara]}
    Japanese meals: {dish: [ramen, sushi, okonomiyaki, tempura]}
    Indian meals: {dish: [masala dosa | dosa, biryani, samosa, palak paneer]}
    Mexican meals: {dish: [taco, tamale, guacamole, chiles en nogada]}
    Chinese meals: {dish: [Peking duck, xiaolongbao | soup dumpling, mapo tofu, chow mein]}
    Southeast Asian meals: {dish: [pad thai, pho, satay, banh mi]}
    Korean meals: {dish: [bibimbap, kimchi, tteokbokki, gimbap]}
    Middle Eastern meals: {dish: [falafel, hummus, shakshuka, tabbouleh]}
    Spanish meals: {dish: [paella, gazpacho, Spanish omelette, patatas bravas]}
    French bistros: {dish: [ratatouille, quiche, escargot, moules-frites]}
    pub food: {dish: [fish and chips, shepherd's pie, Scotch egg, bangers and mash]}
    American diners: {dish: [cheeseburger, hot dog, macaroni and cheese | mac and cheese, club sandwich]}
    African cooking: {dish: [jollof rice, injera, bunny chow, couscous]}
    Central European cooking: {dish: [pierogi, Wiener schnitzel | schnitzel, borscht, goulash]}
    South American cooking: {dish: [ceviche, empanada, arepa, feijoada]}
    weekend breakfasts: {dish: [eggs Benedict, pancake, avocado toast, porridge | oatmeal]}
    patisserie: {dessert: [macaron, éclair, mille-feuille, canelé]}
    restaurant desserts: {dessert: [tiramisu, crème brûlée, pavlova | =pavlova dessert, banana split]}
    sweets of the world: {dessert: [baklava, mochi, churro, jalebi]}
    the bakery: {bread: [baguette, pretzel, bagel, croissant]}
    coffee orders: {drink: [espresso, cappuccino, iced coffee, affogato]}
    tea breaks: {drink: [matcha, bubble tea | boba, Moroccan mint tea, hibiscus tea]}
    places to eat out: {restaurant: [food truck, American diner, conveyor belt sushi bar, beer garden]}
  fitness and outdoors:
    the weights room: {equipment: [kettlebell, dumbbell, barbell, medicine ball]}
    cardio machines: {equipment: [treadmill, rowing machine, exercise bike, elliptical trainer]}
    stretching at home: {equipment: [yoga mat, foam roller, skipping rope | jump rope, resistance band]}
    racket sports: {equipment: [tennis racket, shuttlecock, table tennis bat | ping-pong paddle, padel racket]}
    team sports: {equipment: [rugby ball, cricket bat, baseball glove, hockey stick]}
    on the water: {boat: [kayak, paddleboard, jet ski, inflatable raft]}
    winter sports: {equipment: [snowboard, ice skate, snowshoe, curling stone]}
    climbing: {equipment: [carabiner, ice axe, climbing shoe, crampon]}
    camping: {equipment: [dome tent, camping stove, sleeping bag, hurricane lantern]}
    diving and surfing: {equipment: [surfboard, scuba tank, snorkel mask, wetsuit]}
    iconic peaks: {mountain: [Matterhorn, Mount Fuji | Fuji, Kilimanjaro, Table Mountain]}
    hikers' summits: {mountain: [Half Dome, Tre Cime di Lavaredo | Tre Cime, Kirkjufell, Fitz Roy | =Monte Fitz Roy]}
    waterfalls: {waterfall: [Niagara Falls | Niagara, Angel Falls, Skógafoss, Multnomah Falls]}
    canyon walks: {landscape: [Grand Canyon, Antelope Canyon, Canyon de Chelly, Bryce Canyon]}
    coastal walks: {landscape: [Cliffs of Moher, Giant's Causeway, Durdle Door, Twelve Apostles | =Twelve Apostles Victoria]}
    garden birds: {bird: [European robin | robin, blue jay, northern cardinal, goldfinch]}
    birds of prey: {bird: [owl, bald eagle, osprey, peregrine falcon]}
    waterside birds: {bird: [kingfisher, grey heron | heron, puffin, swan]}
    woodland animals: {mammal: [hedgehog, red fox | fox, badger, red squirrel | squirrel]}
    northern wildlife: {mammal: [moose, bison, polar bear, grey wolf | wolf]}
    meadow insects: {insect: [monarch butterfly, dragonfly, ladybird | ladybug, bumblebee]}
    trees on the trail: {tree: [silver birch, weeping willow, giant sequoia | sequoia, baobab]}
    foraging: {food: [chanterelle, morel, blackberry | =blackberry fruit, sweet chestnut]}
  social events:
    birthday cakes: {dessert: [Black Forest cake, red velvet cake, carrot cake, cheesecake]}
    wedding desserts: {dessert: [croquembouche, cupcake, chocolate fountain, kransekake]}
    wedding flowers: {flower: [white rose, hydrangea, lily of the valley, protea]}
    wedding venues: {building: [orangery, marquee | =wedding marquee tent, timber barn, gazebo]}
    cocktail evenings: {drink: [mojito, martini, piña colada, Bloody Mary | =Bloody Mary cocktail]}
    winter gatherings: {drink: [mulled wine, hot chocolate, eggnog, Irish coffee]}
    summer parties: {drink: [sangria, lemonade, Aperol spritz, milkshake]}
    barbecues: {dish: [spare ribs, corn on the cob, shish kebab, bratwurst]}
    picnics: {dish: [pork pie, potato salad, devilled egg, caprese salad]}
    sharing dinners: {dish: [cheese fondue | fondue, hot pot, charcuterie board, nachos]}
    Christmas baking: {dessert: [gingerbread house, panettone, yule log, mince pie]}
    festival sweets: {dessert: [mooncake, laddu, hot cross bun, king cake]}
    festive lights: {object: [paper lantern, diya, menorah, jack-o'-lantern]}
    party decorations: {object: [piñata, bunting | =party bunting, disco ball, balloon arch]}
    games night: {toy: [Jenga, Scrabble, dominoes, mahjong]}
    pub games: {equipment: [dartboard, pool table, table football | foosball, pinball machine]}
    lawn games: {equipment: [croquet set, pétanque boules, cornhole board, frisbee]}
    dressing up: {garment: [tuxedo, kimono, sari, kilt]}
    costume parties: {accessory: [Venetian mask, witch hat, feather boa, Viking helmet]}
    housewarming gifts: {plant: [moth orchid, bonsai, poinsettia, lucky bamboo]}
    the funfair: {place: [Ferris wheel, carousel | merry-go-round, roller coaster, helter-skelter | =helter-skelter fairground]}
    prize-givings: {object: [trophy cup, gold medal, prize rosette, mortarboard | =mortarboard cap]}
  culture and entertainment:
    art museums: {museum: [Louvre | ~glass pyramid in Paris, Guggenheim Bilbao, Centre Pompidou | Pompidou, Rijksmuseum]}
    museum architecture: {museum: [Museum of the Future, Niterói Contemporary Art Museum, Museo Soumaya, Milwaukee Art Museum]}
    collections of the past: {museum: [British Museum, Natural History Museum London, Vasa Museum, Egyptian Museum Cairo]}
    opera houses: {theatre: [Sydney Opera House, Palais Garnier, Bolshoi Theatre | Bolshoi, Oslo Opera House]}
    concert halls: {theatre: [Royal Albert Hall, Elbphilharmonie, Walt Disney Concert Hall, Hollywood Bowl]}
    playhouses and cabarets: {theatre: [Shakespeare's Globe, Moulin Rouge, Radio City Music Hall, Minack Theatre]}
    stadiums: {stadium: [Wembley Stadium | Wembley, Allianz Arena, Beijing National Stadium, Fenway Park]}
    landscape paintings: {artwork: [The Starry Night, The Great Wave off Kanagawa | Great Wave, The Hay Wain, The Fighting Temeraire]}
    abstract paintings: {artwork: [Broadway Boogie Woogie, Composition VIII | =Kandinsky Composition VIII, Black Square | =Malevich Black Square, Castle and Sun | =Klee Castle and Sun]}
    museum treasures: {object: [Rosetta Stone, Antikythera mechanism, Nebra sky disc, Fabergé egg]}
    the fossil hall: {object: [Tyrannosaurus skeleton, ammonite, trilobite, mammoth skeleton]}
    string instruments: {instrument: [cello, harp, banjo, sitar]}
    wind instruments: {instrument: [saxophone, French horn, clarinet, bagpipes]}
    keyboard instruments: {instrument: [grand piano, accordion, pipe organ, synthesizer]}
    percussion: {instrument: [djembe, xylophone, steelpan | steel drum, gong]}
    the zoo: {mammal: [panda | giant panda, ring-tailed lemur | lemur, jaguar | =jaguar animal, sloth]}
    the reptile house: {reptile: [chameleon, crocodile, Komodo dragon, king cobra | cobra]}
    the aviary: {bird: [scarlet macaw | macaw, toucan, flamingo, peacock]}
    the aquarium: {sea creature: [octopus, jellyfish, seahorse, manta ray]}
    botanic gardens: {park: [Kew Gardens, Keukenhof, Jardin Majorelle, Butchart Gardens]}
    retro gaming: {device: [Game Boy, Atari 2600, arcade cabinet, Commodore 64]}
    puppet theatre: {toy: [marionette, shadow puppet, sock puppet, finger puppet]}
  errands:
    the weekly shop: {vegetable: [broccoli, bell pepper, butternut squash, radish]}
    fruit for the week: {fruit: [banana, strawberry, kiwi fruit, fig]}
    the pasta aisle: {food: [farfalle, penne, fusilli, tortellini]}
    nuts and pulses: {food: [pistachio, walnut, red lentil, kidney bean]}
    fresh herbs: {plant: [basil | =basil plant, rosemary | =rosemary herb, dill, chives]}
    the fish counter: {fish: [mackerel, red snapper, plaice, rainbow trout]}
    shellfish for dinner: {food: [lobster, oyster, scallop, prawn]}
    picking up bread: {bread: [sourdough loaf | sourdough, focaccia, challah, naan]}
    the hardware run: {tool: [claw hammer, adjustable spanner | adjustable wrench, tape measure, pliers]}
    fixings and fittings: {object: [padlock, door hinge, wing nut, door knocker]}
    decorating supplies: {tool: [paint roller, stepladder, caulking gun, putty knife]}
    cleaning supplies: {object: [mop, feather duster, dustpan, rubber glove]}
    the dry cleaner: {garment: [tweed jacket, silk tie, wedding dress, waistcoat]}
    the cobbler: {accessory: [hiking boot, stiletto | =stiletto shoe, loafer, sandal]}
    the recycling centre: {object: [glass bottle, cardboard box, tin can, car tyre]}
    carrying things home: {object: [shopping trolley | shopping cart, wicker basket, string bag, wooden crate]}
    machines on the street: {device: [parking meter, cash machine | ATM, vending machine, petrol pump | gas pump]}
    street furniture: {object: [fire hydrant, red telephone box, bus shelter, manhole cover]}
    back to school: {object: [satchel, lunch box, pencil case, protractor]}
    pet supplies: {object: [scratching post, birdcage, kennel, fish tank]}
    baby things: {object: [pram | stroller, high chair, baby bottle, cot | crib]}
    rainy-day errands: {accessory: [umbrella, wellington boot | wellies, sou'wester, bicycle pannier]}
  travel:
    fairy-tale castles: {castle: [Neuschwanstein Castle | Neuschwanstein, Bran Castle, Himeji Castle, Eilean Donan]}
    Loire châteaux: {castle: [Château de Chambord | Chambord, Château de Chenonceau | Chenonceau, Château de Villandry | Villandry, Château de Saumur]}
    palaces worth a detour: {palace: [Alhambra, Schwerin Palace | Schwerin Castle, Palais des Papes | Palace of the Popes, Pena Palace]}
    coastal forts: {fortress: [Castillo de San Marcos, Fort Sumter, Castle Clinton, Fort Boyard]}
    walls and ramparts: {fortress: [Great Wall of China | Great Wall, Cité de Carcassonne | Carcassonne, Mehrangarh, Red Fort]}
    pyramids of Egypt: {pyramid: [Great Pyramid of Giza | Great Pyramid | Pyramid of Khufu, Bent Pyramid, Pyramid of Meidum | Meidum, Pyramid of Djoser]}
    pyramids far and wide: {pyramid: [Chichén Itzá | El Castillo, Red Pyramid, Tikal, Pyramids of Meroë]}
    Roman remains: {ruin: [Colosseum | Coliseum | Flavian Amphitheatre | ~amphitheatre in Rome, Arles Amphitheatre, Trier Imperial Baths | Kaiserthermen, Library of Celsus]}
    lost cities: {ruin: [Machu Picchu | ~Inca citadel, Petra | =Petra Jordan, Pompeii, Great Zimbabwe]}
    ancient sites: {ruin: [Stonehenge, Parthenon, Ajanta Caves | Ajanta, Mesa Verde]}
    temples of Southeast Asia: {temple: [Angkor Wat, Borobudur, Shwedagon Pagoda, Wat Arun]}
    hilltop towns: {town: [Mont-Saint-Michel, Rocamadour, San Gimignano, Civita di Bagnoregio]}
    colourful towns: {town: [Chefchaouen | ~blue city in Morocco, Burano, Oia | =Oia Santorini, Manarola]}
    storybook villages: {town: [Hallstatt, Shirakawa-go, Giethoorn, Alberobello]}
    deserts: {landscape: [Uluru | Ayers Rock, Monument Valley, Salar de Uyuni, Deadvlei]}
    lakes and bays: {landscape: [Lake Bled, Ha Long Bay, Moraine Lake, Geirangerfjord]}
    natural oddities: {landscape: [Pamukkale, Grand Prismatic Spring, Cappadocia, Perito Moreno Glacier]}
    on safari: {mammal: [giraffe, zebra, elephant, lion]}
    Australian wildlife: {mammal: [kangaroo, koala, wombat, platypus]}
    polar cruises: {sea creature: [narwhal, orca | killer whale, walrus, emperor penguin | penguin]}
    reef trips: {fish: [clownfish, lionfish, whale shark, pufferfish]}
    unusual stays: {building: [yurt, treehouse, overwater bungalow, igloo]}
  home hobbies:
    needlecraft: {artwork: [patchwork quilt, cross-stitch sampler, macramé wall hanging, granny square blanket]}
    the sewing corner: {tool: [sewing machine, pincushion, thimble, pinking shears]}
    paper crafts: {artwork: [origami crane, paper quilling, pop-up card, papel picado]}
    glass and clay: {artwork: [stained-glass panel, raku vase, mosaic, kintsugi bowl]}
    painting and drawing: {tool: [easel, watercolour palette, oil pastel, airbrush]}
    woodworking: {tool: [hand plane, wood chisel, coping saw, wooden mallet]}
    power tools: {tool: [cordless drill, circular saw, orbital sander, chainsaw]}
    spring bulbs: {flower: [tulip, daffodil, crocus, snowdrop]}
    summer borders: {flower: [dahlia, foxglove, poppy | =poppy flower, allium]}
    the vegetable patch: {vegetable: [tomato, pumpkin, rainbow chard, courgette | zucchini]}
    garden tools: {tool: [watering can, secateurs | pruning shears, garden rake, lawn mower]}
    curious plants: {plant: [Venus flytrap, pitcher plant, air plant, lithops]}
    home baking: {dessert: [apple pie, brownie | =chocolate brownie, cinnamon roll, lemon meringue pie]}
    preserving: {food: [marmalade, sauerkraut, honeycomb, pickled beetroot]}
    photography: {device: [Polaroid camera | Polaroid, Rolleiflex, GoPro, large format camera]}
    stargazing: {device: [Dobsonian telescope, binoculars, planisphere, orrery]}
    electronics: {device: [Raspberry Pi, soldering iron, multimeter, breadboard | =electronics breadboard]}
    puzzles: {toy: [Rubik's Cube, jigsaw puzzle, tangram, Tower of Hanoi]}
    strategy games: {toy: [chess set, backgammon, Go board, mancala]}
    model making: {toy: [ship in a bottle, model railway, doll's house | dollhouse, Lego castle]}
    learning an instrument: {instrument: [ukulele, harmonica, electric guitar, kalimba]}
    collecting: {object: [seashell, coin | =old coins, glass marble, vinyl record]}
