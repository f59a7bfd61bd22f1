from kitgen.export.shops import Product, shop

TARGET = shop("The Game Crafter", Product("Poker Deck", upload=(825, 1125), cut=(750, 1050)))
