from kitgen.export.shops import Product, shop

TARGET = shop(
    "MakePlayingCards",
    Product("63 × 88 mm", upload=(816, 1110), cut=(744, 1038)),
    Product("2.5 × 3.5 in", upload=(822, 1122), cut=(750, 1050)),
)
